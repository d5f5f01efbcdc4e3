/* Reductions and scans, whole and in segments, against a loop from left to right. */
#include "model.h"

#include <math.h>

typedef enum { TOTALS, INCLUSIVE, EXCLUSIVE } output;
typedef enum { WHOLE, BY_KEY, BY_OFFSETS, BY_SUB_GROUPS, BY_WORK_GROUPS } division;

/* A fold of numbers, or with no types one of spans. */
typedef struct {
    const number_type *x, *y, *sum;
    const invar_op *op, *transform;
    output output;
    division division;
} fold;

static const invar_op *joiner;
/* If it is set, calls are given this in place of their operator. */
static const invar_op *users_plus;

INVAR_OPERATOR(add_words, NULL, uint32_t, uint32_t, uint32_t, invar_none, return a + b;);

static invar_status call(fold f, int64_t n, const void *x, const void *y, void *out, const void *init, const int64_t *offsets, int64_t segments) {
    const invar_data_type x_type = f.x ? f.x->code : INVAR_TYPE_OF(span), sum = f.x ? f.sum->code : x_type, y_type = f.y ? f.y->code : 0;
    f.op = users_plus ? users_plus : f.op;
    if (f.division == WHOLE && (f.transform || f.y)) {
        return (f.output == TOTALS ? invar_transform_reduce : f.output == INCLUSIVE ? invar_transform_inclusive_scan : invar_transform_exclusive_scan)(
            queue, n, x_type, x, y_type, y, sum, out, init, f.op, f.transform, UNORDERED);
    } else if (f.division == WHOLE) {
        return (f.output == TOTALS ? invar_reduce : f.output == INCLUSIVE ? invar_inclusive_scan : invar_exclusive_scan)(
            queue, n, x_type, x, sum, out, init, f.op, UNORDERED);
    } else if (f.division != BY_KEY) {
        invar_scratchpad pad;
        const invar_scope scope = f.division == BY_SUB_GROUPS ? INVAR_SCOPE_SUB_GROUP : INVAR_SCOPE_WORK_GROUP;
        CHECK_OK(invar_memory_required(test.device, scope, scope, INVAR_SORTER_NONE, sum, 0, n, segments, 96, &pad));
        const invar_index_type width = random_bits() % 2 ? INVAR_INDEX_32 : INVAR_INDEX_64;
        return (f.output == TOTALS ? invar_segmented_reduce : f.output == INCLUSIVE ? invar_segmented_inclusive_scan : invar_segmented_exclusive_scan)(
            queue, n, x_type, x, segments, width, offsets_as(width, offsets, segments), sum, out, init, f.op, f.division == BY_OFFSETS ? NULL : &pad, UNORDERED);
    }
    /* Keys recur, but never in neighbouring segments. */
    int16_t *keys = temporary((size_t)n * sizeof *keys), *firsts = temporary((size_t)segments * sizeof *keys);
    for (int64_t s = 0; s < segments; s++) {
        firsts[s] = (int16_t)(s % 3 - 1);
        for (int64_t i = offsets[s]; i < offsets[s + 1]; i++) {
            keys[i] = firsts[s];
        }
    }
    keys = place(keys, (size_t)n * sizeof *keys, sizeof *keys);
    if (f.output != TOTALS) {
        return (f.output == INCLUSIVE ? invar_inclusive_scan_by_segment : invar_exclusive_scan_by_segment)(
            queue, n, INVAR_I16, keys, x_type, x, sum, out, init, NULL, f.op, UNORDERED);
    }
    void *keys_out = place(NULL, (size_t)segments * sizeof *keys, sizeof *keys), *count = place(NULL, 8, 8);
    CHECK_OK(invar_reduce_by_segment(queue, n, INVAR_I16, keys, x_type, x, sum, keys_out, out, NULL, f.op, count, UNORDERED));
    CHECK(*(int64_t *)fetch(count) == segments);
    expect_equal(NULL, sizeof *keys, fetch(keys_out), firsts, segments);
    return INVAR_SUCCESS;
}

