/* Any LAPACK routine, in either form, called from a description. The benchmarks use this too. */
#ifndef LAPACK_CALL_H
#define LAPACK_CALL_H

#include <invar.h>
#include <stdbool.h>

typedef enum { GETRF, GETRFNP, GETRS, GETRSNP, GETRI, GETRINP, GETRI_OOP, GESV, POTRF, POTRS, POSV, GEQRF, ORMQR, ORGQR, GELS, ROUTINES } routine;
extern const char *const ROUTINE_NAMES[ROUTINES];

/* The list is the pivots or tau, and B is any second matrix. */
enum { A, LIST, B, INFO, OPERANDS };

/* One group. `k` is the routine's k or nrhs, and a square routine has m = n. */
typedef struct {
    routine routine;
    invar_transpose trans;
    invar_uplo uplo;
    invar_side side;
    int64_t m, n, k, count;
    int64_t ld[OPERANDS], stride[OPERANDS];
} lapack_group;

typedef struct {
    invar_data_type type;
    invar_index_type index_type;
    invar_layout layout;
    /* A strided call has one group. In any other, the operands but `info` are arrays of pointers. */
    bool is_strided;
    const lapack_group *groups;
    int64_t group_count;
    void *operands[OPERANDS];
} lapack_call;

typedef struct {
    int64_t rows, columns;
} extents;

/* Returns ROUTINES if there is none of this name. */
routine routine_named(const char *name);
bool has_pivots(routine routine);
bool is_square(routine routine);
/* Both are 0 if the routine has no such operand. */
extents extents_of(const lapack_group *group, int operand);
/* Sets the leading dimensions and strides, with this many spare elements after each line and after each entry. */
void lay_out(lapack_group *group, invar_layout layout, int64_t gap);

/* The arguments of a call, ready to be passed. */
typedef struct {
    void (*function)(void);
    intptr_t words[24];
    int64_t *arrays;
} lapack_arguments;

/* `find` gives the library's function of a name. Release the result's `arrays` with `free`. */
lapack_arguments lapack_prepare(const lapack_call *call, void (*(*find)(const char *name))(void));
invar_status lapack_run(invar_queue *queue, const lapack_arguments *arguments);

#endif
