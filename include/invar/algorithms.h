/* What goes with invar.h's algorithms: built-in operators, the types of structs, and users' operators. */
#ifndef INVAR_ALGORITHMS_H
#define INVAR_ALGORITHMS_H

#include "../invar.h"

/* An operator may use bool, as it can on a GPU. */
#include <stdbool.h>

#define INVAR_BUILTIN_(code) ((const invar_op *)(uintptr_t)(code))

/* Integers wrap. MIN and MAX ignore a NaN, as fmin and fmax do. */
#define INVAR_IDENTITY INVAR_BUILTIN_(1)
#define INVAR_NEGATE INVAR_BUILTIN_(2)
#define INVAR_ABS INVAR_BUILTIN_(3)
#define INVAR_SQUARE INVAR_BUILTIN_(4)
#define INVAR_PLUS INVAR_BUILTIN_(5)
#define INVAR_MINUS INVAR_BUILTIN_(6)
#define INVAR_MULTIPLIES INVAR_BUILTIN_(7)
#define INVAR_MIN INVAR_BUILTIN_(8)
#define INVAR_MAX INVAR_BUILTIN_(9)
#define INVAR_BIT_AND INVAR_BUILTIN_(10)
#define INVAR_BIT_OR INVAR_BUILTIN_(11)
#define INVAR_BIT_XOR INVAR_BUILTIN_(12)
#define INVAR_LOGICAL_AND INVAR_BUILTIN_(13)
#define INVAR_LOGICAL_OR INVAR_BUILTIN_(14)
/* As an order, LESS and GREATER put NaNs last. As a predicate, each comparison is C's. */
#define INVAR_LESS INVAR_BUILTIN_(15)
#define INVAR_GREATER INVAR_BUILTIN_(16)
#define INVAR_LESS_EQUAL INVAR_BUILTIN_(17)
#define INVAR_GREATER_EQUAL INVAR_BUILTIN_(18)
#define INVAR_EQUAL_TO INVAR_BUILTIN_(19)
#define INVAR_NOT_EQUAL_TO INVAR_BUILTIN_(20)

/* The invar_data_type of a struct of plain data, of at most 256 bytes, aligned to at most 16. */
#define INVAR_STRUCT_TYPE(size, alignment) ((invar_data_type)(1 << 30 | (alignment) << 20 | (size)))
#define INVAR_TYPE_OF(type) INVAR_STRUCT_TYPE(sizeof(type), __alignof__(type))

/* The type of an operator's b, or of its state, if it has none. */
typedef struct {
    char unused;
} invar_none;

/* A GPU rounds each operation of an operator by itself, so these stop the compiler from fusing them on the CPU. */
#if defined(__clang__)
#define INVAR_UNFUSED_
#define INVAR_FUNCTION static inline
#define INVAR_BEGIN_UNFUSED_ _Pragma("STDC FP_CONTRACT OFF")
#define INVAR_END_UNFUSED_ _Pragma("STDC FP_CONTRACT DEFAULT")
#elif defined(__FP_FAST_FMA) && !defined(__INTEL_COMPILER) && !defined(__NVCOMPILER)
#define INVAR_UNFUSED_ __attribute__((optimize("fp-contract=off")))
#define INVAR_FUNCTION INVAR_UNFUSED_ static inline
#define INVAR_BEGIN_UNFUSED_
#define INVAR_END_UNFUSED_
#else
#define INVAR_UNFUSED_
#define INVAR_FUNCTION static inline
#define INVAR_BEGIN_UNFUSED_
#define INVAR_END_UNFUSED_
#endif

/* Declares types, and functions marked INVAR_FUNCTION, both here and as the text `name`, for operators on a GPU. */
#define INVAR_DECLARE(name, ...)            \
    INVAR_BEGIN_UNFUSED_                    \
    __VA_ARGS__                             \
    INVAR_END_UNFUSED_                      \
    static const char name[] = #__VA_ARGS__

/* The runs that a fold callback takes side by side, so that the operator's latency is hidden. */
#define INVAR_FOLD_RUNS 8
#define INVAR_UNROLL_ _Pragma("GCC unroll 8")
#define INVAR_READ_AHEAD_(pointer) __builtin_prefetch((const void *)((uintptr_t)(pointer) + 4096))
#define INVAR_INLINED_ __attribute__((always_inline)) INVAR_FUNCTION
#define INVAR_APART_ INVAR_UNFUSED_ __attribute__((noinline)) static

