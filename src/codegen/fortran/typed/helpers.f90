! Fails a call, unless it has failed already.
subroutine refuse(routine, complaint, status)
  character(*), intent(in) :: routine, complaint
  integer(c_int32_t), intent(inout) :: status
  if (status /= INVAR_SUCCESS) return
  status = invar_refuse_argument(routine // c_null_char, complaint // c_null_char)
end subroutine
! Fails a call whose array has another size than it needs.
subroutine refuse_size(routine, name, given, relation, needed, status)
  character(*), intent(in) :: routine, name, relation
  integer(c_int64_t), intent(in) :: given, needed
  integer(c_int32_t), intent(inout) :: status
  character(20) :: given_text, needed_text
  call in_digits(given, given_text)
  call in_digits(needed, needed_text)
  call refuse(routine, name // ' has ' // trim(given_text) // ' elements, but must have ' // relation // trim(needed_text), status)
end subroutine
! It uses no I/O statement, since the call may be inside one.
subroutine in_digits(number, text)
  integer(c_int64_t), intent(in) :: number
  character(20), intent(out) :: text
  integer(c_int64_t) :: rest
  text = ''
  rest = max(number, none)
  do
    text = achar(iachar('0') + int(mod(rest, 10_c_int64_t))) // text(:19)
    rest = rest / 10
    if (rest == 0) exit
  end do
end subroutine
! The elements in an array. It is negative for an array of assumed size.
function length(array)
  type(*), intent(in) :: array(..)
  integer(c_int64_t) :: length
  length = size(array, kind=c_int64_t)
end function
! An array whose address is passed on must be contiguous. Copying a section here would read it ahead of the queue's work.
subroutine need_array(routine, name, array, least, status)
  character(*), intent(in) :: routine, name
  type(*), intent(in), optional :: array(..)
  integer(c_int64_t), intent(in) :: least
  integer(c_int32_t), intent(inout) :: status
  if (.not. present(array)) return
  if (length(array) >= 0 .and. length(array) < least) call refuse_size(routine, name, length(array), 'at least ', least, status)
  if (length(array) == 0 .or. length(array) == 1) return
  if (.not. is_contiguous(array)) call refuse(routine, name // ' is not contiguous', status)
end subroutine
! The same, for an array whose size must be known.
subroutine need_items(routine, name, array, least, status)
  character(*), intent(in) :: routine, name
  type(*), intent(in) :: array(..)
  integer(c_int64_t), intent(in) :: least
  integer(c_int32_t), intent(inout) :: status
  if (length(array) < 0) call refuse(routine, name // ' has an assumed size', status)
  call need_array(routine, name, array, least, status)
end subroutine
! The values of a sparse matrix must have the type of the array that comes with it.
subroutine need_value_type(routine, name, matrix, code, info, status)
  character(*), intent(in) :: routine, name
  type(c_ptr), intent(in) :: matrix
  integer(c_int32_t), intent(in) :: code
  type(invar_sparse_info), intent(out) :: info
  integer(c_int32_t), intent(out) :: status
  info%struct_size = c_sizeof(info)
  status = invar_sparse_get_info(matrix, info)
  if (info%value_type /= code) call refuse(routine, name // ' has another type than the matrix', status)
end subroutine
! The vectors must be long enough for op(A).
subroutine need_dense_vectors(routine, op, a, code, x, y, status)
  character(*), intent(in) :: routine
  integer(c_int32_t), intent(in) :: op, code
  type(c_ptr), intent(in) :: a
  type(*), intent(in) :: x(..), y(..)
  integer(c_int32_t), intent(out) :: status
  type(invar_sparse_info) :: info
  call need_value_type(routine, 'y', a, code, info, status)
  call need_array(routine, 'x', x, merge(info%cols, info%rows, op == INVAR_NO_TRANSPOSE), status)
  call need_array(routine, 'y', y, merge(info%rows, info%cols, op == INVAR_NO_TRANSPOSE), status)
end subroutine
! So must each column of the matrices, which have as many columns as each other.
subroutine need_dense_matrices(routine, op, a, code, x, y, status)
  character(*), intent(in) :: routine
  integer(c_int32_t), intent(in) :: op, code
  type(c_ptr), intent(in) :: a
  type(*), intent(in) :: x(..), y(..)
  integer(c_int32_t), intent(out) :: status
  type(invar_sparse_info) :: info
  integer(c_int64_t) :: x_rows, y_rows
  call need_value_type(routine, 'y', a, code, info, status)
  x_rows = merge(info%cols, info%rows, op == INVAR_NO_TRANSPOSE)
  y_rows = merge(info%rows, info%cols, op == INVAR_NO_TRANSPOSE)
  if (size(x, 1, c_int64_t) < x_rows) call refuse_size(routine, 'each column of x', size(x, 1, c_int64_t), 'at least ', x_rows, status)
  if (size(y, 1, c_int64_t) < y_rows) call refuse_size(routine, 'each column of y', size(y, 1, c_int64_t), 'at least ', y_rows, status)
  if (size(x, 2) /= size(y, 2)) call refuse_size(routine, 'each row of x', size(x, 2, c_int64_t), '', size(y, 2, c_int64_t), status)
  call need_array(routine, 'x', x, none, status)
  call need_array(routine, 'y', y, none, status)
end subroutine
! A dense result must have the shape of the sparse product.
subroutine need_product_shape(routine, a, b, descr, extents, status)
  character(*), intent(in) :: routine
  type(c_ptr), intent(in) :: a, b, descr
  integer(c_int64_t), intent(in) :: extents(2)
  integer(c_int32_t), intent(inout) :: status
  type(invar_csr) :: left, right
  integer(c_int32_t) :: op_a, op_b
  integer(c_int64_t) :: rows, columns
  if (status == INVAR_SUCCESS) status = invar_sparse_get_csr(a, left)
  if (status == INVAR_SUCCESS) status = invar_sparse_get_csr(b, right)
  if (status == INVAR_SUCCESS) status = invar_matmat_descr_get_transposes(descr, op_a, op_b)
  if (status /= INVAR_SUCCESS) return
  rows = merge(left%rows, left%cols, op_a == INVAR_NO_TRANSPOSE)
  columns = merge(right%cols, right%rows, op_b == INVAR_NO_TRANSPOSE)
  if (extents(1) /= rows) call refuse_size(routine, 'each column of c', extents(1), '', rows, status)
  if (extents(2) /= columns) call refuse_size(routine, 'each row of c', extents(2), '', columns, status)
end subroutine
! Null for an array that is absent or empty.
function address(array)
  type(*), intent(in), target, optional :: array(..)
  type(c_ptr) :: address
  address = c_null_ptr
  if (.not. present(array)) return
  if (length(array) /= 0) address = c_loc(array)
end function
function bytes_between(first, second)
  type(c_ptr), intent(in) :: first, second
  integer(c_int64_t) :: bytes_between
  bytes_between = transfer(second, 0_c_intptr_t) - transfer(first, 0_c_intptr_t)
end function
function or_null(handle)
  type(c_ptr), intent(in), optional :: handle
  type(c_ptr) :: or_null
  or_null = c_null_ptr
  if (present(handle)) or_null = handle
end function
function count_of(deps)
  type(c_ptr), intent(in), optional, contiguous :: deps(:)
  integer(c_int64_t) :: count_of
  count_of = 0
  if (present(deps)) count_of = size(deps)
end function
! The first of the integers at an address, which is how the C interface is given all of them.
function integer_at(start)
  type(c_ptr), intent(in) :: start
  integer(c_int64_t), pointer :: integer_at
  nullify(integer_at)
  if (c_associated(start)) call c_f_pointer(start, integer_at)
end function
! The entries of all the groups.
subroutine count_entries(routine, name, group_size, bytes, entries, status)
  character(*), intent(in) :: routine, name
  type(*), intent(in), target :: group_size(..)
  integer(c_int32_t), intent(in) :: bytes
  integer(c_int64_t), intent(out) :: entries
  integer(c_int32_t), intent(inout) :: status
  entries = 0
  call need_array(routine, name, group_size, none, status)
  if (status == INVAR_SUCCESS) entries = sum(integers_in(group_size, bytes))
end subroutine
! A contiguous array of integers of so many bytes, in 64 bits.
function integers_in(array, bytes) result(items)
  type(*), intent(in), target :: array(..)
  integer(c_int32_t), intent(in) :: bytes
  integer(c_int64_t), allocatable :: items(:)
  integer(c_int32_t), pointer :: narrow(:)
  integer(c_int64_t), pointer :: wide(:)
  if (bytes == 4 .or. length(array) <= 0) then
    narrow => codes_in(array)
    items = narrow
  else
    call c_f_pointer(c_loc(array), wide, [length(array)])
    items = wide
  end if
end function
! A contiguous array of 32-bit integers, with its type.
function codes_in(array) result(items)
  type(*), intent(in), target :: array(..)
  integer(c_int32_t), pointer, contiguous :: items(:)
  integer(c_int32_t), target, save :: nothing(0)
  items => nothing
  if (length(array) > 0) call c_f_pointer(c_loc(array), items, [length(array)])
end function
! A contiguous array of typed pointers, as plain ones.
function pointers_in(array) result(items)
  type(*), intent(in), target :: array(..)
  type(c_ptr), pointer, contiguous :: items(:)
  type(c_ptr), target, save :: nothing(0)
  items => nothing
  if (length(array) > 0) call c_f_pointer(c_loc(array), items, [length(array)])
end function
