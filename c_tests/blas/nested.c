/* gemm with two levels of batch, beside a plain loop. The values are small integers, so every sum is exact. */

#include "harness.h"

enum { A, B, C };

typedef struct {
    invar_layout layout;
    invar_transpose transpose[2];
    int64_t m, n, k, inner_size, batch_size;
    double alpha, beta;
    int64_t ld[3], inner_stride[3], stride[3];
} nest;

static invar_status call(invar_queue *queue, const nest *x, const double *a, const double *b, double *c) {
    return invar_blas_dgemm_nested_batch_strided(queue, x->layout, x->transpose[A], x->transpose[B], x->m, x->n, x->k, x->alpha, a, x->ld[A],
                                                 x->inner_stride[A], x->stride[A], b, x->ld[B], x->inner_stride[B], x->stride[B], x->beta, c, x->ld[C],
                                                 x->inner_stride[C], x->stride[C], x->inner_size, x->batch_size, UNORDERED);
}

/* Whether the rows of op(X) are contiguous. */
static bool runs_along_rows(const nest *x, int operand) {
    return (x->layout == INVAR_ROW_MAJOR) != (operand != C && x->transpose[operand] != INVAR_NO_TRANSPOSE);
}

static int64_t place(const nest *x, int operand, int64_t outer, int64_t inner, int64_t row, int64_t column) {
    const int64_t within = runs_along_rows(x, operand) ? row * x->ld[operand] + column : column * x->ld[operand] + row;
    return outer * x->stride[operand] + inner * x->inner_stride[operand] + within;
}

static int64_t rows_of(const nest *x, int operand) {
    return operand == B ? x->k : x->m;
}

static int64_t columns_of(const nest *x, int operand) {
    return operand == A ? x->k : x->n;
}

static void check(const nest *x, invar_queue *queue, const invar_memory_kind kinds[3]) {
    double *values[3];
    buffer buffers[3];
    for (int operand = A; operand <= C; operand++) {
        const int64_t count = 1 + place(x, operand, x->batch_size - 1, x->inner_size - 1, rows_of(x, operand) - 1, columns_of(x, operand) - 1);
        CHECK((values[operand] = malloc(count * sizeof(double))));
        for (int64_t i = 0; i < count; i++) values[operand][i] = random_between(-9, 9);
        buffers[operand] = buffer_new(kinds[operand], values[operand], count * sizeof(double), 0);
    }
    for (int64_t entry = 0; entry < x->batch_size * x->inner_size; entry++) {
        const int64_t outer = entry / x->inner_size, inner = entry % x->inner_size;
        for (int64_t at = 0; at < x->m * x->n; at++) {
            double sum = 0, *c = &values[C][place(x, C, outer, inner, at % x->m, at / x->m)];
            for (int64_t p = 0; p < x->k; p++) {
                sum += values[A][place(x, A, outer, inner, at % x->m, p)] * values[B][place(x, B, outer, inner, p, at / x->m)];
            }
            *c = x->alpha * sum + x->beta * *c;
        }
    }
    CHECK_OK(call(queue, x, buffers[A].data, buffers[B].data, buffers[C].data));
    CHECK_OK(invar_queue_wait(queue));
    double *found = malloc(buffers[C].bytes);
    CHECK(found);
    buffer_read(buffers[C], found);
    for (size_t i = 0; i < buffers[C].bytes / sizeof(double); i++) CHECK(found[i] == values[C][i]);
    free(found);
    for (int operand = A; operand <= C; operand++) {
        buffer_free(buffers[operand]);
        free(values[operand]);
    }
}