/* The parts of INVAR_OPERATOR, below. Each callback must compile whatever the types are, even where it is not used, so
 * a result that becomes an operand or a flag passes through the union name_any. */
#define INVAR_JOIN_(name, Result, A, B, State)            \
    typedef union {                                       \
        A a;                                              \
        B b;                                              \
        Result result;                                    \
        char is_true;                                     \
    } name##_any;                                         \
    INVAR_FUNCTION A name##_join(A a, B b, State state) { \
        name##_any sum;                                   \
        sum.a = a;                                        \
        sum.result = name##_apply(a, b, state);           \
        return sum.a;                                     \
    }                                                     \
    INVAR_FUNCTION A name##_add(A a, A b, State state) {  \
        name##_any later;                                 \
        later.a = b;                                      \
        return name##_join(a, later.b, state);            \
    }

#define INVAR_MAP_LOOP_(name, Result, A, B, a_step, b_step)                                                  \
    for (int64_t i = 0; i < n; i++) {                                                                        \
        ((Result *)out)[i] = name##_apply(((const A *)a)[i * (a_step)], ((const B *)b)[i * (b_step)], held); \
    }

/* With constant steps, the compiler can vectorise. */
#define INVAR_MAP_CALLBACK_(name, Result, A, B, State)                                                                \
    INVAR_UNFUSED_ static void name##_map(const void *state, int64_t n, const void *a, int64_t a_step, const void *b, \
                           int64_t b_step, void *out) {                                                               \
        const State held = *(const State *)state;                                                                     \
        if (a_step == 1 && b_step == 1) {                                                                             \
            INVAR_MAP_LOOP_(name, Result, A, B, 1, 1)                                                                 \
        } else if (a_step == 1) {                                                                                     \
            INVAR_MAP_LOOP_(name, Result, A, B, 1, 0)                                                                 \
        } else if (b_step == 1) {                                                                                     \
            INVAR_MAP_LOOP_(name, Result, A, B, 0, 1)                                                                 \
        } else {                                                                                                      \
            INVAR_MAP_LOOP_(name, Result, A, B, 0, 0)                                                                 \
        }                                                                                                             \
    }

/* It takes INVAR_FOLD_RUNS runs at a time, and then the rest one by one. The first part has a function of its own, so
 * that a call for one short run does not save its many registers. */
#define INVAR_FOLD_CALLBACK_(name, A, B, State)                                                                     \
    INVAR_FUNCTION void name##_fold_each(State held, int64_t first, int64_t end, int64_t n, const void *x,          \
                                        void *sums) {                                                               \
        for (int64_t run = first; run < end; run++) {                                                               \
            A sum = ((const A *)x)[run * n];                                                                        \
            for (int64_t i = 1; i < n; i++) {                                                                       \
                sum = name##_join(sum, ((const B *)x)[run * n + i], held);                                          \
            }                                                                                                       \
            ((A *)sums)[run] = sum;                                                                                 \
        }                                                                                                           \
    }                                                                                                               \
    INVAR_APART_ void name##_fold_many(const void *state, int64_t runs, int64_t n, const void *x,                   \
                                                           void *sums) {                                            \
        const State held = *(const State *)state;                                                                   \
        int64_t done = 0;                                                                                           \
        for (; done + INVAR_FOLD_RUNS <= runs; done += INVAR_FOLD_RUNS) {                                           \
            A sum[INVAR_FOLD_RUNS];                                                                                 \
            INVAR_UNROLL_ for (int run = 0; run < INVAR_FOLD_RUNS; run++) {                                         \
                sum[run] = ((const A *)x)[(done + run) * n];                                                        \
            }                                                                                                       \
            for (int64_t i = 1; i < n; i++) {                                                                       \
                INVAR_UNROLL_ for (int run = 0; run < INVAR_FOLD_RUNS; run++) {                                     \
                    sum[run] = name##_join(sum[run], ((const B *)x)[(done + run) * n + i], held);                   \
                }                                                                                                   \
            }                                                                                                       \
            INVAR_UNROLL_ for (int run = 0; run < INVAR_FOLD_RUNS; run++) { ((A *)sums)[done + run] = sum[run]; }   \
        }                                                                                                           \
        name##_fold_each(held, done, runs, n, x, sums);                                                             \
    }                                                                                                               \
    INVAR_UNFUSED_ static void name##_fold(const void *state, int64_t runs, int64_t n, const void *x, void *sums) { \
        if (runs == 1) {                                                                                            \
            name##_fold_each(*(const State *)state, 0, 1, n, x, sums);                                              \
        } else {                                                                                                    \
            name##_fold_many(state, runs, n, x, sums);                                                              \
        }                                                                                                           \
    }

