!! The typed procedures of sparse matrices, in the form that templates.f90 describes.
!@ invar_sparse_set_csr FLOATING
! The matrix keeps these arrays. Being pointers, they can be given only targets, and never a temporary.
function set_csr_@TAG@_@INDEX_TAG@(matrix, cols, base, row_offsets, columns, values) result(status)
  integer(c_int32_t) :: status
  type(c_ptr), intent(in) :: matrix
  integer, intent(in) :: cols, base
  @INDEX@, intent(in), pointer :: row_offsets(:), columns(:)
  @TYPE@, intent(in), pointer :: values(:)
  type(invar_csr) :: csr
  csr = invar_csr(size(row_offsets, kind=c_int64_t) - 1, cols, size(columns, kind=c_int64_t), base, @INDEX_CODE@, @INDEX_CODE@, @CODE@)
  status = INVAR_SUCCESS
  call keep_array('invar_sparse_set_csr', 'row_offsets', row_offsets, 1_c_int64_t, csr%row_offsets, status)
  call keep_array('invar_sparse_set_csr', 'columns', columns, none, csr%columns, status)
  call keep_array('invar_sparse_set_csr', 'values', values, csr%nnz, csr%values, status)
  if (status == INVAR_SUCCESS) status = invar_sparse_set_csr(matrix, csr)
end function
!@ invar_sparse_set_csc FLOATING
function set_csc_@TAG@_@INDEX_TAG@(matrix, rows, base, column_offsets, row_indices, values) result(status)
  integer(c_int32_t) :: status
  type(c_ptr), intent(in) :: matrix
  integer, intent(in) :: rows, base
  @INDEX@, intent(in), pointer :: column_offsets(:), row_indices(:)
  @TYPE@, intent(in), pointer :: values(:)
  type(invar_csc) :: csc
  csc = invar_csc(rows, size(column_offsets, kind=c_int64_t) - 1, size(row_indices, kind=c_int64_t), base, @INDEX_CODE@, @INDEX_CODE@, @CODE@)
  status = INVAR_SUCCESS
  call keep_array('invar_sparse_set_csc', 'column_offsets', column_offsets, 1_c_int64_t, csc%column_offsets, status)
  call keep_array('invar_sparse_set_csc', 'row_indices', row_indices, none, csc%row_indices, status)
  call keep_array('invar_sparse_set_csc', 'values', values, csc%nnz, csc%values, status)
  if (status == INVAR_SUCCESS) status = invar_sparse_set_csc(matrix, csc)
end function
!@ invar_sparse_set_coo FLOATING
function set_coo_@TAG@_@INDEX_TAG@(matrix, rows, cols, base, row_indices, columns, values) result(status)
  integer(c_int32_t) :: status
  type(c_ptr), intent(in) :: matrix
  integer, intent(in) :: rows, cols, base
  @INDEX@, intent(in), pointer :: row_indices(:), columns(:)
  @TYPE@, intent(in), pointer :: values(:)
  type(invar_coo) :: coo
  coo = invar_coo(rows, cols, size(row_indices, kind=c_int64_t), base, @INDEX_CODE@, @CODE@)
  status = INVAR_SUCCESS
  call keep_array('invar_sparse_set_coo', 'row_indices', row_indices, none, coo%row_indices, status)
  call keep_array('invar_sparse_set_coo', 'columns', columns, coo%nnz, coo%columns, status)
  call keep_array('invar_sparse_set_coo', 'values', values, coo%nnz, coo%values, status)
  if (status == INVAR_SUCCESS) status = invar_sparse_set_coo(matrix, coo)
end function
!@ invar_sparse_set_bsr FLOATING
! Each block is column major.
function set_bsr_@TAG@_@INDEX_TAG@(matrix, cols, base, block_size, row_offsets, columns, values) result(status)
  integer(c_int32_t) :: status
  type(c_ptr), intent(in) :: matrix
  integer, intent(in) :: cols, base, block_size
  @INDEX@, intent(in), pointer :: row_offsets(:), columns(:)
  @TYPE@, intent(in), pointer :: values(:)
  type(invar_bsr) :: bsr
  bsr = invar_bsr(size(row_offsets, kind=c_int64_t) - 1, cols, size(columns, kind=c_int64_t), block_size, INVAR_COLUMN_MAJOR, base, @INDEX_CODE@, @CODE@)
  status = INVAR_SUCCESS
  call keep_array('invar_sparse_set_bsr', 'row_offsets', row_offsets, 1_c_int64_t, bsr%row_offsets, status)
  call keep_array('invar_sparse_set_bsr', 'columns', columns, none, bsr%columns, status)
  call keep_array('invar_sparse_set_bsr', 'values', values, bsr%nnz * bsr%block_size**2, bsr%values, status)
  if (status == INVAR_SUCCESS) status = invar_sparse_set_bsr(matrix, bsr)
