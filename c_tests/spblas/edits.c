/* What a handle sees of arrays that change under it, and operands that overlap or are off their alignment. */
#include "model.h"

static const sparse_operation_t N = SPARSE_OPERATION_NON_TRANSPOSE, TRANSPOSE = SPARSE_OPERATION_TRANSPOSE;
static const sparse_layout_t BY_ROWS = SPARSE_LAYOUT_ROW_MAJOR, BY_COLUMNS = SPARSE_LAYOUT_COLUMN_MAJOR;
static const struct matrix_descr LOWER = {SPARSE_MATRIX_TYPE_TRIANGULAR, SPARSE_FILL_MODE_LOWER, SPARSE_DIAG_NON_UNIT};
static const struct matrix_descr SYMMETRIC = {SPARSE_MATRIX_TYPE_SYMMETRIC, SPARSE_FILL_MODE_UPPER,
                                              SPARSE_DIAG_NON_UNIT};
enum { SIDE = 12, COLUMNS = 9 };

static style tidy(format format, int kind) {
    return (style){.type = D, .format = format, .block = format == BSR ? 2 : 1, .block_layout = BY_ROWS, .kind = kind};
}

static void copy_into(void *to, const void *from, size_t bytes) {
    CHECK_OK(invar_copy(test.queues[test.queue_count - 1], to, from, (int64_t)bytes, UNORDERED));
    CHECK_OK(invar_queue_wait(test.queues[test.queue_count - 1]));
}

/* Overwrites the arrays of `target`, which are long enough, with another matrix. */
static void refill(placed target, dense a, style how) {
    const placed source = place(a, how);
    copy_into(target.starts.data, source.starts.data, source.starts.bytes);
    copy_into(target.columns.data, source.columns.data, source.columns.bytes);
    copy_into(target.values.data, source.values.data, source.values.bytes);
}

static dense with_pivots(dense a, int block) {
    for (int i = 0; i < SIDE; i++) {
        a.stored[AT(a, i, i)] = true;
        a.values[AT(a, i, i)] = 1 << random_between(0, 3);
    }
    return blocked(a, block, false);
}

static void check_product(sparse_matrix_t handle, dense a, struct matrix_descr descr, sparse_operation_t op,
                          sparse_layout_t layout, int columns) {
    const dense given = random_matrix(D, SIDE, columns, 1, 100);
    const operand x = place_dense(given, D, layout, -1), y = place_dense(zeros(SIDE, columns), D, layout, -1);
    SUCCEEDS(columns == 1
                 ? mkl_sparse_d_mv(op, 1, handle, descr, x.memory.data, 0, y.memory.data)
                 : mkl_sparse_d_mm(op, 1, handle, descr, layout, x.memory.data, columns, x.ld, 0, y.memory.data, y.ld));
    check_equal(read_dense(y), times(operated(described(a, descr, 1), op), given), false);
}

static void check_solve(sparse_matrix_t handle, dense a, sparse_operation_t op, sparse_layout_t layout, int columns) {
    const dense solution = random_matrix(D, SIDE, columns, 1, 100);
    const operand x = place_dense(times(operated(described(a, LOWER, 1), op), solution), D, layout, -1);
    double *data = x.memory.data;
    SUCCEEDS(columns == 1 ? mkl_sparse_d_trsv(op, 1, handle, LOWER, data, data)
                          : mkl_sparse_d_trsm(op, 1, handle, LOWER, layout, data, columns, x.ld, data, x.ld));
    check_equal(read_dense(x), solution, false);
}

static void check_every_routine(sparse_matrix_t handle, dense a) {
    for (sparse_operation_t op = N; op <= TRANSPOSE; op++) {
        check_product(handle, a, GENERAL, op, BY_COLUMNS, 1);
        check_product(handle, a, LOWER, op, BY_COLUMNS, 1);
        check_product(handle, a, GENERAL, op, BY_ROWS, COLUMNS);
        check_solve(handle, a, op, BY_COLUMNS, 1);
        check_solve(handle, a, op, random_layout(), COLUMNS);
    }
}

