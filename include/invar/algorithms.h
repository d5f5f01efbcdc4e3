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

/* Declares types, and functions marked INVAR_FUNCTION, both here and as the text `name`, for operators on a GPU. */
#define INVAR_DECLARE(name, ...) \
    __VA_ARGS__                  \
    static const char name[] = #__VA_ARGS__
#define INVAR_FUNCTION static inline

/* The runs that a fold callback takes side by side, so that the operator's latency is hidden. */
#define INVAR_FOLD_RUNS 8
#define INVAR_UNROLL_ _Pragma("GCC unroll 8")
#define INVAR_READ_AHEAD_(pointer) __builtin_prefetch((const void *)((uintptr_t)(pointer) + 4096))

/* The parts of INVAR_OPERATOR, below. Each callback must compile whatever the types are, even where it is not used, so
 * a result that becomes an operand or a flag passes through the union name_any. */
#define INVAR_JOIN_(name, Result, A, B, State)           \
    typedef union {                                      \
        A a;                                             \
        B b;                                             \
        Result result;                                   \
        char is_true;                                    \
    } name##_any;                                        \
    static inline A name##_join(A a, B b, State state) { \
        name##_any sum;                                  \
        sum.a = a;                                       \
        sum.result = name##_apply(a, b, state);          \
        return sum.a;                                    \
    }

#define INVAR_MAP_LOOP_(name, Result, A, B, a_step, b_step)                                                  \
    for (int64_t i = 0; i < n; i++) {                                                                        \
        ((Result *)out)[i] = name##_apply(((const A *)a)[i * (a_step)], ((const B *)b)[i * (b_step)], held); \
    }

/* With constant steps, the compiler can vectorise. */
#define INVAR_MAP_CALLBACK_(name, Result, A, B, State)                                                 \
    static void name##_map(const void *state, int64_t n, const void *a, int64_t a_step, const void *b, \
                           int64_t b_step, void *out) {                                                \
        const State held = *(const State *)state;                                                      \
        if (a_step == 1 && b_step == 1) {                                                              \
            INVAR_MAP_LOOP_(name, Result, A, B, 1, 1)                                                  \
        } else if (a_step == 1) {                                                                      \
            INVAR_MAP_LOOP_(name, Result, A, B, 1, 0)                                                  \
        } else if (b_step == 1) {                                                                      \
            INVAR_MAP_LOOP_(name, Result, A, B, 0, 1)                                                  \
        } else {                                                                                       \
            INVAR_MAP_LOOP_(name, Result, A, B, 0, 0)                                                  \
        }                                                                                              \
    }

/* It takes INVAR_FOLD_RUNS runs at a time, and then the rest one by one. The first part has a function of its own, so
 * that a call for one short run does not save its many registers. */
#define INVAR_FOLD_CALLBACK_(name, A, B, State)                                                                       \
    static inline void name##_fold_each(State held, int64_t first, int64_t end, int64_t n, const void *x,             \
                                        void *sums) {                                                                 \
        for (int64_t run = first; run < end; run++) {                                                                 \
            A sum = ((const A *)x)[run * n];                                                                          \
            for (int64_t i = 1; i < n; i++) {                                                                         \
                sum = name##_join(sum, ((const B *)x)[run * n + i], held);                                            \
            }                                                                                                         \
            ((A *)sums)[run] = sum;                                                                                   \
        }                                                                                                             \
    }                                                                                                                 \
    __attribute__((noinline)) static void name##_fold_many(const void *state, int64_t runs, int64_t n, const void *x, \
                                                           void *sums) {                                              \
        const State held = *(const State *)state;                                                                     \
        int64_t done = 0;                                                                                             \
        for (; done + INVAR_FOLD_RUNS <= runs; done += INVAR_FOLD_RUNS) {                                             \
            A sum[INVAR_FOLD_RUNS];                                                                                   \
            INVAR_UNROLL_ for (int run = 0; run < INVAR_FOLD_RUNS; run++) {                                           \
                sum[run] = ((const A *)x)[(done + run) * n];                                                          \
            }                                                                                                         \
            for (int64_t i = 1; i < n; i++) {                                                                         \
                INVAR_UNROLL_ for (int run = 0; run < INVAR_FOLD_RUNS; run++) {                                       \
                    sum[run] = name##_join(sum[run], ((const B *)x)[(done + run) * n + i], held);                     \
                }                                                                                                     \
            }                                                                                                         \
            INVAR_UNROLL_ for (int run = 0; run < INVAR_FOLD_RUNS; run++) { ((A *)sums)[done + run] = sum[run]; }     \
        }                                                                                                             \
        name##_fold_each(held, done, runs, n, x, sums);                                                               \
    }                                                                                                                 \
    static void name##_fold(const void *state, int64_t runs, int64_t n, const void *x, void *sums) {                  \
        if (runs == 1) {                                                                                              \
            name##_fold_each(*(const State *)state, 0, 1, n, x, sums);                                                \
        } else {                                                                                                      \
            name##_fold_many(state, runs, n, x, sums);                                                                \
        }                                                                                                             \
    }

