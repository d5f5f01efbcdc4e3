#include "operations.h"

#include <stddef.h>

const operands *initial_operands(operands *at) {
    static operands made;
    random_seed(1);
    for (int i = 0; i < 2 * LENGTH; i++) {
        made.x[i] = (float)random_real();
        made.y[i] = (float)random_real();
        made.indices[i / 2] = i / 2 * 7 % LENGTH;
    }
    for (int i = 0; i < ENTRIES; i++) {
        made.offsets[i / PER_ROW + 1] = i + 1;
        made.columns[i] = (i / PER_ROW + 17 * (i % PER_ROW)) % SIDE;
        made.values[i] = (float)random_real();
    }
    for (int i = 0; i < BATCH; i++) {
        made.pointers[0][i] = at->x + 100 * i;
        made.pointers[1][i] = at->x + 1000 - 50 * i;
        made.pointers[2][i] = at->y + 100 * (i * 5 % BATCH);
    }
    return &made;
}

const operands *expected_operands(operation done) {
    static operands made;
    const invar_device *cpu;
    invar_queue *queue;
    made = *initial_operands(&made);
    CHECK_OK(invar_device_get(0, &cpu));
    CHECK_OK(invar_queue_create(cpu, 0, &queue));
    CHECK_OK(done.run(queue, &made));
    CHECK_OK(invar_queue_destroy(queue));
    CHECK(!same_operands(&made, initial_operands(&made)));
    return &made;
}

bool same_operands(const operands *first, const operands *second) {
    return memcmp(first, second, offsetof(operands, pointers)) == 0;
}

static invar_status copy(invar_queue *queue, operands *at) {
    return invar_copy(queue, at->y, initial_operands(at)->x, sizeof at->y, UNORDERED);
}

static invar_status fill_and_events(invar_queue *queue, operands *at) {
    invar_event *events[2] = {NULL, NULL};
    invar_status status = invar_fill(queue, at->y, (float[]){1, 2}, 8, LENGTH, NULL, 0, &events[0]);
    status = status ? status : invar_queue_barrier(queue, events, 1, &events[1]);
    status = status ? status : invar_event_query(events[1], &(int32_t){0});
    status = status ? status : invar_event_wait(events[1]);
    invar_event_destroy(events[0]);
    invar_event_destroy(events[1]);
    return status;
}

static invar_status gemm_strided(invar_queue *queue, operands *at) {
    return invar_blas_sgemm_batch_strided(queue, INVAR_COLUMN_MAJOR, INVAR_NO_TRANSPOSE, INVAR_NO_TRANSPOSE, SIDE - 1, SIDE, SIDE, 2, at->x, SIDE,
                                          LENGTH, at->x, SIDE, 0, 1, at->y, SIDE, LENGTH, 2, UNORDERED);
}

static invar_status gemm_groups(invar_queue *queue, operands *at) {
    const invar_transpose plain[] = {INVAR_NO_TRANSPOSE, INVAR_NO_TRANSPOSE};
    const int64_t sides[] = {5, 8}, counts[] = {2, BATCH - 2};
    const float scalars[] = {2, -1};
    return invar_blas_sgemm_batch(queue, INVAR_COLUMN_MAJOR, plain, plain, sides, sides, sides, scalars, (const float *const *)at->pointers[0], sides,
                                  (const float *const *)at->pointers[1], sides, scalars, at->pointers[2], sides, 2, counts, UNORDERED);
}

/* The pointer arrays are on the heap, so they are staged even when the matrices are not. */
static invar_status copy_groups(invar_queue *queue, operands *at) {
    const int64_t lengths[] = {5, 8}, ones[] = {1, 1};
    const float *const x[] = {at->x, at->x + 100};
    float *const y[] = {at->y + 100, at->y};
    return invar_blas_scopy_batch(queue, lengths, x, ones, y, ones, 2, ones, UNORDERED);
}

static invar_status solve(invar_queue *queue, operands *at) {
    return invar_blas_strsm_batch_strided(queue, INVAR_COLUMN_MAJOR, INVAR_LEFT, INVAR_UPPER, INVAR_NO_TRANSPOSE, INVAR_UNIT, 9, SIDE, 2, at->x, SIDE, LENGTH,
                                          at->y, SIDE, LENGTH, 2, UNORDERED);
}