/* These are the hints after which oneMKL still sees every edit of a matrix in this format. */
static void give_harmless_hints(sparse_matrix_t handle, format format) {
    SUCCEEDS(mkl_sparse_set_mv_hint(handle, TRANSPOSE, (struct matrix_descr){SPARSE_MATRIX_TYPE_DIAGONAL, 0, LOWER.diag}, 99));
    SUCCEEDS(mkl_sparse_set_sm_hint(handle, format == BSR ? TRANSPOSE : N, LOWER, BY_COLUMNS, COLUMNS, 99));
    SUCCEEDS(mkl_sparse_set_mm_hint(handle, TRANSPOSE, LOWER, BY_ROWS, COLUMNS, 99));
    if (format != CSR) SUCCEEDS(mkl_sparse_set_dotmv_hint(handle, N, GENERAL, 99));
    for (sparse_operation_t op = N; op <= TRANSPOSE && (format == CSC || format == COO); op++) {
        SUCCEEDS(mkl_sparse_set_mv_hint(handle, op, GENERAL, 99));
        SUCCEEDS(mkl_sparse_set_sv_hint(handle, op, LOWER, 99));
    }
}

/* The handle is first used on a short matrix, whose arrays are then refilled with a longer one. */
static void refills(format format, int kind, bool hinted) {
    style how = tidy(format, kind);
    const dense full = with_pivots(random_matrix(D, SIDE, SIDE, how.block, 70), how.block);
    const placed a = place(full, how);
    const dense first = format == COO ? combined(2, full, 0, full) : with_pivots(zeros(SIDE, SIDE), how.block);
    refill(a, first, how);
    if (hinted) give_harmless_hints(a.handle, format);
    SUCCEEDS(mkl_sparse_optimize(a.handle));
    check_every_routine(a.handle, first);
    how.unsorted = true;
    refill(a, full, how);
    check_every_routine(a.handle, full);
}

/* The plan for a transposed product serves that routine alone, and ends with the array of values. */
static void transposed_hint(int kind) {
    const style how = tidy(CSR, kind);
    const dense first = random_matrix(D, SIDE, SIDE, 1, 50), second = combined(3, first, 0, first);
    const placed a = place(first, how), other = place(first, how);
    SUCCEEDS(mkl_sparse_set_mv_hint(a.handle, TRANSPOSE, GENERAL, 99));
    SUCCEEDS(mkl_sparse_optimize(a.handle));
    refill(a, second, how);
    check_product(a.handle, second, GENERAL, TRANSPOSE, BY_COLUMNS, 2);
    check_product(a.handle, second, GENERAL, N, BY_COLUMNS, 1);
    SUCCEEDS(mkl_sparse_d_update_values(a.handle, 0, NULL, NULL, other.values.data));
    SUCCEEDS(mkl_sparse_optimize(a.handle));
    check_product(a.handle, first, GENERAL, TRANSPOSE, BY_COLUMNS, 1);
    refill(other, second, how);
    check_product(a.handle, second, GENERAL, TRANSPOSE, BY_COLUMNS, 1);
}

static void updates(format format, int kind) {
    const style how = tidy(format, kind);
    const dense k = random_matrix(D, SIDE, SIDE, how.block, 50), m = combined(10, k, 0, k);
    const placed a = place(k, how), other = place(m, how);
    sparse_matrix_t copy;
    SUCCEEDS(mkl_sparse_copy(a.handle, GENERAL, &copy));
    SUCCEEDS(mkl_sparse_set_mv_hint(a.handle, N, GENERAL, 99));
    SUCCEEDS(mkl_sparse_optimize(a.handle));
    SUCCEEDS(mkl_sparse_d_update_values(a.handle, 0, NULL, NULL, other.values.data));
    CHECK(export_as(a.handle, D, format).values == other.values.data);
    check_product(a.handle, m, GENERAL, N, BY_COLUMNS, 1);
    SUCCEEDS(mkl_sparse_d_update_values(a.handle, 0, NULL, NULL, a.values.data));
    check_product(a.handle, k, GENERAL, N, BY_COLUMNS, 1);

    /* A matrix that owns its arrays copies the new values. */
    SUCCEEDS(mkl_sparse_d_update_values(kept(copy), 0, NULL, NULL, other.values.data));
    refill(other, k, how);
    check_product(copy, m, GENERAL, N, BY_COLUMNS, 1);
}

