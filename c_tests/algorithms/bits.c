/* Sums that round have exactly the bits that the manual's order gives them, on whichever device computes. The model here
 * is written from that text, by recursion, and shares nothing with the library. */
#include "model.h"

#include <math.h>

typedef enum { TOTALS, INCLUSIVE, EXCLUSIVE } output;
typedef enum { WHOLE, BY_KEY, BY_OFFSETS, BY_GROUPS } division;

INVAR_DECLARE(shapes, typedef struct { float a, b, c; } affine; typedef struct { float cell[40]; } wide;
              INVAR_FUNCTION float apply_map(affine map, float x) { return map.a * x + map.b; });
INVAR_OPERATOR(add_floats, NULL, float, float, float, invar_none, return a + b;);
INVAR_OPERATOR(compose, shapes, affine, affine, affine, invar_none, affine both = {b.a * a.a, apply_map(b, a.b), b.a * a.c + b.c}; return both;);
INVAR_OPERATOR(add_cells, shapes, wide, wide, wide, invar_none, for (int i = 0; i < 40; i++) a.cell[i] += b.cell[i]; return a;);

typedef enum { FLOAT_SUM, DOUBLE_SUM, COMPLEX_PRODUCT, COMPOSITION, WIDE_SUM } arithmetic;
static const size_t SIZES[] = {4, 8, 8, sizeof(affine), sizeof(wide)};

typedef struct {
    bool exists;
    union {
        float f[40];
        double d;
    };
} value;

/* The case that is being modelled. */
static arithmetic kind;
static const char *values;
static int64_t run_length, segment_start;

/* The compiler cannot fuse this with an addition. */
static float product(float a, float b) {
    volatile float rounded = a * b;
    return rounded;
}

static value join(value a, value b) {
    if (!a.exists || !b.exists) return a.exists ? a : b;
    switch (kind) {
    case DOUBLE_SUM: a.d += b.d; return a;
    case COMPLEX_PRODUCT: return (value){true, .f = {product(a.f[0], b.f[0]) - product(a.f[1], b.f[1]), product(a.f[0], b.f[1]) + product(a.f[1], b.f[0])}};
    case COMPOSITION: return (value){true, .f = {b.f[0] * a.f[0], product(b.f[0], a.f[1]) + b.f[1], product(b.f[0], a.f[2]) + b.f[2]}};
    default:
        for (size_t i = 0; i < SIZES[kind] / 4; i++) a.f[i] += b.f[i];
        return a;
    }
}

static value value_at(const void *array, int64_t index) {
    value found = {.exists = array != NULL};
    if (array) memcpy(found.f, (const char *)array + (size_t)index * SIZES[kind], SIZES[kind]);
    return found;
}

/* The node of `leaves` runs from `first` on, of the values from `segment_start` up to `end`. */
static value node(int64_t first, int64_t leaves, int64_t end) {
    value sum = {0};
    if ((first + leaves) * run_length <= segment_start || first * run_length >= end) return sum;
    if (leaves > 1) return join(node(first, leaves / 2, end), node(first + leaves / 2, leaves / 2, end));
    for (int64_t i = first * run_length; i < (first + 1) * run_length; i++) {
        if (i >= segment_start) sum = join(sum, value_at(values, i));
    }
    return sum;
}

/* The carry of run r is that of the run without r's lowest bit, and one more node. `carries` has those of earlier runs. */
static value carry_of(int64_t run, const value *carries, value init) {
    const int64_t leaves = run & -run, earlier = run - leaves;
    if (run * run_length <= segment_start) return init;
    return join(earlier * run_length <= segment_start ? init : carries[earlier], node(earlier, leaves, run * run_length));
}

static void model_segment(output wanted, int64_t start, int64_t end, value init, value *carries, char *scan, char *total) {
    value last = init, chain = {0}, carry = init;
    segment_start = start;
    for (int64_t i = start; i < end; i++) {
        if (i % run_length == 0) {
            carry = carries[i / run_length] = carry_of(i / run_length, carries, init);
            chain.exists = false;
        }
        if (wanted == EXCLUSIVE) memcpy(scan + (size_t)i * SIZES[kind], join(carry, chain).f, SIZES[kind]);
        chain = join(chain, value_at(values, i));
        last = join(carry, chain);
        if (wanted == INCLUSIVE) memcpy(scan + (size_t)i * SIZES[kind], last.f, SIZES[kind]);
    }
    if (wanted == TOTALS) memcpy(total, last.f, SIZES[kind]);
}

