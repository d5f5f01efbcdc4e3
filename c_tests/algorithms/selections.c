/* transform, count_if, the selections and partitions, the extremes and the searches, against plain loops. */
#include "model.h"

#include <math.h>

INVAR_OPERATOR(point_of, point_source, point, int16_t, invar_none, int32_t, point made = {a, a * state}; return made;);
INVAR_OPERATOR(area_of, point_source, int32_t, point, invar_none, invar_none, return a.x * a.y;);
INVAR_OPERATOR(add_modulo, NULL, int32_t, int32_t, int32_t, int32_t, return (a + b) % state;);

static void check_transform(const number_type *x_type, const number_type *y_type, const number_type *type, const invar_op *op, int64_t n) {
    test_context("transform %p of %s into %s, n = %ld", (const void *)op, x_type->name, type->name, n);
    const bool unary = (uintptr_t)op < (uintptr_t)INVAR_PLUS, bound = !unary && !y_type;
    /* A negative number does not convert to an unsigned one. */
    const void *x = small_numbers(x_type, n, x_type->kind == UNSIGNED || (x_type->kind == REAL && type->kind == UNSIGNED) ? 0 : -100, 100);
    const void *y = bound ? small_numbers(type, 1, 1, 9) : y_type ? small_numbers(y_type, n, 0, 9) : NULL;
    void *expected = temporary((size_t)n * type->size);
    for (int64_t i = 0; i < n; i++) {
        const number second = unary ? number_of(0) : number_at(bound ? type : y_type, y, bound ? 0 : i);
        number_store(type, expected, i, number_apply(op, type, number_at(x_type, x, i), second));
    }
    invar_op *made = NULL;
    if (bound) {
        CHECK_OK(invar_op_bind(op, type->code, place(y, type->size, type->size), &made));
    }
    void *placed = place(x, (size_t)n * x_type->size, x_type->size);
    void *out = x_type->size == type->size && random_bits() % 2 ? placed : place(NULL, (size_t)n * type->size, type->size);
    CHECK_OK(invar_transform(queue, n, x_type->code, placed, y_type ? y_type->code : 0, y_type ? place(y, (size_t)n * y_type->size, y_type->size) : NULL,
                             type->code, out, bound ? made : op, UNORDERED));
    CHECK_OK(invar_op_destroy(made));
    expect_equal(type, type->size, fetch(out), expected, n);
    end_case();
}

/* `expected` has the `selected` elements, and then the others. */
static void check_partitions(sample s, const invar_op *predicate, const char *expected, int64_t selected) {
    const size_t bytes = (size_t)s.n * s.size, selected_bytes = (size_t)selected * s.size;
    void *x = place(s.elements, bytes, s.size), *count = place(NULL, 8, 8);
    void *out = place(NULL, selected_bytes, s.size), *rejected = place(NULL, bytes - selected_bytes, s.size);
    CHECK_OK(invar_partition_copy(queue, s.n, s.type, x, out, rejected, predicate, count, UNORDERED));
    CHECK(*(int64_t *)fetch(count) == selected);
    expect_equal(NULL, s.size, fetch(out), expected, selected);
    expect_equal(NULL, s.size, fetch(rejected), expected + selected_bytes, s.n - selected);

    CHECK_OK((random_bits() % 2 ? invar_partition : invar_stable_partition)(queue, s.n, s.type, x, predicate, count, UNORDERED));
    CHECK(*(int64_t *)fetch(count) == selected);
    expect_equal(NULL, s.size, fetch(x), expected, s.n);

    x = place(s.elements, bytes, s.size);
    CHECK_OK(invar_remove_if(queue, s.n, s.type, x, x, predicate, count, UNORDERED));
    CHECK(*(int64_t *)fetch(count) == s.n - selected);
    expect_equal(NULL, s.size, fetch(x), expected + selected_bytes, s.n - selected);
}