/* It reads ahead once for every 8 elements, and then takes the rest. A call for fewer has a copy of its own, as above.
 * */
#define INVAR_SCAN_CALLBACK_(name, A, B, State)                                                                        \
    INVAR_FUNCTION void name##_scan_in(int64_t eights, State held, int64_t n, const void *x, const void *carry,        \
                                      void *out, void *total) {                                                        \
        const A before = *(const A *)carry;                                                                            \
        name##_any sum;                                                                                                \
        sum.a = *(const A *)x;                                                                                         \
        *(A *)out = name##_join(before, sum.b, held);                                                                  \
        int64_t i = 1;                                                                                                 \
        for (; i <= 8 * eights; i += 8) {                                                                              \
            INVAR_READ_AHEAD_((const B *)x + i);                                                                       \
            INVAR_READ_AHEAD_((A *)out + i);                                                                           \
            INVAR_UNROLL_ for (int j = 0; j < 8; j++) {                                                                \
                sum.a = name##_join(sum.a, ((const B *)x)[i + j], held);                                               \
                ((A *)out)[i + j] = name##_join(before, sum.b, held);                                                  \
            }                                                                                                          \
        }                                                                                                              \
        for (; i < n; i++) {                                                                                           \
            sum.a = name##_join(sum.a, ((const B *)x)[i], held);                                                       \
            ((A *)out)[i] = name##_join(before, sum.b, held);                                                          \
        }                                                                                                              \
        *(A *)total = sum.a;                                                                                           \
    }                                                                                                                  \
    INVAR_APART_ void name##_scan_many(const void *state, int64_t n, const void *x,                                    \
                                                           const void *carry, void *out, void *total) {                \
        if (out) {                                                                                                     \
            name##_scan_in((n - 1) / 8, *(const State *)state, n, x, carry, out, total);                               \
        } else {                                                                                                       \
            name##_fold(state, 1, n, x, total);                                                                        \
        }                                                                                                              \
    }                                                                                                                  \
    INVAR_UNFUSED_ static void name##_scan(const void *state, int64_t n, const void *x, const void *carry, void *out,  \
                                           void *total) {                                                              \
        if (out && n <= 8) {                                                                                           \
            name##_scan_in(0, *(const State *)state, n, x, carry, out, total);                                         \
        } else {                                                                                                       \
            name##_scan_many(state, n, x, carry, out, total);                                                          \
        }                                                                                                              \
    }

/* The empty statement keeps the compiler from making vectors of several octets, which costs more than it saves. */
#define INVAR_OCTETS_CALLBACK_(name, A, State)                                                              \
    INVAR_FUNCTION A name##_four(const A *x, State held) {                                                  \
        return name##_add(name##_add(x[0], x[1], held), name##_add(x[2], x[3], held), held);                \
    }                                                                                                       \
    INVAR_UNFUSED_ static void name##_octets(const void *state, int64_t count, const void *x, void *sums) { \
        const State held = *(const State *)state;                                                           \
        for (int64_t octet = 0; octet < count; octet++) {                                                   \
            __asm__ volatile("");                                                                           \
            const A *const first = (const A *)x + 8 * octet;                                                \
            INVAR_READ_AHEAD_(first);                                                                       \
            ((A *)sums)[octet] = name##_add(name##_four(first, held), name##_four(first + 4, held), held);  \
        }                                                                                                   \
    }

#define INVAR_OFFSET_(offsets, size, index)                                                   \
    ((size) == 4 ? ((const int32_t *)(offsets))[index] : ((const int64_t *)(offsets))[index])

/* The values in one of a scan's runs, and the most nodes that the runs of one segment make at once. */
#define INVAR_RUN_LENGTH_(size)                                                                        \
    ((size) <= 4 ? 32 : (size) <= 8 ? 16 : (size) <= 16 ? 8 : (size) <= 32 ? 4 : (size) <= 64 ? 2 : 1)
#define INVAR_MOST_NODES_ 13

