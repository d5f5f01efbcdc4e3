! A program written for oneMKL: vector math with a callback, batched and plain BLAS, sparse BLAS, LAPACK and service
! calls. What it prints does not depend on the last bits of a result.
program relinked
  use, intrinsic :: iso_c_binding
  use mkl_spblas
  implicit none
  include 'mkl_blas.fi'
  include 'mkl_trans.fi'
  include 'mkl_vml.f90'
  include 'mkl_service.fi'
  character(*), parameter :: numbers = '(a, *(f9.4))'

  call mkl_set_num_threads(1_4)
  print '(a, i2)', 'threads', mkl_get_max_threads()
  call vector_math()
  call batches()
  call sparse()

contains

  subroutine vector_math()
    integer, external :: replace
    real(8) :: x(4), y(4), z(4)
    complex(4) :: w(2)
    integer :: old
    x = [0.5d0, 1d0, 2d0, -1d0]
    old = vmlsetmode(int(VML_LA))
    call vdsincos(4, x, y, z)
    print numbers, 'sincos', y, z
    call vmdpowxi(2, x, 2, 3d0, y, 1, VML_HA_64)
    call vdlinearfrac(4, x, z, 2d0, 1d0, 1d0, 3d0, z)
    print numbers, 'powx, linearfrac', y(:2), z
    call vcexp_64(2_8, [(0., 1.), (1., 2.)], w)
    call vdpackv(3, x, [3, 0, 2], y)
    print numbers, 'exp, pack', w, y(:3)
    if (vmlseterrorcallback(replace) == 0) call vdln(4, x, y)
    print numbers, 'ln', y
    print '(a, 3i6)', 'modes, status', old, vmlgetmode(), vmlgeterrstatus()
  end subroutine

  subroutine batches()
    real(8), target :: a(2, 2, 2), c(2, 2, 2)
    integer(c_intptr_t) :: as(2), cs(2)
    integer :: i, pivots(2), info
    a = reshape([4, 1, 2, 3, 5, -1, 2, 7], shape(a))
    c = 1
    as = [(transfer(c_loc(a(1, 1, i)), as(1)), i = 1, 2)]
    cs = [(transfer(c_loc(c(1, 1, i)), cs(1)), i = 1, 2)]
    call dgemm_batch(['N', 'T'], ['N', 'N'], [2, 1], [2, 2], [2, 2], [1d0, 2d0], as, [2, 2], as, [2, 2], [0d0, 1d0], cs, &
                     [2, 2], 2, [1, 1])
    print numbers, 'gemm_batch', c
    call dgemm_batch_strided('N', 'T', 2, 2, 2, 1d0, a, 2, 4, a, 2, 4, -1d0, c, 2, 4, 2)
    print numbers, 'gemm_batch_strided', c, ddot(8, a, 1, c, 1) / 100
    call daxpy_batch_strided(2, 3d0, a, 1, 4, c, 2, 4, 2)
    call dtrsm_batch(['L'], ['U'], ['N'], ['N'], [2], [2], [1d0], as, [2], cs, [2], 1, [2])
    call mkl_dimatcopy_batch_strided('C', 'T', 2, 2, 0.5d0, c, 2, 2, 4, 2)
    print numbers, 'axpy, trsm, imatcopy', c
    ! The system's LAPACK has 32-bit integers.
    if (kind(info) == 4) then
      call dgesv(2, 2, a, 2, pivots, c, 2, info)
      print numbers, 'gesv', c(:, :, 1), real(info)
    end if
  end subroutine

  subroutine sparse()
    type(sparse_matrix_t) :: a, square
    type(matrix_descr) :: descr
    type(c_ptr) :: starts, ends, columns, values
    integer, pointer :: last(:), column(:)
    real(8), pointer :: value(:)
    integer :: offsets(4), indices(5), rows, cols
    integer(c_int) :: base
    real(8) :: entries(5), y(3), x(3)
    offsets = [1, 3, 4, 6]
    indices = [1, 3, 2, 1, 3]
    entries = [4, 1, 2, -1, 5]
    call check(mkl_sparse_d_create_csr(a, SPARSE_INDEX_BASE_ONE, 3, 3, offsets, offsets(2:), indices, entries))
    descr = matrix_descr(SPARSE_MATRIX_TYPE_SYMMETRIC, SPARSE_FILL_MODE_UPPER, SPARSE_DIAG_NON_UNIT)
    call check(mkl_sparse_set_mv_hint(a, SPARSE_OPERATION_NON_TRANSPOSE, descr, 10))
    call check(mkl_sparse_optimize(a))
    y = 1
    call check(mkl_sparse_d_mv(SPARSE_OPERATION_NON_TRANSPOSE, 2d0, a, descr, [1d0, 2d0, 3d0], 1d0, y))
    descr%type = SPARSE_MATRIX_TYPE_TRIANGULAR
    call check(mkl_sparse_d_trsv(SPARSE_OPERATION_TRANSPOSE, 1d0, a, descr, y, x))
    print numbers, 'mv, trsv', y, x

    call check(mkl_sparse_spmm(SPARSE_OPERATION_NON_TRANSPOSE, a, a, square))
    call check(mkl_sparse_order(square))
    call check(mkl_sparse_d_export_csr(square, base, rows, cols, starts, ends, columns, values))
    call c_f_pointer(ends, last, [rows])
    call c_f_pointer(columns, column, [last(rows) - base])
    call c_f_pointer(values, value, [size(column)])
    print numbers, 'spmm', real(last), real(column), value
    call check(mkl_sparse_destroy(square))
    call check(mkl_sparse_destroy(a))
  end subroutine

  subroutine check(status)
    integer(c_int) :: status
    if (status /= SPARSE_STATUS_SUCCESS) error stop 'a sparse call failed'
  end subroutine

end program

integer function replace(context)
  implicit none
  include 'mkl_vml.f90'
  type(error_structure) :: context
  print '(a, 2i2, f5.1)', 'callback', context%icode, context%iindex, context%dba1
  context%dbr1 = 99
  replace = 0
end function