/* `op` compares with 1 as `model` does, or with the element before if that is NULL. */
static void check_selection(const number_type *type, const invar_op *op, const invar_op *model, int64_t n) {
    test_context("selection %p of %s, n = %ld", (const void *)model, type ? type->name : "points", n);
    const sample s = sample_of(type, n, 1);
    char *expected = temporary((size_t)n * s.size), *others = temporary((size_t)n * s.size);
    int64_t selected = 0;
    for (int64_t i = 0; i < n; i++) {
        const number second = model || i == 0 ? number_of(1) : s.ranks[i - 1];
        if ((!model && i == 0) || number_apply(model ? model : INVAR_NOT_EQUAL_TO, type ? type : &TYPES[I32], s.ranks[i], second).re != 0) {
            memcpy(expected + (size_t)selected++ * s.size, s.elements + (size_t)i * s.size, s.size);
        } else {
            memcpy(others + (size_t)(i - selected) * s.size, s.elements + (size_t)i * s.size, s.size);
        }
    }
    void *x = place(s.elements, (size_t)n * s.size, s.size), *count = place(NULL, 8, 8);
    if (model) {
        void *counted = place(NULL, 8, 8);
        CHECK_OK(invar_count_if(queue, n, s.type, x, op, counted, UNORDERED));
        CHECK(*(int64_t *)fetch(counted) == selected);
        memcpy(expected + (size_t)selected * s.size, others, (size_t)(n - selected) * s.size);
        check_partitions(s, op, expected, selected);
    }
    void *out = random_bits() % 2 ? x : place(NULL, (size_t)selected * s.size, s.size);
    CHECK_OK((model ? invar_copy_if : invar_unique)(queue, n, s.type, x, out, op, count, UNORDERED));
    CHECK(*(int64_t *)fetch(count) == selected);
    expect_equal(NULL, s.size, fetch(out), expected, selected);
    end_case();
}

static void check_extremes(const number_type *type, const invar_op *order, int64_t n) {
    test_context("extremes of %s, n = %ld", type ? type->name : "points", n);
    const sample s = sample_of(type, n, random_bits() % 2 ? 2 : (int)n / 4);
    int64_t least = 0, first_greatest = 0, last_greatest = 0;
    for (int64_t i = 0; i < n; i++) {
        least = number_precedes(order, s.ranks[i], s.ranks[least]) ? i : least;
        first_greatest = number_precedes(order, s.ranks[first_greatest], s.ranks[i]) ? i : first_greatest;
        last_greatest = number_precedes(order, s.ranks[i], s.ranks[last_greatest]) ? last_greatest : i;
    }
    void *x = place(s.elements, (size_t)n * s.size, s.size), *one = place(NULL, 8, 8), *two = place(NULL, 16, 8);
    CHECK_OK(invar_minmax_element(queue, n, s.type, x, order, two, UNORDERED));
    expect_equal(&TYPES[I64], 8, fetch(two), (int64_t[]){least, last_greatest}, 2);
    if (!few_variants) {
        CHECK_OK(invar_min_element(queue, n, s.type, x, order, one, UNORDERED));
        CHECK(*(int64_t *)fetch(one) == least);
        CHECK_OK(invar_max_element(queue, n, s.type, x, order, one, UNORDERED));
        CHECK(*(int64_t *)fetch(one) == first_greatest);
    }
    end_case();
}

static void check_searches(const number_type *type, const invar_op *order, int64_t n) {
    test_context("searches of %s, n = %ld", type ? type->name : "points", n);
    const sample keys = sample_of(type, n, 50), wanted = sample_of(type, n % 1500, 60);
    CHECK_OK(invar_sort(test.queues[test.queue_count - 1], n, keys.type, keys.elements, order, NULL, UNORDERED));
    int64_t *lower = temporary((size_t)wanted.n * 8), *upper = temporary((size_t)wanted.n * 8);
    bool *present = temporary((size_t)wanted.n);
    for (int64_t j = 0; j < wanted.n; j++) {
        for (int64_t i = 0; i < n; i++) {
            lower[j] += number_precedes(order, keys.ranks[i], wanted.ranks[j]);
            upper[j] += !number_precedes(order, wanted.ranks[j], keys.ranks[i]);
        }
        present[j] = upper[j] > lower[j];
    }
    const void *sorted = place(keys.elements, (size_t)n * keys.size, keys.size), *sought = place(wanted.elements, (size_t)wanted.n * keys.size, keys.size);
    void *indices = place(NULL, (size_t)wanted.n * 8, 8), *found = place(NULL, (size_t)wanted.n, 1);
    CHECK_OK(invar_lower_bound(queue, n, keys.type, sorted, wanted.n, sought, indices, order, UNORDERED));
    expect_equal(&TYPES[I64], 8, fetch(indices), lower, wanted.n);
    CHECK_OK(invar_upper_bound(queue, n, keys.type, sorted, wanted.n, sought, indices, order, UNORDERED));
    expect_equal(&TYPES[I64], 8, fetch(indices), upper, wanted.n);
    CHECK_OK(invar_binary_search(queue, n, keys.type, sorted, wanted.n, sought, found, order, UNORDERED));
    expect_equal(&TYPES[U8], 1, fetch(found), present, wanted.n);
    end_case();
}