/* Changes come after runs of calls that are too short to repay a plan, and after runs that are long enough. */
static void frequent_changes(format format, int kind) {
    static const int RUNS[] = {1, 0, 2, 1, 1, 0, 1, 40, 1};
    const style how = tidy(format, kind);
    dense a = with_pivots(random_matrix(D, SIDE, SIDE, how.block, 50), how.block);
    const placed arrays = place(a, how);
    SUCCEEDS(mkl_sparse_set_mv_hint(arrays.handle, N, GENERAL, 99));
    SUCCEEDS(mkl_sparse_set_sv_hint(arrays.handle, N, LOWER, 99));
    SUCCEEDS(mkl_sparse_optimize(arrays.handle));
    for (int step = 0; step < 2 * COUNT(RUNS); step++) {
        const int row = step % SIDE;
        const number pivot = a.values[AT(a, row, row)] *= -2;
        if (step < COUNT(RUNS)) {
            SUCCEEDS(mkl_sparse_d_set_value(arrays.handle, row, row, creal(pivot)));
        } else {
            refill(arrays, a, how);
            SUCCEEDS(mkl_sparse_optimize(arrays.handle));
        }
        for (int call = 0; call < RUNS[step % COUNT(RUNS)]; call++) {
            double x[SIDE] = {0}, y[SIDE];
            x[row] = 1;
            SUCCEEDS(mkl_sparse_d_mv(N, 1, arrays.handle, GENERAL, x, 0, y));
            for (int i = 0; i < SIDE; i++) CHECK(y[i] == a.values[AT(a, i, row)]);
            SUCCEEDS(mkl_sparse_d_trsv(N, 1, arrays.handle, LOWER, x, y));
            CHECK(y[row] == 1 / pivot);
        }
    }
}

/* The operand's arrays are refilled between the stages: in another order, and last with another pattern. */
static void staged_refills(format format, int kind, sparse_request_t first_stage, bool triple) {
    style how = tidy(format, kind);
    dense a = random_matrix(D, SIDE, SIDE, how.block, 40);
    const placed arrays = place(a, how);
    const sparse_matrix_t handle = arrays.handle;
    sparse_matrix_t c;
    for (int round = 0; round < 7; round++) {
        const sparse_request_t stage = round == 0 ? first_stage : SPARSE_STAGE_FINALIZE_MULT;
        SUCCEEDS(triple ? mkl_sparse_sypr(TRANSPOSE, handle, handle, SYMMETRIC, &c, stage)
                        : mkl_sparse_sp2m(TRANSPOSE, GENERAL, handle, N, GENERAL, handle, stage, &c));
        const dense expected = times(operated(a, TRANSPOSE), triple ? times(described(a, SYMMETRIC, 1), a) : a);
        if (round > 0) check_result(c, D, format, blocked(expected, how.block, triple));
        a = round == 4 ? operated(a, TRANSPOSE) : combined(-1, a, 0, a);
        how.unsorted = round % 3 != 1 ? !how.unsorted : how.unsorted;
        refill(arrays, a, how);
    }
    kept(c);
}

