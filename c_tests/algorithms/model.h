/* What the algorithms' tests share: a plain model of the numbers and built-in operators, users' operators, and arrays
 * that take turns in each kind of memory. */
#ifndef MODEL_H
#define MODEL_H

#include "harness.h"

typedef struct {
    const char *name;
    invar_data_type code;
    size_t size;
    enum { SIGNED, UNSIGNED, REAL, COMPLEX } kind;
} number_type;

/* The integers, the real types and then the complex ones. */
enum { I8, U8, I16, U16, I32, U32, I64, U64, F32, F64, C32, C64, TYPE_COUNT };
extern const number_type TYPES[TYPE_COUNT];

/* An integer is in `bits`, sign-extended, and any number in `re` and `im`. */
typedef struct {
    uint64_t bits;
    long double re, im;
} number;

number number_of(int64_t value);
number number_at(const number_type *type, const void *array, int64_t index);
void number_store(const number_type *type, void *array, int64_t index, number value);
/* A built-in, on operands that it first converts to the type. A comparison gives 0 or 1. */
number number_apply(const invar_op *op, const number_type *type, number a, number b);
/* By INVAR_LESS or INVAR_GREATER as an order. */
bool number_precedes(const invar_op *order, number a, number b);

/* Fails at the first element that is not equal, as a number if `type` is given, and else in its `size` bytes. */
void expect_equal(const number_type *type, size_t size, const void *found, const void *expected, int64_t n);

/* Starts the test. An emulator then gets few variants, unless the argument "all" is given. */
void model_begin(int argc, char **argv);
extern bool few_variants;
bool is_supported(const number_type *type);

/* Lengths around the kernels' rows, tiles and blocks. `long_length` has more than 32 tiles, even on an emulator. */
extern const int64_t *lengths;
extern int length_count;
extern int64_t long_length;

/* Heap memory that lives until `end_case`. */
void *temporary(size_t bytes);
/* Random integers from `low` to `high`, in both parts of a complex number. */
void *small_numbers(const number_type *type, int64_t n, int low, int high);
/* `count` + 1 offsets for n elements: empty, short and long segments. */
int64_t *random_offsets(int64_t n, int64_t longest, int64_t *count);
/* The same for short segments, whose neighbours mostly have the same length. */
int64_t *short_offsets(int64_t n, int64_t *count);
/* A rank below n for element `index` of n. Each pattern rises, falls, nearly does so, or does so in parts. */
enum { PATTERNS = 10 };
int64_t patterned_rank(int pattern, int64_t index, int64_t n);
/* The offsets in 32 bits, or as they are. */
void *offsets_as(invar_index_type type, const int64_t *offsets, int64_t count);

/* The next queue: mostly that of the device under test. */
extern invar_queue *queue;
/* A copy in some kind of memory, which is not always aligned to more than `align`. `contents` may be NULL. */
void *place(const void *contents, size_t bytes, size_t align);
/* Waits for the queue, and gives a temporary copy of an array from `place`. */
void *fetch(const void *placed);
/* Frees the arrays, checks their guards, and chooses the next queue. */
void end_case(void);

invar_op *op_of(const invar_op_definition *definition, const void *state);

/* The elements `first` to `last` - 1 of some array, or else first = -1. Joining anything but neighbours, in order, is
 * an error that no later step can hide. */
INVAR_DECLARE(span_source, typedef struct { int32_t first, last, unused; } span;);
INVAR_OPERATOR(join_spans, span_source, span, span, span, invar_none,
    a.first = a.last == b.first && b.first >= 0 ? a.first : -1;
    a.last = b.last;
    return a;);

INVAR_DECLARE(point_source, typedef struct { int32_t x, y; } point;);
INVAR_OPERATOR(is_left_of, point_source, bool, point, invar_none, int32_t, return a.x < state;);
INVAR_OPERATOR(has_same_x, point_source, bool, point, point, invar_none, return a.x == b.x;);
INVAR_OPERATOR(has_less_x, point_source, bool, point, point, invar_none, return a.x < b.x;);

/* Elements of some type, and the numbers by which the operators compare them. */
typedef struct {
    invar_data_type type;
    size_t size;
    int64_t n;
    char *elements;
    number *ranks;
} sample;

/* Numbers from -most to most, or points if `type` is NULL. Some samples follow a pattern instead, or have NaNs. */
sample sample_of(const number_type *type, int64_t n, int most);

#endif