end function
!@ invar_sparse_set_values FLOATING
function set_values_@TAG@(matrix, values) result(status)
  integer(c_int32_t) :: status
  type(c_ptr), intent(in) :: matrix
  @TYPE@, intent(in), pointer :: values(:)
  type(invar_sparse_info) :: info
  type(c_ptr) :: start
  call need_value_type('invar_sparse_set_values', 'values', matrix, @CODE@, info, status)
  call keep_array('invar_sparse_set_values', 'values', values, info%nnz, start, status)
  if (status == INVAR_SUCCESS) status = invar_sparse_set_values(matrix, start)
end function
!@ keep_array ALL
! The address of an array that must outlive the call.
subroutine keep_array_@TAG@(routine, name, array, least, start, status)
  character(*), intent(in) :: routine, name
  @TYPE@, intent(in), pointer :: array(:)
  integer(c_int64_t), intent(in) :: least
  type(c_ptr), intent(out) :: start
  integer(c_int32_t), intent(inout) :: status
  integer(c_int64_t) :: n
  start = c_null_ptr
  n = 0
  if (associated(array)) n = size(array, kind=c_int64_t)
  if (n < least) call refuse_size(routine, name, n, 'at least ', least, status)
  if (n == 0) return
  start = c_loc(array(lbound(array, 1)))
  if (bytes_between(start, c_loc(array(ubound(array, 1)))) /= (n - 1) * @BYTES@) call refuse(routine, name // ' is not contiguous', status)
end subroutine
!@ invar_sparse_multiply_to_dense FLOATING
! C is column major, and its first extent is its leading dimension.
function multiply_to_dense_@TAG@(queue, a, b, beta, c, descr, deps, event_out) result(status)
  @QUEUED@
  type(c_ptr), intent(in) :: a, b
  @TYPE@, intent(in) :: beta
  @TYPE@, intent(inout), target :: c(:, :)
  type(c_ptr), intent(in), optional :: descr
  type(invar_sparse_info) :: info
  complex(c_double) :: wide
  wide = beta
  call need_value_type('invar_sparse_multiply_to_dense', 'c', a, @CODE@, info, status)
  call need_array('invar_sparse_multiply_to_dense', 'c', c, none, status)
  call need_product_shape('invar_sparse_multiply_to_dense', a, b, or_null(descr), shape(c, c_int64_t), status)
  if (status == INVAR_SUCCESS) status = invar_sparse_multiply_to_dense(queue, a, b, invar_scalar(real(wide), aimag(wide)), INVAR_COLUMN_MAJOR, address(c), max(size(c, 1, c_int64_t), 1_c_int64_t), or_null(descr), deps, count_of(deps), event_out)
end function
!@ invar_sparse_mv FLOATING
function sparse_mv_@TAG@(queue, op, view, alpha, a, x, beta, y, deps, event_out) result(status)
  @QUEUED@
  integer(c_int32_t), intent(in) :: op, view
  type(c_ptr), intent(in) :: a
  @TYPE@, intent(in), target :: alpha, beta, x(..)
  @TYPE@, intent(inout), target :: y(..)
  call need_dense_vectors('invar_sparse_mv', op, a, @CODE@, x, y, status)
  if (status == INVAR_SUCCESS) status = invar_sparse_mv(queue, op, view, c_loc(alpha), a, address(x), c_loc(beta), address(y), deps, count_of(deps), event_out)
end function
!@ invar_sparse_mv_dot FLOATING
function sparse_mv_dot_@TAG@(queue, op, view, alpha, a, x, beta, y, dot, deps, event_out) result(status)
  @QUEUED@
  integer(c_int32_t), intent(in) :: op, view
  type(c_ptr), intent(in) :: a
  @TYPE@, intent(in), target :: alpha, beta, x(..)
  @TYPE@, intent(inout), target :: y(..), dot
  call need_dense_vectors('invar_sparse_mv_dot', op, a, @CODE@, x, y, status)
  if (status == INVAR_SUCCESS) status = invar_sparse_mv_dot(queue, op, view, c_loc(alpha), a, address(x), c_loc(beta), address(y), c_loc(dot), deps, count_of(deps), event_out)
end function
!@ invar_sparse_mm FLOATING
function sparse_mm_@TAG@(queue, op, view, alpha, a, x, beta, y, deps, event_out) result(status)
  @QUEUED@
  integer(c_int32_t), intent(in) :: op, view
  type(c_ptr), intent(in) :: a
  @TYPE@, intent(in), target :: alpha, beta, x(:, :)
  @TYPE@, intent(inout), target :: y(:, :)
  call need_dense_matrices('invar_sparse_mm', op, a, @CODE@, x, y, status)
  if (status == INVAR_SUCCESS) status = invar_sparse_mm(queue, op, view, INVAR_COLUMN_MAJOR, size(y, 2, c_int64_t), c_loc(alpha), a, address(x), size(x, 1, c_int64_t), c_loc(beta), address(y), size(y, 1, c_int64_t), deps, count_of(deps), event_out)
end function
!@ invar_sparse_trsv FLOATING
function sparse_trsv_@TAG@(queue, op, view, alpha, a, x, y, deps, event_out) result(status)
  @QUEUED@
  integer(c_int32_t), intent(in) :: op, view
  type(c_ptr), intent(in) :: a
  @TYPE@, intent(in), target :: alpha, x(..)
  @TYPE@, intent(inout), target :: y(..)
  call need_dense_vectors('invar_sparse_trsv', op, a, @CODE@, x, y, status)
  if (status == INVAR_SUCCESS) status = invar_sparse_trsv(queue, op, view, c_loc(alpha), a, address(x), address(y), deps, count_of(deps), event_out)
end function
!@ invar_sparse_trsm FLOATING
function sparse_trsm_@TAG@(queue, op, view, alpha, a, x, y, deps, event_out) result(status)
  @QUEUED@
  integer(c_int32_t), intent(in) :: op, view
  type(c_ptr), intent(in) :: a
  @TYPE@, intent(in), target :: alpha, x(:, :)
  @TYPE@, intent(inout), target :: y(:, :)
  call need_dense_matrices('invar_sparse_trsm', op, a, @CODE@, x, y, status)
  if (status == INVAR_SUCCESS) status = invar_sparse_trsm(queue, op, view, INVAR_COLUMN_MAJOR, size(y, 2, c_int64_t), c_loc(alpha), a, address(x), size(x, 1, c_int64_t), address(y), size(y, 1, c_int64_t), deps, count_of(deps), event_out)
end function
!@ invar_sparse_get_diagonal FLOATING
function sparse_diagonal_@TAG@(queue, a, diagonal, deps, event_out) result(status)
  @QUEUED@
  type(c_ptr), intent(in) :: a
  @TYPE@, intent(inout), target :: diagonal(..)
  type(invar_sparse_info) :: info
  call need_value_type('invar_sparse_get_diagonal', 'diagonal', a, @CODE@, info, status)
  call need_array('invar_sparse_get_diagonal', 'diagonal', diagonal, min(info%rows, info%cols), status)
  if (status == INVAR_SUCCESS) status = invar_sparse_get_diagonal(queue, a, address(diagonal), deps, count_of(deps), event_out)
end function
!@ invar_sparse_scale FLOATING
! An array with no elements stands for ones.
function sparse_scale_@TAG@(queue, left, a, right, deps, event_out) result(status)
  @QUEUED@
  type(c_ptr), intent(in) :: a
  @TYPE@, intent(in), target :: left(..), right(..)
  type(invar_sparse_info) :: info
  call need_value_type('invar_sparse_scale', 'left', a, @CODE@, info, status)
  if (length(left) /= 0) call need_array('invar_sparse_scale', 'left', left, info%rows, status)
  if (length(right) /= 0) call need_array('invar_sparse_scale', 'right', right, info%cols, status)
  if (status == INVAR_SUCCESS) status = invar_sparse_scale(queue, address(left), a, address(right), deps, count_of(deps), event_out)
end function
