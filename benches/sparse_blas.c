/* Sparse BLAS under oneMKL's names, beside oneMKL's own, in f64 on the real matrices. Each side has its own handle,
 * given the hint for the operation and optimized, outside the time. A cell is oneMKL's best time over Invar's.
 *
 * The products with dense operands and the solves also run in another format, where BSR has a block of 3 x 3 for each entry. With
 * `native`, Invar's side is the native call with its plan.
 *
 *   sparse-blas [one-core] [all-cores] [unoptimized] [native] [csc | coo | bsr] [times] [OPERATION ...] [SET or CASE ...]
 *   sparse-blas sweep [...]
 */
#define _GNU_SOURCE
#include "sparse/cases.h"
#include "sparse/sweeps.h"

#include <math.h>
#include <mkl.h>

#define FUNCTIONS(F)                                                                                              \
    F(d_create_csr) F(d_create_csc) F(d_create_coo) F(d_create_bsr)                                               \
    F(d_export_csr) F(destroy) F(set_mv_hint) F(set_mm_hint) F(set_sv_hint) F(optimize) F(d_mv) F(d_mm) F(d_trsv) \
        F(d_add) F(sp2m) F(order)
#define FIELD(name) __typeof__(mkl_sparse_##name) *name;
#define THEIRS(name) mkl_sparse_##name,
#define OURS(name) (__typeof__(mkl_sparse_##name) *)bench_invar("mkl_sparse_" #name),

typedef struct {
    FUNCTIONS(FIELD)
} library;

typedef enum { MV, MM, TRSV, ADD, FINALIZE } routine;

typedef struct {
    const char *name;
    routine routine;
    bool transposed;
    /* mm: the operands' layout and columns. trsv: whether the triangle is the upper. add: whether B is A with its rows
     * moved up by one, so that the patterns differ, or else A itself. finalize, which
     * repeats the last stage of op(A) A: whether each call has new handles and orders C, as in Kokkos Kernels, or
     * neither, as in PETSc. */
    bool variant;
    int columns;
} operation;

static const operation OPERATIONS[] = {
    {"mv", MV, false, false, 1},        {"mv-t", MV, true, false, 1},     {"mm-r4", MM, false, false, 4},
    {"mm-r32", MM, false, false, 32},   {"mm-c4", MM, false, true, 4},    {"mm-c32", MM, false, true, 32},
    {"trsv-l", TRSV, false, false, 1},  {"trsv-u", TRSV, false, true, 1}, {"add", ADD, false, true, 1},
    {"add-same", ADD, false, false, 1}, {"add-t", ADD, true, false, 1},
    {"petsc", FINALIZE, false, false, 1}, {"petsc-t", FINALIZE, true, false, 1}, {"kokkos", FINALIZE, false, true, 1},
};
enum { COUNT = BENCH_LENGTH(OPERATIONS), MOST_COLUMNS = 32 };

typedef struct {
    const library *library;
    const operation *operation;
    sparse_matrix_t a, b, result;
    invar_csr arrays;
    struct matrix_descr descr;
    int n;
    const double *x;
    double *y;
    /* Unless this is NULL, it is called in place of `a`. */
    invar_sparse_matrix *native;
} side;

static int argc, threads;
static char **argv;
static invar_sparse_format format = INVAR_FORMAT_CSR;
static int block = 1;
static invar_queue *queue;

static void check(sparse_status_t status) {
    if (status != SPARSE_STATUS_SUCCESS) bench_fail("a call returned %d", status);
}

static sparse_operation_t op_of(const side *s) {
    return s->operation->transposed ? SPARSE_OPERATION_TRANSPOSE : SPARSE_OPERATION_NON_TRANSPOSE;
}

static sparse_layout_t layout_of(const side *s) {
    return s->operation->variant ? SPARSE_LAYOUT_COLUMN_MAJOR : SPARSE_LAYOUT_ROW_MAJOR;
}

static sparse_matrix_t handle(const side *s, invar_csr m) {
    sparse_matrix_t made;
    int *offsets = m.row_offsets;
    const sparse_index_base_t base = SPARSE_INDEX_BASE_ZERO;
    const int n = (int)m.rows;
    switch (format) {
    case INVAR_FORMAT_CSR: check(s->library->d_create_csr(&made, base, n, n, offsets, offsets + 1, m.columns, m.values)); break;
    case INVAR_FORMAT_CSC: check(s->library->d_create_csc(&made, base, n, n, offsets, offsets + 1, m.columns, m.values)); break;
    case INVAR_FORMAT_COO: check(s->library->d_create_coo(&made, base, n, n, (int)m.nnz, offsets, m.columns, m.values)); break;
    default: check(s->library->d_create_bsr(&made, base, SPARSE_LAYOUT_ROW_MAJOR, n, n, block, offsets, offsets + 1, m.columns, m.values));
    }
    return made;
}

