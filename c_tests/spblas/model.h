/* The reference for the sparse BLAS tests: dense matrices of small whole numbers, so that every result is exact. */
#ifndef SPBLAS_MODEL_H
#define SPBLAS_MODEL_H

#include "harness.h"

#include <complex.h>
#include <mkl_spblas.h>

typedef double complex number;
typedef enum { S, D, C, Z } value_type;
typedef enum { CSR, CSC, COO, BSR } format;

#define CHECK_STATUS(call, expected) check_status(__FILE__, __LINE__, call, SPARSE_STATUS_##expected)
#define SUCCEEDS(call) CHECK_STATUS(call, SUCCESS)
void check_status(const char *file, int line, sparse_status_t status, sparse_status_t expected);

/* Calls the routine for a type. Among the arguments, `T` is its element and SCALAR(x) a number as one. */
#define TYPED(type, name, ...)                                                   \
    ((type) == S   ? TYPED_AS(S, float, mkl_sparse_s_##name, __VA_ARGS__)        \
     : (type) == D ? TYPED_AS(D, double, mkl_sparse_d_##name, __VA_ARGS__)       \
     : (type) == C ? TYPED_AS(C, MKL_Complex8, mkl_sparse_c_##name, __VA_ARGS__) \
                   : TYPED_AS(Z, MKL_Complex16, mkl_sparse_z_##name, __VA_ARGS__))
#define TYPED_AS(code, element, function, ...)                       \
    ({                                                               \
        __attribute__((unused)) typedef element T;                   \
        __attribute__((unused)) const value_type scalar_type = code; \
        function(__VA_ARGS__);                                       \
    })
#define SCALAR(x) (*(T *)put(scalar_type, &(T){0}, 0, x))

size_t size_of(value_type type);
/* Returns the array. */
void *put(value_type type, void *array, size_t index, number value);
number get(value_type type, const void *array, size_t index);
number random_number(value_type type);

/* Row-major. `stored` is the pattern. */
typedef struct {
    int rows, cols;
    number *values;
    bool *stored;
} dense;

#define AT(m, i, j) ((size_t)(i) * (size_t)(m).cols + (size_t)(j))

/* Everything that these functions make lives until `release_all`. */
void release_all(void);
dense zeros(int rows, int cols);
/* Whole blocks are stored, about `percent` of them, and a few rows are empty or full. */
dense random_matrix(value_type type, int rows, int cols, int block, int percent);
dense operated(dense a, sparse_operation_t op);
dense described(dense a, struct matrix_descr descr, int block);
dense times(dense a, dense b);
dense combined(number alpha, dense a, number beta, dense b);
/* With the blocks that hold an entry stored whole. With `upper`, those below the diagonal are dropped. */
dense blocked(dense a, int block, bool upper);

sparse_operation_t random_operation(void);
sparse_layout_t random_layout(void);
struct matrix_descr random_descr(bool square);
extern const struct matrix_descr GENERAL;

typedef struct {
    value_type type;
    format format;
    int base, block;
    sparse_layout_t block_layout;
    /* Rows stored out of order with gaps; entries out of order; entries stored as two that add up. */
    bool scattered, unsorted, duplicates;
    /* A kind of memory, or -1 for a random one for each array. */
    int kind;
} style;

style random_style(value_type type, format format, int block);

typedef struct {
    sparse_matrix_t handle;
    buffer starts, ends, columns, values;
} placed;

buffer kept_buffer(int kind, const void *contents, size_t bytes);
placed place(dense a, style how);
/* Destroys the handle at `release_all`. */
sparse_matrix_t kept(sparse_matrix_t handle);

/* What an export gives, which has no gaps. */
typedef struct {
    MKL_INT *starts, *ends, *columns;
    void *values;
    int base, block, majors, len;
    sparse_layout_t block_layout;
    dense matrix;
    bool sorted;
} exported;

/* Of a matrix that may lack values, or also columns. */
exported export_as(sparse_matrix_t handle, value_type type, format format);
void check_equal(dense found, dense expected, bool pattern);
/* The handle has this format and matrix, in sorted rows with no duplicates. */
exported check_result(sparse_matrix_t handle, value_type type, format format, dense expected);

/* A dense operand, whose padding must stay as it is. */
typedef struct {
    buffer memory;
    value_type type;
    sparse_layout_t layout;
    int rows, cols, ld;
} operand;

operand place_dense(dense a, value_type type, sparse_layout_t layout, int kind);
dense read_dense(operand from);

#endif
