/* Products with dense operands and solves, in every format, view and kind of memory, with and without plans, and under oneMKL's
 * names. Each must give the reference's bits. An argument multiplies the number of cases. */

#include "cases.h"

#include <inttypes.h>
#include <mkl_spblas.h>

typedef enum { MV, MV_DOT, MM, TRSV, TRSM, ROUTINES } routine;

typedef struct {
    invar_queue *queue;
    formatted a;
    routine what;
    invar_transpose op;
    invar_matrix_view view;
    invar_layout layout;
    int64_t n;
    /* oneMKL's handle on the same arrays, which is called instead unless it is NULL. */
    sparse_matrix_t classic;
} use;

static bool solves(use u) {
    return u.what >= TRSV;
}

static invar_scalar random_factor(invar_data_type type) {
    int choice = (int)random_between(0, 5);
    return choice < 2 ? (invar_scalar){choice, 0} : random_value(type);
}

/* New values. Those of a solve keep the unknowns small. */
static void renew_values(use u) {
    model all = u.a.elements;
    int64_t *counts = calloc((size_t)(all.rows + all.cols) + 1, sizeof *counts);
    CHECK(counts);
    randomise_values(u.a.how.type, all);
    for (const entry *e = all.entries; e < all.entries + all.nnz && solves(u); e++) {
        counts[e->row]++;
        counts[e->column]++;
    }
    for (entry *e = all.entries; e < all.entries + all.nnz && solves(u); e++) {
        double scale = ldexp(1, -ilogb((double)(counts[e->row] + counts[e->column])) - 1);
        e->value = e->row == e->column ? plus(u.a.how.type, e->value, (invar_scalar){2.5, 0})
                                       : (invar_scalar){e->value.real * scale, e->value.imag * scale};
    }
    free(counts);
    formatted_write(u.a);
}

static struct matrix_descr descr_for(invar_matrix_view view) {
    sparse_matrix_type_t type = view == INVAR_VIEW_GENERAL ? SPARSE_MATRIX_TYPE_GENERAL
                                : view >= INVAR_VIEW_UPPER ? SPARSE_MATRIX_TYPE_TRIANGULAR
                                                           : SPARSE_MATRIX_TYPE_SYMMETRIC;
    return (struct matrix_descr){type, view % 2 ? SPARSE_FILL_MODE_UPPER : SPARSE_FILL_MODE_LOWER,
                                 view >= INVAR_VIEW_UNIT_UPPER ? SPARSE_DIAG_UNIT : SPARSE_DIAG_NON_UNIT};
}

static sparse_operation_t operation_of(use u) {
    return u.op == INVAR_NO_TRANSPOSE ? SPARSE_OPERATION_NON_TRANSPOSE : SPARSE_OPERATION_TRANSPOSE;
}

static sparse_layout_t classic_layout(invar_layout layout) {
    return layout == INVAR_ROW_MAJOR ? SPARSE_LAYOUT_ROW_MAJOR : SPARSE_LAYOUT_COLUMN_MAJOR;
}

static sparse_status_t call_classic(use u, double alpha, dense from, double beta, dense to, double *dot) {
    struct matrix_descr descr = descr_for(u.view);
    sparse_operation_t op = operation_of(u);
    sparse_layout_t layout = classic_layout(u.layout);
    double *x = from.memory.data, *y = to.memory.data;
    switch (u.what) {
    case MV: return mkl_sparse_d_mv(op, alpha, u.classic, descr, x, beta, y);
    case MV_DOT: return mkl_sparse_d_dotmv(op, alpha, u.classic, descr, x, beta, y, dot);
    case MM: return mkl_sparse_d_mm(op, alpha, u.classic, descr, layout, x, (int)u.n, (int)from.ld, beta, y, (int)to.ld);
    case TRSV: return mkl_sparse_d_trsv(op, alpha, u.classic, descr, x, y);
    default: return mkl_sparse_d_trsm(op, alpha, u.classic, descr, layout, x, (int)u.n, (int)from.ld, y, (int)to.ld);
    }
}

static invar_status call_native(use u, const void *alpha, dense from, const void *beta, dense to, void *dot) {
    const invar_sparse_matrix *a = u.a.handle;
    void *x = from.memory.data, *y = to.memory.data;
    switch (u.what) {
    case MV: return invar_sparse_mv(u.queue, u.op, u.view, alpha, a, x, beta, y, UNORDERED);
    case MV_DOT: return invar_sparse_mv_dot(u.queue, u.op, u.view, alpha, a, x, beta, y, dot, UNORDERED);
    case MM: return invar_sparse_mm(u.queue, u.op, u.view, u.layout, u.n, alpha, a, x, from.ld, beta, y, to.ld, UNORDERED);
    case TRSV: return invar_sparse_trsv(u.queue, u.op, u.view, alpha, a, x, y, UNORDERED);
    default: return invar_sparse_trsm(u.queue, u.op, u.view, u.layout, u.n, alpha, a, x, from.ld, y, to.ld, UNORDERED);
    }
}

