/* The sweeps of oneMKL's sparse names, beside oneMKL. Both sides get the same arrays and the same hints, and only the call itself
 * is timed, with the release of a sparse result. A case is drawn again if oneMKL refuses it or gets it wrong. */
#include "stored.h"
#include "sweeps.h"

#include <math.h>
#include <mkl.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ENTRIES = 1 << 20, MOST_TERMS = 1 << 21, MOST_DENSE_ELEMENTS = 1 << 21, MOST_COLUMNS = 64, HINTED_CALLS = 1000 };

typedef enum { MV, MM, TRSV, ADD, SPMM, SPMMD, SYPR, CONVERT, SET_VALUE, SET_VALUE_AND_MV, OPTIMIZE_AND_MV } routine;
static const char *const ROUTINE_NAMES[] = {"mv", "mm", "trsv", "add", "spmm", "spmmd", "sypr", "convert", "set_value", "set_value+mv", "optimize+mv"};

static const struct matrix_descr GENERAL = {SPARSE_MATRIX_TYPE_GENERAL, SPARSE_FILL_MODE_UPPER, SPARSE_DIAG_NON_UNIT};
static const sparse_operation_t PLAIN = SPARSE_OPERATION_NON_TRANSPOSE;

typedef struct {
    routine routine;
    /* The patterns of op(A) and of B, and the matrices as they are stored. Only sums and products have a B. */
    factors patterns;
    stored a, b;
    sparse_operation_t op;
    struct matrix_descr descr;
    bool hinted;
    number alpha, beta;
    /* The dense operands, and y as it is before the call. */
    sparse_layout_t layout;
    int columns, x_rows, y_rows;
    void *x, *first_y;
    /* What `set_value` sets. */
    element edited;
} drawn_call;

typedef struct {
    const drawn_call *call;
    bool is_invar;
    sparse_matrix_t a, b, result;
    void *y;
    /* The first that was not a success. */
    sparse_status_t status;
} side;

static int threads;

