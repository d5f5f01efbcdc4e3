/* gemm_batch inputs with known answers: those that broke other libraries, and those that must be refused. */

#include "harness.h"

#include <math.h>

#define COLUMNS INVAR_COLUMN_MAJOR
#define PLAIN INVAR_NO_TRANSPOSE

static invar_queue *queue;
static invar_memory_kind kind;

static buffer doubles(const double *values, size_t count) {
    return buffer_new(kind, values, count * sizeof *values, 0);
}

/* Waits, compares and frees. */
static void expect(buffer result, const double *values) {
    double *found = malloc(result.bytes);
    CHECK_OK(invar_queue_wait(queue));
    buffer_read(result, found);
    for (size_t i = 0; i < result.bytes / sizeof *found; i++) {
        if (found[i] != values[i] && !(isnan(found[i]) && isnan(values[i]))) {
            FAIL("element %zu is %g, not %g", i, found[i], values[i]);
        }
    }
    free(found);
    buffer_free(result);
}

/* Around the largest grid that some launches allow. A is 1 by k, and only its first element is not 0. */
static void batches_of_65536(int64_t count, int64_t k) {
    double *a = calloc(count * k, sizeof *a), *b = malloc(k * sizeof *b), *c = malloc(count * sizeof *c);
    for (int64_t i = 0; i < count; i++) {
        a[i * k] = (double)i;
        c[i] = 2.0 * (double)i;
    }
    for (int64_t p = 0; p < k; p++) {
        b[p] = 2;
    }
    buffer in_a = doubles(a, count * k), in_b = doubles(b, k), out = doubles(NULL, count);
    CHECK_OK(invar_blas_dgemm_batch_strided(queue, COLUMNS, PLAIN, PLAIN, 1, 1, k, 1, in_a.data, 1, k, in_b.data, k, 0, 0, out.data, 1, 1,
                                            count, NULL, 0, NULL));
    expect(out, c);

    void **pointers = malloc(3 * count * sizeof *pointers);
    out = doubles(NULL, count);
    for (int64_t i = 0; i < count; i++) {
        pointers[i] = (double *)in_a.data + i * k;
        pointers[count + i] = in_b.data;
        pointers[2 * count + i] = (double *)out.data + i;
    }
    const int64_t one = 1;
    CHECK_OK(invar_blas_gemm_batch(queue, INVAR_F64, COLUMNS, &(invar_transpose){PLAIN}, &(invar_transpose){PLAIN}, &one, &one, &k, &(double){1},
                                   (const void **)pointers, &one, (const void **)pointers + count, &k, &(double){0}, pointers + 2 * count, &one,
                                   1, &count, NULL, 0, NULL));
    expect(out, c);
    buffer_free(in_a);
    buffer_free(in_b);
    free(pointers);
    free(a);
    free(b);
    free(c);
}

/* The same, for the kernel that cuts C into tiles: a leading dimension past 2^31 is more than the other can index. */
static void tiled_batches_of_65536(int64_t count) {
    double *a = malloc(count * sizeof *a), *c = malloc(count * sizeof *c);
    for (int64_t i = 0; i < count; i++) {
        c[i] = 2 * (a[i] = (double)i);
    }
    buffer in_a = doubles(a, count), in_b = doubles((double[]){2}, 1), out = doubles(NULL, count);
    CHECK_OK(invar_blas_dgemm_batch_strided(queue, COLUMNS, PLAIN, PLAIN, 1, 1, 1, 1, in_a.data, INT64_C(1) << 33, 1, in_b.data, 1, 0, 0,
                                            out.data, 1, 1, count, NULL, 0, NULL));
    expect(out, c);
    buffer_free(in_a);
    buffer_free(in_b);
    free(a);
    free(c);
}

static invar_status scalar_products(const void *alpha, void *a, int64_t stride_a, void *b, double beta, void *c, int64_t stride_c, int64_t count) {
    return invar_blas_gemm_batch_strided(queue, INVAR_F64, COLUMNS, PLAIN, PLAIN, 1, 1, 1, alpha, a, 1, stride_a, b, 1, 0, &beta, c, 1,
                                         stride_c, count, NULL, 0, NULL);
}

