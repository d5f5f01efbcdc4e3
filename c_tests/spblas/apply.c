/* mv, dotmv, mm, trsv and trsm on seeded random cases: every type, format, descriptor, operation, layout and kind of
 * memory, with and without a plan. The argument multiplies the number of cases. */
#include "model.h"

#include <math.h>

typedef struct {
    style how;
    struct matrix_descr descr;
    sparse_operation_t op;
    sparse_layout_t layout;
    /* 0 for the routines that take vectors. */
    int columns;
    bool solves, optimized;
} trial;

static dense full(value_type type, int rows, int cols) {
    return random_matrix(type, rows, cols, 1, 100);
}

static dense not_numbers(int rows, int cols) {
    dense a = zeros(rows, cols);
    for (int i = 0; i < rows * cols; i++) a.values[i] = NAN;
    return a;
}

static void check_product(trial t, sparse_matrix_t a, dense m) {
    const value_type type = t.how.type;
    const int columns = t.columns ? t.columns : 1;
    const number alpha = random_between(0, 1) ? 1 : random_number(type),
                 beta = random_between(0, 1) ? 0 : random_number(type);
    const dense given = full(type, m.cols, columns), old = full(type, m.rows, columns);
    const operand x = place_dense(given, type, t.layout, t.how.kind);
    const operand y = place_dense(beta == 0 ? not_numbers(m.rows, columns) : old, type, t.layout, t.how.kind);
    const dense expected = combined(alpha, times(m, given), beta, old);
    if (t.columns) {
        SUCCEEDS(TYPED(type, mm, t.op, SCALAR(alpha), a, t.descr, t.layout, x.memory.data, columns, x.ld, SCALAR(beta),
                       y.memory.data, y.ld));
    } else if (random_between(0, 1)) {
        SUCCEEDS(TYPED(type, mv, t.op, SCALAR(alpha), a, t.descr, x.memory.data, SCALAR(beta), y.memory.data));
    } else {
        const operand d = place_dense(not_numbers(1, 1), type, t.layout, t.how.kind);
        SUCCEEDS(TYPED(type, dotmv, t.op, SCALAR(alpha), a, t.descr, x.memory.data, SCALAR(beta), y.memory.data,
                       d.memory.data));
        number dot = 0;
        for (int i = 0; i < m.rows && i < m.cols; i++) dot += conj(given.values[i]) * expected.values[i];
        CHECK(read_dense(d).values[0] == dot);
    }
    check_equal(read_dense(y), expected, false);
}

/* The solution is chosen first. Pivots are powers of two, so only the elimination of a block rounds. */
static void check_solve(trial t, sparse_matrix_t a, dense m) {
    const value_type type = t.how.type;
    const int columns = t.columns ? t.columns : 1;
    const number alpha = random_number(type);
    const dense solution = full(type, m.rows, columns);
    const operand x = place_dense(times(m, solution), type, t.layout, t.how.kind);
    const operand y = random_between(0, 2) ? place_dense(not_numbers(m.rows, columns), type, t.layout, t.how.kind) : x;
    if (t.columns) {
        SUCCEEDS(TYPED(type, trsm, t.op, SCALAR(alpha), a, t.descr, t.layout, x.memory.data, columns, x.ld,
                       y.memory.data, y.ld));
    } else {
        SUCCEEDS(TYPED(type, trsv, t.op, SCALAR(alpha), a, t.descr, x.memory.data, y.memory.data));
    }
    dense found = read_dense(y);
    for (int i = 0; i < m.rows * columns && t.descr.type >= SPARSE_MATRIX_TYPE_BLOCK_TRIANGULAR; i++) {
        number whole = CMPLX(round(creal(found.values[i])), round(cimag(found.values[i])));
        if (cabs(found.values[i] - whole) < 1e-3) found.values[i] = whole;
    }
    check_equal(found, combined(alpha, solution, 0, solution), false);
}

