/* The system's LAPACKE, with oneMKL's integer and complex types. */
#ifndef INVAR_MKL_LAPACKE_H
#define INVAR_MKL_LAPACKE_H

#include "mkl_lapack.h"

#if __has_include(<invar_system_lapacke.h>)
#include <invar_system_lapacke.h>
#endif

#endif
