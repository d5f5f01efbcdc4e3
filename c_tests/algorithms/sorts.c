/* Sorts, whole and in segments, against the C library's sort of the indices. */
#include "model.h"

#include <math.h>

INVAR_DECLARE(record_source,
    typedef struct { uint16_t rank, rest[2]; } record;
    typedef struct { int64_t rank, rest[31]; } large_record;
    INVAR_FUNCTION uint32_t scramble(uint32_t bits) { return bits * 2654435761u >> 13; });
INVAR_OPERATOR(by_remainder, record_source, bool, record, record, uint16_t, return a.rank % state < b.rank % state;);
INVAR_OPERATOR(by_large_rank, record_source, bool, large_record, large_record, invar_none, return a.rank < b.rank;);
INVAR_OPERATOR(inconsistent, record_source, bool, uint32_t, uint32_t, uint32_t, return scramble(a * 3 + b) % 4 < state;);

enum { MODULUS = 1009, GROUP_SIZE = 64, GROUP_LENGTH = 300 };

typedef struct {
    /* NULL for records, of `key_size`. */
    const number_type *key;
    size_t key_size, value_size, value_align;
    const invar_op *order;
    bool segmented, stable;
    /* Those of a scratchpad, or 0. */
    invar_scope execution, memory;
    invar_sorter sorter;
} sort;

static const invar_op *model_order;
static const number *model_keys;

static int compare_indices(const void *first, const void *second) {
    const int64_t a = *(const int64_t *)first, b = *(const int64_t *)second;
    const int order = number_precedes(model_order, model_keys[b], model_keys[a]) - number_precedes(model_order, model_keys[a], model_keys[b]);
    return order ? order : a < b ? -1 : 1;
}

static void *random_bytes(size_t bytes) {
    uint64_t *words = temporary(bytes + 8);
    for (size_t i = 0; i <= bytes / 8; i++) {
        words[i] = random_bits();
    }
    return words;
}

/* Any bits; few values; widely different sizes; one value; falling; evenly spread reals; or a pattern. */
static void *random_keys(const sort *s, int64_t n) {
    static const long double special[] = {0.0L, -0.0L, INFINITY, -INFINITY, NAN, -NAN, 0x1p-149L, -1};
    void *keys = random_bytes((size_t)n * s->key_size);
    const int pattern = (int)random_between(0, 3 * PATTERNS - 1);
    for (int64_t i = 0; pattern < PATTERNS && i < n; i++) {
        const int64_t rank = patterned_rank(pattern, i, n);
        if (s->key) {
            number_store(s->key, keys, i, number_of(rank));
        } else if (s->key_size == sizeof(record)) {
            ((record *)keys)[i].rank = (uint16_t)(n > MODULUS ? rank * MODULUS / n : rank);
        } else {
            ((large_record *)keys)[i].rank = rank;
        }
    }
    const int64_t shape = pattern < PATTERNS ? 0 : random_between(-1, 6);
    for (int64_t i = 0; s->key && shape > 0 && i < n; i++) {
        number key = number_of(shape == 1 ? random_between(-3, 3) : shape == 2 ? (int64_t)random_bits() >> random_between(0, 63) : shape == 3 ? -1 : n - i);
        key.re = s->key->kind == REAL && shape < 3 && random_bits() % 4 == 0 ? special[random_bits() % 8] : key.re;
        key.re = s->key->kind == REAL && shape > 4 ? random_real() * (shape == 5 ? 1 : 0x1p127L) : key.re;
        number_store(s->key, keys, i, key);
    }
    return keys;
}

static void *permuted(const void *array, size_t size, const int64_t *indices, int64_t n) {
    char *copy = temporary((size_t)n * size);
    for (int64_t i = 0; i < n; i++) {
        memcpy(copy + (size_t)i * size, (const char *)array + (size_t)indices[i] * size, size);
    }
    return copy;
}