static invar_status rank_update(invar_queue *queue, operands *at) {
    return invar_blas_ssyrk_batch_strided(queue, INVAR_COLUMN_MAJOR, INVAR_LOWER, INVAR_NO_TRANSPOSE, 5, 3, 2, at->x, SIDE, LENGTH, 1, at->y, SIDE, LENGTH, 2,
                                          UNORDERED);
}

/* Half the arguments are negative, which sets statuses. Their results are fixed up, since a NaN's bits are open. */
static invar_status square_root(invar_queue *queue, operands *at) {
    const invar_vm_options options = {sizeof options, .fixup_statuses = INVAR_VM_DOMAIN, .fixup_value = {9}, .element_statuses = at->statuses};
    const invar_status status = invar_vm_ssqrt_strided(queue, LENGTH, at->x, 1, at->y, 2, &options, UNORDERED);
    return status ? status : invar_vm_get_status(queue, &(invar_vm_status){0});
}

static invar_status pack(invar_queue *queue, operands *at) {
    return invar_vm_pack(queue, INVAR_F32, LENGTH, at->x, at->y, INVAR_VM_BY_INDICES, at->indices, 4, UNORDERED);
}

static invar_status unpack(invar_queue *queue, operands *at) {
    return invar_vm_unpack(queue, INVAR_F32, LENGTH, at->x, at->y, INVAR_VM_BY_INDICES, at->indices, 4, UNORDERED);
}

static invar_sparse_matrix *a, *c;
static invar_matmat_descr *descr;

static void begin_sparse(operands *at) {
    CHECK_OK(invar_sparse_matrix_create(&a));
    CHECK_OK(invar_sparse_matrix_create(&c));
    CHECK_OK(invar_matmat_descr_create(&descr));
    CHECK_OK(invar_sparse_set_csr(a, &(invar_csr){SIDE, SIDE, ENTRIES, 0, INVAR_INDEX_32, INVAR_INDEX_32, INVAR_F32, at->offsets, at->columns, at->values}));
}

/* Destroys the handles with whatever work is pending. */
static invar_status end_sparse(invar_status status) {
    CHECK_OK(invar_sparse_matrix_destroy(a));
    CHECK_OK(invar_sparse_matrix_destroy(c));
    CHECK_OK(invar_matmat_descr_destroy(descr));
    return status;
}

/* Copies out a result that owns its arrays. */
static invar_status keep_result(invar_status status, invar_queue *queue, operands *at) {
    invar_csr csr;
    status = status ? status : invar_sparse_get_csr(c, &csr);
    status = status ? status : invar_copy(queue, at->result_columns, csr.columns, csr.nnz * 4, UNORDERED);
    status = status ? status : invar_copy(queue, at->result_values, csr.values, csr.nnz * 4, UNORDERED);
    /* The copies are the caller's work, which destroying the result does not wait for. */
    const invar_status waited = invar_queue_wait(queue);
    return end_sparse(status ? status : waited);
}

static invar_status staged_product(invar_queue *queue, operands *at) {
    begin_sparse(at);
    invar_csr csr = {SIDE, SIDE, 0, 0, INVAR_INDEX_32, INVAR_INDEX_32, INVAR_F32, at->result_offsets, NULL, NULL};
    CHECK_OK(invar_matmat_descr_set_data(descr, INVAR_VIEW_GENERAL, INVAR_TRANSPOSE, INVAR_VIEW_GENERAL, INVAR_NO_TRANSPOSE, INVAR_VIEW_GENERAL));
    CHECK_OK(invar_sparse_set_csr(c, &csr));
    invar_status status = invar_sparse_matmat(queue, a, a, c, INVAR_MATMAT_WORK_ESTIMATION, descr, NULL, NULL, UNORDERED);
    status = status ? status : invar_sparse_matmat(queue, a, a, c, INVAR_MATMAT_COMPUTE, descr, NULL, NULL, UNORDERED);
    status = status ? status : invar_sparse_matmat(queue, a, a, c, INVAR_MATMAT_GET_NNZ, descr, &csr.nnz, NULL, UNORDERED);
    csr.columns = at->result_columns;
    csr.values = at->result_values;
    status = status ? status : invar_sparse_set_csr(c, &csr);
    /* The later passes reuse the first one's work. */
    for (int pass = 0; pass < 3 && !status; pass++) {
        status = invar_sparse_matmat(queue, a, a, c, INVAR_MATMAT_FINALIZE, descr, NULL, NULL, UNORDERED);
    }
    return end_sparse(status);
}

