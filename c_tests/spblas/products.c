/* The routines that make a matrix from others, on seeded random cases: conversions, sums and every product, in every
 * type, format and kind of memory. The argument multiplies the number of cases. */
#include "model.h"

static const sparse_operation_t N = SPARSE_OPERATION_NON_TRANSPOSE, H = SPARSE_OPERATION_CONJUGATE_TRANSPOSE;

/* What the operands of one case share. */
static value_type type;
static int block, size;

typedef struct {
    dense matrix;
    style how;
    placed arrays;
} input;

static int random_size(void) {
    return (int)random_between(size > 100 ? size / 2 : 0, size) / block * block;
}

/* One whose op has this shape. */
static input random_input(int rows, int cols, sparse_operation_t op, bool any_format) {
    format format = block > 1 ? BSR : any_format ? random_between(CSR, COO) : random_between(0, 2) ? CSR : CSC;
    input made = {.how = random_style(type, format, block)};
    made.matrix = random_matrix(type, op == N ? rows : cols, op == N ? cols : rows, block, (int)random_between(0, 25));
    made.arrays = place(made.matrix, made.how);
    return made;
}

static void check_sparse(sparse_matrix_t c, input a, input b, dense expected, bool upper) {
    exported e = check_result(c, type, a.how.format, blocked(expected, block, upper));
    CHECK(e.base == (a.how.base && b.how.base));
    bool by_columns = a.how.block_layout == SPARSE_LAYOUT_COLUMN_MAJOR && b.how.block_layout == a.how.block_layout;
    CHECK(block == 1 || (e.block_layout == SPARSE_LAYOUT_COLUMN_MAJOR) == by_columns);
}

static void conversions(void) {
    const sparse_operation_t op = random_operation();
    const input a = random_input(random_size(), random_size(), op, true);
    const dense m = operated(a.matrix, op);
    const sparse_matrix_t source = a.arrays.handle;
    const format target = (format)random_between(CSR, BSR);
    const sparse_layout_t layout = random_layout();
    int side = target == BSR ? (int)random_between(1, 5) : 1;
    while (m.rows % side || m.cols % side) side--;
    sparse_matrix_t made;
    switch (target) {
    case CSR: SUCCEEDS(mkl_sparse_convert_csr(source, op, &made)); break;
    case CSC: SUCCEEDS(mkl_sparse_convert_csc(source, op, &made)); break;
    case COO: SUCCEEDS(mkl_sparse_convert_coo(source, op, &made)); break;
    case BSR: SUCCEEDS(mkl_sparse_convert_bsr(source, side, layout, op, &made));
    }
    exported e = export_as(kept(made), type, target);
    CHECK(e.base == a.how.base && (e.sorted || (a.how.duplicates && a.how.format != COO && target != BSR)));
    check_equal(e.matrix, blocked(m, side, false), true);

    /* A copy is sorted and changed, and the original stays. */
    const struct matrix_descr descr = random_descr(m.rows == m.cols);
    const operand out = place_dense(random_matrix(type, a.matrix.rows, a.matrix.cols, 1, 100), type, layout, -1);
    SUCCEEDS(mkl_sparse_copy(source, GENERAL, &made));
    CHECK_STATUS(mkl_sparse_order(kept(made)), SUCCESS + (a.how.format == COO) * SPARSE_STATUS_NOT_SUPPORTED);
    if (!a.how.scattered && !a.how.duplicates && a.how.format != COO) check_result(made, type, a.how.format, a.matrix);
    SUCCEEDS(TYPED(type, convert_dense, made, descr, layout, out.ld, out.memory.data));
    check_equal(read_dense(out), described(a.matrix, descr, block), false);
    if (a.how.format != COO) SUCCEEDS(mkl_sparse_order(source));
    if (!a.how.scattered && !a.how.duplicates && a.how.format != COO)
        check_result(source, type, a.how.format, a.matrix);

    const dense changed = combined(1, a.matrix, 0, a.matrix);
    for (int nth = 0; nth < 6 && m.rows && m.cols && !a.how.duplicates; nth++) {
        const MKL_INT i = random_between(0, changed.rows - 1), j = random_between(0, changed.cols - 1);
        const MKL_INT row = i + a.how.base, column = j + a.how.base;
        const bool stored = changed.stored[AT(changed, i, j)];
        sparse_status_t status = nth % 2 ? TYPED(type, set_value, source, row, column, SCALAR(9))
                                         : TYPED(type, update_values, source, 1, &row, &column, &SCALAR(9));
        CHECK_STATUS(status, SUCCESS + !stored * SPARSE_STATUS_INVALID_VALUE);
        changed.values[AT(changed, i, j)] = 9 * stored;
    }
    SUCCEEDS(TYPED(type, convert_dense, source, GENERAL, layout, out.ld, out.memory.data));
    check_equal(read_dense(out), changed, false);

    const operand in = place_dense(m, type, random_layout(), -1);
    const sparse_index_base_t base = (sparse_index_base_t)random_between(0, 1);
    const void *values = in.memory.data;
    switch (target) {
    case CSR: SUCCEEDS(TYPED(type, dense2csr, m.rows, m.cols, in.layout, in.ld, values, base, GENERAL, &made)); break;
    case CSC: SUCCEEDS(TYPED(type, dense2csc, m.rows, m.cols, in.layout, in.ld, values, base, GENERAL, &made)); break;
    case COO: SUCCEEDS(TYPED(type, dense2coo, m.rows, m.cols, in.layout, in.ld, values, base, GENERAL, &made)); break;
    case BSR:
        SUCCEEDS(TYPED(type, dense2bsr, m.rows, m.cols, in.layout, in.ld, values, base, side, layout, GENERAL, &made));
    }
    for (int i = 0; i < m.rows * m.cols; i++) m.stored[i] = m.values[i] != 0;
    CHECK(check_result(kept(made), type, target, blocked(m, side, false)).base == (int)base);
}

