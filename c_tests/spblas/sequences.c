/* Seeded random calls on one handle: edits in place, refills, updates, hints and new handles, in any order.
 *
 * It is written for oneMKL, and runs on either library. Each computing call is compared with a dense model of the
 * arrays as they are, and prints "right", "stale" or "refused". In Invar, only a handle that has been optimized after
 * a hint may be stale, and suites/sparse-sequences checks that Invar is right wherever oneMKL is.
 */
#include <math.h>
#include <mkl.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SIDE = 12, MOST = SIDE * SIDE, COLUMNS = 4, SEQUENCES = 600, STEPS = 60 };
typedef enum { CSR, CSC, COO, BSR } format;
typedef enum { MV, DOTMV, MM, TRSV, TRSM } routine;
typedef double dense[SIDE][SIDE];

typedef struct {
    routine routine;
    sparse_operation_t op;
    struct matrix_descr descr;
    sparse_layout_t layout;
} usage;

static const struct matrix_descr GENERAL = {SPARSE_MATRIX_TYPE_GENERAL, SPARSE_FILL_MODE_LOWER, SPARSE_DIAG_NON_UNIT};
static const sparse_operation_t N = SPARSE_OPERATION_NON_TRANSPOSE;

static struct {
    format format;
    int block, len;
    /* `majors` has the row of each entry, or in CSC its column. */
    MKL_INT offsets[SIDE + 1], majors[MOST], minors[MOST];
    double arrays[2][MOST], *values;
    sparse_matrix_t handle, product;
    sparse_operation_t product_op;
    usage last_hint;
    bool hinted, may_be_stale;
    /* oneMKL keeps the transpose that a sparse product has needed, even with no hint. Invar may not. */
    bool transposed;
} now;

static bool is_onemkl;
static int sequence, step;
static uint64_t state;

static int below(int limit) {
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (int)((state >> 33) % (uint64_t)limit);
}

#define REQUIRE(condition) ((condition) ? (void)0 : fail(#condition))
#define SUCCEEDS(call) REQUIRE((call) == SPARSE_STATUS_SUCCESS)

static void fail(const char *what) {
    fprintf(stderr, "sequence %d, step %d, format %d: %s\n", sequence, step, now.format, what);
    exit(1);
}

static void report(const char *what, bool refused, bool right) {
    printf("%d.%d %s %s\n", sequence, step, what, refused ? "refused" : right ? "right" : "stale");
    REQUIRE(refused || right || now.may_be_stale || is_onemkl);
}

/* The place in the matrix of an element of the values. */
static void locate(int at, int *row, int *column) {
    const int side = now.block, entry = at / (side * side);
    *(now.format == CSC ? column : row) = (int)now.majors[entry] * side + at / side % side;
    *(now.format == CSC ? row : column) = (int)now.minors[entry] * side + at % side;
}

static void fill_values(double *values) {
    for (int at = 0, row, column; at < now.len * now.block * now.block; at++) {
        locate(at, &row, &column);
        values[at] = row == column ? 16 + below(16) : 1 + below(4);
    }
}

/* Sorted rows that hold the diagonal. COO cannot change its length. */
static void fill_pattern(void) {
    const int rows = SIDE / now.block, share = 1 + below(3);
    now.len = 0;
    for (int row = 0; row < rows; row++) {
        const int other = (row + 1 + below(rows - 1)) % rows;
        for (int column = 0; column < rows; column++) {
            if (column != row && (now.format == COO ? column != other : below(5) >= share)) continue;
            now.majors[now.len] = row;
            now.minors[now.len++] = column;
        }
        now.offsets[row + 1] = now.len;
    }
    fill_values(now.values);
}

static void shuffle_rows(void) {
    for (int at = 0; at < now.len; at++) {
        const MKL_INT first = now.offsets[now.majors[at]], other = first + below(at + 1 - (int)first);
        const MKL_INT minor = now.minors[at];
        now.minors[at] = now.minors[other];
        now.minors[other] = minor;
    }
    fill_values(now.values);
}

static void forget_product(void) {
    if (now.product) SUCCEEDS(mkl_sparse_destroy(now.product));
    now.product = NULL;
}

static void new_handle(void) {
    const sparse_index_base_t zero = SPARSE_INDEX_BASE_ZERO;
    MKL_INT *starts = now.offsets, *ends = starts + 1;
    sparse_matrix_t *a = &now.handle;
    if (*a) SUCCEEDS(mkl_sparse_destroy(*a));
    switch (now.format) {
    case CSR: SUCCEEDS(mkl_sparse_d_create_csr(a, zero, SIDE, SIDE, starts, ends, now.minors, now.values)); break;
    case CSC: SUCCEEDS(mkl_sparse_d_create_csc(a, zero, SIDE, SIDE, starts, ends, now.minors, now.values)); break;
    case COO: SUCCEEDS(mkl_sparse_d_create_coo(a, zero, SIDE, SIDE, now.len, now.majors, now.minors, now.values)); break;
    case BSR:
        SUCCEEDS(mkl_sparse_d_create_bsr(a, zero, SPARSE_LAYOUT_ROW_MAJOR, SIDE / 2, SIDE / 2, 2, starts, ends,
                                         now.minors, now.values));
    }
    now.hinted = now.may_be_stale = now.transposed = false;
}

