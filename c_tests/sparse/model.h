/* Sparse matrices as the tests model them, a plain reference for each operation, and matrices placed in memory. */
#ifndef MODEL_H
#define MODEL_H

#include "elements.h"
#include "harness.h"

typedef struct {
    int64_t row, column;
    invar_scalar value;
} entry;

/* The entries are in storage order, row after row, and count from 0. */
typedef struct {
    int64_t rows, cols, nnz, capacity;
    entry *entries;
} model;

model model_new(int64_t rows, int64_t cols);
void model_add(model *m, int64_t row, int64_t column, invar_scalar value);
void model_free(model m);
/* `rows` by `cols` real numbers, of which the zeros are not stored. */
model model_of(int64_t rows, int64_t cols, const double *elements);
/* Up to `longest` entries a row. Unless it is `tidy`, rows are unsorted and may hold duplicates. */
model model_random(invar_data_type type, int64_t rows, int64_t cols, int64_t longest, bool tidy);
/* Of the type's precision, and real if it is. */
invar_scalar random_value(invar_data_type type);
void randomise_values(invar_data_type type, model m);

typedef struct {
    invar_matrix_view view_a, view_b, view_c;
    invar_transpose op_a, op_b;
    invar_scalar alpha, beta;
    /* 0 for no addend. */
    invar_addend_pattern pattern;
    int64_t scratch_limit;
} options;

extern const options DEFAULT_OPTIONS;
invar_matmat_descr *descr_of(options o, const invar_sparse_matrix *d);

/* x y + z, rounded as the library promises. */
invar_scalar madd(invar_data_type type, invar_scalar x, invar_scalar y, invar_scalar z);
bool in_view(invar_matrix_view view, int64_t row, int64_t column);
/* op(view(m)), sorted by column with duplicates in their order. */
model reference_arranged(model m, invar_matrix_view view, invar_transpose op);
model reference_product(invar_data_type type, model a, model b, model d, options o);

/* How a matrix is stored. */
typedef struct {
    invar_data_type type;
    invar_index_type offset_type, index_type;
    int base;
    /* Of the offsets, the columns and the values. */
    invar_memory_kind kinds[3];
} storage;

/* f64, 32 bits and base 0, in the memory of the device under test. */
storage plain_storage(void);
storage random_storage(invar_data_type type, invar_index_type index_type);
void pack_index(invar_index_type type, void *array, int64_t at, int64_t value);
void pack_value(invar_data_type type, void *array, int64_t index, invar_scalar value);
invar_scalar unpack_value(invar_data_type type, const void *array, int64_t index);

typedef struct {
    invar_sparse_matrix *handle;
    invar_csr csr;
    storage how;
    buffer arrays[3];
} placed;

placed place(model m, storage how);
/* A result before its count: only offsets. */
placed place_result(int64_t rows, int64_t cols, storage how);
/* Gives it columns and values. */
void give_room(placed *c, int64_t nnz);
void write_values(placed p, model m);
void placed_free(placed p);

/* What a handle holds. The work on it must be over. */
model fetch(const invar_sparse_matrix *handle);
/* The handle holds exactly this, bit for bit. */
void check_holds(const invar_sparse_matrix *handle, model expected, bool values);

/* Runs all the stages and waits. With `buffers` they are the caller's, in random kinds of memory. */
void run_stages(invar_queue *queue, placed a, placed b, placed *c, const invar_matmat_descr *descr, bool values,
                bool buffers);

#define MATMAT(queue, a, b, c, request, descr, size, buffer)                                                          \
    invar_sparse_matmat(queue, (a).handle, (b).handle, (c).handle, INVAR_MATMAT_##request, descr, size, buffer, NULL, \
                        0, NULL)

/* Reads a Matrix Market file that is open already. */
invar_status read_stream(FILE *stream, invar_index_type index_type, invar_data_type type, invar_sparse_matrix **matrix);

#endif
