/* The routines that Invar passes to oneMKL, mixed with those that it computes on the same handles. The program must
 * print the same with oneMKL alone and with Invar ahead of it. With INVAR_TEST_GPU set and Invar linked, the matrix and
 * the vectors are in device memory. */
#include <invar.h>
#include <math.h>
#include <mkl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#pragma weak invar_device_get
#pragma weak invar_queue_create
#pragma weak invar_malloc
#pragma weak invar_copy

#define N SPARSE_OPERATION_NON_TRANSPOSE
#define SHOW(call) printf("%s: %d\n", #call, (int)(call))

enum { SIDE = 40, WANTED = 2 };
static const struct matrix_descr GENERAL = {.type = SPARSE_MATRIX_TYPE_GENERAL};
static const struct matrix_descr SYMMETRIC = {SPARSE_MATRIX_TYPE_SYMMETRIC, SPARSE_FILL_MODE_LOWER,
                                              SPARSE_DIAG_NON_UNIT};
static invar_queue *gpu, *cpu;

static void copy(void *to, const void *from, size_t bytes) {
    if (!gpu) {
        memcpy(to, from, bytes);
    } else if (invar_copy(cpu, to, from, (int64_t)bytes, NULL, 0, NULL) != INVAR_SUCCESS) {
        exit(1);
    }
}

static void *placed(const void *from, size_t bytes) {
    void *to = NULL;
    if (gpu ? invar_malloc(gpu, INVAR_MEMORY_DEVICE, (int64_t)bytes, &to) != INVAR_SUCCESS : !(to = malloc(bytes)))
        exit(1);
    copy(to, from, bytes);
    return to;
}

static double *filled(int len, double value) {
    double values[WANTED * SIDE];
    for (int i = 0; i < len; i++) values[i] = value;
    return placed(values, (size_t)len * sizeof value);
}

/* An eigenvector's sign is arbitrary. */
static void print(const double *vector, int len) {
    double values[WANTED * SIDE], sum = 0;
    copy(values, vector, (size_t)len * sizeof *values);
    for (int i = 0; i < len; i++) sum += fabs(values[i]) * (i + 1);
    printf("%.4g %.4g\n", fabs(values[0]) + 1, sum);
}

/* Tridiagonal, with a diagonal that grows by `slope`. */
static sparse_matrix_t matrix(double slope) {
    MKL_INT offsets[SIDE + 1] = {0}, columns[3 * SIDE] = {0}, len = 0;
    double values[3 * SIDE] = {0};
    for (int row = 0; row < SIDE; offsets[++row] = len) {
        for (int column = row > 0 ? row - 1 : 0; column <= row + 1 && column < SIDE; column++, len++) {
            columns[len] = column;
            values[len] = column == row ? 4 + slope * row : -1;
        }
    }
    sparse_matrix_t a;
    MKL_INT *starts = placed(offsets, sizeof offsets);
    SHOW(mkl_sparse_d_create_csr(&a, SPARSE_INDEX_BASE_ZERO, SIDE, SIDE, starts, starts + 1,
                                 placed(columns, sizeof columns), placed(values, sizeof values)));
    return a;
}

static void smoothers(void) {
    double *b = filled(SIDE, 1), *x = filled(SIDE, 0), *y = filled(SIDE, 0);
    sparse_matrix_t a = matrix(0), other = matrix(0), bsr;
    SHOW(mkl_sparse_set_symgs_hint(a, N, SYMMETRIC, 100));
    SHOW(mkl_sparse_set_mv_hint(a, N, GENERAL, 100));
    SHOW(mkl_sparse_optimize(a));
    SHOW(mkl_sparse_d_symgs(N, a, SYMMETRIC, 0, b, x));
    print(x, SIDE);
    SHOW(mkl_sparse_d_symgs_mv(N, a, SYMMETRIC, 1, b, x, y));
    print(y, SIDE);
    SHOW(mkl_sparse_d_mv(N, 1, a, GENERAL, x, 0, y));
    print(y, SIDE);
    SHOW(mkl_sparse_destroy(a));

    for (int round = 0; round < 2; round++) {
        SHOW(mkl_sparse_d_sorv(SPARSE_SOR_FORWARD, GENERAL, other, 1.25, 0, x, b));
        print(x, SIDE);
        SHOW(mkl_sparse_d_set_value(other, 0, 0, 8));
    }
    SHOW(mkl_sparse_convert_bsr(other, 2, SPARSE_LAYOUT_ROW_MAJOR, N, &bsr));
    SHOW(mkl_sparse_set_lu_smoother_hint(bsr, N, GENERAL, 100));
    SHOW(mkl_sparse_optimize(bsr));
    SHOW(mkl_sparse_d_lu_smoother(N, bsr, GENERAL, filled(2 * SIDE, 2), filled(2 * SIDE, 0.125), x, b));
    print(x, SIDE);
    SHOW(mkl_sparse_destroy(bsr));
    SHOW(mkl_sparse_destroy(other));
}

