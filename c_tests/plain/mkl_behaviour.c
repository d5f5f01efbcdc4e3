/* Prints what oneMKL's single matrix copies and level-1 sparse BLAS do. The suite builds this against the real oneMKL and against
 * Invar, and compares the output. The data are small integers, so any order of arithmetic agrees. */

#include <mkl.h>
#include <stdio.h>

enum { LENGTH = 64 };

static MKL_Complex16 x[LENGTH], y[LENGTH], z[LENGTH];

static void reset(void) {
    for (int i = 0; i < LENGTH; i++) {
        x[i] = (MKL_Complex16){i + 1, 2 * i - 7};
        y[i] = (MKL_Complex16){3 - i, i % 5 + 1};
        z[i] = (MKL_Complex16){-1, -1};
    }
}

static void print(const char *what, MKL_Complex16 result) {
    printf("%s (%g %g):", what, result.real + 0, result.imag + 0);
    const MKL_Complex16 *all[] = {x, y, z};
    for (int i = 0; i < 3 * LENGTH; i++) printf(" %g %g", all[i / LENGTH][i % LENGTH].real + 0, all[i / LENGTH][i % LENGTH].imag + 0);
    printf("\n");
    reset();
}

#define SHOW(call) (call, print(#call, (MKL_Complex16){0}))
#define SHOW_REAL(call) print(#call, (MKL_Complex16){.real = call})

static void copies(char layout, char trans) {
    const MKL_Complex16 alpha = {2, -1}, beta = {1, 3};
    printf("%c %c\n", layout, trans);
    SHOW(mkl_zomatcopy(layout, trans, 3, 4, alpha, x, 5, z, 6));
    SHOW(mkl_zomatcopy2(layout, trans, 3, 4, alpha, x, 9, 2, z, 13, 3));
    SHOW(mkl_zimatcopy(layout, trans, 4, 4, alpha, x, 5, 5));
    SHOW(mkl_dimatcopy(layout, trans, 1, 1, 2, (double *)x, 1, 1));
    SHOW(mkl_zomatadd(layout, trans, 'T', 3, 4, alpha, x, 5, beta, y, 4, z, 6));
}

static void sparse_vectors(MKL_INT count) {
    const MKL_INT indices[] = {7, 1, 30, 4};
    const MKL_Complex16 alpha = {2, -1};
    const double c = 2, s = 3;
    double *real_x = (double *)x, *real_y = (double *)y;
    printf("%d elements\n", (int)count);
    SHOW(cblas_zaxpyi(count, &alpha, x, indices, y));
    SHOW(zaxpyi(&count, &alpha, x, indices, y));
    SHOW(cblas_daxpyi(count, 2, real_x, indices, real_y));
    SHOW_REAL(cblas_ddoti(count, real_x, indices, real_y));
    SHOW_REAL(DDOTI(&count, real_x, indices, real_y));
    SHOW(cblas_zdotci_sub(count, x, indices, y, z));
    SHOW(cblas_zdotui_sub(count, x, indices, y, z));
    SHOW(zdotci(z, &count, x, indices, y));
    SHOW(cblas_zgthr(count, y, x, indices));
    SHOW(zgthrz(&count, y, x, indices));
    SHOW(cblas_csctr(count, x, indices, y));
    SHOW(dsctr(&count, real_x, indices, real_y));
    SHOW(cblas_droti(count, real_x, indices, real_y, c, s));
    SHOW(droti(&count, real_x, indices, real_y, &c, &s));
}

int main(void) {
    reset();
    for (const char *layout = "RC"; *layout; layout++) {
        for (const char *trans = "NTCR"; *trans; trans++) copies(*layout, *trans);
    }
    sparse_vectors(4);
    sparse_vectors(0);
    sparse_vectors(-1);
    return 0;
}