static void model_numbers(fold f, const void *x, const void *y, const void *init, const int64_t *offsets, int64_t segments, void *out) {
    const invar_op *transform = f.transform ? f.transform : f.y ? INVAR_MULTIPLIES : INVAR_IDENTITY;
    for (int64_t s = 0; s < segments; s++) {
        number sum = init ? number_at(f.sum, init, 0) : number_of(0);
        for (int64_t i = offsets[s]; i < offsets[s + 1]; i++) {
            const number value = number_apply(transform, f.sum, number_at(f.x, x, i), f.y ? number_at(f.y, y, i) : sum), before = sum;
            sum = init || i > offsets[s] || f.output == EXCLUSIVE ? number_apply(f.op, f.sum, sum, value) : value;
            if (f.output != TOTALS) {
                number_store(f.sum, out, i, f.output == INCLUSIVE ? sum : before);
            }
        }
        if (f.output == TOTALS) {
            number_store(f.sum, out, s, sum);
        }
    }
}

/* Each segment counts from 8, and init is the span from 7 to 8. */
static void model_spans(fold f, span *x, const span *init, const int64_t *offsets, int64_t segments, span *out) {
    for (int64_t s = 0; s < segments; s++) {
        const int32_t first = init ? 7 : 8, length = (int32_t)(offsets[s + 1] - offsets[s]);
        for (int32_t i = 0; i < length; i++) {
            x[offsets[s] + i] = (span){8 + i, 9 + i, 0};
            if (f.output != TOTALS) {
                out[offsets[s] + i] = (span){first, 8 + i + (f.output == INCLUSIVE), 0};
            }
        }
        if (f.output == TOTALS && (init || length > 0)) {
            out[s] = (span){first, 8 + length, 0};
        }
    }
}

/* Whether segments are to be many times as numerous as elements, which a GPU marks in another way. */
static bool has_many_empty;

/* Repeats some of the offsets, a few of them very often. */
static int64_t *with_many_empty(const int64_t *offsets, int64_t *segments, int64_t n) {
    const int64_t all = *segments + 5 * n;
    int64_t *padded = temporary((size_t)(all + 1) * sizeof *padded), filled = 0, spare = 5 * n;
    for (int64_t s = 0; s <= *segments; s++) {
        const int64_t more = s == *segments ? spare : random_between(0, random_bits() % 50 ? spare > 0 : spare / 4);
        for (int64_t copy = 0; copy <= more; copy++) padded[filled++] = offsets[s];
        spare -= more;
    }
    *segments = all;
    return padded;
}

static void check(fold f, int64_t n) {
    test_context("%s into %s, op %p, output %d, division %d, n = %ld", f.x ? f.x->name : "span", f.x ? f.sum->name : "span", (const void *)f.op, f.output, f.division, n);
    int64_t segments = 1, *offsets = (int64_t[]){0, n};
    if (f.division != WHOLE) {
        const bool are_short = f.division <= BY_OFFSETS && random_bits() % 4 == 0;
        offsets = are_short ? short_offsets(n, &segments) : random_offsets(n, random_bits() % 2 ? 40 : n + 2, &segments);
        offsets = has_many_empty ? with_many_empty(offsets, &segments, n) : offsets;
    }
    if (f.division == BY_KEY) {
        int64_t kept = 0;
        for (int64_t s = 1; s <= segments; s++) {
            kept += offsets[s] > offsets[kept];
            offsets[kept] = offsets[s];
        }
        segments = kept;
    }
    const size_t x_size = f.x ? f.x->size : sizeof(span), size = f.x ? f.sum->size : x_size;
    const int64_t outputs = f.output == TOTALS ? segments : n;
    const bool has_init = !(f.division == BY_KEY && f.output == TOTALS) && ((f.output == EXCLUSIVE && !f.x) || random_bits() % 2);
    void *expected = temporary((size_t)outputs * size), *x, *y = NULL, *init;
    if (f.x) {
        /* Sums and products of floats stay exact. */
        const bool product = f.op == INVAR_MULTIPLIES, lattice = f.op == INVAR_MIN || f.op == INVAR_MAX;
        const int most = lattice ? 100 : f.sum->kind >= REAL ? 1 : 3;
        x = small_numbers(f.x, n, f.x->kind == UNSIGNED && f.sum->kind >= REAL ? 0 : -most, most);
        for (int64_t i = 0; product && i < n; i++) {
            const number value = number_at(f.x, x, i);
            number_store(f.x, x, i, value.im != 0 ? (number){0, 0, value.im} : value.re == 0 || value.bits % 2 == 0 ? number_of(-1) : value);
        }
        y = f.y ? small_numbers(f.y, n, 0, 1) : NULL;
        init = has_init ? small_numbers(f.sum, 1, 5, 7) : NULL;
        model_numbers(f, x, y, init, offsets, segments, expected);
    } else {
        init = has_init ? memcpy(temporary(size), &(span){7, 8, 0}, size) : NULL;
        model_spans(f, x = temporary((size_t)n * size), init, offsets, segments, expected);
    }
    const size_t align = !f.x ? 4 : f.sum->kind == COMPLEX ? size / 2 : size;
    const bool in_place = f.output != TOTALS && size == x_size && random_bits() % 2;
    x = place(x, (size_t)n * x_size, in_place || !f.x ? align : x_size);
    void *out = in_place && f.x == f.sum ? x : place(NULL, (size_t)outputs * size, align);
    CHECK_OK(call(f, n, x, y ? place(y, (size_t)n * f.y->size, f.y->size) : NULL, out, init ? place(init, size, align) : NULL, offsets, segments));
    expect_equal(f.sum, size, fetch(out), expected, outputs);
    end_case();
}