static void stage(side *s, sparse_request_t request) {
    const bool kokkos = s->operation->variant;
    if (kokkos) {
        check(s->library->destroy(s->a));
        check(s->library->destroy(s->b));
        s->a = handle(s, s->arrays);
        s->b = handle(s, s->arrays);
    }
    check(s->library->sp2m(op_of(s), s->descr, s->a, SPARSE_OPERATION_NON_TRANSPOSE, s->descr, s->b, request, &s->result));
    if (kokkos && request == SPARSE_STAGE_FINALIZE_MULT) check(s->library->order(s->result));
}

static invar_transpose native_op(const side *s) {
    return s->operation->transposed ? INVAR_TRANSPOSE : INVAR_NO_TRANSPOSE;
}

static invar_matrix_view native_view(const side *s) {
    return s->operation->routine != TRSV ? INVAR_VIEW_GENERAL : s->operation->variant ? INVAR_VIEW_UPPER : INVAR_VIEW_LOWER;
}

static invar_layout native_layout(const side *s) {
    return s->operation->variant ? INVAR_COLUMN_MAJOR : INVAR_ROW_MAJOR;
}

static void run_native(const side *s, int columns, int ld) {
    static const double ONE = 1, ZERO = 0;
    if (s->operation->routine == TRSV) {
        INVAR_CALL(sparse_trsv, queue, native_op(s), native_view(s), &ONE, s->native, s->x, s->y, NULL, 0, NULL);
    } else {
        INVAR_CALL(sparse_mm, queue, native_op(s), native_view(s), native_layout(s), columns, &ONE, s->native, s->x, ld, &ZERO, s->y, ld, NULL, 0, NULL);
    }
}

static void prepare_native(side *s, invar_csr m) {
    const int64_t n = m.rows;
    const invar_index_type narrow = INVAR_INDEX_32;
    s->native = handle_of(m);
    if (format == INVAR_FORMAT_CSC) {
        INVAR_CALL(sparse_set_csc, s->native, &(invar_csc){n, n, m.nnz, 0, narrow, narrow, INVAR_F64, m.row_offsets, m.columns, m.values});
    } else if (format == INVAR_FORMAT_COO) {
        INVAR_CALL(sparse_set_coo, s->native, &(invar_coo){n, n, m.nnz, 0, narrow, INVAR_F64, m.row_offsets, m.columns, m.values});
    } else if (format == INVAR_FORMAT_BSR) {
        INVAR_CALL(sparse_set_bsr, s->native, &(invar_bsr){n, n, m.nnz, block, INVAR_ROW_MAJOR, 0, narrow, INVAR_F64, m.row_offsets, m.columns, m.values});
    }
    if (has_argument(argc, argv, "unoptimized")) return;
    INVAR_CALL(sparse_plan, queue, s->operation->routine == TRSV ? INVAR_SPARSE_ROUTINE_TRSV : INVAR_SPARSE_ROUTINE_MM, native_op(s), native_view(s),
               s->native, native_layout(s), s->operation->columns, INVAR_PLAN_NO_LIMIT, NULL, 0, NULL);
}

static void run(void *context) {
    side *s = context;
    int columns = s->operation->columns, ld = s->operation->variant ? s->n : columns;
    if (s->native) {
        run_native(s, columns, ld);
        return;
    }
    switch (s->operation->routine) {
    case MV: check(s->library->d_mv(op_of(s), 1, s->a, s->descr, s->x, 0, s->y)); break;
    case MM: check(s->library->d_mm(op_of(s), 1, s->a, s->descr, layout_of(s), s->x, columns, ld, 0, s->y, ld)); break;
    case TRSV: check(s->library->d_trsv(op_of(s), 1, s->a, s->descr, s->x, s->y)); break;
    case FINALIZE: stage(s, SPARSE_STAGE_FINALIZE_MULT); break;
    case ADD:
        if (s->result) check(s->library->destroy(s->result));
        check(s->library->d_add(op_of(s), s->a, 2, s->b, &s->result));
    }
}

