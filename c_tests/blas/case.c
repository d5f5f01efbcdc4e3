/* Lays out a case's data, computes the expected C, and compares a call's result with it bit for bit. */

#include "case.h"

#include <math.h>

enum { GAP_BYTE = 0xff };

struct blas_problem {
    blas_case description;
    blas_arguments arguments;
    int64_t entries;
    /* Each operand is one image of memory. Its gaps are NaNs, and so is all that must not be read. */
    char *image[3], *expected;
    size_t bytes[3];
    /* Where each entry's matrix starts in the image, and the bytes from there to its last element's end. */
    size_t *start[3], *span[3];
};

/* The length and the number of the contiguous lines that an operand is stored as, and the elements between them. */
typedef struct {
    int64_t length, count, step;
    bool is_vector;
} lines;

static lines lines_of(const blas_case *description, const blas_group *group, int operand) {
    const int64_t m = group->m, n = group->n, k = group->k, side = group->side == INVAR_LEFT ? m : n;
    const bool ta = transposes(group->transa), tb = transposes(group->transb);
    /* Rows and columns, or -1 and the length of a vector. */
    const int64_t SIZES[ROUTINES][3][2] = {
        [GEMM] = {{ta ? k : m, ta ? m : k}, {tb ? n : k, tb ? k : n}, {m, n}},
        [TRSM] = {{side, side}, {0}, {m, n}},
        [SYRK] = {{ta ? k : n, ta ? n : k}, {0}, {n, n}},
        [GEMV] = {{m, n}, {-1, ta ? m : n}, {-1, ta ? n : m}},
        [DGMM] = {{m, n}, {-1, side}, {m, n}},
        [AXPY] = {{-1, n}, {0}, {-1, n}},
        [OMATCOPY] = {{m, n}, {0}, {ta ? n : m, ta ? m : n}},
        [OMATADD] = {{ta ? n : m, ta ? m : n}, {tb ? n : m, tb ? m : n}, {m, n}},
    };
    const blas_routine routine = description->routine;
    const int64_t *sizes = SIZES[routine == GEMM3M || routine == COPY || routine == IMATCOPY ? routine - 1 : routine][operand];
    if (sizes[0] < 0) {
        return (lines){1, sizes[1], labs(group->increment[operand]), true};
    }
    const bool by_column = description->layout == INVAR_COLUMN_MAJOR;
    const int64_t length = sizes[!by_column];
    return (lines){length, sizes[by_column], (length ? length : 1) + group->padding[operand], false};
}

static int64_t span_of(lines stored) {
    return stored.length && stored.count ? stored.step * (stored.count - 1) + stored.length : 0;
}

static int64_t larger(int64_t x, int64_t y) {
    return x > y ? x : y;
}

