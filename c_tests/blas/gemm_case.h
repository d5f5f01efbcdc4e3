/* A gemm_batch call described as data, and the code that runs one against a plain reference. */
#ifndef GEMM_CASE_H
#define GEMM_CASE_H

#include "harness.h"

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
} gemm_group;

typedef enum { NATIVE, CBLAS, FORTRAN } gemm_interface;

typedef struct {
    invar_data_type dtype;
    invar_layout layout;
    /* The strided form has one group. */
    bool strided;
    /* Whether the pointer arrays list the matrices in random order. */
    bool shuffled;
    int group_count;
    gemm_group groups[MAX_GROUPS];
} gemm_case;

/* A memory kind that stands for a random one: for each matrix, or for each control array. */
enum { ANY_KIND = -1 };

typedef struct {
    /* The classic interfaces use no queue. */
    gemm_interface interface;
    invar_queue *queue;
    invar_memory_kind matrices[3], pointer_arrays[3], controls;
    /* In reals. */
    int misalignment;
} gemm_placement;

/* A case with its data and the expected C. */
typedef struct gemm_problem gemm_problem;

gemm_problem *gemm_prepare(const gemm_case *description);
/* Every byte of C's memory must match the reference, gaps included, and the inputs must not change. */
void gemm_check(const gemm_problem *problem, gemm_placement placement);
void gemm_release(gemm_problem *problem);

/* The arguments of any form, as the native interface has them. */
typedef struct {
    invar_data_type dtype;
    invar_layout layout;
    bool strided;
    int64_t group_count;
    invar_transpose transa[MAX_GROUPS], transb[MAX_GROUPS];
    int64_t m[MAX_GROUPS], n[MAX_GROUPS], k[MAX_GROUPS], ld[3][MAX_GROUPS], count[MAX_GROUPS], stride[3];
    /* Elements of the data type. */
    double alpha[2 * MAX_GROUPS], beta[2 * MAX_GROUPS];
    /* The first matrix, or the pointer array. */
    void *operand[3];
} gemm_arguments;

/* Makes the call with its control arrays in the memory that the placement names, and waits for it. */
void gemm_call(const gemm_arguments *arguments, gemm_placement placement);

static inline int parts_of(invar_data_type dtype) {
    return dtype == INVAR_COMPLEX_F32 || dtype == INVAR_COMPLEX_F64 ? 2 : 1;
}

static inline size_t real_size(invar_data_type dtype) {
    return dtype == INVAR_F32 || dtype == INVAR_COMPLEX_F32 ? sizeof(float) : sizeof(double);
}

static inline size_t element_size(invar_data_type dtype) {
    return parts_of(dtype) * real_size(dtype);
}

static inline invar_memory_kind pick_kind(invar_memory_kind kind) {
    return kind == ANY_KIND ? (invar_memory_kind)random_between(0, test.kind_count - 1) : kind;
}

#endif
