! The native interface: rotations by many angles, made and composed in the default device's memory. That is a GPU's if
! there is one.
program native
  use invar
  implicit none
  integer, parameter :: n = 1000
  real(c_double) :: angle(n), twice(2, 2, n), largest
  real(c_double), pointer :: rotation(:, :, :)
  type(c_ptr) :: device, queue, memory
  integer :: i

  call check(invar_device_default(device))
  call check(invar_queue_create(device, 0, queue))

  ! A pointer gives device memory a type and a shape. The host never touches its elements.
  call check(invar_malloc(queue, INVAR_MEMORY_DEVICE, int(c_sizeof(twice), c_int64_t), memory))
  call c_f_pointer(memory, rotation, [2, 2, n])

  ! Each array may be in its own kind of memory, and vector math takes sections with a stride.
  angle = [(i / real(n, c_double), i = 1, n)]
  call check(invar_vsincos(queue, angle, rotation(2, 1, :), rotation(1, 1, :)))
  call check(invar_vsincos(queue, -angle, rotation(1, 2, :), rotation(2, 2, :)))

  ! This call waits, because its result is in ordinary memory.
  call check(invar_blas_gemm_batch_strided(queue, INVAR_COLUMN_MAJOR, INVAR_NO_TRANSPOSE, INVAR_NO_TRANSPOSE, 2, 2, 2, &
                                           1d0, rotation, 2, 4, rotation, 2, 4, 0d0, twice, 2, 4, n))
  call check(invar_reduce(queue, abs(twice(1, 1, :) - cos(2 * angle)), largest, op=INVAR_MAX))

  print '(a, f18.15)', 'Invar ' // invar_string(invar_version_string()) // ' says that cos 2 is', twice(1, 1, n)
  if (largest > 1d-15) error stop 'a wrong result'
  call check(invar_free(memory))
  call check(invar_queue_destroy(queue))

contains

  subroutine check(status)
    integer(c_int32_t), intent(in) :: status
    if (status /= INVAR_SUCCESS) then
      print '(a)', invar_string(invar_last_error())
      error stop
    end if
  end subroutine

end program
