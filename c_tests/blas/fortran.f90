! gemm_batch as a Fortran program calls it, in the group and the strided form, with its own error handler.
program fortran
  use iso_c_binding, only: c_loc, c_ptr
  implicit none
  real(8), target :: a(3, 2, 2), b(2, 4, 2), c(3, 4, 2)
  type(c_ptr) :: as(2), bs(2), cs(2)
  integer :: i, reported
  common /handler/ reported

  a = reshape([(mod(i, 5) - 2, i = 1, size(a))], shape(a))
  b = reshape([(mod(i, 7) - 3, i = 1, size(b))], shape(b))
  c = 1
  as = [c_loc(a(1, 1, 1)), c_loc(a(1, 1, 2))]
  bs = [c_loc(b(1, 1, 1)), c_loc(b(1, 1, 2))]
  cs = [c_loc(c(1, 1, 1)), c_loc(c(1, 1, 2))]

  call dgemm_batch(['N'], ['n'], [3], [4], [2], [2d0], as, [3], bs, [2], [1d0], cs, [3], 1, [2])
  call expect(2, 1)
  call dgemm_batch_strided_64('N', 'N', 3_8, 4_8, 2_8, 1d0, a, 3_8, 6_8, b, 2_8, 8_8, -1d0, c, 3_8, 12_8, 2_8)
  call expect(-1, -1)

  reported = 0
  call dgemm_batch_strided('N', 'N', 3, 4, 2, 1d0, a, 2, 6, b, 2, 8, 0d0, c, 3, 12, 2)
  if (reported /= 8) error stop 'the handler was not told of lda'
  call expect(-1, -1)

contains

  subroutine expect(factor, offset)
    integer, intent(in) :: factor, offset
    do i = 1, 2
      if (any(nint(c(:, :, i)) /= factor * nint(matmul(a(:, :, i), b(:, :, i))) + offset)) error stop 'a wrong product'
    end do
  end subroutine

end program

subroutine xerbla(name, info)
  implicit none
  character(*), intent(in) :: name
  integer, intent(in) :: info
  integer :: reported
  common /handler/ reported
  if (name == 'DGEMM_BATCH_STRIDED') reported = info
end subroutine