typedef struct {
    MKL_INT *columns;
    double *values;
} arrays;

static arrays arrays_of(sparse_matrix_t a) {
    sparse_index_base_t base;
    MKL_INT size, *offsets;
    arrays found;
    if (mkl_sparse_d_export_csr(a, &base, &size, &size, &offsets, &offsets, &found.columns, &found.values)) exit(1);
    return found;
}

/* With no hint, a solver sees an index that is edited in place. */
static void edited(void) {
    sparse_matrix_t a = matrix(1);
    double *b = filled(SIDE, 1), *x = filled(SIDE, 0);
    for (MKL_INT column = 1; column <= 2; column++) {
        copy(arrays_of(a).columns + 1, &column, sizeof column);
        SHOW(mkl_sparse_d_sorv(SPARSE_SOR_FORWARD, GENERAL, a, 1.25, 1, x, b));
        print(x, SIDE);
        copy(x + 2, b, sizeof *x);
    }
    SHOW(mkl_sparse_destroy(a));
}

static void qr(void) {
    const sparse_layout_t layout = SPARSE_LAYOUT_ROW_MAJOR;
    double *b = filled(SIDE, 1), *x = filled(SIDE, 0), *y = filled(SIDE, 0);
    sparse_matrix_t a = matrix(1), square;
    SHOW(mkl_sparse_qr_reorder(a, GENERAL));
    for (int round = 0; round < 2; round++) {
        SHOW(mkl_sparse_d_qr_factorize(a, NULL));
        SHOW(mkl_sparse_d_qr_solve(N, a, NULL, layout, 1, x, 1, b, 1));
        print(x, SIDE);
        SHOW(mkl_sparse_d_set_value(a, 0, 0, 9));
    }
    /* The steps outlive a new array of values too. */
    SHOW(mkl_sparse_d_update_values(a, 0, NULL, NULL, arrays_of(matrix(3)).values));
    SHOW(mkl_sparse_d_qr_factorize(a, NULL));
    SHOW(mkl_sparse_d_qr_qmult(N, a, layout, 1, y, 1, b, 1));
    SHOW(mkl_sparse_d_qr_rsolve(N, a, layout, 1, x, 1, y, 1));
    print(x, SIDE);
    SHOW(mkl_sparse_spmm(N, a, a, &square));
    SHOW(mkl_sparse_order(square));
    SHOW(mkl_sparse_set_qr_hint(square, SPARSE_QR_WITH_PIVOTS));
    SHOW(mkl_sparse_d_qr(N, square, GENERAL, layout, 1, x, 1, b, 1));
    print(x, SIDE);
    SHOW(mkl_sparse_destroy(square));
    SHOW(mkl_sparse_destroy(a));
}

static void spectra(void) {
    double *e = filled(WANTED, 0), *x = filled(WANTED * SIDE, 0), *right = filled(WANTED * SIDE, 0),
           *res = filled(WANTED, 0);
    sparse_matrix_t a = matrix(1), b = matrix(0);
    MKL_INT pm[128], found = 0;
    char largest = 'L', side = 'R';
    for (int routine = 0; routine < 3; routine++) {
        SHOW(mkl_sparse_ee_init(pm));
        pm[1] = 10;
        if (routine == 0) SHOW(mkl_sparse_d_ev(&largest, pm, a, SYMMETRIC, WANTED, &found, e, x, res));
        if (routine == 1) SHOW(mkl_sparse_d_gv(&largest, pm, a, SYMMETRIC, b, SYMMETRIC, WANTED, &found, e, x, res));
        if (routine == 2) SHOW(mkl_sparse_d_svd(&largest, &side, pm, a, GENERAL, WANTED, &found, e, x, right, res));
        SHOW(found);
        print(e, WANTED);
        print(routine == 2 ? right : x, WANTED * SIDE);
    }
    SHOW(mkl_sparse_destroy(a));
    SHOW(mkl_sparse_destroy(b));
}

int main(void) {
    const invar_device *device;
    if (getenv("INVAR_TEST_GPU") && invar_malloc) {
        if (invar_device_get(0, &device) || invar_queue_create(device, 0, &cpu)) return 1;
        if (invar_device_get(1, &device) || invar_queue_create(device, 0, &gpu)) return 1;
    }
    smoothers();
    edited();
    qr();
    spectra();
    return 0;
}
