/* A program written for oneMKL, which must print the same when it is linked to Invar. It keeps to what both define. */
#include <mkl.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define N SPARSE_OPERATION_NON_TRANSPOSE
#define SHOW(call) printf("%s: %d\n", #call, (int)(call))

typedef MKL_Complex16 number;
enum { SIDE = 4, LEN = SIDE * SIDE, FORMATS = 4 };
static const struct matrix_descr GENERAL = {.type = SPARSE_MATRIX_TYPE_GENERAL};
static const number ZERO = {0, 0}, ALPHA = {2, 1}, BETA = {1, -1};
/* Hermitian in neither half, but with a real diagonal. */
static const number FULL[LEN] = {{4, 0}, {1, 2},  {0, 0},  {3, -1}, {2, 1},  {8, 0}, {1, 1}, {0, 0},
                                 {0, 0}, {-1, 1}, {16, 0}, {2, 2},  {1, -3}, {0, 0}, {1, 0}, {8, 0}};

static void print(const char *what, sparse_status_t status, const number *values, int len) {
    printf("%s: %d", what, (int)status);
    /* Rounding hides the last bits of a division, and the sign of a zero. */
    for (int i = 0; i < len && status == SPARSE_STATUS_SUCCESS; i++)
        printf(" %.3f%+.3fi", values[i].real + 1e-7, values[i].imag + 1e-7);
    printf("\n");
}

/* The formats that it exports as, and its elements. */
static void print_handle(const char *what, sparse_status_t status, const sparse_matrix_t *handle) {
    number elements[LEN], *values;
    sparse_index_base_t base = 9;
    sparse_layout_t layout = 0;
    MKL_INT rows = 0, cols = 0, more = 0, *starts, *ends, *columns;
    if (status == SPARSE_STATUS_SUCCESS) {
        printf("%d ", mkl_sparse_z_export_csr(*handle, &base, &rows, &cols, &starts, &ends, &columns, &values));
        printf("%d ", mkl_sparse_z_export_csc(*handle, &base, &rows, &cols, &starts, &ends, &columns, &values));
        printf("%d ", mkl_sparse_z_export_coo(*handle, &base, &rows, &cols, &more, &starts, &columns, &values));
        printf("%d ", mkl_sparse_z_export_bsr(*handle, &base, &layout, &rows, &cols, &more, &starts, &ends, &columns,
                                              &values));
        printf("base %d layout %d %d x %d %d ", base, layout, (int)rows, (int)cols, (int)more);
        status = mkl_sparse_z_convert_dense(*handle, GENERAL, SPARSE_LAYOUT_ROW_MAJOR, SIDE, elements);
    }
    print(what, status, elements, LEN);
}

static sparse_matrix_t make(int format, sparse_index_base_t base) {
    const sparse_layout_t rows = SPARSE_LAYOUT_ROW_MAJOR;
    sparse_matrix_t a = NULL;
    switch (format) {
    case 0: mkl_sparse_z_dense2csr(SIDE, SIDE, rows, SIDE, FULL, base, GENERAL, &a); break;
    case 1: mkl_sparse_z_dense2csc(SIDE, SIDE, rows, SIDE, FULL, base, GENERAL, &a); break;
    case 2: mkl_sparse_z_dense2coo(SIDE, SIDE, rows, SIDE, FULL, base, GENERAL, &a); break;
    default: mkl_sparse_z_dense2bsr(SIDE, SIDE, rows, SIDE, FULL, base, 2, rows + base, GENERAL, &a);
    }
    return a;
}