static uint64_t checksum(const unsigned char *keys, size_t size, int64_t n) {
    uint64_t sum = 0;
    for (int64_t i = 0; i < n; i++) {
        uint64_t bits = 0;
        memcpy(&bits, keys + (size_t)i * size, size < 8 ? size : 8);
        sum += (bits ^ bits >> 29) * 0x9e3779b97f4a7c15u;
    }
    return sum;
}

static void check(sort s, int64_t n) {
    s.key_size = s.key ? s.key->size : s.key_size;
    test_context("%s keys of %zu bytes, values of %zu, order %p, segmented %d, scopes %d and %d, sorter %d, n = %ld", s.key ? s.key->name : "struct",
                 s.key_size, s.value_size, (const void *)s.order, s.segmented, s.execution, s.memory, s.sorter, n);
    const bool by_group = s.execution && s.execution != INVAR_SCOPE_DEVICE, small = s.key_size == sizeof(record);
    int64_t segments = 1, *offsets = s.segmented ? random_offsets(n, by_group ? GROUP_LENGTH : random_bits() % 3 ? n + 2 : 70, &segments) : (int64_t[]){0, n};
    if (s.segmented && !s.execution && random_bits() % 4 == 0) {
        offsets = short_offsets(n, &segments);
    }
    void *keys = random_keys(&s, n), *values = random_bytes((size_t)n * s.value_size);
    int64_t *indices = temporary((size_t)n * sizeof *indices);
    number *ranks = temporary((size_t)n * sizeof *ranks);
    for (int64_t i = 0; i < n; i++) {
        indices[i] = i;
        ranks[i] = s.key ? number_at(s.key, keys, i) : number_of(small ? ((record *)keys)[i].rank % MODULUS : ((large_record *)keys)[i].rank);
    }
    model_order = s.order;
    model_keys = ranks;
    for (int64_t segment = 0; segment < segments; segment++) {
        qsort(indices + offsets[segment], (size_t)(offsets[segment + 1] - offsets[segment]), sizeof *indices, compare_indices);
    }

    const invar_data_type key_type = s.key ? s.key->code : small ? INVAR_TYPE_OF(record) : INVAR_TYPE_OF(large_record);
    const invar_data_type value_type = s.value_size ? INVAR_STRUCT_TYPE(s.value_size, s.value_align) : 0;
    invar_scratchpad described, *pad = s.execution ? &described : NULL;
    if (pad) {
        /* A group's memory scope needs no memory from the host. Few slices make groups take turns. */
        queue = test.queues[0];
        CHECK_OK(invar_memory_required(test.device, s.execution, s.memory, s.sorter, key_type, value_type, by_group ? GROUP_LENGTH : n,
                                       by_group && !test.emulated ? 5 : segments, GROUP_SIZE, pad));
        if (s.memory == INVAR_SCOPE_DEVICE) {
            CHECK_OK(invar_scratchpad_attach(queue, pad, place(NULL, (size_t)pad->bytes, 16), pad->bytes, UNORDERED));
        }
    }
    void *sorted = place(keys, (size_t)n * s.key_size, s.key ? s.key_size : small ? 2 : 8);
    void *moved = s.value_size ? place(values, (size_t)n * s.value_size, s.value_align) : NULL;
    if (s.segmented) {
        const invar_index_type width = random_bits() % 2 ? INVAR_INDEX_32 : INVAR_INDEX_64;
        CHECK_OK(invar_segmented_sort(queue, n, key_type, sorted, value_type, moved, segments, width, offsets_as(width, offsets, segments), s.order, pad, UNORDERED));
    } else if (moved) {
        CHECK_OK(invar_sort_by_key(queue, n, key_type, sorted, value_type, moved, s.order, pad, UNORDERED));
    } else {
        CHECK_OK((s.stable ? invar_stable_sort : invar_sort)(queue, n, key_type, sorted, s.order, pad, UNORDERED));
    }
    sorted = fetch(sorted);
    expect_equal(s.stable || moved ? NULL : s.key, s.key_size, sorted, permuted(keys, s.key_size, indices, n), n);
    CHECK(checksum(sorted, s.key_size, n) == checksum(keys, s.key_size, n));
    if (moved) {
        expect_equal(NULL, s.value_size, fetch(moved), permuted(values, s.value_size, indices, n), n);
    }
    end_case();
}

