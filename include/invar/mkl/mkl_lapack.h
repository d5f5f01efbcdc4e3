/* Invar's batches, and the system's LAPACK under oneMKL's spellings. The build writes the latter's
 * declarations if it finds <lapack.h>. */
#ifndef INVAR_MKL_LAPACK_H
#define INVAR_MKL_LAPACK_H

#include "mkl_lapack_batch.h"
#include "mkl_types.h"

#if __has_include(<invar_system_lapack.h>)

#ifndef lapack_int
#define lapack_int MKL_INT
#endif
#ifndef lapack_complex_float
#define lapack_complex_float MKL_Complex8
#endif
#ifndef lapack_complex_double
#define lapack_complex_double MKL_Complex16
#endif

/* The system's routines have 32-bit integers, unless the program says that it links others. Calls with 64-bit ones
 * then fail to link, with this name in the message. */
#if defined(MKL_ILP64) && !defined(LAPACK_ILP64)
#define INVAR_LAPACK_REFUSED the_system_lapack_has_32_bit_integers
#ifndef __cplusplus
int INVAR_LAPACK_REFUSED();
#endif
#endif

/* This tells libinvar_rt which library to open, whatever its interface layer. */
#ifdef LAPACK_ILP64
__attribute__((weak, visibility("default"))) extern const int invar_lapack_is_ilp64;
const int invar_lapack_is_ilp64 = 1;
#endif

#include <invar_system_lapack.h>

#endif
#endif
