/* Lays out a case's data, computes the expected C, and compares a call's result with it bit for bit. */

#include "gemm_case.h"

#include <math.h>

enum { A, B, C, GAP_BYTE = 0xff };

struct gemm_problem {
    gemm_case description;
    gemm_arguments arguments;
    int64_t entries;
    /* Each operand is one image of memory. Its gaps are NaNs, and so is all that must not be read. */
    char *image[3], *expected;
    size_t bytes[3];
    /* Where each entry's matrix starts in the image, and the bytes from there to its last element's end. */
    size_t *start[3], *span[3];
};

typedef struct {
    double re, im;
} number;

static number load(invar_data_type dtype, const void *array, int64_t index) {
    double parts[2] = {0, 0};
    for (int i = 0; i < parts_of(dtype); i++) {
        int64_t at = index * parts_of(dtype) + i;
        parts[i] = real_size(dtype) == sizeof(float) ? ((const float *)array)[at] : ((const double *)array)[at];
    }
    return (number){parts[0], parts[1]};
}

static void store(invar_data_type dtype, void *array, int64_t index, number value) {
    for (int i = 0; i < parts_of(dtype); i++) {
        if (real_size(dtype) == sizeof(float)) {
            ((float *)array)[index * parts_of(dtype) + i] = (float)(i ? value.im : value.re);
        } else {
            ((double *)array)[index * parts_of(dtype) + i] = i ? value.im : value.re;
        }
    }
}

static double fused(invar_data_type dtype, double x, double y, double z) {
    return real_size(dtype) == sizeof(float) ? fmaf((float)x, (float)y, (float)z) : fma(x, y, z);
}

/* x y + z, in the order that docs/blas.md promises. */
static number madd(invar_data_type dtype, number x, number y, number z) {
    z.re = fused(dtype, x.re, y.re, z.re);
    if (parts_of(dtype) == 2) {
        z.im = fused(dtype, x.im, y.re, z.im);
        z.re = fused(dtype, -x.im, y.im, z.re);
        z.im = fused(dtype, x.re, y.im, z.im);
    }
    return z;
}

static bool equals(number x, double real) {
    return x.re == real && x.im == 0;
}

static int64_t index_of(invar_layout layout, invar_transpose transpose, int64_t row, int64_t column, int64_t ld) {
    return (layout == INVAR_COLUMN_MAJOR) == (transpose == INVAR_NO_TRANSPOSE) ? row + column * ld : column + row * ld;
}

static void reference(const gemm_arguments *x, int g, const char *a, const char *b, char *c) {
    const number alpha = load(x->dtype, x->alpha, g), beta = load(x->dtype, x->beta, g);
    const int64_t k = equals(alpha, 0) ? 0 : x->k[g];
    for (int64_t j = 0; j < x->n[g]; j++) {
        for (int64_t i = 0; i < x->m[g]; i++) {
            number sum = {0, 0};
            for (int64_t p = 0; p < k; p++) {
                number left = load(x->dtype, a, index_of(x->layout, x->transa[g], i, p, x->ld[A][g]));
                number right = load(x->dtype, b, index_of(x->layout, x->transb[g], p, j, x->ld[B][g]));
                left.im *= x->transa[g] == INVAR_CONJUGATE_TRANSPOSE ? -1 : 1;
                right.im *= x->transb[g] == INVAR_CONJUGATE_TRANSPOSE ? -1 : 1;
                sum = x->layout == INVAR_COLUMN_MAJOR ? madd(x->dtype, left, right, sum) : madd(x->dtype, right, left, sum);
            }
            const int64_t at = index_of(x->layout, INVAR_NO_TRANSPOSE, i, j, x->ld[C][g]);
            const number old = load(x->dtype, c, at);
            const number scaled = equals(beta, 0) ? (number){0, 0} : equals(beta, 1) ? old : madd(x->dtype, old, beta, (number){-0.0, -0.0});
            store(x->dtype, c, at, k > 0 ? madd(x->dtype, sum, alpha, scaled) : scaled);
        }
    }
}

/* The length and the number of the contiguous lines that a matrix is stored as. */
typedef struct {
    int64_t length, count;
} lines;