/* The columns and the two levels of each operand nest in any order, with or without gaps. An input may repeat at either level. */
static nest random_nest(void) {
    nest x = {.layout = random_between(INVAR_ROW_MAJOR, INVAR_COLUMN_MAJOR), .alpha = random_between(-1, 2), .beta = random_between(-1, 1)};
    x.m = random_between(1, 7);
    x.n = random_between(1, 7);
    x.k = random_bits() % 8 || test.emulated ? random_between(1, 7) : 300;
    x.inner_size = random_between(1, 6);
    x.batch_size = random_between(1, 9);
    for (int operand = A; operand <= C; operand++) {
        if (operand != C) x.transpose[operand] = random_between(INVAR_NO_TRANSPOSE, INVAR_TRANSPOSE);
        const bool by_rows = runs_along_rows(&x, operand), has_gaps = random_bits() & 1;
        int64_t *steps[] = {&x.ld[operand], &x.inner_stride[operand], &x.stride[operand]};
        const int64_t counts[] = {by_rows ? rows_of(&x, operand) : columns_of(&x, operand), x.inner_size, x.batch_size};
        const int first = random_bits() & 1 ? 0 : random_between(0, 2), turn = random_bits() % 4 ? 1 : 2;
        int64_t span = by_rows ? columns_of(&x, operand) : rows_of(&x, operand);
        for (int i = 0; i < 3; i++) {
            const int level = (first + i * turn) % 3;
            const bool repeats = operand != C && level > 0 && random_bits() % 3 == 0;
            *steps[level] = repeats ? 0 : span + has_gaps * random_between(0, 2);
            span += *steps[level] * (counts[level] - 1);
        }
    }
    return x;
}

/* The middle contraction of tensors of side n, each with its own operator. */
static nest contraction(int64_t n, int64_t tensors) {
    return (nest){INVAR_COLUMN_MAJOR, {INVAR_NO_TRANSPOSE, INVAR_TRANSPOSE}, n, n, n, n, tensors, 1, 0,
                  {n, n, n}, {n * n, 0, n * n}, {n * n * n, n * n, n * n * n}};
}

static void bad_arguments(void) {
    double a[64] = {0}, c[64] = {0};
    const nest good = contraction(2, 3);
    nest x;
#define REFUSED(change, words) (x = good, x.change, CHECK_ERROR(call(test.queues[0], &x, a, a, c), INVAR_ERROR_INVALID_ARGUMENT, words))
    a[0] = 1;
    REFUSED(inner_size = -1, "inner_size is -1");
    REFUSED(inner_stride[B] = -4, "inner_stride_b is -4");
    REFUSED(inner_stride[C] = 3, "inner_stride_c is 3");
    REFUSED(inner_stride[C] = 0, "inner_stride_c is 0");
    REFUSED(stride[C] = 7, "stride_c is 7");
    REFUSED(inner_stride[A] = INT64_MAX, "address space");
    CHECK_ERROR(call(test.queues[0], &good, a, NULL, c), INVAR_ERROR_INVALID_ARGUMENT, "b is NULL");
    x = good;
    x.inner_size = 0;
    CHECK_OK(call(test.queues[0], &x, NULL, NULL, NULL));
    CHECK(c[0] == 0);
}

int main(void) {
    test_begin();
    bad_arguments();
    const invar_memory_kind home = test.gpu ? INVAR_MEMORY_DEVICE : INVAR_MEMORY_HEAP, at_home[] = {home, home, home};
    for (int round = 0; round < (test.emulated ? 80 : 600); round++) {
        test_context("round %d", round);
        const nest x = random_nest();
        check(&x, test.queues[0], at_home);
        check(&x, test.queues[random_between(0, test.queue_count - 1)], (invar_memory_kind[]){random_kind(), random_kind(), random_kind()});
    }
    if (!test.emulated) {
        /* More entries than are listed at a time, at the outer level and then at the inner one. */
        const int64_t many = test.gpu ? 4200000 : 70000;
        nest x = contraction(2, many / 2);
        check(&x, test.queues[0], at_home);
        x = (nest){INVAR_COLUMN_MAJOR, {INVAR_NO_TRANSPOSE, INVAR_NO_TRANSPOSE}, 1, 1, 1, many, 2, 1, 1, {1, 1, 1}, {1, 0, 1}, {0, 1, many}};
        check(&x, test.queues[0], at_home);
    }
    return test_end();
}
