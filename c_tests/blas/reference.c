/* Every routine as plain loops, in the caller's own terms. They round as docs/blas.md promises, so that a result must
 * match them bit for bit. */

#include "case.h"

#include <math.h>

enum { MOST_LANES = 64 / sizeof(float) };

/* x y + z, in the order that docs/blas.md promises. */
static inline number madd(invar_data_type dtype, number x, number y, number z) {
    z.re = fused(dtype, x.re, y.re, z.re);
    if (parts_of(dtype) == 2) {
        z.im = fused(dtype, x.im, y.re, z.im);
        z.re = fused(dtype, -x.im, y.im, z.re);
        z.im = fused(dtype, x.re, y.im, z.im);
    }
    return z;
}

static double rounded(invar_data_type dtype, double x) {
    /* GCC 12's vectoriser drops a conversion to float and back. */
    const volatile float single = (float)x;
    return is_single(dtype) ? single : x;
}

static number times(invar_data_type dtype, number x, number y) {
    return madd(dtype, x, y, (number){-0.0, -0.0});
}

static number scaled(invar_data_type dtype, number x, number factor) {
    return equals(factor, 1) ? x : times(dtype, x, factor);
}

static number inverse(invar_data_type dtype, number d) {
    if (parts_of(dtype) == 1) {
        return (number){rounded(dtype, 1 / d.re), 0};
    }
    const bool real_is_big = fabs(d.re) >= fabs(d.im);
    const double big = real_is_big ? d.re : d.im, small = real_is_big ? d.im : d.re;
    const double r = rounded(dtype, small / big), q = rounded(dtype, 1 / fused(dtype, small, r, big));
    return real_is_big ? (number){q, -rounded(dtype, r * q)} : (number){rounded(dtype, r * q), -q};
}

static number plus(invar_data_type dtype, number x, number y) {
    return (number){rounded(dtype, x.re + y.re), rounded(dtype, x.im + y.im)};
}

static double magnitude(number x) {
    return fmax(fabs(x.re), fabs(x.im));
}

static double largest_moderate(invar_data_type dtype) {
    return is_single(dtype) ? 0x1p100 : 0x1p1000;
}

static double rescaling(invar_data_type dtype, number x) {
    return magnitude(x) > largest_moderate(dtype) ? 0.5 : magnitude(x) < 1 / largest_moderate(dtype) ? 0x1p64 : 1;
}

static number times_real(invar_data_type dtype, number x, double factor) {
    return (number){rounded(dtype, x.re * factor), rounded(dtype, x.im * factor)};
}

/* What trsm makes of x / d. */
static number over(invar_data_type dtype, number x, number d) {
    if (magnitude(d) >= 1 / largest_moderate(dtype) && magnitude(d) <= largest_moderate(dtype)) {
        return times(dtype, x, inverse(dtype, d));
    }
    if (parts_of(dtype) == 1) {
        return (number){rounded(dtype, x.re / d.re), 0};
    }
    const double factor = rescaling(dtype, d) / rescaling(dtype, x);
    x = times_real(dtype, x, rescaling(dtype, x));
    d = times_real(dtype, d, rescaling(dtype, d));
    if (fabs(d.re) < fabs(d.im)) {
        x = (number){x.im, -x.re};
        d = (number){d.im, -d.re};
    }
    const double r = rounded(dtype, d.im / d.re), denominator = fused(dtype, d.im, r, d.re);
    const double re = fused(dtype, x.im, r, x.re) / denominator, im = fused(dtype, -x.re, r, x.im) / denominator;
    return times_real(dtype, (number){rounded(dtype, re), rounded(dtype, im)}, factor);
}

/* Adds the second half of the sums to the first, until one is left. */
static number by_halves(invar_data_type dtype, number *sums, int64_t count) {
    for (int64_t half = count / 2; half > 0; half /= 2) {
        for (int64_t i = 0; i < half; i++) {
            sums[i] = plus(dtype, sums[i], sums[i + half]);
        }
    }
    return sums[0];
}

/* Some sums of one length, cut into runs. */
typedef struct {
    invar_data_type dtype;
    int64_t count, lanes, block_terms, blocks;
    /* For each run of each block in turn, that run of every sum. */
    number *runs;
} cut_sums;

