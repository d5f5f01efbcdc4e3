/* The types that oneMKL's names take. Each may be defined before this header is included. */
#ifndef INVAR_MKL_TYPES_H
#define INVAR_MKL_TYPES_H

#include <stddef.h>

#ifndef MKL_INT64
#define MKL_INT64 long long int
#endif

#ifndef MKL_INT
#ifdef MKL_ILP64
#define MKL_INT MKL_INT64
#else
#define MKL_INT int
#endif
#endif

#ifndef MKL_UINT64
#define MKL_UINT64 unsigned long long int
#endif

#ifndef MKL_UINT
#ifdef MKL_ILP64
#define MKL_UINT MKL_UINT64
#else
#define MKL_UINT unsigned int
#endif
#endif

#ifndef MKL_LONG
#ifdef MKL_ILP64
#define MKL_LONG MKL_INT64
#else
#define MKL_LONG long int
#endif
#endif

/* With MKL_ILP64 a plain name stands for its _64 twin, so that no setting is needed when the program runs. A dense
 * routine's Fortran names stand for the system's spelling. */
#ifdef MKL_ILP64
#define INVAR_MKL_WIDE(twin) __asm__(#twin)
#define INVAR_MKL_FORTRAN(name) __asm__(#name "_64_")
#else
#define INVAR_MKL_WIDE(twin)
#define INVAR_MKL_FORTRAN(name) __asm__(#name "_")
#endif

#ifndef MKL_Complex8
typedef struct _MKL_Complex8 {
    float real;
    float imag;
} MKL_Complex8;
#endif

#ifndef MKL_Complex16
typedef struct _MKL_Complex16 {
    double real;
    double imag;
} MKL_Complex16;
#endif

typedef enum CBLAS_LAYOUT { CblasRowMajor = 101, CblasColMajor = 102 } CBLAS_LAYOUT;
typedef CBLAS_LAYOUT CBLAS_ORDER;
typedef enum CBLAS_TRANSPOSE { CblasNoTrans = 111, CblasTrans = 112, CblasConjTrans = 113 } CBLAS_TRANSPOSE;
typedef enum CBLAS_UPLO { CblasUpper = 121, CblasLower = 122 } CBLAS_UPLO;
typedef enum CBLAS_DIAG { CblasNonUnit = 131, CblasUnit = 132 } CBLAS_DIAG;
typedef enum CBLAS_SIDE { CblasLeft = 141, CblasRight = 142 } CBLAS_SIDE;
#define CBLAS_INDEX size_t

/* For the compact routines. */
#ifndef mkl_compact_complex_float
#define mkl_compact_complex_float MKL_Complex8
#endif
#ifndef mkl_compact_complex_double
#define mkl_compact_complex_double MKL_Complex16
#endif

typedef enum { MKL_ROW_MAJOR = 101, MKL_COL_MAJOR = 102 } MKL_LAYOUT;
typedef enum { MKL_NOTRANS = 111, MKL_TRANS = 112, MKL_CONJTRANS = 113, MKL_CONJ = 114 } MKL_TRANSPOSE;
typedef enum { MKL_UPPER = 121, MKL_LOWER = 122 } MKL_UPLO;
typedef enum { MKL_NONUNIT = 131, MKL_UNIT = 132 } MKL_DIAG;
typedef enum { MKL_LEFT = 141, MKL_RIGHT = 142 } MKL_SIDE;
typedef enum { MKL_COMPACT_SSE = 181, MKL_COMPACT_AVX = 182, MKL_COMPACT_AVX512 = 183 } MKL_COMPACT_PACK;

typedef struct {
    int MajorVersion, MinorVersion, UpdateVersion, PatchVersion;
    char *ProductStatus, *Build, *Processor, *Platform;
} MKLVersion;

#define MKL_DOMAIN_ALL 0
#define MKL_DOMAIN_BLAS 1
#define MKL_DOMAIN_FFT 2
#define MKL_DOMAIN_VML 3
#define MKL_DOMAIN_PARDISO 4
#define MKL_DOMAIN_LAPACK 5

/* For MKL_CBWR_Get and MKL_CBWR_Set: what to ask for, the branches, and the results. */
#define MKL_CBWR_BRANCH 1
#define MKL_CBWR_ALL (~0)
#define MKL_CBWR_OFF 0
#define MKL_CBWR_BRANCH_OFF 1
#define MKL_CBWR_AUTO 2
#define MKL_CBWR_COMPATIBLE 3
#define MKL_CBWR_AVX2 10
#define MKL_CBWR_AVX512 12
#define MKL_CBWR_STRICT 0x10000
#define MKL_CBWR_SUCCESS 0
#define MKL_CBWR_ERR_INVALID_INPUT (-2)
#define MKL_CBWR_ERR_UNSUPPORTED_BRANCH (-3)

#endif