static void check_lengths(fold f, int step) {
    for (int i = (int)random_between(0, step - 1); i < length_count && (!f.x || (is_supported(f.x) && is_supported(f.sum))); i += step) {
        check(f, lengths[i]);
    }
}

static void check_spans(void) {
    for (division by = WHOLE; by <= BY_WORK_GROUPS; by++) {
        for (output kind = TOTALS; kind <= EXCLUSIVE; kind++) {
            const fold f = {.op = joiner, .output = kind, .division = by};
            const bool sampled = by == BY_WORK_GROUPS || (by == BY_KEY ? kind == TOTALS : by == BY_OFFSETS ? kind == EXCLUSIVE : by == WHOLE && kind != EXCLUSIVE);
            if (sampled || !few_variants) {
                check_lengths(f, 1);
                check(f, by == WHOLE ? long_length : long_length / 8);
            }
        }
    }
    for (int round = 0; round < 8; round++) {
        has_many_empty = round % 2;
        check((fold){.op = joiner, .output = round < 6 || few_variants ? TOTALS : EXCLUSIVE, .division = BY_OFFSETS}, random_between(1, 20000));
    }
    has_many_empty = false;
}

static void check_every_builtin(void) {
    const invar_op *const ops[] = {INVAR_PLUS, INVAR_MULTIPLIES, INVAR_MIN, INVAR_MAX, INVAR_BIT_AND, INVAR_BIT_OR, INVAR_BIT_XOR, INVAR_LOGICAL_AND, INVAR_LOGICAL_OR};
    for (int t = 0; t < TYPE_COUNT; t++) {
        const number_type *type = &TYPES[t];
        for (int op = 0; op < (type->kind == COMPLEX ? 2 : type->kind == REAL ? 4 : COUNT(ops)); op++) {
            for (output kind = TOTALS; kind <= EXCLUSIVE; kind++) {
                /* Each variant is a compilation for a GPU, which gets a sample. */
                if (!test.gpu || (t + op + (int)kind) % (op == 0 ? 2 : 11) == 0) {
                    check_lengths((fold){type, NULL, type, ops[op], NULL, kind, WHOLE}, op == 0 ? 1 : 4);
                }
                if (!test.gpu) {
                    check_lengths((fold){type, NULL, type, ops[op], NULL, kind, (t + op) % 3 ? BY_OFFSETS : BY_KEY}, 4);
                }
            }
        }
    }
}

/* MIN and MAX ignore a NaN wherever it is: first, in the carry, or later. */
static void check_scan_with_nans(const invar_op *op, int64_t n, int64_t leading_nans, const float *init) {
    test_context("a scan with %ld NaNs first, op %p, n = %ld", leading_nans, (const void *)op, n);
    float *x = temporary((size_t)n * sizeof *x), *expected = temporary((size_t)n * sizeof *x), sum = init ? *init : NAN;
    for (int64_t i = 0; i < n; i++) {
        x[i] = i < leading_nans || random_bits() % 5 == 0 ? NAN : (float)(i * random_real());
        expected[i] = sum = op == INVAR_MIN ? fminf(sum, x[i]) : fmaxf(sum, x[i]);
    }
    x = place(x, (size_t)n * sizeof *x, sizeof *x);
    CHECK_OK(invar_inclusive_scan(queue, n, INVAR_F32, x, INVAR_F32, x, init, op, UNORDERED));
    expect_equal(&TYPES[F32], sizeof *x, fetch(x), expected, n);
    end_case();
}

