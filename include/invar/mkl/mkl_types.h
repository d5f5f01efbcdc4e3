/* The types that oneMKL's names take. Each may be defined before this header is included. */
#ifndef INVAR_MKL_TYPES_H
#define INVAR_MKL_TYPES_H

#ifndef MKL_INT64
#define MKL_INT64 long long
#endif

#ifndef MKL_INT
#ifdef MKL_ILP64
#define MKL_INT MKL_INT64
#else
#define MKL_INT int
#endif
#endif

#ifndef MKL_UINT64
#define MKL_UINT64 unsigned long long
#endif

#ifndef MKL_UINT
#ifdef MKL_ILP64
#define MKL_UINT MKL_UINT64
#else
#define MKL_UINT unsigned int
#endif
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

#endif
