/* iota, gather, scatter, reverse, replace_if, adjacent_difference and the histograms, against plain loops. */
#include "model.h"

#include <math.h>

__extension__ typedef __int128 wide_integer;

static char *random_bytes(size_t bytes) {
    char *made = temporary(bytes);
    for (size_t i = 0; i < bytes; i++) made[i] = (char)random_bits();
    return made;
}

static void check_iota(const number_type *type, int64_t n) {
    test_context("iota of %s, n = %ld", type->name, n);
    const void *init = random_bits() % 3 ? small_numbers(type, 1, -100, 100) : NULL;
    void *expected = temporary((size_t)n * type->size), *x = place(NULL, (size_t)n * type->size, type->size);
    for (int64_t i = 0; i < n; i++) {
        number_store(type, expected, i, number_apply(INVAR_PLUS, type, number_of(i), init ? number_at(type, init, 0) : number_of(0)));
    }
    CHECK_OK(invar_iota(queue, n, type->code, x, init ? place(init, type->size, type->size) : NULL, UNORDERED));
    expect_equal(type, type->size, fetch(x), expected, n);
    end_case();
}

/* The call reports a bad index, or else the next wait does. */
static void expect_bad_index(invar_status status, int64_t position) {
    char words[40];
    snprintf(words, sizeof words, "map[%ld] is out of range", position);
    CHECK_ERROR(status ? status : invar_queue_wait(queue), INVAR_ERROR_INVALID_DATA, words);
}

/* Gathers n of some more elements, and scatters other ones to the same places. */
static void check_maps(size_t size, size_t align, invar_index_type width, int64_t n) {
    test_context("maps of %zu bytes, n = %ld", size, n);
    const invar_data_type type = INVAR_STRUCT_TYPE(size, align);
    const int64_t length = n + random_between(0, n);
    int64_t *map = temporary((size_t)(length + 1) * sizeof *map);
    for (int64_t i = 0; i < length; i++) {
        const int64_t other = random_between(0, i);
        map[i] = map[other];
        map[other] = i;
    }
    char *all = random_bytes((size_t)length * size), *others = random_bytes((size_t)n * size), *expected = temporary((size_t)n * size);
    void *x = place(all, (size_t)length * size, align), *out = place(NULL, (size_t)n * size, align), *indices = offsets_as(width, map, n - 1);
    for (int64_t i = 0; i < n; i++) {
        memcpy(expected + (size_t)i * size, all + (size_t)map[i] * size, size);
        memcpy(all + (size_t)map[i] * size, others + (size_t)i * size, size);
    }
    CHECK_OK(invar_gather(queue, n, width, indices, length, type, x, out, UNORDERED));
    expect_equal(NULL, size, fetch(out), expected, n);
    CHECK_OK(invar_scatter(queue, n, type, place(others, (size_t)n * size, align), width, indices, length, x, UNORDERED));
    expect_equal(NULL, size, fetch(x), all, length);

    if (n > 0) {
        const int64_t position = random_between(0, n - 1), bad[] = {-1, length, INT32_MAX, width == INVAR_INDEX_32 ? INT32_MIN : (int64_t)1 << 32};
        map[position] = bad[random_between(0, COUNT(bad) - 1)];
        indices = offsets_as(width, map, n - 1);
        expect_bad_index(invar_gather(queue, n, width, indices, length, type, x, out, UNORDERED), position);
        expect_bad_index(invar_scatter(queue, n, type, out, width, indices, length, x, UNORDERED), position);
    }
    end_case();
}

static void check_reverse(size_t size, size_t align, int64_t n) {
    test_context("reverse of %zu bytes, n = %ld", size, n);
    char *given = random_bytes((size_t)n * size), *expected = temporary((size_t)n * size);
    for (int64_t i = 0; i < n; i++) memcpy(expected + (size_t)i * size, given + (size_t)(n - 1 - i) * size, size);
    void *x = place(given, (size_t)n * size, align), *out = random_bits() % 2 ? x : place(NULL, (size_t)n * size, align);
    CHECK_OK(invar_reverse(queue, n, INVAR_STRUCT_TYPE(size, align), x, out, UNORDERED));
    expect_equal(NULL, size, fetch(out), expected, n);
    end_case();
}