/* These call a routine of the side `s`. Among the arguments of a typed one, `T` is its element and SCALAR(x) a number as one. */
#define CALL(name, ...) note(s, (s->is_invar ? INVAR(mkl_sparse_##name) : mkl_sparse_##name)(__VA_ARGS__))
#define CALL_AS(letter, element, name, ...)        \
    ({                                             \
        __attribute__((unused)) typedef element T; \
        CALL(letter##_##name, __VA_ARGS__);        \
    })
#define TYPED(name, ...)                                                         \
    (s->call->a.style.type == 's'   ? CALL_AS(s, float, name, __VA_ARGS__)        \
     : s->call->a.style.type == 'd' ? CALL_AS(d, double, name, __VA_ARGS__)       \
     : s->call->a.style.type == 'c' ? CALL_AS(c, MKL_Complex8, name, __VA_ARGS__) \
                                    : CALL_AS(z, MKL_Complex16, name, __VA_ARGS__))
#define SCALAR(x) \
    _Generic((T){0}, MKL_Complex8: (MKL_Complex8){creal(x), cimag(x)}, MKL_Complex16: (MKL_Complex16){creal(x), cimag(x)}, default: creal(x))

static void note(side *s, sparse_status_t status) {
    if (s->status == SPARSE_STATUS_SUCCESS) s->status = status;
}

static int leading_dimension(const drawn_call *c, int rows) {
    return c->layout == SPARSE_LAYOUT_ROW_MAJOR ? c->columns : rows;
}

static size_t y_bytes(const drawn_call *c) {
    return (size_t)c->y_rows * c->columns * bench_element_bytes(c->a.style.type);
}

static void run(void *context) {
    side *s = context;
    const drawn_call *c = s->call;
    if (s->result) CALL(destroy, s->result);
    s->result = NULL;
    if (c->routine == SET_VALUE || c->routine == SET_VALUE_AND_MV) {
        TYPED(set_value, s->a, c->edited.row + c->a.style.base, c->edited.column + c->a.style.base, ((T *)c->a.values)[c->edited.index]);
    }
    if (c->routine == OPTIMIZE_AND_MV) CALL(optimize, s->a);
    switch (c->routine) {
    case SET_VALUE: break;
    case SET_VALUE_AND_MV:
    case OPTIMIZE_AND_MV:
    case MV: TYPED(mv, c->op, SCALAR(c->alpha), s->a, c->descr, c->x, SCALAR(c->beta), s->y); break;
    case MM:
        TYPED(mm, c->op, SCALAR(c->alpha), s->a, c->descr, c->layout, c->x, c->columns, leading_dimension(c, c->x_rows), SCALAR(c->beta), s->y,
              leading_dimension(c, c->y_rows));
        break;
    case TRSV: TYPED(trsv, c->op, SCALAR(c->alpha), s->a, c->descr, c->x, s->y); break;
    case ADD: TYPED(add, c->op, s->a, SCALAR(c->alpha), s->b, &s->result); break;
    case SPMM: CALL(spmm, c->op, s->a, s->b, &s->result); break;
    case SPMMD: TYPED(spmmd, c->op, s->a, s->b, c->layout, s->y, leading_dimension(c, c->y_rows)); break;
    case SYPR: CALL(sypr, c->op, s->a, s->b, c->descr, &s->result, SPARSE_STAGE_FULL_MULT); break;
    case CONVERT: CALL(convert_csr, s->a, c->op, &s->result);
    }
}

static sparse_matrix_t create(side *s, stored m) {
    sparse_matrix_t made = NULL;
    const sparse_index_base_t base = m.style.base;
    switch (m.style.format) {
    case CSR: TYPED(create_csr, &made, base, m.rows, m.cols, m.starts, m.ends, m.indices, m.values); break;
    case CSC: TYPED(create_csc, &made, base, m.rows, m.cols, m.starts, m.ends, m.indices, m.values); break;
    case COO: TYPED(create_coo, &made, base, m.rows, m.cols, m.len, m.starts, m.indices, m.values); break;
    case BSR: TYPED(create_bsr, &made, base, m.style.block_layout, m.rows, m.cols, m.style.block, m.starts, m.ends, m.indices, m.values);
    }
    return made;
}

static side open_side(const drawn_call *c, bool is_invar) {
    side opened = {.call = c, .is_invar = is_invar}, *s = &opened;
    s->y = memcpy(bench_alloc(y_bytes(c) + 1), c->first_y, y_bytes(c));
    s->a = create(s, c->a);
    if (c->b.values) s->b = create(s, c->b);
    if (!c->hinted) return opened;
    switch (c->routine) {
    case MM: CALL(set_mm_hint, s->a, c->op, c->descr, c->layout, c->columns, HINTED_CALLS); break;
    case TRSV: CALL(set_sv_hint, s->a, c->op, c->descr, HINTED_CALLS); break;
    default: CALL(set_mv_hint, s->a, c->op, c->descr, HINTED_CALLS);
    }
    CALL(optimize, s->a);
    return opened;
}

static void close_side(side *s) {
    if (s->result) CALL(destroy, s->result);
    if (s->b) CALL(destroy, s->b);
    if (s->a) CALL(destroy, s->a);
    free(s->y);
}

static stored export_result(side *s) {
    stored m = {.style = s->call->a.style};
    sparse_index_base_t base = 0;
    if (s->call->routine == CONVERT) m.style = (style){.type = m.style.type, .format = CSR, .block = 1};
    switch (m.style.format) {
    case CSC: TYPED(export_csc, s->result, &base, &m.rows, &m.cols, &m.starts, &m.ends, &m.indices, (T **)&m.values); break;
    case BSR:
        TYPED(export_bsr, s->result, &base, &m.style.block_layout, &m.rows, &m.cols, &m.style.block, &m.starts, &m.ends, &m.indices, (T **)&m.values);
        break;
    default: TYPED(export_csr, s->result, &base, &m.rows, &m.cols, &m.starts, &m.ends, &m.indices, (T **)&m.values);
    }
    m.style.base = base;
    return m;
}

/* A dense operand times the probe, which has an element for each column. */
static number *dense_times(const drawn_call *c, const void *dense, int rows, const number *probe) {
    const size_t row_step = c->layout == SPARSE_LAYOUT_ROW_MAJOR ? c->columns : 1;
    const size_t column_step = c->layout == SPARSE_LAYOUT_ROW_MAJOR ? 1 : rows;
    number *sums = calloc(rows, sizeof *sums);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < c->columns; column++) {
            sums[row] += get_number(c->a.style.type, dense, row * row_step + column * column_step) * probe[column];
        }
    }
    return sums;
}

