#include "cases.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static invar_transpose transpose_of(char letter) {
    return letter == 'T' ? INVAR_TRANSPOSE : letter == 'C' ? INVAR_CONJUGATE_TRANSPOSE : INVAR_NO_TRANSPOSE;
}

void batch_describe(blas_batch *batch, blas_case shape) {
    const blas_routine routine = shape.routine;
    *batch = (blas_batch){shape, .call = {routine, shape.type, true, {INVAR_COLUMN_MAJOR, [DIAG] = INVAR_NON_UNIT, shape.m, shape.n, shape.k, [GROUPS] = 1}}};
    int64_t *value = batch->call.value;
    const char *option = shape.options;
    value[SIDE] = (routine == TRSM || routine == DGMM) && *option++ == 'R' ? INVAR_RIGHT : INVAR_LEFT;
    value[UPLO] = (routine == TRSM || routine == SYRK) && *option++ == 'U' ? INVAR_UPPER : INVAR_LOWER;
    value[TRANSA] = transpose_of(*option ? *option++ : 'N');
    value[TRANSB] = transpose_of(*option);
    const bool ta = value[TRANSA] != INVAR_NO_TRANSPOSE, tb = value[TRANSB] != INVAR_NO_TRANSPOSE;

    /* The rows and columns of each operand. A vector is one row. */
    const int m = shape.m, n = shape.n, k = shape.k, side = value[SIDE] == INVAR_LEFT ? m : n;
    const int sizes[ROUTINES][3][2] = {
        [GEMM] = {{ta ? k : m, ta ? m : k}, {tb ? n : k, tb ? k : n}, {m, n}},
        [GEMM3M] = {{ta ? k : m, ta ? m : k}, {tb ? n : k, tb ? k : n}, {m, n}},
        [TRSM] = {{side, side}, {0}, {m, n}},
        [SYRK] = {{ta ? k : n, ta ? n : k}, {0}, {n, n}},
        [GEMV] = {{m, n}, {1, ta ? m : n}, {1, ta ? n : m}},
        [DGMM] = {{m, n}, {1, side}, {m, n}},
        [AXPY] = {{1, n}, {0}, {1, n}},
        [COPY] = {{1, n}, {0}, {1, n}},
        [OMATCOPY] = {{m, n}, {0}, {ta ? n : m, ta ? m : n}},
        [IMATCOPY] = {{m, 0}, {0}, {ta ? n : m, ta ? m : n}},
        [OMATADD] = {{ta ? n : m, ta ? m : n}, {tb ? n : m, tb ? m : n}, {m, n}},
    };
    for (int operand = A; operand <= C; operand++) {
        const int rows = sizes[routine][operand][0], columns = sizes[routine][operand][1];
        const bool triangle = (routine == TRSM && operand == A) || (routine == SYRK && operand == C);
        const bool twice = operand == C && routine != DGMM && routine != COPY && routine != OMATCOPY && routine != OMATADD;
        value[LDA + operand] = rows;
        value[STRIDE_A + operand] = (int64_t)rows * columns;
        batch->bytes[operand] = value[STRIDE_A + operand] * bench_element_bytes(shape.type);
        batch->traffic += (1.0 + twice) * batch->bytes[operand] * (triangle ? (rows + 1) / (2.0 * rows) : 1);
    }
    /* With one group, on a little-endian machine, a value is an array of any width. */
    for (int field = 0; field < ALPHA; field++) batch->call.array[field] = &value[field];
    for (int i = 0; i < 2; i++) {
        bench_set(shape.type, batch->scalars[i], 0, i ? 1 : shape.alpha);
        batch->call.scalar[i] = batch->call.array[ALPHA + i] = batch->scalars[i];
    }
}

int64_t batch_count(const blas_batch *batch, size_t bytes) {
    const size_t count = bytes / (batch->bytes[A] + batch->bytes[B] + batch->bytes[C]);
    return count > 0 ? (int64_t)count : 1;
}

void batch_fill(const blas_batch *batch, int operand, void *entries, int64_t count, bool steady) {
    const char type = batch->shape.type;
    const size_t reals = batch->call.value[STRIDE_A + operand] * bench_parts(type), side = batch->call.value[LDA];
    const bool triangle = batch->shape.routine == TRSM && operand == A;
    for (size_t at = 0; at < count * reals; at++) {
        bench_set(type, entries, at, bench_random() * (!triangle ? 1 : steady ? 1e-7 : 1.0 / side));
    }
    for (size_t at = 0; triangle && at < count * side; at++) {
        bench_set(type, entries, at / side * reals + at % side * (side + 1) * bench_parts(type), steady ? -1 : 1.5 + bench_random() / 2);
    }
}

void batch_compare(const blas_batch *batch, const void *found, const void *expected, int64_t count, const char *who) {
    const blas_case shape = batch->shape;
    const int terms = shape.routine > GEMV ? 1 : shape.k ? shape.k : shape.m > shape.n ? shape.m : shape.n;
    const double tolerance = 8.0 * (terms + 1) * (bench_is_single(shape.type) ? FLT_EPSILON : DBL_EPSILON);
    for (size_t at = 0; at < count * batch->call.value[STRIDE_C] * bench_parts(shape.type); at++) {
        const double is = bench_get(shape.type, found, at), should = bench_get(shape.type, expected, at);
        if (!(fabs(is - should) <= tolerance * fmax(1, fabs(should) / 8))) {
            batch_print(batch);
            bench_fail("%s gives %g, not %g, at %zu", who, is, should, at);
        }
    }
}

void batch_print(const blas_batch *batch) {
    const blas_case shape = batch->shape;
    char sizes[32];
    if (shape.routine == SYRK) {
        snprintf(sizes, sizeof sizes, "%dx%d", shape.n, shape.k);
    } else {
        snprintf(sizes, sizeof sizes, "%dx%d", shape.m, shape.n);
    }
    printf("%c%-8s %-3s %-9s %4g", shape.type, routine_name(shape.routine), shape.options, sizes, shape.alpha);
}

#define STRIDED(name, ...) INVAR_CALL(blas_##name##_batch_strided, queue, dtype, C_STRIDED(name, ARRAY), NULL, 0, NULL)
#define EITHER(name, ...) (x->strided ? STRIDED(name, _) : INVAR_CALL(blas_##name##_batch, queue, dtype, C_GROUPS(name), NULL, 0, NULL))

void call_invar(invar_queue *queue, const blas_call *x) {
    const invar_data_type dtype = x->type == 's' ? INVAR_F32 : x->type == 'd' ? INVAR_F64 : x->type == 'c' ? INVAR_COMPLEX_F32 : INVAR_COMPLEX_F64;
    FOR_ROUTINE(EITHER, EITHER, STRIDED)
}