/* The predicate compares with 1 as `model` does. */
static void check_replace(const number_type *type, const invar_op *predicate, const invar_op *model, int64_t n) {
    test_context("replace_if of %s, n = %ld", type ? type->name : "points", n);
    const sample s = sample_of(type, n, 2);
    char *value = random_bytes(s.size), *expected = memcpy(temporary((size_t)n * s.size), s.elements, (size_t)n * s.size);
    for (int64_t i = 0; i < n; i++) {
        if (number_apply(model, type ? type : &TYPES[I32], s.ranks[i], number_of(1)).re != 0) memcpy(expected + (size_t)i * s.size, value, s.size);
    }
    void *x = place(s.elements, (size_t)n * s.size, s.size), *out = random_bits() % 2 ? x : place(NULL, (size_t)n * s.size, s.size);
    CHECK_OK(invar_replace_if(queue, n, s.type, x, out, predicate, place(value, s.size, s.size), UNORDERED));
    expect_equal(NULL, s.size, fetch(out), expected, n);
    end_case();
}

static void check_difference(const number_type *type, int64_t n) {
    test_context("adjacent_difference of %s, n = %ld", type->name, n);
    void *x = small_numbers(type, n, -100, 100), *expected = temporary((size_t)n * type->size), *out = place(NULL, (size_t)n * type->size, type->size);
    for (int64_t i = 0; i < n; i++) {
        number_store(type, expected, i, number_apply(INVAR_MINUS, type, number_at(type, x, i), i > 0 ? number_at(type, x, i - 1) : number_of(0)));
    }
    CHECK_OK(invar_adjacent_difference(queue, n, type->code, place(x, (size_t)n * type->size, type->size), out, NULL, UNORDERED));
    expect_equal(type, type->size, fetch(out), expected, n);
    end_case();
}

static wide_integer integer_at(const number_type *type, const void *array, int64_t index) {
    const uint64_t bits = number_at(type, array, index).bits;
    return type->kind == SIGNED ? (wide_integer)(int64_t)bits : (wide_integer)bits;
}

/* The two ends are any integers, and half of the keys lie at the very edge of a bin. */
static void draw_integers(const number_type *type, int64_t n, int64_t bins, char *ends, char *keys, int64_t *expected) {
    wide_integer low = integer_at(type, ends, 0), high = integer_at(type, ends, 1);
    if (low >= high || random_bits() % 3 == 0) {
        low = low > 0 ? low / 2 : low;
        high = low + random_between(1, 60);
        number_store(type, ends, 1, (number){(uint64_t)high, 0, 0});
        number_store(type, ends, 0, (number){(uint64_t)low, 0, 0});
    }
    for (int64_t i = 0; i < n; i++) {
        if (i % 2) number_store(type, keys, i, (number){(uint64_t)(low + (high - low) * random_between(0, bins) / bins + random_between(-1, 1)), 0, 0});
        const wide_integer key = integer_at(type, keys, i);
        if (key >= low && key < high) expected[(key - low) * bins / (high - low)]++;
    }
}

#define DRAW_REALS(T)                                                                                                   \
    do {                                                                                                                \
        const T low = ((T *)ends)[0] = (T)random_real() - 1, high = ((T *)ends)[1] = (T)random_real() + 2;              \
        const T edges[] = {low, high, (T)NAN, sizeof(T) == 4 ? nextafterf((float)high, 0) : (T)nextafter(high, 0)};     \
        for (int64_t i = 0; i < n; i++) {                                                                               \
            const T key = ((T *)keys)[i] = random_bits() % 8 ? (T)(3 * random_real()) : edges[random_between(0, 3)];    \
            if (key >= low && key < high) expected[(int64_t)fmin((key - low) * ((T)bins / (high - low)), (double)bins - 1)]++; \
        }                                                                                                               \
    } while (0)

static void check_even_histogram(const number_type *type, int64_t bins, int64_t n) {
    test_context("an even histogram of %s, %ld bins, n = %ld", type->name, bins, n);
    char *ends = random_bytes(2 * type->size), *keys = random_bytes((size_t)n * type->size);
    int64_t *expected = temporary((size_t)bins * 8), *counts = place(NULL, (size_t)bins * 8, 8);
    if (type == &TYPES[F32]) {
        DRAW_REALS(float);
    } else if (type == &TYPES[F64]) {
        DRAW_REALS(double);
    } else {
        draw_integers(type, n, bins, ends, keys, expected);
    }
    ends = place(ends, 2 * type->size, type->size);
    CHECK_OK(invar_histogram_even(queue, n, type->code, place(keys, (size_t)n * type->size, type->size), bins, ends, ends + type->size, counts, UNORDERED));
    expect_equal(&TYPES[I64], 8, fetch(counts), expected, bins);
    end_case();
}