/* Reversing the numbers of a product's columns unsorts it. They may also move past its width. */
static void renumbered_product(int kind, MKL_INT shift) {
    const dense a = random_matrix(D, SIDE, SIDE, 1, 40);
    const sparse_matrix_t handle = place(a, tidy(CSR, kind)).handle;
    sparse_matrix_t c;
    SUCCEEDS(mkl_sparse_spmm(N, handle, handle, &c));
    SUCCEEDS(mkl_sparse_sp2m(N, GENERAL, handle, N, GENERAL, handle, SPARSE_STAGE_FINALIZE_MULT, &c));
    const exported e = export_as(kept(c), D, CSR);
    MKL_INT columns[SIDE * SIDE];
    const size_t bytes = (size_t)e.len * sizeof *columns;
    copy_into(columns, e.columns, bytes);
    for (int at = 0; at < e.len; at++) columns[at] = shift + SIDE - 1 - columns[at];
    copy_into(e.columns, columns, bytes);
    SUCCEEDS(mkl_sparse_order(c));
    copy_into(columns, e.columns, bytes);
    for (int at = 0; at < e.len; at++) columns[at] -= shift;
    copy_into(e.columns, columns, bytes);

    const dense reversal = zeros(SIDE, SIDE);
    for (int i = 0; i < SIDE; i++) {
        reversal.stored[AT(reversal, i, SIDE - 1 - i)] = true;
        reversal.values[AT(reversal, i, SIDE - 1 - i)] = 1;
    }
    check_result(c, D, CSR, times(times(a, a), reversal));
    SUCCEEDS(mkl_sparse_sp2m(N, GENERAL, handle, N, GENERAL, handle, SPARSE_STAGE_FINALIZE_MULT, &c));
    check_result(c, D, CSR, times(a, a));
}

/* The caller reverses each row of a product, and the values then follow that order until it is ordered again. */
static void reordered_product(int kind, sparse_request_t first_stage) {
    const dense a = random_matrix(D, SIDE, SIDE, 1, 40);
    const sparse_matrix_t handle = place(a, tidy(CSR, kind)).handle;
    sparse_matrix_t c;
    SUCCEEDS(mkl_sparse_sp2m(N, GENERAL, handle, N, GENERAL, handle, first_stage, &c));
    const exported e = export_as(kept(c), D, CSR);
    MKL_INT offsets[SIDE + 1], columns[SIDE * SIDE], reversed[SIDE * SIDE];
    const size_t bytes = (size_t)e.len * sizeof *columns;
    copy_into(offsets, e.starts, sizeof offsets);
    copy_into(columns, e.columns, bytes);
    for (int row = 0; row < SIDE; row++) {
        const MKL_INT first = offsets[row], last = offsets[row + 1] - 1;
        for (MKL_INT at = first; at <= last; at++) reversed[at] = columns[first + last - at];
    }
    copy_into(e.columns, reversed, bytes);
    for (int again = 0; again < 2; again++) {
        SUCCEEDS(mkl_sparse_sp2m(N, GENERAL, handle, N, GENERAL, handle, SPARSE_STAGE_FINALIZE_MULT, &c));
        check_equal(export_as(c, D, CSR).matrix, times(a, a), true);
        copy_into(columns, e.columns, bytes);
        CHECK(memcmp(columns, reversed, bytes) == 0);
    }
    const void *values = export_as(c, D, CSR).values;
    SUCCEEDS(mkl_sparse_order(c));
    SUCCEEDS(mkl_sparse_sp2m(N, GENERAL, handle, N, GENERAL, handle, SPARSE_STAGE_FINALIZE_MULT, &c));
    CHECK(check_result(c, D, CSR, times(a, a)).values == values);
}

/* The caller gives a product's entries other columns, out of order or repeated. The next stage mends them. */
static void spoilt_product(format format, int kind, bool repeats) {
    const style how = tidy(format, kind);
    const dense a = random_matrix(D, SIDE, SIDE, how.block, 30);
    const sparse_matrix_t handle = place(a, how).handle;
    sparse_matrix_t c;
    SUCCEEDS(mkl_sparse_sp2m(N, GENERAL, handle, N, GENERAL, handle, SPARSE_STAGE_FULL_MULT, &c));
    const exported e = export_as(kept(c), D, format);
    MKL_INT columns[SIDE * SIDE];
    const size_t bytes = (size_t)e.len * sizeof *columns;
    copy_into(columns, e.columns, bytes);
    if (repeats) columns[1] = columns[0];
    for (int at = 0; at < e.len && !repeats; at++) columns[at] = (columns[at] + 1) % (SIDE / how.block);
    copy_into(e.columns, columns, bytes);
    SUCCEEDS(mkl_sparse_sp2m(N, GENERAL, handle, N, GENERAL, handle, SPARSE_STAGE_FINALIZE_MULT, &c));
    const exported after = export_as(c, D, format);
    check_equal(after.matrix, blocked(times(a, a), how.block, false), true);
    CHECK(after.values == e.values);
}

