#include "driver_api.h"

#include <dlfcn.h>
#include <mkl.h>
#include <unistd.h>

void *driver_function(const char *name) {
    void *driver = dlopen("libcuda.so.1", RTLD_NOW), *found = driver ? dlsym(driver, name) : NULL;
    if (!found) {
        FAIL("the driver lacks %s", name);
    }
    return found;
}

void check_driver(const char *file, int line, const char *name, int result) {
    if (result != 0) {
        test_fail(file, line, "%s gave %d", name, result);
    }
}

void cuda_begin(void) {
    test_begin();
    enter_primary_context();
}

void enter_primary_context(void) {
    void *context;
    CU(cuDevicePrimaryCtxRetain, &context, 0);
    CU(cuCtxPushCurrent_v2, context);
}

void *new_stream(void) {
    enum { NON_BLOCKING = 1 };
    void *stream;
    CU(cuStreamCreate, &stream, NON_BLOCKING);
    return stream;
}

invar_queue *queue_on(void *stream, invar_queue_flags flags) {
    invar_queue *queue;
    CHECK_OK(invar_queue_create_on_cuda_stream(stream, flags, &queue));
    return queue;
}

/* The emulator runs nothing until it is waited for. */
static void dawdle(void *unused) {
    (void)unused;
    usleep(test.emulated ? 0 : 20000);
}

void delay(void *stream) {
    CU(cuLaunchHostFunc, stream, dawdle, NULL);
}

double *device_doubles(size_t count, double value) {
    double *memory;
    CU(cuMemAlloc_v2, &memory, count * sizeof *memory);
    set_doubles(memory, count, value);
    return memory;
}

void copy_and_wait(void *to, const void *from, size_t bytes) {
    CU(cuMemcpyAsync, to, from, bytes, NULL);
    CU(cuStreamSynchronize, NULL);
}

void set_doubles(double *memory, size_t count, double value) {
    double *values = malloc(count * sizeof *values);
    CHECK(values);
    for (size_t i = 0; i < count; i++) {
        values[i] = value;
    }
    copy_and_wait(memory, values, count * sizeof *values);
    free(values);
}

bool doubles_are(const double *memory, size_t count, double value) {
    double *found = malloc(count * sizeof *found);
    CHECK(found);
    copy_and_wait(found, memory, count * sizeof *found);
    size_t alike = 0;
    while (alike < count && found[alike] == value) {
        alike++;
    }
    free(found);
    return alike == count;
}

invar_status twice(invar_queue *queue, int count, const double *x, double *y) {
    enum { ROWS = 4 };
    if (queue) {
        return invar_blas_domatcopy_batch_strided(queue, INVAR_COLUMN_MAJOR, INVAR_NO_TRANSPOSE, ROWS, 1, 2, x, ROWS, ROWS, y, ROWS, ROWS, count / ROWS,
                                                  UNORDERED);
    }
    mkl_domatcopy_batch_strided('C', 'N', ROWS, 1, 2, x, ROWS, ROWS, y, ROWS, ROWS, (size_t)count / ROWS);
    return INVAR_SUCCESS;
}
