! oneMKL's names, through modules: a batch of rotations, made with vector math and then composed.
program classic
  use mkl_batch
  use mkl_service
  use mkl_vml
  implicit none
  integer, parameter :: n = 100
  real(8) :: angle(n), rotation(2, 2, n), twice(2, 2, n)
  character(80) :: version
  integer :: i

  call mkl_get_version_string(version)
  print '(a)', trim(version)

  angle = [(0.01d0 * i, i = 1, n)]
  call vmdsincosi(n, angle, 1, rotation(2, 1, 1), 4, rotation(1, 1, 1), 4, VML_HA_64)
  rotation(1, 2, :) = -rotation(2, 1, :)
  rotation(2, 2, :) = rotation(1, 1, :)
  call dgemm_batch_strided('N', 'N', 2, 2, 2, 1d0, rotation, 2, 4, rotation, 2, 4, 0d0, twice, 2, 4, n)

  print '(a, f18.15)', 'cos 2 is', twice(1, 1, n)
  if (any(abs(twice(1, 1, :) - cos(2 * angle)) > 1d-15)) error stop 'a wrong result'
end program
