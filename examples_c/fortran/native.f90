! The native interface: exp of an array in the default device's memory, which is a GPU's if there is one.
program native
  use invar
  implicit none
  integer(c_int64_t), parameter :: n = 1000, none = 0, one = 1
  real(c_double), target :: x(n), y(n)
  type(c_ptr) :: device, queue, on_device
  integer :: i

  x = [(i / real(n, c_double), i = 1, n)]
  call check(invar_device_default(device))
  call check(invar_queue_create(device, 0, queue))
  call check(invar_malloc(queue, INVAR_MEMORY_DEVICE, int(c_sizeof(x), c_int64_t), on_device))

  ! Each operand may be in its own kind of memory. Optional arguments that are left out are null.
  call check(invar_vm_compute(queue, INVAR_VM_EXP, INVAR_F64, n, [invar_vm_input(c_loc(x), 1)], one, c_null_ptr, none, &
                              [invar_vm_output(on_device, 1)], one, n_deps=none))
  call check(invar_copy(queue, c_loc(y), on_device, int(c_sizeof(y), c_int64_t), n_deps=none))

  print '(a, f18.15)', 'Invar ' // invar_string(invar_version_string()) // ' says that e is', y(n)
  if (any(abs(y - exp(x)) > spacing(y))) error stop 'a wrong result'
  call check(invar_free(on_device))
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