/* X and Y lie in one array, whose start and whose matrix's values may be 4 bytes off. */
static void overlaps(int seed) {
    enum { LD = 2 * SIDE + 2, LEN = LD * (SIDE + 2) };
    random_seed((uint64_t)seed);
    const style how = random_style(D, (format)random_between(CSR, COO), 1);
    const bool solves = random_between(0, 2) == 0;
    const struct matrix_descr descr = solves ? LOWER : random_descr(true);
    const sparse_operation_t op = random_operation();
    const int columns = random_between(0, 1) ? 1 : (int)random_between(2, COLUMNS);
    const sparse_layout_t layout = columns == 1 ? BY_COLUMNS : random_layout();
    const int shift = (int[]){0, 0, 1, SIDE, LD}[random_between(0, 4)], ldy = LD - (random_between(0, 3) == 0);
    const int x_start = random_between(0, 1) ? shift : 0, y_start = shift - x_start, off = 4 * (seed % 2);
    test_context("overlap %d", seed);

    const dense stored = with_pivots(random_matrix(D, SIDE, SIDE, 1, 40), 1);
    const dense m = operated(described(stored, descr, 1), op), unknown = random_matrix(D, SIDE, columns, 1, 100);
    const dense x = solves ? times(m, unknown) : unknown;
    const placed a = place(stored, how);
    if (off) {
        char *moved = (char *)kept_buffer(-1, NULL, a.values.bytes + sizeof(double)).data + off;
        copy_into(moved, a.values.data, a.values.bytes);
        SUCCEEDS(mkl_sparse_d_update_values(a.handle, 0, NULL, NULL, (double *)moved));
    }
    if (random_between(0, 1)) {
        SUCCEEDS((solves ? mkl_sparse_set_sv_hint : mkl_sparse_set_mv_hint)(a.handle, op, descr, 99));
        SUCCEEDS(mkl_sparse_optimize(a.handle));
    }

#define PLACE(i, j, ld) (layout == BY_ROWS ? (i) * (ld) + (j) : (j) * (ld) + (i))
    double before[LEN] = {0}, after[LEN], dot = 0;
    for (int i = 0; i < SIDE * columns; i++) before[x_start + PLACE(i / columns, i % columns, LD)] = creal(x.values[i]);
    char *array = (char *)kept_buffer(-1, NULL, sizeof before + sizeof(double)).data + off;
    copy_into(array, before, sizeof before);
    double *in = (double *)(array + x_start * sizeof *in), *out = (double *)(array + y_start * sizeof *out);
    const double beta = solves ? 0 : (double)random_between(0, 2);
    if (solves) {
        SUCCEEDS(mkl_sparse_d_trsm(op, 1, a.handle, descr, layout, in, columns, LD, out, ldy));
    } else if (columns > 1) {
        SUCCEEDS(mkl_sparse_d_mm(op, 1, a.handle, descr, layout, in, columns, LD, beta, out, ldy));
    } else {
        SUCCEEDS(mkl_sparse_d_dotmv(op, 1, a.handle, descr, in, beta, out, &dot));
    }
    copy_into(after, array, sizeof after);
    const dense expected = solves ? unknown : times(m, x);
    for (int i = 0; i < SIDE * columns; i++) {
        const int at = y_start + PLACE(i / columns, i % columns, ldy);
        before[at] = creal(expected.values[i]) + beta * before[at];
        if (!solves && columns == 1) dot -= (shift == 0 ? before[at] : creal(x.values[i])) * before[at];
    }
    for (int at = 0; at < LEN; at++) CHECK(after[at] == before[at]);
    CHECK(dot == 0);
}

