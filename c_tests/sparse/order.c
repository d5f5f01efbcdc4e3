/* The order in which products with dense operands and solves round, written from the manual. */

#include "formats.h"

enum { RUN = 32, PIECE = 32 * RUN, DOT_WIDTH = 32 };
static const invar_scalar ZERO = {0, 0}, ONE = {1, 0};

static double rounded(invar_data_type type, double x) {
    /* GCC 12's vectoriser would drop a plain conversion there and back. */
    volatile float single = (float)x;
    return is_single(type) ? single : x;
}

invar_scalar plus(invar_data_type type, invar_scalar x, invar_scalar y) {
    return (invar_scalar){rounded(type, x.real + y.real), rounded(type, x.imag + y.imag)};
}

invar_scalar times(invar_data_type type, invar_scalar x, invar_scalar y) {
    return madd(type, x, y, (invar_scalar){-0.0, is_complex(type) ? -0.0 : 0});
}

static invar_scalar conjugate(invar_scalar x) {
    return (invar_scalar){x.real, -x.imag};
}

static bool equals(invar_scalar x, double real) {
    return x.real == real && x.imag == 0;
}

static model by_key(model m, bool is_column) {
    int64_t keys = is_column ? m.cols : m.rows, *next = calloc((size_t)keys + 1, sizeof *next);
    model sorted = m;
    CHECK(next && (sorted.entries = malloc((size_t)(m.capacity + 1) * sizeof(entry))));
    for (const entry *e = m.entries; e < m.entries + m.nnz; e++) {
        next[(is_column ? e->column : e->row) + 1]++;
    }
    for (int64_t key = 0; key < keys; key++) {
        next[key + 1] += next[key];
    }
    for (const entry *e = m.entries; e < m.entries + m.nnz; e++) {
        sorted.entries[next[is_column ? e->column : e->row]++] = *e;
    }
    free(next);
    model_free(m);
    return sorted;
}

model in_order(model m, bool by_column) {
    return by_key(by_column ? by_key(m, true) : m, false);
}

static void add_term(model *m, bool transposes, invar_transpose op, entry e) {
    invar_scalar value = op == INVAR_CONJUGATE_TRANSPOSE ? conjugate(e.value) : e.value;
    model_add(m, transposes ? e.column : e.row, transposes ? e.row : e.column, value);
}

model reference_operator(formatted a, invar_matrix_view view, invar_transpose op) {
    bool hermitian = view == INVAR_VIEW_HERMITIAN_UPPER || view == INVAR_VIEW_HERMITIAN_LOWER;
    bool mirrors = hermitian || view == INVAR_VIEW_SYMMETRIC_UPPER || view == INVAR_VIEW_SYMMETRIC_LOWER;
    /* A matrix that is its own transpose is read along its stored lines. */
    bool transposes = view == INVAR_VIEW_SYMMETRIC_FULL ? a.form.format == INVAR_FORMAT_CSC : op != INVAR_NO_TRANSPOSE;
    model all = a.elements, m = model_new(transposes ? all.cols : all.rows, transposes ? all.rows : all.cols);
    for (int64_t at = 0; at < all.nnz; at++) {
        entry e = all.entries[at];
        if (!in_view(view, e.row, e.column)) {
            continue;
        }
        if (hermitian && e.row == e.column) {
            model_add(&m, e.row, e.row, (invar_scalar){e.value.real, 0});
            continue;
        }
        add_term(&m, transposes, op, e);
        if (mirrors && e.row != e.column) {
            add_term(&m, transposes, op, (entry){e.column, e.row, hermitian ? conjugate(e.value) : e.value});
        }
    }
    for (int64_t row = 0; view >= INVAR_VIEW_UNIT_UPPER && row < m.rows; row++) {
        model_add(&m, row, row, ONE);
    }
    return in_order(m, false);
}

typedef struct {
    invar_scalar run, piece, earlier;
    int64_t terms;
} sum;