/* name_run takes a segment's values within one run, and returns their total. name_runs takes a segment that has
 * several, and returns its last inclusive output. Each `output` has its own copy of both. */
#define INVAR_SEGMENTS_CALLBACK_(name, A, State)                                                                      \
    INVAR_INLINED_ A name##_run(State held, int output, int64_t n, const A *x, bool carried, A carry, A *out) {       \
        A sum = x[0];                                                                                                 \
        if (output == 1) out[0] = carried ? name##_add(carry, sum, held) : sum;                                       \
        if (output == 2) out[0] = carry;                                                                              \
        for (int64_t i = 1; i < n; i++) {                                                                             \
            const A value = x[i];                                                                                     \
            if (output == 2) out[i] = name##_add(carry, sum, held);                                                   \
            sum = name##_add(sum, value, held);                                                                       \
            if (output == 1) out[i] = carried ? name##_add(carry, sum, held) : sum;                                   \
        }                                                                                                             \
        return sum;                                                                                                   \
    }                                                                                                                 \
    INVAR_INLINED_ A name##_runs(State held, int output, int64_t first, int64_t n, const A *x, bool has_init, A init, \
                                 A *out, A *node) {                                                                   \
        const int64_t length = INVAR_RUN_LENGTH_(sizeof(A));                                                          \
        A nodes[INVAR_MOST_NODES_], carries[INVAR_MOST_NODES_], carry;                                                \
        int64_t done = length - (first & (length - 1)), count = 0;                                                    \
        A sum = name##_run(held, output, done, x, has_init, init, out);                                               \
        for (uint64_t run = (uint64_t)first / length;; run++, done += length) {                                       \
            for (uint64_t bits = run; bits & 1 && count > 0; bits >>= 1) sum = name##_add(nodes[--count], sum, held); \
            carry = count > 0 || has_init ? name##_add(count > 0 ? carries[count - 1] : init, sum, held) : sum;       \
            nodes[count] = sum;                                                                                       \
            carries[count++] = carry;                                                                                 \
            if (n - done <= length) break;                                                                            \
            INVAR_READ_AHEAD_(x + done);                                                                              \
            sum = name##_run(held, output, length, x + done, true, carry, output ? out + done : out);                 \
        }                                                                                                             \
        sum = name##_run(held, output, n - done, x + done, true, carry, output ? out + done : out);                   \
        if (node) {                                                                                                   \
            for (*node = sum; count > 0; count--) *node = name##_add(nodes[count - 1], *node, held);                  \
        }                                                                                                             \
        return name##_add(carry, sum, held);                                                                          \
    }                                                                                                                 \
    INVAR_INLINED_ void name##_each(State held, int output, bool is_exact, int64_t count, const void *offsets,        \
                                    size_t size, const A *x, const A *init, A *out, A *node) {                        \
        const int64_t length = INVAR_RUN_LENGTH_(sizeof(A)), origin = INVAR_OFFSET_(offsets, size, 0);                \
        name##_any start;                                                                                             \
        __builtin_memset(&start, 0, sizeof start);                                                                    \
        if (init) start.a = *init;                                                                                    \
        for (int64_t segment = 0, first = origin; segment < count; segment++) {                                       \
            const int64_t n = INVAR_OFFSET_(offsets, size, segment + 1) - first;                                      \
            A *const scanned = output ? out + (first - origin) : out;                                                 \
            A last = start.a;                                                                                         \
            if (!is_exact && (first & (length - 1)) + n > length) {                                                   \
                last = name##_runs(held, output, first, n, x + (first - origin), init != NULL, last, scanned, node);  \
            } else if (n > 0) {                                                                                       \
                const A sum = name##_run(held, output, n, x + (first - origin), init != NULL, last, scanned);         \
                last = init ? name##_add(last, sum, held) : sum;                                                      \
                if (node) *node = sum;                                                                                \
            }                                                                                                         \
            if (output == 0) out[segment] = last;                                                                     \
            first += n;                                                                                               \
        }                                                                                                             \
    }                                                                                                                 \
    INVAR_UNFUSED_ static void name##_segments(const void *state, int32_t output, int32_t is_exact, int64_t count,    \
                                               const void *offsets, size_t size, const void *x, const void *init,     \
                                               void *out, void *node) {                                               \
        const State held = *(const State *)state;                                                                     \
        if (output == 0) {                                                                                            \
            name##_each(held, 0, is_exact, count, offsets, size, (const A *)x, (const A *)init, (A *)out, NULL);      \
        } else if (!init) {                                                                                           \
            name##_each(held, 1, is_exact, count, offsets, size, (const A *)x, NULL, (A *)out, (A *)node);            \
        } else if (output == 1) {                                                                                     \
            name##_each(held, 1, is_exact, count, offsets, size, (const A *)x, (const A *)init, (A *)out, (A *)node); \
        } else {                                                                                                      \
            name##_each(held, 2, is_exact, count, offsets, size, (const A *)x, (const A *)init, (A *)out, (A *)node); \
        }                                                                                                             \
    }

