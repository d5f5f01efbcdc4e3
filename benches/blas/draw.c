#include "draw.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_SIDE = 2048, LONGEST_SUM = 65536, LONGEST_TRIANGLE = 6000, LONGEST_VECTOR = 1 << 22 };

static void draw_options(drawn_batch *drawn, blas_routine routine, char type) {
    /* A complex syrk has no conjugate form. */
    const char *transposes = bench_parts(type) == 2 && routine != SYRK ? "NNTC" : "NT";
    char *next = memset(drawn->options, 0, sizeof drawn->options);
    if (routine == TRSM || routine == DGMM) *next++ = sweep_letter("LR");
    if (routine == TRSM || routine == SYRK) *next++ = sweep_letter("LU");
    if (routine != DGMM && routine != AXPY && routine != COPY) *next++ = sweep_letter(transposes);
    if (routine == GEMM || routine == OMATADD) *next++ = sweep_letter(transposes);
}

static void draw_sizes(blas_case *shape) {
    const blas_routine routine = shape->routine;
    const int longest = routine == TRSM ? LONGEST_TRIANGLE : routine == GEMV ? LONGEST_SUM : LONGEST_SIDE;
    const bool is_vector = routine == AXPY || routine == COPY;
    shape->n = sweep_log_uniform(1, is_vector ? LONGEST_VECTOR : longest);
    shape->m = is_vector ? 1 : routine == SYRK ? shape->n : sweep_log_uniform(1, longest);
    shape->k = routine == GEMM || routine == SYRK ? sweep_log_uniform(1, LONGEST_SUM) : 0;
}

/* The terms in one of an entry's sums. */
static double terms_of(blas_case shape) {
    switch (shape.routine) {
    case GEMM:
    case SYRK: return shape.k;
    case TRSM: return shape.options[0] == 'L' ? shape.m : shape.n;
    case GEMV: return shape.options[0] == 'N' ? shape.n : shape.m;
    default: return 1;
    }
}

static double operations_of(blas_case shape) {
    const double parts = bench_parts(shape.type);
    return 2 * parts * parts * shape.m * shape.n * (shape.routine == GEMV ? 1 : terms_of(shape));
}

/* Gives a quarter of the batches gaps between their columns, and a fifth an input that all entries share. */
static void draw_strides(drawn_batch *drawn) {
    blas_batch *batch = &drawn->batch;
    const blas_routine routine = batch->shape.routine;
    int64_t *value = batch->call.value;
    const int gap = routine != TRSM && routine != IMATCOPY && sweep_chance(0.25) ? sweep_uniform(1, 3) : 0;
    const bool may_share = drawn->count > 1 && routine <= DGMM;
    const int shared = !may_share || !sweep_chance(0.2) ? -1 : batch->bytes[B] > 0 ? sweep_uniform(A, B) : A;
    for (int operand = A; operand <= C; operand++) {
        if (batch->bytes[operand] > 0) {
            const int64_t columns = value[STRIDE_A + operand] / value[LDA + operand];
            value[LDA + operand] += gap;
            value[STRIDE_A + operand] = value[LDA + operand] * columns;
            batch->bytes[operand] = value[STRIDE_A + operand] * bench_element_bytes(batch->shape.type);
        }
        if (operand == shared) value[STRIDE_A + operand] = 0;
        drawn->step[operand] = operand == shared ? 0 : batch->bytes[operand];
        drawn->span[operand] = (drawn->count - 1) * drawn->step[operand] + batch->bytes[operand];
    }
    if (gap > 0) sweep_describe(", gaps of %d", gap);
    if (shared >= 0) sweep_describe(", shared %c", "AB"[shared]);
}