static void scalars_and_strides(void) {
    const double one = 1, zero = 0;
    buffer a = doubles((double[]){1, 2}, 2), b = doubles((double[]){3}, 1), c = doubles((double[]){NAN, NAN}, 2);
    CHECK_OK(scalar_products(&one, a.data, 1, b.data, 0, c.data, 1, 2));
    expect(c, (double[]){3, 6});

    /* alpha is in this kind of memory, and is written by the call before. */
    buffer alpha = doubles(NULL, 1);
    c = doubles(NULL, 1);
    CHECK_OK(invar_fill(queue, alpha.data, &(double){2}, 8, 1, NULL, 0, NULL));
    CHECK_OK(scalar_products(alpha.data, (double *)a.data + 1, 0, b.data, 0, c.data, 1, 1));
    expect(c, (double[]){12});

    c = doubles((double[]){5, 7}, 2);
    CHECK_ERROR(scalar_products(&one, a.data, 1, b.data, 0, c.data, 0, 2), INVAR_ERROR_INVALID_ARGUMENT, "stride_c is 0");
    CHECK_OK(scalar_products(&zero, NULL, 1, NULL, 2, c.data, 1, 2));
    CHECK_OK(scalar_products(&one, NULL, 1, NULL, 2, NULL, 1, 0));
    expect(c, (double[]){10, 14});

    /* Zeroes are not skipped. */
    buffer_write(a, (double[]){INFINITY, 1});
    buffer_write(b, &zero);
    c = doubles(NULL, 2);
    CHECK_OK(scalar_products(&one, a.data, 1, b.data, 0, c.data, 1, 2));
    expect(c, (double[]){NAN, 0});
    buffer_free(a);
    buffer_free(b);
    buffer_free(alpha);
}

/* Three rows of one array: A and two Cs, whose spans overlap although their elements do not. */
static void interleaved_matrices(void) {
    buffer all = doubles((double[]){1, -1, -1, 2, -1, -1}, 6), b = doubles((double[]){1, 0, 0, 1, 0, 3, 4, 0}, 8);
    CHECK_OK(invar_blas_dgemm_batch_strided(queue, COLUMNS, PLAIN, PLAIN, 1, 2, 2, 1, all.data, 3, 0, b.data, 2, 4, 0, (double *)all.data + 1,
                                            3, 1, 2, NULL, 0, NULL));
    expect(all, (double[]){1, 1, 6, 2, 2, 4});
    buffer_free(b);
}

typedef struct {
    invar_data_type dtype;
    invar_layout layout;
    invar_transpose transa[2], transb[2];
    int64_t m[2], n[2], k[2], lda[2], ldb[2], ldc[2], size[2], groups;
    double alpha[2], beta[2];
    const void *a[2], *b[2];
    void *c[2];
} two_groups;

static two_groups scalar_groups(buffer a, buffer b, buffer c) {
    return (two_groups){INVAR_F64, COLUMNS, {PLAIN, PLAIN}, {PLAIN, PLAIN}, {1, 1}, {1, 1}, {1, 1}, {1, 1}, {1, 1}, {1, 1}, {1, 1}, 2, {1, 2},
                        {0, 0}, {a.data, a.data}, {b.data, b.data}, {c.data, (double *)c.data + 1}};
}

static invar_status call(const two_groups *x) {
    return invar_blas_gemm_batch(queue, x->dtype, x->layout, x->transa, x->transb, x->m, x->n, x->k, x->alpha, x->a, x->lda, x->b, x->ldb,
                                 x->beta, x->c, x->ldc, x->groups, x->size, NULL, 0, NULL);
}

