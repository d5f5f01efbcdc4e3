/* merge, the set operations, nth_element and partial_sort, against plain loops and qsort. Equivalent points differ in y,
 * and equivalent zeroes in their sign, so the results also show which of them was taken. */
#include "model.h"

INVAR_DECLARE(slab_source, typedef struct { int32_t x, rest[63]; } slab;);
INVAR_OPERATOR(slab_is_less, slab_source, bool, slab, slab, invar_none, return a.x < b.x;);
INVAR_OPERATOR(is_whimsical, point_source, bool, point, point, invar_none, return (a.x * 7 + b.y) % 3 == 0;);

/* The keys that are being tested. Structs have no `number`, and are ordered by their first 32 bits. */
typedef struct {
    const number_type *number;
    invar_data_type type;
    size_t size;
    const invar_op *order;
} key_kind;

static key_kind kind;

static bool precedes(const void *a, const void *b) {
    const number_type *type = kind.number ? kind.number : &TYPES[I32];
    return number_precedes(kind.order, number_at(type, a, 0), number_at(type, b, 0));
}

/* Equivalent keys are ordered by their addresses. */
static int compare_pointers(const void *a, const void *b) {
    const char *first = *(const char *const *)a, *second = *(const char *const *)b;
    return precedes(first, second) ? -1 : precedes(second, first) ? 1 : (first > second) - (first < second);
}

static char *stably_sorted(const char *keys, int64_t n) {
    const char **pointers = temporary((size_t)n * sizeof *pointers);
    char *sorted = temporary((size_t)n * kind.size);
    for (int64_t i = 0; i < n; i++) pointers[i] = keys + (size_t)i * kind.size;
    qsort(pointers, (size_t)n, sizeof *pointers, compare_pointers);
    for (int64_t i = 0; i < n; i++) memcpy(sorted + (size_t)i * kind.size, pointers[i], kind.size);
    return sorted;
}

static char *random_keys(int64_t n, int most) {
    const sample s = sample_of(kind.number, n, most);
    char *keys = temporary((size_t)n * kind.size);
    for (int64_t i = 0; i < n; i++) memcpy(keys + (size_t)i * kind.size, s.elements + (size_t)i * s.size, s.size);
    return keys;
}

/* From one distinct key to hardly any that repeat. */
static int random_spread(int64_t n) { return (int)random_between(0, random_bits() % 2 ? 4 * n : random_bits() % 2 ? n / 8 : 3); }

enum { ONLY_A = 1, ONLY_B = 2, BOTH = 4, NEVER_MATCHES = 8 };

static int64_t model_sift(int keeps, const char *a, int64_t n, const char *b, int64_t m, char *out) {
    int64_t count = 0;
    for (int64_t i = 0, j = 0; i < n || j < m;) {
        const char *of_a = a + (size_t)i * kind.size, *of_b = b + (size_t)j * kind.size;
        const int step = i == n || (j < m && precedes(of_b, of_a)) ? ONLY_B : j == m || keeps & NEVER_MATCHES || precedes(of_a, of_b) ? ONLY_A : BOTH;
        if (keeps & step) memcpy(out + (size_t)count++ * kind.size, step == ONLY_B ? of_b : of_a, kind.size);
        i += step != ONLY_B;
        j += step != ONLY_A;
    }
    return count;
}

typedef invar_status set_operation(invar_queue *, int64_t, invar_data_type, const void *, int64_t, const void *, void *, const invar_op *, int64_t *,
                                   invar_event *const *, int64_t, invar_event **);
static const struct {
    set_operation *call;
    int keeps;
} OPERATIONS[] = {{invar_set_union, ONLY_A | ONLY_B | BOTH}, {invar_set_intersection, BOTH}, {invar_set_difference, ONLY_A}, {invar_set_symmetric_difference, ONLY_A | ONLY_B}};

static void check_sets(int64_t both) {
    const int64_t few = random_between(0, random_bits() % 3 ? both : both / 40), n = random_bits() % 2 ? few : both - few, m = both - n;
    const int spread = random_spread(both);
    test_context("sets of %zu bytes, %ld and %ld keys up to %d", kind.size, n, m, spread);
    const size_t align = kind.number ? kind.size : 4;
    const char *a = stably_sorted(random_keys(n, spread), n), *b = stably_sorted(random_keys(m, spread), m);
    const void *keys = place(a, (size_t)n * kind.size, align), *others = place(b, (size_t)m * kind.size, align);
    char *expected = temporary((size_t)both * kind.size);
    void *out = place(NULL, (size_t)both * kind.size, align), *count = place(NULL, 8, 8);
    model_sift(ONLY_A | ONLY_B | NEVER_MATCHES, a, n, b, m, expected);
    CHECK_OK(invar_merge(queue, n, kind.type, keys, m, others, out, kind.order, UNORDERED));
    expect_equal(NULL, kind.size, fetch(out), expected, both);
    for (int o = 0; o < COUNT(OPERATIONS); o++) {
        const int64_t kept = model_sift(OPERATIONS[o].keeps, a, n, b, m, expected);
        out = place(NULL, (size_t)kept * kind.size, align);
        CHECK_OK(OPERATIONS[o].call(queue, n, kind.type, keys, m, others, out, kind.order, count, UNORDERED));
        expect_equal(&TYPES[I64], 8, fetch(count), &kept, 1);
        expect_equal(NULL, kind.size, fetch(out), expected, kept);
    }
    end_case();
}

