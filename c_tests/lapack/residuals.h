/* Matrices in extended precision, and the residual ratios by which LAPACK tests itself. */
#ifndef LAPACK_RESIDUALS_H
#define LAPACK_RESIDUALS_H

#include "call.h"

#include <complex.h>

typedef long double complex number;

typedef struct {
    int64_t rows, columns;
    number *elements;
} matrix;

#define AT(x, row, column) ((x).elements[(row) + (column) * (x).rows])

/* Zeros, which last until `release_matrices`. */
matrix new_matrix(int64_t rows, int64_t columns);
void release_matrices(void);

/* One entry of a call. Pivots and `info` are numbers like the others. */
typedef struct {
    const lapack_group *group;
    long double epsilon;
    /* The matrix whose factors the routine is given, or else its A. A Hermitian one has both triangles. */
    matrix original;
    matrix before[OPERANDS], after[OPERANDS];
} entry;

/* Fails the test unless the outputs are right. */
void check_entry(const entry *done);

#endif