static void give_pivots(dense a, value_type type) {
    for (int i = 0; i < a.rows; i++) {
        a.stored[AT(a, i, i)] = true;
        a.values[AT(a, i, i)] = (random_between(0, 1) ? 256 : -512) * (type >= C && random_between(0, 1) ? I : 1);
    }
}

static void run(int seed, int size, int percent) {
    random_seed((uint64_t)seed);
    /* An emulated GPU compiles slowly, so it gets one type, one side of a block, and one width of dense matrix. */
    const value_type type = test.emulated ? D : (value_type)random_between(S, Z);
    const format format = random_between(0, 1) ? CSR : random_between(CSC, BSR);
    const int block = format != BSR ? 1 : test.emulated ? 3 : (int)random_between(1, 10), least = size > 100 ? size / 2 : 0;
    trial t = {
        .how = random_style(type, format, block), .op = random_operation(), .layout = SPARSE_LAYOUT_COLUMN_MAJOR};
    t.solves = random_between(0, 2) == 0;
    t.optimized = random_between(0, 1);
    const bool square = t.solves || random_between(0, 1);
    const int rows = (int)random_between(least, size) / block * block;
    const int cols = square ? rows : (int)random_between(least, size) / block * block;
    do t.descr = random_descr(square);
    while (t.solves && t.descr.type < SPARSE_MATRIX_TYPE_TRIANGULAR);
    if (random_between(0, 1)) {
        t.columns = test.emulated ? 3 : (int)random_between(1, random_between(0, 3) || size > 100 ? 9 : 70);
        t.layout = random_layout();
    }
    test_context(
        "seed %d: type %d format %d block %d, %d x %d, descr %d %d %d, op %d, %d columns, layout %d, solves %d, "
        "optimized %d",
        seed, type, format, block, rows, cols, t.descr.type, t.descr.mode, t.descr.diag, t.op, t.columns, t.layout,
        t.solves, t.optimized);

    dense stored = random_matrix(type, rows, cols, block, (int)random_between(0, percent));
    /* Some matrices are mostly empty rows. */
    for (int i = 0; i < rows * cols && seed % 8 == 7; i++) {
        if (i / cols / block % 64 != 1 || i % cols / block % 8 != 0) {
            stored.stored[i] = false;
            stored.values[i] = 0;
        }
    }
    if (t.solves) give_pivots(stored, type);
    stored = blocked(stored, block, false);
    const sparse_matrix_t a = place(stored, t.how).handle;
    if (t.optimized) {
        if (t.columns) {
            SUCCEEDS((t.solves ? mkl_sparse_set_sm_hint : mkl_sparse_set_mm_hint)(a, t.op, t.descr, t.layout, t.columns,
                                                                                  100));
        } else {
            SUCCEEDS((t.solves ? mkl_sparse_set_sv_hint : mkl_sparse_set_mv_hint)(a, t.op, t.descr, 100));
        }
        /* Many hints lead to a plan only beside one with no transpose. */
        if (random_between(0, 3)) SUCCEEDS(mkl_sparse_set_mv_hint(a, SPARSE_OPERATION_NON_TRANSPOSE, GENERAL, 1));
        SUCCEEDS(mkl_sparse_optimize(a));
    }
    (t.solves ? check_solve : check_product)(t, a, operated(described(stored, t.descr, block), t.op));
    /* A call need not be the one that the hint announced. */
    if (random_between(0, 1)) t.op = random_operation();
    t.columns = test.emulated ? 3 : (int)random_between(1, 5);
    t.layout = random_layout();
    check_product(t, a, operated(described(stored, t.descr, block), t.op));
    release_all();
}

int main(int argc, char **argv) {
    test_begin();
    const int times = argc > 1 ? atoi(argv[1]) : 1, small = test.emulated ? 80 : test.gpu ? 200 : 2000, large = test.gpu ? 2 : 30;
    for (int seed = 0; seed < times * small; seed++) run(seed, 50, 60);
    /* Enough entries for several threads. */
    for (int seed = 0; seed < times * large; seed++) run(-1 - seed, 700, 30);
    return test_end();
}
