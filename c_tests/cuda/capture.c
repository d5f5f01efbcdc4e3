/* On a stream that is being captured, a call is right at every replay, or is refused and leaves the capture as it was. */

#include "driver_api.h"

#include <mkl.h>
#include <pthread.h>
#include <unistd.h>

/* A sum of so many takes several work-groups, and a sort several tiles, so both need scratch. */
enum { LENGTH = 1 << 16, BYTES = LENGTH * sizeof(double), GLOBAL_MODE = 0, SIDE = 4 };

static void begin_capture(void *stream) {
    CU(cuStreamBeginCapture_v2, stream, GLOBAL_MODE);
}

/* Returns an instance of the graph, which is destroyed. */
static void *end_capture(void *stream, size_t *nodes) {
    void *graph, *instance;
    CU(cuStreamEndCapture, stream, &graph);
    CU(cuGraphGetNodes, graph, NULL, nodes ? nodes : &(size_t){0});
    CU(cuGraphInstantiateWithFlags, &instance, graph, 0ull);
    CU(cuGraphDestroy, graph);
    return instance;
}

static void replay(void *instance, void *stream) {
    CU(cuGraphLaunch, instance, stream);
    CU(cuStreamSynchronize, stream);
}

static invar_status sum(invar_queue *queue, const double *x, double *total) {
    return invar_reduce(queue, LENGTH, INVAR_F64, x, INVAR_F64, total, NULL, INVAR_PLUS, UNORDERED);
}

typedef struct {
    double *x, *y, *z, *total;
    /* Two pointers into x, and two into z. */
    double **tables;
} arrays;

/* For x of one value v: y = 4 v, its total, and z = 8 v in its first two matrices and the sorted scan of y after them. */
static void queue_step(invar_queue *queue, const arrays *on) {
    invar_event *doubled;
    CHECK_OK(twice(queue, LENGTH, on->x, on->y));
    CHECK_OK(invar_vm_dadd(queue, LENGTH, on->y, on->y, on->y, NULL, NULL, 0, &doubled));
    CHECK_OK(invar_reduce(queue, LENGTH, INVAR_F64, on->y, INVAR_F64, on->total, NULL, INVAR_PLUS, &doubled, 1, NULL));
    CHECK_OK(invar_event_destroy(doubled));
    CHECK_OK(invar_inclusive_scan(queue, LENGTH, INVAR_F64, on->y, INVAR_F64, on->z, NULL, INVAR_PLUS, UNORDERED));
    if (!test.emulated) {
        CHECK_OK(invar_sort(queue, LENGTH, INVAR_F64, on->z, INVAR_LESS, NULL, UNORDERED));
    }
    const invar_transpose plain[] = {INVAR_NO_TRANSPOSE, INVAR_NO_TRANSPOSE};
    const int64_t rows[] = {SIDE, SIDE}, ones[] = {1, 1};
    CHECK_OK(invar_blas_domatcopy_batch(queue, INVAR_COLUMN_MAJOR, plain, rows, ones, (const double[]){8, 8}, (const double *const *)on->tables, rows,
                                        on->tables + 2, rows, 2, ones, UNORDERED));
}

static void check_step(const arrays *on, double value) {
    CHECK(doubles_are(on->y, LENGTH, 4 * value) && doubles_are(on->total, 1, 4 * value * LENGTH));
    CHECK(doubles_are(on->z, 2 * SIDE, 8 * value) && doubles_are(on->z + LENGTH - 1, 1, 4 * value * LENGTH));
}

static arrays new_arrays(void) {
    arrays on = {device_doubles(LENGTH, 1), device_doubles(LENGTH, 0), device_doubles(LENGTH, 0), device_doubles(1, 0), (double **)device_doubles(4, 0)};
    copy_and_wait(on.tables, (double *[]){on.x, on.x + SIDE, on.z, on.z + SIDE}, sizeof(double *[4]));
    return on;
}

