/* A batched call described as data, and the code that runs one against a plain reference. */
#ifndef CASE_H
#define CASE_H

#include "elements.h"
#include "harness.h"
#include "signatures.h"

enum { MAX_GROUPS = 300 };

typedef struct {
    invar_transpose transa, transb;
    int64_t m, n, k, count;
    /* Real and imaginary parts. */
    double alpha[2], beta[2];
    /* Elements left unused after each column (or row) and after each matrix, for A, B and C. */
    int64_t padding[3], gap[3];
    /* Whether every entry has the same A, or the same B. */
    bool common[2];
    invar_side side;
    invar_uplo uplo;
    invar_diag diag;
    /* Of the operands that are vectors. */
    int64_t increment[3];
    /* For trsm: A and B are multiplied by 2 to this power. */
    int exponent;
} blas_group;

typedef enum { NATIVE, CLASSIC_C, FORTRAN } blas_interface;

typedef struct {
    blas_routine routine;
    invar_data_type dtype;
    invar_layout layout;
    /* Whether A is C. */
    bool in_place;
    /* The strided form has one group. */
    bool strided;
    /* Whether the pointer arrays list the matrices in random order. */
    bool shuffled;
    int group_count;
    blas_group groups[MAX_GROUPS];
} blas_case;

/* A memory kind that stands for a random one: for each matrix, or for each control array. */
enum { ANY_KIND = -1 };

typedef struct {
    /* The classic interfaces use no queue. */
    blas_interface interface;
    invar_queue *queue;
    invar_memory_kind matrices[3], pointer_arrays[3], controls;
    /* In reals. */
    int misalignment;
} blas_placement;

/* A case with its data and the expected C. */
typedef struct blas_problem blas_problem;

blas_problem *blas_prepare(const blas_case *description);
/* Every byte of C's memory must match the reference, gaps included, and the inputs must not change. */
void blas_check(const blas_problem *problem, blas_placement placement);
void blas_release(blas_problem *problem);

/* The arguments of any form, as the native interface has them. */
typedef struct {
    blas_routine routine;
    invar_data_type dtype;
    bool strided;
    int64_t integers[ALPHA][MAX_GROUPS];
    /* Alpha and beta, as elements of the data type. */
    double scalars[2][2 * MAX_GROUPS];
    /* The first matrix, or the pointer array. */
    void *operand[3];
} blas_arguments;

/* Makes the call with its control arrays in the memory that the placement names, and waits for it. */
void blas_make_call(const blas_arguments *arguments, blas_placement placement);

/* Everything where the device under test has it nearest; and a random placement. */
blas_placement at_home(int misalignment);
blas_placement anywhere(void);
/* Runs a case at home, aligned and not, and then in some random places. */
void blas_run(const blas_case *description, int random_placements);
/* With random sizes in this range, and random options, scalars and gaps. */
blas_group random_group(blas_routine routine, int64_t smallest, int64_t largest, int64_t most_entries);
/* Reads the type from the program's first argument, and begins the test. */
invar_data_type blas_begin(int argc, char **argv);
int blas_end(void);

typedef struct {
    double re, im;
} number;

static inline double load_real(invar_data_type dtype, const void *array, int64_t index) {
    return is_single(dtype) ? ((const float *)array)[index] : ((const double *)array)[index];
}

static inline number load(invar_data_type dtype, const void *array, int64_t index) {
    return is_complex(dtype) ? (number){load_real(dtype, array, 2 * index), load_real(dtype, array, 2 * index + 1)}
                             : (number){load_real(dtype, array, index), 0};
}

static inline void store(invar_data_type dtype, void *array, int64_t index, number value) {
    for (int i = 0; i < parts_of(dtype); i++) {
        if (is_single(dtype)) {
            ((float *)array)[index * parts_of(dtype) + i] = (float)(i ? value.im : value.re);
        } else {
            ((double *)array)[index * parts_of(dtype) + i] = i ? value.im : value.re;
        }
    }
}

/* The sizes by which docs/blas.md cuts a long sum. */
enum { LONGEST_CHAIN = 256 };

static inline int64_t lanes_of(invar_data_type dtype) {
    return 64 / element_size(dtype);
}

static inline int64_t block_terms(invar_data_type dtype, bool thin, int64_t shorter_side) {
    return thin ? 64 * lanes_of(dtype) : is_single(dtype) ? 128 : shorter_side < 128 ? 512 : 1024;
}

/* Computes one entry of group `g` with plain loops, rounding as docs/blas.md promises. `a` is not `c`.
 *
 * `*sums` is NULL, or what an earlier entry of the group with the same A and B left there. The caller frees it. */
void blas_reference(const blas_arguments *x, int g, const char *a, const char *b, char *c, number **sums);

static inline bool equals(number x, double real) {
    return x.re == real && x.im == 0;
}

static inline bool transposes(invar_transpose transpose) {
    return transpose == INVAR_TRANSPOSE || transpose == INVAR_CONJUGATE_TRANSPOSE;
}

static inline bool in_triangle(invar_uplo uplo, int64_t row, int64_t column) {
    return uplo == INVAR_UPPER ? row <= column : row >= column;
}

static inline invar_memory_kind pick_kind(invar_memory_kind kind) {
    return kind == ANY_KIND ? random_kind() : kind;
}

#endif
