/* A user's program, which calls a native name and a classic one. */

#include <invar.h>
#include <invar/mkl/mkl.h>
#include <stdio.h>

int main(void) {
    const double a = 2, b = 3;
    double c = 0;
    cblas_dgemm_batch_strided(CblasColMajor, CblasNoTrans, CblasNoTrans, 1, 1, 1, 1, &a, 1, 1, &b, 1, 1, 0, &c, 1, 1, 1);
    printf("%s %g\n", invar_version_string(), c);
    return 0;
}
