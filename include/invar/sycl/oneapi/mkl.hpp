// oneMKL's SYCL interface to BLAS, LAPACK, vector math and the sparse product, served by Invar. It needs DPC++, and the
// folder above this one on the include path. docs/sycl.md says what is there.
#pragma once

#include "mkl/blas.hpp"
#include "mkl/lapack.hpp"
#include "mkl/spblas.hpp"
#include "mkl/vm.hpp"
