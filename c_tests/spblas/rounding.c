/* Products of values that round, against a plain loop of fused multiply-adds: every route must give its bits. Half of the cases
 * have a left factor with so few entries that most rows of the right one are never used. */
#include "model.h"

#include <math.h>

static const sparse_operation_t N = SPARSE_OPERATION_NON_TRANSPOSE, H = SPARSE_OPERATION_CONJUGATE_TRANSPOSE;
static value_type type;

static double fused(double x, double y, double addend) {
    return type == S || type == C ? fmaf((float)x, (float)y, (float)addend) : fma(x, y, addend);
}

static number madd(number a, number b, number sum) {
    const double re = fused(creal(a), creal(b), creal(sum)), im = fused(cimag(a), creal(b), cimag(sum));
    return CMPLX(fused(-cimag(a), cimag(b), re), fused(creal(a), cimag(b), im));
}

/* A result in CSC is computed as the transposed product, whose factors have changed places. */
static dense rounded_product(dense a, dense b, bool exchanged) {
    dense c = zeros(a.rows, b.cols);
    for (int i = 0; i < a.rows; i++) {
        for (int k = 0; k < a.cols; k++) {
            for (int j = 0; j < b.cols && a.stored[AT(a, i, k)]; j++) {
                const number left = a.values[AT(a, i, k)], right = b.values[AT(b, k, j)], sum = c.values[AT(c, i, j)];
                if (!b.stored[AT(b, k, j)]) continue;
                c.values[AT(c, i, j)] = exchanged ? madd(right, left, sum) : madd(left, right, sum);
                c.stored[AT(c, i, j)] = true;
            }
        }
    }
    return c;
}

/* It has at most `blocks` blocks, or any number if that is negative. */
static dense inexact_matrix(int rows, int cols, int block, int blocks) {
    dense a = blocks < 0 ? random_matrix(type, rows, cols, block, (int)random_between(1, 30)) : zeros(rows, cols);
    for (int nth = 0; nth < blocks; nth++) a.stored[AT(a, random_between(0, rows - 1), random_between(0, cols - 1))] = true;
    a = blocked(a, block, false);
    for (int i = 0; i < rows * cols; i++) {
        if (a.stored[i]) a.values[i] = CMPLX((float)random_real(), type >= C ? (float)random_real() : 0);
    }
    return a;
}

/* A handle whose op is this matrix. */
static sparse_matrix_t handle_of(dense m, sparse_operation_t op, format format, int block) {
    style how = random_style(type, format, block);
    how.unsorted = false;
    how.duplicates = false;
    /* The terms come in the order of the entries, which scattering changes in COO. */
    how.scattered &= format != COO;
    return place(operated(m, op), how).handle;
}

static void run(int seed) {
    random_seed((uint64_t)seed);
    type = test.gpu ? Z : (value_type)random_between(S, Z);
    const bool is_thin = seed % 2;
    const int block = random_between(0, 2) ? 1 : (int)random_between(2, is_thin ? 3 : 10);
    const format left_format = block > 1 ? BSR : (format)random_between(CSR, CSC);
    const format right_format = block > 1 ? BSR : (format)random_between(CSR, CSC);
    const int rows = block * (int)random_between(1, is_thin ? 4 : 60 / block);
    const int inner = block * (int)(is_thin ? random_between(90, 130) : random_between(1, 60 / block));
    const sparse_operation_t op = random_between(0, 1) ? N : H;
    test_context("seed %d: type %d, block %d, formats %d and %d, op %d", seed, type, block, left_format, right_format, op);

    const dense a = inexact_matrix(rows, inner, block, is_thin ? (int)random_between(0, 12) : -1);
    const dense b = inexact_matrix(inner, inner, block, -1);
    const sparse_matrix_t left = handle_of(a, op, left_format, block), right = handle_of(b, N, right_format, block);
    const dense expected = rounded_product(a, b, left_format == CSC);
    sparse_matrix_t c;
    SUCCEEDS(mkl_sparse_spmm(op, left, right, &c));
    check_result(kept(c), type, left_format, expected);
    SUCCEEDS(mkl_sparse_sp2m(op, GENERAL, left, N, GENERAL, right, SPARSE_STAGE_NNZ_COUNT, &c));
    SUCCEEDS(mkl_sparse_sp2m(op, GENERAL, left, N, GENERAL, right, SPARSE_STAGE_FINALIZE_MULT, &c));
    check_result(kept(c), type, left_format, expected);

    const operand out = place_dense(random_matrix(type, rows, inner, 1, 100), type, random_layout(), -1);
    const sparse_matrix_t any_left = random_between(0, 3) ? left : handle_of(a, op, COO, 1);
    SUCCEEDS(TYPED(type, spmmd, op, any_left, right, out.layout, out.memory.data, out.ld));
    check_equal(read_dense(out), rounded_product(a, b, false), false);

    const struct matrix_descr half = {SPARSE_MATRIX_TYPE_HERMITIAN, SPARSE_FILL_MODE_LOWER + seed / 2 % 2, SPARSE_DIAG_NON_UNIT};
    const dense middle = rounded_product(described(b, half, block), operated(a, H), false);
    const dense triple = blocked(rounded_product(a, middle, left_format == CSC), block, true);
    SUCCEEDS(mkl_sparse_sypr(op, left, right, half, &c, SPARSE_STAGE_FULL_MULT));
    check_result(kept(c), type, left_format, triple);
    SUCCEEDS(mkl_sparse_sypr(op, left, right, half, &c, SPARSE_STAGE_FINALIZE_MULT));
    check_result(c, type, left_format, triple);
    release_all();
}

int main(void) {
    test_begin();
    for (int seed = 0; seed < (test.gpu ? 40 : 300); seed++) run(seed);
    return test_end();
}