static void check_lengths(sort s, bool with_long) {
    for (int i = 0; i < length_count; i++) {
        check(s, lengths[i] / (s.key_size + s.value_size > 64 ? 8 : 1));
    }
    if (with_long && !test.emulated) {
        check(s, long_length / 8);
    }
}

/* A GPU sorts a whole array of small keys in blocks of several thousand, and then merges those an odd or even number of times. */
static void check_blocks(const invar_op *order) {
    const invar_scope device = INVAR_SCOPE_DEVICE;
    const sort sorts[] = {
        {NULL, sizeof(record), 0, 0, order, false, true, device, device, INVAR_SORTER_COMPARISON},
        {NULL, sizeof(record), 12, 4, order, false, true, 0, 0, 0},
    };
    for (int i = 0; i < COUNT(sorts); i++) {
        for (int64_t least = 2500; least < (test.emulated ? 25000 : 400000); least *= 2) {
            check(sorts[i], random_between(least, least + least / 4));
        }
    }
}

/* The guards round the arrays, and the emulators, would show an access outside them. Keys may be indices that the
 * comparison follows, so it must never be given one that was not in the array. */
static void check_inconsistent(void) {
    enum { TAG = 0x5a };
    for (uint32_t bias = 1; bias <= 4; bias++) {
        const int64_t n = bias * (test.emulated ? 3001 : 50001);
        test_context("an inconsistent comparison, n = %ld", n);
        invar_op *order = op_of(&inconsistent, &bias);
        uint32_t *keys = random_bytes((size_t)n * 4);
        for (int64_t i = 0; i < n; i++) {
            keys[i] = keys[i] << 8 | TAG;
        }
        const uint64_t sum = checksum((const unsigned char *)keys, 4, n);
        keys = place(keys, (size_t)n * 4, 4);
        void *values = place(NULL, (size_t)n * 8, 8);
        int64_t segments, *offsets = random_offsets(n, n, &segments);
        invar_scratchpad pad;
        CHECK_OK(invar_memory_required(test.device, INVAR_SCOPE_WORK_GROUP, INVAR_SCOPE_DEVICE, INVAR_SORTER_COMPARISON, INVAR_U32,
                                       INVAR_U64, n, 2, GROUP_SIZE, &pad));
        CHECK_OK(invar_scratchpad_attach(queue, &pad, place(NULL, (size_t)pad.bytes, 16), pad.bytes, UNORDERED));
        CHECK_OK(invar_sort_by_key(queue, n, INVAR_U32, keys, INVAR_U64, values, order, NULL, UNORDERED));
        for (int by_groups = 0; by_groups < (few_variants ? 1 : 2); by_groups++) {
            CHECK_OK(invar_segmented_sort(queue, n, INVAR_U32, keys, INVAR_U64, values, segments, INVAR_INDEX_64, offsets, order, by_groups ? &pad : NULL,
                                          UNORDERED));
        }
        CHECK_OK(invar_op_destroy(order));
        keys = fetch(keys);
        for (int64_t i = 0; i < n; i++) {
            CHECK(keys[i] % 256 == TAG);
        }
        /* Only a GPU may lose keys. */
        CHECK(test.gpu || checksum((const unsigned char *)keys, 4, n) == sum);
        end_case();
    }
}