/* The routines that `overlaps` leaves out, on values and dense operands that are 4 bytes off. */
static void misaligned(int kind) {
    enum { BYTES = SIDE * SIDE * sizeof(double) };
    const dense a = with_pivots(random_matrix(D, SIDE, SIDE, 1, 40), 1), square = times(a, operated(a, TRANSPOSE));
    style how = tidy(CSR, kind);
    how.unsorted = true;
    const placed arrays = place(a, how);
    double *off[3], found[SIDE * SIDE];
    for (int i = 0; i < COUNT(off); i++) off[i] = (double *)((char *)kept_buffer(kind, NULL, BYTES + 8).data + 4);
    copy_into(off[0], arrays.values.data, arrays.values.bytes);
    MKL_INT *offsets = arrays.starts.data;
    sparse_matrix_t handle, c;
    SUCCEEDS(mkl_sparse_d_create_csr(&handle, 0, SIDE, SIDE, offsets, offsets + 1, arrays.columns.data, off[0]));
    SUCCEEDS(mkl_sparse_sp2m(N, GENERAL, kept(handle), TRANSPOSE, GENERAL, handle, SPARSE_STAGE_FULL_MULT, &c));
    check_result(kept(c), D, CSR, square);
    SUCCEEDS(mkl_sparse_d_add(N, handle, 2, handle, &c));
    check_result(kept(c), D, CSR, combined(2, a, 1, a));
    SUCCEEDS(mkl_sparse_order(handle));
    SUCCEEDS(mkl_sparse_d_set_value(handle, 0, 0, creal(a.values[0])));
    check_result(handle, D, CSR, a);

    SUCCEEDS(mkl_sparse_d_convert_dense(handle, GENERAL, BY_ROWS, SIDE, off[1]));
    SUCCEEDS(mkl_sparse_d_dense2csr(SIDE, SIDE, BY_ROWS, SIDE, off[1], 0, GENERAL, &c));
    check_equal(export_as(kept(c), D, CSR).matrix, a, false);
    SUCCEEDS(mkl_sparse_d_sp2md(N, GENERAL, handle, TRANSPOSE, GENERAL, handle, 1, 0, off[1], BY_ROWS, SIDE));
    SUCCEEDS(mkl_sparse_d_syprd(N, handle, off[1], BY_ROWS, SIDE, 1, 0, off[2], BY_ROWS, SIDE));
    copy_into(found, off[2], BYTES);
    const dense expected = times(times(a, square), operated(a, TRANSPOSE));
    for (int i = 0; i < SIDE * SIDE; i++) CHECK(i % SIDE < i / SIDE || found[i] == expected.values[i]);
}

int main(void) {
    static const sparse_request_t FIRST_STAGES[] = {SPARSE_STAGE_FULL_MULT, SPARSE_STAGE_NNZ_COUNT,
                                                    SPARSE_STAGE_FULL_MULT_NO_VAL};
    test_begin();
    for (int kind = 0; kind < test.kind_count; kind++) {
        for (format format = CSR; format <= BSR; format++) {
            test_context("format %d in %s memory", format, kind_name((invar_memory_kind)kind));
            for (int hinted = 0; hinted < 2; hinted++) {
                refills(format, kind, hinted);
                release_all();
            }
            updates(format, kind);
            frequent_changes(format, kind);
            release_all();
            for (int way = 0; way < 2 * COUNT(FIRST_STAGES) && format != COO; way += test.emulated ? 5 : 1) {
                staged_refills(format, kind, FIRST_STAGES[way / 2], way % 2);
                release_all();
            }
            for (int repeats = 0; repeats < 2 && format != COO; repeats++) {
                spoilt_product(format, kind, repeats);
                release_all();
            }
        }
        test_context("%s memory", kind_name((invar_memory_kind)kind));
        transposed_hint(kind);
        renumbered_product(kind, 0);
        renumbered_product(kind, 1000);
        reordered_product(kind, SPARSE_STAGE_FULL_MULT);
        reordered_product(kind, SPARSE_STAGE_FULL_MULT_NO_VAL);
        misaligned(kind);
        release_all();
    }
    for (int seed = 0; seed < (test.gpu ? 200 : 2000); seed++) {
        overlaps(seed);
        release_all();
    }
    return test_end();
}