static void add(invar_data_type type, sum *s, invar_scalar x, invar_scalar value) {
    s->run = madd(type, x, value, s->run);
    if (++s->terms % RUN == 0) {
        s->piece = plus(type, s->piece, s->run);
        s->run = ZERO;
    }
    if (s->terms % PIECE == 0) {
        s->earlier = plus(type, s->earlier, s->piece);
        s->piece = ZERO;
    }
}

static invar_scalar total(invar_data_type type, sum s) {
    return plus(type, s.earlier, plus(type, s.piece, s.run));
}

/* x factor + addend. A complex factor that is 1 is not multiplied by. */
static invar_scalar scaled(invar_data_type type, invar_scalar x, invar_scalar factor, invar_scalar addend) {
    return equals(factor, 1) ? plus(type, x, addend) : madd(type, x, factor, addend);
}

void reference_multiply(invar_data_type type, model m, invar_scalar alpha, grid x, invar_scalar beta, grid y) {
    for (int64_t column = 0; column < y.cols; column++) {
        const entry *e = m.entries;
        for (int64_t row = 0; row < m.rows; row++) {
            sum s = {0};
            for (; e < m.entries + m.nnz && e->row == row; e++) {
                add(type, &s, x.at[column * x.rows + e->column], e->value);
            }
            invar_scalar product = equals(alpha, 0) ? ZERO : scaled(type, total(type, s), alpha, ZERO);
            invar_scalar *result = &y.at[column * y.rows + row];
            *result = equals(beta, 0) ? product : scaled(type, *result, beta, product);
        }
    }
}

/* By Smith's method. */
static invar_scalar inverse(invar_data_type type, invar_scalar x) {
    bool real_is_larger = fabs(x.real) >= fabs(x.imag);
    double large = real_is_larger ? x.real : x.imag, small = real_is_larger ? x.imag : x.real;
    double ratio = rounded(type, small / large), scale = rounded(type, 1 / fused(type, small, ratio, large));
    double other = rounded(type, ratio * scale);
    return real_is_larger ? (invar_scalar){scale, -other} : (invar_scalar){other, -scale};
}

void reference_solve(invar_data_type type, model m, bool upper, bool unit, invar_scalar alpha, grid x, grid y) {
    for (int64_t column = 0; column < y.cols; column++) {
        invar_scalar *unknowns = &y.at[column * y.rows];
        int64_t at = upper ? m.nnz - 1 : 0;
        for (int64_t step = 0; step < m.rows; step++) {
            int64_t row = upper ? m.rows - 1 - step : step;
            sum s = {0};
            invar_scalar pivot = ZERO;
            for (; at >= 0 && at < m.nnz && m.entries[at].row == row; at += upper ? -1 : 1) {
                entry e = m.entries[at];
                if (e.column == row) {
                    pivot = plus(type, pivot, e.value);
                } else {
                    add(type, &s, unknowns[e.column], e.value);
                }
            }
            invar_scalar known = total(type, s), right = scaled(type, x.at[column * x.rows + row], alpha, ZERO);
            invar_scalar left = plus(type, right, (invar_scalar){-known.real, -known.imag});
            unknowns[row] = unit ? left : times(type, left, inverse(type, pivot));
        }
    }
}

invar_scalar reference_dot(invar_data_type type, const invar_scalar *x, const invar_scalar *y, int64_t len) {
    invar_scalar *items = calloc((size_t)len + 1, sizeof *items);
    CHECK(items);
    for (int64_t at = 0; at < len; at++) {
        items[at] = madd(type, y[at], conjugate(x[at]), ZERO);
    }
    for (; len > 1; len = (len + DOT_WIDTH - 1) / DOT_WIDTH) {
        for (int64_t first = 0; first < len; first += DOT_WIDTH) {
            for (int64_t half = DOT_WIDTH / 2; half > 0; half /= 2) {
                for (int64_t at = first; at < first + half && at + half < len; at++) {
                    items[at] = plus(type, items[at], items[at + half]);
                }
            }
            items[first / DOT_WIDTH] = items[first];
        }
    }
    invar_scalar dot = plus(type, items[0], ZERO);
    free(items);
    return dot;
}
