/* sparse [matrix.mtx]: the staged product A A, or A A^T if A is not square. With no file, A is a five-point stencil. */

#include "example.h"

#include <complex.h>
#include <math.h>
#include <stdbool.h>

static invar_queue *queue;
static invar_sparse_matrix *a, *c;
static invar_matmat_descr *descr;

static void *host_array(int64_t count, size_t size) {
    void *array = calloc((size_t)count + 1, size);
    if (!array) {
        fprintf(stderr, "out of memory\n");
        exit(EXIT_FAILURE);
    }
    return array;
}

static invar_csr stencil(int side) {
    int n = side * side;
    int64_t *offsets = host_array(n + 1, sizeof *offsets), nnz = 0;
    int32_t *columns = host_array(5 * n, sizeof *columns);
    double *values = host_array(5 * n, sizeof *values);
    for (int row = 0; row < n; offsets[++row] = nnz) {
        const int step[] = {-side, -1, 0, 1, side};
        const bool inside[] = {row >= side, row % side > 0, true, row % side < side - 1, row < n - side};
        for (int i = 0; i < 5; i++) {
            if (inside[i]) {
                columns[nnz] = row + step[i];
                values[nnz++] = step[i] == 0 ? 4 : -1;
            }
        }
    }
    return (invar_csr){n, n, nnz, 0, INVAR_INDEX_64, INVAR_INDEX_32, INVAR_F64, offsets, columns, values};
}

static int64_t value_bytes(invar_csr m) {
    return m.value_type == INVAR_F64 ? sizeof(double) : sizeof(double complex);
}

static invar_csr copy_to(invar_memory_kind kind, invar_csr m) {
    m.row_offsets = allocate(queue, kind, m.row_offsets, (m.rows + 1) * sizeof(int64_t));
    m.columns = allocate(queue, kind, m.columns, m.nnz * sizeof(int32_t));
    m.values = allocate(queue, kind, m.values, m.nnz * value_bytes(m));
    check(invar_queue_wait(queue));
    return m;
}

static void free_arrays(invar_csr m) {
    check(invar_free(m.row_offsets));
    check(invar_free(m.columns));
    check(invar_free(m.values));
}

static void request(invar_matmat_request stage, int64_t *size, void *buffer) {
    check(invar_sparse_matmat(queue, a, a, c, stage, descr, size, buffer, NULL, 0, NULL));
}

/* The caller allocates everything, each piece once a stage has said how large it is. */
static invar_csr multiply(invar_csr left, const char *which) {
    double start = milliseconds();
    invar_csr result = {left.rows, left.rows, 0, 0, INVAR_INDEX_64, INVAR_INDEX_32, left.value_type, NULL, NULL, NULL};
    result.row_offsets = allocate(queue, INVAR_MEMORY_DEVICE, NULL, (result.rows + 1) * sizeof(int64_t));
    check(invar_sparse_set_csr(c, &result));

    int64_t first_bytes, second_bytes;
    request(INVAR_MATMAT_GET_WORK_ESTIMATION_BUF_SIZE, &first_bytes, NULL);
    void *first = allocate(queue, INVAR_MEMORY_DEVICE, NULL, first_bytes);
    request(INVAR_MATMAT_WORK_ESTIMATION, &first_bytes, first);

    request(INVAR_MATMAT_GET_COMPUTE_BUF_SIZE, &second_bytes, NULL);
    void *second = allocate(queue, INVAR_MEMORY_DEVICE, NULL, second_bytes);
    request(INVAR_MATMAT_COMPUTE, &second_bytes, second);
    request(INVAR_MATMAT_GET_NNZ, &result.nnz, NULL);
    double counted = milliseconds();

    result.columns = allocate(queue, INVAR_MEMORY_DEVICE, NULL, result.nnz * sizeof(int32_t));
    result.values = allocate(queue, INVAR_MEMORY_DEVICE, NULL, result.nnz * value_bytes(result));
    check(invar_sparse_set_csr(c, &result));
    request(INVAR_MATMAT_FINALIZE, NULL, NULL);
    check(invar_queue_wait(queue));
    printf("%s product: %.3f ms to count, %.3f ms to finalize, %.2f MB of scratch\n", which, counted - start,
           milliseconds() - counted, 1e-6 * (double)(first_bytes + second_bytes));
    check(invar_free(first));
    check(invar_free(second));
    return result;
}

static double complex value_at(invar_csr m, int64_t at) {
    return m.value_type == INVAR_F64 ? ((double *)m.values)[at] : ((double complex *)m.values)[at];
}