static void sums(void) {
    const sparse_operation_t op = random_operation();
    const int rows = random_size(), cols = random_size();
    const input a = random_input(rows, cols, op, false);
    input b = random_input(rows, cols, N, false);
    if (random_between(0, 2) == 0) b.arrays = place(b.matrix = operated(a.matrix, op), b.how);
    const number alpha = random_number(type);
    sparse_matrix_t c;
    SUCCEEDS(TYPED(type, add, op, a.arrays.handle, SCALAR(alpha), b.arrays.handle, &c));
    check_sparse(kept(c), a, b, combined(alpha, operated(a.matrix, op), 1, b.matrix), false);
}

/* The stages before the values, in one of the orders that oneMKL allows. */
static const sparse_request_t *random_stages(void) {
    static const sparse_request_t ORDERS[][4] = {
        {SPARSE_STAGE_FULL_MULT},
        {SPARSE_STAGE_NNZ_COUNT, SPARSE_STAGE_FINALIZE_MULT},
        {SPARSE_STAGE_FULL_MULT_NO_VAL, SPARSE_STAGE_FINALIZE_MULT},
        {SPARSE_STAGE_NNZ_COUNT, SPARSE_STAGE_FINALIZE_MULT_NO_VAL, SPARSE_STAGE_FINALIZE_MULT},
    };
    return ORDERS[random_between(0, COUNT(ORDERS) - 1)];
}

/* What a stage before the values leaves. */
static void check_stage(sparse_matrix_t c, format format, sparse_request_t stage, dense expected) {
    if (stage == SPARSE_STAGE_FULL_MULT || stage == SPARSE_STAGE_FINALIZE_MULT) return;
    exported e = export_as(c, type, format);
    int entries = 0;
    for (int i = 0; i < expected.rows * expected.cols; i++) entries += expected.stored[i];
    CHECK(e.len * block * block == entries && (entries == 0 || !e.values));
    CHECK(entries == 0 || !e.columns == (stage == SPARSE_STAGE_NNZ_COUNT));
    if (e.columns) check_equal(e.matrix, combined(0, expected, 0, expected), true);
}