static cut_sums sums_begin(invar_data_type dtype, int64_t count, int64_t terms, bool thin, int64_t shorter_side) {
    cut_sums sums = {dtype, count, 1, LONGEST_CHAIN, 1, NULL};
    if (terms > LONGEST_CHAIN) {
        sums.lanes = thin ? lanes_of(dtype) : 1;
        sums.block_terms = block_terms(dtype, thin, shorter_side);
        sums.blocks = (terms + sums.block_terms - 1) / sums.block_terms;
    }
    sums.runs = calloc(sums.blocks * sums.lanes * count + 1, sizeof(number));
    return sums;
}

/* The run of every sum that term p belongs to. */
static number *runs_of_term(const cut_sums *sums, int64_t p) {
    return sums->runs + (p / sums->block_terms * sums->lanes + p % sums->lanes) * sums->count;
}

/* Joins the runs. The caller frees the totals. */
static number *sums_end(cut_sums sums) {
    number *totals = calloc(sums.count + 1, sizeof(number));
    number *blocks = calloc(sums.blocks, sizeof(number));
    for (int64_t sum = 0; sum < sums.count; sum++) {
        for (int64_t i = 0; i < sums.blocks; i++) {
            number runs[MOST_LANES];
            for (int64_t lane = 0; lane < sums.lanes; lane++) {
                runs[lane] = sums.runs[(i * sums.lanes + lane) * sums.count + sum];
            }
            blocks[i] = by_halves(sums.dtype, runs, sums.lanes);
        }
        for (int64_t count = sums.blocks; count > 1; count = (count + 1) / 2) {
            for (int64_t i = 0; i < count; i += 2) {
                blocks[i / 2] = i + 1 < count ? plus(sums.dtype, blocks[i], blocks[i + 1]) : blocks[i];
            }
        }
        totals[sum] = blocks[0];
    }
    free(blocks);
    free(sums.runs);
    return totals;
}

/* One entry of one group. */
typedef struct {
    invar_data_type dtype;
    int64_t is[ALPHA];
    number alpha, beta;
    const char *data[3];
    char *output;
    /* The sums of this A and B, or NULL until they have been computed. */
    number **sums;
} entry;

static int64_t index_of(const entry *e, int operand, bool transposed, int64_t row, int64_t column) {
    const int64_t ld = e->is[LDA + operand];
    return (e->is[LAYOUT] == INVAR_COLUMN_MAJOR) != transposed ? row + column * ld : column + row * ld;
}

/* An element of op(X). */
static inline number element(const entry *e, int operand, invar_transpose op, int64_t row, int64_t column) {
    const number value = load(e->dtype, e->data[operand], index_of(e, operand, transposes(op), row, column));
    return op == INVAR_CONJUGATE_TRANSPOSE || op == INVAR_CONJUGATE ? (number){value.re, -value.im} : value;
}

static int64_t vector_index(const entry *e, int operand, int64_t i, int64_t length) {
    const int64_t increment = e->is[LDA + operand];
    return increment < 0 ? (i + 1 - length) * increment : i * increment;
}

static number vector_element(const entry *e, int operand, int64_t i, int64_t length) {
    return load(e->dtype, e->data[operand], vector_index(e, operand, i, length));
}

static void update(const entry *e, int64_t at, number sum, bool has_product) {
    const number old = equals(e->beta, 0) ? (number){0, 0} : scaled(e->dtype, load(e->dtype, e->output, at), e->beta);
    store(e->dtype, e->output, at, has_product ? madd(e->dtype, sum, e->alpha, old) : old);
}

