/* Matrices in any format and dense operands, placed in memory, and a plain reference for what is computed from them. */
#ifndef FORMATS_H
#define FORMATS_H

#include "model.h"

typedef struct {
    invar_sparse_format format;
    /* 1, except in BSR. */
    int64_t block;
    invar_layout block_layout;
} arrangement;

typedef struct {
    invar_sparse_matrix *handle;
    arrangement form;
    storage how;
    /* The elements, in the order of the stored values. */
    model elements;
    /* The length of the values, which may have unused ones at the end. */
    int64_t length;
    /* The offsets or the rows of the entries, the other indices, and the values. */
    buffer arrays[3];
} formatted;

/* Each entry of `pattern` becomes an element, or in BSR a block, with random values. In CSC, its rows become columns. */
formatted formatted_new(model pattern, arrangement form, storage how);
/* Stores the elements' values as they are now. */
void formatted_write(formatted a);
void formatted_free(formatted a);
/* What a handle keeps now. */
int64_t plan_bytes(const invar_sparse_matrix *a);

/* A dense matrix as the tests model it, by columns. */
typedef struct {
    int64_t rows, cols;
    invar_scalar *at;
} grid;

grid grid_random(invar_data_type type, int64_t rows, int64_t cols);

typedef struct {
    buffer memory;
    invar_data_type type;
    invar_layout layout;
    int64_t ld;
} dense;

/* Each line is followed by `gap` elements that no call may write. */
dense dense_new(invar_data_type type, grid values, invar_layout layout, int64_t gap, invar_memory_kind kind);
/* It holds exactly this, bit for bit but for the payloads of NaNs. */
void check_dense(dense found, grid expected);
/* One element, in this kind of memory. */
dense scalar_new(invar_data_type type, invar_scalar value, invar_memory_kind kind);

/* These round as the manual says. `m` is op(view(A)), with the terms of each row in their order. */
model reference_operator(formatted a, invar_matrix_view view, invar_transpose op);
void reference_multiply(invar_data_type type, model m, invar_scalar alpha, grid x, invar_scalar beta, grid y);
void reference_solve(invar_data_type type, model m, bool upper, bool unit, invar_scalar alpha, grid x, grid y);
invar_scalar reference_dot(invar_data_type type, const invar_scalar *x, const invar_scalar *y, int64_t len);
invar_scalar plus(invar_data_type type, invar_scalar x, invar_scalar y);
invar_scalar times(invar_data_type type, invar_scalar x, invar_scalar y);
/* The same entries by row, and by column too if that is asked for. Equal ones keep their order. It frees `m`. */
model in_order(model m, bool by_column);

#endif