static void lay_out(blas_problem *problem, int operand) {
    const blas_case *description = &problem->description;
    const size_t size = element_size(description->dtype);
    size_t *start = problem->start[operand] = calloc(problem->entries + 1, sizeof(size_t));
    size_t *span = problem->span[operand] = calloc(problem->entries + 1, sizeof(size_t));
    size_t next = 0;
    for (int g = 0; g < description->group_count; g++) {
        const blas_group *group = &description->groups[g];
        const lines stored = lines_of(description, group, operand);
        const lines before = operand == C && description->in_place ? lines_of(description, group, A) : stored;
        const int64_t whole = larger(larger(stored.step * larger(stored.count, 1), before.step * before.count), 1);
        const int64_t stride = operand != C && group->common[operand] ? 0 : whole + group->gap[operand];
        problem->arguments.integers[LDA + operand][g] = stored.is_vector ? group->increment[operand] : stored.step;
        problem->arguments.integers[STRIDE_A + operand][0] = stride;
        for (int64_t i = 0; i < group->count; i++) {
            start[i] = next + i * stride * size;
            span[i] = larger(span_of(stored), span_of(before)) * size;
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

static bool is_read(const blas_arguments *x, int g, int operand) {
    const bool has_alpha = !equals(load(x->dtype, x->scalars[0], g), 0), has_beta = !equals(load(x->dtype, x->scalars[1], g), 0);
    switch (x->routine) {
    case TRSM: return has_alpha;
    case AXPY: return operand == C || has_alpha;
    case OMATADD: return operand == A ? has_alpha : operand == B && has_beta;
    default: return x->routine > GEMV ? operand != C : operand == C ? has_beta : has_alpha;
    }
}

/* Gives values to the elements of `operand` that are read, in the image of `home`. */
static void fill(blas_problem *problem, int operand, int home) {
    const blas_arguments *x = &problem->arguments;
    const bool solves = x->routine == TRSM && operand == A, triangular = solves || (x->routine == SYRK && operand == C);
    for (int64_t g = 0, entry = 0; g < problem->description.group_count; entry += x->integers[SIZE][g++]) {
        const blas_group *group = &problem->description.groups[g];
        const lines stored = lines_of(&problem->description, group, operand);
        const bool by_column = problem->description.layout == INVAR_COLUMN_MAJOR;
        /* Entries that share an input have one matrix between them. */
        const int64_t matrices = home != C && group->common[operand] ? group->count > 0 : group->count;
        for (int64_t i = 0; is_read(x, g, operand) && i < matrices; i++) {
            for (int64_t at = 0; at < stored.length * stored.count; at++) {
                const int64_t line = at / stored.length, along = at % stored.length;
                number value = {random_real(), random_real()};
                if (triangular && !in_triangle(group->uplo, by_column ? along : line, by_column ? line : along)) {
                    continue;
                } else if (solves && line == along && group->diag == INVAR_UNIT) {
                    continue;
                } else if (solves) {
                    value = line == along ? (number){value.re + copysign(1, value.re), 3 * value.im} : (number){value.re / stored.length, value.im / stored.length};
                }
                if (group->exponent != 0) {
                    value = (number){ldexp(value.re, group->exponent), ldexp(value.im, group->exponent)};
                }
                store(x->dtype, problem->image[home] + problem->start[home][entry + i], line * stored.step + along, value);
            }
        }
    }
}

blas_problem *blas_prepare(const blas_case *description) {
    blas_problem *problem = calloc(1, sizeof *problem);
    blas_arguments *x = &problem->arguments;
    problem->description = *description;
    x->routine = description->routine;
    x->dtype = description->dtype;
    x->strided = description->strided;
    x->integers[LAYOUT][0] = description->layout;
    x->integers[GROUPS][0] = description->group_count;
    for (int g = 0; g < description->group_count; g++) {
        const blas_group *group = &description->groups[g];
        const int64_t values[] = {[SIDE] = group->side, group->uplo, group->transa, group->transb, group->diag, group->m, group->n, group->k};
        for (int field = SIDE; field <= K; field++) {
            x->integers[field][g] = values[field];
        }
        problem->entries += x->integers[SIZE][g] = group->count;
        store(x->dtype, x->scalars[0], g, (number){group->alpha[0], group->alpha[1]});
        store(x->dtype, x->scalars[1], g, (number){group->beta[0], group->beta[1]});
    }
    for (int operand = A; operand <= C; operand++) {
        lay_out(problem, operand);
        problem->image[operand] = memset(malloc(problem->bytes[operand] + 1), GAP_BYTE, problem->bytes[operand]);
    }
    const int home_of_a = description->in_place ? C : A;
    x->integers[STRIDE_A][0] = x->integers[STRIDE_A + home_of_a][0];
    for (int operand = A; operand <= C; operand++) {
        fill(problem, operand, operand == A ? home_of_a : operand);
    }
    problem->expected = memcpy(malloc(problem->bytes[C] + 1), problem->image[C], problem->bytes[C]);
    for (int64_t g = 0, entry = 0; g < description->group_count; g++) {
        const bool *common = description->groups[g].common;
        const bool shares_sums = common[A] && common[B] && !description->in_place;
        number *sums = NULL;
        for (int64_t end = entry + x->integers[SIZE][g]; entry < end; entry++) {
            blas_reference(x, (int)g, problem->image[home_of_a] + problem->start[home_of_a][entry], problem->image[B] + problem->start[B][entry],
                           problem->expected + problem->start[C][entry], &sums);
            if (!shares_sums || entry + 1 == end) {
                free(sums);
                sums = NULL;
            }
        }
    }
    return problem;
}

void blas_release(blas_problem *problem) {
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

static placed place(const blas_problem *problem, int operand, blas_placement placement) {
    const blas_arguments *x = &problem->arguments;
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

static void verify(const blas_problem *problem, int operand, const placed *where, invar_memory_kind kind) {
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

void blas_check(const blas_problem *problem, blas_placement placement) {
    blas_arguments arguments = problem->arguments;
    const blas_group *first = &problem->description.groups[0];
    test_context("%s, type %d, layout %d, %s, %d groups, the first %ld of %ld x %ld x %ld with options %d %d %d %d %d; interface %d, "
                 "matrices %d %d %d, arrays %d %d %d, controls %d, misaligned by %d",
                 routine_name(arguments.routine), arguments.dtype, problem->description.layout, arguments.strided ? "strided" : "pointers",
                 problem->description.group_count, first->count, first->m, first->n, first->k, first->side, first->uplo, first->transa,
                 first->transb, first->diag, placement.interface,
                 placement.matrices[A], placement.matrices[B], placement.matrices[C], placement.pointer_arrays[A],
                 placement.pointer_arrays[B], placement.pointer_arrays[C], placement.controls, placement.misalignment);
    placed operands[3];
    for (int operand = A; operand <= C; operand++) {
        operands[operand] = place(problem, operand, placement);
        arguments.operand[operand] = operands[operand].pointers.data;
    }
    arguments.operand[A] = arguments.operand[problem->description.in_place ? C : A];
    blas_make_call(&arguments, placement);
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
