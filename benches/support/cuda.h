/* The CUDA runtime and NVIDIA's libraries, opened at run time so that a benchmark builds with no toolkit. */
#ifndef BENCH_CUDA_H
#define BENCH_CUDA_H

#include "bench.h"

/* Prints the GPU's name. With no GPU or no CUDA runtime, says so and exits as skipped. */
void bench_cuda_start(void);

/* A function of NVIDIA's library `library`, such as "cublas". Cast the result to the function's type. */
bench_function bench_nvidia(const char *library, const char *name);

/* Calls the function whose name is the library's and then `name`, whose parameters have these types, and gives its status. */
#define NVIDIA_CALL(library, name, types, ...)                    \
    ({                                                            \
        static bench_function found;                              \
        if (!found) found = bench_nvidia(library, library #name); \
        ((int(*) types)found)(__VA_ARGS__);                       \
    })

/* Ends the program unless a status of the runtime or of a library is 0. */
#define BENCH_CUDA(call) ((call) == 0 ? (void)0 : bench_fail("%s failed", #call))

void *bench_device_alloc(size_t bytes);
void bench_device_free(void *memory);
/* cudaMemcpy, between any kinds of memory. */
void bench_device_copy(void *to, const void *from, size_t bytes);
void bench_device_wait(void);
size_t bench_device_free_bytes(void);

/* Bytes read plus bytes written per second, by a large copy on the device. */
double bench_device_bandwidth(void);

#endif