static void check_on_the_cpu(void) {
    const float *inits[] = {NULL, &(float){NAN}, &(float){0.5f}};
    const int64_t leading_nans[] = {0, 1, 2, 5000};
    for (int round = 0; round < 24; round++) {
        check_scan_with_nans(round < 12 ? INVAR_MIN : INVAR_MAX, 20011, leading_nans[round % 4], inits[round % 3]);
    }
}

int main(int argc, char **argv) {
    model_begin(argc, argv);
    joiner = op_of(&join_spans, NULL);
    check_spans();
    const fold mixed[] = {
        {&TYPES[F32], &TYPES[I8], &TYPES[F32], INVAR_PLUS, NULL, TOTALS, WHOLE},
        {&TYPES[U8], NULL, &TYPES[U64], INVAR_PLUS, INVAR_SQUARE, INCLUSIVE, WHOLE},
        {&TYPES[I32], NULL, &TYPES[I32], INVAR_PLUS, NULL, INCLUSIVE, BY_WORK_GROUPS},
        {&TYPES[F32], NULL, &TYPES[F32], INVAR_PLUS, NULL, INCLUSIVE, WHOLE},
        {&TYPES[I32], NULL, &TYPES[I32], INVAR_PLUS, NULL, EXCLUSIVE, WHOLE},
        {&TYPES[F64], NULL, &TYPES[F64], INVAR_PLUS, NULL, EXCLUSIVE, WHOLE},
        {&TYPES[F32], NULL, &TYPES[F64], INVAR_MAX, INVAR_ABS, TOTALS, WHOLE},
        {&TYPES[I16], &TYPES[I64], &TYPES[I32], INVAR_PLUS, INVAR_MINUS, EXCLUSIVE, WHOLE},
        {&TYPES[F32], &TYPES[C32], &TYPES[C64], INVAR_PLUS, NULL, TOTALS, WHOLE},
        {&TYPES[I8], NULL, &TYPES[I64], INVAR_PLUS, NULL, TOTALS, BY_KEY},
        {&TYPES[F32], NULL, &TYPES[F32], INVAR_PLUS, NULL, EXCLUSIVE, BY_KEY},
        {&TYPES[U8], NULL, &TYPES[U8], INVAR_MAX, NULL, INCLUSIVE, BY_OFFSETS},
        {&TYPES[I8], NULL, &TYPES[I32], INVAR_PLUS, NULL, EXCLUSIVE, BY_OFFSETS},
        {&TYPES[I16], NULL, &TYPES[F64], INVAR_MIN, NULL, TOTALS, BY_SUB_GROUPS},
        {&TYPES[I32], NULL, &TYPES[I32], INVAR_PLUS, NULL, EXCLUSIVE, BY_SUB_GROUPS},
    };
    for (int i = 0; i < (few_variants ? 3 : COUNT(mixed)); i++) {
        if (is_supported(mixed[i].sum)) {
            check_lengths(mixed[i], 1);
            check(mixed[i], long_length / 4);
        }
    }
    if (!few_variants) {
        check_every_builtin();
    }
    CHECK_OK(invar_op_destroy(joiner));
    if (!test.gpu) {
        check_on_the_cpu();
    }

    /* A user's operator on integers may be grouped in any way, and takes other paths. */
    invar_op *adder = op_of(&add_words, NULL);
    for (int round = 0; round < 9 && !test.gpu; round++) {
        users_plus = adder;
        const fold f = {&TYPES[U32], NULL, &TYPES[U32], INVAR_PLUS, NULL, round % 3, round / 3};
        check_lengths(f, 1);
        check(f, long_length / 4);
        users_plus = NULL;
    }
    CHECK_OK(invar_op_destroy(adder));

    /* With only its map, an operator is slower but means the same. */
    invar_op_definition bare = join_spans;
    bare.fold = NULL;
    bare.scan = NULL;
    bare.body = NULL;
    joiner = op_of(&bare, NULL);
    for (output kind = TOTALS; kind <= EXCLUSIVE; kind++) {
        check_lengths((fold){.op = joiner, .output = kind}, 1);
        check_lengths((fold){.op = joiner, .output = kind, .division = BY_OFFSETS}, 1);
    }
    CHECK_OK(invar_op_destroy(joiner));
    return test_end();
}