/* One of two addresses, for a `flag` of 0 or 1. A compiler would make a branch of `?:`, and the CPU mispredict it. */
#define INVAR_PICK_(flag, if_so, if_not)                                                                      \
    ((const void *)((uintptr_t)(if_not) ^ (((uintptr_t)(if_so) ^ (uintptr_t)(if_not)) & -(uintptr_t)(flag))))

/* It merges from both ends at once, since each step must wait for the one before. Neither end can run out within as
 * many steps as the shorter run has elements left. If the comparison is inconsistent the ends may cross, and it only
 * copies. */
#define INVAR_MERGE_CALLBACK_(name, A, B, State)                                                                       \
    INVAR_FUNCTION int64_t name##_holds(const void *a, const void *b, State state) {                                   \
        name##_any answer;                                                                                             \
        answer.is_true = 0;                                                                                            \
        answer.result = name##_apply(*(const A *)a, *(const B *)b, state);                                             \
        return answer.is_true != 0;                                                                                    \
    }                                                                                                                  \
    INVAR_UNFUSED_ static void name##_merge(const void *state, int64_t a_length, const void *a_data, int64_t b_length, \
                             const void *b_data, void *out, const int64_t *a_tags, const int64_t *b_tags,              \
                             int64_t *out_tags) {                                                                      \
        const State held = *(const State *)state;                                                                      \
        const A *const a = (const A *)a_data, *const b = (const A *)b_data;                                            \
        int64_t i = 0, j = 0, a_last = a_length - 1, b_last = b_length - 1;                                            \
        while (i <= a_last && j <= b_last) {                                                                           \
            const int64_t end = i + j + 1 + (a_last - i < b_last - j ? a_last - i : b_last - j);                       \
            for (int64_t front = i + j, back = a_last + b_last + 1; front < end; front++, back--) {                    \
                const int64_t b_is_first = name##_holds(b + j, a + i, held);                                           \
                const int64_t a_is_last = name##_holds(b + b_last, a + a_last, held);                                  \
                ((A *)out)[front] = *(const A *)INVAR_PICK_(b_is_first, b + j, a + i);                                 \
                ((A *)out)[back] = *(const A *)INVAR_PICK_(a_is_last, a + a_last, b + b_last);                         \
                if (out_tags) {                                                                                        \
                    out_tags[front] = *(const int64_t *)INVAR_PICK_(b_is_first, b_tags + j, a_tags + i);               \
                    out_tags[back] = *(const int64_t *)INVAR_PICK_(a_is_last, a_tags + a_last, b_tags + b_last);       \
                }                                                                                                      \
                i += 1 - b_is_first;                                                                                   \
                j += b_is_first;                                                                                       \
                a_last -= a_is_last;                                                                                   \
                b_last -= 1 - a_is_last;                                                                               \
            }                                                                                                          \
        }                                                                                                              \
        if (i > a_last + 1 || j > b_last + 1) {                                                                        \
            i = j = 0;                                                                                                 \
            a_last = a_length - 1;                                                                                     \
            b_last = b_length - 1;                                                                                     \
        }                                                                                                              \
        for (; i <= a_last; i++) {                                                                                     \
            ((A *)out)[i + j] = a[i];                                                                                  \
            if (out_tags) out_tags[i + j] = a_tags[i];                                                                 \
        }                                                                                                              \
        for (; j <= b_last; j++) {                                                                                     \
            ((A *)out)[i + j] = b[j];                                                                                  \
            if (out_tags) out_tags[i + j] = b_tags[j];                                                                 \
        }                                                                                                              \
    }

