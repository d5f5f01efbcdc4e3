/* A program that calls BLAS by its plain names, which suites/plain-names links and runs in every way. Each argument is a step:
 *
 *   right     calls in each spelling and width, whose results it checks
 *   device    the same on device memory, and a call on the heap after them
 *   large     a product that is worth sending to a GPU
 *   huge      a call whose length does not fit in 32 bits
 *   bad       a call with a bad argument
 *
 * INTEGER is the type of the plain names' integers. With RESULT_FIRST, zdotc_ takes its result as Intel's compilers pass it. */
#include <complex.h>
#include <dlfcn.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef INTEGER integer;

double ddot_(), cblas_ddot(integer, const double *, integer, const double *, integer);
integer idamax_();
size_t cblas_idamax(integer, const double *, integer);
void dgemm_(), cblas_zdotc_sub(integer, const void *, integer, const void *, integer, void *);
#ifdef RESULT_FIRST
void zdotc_();
#else
double complex zdotc_();
#endif

#define CHECK(condition) ((condition) ? (void)0 : (printf("wrong: %s\n", #condition), exit(1)))
/* For the names that not every BLAS has. */
#define FOUND(returns, name) ((returns(*)())dlsym(RTLD_DEFAULT, #name))

static const double NUMBERS[] = {1, 2, -4, 3};

/* A width that is misread shows in the junk after each integer, or in the negative increment. */
static void check_calls(const double *x) {
    const integer n[] = {4, -1}, two[] = {2, -1}, one[] = {1, -1}, back[] = {-1, 1};
    CHECK(ddot_(n, x, one, x, back) == -10 && cblas_ddot(4, x, 1, x, -1) == -10);
    CHECK(idamax_(n, x, one) == 3 && cblas_idamax(4, x, 1) == 2);
    CHECK(FOUND(double, DDOT)(n, x, one, x, one) == 30 && FOUND(double, ddot)(n, x, one, x, one) == 30);
    CHECK(FOUND(double, ddot_64_)(&(int64_t){4}, x, &(int64_t){1}, x, &(int64_t){-1}) == -10);
    CHECK(FOUND(size_t, cblas_idamax_64)((int64_t)4, x, (int64_t)1) == 2);

    double complex in_c, first, returned;
    cblas_zdotc_sub(2, x, 1, x, -1, &in_c);
    FOUND(void, zdotc)(&first, two, x, one, x, back);
#ifdef RESULT_FIRST
    zdotc_(&returned, two, x, one, x, back);
#else
    returned = zdotc_(two, x, one, x, back);
#endif
    CHECK(in_c == 4 && first == 4 && returned == 4);

    double c[4];
    dgemm_("T", "n", two, two, two, &(double){1}, x, two, x, two, &(double){0}, c, two, (size_t)1, (size_t)1);
    CHECK(c[0] == 5 && c[1] == 2 && c[2] == 2 && c[3] == 25);
}

static void check_on_device(void) {
    enum { DEVICE_MEMORY = 3 };
    void *gpu, *queue, *x;
    CHECK(FOUND(int, invar_device_default_gpu)(&gpu) == 0 && FOUND(int, invar_queue_create)(gpu, 0, &queue) == 0);
    CHECK(FOUND(int, invar_malloc)(queue, DEVICE_MEMORY, (int64_t)sizeof NUMBERS, &x) == 0);
    CHECK(FOUND(int, invar_copy)(queue, x, NUMBERS, (int64_t)sizeof NUMBERS, NULL, (int64_t)0, NULL) == 0);
    check_calls(x);
    CHECK(FOUND(double, cblas_dasum)((integer)4, NUMBERS, (integer)1) == 10);
}

static void multiply(integer side, double alpha) {
    double *a = calloc((size_t)side * side, 2 * sizeof(double));
    dgemm_("N", "N", &side, &side, &side, &alpha, a, &side, a, &side, &(double){0}, a + side * side, &side, (size_t)1, (size_t)1);
    free(a);
}

void xerbla_(const char *name, const int *position, size_t length) { printf("xerbla[%.*s]%d\n", (int)length, name, *position); }

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "right") == 0) check_calls(NUMBERS);
        if (strcmp(argv[i], "device") == 0) check_on_device();
        if (strcmp(argv[i], "large") == 0) multiply(500, 0);
        if (strcmp(argv[i], "huge") == 0) FOUND(void, cblas_daxpy_64)((int64_t)1 << 32, 0.0, NUMBERS, (int64_t)0, NUMBERS, (int64_t)0);
        if (strcmp(argv[i], "bad") == 0) multiply(0, 1);
    }
    puts("done");
    return 0;
}
