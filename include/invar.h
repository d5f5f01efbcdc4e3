/* Invar's native interface. Generated from src/capi by cbindgen; do not edit. */

#ifndef INVAR_H
#define INVAR_H

#include <stddef.h>
#include <stdint.h>

/**
 * The version of this header.
 */
#define INVAR_VERSION_MAJOR 1

#define INVAR_VERSION_MINOR 0

#define INVAR_VERSION_PATCH 0

/**
 * The CPU or one GPU. The library owns it, and it is valid for the life of the process. Equal devices have equal
 * pointers.
 */
typedef struct invar_device invar_device;

/**
 * The completion of one call, and so of all before it on its queue. Calls on any queue may depend on it. The caller
 * destroys it.
 */
typedef struct invar_event invar_event;

/**
 * An in-order queue of calls, which any number of threads may share. The caller destroys it.
 *
 * Each pointer that a queued call is given may be heap, pinned, shared or device memory. Scalars, descriptors, size
 * arrays and heap memory are finished with when the call returns, so a call with an output on the heap blocks.
 * Pinned, shared and device data is used in queue order, and must live until the call's event completes.
 *
 * Every queued call ends with the same three arguments. It runs after the `n_deps` events at `deps`, of which NULL
 * ones are skipped. If it succeeds and `event_out` is not NULL, it stores a new event there.
 */
typedef struct invar_queue invar_queue;

/**
 * What a call returns. After any status but INVAR_SUCCESS, invar_last_error() has the details. Later releases may
 * add codes.
 */
typedef int32_t invar_status;

typedef int32_t invar_backend;

/**
 * A device's properties. Set struct_size to sizeof(invar_device_info) before asking for them.
 */
typedef struct invar_device_info {
    size_t struct_size;
    invar_backend backend;
    /**
     * Its number in its back end: for CUDA, what cudaSetDevice takes.
     */
    int32_t ordinal;
    /**
     * The CPU's threads in use, or a GPU's multiprocessors.
     */
    int64_t compute_units;
    int64_t memory_bytes;
    /**
     * 1 if it has double precision.
     */
    int32_t has_fp64;
    /**
     * 1 if it can run kernels. A GPU with no kernel compiler can still hold, copy and fill memory.
     */
    int32_t can_compute;
    char name[256];
} invar_device_info;

/**
 * Zero, or several of the following joined with |.
 */
typedef uint32_t invar_queue_flags;

typedef int32_t invar_memory_kind;

/**
 * The type of an array's elements. A complex element is its real part and then its imaginary part, as in C, C++
 * and Fortran.
 */
typedef int32_t invar_data_type;

/**
 * How a matrix is stored. The values are CBLAS's.
 */
typedef int32_t invar_layout;

/**
 * What is applied to a matrix before it is used. The values are CBLAS's.
 */
typedef int32_t invar_transpose;

#define INVAR_SUCCESS 0

/**
 * An argument or a setting is wrong. Nothing was written.
 */
#define INVAR_ERROR_INVALID_ARGUMENT 1

/**
 * The arguments are well formed, but the data that they point to is not.
 */
#define INVAR_ERROR_INVALID_DATA 2

/**
 * The call is out of order for the object that it was made on.
 */
#define INVAR_ERROR_INVALID_STATE 3

/**
 * A result does not fit the type that must hold it.
 */
#define INVAR_ERROR_OVERFLOW 4

#define INVAR_ERROR_OUT_OF_MEMORY 5

#define INVAR_ERROR_UNSUPPORTED 6

/**
 * The device, its driver or its kernel compiler is missing.
 */
#define INVAR_ERROR_UNAVAILABLE 7

#define INVAR_ERROR_COMPILE_FAILED 8

/**
 * The driver reported a failure. The device may be unusable from here on.
 */
#define INVAR_ERROR_DEVICE_FAILED 9

#define INVAR_ERROR_IO 10

/**
 * A fault in Invar itself.
 */
#define INVAR_ERROR_INTERNAL 11

#define INVAR_F32 1

#define INVAR_F64 2

#define INVAR_COMPLEX_F32 3

#define INVAR_COMPLEX_F64 4

#define INVAR_ROW_MAJOR 101

