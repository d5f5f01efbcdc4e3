/* Solves whose pivots are near the ends of the type's range, in every type and format, with and without a plan. */
#include "model.h"

#include <math.h>

enum { SIDE = 8, BLOCK = 2 };

/* The powers of two by which a whole system is scaled: subnormal, barely normal, 1, and nearly the largest. */
static double scale_of(value_type type, int which) {
    static const int SINGLE[] = {-145, -126, 0, 126}, DOUBLE[] = {-1070, -1022, 0, 1022};
    return ldexp(1, (type == S || type == C ? SINGLE : DOUBLE)[which]);
}

static number scaled(number value, double scale) {
    return CMPLX(creal(value) * scale, cimag(value) * scale);
}

static dense all_scaled(dense a, double scale) {
    const dense result = combined(1, a, 0, a);
    for (int i = 0; i < a.rows * a.cols; i++) result.values[i] = scaled(a.values[i], scale);
    return result;
}

/* Every part of the matrix and of the right-hand side is a whole number below 4, so that scaling them is exact. */
static void solve(int seed) {
    random_seed((uint64_t)seed);
    const value_type type = (value_type)random_between(S, Z);
    const format format = (int)random_between(CSR, BSR);
    style how = random_style(type, format, format == BSR ? BLOCK : 1);
    how.duplicates = false;
    struct matrix_descr descr;
    do descr = random_descr(true);
    while (descr.type < SPARSE_MATRIX_TYPE_TRIANGULAR);
    descr.diag = SPARSE_DIAG_NON_UNIT;
    const sparse_operation_t op = random_operation();
    const sparse_layout_t layout = random_layout();
    const int columns = (int)random_between(1, 5);
    const double scale = scale_of(type, (int)random_between(0, 3));
    test_context("seed %d: type %d, format %d, descriptor %d, scale %g", seed, type, format, descr.type, scale);

    /* Unknowns come in pairs, of which one is 0 in each column. */
    const dense stored = zeros(SIDE, SIDE), solution = zeros(SIDE, columns);
    for (int i = 0; i < SIDE; i++) {
        stored.stored[AT(stored, i, i)] = stored.stored[AT(stored, i, i ^ 1)] = true;
        stored.values[AT(stored, i, i)] = CMPLX(3, type >= C ? 3 * random_between(-1, 1) : 0);
        stored.values[AT(stored, i, i ^ 1)] = (double)random_between(-1, 1);
        for (int j = 0; j < columns; j++) {
            solution.stored[AT(solution, i, j)] = true;
            solution.values[AT(solution, i, j)] = (i + j) % 2;
        }
    }
    const dense right = times(operated(described(stored, descr, how.block), op), solution);
    const sparse_matrix_t a = place(all_scaled(stored, scale), how).handle;
    if (random_between(0, 1)) {
        SUCCEEDS(mkl_sparse_set_mv_hint(a, SPARSE_OPERATION_NON_TRANSPOSE, GENERAL, 1));
        SUCCEEDS(mkl_sparse_set_sv_hint(a, op, descr, 100));
        SUCCEEDS(mkl_sparse_optimize(a));
    }
    const operand x = place_dense(all_scaled(right, scale), type, layout, -1);
    SUCCEEDS(TYPED(type, trsm, op, SCALAR(1), a, descr, layout, x.memory.data, columns, x.ld, x.memory.data, x.ld));
    const dense found = read_dense(x);
    const double tolerance = type == S || type == C ? 0x1p-21 : 0x1p-50;
    for (int i = 0; i < SIDE * columns; i++) CHECK(cabs(found.values[i] - solution.values[i]) <= tolerance);
    release_all();
}

/* A block that is itself triangular is solved by substitution, where exchanging its rows would lose the pivots. */
static void triangular_block(void) {
    const double tiny = 0x1p-1060;
    MKL_INT offsets[] = {0, 1}, columns[] = {0};
    double values[] = {tiny, 0, 4 * tiny, tiny}, x[] = {3 * tiny, 14 * tiny}, y[2];
    const struct matrix_descr blocks = {.type = SPARSE_MATRIX_TYPE_BLOCK_DIAGONAL, .diag = SPARSE_DIAG_NON_UNIT};
    sparse_matrix_t a;
    SUCCEEDS(mkl_sparse_d_create_bsr(&a, 0, SPARSE_LAYOUT_ROW_MAJOR, 1, 1, 2, offsets, offsets + 1, columns, values));
    SUCCEEDS(mkl_sparse_d_trsv(SPARSE_OPERATION_NON_TRANSPOSE, 1, kept(a), blocks, x, y));
    CHECK(y[0] == 3 && y[1] == 2);
    values[2] = x[1] = 4;
    x[0] = tiny;
    SUCCEEDS(mkl_sparse_d_trsv(SPARSE_OPERATION_NON_TRANSPOSE, 1, a, blocks, x, y));
    CHECK(y[0] == 1 && y[1] == 0);
    release_all();
}

int main(void) {
    test_begin();
    triangular_block();
    for (int seed = 0; seed < 3000; seed++) solve(seed);
    return test_end();
}