static void check_histogram(const number_type *type, const invar_op *order, int64_t n) {
    const int64_t bins = random_between(0, 40);
    test_context("a histogram of %s, %ld bins, n = %ld", type ? type->name : "points", bins, n);
    const sample keys = sample_of(type, n, 60), edges = sample_of(type, bins + 1, 50);
    CHECK_OK(invar_sort(test.queues[test.queue_count - 1], edges.n, edges.type, edges.elements, order, NULL, UNORDERED));
    int64_t *expected = temporary((size_t)bins * 8), *counts = place(NULL, (size_t)bins * 8, 8);
    for (int64_t i = 0; i < n; i++) {
        int64_t passed = 0;
        for (int64_t b = 0; b <= bins; b++) passed += !number_precedes(order, keys.ranks[i], edges.ranks[b]);
        if (passed > 0 && passed <= bins) expected[passed - 1]++;
    }
    CHECK_OK(invar_histogram(queue, n, keys.type, place(keys.elements, (size_t)n * keys.size, keys.size), bins,
                             place(edges.elements, (size_t)edges.n * keys.size, keys.size), counts, order, UNORDERED));
    expect_equal(&TYPES[I64], 8, fetch(counts), expected, bins);
    end_case();
}

static void check_type(const number_type *type) {
    const invar_op *model = type->kind == COMPLEX ? INVAR_EQUAL_TO : INVAR_LESS;
    invar_op *predicate;
    double one[2];
    number_store(type, one, 0, number_of(1));
    CHECK_OK(invar_op_bind(model, type->code, one, &predicate));
    for (int i = 0; i < length_count; i++) {
        check_difference(type, lengths[i]);
        if (!few_variants) check_replace(type, predicate, model, lengths[i]);
        if (type->kind == COMPLEX) continue;
        check_iota(type, lengths[i]);
        check_even_histogram(type, random_between(1, 300), lengths[i]);
        check_even_histogram(type, i % 4 ? random_between(1, 5000) : 70000, lengths[i]);
        if (!few_variants) check_histogram(type, i % 2 && !test.gpu ? INVAR_GREATER : INVAR_LESS, lengths[i] / 4);
    }
    CHECK_OK(invar_op_destroy(predicate));
}

static void add_to_own_cell(void *cells, int64_t index) { ((int64_t *)cells)[index] += index; }

int main(int argc, char **argv) {
    static const size_t LAYOUTS[][2] = {{12, 4}, {4, 4}, {1, 1}, {8, 4}, {2, 2}, {16, 16}, {3, 1}, {256, 8}};
    model_begin(argc, argv);
    invar_op *is_left = op_of(&is_left_of, &(int32_t){1}), *by_x = op_of(&has_less_x, NULL);
    for (int i = 0; i <= length_count; i++) {
        const int64_t n = i < length_count ? lengths[i] : long_length / 8;
        for (int l = 0; l < (few_variants ? 1 : COUNT(LAYOUTS)); l++) {
            const size_t size = LAYOUTS[l][0], align = LAYOUTS[l][1];
            check_maps(size, align, (test.gpu ? l : i) % 2 ? INVAR_INDEX_64 : INVAR_INDEX_32, size > 16 ? n / 16 : n);
            check_reverse(size, align, size > 16 ? n / 16 : n);
        }
        check_replace(NULL, is_left, INVAR_LESS, n);
        check_histogram(NULL, by_x, n / 4);
    }
    for (int t = 0; t < TYPE_COUNT; t++) {
        const bool is_sampled = t == I64 || (!few_variants && (t == I8 || t == U32 || t >= F32));
        if (is_supported(&TYPES[t]) && (!test.gpu || is_sampled)) check_type(&TYPES[t]);
    }
    if (!few_variants) check_even_histogram(&TYPES[F32], 256, long_length);

    int64_t cells[1000] = {0};
    CHECK_OK(invar_parallel_for(COUNT(cells), add_to_own_cell, cells));
    for (int i = 0; i < COUNT(cells); i++) CHECK(cells[i] == i);
    CHECK_OK(invar_op_destroy(is_left));
    CHECK_OK(invar_op_destroy(by_x));
    return test_end();
}