#define INVAR_COLUMN_MAJOR 102

#define INVAR_NO_TRANSPOSE 111

#define INVAR_TRANSPOSE 112

#define INVAR_CONJUGATE_TRANSPOSE 113

/**
 * Ordinary host memory, the stack and static data included.
 */
#define INVAR_MEMORY_HEAP 0

/**
 * Host memory that a GPU can use in place, as from cudaMallocHost.
 */
#define INVAR_MEMORY_PINNED 1

/**
 * Memory that migrates between the host and a GPU, as from cudaMallocManaged.
 */
#define INVAR_MEMORY_SHARED 2

/**
 * A GPU's memory, as from cudaMalloc.
 */
#define INVAR_MEMORY_DEVICE 3

#define INVAR_BACKEND_CPU 0

#define INVAR_BACKEND_CUDA 1

/**
 * A promise that the GPU can use every pointer inside a pointer array, so that they need no inspection. A heap
 * pointer then kills the process's GPU context.
 */
#define INVAR_QUEUE_TRUST_POINTER_ARRAYS 1

/**
 * A call that the queue's GPU cannot run goes to the CPU rather than failing, as it does on an automatic queue.
 */
#define INVAR_QUEUE_CPU_FALLBACK 2

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * A few words for a status. The text is static.
 */
const char *invar_status_string(invar_status status);

/**
 * The message of the last call that failed on this thread, or "" if none has. It names the routine, and the argument
 * and its value where one is at fault. The text is the library's, and is valid until another call fails on this thread.
 */
const char *invar_last_error(void);

/**
 * The library's version, as major * 10000 + minor * 100 + patch.
 */
int32_t invar_version(void);

/**
 * The library's version, as "major.minor.patch". The text is static.
 */
const char *invar_version_string(void);

/**
 * The number of devices: the CPU, and then every GPU. This starts the GPU drivers.
 */
invar_status invar_device_count(int64_t *count);

/**
 * Device `index`. Device 0 is the CPU, and asking for it starts no driver.
 */
invar_status invar_device_get(int64_t index, const struct invar_device **device);

/**
 * The device that INVAR_DEVICE names, or else the first GPU that can compute, or else the CPU.
 */
invar_status invar_device_default(const struct invar_device **device);

/**
 * The default device, if it is a GPU that can compute. Otherwise INVAR_ERROR_UNAVAILABLE, and invar_last_error()
 * says why.
 */
invar_status invar_device_default_gpu(const struct invar_device **device);

/**
 * Fills in a device's properties.
 */
invar_status invar_device_get_info(const struct invar_device *device, struct invar_device_info *info);

/**
 * Gives the device and pinned memory that the library keeps for reuse back to the driver.
 */
invar_status invar_device_trim(const struct invar_device *device);

/**
 * Makes a queue that runs every call on `device`. A CPU queue runs them before they return.
 */
invar_status invar_queue_create(const struct invar_device *device, invar_queue_flags flags, struct invar_queue **queue);

/**
 * Makes a queue that runs each call where most of its bytes already are: device and shared memory count for their
 * GPU, and heap and pinned memory for the CPU. INVAR_DEVICE overrides the choice.
 */
invar_status invar_queue_create_automatic(invar_queue_flags flags, struct invar_queue **queue);

/**
 * Makes a queue whose work goes into the caller's cudaStream_t or CUstream, which must outlive it. NULL is the
 * default stream of the current device.
 */
invar_status invar_queue_create_on_cuda_stream(void *stream, invar_queue_flags flags, struct invar_queue **queue);

/**
 * Waits for the queue's work, and destroys it even if that fails. NULL is accepted. Its events stay valid.
 */
invar_status invar_queue_destroy(struct invar_queue *queue);

/**
 * Waits for every call so far. An error that a kernel found in its data is reported by the first wait after it.
 */
invar_status invar_queue_wait(struct invar_queue *queue);

/**
 * The queue's device. For an automatic queue it is the default device, on which its allocations are made.
 */
invar_status invar_queue_get_device(const struct invar_queue *queue, const struct invar_device **device);

/**
 * The cudaStream_t of a queue that is bound to a CUDA device. The caller may add work to it, but not destroy it.
 */