/* It reads ahead once for every 8 elements, and then takes the rest. A call for fewer has a copy of its own, as above.
 * */
#define INVAR_SCAN_CALLBACK_(name, A, B, State)                                                                       \
    static inline void name##_scan_in(int64_t eights, State held, int64_t n, const void *x, const void *carry,        \
                                      void *out, void *total) {                                                       \
        const A before = *(const A *)carry;                                                                           \
        name##_any sum;                                                                                               \
        sum.a = *(const A *)x;                                                                                        \
        *(A *)out = name##_join(before, sum.b, held);                                                                 \
        int64_t i = 1;                                                                                                \
        for (; i <= 8 * eights; i += 8) {                                                                             \
            INVAR_READ_AHEAD_((const B *)x + i);                                                                      \
            INVAR_READ_AHEAD_((A *)out + i);                                                                          \
            INVAR_UNROLL_ for (int j = 0; j < 8; j++) {                                                               \
                sum.a = name##_join(sum.a, ((const B *)x)[i + j], held);                                              \
                ((A *)out)[i + j] = name##_join(before, sum.b, held);                                                 \
            }                                                                                                         \
        }                                                                                                             \
        for (; i < n; i++) {                                                                                          \
            sum.a = name##_join(sum.a, ((const B *)x)[i], held);                                                      \
            ((A *)out)[i] = name##_join(before, sum.b, held);                                                         \
        }                                                                                                             \
        *(A *)total = sum.a;                                                                                          \
    }                                                                                                                 \
    __attribute__((noinline)) static void name##_scan_many(const void *state, int64_t n, const void *x,               \
                                                           const void *carry, void *out, void *total) {               \
        if (out) {                                                                                                    \
            name##_scan_in((n - 1) / 8, *(const State *)state, n, x, carry, out, total);                              \
        } else {                                                                                                      \
            name##_fold(state, 1, n, x, total);                                                                       \
        }                                                                                                             \
    }                                                                                                                 \
    static void name##_scan(const void *state, int64_t n, const void *x, const void *carry, void *out, void *total) { \
        if (out && n <= 8) {                                                                                          \
            name##_scan_in(0, *(const State *)state, n, x, carry, out, total);                                        \
        } else {                                                                                                      \
            name##_scan_many(state, n, x, carry, out, total);                                                         \
        }                                                                                                             \
    }

/* One of two addresses, for a `flag` of 0 or 1. A compiler would make a branch of `?:`, and the CPU mispredict it. */
#define INVAR_PICK_(flag, if_so, if_not) \
    ((const void *)((uintptr_t)(if_not) ^ (((uintptr_t)(if_so) ^ (uintptr_t)(if_not)) & -(uintptr_t)(flag))))

/* It merges from both ends at once, since each step must wait for the one before. Neither end can run out within as
 * many steps as the shorter run has elements left. If the comparison is inconsistent the ends may cross, and it only
 * copies. */