/* These two free the vectors that they are given and do not return. */
static number *then_times(stored m, sparse_operation_t op, struct matrix_descr descr, number *x) {
    number *y = times_vector(m, op, descr, x);
    free(x);
    return y;
}

static number *combined(number alpha, number *x, number beta, number *y, int len) {
    for (int at = 0; at < len; at++) x[at] = alpha * x[at] + beta * y[at];
    free(y);
    return x;
}

/* The result times the probe, as the operands give it. For a solve it is the right-hand side. */
static number *expected_of(const drawn_call *c, const number *probe) {
    const sparse_operation_t adjoint = c->op == PLAIN ? SPARSE_OPERATION_CONJUGATE_TRANSPOSE : PLAIN;
    switch (c->routine) {
    case TRSV: return dense_times(c, c->x, c->x_rows, &(number){c->alpha * probe[0]});
    case ADD: return combined(c->alpha, times_vector(c->a, c->op, GENERAL, probe), 1, times_vector(c->b, PLAIN, GENERAL, probe), c->y_rows);
    case SPMM:
    case SPMMD: return then_times(c->a, c->op, GENERAL, times_vector(c->b, PLAIN, GENERAL, probe));
    case SYPR: return then_times(c->a, c->op, GENERAL, then_times(c->b, PLAIN, c->descr, times_vector(c->a, adjoint, GENERAL, probe)));
    case CONVERT: return times_vector(c->a, c->op, GENERAL, probe);
    case SET_VALUE: return dense_times(c, c->first_y, c->y_rows, probe);
    default:
        return combined(c->alpha, then_times(c->a, c->op, c->descr, dense_times(c, c->x, c->x_rows, probe)), c->beta,
                        dense_times(c, c->first_y, c->y_rows, probe), c->y_rows);
    }
}

/* Runs the call once, and compares its result's product with the probe. Only a solve rounds. */
static bool is_right(side *s, const number *probe, const number *expected) {
    const drawn_call *c = s->call;
    if (s->status == SPARSE_STATUS_SUCCESS) run(s);
    const stored result = s->status == SPARSE_STATUS_SUCCESS && s->result ? export_result(s) : (stored){0};
    if (s->status != SPARSE_STATUS_SUCCESS) return false;
    number *found = s->result ? times_vector(result, PLAIN, c->descr, probe) : dense_times(c, s->y, c->y_rows, probe);
    if (c->routine == TRSV) found = then_times(c->a, c->op, c->descr, found);
    const double tolerance = c->routine != TRSV ? 0 : bench_is_single(c->a.style.type) ? 0.05 : 1e-9;
    bool right = true;
    for (int row = 0; row < c->y_rows; row++) {
        const number error = found[row] - expected[row];
        right &= fabs(creal(error)) + fabs(cimag(error)) <= tolerance;
    }
    free(found);
    return right;
}

static style draw_style(routine which) {
    static const format ANY[] = {CSR, CSR, CSR, CSC, COO, BSR}, COMPRESSED[] = {CSR, CSR, CSR, CSC, BSR};
    style how = {.type = sweep_letter("sdcz"), .block = 1};
    how.format = which >= ADD && which <= SYPR ? SWEEP_ONE_OF(COMPRESSED) : SWEEP_ONE_OF(ANY);
    how.base = sweep_chance(0.3);
    how.block_layout = how.base ? SPARSE_LAYOUT_COLUMN_MAJOR : SPARSE_LAYOUT_ROW_MAJOR;
    /* oneMKL's sypr crashes on unsorted rows. */
    how.unsorted = sweep_chance(0.3) && which != SYPR;
    if (how.format == BSR) how.block = sweep_log_uniform(2, 8);
    return how;
}

