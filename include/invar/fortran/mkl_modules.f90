! The include files as modules. oneMKL has the last of them too.
module mkl_vml
  implicit none
  include 'mkl_vml.f90'
end module

module mkl_batch
  implicit none
  include 'mkl_blas.fi'
  include 'mkl_lapack.fi'
  include 'mkl_trans.fi'
end module

module mkl_service
  implicit none
  include 'mkl_service.fi'
end module
