#include "staged.h"

#include <math.h>

invar_queue *gpu_queue;

static void *on_device(const void *contents, int64_t bytes) {
    void *memory;
    INVAR_CALL(malloc, gpu_queue, INVAR_MEMORY_DEVICE, bytes, &memory);
    if (contents) {
        INVAR_CALL(copy, gpu_queue, memory, contents, bytes, NULL, 0, NULL);
    }
    return memory;
}

static invar_csr upload(invar_csr m) {
    m.row_offsets = on_device(m.row_offsets, (m.rows + 1) * 4);
    m.columns = on_device(m.columns, m.nnz * 4);
    m.values = on_device(m.values, m.nnz * 8);
    return m;
}

static void free_on_device(invar_csr m) {
    INVAR_CALL(free, m.row_offsets);
    INVAR_CALL(free, m.columns);
    INVAR_CALL(free, m.values);
}

static void request(staged_product *p, invar_matmat_request stage, int64_t *size, void *buffer) {
    INVAR_CALL(sparse_matmat, gpu_queue, p->a, p->b, p->c, stage, p->descr, size, buffer, NULL, 0, NULL);
}

/* Allocates in the first run only, which is not timed. */
void run_stages(void *context) {
    staged_product *p = context;
    const invar_matmat_request queries[] = {INVAR_MATMAT_GET_WORK_ESTIMATION_BUF_SIZE,
                                            INVAR_MATMAT_GET_COMPUTE_BUF_SIZE};
    const invar_matmat_request stages[] = {INVAR_MATMAT_WORK_ESTIMATION, INVAR_MATMAT_COMPUTE};
    INVAR_CALL(sparse_set_csr, p->c, &p->result);
    for (int i = 0; i < 2; i++) {
        request(p, queries[i], &p->sizes[i], NULL);
        p->buffers[i] = p->buffers[i] ? p->buffers[i] : on_device(NULL, p->sizes[i]);
        request(p, stages[i], &p->sizes[i], p->buffers[i]);
    }
    request(p, INVAR_MATMAT_GET_NNZ, &p->result.nnz, NULL);
    if (!p->result.columns) {
        p->result.columns = on_device(NULL, p->result.nnz * 4);
        p->result.values = on_device(NULL, p->result.nnz * 8);
    }
    INVAR_CALL(sparse_set_csr, p->c, &p->result);
    request(p, INVAR_MATMAT_FINALIZE, NULL, NULL);
}

void run_numeric(void *context) {
    staged_product *p = context;
    INVAR_CALL(sparse_values_changed, p->a);
    request(p, INVAR_MATMAT_FINALIZE, NULL, NULL);
}

void poison(invar_csr c) {
    const double nan = NAN;
    INVAR_CALL(fill, gpu_queue, c.values, &nan, sizeof nan, c.nnz, NULL, 0, NULL);
}

staged_product begin_product(invar_csr a, invar_csr b) {
    staged_product p = {.left = upload(a), .result = {a.rows, b.cols, 0, 0, 4, 4, INVAR_F64, NULL, NULL, NULL}};
    p.right = b.columns == a.columns ? p.left : upload(b);
    p.result.row_offsets = on_device(NULL, (a.rows + 1) * 4);
    p.a = handle_of(p.left);
    p.b = handle_of(p.right);
    p.c = handle_of(p.result);
    INVAR_CALL(matmat_descr_create, &p.descr);
    run_stages(&p);
    return p;
}

void replace_columns(staged_product *p, invar_csr a, invar_csr b) {
    INVAR_CALL(copy, gpu_queue, p->left.columns, a.columns, a.nnz * 4, NULL, 0, NULL);
    INVAR_CALL(copy, gpu_queue, p->right.columns, b.columns, b.nnz * 4, NULL, 0, NULL);
    INVAR_CALL(sparse_set_csr, p->a, &p->left);
    INVAR_CALL(sparse_set_csr, p->b, &p->right);
}

void end_product(staged_product *p) {
    INVAR_CALL(matmat_descr_destroy, p->descr);
    INVAR_CALL(sparse_matrix_destroy, p->a);
    INVAR_CALL(sparse_matrix_destroy, p->b);
    INVAR_CALL(sparse_matrix_destroy, p->c);
    INVAR_CALL(free, p->buffers[0]);
    INVAR_CALL(free, p->buffers[1]);
    free_on_device(p->result);
    free_on_device(p->left);
    if (p->right.columns != p->left.columns) {
        free_on_device(p->right);
    }
}