/* The m by n sums of op(A) op(B), or of one triangle of op(A) op(A)^T, column after column. */
static number *product_sums(const entry *e, bool symmetric, int64_t m, int64_t n, int64_t k) {
    const bool is_vector = m == 1 || n == 1, thin = is_vector || (m <= 4 && n <= 4);
    const bool left_is_first = is_vector && m != n && k > LONGEST_CHAIN ? n == 1 : e->is[LAYOUT] == INVAR_COLUMN_MAJOR;
    const cut_sums sums = sums_begin(e->dtype, m * n, k, thin, m < n ? m : n);
    number *left = calloc(m + 1, sizeof(number));
    for (int64_t p = 0; n > 0 && p < k; p++) {
        number *runs = runs_of_term(&sums, p);
        for (int64_t i = 0; i < m; i++) {
            left[i] = element(e, A, e->is[TRANSA], i, p);
        }
        for (int64_t j = 0; m > 0 && j < n; j++, runs += m) {
            const number right = symmetric ? left[j] : element(e, B, e->is[TRANSB], p, j);
            const int64_t first = symmetric && e->is[UPLO] == INVAR_LOWER ? j : 0;
            const int64_t end = symmetric && e->is[UPLO] == INVAR_UPPER ? j + 1 : m;
            for (int64_t i = first; i < end; i++) {
                runs[i] = left_is_first ? madd(e->dtype, left[i], right, runs[i]) : madd(e->dtype, right, left[i], runs[i]);
            }
        }
    }
    free(left);
    return sums_end(sums);
}

static void product(const entry *e, bool symmetric) {
    const int64_t k = equals(e->alpha, 0) ? 0 : e->is[K];
    const int64_t m = e->is[symmetric ? N : M], n = e->is[N];
    if (!*e->sums) {
        *e->sums = product_sums(e, symmetric, m, n, k);
    }
    for (int64_t j = 0; j < n; j++) {
        for (int64_t i = 0; i < m; i++) {
            if (!symmetric || in_triangle(e->is[UPLO], i, j)) {
                update(e, index_of(e, C, false, i, j), (*e->sums)[i + j * m], k > 0);
            }
        }
    }
}

static void trsm(const entry *e) {
    const bool left = e->is[SIDE] == INVAR_LEFT, lower = (e->is[UPLO] == INVAR_LOWER) != transposes(e->is[TRANSA]);
    const int64_t unknowns = e->is[left ? M : N];
    const bool in_runs = unknowns > LONGEST_CHAIN;
    for (int64_t system = 0; system < e->is[left ? N : M]; system++) {
        for (int64_t step = 0; step < unknowns; step++) {
            const int64_t i = lower == left ? step : unknowns - 1 - step, at = index_of(e, C, !left, i, system);
            if (equals(e->alpha, 0)) {
                store(e->dtype, e->output, at, (number){0, 0});
                continue;
            }
            number rest = scaled(e->dtype, load(e->dtype, e->output, at), e->alpha), run = {0, 0};
            number *chain = in_runs ? &run : &rest;
            for (int64_t earlier = 0; earlier < step; earlier++) {
                const int64_t p = lower == left ? earlier : unknowns - 1 - earlier;
                const number a = element(e, A, e->is[TRANSA], left ? i : p, left ? p : i);
                *chain = madd(e->dtype, load(e->dtype, e->output, index_of(e, C, !left, p, system)), (number){-a.re, -a.im}, *chain);
                if (in_runs && (earlier + 1) % (is_single(e->dtype) ? 128 : 256) == 0) {
                    rest = plus(e->dtype, rest, run);
                    run = (number){0, 0};
                }
            }
            rest = in_runs ? plus(e->dtype, rest, run) : rest;
            const bool unit = e->is[DIAG] == INVAR_UNIT;
            store(e->dtype, e->output, at, unit ? rest : over(e->dtype, rest, element(e, A, e->is[TRANSA], i, i)));
        }
    }
}