/* Twice the values, in new arrays or in the old. */
static input doubled(input a) {
    a.matrix = combined(2, a.matrix, 0, a.matrix);
    if (random_between(0, 1)) {
        a.arrays = place(a.matrix, a.how);
        return a;
    }
    void *values = malloc(a.arrays.values.bytes + 1);
    buffer_read(a.arrays.values, values);
    for (size_t i = 0; i < a.arrays.values.bytes / size_of(type); i++) put(type, values, i, 2 * get(type, values, i));
    a.arrays.values = kept_buffer(a.arrays.values.kind, values, a.arrays.values.bytes);
    SUCCEEDS(TYPED(type, update_values, a.arrays.handle, 0, NULL, NULL, a.arrays.values.data));
    free(values);
    return a;
}

/* sp2m, or with `triple` sypr, through its stages and then again with new values. */
static void staged(bool triple) {
    const sparse_operation_t op_a = random_operation(), op_b = triple ? N : random_operation();
    const int rows = random_size(), inner = random_between(0, 1) ? rows : random_size();
    const int cols = triple || random_between(0, 1) ? inner : random_size();
    input a = random_input(rows, inner, op_a, false), b = random_input(inner, cols, op_b, false);
    const struct matrix_descr descr_a = triple ? GENERAL : random_descr(rows == inner);
    struct matrix_descr descr_b = random_descr(inner == cols);
    if (triple)
        descr_b = (struct matrix_descr){SPARSE_MATRIX_TYPE_HERMITIAN, SPARSE_FILL_MODE_LOWER + (rows & 1),
                                        SPARSE_DIAG_NON_UNIT};
    const dense left = operated(described(a.matrix, descr_a, block), triple && op_a != N ? H : op_a);
    dense expected = times(left, operated(described(b.matrix, descr_b, block), op_b));
    expected = blocked(triple ? times(expected, operated(left, H)) : expected, block, triple);
    sparse_matrix_t c = (sparse_matrix_t)&c;
#define STAGE(request)                                                                              \
    SUCCEEDS(triple ? mkl_sparse_sypr(op_a, a.arrays.handle, b.arrays.handle, descr_b, &c, request) \
                    : mkl_sparse_sp2m(op_a, descr_a, a.arrays.handle, op_b, descr_b, b.arrays.handle, request, &c))
    for (const sparse_request_t *stage = random_stages(); *stage; stage++) {
        STAGE(*stage);
        check_stage(c, a.how.format, *stage, expected);
    }
    check_sparse(kept(c), a, b, expected, triple);
    const exported before = export_as(c, type, a.how.format);
    for (int again = 0; again < 2 && (descr_b.type == GENERAL.type || descr_b.diag != SPARSE_DIAG_UNIT); again++) {
        b = doubled(b);
        expected = combined(2, expected, 0, expected);
        if (random_between(0, 1)) SUCCEEDS(mkl_sparse_order(a.arrays.handle));
        STAGE(SPARSE_STAGE_FINALIZE_MULT);
        const exported after = check_result(c, type, a.how.format, expected);
        CHECK(after.starts == before.starts && after.columns == before.columns && after.values == before.values);
    }
}

static void products(void) {
    staged(false);
}

static void triple_products(void) {
    staged(true);
}

static void single_calls(void) {
    const sparse_operation_t op = random_operation();
    const int rows = random_size(), inner = random_size();
    const input a = random_input(rows, inner, op, false), b = random_input(inner, random_size(), N, false);
    const dense left = operated(a.matrix, op == N ? N : H);
    sparse_matrix_t c;
    SUCCEEDS(mkl_sparse_spmm(op, a.arrays.handle, b.arrays.handle, &c));
    check_sparse(kept(c), a, b, times(operated(a.matrix, op), b.matrix), false);
    SUCCEEDS(mkl_sparse_syrk(op, a.arrays.handle, &c));
    check_sparse(kept(c), a, a, times(left, operated(left, H)), true);
}