/* Two operators of a user's in one call, and their states. */
static void check_users_transforms(int64_t n) {
    test_context("users' transforms, n = %ld", n);
    invar_op *ops[] = {op_of(&point_of, &(int32_t){3}), op_of(&area_of, NULL), op_of(&add_modulo, &(int32_t){10007})};
    const int16_t *x = small_numbers(&TYPES[I16], n, -50, 50);
    void *points = place(NULL, (size_t)n * sizeof(point), 4);
    int32_t sum, expected = 0;
    CHECK_OK(invar_transform(queue, n, INVAR_I16, place(x, (size_t)n * 2, 2), 0, NULL, INVAR_TYPE_OF(point), points, ops[0], UNORDERED));
    CHECK_OK(invar_transform_reduce(queue, n, INVAR_TYPE_OF(point), points, 0, NULL, INVAR_I32, &sum, &expected, ops[2], ops[1], UNORDERED));
    for (int64_t i = 0; i < n; i++) {
        expected = (expected + 3 * x[i] * x[i]) % 10007;
    }
    CHECK(sum == expected);
    for (int i = 0; i < COUNT(ops); i++) {
        CHECK_OK(invar_op_destroy(ops[i]));
    }
    end_case();
}

static void check_type(const number_type *type, const invar_op *comparison, const invar_op *order) {
    invar_op *predicate;
    double one[2];
    number_store(type, one, 0, number_of(1));
    CHECK_OK(invar_op_bind(comparison, type->code, one, &predicate));
    for (int i = 0; i < length_count; i++) {
        check_selection(type, predicate, comparison, lengths[i]);
        check_selection(type, NULL, NULL, lengths[i]);
        if (type->kind != COMPLEX) {
            check_extremes(type, order, lengths[i]);
            check_searches(type, order, lengths[i] % 3000);
        }
    }
    CHECK_OK(invar_op_destroy(predicate));
}

/* A GPU, for which each variant is a compilation, gets a sample. */
static void check_every_builtin(const number_type *type) {
    const int t = (int)(type - TYPES);
    for (int code = 1; code <= 14; code++) {
        const invar_op *op = INVAR_BUILTIN_(code);
        const bool takes = type->kind < REAL || (type->kind == REAL ? code <= 9 : code <= 7 && op != INVAR_ABS);
        if (takes && (!test.gpu || (t + code) % 5 == 0)) {
            check_transform(type, code >= 5 && (t + code) % 2 ? type : NULL, type, op, 4200);
        }
    }
    for (int from = I8; from <= (type->kind == COMPLEX ? C64 : F64); from++) {
        if (is_supported(&TYPES[from]) && (!test.gpu || (t + from) % 7 == 0)) {
            check_transform(&TYPES[from], NULL, type, INVAR_IDENTITY, 2100);
        }
    }
    if (!test.gpu || t % 3 == 0 || t == C32) {
        check_type(type, type->kind == COMPLEX ? INVAR_BUILTIN_(19 + t % 2) : INVAR_BUILTIN_(15 + t % 6), t % 2 ? INVAR_GREATER : INVAR_LESS);
    }
}

int main(int argc, char **argv) {
    model_begin(argc, argv);
    invar_op *ops[] = {op_of(&is_left_of, &(int32_t){1}), op_of(&has_same_x, NULL), op_of(&has_less_x, NULL)};
    for (int i = 0; i <= length_count; i++) {
        const int64_t n = i < length_count ? lengths[i] : long_length / 4;
        check_selection(NULL, ops[0], INVAR_LESS, n);
        check_extremes(NULL, ops[2], n);
        check_searches(NULL, ops[2], n % 3000);
        check_transform(&TYPES[I8], &TYPES[U16], &TYPES[F32], INVAR_MINUS, n);
        if (!few_variants) {
            check_selection(NULL, ops[1], NULL, n);
            check_users_transforms(n);
        }
    }
    for (int round = 0; round < 300 && !test.gpu; round++) {
        const int64_t n = random_between(1, round % 10 ? 1500 : 30000);
        check_extremes(NULL, ops[2], n);
        check_selection(NULL, ops[round % 2], round % 2 ? NULL : INVAR_LESS, n);
    }
    for (int t = 0; t < TYPE_COUNT && !few_variants; t++) {
        if (is_supported(&TYPES[t])) {
            check_every_builtin(&TYPES[t]);
        }
    }
    if (!few_variants) {
        check_type(&TYPES[F32], INVAR_GREATER_EQUAL, INVAR_GREATER);
    }
    for (int i = 0; i < COUNT(ops); i++) {
        CHECK_OK(invar_op_destroy(ops[i]));
    }
    return test_end();
}