static void host_arrays_are_free_at_once(void) {
    buffer a = doubles((double[]){2}, 1), b = doubles((double[]){3}, 1), first = doubles(NULL, 2), second = doubles(NULL, 2);
    two_groups x = scalar_groups(a, b, first);
    CHECK_OK(call(&x));
    x = scalar_groups(b, b, second);
    CHECK_OK(call(&x));
    memset(&x, 0xff, sizeof x);
    expect(first, (double[]){6, 12});
    expect(second, (double[]){9, 18});

    /* A group with alpha = 0 needs no A or B, and an empty one uses no pointers. */
    first = doubles(NULL, 2);
    x = scalar_groups(a, b, first);
    x.alpha[1] = 0;
    x.a[1] = x.b[1] = NULL;
    CHECK_OK(call(&x));
    expect(first, (double[]){6, 0});
    first = doubles((double[]){1, 1}, 2);
    x = scalar_groups(a, b, first);
    x.size[0] = 0;
    CHECK_OK(call(&x));
    expect(first, (double[]){12, 1});
    buffer_free(a);
    buffer_free(b);
}

#define REFUSED(change, words)                                                                                         \
    do {                                                                                                               \
        two_groups x = scalar_groups(a, a, c);                                                                         \
        change;                                                                                                        \
        CHECK_ERROR(call(&x), INVAR_ERROR_INVALID_ARGUMENT, words);                                                    \
    } while (0)

static void one_bad_group_stops_all(void) {
    buffer a = doubles((double[]){2}, 1), c = doubles((double[]){5, 7}, 2);
    REFUSED(x.dtype = 0, "invar_blas_gemm_batch: dtype is 0");
    REFUSED(x.layout = 100, "layout is 100");
    REFUSED(x.groups = -1, "group_count is -1");
    REFUSED(x.groups = INT64_MAX, "address space");
    REFUSED(x.transa[1] = 0, "group 1: transa is 0");
    REFUSED(x.transb[1] = 114, "group 1: transb is 114");
    REFUSED(x.m[1] = -1, "group 1: m is -1");
    REFUSED(x.n[1] = INT64_MIN, "group 1: n is -");
    REFUSED(x.k[1] = -3, "group 1: k is -3");
    REFUSED(x.m[1] = 2, "group 1: lda is 1, but must be at least 2");
    REFUSED(x.k[1] = 2, "group 1: ldb is 1, but must be at least 2");
    REFUSED((x.m[1] = 0, x.ldc[1] = 0), "group 1: ldc is 0, but must be at least 1");
    REFUSED((x.layout = INVAR_ROW_MAJOR, x.k[1] = 2), "group 1: lda is 1");
    REFUSED((x.n[1] = 2, x.ldc[1] = INT64_MAX), "ldc is 9223372036854775807, which makes a matrix larger");
    REFUSED(x.size[1] = -1, "group 1: group_size is -1");
    REFUSED(x.size[1] = INT64_MAX, "group 1: group_size is 9223372036854775807");
    REFUSED(x.a[1] = NULL, "entry 1: a is NULL");
    REFUSED((x.layout = INVAR_ROW_MAJOR, x.b[1] = NULL), "entry 1: b is NULL");
    REFUSED(x.c[1] = (char *)c.data + 4, "not aligned to 8 bytes");

    two_groups x = scalar_groups(a, a, c);
    CHECK_ERROR(invar_blas_gemm_batch(queue, x.dtype, x.layout, x.transa, x.transb, x.m, NULL, x.k, x.alpha, x.a, x.lda, x.b, x.ldb, x.beta,
                                      x.c, x.ldc, 2, x.size, NULL, 0, NULL), INVAR_ERROR_INVALID_ARGUMENT, "n is NULL");
    CHECK_ERROR(invar_blas_gemm_batch(queue, x.dtype, x.layout, x.transa, x.transb, x.m, x.n, x.k, x.alpha, x.a, x.lda, x.b, x.ldb, x.beta,
                                      NULL, x.ldc, 2, x.size, NULL, 0, NULL), INVAR_ERROR_INVALID_ARGUMENT, "c is NULL");
    CHECK_ERROR(scalar_products(NULL, a.data, 0, a.data, 0, c.data, 1, 1), INVAR_ERROR_INVALID_ARGUMENT, "alpha is NULL");
    CHECK_ERROR(scalar_products(x.alpha, a.data, -1, a.data, 0, c.data, 1, 1), INVAR_ERROR_INVALID_ARGUMENT, "stride_a is -1");
    CHECK_ERROR(scalar_products(x.alpha, a.data, INT64_MAX, a.data, 0, c.data, 1, 2), INVAR_ERROR_INVALID_ARGUMENT, "a would span");
    CHECK_ERROR(scalar_products(x.alpha, a.data, 0, a.data, 0, c.data, 1, -1), INVAR_ERROR_INVALID_ARGUMENT, "batch_size is -1");
    expect(c, (double[]){5, 7});
    buffer_free(a);
}