static void check_call(use u, model m) {
    invar_data_type type = u.a.how.type;
    invar_scalar alpha = random_factor(type), beta = solves(u) ? (invar_scalar){0, 0} : random_factor(type);
    bool in_place = m.rows == m.cols && random_bits() % 5 == 0;
    grid x = grid_random(type, m.cols, u.n), y = grid_random(type, m.rows, u.n);
    for (int64_t at = 0; at < y.rows * y.cols; at++) {
        y.at[at] = in_place ? x.at[at] : beta.real == 0 ? (invar_scalar){NAN, NAN} : y.at[at];
    }
    int64_t gap = u.what != MM && u.what != TRSM ? 0 : test.emulated ? u.n % 2 : random_between(0, 1);
    dense from = dense_new(type, x, u.layout, gap, random_kind());
    dense to = in_place ? from : dense_new(type, y, u.layout, 2 * gap, random_kind());
    dense scalars[] = {scalar_new(type, alpha, random_kind()), scalar_new(type, beta, random_kind()),
                       scalar_new(type, (invar_scalar){NAN, NAN}, random_kind())};
    if (u.classic) {
        CHECK(call_classic(u, alpha.real, from, beta.real, to, scalars[2].memory.data) == SPARSE_STATUS_SUCCESS);
    } else {
        CHECK_OK(call_native(u, scalars[0].memory.data, from, scalars[1].memory.data, to, scalars[2].memory.data));
        CHECK_OK(invar_queue_wait(u.queue));
    }

    if (solves(u)) {
        bool upper = (u.view % 2 == 1) == (u.op == INVAR_NO_TRANSPOSE);
        reference_solve(type, m, upper, u.view >= INVAR_VIEW_UNIT_UPPER, alpha, x, y);
    } else {
        reference_multiply(type, m, alpha, x, beta, y);
    }
    check_dense(to, y);
    if (u.what == MV_DOT) {
        invar_scalar dot = reference_dot(type, in_place ? y.at : x.at, y.at, m.rows < m.cols ? m.rows : m.cols);
        check_dense(scalars[2], (grid){1, 1, &dot});
    }
    if (!in_place) {
        check_dense(from, x);
        buffer_free(from.memory);
    }
    buffer_free(to.memory);
    for (int nth = 0; nth < COUNT(scalars); nth++) {
        buffer_free(scalars[nth].memory);
    }
    free(x.at);
    free(y.at);
}

static void check_calls(use u, int calls, int number, const char *stage) {
    model m = reference_operator(u.a, u.view, u.op);
    for (int call = 0; call < calls; call++) {
        test_context("case %d, %s, call %d: routine %d, op %d, view %d, format %d, block %d, type %d, %" PRId64 " x %" PRId64
                     " with %" PRId64 " terms, %d columns in layout %d",
                     number, stage, call, u.what, u.op, u.view, u.a.form.format, (int)u.a.form.block, u.a.how.type, m.rows,
                     m.cols, m.nnz, (int)u.n, u.layout);
        check_call(u, m);
    }
    model_free(m);
}

static void check_native(use u, int number) {
    static const invar_sparse_routine PLANNED[] = {INVAR_SPARSE_ROUTINE_MV, INVAR_SPARSE_ROUTINE_MV, INVAR_SPARSE_ROUTINE_MM,
                                                   INVAR_SPARSE_ROUTINE_TRSV, INVAR_SPARSE_ROUTINE_TRSM};
    /* The CPU keeps the pattern of a transpose from the third call on. */
    check_calls(u, test.gpu ? 2 : 3, number, "no plan");
    renew_values(u);
    check_calls(u, 1, number, "no plan, and an edit");
    CHECK_OK(invar_sparse_drop_plans(u.a.handle));
    CHECK(plan_bytes(u.a.handle) == 0);

    int64_t limit = random_bits() % 3 ? INVAR_PLAN_NO_LIMIT : random_between(0, 50 * u.a.length);
    CHECK_OK(invar_sparse_plan(u.queue, PLANNED[u.what], u.op, u.view, u.a.handle, u.layout, u.n, limit, UNORDERED));
    check_calls(u, 1, number, "planned");
    renew_values(u);
    CHECK_OK(invar_sparse_values_changed(u.a.handle));
    check_calls(u, 1, number, "refreshed");
    /* An automatic queue may also have analysed the matrix on another device. */
    CHECK(limit == INVAR_PLAN_NO_LIMIT || u.queue == test.queues[1] || plan_bytes(u.a.handle) <= limit);
}