static void descriptors(sparse_matrix_t a, int format) {
    for (int code = 0; code < 7 * 2 * 2 * 3; code++) {
        const struct matrix_descr descr = {GENERAL.type + code / 12, SPARSE_FILL_MODE_LOWER + code / 6 % 2,
                                           SPARSE_DIAG_NON_UNIT + code / 3 % 2};
        const sparse_operation_t op = N + code % 3;
        if (descr.type >= SPARSE_MATRIX_TYPE_BLOCK_TRIANGULAR && format != 3) continue;
        /* oneMKL 2026.2 takes the wrong triangle in the first case, and ignores the transpose in the second. */
        if (format == 1 && descr.type == SPARSE_MATRIX_TYPE_TRIANGULAR && op == SPARSE_OPERATION_CONJUGATE_TRANSPOSE)
            continue;
        const bool solves = descr.type < SPARSE_MATRIX_TYPE_BLOCK_TRIANGULAR || op == N;
        number y[LEN];
        memcpy(y, FULL, sizeof y);
        printf("descr %d %d %d op %d\n", descr.type, descr.mode, descr.diag, op);
        print("mv", mkl_sparse_z_mv(op, ALPHA, a, descr, FULL, BETA, y), y, SIDE);
        if (solves) print("trsv", mkl_sparse_z_trsv(op, ALPHA, a, descr, FULL, y), y, SIDE);
        if (format != 0) continue;
        const sparse_layout_t layout = SPARSE_LAYOUT_ROW_MAJOR + code % 2;
        print("mm", mkl_sparse_z_mm(op, ALPHA, a, descr, layout, FULL, SIDE, SIDE, ZERO, y, SIDE), y, LEN);
        print("trsm", mkl_sparse_z_trsm(op, ALPHA, a, descr, layout, FULL, SIDE, SIDE, y, SIDE), y, LEN);
        if (code == 0) print("dotmv", mkl_sparse_z_dotmv(op, ALPHA, a, descr, FULL, ZERO, y, y + SIDE), y, SIDE + 1);
    }
}

static void upper(const char *what, sparse_status_t status, number *c) {
    for (int i = 0; i < LEN; i++) c[i] = i % SIDE < i / SIDE ? ZERO : c[i];
    print(what, status, c, LEN);
}

static void products(sparse_matrix_t a, int format, sparse_operation_t op) {
    const struct matrix_descr half = {SPARSE_MATRIX_TYPE_HERMITIAN, SPARSE_FILL_MODE_UPPER, SPARSE_DIAG_NON_UNIT};
    const sparse_layout_t rows = SPARSE_LAYOUT_ROW_MAJOR;
    sparse_matrix_t c;
    number out[LEN];
    print_handle("to CSR", mkl_sparse_convert_csr(a, op, &c), &c);
    for (int other = 0; other < 2 * FORMATS; other++) {
        print_handle("spmm", mkl_sparse_spmm(op, a, make(other / 2, other % 2), &c), &c);
    }
    if (format != 0 && format != 3) return;
    print_handle("add", mkl_sparse_z_add(op, a, ALPHA, make(format, 1), &c), &c);
    print_handle("syrk", mkl_sparse_syrk(op, a, &c), &c);
    print_handle("sypr", mkl_sparse_sypr(op, a, a, half, &c, SPARSE_STAGE_FULL_MULT), &c);
    if (format != 0) return;
    print("spmmd", mkl_sparse_z_spmmd(op, a, a, rows, out, SIDE), out, LEN);
    const struct matrix_descr whole = {SPARSE_MATRIX_TYPE_GENERAL, SPARSE_FILL_MODE_FULL, SPARSE_DIAG_NON_UNIT};
    print("sp2md", mkl_sparse_z_sp2md(N, whole, a, op, whole, a, ALPHA, BETA, out, rows, SIDE), out, LEN);
    upper("syrkd", mkl_sparse_z_syrkd(op, a, ALPHA, BETA, out, rows, SIDE), out);
    upper("syprd", mkl_sparse_z_syprd(op, a, FULL, rows, SIDE, ALPHA, BETA, out, rows, SIDE), out);
}

