/* Calls follow the program's earlier work on their memory, whichever stream, context or thread that work is in. */

#include "driver_api.h"

#include <mkl.h>
#include <pthread.h>

enum { LENGTH = 1024, BYTES = LENGTH * sizeof(double), ATTACH_GLOBAL = 1 };

/* Makes x 3, late, in `stream`. Until then it is 1. */
static void write_late(void *stream, double *x, const double *threes) {
    set_doubles(x, LENGTH, 1);
    delay(stream);
    CU(cuMemcpyAsync, x, threes, (size_t)BYTES, stream);
}

static void by_vector_math(double *x, double *y) {
    vdAdd(LENGTH, x, x, y);
}

static void by_strided_batch(double *x, double *y) {
    twice(NULL, LENGTH, x, y);
}

/* So many pointers that a kernel inspects them, or only one. */
static void by_groups(double *x, double *y, int entries) {
    static double *from[LENGTH], *to[LENGTH];
    const size_t rows = LENGTH / (size_t)entries, one = 1, size = (size_t)entries;
    for (size_t entry = 0; entry < size; entry++) {
        from[entry] = x + entry * rows;
        to[entry] = y + entry * rows;
    }
    buffer table = buffer_new(entries > 1 ? INVAR_MEMORY_SHARED : INVAR_MEMORY_HEAP, to, sizeof to, 0);
    mkl_domatcopy_batch('C', "N", &rows, &one, &(double){2}, (const double **)from, &rows, table.data, &rows, 1, &size);
    buffer_free(table);
}

static void by_one_pointer(double *x, double *y) {
    by_groups(x, y, 1);
}

static void by_many_pointers(double *x, double *y) {
    by_groups(x, y, LENGTH);
}

static void by_sparse_product(double *x, double *y) {
    static MKL_INT positions[LENGTH + 1];
    static double twos[LENGTH];
    for (int i = 0; i < LENGTH; i++) {
        positions[i + 1] = i + 1;
        twos[i] = 2;
    }
    sparse_matrix_t a;
    CHECK(mkl_sparse_d_create_csr(&a, SPARSE_INDEX_BASE_ZERO, LENGTH, LENGTH, positions, positions + 1, positions, twos) == SPARSE_STATUS_SUCCESS);
    const struct matrix_descr general = {.type = SPARSE_MATRIX_TYPE_GENERAL};
    CHECK(mkl_sparse_d_mv(SPARSE_OPERATION_NON_TRANSPOSE, 1, a, general, x, 0, y) == SPARSE_STATUS_SUCCESS);
    CHECK(mkl_sparse_destroy(a) == SPARSE_STATUS_SUCCESS);
}

/* Each makes y = 2 x by one of oneMKL's names. */
static void (*const ROUTINES[])(double *x, double *y) = {by_vector_math, by_strided_batch, by_one_pointer, by_many_pointers, by_sparse_product};

/* In the current context. */
static void classic_names_follow(const char *where, void *stream) {
    double *memory[3], *threes = device_doubles(LENGTH, 3), *y = device_doubles(LENGTH, 0);
    CU(cuMemAlloc_v2, &memory[0], (size_t)BYTES);
    CU(cuMemAllocManaged, &memory[1], (size_t)BYTES, ATTACH_GLOBAL);
    CU(cuMemHostAlloc, &memory[2], (size_t)BYTES, 0);
    static double on_heap[LENGTH];
    for (int routine = 0; routine < COUNT(ROUTINES); routine++) {
        for (int kind = 0; kind < COUNT(memory); kind++) {
            for (int output = 0; output < 2; output++) {
                test_context("%s: routine %d, memory %d, output %d", where, routine, kind, output);
                double *result = output ? on_heap : y;
                set_doubles(result, LENGTH, 0);
                write_late(stream, memory[kind], threes);
                ROUTINES[routine](memory[kind], result);
                CHECK(doubles_are(result, LENGTH, 6));
            }
        }
    }
}

static void classic_names_follow_every_stream(void) {
    classic_names_follow("a non-blocking stream", new_stream());
    void *own;
    CU(cuCtxCreate_v2, &own, 0, 0);
    classic_names_follow("the default stream of the program's own context", NULL);
    CU(cuCtxDestroy_v2, own);
}

typedef struct {
    invar_queue *queue;
    double *x, *y;
} doubling;

static void *double_late(void *argument) {
    const doubling *job = argument;
    enter_primary_context();
    delay(PER_THREAD_STREAM);
    CHECK_OK(twice(job->queue, LENGTH, job->x, job->y));
    return NULL;
}

static void on_another_thread(void *(*work)(void *), void *argument) {
    pthread_t thread;
    CHECK(pthread_create(&thread, NULL, work, argument) == 0 && pthread_join(thread, NULL) == 0);
}