static void check_upper(operand c, number alpha, dense product, number beta, dense old) {
    dense expected = combined(alpha, product, beta, old);
    for (int i = 0; i < old.rows; i++)
        memcpy(&expected.values[AT(old, i, 0)], &old.values[AT(old, i, 0)], (size_t)i * sizeof(number));
    check_equal(read_dense(c), expected, false);
}

static void dense_results(void) {
    const sparse_operation_t op_a = random_operation(), op_b = random_between(0, 1) ? N : random_operation();
    const int rows = random_size(), inner = random_between(0, 1) ? rows : random_size(), cols = random_size();
    const input a = random_input(rows, inner, op_a, true), b = random_input(inner, cols, op_b, true);
    const struct matrix_descr descr_a = random_descr(rows == inner), descr_b = random_descr(inner == cols);
    const sparse_matrix_t left = a.arrays.handle, right = b.arrays.handle;
    const number alpha = random_number(type), beta = random_number(type);
    dense old = random_matrix(type, rows, cols, 1, 100);
    operand c = place_dense(old, type, random_layout(), -1);
    SUCCEEDS(TYPED(type, sp2md, op_a, descr_a, left, op_b, descr_b, right, SCALAR(alpha), SCALAR(beta), c.memory.data,
                   c.layout, c.ld));
    dense product =
        times(operated(described(a.matrix, descr_a, block), op_a), operated(described(b.matrix, descr_b, block), op_b));
    check_equal(read_dense(c), combined(alpha, product, beta, old), false);
    if (op_b == N) {
        SUCCEEDS(TYPED(type, spmmd, op_a, left, right, c.layout, c.memory.data, c.ld));
        check_equal(read_dense(c), times(operated(a.matrix, op_a), b.matrix), false);
    }

    const dense m = operated(a.matrix, op_a == N ? N : H), middle = random_matrix(type, inner, inner, 1, 100);
    old = random_matrix(type, rows, rows, 1, 100);
    c = place_dense(old, type, random_layout(), -1);
    SUCCEEDS(TYPED(type, syrkd, op_a, left, SCALAR(alpha), SCALAR(beta), c.memory.data, c.layout, c.ld));
    check_upper(c, alpha, times(m, operated(m, H)), beta, old);

    for (int i = 0; i < inner; i++) middle.values[AT(middle, i, i)] = creal(middle.values[AT(middle, i, i)]);
    const operand x = place_dense(middle, type, random_layout(), -1);
    const struct matrix_descr upper = {SPARSE_MATRIX_TYPE_HERMITIAN, SPARSE_FILL_MODE_UPPER, SPARSE_DIAG_NON_UNIT};
    c = place_dense(old, type, random_layout(), -1);
    SUCCEEDS(TYPED(type, syprd, op_a, left, x.memory.data, x.layout, x.ld, SCALAR(alpha), SCALAR(beta), c.memory.data,
                   c.layout, c.ld));
    check_upper(c, alpha, times(times(m, described(middle, upper, 1)), operated(m, H)), beta, old);
}

int main(int argc, char **argv) {
    static void (*const KINDS[])(void) = {conversions, sums, products, triple_products, single_calls, dense_results};
    test_begin();
    const int rounds = (argc > 1 ? atoi(argv[1]) : 1) * (test.emulated ? 8 : test.gpu ? 40 : 300);
    for (int seed = 0; seed < rounds * COUNT(KINDS); seed++) {
        random_seed((uint64_t)seed);
        const int kind = seed % COUNT(KINDS), round = seed / COUNT(KINDS);
        /* A GPU compiles kernels for each type. */
        type = test.gpu && argc == 1 ? Z : (value_type)random_between(S, Z);
        block = random_between(0, 3) ? 1 : (int)random_between(2, round % 4 || test.emulated ? 4 : 10);
        size = test.emulated ? 12 : round % 30 != 29 ? 30 : kind < 2 ? 600 : 110;
        test_context("seed %d: kind %d, type %d, block %d", seed, kind, type, block);
        KINDS[kind]();
        release_all();
    }
    return test_end();
}
