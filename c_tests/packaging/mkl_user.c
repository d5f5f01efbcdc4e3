/* A program written for oneMKL: a service call, vector math, and the system's BLAS and LAPACK. */

#include <mkl.h>
#include <stdio.h>

int main(void) {
    MKLVersion version;
    MKL_INT pivot;
    double nine = 9, root, two = 2, quotient;
    mkl_get_version(&version);
    vdSqrt(1, &nine, &root);
    cblas_dcopy(1, &root, 1, &quotient, 1);
    LAPACKE_dgesv(LAPACK_COL_MAJOR, 1, 1, &two, 1, &pivot, &quotient, 1);
    printf("%s %g %g\n", version.ProductStatus, root, quotient);
    return 0;
}
