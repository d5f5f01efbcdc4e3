/* A call of any batched routine as data, and each routine's arguments as a list that any interface can be called with.
 * It needs neither Invar's headers nor oneMKL's, so the same calls can go to both. */
#ifndef SIGNATURES_H
#define SIGNATURES_H

#include <stdbool.h>
#include <stdint.h>

typedef enum { GEMM, GEMM3M, TRSM, SYRK, GEMV, DGMM, AXPY, COPY, OMATCOPY, IMATCOPY, OMATADD, ROUTINES } blas_routine;

static inline const char *routine_name(blas_routine routine) {
    return (const char *[]){"gemm", "gemm3m", "trsm", "syrk", "gemv", "dgmm", "axpy", "copy", "omatcopy", "imatcopy", "omatadd"}[routine];
}

static inline bool is_matcopy(blas_routine routine) {
    return routine >= OMATCOPY;
}

/* The output is always C, and a vector's increment stands in for its leading dimension. */
enum { A, B, C };

typedef enum { LAYOUT, SIDE, UPLO, TRANSA, TRANSB, DIAG, M, N, K, LDA, LDB, LDC, STRIDE_A, STRIDE_B, STRIDE_C, SIZE, GROUPS, ALPHA, BETA, FIELDS } blas_field;

/* Fortran's letter for one of CBLAS's codes. */
static inline char letter_of(int64_t code) {
    static const char *const LETTERS[] = {"?RC?", "?NTCR?", "?UL?", "?NU?", "?LR?"};
    return LETTERS[code / 10 - 10][code % 10];
}

typedef struct {
    blas_routine routine;
    /* s, d, c or z. */
    char type;
    bool strided;
    /* Each argument for when it is passed by value, and for when it is passed by reference. */
    int64_t value[FIELDS];
    void *array[FIELDS];
    /* Alpha and beta, as elements that the host can read. */
    const void *scalar[2];
    /* The first matrix, or the pointer array. */
    void *data[3];
} blas_call;

/* The arguments of the call `x`, up to the size of its batch. */
#define OPERAND(GET, STEP, X) x->data[X], GET(LD##X) STEP(STRIDE_##X)
#define gemm_LIST(FIRST, GET, SCALAR, STEP)                                                                            \
    FIRST() GET(TRANSA), GET(TRANSB), GET(M), GET(N), GET(K), SCALAR(ALPHA), OPERAND(GET, STEP, A), OPERAND(GET, STEP, B), SCALAR(BETA), OPERAND(GET, STEP, C)
#define gemm3m_LIST gemm_LIST
#define trsm_LIST(FIRST, GET, SCALAR, STEP)                                                                            \
    FIRST() GET(SIDE), GET(UPLO), GET(TRANSA), GET(DIAG), GET(M), GET(N), SCALAR(ALPHA), OPERAND(GET, STEP, A), OPERAND(GET, STEP, C)
#define syrk_LIST(FIRST, GET, SCALAR, STEP)                                                                            \
    FIRST() GET(UPLO), GET(TRANSA), GET(N), GET(K), SCALAR(ALPHA), OPERAND(GET, STEP, A), SCALAR(BETA), OPERAND(GET, STEP, C)
#define gemv_LIST(FIRST, GET, SCALAR, STEP)                                                                            \
    FIRST() GET(TRANSA), GET(M), GET(N), SCALAR(ALPHA), OPERAND(GET, STEP, A), OPERAND(GET, STEP, B), SCALAR(BETA), OPERAND(GET, STEP, C)
#define dgmm_LIST(FIRST, GET, SCALAR, STEP) FIRST() GET(SIDE), GET(M), GET(N), OPERAND(GET, STEP, A), OPERAND(GET, STEP, B), OPERAND(GET, STEP, C)
#define axpy_LIST(FIRST, GET, SCALAR, STEP) GET(N), SCALAR(ALPHA), OPERAND(GET, STEP, A), OPERAND(GET, STEP, C)
#define copy_LIST(FIRST, GET, SCALAR, STEP) GET(N), OPERAND(GET, STEP, A), OPERAND(GET, STEP, C)
#define omatcopy_LIST(FIRST, GET, SCALAR, STEP) FIRST() GET(TRANSA), GET(M), GET(N), SCALAR(ALPHA), OPERAND(GET, STEP, A), OPERAND(GET, STEP, C)
#define imatcopy_LIST(FIRST, GET, SCALAR, STEP) FIRST() GET(TRANSA), GET(M), GET(N), SCALAR(ALPHA), x->data[C], GET(LDA), GET(LDC) STEP(STRIDE_C)
#define omatadd_LIST(FIRST, GET, SCALAR, STEP)                                                                         \
    FIRST() GET(TRANSA), GET(TRANSB), GET(M), GET(N), SCALAR(ALPHA), OPERAND(GET, STEP, A), SCALAR(BETA), OPERAND(GET, STEP, B), OPERAND(GET, STEP, C)

