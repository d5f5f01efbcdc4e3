/* find_if and the other searches that stop at their first hit. Each case plants its hits. */
#include "model.h"

/* Points, if `type` is NULL, are known by their x. */
static void store(const number_type *type, void *array, int64_t index, int64_t value) {
    number_store(type ? type : &TYPES[I32], array, type ? index : 2 * index, number_of(value));
}

typedef struct {
    const number_type *type;
    const invar_op *is_below_one, *equal, *order;
} operators;

/* It is n for no hit. The ends, and the first indices, are as likely as all the rest. */
static int64_t random_hit(int64_t n) {
    const int64_t choices[] = {n, n, 0, n > 0 ? n - 1 : 0, random_between(0, n < 300 ? n : 300), random_between(0, n), random_between(0, n)};
    return choices[random_between(0, COUNT(choices) - 1)];
}

/* `usual` up to the hit, where it is `rare`. After that it is either. */
static void *planted(const number_type *type, int64_t n, int64_t hit, int usual, int rare) {
    const size_t size = type ? type->size : sizeof(point);
    void *array = temporary((size_t)n * size);
    const uint64_t rarity = random_bits() % 2 ? 2 : 5000;
    for (int64_t i = 0; i < n; i++) store(type, array, i, i == hit || (i > hit && random_bits() % rarity == 0) ? rare : usual);
    return place(array, (size_t)n * size, size);
}

#define EXPECT_REPLY(expected, function, ...)                                \
    do {                                                                     \
        CHECK_OK(function(queue, n, code, __VA_ARGS__, reply, UNORDERED));   \
        expect_equal(&TYPES[I64], 8, fetch(reply), &(int64_t){expected}, 1); \
    } while (0)

static void check(operators with, int64_t n) {
    const number_type *type = with.type;
    const invar_data_type code = type ? type->code : INVAR_TYPE_OF(point);
    const size_t size = type ? type->size : sizeof(point);
    const int64_t hit = random_hit(n);
    test_context("%s, n = %ld, the hit at %ld", type ? type->name : "points", n, hit);
    int64_t *reply = place(NULL, 8, 8);
    const void *ones = planted(type, n, n, 1, 1), *falling = planted(type, n, hit, 1, 0), *rising = planted(type, n, hit, 0, 1);
    EXPECT_REPLY(hit, invar_find_if, falling, with.is_below_one);
    EXPECT_REPLY(hit < n, invar_any_of, falling, with.is_below_one);
    EXPECT_REPLY(hit == n, invar_none_of, falling, with.is_below_one);
    EXPECT_REPLY(hit, invar_find_if_not, rising, with.is_below_one);
    EXPECT_REPLY(hit == n, invar_all_of, rising, with.is_below_one);
    EXPECT_REPLY(hit, invar_mismatch, ones, falling, with.equal);
    EXPECT_REPLY(hit == n, invar_equal, falling, ones, with.equal);
    if (hit > 0 && (!type || type->kind != COMPLEX)) {
        EXPECT_REPLY(hit, invar_is_sorted_until, falling, with.order);
        EXPECT_REPLY(hit == n, invar_is_sorted, falling, with.order);
    }

    /* Zeroes and ones take turns, but for the hit and the next. */
    void *turns = temporary((size_t)n * size);
    for (int64_t i = 0; i < n; i++) store(type, turns, i, (i + (i > hit)) % 2);
    EXPECT_REPLY(hit + 1 < n ? hit : n, invar_adjacent_find, place(turns, (size_t)n * size, size), with.equal);
    end_case();
}

static void check_lengths(operators with) {
    for (int i = 0; i < 3 * length_count; i++) check(with, lengths[i % length_count]);
    for (int i = 0; i < (test.emulated ? 2 : 4); i++) check(with, long_length / (with.type && with.type != &TYPES[F32] ? 8 : 1));
    CHECK_OK(invar_op_destroy(with.is_below_one));
    CHECK_OK(invar_op_destroy(with.equal));
    CHECK_OK(invar_op_destroy(with.order));
}

int main(int argc, char **argv) {
    model_begin(argc, argv);
    check_lengths((operators){NULL, op_of(&is_left_of, &(int32_t){1}), op_of(&has_same_x, NULL), op_of(&has_less_x, NULL)});
    for (int t = 0; t < TYPE_COUNT && !few_variants; t++) {
        if (!is_supported(&TYPES[t]) || (test.gpu && t != U8 && t != F32 && t != C64)) continue;
        invar_op *is_below_one;
        double one[2];
        number_store(&TYPES[t], one, 0, number_of(1));
        CHECK_OK(invar_op_bind(TYPES[t].kind == COMPLEX ? INVAR_NOT_EQUAL_TO : INVAR_LESS, TYPES[t].code, one, &is_below_one));
        check_lengths((operators){&TYPES[t], is_below_one, NULL, NULL});
    }
    return test_end();
}