static struct matrix_descr draw_descr(routine which, char type) {
    const sparse_matrix_type_t mirrored = bench_parts(type) == 2 ? SPARSE_MATRIX_TYPE_HERMITIAN : SPARSE_MATRIX_TYPE_SYMMETRIC;
    const sparse_fill_mode_t mode = sweep_chance(0.5) ? SPARSE_FILL_MODE_UPPER : SPARSE_FILL_MODE_LOWER;
    const sparse_diag_type_t diag = sweep_chance(0.3) ? SPARSE_DIAG_UNIT : SPARSE_DIAG_NON_UNIT;
    if (which == SYPR) return (struct matrix_descr){mirrored, SPARSE_FILL_MODE_UPPER, SPARSE_DIAG_NON_UNIT};
    if (which > TRSV || (which != TRSV && sweep_chance(0.7))) return GENERAL;
    if (which == TRSV || sweep_chance(0.3)) return (struct matrix_descr){SPARSE_MATRIX_TYPE_TRIANGULAR, mode, diag};
    return (struct matrix_descr){sweep_chance(0.5) ? mirrored : SPARSE_MATRIX_TYPE_SYMMETRIC, mode, SPARSE_DIAG_NON_UNIT};
}

static factors draw_patterns(const drawn_call *c, int block) {
    const int most_entries = MOST_ENTRIES / (block * block);
    if (c->routine < SPMM || c->routine > SYPR) {
        const bool is_general = c->descr.type == SPARSE_MATRIX_TYPE_GENERAL;
        const pattern a = draw_pattern(c->routine == TRSV ? SQUARE_WITH_DIAGONAL : is_general ? ANY_SHAPE : SQUARE, most_entries);
        return (factors){a, c->routine == ADD ? draw_pattern_like(a) : (pattern){0}};
    }
    for (int entries = most_entries;; entries = entries / 2 + 16) {
        const factors f = draw_factors(entries, MOST_TERMS / (block * block), c->routine == SYPR);
        if (c->routine != SPMMD || (double)f.left.rows * f.right.cols * block * block <= MOST_DENSE_ELEMENTS) return f;
        free_pattern(f.left);
        free_pattern(f.right);
    }
}

static void drop_imaginary_diagonal(element e, void *context) {
    const stored *m = context;
    if (e.row == e.column) set_number(m->style.type, m->values, e.index, creal(get_number(m->style.type, m->values, e.index)));
}

static void find_edited(element e, void *context) {
    element *edited = context;
    if (e.index == edited->index) *edited = e;
}

static void draw_matrices(drawn_call *c, style how) {
    c->patterns = draw_patterns(c, how.block);
    const pattern a = c->op == PLAIN ? copied(c->patterns.left) : transposed(c->patterns.left);
    c->a = store(a, how);
    free_pattern(a);
    if (c->patterns.right.offsets) c->b = store(c->patterns.right, how);
    if (c->routine == TRSV) make_solvable(c->a);
    if (c->descr.type == SPARSE_MATRIX_TYPE_HERMITIAN) {
        stored *mirrored = c->routine == SYPR ? &c->b : &c->a;
        for_each_element(*mirrored, drop_imaginary_diagonal, mirrored);
    }
    if (c->routine == SET_VALUE || c->routine == SET_VALUE_AND_MV) {
        c->edited.index = sweep_uniform(0, (int64_t)c->a.len * how.block * how.block - 1);
        for_each_element(c->a, find_edited, &c->edited);
    }
}

static drawn_call draw_call(routine which) {
    const style how = draw_style(which);
    drawn_call c = {.routine = which, .op = PLAIN, .descr = draw_descr(which, how.type), .alpha = 1, .columns = 1};
    if (which != SET_VALUE && sweep_chance(0.35)) {
        const bool conjugates = bench_parts(how.type) == 2 && (which == SYPR || sweep_chance(0.5));
        c.op = conjugates ? SPARSE_OPERATION_CONJUGATE_TRANSPOSE : SPARSE_OPERATION_TRANSPOSE;
    }
    c.hinted = (which <= TRSV || which >= SET_VALUE) && sweep_chance(0.5);
    if (sweep_chance(0.4)) c.alpha = -0.5;
    if (sweep_chance(0.4)) c.beta = sweep_chance(0.5) ? 1 : -1;
    c.layout = sweep_chance(0.5) ? SPARSE_LAYOUT_ROW_MAJOR : SPARSE_LAYOUT_COLUMN_MAJOR;
    draw_matrices(&c, how);

    c.x_rows = c.patterns.left.cols * how.block;
    c.y_rows = c.patterns.left.rows * how.block;
    if (which == MM) {
        const int work = c.a.len * how.block * how.block / 4 + c.x_rows + c.y_rows;
        c.columns = sweep_log_uniform(1, fmax(1, fmin(MOST_COLUMNS, MOST_DENSE_ELEMENTS / work)));
    }
    c.x = draw_numbers(how.type, (size_t)c.x_rows * c.columns);
    if (which == SPMMD) c.columns = c.b.cols * how.block;
    c.first_y = draw_numbers(how.type, (size_t)c.y_rows * c.columns);
    return c;
}

