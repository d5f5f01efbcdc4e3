#include "model.h"

#include <math.h>

const number_type TYPES[TYPE_COUNT] = {
    {"i8", INVAR_I8, 1, SIGNED},    {"u8", INVAR_U8, 1, UNSIGNED},   {"i16", INVAR_I16, 2, SIGNED}, {"u16", INVAR_U16, 2, UNSIGNED},
    {"i32", INVAR_I32, 4, SIGNED},  {"u32", INVAR_U32, 4, UNSIGNED}, {"i64", INVAR_I64, 8, SIGNED}, {"u64", INVAR_U64, 8, UNSIGNED},
    {"f32", INVAR_F32, 4, REAL},    {"f64", INVAR_F64, 8, REAL},     {"c32", INVAR_COMPLEX_F32, 8, COMPLEX},
    {"c64", INVAR_COMPLEX_F64, 16, COMPLEX},
};

number number_of(int64_t value) { return (number){(uint64_t)value, (long double)value, 0}; }

static size_t part_size(const number_type *type) { return type->kind == COMPLEX ? type->size / 2 : type->size; }

number number_at(const number_type *type, const void *array, int64_t index) {
    const char *at = (const char *)array + (size_t)index * type->size;
    if (type->kind >= REAL) {
        const float *singles = (const float *)at;
        const double *doubles = (const double *)at;
        const bool single = part_size(type) == 4;
        return (number){0, single ? singles[0] : doubles[0], type->kind == REAL ? 0 : single ? singles[1] : doubles[1]};
    }
    uint64_t bits = 0;
    const int spare = 64 - 8 * (int)type->size;
    memcpy(&bits, at, type->size);
    return type->kind == SIGNED ? number_of((int64_t)(bits << spare) >> spare) : (number){bits, (long double)bits, 0};
}

void number_store(const number_type *type, void *array, int64_t index, number value) {
    const float singles[] = {(float)value.re, (float)value.im};
    const double doubles[] = {(double)value.re, (double)value.im};
    if (type->kind < REAL && value.bits == 0) {
        value.bits = (uint64_t)(int64_t)value.re;
    }
    const void *from = type->kind < REAL ? (const void *)&value.bits : part_size(type) == 4 ? (const void *)singles : doubles;
    memcpy((char *)array + (size_t)index * type->size, from, type->size);
}

static number converted(const number_type *type, number value) {
    double room[2];
    number_store(type, room, 0, value);
    return number_at(type, room, 0);
}

