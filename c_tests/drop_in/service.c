/* A program written for oneMKL, built against Invar::mkl_rt alone: the service calls, and the dense routines that come
 * from the system. It is built with and without MKL_ILP64. */
#include "harness.h"

#include <limits.h>
#include <mkl.h>
#include <pthread.h>

static void version(void) {
    MKLVersion version;
    char text[200], cut[6];
    mkl_get_version(&version);
    CHECK(version.MajorVersion == __INTEL_MKL__ && strcmp(version.ProductStatus, "Invar") == 0);
    CHECK(strcmp(version.Build, invar_version_string()) == 0 && *version.Processor && *version.Platform);
    mkl_get_version_string(text, sizeof text);
    mkl_get_version_string(cut, sizeof cut);
    CHECK(strstr(text, "Invar ") == text && strcmp(cut, "Invar") == 0);
}

static void allocator(void) {
    int blocks;
    CHECK(mkl_peak_mem_usage(MKL_PEAK_MEM) == -1 && mkl_peak_mem_usage(MKL_PEAK_MEM_ENABLE) == 0);
    char *page = mkl_malloc(100, 4096), *odd = mkl_calloc(10, 30, 3);
    CHECK(page && (uintptr_t)page % 4096 == 0 && odd && (uintptr_t)odd % 64 == 0);
    CHECK(memcmp(odd, (char[300]){0}, 300) == 0 && mkl_mem_stat(&blocks) == 400 && blocks == 2);
    strcpy(page, "kept");
    CHECK(!mkl_realloc(page, SIZE_MAX - 8));
    page = mkl_realloc(page, 1 << 20);
    CHECK(page && (uintptr_t)page % 4096 == 0 && strcmp(page, "kept") == 0);
    mkl_free(page);
    mkl_free(odd);
    mkl_free(NULL);
    CHECK(!mkl_malloc(0, 64) && !mkl_malloc(SIZE_MAX, 64) && !mkl_calloc(SIZE_MAX / 2, 4, 64));
    CHECK(mkl_mem_stat(&blocks) == 0 && blocks == 0 && mkl_peak_mem_usage(MKL_PEAK_MEM_RESET) > 1 << 20);
    CHECK(mkl_peak_mem_usage(MKL_PEAK_MEM) == 0);
}

static void *count_on_another_thread(void *count) {
    *(int *)count = mkl_get_max_threads();
    return NULL;
}

static void threads(void) {
    pthread_t thread;
    int elsewhere;
    CHECK(mkl_get_dynamic() == 1 && mkl_get_max_threads() >= 1);
    mkl_set_num_threads(100000);
    CHECK(mkl_get_max_threads() < 100000);
    mkl_set_dynamic(0);
    mkl_set_num_threads(3);
    mkl_set_num_threads(-1);
    CHECK(mkl_domain_set_num_threads(2, MKL_DOMAIN_VML) == 1 && mkl_domain_set_num_threads(2, 99) == 0);
    CHECK(mkl_domain_get_max_threads(MKL_DOMAIN_VML) == 2 && mkl_domain_get_max_threads(MKL_DOMAIN_BLAS) == 3);
    CHECK(mkl_set_num_threads_local(5) == 0 && mkl_domain_get_max_threads(MKL_DOMAIN_VML) == 5);
    CHECK(pthread_create(&thread, NULL, count_on_another_thread, &elsewhere) == 0 && pthread_join(thread, NULL) == 0);
    CHECK(elsewhere == 3 && mkl_set_num_threads_local(0) == 5 && mkl_get_max_threads() == 3);
    CHECK(mkl_set_threading_layer(MKL_THREADING_SEQUENTIAL) == MKL_THREADING_SEQUENTIAL);
    CHECK(mkl_set_threading_layer(MKL_THREADING_GNU) == MKL_THREADING_SEQUENTIAL && mkl_get_max_threads() == 1);
}

static int reported;

static void remember(const char *name, const int *info, const int length) {
    reported = length > 0 && *name ? *info : 0;
}

static void dense(void) {
    const double a[] = {4, 1, 2, 3}, one = 1, zero = 0;
    const MKL_Complex16 z[] = {{1, 2}, {3, -4}};
    const MKL_INT two = 2, unit = 1;
    MKL_Complex16 dot;
    double c[4];
    cblas_dgemm(CblasColMajor, CblasNoTrans, CblasNoTrans, 2, 2, 2, 1, a, 2, a, 2, 0, c, 2);
    CHECK(c[0] == 18 && c[1] == 7 && c[2] == 14 && c[3] == 11);
    dgemm("T", "N", &two, &two, &two, &one, a, &two, a, &two, &zero, c, &two);
    CHECK(c[0] == 17 && c[1] == 11 && c[3] == 13);
    cblas_zdotc_sub(2, z, 1, z, 1, &dot);
    CHECK(dot.real == 30 && dot.imag == 0 && IZAMAX(&two, z, &unit) == 2 && cblas_idamax_64(3, a + 1, 1) == 2);
    CHECK(cblas_dznrm2(1, z + 1, 1) == 5 && DDOT_64(&(MKL_INT64){2}, a, &(MKL_INT64){1}, a, &(MKL_INT64){1}) == 17);

    /* The system's errors reach the handler. Invar computes a call whose integers the system's routine could not take. */
    const XerblaEntry first = mkl_set_xerbla(remember);
    dgemm("N", "N", &two, &two, &two, &one, a, &unit, a, &two, &zero, c, &two);
    CHECK(reported == 8);
    cblas_dscal_64(1, 0, c, INT_MAX + 2LL);
    CHECK(reported == 8 && c[0] == 0 && mkl_set_xerbla(first) == remember);

#ifndef MKL_ILP64
    MKL_INT pivots[2], info;
    MKL_Complex16 square = {0, 2}, side = {4, 0};
    double x[] = {6, 4};
    memcpy(c, a, sizeof c);
    dgetrf(&two, &two, c, &two, pivots, &info);
    DGETRS("N", &two, &unit, c, &two, pivots, x, &two, &info);
    CHECK(info == 0 && x[0] == 1 && x[1] == 1);
    CHECK(LAPACKE_zgesv(LAPACK_ROW_MAJOR, 1, 1, &square, 1, pivots, &side, 1) == 0 && side.imag == -2);
#endif
}

int main(void) {
    version();
    allocator();
    dense();
    threads();
    CHECK(mkl_cbwr_set(MKL_CBWR_AUTO) == MKL_CBWR_SUCCESS && mkl_cbwr_set(MKL_CBWR_AVX2) < 0);
    const double start = dsecnd();
    CHECK(start > 0 && dsecnd() >= start);

    /* The first computing call fixes the layer. */
    const double x[] = {1, 2, 3};
    double y[2];
    vdPackV(2, x, (MKL_INT[]){2, 1}, y);
    CHECK(y[0] == 3 && y[1] == 2 && mkl_set_interface_layer(MKL_INTERFACE_ILP64) == MKL_INTERFACE_LP64);
    return 0;
}