static lines lines_of(const gemm_case *description, const gemm_group *group, int operand) {
    const int64_t rows = operand == B ? group->k : group->m, columns = operand == A ? group->k : group->n;
    const invar_transpose transpose = operand == A ? group->transa : operand == B ? group->transb : INVAR_NO_TRANSPOSE;
    const bool by_column = (description->layout == INVAR_COLUMN_MAJOR) == (transpose == INVAR_NO_TRANSPOSE);
    return by_column ? (lines){rows, columns} : (lines){columns, rows};
}

static void lay_out(gemm_problem *problem, int operand) {
    const gemm_case *description = &problem->description;
    const size_t size = element_size(description->dtype);
    size_t *start = problem->start[operand] = calloc(problem->entries + 1, sizeof(size_t));
    size_t *span = problem->span[operand] = calloc(problem->entries + 1, sizeof(size_t));
    size_t next = 0;
    for (int g = 0; g < description->group_count; g++) {
        const gemm_group *group = &description->groups[g];
        const lines stored = lines_of(description, group, operand);
        const int64_t ld = problem->arguments.ld[operand][g] = (stored.length ? stored.length : 1) + group->padding[operand];
        const int64_t stride = operand != C && group->common[operand] ? 0 : ld * (stored.count ? stored.count : 1) + group->gap[operand];
        problem->arguments.stride[operand] = stride;
        for (int64_t i = 0; i < group->count; i++) {
            start[i] = next + i * stride * size;
            span[i] = stored.length && stored.count ? (ld * (stored.count - 1) + stored.length) * size : 0;
            problem->bytes[operand] = start[i] + span[i];
        }
        for (int64_t i = 1; description->shuffled && !description->strided && i < group->count; i++) {
            const int64_t other = random_between(0, i);
            const size_t swapped = start[i];
            start[i] = start[other];
            start[other] = swapped;
        }
        next = problem->bytes[operand];
        start += group->count;
        span += group->count;
    }
}

static void fill(gemm_problem *problem, int operand) {
    const gemm_arguments *x = &problem->arguments;
    problem->image[operand] = memset(malloc(problem->bytes[operand] + 1), GAP_BYTE, problem->bytes[operand]);
    for (int64_t g = 0, entry = 0; g < x->group_count; entry += x->count[g++]) {
        const lines stored = lines_of(&problem->description, &problem->description.groups[g], operand);
        const bool is_read = !equals(load(x->dtype, operand == C ? x->beta : x->alpha, g), 0);
        for (int64_t i = 0; is_read && i < x->count[g]; i++) {
            for (int64_t at = 0; at < stored.length * stored.count; at++) {
                store(x->dtype, problem->image[operand] + problem->start[operand][entry + i],
                      at / stored.length * x->ld[operand][g] + at % stored.length, (number){random_real(), random_real()});
            }
        }
    }
}

gemm_problem *gemm_prepare(const gemm_case *description) {
    gemm_problem *problem = calloc(1, sizeof *problem);
    gemm_arguments *x = &problem->arguments;
    problem->description = *description;
    x->dtype = description->dtype;
    x->layout = description->layout;
    x->strided = description->strided;
    x->group_count = description->group_count;
    for (int g = 0; g < description->group_count; g++) {
        const gemm_group *group = &description->groups[g];
        x->transa[g] = group->transa;
        x->transb[g] = group->transb;
        x->m[g] = group->m;
        x->n[g] = group->n;
        x->k[g] = group->k;
        problem->entries += x->count[g] = group->count;
        store(x->dtype, x->alpha, g, (number){group->alpha[0], group->alpha[1]});
        store(x->dtype, x->beta, g, (number){group->beta[0], group->beta[1]});
    }
    for (int operand = A; operand <= C; operand++) {
        lay_out(problem, operand);
        fill(problem, operand);
    }
    problem->expected = memcpy(malloc(problem->bytes[C] + 1), problem->image[C], problem->bytes[C]);
    for (int64_t g = 0, entry = 0; g < x->group_count; g++) {
        for (int64_t end = entry + x->count[g]; entry < end; entry++) {
            reference(x, (int)g, problem->image[A] + problem->start[A][entry], problem->image[B] + problem->start[B][entry],
                      problem->expected + problem->start[C][entry]);
        }
    }
    return problem;
}