/* Products stay near 1, so that every bit of them matters. */
static void *random_values(int64_t n) {
    float *floats = temporary((size_t)n * SIZES[kind]);
    const int64_t parts = (int64_t)SIZES[kind] / 4;
    for (int64_t i = 0; i < n * parts; i++) floats[i] = (float)random_real();
    for (int64_t i = 0; i < n; i++) {
        const double angle = random_real();
        if (kind == DOUBLE_SUM) memcpy(floats + 2 * i, &(double){angle / 3}, sizeof angle);
        if (kind == COMPOSITION) floats[3 * i] = (float)(1 + angle / 1000);
        if (kind == COMPLEX_PRODUCT) memcpy(floats + 2 * i, (float[]){(float)cos(angle), (float)sin(angle)}, 8);
    }
    return floats;
}

static invar_data_type type_code(void) {
    const invar_data_type codes[] = {INVAR_F32, INVAR_F64, INVAR_COMPLEX_F32, INVAR_TYPE_OF(affine), INVAR_TYPE_OF(wide)};
    return codes[kind];
}

static void call_by_key(output wanted, int64_t n, const void *x, const int64_t *offsets, int64_t segments, void *out, const void *init, const invar_op *op) {
    const invar_data_type type = type_code();
    int32_t *keys = temporary((size_t)n * sizeof *keys);
    for (int64_t s = 0; s < segments; s++) {
        for (int64_t i = offsets[s]; i < offsets[s + 1]; i++) keys[i] = (int32_t)s;
    }
    keys = place(keys, (size_t)n * sizeof *keys, sizeof *keys);
    if (wanted == TOTALS) {
        CHECK_OK(invar_reduce_by_segment(queue, n, INVAR_I32, keys, type, x, type, place(NULL, (size_t)segments * 4, 4), out, NULL, op, place(NULL, 8, 8), UNORDERED));
    } else {
        CHECK_OK((wanted == INCLUSIVE ? invar_inclusive_scan_by_segment : invar_exclusive_scan_by_segment)(queue, n, INVAR_I32, keys, type, x, type, out, init, NULL, op, UNORDERED));
    }
}

/* With `has_factors`, the values are products, which the call makes of floats and doubles. */
static void check(arithmetic of, const invar_op *op, output wanted, division by, bool has_factors, int64_t n) {
    kind = of;
    test_context("arithmetic %d, op %p, output %d, division %d, n = %ld", kind, (const void *)op, wanted, by, n);
    const size_t size = SIZES[kind];
    const invar_data_type type = type_code();
    int64_t segments = 1, *offsets = (int64_t[]){0, n};
    if (by != WHOLE) offsets = random_bits() % 3 ? random_offsets(n, (int64_t[]){9, 150, 700, n + 2}[random_between(0, 3)], &segments) : short_offsets(n, &segments);
    if (by == BY_KEY) {
        int64_t kept = 0;
        for (int64_t s = 1; s <= segments; s++) {
            kept += offsets[s] > offsets[kept];
            offsets[kept] = offsets[s];
        }
        segments = kept;
    }
    const bool has_init = wanted == EXCLUSIVE || (random_bits() % 2 && !(by == BY_KEY && wanted == TOTALS));
    const void *init = has_init ? random_values(1) : NULL;
    float *given = random_values(n);
    void *x = place(given, (size_t)n * size, 8);
    double *factors = temporary((size_t)n * sizeof *factors);
    for (int64_t i = 0; has_factors && i < n; i++) given[i] = product(given[i], (float)(factors[i] = random_real()));
    values = (const char *)given;

    const int64_t outputs = wanted == TOTALS ? segments : n;
    char *expected = temporary((size_t)outputs * size);
    if (by == WHOLE && wanted == TOTALS) {
        run_length = 1;
        segment_start = 0;
        memcpy(expected, join(value_at(init, 0), node(0, (int64_t)1 << 32, n)).f, size);
    } else {
        for (run_length = 32; run_length > 1 && (size_t)run_length * size > 128;) run_length /= 2;
        value *carries = temporary((size_t)(n / run_length + 1) * sizeof *carries);
        for (int64_t s = 0; s < segments; s++) {
            model_segment(wanted, offsets[s], offsets[s + 1], value_at(init, 0), carries, expected, expected + (size_t)s * size);
        }
    }

    void *out = wanted != TOTALS && random_bits() % 2 ? x : place(NULL, (size_t)outputs * size, 8);
    if (by == WHOLE) {
        CHECK_OK((wanted == TOTALS ? invar_transform_reduce : wanted == INCLUSIVE ? invar_transform_inclusive_scan : invar_transform_exclusive_scan)(
            queue, n, type, x, has_factors ? INVAR_F64 : 0, has_factors ? place(factors, (size_t)n * 8, 8) : NULL, type, out, init, op, NULL, UNORDERED));
    } else if (by == BY_KEY) {
        call_by_key(wanted, n, x, offsets, segments, out, init, op);
    } else {
        invar_scratchpad pad;
        CHECK_OK(invar_memory_required(test.device, INVAR_SCOPE_SUB_GROUP, INVAR_SCOPE_SUB_GROUP, INVAR_SORTER_NONE, type, 0, n, segments, 64, &pad));
        const invar_index_type width = random_bits() % 2 ? INVAR_INDEX_32 : INVAR_INDEX_64;
        CHECK_OK((wanted == TOTALS ? invar_segmented_reduce : wanted == INCLUSIVE ? invar_segmented_inclusive_scan : invar_segmented_exclusive_scan)(
            queue, n, type, x, segments, width, offsets_as(width, offsets, segments), type, out, init, op, by == BY_GROUPS ? &pad : NULL, UNORDERED));
    }
    expect_equal(NULL, size, fetch(out), expected, outputs);
    end_case();
}