static sparse_status_t make_classic(use *u) {
    formatted a = u->a;
    sparse_index_base_t base = (sparse_index_base_t)a.how.base;
    int side = (int)a.form.block, rows = (int)a.elements.rows / side, cols = (int)a.elements.cols / side;
    int *starts = a.arrays[0].data, *indices = a.arrays[1].data;
    double *values = a.arrays[2].data;
    switch (a.form.format) {
    case INVAR_FORMAT_CSR: return mkl_sparse_d_create_csr(&u->classic, base, rows, cols, starts, starts + 1, indices, values);
    case INVAR_FORMAT_CSC: return mkl_sparse_d_create_csc(&u->classic, base, rows, cols, starts, starts + 1, indices, values);
    case INVAR_FORMAT_COO: return mkl_sparse_d_create_coo(&u->classic, base, rows, cols, (int)a.length, starts, indices, values);
    default:
        return mkl_sparse_d_create_bsr(&u->classic, base, classic_layout(a.form.block_layout), rows, cols, side, starts,
                                       starts + 1, indices, values);
    }
}

static void check_classic(use u, int number) {
    CHECK(make_classic(&u) == SPARSE_STATUS_SUCCESS);
    check_calls(u, test.gpu ? 2 : 3, number, "no hint");
    renew_values(u);
    check_calls(u, 1, number, "no hint, and an edit");
    struct matrix_descr descr = descr_for(u.view);
    sparse_status_t hinted = solves(u)      ? mkl_sparse_set_sv_hint(u.classic, operation_of(u), descr, 1000)
                             : u.what != MM ? mkl_sparse_set_mv_hint(u.classic, operation_of(u), descr, 1000)
                                            : mkl_sparse_set_mm_hint(u.classic, operation_of(u), descr,
                                                                     classic_layout(u.layout), (int)u.n, 1000);
    CHECK(hinted == SPARSE_STATUS_SUCCESS && mkl_sparse_optimize(u.classic) == SPARSE_STATUS_SUCCESS);
    check_calls(u, 1, number, "optimized");
    CHECK(mkl_sparse_destroy(u.classic) == SPARSE_STATUS_SUCCESS);
}

static use random_use(int number) {
    static const int64_t WIDTHS[] = {1, 2, 3, 4, 5, 8, 13, 32, 37};
    use u = {.queue = random_queue(), .what = (routine)(number / 4 % ROUTINES), .layout = INVAR_COLUMN_MAJOR, .n = 1};
    u.op = (invar_transpose)random_between(INVAR_NO_TRANSPOSE, INVAR_CONJUGATE_TRANSPOSE);
    u.view = (invar_matrix_view)random_between(solves(u) ? INVAR_VIEW_UPPER : INVAR_VIEW_GENERAL, INVAR_VIEW_UNIT_LOWER);
    if (!solves(u) && random_bits() % 2) {
        u.view = INVAR_VIEW_GENERAL;
        u.op = random_bits() % 2 ? INVAR_NO_TRANSPOSE : u.op;
    }
    bool may_be_oblong = !solves(u) && (u.view == INVAR_VIEW_GENERAL || u.view == INVAR_VIEW_UPPER || u.view == INVAR_VIEW_LOWER);
    u.a = random_matrix(number, !may_be_oblong || random_bits() % 2, solves(u) && u.view < INVAR_VIEW_UNIT_UPPER);
    if (u.what == MM || u.what == TRSM) {
        u.layout = random_bits() % 2 ? INVAR_ROW_MAJOR : INVAR_COLUMN_MAJOR;
        u.n = WIDTHS[random_between(0, u.a.length > 30000 ? 4 : COUNT(WIDTHS) - 1)];
        u.n = !test.emulated ? u.n : u.layout == INVAR_ROW_MAJOR ? 4 : 3;
    }
    renew_values(u);
    return u;
}

int main(int count, char **arguments) {
    CHECK(setenv("MKL_INTERFACE_LAYER", "LP64", 1) == 0);
    test_begin();
    int cases = (test.emulated ? 40 : 300) * (count > 1 ? atoi(arguments[1]) : 1);
    for (int number = 0; number < cases; number++) {
        random_seed((uint64_t)number);
        test_context("case %d", number);
        use u = random_use(number);
        check_native(u, number);
        storage how = u.a.how;
        if (how.type == INVAR_F64 && how.offset_type == INVAR_INDEX_32 && u.view != INVAR_VIEW_SYMMETRIC_FULL && u.a.elements.nnz) {
            check_classic(u, number);
        }
        formatted_free(u.a);
    }
    return test_end();
}
