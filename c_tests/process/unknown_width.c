/* A program that passes 64-bit arrays to plain names, with nothing in the process that says so, is told the cause. */
#include "calls.h"

#include <mkl.h>

static const int64_t counts[] = {1, 1, 1}, places[] = {3, 1, 2, 0};
#define WIDE(array) ((const int *)(const void *)(array))

static const double x[] = {1, 2, 3, 4}, alphas[] = {1, 10, 100}, *xs[] = {x, x + 1, x + 2};
static double y[4], *ys[] = {y, y + 1, y + 2};
/* Whether the calls should compute, and not refuse. */
static bool computes;

static void check(double first, double second, double third) {
    CHECK(computes ? y[0] == first && y[1] == second && y[2] == third : y[0] == 0 && y[1] == 0 && y[2] == 0);
    memset(y, 0, sizeof y);
}

static void make_wide_calls(void) {
    const CBLAS_TRANSPOSE plain[] = {CblasNoTrans, CblasNoTrans, CblasNoTrans};
    const int *ones = WIDE(counts);
    cblas_daxpy_batch(ones, alphas, xs, ones, ys, ones, 3, ones);
    check(1, 20, 300);
    cblas_dcopy_batch(ones, xs, ones, ys, ones, 3, ones);
    check(1, 2, 3);
    cblas_dgemm_batch(CblasColMajor, plain, plain, ones, ones, ones, alphas, xs, ones, xs, ones, alphas, ys, ones, 3, ones);
    check(1, 40, 900);
    cblas_dgemv_batch(CblasColMajor, plain, ones, ones, alphas, xs, ones, xs, ones, alphas, ys, ones, 3, ones);
    check(1, 40, 900);
    vdPackV(4, x, WIDE(places), y);
    check(4, 2, 3);
}

/* An empty group and a mask of every other element are not mistaken for them. */
static void make_narrow_calls(void) {
    _Alignas(8) const int ones[] = {1, 1, 1}, sizes[] = {1, 0, 2}, mask[] = {1, 0, 1, 0};
    computes = true;
    cblas_daxpy_batch(ones, alphas, xs, ones, ys, ones, 3, sizes);
    check(1, 200, 300);
    vdPackM(4, x, mask, y);
    check(1, 3, 0);
}

int main(void) {
    CHECK(occurrences(in_child(SETTINGS("MKL_INTERFACE_LAYER="), make_wide_calls), "set MKL_INTERFACE_LAYER") == 5);
    CHECK(!strstr(in_child(SETTINGS("MKL_INTERFACE_LAYER="), make_narrow_calls), "error"));
    CHECK(!*in_child(SETTINGS("MKL_INTERFACE_LAYER=LP64"), make_narrow_calls));
    computes = true;
    CHECK(!*in_child(SETTINGS("MKL_INTERFACE_LAYER=ILP64"), make_wide_calls));
    return EXIT_SUCCESS;
}