static void free_call(drawn_call *c) {
    free_pattern(c->patterns.left);
    free_pattern(c->patterns.right);
    free_stored(c->a);
    free_stored(c->b);
    free(c->x);
    free(c->first_y);
}

static void describe(const drawn_call *c) {
    const style how = c->a.style;
    const sparse_matrix_type_t kind = c->descr.type;
    sweep_describe("%c %s %c %s", how.type, ROUTINE_NAMES[c->routine], "NTC"[c->op - PLAIN], FORMAT_NAMES[how.format]);
    if (how.format == BSR) sweep_describe("%d", how.block);
    describe_pattern(c->patterns.left);
    if (c->b.values) describe_pattern(c->patterns.right);
    if (c->routine <= TRSV && kind != SPARSE_MATRIX_TYPE_GENERAL) {
        sweep_describe(" %s%s", c->descr.diag == SPARSE_DIAG_UNIT ? "unit-" : "", c->descr.mode == SPARSE_FILL_MODE_UPPER ? "upper" : "lower");
        if (kind != SPARSE_MATRIX_TYPE_TRIANGULAR) sweep_describe("-%s", kind == SPARSE_MATRIX_TYPE_SYMMETRIC ? "symmetric" : "Hermitian");
    }
    if (c->routine == MM || c->routine == SPMMD) sweep_describe(" %d %s", c->columns, c->layout == SPARSE_LAYOUT_ROW_MAJOR ? "row-major" : "column-major");
    sweep_describe("%s%s%s", how.base ? " base-1" : "", how.unsorted ? " unsorted" : "", c->hinted ? " hinted" : "");
}

static sweep_times measure(routine which) {
    sweep_times times = {0};
    while (times.peer == 0) {
        drawn_call c = draw_call(which);
        number *probe = draw_numbers('z', c.columns + c.x_rows + c.y_rows + (size_t)c.b.cols * c.b.style.block);
        number *expected = expected_of(&c, probe);
        side peer = open_side(&c, false);
        if (is_right(&peer, probe, expected)) {
            describe(&c);
            side invar = open_side(&c, true);
            if (!is_right(&invar, probe, expected)) sweep_fail("Invar's result is wrong, with the status %d", invar.status);
            bench_entry entries[] = {{.run = run, .context = &invar}, {.run = run, .context = &peer}};
            bench_race(entries, 2, threads > 1 ? (bench_method){2, 4e-4, 1.5e-3} : (bench_method){2, 2e-4, 0});
            if (invar.status != SPARSE_STATUS_SUCCESS) sweep_fail("Invar returned %d", invar.status);
            if (peer.status == SPARSE_STATUS_SUCCESS) times = (sweep_times){.invar = entries[0].best, .peer = entries[1].best};
            close_side(&invar);
        }
        close_side(&peer);
        free(expected);
        free(probe);
        free_call(&c);
    }
    return times;
}

static sweep_times measure_dense_operands(void) {
    return measure(sweep_uniform(MV, TRSV));
}

static sweep_times measure_products(void) {
    static const routine ROUTINES[] = {ADD, ADD, SPMM, SPMM, SPMM, SPMMD, SYPR};
    return measure(SWEEP_ONE_OF(ROUTINES));
}

static sweep_times measure_edits(void) {
    static const routine ROUTINES[] = {CONVERT, CONVERT, CONVERT, SET_VALUE, SET_VALUE_AND_MV, OPTIMIZE_AND_MV};
    return measure(SWEEP_ONE_OF(ROUTINES));
}

static void start(int count) {
    threads = count;
    mkl_set_num_threads(count);
}

int sweep_sparse_blas(void) {
    static const sweep_family FAMILIES[] = {
        {"mv-mm-trsv", "oneMKL", 120, measure_dense_operands},
        {"add-spmm-sypr", "oneMKL", 80, measure_products},
        {"convert-edit", "oneMKL", 60, measure_edits},
    };
    sweep_run_on_cpus(FAMILIES, BENCH_LENGTH(FAMILIES), start);
    return 0;
}
