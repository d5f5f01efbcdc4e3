/* A program written for oneMKL, which suites/drop-in links and runs in every way. Each argument is a step:
 *
 *   ilp64        MKL_Set_Interface_Layer          threads=N   the library's own call for its thread count
 *   vml=N        the same for vector math alone   local=N     the same for this thread alone
 *   small        calls whose results are wrong unless the integers are read at their true width
 *   large-vm     a call that is worth sharing     large-blas  the same for batched BLAS
 *   set-handler  mkl_set_xerbla                   errors      bad calls from C and Fortran
 *
 * It ends by printing the file that has the dense routines, and the number of Invar's threads. With OPENBLAS it makes
 * no service call. With BY_NAME it links nothing, and opens libmkl_rt.so.3. HANDLER is an error handler to define. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <glob.h>
#include <mkl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *library = RTLD_DEFAULT;

#ifdef BY_NAME
#define TEXT(name) #name
#define CALL(name) ((__typeof__(name) *)dlsym(library, TEXT(name)))
#else
#define CALL(name) name
#endif

void openblas_set_num_threads(int count);

#if HANDLER == 1
void xerbla(const char *name, const int *info, const int length) { printf("defined[%.*s]%d ", length, name, *info); }
#elif HANDLER == 2
void xerbla_(const char *name, const int *info, const int length) { printf("defined[%.*s]%d ", length, name, *info); }
#elif HANDLER == 3
void cblas_xerbla(const char *name, int info) { printf("cblas[%s]%d ", name, info); }
#endif

void chosen(const char *name, const int *info, const int length) { printf("chosen[%.*s]%d ", length, name, *info); }

static void small(void) {
    const CBLAS_TRANSPOSE plain[] = {CblasNoTrans, CblasNoTrans};
    const MKL_INT one[] = {1, 1}, k[] = {1, 2}, picks[] = {2, 1};
    const double x[] = {1, 2, 3}, ones[] = {1, 1}, *a[] = {x + 1, x + 1};
    double c[] = {0, 0}, *cs[] = {c, c + 1}, y[] = {0, 0};
    CALL(cblas_dgemm_batch)(CblasColMajor, plain, plain, one, one, k, ones, a, one, a, k, ones, cs, one, 2, one);
    CALL(vdPackV)(2, x, picks, y);
    printf("small=%g,%g,%g,%g ", c[0], c[1], y[0], y[1]);
}

static int count_threads(void) {
    glob_t tasks;
    glob("/proc/self/task/*", 0, NULL, &tasks);
    const int count = (int)tasks.gl_pathc;
    globfree(&tasks);
    return count;
}

/* The caller, and the threads that the large calls have started. */
static int pool = 1;

static void large(int vm) {
    enum { SIDE = 32, SIZE = SIDE * SIDE, COUNT = 500 };
    static double x[SIZE * COUNT], y[SIZE * COUNT];
    if (vm) {
        CALL(vdExp)(SIZE * COUNT, x, y);
    } else {
        CALL(cblas_dgemm_batch_strided)(CblasColMajor, CblasNoTrans, CblasNoTrans, SIDE, SIDE, SIDE, 1, x, SIDE, SIZE,
                                        x, SIDE, SIZE, 0, y, SIDE, SIZE, COUNT);
    }
}

static void errors(void) {
    const MKL_INT one = 1, bad = -1;
    double x = 1;
    CALL(cblas_dgemm_batch_strided)(CblasColMajor, CblasNoTrans, CblasNoTrans, 1, bad, 1, 1, &x, 1, 1, &x, 1, 1, 0, &x,
                                    1, 1, 1);
    CALL(dgemm_batch_strided)("N", "N", &one, &one, &bad, &x, &x, &one, &one, &x, &one, &one, &x, &x, &one, &one, &one);
    CALL(vdExp)(bad, &x, &x);
}

static void step(const char *word) {
    const int count = strchr(word, '=') ? atoi(strchr(word, '=') + 1) : 0;
    if (strcmp(word, "small") == 0) {
        small();
    } else if (strstr(word, "large-")) {
        pool -= count_threads();
        large(strcmp(word, "large-vm") == 0);
        pool += count_threads();
    } else if (strcmp(word, "errors") == 0) {
        errors();
#ifdef OPENBLAS
    } else if (strstr(word, "threads=")) {
        openblas_set_num_threads(count);
#else
    } else if (strstr(word, "threads=")) {
        CALL(mkl_set_num_threads)(count);
    } else if (strstr(word, "vml=")) {
        CALL(mkl_domain_set_num_threads)(count, MKL_DOMAIN_VML);
    } else if (strstr(word, "local=")) {
        CALL(mkl_set_num_threads_local)(count);
    } else if (strcmp(word, "set-handler") == 0) {
        CALL(mkl_set_xerbla)(chosen);
    } else if (strcmp(word, "ilp64") == 0) {
        ((int (*)(int))dlsym(library, "MKL_Set_Interface_Layer"))(MKL_INTERFACE_ILP64);
#endif
    } else {
        exit(2);
    }
}

int main(int argc, char **argv) {
#ifdef BY_NAME
    if (!(library = dlopen("libmkl_rt.so.3", RTLD_NOW | RTLD_LOCAL))) {
        return puts(dlerror());
    }
#endif
    for (int i = 1; i < argc; i++) {
        step(argv[i]);
    }
    Dl_info dense = {.dli_fname = "/none"};
    dladdr(dlsym(library, "dgemm_"), &dense);
    printf("dense=%s pool=%d\n", strrchr(dense.dli_fname, '/') + 1, pool);
    return 0;
}
