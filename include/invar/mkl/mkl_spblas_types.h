/* The types of oneMKL's sparse BLAS. */
#ifndef INVAR_MKL_SPBLAS_TYPES_H
#define INVAR_MKL_SPBLAS_TYPES_H

#include "mkl_types.h"

/* After any failure, invar_last_error() has a message. */
typedef enum {
    SPARSE_STATUS_SUCCESS = 0,
    SPARSE_STATUS_NOT_INITIALIZED = 1,
    SPARSE_STATUS_ALLOC_FAILED = 2,
    SPARSE_STATUS_INVALID_VALUE = 3,
    SPARSE_STATUS_EXECUTION_FAILED = 4,
    SPARSE_STATUS_INTERNAL_ERROR = 5,
    SPARSE_STATUS_NOT_SUPPORTED = 6
} sparse_status_t;

typedef enum { SPARSE_INDEX_BASE_ZERO = 0, SPARSE_INDEX_BASE_ONE = 1 } sparse_index_base_t;

typedef enum {
    SPARSE_OPERATION_NON_TRANSPOSE = 10,
    SPARSE_OPERATION_TRANSPOSE = 11,
    SPARSE_OPERATION_CONJUGATE_TRANSPOSE = 12
} sparse_operation_t;

typedef enum {
    SPARSE_MATRIX_TYPE_GENERAL = 20,
    SPARSE_MATRIX_TYPE_SYMMETRIC = 21,
    SPARSE_MATRIX_TYPE_HERMITIAN = 22,
    SPARSE_MATRIX_TYPE_TRIANGULAR = 23,
    SPARSE_MATRIX_TYPE_DIAGONAL = 24,
    SPARSE_MATRIX_TYPE_BLOCK_TRIANGULAR = 25,
    SPARSE_MATRIX_TYPE_BLOCK_DIAGONAL = 26
} sparse_matrix_type_t;

typedef enum {
    SPARSE_FILL_MODE_LOWER = 40,
    SPARSE_FILL_MODE_UPPER = 41,
    SPARSE_FILL_MODE_FULL = 42
} sparse_fill_mode_t;
typedef enum { SPARSE_DIAG_NON_UNIT = 50, SPARSE_DIAG_UNIT = 51 } sparse_diag_type_t;
typedef enum { SPARSE_VERBOSE_OFF = 70, SPARSE_VERBOSE_BASIC = 71, SPARSE_VERBOSE_EXTENDED = 72 } verbose_mode_t;
typedef enum { SPARSE_MEMORY_NONE = 80, SPARSE_MEMORY_AGGRESSIVE = 81 } sparse_memory_usage_t;

typedef enum {
    SPARSE_STAGE_FULL_MULT = 90,
    SPARSE_STAGE_NNZ_COUNT = 91,
    SPARSE_STAGE_FINALIZE_MULT = 92,
    SPARSE_STAGE_FULL_MULT_NO_VAL = 93,
    SPARSE_STAGE_FINALIZE_MULT_NO_VAL = 94
} sparse_request_t;

typedef enum { SPARSE_LAYOUT_ROW_MAJOR = 101, SPARSE_LAYOUT_COLUMN_MAJOR = 102 } sparse_layout_t;
typedef enum { SPARSE_SOR_FORWARD = 110, SPARSE_SOR_BACKWARD = 111, SPARSE_SOR_SYMMETRIC = 112 } sparse_sor_type_t;
typedef enum { SPARSE_QR_WITH_PIVOTS = 0 } sparse_qr_hint_t;

/* Intel's reference names the properties, but does not number them, so these numbers are Invar's own. */
typedef enum {
    SPARSE_DATA_SORT_UNKNOWN = 1000,
    SPARSE_DATA_UNSORTED = 1001,
    SPARSE_DATA_SORTED = 1002,
    SPARSE_COO_DATA_SORTED_LIKE_CSR = 1003,
    SPARSE_COO_DATA_SORTED_LIKE_CSC = 1004,
    SPARSE_COO_DATA_PARTIALLY_SORTED_BY_ROWS = 1005,
    SPARSE_COO_DATA_PARTIALLY_SORTED_BY_COLS = 1006
} sparse_sort_property_t;

typedef enum {
    SPARSE_DATA_PATTERN_UNKNOWN = 1100,
    SPARSE_DATA_IS_STRUCTURALLY_UNSYMMETRIC = 1101,
    SPARSE_DATA_IS_STRUCTURALLY_SYMMETRIC = 1102,
    SPARSE_DATA_IS_SYMMETRIC = 1103,
    SPARSE_DATA_IS_HERMITIAN = 1104,
    SPARSE_DATA_IS_LOWER_TRIANGULAR = 1105,
    SPARSE_DATA_IS_UPPER_TRIANGULAR = 1106,
    SPARSE_DATA_IS_DIAGONAL = 1107,
    SPARSE_DATA_IS_BLOCK_DIAGONAL = 1108,
    SPARSE_DATA_IS_BLOCK_LOWER_TRIANGULAR = 1109,
    SPARSE_DATA_IS_BLOCK_UPPER_TRIANGULAR = 1110
} sparse_pattern_property_t;

typedef struct sparse_matrix *sparse_matrix_t;

/* A general matrix has no use for `mode` or `diag`, and a diagonal one none for `mode`. */
struct matrix_descr {
    sparse_matrix_type_t type;
    sparse_fill_mode_t mode;
    sparse_diag_type_t diag;
};

#endif
