/* Invar in a program that uses the CUDA runtime itself: its memory, its streams and its current context. */

#include "harness.h"

#include <dlfcn.h>
#include <mkl.h>
#include <unistd.h>

enum { LENGTH = 2048, BYTES = LENGTH * sizeof(double), ANY_DIRECTION = 4, ATTACH_GLOBAL = 1, NON_BLOCKING = 1 };

static void *runtime, *driver;

static void *symbol(void *library, const char *name) {
    void *found = dlsym(library, name);
    CHECK(found);
    return found;
}

/* The arguments must have the types that the function takes. */
#define CUDA(library, name, ...) CHECK(((int (*)())symbol(library, #name))(__VA_ARGS__) == 0)

/* c = 2 a, through a classic name or on a queue. */
static void scale(invar_queue *queue, const double *a, double *c) {
    const double two = 2;
    if (queue) {
        CHECK_OK(invar_blas_dgemm_batch_strided(queue, INVAR_COLUMN_MAJOR, INVAR_NO_TRANSPOSE, INVAR_NO_TRANSPOSE, 4, 1, 1, 1, a, 4, 4, &two, 1, 0,
                                                0, c, 4, 4, LENGTH / 4, NULL, 0, NULL));
    } else {
        cblas_dgemm_batch_strided(CblasColMajor, CblasNoTrans, CblasNoTrans, 4, 1, 1, 1, a, 4, 4, &two, 1, 0, 0, c, 4, 4, LENGTH / 4);
    }
}

static void expect(const double *memory, double factor) {
    static double found[LENGTH];
    CUDA(runtime, cudaMemcpy, found, memory, (size_t)BYTES, ANY_DIRECTION);
    for (int i = 0; i < LENGTH; i++) {
        CHECK(found[i] == factor * i);
    }
}

/* Holds a stream up, so that a call which is not ordered after it reads stale data. */
static void dawdle(void *unused) {
    (void)unused;
    usleep(5000);
}

/* The input arrives by an asynchronous copy in `stream`, and the call follows with no wait between. */
static void scale_behind(void *stream, invar_queue *queue, const double *source, double *a, double *c) {
    CUDA(runtime, cudaMemcpy, a, (double[LENGTH]){0}, (size_t)BYTES, ANY_DIRECTION);
    CUDA(runtime, cudaDeviceSynchronize);
    CUDA(runtime, cudaLaunchHostFunc, stream, dawdle, NULL);
    CUDA(runtime, cudaMemcpyAsync, a, source, (size_t)BYTES, ANY_DIRECTION, stream);
    scale(queue, a, c);
    if (queue) {
        CUDA(runtime, cudaStreamSynchronize, stream);
    }
    expect(c, 2);
}

int main(void) {
    /* The classic names must notice a driver that starts after their first call, and start none themselves. */
    static _Alignas(4096) double values[LENGTH], on_heap[LENGTH], registered[LENGTH];
    for (int i = 0; i < LENGTH; i++) {
        values[i] = i;
    }
    scale(NULL, values, on_heap);
    CHECK(!dlopen("libcuda.so.1", RTLD_NOW | RTLD_NOLOAD));
    driver = dlopen("libcuda.so.1", RTLD_NOW);
    for (int i = 0; driver && !runtime && i < 3; i++) {
        runtime = dlopen((const char *[]){"libcudart.so", "libcudart.so.13", "libcudart.so.12"}[i], RTLD_NOW);
    }
    scale(NULL, values, on_heap);
    if (!runtime || ((int (*)(void *))symbol(runtime, "cudaFree"))(NULL) != 0) {
        test_skip("needs hardware: an NVIDIA GPU and the CUDA runtime");
    }

    void *stream, *memory[5] = {[4] = registered};
    const invar_memory_kind kinds[] = {INVAR_MEMORY_DEVICE, INVAR_MEMORY_DEVICE, INVAR_MEMORY_PINNED, INVAR_MEMORY_SHARED, INVAR_MEMORY_PINNED};
    double *source, *c;
    CUDA(runtime, cudaStreamCreateWithFlags, &stream, NON_BLOCKING);
    CUDA(runtime, cudaMalloc, &memory[0], (size_t)BYTES);
    CUDA(runtime, cudaMallocAsync, &memory[1], (size_t)BYTES, stream);
    CUDA(runtime, cudaMallocHost, &memory[2], (size_t)BYTES);
    CUDA(runtime, cudaMallocManaged, &memory[3], (size_t)BYTES, ATTACH_GLOBAL);
    CUDA(runtime, cudaHostRegister, registered, (size_t)BYTES, 0);
    CUDA(runtime, cudaMalloc, &source, (size_t)BYTES);
    CUDA(runtime, cudaMalloc, &c, (size_t)BYTES);
    CUDA(runtime, cudaMemcpy, source, values, (size_t)BYTES, ANY_DIRECTION);
    CUDA(runtime, cudaDeviceSynchronize);
    scale(NULL, source, c);
    expect(c, 2);

    test_begin();
    invar_queue *wrapping;
    void *handle;
    CHECK_OK(invar_queue_create_on_cuda_stream(stream, 0, &wrapping));
    CHECK_OK(invar_queue_get_cuda_stream(wrapping, &handle));
    CHECK(handle == stream);
    CHECK_OK(invar_queue_get_cuda_stream(test.queues[0], &handle));
    for (int i = 0; i < COUNT(memory); i++) {
        test_context("allocation %d", i);
        invar_memory_kind kind;
        CHECK_OK(invar_pointer_kind((char *)memory[i] + BYTES - 1, &kind, NULL));
        CHECK(kind == kinds[i]);
        CHECK_ERROR(invar_free(memory[i]), INVAR_ERROR_INVALID_ARGUMENT, "not a live allocation");
        scale_behind(stream, wrapping, source, memory[i], c);
        scale_behind(handle, test.queues[0], source, memory[i], c);
        scale_behind(NULL, NULL, source, memory[i], c);
        scale_behind(NULL, NULL, source, memory[i], on_heap);
        scale(test.queues[2], c, memory[i]);
        expect(memory[i], 4);
    }

    test_context("an array of which only the start is registered");
    CUDA(runtime, cudaHostUnregister, registered);
    CUDA(runtime, cudaHostRegister, registered, (size_t)4096, 0);
    scale(test.queues[0], source, registered);
    CHECK(registered[1] == 2 && registered[LENGTH - 1] == 2 * (LENGTH - 1));
    CUDA(runtime, cudaHostUnregister, registered);

    test_context("a context of the caller's own");
    void *own, *current, *foreign;
    CUDA(driver, cuCtxCreate_v2, &own, 0, 0);
    CUDA(driver, cuMemAlloc_v2, &foreign, (size_t)BYTES);
    scale(test.queues[0], source, foreign);
    scale(NULL, foreign, on_heap);
    CHECK(on_heap[LENGTH - 1] == 4 * (LENGTH - 1));
    CUDA(driver, cuCtxGetCurrent, &current);
    CHECK(current == own);
    invar_queue *refused;
    CHECK_ERROR(invar_queue_create_on_cuda_stream(NULL, 0, &refused), INVAR_ERROR_UNSUPPORTED, "primary context");
    CUDA(driver, cuCtxDestroy_v2, own);

    CHECK_OK(invar_queue_destroy(wrapping));
    CUDA(runtime, cudaStreamDestroy, stream);
    return test_end();
}
