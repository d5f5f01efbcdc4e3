!! Typed procedures that follow from no table. A line "!@ GENERIC TYPES" starts one, which is emitted for each of the
!! FLOATING types, the INTEGERS or ALL, and for each width of index if it mentions @INDEX@. See mod.rs for the placeholders.
!@ describe_vector FLOATING
! How vector math reaches n elements. A scalar input serves for all, and a vector may have any stride.
subroutine describe_vector_@TAG@(routine, name, array, n, is_input, start, stride, status)
  character(*), intent(in) :: routine, name
  @TYPE@, intent(in), target :: array(..)
  integer(c_int64_t), intent(in) :: n
  logical, intent(in) :: is_input
  type(c_ptr), intent(out) :: start
  integer(c_int64_t), intent(out) :: stride
  integer(c_int32_t), intent(inout) :: status
  integer(c_int64_t) :: bytes
  start = address(array)
  stride = 1
  if (is_input .and. rank(array) == 0) then
    stride = 0
  else if (length(array) < 0) then
    call refuse(routine, name // ' has an assumed size', status)
  else if (length(array) /= n) then
    call refuse_size(routine, name, length(array), '', n, status)
  else if (rank(array) /= 1) then
    call need_array(routine, name, array, n, status)
  else if (n > 1) then
! The lower bound is not always 1: gfortran numbers its temporaries from 0.
    select rank (array)
    rank (1)
      start = c_loc(array(lbound(array, 1)))
      bytes = bytes_between(start, c_loc(array(lbound(array, 1) + 1)))
      stride = bytes / @BYTES@
      if (mod(bytes, @BYTES@) /= 0) call refuse(routine, name // ' has elements that are not a whole stride apart', status)
    end select
  end if
end subroutine
!@ invar_pointer_to ALL
function pointer_to_element_@TAG@(element) result(made)
  @TYPE@, intent(in), pointer :: element
  type(invar_pointer_@TAG@) :: made
  if (associated(element)) made%address = c_loc(element)
end function
!@ invar_pointer_to ALL
function pointer_to_vector_@TAG@(vector) result(made)
  @TYPE@, intent(in), pointer :: vector(:)
  type(invar_pointer_@TAG@) :: made
  if (.not. associated(vector)) return
  if (size(vector) == 0) return
  made%address = c_loc(vector(lbound(vector, 1)))
  if (bytes_between(made%address, c_loc(vector(ubound(vector, 1)))) /= (size(vector, kind=c_int64_t) - 1) * @BYTES@) made%address = c_null_ptr
end function
!@ invar_pointer_to ALL
function pointer_to_matrix_@TAG@(matrix) result(made)
  @TYPE@, intent(in), pointer :: matrix(:, :)
  type(invar_pointer_@TAG@) :: made
  integer(c_int64_t) :: first(2), last(2), column_bytes, bytes
  if (.not. associated(matrix)) return
  if (size(matrix) == 0) return
  first = lbound(matrix, kind=c_int64_t)
  last = ubound(matrix, kind=c_int64_t)
  made%address = c_loc(matrix(first(1), first(2)))
  column_bytes = bytes_between(made%address, c_loc(matrix(last(1), first(2)))) + @BYTES@
  bytes = bytes_between(made%address, c_loc(matrix(last(1), last(2)))) + @BYTES@
  if (column_bytes /= size(matrix, 1, c_int64_t) * @BYTES@ .or. bytes /= size(matrix, kind=c_int64_t) * @BYTES@) made%address = c_null_ptr
end function
!@ invar_copy ALL
function copy_array_@TAG@(queue, dst, src, deps, event_out) result(status)
  @QUEUED@
  @TYPE@, intent(inout), target :: dst(..)
  @TYPE@, intent(in), target :: src(..)
  status = INVAR_SUCCESS
  call need_array('invar_copy', 'dst', dst, length(src), status)
  if (status == INVAR_SUCCESS) status = copy_from_array_@TAG@(queue, address(dst), src, deps, event_out)
end function
!@ invar_copy ALL
function copy_from_array_@TAG@(queue, dst, src, deps, event_out) result(status)
  @QUEUED@
  type(c_ptr), intent(in) :: dst
  @TYPE@, intent(in), target :: src(..)
  status = INVAR_SUCCESS
  call need_array('invar_copy', 'src', src, none, status)
  if (status == INVAR_SUCCESS) status = invar_copy(queue, dst, address(src), length(src) * @BYTES@, deps, count_of(deps), event_out)
end function
!@ invar_copy ALL
function copy_to_array_@TAG@(queue, dst, src, deps, event_out) result(status)
  @QUEUED@
  @TYPE@, intent(inout), target :: dst(..)
  type(c_ptr), intent(in) :: src
  status = INVAR_SUCCESS
  call need_array('invar_copy', 'dst', dst, none, status)
  if (status == INVAR_SUCCESS) status = invar_copy(queue, address(dst), src, length(dst) * @BYTES@, deps, count_of(deps), event_out)
end function
!@ invar_fill ALL
function fill_@TAG@(queue, dst, pattern, deps, event_out) result(status)
  @QUEUED@
  @TYPE@, intent(inout), target :: dst(..)
  @TYPE@, intent(in), target :: pattern
  status = INVAR_SUCCESS
  call need_array('invar_fill', 'dst', dst, none, status)
  if (status == INVAR_SUCCESS) status = invar_fill(queue, address(dst), c_loc(pattern), @BYTES@, length(dst), deps, count_of(deps), event_out)
end function
!@ need_selected INTEGERS
! Both arrays of a packing must hold what its selector chooses. That may be in any memory, so a copy of it is read.
subroutine need_selected_@TAG@(routine, queue, selection, selector, spread_name, spread, packed_name, packed, deps, status)
  character(*), intent(in) :: routine, spread_name, packed_name
  type(c_ptr), intent(in) :: queue
  integer(c_int32_t), intent(in) :: selection
  @TYPE@, intent(in), target :: selector(..)
  type(*), intent(in) :: spread(..), packed(..)
  type(c_ptr), intent(in), optional, contiguous :: deps(:)
  integer(c_int32_t), intent(inout) :: status
  @TYPE@, allocatable, target :: items(:)
  integer(c_int64_t) :: chosen, reach, i
  integer :: failure
  call need_items(routine, 'selector', selector, none, status)
  if (status /= INVAR_SUCCESS) return
  allocate(items(length(selector)), stat=failure)
  if (failure /= 0) call refuse(routine, 'selector is too large for the memory that is left', status)
  if (status == INVAR_SUCCESS) status = invar_copy(queue, items, selector, deps)
  if (status /= INVAR_SUCCESS) return
  chosen = 0
  reach = 0
  do i = 1, length(selector)
    if (selection == INVAR_VM_BY_MASK .and. items(i) == 0) cycle
    chosen = chosen + 1
    reach = max(reach, merge(i, min(int(items(i), c_int64_t), huge(i) - 1) + 1, selection == INVAR_VM_BY_MASK))
  end do
  call need_array(routine, spread_name, spread, reach, status)
  call need_array(routine, packed_name, packed, chosen, status)
end subroutine
!@ invar_vm_pack FLOATING
function pack_@TAG@_@INDEX_TAG@(queue, a, y, selection, selector, deps, event_out) result(status)
  @QUEUED@
  @TYPE@, intent(in), target :: a(..)
  @TYPE@, intent(inout), target :: y(..)
  integer(c_int32_t), intent(in) :: selection
  @INDEX@, intent(in), target :: selector(..)
  status = INVAR_SUCCESS
  call need_selected('invar_vm_pack', queue, selection, selector, 'a', a, 'y', y, deps, status)
  if (status == INVAR_SUCCESS) status = invar_vm_pack(queue, @CODE@, length(selector), address(a), address(y), selection, address(selector), @INDEX_BYTES@, deps, count_of(deps), event_out)
end function
!@ invar_vm_unpack FLOATING
function unpack_@TAG@_@INDEX_TAG@(queue, a, y, selection, selector, deps, event_out) result(status)
  @QUEUED@
  @TYPE@, intent(in), target :: a(..)
  @TYPE@, intent(inout), target :: y(..)
  integer(c_int32_t), intent(in) :: selection
  @INDEX@, intent(in), target :: selector(..)
  status = INVAR_SUCCESS
  call need_selected('invar_vm_unpack', queue, selection, selector, 'y', y, 'a', a, deps, status)
  if (status == INVAR_SUCCESS) status = invar_vm_unpack(queue, @CODE@, length(selector), address(a), address(y), selection, address(selector), @INDEX_BYTES@, deps, count_of(deps), event_out)
end function
!@ invar_op_bind ALL
! The value comes last. In its place in C, an integer could not be told from a type code.
function bind_@TAG@(builtin, op, value) result(status)
  integer(c_int32_t) :: status
  type(c_ptr), intent(in) :: builtin
  @TYPE@, intent(in), target :: value
  type(c_ptr), intent(inout) :: op
  status = invar_op_bind(builtin, @CODE@, c_loc(value), op)
end function