static void replays_own_their_memory(void *stream) {
    invar_queue *queue = queue_on(stream, INVAR_QUEUE_TRUST_POINTER_ARRAYS), *other = queue_on(new_stream(), INVAR_QUEUE_TRUST_POINTER_ARRAYS);
    const arrays captured = new_arrays(), direct = new_arrays();
    begin_capture(stream);
    queue_step(queue, &captured);
    void *instance = end_capture(stream, NULL), *replays = new_stream();

    test_context("replays beside the work of that queue and another");
    for (int round = 1; round <= (test.emulated ? 2 : 200); round++) {
        set_doubles(captured.x, LENGTH, round);
        set_doubles(direct.x, LENGTH, round + 1);
        invar_queue *beside = round % 2 ? queue : other;
        queue_step(beside, &direct);
        CU(cuGraphLaunch, instance, replays);
        queue_step(beside, &direct);
        CU(cuStreamSynchronize, replays);
        CHECK_OK(invar_queue_wait(beside));
        check_step(&captured, round);
        check_step(&direct, round + 1);
    }

    test_context("a replay after the queue has gone and the pool is trimmed");
    CHECK_OK(invar_queue_destroy(queue));
    CHECK_OK(invar_queue_destroy(other));
    CHECK_OK(invar_device_trim(test.gpu));
    double *own[16];
    for (int i = 0; i < COUNT(own); i++) {
        own[i] = device_doubles(512 << i % 8, 7);
    }
    set_doubles(captured.x, LENGTH, 5);
    replay(instance, replays);
    check_step(&captured, 5);
    for (int i = 0; i < COUNT(own); i++) {
        CHECK(doubles_are(own[i], 512 << i % 8, 7));
    }
    CU(cuGraphExecDestroy, instance);
}

/* Enough terms for work-groups to share each sum, and so to leave their parts in scratch. */
enum { GRAM_SIDE = 8, GRAM_TERMS = 4096, GRAM_ELEMENTS = GRAM_SIDE * GRAM_SIDE };

/* Writes the Gram matrix of x to `sums`, and after it the sum of the squares of all of x. */
static void queue_long_sums(invar_queue *queue, const double *x, double *sums) {
    CHECK_OK(invar_blas_dgemm_batch_strided(queue, INVAR_COLUMN_MAJOR, INVAR_NO_TRANSPOSE, INVAR_TRANSPOSE, GRAM_SIDE, GRAM_SIDE, GRAM_TERMS, 1, x, GRAM_SIDE, 0,
                                            x, GRAM_SIDE, 0, 0, sums, GRAM_SIDE, GRAM_ELEMENTS, 1, UNORDERED));
    CHECK_OK(invar_blas_dgemv_batch_strided(queue, INVAR_COLUMN_MAJOR, INVAR_NO_TRANSPOSE, 1, LENGTH, 1, x, 1, 0, x, 1, 0, 0, sums + GRAM_ELEMENTS, 1, 1, 1,
                                            UNORDERED));
}

static void check_long_sums(const double *sums, double value) {
    CHECK(doubles_are(sums, GRAM_ELEMENTS, value * value * GRAM_TERMS));
    CHECK(doubles_are(sums + GRAM_ELEMENTS, 1, value * value * LENGTH));
}

static void long_sums_own_their_slices(void) {
    test_context("replays of long sums beside that queue's own");
    void *stream = new_stream(), *replays = new_stream();
    invar_queue *queue = queue_on(stream, 0);
    double *captured_x = device_doubles(LENGTH, 0), *captured_sums = device_doubles(GRAM_ELEMENTS + 1, 0);
    double *direct_x = device_doubles(LENGTH, 0.5), *direct_sums = device_doubles(GRAM_ELEMENTS + 1, 0);
    begin_capture(stream);
    queue_long_sums(queue, captured_x, captured_sums);
    void *instance = end_capture(stream, NULL);
    for (int round = 1; round <= (test.emulated ? 1 : 200); round++) {
        set_doubles(captured_x, LENGTH, round);
        CU(cuGraphLaunch, instance, replays);
        queue_long_sums(queue, direct_x, direct_sums);
        CU(cuStreamSynchronize, replays);
        CHECK_OK(invar_queue_wait(queue));
        check_long_sums(captured_sums, round);
        check_long_sums(direct_sums, 0.5);
    }

    test_context("a replay of long sums after a trim");
    CHECK_OK(invar_queue_destroy(queue));
    CHECK_OK(invar_device_trim(test.gpu));
    const double *own = device_doubles(512, 7);
    set_doubles(captured_x, LENGTH, -3);
    replay(instance, replays);
    check_long_sums(captured_sums, -3);
    CHECK(doubles_are(own, 512, 7));
    CU(cuGraphExecDestroy, instance);
}