/* Enough groups to be validated and planned on several threads. Some are empty, and in the first call two are bad. */
static void thousands_of_groups(void) {
    enum { GROUPS = 5000 };
    static invar_transpose plain[GROUPS];
    static int64_t ones[GROUPS], m[GROUPS], size[GROUPS];
    static double alpha[GROUPS], beta[GROUPS], expected[2 * GROUPS];
    static void *inputs[2 * GROUPS], *outputs[2 * GROUPS];
    memset(expected, 0, sizeof expected);
    buffer a = doubles((double[]){2}, 1), c = doubles(expected, 2 * GROUPS);
    for (int g = 0, entry = 0; g < GROUPS; g++) {
        plain[g] = PLAIN;
        ones[g] = beta[g] = 1;
        m[g] = g % 7 != 0;
        alpha[g] = g;
        for (size[g] = 0; size[g] < (test.emulated ? g % 40 == 1 : g % 3); size[g]++, entry++) {
            inputs[entry] = a.data;
            outputs[entry] = (double *)c.data + entry;
            expected[entry] = m[g] ? 4 * g : 0;
        }
    }
    for (int bad = 1; bad >= 0; bad--) {
        size[2100] = size[4500] = -bad;
        invar_status status = invar_blas_gemm_batch(queue, INVAR_F64, COLUMNS, plain, plain, m, ones, ones, alpha, (const void **)inputs, ones,
                                                    (const void **)inputs, ones, beta, outputs, ones, GROUPS, size, NULL, 0, NULL);
        CHECK_ERROR(status, bad ? INVAR_ERROR_INVALID_ARGUMENT : INVAR_SUCCESS, bad ? "group 2100: group_size is -1" : NULL);
    }
    expect(c, expected);
    buffer_free(a);
}

/* Once calls keep to the same allocations, their kernels no longer wait for the inspection. A pointer that then leaves those
 * must still stop them all, so that each entry is computed once. */
static void repeated_arrays(void) {
    enum { ENTRIES = 300, ROUNDS = 24 };
    double values[ENTRIES] = {0}, expected[ENTRIES] = {0}, on_heap = 100;
    void *pointers[3][ENTRIES];
    buffer usual = doubles(&(double){1}, 1), other = doubles(&(double){10}, 1), c = doubles(values, ENTRIES);
    buffer tables = buffer_new(kind, NULL, sizeof pointers, 0);
    const int64_t ones[] = {1, 1}, halves[] = {ENTRIES / 2, ENTRIES / 2};
    const invar_transpose plain[] = {PLAIN, PLAIN};
    const double factors[] = {1, 1};
    for (int round = 1; round <= ROUNDS; round++) {
        const int odd = round % 4 ? -1 : (int)random_between(0, ENTRIES - 1), stray = round / 4 % 3;
        const bool is_refused = odd >= 0 && stray == 2;
        for (int i = 0; i < ENTRIES; i++) {
            pointers[0][i] = i != odd ? usual.data : stray == 0 ? other.data : stray == 1 ? &on_heap : NULL;
            pointers[1][i] = usual.data;
            pointers[2][i] = (double *)c.data + i;
            expected[i] += is_refused ? 0 : i != odd ? 1 : stray == 0 ? 10 : 100;
        }
        buffer_write(tables, pointers);
        void **table = tables.data;
        const bool in_halves = round > ROUNDS / 2;
        const invar_status status =
            invar_blas_gemm_batch(queue, INVAR_F64, COLUMNS, plain, plain, ones, ones, ones, factors, (const void **)table, ones, (const void **)table + ENTRIES,
                                  ones, factors, table + 2 * ENTRIES, ones, 1 + in_halves, in_halves ? halves : &(int64_t){ENTRIES}, UNORDERED);
        CHECK_ERROR(status, is_refused ? INVAR_ERROR_INVALID_ARGUMENT : INVAR_SUCCESS, is_refused ? "a is " : NULL);
        CHECK_OK(invar_queue_wait(queue));
    }
    buffer_read(c, values);
    CHECK(memcmp(values, expected, sizeof values) == 0);
    buffer_free(tables);
    buffer_free(c);
    buffer_free(other);
    buffer_free(usual);
}