static void model(dense m, struct matrix_descr descr, sparse_operation_t op) {
    memset(m, 0, sizeof(dense));
    for (int at = 0, row, column; at < now.len * now.block * now.block; at++) {
        locate(at, &row, &column);
        const bool in_triangle = descr.mode == SPARSE_FILL_MODE_LOWER ? column <= row : column >= row;
        const bool is_kept = descr.type == SPARSE_MATRIX_TYPE_DIAGONAL ? row == column : in_triangle;
        if (descr.type != SPARSE_MATRIX_TYPE_GENERAL && !is_kept) continue;
        if (op == N || descr.type == SPARSE_MATRIX_TYPE_SYMMETRIC) m[row][column] = now.values[at];
        if (op != N || descr.type == SPARSE_MATRIX_TYPE_SYMMETRIC) m[column][row] = now.values[at];
    }
}

static usage random_usage(void) {
    static const sparse_matrix_type_t TYPES[] = {SPARSE_MATRIX_TYPE_TRIANGULAR, SPARSE_MATRIX_TYPE_DIAGONAL,
                                                 SPARSE_MATRIX_TYPE_SYMMETRIC, SPARSE_MATRIX_TYPE_GENERAL,
                                                 SPARSE_MATRIX_TYPE_GENERAL};
    usage use = {.routine = (routine)below(5), .descr = GENERAL};
    use.op = (sparse_operation_t)(N + below(3));
    use.descr.type = TYPES[below(use.routine >= TRSV ? 2 : 5)];
    use.descr.mode = (sparse_fill_mode_t)(SPARSE_FILL_MODE_LOWER + below(2));
    /* oneMKL has no column-major routines for row-major blocks, and takes the wrong triangle in the second case. */
    use.layout = now.format != BSR && below(2) ? SPARSE_LAYOUT_COLUMN_MAJOR : SPARSE_LAYOUT_ROW_MAJOR;
    if (now.format == CSC && use.op == SPARSE_OPERATION_CONJUGATE_TRANSPOSE) use.op = SPARSE_OPERATION_TRANSPOSE;
    return use;
}

static void hint(void) {
    const usage use = now.last_hint = random_usage();
    switch (use.routine) {
    case MV: SUCCEEDS(mkl_sparse_set_mv_hint(now.handle, use.op, use.descr, 100)); break;
    case DOTMV: SUCCEEDS(mkl_sparse_set_dotmv_hint(now.handle, use.op, use.descr, 100)); break;
    case MM: SUCCEEDS(mkl_sparse_set_mm_hint(now.handle, use.op, use.descr, use.layout, COLUMNS, 100)); break;
    case TRSV: SUCCEEDS(mkl_sparse_set_sv_hint(now.handle, use.op, use.descr, 100)); break;
    case TRSM: SUCCEEDS(mkl_sparse_set_sm_hint(now.handle, use.op, use.descr, use.layout, COLUMNS, 100));
    }
    now.hinted = true;
}

static void apply(usage use) {
    const int columns = use.routine == MM || use.routine == TRSM ? COLUMNS : 1;
    const bool by_rows = use.layout == SPARSE_LAYOUT_ROW_MAJOR;
    const int ld = by_rows ? columns : SIDE, down = by_rows ? columns : 1, across = by_rows ? 1 : SIDE;
    double x[SIDE * COLUMNS], y[SIDE * COLUMNS] = {0}, dot;
    for (int i = 0; i < SIDE * COLUMNS; i++) x[i] = 1 + below(9);
    const sparse_matrix_t a = now.handle;
    sparse_status_t status;
    switch (use.routine) {
    case MV: status = mkl_sparse_d_mv(use.op, 1, a, use.descr, x, 0, y); break;
    case DOTMV: status = mkl_sparse_d_dotmv(use.op, 1, a, use.descr, x, 0, y, &dot); break;
    case MM: status = mkl_sparse_d_mm(use.op, 1, a, use.descr, use.layout, x, columns, ld, 0, y, ld); break;
    case TRSV: status = mkl_sparse_d_trsv(use.op, 1, a, use.descr, x, y); break;
    default: status = mkl_sparse_d_trsm(use.op, 1, a, use.descr, use.layout, x, columns, ld, y, ld);
    }
    dense m;
    model(m, use.descr, use.op);
    const double *factor = use.routine >= TRSV ? y : x, *product = use.routine >= TRSV ? x : y;
    bool right = true;
    for (int i = 0; i < SIDE; i++) {
        for (int j = 0; j < columns; j++) {
            double sum = 0;
            for (int k = 0; k < SIDE; k++) sum += m[i][k] * factor[k * down + j * across];
            right &= fabs(sum - product[i * down + j * across]) < 1e-9;
        }
    }
    report((const char *[]){"mv", "dotmv", "mm", "trsv", "trsm"}[use.routine], status != SPARSE_STATUS_SUCCESS, right);
}