/* The result is pinned, since a copy in the default stream would wait for every thread's stream. */
static void threads_share_the_per_thread_stream(void) {
    test_context("a queue on the per-thread stream");
    invar_queue *queue = queue_on(PER_THREAD_STREAM, 0);
    double *x = device_doubles(LENGTH, 1), *y = device_doubles(LENGTH, 0), *z;
    CU(cuMemHostAlloc, &z, (size_t)BYTES, 0);
    on_another_thread(double_late, &(doubling){queue, x, y});
    CHECK_OK(twice(queue, LENGTH, y, z));
    CU(cuStreamSynchronize, PER_THREAD_STREAM);
    CHECK(z[0] == 4 && z[LENGTH - 1] == 4);

    on_another_thread(double_late, &(doubling){queue, x, z});
    CHECK_OK(invar_queue_wait(queue));
    CHECK(z[0] == 2 && z[LENGTH - 1] == 2);
    CHECK_OK(invar_queue_destroy(queue));
}

/* It stands for a kernel that writes heap memory. */
static void write_threes(void *memory) {
    for (int i = 0; i < LENGTH; i++) {
        ((double *)memory)[i] = 3;
    }
}

static void write_heap_late(void *stream, double *x) {
    memset(x, 0, BYTES);
    delay(stream);
    CU(cuLaunchHostFunc, stream, write_threes, x);
}

static void calls_follow_kernels_that_write_the_heap(void) {
    void *stream = new_stream();
    invar_queue *queue = queue_on(stream, 0), *cpu = test.queues[2];
    static double x[LENGTH], on_heap[LENGTH];
    double *ones = device_doubles(LENGTH, 1), *y = device_doubles(LENGTH, 0);

    test_context("heap data");
    write_heap_late(stream, x);
    CHECK_OK(twice(queue, LENGTH, x, y));
    CHECK_OK(invar_queue_wait(queue));
    CHECK(doubles_are(y, LENGTH, 6));

    test_context("a heap scalar");
    write_heap_late(stream, x);
    CHECK_OK(invar_blas_omatcopy_batch_strided(queue, INVAR_F64, INVAR_COLUMN_MAJOR, INVAR_NO_TRANSPOSE, LENGTH, 1, x, ones, LENGTH, 0, y, LENGTH, 0, 1,
                                               UNORDERED));
    CHECK_OK(invar_queue_wait(queue));
    CHECK(doubles_are(y, LENGTH, 3));

    test_context("heap data on another queue, after an event");
    invar_event *written;
    write_heap_late(stream, x);
    CHECK_OK(invar_queue_barrier(queue, NULL, 0, &written));
    CHECK_OK(invar_copy(test.queues[0], y, x, BYTES, &written, 1, NULL));
    CHECK_OK(invar_copy(cpu, on_heap, x, BYTES, &written, 1, NULL));
    CHECK_OK(invar_queue_wait(test.queues[0]));
    CHECK(doubles_are(y, LENGTH, 3) && on_heap[LENGTH - 1] == 3);
    CHECK_OK(invar_event_destroy(written));

    test_context("oneMKL's names on the bound queue");
    CHECK_OK(invar_mkl_bind_queue(queue, NULL));
    write_heap_late(stream, x);
    twice(NULL, LENGTH, x, on_heap);
    CHECK(on_heap[LENGTH - 1] == 6);

    test_context("a scalar that is passed by value does not make the call wait");
    delay(stream);
    CHECK_OK(twice(queue, LENGTH, ones, y));
    CHECK(CU_RESULT(cuStreamQuery, stream) == NOT_READY);
    CHECK_OK(invar_queue_destroy(queue));
}

/* On some devices the host faults on shared memory while any kernel runs. */
static void host_waits_for_the_whole_device(void) {
    test_context("shared memory that needs the device idle");
    void *stream = new_stream();
    double *x;
    static double y[LENGTH];
    CU(cuMemAllocManaged, &x, (size_t)BYTES, ATTACH_GLOBAL);
    write_threes(x);
    delay(stream);
    CHECK_OK(twice(test.queues[2], LENGTH, x, y));
    CHECK(CU_RESULT(cuStreamQuery, stream) == 0 && y[0] == 6);
}

static bool device_has(int attribute) {
    int value;
    CU(cuDeviceGetAttribute, &value, attribute, 0);
    return value;
}

int main(void) {
    enum { PAGEABLE_MEMORY_ACCESS = 88, CONCURRENT_MANAGED_ACCESS = 89 };
    cuda_begin();
    classic_names_follow_every_stream();
    threads_share_the_per_thread_stream();
    if (device_has(PAGEABLE_MEMORY_ACCESS)) {
        calls_follow_kernels_that_write_the_heap();
    }
    if (!device_has(CONCURRENT_MANAGED_ACCESS)) {
        host_waits_for_the_whole_device();
    }
    return test_end();
}