static invar_status multiply(invar_queue *queue, operands *at) {
    begin_sparse(at);
    return keep_result(invar_sparse_multiply(queue, a, a, c, descr, NULL, UNORDERED), queue, at);
}

static invar_status multiply_to_dense(invar_queue *queue, operands *at) {
    begin_sparse(at);
    return end_sparse(invar_sparse_multiply_to_dense(queue, a, a, (invar_scalar){2, 0}, INVAR_ROW_MAJOR, at->y, SIDE + 1, descr, UNORDERED));
}

static invar_status add(invar_queue *queue, operands *at) {
    const invar_scalar three = {3, 0};
    begin_sparse(at);
    return keep_result(invar_sparse_add(queue, three, INVAR_TRANSPOSE, a, three, INVAR_NO_TRANSPOSE, a, c, NULL, UNORDERED), queue, at);
}

static invar_status transpose(invar_queue *queue, operands *at) {
    begin_sparse(at);
    return keep_result(invar_sparse_transpose(queue, INVAR_TRANSPOSE, a, c, NULL, UNORDERED), queue, at);
}

static invar_status sort(invar_queue *queue, operands *at) {
    begin_sparse(at);
    return end_sparse(invar_sparse_sort(queue, a, UNORDERED));
}

static const float TWO = 2;

static invar_status multiply_vector(invar_queue *queue, operands *at) {
    begin_sparse(at);
    return end_sparse(invar_sparse_mv_dot(queue, INVAR_NO_TRANSPOSE, INVAR_VIEW_GENERAL, at->x, a, at->x, &TWO, at->y, at->result_values, UNORDERED));
}

static invar_status planned_solve(invar_queue *queue, operands *at) {
    begin_sparse(at);
    invar_status status = invar_sparse_plan(queue, INVAR_SPARSE_ROUTINE_TRSV, INVAR_TRANSPOSE, INVAR_VIEW_UNIT_UPPER, a, 0, 0, INVAR_PLAN_NO_LIMIT, UNORDERED);
    return end_sparse(status ? status : invar_sparse_trsv(queue, INVAR_TRANSPOSE, INVAR_VIEW_UNIT_UPPER, &TWO, a, at->x, at->y, UNORDERED));
}

static invar_status sum_and_scan(invar_queue *queue, operands *at) {
    const invar_status status = invar_reduce(queue, LENGTH, INVAR_I32, at->indices, INVAR_I32, at->result_offsets, NULL, NULL, UNORDERED);
    return status ? status : invar_exclusive_scan(queue, LENGTH, INVAR_I32, at->indices, INVAR_I32, at->result_columns, NULL, NULL, UNORDERED);
}

static invar_status segmented_sort(invar_queue *queue, operands *at) {
    return invar_segmented_sort(queue, ENTRIES, INVAR_I16, at->columns, 0, NULL, SIDE, INVAR_INDEX_32, at->offsets, NULL, NULL, UNORDERED);
}

static invar_status linear_systems(invar_queue *queue, operands *at) {
    return invar_lapack_sgesv_batch_strided(queue, INVAR_COLUMN_MAJOR, 3, 1, at->x, 3, 9, at->indices, 3, at->y, 3, 3, at->result_offsets, BATCH, UNORDERED);
}

const operation OPERATIONS[] = {
    {"copy", copy},
    {"fill and events", fill_and_events},
    {"strided gemm", gemm_strided},
    {"grouped gemm", gemm_groups},
    {"grouped copy", copy_groups},
    {"trsm", solve},
    {"syrk", rank_update},
    {"gesv", linear_systems},
    {"square root", square_root},
    {"pack", pack},
    {"unpack", unpack},
    {"staged product", staged_product},
    {"multiply", multiply},
    {"multiply to dense", multiply_to_dense},
    {"add", add},
    {"sparse mv", multiply_vector},
    {"sparse solve", planned_solve},
    {"transpose", transpose},
    {"sort", sort},
    {"sum and scan", sum_and_scan},
    {"segmented sort", segmented_sort},
};
const int OPERATION_COUNT = COUNT(OPERATIONS);
