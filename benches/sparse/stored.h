/* A matrix in one of oneMKL's formats, and the plain product with a vector by which the sweep checks every result. */
#ifndef SPARSE_STORED_H
#define SPARSE_STORED_H

#include "draw.h"

#include <complex.h>
#include <mkl_spblas.h>

typedef double complex number;
typedef enum { CSR, CSC, COO, BSR } format;
extern const char *const FORMAT_NAMES[];

typedef struct {
    char type;
    format format;
    int base;
    /* 1 unless the format is BSR. */
    int block;
    sparse_layout_t block_layout;
    bool unsorted;
} style;

/* Sizes count blocks. */
typedef struct {
    style style;
    int rows, cols, len;
    /* COO has the row of each entry in `starts`, and no `ends`. */
    int *starts, *ends, *indices;
    void *values;
} stored;

/* An element's place in the matrix, and in the array of values. */
typedef struct {
    int row, column;
    size_t index;
} element;

number get_number(char type, const void *array, size_t index);
void set_number(char type, void *array, size_t index, number value);

/* Small whole numbers, so that sums of products are exact in any order. Release the array with `free`. */
void *draw_numbers(char type, size_t count);

stored store(pattern p, style how);
void free_stored(stored m);

/* Makes the diagonal outweigh the rest of each row, even if it is taken to be 1. */
void make_solvable(stored m);

/* Calls `visit` for each element of each block. */
void for_each_element(stored m, void (*visit)(element, void *context), void *context);

/* op(M) x, under the descriptor. Release it with `free`. */
number *times_vector(stored m, sparse_operation_t op, struct matrix_descr descr, const number *x);

#endif