static void gemv(const entry *e) {
    const bool transposed = transposes(e->is[TRANSA]);
    const int64_t outputs = e->is[transposed ? N : M], terms = e->is[transposed ? M : N];
    const bool along_memory = transposed == (e->is[LAYOUT] == INVAR_COLUMN_MAJOR);
    const int64_t lanes = along_memory && terms * element_size(e->dtype) >= 128 ? lanes_of(e->dtype) : 1;
    const bool is_long = terms > LONGEST_CHAIN && !equals(e->alpha, 0);
    if (is_long && !*e->sums) {
        const cut_sums sums = sums_begin(e->dtype, outputs, terms, true, 1);
        for (int64_t p = 0; p < terms; p++) {
            number *runs = runs_of_term(&sums, p);
            for (int64_t i = 0; i < outputs; i++) {
                runs[i] = madd(e->dtype, element(e, A, e->is[TRANSA], i, p), vector_element(e, B, p, terms), runs[i]);
            }
        }
        *e->sums = sums_end(sums);
    }
    for (int64_t i = 0; terms > 0 && i < outputs; i++) {
        if (is_long) {
            update(e, vector_index(e, C, i, outputs), (*e->sums)[i], true);
            continue;
        }
        number sums[MOST_LANES] = {{0, 0}};
        for (int64_t p = 0; !equals(e->alpha, 0) && p < terms; p++) {
            number *sum = &sums[p < terms - terms % lanes ? p % lanes : p + lanes - terms];
            *sum = madd(e->dtype, element(e, A, e->is[TRANSA], i, p), vector_element(e, B, p, terms), *sum);
        }
        update(e, vector_index(e, C, i, outputs), by_halves(e->dtype, sums, lanes), !equals(e->alpha, 0));
    }
}

static void axpy_or_copy(const entry *e, bool adds) {
    const int64_t n = adds && equals(e->alpha, 0) ? 0 : e->is[N];
    if (adds && e->is[LDA + C] == 0 && n > LONGEST_CHAIN) {
        if (!*e->sums) {
            const cut_sums sums = sums_begin(e->dtype, 1, n, true, 1);
            for (int64_t p = 0; p < n; p++) {
                number *run = runs_of_term(&sums, p);
                *run = madd(e->dtype, vector_element(e, A, p, n), e->alpha, *run);
            }
            *e->sums = sums_end(sums);
        }
        store(e->dtype, e->output, 0, madd(e->dtype, **e->sums, (number){1, 0}, load(e->dtype, e->output, 0)));
        return;
    }
    for (int64_t i = 0; i < n; i++) {
        const number x = vector_element(e, A, i, n);
        store(e->dtype, e->output, vector_index(e, C, i, n), adds ? madd(e->dtype, x, e->alpha, vector_element(e, C, i, n)) : x);
    }
}

static number new_element(const entry *e, blas_routine routine, int64_t i, int64_t j) {
    if (routine == DGMM) {
        const bool left = e->is[SIDE] == INVAR_LEFT;
        return times(e->dtype, element(e, A, INVAR_NO_TRANSPOSE, i, j), vector_element(e, B, left ? i : j, e->is[left ? M : N]));
    }
    const bool has_a = routine != OMATADD || !equals(e->alpha, 0), has_b = routine == OMATADD && !equals(e->beta, 0);
    const number second = has_b ? scaled(e->dtype, element(e, B, e->is[TRANSB], i, j), e->beta) : (number){0, 0};
    if (!has_a) {
        return second;
    }
    const number a = element(e, A, e->is[TRANSA], i, j);
    return has_b ? madd(e->dtype, a, e->alpha, second) : scaled(e->dtype, a, e->alpha);
}

void blas_reference(const blas_arguments *x, int g, const char *a, const char *b, char *c, number **sums) {
    entry e = {x->dtype, {0}, load(x->dtype, x->scalars[0], g), load(x->dtype, x->scalars[1], g), {a, b, c}, c, sums};
    for (int field = 0; field < ALPHA; field++) {
        e.is[field] = x->integers[field][field == LAYOUT ? 0 : g];
    }
    if (x->routine == GEMM || x->routine == GEMM3M || x->routine == SYRK) {
        product(&e, x->routine == SYRK);
    } else if (x->routine == TRSM) {
        trsm(&e);
    } else if (x->routine == GEMV) {
        gemv(&e);
    } else if (x->routine == AXPY || x->routine == COPY) {
        axpy_or_copy(&e, x->routine == AXPY);
    } else {
        const bool swapped = (x->routine == OMATCOPY || x->routine == IMATCOPY) && transposes(e.is[TRANSA]);
        for (int64_t j = 0; j < e.is[swapped ? M : N]; j++) {
            for (int64_t i = 0; i < e.is[swapped ? N : M]; i++) {
                store(e.dtype, c, index_of(&e, C, false, i, j), new_element(&e, x->routine, i, j));
            }
        }
    }
}