#define INVAR_MERGE_CALLBACK_(name, A, B, State)                                                                 \
    static inline int64_t name##_holds(const void *a, const void *b, State state) {                              \
        name##_any answer;                                                                                       \
        answer.is_true = 0;                                                                                      \
        answer.result = name##_apply(*(const A *)a, *(const B *)b, state);                                       \
        return answer.is_true != 0;                                                                              \
    }                                                                                                            \
    static void name##_merge(const void *state, int64_t a_length, const void *a_data, int64_t b_length,          \
                             const void *b_data, void *out, const int64_t *a_tags, const int64_t *b_tags,        \
                             int64_t *out_tags) {                                                                \
        const State held = *(const State *)state;                                                                \
        const A *const a = (const A *)a_data, *const b = (const A *)b_data;                                      \
        int64_t i = 0, j = 0, a_last = a_length - 1, b_last = b_length - 1;                                      \
        while (i <= a_last && j <= b_last) {                                                                     \
            const int64_t end = i + j + 1 + (a_last - i < b_last - j ? a_last - i : b_last - j);                 \
            for (int64_t front = i + j, back = a_last + b_last + 1; front < end; front++, back--) {              \
                const int64_t b_is_first = name##_holds(b + j, a + i, held);                                     \
                const int64_t a_is_last = name##_holds(b + b_last, a + a_last, held);                            \
                ((A *)out)[front] = *(const A *)INVAR_PICK_(b_is_first, b + j, a + i);                           \
                ((A *)out)[back] = *(const A *)INVAR_PICK_(a_is_last, a + a_last, b + b_last);                   \
                if (out_tags) {                                                                                  \
                    out_tags[front] = *(const int64_t *)INVAR_PICK_(b_is_first, b_tags + j, a_tags + i);         \
                    out_tags[back] = *(const int64_t *)INVAR_PICK_(a_is_last, a_tags + a_last, b_tags + b_last); \
                }                                                                                                \
                i += 1 - b_is_first;                                                                             \
                j += b_is_first;                                                                                 \
                a_last -= a_is_last;                                                                             \
                b_last -= 1 - a_is_last;                                                                         \
            }                                                                                                    \
        }                                                                                                        \
        if (i > a_last + 1 || j > b_last + 1) {                                                                  \
            i = j = 0;                                                                                           \
            a_last = a_length - 1;                                                                               \
            b_last = b_length - 1;                                                                               \
        }                                                                                                        \
        for (; i <= a_last; i++) {                                                                               \
            ((A *)out)[i + j] = a[i];                                                                            \
            if (out_tags) out_tags[i + j] = a_tags[i];                                                           \
        }                                                                                                        \
        for (; j <= b_last; j++) {                                                                               \
            ((A *)out)[i + j] = b[j];                                                                            \
            if (out_tags) out_tags[i + j] = b_tags[j];                                                           \
        }                                                                                                        \
    }

/* Defines the invar_op_definition `name`, of the function
 *
 *     Result name(A a, B b, State state) { the remaining arguments }
 *
 * for the CPU and for GPUs. `declarations` is NULL, or a name from INVAR_DECLARE. The body is C that CUDA and OpenCL
 * both accept, and sees no macro of this file when it is compiled for a GPU.
 */
#define INVAR_OPERATOR(name, declarations, Result, A, B, State, ...)                                  \
    static inline Result name##_apply(A a, B b, State state) {                                        \
        (void)a, (void)b, (void)state;                                                                \
        __VA_ARGS__                                                                                   \
    }                                                                                                 \
    INVAR_JOIN_(name, Result, A, B, State)                                                            \
    INVAR_MAP_CALLBACK_(name, Result, A, B, State)                                                    \
    INVAR_FOLD_CALLBACK_(name, A, B, State)                                                           \
    INVAR_SCAN_CALLBACK_(name, A, B, State)                                                           \
    INVAR_MERGE_CALLBACK_(name, A, B, State)                                                          \
    static const invar_op_definition name = {                                                         \
        sizeof(invar_op_definition), sizeof(Result), sizeof(A), sizeof(B), sizeof(State), name##_map, \
        sizeof(Result) == sizeof(A) && sizeof(A) == sizeof(B) ? name##_fold : NULL,                   \
        sizeof(Result) == sizeof(A) && sizeof(A) == sizeof(B) ? name##_scan : NULL,                   \
        sizeof(Result) == 1 && sizeof(A) == sizeof(B) ? name##_merge : NULL,                          \
        declarations, #Result, #A, #B, #State, #__VA_ARGS__}

#endif