static void check_ranks(int64_t n) {
    const int64_t ranks[] = {0, n, n > 0 ? n - 1 : 0, n / 2, random_between(0, n), random_between(0, n), random_between(0, n / 100)};
    const int64_t rank = ranks[random_between(0, COUNT(ranks) - 1)];
    const int spread = random_spread(n);
    test_context("rank %ld of %ld keys of %zu bytes, up to %d", rank, n, kind.size, spread);
    const size_t bytes = (size_t)n * kind.size, align = kind.number ? kind.size : 4;
    const char *given = random_keys(n, spread), *sorted = stably_sorted(given, n), *pivot = sorted + (size_t)rank * kind.size;
    char *expected = memcpy(temporary(bytes), given, bytes), *next = expected;
    for (int side = -1; side <= 1 && rank < n; side++) {
        for (const char *key = given; key < given + bytes; key += kind.size) {
            if (precedes(pivot, key) - precedes(key, pivot) == side) next = (char *)memcpy(next, key, kind.size) + kind.size;
        }
    }
    void *keys = place(given, bytes, align);
    CHECK_OK(invar_nth_element(queue, n, kind.type, keys, rank, kind.order, UNORDERED));
    expect_equal(NULL, kind.size, fetch(keys), expected, n);

    keys = place(given, bytes, align);
    memcpy(expected, sorted, (size_t)rank * kind.size);
    CHECK_OK(invar_partial_sort(queue, n, kind.type, keys, rank, kind.order, UNORDERED));
    expect_equal(NULL, kind.size, fetch(keys), rank == 0 ? given : expected, n);
    end_case();
}

static void check_kind(key_kind of, int64_t longest) {
    kind = of;
    for (int i = 0; i < (test.gpu ? 1 : 2) * length_count; i++) {
        const int64_t n = lengths[i % length_count] % longest;
        check_sets(n);
        if (!test.emulated || n < 5000) check_ranks(n);
    }
    check_sets(longest);
    if (!test.emulated) check_ranks(longest);
}

/* Keys that are not sorted, and a comparison that is no order, lead to no access outside the arrays. */
static void check_disorder(const invar_op *order, int64_t n) {
    test_context("disorder, n = %ld", n);
    kind = (key_kind){NULL, INVAR_TYPE_OF(point), sizeof(point), order};
    const int64_t m = random_between(0, n), most[] = {n + m, m, n, n + m};
    void *keys = place(random_keys(n, 50), (size_t)n * kind.size, 4), *others = place(random_keys(m, 50), (size_t)m * kind.size, 4), *count = place(NULL, 8, 8);
    CHECK_OK(invar_merge(queue, n, kind.type, keys, m, others, place(NULL, (size_t)(n + m) * kind.size, 4), order, UNORDERED));
    for (int o = 0; o < COUNT(OPERATIONS); o++) {
        CHECK_OK(OPERATIONS[o].call(queue, n, kind.type, keys, m, others, place(NULL, (size_t)most[o] * kind.size, 4), order, count, UNORDERED));
        CHECK(*(uint64_t *)fetch(count) <= (uint64_t)most[o]);
    }
    if (!test.emulated) CHECK_OK(invar_nth_element(queue, n, kind.type, keys, m, order, UNORDERED));
    end_case();
}

int main(int argc, char **argv) {
    model_begin(argc, argv);
    invar_op_definition bare = has_less_x;
    bare.merge = NULL;
    invar_op *ops[] = {op_of(&has_less_x, NULL), op_of(&slab_is_less, NULL), op_of(&bare, NULL), op_of(&is_whimsical, NULL)};
    /* A real GPU narrows its candidates down only in a long array. */
    check_kind((key_kind){NULL, INVAR_TYPE_OF(point), sizeof(point), ops[0]}, test.gpu ? long_length : long_length / 16);
    for (int round = 0; round < 300 && !test.gpu; round++) check_ranks(random_between(90, 2000));
    for (int round = 0; round < (few_variants ? 2 : 12); round++) check_disorder(ops[round % 2 && !few_variants ? 3 : 0], random_between(1, 20000));
    if (!few_variants) {
        check_kind((key_kind){NULL, INVAR_TYPE_OF(slab), sizeof(slab), ops[1]}, 9001);
        check_kind((key_kind){NULL, INVAR_TYPE_OF(point), sizeof(point), ops[2]}, 9001);
    }
    for (int t = 0; t <= F64 && !few_variants; t++) {
        if (is_supported(&TYPES[t]) && (!test.gpu || t == U8 || t == F32)) {
            check_kind((key_kind){&TYPES[t], TYPES[t].code, TYPES[t].size, t % 3 ? INVAR_LESS : INVAR_GREATER}, t == F32 && test.gpu ? long_length : 12007);
        }
    }
    for (int i = 0; i < COUNT(ops); i++) CHECK_OK(invar_op_destroy(ops[i]));
    return test_end();
}