static void stages(void) {
    static const int ORDERS[][4] = {{90, 92}, {91, 92, 92}, {93, 92}, {91, 94, 92}};
    sparse_matrix_t a = make(0, 0), c = NULL;
    SHOW(mkl_sparse_sp2m(N, GENERAL, a, N, GENERAL, a, SPARSE_STAGE_FINALIZE_MULT, &c));
    for (int order = 0; order < 4; order++) {
        for (const int *stage = ORDERS[order]; *stage; stage++) {
            sparse_index_base_t base;
            MKL_INT rows, cols, *starts, *ends, *columns;
            number *values;
            SHOW(mkl_sparse_sp2m(N, GENERAL, make(0, 0), N, GENERAL, make(0, 0), *stage, &c));
            SHOW(mkl_sparse_z_export_csr(c, &base, &rows, &cols, &starts, &ends, &columns, &values));
            printf("after %d: %d entries, %d %d %d\n", *stage, (int)starts[rows], ends == starts + 1, !columns,
                   !values);
        }
        print_handle("ordered", mkl_sparse_order(c), &c);
    }
}

static void changes(void) {
    MKL_INT starts[] = {4, 1}, ends[] = {7, 3}, columns[] = {9, 1, 0, 9, 1, 0, 1};
    double values[] = {9, 1, 2, 9, 3, 4, 5}, x[] = {1, 10}, y[2];
    sparse_matrix_t a;
    SHOW(mkl_sparse_d_create_csr(&a, SPARSE_INDEX_BASE_ZERO, 2, 2, starts, ends, columns, values));
    SHOW(mkl_sparse_d_set_value(a, 1, 1, 6));
    SHOW(mkl_sparse_d_set_value(a, 2, 0, 6));
    SHOW(mkl_sparse_d_mv(N, 1, a, GENERAL, x, 0, y));
    printf("%g %g %g\n", values[1], y[0], y[1]);
    SHOW(mkl_sparse_order(a));
    for (int i = 0; i < 7; i++) printf("%d ", (int)columns[i]);
    SHOW(mkl_sparse_set_mv_hint(a, N, GENERAL, 0));
    SHOW(mkl_sparse_set_sv_hint(a, N, GENERAL, 5));
    for (int code = 0; code < 6 * 3; code++) {
        const struct matrix_descr descr = {GENERAL.type + 1 + code / 3, SPARSE_FILL_MODE_LOWER + code % 3,
                                           SPARSE_DIAG_NON_UNIT};
        SHOW(mkl_sparse_set_sv_hint(a, N + 1, descr, 50));
        SHOW(mkl_sparse_set_sm_hint(a, N, descr, SPARSE_LAYOUT_ROW_MAJOR, 2, 50));
    }
    const struct matrix_descr diagonal = {.type = SPARSE_MATRIX_TYPE_DIAGONAL, .diag = SPARSE_DIAG_NON_UNIT};
    SHOW(mkl_sparse_d_dotmv(N, 1, a, diagonal, x, 0, x, y));
    printf("%g %g %g\n", x[0], x[1], y[0]);
    SHOW(mkl_sparse_set_memory_hint(a, 3));
    SHOW(mkl_sparse_d_mv(9, 1, a, GENERAL, x, 0, y));
    SHOW(mkl_sparse_d_mv(N, 1, NULL, GENERAL, x, 0, y));
    SHOW(mkl_sparse_d_mv(N, 1, a, GENERAL, NULL, 0, y));
    SHOW(mkl_sparse_spmm(N, a, a, NULL));
    SHOW(mkl_sparse_d_create_csr(&a, 2, 2, 2, starts, ends, columns, values));
    SHOW(mkl_sparse_destroy(NULL));
}

int main(void) {
    for (int format = 0; format < FORMATS; format++) {
        for (int base = 0; base < 2; base++) {
            sparse_matrix_t a = make(format, base), c;
            printf("format %d, base %d\n", format, base);
            print_handle("copy", mkl_sparse_copy(a, GENERAL, &c), &c);
            descriptors(a, format);
            for (int op = 0; op < 3; op++) products(a, format, N + op);
            SHOW(mkl_sparse_destroy(a));
        }
    }
    stages();
    changes();
    return 0;
}
