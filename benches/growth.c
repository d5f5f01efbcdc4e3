/* How a call's time and memory grow with ten times the input, where both sizes are too large for the caches. Memory is what the
 * call takes besides its arrays. On a GPU it leaves out a block of over 1 GiB, which the library frees before the call returns.
 * The tests check these routines' results, and there is no peer.
 *
 *   growth [cpu] [gpu] */
#include "support/cuda.h"

#include <invar.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define UNORDERED NULL, 0, NULL

/* The doubles in each array of the smaller problem. */
enum { SMALLER = 32 << 20, GROWTH = 10, ROUNDS = 2 };
/* The values repeat after this many, which is a prime. */
enum { PERIOD = 1000003 };

static const invar_layout LAYOUT = INVAR_COLUMN_MAJOR;
static const invar_transpose N = INVAR_NO_TRANSPOSE, T = INVAR_TRANSPOSE;
static const double ONE = 1, ZERO = 0;

static const invar_device *device;
static invar_queue *queue;
static bool is_gpu;
static double *x, *y;

/* Each routine reads about n elements of x, and writes at most as many of y. */

static void small_products(int64_t n) {
    INVAR_CALL(blas_gemm_batch_strided, queue, INVAR_F64, LAYOUT, N, N, 16, 16, 16, &ONE, x, 16, 512, x + 256, 16, 512, &ZERO, y, 16, 256, n / 512, UNORDERED);
}

static void gram_matrix(int64_t n) {
    INVAR_CALL(blas_gemm_batch_strided, queue, INVAR_F64, LAYOUT, N, T, 32, 32, n / 64, &ONE, x, 32, 0, x + n / 2, 32, 0, &ZERO, y, 32, 0, 1, UNORDERED);
}

static void tall_product(int64_t n) {
    INVAR_CALL(blas_gemm_batch_strided, queue, INVAR_F64, LAYOUT, N, N, n / 128, 128, 128, &ONE, x, n / 128, 0, x, 128, 0, &ZERO, y, n / 128, 0, 1, UNORDERED);
}

static void rank_updates(int64_t n) {
    INVAR_CALL(blas_syrk_batch_strided, queue, INVAR_F64, LAYOUT, INVAR_LOWER, N, 32, 32, &ONE, x, 32, 1024, &ZERO, y, 32, 1024, n / 1024, UNORDERED);
}

static void solves(int64_t n) {
    INVAR_CALL(blas_trsm_batch_strided, queue, INVAR_F64, LAYOUT, INVAR_LEFT, INVAR_LOWER, N, INVAR_UNIT, 32, 32, &ONE, x, 32, 1024, y, 32, 1024, n / 1024, UNORDERED);
}

/* Columns start at cache lines for both sizes, so that only the size differs. */
static int64_t side_of(int64_t n) {
    return (int64_t)sqrt(n) / 32 * 32;
}

static void matrix_times_vector(int64_t n) {
    const int64_t side = side_of(n);
    INVAR_CALL(blas_gemv_batch_strided, queue, INVAR_F64, LAYOUT, N, side, side, &ONE, x, side, 0, x, 1, 0, &ZERO, y, 1, 0, 1, UNORDERED);
}

static void transposition(int64_t n) {
    const int64_t side = side_of(n);
    INVAR_CALL(blas_omatcopy_batch_strided, queue, INVAR_F64, LAYOUT, T, side, side, &ONE, x, side, 0, y, side, 0, 1, UNORDERED);
}

static void exponentials(int64_t n) {
    INVAR_CALL(vm_compute, queue, INVAR_VM_EXP, INVAR_F64, n, &(invar_vm_input){x, 1}, 1, NULL, 0, &(invar_vm_output){y, 1}, 1, NULL, UNORDERED);
}

static void sum(int64_t n) {
    INVAR_CALL(reduce, queue, n, INVAR_F64, x, INVAR_F64, y, NULL, NULL, UNORDERED);
}

static void scan(int64_t n) {
    INVAR_CALL(inclusive_scan, queue, n, INVAR_F64, x, INVAR_F64, y, NULL, NULL, UNORDERED);
}

static void sort(int64_t n) {
    INVAR_CALL(sort, queue, n, INVAR_F64, y, NULL, NULL, UNORDERED);
}

typedef struct {
    const char *name;
    void (*run)(int64_t n);
    /* Whether y must first be given x's values. */
    bool works_in_place;
} routine;

