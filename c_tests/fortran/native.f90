! Each way in which the native module passes an argument, on the default device.
program native
  use invar
  implicit none
  integer(c_int64_t), parameter :: zero = 0, one = 1, two = 2
  type(c_ptr) :: device, queue
  type(invar_device_info) :: info

  call check(invar_device_default(device))
  info%struct_size = c_sizeof(info)
  call check(invar_device_get_info(device, info))
  if (info%can_compute /= 1 .or. info%name(1) == c_null_char) error stop 'the wrong layout of invar_device_info'
  call check(invar_queue_create(device, 0, queue))
  call vector_math_and_events()
  call groups()
  call sparse_sum()
  call largest()
  call check(invar_queue_destroy(queue))

  if (invar_device_get(-one, device) /= INVAR_ERROR_INVALID_ARGUMENT) error stop 'a bad index was taken'
  if (index(invar_string(invar_last_error()), 'index is -1') == 0) error stop 'the wrong message'

contains

  subroutine check(status)
    integer(c_int32_t), intent(in) :: status
    if (status /= INVAR_SUCCESS) then
      print '(a)', invar_string(invar_last_error())
      error stop
    end if
  end subroutine

  subroutine vector_math_and_events()
    real(c_float), target :: x(2), y(2)
    integer(c_int32_t) :: status
    type(invar_vm_options) :: options
    type(c_ptr) :: memory, event
    x = [16, -1]
    options = invar_vm_options(struct_size=c_sizeof(options), fixup_statuses=INVAR_VM_DOMAIN, fixup_value=[7, 0])
    call check(invar_malloc(queue, INVAR_MEMORY_DEVICE, 8 * one, memory))
    call check(invar_vm_compute(queue, INVAR_VM_SQRT, INVAR_F32, two, [invar_vm_input(c_loc(x), 1)], one, c_null_ptr, zero, &
                                [invar_vm_output(memory, 1)], one, options, n_deps=zero, event_out=event))
    call check(invar_copy(queue, c_loc(y), memory, 8 * one, [event], one))
    call check(invar_vm_get_status(queue, status))
    if (any(nint(y) /= [4, 7]) .or. status /= INVAR_VM_DOMAIN) error stop 'the wrong square roots'
    call check(invar_event_destroy(event))
    call check(invar_free(memory))
  end subroutine

  subroutine groups()
    real(c_double), target :: a(2, 2), c(2, 2), alpha, beta
    a = reshape([1, 2, 3, 4], shape(a))
    alpha = 2
    beta = 0
    call check(invar_blas_gemm_batch(queue, INVAR_F64, INVAR_COLUMN_MAJOR, [INVAR_TRANSPOSE], [INVAR_NO_TRANSPOSE], [two], &
                                     [two], [two], c_loc(alpha), [c_loc(a)], [two], [c_loc(a)], [two], c_loc(beta), &
                                     [c_loc(c)], [two], one, [one], n_deps=zero))
    if (any(nint(c) /= 2 * nint(matmul(transpose(a), a)))) error stop 'the wrong product'
  end subroutine

  ! 2 A + 3 A', with scalars that are structs by value.
  subroutine sparse_sum()
    integer(c_int32_t), target :: offsets(3), columns(1)
    real(c_double), target :: values(1), sums(2)
    type(c_ptr) :: a, c
    type(invar_csr) :: csr
    offsets = [1, 2, 2]
    columns = 2
    values = 5
    csr = invar_csr(2, 2, 1, 1, INVAR_INDEX_32, INVAR_INDEX_32, INVAR_F64, c_loc(offsets), c_loc(columns), c_loc(values))
    call check(invar_sparse_matrix_create(a))
    call check(invar_sparse_matrix_create(c))
    call check(invar_sparse_set_csr(a, csr))
    call check(invar_sparse_add(queue, invar_scalar(2, 0), INVAR_NO_TRANSPOSE, a, invar_scalar(3, 0), INVAR_TRANSPOSE, a, c, &
                                n_deps=zero))
    call check(invar_sparse_get_csr(c, csr))
    if (csr%nnz /= 2) error stop 'the wrong pattern'
    call check(invar_copy(queue, c_loc(sums), csr%values, 16 * one, n_deps=zero))
    if (any(nint(sums) /= [10, 15])) error stop 'the wrong sum'
    call check(invar_sparse_matrix_destroy(a))
    call check(invar_sparse_matrix_destroy(c))
  end subroutine

  subroutine largest()
    real(c_double), target :: x(3), result
    x = [3, 9, 4]
    call check(invar_reduce(queue, 3 * one, INVAR_F64, c_loc(x), INVAR_F64, c_loc(result), c_null_ptr, INVAR_MAX, n_deps=zero))
    if (nint(result) /= 9) error stop 'the wrong maximum'
  end subroutine

end program