/* A call that is repeated in place must neither overflow nor underflow, so its factors are 1 or -1. */
static void draw_scalars(blas_batch *batch) {
    static const double ALPHAS[] = {1, 1, -1, -0.5, 0.75}, UNITS[] = {1, -1}, BETAS[] = {0, 0, 1, 1, -0.5};
    const blas_case shape = batch->shape;
    const bool in_place = shape.routine == TRSM || shape.routine == IMATCOPY;
    const double alpha = in_place ? SWEEP_ONE_OF(UNITS) : SWEEP_ONE_OF(ALPHAS), beta = SWEEP_ONE_OF(BETAS);
    bench_set(shape.type, batch->scalars[0], 0, alpha);
    bench_set(shape.type, batch->scalars[1], 0, beta);
    const bool is_complex = bench_parts(shape.type) == 2 && fabs(alpha) < 1;
    if (is_complex) bench_set(shape.type, batch->scalars[0], 1, 0.25);
    if (shape.routine != COPY && shape.routine != DGMM) sweep_describe(", alpha %g%s", alpha, is_complex ? "+0.25i" : "");
    if (shape.routine == GEMM || shape.routine == SYRK || shape.routine == GEMV || shape.routine == OMATADD) sweep_describe(", beta %g", beta);
}

void draw_batch(drawn_batch *drawn, blas_routine routine, draw_limits limits) {
    blas_case shape = {routine, sweep_letter("sdcz"), drawn->options, 0, 0, 0, 1};
    blas_batch *batch = &drawn->batch;
    draw_options(drawn, routine, shape.type);
    for (bool fits = false; !fits;) {
        draw_sizes(&shape);
        batch_describe(batch, shape);
        const size_t size = bench_element_bytes(shape.type);
        const size_t entry_bytes = batch->bytes[A] + batch->bytes[B] + batch->bytes[C];
        drawn->count = batch_count(batch, sweep_log_uniform(limits.least_elements, limits.most_elements) * size);
        fits = entry_bytes <= limits.most_elements * size && drawn->count * operations_of(shape) <= limits.most_operations;
    }
    batch->call.value[SIZE] = drawn->count;
    sweep_describe("%c%s %s %dx%d", shape.type, routine_name(routine), shape.options, shape.m, shape.n);
    if (shape.k > 0) sweep_describe("x%d", shape.k);
    sweep_describe(", count %lld", (long long)drawn->count);
    draw_strides(drawn);
    draw_scalars(batch);
    batch->call.strided = routine == OMATADD || sweep_chance(0.75);
    if (!batch->call.strided) sweep_describe(", pointers");
}

const char *random_values(char type, size_t bytes) {
    static struct {
        char *values;
        size_t bytes;
    } pools[2];
    const char real = bench_is_single(type) ? 's' : 'd';
    __typeof__(*pools) *pool = &pools[real == 'd'];
    if (pool->bytes < bytes) {
        pool->values = realloc(pool->values, bytes);
        if (!pool->values) bench_fail("cannot allocate %zu bytes", bytes);
        const size_t size = bench_element_bytes(real);
        for (size_t at = pool->bytes / size; at < bytes / size; at++) bench_set(real, pool->values, at, bench_random());
        pool->bytes = bytes;
    }
    return pool->values;
}

void fill_triangles(const drawn_batch *drawn, void *triangles, bool steady) {
    blas_batch dense;
    batch_describe(&dense, drawn->batch.shape);
    batch_fill(&dense, A, triangles, drawn->span[A] / dense.bytes[A], steady);
}

void compare_drawn(const drawn_batch *drawn, const void *found, const void *expected, int64_t count, const char *who) {
    const blas_case shape = drawn->batch.shape;
    const double tolerance = 8 * (terms_of(shape) + 1) * (bench_is_single(shape.type) ? FLT_EPSILON : DBL_EPSILON);
    const size_t reals = count * drawn->batch.call.value[STRIDE_C] * bench_parts(shape.type);
    for (size_t at = 0; at < reals; at++) {
        const double is = bench_get(shape.type, found, at), should = bench_get(shape.type, expected, at);
        if (!(fabs(is - should) <= tolerance * fmax(1, fabs(should) / 8))) sweep_fail("%s gives %g, not %g, at %zu", who, is, should, at);
    }
}
