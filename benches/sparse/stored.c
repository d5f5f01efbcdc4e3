#include "stored.h"

#include <stdlib.h>
#include <string.h>

const char *const FORMAT_NAMES[] = {"CSR", "CSC", "COO", "BSR"};

number get_number(char type, const void *array, size_t index) {
    if (bench_parts(type) == 1) return bench_get(type, array, index);
    return CMPLX(bench_get(type, array, 2 * index), bench_get(type, array, 2 * index + 1));
}

void set_number(char type, void *array, size_t index, number value) {
    bench_set(type, array, index * bench_parts(type), creal(value));
    if (bench_parts(type) == 2) bench_set(type, array, 2 * index + 1, cimag(value));
}

void *draw_numbers(char type, size_t count) {
    static const double CHOICES[] = {-2, -1, 1, 2};
    void *array = bench_alloc((count + 1) * bench_element_bytes(type));
    uint64_t bits = 0;
    for (size_t part = 0; part < count * bench_parts(type); part++) {
        bits = part % 32 == 0 ? sweep_bits() : bits >> 2;
        bench_set(type, array, part, CHOICES[bits % 4]);
    }
    return array;
}

static void swap(int *array, int first, int second) {
    const int kept = array[first];
    array[first] = array[second];
    array[second] = kept;
}

/* Replaces the offsets with the row of each entry. */
static void make_coordinates(stored *m) {
    int *rows = bench_alloc(m->len * sizeof *rows);
    for (int row = 0; row < m->rows; row++) {
        for (int at = m->starts[row]; at < m->ends[row]; at++) rows[at] = row;
    }
    for (int at = 1; m->style.unsorted && at < m->len; at++) {
        const int other = sweep_uniform(0, at);
        swap(rows, at, other);
        swap(m->indices, at, other);
    }
    free(m->starts);
    m->starts = rows;
    m->ends = NULL;
}

stored store(pattern p, style how) {
    const pattern lines = how.format == CSC ? transposed(p) : copied(p);
    stored m = {how, p.rows, p.cols, entries_of(p), lines.offsets, lines.offsets + 1, lines.columns, NULL};
    if (how.format == COO) {
        make_coordinates(&m);
    } else if (how.unsorted) {
        shuffle_rows(lines);
    }
    for (int at = 0; at < (how.format == COO ? m.len : lines.rows + 1); at++) m.starts[at] += how.base;
    for (int at = 0; at < m.len; at++) m.indices[at] += how.base;
    m.values = draw_numbers(how.type, (size_t)m.len * how.block * how.block);
    return m;
}

void free_stored(stored m) {
    free(m.starts);
    free(m.indices);
    free(m.values);
}

void for_each_element(stored m, void (*visit)(element, void *context), void *context) {
    const int base = m.style.base, block = m.style.block;
    const bool by_rows = m.style.block_layout == SPARSE_LAYOUT_ROW_MAJOR;
    if (m.style.format == COO) {
        for (int at = 0; at < m.len; at++) visit((element){m.starts[at] - base, m.indices[at] - base, at}, context);
        return;
    }
    for (int line = 0; line < (m.style.format == CSC ? m.cols : m.rows); line++) {
        for (int at = m.starts[line] - base; at < m.ends[line] - base; at++) {
            const int row = m.style.format == CSC ? m.indices[at] - base : line;
            const int column = m.style.format == CSC ? line : m.indices[at] - base;
            size_t index = (size_t)at * block * block;
            for (int major = 0; major < block; major++) {
                for (int minor = 0; minor < block; minor++) {
                    visit((element){row * block + (by_rows ? major : minor), column * block + (by_rows ? minor : major), index++}, context);
                }
            }
        }
    }
}

typedef struct {
    stored matrix;
    int *row_lens;
} weighing;

static void count_element(element e, void *context) {
    ((weighing *)context)->row_lens[e.row]++;
}

static void weigh_element(element e, void *context) {
    const weighing *w = context;
    const char type = w->matrix.style.type;
    if (e.row != e.column) set_number(type, w->matrix.values, e.index, get_number(type, w->matrix.values, e.index) / (4.0 * w->row_lens[e.row]));
}

void make_solvable(stored m) {
    weighing w = {m, calloc((size_t)m.rows * m.style.block, sizeof(int))};
    for_each_element(m, count_element, &w);
    for_each_element(m, weigh_element, &w);
    free(w.row_lens);
}

typedef struct {
    stored matrix;
    sparse_operation_t op;
    struct matrix_descr descr;
    const number *x;
    number *y;
} product;

static void add_term(const product *p, int row, int column, number value) {
    if (p->op == SPARSE_OPERATION_NON_TRANSPOSE) {
        p->y[row] += value * p->x[column];
    } else {
        p->y[column] += (p->op == SPARSE_OPERATION_TRANSPOSE ? value : conj(value)) * p->x[row];
    }
}

static void add_element(element e, void *context) {
    const product *p = context;
    const sparse_matrix_type_t kind = p->descr.type;
    const number value = get_number(p->matrix.style.type, p->matrix.values, e.index);
    if (kind == SPARSE_MATRIX_TYPE_GENERAL) {
        add_term(p, e.row, e.column, value);
    } else if (e.row == e.column) {
        if (p->descr.diag == SPARSE_DIAG_NON_UNIT) add_term(p, e.row, e.row, value);
    } else if ((e.row < e.column) == (p->descr.mode == SPARSE_FILL_MODE_UPPER)) {
        add_term(p, e.row, e.column, value);
        if (kind != SPARSE_MATRIX_TYPE_TRIANGULAR) add_term(p, e.column, e.row, kind == SPARSE_MATRIX_TYPE_HERMITIAN ? conj(value) : value);
    }
}

number *times_vector(stored m, sparse_operation_t op, struct matrix_descr descr, const number *x) {
    const size_t len = (size_t)(op == SPARSE_OPERATION_NON_TRANSPOSE ? m.rows : m.cols) * m.style.block;
    product p = {m, op, descr, x, calloc(len, sizeof(number))};
    if (descr.type != SPARSE_MATRIX_TYPE_GENERAL && descr.diag == SPARSE_DIAG_UNIT) memcpy(p.y, x, len * sizeof *x);
    for_each_element(m, add_element, &p);
    return p.y;
}