void gemm_release(gemm_problem *problem) {
    for (int operand = A; operand <= C; operand++) {
        free(problem->image[operand]);
        free(problem->start[operand]);
        free(problem->span[operand]);
    }
    free(problem->expected);
    free(problem);
}

/* An operand in memory: a whole image in each kind that is used, and the kind that each entry uses. */
typedef struct {
    buffer images[4], pointers;
    invar_memory_kind *kinds;
} placed;

static placed place(const gemm_problem *problem, int operand, gemm_placement placement) {
    const gemm_arguments *x = &problem->arguments;
    const invar_memory_kind wanted = x->strided ? pick_kind(placement.matrices[operand]) : placement.matrices[operand];
    placed made = {.kinds = calloc(problem->entries + 1, sizeof *made.kinds)};
    void **pointers = calloc(problem->entries + 1, sizeof *pointers);
    for (int64_t entry = 0; entry < problem->entries; entry++) {
        /* Runs of a few entries share a kind. */
        const invar_memory_kind kind = made.kinds[entry] = entry > 0 && random_bits() % 3 ? made.kinds[entry - 1] : pick_kind(wanted);
        if (!made.images[kind].data) {
            made.images[kind] = buffer_new(kind, problem->image[operand], problem->bytes[operand], placement.misalignment * real_size(x->dtype));
        }
        pointers[entry] = (char *)made.images[kind].data + problem->start[operand][entry];
    }
    if (x->strided) {
        made.pointers.data = pointers[0];
    } else {
        made.pointers = buffer_new(pick_kind(placement.pointer_arrays[operand]), pointers, problem->entries * sizeof *pointers, 0);
    }
    free(pointers);
    return made;
}

static void verify(const gemm_problem *problem, int operand, const placed *where, invar_memory_kind kind) {
    const size_t bytes = problem->bytes[operand], size = element_size(problem->arguments.dtype);
    char *expected = memcpy(malloc(bytes + 1), problem->image[operand], bytes), *found = malloc(bytes + 1);
    for (int64_t entry = 0; operand == C && entry < problem->entries; entry++) {
        if (where->kinds[entry] == kind) {
            memcpy(expected + problem->start[C][entry], problem->expected + problem->start[C][entry], problem->span[C][entry]);
        }
    }
    buffer_read(where->images[kind], found);
    for (size_t at = memcmp(found, expected, bytes) ? 0 : bytes; at < bytes; at += size) {
        if (memcmp(found + at, expected + at, size) != 0) {
            const number is = load(problem->arguments.dtype, found + at, 0), should = load(problem->arguments.dtype, expected + at, 0);
            FAIL("element %zu of %c in %s memory is (%.17g, %.17g), not (%.17g, %.17g)", at / size, "ABC"[operand], kind_name(kind),
                 is.re, is.im, should.re, should.im);
        }
    }
    free(expected);
    free(found);
}

void gemm_check(const gemm_problem *problem, gemm_placement placement) {
    gemm_arguments arguments = problem->arguments;
    const gemm_group *first = &problem->description.groups[0];
    test_context("type %d, layout %d, %s, %d groups, the first %ld of %ld x %ld x %ld with transposes %d %d; interface %d, "
                 "matrices %d %d %d, arrays %d %d %d, controls %d, misaligned by %d",
                 arguments.dtype, arguments.layout, arguments.strided ? "strided" : "pointers", (int)arguments.group_count,
                 first->count, first->m, first->n, first->k, first->transa, first->transb, placement.interface,
                 placement.matrices[A], placement.matrices[B], placement.matrices[C], placement.pointer_arrays[A],
                 placement.pointer_arrays[B], placement.pointer_arrays[C], placement.controls, placement.misalignment);
    placed operands[3];
    for (int operand = A; operand <= C; operand++) {
        operands[operand] = place(problem, operand, placement);
        arguments.operand[operand] = operands[operand].pointers.data;
    }
    gemm_call(&arguments, placement);
    for (int operand = A; operand <= C; operand++) {
        for (invar_memory_kind kind = 0; kind < test.kind_count; kind++) {
            if (operands[operand].images[kind].data) {
                verify(problem, operand, &operands[operand], kind);
                buffer_free(operands[operand].images[kind]);
            }
        }
        if (!arguments.strided) {
            buffer_free(operands[operand].pointers);
        }
        free(operands[operand].kinds);
    }
}