/* The right-hand factor for the check, by a counting sort. */
static invar_csr transposed(invar_csr m) {
    const int64_t *offsets = m.row_offsets;
    const int32_t *columns = m.columns;
    int64_t *ends = host_array(m.cols + 2, sizeof *ends);
    int32_t *rows = host_array(m.nnz, sizeof *rows);
    double complex *values = host_array(m.nnz, sizeof *values);
    for (int64_t at = 0; at < m.nnz; at++) {
        ends[columns[at] + 2L]++;
    }
    for (int64_t column = 0; column < m.cols; column++) {
        ends[column + 2] += ends[column + 1];
    }
    for (int32_t row = 0; row < m.rows; row++) {
        for (int64_t at = offsets[row]; at < offsets[row + 1]; at++) {
            int64_t to = ends[columns[at] + 1L]++;
            rows[to] = row;
            values[to] = value_at(m, at);
        }
    }
    return (invar_csr){m.cols, m.rows, m.nnz, 0, INVAR_INDEX_64, INVAR_INDEX_32, INVAR_COMPLEX_F64, ends, rows, values};
}

/* Compares with a plain loop: the pattern exactly, and each value against the size of its terms. Returns the largest
 * error, which is infinite if the pattern is wrong. */
static double largest_error(invar_csr x, invar_csr y, invar_csr product) {
    struct {
        double complex sum;
        double size;
        int64_t row;
    } *slots = host_array(y.cols, sizeof *slots), *slot;
    const int64_t *x_offsets = x.row_offsets, *y_offsets = y.row_offsets, *offsets = product.row_offsets;
    const int32_t *x_columns = x.columns, *y_columns = y.columns, *columns = product.columns;
    double worst = 0;
    for (int64_t row = 0; row < x.rows; row++) {
        int64_t len = 0;
        for (int64_t i = x_offsets[row]; i < x_offsets[row + 1]; i++) {
            for (int64_t j = y_offsets[x_columns[i]]; j < y_offsets[x_columns[i] + 1]; j++) {
                slot = &slots[y_columns[j]];
                if (slot->row != row + 1) {
                    slot->sum = slot->size = 0;
                    slot->row = row + 1;
                    len++;
                }
                double complex term = value_at(x, i) * value_at(y, j);
                slot->sum += term;
                slot->size += fabs(creal(term)) + fabs(cimag(term));
            }
        }
        bool right = offsets[row + 1] - offsets[row] == len;
        for (int64_t at = offsets[row]; right && at < offsets[row + 1]; at++) {
            slot = &slots[columns[at]];
            right = slot->row == row + 1 && (at == offsets[row] || columns[at - 1] < columns[at]);
            /* Terms that overflow or underflow leave nothing to compare. */
            if (isfinite(slot->size) && slot->size > 1e-290) {
                double error = cabs(value_at(product, at) - slot->sum) / slot->size;
                worst = isnan(error) ? INFINITY : fmax(worst, error);
            }
        }
        worst = right ? worst : INFINITY;
    }
    free(slots);
    return worst;
}

int main(int argc, char **argv) {
    invar_sparse_matrix *file = NULL;
    invar_csr host;
    if (argc > 1) {
        check(invar_sparse_read_matrix_market(argv[1], INVAR_INDEX_64, INVAR_INDEX_32, INVAR_TYPE_OF_FILE, &file));
        check(invar_sparse_get_csr(file, &host));
    } else {
        host = stencil(512);
    }
    queue = open_queue();
    bool square = host.rows == host.cols;
    printf("A: %s, %lld x %lld, %s, nnz(A) = %lld\n", argc > 1 ? argv[1] : "a five-point stencil", (long long)host.rows,
           (long long)host.cols, host.value_type == INVAR_F64 ? "real" : "complex", (long long)host.nnz);

    invar_csr operand = copy_to(INVAR_MEMORY_DEVICE, host);
    check(invar_sparse_matrix_create(&a));
    check(invar_sparse_matrix_create(&c));
    check(invar_sparse_set_csr(a, &operand));
    check(invar_matmat_descr_create(&descr));
    check(invar_matmat_descr_set_data(descr, INVAR_VIEW_GENERAL, INVAR_NO_TRANSPOSE, INVAR_VIEW_GENERAL,
                                      square ? INVAR_NO_TRANSPOSE : INVAR_TRANSPOSE, INVAR_VIEW_GENERAL));

    /* On a GPU the first product compiles its kernels, or loads them from the cache. */
    free_arrays(multiply(operand, "first"));
    invar_csr result = multiply(operand, "second"), result_on_host = copy_to(INVAR_MEMORY_HEAP, result);
    printf("C = %s: nnz(C) = %lld\n", square ? "A A" : "A A^T", (long long)result.nnz);

    double worst = largest_error(host, square ? host : transposed(host), result_on_host);
    bool right = worst < 1e-12;
    printf("check: %s, largest error %.1e\n", right ? "ok" : "FAILED", worst);

    check(invar_matmat_descr_destroy(descr));
    check(invar_sparse_matrix_destroy(a));
    check(invar_sparse_matrix_destroy(c));
    check(invar_sparse_matrix_destroy(file));
    free_arrays(operand);
    free_arrays(result);
    free_arrays(result_on_host);
    check(invar_queue_destroy(queue));
    return right ? EXIT_SUCCESS : EXIT_FAILURE;
}