static const routine ROUTINES[] = {
    {"gemm, many of 16", small_products, false},
    {"gemm, 32 x 32 x k", gram_matrix, false},
    {"gemm, m x 128 x 128", tall_product, false},
    {"syrk, many of 32", rank_updates, false},
    {"trsm, many of 32", solves, true},
    {"gemv, square", matrix_times_vector, false},
    {"omatcopy, transposing", transposition, false},
    {"Exp", exponentials, false},
    {"reduce", sum, false},
    {"scan", scan, false},
    {"sort", sort, true},
};

/* The most that the process has held since the last `forget_memory`, or what the GPU holds, with the library's pool. */
static double held_bytes(void) {
    if (is_gpu) return -(double)bench_device_free_bytes();
    FILE *status = fopen("/proc/self/status", "r");
    double kibibytes = NAN;
    for (char line[256]; status && fgets(line, sizeof line, status);) sscanf(line, "VmHWM: %lf", &kibibytes);
    if (status) fclose(status);
    return 1024 * kibibytes;
}

static void forget_memory(void) {
    INVAR_CALL(device_trim, device);
    FILE *peak = fopen("/proc/self/clear_refs", "w");
    if (!peak || fputs("5", peak) < 0 || fclose(peak) != 0) bench_fail("the peak of memory cannot be reset");
}

typedef struct {
    double seconds, bytes;
} cost;

/* The library gives back what it keeps, so that neither size finds its scratch ready. */
static void prepare(const routine *which, int64_t n) {
    if (which->works_in_place) INVAR_CALL(copy, queue, y, x, n * sizeof *x, UNORDERED);
    INVAR_CALL(queue_wait, queue);
    forget_memory();
}

static cost cost_of(const routine *which, int64_t n) {
    cost found = {.seconds = INFINITY};
    for (int round = 0; round < ROUNDS; round++) {
        prepare(which, n);
        const double start = bench_now();
        which->run(n);
        INVAR_CALL(queue_wait, queue);
        found.seconds = fmin(found.seconds, bench_now() - start);
    }
    prepare(which, n);
    const double before = held_bytes();
    which->run(n);
    found.bytes = fmax(0, held_bytes() - before);
    INVAR_CALL(queue_wait, queue);
    return found;
}

static void make_arrays(int64_t n) {
    const invar_memory_kind kind = is_gpu ? INVAR_MEMORY_DEVICE : INVAR_MEMORY_HEAP;
    double *pattern = bench_alloc(PERIOD * sizeof *pattern);
    for (int i = 0; i < PERIOD; i++) pattern[i] = bench_random();
    INVAR_CALL(malloc, queue, kind, n * sizeof *x, (void **)&x);
    INVAR_CALL(malloc, queue, kind, n * sizeof *y, (void **)&y);
    INVAR_CALL(copy, queue, x, pattern, PERIOD * sizeof *x, UNORDERED);
    for (int64_t done = PERIOD; done < n; done *= 2) INVAR_CALL(copy, queue, x + done, x, fmin(done, n - done) * sizeof *x, UNORDERED);
    INVAR_CALL(copy, queue, y, x, n * sizeof *x, UNORDERED);
    INVAR_CALL(queue_wait, queue);
    free(pattern);
}

static void run_all(void) {
    INVAR_CALL(queue_create, device, 0, &queue);
    make_arrays((int64_t)GROWTH * SMALLER);
    printf("%-22s %9s %9s %6s %9s %9s\n", "", "ms", "then", "times", "MiB", "then");
    for (const routine *which = ROUTINES; which < ROUTINES + BENCH_LENGTH(ROUTINES); which++) {
        const cost smaller = cost_of(which, SMALLER), larger = cost_of(which, (int64_t)GROWTH * SMALLER);
        printf("%-22s %9.2f %9.2f %6.1f %9.1f %9.1f\n", which->name, 1e3 * smaller.seconds, 1e3 * larger.seconds, larger.seconds / smaller.seconds,
               smaller.bytes / (1 << 20), larger.bytes / (1 << 20));
        fflush(stdout);
    }
}

static void on_cpu(void) {
    bench_print_cpu();
    INVAR_CALL(device_get, 0, &device);
    run_all();
}

static void on_gpu(void) {
    bench_cuda_start();
    is_gpu = true;
    INVAR_CALL(device_default_gpu, &device);
    run_all();
}

int main(int argc, char **argv) {
    bench_allow(argc, argv, "cpu gpu");
    if (bench_selected(argc, argv, "cpu")) bench_in_child(on_cpu);
    if (bench_selected(argc, argv, "gpu")) bench_in_child(on_gpu);
    return 0;
}