/* Pointer arrays that a GPU inspects: one odd pointer among many, or more allocations than it keeps track of. */
static void inspected_arrays(int allocations, bool with_stray) {
    enum { ENTRIES = 6000 };
    static void *pointers[3][ENTRIES];
    static double values[ENTRIES], expected[ENTRIES];
    buffer *inputs = malloc(allocations * sizeof *inputs), c = doubles(values, ENTRIES);
    for (int i = 0; i < allocations; i++) {
        inputs[i] = doubles(&(double){i + 1}, 1);
    }
    for (int i = 0; i < ENTRIES; i++) {
        pointers[0][i] = inputs[i % allocations].data;
        pointers[1][i] = inputs[0].data;
        pointers[2][i] = (double *)c.data + i;
        expected[i] = i % allocations + 1;
    }
    const int odd = (int)random_between(1, ENTRIES - 1);
    const int64_t one = 1, entries = ENTRIES;
    const invar_transpose plain = PLAIN;
    void *const attempts[] = {NULL, (char *)inputs[0].data + 2, with_stray ? &expected[odd] : pointers[0][odd]};
    for (int attempt = 0; attempt < COUNT(attempts); attempt++) {
        pointers[0][odd] = attempts[attempt];
        buffer tables = buffer_new(random_kind(), pointers, sizeof pointers, 0);
        void **table = tables.data;
        invar_status status = invar_blas_gemm_batch(queue, INVAR_F64, COLUMNS, &plain, &plain, &one, &one, &one, &(double){1}, (const void **)table,
                                                    &one, (const void **)table + ENTRIES, &one, &(double){1}, table + 2 * ENTRIES, &one, 1, &entries,
                                                    NULL, 0, NULL);
        CHECK_ERROR(status, attempt < 2 ? INVAR_ERROR_INVALID_ARGUMENT : INVAR_SUCCESS, attempt < 2 ? ": a is " : NULL);
        CHECK_OK(invar_queue_wait(queue));
        buffer_free(tables);
    }
    expect(c, expected);
    while (allocations > 0) {
        buffer_free(inputs[--allocations]);
    }
    free(inputs);
}

int main(void) {
    test_begin();
    for (int i = 0; i < test.queue_count; i++) {
        for (kind = 0; kind < test.kind_count; kind++) {
            queue = test.queues[i];
            test_context("%s queue, %s memory", test.queue_names[i], kind_name(kind));
            scalars_and_strides();
            interleaved_matrices();
            host_arrays_are_free_at_once();
            one_bad_group_stops_all();
            thousands_of_groups();
            repeated_arrays();
            inspected_arrays(3, false);
            inspected_arrays(3, true);
            inspected_arrays(100, false);
        }
    }
    queue = test.queues[0];
    kind = test.kind_count - 1;
    for (int64_t count = 65535; count <= 65537; count++) {
        test_context("%ld entries", count);
        batches_of_65536(count, 1);
        batches_of_65536(count, 9);
        tiled_batches_of_65536(test.emulated ? count % 16 + 1 : count);
    }
    return test_end();
}