#define REFUSED(call) CHECK_ERROR(call, INVAR_ERROR_UNSUPPORTED, "captur")

static void refusals_add_nothing(void) {
    test_context("refusals");
    void *stream = new_stream();
    invar_queue *queue = queue_on(stream, INVAR_QUEUE_CPU_FALLBACK);
    const arrays on = new_arrays();
    static double on_heap[LENGTH];
    int32_t *offsets = (int32_t *)device_doubles(2, 0);
    copy_and_wait(offsets, (int32_t[]){0, 1, 0}, sizeof(int32_t[3]));
    invar_sparse_matrix *matrix;
    CHECK_OK(invar_sparse_matrix_create(&matrix));
    const invar_csr csr = {.rows = 1, .cols = 1, .nnz = 1, .offset_type = INVAR_INDEX_32, .index_type = INVAR_INDEX_32,
                           .value_type = INVAR_F64, .row_offsets = offsets, .columns = offsets + 2, .values = on.x};
    CHECK_OK(invar_sparse_set_csr(matrix, &csr));
    CHECK_OK(invar_vm_dadd(queue, LENGTH, on.x, on.x, on.y, NULL, UNORDERED));

    begin_capture(stream);
    REFUSED(twice(queue, LENGTH, on_heap, on.y));
    REFUSED(twice(queue, LENGTH, on.x, on_heap));
    REFUSED(invar_copy(queue, on_heap, on_heap + 1, sizeof(double), UNORDERED));
    REFUSED(sum(queue, on.x, on_heap));
    REFUSED(invar_fill(queue, on.y, on.x, sizeof(double), LENGTH, UNORDERED));
    REFUSED(invar_segmented_sort(queue, 1, INVAR_F64, on.y, INVAR_F64, on.z, 1, INVAR_INDEX_32, offsets, INVAR_LESS, NULL, UNORDERED));
    REFUSED(invar_vm_pack(queue, INVAR_F64, 1, on.x, on.y, INVAR_VM_BY_INDICES, (int32_t[]){0}, 4, UNORDERED));
    REFUSED(invar_vm_get_status(queue, &(invar_vm_status){0}));
    REFUSED(invar_sparse_sort(queue, matrix, UNORDERED));
    const int64_t one = 1;
    REFUSED(invar_blas_dcopy_batch(queue, &one, (const double *const *)on.tables, &one, on.tables + 2, &one, 1, &one, UNORDERED));
    REFUSED(invar_queue_wait(queue));
    invar_event *captured;
    CHECK_OK(invar_queue_barrier(queue, NULL, 0, &captured));
    REFUSED(invar_event_wait(captured));
    REFUSED(invar_event_query(captured, &(int32_t){0}));
    REFUSED(invar_queue_barrier(test.queues[0], &captured, 1, NULL));
    CHECK_OK(invar_event_destroy(captured));

    test_context("other queues allocate, wait and trim during the capture");
    double total;
    invar_event *earlier;
    CHECK_OK(invar_device_trim(test.gpu));
    CHECK_OK(sum(test.queues[0], on.x, &total));
    CHECK_OK(twice(test.queues[0], LENGTH, on.x, on_heap));
    CHECK(total == LENGTH && on_heap[LENGTH - 1] == 2);
    CHECK_OK(invar_queue_barrier(test.queues[0], NULL, 0, &earlier));
    CHECK_OK(invar_queue_barrier(queue, &earlier, 1, NULL));
    CHECK_OK(invar_event_destroy(earlier));
    CHECK_OK(invar_queue_destroy(queue));

    size_t nodes;
    CU(cuGraphExecDestroy, end_capture(stream, &nodes));
    CHECK(nodes == 0);
    CHECK_OK(invar_sparse_matrix_destroy(matrix));
}

