/* A call compiles all its kernels, side by side, before it launches any. */

#include "driver_api.h"

#include <dlfcn.h>
#include <stdatomic.h>
#include <unistd.h>

/* A product of each size needs a kernel of its own. */
enum { SMALL = 2, LARGE = 200, ELEMENTS = SMALL * SMALL + LARGE * LARGE };

static atomic_int begun;

/* The first compilation goes on only once a second has begun. */
static void meet_another_compiler(void) {
    for (begun++; begun < 2;) {
        usleep(1000);
    }
}

static invar_status multiply_both(const double *ones, double *c) {
    const invar_transpose plain[] = {INVAR_NO_TRANSPOSE, INVAR_NO_TRANSPOSE};
    const int64_t sides[] = {SMALL, LARGE}, counts[] = {1, 1};
    const double factors[] = {1, 1}, *inputs[] = {ones, ones};
    double *outputs[] = {c, c + SMALL * SMALL};
    return invar_blas_dgemm_batch(test.queues[0], INVAR_COLUMN_MAJOR, plain, plain, sides, sides, sides, factors, inputs, sides, inputs, sides,
                                  factors, outputs, sides, 2, counts, UNORDERED);
}

int main(void) {
    /* With no folder for it, there is no cache. */
    CHECK(unsetenv("INVAR_CACHE_DIR") == 0 && unsetenv("XDG_CACHE_HOME") == 0 && unsetenv("HOME") == 0);
    CHECK(setenv("INVAR_NUM_THREADS", "2", 1) == 0);
    cuda_begin();
    alarm(300);
    double *ones = device_doubles(ELEMENTS, 1), *c = device_doubles(ELEMENTS, 5);
    if (test.emulated) {
        void *compiler = dlopen("libnvrtc.so.12", RTLD_NOW);
        void (**hook)(void) = dlsym(compiler, "emulator_compile_hook");
        atomic_int *left = dlsym(compiler, "emulator_compilations_left");
        CHECK(hook && left);
        *hook = meet_another_compiler;
        *left = 1;
        CHECK_ERROR(multiply_both(ones, c), INVAR_ERROR_COMPILE_FAILED, "NVRTC");
        CHECK_OK(invar_queue_wait(test.queues[0]));
        CHECK(begun >= 2 && doubles_are(c, ELEMENTS, 5));
        /* The kernel that did compile is kept. */
        *left = 1;
    }
    CHECK_OK(multiply_both(ones, c));
    CHECK_OK(invar_queue_wait(test.queues[0]));
    CHECK(doubles_are(c, SMALL * SMALL, 5 + SMALL) && doubles_are(c + SMALL * SMALL, LARGE * LARGE, 5 + LARGE));
    return test_end();
}
