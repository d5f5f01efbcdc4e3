/* The part of oneMKL's interface that Invar provides. */
#ifndef INVAR_MKL_H
#define INVAR_MKL_H

#include "mkl_blas.h"
#include "mkl_cblas.h"
#include "mkl_compact.h"
#include "mkl_lapack.h"
#include "mkl_lapacke.h"
#include "mkl_service.h"
#include "mkl_solvers_ee.h"
#include "mkl_sparse_qr.h"
#include "mkl_spblas.h"
#include "mkl_trans.h"
#include "mkl_version.h"
#include "mkl_vml.h"

#endif