/* Begins op(A) A in any way, or else repeats its last stage. */
static void multiply(void) {
    static const sparse_request_t FIRST[] = {SPARSE_STAGE_FULL_MULT, SPARSE_STAGE_NNZ_COUNT,
                                             SPARSE_STAGE_FULL_MULT_NO_VAL};
    const sparse_matrix_t a = now.handle;
    if (!now.product) now.product_op = (sparse_operation_t)(N + below(2));
    now.transposed |= now.product_op != N;
    if (!now.product) {
        SUCCEEDS(mkl_sparse_sp2m(now.product_op, GENERAL, a, N, GENERAL, a, FIRST[below(3)], &now.product));
        return;
    }
    SUCCEEDS(mkl_sparse_sp2m(now.product_op, GENERAL, a, N, GENERAL, a, SPARSE_STAGE_FINALIZE_MULT, &now.product));
    if (below(2)) SUCCEEDS(mkl_sparse_order(now.product));
    dense left, right, found;
    model(left, GENERAL, now.product_op);
    model(right, GENERAL, N);
    SUCCEEDS(mkl_sparse_d_convert_dense(now.product, GENERAL, SPARSE_LAYOUT_ROW_MAJOR, SIDE, found[0]));
    bool agrees = true;
    for (int i = 0; i < MOST; i++) {
        double sum = 0;
        for (int k = 0; k < SIDE; k++) sum += left[i / SIDE][k] * right[k][i % SIDE];
        agrees &= sum == found[i / SIDE][i % SIDE];
    }
    report("sp2m", false, agrees);
}

/* The handle must leave its old array alone. */
static void update_values(void) {
    double *old = now.values, before[MOST];
    memcpy(before, old, sizeof before);
    now.values = now.arrays[old == now.arrays[0]];
    fill_values(now.values);
    SUCCEEDS(mkl_sparse_d_update_values(now.handle, 0, NULL, NULL, now.values));
    REQUIRE(memcmp(before, old, sizeof before) == 0);
}

static void set_value(void) {
    int row, column;
    const int at = below(now.len * now.block * now.block);
    locate(at, &row, &column);
    SUCCEEDS(mkl_sparse_d_set_value(now.handle, row, column, now.values[at] + 1));
}

/* Once oneMKL may hold a copy, new indices need a new handle: it would mix them with the old ones. */
static void refill(void (*fill)(void)) {
    fill();
    if (now.may_be_stale || now.transposed || below(3) == 0) new_handle();
}

static void act(void) {
    const bool by_rows = now.format == CSR || now.format == BSR;
    switch (below(16)) {
    case 0:
    case 1:
    case 2: fill_values(now.values); break;
    case 3: refill(shuffle_rows); break;
    case 4:
        forget_product();
        refill(fill_pattern);
        break;
    case 5:
        if (by_rows) update_values();
        break;
    case 6:
        if (below(2)) set_value();
        else if (now.format != COO) SUCCEEDS(mkl_sparse_order(now.handle));
        break;
    case 7: hint(); __attribute__((fallthrough));
    case 8:
        SUCCEEDS(mkl_sparse_optimize(now.handle));
        now.may_be_stale = now.hinted && by_rows;
        break;
    case 9:
    case 10:
        if (now.format != COO) multiply();
        break;
    default: apply(now.hinted && below(2) ? now.last_hint : random_usage());
    }
}

static void run_sequence(void) {
    state = (uint64_t)sequence;
    now.format = (format[]){CSR, CSR, CSR, CSC, COO, BSR}[sequence % 6];
    now.block = now.format == BSR ? 2 : 1;
    now.values = now.arrays[0];
    fill_pattern();
    new_handle();
    for (step = 0; step < STEPS; step++) act();
    forget_product();
}

int main(int argc, char **argv) {
    is_onemkl = argc > 1 && strcmp(argv[1], "oneMKL") == 0;
    for (sequence = 0; sequence < SEQUENCES; sequence++) {
        /* A few sequences corrupt oneMKL's heap, so there all but the first have a process of their own. */
        if (!is_onemkl || sequence == 0) {
            run_sequence();
        } else if (fflush(stdout) == 0 && fork() == 0) {
            run_sequence();
            _exit(fflush(stdout));
        } else {
            wait(NULL);
        }
    }
    SUCCEEDS(mkl_sparse_destroy(now.handle));
    mkl_free_buffers();
    return 0;
}