invar_status invar_queue_get_cuda_stream(const struct invar_queue *queue, void **stream);

/**
 * Queues no work, only its dependencies and its event.
 */
invar_status invar_queue_barrier(struct invar_queue *queue,
                                 struct invar_event *const *deps,
                                 int64_t n_deps,
                                 struct invar_event **event_out);

/**
 * Waits for the event. Like invar_queue_wait, it reports an error that a kernel of its queue found in its data.
 */
invar_status invar_event_wait(const struct invar_event *event);

/**
 * Sets `complete` to 1 if the event has happened, and otherwise to 0. It does not wait.
 */
invar_status invar_event_query(const struct invar_event *event, int32_t *complete);

/**
 * Destroys the event without waiting. Calls that already depend on it are not affected. NULL is accepted.
 */
invar_status invar_event_destroy(struct invar_event *event);

/**
 * Allocates uninitialised memory for the queue's device, aligned to 256 bytes. For the CPU, every kind is heap
 * memory. Zero bytes give NULL. The caller frees it with invar_free, before or after destroying the queue.
 */
invar_status invar_malloc(const struct invar_queue *queue, invar_memory_kind kind, int64_t bytes, void **pointer);

/**
 * Frees memory from invar_malloc, once the calls that use it have completed: waiting for them is up to the caller.
 * NULL is accepted, and any other pointer is an error.
 */
invar_status invar_free(void *pointer);

/**
 * What kind of memory any address is in, whoever allocated it. `device` may be NULL; it gets the GPU that the memory
 * belongs to, or the CPU for the heap. This starts no driver.
 */
invar_status invar_pointer_kind(const void *pointer, invar_memory_kind *kind, const struct invar_device **device);

/**
 * Copies between any kinds of memory. The two must not overlap, unless they are the same.
 */
invar_status invar_copy(struct invar_queue *queue,
                        void *dst,
                        const void *src,
                        int64_t bytes,
                        struct invar_event *const *deps,
                        int64_t n_deps,
                        struct invar_event **event_out);

/**
 * Writes a pattern of 1, 2, 4, 8 or 16 bytes `count` times. `dst` is aligned to the pattern's size, or to 4.
 */
invar_status invar_fill(struct invar_queue *queue,
                        void *dst,
                        const void *pattern,
                        int64_t pattern_size,
                        int64_t count,
                        struct invar_event *const *deps,
                        int64_t n_deps,
                        struct invar_event **event_out);

/**
 * C = alpha op(A) op(B) + beta C, for groups of products. op(A) is m by k and op(B) is k by n.
 *
 * Every array but `a`, `b` and `c` has one item for each group. Those three have one pointer for each product, group
 * after group. Each array, and each matrix, may be in its own kind of memory. One bad group means that nothing is
 * computed. With beta = 0, C is not read; with alpha = 0 or k = 0, A and B are not, and may be NULL. No element of
 * a C may belong to another C, or to an A or a B.
 */
invar_status invar_blas_gemm_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   invar_layout layout,
                                   const invar_transpose *transa,
                                   const invar_transpose *transb,
                                   const int64_t *m,
                                   const int64_t *n,
                                   const int64_t *k,
                                   const void *alpha,
                                   const void *const *a,
                                   const int64_t *lda,
                                   const void *const *b,
                                   const int64_t *ldb,
                                   const void *beta,
                                   void *const *c,
                                   const int64_t *ldc,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

/**
 * Like invar_blas_gemm_batch, for `batch_size` products of one shape. Matrix i of A starts i * stride_a elements
 * after `a`, and so on. An input's stride may be 0. `alpha` and `beta` each point to one element.
 */
invar_status invar_blas_gemm_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           invar_layout layout,
                                           invar_transpose transa,
                                           invar_transpose transb,
                                           int64_t m,
                                           int64_t n,
                                           int64_t k,
                                           const void *alpha,
                                           const void *a,
                                           int64_t lda,
                                           int64_t stride_a,
                                           const void *b,
                                           int64_t ldb,
                                           int64_t stride_b,
                                           const void *beta,
                                           void *c,
                                           int64_t ldc,
                                           int64_t stride_c,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* INVAR_H */

/* Typed names for each family, as inline wrappers. */
#include "invar/typed.h"