static void prepare(side *s, invar_csr a, invar_csr b) {
    enum { CALLS = 100000 };
    s->a = handle(s, a);
    s->b = handle(s, s->operation->routine > TRSV ? b : a);
    s->descr = (struct matrix_descr){SPARSE_MATRIX_TYPE_GENERAL, SPARSE_FILL_MODE_LOWER, SPARSE_DIAG_NON_UNIT};
    if (s->operation->routine == TRSV) {
        s->descr.type = SPARSE_MATRIX_TYPE_TRIANGULAR;
        s->descr.mode = s->operation->variant ? SPARSE_FILL_MODE_UPPER : SPARSE_FILL_MODE_LOWER;
    }
    if (s->operation->routine == FINALIZE) {
        s->arrays = b;
        stage(s, s->operation->variant ? SPARSE_STAGE_NNZ_COUNT : SPARSE_STAGE_FULL_MULT_NO_VAL);
        stage(s, SPARSE_STAGE_FINALIZE_MULT);
    }
    if (has_argument(argc, argv, "unoptimized")) return;
    sparse_status_t status;
    switch (s->operation->routine) {
    case MV: status = s->library->set_mv_hint(s->a, op_of(s), s->descr, CALLS); break;
    case MM: status = s->library->set_mm_hint(s->a, op_of(s), s->descr, layout_of(s), s->operation->columns, CALLS); break;
    case TRSV: status = s->library->set_sv_hint(s->a, op_of(s), s->descr, CALLS); break;
    default: return; /* the others have no hint */
    }
    if (status == SPARSE_STATUS_SUCCESS) status = s->library->optimize(s->a);
    /* oneMKL takes no hints for some formats. */
    if (status != SPARSE_STATUS_NOT_SUPPORTED) check(status);
}

/* A sparse result leaves its product with x in y, by a plain loop, and the length of each row after that. oneMKL's rows are
 * unsorted, so the sums are in extended precision: else the order alone would tell two long rows apart. */
static void finish(side *s) {
    if (s->result) {
        sparse_index_base_t base;
        int rows, cols, *starts, *ends, *columns;
        double *values;
        check(s->library->d_export_csr(s->result, &base, &rows, &cols, &starts, &ends, &columns, &values));
        for (int row = 0; row < rows; row++) {
            long double sum = 0;
            for (int at = starts[row]; at < ends[row]; at++) sum += (long double)values[at] * s->x[columns[at]];
            s->y[row] = (double)sum;
            s->y[rows + row] = ends[row] - starts[row];
        }
        check(s->library->destroy(s->result));
    }
    check(s->library->destroy(s->a));
    check(s->library->destroy(s->b));
    INVAR_CALL(sparse_matrix_destroy, s->native);
}

/* Row `i` is row `i + shift` of A. With `dominant`, it has a diagonal entry that outweighs the others. */
static invar_csr derived(invar_csr a, int shift, bool dominant) {
    int *offsets = bench_alloc((size_t)(a.rows + 1) * sizeof *offsets), len = 0;
    int *columns = bench_alloc((size_t)(a.nnz + a.rows) * sizeof *columns);
    double *values = bench_alloc((size_t)(a.nnz + a.rows) * sizeof *values);
    for (int row = 0; row < a.rows; row++) {
        const int *from = (const int *)a.row_offsets + (row + shift) % a.rows;
        bool placed = !dominant;
        offsets[row] = len;
        for (int at = from[0]; at <= from[1]; at++) {
            int column = at < from[1] ? ((const int *)a.columns)[at] : (int)a.cols;
            if (!placed && column >= row) {
                columns[len] = row;
                values[len++] = 1 + from[1] - from[0];
                placed = true;
            }
            if (column < a.cols && !(dominant && column == row)) {
                columns[len] = column;
                values[len++] = bench_random();
            }
        }
    }
    offsets[a.rows] = len;
    return (invar_csr){a.rows, a.cols, len, 0, a.offset_type, a.index_type, a.value_type, offsets, columns, values};
}

/* Gives the matrix the arrays of the chosen format. In CSC they are as they were, and so stand for the transpose. */
static void reformat(invar_csr *m) {
    if (format == INVAR_FORMAT_COO) {
        int *offsets = m->row_offsets, *rows = bench_alloc((size_t)m->nnz * sizeof *rows);
        for (int row = 0; row < m->rows; row++) {
            for (int at = offsets[row]; at < offsets[row + 1]; at++) rows[at] = row;
        }
        free(offsets);
        m->row_offsets = rows;
    } else if (format == INVAR_FORMAT_BSR) {
        const int size = block * block;
        double *values = m->values, *blocks = bench_alloc((size_t)m->nnz * (size_t)size * sizeof *blocks);
        for (int64_t at = 0; at < m->nnz * size; at++) blocks[at] = at % size % (block + 1) ? bench_random() / size : values[at / size];
        free(values);
        m->values = blocks;
    }
}

static bool wanted(const operation *which) {
    if (which->routine > TRSV && (format != INVAR_FORMAT_CSR || queue)) return false;
    /* oneMKL takes the other formats with base 0 only with row-major operands. */
    if (which->routine == MM && which->variant && format != INVAR_FORMAT_CSR) return false;
    bool any = false;
    for (int i = 0; i < COUNT; i++) any |= has_argument(argc, argv, OPERATIONS[i].name);
    return !any || has_argument(argc, argv, which->name);
}

