/* dgemm with beta = 0, on operands of up to 512 MiB each. The roofline is the time to move each distinct matrix once. */

#include "sharing.h"

#include "work.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { A, B, C, CALLS = 4 };
/* The values repeat after this many, which is a prime. */
enum { PERIOD = 100003, ELEMENTS = 64 << 20 };

typedef struct {
    invar_transpose transa, transb;
    int64_t m, n, k, inner_size, batch_size;
    int64_t inner_stride[3], stride[3];
} product;

static double pattern[PERIOD], *data[3];

static void allocate(void) {
    for (int i = 0; i < PERIOD; i++) pattern[i] = bench_random();
    for (int operand = A; operand <= C; operand++) {
        double *values = data[operand] = bench_device_alloc(ELEMENTS * sizeof(double));
        bench_device_copy(values, pattern, sizeof pattern);
        for (size_t done = PERIOD; done < ELEMENTS; done *= 2) bench_device_copy(values + done, values, fmin(done, ELEMENTS - done) * sizeof(double));
    }
}

static void release(void) {
    for (int operand = A; operand <= C; operand++) bench_device_free(data[operand]);
}

static void call_and_wait(void *context) {
    const product *x = context;
    const double one = 1, zero = 0;
    const int64_t lda = x->transa == INVAR_NO_TRANSPOSE ? x->m : x->k, ldb = x->transb == INVAR_NO_TRANSPOSE ? x->k : x->n;
    for (int i = 0; i < CALLS; i++) {
        INVAR_CALL(blas_gemm_nested_batch_strided, inspecting_queue, INVAR_F64, INVAR_COLUMN_MAJOR, x->transa, x->transb, x->m, x->n, x->k, &one,
                   data[A], lda, x->inner_stride[A], x->stride[A], data[B], ldb, x->inner_stride[B], x->stride[B], &zero, data[C], x->m,
                   x->inner_stride[C], x->stride[C], x->inner_size, x->batch_size, NULL, 0, NULL);
    }
    bench_device_wait();
}

/* Compares the last entry with a plain loop. */
static void check(const product *x) {
    int64_t start[3];
    for (int operand = A; operand <= C; operand++) {
        start[operand] = (x->inner_size - 1) * x->inner_stride[operand] + (x->batch_size - 1) * x->stride[operand];
    }
    double *found = bench_alloc(x->m * x->n * sizeof *found);
    bench_device_copy(found, data[C] + start[C], x->m * x->n * sizeof *found);
    for (int64_t at = 0; at < x->m * x->n; at += x->k > 1000 ? 37 : 1) {
        const int64_t row = at % x->m, column = at / x->m;
        double sum = 0;
        for (int64_t p = 0; p < x->k; p++) {
            const int64_t in_a = x->transa == INVAR_NO_TRANSPOSE ? row + p * x->m : p + row * x->k;
            const int64_t in_b = x->transb == INVAR_NO_TRANSPOSE ? p + column * x->k : column + p * x->n;
            sum += pattern[(start[A] + in_a) % PERIOD] * pattern[(start[B] + in_b) % PERIOD];
        }
        if (!(fabs(found[at] - sum) <= 1e-13 * x->k)) bench_fail("Invar gives %g, not %g", found[at], sum);
    }
    free(found);
}

static double seconds_of(product x) {
    bench_entry entry = {.run = call_and_wait, .context = &x};
    bench_race(&entry, 1, (bench_method){.rounds = 3, .sample_seconds = 1e-6});
    check(&x);
    return entry.median / CALLS;
}

static double percent_of_roofline(product x, double seconds) {
    const double sizes[] = {x.m * x.k, x.k * x.n, x.m * x.n};
    double elements = 0;
    for (int operand = A; operand <= C; operand++) {
        elements += sizes[operand] * (x.inner_stride[operand] ? x.inner_size : 1) * (x.stride[operand] ? x.batch_size : 1);
    }
    return 100 * elements * sizeof(double) / copy_bandwidth / seconds;
}

static void print_percent(product x) {
    bench_cell(percent_of_roofline(x, seconds_of(x)), 8, 1);
}

void shared_operands(void) {
    static const int64_t SIDES[] = {4, 5, 8, 12, 16, 32};
    allocate();
    printf("%% of the roofline, and speed over a copy for each entry\n  n   copies shared A    ratio shared B    ratio\n");
    for (const int64_t *n = SIDES; n < SIDES + BENCH_LENGTH(SIDES); n++) {
        const int64_t size = *n * *n;
        const product copies = {INVAR_NO_TRANSPOSE, INVAR_NO_TRANSPOSE, *n, *n, *n, 1, ELEMENTS / size, {0}, {size, size, size}};
        const double with_copies = seconds_of(copies);
        printf("%3d", (int)*n);
        bench_cell(percent_of_roofline(copies, with_copies), 8, 1);
        for (int operand = A; operand <= B; operand++) {
            product shared = copies;
            shared.stride[operand] = 0;
            const double seconds = seconds_of(shared);
            bench_cell(percent_of_roofline(shared, seconds), 8, 1);
            bench_cell(with_copies / seconds, 8, 2);
        }
        putchar('\n');
    }
    release();
}

void contractions(void) {
    const invar_transpose N = INVAR_NO_TRANSPOSE, T = INVAR_TRANSPOSE;
    allocate();
    printf("%% of the roofline  one operator               an operator for each tensor\n  n    first   middle     last    first   middle     last\n");
    for (int64_t n = 4; n <= 12; n++) {
        const int64_t face = n * n, volume = face * n, tensors = ELEMENTS / volume;
        printf("%3d", (int)n);
        for (int64_t operators = 0; operators <= face; operators += face) {
            print_percent((product){N, N, n, face, n, 1, tensors, {0}, {operators, volume, volume}});
            print_percent((product){N, T, n, n, n, n, tensors, {face, 0, face}, {volume, operators, volume}});
            print_percent((product){N, T, face, n, n, 1, tensors, {0}, {volume, operators, volume}});
        }
        putchar('\n');
    }
    release();
}

void long_sums(void) {
    static const int64_t SHAPES[][3] = {{32, 500000, 1}, {32, 2000000, 1}, {16, 20000, 8}, {16, 400000, 8}, {8, 2000000, 4}, {3, 4000000, 4}};
    allocate();
    printf("%% of the roofline\n  n        k  entries       NT       TN\n");
    for (size_t i = 0; i < BENCH_LENGTH(SHAPES); i++) {
        const int64_t n = SHAPES[i][0], k = SHAPES[i][1], entries = SHAPES[i][2];
        printf("%3d %8d %8d", (int)n, (int)k, (int)entries);
        print_percent((product){INVAR_NO_TRANSPOSE, INVAR_TRANSPOSE, n, n, k, 1, entries, {0}, {n * k, n * k, n * n}});
        print_percent((product){INVAR_TRANSPOSE, INVAR_NO_TRANSPOSE, n, n, k, 1, entries, {0}, {n * k, n * k, n * n}});
        putchar('\n');
    }
    release();
}
