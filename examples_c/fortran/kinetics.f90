! Stiff kinetics in many cells, by implicit Euler steps. Robertson's three reactions run at each cell's temperature:
!
!     A -> B          B + B -> C + B          B + C -> A + C
!
! Vector math gives the Arrhenius rates, and each turn of Newton's method is one batched solve. The arrays are ordinary ones,
! so an automatic queue runs the calls on the CPU. With arrays in a GPU's memory, the same calls would run there.
program kinetics
  use invar
  implicit none
  integer, parameter :: dp = c_double, species = 3, reactions = 3, cells = 20000, most_turns = 40
  ! The rates at the reference temperature, and the activation temperatures.
  real(dp), parameter :: reference = 1000, base_rate(reactions) = [4d-2, 3d7, 1d4], activation(reactions) = [6d3, 1d3, 2d3]
  real(dp), allocatable :: temperature(:), rate(:, :), y(:, :), old(:, :), correction(:, :), jacobian(:, :, :)
  integer, allocatable :: pivots(:, :), info(:)
  type(c_ptr) :: queue
  real(dp) :: time, step
  integer :: cell, solves

  allocate(rate(reactions, cells), y(species, cells), correction(species, cells), jacobian(species, species, cells))
  allocate(pivots(species, cells), info(cells))
  call check(invar_queue_create_automatic(0, queue))

  temperature = [(reference + 500d0 * (cell - 1) / cells, cell = 1, cells)]
  do cell = 1, cells
    rate(:, cell) = log(base_rate) + activation * (1 / reference - 1 / temperature(cell))
    y(:, cell) = [1, 0, 0]
  end do
  call check(invar_vexp(queue, rate, rate))

  ! The steps grow to thousands of times what an explicit method could take.
  time = 0
  step = 1d-4
  solves = 0
  do while (time < 40)
    step = min(1.2d0 * step, 40 - time)
    call implicit_step()
    time = time + step
  end do

  print '(i0, a, i0, a)', solves, ' batched solves in ', cells, ' cells'
  print '(a, 3es12.4)', 'the coolest cell: ', y(:, 1)
  print '(a, 3es12.4)', 'the hottest cell: ', y(:, cells)
  if (maxval(abs(sum(y, 1) - 1)) > 1d-12) error stop 'mass is not conserved'
  ! The coolest cell is the classic problem, whose A is 0.7158 at this time.
  if (abs(y(1, 1) - 0.7158d0) > 1d-2) error stop 'a wrong result'
  call check(invar_queue_destroy(queue))

contains

  ! Solves y = old + step f(y) in every cell.
  subroutine implicit_step()
    integer :: turn
    old = y
    do turn = 1, most_turns
      do cell = 1, cells
        call linearise(rate(:, cell), y(:, cell), old(:, cell), correction(:, cell), jacobian(:, :, cell))
      end do
      call check(invar_lapack_gesv_batch_strided(queue, INVAR_COLUMN_MAJOR, species, 1, jacobian, species, species**2, &
                                                 pivots, species, correction, species, species, info, cells))
      solves = solves + 1
      if (any(info /= 0)) error stop 'a singular Jacobian'
      y = y + correction
      if (all(abs(correction) <= 1d-8 * abs(y) + 1d-14)) return
    end do
    error stop 'no convergence'
  end subroutine

  ! One cell's residual, and its matrix I - step df/dy.
  subroutine linearise(k, y, old, residual, matrix)
    real(dp), intent(in) :: k(reactions), y(species), old(species)
    real(dp), intent(out) :: residual(species), matrix(species, species)
    ! What each reaction does to each species.
    real(dp), parameter :: change(species, reactions) = reshape([-1, 1, 0, 0, -1, 1, 1, -1, 0], [species, reactions])
    real(dp) :: slopes(reactions, species)
    integer :: i
    slopes = 0
    slopes(1, 1) = k(1)
    slopes(2, 2) = 2 * k(2) * y(2)
    slopes(3, 2:3) = k(3) * [y(3), y(2)]
    residual = old - y + step * matmul(change, k * [y(1), y(2)**2, y(2) * y(3)])
    matrix = -step * matmul(change, slopes)
    do i = 1, species
      matrix(i, i) = matrix(i, i) + 1
    end do
  end subroutine

  subroutine check(status)
    integer(c_int32_t), intent(in) :: status
    if (status /= INVAR_SUCCESS) then
      print '(a)', invar_string(invar_last_error())
      error stop
    end if
  end subroutine

end program