#define VALUE(field) x->value[field]
#define ARRAY(field) x->array[field]
#define AND_VALUE(field) , VALUE(field)
#define AND_ARRAY(field) , ARRAY(field)
#define LAYOUT_VALUE() VALUE(LAYOUT),
#define LAYOUT_ARRAY() ARRAY(LAYOUT),
#define NOTHING(...)
#define SCALAR_OF(type, field) *(const type *)x->scalar[field - ALPHA]
#define FLOAT(field) SCALAR_OF(float, field)
#define DOUBLE(field) SCALAR_OF(double, field)
#define COMPLEX8(field) SCALAR_OF(MKL_Complex8, field)
#define COMPLEX16(field) SCALAR_OF(MKL_Complex16, field)

/* All the arguments, for each language and form. */
#define C_GROUPS(name) name##_LIST(LAYOUT_VALUE, ARRAY, ARRAY, NOTHING), VALUE(GROUPS), ARRAY(SIZE)
#define C_STRIDED(name, SCALAR) name##_LIST(LAYOUT_VALUE, VALUE, SCALAR, AND_VALUE), VALUE(SIZE)
#define FORTRAN_GROUPS(name, FIRST) name##_LIST(FIRST, ARRAY, ARRAY, NOTHING), ARRAY(GROUPS), ARRAY(SIZE)
#define FORTRAN_STRIDED(name, FIRST) name##_LIST(FIRST, ARRAY, ARRAY, AND_ARRAY), ARRAY(SIZE)

/* A `switch` that calls EACH(routine, letter, capital, how CBLAS passes a scalar, how matcopy does) for x's routine and
 * type. omatadd has no group form, and so a macro of its own. */
#define FOR_COMPLEX_TYPE(EACH, name) (x->type == 'c' ? EACH(name, c, C, ARRAY, COMPLEX8) : EACH(name, z, Z, ARRAY, COMPLEX16))
#define FOR_TYPE(EACH, name)                                                                                           \
    (x->type == 's' ? EACH(name, s, S, FLOAT, FLOAT) : x->type == 'd' ? EACH(name, d, D, DOUBLE, DOUBLE) : FOR_COMPLEX_TYPE(EACH, name))
#define FOR_ROUTINE(BLAS, MATCOPY, ADD)                                                                                \
    switch (x->routine) {                                                                                              \
    case GEMM: FOR_TYPE(BLAS, gemm); break;                                                                            \
    case GEMM3M: FOR_COMPLEX_TYPE(BLAS, gemm3m); break;                                                                \
    case TRSM: FOR_TYPE(BLAS, trsm); break;                                                                            \
    case SYRK: FOR_TYPE(BLAS, syrk); break;                                                                            \
    case GEMV: FOR_TYPE(BLAS, gemv); break;                                                                            \
    case DGMM: FOR_TYPE(BLAS, dgmm); break;                                                                            \
    case AXPY: FOR_TYPE(BLAS, axpy); break;                                                                            \
    case COPY: FOR_TYPE(BLAS, copy); break;                                                                            \
    case OMATCOPY: FOR_TYPE(MATCOPY, omatcopy); break;                                                                 \
    case IMATCOPY: FOR_TYPE(MATCOPY, imatcopy); break;                                                                 \
    default: FOR_TYPE(ADD, omatadd);                                                                                   \
    }

/* oneMKL's names, for FOR_ROUTINE. The matcopy routines take letters for options, and in C `size_t` for integers. */
#define CBLAS_NAME(name, t, SCALAR, WIDTH)                                                                             \
    (x->strided ? cblas_##t##name##_batch_strided##WIDTH(C_STRIDED(name, SCALAR)) : cblas_##t##name##_batch##WIDTH(C_GROUPS(name)))
#define CBLAS(name, t, T, SCALAR, _) CBLAS_NAME(name, t, SCALAR, )
#define CBLAS_64(name, t, T, SCALAR, _) CBLAS_NAME(name, t, SCALAR, _64)
#define C_ADD(name, t, T, _, SCALAR) MKL_##T##name##_batch_strided(C_STRIDED(name, SCALAR))
#define C_MATCOPY(name, t, T, _, SCALAR) (x->strided ? C_ADD(name, t, T, _, SCALAR) : MKL_##T##name##_batch(C_GROUPS(name)))

#define FORTRAN_NAME(name, t, WIDTH)                                                                                   \
    (x->strided ? t##name##_batch_strided##WIDTH(FORTRAN_STRIDED(name, NOTHING)) : t##name##_batch##WIDTH(FORTRAN_GROUPS(name, NOTHING)))
#define FORTRAN_BLAS(name, t, ...) FORTRAN_NAME(name, t, )
#define FORTRAN_BLAS_64(name, t, ...) FORTRAN_NAME(name, t, _64)
/* No header declares these. */
#define UNDECLARED(symbol) ({ extern void symbol(); symbol; })
#define FORTRAN_ADD(name, t, ...) UNDECLARED(mkl_##t##name##_batch_strided_)(FORTRAN_STRIDED(name, LAYOUT_ARRAY))
#define FORTRAN_MATCOPY(name, t, ...) (x->strided ? FORTRAN_ADD(name, t, _) : UNDECLARED(mkl_##t##name##_batch_)(FORTRAN_GROUPS(name, LAYOUT_ARRAY)))

#endif