number number_apply(const invar_op *op, const number_type *type, number a, number b) {
    a = converted(type, a);
    b = op == INVAR_SQUARE ? a : converted(type, b);
    const bool equal = a.re == b.re && a.im == b.im;
    number c = a;
    if (op == INVAR_NEGATE || (op == INVAR_ABS && a.re < 0)) c = (number){-a.bits, -a.re, -a.im};
    if (op == INVAR_PLUS) c = (number){a.bits + b.bits, a.re + b.re, a.im + b.im};
    if (op == INVAR_MINUS) c = (number){a.bits - b.bits, a.re - b.re, a.im - b.im};
    if (op == INVAR_MULTIPLIES || op == INVAR_SQUARE) c = (number){a.bits * b.bits, a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
    if (op == INVAR_MIN) c = fminl(a.re, b.re) == a.re ? a : b;
    if (op == INVAR_MAX) c = fmaxl(a.re, b.re) == a.re ? a : b;
    if (op == INVAR_BIT_AND) c.bits = a.bits & b.bits;
    if (op == INVAR_BIT_OR) c.bits = a.bits | b.bits;
    if (op == INVAR_BIT_XOR) c.bits = a.bits ^ b.bits;
    if (op == INVAR_LOGICAL_AND) c.bits = a.bits && b.bits;
    if (op == INVAR_LOGICAL_OR) c.bits = a.bits || b.bits;
    if (op == INVAR_LESS) c = number_of(a.re < b.re);
    if (op == INVAR_GREATER) c = number_of(a.re > b.re);
    if (op == INVAR_LESS_EQUAL) c = number_of(a.re <= b.re);
    if (op == INVAR_GREATER_EQUAL) c = number_of(a.re >= b.re);
    if (op == INVAR_EQUAL_TO) c = number_of(equal);
    if (op == INVAR_NOT_EQUAL_TO) c = number_of(!equal);
    return converted(type, type->kind < REAL ? (number){c.bits, 0, 0} : c);
}

bool number_precedes(const invar_op *order, number a, number b) {
    return isnan(b.re) ? !isnan(a.re) : order == INVAR_GREATER ? a.re > b.re : a.re < b.re;
}

void expect_equal(const number_type *type, size_t size, const void *found, const void *expected, int64_t n) {
    for (int64_t i = 0; i < n; i++) {
        if (memcmp((const char *)found + (size_t)i * size, (const char *)expected + (size_t)i * size, size) == 0) {
            continue;
        } else if (!type) {
            FAIL("element %ld of %ld differs", i, n);
        }
        const number a = number_at(type, found, i), b = number_at(type, expected, i);
        if (!(a.re == b.re || (isnan(a.re) && isnan(b.re))) || a.im != b.im) {
            FAIL("element %ld of %ld is %Lg%+Lgi, not %Lg%+Lgi", i, n, a.re, a.im, b.re, b.im);
        }
    }
}

bool few_variants;
const int64_t *lengths;
int length_count;
int64_t long_length;
invar_queue *queue;

void model_begin(int argc, char **argv) {
    static const int64_t all[] = {0, 1, 2, 33, 1000, 4097, 20011, 31, 128, 2048, 8192, 70001};
    test_begin();
    few_variants = test.emulated && !(argc > 1 && strcmp(argv[1], "all") == 0);
    lengths = all;
    length_count = test.emulated ? 7 : COUNT(all);
    long_length = test.emulated ? 70001 : 2200003;
    queue = test.queues[0];
}

bool is_supported(const number_type *type) { return !test.gpu || test.gpu_info.has_fp64 || type->kind < REAL || part_size(type) == 4; }

static void *temporaries[64];
static buffer buffers[16];
static int temporary_count, buffer_count;

void *temporary(size_t bytes) {
    CHECK(temporary_count < COUNT(temporaries));
    return temporaries[temporary_count++] = calloc(bytes + 1, 1);
}

void *small_numbers(const number_type *type, int64_t n, int low, int high) {
    void *array = temporary((size_t)n * type->size);
    for (int64_t i = 0; i < n; i++) {
        number value = number_of(random_between(low, high));
        value.im = type->kind == COMPLEX ? random_between(low, high) : 0;
        number_store(type, array, i, value);
    }
    return array;
}

int64_t *random_offsets(int64_t n, int64_t longest, int64_t *count) {
    int64_t *offsets = temporary((size_t)(n + 64) * 2 * sizeof *offsets);
    for (*count = 0; offsets[*count] < n || *count == 0 || random_bits() % 2; ++*count) {
        const int64_t most = (int64_t)1 << random_between(1, 64 - __builtin_clzll((uint64_t)longest | 1));
        const int64_t end = offsets[*count] + random_between(0, most < longest ? most : longest);
        offsets[*count + 1] = end < n ? end : n;
    }
    return offsets;
}

int64_t *short_offsets(int64_t n, int64_t *count) {
    int64_t *offsets = temporary((size_t)(n + 2) * 2 * sizeof *offsets), length = random_between(1, 5);
    const int64_t kept_for = random_bits() % 2 ? 12 : 1000;
    for (*count = 0; offsets[*count] < n || *count == 0; ++*count) {
        /* No two empty segments are neighbours, which bounds their number. */
        length = length == 0 ? 1 : random_between(0, kept_for) ? length : random_between(0, random_bits() % 4 ? 4 : 70);
        offsets[*count + 1] = offsets[*count] + length < n ? offsets[*count] + length : n;
    }
    return offsets;
}

int64_t patterned_rank(int pattern, int64_t index, int64_t n) {
    switch (pattern) {
    case 0: return index;
    case 1: return n - 1 - index;
    case 2: return index / 3;
    case 3: return (n - 1 - index) / 3;
    case 4: return random_bits() % 150 ? index : random_between(0, n - 1);
    case 5: return random_bits() % 150 ? n - 1 - index : random_between(0, n - 1);
    case 6: return index == n - 1 ? 0 : index;
    case 7: return llabs(index - n / 2);
    case 8: return index % 64;
    default: return (n - 1 - index) % 128;
    }
}

void *offsets_as(invar_index_type type, const int64_t *offsets, int64_t count) {
    void *narrowed = temporary((size_t)((count + 1) * type));
    for (int64_t i = 0; i <= count; i++) {
        number_store(&TYPES[type == INVAR_INDEX_32 ? I32 : I64], narrowed, i, number_of(offsets[i]));
    }
    return place(narrowed, (size_t)((count + 1) * type), (size_t)type);
}

void *place(const void *contents, size_t bytes, size_t align) {
    /* Large arrays stay out of shared memory, which is slow to migrate. */
    invar_memory_kind kind = random_kind();
    kind = kind == INVAR_MEMORY_SHARED && bytes > 1 << 18 ? INVAR_MEMORY_DEVICE : kind;
    CHECK(buffer_count < COUNT(buffers));
    return (buffers[buffer_count++] = buffer_new(kind, contents, bytes, random_bits() % 3 ? 0 : align)).data;
}

void *fetch(const void *placed) {
    CHECK_OK(invar_queue_wait(queue));
    for (int i = 0; i < buffer_count; i++) {
        if (buffers[i].data == placed) {
            void *copy = temporary(buffers[i].bytes);
            buffer_read(buffers[i], copy);
            return copy;
        }
    }
    FAIL("the array was not placed");
}

void end_case(void) {
    CHECK_OK(invar_queue_wait(queue));
    while (buffer_count > 0) {
        buffer_free(buffers[--buffer_count]);
    }
    while (temporary_count > 0) {
        free(temporaries[--temporary_count]);
    }
    queue = test.queues[random_bits() % 6 ? 0 : random_between(1, test.queue_count - 1)];
}

invar_op *op_of(const invar_op_definition *definition, const void *state) {
    invar_op *op;
    CHECK_OK(invar_op_create(definition, state, &op));
    return op;
}

sample sample_of(const number_type *type, int64_t n, int most) {
    sample made = {type ? type->code : INVAR_TYPE_OF(point), type ? type->size : sizeof(point), n, NULL, temporary((size_t)n * sizeof(number))};
    made.elements = type ? small_numbers(type, n, -most, most) : small_numbers(&TYPES[I32], 2 * n, -most, most);
    const bool with_nans = type && type->kind == REAL && random_bits() % 2;
    const int pattern = (int)random_between(0, 3 * PATTERNS - 1);
    for (int64_t i = 0; i < n; i++) {
        /* Half of a pattern is below 1, so whole stretches are selected, and others not at all. */
        if (pattern < PATTERNS) {
            number_store(type ? type : &TYPES[I32], made.elements, type ? i : 2 * i, number_of(patterned_rank(pattern, i, n) - n / 2));
        }
        if (with_nans && random_bits() % 9 == 0) {
            number_store(type, made.elements, i, (number){0, random_bits() % 2 ? -NAN : -0.0, 0});
        }
        made.ranks[i] = type ? number_at(type, made.elements, i) : number_at(&TYPES[I32], made.elements, 2 * i);
    }
    return made;
}