static void bound_names_are_captured(void) {
    test_context("oneMKL's names, on a queue that lives only during the capture");
    void *stream = new_stream();
    double *x = device_doubles(LENGTH, 0), *y = device_doubles(LENGTH, 1);
    begin_capture(stream);
    invar_queue *queue = queue_on(stream, 0);
    CHECK_OK(invar_mkl_bind_queue(queue, NULL));
    twice(NULL, LENGTH, x, y);
    vdLn(LENGTH, y, y);
    CHECK(vmlGetErrStatus() == VML_STATUS_OK);
    CHECK_OK(invar_queue_destroy(queue));
    void *instance = end_capture(stream, NULL);

    /* Every element of the first replay has a status to leave. */
    CHECK_OK(invar_device_trim(test.gpu));
    double *own = device_doubles(512, 0);
    replay(instance, stream);
    set_doubles(x, LENGTH, 0.5);
    replay(instance, stream);
    CHECK(doubles_are(y, LENGTH, 0) && doubles_are(own, 512, 0));
    CU(cuGraphExecDestroy, instance);
}

static size_t free_bytes(void) {
    size_t bytes;
    CU(cuMemGetInfo_v2, &bytes, &(size_t){0});
    return bytes;
}

static void memory_goes_with_its_graph(void) {
    test_context("the scratch of destroyed graphs");
    enum { KEYS = 1 << 22, GRAPHS = 8 };
    void *stream = new_stream();
    invar_queue *queue = queue_on(stream, 0);
    double *keys = device_doubles(KEYS, 1), *count = device_doubles(1, 0);
    CHECK_OK(invar_device_trim(test.gpu));
    const size_t before = free_bytes();
    for (int graph = 0; graph < GRAPHS; graph++) {
        begin_capture(stream);
        CHECK_OK(invar_unique(queue, KEYS, INVAR_F64, keys, keys, NULL, (int64_t *)count, UNORDERED));
        CU(cuGraphExecDestroy, end_capture(stream, NULL));
    }
    /* The driver says on a thread of its own that a graph has gone. */
    while (CHECK_OK(invar_device_trim(test.gpu)), free_bytes() + KEYS * sizeof *keys <= before) {
        usleep(1000);
    }
    CHECK_OK(invar_queue_destroy(queue));
}

static void *double_by_classic_name(void *x) {
    vdAdd(LENGTH, x, x, x);
    return NULL;
}

/* Such a name waits for the whole context, which ends the capture with an error. Its own result must still come. */
static void unbound_names_outlast_a_capture(void) {
    test_context("an unbound name during another thread's capture");
    void *stream = new_stream(), *graph;
    double *x = device_doubles(LENGTH, 1);
    begin_capture(stream);
    pthread_t thread;
    CHECK(pthread_create(&thread, NULL, double_by_classic_name, x) == 0);
    enum { INVALIDATED = 2 };
    for (int status = 0; status != INVALIDATED;) {
        CU(cuStreamGetCaptureInfo_v2, stream, &status, &(uint64_t){0}, &graph, NULL, NULL);
    }
    CHECK(CU_RESULT(cuStreamEndCapture, stream, &graph) != 0);
    CHECK(pthread_join(thread, NULL) == 0 && doubles_are(x, LENGTH, 2));
}

int main(void) {
    cuda_begin();
    /* A failure below may be a wait that never ends. */
    alarm(300);
    replays_own_their_memory(new_stream());
    replays_own_their_memory(PER_THREAD_STREAM);
    long_sums_own_their_slices();
    refusals_add_nothing();
    bound_names_are_captured();
    memory_goes_with_its_graph();
    unbound_names_outlast_a_capture();
    return test_end();
}
