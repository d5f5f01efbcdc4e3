! The generic procedures that take arrays, on the default device. All the numbers are small integers, so results are exact.
program typed
  use invar
  implicit none
  integer(c_int32_t), parameter :: BY_COLUMN = INVAR_COLUMN_MAJOR, PLAIN = INVAR_NO_TRANSPOSE, TURNED = INVAR_TRANSPOSE
  integer, parameter :: sp = c_float, dp = c_double, i8 = c_int64_t
  type :: particle
    real(dp) :: x, mass
  end type
  type(c_ptr) :: device, queue

  call check(invar_device_default(device))
  call check(invar_queue_create(device, 0, queue))
  call strided_blas()
  call other_types_and_kinds()
  call blas_in_groups()
  call plain_blas()
  call lapack()
  call vector_math()
  call sections_and_temporaries()
  call queued_on_library_memory()
  call algorithms()
  call sparse_product()
  call sparse_solver()
  call check(invar_queue_destroy(queue))

contains

  subroutine check(status)
    integer(c_int32_t), intent(in) :: status
    if (status /= INVAR_SUCCESS) error stop invar_string(invar_last_error())
  end subroutine

  subroutine refused(status, message)
    integer(c_int32_t), intent(in) :: status
    character(*), intent(in) :: message
    if (status /= INVAR_ERROR_INVALID_ARGUMENT) error stop 'not refused: ' // message
    if (index(invar_string(invar_last_error()), message) == 0) error stop 'said ' // invar_string(invar_last_error())
  end subroutine

  subroutine expect(what, got, wanted)
    character(*), intent(in) :: what
    real(dp), intent(in) :: got(:)
    integer, intent(in) :: wanted(:)
    if (size(got) /= size(wanted) .or. .not. all(abs(got - wanted) <= 0)) then
      print *, got
      error stop 'the wrong result of ' // what
    end if
  end subroutine

  subroutine plain_blas()
    real(dp) :: a(2, 2), x(2), y(2), total
    integer :: position
    a = reshape([2, 1, 7, 3], [2, 2])
    x = [1, -2]
    call check(invar_blas_symv(queue, BY_COLUMN, INVAR_LOWER, 2, 1.0_dp, a, 2, x, 1, 0.0_dp, y, 1))
    call check(invar_blas_dot(queue, 2, x, 1, y, 1, total))
    call check(invar_blas_iamax(queue, 2, y, 1, position, 1))
    call expect('symv, dot and iamax', [y, total, real(position, dp)], [0, -5, 10, 2])
    call refused(invar_blas_symv(queue, BY_COLUMN, INVAR_LOWER, 2, 1.0_dp, a, 1, x, 1, 0.0_dp, y, 1), 'lda')
  end subroutine

  function matrices() result(a)
    real(dp) :: a(2, 2, 2)
    a = reshape([1, 2, 3, 4, 2, 0, 1, 1], shape(a))
  end function

  subroutine strided_blas()
    real(dp) :: a(2, 2, 2), c(2, 2, 2), x(2, 2), y(2, 2)
    a = matrices()
    x = reshape([1, 2, 3, 4], shape(x))
    call check(invar_blas_gemm_batch_strided(queue, BY_COLUMN, TURNED, PLAIN, 2, 2, 2, 2d0, a, 2, 4, a, 2, 4, 0d0, c, 2, 4, 2))
    call expect('gemm', [c], [10, 22, 22, 50, 8, 4, 4, 4])
    c = 1
    call check(invar_blas_syrk_batch_strided(queue, BY_COLUMN, INVAR_LOWER, TURNED, 2, 2, 1d0, a, 2, 4, 1d0, c, 2, 4, 2))
    call expect('syrk', [c], [6, 12, 1, 26, 5, 3, 1, 3])
    c = a
    call check(invar_blas_trsm_batch_strided(queue, BY_COLUMN, INVAR_LEFT, INVAR_LOWER, PLAIN, INVAR_UNIT, 2, 2, 1d0, &
                                             a, 2, 4, c, 2, 4, 2))
    call expect('trsm', [c], [1, 0, 3, -2, 2, 0, 1, 1])
    call check(invar_blas_gemv_batch_strided(queue, BY_COLUMN, PLAIN, 2, 2, 1d0, a, 2, 4, x, 1, 2, 0d0, y, 1, 2, 2))
    call expect('gemv', [y], [7, 10, 10, 4])
    call check(invar_blas_dgmm_batch_strided(queue, BY_COLUMN, INVAR_LEFT, 2, 2, a, 2, 4, x, 1, 2, c, 2, 4, 2))
    call expect('dgmm', [c], [1, 4, 3, 8, 6, 0, 3, 4])
    call check(invar_blas_axpy_batch_strided(queue, 2, 2d0, x, 1, 2, y, 1, 2, 2))
    call expect('axpy', [y], [9, 14, 16, 12])
    call check(invar_blas_copy_batch_strided(queue, 2, x, -1, 2, y, 1, 2, 2))
    call expect('copy', [y], [2, 1, 4, 3])
    call check(invar_blas_omatcopy_batch_strided(queue, BY_COLUMN, TURNED, 2, 2, 1d0, a, 2, 4, c, 2, 4, 2))
    call expect('omatcopy', [c], [1, 3, 2, 4, 2, 1, 0, 1])
    call check(invar_blas_imatcopy_batch_strided(queue, BY_COLUMN, TURNED, 2, 2, 2d0, c, 2, 2, 4, 2))
    call expect('imatcopy', [c], [2, 4, 6, 8, 4, 0, 2, 2])
    call check(invar_blas_omatadd_batch_strided(queue, BY_COLUMN, PLAIN, TURNED, 2, 2, 1d0, a, 2, 4, -1d0, a, 2, 4, c, 2, 4, 2))
    call expect('omatadd', [c], [0, -1, 1, 0, 0, -1, 1, 0])

    ! As in any BLAS, an element stands for the array from there on.
    call check(invar_blas_copy_batch_strided(queue, 2, a(2, 1, 1), 2, 4, y, 1, 2, 2))
    call expect('copy from an element', [y], [2, 4, 0, 1])
    call refused(invar_blas_copy_batch_strided(queue, -1, x, 1, 2, y, 1, 2, 2), 'n is -1')
  end subroutine

  subroutine other_types_and_kinds()
    real(sp) :: x(2), y(2)
    complex(sp) :: u(1), v(1)
    complex(dp) :: a(1), c(1)
    x = [1, 2]
    call check(invar_blas_copy_batch_strided(queue, 2_i8, x, -1_i8, 2_i8, y, 1_i8, 2_i8, 1_i8))
    call expect('scopy', real(y, dp), [2, 1])
    u = (1, 2)
    v = 1
    call check(invar_blas_axpy_batch_strided(queue, 1, (0.0, 1.0), u, 1, 1, v, 1, 1, 1))
    call expect('caxpy', real([v%re, v%im], dp), [-1, 1])
    a = (1, 2)
    call check(invar_blas_gemm3m_batch_strided(queue, BY_COLUMN, INVAR_CONJUGATE_TRANSPOSE, PLAIN, 1, 1, 1, (0d0, 1d0), &
                                               a, 1, 1, a, 1, 1, (0d0, 0d0), c, 1, 1, 1))
    call expect('zgemm3m', [c%re, c%im], [0, 5])
  end subroutine

  subroutine blas_in_groups()
    real(dp), target :: a(2, 2, 2), c(2, 2, 2), x(2), y(2)
    complex(dp), target :: u, v
    type(invar_pointer_d) :: as(2), cs(2), xs(1), ys(1)
    integer :: i
    a = matrices()
    c = 0
    x = [1, 2]
    as = [(invar_pointer_to(a(:, :, i)), i = 1, 2)]
    cs = [(invar_pointer_to(c(:, :, i)), i = 1, 2)]
    xs = invar_pointer_to(x)
    ys = invar_pointer_to(y)
    call check(invar_blas_gemm_batch(queue, BY_COLUMN, [PLAIN, PLAIN], [PLAIN, PLAIN], [2, 1], [2, 1], [2, 2], [1d0, 3d0], &
                                     as, [2, 2], as, [2, 2], [0d0, 0d0], cs, [2, 2], [1, 1]))
    call expect('gemm in groups', [c], [7, 10, 15, 22, 12, 0, 0, 0])
    call check(invar_blas_omatcopy_batch(queue, BY_COLUMN, [TURNED], [2], [2], [1d0], as([2, 1]), [2], cs, [2], [2]))
    call expect('omatcopy in groups', [c], [2, 1, 0, 1, 1, 3, 2, 4])
    call check(invar_blas_imatcopy_batch(queue, BY_COLUMN, [TURNED], [2], [2], [1d0], cs, [2], [2], [2]))
    call expect('imatcopy in groups', [c], [2, 0, 1, 1, 1, 2, 3, 4])
    call check(invar_blas_trsm_batch(queue, BY_COLUMN, [INVAR_LEFT], [INVAR_LOWER], [PLAIN], [INVAR_UNIT], [2], [2], [1d0], &
                                     as, [2], cs, [2], [1]))
    call expect('trsm in groups', [c(:, :, 1)], [2, -4, 1, -1])
    call check(invar_blas_syrk_batch(queue, BY_COLUMN, [INVAR_UPPER], [TURNED], [2], [2], [1d0], as, [2], [0d0], cs, [2], [1]))
    call expect('syrk in groups', [c(:, :, 1)], [5, -4, 11, 25])
    call check(invar_blas_dgmm_batch(queue, BY_COLUMN, [INVAR_RIGHT], [2], [2], as, [2], xs, [1], cs, [2], [1]))
    call expect('dgmm in groups', [c(:, :, 1)], [1, 2, 6, 8])
    call check(invar_blas_gemv_batch(queue, BY_COLUMN, [PLAIN], [2], [2], [1d0], as, [2], xs, [1], [0d0], ys, [1], [1]))
    call check(invar_blas_axpy_batch(queue, [2_i8], [2d0], xs, [1_i8], ys, [1_i8], [1_i8]))
    call expect('gemv and axpy in groups', y, [9, 14])
    call check(invar_blas_copy_batch(queue, [2], [invar_pointer_to(a(2, 1, 1))], [2], ys, [1], [1]))
    call expect('copy in groups', y, [2, 4])
    u = (1, 2)
    call check(invar_blas_gemm3m_batch(queue, BY_COLUMN, [PLAIN], [PLAIN], [1], [1], [1], [(1d0, 0d0)], [invar_pointer_to(u)], &
                                       [1], [invar_pointer_to(u)], [1], [(0d0, 0d0)], [invar_pointer_to(v)], [1], [1]))
    call expect('gemm3m in groups', [v%re, v%im], [-3, 4])

    call refused(invar_blas_copy_batch(queue, [2], xs, [1], ys, [1], [2]), 'x has 1 elements, but must have at least 2')
    call refused(invar_blas_copy_batch(queue, 2, as(2:1:-1), 1, cs, 1, 2), 'x is not contiguous')
    call refused(invar_blas_copy_batch(queue, [2, 2], as, [1], cs, [1, 1], [1, 1]), 'incx has 1 elements')
    call refused(invar_blas_copy_batch(queue, [2], [invar_pointer_to(a(1, :, 1))], [1], ys, [1], [1]), 'x is NULL')
    call refused(invar_blas_copy_batch(queue, [2], [invar_pointer_to(a(:, 1, :))], [1], ys, [1], [1]), 'x is NULL')
  end subroutine

  subroutine lapack()
    real(dp), target :: a(2, 2), b(2)
    integer(i8), target :: pivots(2), info(1)
    a = reshape([1, 4, 2, 4], [2, 2])
    b = [5, 12]
    call refused(invar_lapack_getrf_batch_strided(queue, BY_COLUMN, 2_i8, 2_i8, a, 2_i8, 4_i8, pivots, 2_i8, info, 2_i8), &
                 'info has 1 elements, but must have at least 2')
    call check(invar_lapack_gesv_batch(queue, BY_COLUMN, [2_i8], [1_i8], [invar_pointer_to(a)], [2_i8], &
                                       [invar_pointer_to(pivots)], [invar_pointer_to(b)], [2_i8], info, [1_i8]))
    call expect('gesv', [b, real([pivots, info], dp)], [1, 2, 2, 2, 0])
  end subroutine

  subroutine vector_math()
    real(dp) :: x(2, 2), y(2, 2), z(2, 2), picked(2)
    real(sp) :: single(1)
    complex(dp) :: w(1)
    type(invar_vm_options) :: options
    x = reshape([1, 4, 9, -16], shape(x))
    options = invar_vm_options(struct_size=c_sizeof(options), fixup_statuses=INVAR_VM_DOMAIN, fixup_value=[7, 0])
    call check(invar_vsqrt(queue, x, y, options))
    call expect('sqrt', [y], [1, 2, 3, 7])
    call check(invar_vmul(queue, y, 2d0, y))
    call expect('mul by a scalar', [y], [2, 4, 6, 14])
    call check(invar_vlinearfrac(queue, y, x, 1d0, 2d0, 0d0, 2d0, z))
    call expect('linearfrac', [z], [2, 3, 4, 8])
    call check(invar_vsincos(queue, 0 * x, y, z))
    call expect('sincos', [y, z], [0, 0, 0, 0, 1, 1, 1, 1])
    w = (3, 4)
    call check(invar_vabs(queue, w, picked(1:1)))
    call check(invar_vexp(queue, [0.0], single))
    call expect('abs and exp', [picked(1), real(single, dp)], [5, 1])
    call check(invar_vm_pack(queue, x, picked, INVAR_VM_BY_MASK, [0, 1, 1, 0]))
    call check(invar_vm_unpack(queue, picked, z, INVAR_VM_BY_INDICES, [3_i8, 0_i8]))
    call refused(invar_vm_pack(queue, x, picked, INVAR_VM_BY_MASK, [1, 1, 1, 0]), 'y has 2 elements, but must have at least 3')
    call refused(invar_vm_pack(queue, x, picked, INVAR_VM_BY_INDICES, [4]), 'a has 4 elements, but must have at least 5')
    call refused(invar_vm_unpack(queue, picked, z(:, :1), INVAR_VM_BY_MASK, [0, 1, 0, 1]), 'y has 2 elements')
    call refused(invar_vm_unpack(queue, picked, z, INVAR_VM_BY_INDICES, [0_i8, 1_i8, 2_i8]), 'a has 2 elements')
    call refused(invar_vdiv(queue, z, z(1, 1), z), 'y overlaps b')
    call expect('pack and unpack', [z], [9, 1, 1, 4])
    call check(invar_vexp(queue, picked(2:1), picked(2:1)))
    call refused(invar_vexp(queue, x, picked), 'invar_vexp: a has 4 elements, but must have 2')
  end subroutine

  ! Each is either computed in place or refused. A refused call writes nothing.
  subroutine sections_and_temporaries()
    real(dp), target :: a(2, 2, 2), c(2, 2, 2), y(6)
    type(particle), target :: particles(3)
    real(dp), pointer :: masses(:)
    real(dp) :: total, offset(-1:1)
    integer(c_int32_t) :: status
    a = matrices()
    c = 0
    call refused(invar_blas_copy_batch_strided(queue, 2, a(1, :, :), 1, 2, c, 1, 2, 2), 'strided: x is not contiguous')
    call refused(invar_blas_copy_batch_strided(queue, 2, a, 1, 2, c(:, :, 2:1:-1), 1, 2, 2), 'y is not contiguous')
    call refused(invar_vabs(queue, a(1, :, :), c(:, :, 1)), 'a is not contiguous')
    call refused(invar_fill(queue, c(1, :, 1), 1d0), 'dst is not contiguous')
    call refused(invar_sort(queue, a(1, 1, :)), 'keys is not contiguous')
    call refused(invar_copy(queue, y, a), 'dst has 6 elements, but must have at least 8')
    call expect('refused calls', [c], [0, 0, 0, 0, 0, 0, 0, 0])

    call check(invar_blas_copy_batch_strided(queue, 4, a(:, :, 2), 1, 4, c(:, :, 1), 1, 4, 1))
    call check(invar_blas_axpy_batch_strided(queue, 4, 1d0, 3 * a(:, :, [2]), 1, 4, c(:, :, 2), 1, 4, 1))
    call expect('contiguous sections and expressions', [c], [2, 0, 1, 1, 6, 0, 3, 3])
    y = [1, 2, 3, 4, 5, 6]
    call check(invar_vadd(queue, y(5:1:-2), y([1, 1, 3]), y(2::2)))
    call expect('strided sections', y, [1, 6, 3, 4, 5, 4])
    call first_two(y)
    offset = [-1, -2, -3]
    call check(invar_vabs(queue, offset, y(:3)))
    call check(invar_vsub(queue, y(:3) + 1, offset(1:-1:-1), y(4:)))
    call expect('other lower bounds', y(4:), [5, 5, 5])

    particles = [particle(1, 2), particle(3, 4), particle(5, 6)]
    masses => particles%mass
    call check(invar_vsqr(queue, particles%x, masses))
    call expect('components', [particles%x, particles%mass], [1, 3, 5, 1, 9, 25])
    total = 35
    status = invar_reduce(queue, masses, total)
    if (status /= INVAR_SUCCESS) call refused(status, 'x is not contiguous')
    call expect('the sum of a component', [total], [35])
    call refused(invar_blas_copy_batch(queue, [3], [invar_pointer_to(masses)], [1], [invar_pointer_to(y)], [1], [1]), 'x is NULL')
  end subroutine

  ! The size of such an array is unknown, so only calls that are told their sizes can take it.
  subroutine first_two(y)
    real(dp), intent(inout) :: y(*)
    real(dp) :: copy(2), total
    call check(invar_blas_copy_batch_strided(queue, 2, y, 1, 2, copy, 1, 2, 1))
    call expect('an array of assumed size', copy, [1, 6])
    call refused(invar_vexp(queue, y, y), 'a has an assumed size')
    call refused(invar_reduce(queue, y, total), 'x has an assumed size')
  end subroutine

  ! On a GPU these calls return before they have run, and the host cannot touch `x`, so no copy of a section would be right.
  subroutine queued_on_library_memory()
    real(dp), pointer :: x(:), shared(:)
    real(dp) :: back(4)
    type(c_ptr) :: memory, shared_memory, event
    call check(invar_malloc(queue, INVAR_MEMORY_DEVICE, 32_i8, memory))
    call check(invar_malloc(queue, INVAR_MEMORY_SHARED, 32_i8, shared_memory))
    call c_f_pointer(memory, x, [4])
    call c_f_pointer(shared_memory, shared, [4])
    call check(invar_copy(queue, memory, [1d0, 2d0, 3d0, 4d0]))
    call check(invar_fill(queue, shared, 9d0))
    call check(invar_vsqrt(queue, shared(::2), x(2::2), event_out=event))
    call check(invar_blas_axpy_batch_strided(queue, 2, 2d0, x(1:2), 1, 2, x(3:4), 1, 2, 1, deps=[event]))
    call check(invar_copy(queue, back, x))
    call expect('queued calls', back, [1, 3, 5, 9])
    call check(invar_copy(queue, back(2:3), memory))
    call expect('a copy from an address', back, [1, 1, 3, 9])
    call check(invar_event_destroy(event))
    call check(invar_free(memory))
    call check(invar_free(shared_memory))
  end subroutine

  subroutine algorithms()
    real(dp) :: x(4), out(4), total
    integer(c_int32_t) :: keys(4), keys_out(4)
    integer(i8) :: kept, found(2)
    type(c_ptr) :: below_four
    x = [3, 9, 4, 1]
    keys = [2, 2, 1, 1]
    call check(invar_reduce(queue, x, total, op=INVAR_MAX))
    call expect('reduce', [total], [9])
    call check(invar_transform_reduce(queue, x, total, y=x, init=1d0))
    call expect('a dot product', [total], [108])
    call check(invar_exclusive_scan(queue, x, out, init=1d0))
    call expect('scan', out, [1, 4, 13, 17])
    call check(invar_reduce_by_segment(queue, keys, x, keys_out, out, kept))
    call expect('reduce_by_segment', [out(:kept), real(keys_out(:kept), dp)], [12, 5, 2, 1])
    call check(invar_segmented_reduce(queue, x, [0_i8, 1_i8, 4_i8], out(:2)))
    call expect('segmented_reduce', out(:2), [3, 14])
    call check(invar_minmax_element(queue, x, found))
    call expect('minmax_element', real(found, dp), [3, 1])
    call check(invar_op_bind(INVAR_LESS, below_four, 4d0))
    call check(invar_copy_if(queue, x, out, kept, below_four))
    call check(invar_op_destroy(below_four))
    call expect('copy_if', out(:kept), [3, 1])
    call more_algorithms()
    call check(invar_sort_by_key(queue, keys, x))
    call check(invar_segmented_sort(queue, x, [0, 2, 4]))
    call expect('sorts', x, [1, 4, 3, 9])
    call check(invar_lower_bound(queue, keys, [2, 7], found))
    call expect('lower_bound', real(found, dp), [2, 4])
    call refused(invar_inclusive_scan(queue, x, out(:3)), 'out has 3 elements, but must have at least 4')
  end subroutine

  subroutine more_algorithms()
    real(dp), target :: x(4), out(8)
    integer(c_int64_t), target :: found, counts(2)
    logical(c_bool), target :: is_there(2)

    call check(invar_iota(queue, x, 1d0))
    call check(invar_is_sorted(queue, x, found))
    call expect('is_sorted', [real(found, dp)], [1])
    call check(invar_gather(queue, [3, 0], x, out))
    call expect('gather', out(:2), [4, 1])
    call check(invar_scatter(queue, [7d0, 8d0], [1, 0], out))
    call expect('scatter', out(:2), [8, 7])
    call check(invar_mismatch(queue, x, [1d0, 2d0, 0d0, 4d0], found))
    call expect('mismatch', [real(found, dp)], [2])
    call check(invar_merge(queue, x, [2d0, 9d0], out))
    call expect('merge', out(:6), [1, 2, 2, 3, 4, 9])
    call check(invar_set_difference(queue, x, [2d0, 9d0], out, found))
    call expect('set_difference', out(:found), [1, 3, 4])
    call check(invar_binary_search(queue, x, [2d0, 9d0], is_there))
    call expect('binary_search', merge(1d0, 0d0, is_there), [1, 0])
    call check(invar_histogram_even(queue, x, 0d0, 4d0, counts))
    call expect('histogram_even', real(counts, dp), [1, 2])
    call check(invar_histogram(queue, x, [0d0, 4d0, 9d0], counts))
    call expect('histogram', real(counts, dp), [3, 1])
    call check(invar_reverse(queue, x, out))
    call check(invar_partial_sort(queue, out(:4), 2_c_int64_t))
    call expect('partial_sort', out(:4), [1, 2, 3, 4])
  end subroutine

  subroutine sparse_product()
    integer(c_int32_t), target :: offsets(3), columns(2)
    real(dp), target :: values(4), others(2)
    real(sp), target :: singles(2)
    real(dp) :: c(2, 2)
    type(c_ptr) :: a, descr
    offsets = [1, 2, 3]
    columns = [2, 1]
    values = [2, 3, 0, 0]
    others = [1, 5]
    call check(invar_sparse_matrix_create(a))
    call refused(invar_sparse_set_csr(a, 2, 1, offsets, columns, values(::2)), 'values is not contiguous')
    call check(invar_sparse_set_csr(a, 2, 1, offsets, columns, values))
    call check(invar_sparse_multiply_to_dense(queue, a, a, 0d0, c))
    call refused(invar_sparse_set_values(a, singles), 'values has another type than the matrix')
    call check(invar_sparse_set_values(a, others))
    call check(invar_sparse_multiply_to_dense(queue, a, a, 2d0, c))
    call expect('a sparse product', [c], [17, 0, 0, 17])
    call refused(invar_sparse_multiply_to_dense(queue, a, a, 0d0, c(:, :1)), 'each row of c has 1 elements, but must have 2')
    call check(invar_sparse_set_csr(a, 2, 1, offsets(:2), columns(:1), values))
    call check(invar_matmat_descr_create(descr))
    call check(invar_matmat_descr_set_data(descr, INVAR_VIEW_GENERAL, INVAR_TRANSPOSE, INVAR_VIEW_GENERAL, INVAR_NO_TRANSPOSE, &
                                           INVAR_VIEW_GENERAL))
    call refused(invar_sparse_multiply_to_dense(queue, a, a, 0d0, c(:1, :1), descr), 'each column of c has 1 elements')
    call check(invar_sparse_multiply_to_dense(queue, a, a, 0d0, c, descr))
    call expect('a transposed product', [c], [0, 0, 0, 4])
    call check(invar_matmat_descr_destroy(descr))
    call check(invar_sparse_matrix_destroy(a))
  end subroutine

  subroutine sparse_solver()
    integer(c_int32_t), parameter :: plain = INVAR_NO_TRANSPOSE, general = INVAR_VIEW_GENERAL, lower = INVAR_VIEW_LOWER
    integer(c_int32_t), target :: rows(4), columns(4), offsets(2)
    real(dp), target :: values(4)
    real(dp) :: x(2), y(2), dot, lines(3, 2), results(2, 2)
    type(c_ptr) :: a
    rows = [2, 1, 2, 2]
    columns = [2, 1, 1, 2]
    offsets = [1, 2]
    values = [1, 2, 3, 3]
    x = [1, 10]
    lines = reshape([1, 10, -1, 2, 20, -1], shape(lines))
    call check(invar_sparse_matrix_create(a))
    call check(invar_sparse_set_coo(a, 2, 2, 1, rows, columns, values))
    call check(invar_sparse_mv_dot(queue, plain, general, 1d0, a, x, 0d0, y, dot))
    call expect('a sparse matrix times a vector', [y, dot], [2, 43, 432])
    call check(invar_sparse_trsv(queue, plain, lower, 10d0, a, y, x))
    call expect('a sparse solve', x, [10, 100])
    call check(invar_sparse_mm(queue, plain, general, 1d0, a, lines, 0d0, results))
    call check(invar_sparse_trsm(queue, plain, lower, 2d0, a, results, lines))
    call expect('a sparse product and solve', [lines], [2, 20, -1, 4, 40, -1])
    call refused(invar_sparse_mv(queue, plain, general, 1d0, a, x(:1), 0d0, y), 'x has 1 elements, but must have at least 2')
    call refused(invar_sparse_mm(queue, plain, general, 1d0, a, lines(:, :1), 0d0, results), 'each row of x has 1 elements')
    call check(invar_sparse_scale(queue, x, a, x(:0)))
    call check(invar_sparse_get_diagonal(queue, a, y))
    call expect('a scaled diagonal', y, [20, 400])
    call check(invar_sparse_set_bsr(a, 1, 1, 2, offsets, offsets(:1), values))
    call check(invar_sparse_mv(queue, plain, general, 1d0, a, x, 0d0, y))
    call expect('a block times a vector', y, [31000, 30200])
    call check(invar_sparse_set_csc(a, 2, 1, offsets, rows(:1), values))
    call check(invar_sparse_mv(queue, plain, general, 1d0, a, x, 0d0, y))
    call expect('a column times a vector', y, [0, 1000])
    call check(invar_sparse_matrix_destroy(a))
  end subroutine

end program