static void check_lengths(arithmetic of, const invar_op *op, output wanted, division by, bool has_factors) {
    if ((of == DOUBLE_SUM || has_factors) && !is_supported(&TYPES[F64])) return;
    const int shrink = of == WIDE_SUM ? 64 : test.emulated ? (by == WHOLE && of == FLOAT_SUM ? 1 : 4) : by == WHOLE && op == INVAR_PLUS && !has_factors ? 2 : 16;
    for (int i = 0; i < length_count; i++) check(of, op, wanted, by, has_factors, lengths[i] / (of == WIDE_SUM ? 8 : 1));
    check(of, op, wanted, by, has_factors, random_between(long_length / 2, long_length) / shrink);
}

/* Of the two zeroes, which are equal, the least and the greatest are both the first. */
static void check_zeroes(const invar_op *op, int64_t n) {
    test_context("zeroes, op %p, n = %ld", (const void *)op, n);
    float *x = temporary((size_t)n * sizeof *x);
    const int64_t first = random_between(0, n - 1);
    const float zero = random_bits() % 2 ? 0.0f : -0.0f;
    for (int64_t i = 0; i < n; i++) x[i] = i == first ? zero : i > first ? -zero : op == INVAR_MIN ? 1 : -1;
    void *out = place(NULL, sizeof *x, sizeof *x);
    CHECK_OK(invar_reduce(queue, n, INVAR_F32, place(x, (size_t)n * sizeof *x, sizeof *x), INVAR_F32, out, NULL, op, UNORDERED));
    expect_equal(NULL, sizeof *x, fetch(out), &zero, 1);
    end_case();
}

int main(int argc, char **argv) {
#ifdef __x86_64__
    if (!__builtin_cpu_supports("fma")) test_skip("needs hardware: a CPU with fused multiply-adds");
#endif
    model_begin(argc, argv);
    /* A definition may end at its body, and then has fewer callbacks. */
    invar_op_definition shorter = compose;
    shorter.struct_size = offsetof(invar_op_definition, octets);
    const struct {
        arithmetic kind;
        const invar_op *op;
    } cases[] = {
        {FLOAT_SUM, INVAR_PLUS},    {COMPOSITION, op_of(&compose, NULL)},  {DOUBLE_SUM, INVAR_PLUS},          {COMPLEX_PRODUCT, INVAR_MULTIPLIES},
        {FLOAT_SUM, op_of(&add_floats, NULL)}, {WIDE_SUM, op_of(&add_cells, NULL)}, {COMPOSITION, op_of(&shorter, NULL)},
    };
    for (int c = 0; c < (few_variants ? 2 : COUNT(cases)); c++) {
        for (int form = 0; form < 9; form++) {
            /* Each variant is a compilation for a GPU, which gets a sample. */
            const bool is_sampled = few_variants ? (c == 0 ? form < 2 || form == 3 || form == 6 : form == 0 || form == 8) : c < 2 || (c + form) % 3 == 0;
            if (!test.gpu || is_sampled) check_lengths(cases[c].kind, cases[c].op, form % 3, form / 3, false);
        }
    }
    for (int i = 0; i < 3; i++) check(FLOAT_SUM, INVAR_PLUS, TOTALS, BY_GROUPS, false, 5000);
    for (output wanted = TOTALS; wanted <= EXCLUSIVE && !few_variants; wanted++) check_lengths(FLOAT_SUM, INVAR_PLUS, wanted, WHOLE, true);
    for (int i = 0; i < 40 && !few_variants; i++) check_zeroes(i % 2 ? INVAR_MIN : INVAR_MAX, random_between(1, i < 30 ? 300 : 40000));
    for (int c = 0; c < COUNT(cases); c++) CHECK_OK(invar_op_destroy(cases[c].op));
    return test_end();
}