int main(int argc, char **argv) {
    model_begin(argc, argv);
    invar_op_definition bare = by_remainder;
    bare.merge = NULL;
    bare.body = NULL;
    const invar_op *orders[] = {op_of(&by_remainder, &(uint16_t){MODULUS}), op_of(&by_large_rank, NULL), op_of(&bare, &(uint16_t){MODULUS})};
    const invar_scope lanes = INVAR_SCOPE_SUB_GROUP, group = INVAR_SCOPE_WORK_GROUP, device = INVAR_SCOPE_DEVICE;
    const sort sorts[] = {
        {&TYPES[F32], 0, 4, 4, INVAR_GREATER, false, true, device, device, INVAR_SORTER_RADIX},
        {&TYPES[F32], 0, 4, 4, INVAR_GREATER, true, true, device, device, INVAR_SORTER_COMPARISON},
        {&TYPES[I16], 0, 0, 0, INVAR_LESS, true, false, 0, 0, 0},
        {&TYPES[I8], 0, 3, 1, INVAR_LESS, true, true, lanes, device, INVAR_SORTER_RADIX},
        {NULL, sizeof(record), 0, 0, orders[0], true, true, group, group, INVAR_SORTER_COMPARISON},
        {NULL, sizeof(record), 4, 4, orders[2], false, true, 0, 0, 0},
        /* An emulator stops here. */
        {NULL, sizeof(record), 0, 0, orders[0], false, true, 0, 0, 0},
        {NULL, sizeof(record), 12, 4, orders[0], true, true, device, device, INVAR_SORTER_COMPARISON},
        {NULL, sizeof(large_record), 1, 1, orders[1], false, true, 0, 0, 0},
        {&TYPES[U32], 0, 256, 8, INVAR_LESS, false, true, 0, 0, 0},
        {&TYPES[U8], 0, 16, 16, INVAR_GREATER, false, true, 0, 0, 0},
        {&TYPES[I64], 0, 8, 8, INVAR_LESS, false, true, 0, 0, 0},
        {&TYPES[F64], 0, 8, 4, INVAR_LESS, true, true, 0, 0, 0},
        {&TYPES[F64], 0, 0, 0, INVAR_GREATER, false, true, 0, 0, 0},
        {&TYPES[F32], 0, 0, 0, INVAR_LESS, true, false, 0, 0, 0},
        {&TYPES[U32], 0, 4, 4, INVAR_LESS, true, true, lanes, lanes, INVAR_SORTER_COMPARISON},
        {&TYPES[F32], 0, 0, 0, INVAR_GREATER, true, true, lanes, group, INVAR_SORTER_RADIX},
        {&TYPES[F64], 0, 2, 2, INVAR_LESS, true, true, group, device, INVAR_SORTER_RADIX},
    };
    for (int i = 0; i < (few_variants ? 6 : COUNT(sorts)); i++) {
        check_lengths(sorts[i], (i < 3 || i % 3 == 0) && sorts[i].key_size + sorts[i].value_size < 64);
    }
    for (int type = I8; type <= F64 && !few_variants; type++) {
        const invar_op *order = type % 3 ? INVAR_LESS : INVAR_GREATER;
        check_lengths((sort){.key = &TYPES[type], .order = order}, true);
        check_lengths((sort){.key = &TYPES[type], .order = order, .segmented = true}, test.gpu);
        if (!test.gpu) {
            check_lengths((sort){.key = &TYPES[type], .value_size = type % 2 ? 4 : 8, .value_align = 4, .order = order}, false);
        }
    }
    /* The CPU looks for keys that rise or fall, so it gets many more of each pattern, at lengths round its stretches. */
    const sort patterned[] = {sorts[5], sorts[6], sorts[7], sorts[8], sorts[11], sorts[12], sorts[13]};
    for (int round = 0; round < 1500 && !test.gpu; round++) {
        check(patterned[round % COUNT(patterned)], random_between(0, round % 50 ? random_between(1, 600) : 30000));
    }
    check_blocks(orders[0]);
    check_inconsistent();
    for (int i = 0; i < COUNT(orders); i++) {
        CHECK_OK(invar_op_destroy(orders[i]));
    }
    return test_end();
}
