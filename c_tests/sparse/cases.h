/* Random matrices in any format, for the tests of the calls that take those. */
#ifndef CASES_H
#define CASES_H

#include "formats.h"

typedef enum { SCATTERED, BANDED, LONG_ROWS, ARROW, CHAIN, PATTERN_KINDS } pattern_kind;

/* With `diagonal`, each row has at least one entry there. */
static inline model random_pattern(pattern_kind kind, int64_t rows, int64_t cols, bool diagonal) {
    static const int64_t LONG[] = {31, 32, 33, 64, 65, 255, 257, 1023, 1024, 1025, 2048, 2200};
    const invar_scalar nothing = {0, 0};
    int64_t shifts[] = {-random_between(9, 70), -1, 0, 1, random_between(2, 8), random_between(9, 70)};
    int64_t longest = random_between(0, 45);
    model m = model_new(rows, cols);
    for (int64_t row = 0; row < rows && cols > 0; row++) {
        int64_t len = kind == SCATTERED ? random_between(0, longest) : kind == LONG_ROWS ? random_between(0, 3) : 0;
        if (kind == LONG_ROWS && random_between(0, rows) < 5) {
            len = LONG[random_between(0, COUNT(LONG) - 1)];
        }
        int64_t first = m.nnz;
        for (int64_t nth = 0; nth < len; nth++) {
            model_add(&m, row, random_between(0, cols - 1), nothing);
        }
        for (int nth = 0; nth < COUNT(shifts) && (kind == BANDED || kind == CHAIN); nth++) {
            int64_t column = row + shifts[nth];
            if (column >= 0 && column < cols && (kind == BANDED ? random_bits() % 50 : llabs(shifts[nth]) == 1)) {
                model_add(&m, row, column, nothing);
            }
        }
        for (int64_t column = 0; kind == ARROW && column < cols; column += row % (rows - 1 + (rows == 1)) ? cols - 1 + (cols == 1) : 1) {
            model_add(&m, row, column, nothing);
        }
        if (diagonal) {
            model_add(&m, row, row, nothing);
            entry *other = &m.entries[random_between(first, m.nnz - 1)];
            m.entries[m.nnz - 1].column = other->column;
            other->column = row;
        }
    }
    return m;
}

/* An emulated GPU compiles slowly, so it gets two pairs of types, and blocks only with the first. */
static inline formatted random_matrix(int number, bool square, bool diagonal) {
    static const invar_data_type TYPES[] = {INVAR_F64, INVAR_COMPLEX_F32, INVAR_F32, INVAR_COMPLEX_F64};
    int variant = number % (test.emulated ? 2 : 4);
    bool is_wide = test.gpu ? variant % 2 : random_between(0, 1);
    arrangement form = {(invar_sparse_format)random_between(INVAR_FORMAT_CSR, INVAR_FORMAT_BSR), 1,
                        random_bits() % 2 ? INVAR_ROW_MAJOR : INVAR_COLUMN_MAJOR};
    if (form.format == INVAR_FORMAT_BSR && !(test.emulated && variant)) {
        form.block = test.emulated ? 3 : test.gpu ? random_between(2, 3) : random_between(2, 11);
    }
    pattern_kind kind = (pattern_kind)random_between(0, PATTERN_KINDS - 1);
    int64_t most = (int64_t[]){3, 40, 300, test.emulated ? 300 : kind == SCATTERED ? 3000 : 40000}[random_bits() % 4];
    most = most / form.block / form.block + 1;
    int64_t rows = random_between(0, most), cols = square ? rows : random_between(0, most);
    model pattern = random_pattern(kind, rows, cols, diagonal);
    storage how = random_storage(TYPES[variant], is_wide ? INVAR_INDEX_64 : INVAR_INDEX_32);
    formatted a = formatted_new(pattern, form, how);
    model_free(pattern);
    return a;
}

static inline invar_queue *random_queue(void) {
    return test.queues[random_bits() % 4 ? 0 : random_between(0, test.queue_count - 1)];
}

#endif