/* Its first loop is for steps that are mostly alike. The second has no branch that depends on the keys. */
#define INVAR_SIFT_CALLBACK_(name, A, State)                                                                       \
    INVAR_UNFUSED_ static int64_t name##_sift(const void *state, int32_t keeps, int64_t a_end, const void *a_data, \
                                              int64_t b_end, const void *b_data, int64_t *at, void *out) {         \
        const State held = *(const State *)state;                                                                  \
        const A *const a = (const A *)a_data, *const b = (const A *)b_data;                                        \
        int64_t i = at[0], j = at[1], count = 0;                                                                   \
        while (keeps & 16 && i < a_end && j < b_end) {                                                             \
            if (name##_holds(b + j, a + i, held)) {                                                                \
                if (keeps & 2) ((A *)out)[count++] = b[j];                                                         \
                j++;                                                                                               \
            } else if (keeps & 8 || name##_holds(a + i, b + j, held)) {                                            \
                if (keeps & 1) ((A *)out)[count++] = a[i];                                                         \
                i++;                                                                                               \
            } else {                                                                                               \
                if (keeps & 4) ((A *)out)[count++] = a[i];                                                         \
                i++;                                                                                               \
                j++;                                                                                               \
            }                                                                                                      \
        }                                                                                                          \
        while (i < a_end && j < b_end) {                                                                           \
            const int64_t a_is_first = name##_holds(a + i, b + j, held);                                           \
            const int64_t b_is_first = name##_holds(b + j, a + i, held) & (1 - a_is_first);                        \
            ((A *)out)[count] = *(const A *)INVAR_PICK_(b_is_first, b + j, a + i);                                 \
            count += keeps >> (2 - 2 * a_is_first - b_is_first) & 1;                                               \
            i += 1 - b_is_first;                                                                                   \
            j += 1 - a_is_first;                                                                                   \
        }                                                                                                          \
        at[0] = i;                                                                                                 \
        at[1] = j;                                                                                                 \
        return count;                                                                                              \
    }

#define INVAR_IF_COMBINES_(Result, A, B, callback)                            \
    (sizeof(Result) == sizeof(A) && sizeof(A) == sizeof(B) ? callback : NULL)
#define INVAR_IF_COMPARES_(Result, A, B, callback) (sizeof(Result) == 1 && sizeof(A) == sizeof(B) ? callback : NULL)

/* Defines the invar_op_definition `name`, of the function
 *
 *     Result name(A a, B b, State state) { the remaining arguments }
 *
 * for the CPU and for GPUs. `declarations` is NULL, or a name from INVAR_DECLARE. The body is C that CUDA and OpenCL
 * both accept, and sees no macro of this file when it is compiled for a GPU.
 */
#define INVAR_OPERATOR(name, declarations, Result, A, B, State, ...)                                  \
    INVAR_FUNCTION Result name##_apply(A a, B b, State state) {                                       \
        INVAR_BEGIN_UNFUSED_                                                                          \
        (void)a, (void)b, (void)state;                                                                \
        __VA_ARGS__                                                                                   \
    }                                                                                                 \
    INVAR_JOIN_(name, Result, A, B, State)                                                            \
    INVAR_MAP_CALLBACK_(name, Result, A, B, State)                                                    \
    INVAR_FOLD_CALLBACK_(name, A, B, State)                                                           \
    INVAR_SCAN_CALLBACK_(name, A, B, State)                                                           \
    INVAR_MERGE_CALLBACK_(name, A, B, State)                                                          \
    INVAR_OCTETS_CALLBACK_(name, A, State)                                                            \
    INVAR_SEGMENTS_CALLBACK_(name, A, State)                                                          \
    INVAR_SIFT_CALLBACK_(name, A, State)                                                              \
    static const invar_op_definition name = {                                                         \
        sizeof(invar_op_definition), sizeof(Result), sizeof(A), sizeof(B), sizeof(State), name##_map, \
        INVAR_IF_COMBINES_(Result, A, B, name##_fold),                                                \
        INVAR_IF_COMBINES_(Result, A, B, name##_scan),                                                \
        INVAR_IF_COMPARES_(Result, A, B, name##_merge),                                               \
        declarations, #Result, #A, #B, #State, #__VA_ARGS__,                                          \
        INVAR_IF_COMBINES_(Result, A, B, name##_octets),                                              \
        INVAR_IF_COMBINES_(Result, A, B, name##_segments),                                            \
        INVAR_IF_COMPARES_(Result, A, B, name##_sift)}

#endif