static void run_case(const sparse_case *which, const library *libraries, bench_mean *means) {
    invar_csr a, unused;
    make_operands(which, &a, &unused);
    invar_csr moved = derived(a, 1, false), same = derived(a, 0, false), solvable = derived(a, 0, true);
    reformat(&a);
    reformat(&solvable);
    const int n = (int)a.rows * block;
    size_t len = (size_t)n * MOST_COLUMNS;
    double *x = bench_alloc(3 * len * sizeof *x), seconds[2][COUNT];
    for (size_t i = 0; i < len; i++) x[i] = bench_random();
    printf("%-18s", which->name);
    for (const operation *op = OPERATIONS; op < OPERATIONS + COUNT; op++) {
        if (!wanted(op)) continue;
        side sides[2];
        bench_entry entries[2];
        for (size_t i = 0; i < 2; i++) {
            sides[i] =
                (side){.library = libraries + i, .operation = op, .n = n, .x = x, .y = x + (i + 1) * len};
            const invar_csr first = op->routine == TRSV ? solvable : op->routine == FINALIZE ? same : a;
            prepare(&sides[i], first, op->routine == ADD && op->variant ? moved : same);
            if (queue && i == 0) prepare_native(&sides[i], first);
            entries[i] = (bench_entry){.run = run, .context = &sides[i]};
        }
        bench_race(entries, 2, (bench_method){3, 2e-3, threads > 1 ? 2e-3 : 0});
        for (size_t i = 0; i < 2; i++) {
            finish(&sides[i]);
            seconds[i][op - OPERATIONS] = entries[i].best;
        }
        const bool is_sparse = op->routine == ADD || op->routine == FINALIZE;
        for (size_t i = 0; i < (size_t)(n * (is_sparse ? 2 : op->columns)); i++) {
            if (!(fabs(sides[0].y[i] - sides[1].y[i]) < 1e-10))
                bench_fail("%s: the results differ at %zu", op->name, i);
        }
        bench_cell(entries[1].best / entries[0].best, 8, 2);
        bench_mean_add(&means[op - OPERATIONS], entries[1].best / entries[0].best);
    }
    for (int i = 0; i < 2 && has_argument(argc, argv, "times"); i++) {
        printf("\n%18s", i ? "oneMKL, us" : "Invar, us");
        for (int op = 0; op < COUNT; op++) {
            if (wanted(OPERATIONS + op)) bench_cell(1e6 * seconds[i][op], 8, 1);
        }
    }
    printf("\n");
    fflush(stdout);
    free(x);
    free_operands(a, a);
    free_operands(moved, same);
    free_operands(solvable, solvable);
}

static void run_all(int count) {
    mkl_set_num_threads(threads = count);
    const library libraries[] = {{FUNCTIONS(OURS)}, {FUNCTIONS(THEIRS)}};
    if (has_argument(argc, argv, "native")) {
        const invar_device *cpu;
        INVAR_CALL(device_get, 0, &cpu);
        INVAR_CALL(queue_create, cpu, 0, &queue);
    }
    printf("\n%d threads\n%18s", threads, "");
    for (int op = 0; op < COUNT; op++) {
        if (wanted(OPERATIONS + op)) printf(" %8s", OPERATIONS[op].name);
    }
    printf("\n");
    /* The generated matrices are large, so they run only when they are named. */
    bench_mean means[COUNT] = {0};
    for (const sparse_case *which = CASES; which < CASES + CASE_COUNT; which++) {
        bool named = has_argument(argc, argv, which->name) || has_argument(argc, argv, SET_NAMES[which->set]);
        if (which->set == REAL ? case_selected(argc, argv, which) : which->set == GENERATED && named) {
            run_case(which, libraries, means);
        }
    }
    printf("%-18s", "geometric mean");
    for (int op = 0; op < COUNT; op++) {
        if (wanted(OPERATIONS + op)) bench_cell(bench_mean_value(&means[op]), 8, 2);
    }
    printf("\n");
}

int main(int count, char **words) {
    if (sweep_requested(count, words)) return sweep_sparse_blas();
    argc = count;
    argv = words;
    char allowed[256] = "one-core all-cores unoptimized native csc coo bsr times";
    for (int op = 0; op < COUNT; op++) strcat(strcat(allowed, " "), OPERATIONS[op].name);
    allow_cases_and(argc, argv, allowed);
    if (has_argument(argc, argv, "csc")) format = INVAR_FORMAT_CSC;
    if (has_argument(argc, argv, "coo")) format = INVAR_FORMAT_COO;
    if (has_argument(argc, argv, "bsr")) format = INVAR_FORMAT_BSR;
    block = format == INVAR_FORMAT_BSR ? 3 : 1;
    for_each_thread_count(argc, argv, run_all);
    return 0;
}
