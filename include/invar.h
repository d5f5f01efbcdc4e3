/* Invar's native interface. Generated from src/capi by cbindgen; do not edit. */

#ifndef INVAR_H
#define INVAR_H

#include <stddef.h>
#include <stdint.h>

// The version of this header.
#define INVAR_VERSION_MAJOR 1

#define INVAR_VERSION_MINOR 0

#define INVAR_VERSION_PATCH 0

// 64 MiB, and 64 bytes for each row of C.
#define INVAR_SCRATCH_DEFAULT -1

// For invar_sparse_plan: the plan keeps what makes its calls fastest.
#define INVAR_PLAN_NO_LIMIT -1

// The CPU or one GPU. The library owns it, and it is valid for the life of the process. Equal devices have equal
// pointers.
typedef struct invar_device invar_device;

// The completion of one call, and so of all before it on its queue. Calls on any queue may depend on it. The caller
// destroys it.
typedef struct invar_event invar_event;

// The options of C = alpha op(A) op(B) + beta D. Each call copies them, so the descriptor may be changed or destroyed
// as soon as the call returns. It starts with general views, no transposes, alpha = 1, no D and the default scratch
// limit; a NULL descriptor means the same. The caller destroys it.
typedef struct invar_matmat_descr invar_matmat_descr;

// An operator, predicate or comparison. Built-in ones, such as INVAR_PLUS, are constants of invar/algorithms.h. The
// caller destroys any other, as soon as the calls that were given it have returned. Any number may use it at once.
typedef struct invar_op invar_op;

// An in-order queue of calls, which any number of threads may share. The caller destroys it.
//
// Each pointer that a queued call is given may be heap, pinned, shared or device memory. Scalars, descriptors, size
// arrays and heap memory are finished with when the call returns, so a call with an output on the heap blocks.
// Pinned, shared and device data is used in queue order, and must live until the call's event completes.
//
// Every queued call ends with the same three arguments. It runs after the `n_deps` events at `deps`, of which NULL
// ones are skipped. If it succeeds and `event_out` is not NULL, it stores a new event there.
typedef struct invar_queue invar_queue;

// A sparse matrix. It borrows the arrays that it is given, and owns those that Invar allocates for it. Any number of
// calls may read it at once. The caller destroys it.
typedef struct invar_sparse_matrix invar_sparse_matrix;

// What a call returns. After any status but INVAR_SUCCESS, invar_last_error() has the details. Later releases may
// add codes.
typedef int32_t invar_status;
#define INVAR_SUCCESS 0
// An argument or a setting is wrong. Nothing was written.
#define INVAR_ERROR_INVALID_ARGUMENT 1
// The arguments are well formed, but the data that they point to is not.
#define INVAR_ERROR_INVALID_DATA 2
// The call is out of order for the object that it was made on.
#define INVAR_ERROR_INVALID_STATE 3
// A result does not fit the type that must hold it.
#define INVAR_ERROR_OVERFLOW 4
#define INVAR_ERROR_OUT_OF_MEMORY 5
#define INVAR_ERROR_UNSUPPORTED 6
// The device, its driver or its kernel compiler is missing.
#define INVAR_ERROR_UNAVAILABLE 7
#define INVAR_ERROR_COMPILE_FAILED 8
// The driver reported a failure. The device may be unusable from here on.
#define INVAR_ERROR_DEVICE_FAILED 9
#define INVAR_ERROR_IO 10
// A fault in Invar itself.
#define INVAR_ERROR_INTERNAL 11

typedef int32_t invar_backend;
#define INVAR_BACKEND_CPU 0
#define INVAR_BACKEND_CUDA 1
#define INVAR_BACKEND_LEVEL_ZERO 2

// A device's properties. Set struct_size to sizeof(invar_device_info) before asking for them.
typedef struct invar_device_info {
    size_t struct_size;
    invar_backend backend;
    // Its number in its back end: for CUDA, what cudaSetDevice takes. Level Zero lists its GPUs, then their tiles.
    int32_t ordinal;
    // The CPU's threads in use, or a GPU's multiprocessors or Xe-cores.
    int64_t compute_units;
    int64_t memory_bytes;
    // The most bytes in one allocation.
    int64_t max_allocation_bytes;
    // 1 if invar_malloc gives this kind of memory for it.
    int32_t has_pinned_memory;
    int32_t has_shared_memory;
    // 1 if it has double precision.
    int32_t has_fp64;
    // 1 if it can run kernels. A GPU with no kernel compiler can still hold, copy and fill memory.
    int32_t can_compute;
    char name[256];
} invar_device_info;

// Zero, or several of the following joined with |.
typedef uint32_t invar_queue_flags;
// A promise that the GPU can use every pointer inside a pointer array, so that they need no inspection. A heap
// pointer then kills the process's GPU context.
#define INVAR_QUEUE_TRUST_POINTER_ARRAYS 1
// A call that the queue's GPU cannot run goes to the CPU rather than failing, as it does on an automatic queue.
#define INVAR_QUEUE_CPU_FALLBACK 2

typedef int32_t invar_memory_kind;
// Ordinary host memory, the stack and static data included.
#define INVAR_MEMORY_HEAP 0
// Host memory that a GPU can use in place, as from cudaMallocHost or zeMemAllocHost.
#define INVAR_MEMORY_PINNED 1
// Memory that migrates between the host and a GPU, as from cudaMallocManaged or zeMemAllocShared.
#define INVAR_MEMORY_SHARED 2
// A GPU's memory, as from cudaMalloc or zeMemAllocDevice.
#define INVAR_MEMORY_DEVICE 3

// The type of an array's elements. A complex element is its real part and then its imaginary part, as in C, C++
// and Fortran.
typedef int32_t invar_data_type;
#define INVAR_F32 1
#define INVAR_F64 2
#define INVAR_COMPLEX_F32 3
#define INVAR_COMPLEX_F64 4
// The integers are for the algorithms, which also take structs: see INVAR_TYPE_OF.
#define INVAR_I8 5
#define INVAR_U8 6
#define INVAR_I16 7
#define INVAR_U16 8
#define INVAR_I32 9
#define INVAR_U32 10
#define INVAR_I64 11
#define INVAR_U64 12
// For invar_sparse_read_matrix_market: INVAR_COMPLEX_F64 if the file is complex, and else INVAR_F64.
#define INVAR_TYPE_OF_FILE 0

// How a matrix is stored. The values are CBLAS's.
typedef int32_t invar_layout;
#define INVAR_ROW_MAJOR 101
#define INVAR_COLUMN_MAJOR 102

// What is applied to a matrix before it is used. The values are CBLAS's.
typedef int32_t invar_transpose;
#define INVAR_NO_TRANSPOSE 111
#define INVAR_TRANSPOSE 112
#define INVAR_CONJUGATE_TRANSPOSE 113
// Conjugates without transposing. Only omatcopy, imatcopy and omatadd take it.
#define INVAR_CONJUGATE 114

// On which side of a product a triangular or diagonal matrix stands. The values are CBLAS's.
typedef int32_t invar_side;
#define INVAR_LEFT 141
#define INVAR_RIGHT 142

// Which triangle of a matrix is used. The values are CBLAS's.
typedef int32_t invar_uplo;
#define INVAR_UPPER 121
#define INVAR_LOWER 122

// Whether a triangle's diagonal is taken to be all ones. The values are CBLAS's.
typedef int32_t invar_diag;
#define INVAR_NON_UNIT 131
#define INVAR_UNIT 132

// The type of a sparse matrix's offsets or columns. The value is its size in bytes.
typedef int32_t invar_index_type;
#define INVAR_INDEX_32 4
#define INVAR_INDEX_64 8

// A function's code, such as INVAR_VM_EXP. invar/vm.h lists them, with the arguments of each.
typedef int32_t invar_vm_function;

// Element i is `data[i * stride]`, whatever the stride's sign. With a stride of 0, one element serves for all.
typedef struct invar_vm_input {
    const void *data;
    int64_t stride;
} invar_vm_input;

// Element i is `data[i * stride]`. The stride is not 0, unless there is only one element.
typedef struct invar_vm_output {
    void *data;
    int64_t stride;
} invar_vm_output;

// An accuracy, a treatment of subnormal numbers, or one of each joined with |. What a call's mode leaves out comes
// from its queue's, which starts as INVAR_VM_HA | INVAR_VM_KEEP_SUBNORMALS.
typedef uint32_t invar_vm_mode;
// High accuracy: an error below 1 ulp.
#define INVAR_VM_HA 1
// Low accuracy: an error of at most 4 ulp.
#define INVAR_VM_LA 2
// Enhanced performance: at least half of the bits are right.
#define INVAR_VM_EP 3
#define INVAR_VM_KEEP_SUBNORMALS 16
// Subnormal arguments and results become zeros of the same sign.
#define INVAR_VM_FLUSH_SUBNORMALS 32

// What went wrong with elements: zero, or several of the following joined with |. None of them fails the call.
typedef uint32_t invar_vm_status;
// An argument is outside the function's domain.
#define INVAR_VM_DOMAIN 1
// An argument is at a pole.
#define INVAR_VM_SINGULAR 2
#define INVAR_VM_OVERFLOW 4
#define INVAR_VM_UNDERFLOW 8

// A call's mode and error handler. Zero every field, then set `struct_size` and the others that you need.
typedef struct invar_vm_options {
    // sizeof(invar_vm_options).
    size_t struct_size;
    invar_vm_mode mode;
    // Elements with one of these statuses get `fixup_value` for their result.
    invar_vm_status fixup_statuses;
    // The real and the imaginary part.
    double fixup_value[2];
    // If not 0, each part of `fixup_value` takes the sign of that part of the element's first argument.
    int64_t fixup_copy_sign;
    // NULL, or a status for each of the n elements, in any kind of memory. Every one is written.
    invar_vm_status *element_statuses;
    // NULL, or one status, in any kind of memory, that those of all elements are joined to with |. At most one of
    // this and `element_statuses` is given.
    invar_vm_status *call_status;
} invar_vm_options;

// How invar_vm_pack and invar_vm_unpack read their selector.
typedef int32_t invar_vm_selection;
// It lists the places of the elements, from 0.
#define INVAR_VM_BY_INDICES 1
// It is not 0 at the places of the elements.
#define INVAR_VM_BY_MASK 2

// A matrix in compressed sparse row form. Each array may be in its own kind of memory. Rows may be unsorted and hold
// duplicates. This struct will never grow.
typedef struct invar_csr {
    int64_t rows;
    int64_t cols;
    // The length of `columns` and `values`. The offsets may use fewer.
    int64_t nnz;
    // 0 or 1: the first offset, and the number of the first column.
    int32_t base;
    // At least as wide as `index_type`. The operands of a call may differ in this and in `base`.
    invar_index_type offset_type;
    invar_index_type index_type;
    invar_data_type value_type;
    // `rows` + 1 offsets.
    void *row_offsets;
    void *columns;
    // May be NULL where only the pattern is used.
    void *values;
} invar_csr;

// A matrix in compressed sparse column form, under the rules of invar_csr. This struct will never grow.
typedef struct invar_csc {
    int64_t rows;
    int64_t cols;
    // The length of `row_indices` and `values`. The offsets may use fewer.
    int64_t nnz;
    int32_t base;
    invar_index_type offset_type;
    invar_index_type index_type;
    invar_data_type value_type;
    // `cols` + 1 offsets.
    void *column_offsets;
    void *row_indices;
    void *values;
} invar_csc;

// A matrix as triplets, in any order. Those at the same place add up. This struct will never grow.
typedef struct invar_coo {
    int64_t rows;
    int64_t cols;
    // The length of each array.
    int64_t nnz;
    // 0 or 1: the number of the first row and of the first column.
    int32_t base;
    invar_index_type index_type;
    invar_data_type value_type;
    void *row_indices;
    void *columns;
    void *values;
} invar_coo;

// A matrix in CSR whose entries are square blocks. This struct will never grow.
typedef struct invar_bsr {
    // These three count blocks.
    int64_t rows;
    int64_t cols;
    int64_t nnz;
    // The side of a block.
    int64_t block_size;
    // How the values lie within a block.
    invar_layout block_layout;
    int32_t base;
    // Of the offsets and the columns.
    invar_index_type index_type;
    invar_data_type value_type;
    // `rows` + 1 offsets.
    void *row_offsets;
    void *columns;
    // `nnz` whole blocks, one after another.
    void *values;
} invar_bsr;

// How a matrix is stored. BSR with blocks of one element is CSR.
typedef int32_t invar_sparse_format;
#define INVAR_FORMAT_CSR 1
#define INVAR_FORMAT_CSC 2
#define INVAR_FORMAT_COO 3
#define INVAR_FORMAT_BSR 4

// A matrix's properties. Set struct_size to sizeof(invar_sparse_info) before asking for them.
typedef struct invar_sparse_info {
    size_t struct_size;
    invar_sparse_format format;
    invar_data_type value_type;
    // These three count elements, even in BSR. `nnz` is the length of the values.
    int64_t rows;
    int64_t cols;
    int64_t nnz;
    // 1, except in BSR.
    int64_t block_size;
    // The memory that its plans and the analyses of its pattern keep now, on all devices.
    int64_t plan_bytes;
} invar_sparse_info;

// The matrix that the stored entries stand for. In an input, entries in the wrong half are ignored. Of a result, only
// the stored half is computed, without the diagonal if that is unit.
typedef int32_t invar_matrix_view;
#define INVAR_VIEW_GENERAL 1
// Symmetric, with both halves stored. Transposing it costs nothing.
#define INVAR_VIEW_SYMMETRIC_FULL 2
#define INVAR_VIEW_SYMMETRIC_UPPER 3
#define INVAR_VIEW_SYMMETRIC_LOWER 4
// The imaginary parts on a Hermitian input's diagonal are ignored.
#define INVAR_VIEW_HERMITIAN_UPPER 5
#define INVAR_VIEW_HERMITIAN_LOWER 6
// The only views, besides the general one, of a matrix that is not square.
#define INVAR_VIEW_UPPER 7
#define INVAR_VIEW_LOWER 8
// The diagonal is ones, whatever is stored there.
#define INVAR_VIEW_UNIT_UPPER 9
#define INVAR_VIEW_UNIT_LOWER 10

// A scalar of any value type, to which it is rounded. With real matrices, `imag` must be 0.
typedef struct invar_scalar {
    double real;
    double imag;
} invar_scalar;

// The pattern of a product with an addend.
typedef int32_t invar_addend_pattern;
// Every entry of the product and of D.
#define INVAR_PATTERN_UNION 1
// The product's entries. Those of D outside them are dropped.
#define INVAR_PATTERN_OF_PRODUCT 2

// A stage of invar_sparse_matmat. The values are oneMKL's.
typedef int32_t invar_matmat_request;
// Stores the bytes of the first buffer in *size.
#define INVAR_MATMAT_GET_WORK_ESTIMATION_BUF_SIZE 1
// Starts a product: checks the operands' patterns and plans the work, in the first buffer.
#define INVAR_MATMAT_WORK_ESTIMATION 2
// Stores in *size the bytes of the second buffer, for the pattern alone.
#define INVAR_MATMAT_GET_COMPUTE_STRUCTURE_BUF_SIZE 3
// Writes C's row offsets, with the second buffer, for the pattern alone.
#define INVAR_MATMAT_COMPUTE_STRUCTURE 4
// Writes C's columns.
#define INVAR_MATMAT_FINALIZE_STRUCTURE 5
// Stores the bytes of the second buffer in *size.
#define INVAR_MATMAT_GET_COMPUTE_BUF_SIZE 6
// Writes C's row offsets, with the second buffer.
#define INVAR_MATMAT_COMPUTE 7
// Stores nnz(C) in *size.
#define INVAR_MATMAT_GET_NNZ 8
// Writes C's columns and values. On a finished product it writes only the values, from the operands' current ones.
#define INVAR_MATMAT_FINALIZE 9

// What an allocation is for.
typedef int32_t invar_allocation_purpose;
#define INVAR_ALLOCATION_SCRATCH 0
#define INVAR_ALLOCATION_ROW_OFFSETS 1
#define INVAR_ALLOCATION_COLUMNS 2
#define INVAR_ALLOCATION_VALUES 3

// The caller's memory pool. Its functions run on the calling thread, before the call returns, and must not use the
// call's queue. A call that is given one waits for its work, releases its scratch, and leaves the result's arrays to
// the caller; if it fails, it releases those too.
typedef struct invar_allocator {
    // sizeof(invar_allocator).
    size_t struct_size;
    void *context;
    // Returns any kind of memory, aligned to 16 bytes and ready for use, or NULL. `bytes` is never 0.
    void *(*allocate)(void *context, size_t bytes, invar_allocation_purpose purpose);
    void (*release)(void *context, void *pointer, invar_allocation_purpose purpose);
} invar_allocator;

// The calls that a plan is for.
typedef int32_t invar_sparse_routine;
// invar_sparse_mv and invar_sparse_mv_dot.
#define INVAR_SPARSE_ROUTINE_MV 1
#define INVAR_SPARSE_ROUTINE_MM 2
#define INVAR_SPARSE_ROUTINE_TRSV 3
#define INVAR_SPARSE_ROUTINE_TRSM 4

// A user's function f(a, b), with a state. INVAR_OPERATOR makes one of these from one body. A unary function has a b
// of one byte, which it ignores; a predicate or comparison has a result of one byte, which is 0 or 1.
//
// The callbacks are for the CPU. Several threads call them at once, on arrays that are aligned for their types, and
// they must return normally. The source is for GPUs: a call with an operator that has none runs on the CPU.
typedef struct invar_op_definition {
    // sizeof(invar_op_definition).
    size_t struct_size;
    // At most 256 bytes each.
    size_t result_size;
    size_t a_size;
    size_t b_size;
    // At most 128 bytes.
    size_t state_size;
    // out[i] = f(a[i * a_step], b[i * b_step]) for each i below n. Each step is 0 or 1, and `out` may be `a` or `b`.
    // If it is NULL, the operator is for GPUs alone.
    void (*map)(const void *state, int64_t n, const void *a, int64_t a_step, const void *b, int64_t b_step, void *out);
    // Optional, and makes a reduction quick. For each r below `runs`, sums[r] is the total, from left to right, of the
    // n values from x[r * n] on. n is at least 1.
    void (*fold)(const void *state, int64_t runs, int64_t n, const void *x, void *sums);
    // Optional, and makes a scan quick. With s[i] the total from left to right of x[0] to x[i], it sets *total to
    // s[n - 1] and, unless `out` is NULL, out[i] to f(*carry, s[i]). n is at least 1, and `out` may be `x`.
    void (*scan)(const void *state, int64_t n, const void *x, const void *carry, void *out, void *total);
    // Optional, and makes a comparison quick. Merges a and b into `out`, taking from b only where f(b[j], a[i]).
    // Unless `out_tags` is NULL, each element's tag moves with it.
    void (*merge)(const void *state,
                  int64_t a_length,
                  const void *a,
                  int64_t b_length,
                  const void *b,
                  void *out,
                  const int64_t *a_tags,
                  const int64_t *b_tags,
                  int64_t *out_tags);
    // NULL, or the types and functions that the body needs. Operators of one call may have the same text.
    const char *declarations;
    // The names of the types.
    const char *result_type;
    const char *a_type;
    const char *b_type;
    const char *state_type;
    // Statements that return the result, from `a`, `b` and `state`. If it is NULL, the operator is for the CPU alone.
    const char *body;
    // Optional beside `fold`, and makes a reduction of floating-point numbers or structs quicker. For each r below
    // `count`, sums[r] is ((x0 f x1) f (x2 f x3)) f ((x4 f x5) f (x6 f x7)) of the 8 values from x[8 r] on.
    void (*octets)(const void *state, int64_t count, const void *x, void *sums);
    // Optional beside `scan`, and makes short segments quick, and any scan of floating-point numbers or structs. It
    // scans, in the manual's order of sums, each of the `count` segments between the offsets, which have 4 or 8 bytes
    // each. x[0] is the value whose index is the first offset, `init` may be NULL, and no segment is longer than 1,024
    // runs. With an `output` of 1 the inclusive scan goes to `out`, which may be `x`, and with 2 the exclusive one. Then,
    // unless `node` is NULL, there is one segment, which is not empty. *node gets the nodes before its last run and that
    // run's total, summed from right to left. With 0, out[s] is segment s's total, or else `init` or zero bytes.
    // If `is_exact` is not 0, the operator rounds nothing, and any grouping will do.
    void (*segments)(const void *state,
                     int32_t output,
                     int32_t is_exact,
                     int64_t count,
                     const void *offsets,
                     size_t offset_size,
                     const void *x,
                     const void *init,
                     void *out,
                     void *node);
    // Optional beside `merge`, and makes the set operations quick. It walks along a and b, from the indices at[0] and
    // at[1], until either ends, and stores the indices back. A step passes a[i] if f(a[i], b[j]), or b[j] if
    // f(b[j], a[i]), or else both. It appends a[i], b[j] or a[i] to `out` if `keeps` has the bit 1, 2 or 4 for those
    // three cases. The bit 16 is a hint that most steps are alike. The bit 8, which comes only with that one, turns the
    // third case into the first. It returns the number appended, and may overwrite one more.
    int64_t (*sift)(const void *state,
                    int32_t keeps,
                    int64_t a_end,
                    const void *a,
                    int64_t b_end,
                    const void *b,
                    int64_t *at,
                    void *out);
} invar_op_definition;

typedef int32_t invar_scope;
// 32 consecutive work-items: a warp.
#define INVAR_SCOPE_SUB_GROUP 1
// A thread block.
#define INVAR_SCOPE_WORK_GROUP 2
#define INVAR_SCOPE_DEVICE 3

// How a group sorts. The whole device chooses for itself, given either sorter.
typedef int32_t invar_sorter;
// For segmented reductions and scans, which need no scratch from the caller.
#define INVAR_SORTER_NONE 0
#define INVAR_SORTER_COMPARISON 1
#define INVAR_SORTER_RADIX 2

// Who sorts, and with whose scratch. invar_memory_required fills it in, and it goes to a sort: by pointer on the host,
// and by value to a kernel. This struct will never grow.
typedef struct invar_scratchpad {
    // Who works on one sort.
    invar_scope execution_scope;
    // Who owns one block of `bytes`.
    invar_scope memory_scope;
    invar_sorter sorter;
    // The work-items in a work-group.
    int32_t group_size;
    // The most keys in one sort.
    int64_t length;
    // A block serves this many sorts at a time.
    int64_t slices;
    int64_t slice_bytes;
    // What one block needs. It is a multiple of 16.
    int64_t bytes;
    // The block, aligned to 16 bytes, and its size: set by invar_scratchpad_attach, or in a kernel by
    // invar_scratchpad_with.
    void *memory;
    int64_t memory_bytes;
} invar_scratchpad;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// A few words for a status. The text is static.
const char *invar_status_string(invar_status status);

// The message of the last call that failed on this thread, or "" if none has. It names the routine, and the argument
// and its value where one is at fault. The text is the library's, and is valid until another call fails on this thread.
const char *invar_last_error(void);

// The library's version, as major * 10000 + minor * 100 + patch.
int32_t invar_version(void);

// The library's version, as "major.minor.patch". The text is static.
const char *invar_version_string(void);

// The number of devices: the CPU, and then every GPU. This starts the GPU drivers.
invar_status invar_device_count(int64_t *count);

// Device `index`. Device 0 is the CPU, and asking for it starts no driver.
invar_status invar_device_get(int64_t index, const struct invar_device **device);

// The device that INVAR_DEVICE names, or else the first GPU that can compute, or else the CPU.
invar_status invar_device_default(const struct invar_device **device);

// The default device, if it is a GPU that can compute. Otherwise INVAR_ERROR_UNAVAILABLE, and invar_last_error()
// says why.
invar_status invar_device_default_gpu(const struct invar_device **device);

// Fills in a device's properties.
invar_status invar_device_get_info(const struct invar_device *device, struct invar_device_info *info);

// Gives the memory that the library keeps for reuse on this device back to the driver, or to the system.
invar_status invar_device_trim(const struct invar_device *device);

// Makes a queue that runs every call on `device`. A CPU queue runs them before they return.
invar_status invar_queue_create(const struct invar_device *device, invar_queue_flags flags, struct invar_queue **queue);

// Makes a queue that runs each call where most of its bytes already are: device and shared memory count for their
// GPU, and heap and pinned memory for the CPU. INVAR_DEVICE overrides the choice.
invar_status invar_queue_create_automatic(invar_queue_flags flags, struct invar_queue **queue);

// Makes a queue whose work goes into the caller's cudaStream_t or CUstream, which must outlive it. NULL is the
// default stream of the current device.
invar_status invar_queue_create_on_cuda_stream(void *stream, invar_queue_flags flags, struct invar_queue **queue);

// Makes a queue on the caller's ze_device_handle_t, in the caller's ze_context_handle_t, whose allocations every
// queue then knows. Unless the context is the library's own, the queue has an unlisted invar_device to stand for the
// pair. The context must outlive the queue and every queue, event, handle and allocation that has used that device.
invar_status invar_queue_create_on_level_zero(void *context,
                                              void *device,
                                              invar_queue_flags flags,
                                              struct invar_queue **queue);

// Waits for the queue's work, and destroys it even if that fails. NULL is accepted. Its events stay valid. If its
// stream is being captured it does not wait, and the graph stays valid.
invar_status invar_queue_destroy(struct invar_queue *queue);

// Waits for every call so far. An error that a kernel found in its data is reported by the first wait after it.
invar_status invar_queue_wait(struct invar_queue *queue);

// Makes oneMKL's names use `queue` on the calling thread, until this is called again or the queue is destroyed. NULL
// ends the binding. `previous` may be NULL; it gets the queue that was bound, or NULL.
//
// Batched BLAS and vector math are then queued like native calls: they follow only the queue's earlier work, and do not
// block. Sparse BLAS follows the same work, and blocks. A call whose operands are all on the heap runs on the CPU at once.
invar_status invar_mkl_bind_queue(struct invar_queue *queue,
                                  struct invar_queue **previous);

// The queue's device. For an automatic queue it is the default device, on which its allocations are made.
invar_status invar_queue_get_device(const struct invar_queue *queue, const struct invar_device **device);

// The cudaStream_t of a queue that is bound to a CUDA device. The caller may add work to it, but not destroy it.
invar_status invar_queue_get_cuda_stream(const struct invar_queue *queue, void **stream);

// The Level Zero handles of a queue that is bound to such a device. Any of the four results may be NULL. The caller
// may allocate in the context, and append to the immediate command list while no call on the queue is under way.
// Before Level Zero 1.7 the list is not in order, so the caller's commands must follow a barrier.
invar_status invar_queue_get_level_zero(const struct invar_queue *queue,
                                        void **driver,
                                        void **context,
                                        void **device,
                                        void **command_list);

// Queues no work, only its dependencies and its event.
invar_status invar_queue_barrier(struct invar_queue *queue,
                                 struct invar_event *const *deps,
                                 int64_t n_deps,
                                 struct invar_event **event_out);

// Waits for the event. Like invar_queue_wait, it reports an error that a kernel of its queue found in its data.
invar_status invar_event_wait(const struct invar_event *event);

// Sets `complete` to 1 if the event has happened, and otherwise to 0. It does not wait.
invar_status invar_event_query(const struct invar_event *event, int32_t *complete);

// Destroys the event without waiting. Calls that already depend on it are not affected. NULL is accepted.
invar_status invar_event_destroy(struct invar_event *event);

// Allocates uninitialised memory for the queue's device, aligned to 256 bytes. For the CPU, every kind is heap
// memory; a GPU that lacks the kind gives INVAR_ERROR_UNSUPPORTED.
// Zero bytes give NULL. The caller frees it with invar_free, before or after destroying the queue.
invar_status invar_malloc(const struct invar_queue *queue, invar_memory_kind kind, int64_t bytes, void **pointer);

// Frees memory from invar_malloc, once the calls that use it have completed: waiting for them is up to the caller.
// NULL is accepted, and any other pointer is an error.
invar_status invar_free(void *pointer);

// What kind of memory any address is in, whoever allocated it. `device` may be NULL; it gets the GPU that the memory
// belongs to, or the CPU for the heap. This starts no driver.
invar_status invar_pointer_kind(const void *pointer, invar_memory_kind *kind, const struct invar_device **device);

// Copies between any kinds of memory. The two must not overlap, unless they are the same.
invar_status invar_copy(struct invar_queue *queue,
                        void *dst,
                        const void *src,
                        int64_t bytes,
                        struct invar_event *const *deps,
                        int64_t n_deps,
                        struct invar_event **event_out);

// Writes a pattern of 1, 2, 4, 8 or 16 bytes `count` times. `dst` is aligned to the pattern's size, or to 4.
invar_status invar_fill(struct invar_queue *queue,
                        void *dst,
                        const void *pattern,
                        int64_t pattern_size,
                        int64_t count,
                        struct invar_event *const *deps,
                        int64_t n_deps,
                        struct invar_event **event_out);

// C = alpha op(A) op(B) + beta C, where op(A) is m by k and op(B) is k by n. With beta = 0, C is not read. With alpha
// = 0 or k = 0, A and B are not read, and may be NULL. No element of a C may belong to another C, or to an A or a B.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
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

// C = alpha op(A) op(B) + beta C, where op(A) is m by k and op(B) is k by n. With beta = 0, C is not read. With alpha
// = 0 or k = 0, A and B are not read, and may be NULL. No element of a C may belong to another C, or to an A or a B.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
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

// C = alpha op(A) op(B) + beta C, where op(A) is m by k and op(B) is k by n. With beta = 0, C is not read. With alpha
// = 0 or k = 0, A and B are not read, and may be NULL. No element of a C may belong to another C, or to an A or a B.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_gemm(struct invar_queue *queue,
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
                             const void *b,
                             int64_t ldb,
                             const void *beta,
                             void *c,
                             int64_t ldc,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// gemm for complex types only, with the same results bit for bit.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_gemm3m_batch(struct invar_queue *queue,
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

// gemm for complex types only, with the same results bit for bit.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
invar_status invar_blas_gemm3m_batch_strided(struct invar_queue *queue,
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

// gemm for complex types only, with the same results bit for bit.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_gemm3m(struct invar_queue *queue,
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
                               const void *b,
                               int64_t ldb,
                               const void *beta,
                               void *c,
                               int64_t ldc,
                               struct invar_event *const *deps,
                               int64_t n_deps,
                               struct invar_event **event_out);

// gemm with two levels of batch. For each i below inner_size and each j below batch_size, an operand's matrix starts i
// * inner_stride + j * stride elements after its first. An input's strides may be 0.
//
// Strides are in elements, and an input's may be 0. Each scalar is a pointer to one element.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_gemm_nested_batch_strided(struct invar_queue *queue,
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
                                                  int64_t inner_stride_a,
                                                  int64_t stride_a,
                                                  const void *b,
                                                  int64_t ldb,
                                                  int64_t inner_stride_b,
                                                  int64_t stride_b,
                                                  const void *beta,
                                                  void *c,
                                                  int64_t ldc,
                                                  int64_t inner_stride_c,
                                                  int64_t stride_c,
                                                  int64_t inner_size,
                                                  int64_t batch_size,
                                                  struct invar_event *const *deps,
                                                  int64_t n_deps,
                                                  struct invar_event **event_out);

// Solves op(A) X = alpha B, or X op(A) = alpha B on the right side, and overwrites the m by n B with X. Only A's
// `uplo` triangle is used, and a unit diagonal is not read. A zero on the diagonal gives infinities or NaNs, and no
// error. With alpha = 0, B is cleared and A may be NULL.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_trsm_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   invar_layout layout,
                                   const invar_side *side,
                                   const invar_uplo *uplo,
                                   const invar_transpose *trans,
                                   const invar_diag *diag,
                                   const int64_t *m,
                                   const int64_t *n,
                                   const void *alpha,
                                   const void *const *a,
                                   const int64_t *lda,
                                   void *const *b,
                                   const int64_t *ldb,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// Solves op(A) X = alpha B, or X op(A) = alpha B on the right side, and overwrites the m by n B with X. Only A's
// `uplo` triangle is used, and a unit diagonal is not read. A zero on the diagonal gives infinities or NaNs, and no
// error. With alpha = 0, B is cleared and A may be NULL.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
invar_status invar_blas_trsm_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           invar_layout layout,
                                           invar_side side,
                                           invar_uplo uplo,
                                           invar_transpose trans,
                                           invar_diag diag,
                                           int64_t m,
                                           int64_t n,
                                           const void *alpha,
                                           const void *a,
                                           int64_t lda,
                                           int64_t stride_a,
                                           void *b,
                                           int64_t ldb,
                                           int64_t stride_b,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// Solves op(A) X = alpha B, or X op(A) = alpha B on the right side, and overwrites the m by n B with X. Only A's
// `uplo` triangle is used, and a unit diagonal is not read. A zero on the diagonal gives infinities or NaNs, and no
// error. With alpha = 0, B is cleared and A may be NULL.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_trsm(struct invar_queue *queue,
                             invar_data_type dtype,
                             invar_layout layout,
                             invar_side side,
                             invar_uplo uplo,
                             invar_transpose trans,
                             invar_diag diag,
                             int64_t m,
                             int64_t n,
                             const void *alpha,
                             const void *a,
                             int64_t lda,
                             void *b,
                             int64_t ldb,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// C = alpha op(A) op(A)^T + beta C, in the `uplo` triangle of the n by n C. op(A) is n by k, and is never conjugated.
// The other triangle is not written. With beta = 0, C is not read; with alpha = 0 or k = 0, A is not.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_syrk_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   invar_layout layout,
                                   const invar_uplo *uplo,
                                   const invar_transpose *trans,
                                   const int64_t *n,
                                   const int64_t *k,
                                   const void *alpha,
                                   const void *const *a,
                                   const int64_t *lda,
                                   const void *beta,
                                   void *const *c,
                                   const int64_t *ldc,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// C = alpha op(A) op(A)^T + beta C, in the `uplo` triangle of the n by n C. op(A) is n by k, and is never conjugated.
// The other triangle is not written. With beta = 0, C is not read; with alpha = 0 or k = 0, A is not.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
invar_status invar_blas_syrk_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           invar_layout layout,
                                           invar_uplo uplo,
                                           invar_transpose trans,
                                           int64_t n,
                                           int64_t k,
                                           const void *alpha,
                                           const void *a,
                                           int64_t lda,
                                           int64_t stride_a,
                                           const void *beta,
                                           void *c,
                                           int64_t ldc,
                                           int64_t stride_c,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// C = alpha op(A) op(A)^T + beta C, in the `uplo` triangle of the n by n C. op(A) is n by k, and is never conjugated.
// The other triangle is not written. With beta = 0, C is not read; with alpha = 0 or k = 0, A is not.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_syrk(struct invar_queue *queue,
                             invar_data_type dtype,
                             invar_layout layout,
                             invar_uplo uplo,
                             invar_transpose trans,
                             int64_t n,
                             int64_t k,
                             const void *alpha,
                             const void *a,
                             int64_t lda,
                             const void *beta,
                             void *c,
                             int64_t ldc,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// y = alpha op(A) x + beta y, where A is m by n. Increments must not be 0. With a negative one the pointer is still
// the lowest address, and the vector runs backwards. With beta = 0, y is not read; with alpha = 0, A and x are not. If
// m or n is 0, y is left as it is.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_gemv_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   invar_layout layout,
                                   const invar_transpose *trans,
                                   const int64_t *m,
                                   const int64_t *n,
                                   const void *alpha,
                                   const void *const *a,
                                   const int64_t *lda,
                                   const void *const *x,
                                   const int64_t *incx,
                                   const void *beta,
                                   void *const *y,
                                   const int64_t *incy,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// y = alpha op(A) x + beta y, where A is m by n. Increments must not be 0. With a negative one the pointer is still
// the lowest address, and the vector runs backwards. With beta = 0, y is not read; with alpha = 0, A and x are not. If
// m or n is 0, y is left as it is.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
invar_status invar_blas_gemv_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           invar_layout layout,
                                           invar_transpose trans,
                                           int64_t m,
                                           int64_t n,
                                           const void *alpha,
                                           const void *a,
                                           int64_t lda,
                                           int64_t stride_a,
                                           const void *x,
                                           int64_t incx,
                                           int64_t stride_x,
                                           const void *beta,
                                           void *y,
                                           int64_t incy,
                                           int64_t stride_y,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// y = alpha op(A) x + beta y, where A is m by n. Increments must not be 0. With a negative one the pointer is still
// the lowest address, and the vector runs backwards. With beta = 0, y is not read; with alpha = 0, A and x are not. If
// m or n is 0, y is left as it is.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_gemv(struct invar_queue *queue,
                             invar_data_type dtype,
                             invar_layout layout,
                             invar_transpose trans,
                             int64_t m,
                             int64_t n,
                             const void *alpha,
                             const void *a,
                             int64_t lda,
                             const void *x,
                             int64_t incx,
                             const void *beta,
                             void *y,
                             int64_t incy,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// C = diag(x) A, or A diag(x) on the right side, where A and C are m by n. `incx` is as for gemv. C may be A.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_dgmm_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   invar_layout layout,
                                   const invar_side *side,
                                   const int64_t *m,
                                   const int64_t *n,
                                   const void *const *a,
                                   const int64_t *lda,
                                   const void *const *x,
                                   const int64_t *incx,
                                   void *const *c,
                                   const int64_t *ldc,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// C = diag(x) A, or A diag(x) on the right side, where A and C are m by n. `incx` is as for gemv. C may be A.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
invar_status invar_blas_dgmm_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           invar_layout layout,
                                           invar_side side,
                                           int64_t m,
                                           int64_t n,
                                           const void *a,
                                           int64_t lda,
                                           int64_t stride_a,
                                           const void *x,
                                           int64_t incx,
                                           int64_t stride_x,
                                           void *c,
                                           int64_t ldc,
                                           int64_t stride_c,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// C = diag(x) A, or A diag(x) on the right side, where A and C are m by n. `incx` is as for gemv. C may be A.
//
// This is the plain form, for one entry.
invar_status invar_blas_dgmm(struct invar_queue *queue,
                             invar_data_type dtype,
                             invar_layout layout,
                             invar_side side,
                             int64_t m,
                             int64_t n,
                             const void *a,
                             int64_t lda,
                             const void *x,
                             int64_t incx,
                             void *c,
                             int64_t ldc,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// y = alpha x + y, for vectors of n elements. Increments are as for gemv, but may also be 0: such an x is one number,
// and such a y receives the sum of all the terms. With alpha = 0, nothing is touched.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_axpy_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   const int64_t *n,
                                   const void *alpha,
                                   const void *const *x,
                                   const int64_t *incx,
                                   void *const *y,
                                   const int64_t *incy,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// y = alpha x + y, for vectors of n elements. Increments are as for gemv, but may also be 0: such an x is one number,
// and such a y receives the sum of all the terms. With alpha = 0, nothing is touched.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
invar_status invar_blas_axpy_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           int64_t n,
                                           const void *alpha,
                                           const void *x,
                                           int64_t incx,
                                           int64_t stride_x,
                                           void *y,
                                           int64_t incy,
                                           int64_t stride_y,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// y = alpha x + y, for vectors of n elements. Increments are as for gemv, but may also be 0: such an x is one number,
// and such a y receives the sum of all the terms. With alpha = 0, nothing is touched.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_axpy(struct invar_queue *queue,
                             invar_data_type dtype,
                             int64_t n,
                             const void *alpha,
                             const void *x,
                             int64_t incx,
                             void *y,
                             int64_t incy,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// y = x, bit for bit, for vectors of n elements. Increments are as for axpy. A y with the increment 0 receives the
// last element.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_copy_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   const int64_t *n,
                                   const void *const *x,
                                   const int64_t *incx,
                                   void *const *y,
                                   const int64_t *incy,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// y = x, bit for bit, for vectors of n elements. Increments are as for axpy. A y with the increment 0 receives the
// last element.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
invar_status invar_blas_copy_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           int64_t n,
                                           const void *x,
                                           int64_t incx,
                                           int64_t stride_x,
                                           void *y,
                                           int64_t incy,
                                           int64_t stride_y,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// y = x, bit for bit, for vectors of n elements. Increments are as for axpy. A y with the increment 0 receives the
// last element.
//
// This is the plain form, for one entry.
invar_status invar_blas_copy(struct invar_queue *queue,
                             invar_data_type dtype,
                             int64_t n,
                             const void *x,
                             int64_t incx,
                             void *y,
                             int64_t incy,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// B = alpha op(A), where A is m by n. `trans` may also conjugate without transposing. With alpha = 1 the bits are
// copied, and with alpha = 0, A is still read.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_omatcopy_batch(struct invar_queue *queue,
                                       invar_data_type dtype,
                                       invar_layout layout,
                                       const invar_transpose *trans,
                                       const int64_t *m,
                                       const int64_t *n,
                                       const void *alpha,
                                       const void *const *a,
                                       const int64_t *lda,
                                       void *const *b,
                                       const int64_t *ldb,
                                       int64_t group_count,
                                       const int64_t *group_size,
                                       struct invar_event *const *deps,
                                       int64_t n_deps,
                                       struct invar_event **event_out);

// B = alpha op(A), where A is m by n. `trans` may also conjugate without transposing. With alpha = 1 the bits are
// copied, and with alpha = 0, A is still read.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
invar_status invar_blas_omatcopy_batch_strided(struct invar_queue *queue,
                                               invar_data_type dtype,
                                               invar_layout layout,
                                               invar_transpose trans,
                                               int64_t m,
                                               int64_t n,
                                               const void *alpha,
                                               const void *a,
                                               int64_t lda,
                                               int64_t stride_a,
                                               void *b,
                                               int64_t ldb,
                                               int64_t stride_b,
                                               int64_t batch_size,
                                               struct invar_event *const *deps,
                                               int64_t n_deps,
                                               struct invar_event **event_out);

// B = alpha op(A), where A is m by n. `trans` may also conjugate without transposing. With alpha = 1 the bits are
// copied, and with alpha = 0, A is still read.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_omatcopy(struct invar_queue *queue,
                                 invar_data_type dtype,
                                 invar_layout layout,
                                 invar_transpose trans,
                                 int64_t m,
                                 int64_t n,
                                 const void *alpha,
                                 const void *a,
                                 int64_t lda,
                                 void *b,
                                 int64_t ldb,
                                 struct invar_event *const *deps,
                                 int64_t n_deps,
                                 struct invar_event **event_out);

// omatcopy in place: A has the leading dimension `lda` before the call, and `ldb` after it. Only the elements of the
// result are written.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_imatcopy_batch(struct invar_queue *queue,
                                       invar_data_type dtype,
                                       invar_layout layout,
                                       const invar_transpose *trans,
                                       const int64_t *m,
                                       const int64_t *n,
                                       const void *alpha,
                                       void *const *a,
                                       const int64_t *lda,
                                       const int64_t *ldb,
                                       int64_t group_count,
                                       const int64_t *group_size,
                                       struct invar_event *const *deps,
                                       int64_t n_deps,
                                       struct invar_event **event_out);

// omatcopy in place: A has the leading dimension `lda` before the call, and `ldb` after it. Only the elements of the
// result are written.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
invar_status invar_blas_imatcopy_batch_strided(struct invar_queue *queue,
                                               invar_data_type dtype,
                                               invar_layout layout,
                                               invar_transpose trans,
                                               int64_t m,
                                               int64_t n,
                                               const void *alpha,
                                               void *a,
                                               int64_t lda,
                                               int64_t ldb,
                                               int64_t stride_a,
                                               int64_t batch_size,
                                               struct invar_event *const *deps,
                                               int64_t n_deps,
                                               struct invar_event **event_out);

// omatcopy in place: A has the leading dimension `lda` before the call, and `ldb` after it. Only the elements of the
// result are written.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_imatcopy(struct invar_queue *queue,
                                 invar_data_type dtype,
                                 invar_layout layout,
                                 invar_transpose trans,
                                 int64_t m,
                                 int64_t n,
                                 const void *alpha,
                                 void *a,
                                 int64_t lda,
                                 int64_t ldb,
                                 struct invar_event *const *deps,
                                 int64_t n_deps,
                                 struct invar_event **event_out);

// C = alpha op(A) + beta op(B), where C is m by n. A transpose may also conjugate without transposing. An input whose
// scalar is 0 is not read. C may be an input that is not transposed and has the same leading dimension.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
invar_status invar_blas_omatadd_batch_strided(struct invar_queue *queue,
                                              invar_data_type dtype,
                                              invar_layout layout,
                                              invar_transpose transa,
                                              invar_transpose transb,
                                              int64_t m,
                                              int64_t n,
                                              const void *alpha,
                                              const void *a,
                                              int64_t lda,
                                              int64_t stride_a,
                                              const void *beta,
                                              const void *b,
                                              int64_t ldb,
                                              int64_t stride_b,
                                              void *c,
                                              int64_t ldc,
                                              int64_t stride_c,
                                              int64_t batch_size,
                                              struct invar_event *const *deps,
                                              int64_t n_deps,
                                              struct invar_event **event_out);

// C = alpha op(A) + beta op(B), where C is m by n. A transpose may also conjugate without transposing. An input whose
// scalar is 0 is not read. C may be an input that is not transposed and has the same leading dimension.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_omatadd(struct invar_queue *queue,
                                invar_data_type dtype,
                                invar_layout layout,
                                invar_transpose transa,
                                invar_transpose transb,
                                int64_t m,
                                int64_t n,
                                const void *alpha,
                                const void *a,
                                int64_t lda,
                                const void *beta,
                                const void *b,
                                int64_t ldb,
                                void *c,
                                int64_t ldc,
                                struct invar_event *const *deps,
                                int64_t n_deps,
                                struct invar_event **event_out);

// Solves op(A) x = b for the n by n triangular A, and overwrites b, which `x` holds. It is trsm with one column.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_trsv_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   invar_layout layout,
                                   const invar_uplo *uplo,
                                   const invar_transpose *trans,
                                   const invar_diag *diag,
                                   const int64_t *n,
                                   const void *const *a,
                                   const int64_t *lda,
                                   void *const *x,
                                   const int64_t *incx,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// Solves op(A) x = b for the n by n triangular A, and overwrites b, which `x` holds. It is trsm with one column.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
invar_status invar_blas_trsv_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           invar_layout layout,
                                           invar_uplo uplo,
                                           invar_transpose trans,
                                           invar_diag diag,
                                           int64_t n,
                                           const void *a,
                                           int64_t lda,
                                           int64_t stride_a,
                                           void *x,
                                           int64_t incx,
                                           int64_t stride_x,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// Solves op(A) x = b for the n by n triangular A, and overwrites b, which `x` holds. It is trsm with one column.
//
// This is the plain form, for one entry.
invar_status invar_blas_trsv(struct invar_queue *queue,
                             invar_data_type dtype,
                             invar_layout layout,
                             invar_uplo uplo,
                             invar_transpose trans,
                             invar_diag diag,
                             int64_t n,
                             const void *a,
                             int64_t lda,
                             void *x,
                             int64_t incx,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// y = alpha x + beta y, for vectors of n elements. A vector whose scalar is 0 is not read. `incx` may be 0.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_axpby_batch(struct invar_queue *queue,
                                    invar_data_type dtype,
                                    const int64_t *n,
                                    const void *alpha,
                                    const void *const *x,
                                    const int64_t *incx,
                                    const void *beta,
                                    void *const *y,
                                    const int64_t *incy,
                                    int64_t group_count,
                                    const int64_t *group_size,
                                    struct invar_event *const *deps,
                                    int64_t n_deps,
                                    struct invar_event **event_out);

// y = alpha x + beta y, for vectors of n elements. A vector whose scalar is 0 is not read. `incx` may be 0.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_axpby_batch_strided(struct invar_queue *queue,
                                            invar_data_type dtype,
                                            int64_t n,
                                            const void *alpha,
                                            const void *x,
                                            int64_t incx,
                                            int64_t stride_x,
                                            const void *beta,
                                            void *y,
                                            int64_t incy,
                                            int64_t stride_y,
                                            int64_t batch_size,
                                            struct invar_event *const *deps,
                                            int64_t n_deps,
                                            struct invar_event **event_out);

// y = alpha x + beta y, for vectors of n elements. A vector whose scalar is 0 is not read. `incx` may be 0.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_axpby(struct invar_queue *queue,
                              invar_data_type dtype,
                              int64_t n,
                              const void *alpha,
                              const void *x,
                              int64_t incx,
                              const void *beta,
                              void *y,
                              int64_t incy,
                              struct invar_event *const *deps,
                              int64_t n_deps,
                              struct invar_event **event_out);

// x = alpha x, for a vector of n elements. With alpha = 0, x is still read, so a NaN stays one.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_scal_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   const int64_t *n,
                                   const void *alpha,
                                   void *const *x,
                                   const int64_t *incx,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// x = alpha x, for a vector of n elements. With alpha = 0, x is still read, so a NaN stays one.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_scal_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           int64_t n,
                                           const void *alpha,
                                           void *x,
                                           int64_t incx,
                                           int64_t stride_x,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// x = alpha x, for a vector of n elements. With alpha = 0, x is still read, so a NaN stays one.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_scal(struct invar_queue *queue,
                             invar_data_type dtype,
                             int64_t n,
                             const void *alpha,
                             void *x,
                             int64_t incx,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// The sum of the absolute values of the real and imaginary parts of x's n elements. The result is real. A batch has an
// array of results, with one for each entry.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_asum_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   const int64_t *n,
                                   const void *const *x,
                                   const int64_t *incx,
                                   void *result,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// The sum of the absolute values of the real and imaginary parts of x's n elements. The result is real. A batch has an
// array of results, with one for each entry.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
invar_status invar_blas_asum_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           int64_t n,
                                           const void *x,
                                           int64_t incx,
                                           int64_t stride_x,
                                           void *result,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// The sum of the absolute values of the real and imaginary parts of x's n elements. The result is real. A batch has an
// array of results, with one for each entry.
//
// This is the plain form, for one entry.
invar_status invar_blas_asum(struct invar_queue *queue,
                             invar_data_type dtype,
                             int64_t n,
                             const void *x,
                             int64_t incx,
                             void *result,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// The Euclidean norm of x's n elements. The result is real, and overflows or underflows only if the norm does.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_nrm2_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   const int64_t *n,
                                   const void *const *x,
                                   const int64_t *incx,
                                   void *result,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// The Euclidean norm of x's n elements. The result is real, and overflows or underflows only if the norm does.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
invar_status invar_blas_nrm2_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           int64_t n,
                                           const void *x,
                                           int64_t incx,
                                           int64_t stride_x,
                                           void *result,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// The Euclidean norm of x's n elements. The result is real, and overflows or underflows only if the norm does.
//
// This is the plain form, for one entry.
invar_status invar_blas_nrm2(struct invar_queue *queue,
                             invar_data_type dtype,
                             int64_t n,
                             const void *x,
                             int64_t incx,
                             void *result,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// The position of the first of x's n elements that has the largest |re| + |im|, or of the first NaN. Positions start
// at `base`, which is 0 or 1. With n = 0, the result is 0.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
// A result is an integer of the `index_type`.
invar_status invar_blas_iamax_batch(struct invar_queue *queue,
                                    invar_data_type dtype,
                                    invar_index_type index_type,
                                    const int64_t *n,
                                    const void *const *x,
                                    const int64_t *incx,
                                    void *result,
                                    const int64_t *base,
                                    int64_t group_count,
                                    const int64_t *group_size,
                                    struct invar_event *const *deps,
                                    int64_t n_deps,
                                    struct invar_event **event_out);

// The position of the first of x's n elements that has the largest |re| + |im|, or of the first NaN. Positions start
// at `base`, which is 0 or 1. With n = 0, the result is 0.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// A result is an integer of the `index_type`.
invar_status invar_blas_iamax_batch_strided(struct invar_queue *queue,
                                            invar_data_type dtype,
                                            invar_index_type index_type,
                                            int64_t n,
                                            const void *x,
                                            int64_t incx,
                                            int64_t stride_x,
                                            void *result,
                                            int64_t base,
                                            int64_t batch_size,
                                            struct invar_event *const *deps,
                                            int64_t n_deps,
                                            struct invar_event **event_out);

// The position of the first of x's n elements that has the largest |re| + |im|, or of the first NaN. Positions start
// at `base`, which is 0 or 1. With n = 0, the result is 0.
//
// This is the plain form, for one entry.
// A result is an integer of the `index_type`.
invar_status invar_blas_iamax(struct invar_queue *queue,
                              invar_data_type dtype,
                              invar_index_type index_type,
                              int64_t n,
                              const void *x,
                              int64_t incx,
                              void *result,
                              int64_t base,
                              struct invar_event *const *deps,
                              int64_t n_deps,
                              struct invar_event **event_out);

// iamax, for the smallest element.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
// A result is an integer of the `index_type`.
invar_status invar_blas_iamin_batch(struct invar_queue *queue,
                                    invar_data_type dtype,
                                    invar_index_type index_type,
                                    const int64_t *n,
                                    const void *const *x,
                                    const int64_t *incx,
                                    void *result,
                                    const int64_t *base,
                                    int64_t group_count,
                                    const int64_t *group_size,
                                    struct invar_event *const *deps,
                                    int64_t n_deps,
                                    struct invar_event **event_out);

// iamax, for the smallest element.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// A result is an integer of the `index_type`.
invar_status invar_blas_iamin_batch_strided(struct invar_queue *queue,
                                            invar_data_type dtype,
                                            invar_index_type index_type,
                                            int64_t n,
                                            const void *x,
                                            int64_t incx,
                                            int64_t stride_x,
                                            void *result,
                                            int64_t base,
                                            int64_t batch_size,
                                            struct invar_event *const *deps,
                                            int64_t n_deps,
                                            struct invar_event **event_out);

// iamax, for the smallest element.
//
// This is the plain form, for one entry.
// A result is an integer of the `index_type`.
invar_status invar_blas_iamin(struct invar_queue *queue,
                              invar_data_type dtype,
                              invar_index_type index_type,
                              int64_t n,
                              const void *x,
                              int64_t incx,
                              void *result,
                              int64_t base,
                              struct invar_event *const *deps,
                              int64_t n_deps,
                              struct invar_event **event_out);

// The sum of x[i] y[i] over n elements, with no conjugation.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_dot_batch(struct invar_queue *queue,
                                  invar_data_type dtype,
                                  const int64_t *n,
                                  const void *const *x,
                                  const int64_t *incx,
                                  const void *const *y,
                                  const int64_t *incy,
                                  void *result,
                                  int64_t group_count,
                                  const int64_t *group_size,
                                  struct invar_event *const *deps,
                                  int64_t n_deps,
                                  struct invar_event **event_out);

// The sum of x[i] y[i] over n elements, with no conjugation.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
invar_status invar_blas_dot_batch_strided(struct invar_queue *queue,
                                          invar_data_type dtype,
                                          int64_t n,
                                          const void *x,
                                          int64_t incx,
                                          int64_t stride_x,
                                          const void *y,
                                          int64_t incy,
                                          int64_t stride_y,
                                          void *result,
                                          int64_t batch_size,
                                          struct invar_event *const *deps,
                                          int64_t n_deps,
                                          struct invar_event **event_out);

// The sum of x[i] y[i] over n elements, with no conjugation.
//
// This is the plain form, for one entry.
invar_status invar_blas_dot(struct invar_queue *queue,
                            invar_data_type dtype,
                            int64_t n,
                            const void *x,
                            int64_t incx,
                            const void *y,
                            int64_t incy,
                            void *result,
                            struct invar_event *const *deps,
                            int64_t n_deps,
                            struct invar_event **event_out);

// dot, with x conjugated.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_dotc_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   const int64_t *n,
                                   const void *const *x,
                                   const int64_t *incx,
                                   const void *const *y,
                                   const int64_t *incy,
                                   void *result,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// dot, with x conjugated.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
invar_status invar_blas_dotc_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           int64_t n,
                                           const void *x,
                                           int64_t incx,
                                           int64_t stride_x,
                                           const void *y,
                                           int64_t incy,
                                           int64_t stride_y,
                                           void *result,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// dot, with x conjugated.
//
// This is the plain form, for one entry.
invar_status invar_blas_dotc(struct invar_queue *queue,
                             invar_data_type dtype,
                             int64_t n,
                             const void *x,
                             int64_t incx,
                             const void *y,
                             int64_t incy,
                             void *result,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// dot of single-precision vectors, summed in double precision. The result is a double.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_dsdot_batch(struct invar_queue *queue,
                                    invar_data_type dtype,
                                    const int64_t *n,
                                    const void *const *x,
                                    const int64_t *incx,
                                    const void *const *y,
                                    const int64_t *incy,
                                    void *result,
                                    int64_t group_count,
                                    const int64_t *group_size,
                                    struct invar_event *const *deps,
                                    int64_t n_deps,
                                    struct invar_event **event_out);

// dot of single-precision vectors, summed in double precision. The result is a double.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
invar_status invar_blas_dsdot_batch_strided(struct invar_queue *queue,
                                            invar_data_type dtype,
                                            int64_t n,
                                            const void *x,
                                            int64_t incx,
                                            int64_t stride_x,
                                            const void *y,
                                            int64_t incy,
                                            int64_t stride_y,
                                            void *result,
                                            int64_t batch_size,
                                            struct invar_event *const *deps,
                                            int64_t n_deps,
                                            struct invar_event **event_out);

// dot of single-precision vectors, summed in double precision. The result is a double.
//
// This is the plain form, for one entry.
invar_status invar_blas_dsdot(struct invar_queue *queue,
                              invar_data_type dtype,
                              int64_t n,
                              const void *x,
                              int64_t incx,
                              const void *y,
                              int64_t incy,
                              void *result,
                              struct invar_event *const *deps,
                              int64_t n_deps,
                              struct invar_event **event_out);

// alpha plus dsdot, rounded to single precision.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_sdsdot_batch(struct invar_queue *queue,
                                     invar_data_type dtype,
                                     const int64_t *n,
                                     const void *alpha,
                                     const void *const *x,
                                     const int64_t *incx,
                                     const void *const *y,
                                     const int64_t *incy,
                                     void *result,
                                     int64_t group_count,
                                     const int64_t *group_size,
                                     struct invar_event *const *deps,
                                     int64_t n_deps,
                                     struct invar_event **event_out);

// alpha plus dsdot, rounded to single precision.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_sdsdot_batch_strided(struct invar_queue *queue,
                                             invar_data_type dtype,
                                             int64_t n,
                                             const void *alpha,
                                             const void *x,
                                             int64_t incx,
                                             int64_t stride_x,
                                             const void *y,
                                             int64_t incy,
                                             int64_t stride_y,
                                             void *result,
                                             int64_t batch_size,
                                             struct invar_event *const *deps,
                                             int64_t n_deps,
                                             struct invar_event **event_out);

// alpha plus dsdot, rounded to single precision.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_sdsdot(struct invar_queue *queue,
                               invar_data_type dtype,
                               int64_t n,
                               const void *alpha,
                               const void *x,
                               int64_t incx,
                               const void *y,
                               int64_t incy,
                               void *result,
                               struct invar_event *const *deps,
                               int64_t n_deps,
                               struct invar_event **event_out);

// Exchanges the n elements of x and y, bit for bit. With the increment 0, the elements go in order.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_swap_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   const int64_t *n,
                                   void *const *x,
                                   const int64_t *incx,
                                   void *const *y,
                                   const int64_t *incy,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// Exchanges the n elements of x and y, bit for bit. With the increment 0, the elements go in order.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
invar_status invar_blas_swap_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           int64_t n,
                                           void *x,
                                           int64_t incx,
                                           int64_t stride_x,
                                           void *y,
                                           int64_t incy,
                                           int64_t stride_y,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// Exchanges the n elements of x and y, bit for bit. With the increment 0, the elements go in order.
//
// This is the plain form, for one entry.
invar_status invar_blas_swap(struct invar_queue *queue,
                             invar_data_type dtype,
                             int64_t n,
                             void *x,
                             int64_t incx,
                             void *y,
                             int64_t incy,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// Multiplies both parts of x's n complex elements by the real alpha.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_scal_real_batch(struct invar_queue *queue,
                                        invar_data_type dtype,
                                        const int64_t *n,
                                        const void *alpha,
                                        void *const *x,
                                        const int64_t *incx,
                                        int64_t group_count,
                                        const int64_t *group_size,
                                        struct invar_event *const *deps,
                                        int64_t n_deps,
                                        struct invar_event **event_out);

// Multiplies both parts of x's n complex elements by the real alpha.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_scal_real_batch_strided(struct invar_queue *queue,
                                                invar_data_type dtype,
                                                int64_t n,
                                                const void *alpha,
                                                void *x,
                                                int64_t incx,
                                                int64_t stride_x,
                                                int64_t batch_size,
                                                struct invar_event *const *deps,
                                                int64_t n_deps,
                                                struct invar_event **event_out);

// Multiplies both parts of x's n complex elements by the real alpha.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_scal_real(struct invar_queue *queue,
                                  invar_data_type dtype,
                                  int64_t n,
                                  const void *alpha,
                                  void *x,
                                  int64_t incx,
                                  struct invar_event *const *deps,
                                  int64_t n_deps,
                                  struct invar_event **event_out);

// Rotates n pairs of elements: (x, y) = (c x + s y, c y - s x), where c and s are real.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_rot_batch(struct invar_queue *queue,
                                  invar_data_type dtype,
                                  const int64_t *n,
                                  void *const *x,
                                  const int64_t *incx,
                                  void *const *y,
                                  const int64_t *incy,
                                  const void *c,
                                  const void *s,
                                  int64_t group_count,
                                  const int64_t *group_size,
                                  struct invar_event *const *deps,
                                  int64_t n_deps,
                                  struct invar_event **event_out);

// Rotates n pairs of elements: (x, y) = (c x + s y, c y - s x), where c and s are real.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_rot_batch_strided(struct invar_queue *queue,
                                          invar_data_type dtype,
                                          int64_t n,
                                          void *x,
                                          int64_t incx,
                                          int64_t stride_x,
                                          void *y,
                                          int64_t incy,
                                          int64_t stride_y,
                                          const void *c,
                                          const void *s,
                                          int64_t batch_size,
                                          struct invar_event *const *deps,
                                          int64_t n_deps,
                                          struct invar_event **event_out);

// Rotates n pairs of elements: (x, y) = (c x + s y, c y - s x), where c and s are real.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_rot(struct invar_queue *queue,
                            invar_data_type dtype,
                            int64_t n,
                            void *x,
                            int64_t incx,
                            void *y,
                            int64_t incy,
                            const void *c,
                            const void *s,
                            struct invar_event *const *deps,
                            int64_t n_deps,
                            struct invar_event **event_out);

// rot with a complex s: (x, y) = (c x + s y, c y - conj(s) x).
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_rot_complex_batch(struct invar_queue *queue,
                                          invar_data_type dtype,
                                          const int64_t *n,
                                          void *const *x,
                                          const int64_t *incx,
                                          void *const *y,
                                          const int64_t *incy,
                                          const void *c,
                                          const void *s,
                                          int64_t group_count,
                                          const int64_t *group_size,
                                          struct invar_event *const *deps,
                                          int64_t n_deps,
                                          struct invar_event **event_out);

// rot with a complex s: (x, y) = (c x + s y, c y - conj(s) x).
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_rot_complex_batch_strided(struct invar_queue *queue,
                                                  invar_data_type dtype,
                                                  int64_t n,
                                                  void *x,
                                                  int64_t incx,
                                                  int64_t stride_x,
                                                  void *y,
                                                  int64_t incy,
                                                  int64_t stride_y,
                                                  const void *c,
                                                  const void *s,
                                                  int64_t batch_size,
                                                  struct invar_event *const *deps,
                                                  int64_t n_deps,
                                                  struct invar_event **event_out);

// rot with a complex s: (x, y) = (c x + s y, c y - conj(s) x).
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_rot_complex(struct invar_queue *queue,
                                    invar_data_type dtype,
                                    int64_t n,
                                    void *x,
                                    int64_t incx,
                                    void *y,
                                    int64_t incy,
                                    const void *c,
                                    const void *s,
                                    struct invar_event *const *deps,
                                    int64_t n_deps,
                                    struct invar_event **event_out);

// Applies to n pairs of elements the modified rotation that rotmg has stored in the five numbers of `param`.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_rotm_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   const int64_t *n,
                                   void *const *x,
                                   const int64_t *incx,
                                   void *const *y,
                                   const int64_t *incy,
                                   const void *const *param,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// Applies to n pairs of elements the modified rotation that rotmg has stored in the five numbers of `param`.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
invar_status invar_blas_rotm_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           int64_t n,
                                           void *x,
                                           int64_t incx,
                                           int64_t stride_x,
                                           void *y,
                                           int64_t incy,
                                           int64_t stride_y,
                                           const void *param,
                                           int64_t stride_param,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// Applies to n pairs of elements the modified rotation that rotmg has stored in the five numbers of `param`.
//
// This is the plain form, for one entry.
invar_status invar_blas_rotm(struct invar_queue *queue,
                             invar_data_type dtype,
                             int64_t n,
                             void *x,
                             int64_t incx,
                             void *y,
                             int64_t incy,
                             const void *param,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// Finds the real c and the s that rotate (a, b) to (r, 0), and sets a to r. A real b is replaced by BLAS's encoding of
// c and s. In a batch each operand is an array with one number for each entry.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_rotg_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   void *a,
                                   void *b,
                                   void *c,
                                   void *s,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// Finds the real c and the s that rotate (a, b) to (r, 0), and sets a to r. A real b is replaced by BLAS's encoding of
// c and s. In a batch each operand is an array with one number for each entry.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
invar_status invar_blas_rotg_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           void *a,
                                           void *b,
                                           void *c,
                                           void *s,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// Finds the real c and the s that rotate (a, b) to (r, 0), and sets a to r. A real b is replaced by BLAS's encoding of
// c and s. In a batch each operand is an array with one number for each entry.
//
// This is the plain form, for one entry.
invar_status invar_blas_rotg(struct invar_queue *queue,
                             invar_data_type dtype,
                             void *a,
                             void *b,
                             void *c,
                             void *s,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// Finds the modified rotation that clears the second of (sqrt(d1) x1, sqrt(d2) y1), stores it in `param`, and updates
// d1, d2 and x1. In a batch those four are arrays with one number for each entry.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_rotmg_batch(struct invar_queue *queue,
                                    invar_data_type dtype,
                                    void *d1,
                                    void *d2,
                                    void *x1,
                                    const void *y1,
                                    void *const *param,
                                    int64_t group_count,
                                    const int64_t *group_size,
                                    struct invar_event *const *deps,
                                    int64_t n_deps,
                                    struct invar_event **event_out);

// Finds the modified rotation that clears the second of (sqrt(d1) x1, sqrt(d2) y1), stores it in `param`, and updates
// d1, d2 and x1. In a batch those four are arrays with one number for each entry.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
invar_status invar_blas_rotmg_batch_strided(struct invar_queue *queue,
                                            invar_data_type dtype,
                                            void *d1,
                                            void *d2,
                                            void *x1,
                                            const void *y1,
                                            void *param,
                                            int64_t stride_param,
                                            int64_t batch_size,
                                            struct invar_event *const *deps,
                                            int64_t n_deps,
                                            struct invar_event **event_out);

// Finds the modified rotation that clears the second of (sqrt(d1) x1, sqrt(d2) y1), stores it in `param`, and updates
// d1, d2 and x1. In a batch those four are arrays with one number for each entry.
//
// This is the plain form, for one entry.
invar_status invar_blas_rotmg(struct invar_queue *queue,
                              invar_data_type dtype,
                              void *d1,
                              void *d2,
                              void *x1,
                              const void *y1,
                              void *param,
                              struct invar_event *const *deps,
                              int64_t n_deps,
                              struct invar_event **event_out);

// gemv for an m by n band matrix with kl diagonals below the main one and ku above it.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_gbmv_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   invar_layout layout,
                                   const invar_transpose *trans,
                                   const int64_t *m,
                                   const int64_t *n,
                                   const int64_t *kl,
                                   const int64_t *ku,
                                   const void *alpha,
                                   const void *const *a,
                                   const int64_t *lda,
                                   const void *const *x,
                                   const int64_t *incx,
                                   const void *beta,
                                   void *const *y,
                                   const int64_t *incy,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// gemv for an m by n band matrix with kl diagonals below the main one and ku above it.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_gbmv_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           invar_layout layout,
                                           invar_transpose trans,
                                           int64_t m,
                                           int64_t n,
                                           int64_t kl,
                                           int64_t ku,
                                           const void *alpha,
                                           const void *a,
                                           int64_t lda,
                                           int64_t stride_a,
                                           const void *x,
                                           int64_t incx,
                                           int64_t stride_x,
                                           const void *beta,
                                           void *y,
                                           int64_t incy,
                                           int64_t stride_y,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// gemv for an m by n band matrix with kl diagonals below the main one and ku above it.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_gbmv(struct invar_queue *queue,
                             invar_data_type dtype,
                             invar_layout layout,
                             invar_transpose trans,
                             int64_t m,
                             int64_t n,
                             int64_t kl,
                             int64_t ku,
                             const void *alpha,
                             const void *a,
                             int64_t lda,
                             const void *x,
                             int64_t incx,
                             const void *beta,
                             void *y,
                             int64_t incy,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// y = alpha A x + beta y, where the n by n A is symmetric, and only its `uplo` triangle is used. With beta = 0, y is
// not read; with alpha = 0, A and x are not.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_symv_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   invar_layout layout,
                                   const invar_uplo *uplo,
                                   const int64_t *n,
                                   const void *alpha,
                                   const void *const *a,
                                   const int64_t *lda,
                                   const void *const *x,
                                   const int64_t *incx,
                                   const void *beta,
                                   void *const *y,
                                   const int64_t *incy,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// y = alpha A x + beta y, where the n by n A is symmetric, and only its `uplo` triangle is used. With beta = 0, y is
// not read; with alpha = 0, A and x are not.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_symv_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           invar_layout layout,
                                           invar_uplo uplo,
                                           int64_t n,
                                           const void *alpha,
                                           const void *a,
                                           int64_t lda,
                                           int64_t stride_a,
                                           const void *x,
                                           int64_t incx,
                                           int64_t stride_x,
                                           const void *beta,
                                           void *y,
                                           int64_t incy,
                                           int64_t stride_y,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// y = alpha A x + beta y, where the n by n A is symmetric, and only its `uplo` triangle is used. With beta = 0, y is
// not read; with alpha = 0, A and x are not.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_symv(struct invar_queue *queue,
                             invar_data_type dtype,
                             invar_layout layout,
                             invar_uplo uplo,
                             int64_t n,
                             const void *alpha,
                             const void *a,
                             int64_t lda,
                             const void *x,
                             int64_t incx,
                             const void *beta,
                             void *y,
                             int64_t incy,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// symv for a Hermitian A, whose diagonal is taken to be real.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_hemv_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   invar_layout layout,
                                   const invar_uplo *uplo,
                                   const int64_t *n,
                                   const void *alpha,
                                   const void *const *a,
                                   const int64_t *lda,
                                   const void *const *x,
                                   const int64_t *incx,
                                   const void *beta,
                                   void *const *y,
                                   const int64_t *incy,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// symv for a Hermitian A, whose diagonal is taken to be real.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_hemv_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           invar_layout layout,
                                           invar_uplo uplo,
                                           int64_t n,
                                           const void *alpha,
                                           const void *a,
                                           int64_t lda,
                                           int64_t stride_a,
                                           const void *x,
                                           int64_t incx,
                                           int64_t stride_x,
                                           const void *beta,
                                           void *y,
                                           int64_t incy,
                                           int64_t stride_y,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// symv for a Hermitian A, whose diagonal is taken to be real.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_hemv(struct invar_queue *queue,
                             invar_data_type dtype,
                             invar_layout layout,
                             invar_uplo uplo,
                             int64_t n,
                             const void *alpha,
                             const void *a,
                             int64_t lda,
                             const void *x,
                             int64_t incx,
                             const void *beta,
                             void *y,
                             int64_t incy,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// symv for a band matrix with k diagonals on each side of the main one.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_sbmv_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   invar_layout layout,
                                   const invar_uplo *uplo,
                                   const int64_t *n,
                                   const int64_t *k,
                                   const void *alpha,
                                   const void *const *a,
                                   const int64_t *lda,
                                   const void *const *x,
                                   const int64_t *incx,
                                   const void *beta,
                                   void *const *y,
                                   const int64_t *incy,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// symv for a band matrix with k diagonals on each side of the main one.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_sbmv_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           invar_layout layout,
                                           invar_uplo uplo,
                                           int64_t n,
                                           int64_t k,
                                           const void *alpha,
                                           const void *a,
                                           int64_t lda,
                                           int64_t stride_a,
                                           const void *x,
                                           int64_t incx,
                                           int64_t stride_x,
                                           const void *beta,
                                           void *y,
                                           int64_t incy,
                                           int64_t stride_y,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// symv for a band matrix with k diagonals on each side of the main one.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_sbmv(struct invar_queue *queue,
                             invar_data_type dtype,
                             invar_layout layout,
                             invar_uplo uplo,
                             int64_t n,
                             int64_t k,
                             const void *alpha,
                             const void *a,
                             int64_t lda,
                             const void *x,
                             int64_t incx,
                             const void *beta,
                             void *y,
                             int64_t incy,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// sbmv for a Hermitian A.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_hbmv_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   invar_layout layout,
                                   const invar_uplo *uplo,
                                   const int64_t *n,
                                   const int64_t *k,
                                   const void *alpha,
                                   const void *const *a,
                                   const int64_t *lda,
                                   const void *const *x,
                                   const int64_t *incx,
                                   const void *beta,
                                   void *const *y,
                                   const int64_t *incy,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// sbmv for a Hermitian A.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_hbmv_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           invar_layout layout,
                                           invar_uplo uplo,
                                           int64_t n,
                                           int64_t k,
                                           const void *alpha,
                                           const void *a,
                                           int64_t lda,
                                           int64_t stride_a,
                                           const void *x,
                                           int64_t incx,
                                           int64_t stride_x,
                                           const void *beta,
                                           void *y,
                                           int64_t incy,
                                           int64_t stride_y,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// sbmv for a Hermitian A.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_hbmv(struct invar_queue *queue,
                             invar_data_type dtype,
                             invar_layout layout,
                             invar_uplo uplo,
                             int64_t n,
                             int64_t k,
                             const void *alpha,
                             const void *a,
                             int64_t lda,
                             const void *x,
                             int64_t incx,
                             const void *beta,
                             void *y,
                             int64_t incy,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// symv for a packed triangle.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_spmv_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   invar_layout layout,
                                   const invar_uplo *uplo,
                                   const int64_t *n,
                                   const void *alpha,
                                   const void *const *ap,
                                   const void *const *x,
                                   const int64_t *incx,
                                   const void *beta,
                                   void *const *y,
                                   const int64_t *incy,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// symv for a packed triangle.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_spmv_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           invar_layout layout,
                                           invar_uplo uplo,
                                           int64_t n,
                                           const void *alpha,
                                           const void *ap,
                                           int64_t stride_ap,
                                           const void *x,
                                           int64_t incx,
                                           int64_t stride_x,
                                           const void *beta,
                                           void *y,
                                           int64_t incy,
                                           int64_t stride_y,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// symv for a packed triangle.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_spmv(struct invar_queue *queue,
                             invar_data_type dtype,
                             invar_layout layout,
                             invar_uplo uplo,
                             int64_t n,
                             const void *alpha,
                             const void *ap,
                             const void *x,
                             int64_t incx,
                             const void *beta,
                             void *y,
                             int64_t incy,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// spmv for a Hermitian A.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_hpmv_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   invar_layout layout,
                                   const invar_uplo *uplo,
                                   const int64_t *n,
                                   const void *alpha,
                                   const void *const *ap,
                                   const void *const *x,
                                   const int64_t *incx,
                                   const void *beta,
                                   void *const *y,
                                   const int64_t *incy,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// spmv for a Hermitian A.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_hpmv_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           invar_layout layout,
                                           invar_uplo uplo,
                                           int64_t n,
                                           const void *alpha,
                                           const void *ap,
                                           int64_t stride_ap,
                                           const void *x,
                                           int64_t incx,
                                           int64_t stride_x,
                                           const void *beta,
                                           void *y,
                                           int64_t incy,
                                           int64_t stride_y,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// spmv for a Hermitian A.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_hpmv(struct invar_queue *queue,
                             invar_data_type dtype,
                             invar_layout layout,
                             invar_uplo uplo,
                             int64_t n,
                             const void *alpha,
                             const void *ap,
                             const void *x,
                             int64_t incx,
                             const void *beta,
                             void *y,
                             int64_t incy,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// x = op(A) x, where the n by n A is triangular. A unit diagonal is not read.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_trmv_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   invar_layout layout,
                                   const invar_uplo *uplo,
                                   const invar_transpose *trans,
                                   const invar_diag *diag,
                                   const int64_t *n,
                                   const void *const *a,
                                   const int64_t *lda,
                                   void *const *x,
                                   const int64_t *incx,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// x = op(A) x, where the n by n A is triangular. A unit diagonal is not read.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
invar_status invar_blas_trmv_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           invar_layout layout,
                                           invar_uplo uplo,
                                           invar_transpose trans,
                                           invar_diag diag,
                                           int64_t n,
                                           const void *a,
                                           int64_t lda,
                                           int64_t stride_a,
                                           void *x,
                                           int64_t incx,
                                           int64_t stride_x,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// x = op(A) x, where the n by n A is triangular. A unit diagonal is not read.
//
// This is the plain form, for one entry.
invar_status invar_blas_trmv(struct invar_queue *queue,
                             invar_data_type dtype,
                             invar_layout layout,
                             invar_uplo uplo,
                             invar_transpose trans,
                             invar_diag diag,
                             int64_t n,
                             const void *a,
                             int64_t lda,
                             void *x,
                             int64_t incx,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// trmv for a band matrix with k diagonals beside the main one.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_tbmv_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   invar_layout layout,
                                   const invar_uplo *uplo,
                                   const invar_transpose *trans,
                                   const invar_diag *diag,
                                   const int64_t *n,
                                   const int64_t *k,
                                   const void *const *a,
                                   const int64_t *lda,
                                   void *const *x,
                                   const int64_t *incx,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// trmv for a band matrix with k diagonals beside the main one.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
invar_status invar_blas_tbmv_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           invar_layout layout,
                                           invar_uplo uplo,
                                           invar_transpose trans,
                                           invar_diag diag,
                                           int64_t n,
                                           int64_t k,
                                           const void *a,
                                           int64_t lda,
                                           int64_t stride_a,
                                           void *x,
                                           int64_t incx,
                                           int64_t stride_x,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// trmv for a band matrix with k diagonals beside the main one.
//
// This is the plain form, for one entry.
invar_status invar_blas_tbmv(struct invar_queue *queue,
                             invar_data_type dtype,
                             invar_layout layout,
                             invar_uplo uplo,
                             invar_transpose trans,
                             invar_diag diag,
                             int64_t n,
                             int64_t k,
                             const void *a,
                             int64_t lda,
                             void *x,
                             int64_t incx,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// trmv for a packed triangle.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_tpmv_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   invar_layout layout,
                                   const invar_uplo *uplo,
                                   const invar_transpose *trans,
                                   const invar_diag *diag,
                                   const int64_t *n,
                                   const void *const *ap,
                                   void *const *x,
                                   const int64_t *incx,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// trmv for a packed triangle.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
invar_status invar_blas_tpmv_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           invar_layout layout,
                                           invar_uplo uplo,
                                           invar_transpose trans,
                                           invar_diag diag,
                                           int64_t n,
                                           const void *ap,
                                           int64_t stride_ap,
                                           void *x,
                                           int64_t incx,
                                           int64_t stride_x,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// trmv for a packed triangle.
//
// This is the plain form, for one entry.
invar_status invar_blas_tpmv(struct invar_queue *queue,
                             invar_data_type dtype,
                             invar_layout layout,
                             invar_uplo uplo,
                             invar_transpose trans,
                             invar_diag diag,
                             int64_t n,
                             const void *ap,
                             void *x,
                             int64_t incx,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// trsv for a band matrix with k diagonals beside the main one.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_tbsv_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   invar_layout layout,
                                   const invar_uplo *uplo,
                                   const invar_transpose *trans,
                                   const invar_diag *diag,
                                   const int64_t *n,
                                   const int64_t *k,
                                   const void *const *a,
                                   const int64_t *lda,
                                   void *const *x,
                                   const int64_t *incx,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// trsv for a band matrix with k diagonals beside the main one.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
invar_status invar_blas_tbsv_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           invar_layout layout,
                                           invar_uplo uplo,
                                           invar_transpose trans,
                                           invar_diag diag,
                                           int64_t n,
                                           int64_t k,
                                           const void *a,
                                           int64_t lda,
                                           int64_t stride_a,
                                           void *x,
                                           int64_t incx,
                                           int64_t stride_x,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// trsv for a band matrix with k diagonals beside the main one.
//
// This is the plain form, for one entry.
invar_status invar_blas_tbsv(struct invar_queue *queue,
                             invar_data_type dtype,
                             invar_layout layout,
                             invar_uplo uplo,
                             invar_transpose trans,
                             invar_diag diag,
                             int64_t n,
                             int64_t k,
                             const void *a,
                             int64_t lda,
                             void *x,
                             int64_t incx,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// trsv for a packed triangle.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_tpsv_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   invar_layout layout,
                                   const invar_uplo *uplo,
                                   const invar_transpose *trans,
                                   const invar_diag *diag,
                                   const int64_t *n,
                                   const void *const *ap,
                                   void *const *x,
                                   const int64_t *incx,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// trsv for a packed triangle.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
invar_status invar_blas_tpsv_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           invar_layout layout,
                                           invar_uplo uplo,
                                           invar_transpose trans,
                                           invar_diag diag,
                                           int64_t n,
                                           const void *ap,
                                           int64_t stride_ap,
                                           void *x,
                                           int64_t incx,
                                           int64_t stride_x,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// trsv for a packed triangle.
//
// This is the plain form, for one entry.
invar_status invar_blas_tpsv(struct invar_queue *queue,
                             invar_data_type dtype,
                             invar_layout layout,
                             invar_uplo uplo,
                             invar_transpose trans,
                             invar_diag diag,
                             int64_t n,
                             const void *ap,
                             void *x,
                             int64_t incx,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// A = A + alpha x y^T, where A is m by n. With alpha = 0, nothing is touched.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_ger_batch(struct invar_queue *queue,
                                  invar_data_type dtype,
                                  invar_layout layout,
                                  const int64_t *m,
                                  const int64_t *n,
                                  const void *alpha,
                                  const void *const *x,
                                  const int64_t *incx,
                                  const void *const *y,
                                  const int64_t *incy,
                                  void *const *a,
                                  const int64_t *lda,
                                  int64_t group_count,
                                  const int64_t *group_size,
                                  struct invar_event *const *deps,
                                  int64_t n_deps,
                                  struct invar_event **event_out);

// A = A + alpha x y^T, where A is m by n. With alpha = 0, nothing is touched.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_ger_batch_strided(struct invar_queue *queue,
                                          invar_data_type dtype,
                                          invar_layout layout,
                                          int64_t m,
                                          int64_t n,
                                          const void *alpha,
                                          const void *x,
                                          int64_t incx,
                                          int64_t stride_x,
                                          const void *y,
                                          int64_t incy,
                                          int64_t stride_y,
                                          void *a,
                                          int64_t lda,
                                          int64_t stride_a,
                                          int64_t batch_size,
                                          struct invar_event *const *deps,
                                          int64_t n_deps,
                                          struct invar_event **event_out);

// A = A + alpha x y^T, where A is m by n. With alpha = 0, nothing is touched.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_ger(struct invar_queue *queue,
                            invar_data_type dtype,
                            invar_layout layout,
                            int64_t m,
                            int64_t n,
                            const void *alpha,
                            const void *x,
                            int64_t incx,
                            const void *y,
                            int64_t incy,
                            void *a,
                            int64_t lda,
                            struct invar_event *const *deps,
                            int64_t n_deps,
                            struct invar_event **event_out);

// ger, with y conjugated.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_gerc_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   invar_layout layout,
                                   const int64_t *m,
                                   const int64_t *n,
                                   const void *alpha,
                                   const void *const *x,
                                   const int64_t *incx,
                                   const void *const *y,
                                   const int64_t *incy,
                                   void *const *a,
                                   const int64_t *lda,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// ger, with y conjugated.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_gerc_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           invar_layout layout,
                                           int64_t m,
                                           int64_t n,
                                           const void *alpha,
                                           const void *x,
                                           int64_t incx,
                                           int64_t stride_x,
                                           const void *y,
                                           int64_t incy,
                                           int64_t stride_y,
                                           void *a,
                                           int64_t lda,
                                           int64_t stride_a,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// ger, with y conjugated.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_gerc(struct invar_queue *queue,
                             invar_data_type dtype,
                             invar_layout layout,
                             int64_t m,
                             int64_t n,
                             const void *alpha,
                             const void *x,
                             int64_t incx,
                             const void *y,
                             int64_t incy,
                             void *a,
                             int64_t lda,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// A = A + alpha x x^T, in the `uplo` triangle of the n by n A. With alpha = 0, nothing is touched.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_syr_batch(struct invar_queue *queue,
                                  invar_data_type dtype,
                                  invar_layout layout,
                                  const invar_uplo *uplo,
                                  const int64_t *n,
                                  const void *alpha,
                                  const void *const *x,
                                  const int64_t *incx,
                                  void *const *a,
                                  const int64_t *lda,
                                  int64_t group_count,
                                  const int64_t *group_size,
                                  struct invar_event *const *deps,
                                  int64_t n_deps,
                                  struct invar_event **event_out);

// A = A + alpha x x^T, in the `uplo` triangle of the n by n A. With alpha = 0, nothing is touched.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_syr_batch_strided(struct invar_queue *queue,
                                          invar_data_type dtype,
                                          invar_layout layout,
                                          invar_uplo uplo,
                                          int64_t n,
                                          const void *alpha,
                                          const void *x,
                                          int64_t incx,
                                          int64_t stride_x,
                                          void *a,
                                          int64_t lda,
                                          int64_t stride_a,
                                          int64_t batch_size,
                                          struct invar_event *const *deps,
                                          int64_t n_deps,
                                          struct invar_event **event_out);

// A = A + alpha x x^T, in the `uplo` triangle of the n by n A. With alpha = 0, nothing is touched.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_syr(struct invar_queue *queue,
                            invar_data_type dtype,
                            invar_layout layout,
                            invar_uplo uplo,
                            int64_t n,
                            const void *alpha,
                            const void *x,
                            int64_t incx,
                            void *a,
                            int64_t lda,
                            struct invar_event *const *deps,
                            int64_t n_deps,
                            struct invar_event **event_out);

// syr for A + alpha x x^H, with a real alpha. It clears the imaginary parts of the diagonal.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_her_batch(struct invar_queue *queue,
                                  invar_data_type dtype,
                                  invar_layout layout,
                                  const invar_uplo *uplo,
                                  const int64_t *n,
                                  const void *alpha,
                                  const void *const *x,
                                  const int64_t *incx,
                                  void *const *a,
                                  const int64_t *lda,
                                  int64_t group_count,
                                  const int64_t *group_size,
                                  struct invar_event *const *deps,
                                  int64_t n_deps,
                                  struct invar_event **event_out);

// syr for A + alpha x x^H, with a real alpha. It clears the imaginary parts of the diagonal.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_her_batch_strided(struct invar_queue *queue,
                                          invar_data_type dtype,
                                          invar_layout layout,
                                          invar_uplo uplo,
                                          int64_t n,
                                          const void *alpha,
                                          const void *x,
                                          int64_t incx,
                                          int64_t stride_x,
                                          void *a,
                                          int64_t lda,
                                          int64_t stride_a,
                                          int64_t batch_size,
                                          struct invar_event *const *deps,
                                          int64_t n_deps,
                                          struct invar_event **event_out);

// syr for A + alpha x x^H, with a real alpha. It clears the imaginary parts of the diagonal.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_her(struct invar_queue *queue,
                            invar_data_type dtype,
                            invar_layout layout,
                            invar_uplo uplo,
                            int64_t n,
                            const void *alpha,
                            const void *x,
                            int64_t incx,
                            void *a,
                            int64_t lda,
                            struct invar_event *const *deps,
                            int64_t n_deps,
                            struct invar_event **event_out);

// syr for a packed triangle.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_spr_batch(struct invar_queue *queue,
                                  invar_data_type dtype,
                                  invar_layout layout,
                                  const invar_uplo *uplo,
                                  const int64_t *n,
                                  const void *alpha,
                                  const void *const *x,
                                  const int64_t *incx,
                                  void *const *ap,
                                  int64_t group_count,
                                  const int64_t *group_size,
                                  struct invar_event *const *deps,
                                  int64_t n_deps,
                                  struct invar_event **event_out);

// syr for a packed triangle.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_spr_batch_strided(struct invar_queue *queue,
                                          invar_data_type dtype,
                                          invar_layout layout,
                                          invar_uplo uplo,
                                          int64_t n,
                                          const void *alpha,
                                          const void *x,
                                          int64_t incx,
                                          int64_t stride_x,
                                          void *ap,
                                          int64_t stride_ap,
                                          int64_t batch_size,
                                          struct invar_event *const *deps,
                                          int64_t n_deps,
                                          struct invar_event **event_out);

// syr for a packed triangle.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_spr(struct invar_queue *queue,
                            invar_data_type dtype,
                            invar_layout layout,
                            invar_uplo uplo,
                            int64_t n,
                            const void *alpha,
                            const void *x,
                            int64_t incx,
                            void *ap,
                            struct invar_event *const *deps,
                            int64_t n_deps,
                            struct invar_event **event_out);

// her for a packed triangle.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_hpr_batch(struct invar_queue *queue,
                                  invar_data_type dtype,
                                  invar_layout layout,
                                  const invar_uplo *uplo,
                                  const int64_t *n,
                                  const void *alpha,
                                  const void *const *x,
                                  const int64_t *incx,
                                  void *const *ap,
                                  int64_t group_count,
                                  const int64_t *group_size,
                                  struct invar_event *const *deps,
                                  int64_t n_deps,
                                  struct invar_event **event_out);

// her for a packed triangle.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_hpr_batch_strided(struct invar_queue *queue,
                                          invar_data_type dtype,
                                          invar_layout layout,
                                          invar_uplo uplo,
                                          int64_t n,
                                          const void *alpha,
                                          const void *x,
                                          int64_t incx,
                                          int64_t stride_x,
                                          void *ap,
                                          int64_t stride_ap,
                                          int64_t batch_size,
                                          struct invar_event *const *deps,
                                          int64_t n_deps,
                                          struct invar_event **event_out);

// her for a packed triangle.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_hpr(struct invar_queue *queue,
                            invar_data_type dtype,
                            invar_layout layout,
                            invar_uplo uplo,
                            int64_t n,
                            const void *alpha,
                            const void *x,
                            int64_t incx,
                            void *ap,
                            struct invar_event *const *deps,
                            int64_t n_deps,
                            struct invar_event **event_out);

// A = A + alpha x y^T + alpha y x^T, in the `uplo` triangle of the n by n A. With alpha = 0, nothing is touched.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_syr2_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   invar_layout layout,
                                   const invar_uplo *uplo,
                                   const int64_t *n,
                                   const void *alpha,
                                   const void *const *x,
                                   const int64_t *incx,
                                   const void *const *y,
                                   const int64_t *incy,
                                   void *const *a,
                                   const int64_t *lda,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// A = A + alpha x y^T + alpha y x^T, in the `uplo` triangle of the n by n A. With alpha = 0, nothing is touched.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_syr2_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           invar_layout layout,
                                           invar_uplo uplo,
                                           int64_t n,
                                           const void *alpha,
                                           const void *x,
                                           int64_t incx,
                                           int64_t stride_x,
                                           const void *y,
                                           int64_t incy,
                                           int64_t stride_y,
                                           void *a,
                                           int64_t lda,
                                           int64_t stride_a,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// A = A + alpha x y^T + alpha y x^T, in the `uplo` triangle of the n by n A. With alpha = 0, nothing is touched.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_syr2(struct invar_queue *queue,
                             invar_data_type dtype,
                             invar_layout layout,
                             invar_uplo uplo,
                             int64_t n,
                             const void *alpha,
                             const void *x,
                             int64_t incx,
                             const void *y,
                             int64_t incy,
                             void *a,
                             int64_t lda,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// syr2 for A + alpha x y^H + conj(alpha) y x^H. It clears the imaginary parts of the diagonal.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_her2_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   invar_layout layout,
                                   const invar_uplo *uplo,
                                   const int64_t *n,
                                   const void *alpha,
                                   const void *const *x,
                                   const int64_t *incx,
                                   const void *const *y,
                                   const int64_t *incy,
                                   void *const *a,
                                   const int64_t *lda,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// syr2 for A + alpha x y^H + conj(alpha) y x^H. It clears the imaginary parts of the diagonal.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_her2_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           invar_layout layout,
                                           invar_uplo uplo,
                                           int64_t n,
                                           const void *alpha,
                                           const void *x,
                                           int64_t incx,
                                           int64_t stride_x,
                                           const void *y,
                                           int64_t incy,
                                           int64_t stride_y,
                                           void *a,
                                           int64_t lda,
                                           int64_t stride_a,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// syr2 for A + alpha x y^H + conj(alpha) y x^H. It clears the imaginary parts of the diagonal.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_her2(struct invar_queue *queue,
                             invar_data_type dtype,
                             invar_layout layout,
                             invar_uplo uplo,
                             int64_t n,
                             const void *alpha,
                             const void *x,
                             int64_t incx,
                             const void *y,
                             int64_t incy,
                             void *a,
                             int64_t lda,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// syr2 for a packed triangle.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_spr2_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   invar_layout layout,
                                   const invar_uplo *uplo,
                                   const int64_t *n,
                                   const void *alpha,
                                   const void *const *x,
                                   const int64_t *incx,
                                   const void *const *y,
                                   const int64_t *incy,
                                   void *const *ap,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// syr2 for a packed triangle.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_spr2_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           invar_layout layout,
                                           invar_uplo uplo,
                                           int64_t n,
                                           const void *alpha,
                                           const void *x,
                                           int64_t incx,
                                           int64_t stride_x,
                                           const void *y,
                                           int64_t incy,
                                           int64_t stride_y,
                                           void *ap,
                                           int64_t stride_ap,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// syr2 for a packed triangle.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_spr2(struct invar_queue *queue,
                             invar_data_type dtype,
                             invar_layout layout,
                             invar_uplo uplo,
                             int64_t n,
                             const void *alpha,
                             const void *x,
                             int64_t incx,
                             const void *y,
                             int64_t incy,
                             void *ap,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// her2 for a packed triangle.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_hpr2_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   invar_layout layout,
                                   const invar_uplo *uplo,
                                   const int64_t *n,
                                   const void *alpha,
                                   const void *const *x,
                                   const int64_t *incx,
                                   const void *const *y,
                                   const int64_t *incy,
                                   void *const *ap,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// her2 for a packed triangle.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_hpr2_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           invar_layout layout,
                                           invar_uplo uplo,
                                           int64_t n,
                                           const void *alpha,
                                           const void *x,
                                           int64_t incx,
                                           int64_t stride_x,
                                           const void *y,
                                           int64_t incy,
                                           int64_t stride_y,
                                           void *ap,
                                           int64_t stride_ap,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// her2 for a packed triangle.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_hpr2(struct invar_queue *queue,
                             invar_data_type dtype,
                             invar_layout layout,
                             invar_uplo uplo,
                             int64_t n,
                             const void *alpha,
                             const void *x,
                             int64_t incx,
                             const void *y,
                             int64_t incy,
                             void *ap,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// gemm in the `uplo` triangle of the n by n C. The other triangle is not written.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_gemmt_batch(struct invar_queue *queue,
                                    invar_data_type dtype,
                                    invar_layout layout,
                                    const invar_uplo *uplo,
                                    const invar_transpose *transa,
                                    const invar_transpose *transb,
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

// gemm in the `uplo` triangle of the n by n C. The other triangle is not written.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_gemmt_batch_strided(struct invar_queue *queue,
                                            invar_data_type dtype,
                                            invar_layout layout,
                                            invar_uplo uplo,
                                            invar_transpose transa,
                                            invar_transpose transb,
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

// gemm in the `uplo` triangle of the n by n C. The other triangle is not written.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_gemmt(struct invar_queue *queue,
                              invar_data_type dtype,
                              invar_layout layout,
                              invar_uplo uplo,
                              invar_transpose transa,
                              invar_transpose transb,
                              int64_t n,
                              int64_t k,
                              const void *alpha,
                              const void *a,
                              int64_t lda,
                              const void *b,
                              int64_t ldb,
                              const void *beta,
                              void *c,
                              int64_t ldc,
                              struct invar_event *const *deps,
                              int64_t n_deps,
                              struct invar_event **event_out);

// C = alpha A B + beta C, or alpha B A + beta C on the right side, where B and C are m by n. A is symmetric, and only
// its `uplo` triangle is used. With beta = 0, C is not read; with alpha = 0, A and B are not.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_symm_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   invar_layout layout,
                                   const invar_side *side,
                                   const invar_uplo *uplo,
                                   const int64_t *m,
                                   const int64_t *n,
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

// C = alpha A B + beta C, or alpha B A + beta C on the right side, where B and C are m by n. A is symmetric, and only
// its `uplo` triangle is used. With beta = 0, C is not read; with alpha = 0, A and B are not.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_symm_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           invar_layout layout,
                                           invar_side side,
                                           invar_uplo uplo,
                                           int64_t m,
                                           int64_t n,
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

// C = alpha A B + beta C, or alpha B A + beta C on the right side, where B and C are m by n. A is symmetric, and only
// its `uplo` triangle is used. With beta = 0, C is not read; with alpha = 0, A and B are not.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_symm(struct invar_queue *queue,
                             invar_data_type dtype,
                             invar_layout layout,
                             invar_side side,
                             invar_uplo uplo,
                             int64_t m,
                             int64_t n,
                             const void *alpha,
                             const void *a,
                             int64_t lda,
                             const void *b,
                             int64_t ldb,
                             const void *beta,
                             void *c,
                             int64_t ldc,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// symm for a Hermitian A, whose diagonal is taken to be real.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_hemm_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   invar_layout layout,
                                   const invar_side *side,
                                   const invar_uplo *uplo,
                                   const int64_t *m,
                                   const int64_t *n,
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

// symm for a Hermitian A, whose diagonal is taken to be real.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_hemm_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           invar_layout layout,
                                           invar_side side,
                                           invar_uplo uplo,
                                           int64_t m,
                                           int64_t n,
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

// symm for a Hermitian A, whose diagonal is taken to be real.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_hemm(struct invar_queue *queue,
                             invar_data_type dtype,
                             invar_layout layout,
                             invar_side side,
                             invar_uplo uplo,
                             int64_t m,
                             int64_t n,
                             const void *alpha,
                             const void *a,
                             int64_t lda,
                             const void *b,
                             int64_t ldb,
                             const void *beta,
                             void *c,
                             int64_t ldc,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// syrk for alpha op(A) op(A)^H + beta C, with real scalars. op(A) is A or its conjugate transpose. It clears the
// imaginary parts of C's diagonal, unless it leaves all of C as it is.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_herk_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   invar_layout layout,
                                   const invar_uplo *uplo,
                                   const invar_transpose *trans,
                                   const int64_t *n,
                                   const int64_t *k,
                                   const void *alpha,
                                   const void *const *a,
                                   const int64_t *lda,
                                   const void *beta,
                                   void *const *c,
                                   const int64_t *ldc,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// syrk for alpha op(A) op(A)^H + beta C, with real scalars. op(A) is A or its conjugate transpose. It clears the
// imaginary parts of C's diagonal, unless it leaves all of C as it is.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_herk_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           invar_layout layout,
                                           invar_uplo uplo,
                                           invar_transpose trans,
                                           int64_t n,
                                           int64_t k,
                                           const void *alpha,
                                           const void *a,
                                           int64_t lda,
                                           int64_t stride_a,
                                           const void *beta,
                                           void *c,
                                           int64_t ldc,
                                           int64_t stride_c,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// syrk for alpha op(A) op(A)^H + beta C, with real scalars. op(A) is A or its conjugate transpose. It clears the
// imaginary parts of C's diagonal, unless it leaves all of C as it is.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_herk(struct invar_queue *queue,
                             invar_data_type dtype,
                             invar_layout layout,
                             invar_uplo uplo,
                             invar_transpose trans,
                             int64_t n,
                             int64_t k,
                             const void *alpha,
                             const void *a,
                             int64_t lda,
                             const void *beta,
                             void *c,
                             int64_t ldc,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, in the `uplo` triangle of the n by n C. op(A) and op(B) are
// n by k, and are never conjugated. With beta = 0, C is not read; with alpha = 0 or k = 0, A and B are not.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_syr2k_batch(struct invar_queue *queue,
                                    invar_data_type dtype,
                                    invar_layout layout,
                                    const invar_uplo *uplo,
                                    const invar_transpose *trans,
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

// C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, in the `uplo` triangle of the n by n C. op(A) and op(B) are
// n by k, and are never conjugated. With beta = 0, C is not read; with alpha = 0 or k = 0, A and B are not.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_syr2k_batch_strided(struct invar_queue *queue,
                                            invar_data_type dtype,
                                            invar_layout layout,
                                            invar_uplo uplo,
                                            invar_transpose trans,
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

// C = alpha op(A) op(B)^T + alpha op(B) op(A)^T + beta C, in the `uplo` triangle of the n by n C. op(A) and op(B) are
// n by k, and are never conjugated. With beta = 0, C is not read; with alpha = 0 or k = 0, A and B are not.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_syr2k(struct invar_queue *queue,
                              invar_data_type dtype,
                              invar_layout layout,
                              invar_uplo uplo,
                              invar_transpose trans,
                              int64_t n,
                              int64_t k,
                              const void *alpha,
                              const void *a,
                              int64_t lda,
                              const void *b,
                              int64_t ldb,
                              const void *beta,
                              void *c,
                              int64_t ldc,
                              struct invar_event *const *deps,
                              int64_t n_deps,
                              struct invar_event **event_out);

// syr2k for alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C, with a real beta. op and C's diagonal are as for
// herk.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_her2k_batch(struct invar_queue *queue,
                                    invar_data_type dtype,
                                    invar_layout layout,
                                    const invar_uplo *uplo,
                                    const invar_transpose *trans,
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

// syr2k for alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C, with a real beta. op and C's diagonal are as for
// herk.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_her2k_batch_strided(struct invar_queue *queue,
                                            invar_data_type dtype,
                                            invar_layout layout,
                                            invar_uplo uplo,
                                            invar_transpose trans,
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

// syr2k for alpha op(A) op(B)^H + conj(alpha) op(B) op(A)^H + beta C, with a real beta. op and C's diagonal are as for
// herk.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_her2k(struct invar_queue *queue,
                              invar_data_type dtype,
                              invar_layout layout,
                              invar_uplo uplo,
                              invar_transpose trans,
                              int64_t n,
                              int64_t k,
                              const void *alpha,
                              const void *a,
                              int64_t lda,
                              const void *b,
                              int64_t ldb,
                              const void *beta,
                              void *c,
                              int64_t ldc,
                              struct invar_event *const *deps,
                              int64_t n_deps,
                              struct invar_event **event_out);

// B = alpha op(A) B, or alpha B op(A) on the right side, where B is m by n and A is triangular. A unit diagonal is not
// read. With alpha = 0, B is cleared and A may be NULL.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
invar_status invar_blas_trmm_batch(struct invar_queue *queue,
                                   invar_data_type dtype,
                                   invar_layout layout,
                                   const invar_side *side,
                                   const invar_uplo *uplo,
                                   const invar_transpose *trans,
                                   const invar_diag *diag,
                                   const int64_t *m,
                                   const int64_t *n,
                                   const void *alpha,
                                   const void *const *a,
                                   const int64_t *lda,
                                   void *const *b,
                                   const int64_t *ldb,
                                   int64_t group_count,
                                   const int64_t *group_size,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// B = alpha op(A) B, or alpha B op(A) on the right side, where B is m by n and A is triangular. A unit diagonal is not
// read. With alpha = 0, B is cleared and A may be NULL.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_trmm_batch_strided(struct invar_queue *queue,
                                           invar_data_type dtype,
                                           invar_layout layout,
                                           invar_side side,
                                           invar_uplo uplo,
                                           invar_transpose trans,
                                           invar_diag diag,
                                           int64_t m,
                                           int64_t n,
                                           const void *alpha,
                                           const void *a,
                                           int64_t lda,
                                           int64_t stride_a,
                                           void *b,
                                           int64_t ldb,
                                           int64_t stride_b,
                                           int64_t batch_size,
                                           struct invar_event *const *deps,
                                           int64_t n_deps,
                                           struct invar_event **event_out);

// B = alpha op(A) B, or alpha B op(A) on the right side, where B is m by n and A is triangular. A unit diagonal is not
// read. With alpha = 0, B is cleared and A may be NULL.
//
// This is the plain form, for one entry.
// A scalar is a pointer to one number. One that is not on the heap is read in queue order.
invar_status invar_blas_trmm(struct invar_queue *queue,
                             invar_data_type dtype,
                             invar_layout layout,
                             invar_side side,
                             invar_uplo uplo,
                             invar_transpose trans,
                             invar_diag diag,
                             int64_t m,
                             int64_t n,
                             const void *alpha,
                             const void *a,
                             int64_t lda,
                             void *b,
                             int64_t ldb,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// Factors the m by n A as P L U with partial pivoting, in place. `ipiv` receives min(m, n) pivots, which count from 1.
// `info` is 0, or else the position of the first zero on U's diagonal.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_getrf_batch(struct invar_queue *queue,
                                      invar_data_type dtype,
                                      invar_index_type index_type,
                                      invar_layout layout,
                                      const int64_t *m,
                                      const int64_t *n,
                                      void *const *a,
                                      const int64_t *lda,
                                      void *const *ipiv,
                                      void *info,
                                      int64_t group_count,
                                      const int64_t *group_size,
                                      struct invar_event *const *deps,
                                      int64_t n_deps,
                                      struct invar_event **event_out);

// Factors the m by n A as P L U with partial pivoting, in place. `ipiv` receives min(m, n) pivots, which count from 1.
// `info` is 0, or else the position of the first zero on U's diagonal.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_getrf_batch_strided(struct invar_queue *queue,
                                              invar_data_type dtype,
                                              invar_index_type index_type,
                                              invar_layout layout,
                                              int64_t m,
                                              int64_t n,
                                              void *a,
                                              int64_t lda,
                                              int64_t stride_a,
                                              void *ipiv,
                                              int64_t stride_ipiv,
                                              void *info,
                                              int64_t batch_size,
                                              struct invar_event *const *deps,
                                              int64_t n_deps,
                                              struct invar_event **event_out);

// getrf without pivoting: A = L U.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_getrfnp_batch(struct invar_queue *queue,
                                        invar_data_type dtype,
                                        invar_index_type index_type,
                                        invar_layout layout,
                                        const int64_t *m,
                                        const int64_t *n,
                                        void *const *a,
                                        const int64_t *lda,
                                        void *info,
                                        int64_t group_count,
                                        const int64_t *group_size,
                                        struct invar_event *const *deps,
                                        int64_t n_deps,
                                        struct invar_event **event_out);

// getrf without pivoting: A = L U.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_getrfnp_batch_strided(struct invar_queue *queue,
                                                invar_data_type dtype,
                                                invar_index_type index_type,
                                                invar_layout layout,
                                                int64_t m,
                                                int64_t n,
                                                void *a,
                                                int64_t lda,
                                                int64_t stride_a,
                                                void *info,
                                                int64_t batch_size,
                                                struct invar_event *const *deps,
                                                int64_t n_deps,
                                                struct invar_event **event_out);

// Solves op(A) X = B with getrf's factors of the n by n A, and overwrites the n by nrhs B with X. `info` is 0. A pivot
// that is not between 1 and n is INVAR_ERROR_INVALID_DATA.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_getrs_batch(struct invar_queue *queue,
                                      invar_data_type dtype,
                                      invar_index_type index_type,
                                      invar_layout layout,
                                      const invar_transpose *trans,
                                      const int64_t *n,
                                      const int64_t *nrhs,
                                      const void *const *a,
                                      const int64_t *lda,
                                      const void *const *ipiv,
                                      void *const *b,
                                      const int64_t *ldb,
                                      void *info,
                                      int64_t group_count,
                                      const int64_t *group_size,
                                      struct invar_event *const *deps,
                                      int64_t n_deps,
                                      struct invar_event **event_out);

// Solves op(A) X = B with getrf's factors of the n by n A, and overwrites the n by nrhs B with X. `info` is 0. A pivot
// that is not between 1 and n is INVAR_ERROR_INVALID_DATA.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_getrs_batch_strided(struct invar_queue *queue,
                                              invar_data_type dtype,
                                              invar_index_type index_type,
                                              invar_layout layout,
                                              invar_transpose trans,
                                              int64_t n,
                                              int64_t nrhs,
                                              const void *a,
                                              int64_t lda,
                                              int64_t stride_a,
                                              const void *ipiv,
                                              int64_t stride_ipiv,
                                              void *b,
                                              int64_t ldb,
                                              int64_t stride_b,
                                              void *info,
                                              int64_t batch_size,
                                              struct invar_event *const *deps,
                                              int64_t n_deps,
                                              struct invar_event **event_out);

// getrs with the factors of getrfnp.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_getrsnp_batch(struct invar_queue *queue,
                                        invar_data_type dtype,
                                        invar_index_type index_type,
                                        invar_layout layout,
                                        const invar_transpose *trans,
                                        const int64_t *n,
                                        const int64_t *nrhs,
                                        const void *const *a,
                                        const int64_t *lda,
                                        void *const *b,
                                        const int64_t *ldb,
                                        void *info,
                                        int64_t group_count,
                                        const int64_t *group_size,
                                        struct invar_event *const *deps,
                                        int64_t n_deps,
                                        struct invar_event **event_out);

// getrs with the factors of getrfnp.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_getrsnp_batch_strided(struct invar_queue *queue,
                                                invar_data_type dtype,
                                                invar_index_type index_type,
                                                invar_layout layout,
                                                invar_transpose trans,
                                                int64_t n,
                                                int64_t nrhs,
                                                const void *a,
                                                int64_t lda,
                                                int64_t stride_a,
                                                void *b,
                                                int64_t ldb,
                                                int64_t stride_b,
                                                void *info,
                                                int64_t batch_size,
                                                struct invar_event *const *deps,
                                                int64_t n_deps,
                                                struct invar_event **event_out);

// Overwrites getrf's factors of the n by n A with its inverse. `info` is 0, or else the position of the first zero on
// U's diagonal, and that entry is left as it was. Pivots are checked as by getrs.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_getri_batch(struct invar_queue *queue,
                                      invar_data_type dtype,
                                      invar_index_type index_type,
                                      invar_layout layout,
                                      const int64_t *n,
                                      void *const *a,
                                      const int64_t *lda,
                                      const void *const *ipiv,
                                      void *info,
                                      int64_t group_count,
                                      const int64_t *group_size,
                                      struct invar_event *const *deps,
                                      int64_t n_deps,
                                      struct invar_event **event_out);

// Overwrites getrf's factors of the n by n A with its inverse. `info` is 0, or else the position of the first zero on
// U's diagonal, and that entry is left as it was. Pivots are checked as by getrs.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_getri_batch_strided(struct invar_queue *queue,
                                              invar_data_type dtype,
                                              invar_index_type index_type,
                                              invar_layout layout,
                                              int64_t n,
                                              void *a,
                                              int64_t lda,
                                              int64_t stride_a,
                                              const void *ipiv,
                                              int64_t stride_ipiv,
                                              void *info,
                                              int64_t batch_size,
                                              struct invar_event *const *deps,
                                              int64_t n_deps,
                                              struct invar_event **event_out);

// getri with the factors of getrfnp.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_getrinp_batch(struct invar_queue *queue,
                                        invar_data_type dtype,
                                        invar_index_type index_type,
                                        invar_layout layout,
                                        const int64_t *n,
                                        void *const *a,
                                        const int64_t *lda,
                                        void *info,
                                        int64_t group_count,
                                        const int64_t *group_size,
                                        struct invar_event *const *deps,
                                        int64_t n_deps,
                                        struct invar_event **event_out);

// getri with the factors of getrfnp.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_getrinp_batch_strided(struct invar_queue *queue,
                                                invar_data_type dtype,
                                                invar_index_type index_type,
                                                invar_layout layout,
                                                int64_t n,
                                                void *a,
                                                int64_t lda,
                                                int64_t stride_a,
                                                void *info,
                                                int64_t batch_size,
                                                struct invar_event *const *deps,
                                                int64_t n_deps,
                                                struct invar_event **event_out);

// getri out of place: the factors stay in A, and the inverse goes to `ainv`.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_getri_oop_batch(struct invar_queue *queue,
                                          invar_data_type dtype,
                                          invar_index_type index_type,
                                          invar_layout layout,
                                          const int64_t *n,
                                          const void *const *a,
                                          const int64_t *lda,
                                          const void *const *ipiv,
                                          void *const *ainv,
                                          const int64_t *ldainv,
                                          void *info,
                                          int64_t group_count,
                                          const int64_t *group_size,
                                          struct invar_event *const *deps,
                                          int64_t n_deps,
                                          struct invar_event **event_out);

// getri out of place: the factors stay in A, and the inverse goes to `ainv`.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_getri_oop_batch_strided(struct invar_queue *queue,
                                                  invar_data_type dtype,
                                                  invar_index_type index_type,
                                                  invar_layout layout,
                                                  int64_t n,
                                                  const void *a,
                                                  int64_t lda,
                                                  int64_t stride_a,
                                                  const void *ipiv,
                                                  int64_t stride_ipiv,
                                                  void *ainv,
                                                  int64_t ldainv,
                                                  int64_t stride_ainv,
                                                  void *info,
                                                  int64_t batch_size,
                                                  struct invar_event *const *deps,
                                                  int64_t n_deps,
                                                  struct invar_event **event_out);

// getrf and then getrs, with the same results: solves A X = B for the n by n A. An entry whose `info` is not 0 keeps
// its B.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_gesv_batch(struct invar_queue *queue,
                                     invar_data_type dtype,
                                     invar_index_type index_type,
                                     invar_layout layout,
                                     const int64_t *n,
                                     const int64_t *nrhs,
                                     void *const *a,
                                     const int64_t *lda,
                                     void *const *ipiv,
                                     void *const *b,
                                     const int64_t *ldb,
                                     void *info,
                                     int64_t group_count,
                                     const int64_t *group_size,
                                     struct invar_event *const *deps,
                                     int64_t n_deps,
                                     struct invar_event **event_out);

// getrf and then getrs, with the same results: solves A X = B for the n by n A. An entry whose `info` is not 0 keeps
// its B.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_gesv_batch_strided(struct invar_queue *queue,
                                             invar_data_type dtype,
                                             invar_index_type index_type,
                                             invar_layout layout,
                                             int64_t n,
                                             int64_t nrhs,
                                             void *a,
                                             int64_t lda,
                                             int64_t stride_a,
                                             void *ipiv,
                                             int64_t stride_ipiv,
                                             void *b,
                                             int64_t ldb,
                                             int64_t stride_b,
                                             void *info,
                                             int64_t batch_size,
                                             struct invar_event *const *deps,
                                             int64_t n_deps,
                                             struct invar_event **event_out);

// Factors the Hermitian positive definite n by n A as L L^H or U^H U, in its `uplo` triangle. The other triangle is
// not written. `info` is 0, or else the order of the first leading minor that is not positive definite.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_potrf_batch(struct invar_queue *queue,
                                      invar_data_type dtype,
                                      invar_index_type index_type,
                                      invar_layout layout,
                                      const invar_uplo *uplo,
                                      const int64_t *n,
                                      void *const *a,
                                      const int64_t *lda,
                                      void *info,
                                      int64_t group_count,
                                      const int64_t *group_size,
                                      struct invar_event *const *deps,
                                      int64_t n_deps,
                                      struct invar_event **event_out);

// Factors the Hermitian positive definite n by n A as L L^H or U^H U, in its `uplo` triangle. The other triangle is
// not written. `info` is 0, or else the order of the first leading minor that is not positive definite.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_potrf_batch_strided(struct invar_queue *queue,
                                              invar_data_type dtype,
                                              invar_index_type index_type,
                                              invar_layout layout,
                                              invar_uplo uplo,
                                              int64_t n,
                                              void *a,
                                              int64_t lda,
                                              int64_t stride_a,
                                              void *info,
                                              int64_t batch_size,
                                              struct invar_event *const *deps,
                                              int64_t n_deps,
                                              struct invar_event **event_out);

// Solves A X = B with potrf's factor of the n by n A, and overwrites the n by nrhs B with X. `info` is 0.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_potrs_batch(struct invar_queue *queue,
                                      invar_data_type dtype,
                                      invar_index_type index_type,
                                      invar_layout layout,
                                      const invar_uplo *uplo,
                                      const int64_t *n,
                                      const int64_t *nrhs,
                                      const void *const *a,
                                      const int64_t *lda,
                                      void *const *b,
                                      const int64_t *ldb,
                                      void *info,
                                      int64_t group_count,
                                      const int64_t *group_size,
                                      struct invar_event *const *deps,
                                      int64_t n_deps,
                                      struct invar_event **event_out);

// Solves A X = B with potrf's factor of the n by n A, and overwrites the n by nrhs B with X. `info` is 0.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_potrs_batch_strided(struct invar_queue *queue,
                                              invar_data_type dtype,
                                              invar_index_type index_type,
                                              invar_layout layout,
                                              invar_uplo uplo,
                                              int64_t n,
                                              int64_t nrhs,
                                              const void *a,
                                              int64_t lda,
                                              int64_t stride_a,
                                              void *b,
                                              int64_t ldb,
                                              int64_t stride_b,
                                              void *info,
                                              int64_t batch_size,
                                              struct invar_event *const *deps,
                                              int64_t n_deps,
                                              struct invar_event **event_out);

// potrf and then potrs, with the same results. An entry whose `info` is not 0 keeps its B.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_posv_batch(struct invar_queue *queue,
                                     invar_data_type dtype,
                                     invar_index_type index_type,
                                     invar_layout layout,
                                     const invar_uplo *uplo,
                                     const int64_t *n,
                                     const int64_t *nrhs,
                                     void *const *a,
                                     const int64_t *lda,
                                     void *const *b,
                                     const int64_t *ldb,
                                     void *info,
                                     int64_t group_count,
                                     const int64_t *group_size,
                                     struct invar_event *const *deps,
                                     int64_t n_deps,
                                     struct invar_event **event_out);

// potrf and then potrs, with the same results. An entry whose `info` is not 0 keeps its B.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_posv_batch_strided(struct invar_queue *queue,
                                             invar_data_type dtype,
                                             invar_index_type index_type,
                                             invar_layout layout,
                                             invar_uplo uplo,
                                             int64_t n,
                                             int64_t nrhs,
                                             void *a,
                                             int64_t lda,
                                             int64_t stride_a,
                                             void *b,
                                             int64_t ldb,
                                             int64_t stride_b,
                                             void *info,
                                             int64_t batch_size,
                                             struct invar_event *const *deps,
                                             int64_t n_deps,
                                             struct invar_event **event_out);

// Factors the m by n A as Q R, in place. Q is the product of min(m, n) reflectors I - tau v v^H, whose vectors lie
// below the diagonal without their leading ones. `info` is 0.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_geqrf_batch(struct invar_queue *queue,
                                      invar_data_type dtype,
                                      invar_index_type index_type,
                                      invar_layout layout,
                                      const int64_t *m,
                                      const int64_t *n,
                                      void *const *a,
                                      const int64_t *lda,
                                      void *const *tau,
                                      void *info,
                                      int64_t group_count,
                                      const int64_t *group_size,
                                      struct invar_event *const *deps,
                                      int64_t n_deps,
                                      struct invar_event **event_out);

// Factors the m by n A as Q R, in place. Q is the product of min(m, n) reflectors I - tau v v^H, whose vectors lie
// below the diagonal without their leading ones. `info` is 0.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_geqrf_batch_strided(struct invar_queue *queue,
                                              invar_data_type dtype,
                                              invar_index_type index_type,
                                              invar_layout layout,
                                              int64_t m,
                                              int64_t n,
                                              void *a,
                                              int64_t lda,
                                              int64_t stride_a,
                                              void *tau,
                                              int64_t stride_tau,
                                              void *info,
                                              int64_t batch_size,
                                              struct invar_event *const *deps,
                                              int64_t n_deps,
                                              struct invar_event **event_out);

// Overwrites the m by n C with op(Q) C, or C op(Q) on the right side, where Q is the product of geqrf's first k
// reflectors. A complex Q cannot be transposed without being conjugated. `info` is 0.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_ormqr_batch(struct invar_queue *queue,
                                      invar_data_type dtype,
                                      invar_index_type index_type,
                                      invar_layout layout,
                                      const invar_side *side,
                                      const invar_transpose *trans,
                                      const int64_t *m,
                                      const int64_t *n,
                                      const int64_t *k,
                                      const void *const *a,
                                      const int64_t *lda,
                                      const void *const *tau,
                                      void *const *c,
                                      const int64_t *ldc,
                                      void *info,
                                      int64_t group_count,
                                      const int64_t *group_size,
                                      struct invar_event *const *deps,
                                      int64_t n_deps,
                                      struct invar_event **event_out);

// Overwrites the m by n C with op(Q) C, or C op(Q) on the right side, where Q is the product of geqrf's first k
// reflectors. A complex Q cannot be transposed without being conjugated. `info` is 0.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_ormqr_batch_strided(struct invar_queue *queue,
                                              invar_data_type dtype,
                                              invar_index_type index_type,
                                              invar_layout layout,
                                              invar_side side,
                                              invar_transpose trans,
                                              int64_t m,
                                              int64_t n,
                                              int64_t k,
                                              const void *a,
                                              int64_t lda,
                                              int64_t stride_a,
                                              const void *tau,
                                              int64_t stride_tau,
                                              void *c,
                                              int64_t ldc,
                                              int64_t stride_c,
                                              void *info,
                                              int64_t batch_size,
                                              struct invar_event *const *deps,
                                              int64_t n_deps,
                                              struct invar_event **event_out);

// LAPACK's name for ormqr on complex types.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_unmqr_batch(struct invar_queue *queue,
                                      invar_data_type dtype,
                                      invar_index_type index_type,
                                      invar_layout layout,
                                      const invar_side *side,
                                      const invar_transpose *trans,
                                      const int64_t *m,
                                      const int64_t *n,
                                      const int64_t *k,
                                      const void *const *a,
                                      const int64_t *lda,
                                      const void *const *tau,
                                      void *const *c,
                                      const int64_t *ldc,
                                      void *info,
                                      int64_t group_count,
                                      const int64_t *group_size,
                                      struct invar_event *const *deps,
                                      int64_t n_deps,
                                      struct invar_event **event_out);

// LAPACK's name for ormqr on complex types.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_unmqr_batch_strided(struct invar_queue *queue,
                                              invar_data_type dtype,
                                              invar_index_type index_type,
                                              invar_layout layout,
                                              invar_side side,
                                              invar_transpose trans,
                                              int64_t m,
                                              int64_t n,
                                              int64_t k,
                                              const void *a,
                                              int64_t lda,
                                              int64_t stride_a,
                                              const void *tau,
                                              int64_t stride_tau,
                                              void *c,
                                              int64_t ldc,
                                              int64_t stride_c,
                                              void *info,
                                              int64_t batch_size,
                                              struct invar_event *const *deps,
                                              int64_t n_deps,
                                              struct invar_event **event_out);

// Overwrites the m by n A with the first n columns of the product of geqrf's first k reflectors, which it holds. k
// must be at most n, and n at most m. `info` is 0.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_orgqr_batch(struct invar_queue *queue,
                                      invar_data_type dtype,
                                      invar_index_type index_type,
                                      invar_layout layout,
                                      const int64_t *m,
                                      const int64_t *n,
                                      const int64_t *k,
                                      void *const *a,
                                      const int64_t *lda,
                                      const void *const *tau,
                                      void *info,
                                      int64_t group_count,
                                      const int64_t *group_size,
                                      struct invar_event *const *deps,
                                      int64_t n_deps,
                                      struct invar_event **event_out);

// Overwrites the m by n A with the first n columns of the product of geqrf's first k reflectors, which it holds. k
// must be at most n, and n at most m. `info` is 0.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_orgqr_batch_strided(struct invar_queue *queue,
                                              invar_data_type dtype,
                                              invar_index_type index_type,
                                              invar_layout layout,
                                              int64_t m,
                                              int64_t n,
                                              int64_t k,
                                              void *a,
                                              int64_t lda,
                                              int64_t stride_a,
                                              const void *tau,
                                              int64_t stride_tau,
                                              void *info,
                                              int64_t batch_size,
                                              struct invar_event *const *deps,
                                              int64_t n_deps,
                                              struct invar_event **event_out);

// LAPACK's name for orgqr on complex types.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_ungqr_batch(struct invar_queue *queue,
                                      invar_data_type dtype,
                                      invar_index_type index_type,
                                      invar_layout layout,
                                      const int64_t *m,
                                      const int64_t *n,
                                      const int64_t *k,
                                      void *const *a,
                                      const int64_t *lda,
                                      const void *const *tau,
                                      void *info,
                                      int64_t group_count,
                                      const int64_t *group_size,
                                      struct invar_event *const *deps,
                                      int64_t n_deps,
                                      struct invar_event **event_out);

// LAPACK's name for orgqr on complex types.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_ungqr_batch_strided(struct invar_queue *queue,
                                              invar_data_type dtype,
                                              invar_index_type index_type,
                                              invar_layout layout,
                                              int64_t m,
                                              int64_t n,
                                              int64_t k,
                                              void *a,
                                              int64_t lda,
                                              int64_t stride_a,
                                              const void *tau,
                                              int64_t stride_tau,
                                              void *info,
                                              int64_t batch_size,
                                              struct invar_event *const *deps,
                                              int64_t n_deps,
                                              struct invar_event **event_out);

// Solves op(A) X = B for an m by n A of full rank: by least squares if op(A) is tall, and with the least norm if it is
// wide. B has max(m, n) rows, and X overwrites the first of them. A receives its QR factors, or its LQ factors if m <
// n. `info` is 0, or else the position of the first zero on the triangle's diagonal, and that entry keeps its B. A
// complex A cannot be transposed without being conjugated.
//
// The batch is `group_count` groups. Each operand is an array with one pointer for each entry, group after group, and
// every other array has one item for each group. Each array, and each matrix, may be in its own kind of memory. One
// bad group means that nothing is computed.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_gels_batch(struct invar_queue *queue,
                                     invar_data_type dtype,
                                     invar_index_type index_type,
                                     invar_layout layout,
                                     const invar_transpose *trans,
                                     const int64_t *m,
                                     const int64_t *n,
                                     const int64_t *nrhs,
                                     void *const *a,
                                     const int64_t *lda,
                                     void *const *b,
                                     const int64_t *ldb,
                                     void *info,
                                     int64_t group_count,
                                     const int64_t *group_size,
                                     struct invar_event *const *deps,
                                     int64_t n_deps,
                                     struct invar_event **event_out);

// Solves op(A) X = B for an m by n A of full rank: by least squares if op(A) is tall, and with the least norm if it is
// wide. B has max(m, n) rows, and X overwrites the first of them. A receives its QR factors, or its LQ factors if m <
// n. `info` is 0, or else the position of the first zero on the triangle's diagonal, and that entry keeps its B. A
// complex A cannot be transposed without being conjugated.
//
// The batch is `batch_size` entries of one shape. Entry i of an operand starts i times its stride after its pointer,
// in elements. An input's stride may be 0. Each scalar is a pointer to one element.
// `info` has one item for each entry. Its integers, and any pivots, are of the `index_type`.
invar_status invar_lapack_gels_batch_strided(struct invar_queue *queue,
                                             invar_data_type dtype,
                                             invar_index_type index_type,
                                             invar_layout layout,
                                             invar_transpose trans,
                                             int64_t m,
                                             int64_t n,
                                             int64_t nrhs,
                                             void *a,
                                             int64_t lda,
                                             int64_t stride_a,
                                             void *b,
                                             int64_t ldb,
                                             int64_t stride_b,
                                             void *info,
                                             int64_t batch_size,
                                             struct invar_event *const *deps,
                                             int64_t n_deps,
                                             struct invar_event **event_out);

// Applies a function to `n` elements. `type` is the complex one if either the arguments or the results are complex.
//
// `inputs`, `outputs` and `options` are in host memory, and `options` may be NULL. `scalars` is an array of the call's
// type. An output may be the same array as an input, with the same stride, and shares no element with another array
// otherwise. The bits of a result depend only on the arguments and the mode, except for the payload and sign of a NaN.
invar_status invar_vm_compute(struct invar_queue *queue,
                              invar_vm_function function,
                              invar_data_type type,
                              int64_t n,
                              const struct invar_vm_input *inputs,
                              int64_t n_inputs,
                              const void *scalars,
                              int64_t n_scalars,
                              const struct invar_vm_output *outputs,
                              int64_t n_outputs,
                              const struct invar_vm_options *options,
                              struct invar_event *const *deps,
                              int64_t n_deps,
                              struct invar_event **event_out);

// Changes the parts of the queue's mode that `mode` names, for the calls that follow.
invar_status invar_vm_set_mode(struct invar_queue *queue, invar_vm_mode mode);

invar_status invar_vm_get_mode(const struct invar_queue *queue, invar_vm_mode *mode);

// Waits for the queue's vector math, and gives the statuses of all its elements since the status was last set.
invar_status invar_vm_get_status(struct invar_queue *queue, invar_vm_status *status);

// Waits for the queue's vector math, and replaces its status; 0 clears it. `previous` may be NULL.
invar_status invar_vm_set_status(struct invar_queue *queue, invar_vm_status status, invar_vm_status *previous);

// Copies chosen elements of `a` to consecutive elements of `y`. The selector is `n` signed integers of
// `selector_size` bytes each. The call blocks, and runs wherever `a` is. To pack by a stride, use INVAR_VM_COPY.
invar_status invar_vm_pack(struct invar_queue *queue,
                           invar_data_type type,
                           int64_t n,
                           const void *a,
                           void *y,
                           invar_vm_selection selection,
                           const void *selector,
                           int64_t selector_size,
                           struct invar_event *const *deps,
                           int64_t n_deps,
                           struct invar_event **event_out);

// The reverse of invar_vm_pack: copies consecutive elements of `a` to chosen elements of `y`, and runs wherever `y`
// is. Of several elements with one index, the last stays.
invar_status invar_vm_unpack(struct invar_queue *queue,
                             invar_data_type type,
                             int64_t n,
                             const void *a,
                             void *y,
                             invar_vm_selection selection,
                             const void *selector,
                             int64_t selector_size,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// Makes a matrix with no data.
invar_status invar_sparse_matrix_create(struct invar_sparse_matrix **matrix);

// Destroys the matrix and what it owns, without waiting: work that is pending still finishes. NULL is accepted.
invar_status invar_sparse_matrix_destroy(struct invar_sparse_matrix *matrix);

// Gives the matrix its shape, types and arrays. It copies the struct, which is in host memory, and does not touch the
// arrays: calls check them as they use them. The matrix now has a new pattern, and no plans. Call it again after any change
// of the offsets or the columns.
//
// On the result of a staged product, call it first with nnz = 0 and only `row_offsets`, and again with the same
// offsets once nnz is known.
invar_status invar_sparse_set_csr(struct invar_sparse_matrix *matrix,
                                  const struct invar_csr *csr);

// The shape, types and arrays of a matrix in CSR. Arrays that it owns are valid until it is destroyed or given others.
invar_status invar_sparse_get_csr(const struct invar_sparse_matrix *matrix, struct invar_csr *csr);

// Gives the matrix another array of values for the same pattern.
invar_status invar_sparse_set_values(struct invar_sparse_matrix *matrix, void *values);

// Says that the values have been changed in place. Only a matrix that has a plan needs the call.
invar_status invar_sparse_values_changed(struct invar_sparse_matrix *matrix);

// Makes a matrix from a Matrix Market file, which may be compressed with gzip. It owns its arrays, which are on the
// heap, with base 0 and sorted rows. Symmetric storage is expanded, repeated entries are summed, a pattern's values
// are 1, and the zeros of an array file are left out.
// `value_type` may be INVAR_TYPE_OF_FILE. The message for a malformed file names the line.
invar_status invar_sparse_read_matrix_market(const char *path,
                                             invar_index_type offset_type,
                                             invar_index_type index_type,
                                             invar_data_type value_type,
                                             struct invar_sparse_matrix **matrix);

// Like invar_sparse_set_csr, for CSC.
invar_status invar_sparse_set_csc(struct invar_sparse_matrix *matrix, const struct invar_csc *csc);

// Like invar_sparse_set_csr, for triplets.
invar_status invar_sparse_set_coo(struct invar_sparse_matrix *matrix, const struct invar_coo *coo);

// Like invar_sparse_set_csr, for BSR.
invar_status invar_sparse_set_bsr(struct invar_sparse_matrix *matrix, const struct invar_bsr *bsr);

// Fills in the properties of a matrix in any format.
invar_status invar_sparse_get_info(const struct invar_sparse_matrix *matrix, struct invar_sparse_info *info);

// Makes a descriptor with the default options.
invar_status invar_matmat_descr_create(struct invar_matmat_descr **descr);

// NULL is accepted.
invar_status invar_matmat_descr_destroy(struct invar_matmat_descr *descr);

// Sets the views and the transposes. A view applies to the stored matrix, and the transpose to the view.
invar_status invar_matmat_descr_set_data(struct invar_matmat_descr *descr,
                                         invar_matrix_view view_a,
                                         invar_transpose op_a,
                                         invar_matrix_view view_b,
                                         invar_transpose op_b,
                                         invar_matrix_view view_c);

// Gives the transposes of A and B. `descr` may be NULL.
invar_status invar_matmat_descr_get_transposes(const struct invar_matmat_descr *descr,
                                               invar_transpose *op_a,
                                               invar_transpose *op_b);

// Sets alpha. It may differ from one numeric pass to the next. With 0, the product's entries are all zero.
invar_status invar_matmat_descr_set_alpha(struct invar_matmat_descr *descr, struct invar_scalar alpha);

// Adds beta D to the product, or nothing if `d` is NULL. The descriptor keeps the handle alive, and each call sees its
// data as it then is. beta may differ from one numeric pass to the next; with 0, D's values are not read.
invar_status invar_matmat_descr_set_addend(struct invar_matmat_descr *descr,
                                           struct invar_scalar beta,
                                           const struct invar_sparse_matrix *d,
                                           invar_addend_pattern pattern);

// Limits a product's scratch to `bytes`, or to INVAR_SCRATCH_DEFAULT. A low limit makes it slower, and never changes
// its result. A high one lets repeated numeric passes on a GPU keep a map of the terms. A copy of an operand that must
// be transposed or expanded is not counted, and no product takes less than a few kilobytes.
invar_status invar_matmat_descr_set_scratch_limit(struct invar_matmat_descr *descr, int64_t bytes);

// One stage of C = alpha op(A) op(B) + beta D, into the caller's arrays. C's rows are sorted and have no duplicates,
// and sums that cancel stay as zeros. The operands share their index and value types.
//
// The order is WORK_ESTIMATION, COMPUTE, FINALIZE, or the same with the STRUCTURE requests; the GET requests are
// optional. The first two take a `buffer` of *size bytes, aligned to 16, which must live until the last has completed.
// With a NULL buffer, Invar manages the scratch and `size` may be NULL. Both may be any kind of memory. The operands'
// patterns must not change from the first stage on; their values are read only by FINALIZE.
//
// On a GPU, a fault in the data is returned by the first stage that has to wait, or else by the next wait.
invar_status invar_sparse_matmat(struct invar_queue *queue,
                                 const struct invar_sparse_matrix *a,
                                 const struct invar_sparse_matrix *b,
                                 struct invar_sparse_matrix *c,
                                 invar_matmat_request request,
                                 const struct invar_matmat_descr *descr,
                                 int64_t *size,
                                 void *buffer,
                                 struct invar_event *const *deps,
                                 int64_t n_deps,
                                 struct invar_event **event_out);

// All stages of invar_sparse_matmat in one call, which waits for nnz(C) and allocates C and the scratch. With a NULL
// allocator, C owns its arrays, which are device memory if the call runs on a GPU and else heap memory.
//
// If C has data, it keeps its base and offset type; if not, it takes A's base and the widest offset type of the
// operands. C is unchanged if the call fails, and may be an operand. INVAR_MATMAT_FINALIZE then recomputes its values.
invar_status invar_sparse_multiply(struct invar_queue *queue,
                                   const struct invar_sparse_matrix *a,
                                   const struct invar_sparse_matrix *b,
                                   struct invar_sparse_matrix *c,
                                   const struct invar_matmat_descr *descr,
                                   const struct invar_allocator *allocator,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// C = alpha op(A) op(B) + beta C, for a dense C of the operands' value type. With beta = 0, C is not read. If its
// view has one half stored, the other half keeps its values. The descriptor must have no addend.
invar_status invar_sparse_multiply_to_dense(struct invar_queue *queue,
                                            const struct invar_sparse_matrix *a,
                                            const struct invar_sparse_matrix *b,
                                            struct invar_scalar beta,
                                            invar_layout layout,
                                            void *c,
                                            int64_t ldc,
                                            const struct invar_matmat_descr *descr,
                                            struct invar_event *const *deps,
                                            int64_t n_deps,
                                            struct invar_event **event_out);

// C = alpha op(A) + beta op(B), on the union of their patterns, sorted and without duplicates. C is allocated as by
// invar_sparse_multiply.
invar_status invar_sparse_add(struct invar_queue *queue,
                              struct invar_scalar alpha,
                              invar_transpose op_a,
                              const struct invar_sparse_matrix *a,
                              struct invar_scalar beta,
                              invar_transpose op_b,
                              const struct invar_sparse_matrix *b,
                              struct invar_sparse_matrix *c,
                              const struct invar_allocator *allocator,
                              struct invar_event *const *deps,
                              int64_t n_deps,
                              struct invar_event **event_out);

// C = op(A), with sorted rows; duplicates stay, in their order. A may have NULL values, and then so has C. C is
// allocated as by invar_sparse_multiply.
invar_status invar_sparse_transpose(struct invar_queue *queue,
                                    invar_transpose op,
                                    const struct invar_sparse_matrix *a,
                                    struct invar_sparse_matrix *c,
                                    const struct invar_allocator *allocator,
                                    struct invar_event *const *deps,
                                    int64_t n_deps,
                                    struct invar_event **event_out);

// Sorts each row of A by column, in its own arrays; duplicates stay, in their order. A may have NULL values. To its
// products, A then has a new pattern.
invar_status invar_sparse_sort(struct invar_queue *queue,
                               struct invar_sparse_matrix *a,
                               struct invar_event *const *deps,
                               int64_t n_deps,
                               struct invar_event **event_out);

// y = alpha op(A) x + beta y, for a matrix in any format, under a view. With beta = 0, y is not read. The scalars and the
// vectors have A's value type, and each may be in any kind of memory. The scalars are read in the order of the queue, so a
// GPU does not wait for those that it can reach. If x and y overlap, the result is that of x as it was.
//
// The bits of the result do not depend on the device, the threads, the kinds of memory or a plan. On a GPU, a fault in A's
// indices is returned by the next wait, and y is then left alone.
invar_status invar_sparse_mv(struct invar_queue *queue,
                             invar_transpose op,
                             invar_matrix_view view,
                             const void *alpha,
                             const struct invar_sparse_matrix *a,
                             const void *x,
                             const void *beta,
                             void *y,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// Like invar_sparse_mv, and then writes the sum of conj(x[i]) y[i] to `dot`, over the length of the shorter vector. If x
// is y, the sum is that of the new y with itself.
invar_status invar_sparse_mv_dot(struct invar_queue *queue,
                                 invar_transpose op,
                                 invar_matrix_view view,
                                 const void *alpha,
                                 const struct invar_sparse_matrix *a,
                                 const void *x,
                                 const void *beta,
                                 void *y,
                                 void *dot,
                                 struct invar_event *const *deps,
                                 int64_t n_deps,
                                 struct invar_event **event_out);

// Y = alpha op(A) X + beta Y, for dense matrices of `n` columns in one layout. Each column gets the bits that
// invar_sparse_mv gives it.
invar_status invar_sparse_mm(struct invar_queue *queue,
                             invar_transpose op,
                             invar_matrix_view view,
                             invar_layout layout,
                             int64_t n,
                             const void *alpha,
                             const struct invar_sparse_matrix *a,
                             const void *x,
                             int64_t ldx,
                             const void *beta,
                             void *y,
                             int64_t ldy,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// Solves op(A) y = alpha x, under the rules of invar_sparse_mv. The view is one of the four triangular ones. A pivot that is
// zero or absent gives INVAR_ERROR_INVALID_DATA, with the first such row in the message, and y is then left alone. On a GPU,
// the next wait returns that error.
invar_status invar_sparse_trsv(struct invar_queue *queue,
                               invar_transpose op,
                               invar_matrix_view view,
                               const void *alpha,
                               const struct invar_sparse_matrix *a,
                               const void *x,
                               void *y,
                               struct invar_event *const *deps,
                               int64_t n_deps,
                               struct invar_event **event_out);

// Solves op(A) Y = alpha X, for dense matrices of `n` columns in one layout. Each column gets the bits that
// invar_sparse_trsv gives it.
invar_status invar_sparse_trsm(struct invar_queue *queue,
                               invar_transpose op,
                               invar_matrix_view view,
                               invar_layout layout,
                               int64_t n,
                               const void *alpha,
                               const struct invar_sparse_matrix *a,
                               const void *x,
                               int64_t ldx,
                               void *y,
                               int64_t ldy,
                               struct invar_event *const *deps,
                               int64_t n_deps,
                               struct invar_event **event_out);

// Prepares for many calls of a routine with this op and view, on the queue's device or on the one that is nearest A's arrays.
// `layout` and `n` are those of the calls, and are ignored for the routines on vectors. It waits for the analysis of the
// pattern, and returns any fault in that.
//
// The plan keeps at most `memory_limit` bytes, or what it likes with INVAR_PLAN_NO_LIMIT. It holds a copy of the values, so
// from now on report each change of those with invar_sparse_values_changed. The next call then copies them again, with no
// new analysis. Arrays that are not in the device's own memory are copied there once, if they fit the limit.
invar_status invar_sparse_plan(struct invar_queue *queue,
                               invar_sparse_routine routine,
                               invar_transpose op,
                               invar_matrix_view view,
                               struct invar_sparse_matrix *a,
                               invar_layout layout,
                               int64_t n,
                               int64_t memory_limit,
                               struct invar_event *const *deps,
                               int64_t n_deps,
                               struct invar_event **event_out);

// Frees the matrix's plans, and the analyses of its pattern, without waiting: work that is pending still finishes.
invar_status invar_sparse_drop_plans(struct invar_sparse_matrix *matrix);

// Writes the min(rows, cols) elements of the diagonal of a matrix in any format. Duplicates are added up in their order,
// and an element that is not stored is 0.
invar_status invar_sparse_get_diagonal(struct invar_queue *queue,
                                       const struct invar_sparse_matrix *a,
                                       void *diagonal,
                                       struct invar_event *const *deps,
                                       int64_t n_deps,
                                       struct invar_event **event_out);

// A = diag(left) A diag(right), in A's own values, for any format. `left` has an element for each row and `right` one for
// each column, and either may be NULL. Plans see the change.
invar_status invar_sparse_scale(struct invar_queue *queue,
                                const void *left,
                                struct invar_sparse_matrix *a,
                                const void *right,
                                struct invar_event *const *deps,
                                int64_t n_deps,
                                struct invar_event **event_out);

// C = A, in CSR with sorted rows, from a matrix in any format. Elements at the same place are added up in their order. It
// waits for nnz(C), and allocates C as invar_sparse_multiply does.
invar_status invar_sparse_assemble(struct invar_queue *queue,
                                   const struct invar_sparse_matrix *a,
                                   struct invar_sparse_matrix *c,
                                   const struct invar_allocator *allocator,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// Writes C's values again from A's current ones, without waiting. C is the result of invar_sparse_assemble on A, and neither
// has had a new pattern since. It runs on the device that assembled C. C's plans see the change.
invar_status invar_sparse_assemble_values(struct invar_queue *queue,
                                          const struct invar_sparse_matrix *a,
                                          struct invar_sparse_matrix *c,
                                          struct invar_event *const *deps,
                                          int64_t n_deps,
                                          struct invar_event **event_out);

// Makes an operator, with copies of the definition and of `state`, which is zeroes if it is NULL. The source is
// compiled by the first call that needs it, which gives INVAR_ERROR_COMPILE_FAILED and the compiler's log if it is
// wrong.
invar_status invar_op_create(const struct invar_op_definition *definition, const void *state, struct invar_op **op);

// Makes the unary operator f(a) = builtin(a, *value), such as the predicate a < 5. `value_type` must be the type that
// it works in: that of the elements for a comparison, and otherwise that of the result.
invar_status invar_op_bind(const struct invar_op *builtin,
                           invar_data_type value_type,
                           const void *value,
                           struct invar_op **op);

// NULL and built-in operators are accepted.
invar_status invar_op_destroy(const struct invar_op *op);

// Calls task(context, index) once for each index below `tasks`, on the threads that the CPU's algorithms use, and
// returns when all have. The tasks must return normally, and must not wait for each other.
invar_status invar_parallel_for(int64_t tasks, void (*task)(void *context, int64_t index), void *context);

// *result = init op x[0] op x[1] ..., with each element converted to the accumulator's type. `op` must be associative,
// and need not commute; NULL is INVAR_PLUS. `init` may be NULL, and then no elements give a result of zero bytes.
// The call waits only if the device cannot write `result` itself, as when it is on the heap.
invar_status invar_reduce(struct invar_queue *queue,
                          int64_t n,
                          invar_data_type x_type,
                          const void *x,
                          invar_data_type accumulator_type,
                          void *result,
                          const void *init,
                          const struct invar_op *op,
                          struct invar_event *const *deps,
                          int64_t n_deps,
                          struct invar_event **event_out);

// Reduces transform(x[i]), or transform(x[i], y[i]) unless `y_type` is 0. A NULL `transform` is the identity, or the
// product.
invar_status invar_transform_reduce(struct invar_queue *queue,
                                    int64_t n,
                                    invar_data_type x_type,
                                    const void *x,
                                    invar_data_type y_type,
                                    const void *y,
                                    invar_data_type accumulator_type,
                                    void *result,
                                    const void *init,
                                    const struct invar_op *op,
                                    const struct invar_op *transform,
                                    struct invar_event *const *deps,
                                    int64_t n_deps,
                                    struct invar_event **event_out);

// The number of elements that satisfy a unary predicate.
invar_status invar_count_if(struct invar_queue *queue,
                            int64_t n,
                            invar_data_type x_type,
                            const void *x,
                            const struct invar_op *predicate,
                            int64_t *count,
                            struct invar_event *const *deps,
                            int64_t n_deps,
                            struct invar_event **event_out);

// The index of the first element that no other comes before, or 0 if n is 0. A NULL `order` is INVAR_LESS.
invar_status invar_min_element(struct invar_queue *queue,
                               int64_t n,
                               invar_data_type x_type,
                               const void *x,
                               const struct invar_op *order,
                               int64_t *index,
                               struct invar_event *const *deps,
                               int64_t n_deps,
                               struct invar_event **event_out);

// The index of the first element that comes before no other.
invar_status invar_max_element(struct invar_queue *queue,
                               int64_t n,
                               invar_data_type x_type,
                               const void *x,
                               const struct invar_op *order,
                               int64_t *index,
                               struct invar_event *const *deps,
                               int64_t n_deps,
                               struct invar_event **event_out);

// Two indices, as in C++: that of the first least element, and that of the last greatest.
invar_status invar_minmax_element(struct invar_queue *queue,
                                  int64_t n,
                                  invar_data_type x_type,
                                  const void *x,
                                  const struct invar_op *order,
                                  int64_t *index,
                                  struct invar_event *const *deps,
                                  int64_t n_deps,
                                  struct invar_event **event_out);

// Reduces each run of equal keys. `keys_out` gets each run's first key and `out` its total; they need only hold the
// `*count` that there are. `equal` compares each key with the one before, and NULL is INVAR_EQUAL_TO.
invar_status invar_reduce_by_segment(struct invar_queue *queue,
                                     int64_t n,
                                     invar_data_type key_type,
                                     const void *keys,
                                     invar_data_type x_type,
                                     const void *x,
                                     invar_data_type accumulator_type,
                                     void *keys_out,
                                     void *out,
                                     const struct invar_op *equal,
                                     const struct invar_op *op,
                                     int64_t *count,
                                     struct invar_event *const *deps,
                                     int64_t n_deps,
                                     struct invar_event **event_out);

// out[s] is the reduction of x[offsets[s]] to x[offsets[s + 1] - 1]. The `segments` + 1 offsets rise from 0 to n, or
// the call or the next wait gives INVAR_ERROR_INVALID_DATA. `scratchpad` may be NULL; if its execution scope is a
// group, one such group takes each segment.
invar_status invar_segmented_reduce(struct invar_queue *queue,
                                    int64_t n,
                                    invar_data_type x_type,
                                    const void *x,
                                    int64_t segments,
                                    invar_index_type offset_type,
                                    const void *offsets,
                                    invar_data_type accumulator_type,
                                    void *out,
                                    const void *init,
                                    const struct invar_op *op,
                                    const struct invar_scratchpad *scratchpad,
                                    struct invar_event *const *deps,
                                    int64_t n_deps,
                                    struct invar_event **event_out);

// out[i] = init op x[0] ... op x[i], where `out` has the accumulator's type. It may be `x`, if their elements have the
// same size. `op` is as for invar_reduce, and `init` may be NULL.
invar_status invar_inclusive_scan(struct invar_queue *queue,
                                  int64_t n,
                                  invar_data_type x_type,
                                  const void *x,
                                  invar_data_type accumulator_type,
                                  void *out,
                                  const void *init,
                                  const struct invar_op *op,
                                  struct invar_event *const *deps,
                                  int64_t n_deps,
                                  struct invar_event **event_out);

// The inclusive scan of what invar_transform_reduce reduces.
invar_status invar_transform_inclusive_scan(struct invar_queue *queue,
                                            int64_t n,
                                            invar_data_type x_type,
                                            const void *x,
                                            invar_data_type y_type,
                                            const void *y,
                                            invar_data_type accumulator_type,
                                            void *out,
                                            const void *init,
                                            const struct invar_op *op,
                                            const struct invar_op *transform,
                                            struct invar_event *const *deps,
                                            int64_t n_deps,
                                            struct invar_event **event_out);

// The inclusive scan of each run of equal keys, as invar_reduce_by_segment finds them. Each starts from `init`.
invar_status invar_inclusive_scan_by_segment(struct invar_queue *queue,
                                             int64_t n,
                                             invar_data_type key_type,
                                             const void *keys,
                                             invar_data_type x_type,
                                             const void *x,
                                             invar_data_type accumulator_type,
                                             void *out,
                                             const void *init,
                                             const struct invar_op *equal,
                                             const struct invar_op *op,
                                             struct invar_event *const *deps,
                                             int64_t n_deps,
                                             struct invar_event **event_out);

// The inclusive scan of each segment, with offsets and a scratchpad as for invar_segmented_reduce.
invar_status invar_segmented_inclusive_scan(struct invar_queue *queue,
                                            int64_t n,
                                            invar_data_type x_type,
                                            const void *x,
                                            int64_t segments,
                                            invar_index_type offset_type,
                                            const void *offsets,
                                            invar_data_type accumulator_type,
                                            void *out,
                                            const void *init,
                                            const struct invar_op *op,
                                            const struct invar_scratchpad *scratchpad,
                                            struct invar_event *const *deps,
                                            int64_t n_deps,
                                            struct invar_event **event_out);

// out[0] = init, and out[i] = init op x[0] ... op x[i - 1]. A NULL `init` is zero bytes.
invar_status invar_exclusive_scan(struct invar_queue *queue,
                                  int64_t n,
                                  invar_data_type x_type,
                                  const void *x,
                                  invar_data_type accumulator_type,
                                  void *out,
                                  const void *init,
                                  const struct invar_op *op,
                                  struct invar_event *const *deps,
                                  int64_t n_deps,
                                  struct invar_event **event_out);

// The exclusive scan of what invar_transform_reduce reduces.
invar_status invar_transform_exclusive_scan(struct invar_queue *queue,
                                            int64_t n,
                                            invar_data_type x_type,
                                            const void *x,
                                            invar_data_type y_type,
                                            const void *y,
                                            invar_data_type accumulator_type,
                                            void *out,
                                            const void *init,
                                            const struct invar_op *op,
                                            const struct invar_op *transform,
                                            struct invar_event *const *deps,
                                            int64_t n_deps,
                                            struct invar_event **event_out);

// The exclusive scan of each run of equal keys, as invar_reduce_by_segment finds them. Each starts from `init`.
invar_status invar_exclusive_scan_by_segment(struct invar_queue *queue,
                                             int64_t n,
                                             invar_data_type key_type,
                                             const void *keys,
                                             invar_data_type x_type,
                                             const void *x,
                                             invar_data_type accumulator_type,
                                             void *out,
                                             const void *init,
                                             const struct invar_op *equal,
                                             const struct invar_op *op,
                                             struct invar_event *const *deps,
                                             int64_t n_deps,
                                             struct invar_event **event_out);

// The exclusive scan of each segment, with offsets and a scratchpad as for invar_segmented_reduce.
invar_status invar_segmented_exclusive_scan(struct invar_queue *queue,
                                            int64_t n,
                                            invar_data_type x_type,
                                            const void *x,
                                            int64_t segments,
                                            invar_index_type offset_type,
                                            const void *offsets,
                                            invar_data_type accumulator_type,
                                            void *out,
                                            const void *init,
                                            const struct invar_op *op,
                                            const struct invar_scratchpad *scratchpad,
                                            struct invar_event *const *deps,
                                            int64_t n_deps,
                                            struct invar_event **event_out);

// out[i] = transform(x[i]), or transform(x[i], y[i]) unless `y_type` is 0. `out` may be an input whose elements have
// the same size. A NULL `transform` is the identity, which converts, or the product.
invar_status invar_transform(struct invar_queue *queue,
                             int64_t n,
                             invar_data_type x_type,
                             const void *x,
                             invar_data_type y_type,
                             const void *y,
                             invar_data_type out_type,
                             void *out,
                             const struct invar_op *transform,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// Copies the elements that satisfy a unary predicate, in order. `out` need only hold the `*count` that do, and may be
// `x`.
invar_status invar_copy_if(struct invar_queue *queue,
                           int64_t n,
                           invar_data_type x_type,
                           const void *x,
                           void *out,
                           const struct invar_op *predicate,
                           int64_t *count,
                           struct invar_event *const *deps,
                           int64_t n_deps,
                           struct invar_event **event_out);

// Copies the elements that do not satisfy a unary predicate. `out` is as for invar_copy_if.
invar_status invar_remove_if(struct invar_queue *queue,
                             int64_t n,
                             invar_data_type x_type,
                             const void *x,
                             void *out,
                             const struct invar_op *predicate,
                             int64_t *count,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// Copies the first element of each run of equal ones. `out` is as for invar_copy_if, and a NULL `equal` is
// INVAR_EQUAL_TO.
invar_status invar_unique(struct invar_queue *queue,
                          int64_t n,
                          invar_data_type x_type,
                          const void *x,
                          void *out,
                          const struct invar_op *equal,
                          int64_t *count,
                          struct invar_event *const *deps,
                          int64_t n_deps,
                          struct invar_event **event_out);

// Like invar_copy_if, but also copies the other elements to `rejected`, which need only hold those.
invar_status invar_partition_copy(struct invar_queue *queue,
                                  int64_t n,
                                  invar_data_type x_type,
                                  const void *x,
                                  void *out,
                                  void *rejected,
                                  const struct invar_op *predicate,
                                  int64_t *count,
                                  struct invar_event *const *deps,
                                  int64_t n_deps,
                                  struct invar_event **event_out);

// Moves the `*count` elements that satisfy a unary predicate before the others. Both kinds keep their order.
invar_status invar_stable_partition(struct invar_queue *queue,
                                    int64_t n,
                                    invar_data_type x_type,
                                    void *x,
                                    const struct invar_op *predicate,
                                    int64_t *count,
                                    struct invar_event *const *deps,
                                    int64_t n_deps,
                                    struct invar_event **event_out);

// The same as invar_stable_partition, so that every device gives one result.
invar_status invar_partition(struct invar_queue *queue,
                             int64_t n,
                             invar_data_type x_type,
                             void *x,
                             const struct invar_op *predicate,
                             int64_t *count,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// The index of the first element that satisfies a unary predicate, or n if none does. Each call from here to
// invar_is_sorted stops soon after it has its result.
invar_status invar_find_if(struct invar_queue *queue,
                           int64_t n,
                           invar_data_type x_type,
                           const void *x,
                           const struct invar_op *predicate,
                           int64_t *index,
                           struct invar_event *const *deps,
                           int64_t n_deps,
                           struct invar_event **event_out);

// The index of the first element that does not satisfy a unary predicate, or n if all do.
invar_status invar_find_if_not(struct invar_queue *queue,
                               int64_t n,
                               invar_data_type x_type,
                               const void *x,
                               const struct invar_op *predicate,
                               int64_t *index,
                               struct invar_event *const *deps,
                               int64_t n_deps,
                               struct invar_event **event_out);

// 1 if some element satisfies a unary predicate, and else 0.
invar_status invar_any_of(struct invar_queue *queue,
                          int64_t n,
                          invar_data_type x_type,
                          const void *x,
                          const struct invar_op *predicate,
                          int64_t *answer,
                          struct invar_event *const *deps,
                          int64_t n_deps,
                          struct invar_event **event_out);

// 1 if every element satisfies a unary predicate, and else 0.
invar_status invar_all_of(struct invar_queue *queue,
                          int64_t n,
                          invar_data_type x_type,
                          const void *x,
                          const struct invar_op *predicate,
                          int64_t *answer,
                          struct invar_event *const *deps,
                          int64_t n_deps,
                          struct invar_event **event_out);

// 1 if no element satisfies a unary predicate, and else 0.
invar_status invar_none_of(struct invar_queue *queue,
                           int64_t n,
                           invar_data_type x_type,
                           const void *x,
                           const struct invar_op *predicate,
                           int64_t *answer,
                           struct invar_event *const *deps,
                           int64_t n_deps,
                           struct invar_event **event_out);

// The first index at which x and y are not equal, or n. A NULL `equal` is INVAR_EQUAL_TO.
invar_status invar_mismatch(struct invar_queue *queue,
                            int64_t n,
                            invar_data_type x_type,
                            const void *x,
                            const void *y,
                            const struct invar_op *equal,
                            int64_t *index,
                            struct invar_event *const *deps,
                            int64_t n_deps,
                            struct invar_event **event_out);

// 1 if x and y are equal at every index, and else 0.
invar_status invar_equal(struct invar_queue *queue,
                         int64_t n,
                         invar_data_type x_type,
                         const void *x,
                         const void *y,
                         const struct invar_op *equal,
                         int64_t *answer,
                         struct invar_event *const *deps,
                         int64_t n_deps,
                         struct invar_event **event_out);

// The index of the first element that is equal to the next, or n.
invar_status invar_adjacent_find(struct invar_queue *queue,
                                 int64_t n,
                                 invar_data_type x_type,
                                 const void *x,
                                 const struct invar_op *equal,
                                 int64_t *index,
                                 struct invar_event *const *deps,
                                 int64_t n_deps,
                                 struct invar_event **event_out);

// The index of the first element that comes before the previous one, or n. A NULL `order` is INVAR_LESS.
invar_status invar_is_sorted_until(struct invar_queue *queue,
                                   int64_t n,
                                   invar_data_type x_type,
                                   const void *x,
                                   const struct invar_op *order,
                                   int64_t *index,
                                   struct invar_event *const *deps,
                                   int64_t n_deps,
                                   struct invar_event **event_out);

// 1 if no element comes before the previous one, and else 0.
invar_status invar_is_sorted(struct invar_queue *queue,
                             int64_t n,
                             invar_data_type x_type,
                             const void *x,
                             const struct invar_op *order,
                             int64_t *answer,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// x[i] = init + i, for integers or real numbers. The index is first converted to their type. A NULL `init` is 0.
invar_status invar_iota(struct invar_queue *queue,
                        int64_t n,
                        invar_data_type x_type,
                        void *x,
                        const void *init,
                        struct invar_event *const *deps,
                        int64_t n_deps,
                        struct invar_event **event_out);

// out[i] = x[map[i]] for each i below n, where `x` has `n_x` elements. For an index outside those, the call or the
// next wait gives INVAR_ERROR_INVALID_DATA.
invar_status invar_gather(struct invar_queue *queue,
                          int64_t n,
                          invar_index_type map_type,
                          const void *map,
                          int64_t n_x,
                          invar_data_type x_type,
                          const void *x,
                          void *out,
                          struct invar_event *const *deps,
                          int64_t n_deps,
                          struct invar_event **event_out);

// out[map[i]] = x[i] for each i below n, where `out` has `n_out` elements. An index outside those is an error, as for
// invar_gather. A place whose index is in the map twice gets unspecified bytes.
invar_status invar_scatter(struct invar_queue *queue,
                           int64_t n,
                           invar_data_type x_type,
                           const void *x,
                           invar_index_type map_type,
                           const void *map,
                           int64_t n_out,
                           void *out,
                           struct invar_event *const *deps,
                           int64_t n_deps,
                           struct invar_event **event_out);

// out[i] = x[n - 1 - i]. `out` may be `x`.
invar_status invar_reverse(struct invar_queue *queue,
                           int64_t n,
                           invar_data_type x_type,
                           const void *x,
                           void *out,
                           struct invar_event *const *deps,
                           int64_t n_deps,
                           struct invar_event **event_out);

// out[i] is *value if x[i] satisfies a unary predicate, and else x[i]. `out` may be `x`.
invar_status invar_replace_if(struct invar_queue *queue,
                              int64_t n,
                              invar_data_type x_type,
                              const void *x,
                              void *out,
                              const struct invar_op *predicate,
                              const void *value,
                              struct invar_event *const *deps,
                              int64_t n_deps,
                              struct invar_event **event_out);

// out[0] = x[0], and out[i] = transform(x[i], x[i - 1]). A NULL `transform` is INVAR_MINUS.
invar_status invar_adjacent_difference(struct invar_queue *queue,
                                       int64_t n,
                                       invar_data_type x_type,
                                       const void *x,
                                       void *out,
                                       const struct invar_op *transform,
                                       struct invar_event *const *deps,
                                       int64_t n_deps,
                                       struct invar_event **event_out);

// indices[j] is the number of the n sorted keys that come before wanted[j]. A NULL `order` is INVAR_LESS.
invar_status invar_lower_bound(struct invar_queue *queue,
                               int64_t n,
                               invar_data_type key_type,
                               const void *keys,
                               int64_t n_wanted,
                               const void *wanted,
                               int64_t *indices,
                               const struct invar_op *order,
                               struct invar_event *const *deps,
                               int64_t n_deps,
                               struct invar_event **event_out);

// indices[j] is the number of the n sorted keys that wanted[j] does not come before.
invar_status invar_upper_bound(struct invar_queue *queue,
                               int64_t n,
                               invar_data_type key_type,
                               const void *keys,
                               int64_t n_wanted,
                               const void *wanted,
                               int64_t *indices,
                               const struct invar_op *order,
                               struct invar_event *const *deps,
                               int64_t n_deps,
                               struct invar_event **event_out);

// `found` gets one byte, such as a bool, for each wanted key: 1 if one of the n sorted keys is equivalent to it, and
// else 0.
invar_status invar_binary_search(struct invar_queue *queue,
                                 int64_t n,
                                 invar_data_type key_type,
                                 const void *keys,
                                 int64_t n_wanted,
                                 const void *wanted,
                                 void *found,
                                 const struct invar_op *order,
                                 struct invar_event *const *deps,
                                 int64_t n_deps,
                                 struct invar_event **event_out);

// counts[b] is the number of keys from boundaries[b] up to, but not including, boundaries[b + 1]. The `bins` + 1
// boundaries are sorted by `order`, and NULL is INVAR_LESS.
invar_status invar_histogram(struct invar_queue *queue,
                             int64_t n,
                             invar_data_type key_type,
                             const void *keys,
                             int64_t bins,
                             const void *boundaries,
                             int64_t *counts,
                             const struct invar_op *order,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// The same for integers or real numbers, in bins of equal width from *low up to *high, which have the keys' type. An
// integer's bin is exact. A real key's is (key - low) * (bins / (high - low)), computed in its type and rounded down,
// or the last if that is further.
invar_status invar_histogram_even(struct invar_queue *queue,
                                  int64_t n,
                                  invar_data_type key_type,
                                  const void *keys,
                                  int64_t bins,
                                  const void *low,
                                  const void *high,
                                  int64_t *counts,
                                  struct invar_event *const *deps,
                                  int64_t n_deps,
                                  struct invar_event **event_out);

// Merges two sorted arrays into n + n_others keys. Those of `keys` go before equivalent ones of `others`. A NULL
// `order` is INVAR_LESS.
invar_status invar_merge(struct invar_queue *queue,
                         int64_t n,
                         invar_data_type key_type,
                         const void *keys,
                         int64_t n_others,
                         const void *others,
                         void *keys_out,
                         const struct invar_op *order,
                         struct invar_event *const *deps,
                         int64_t n_deps,
                         struct invar_event **event_out);

// The set operations take two sorted arrays, and match the k-th of some equivalent `keys` with the k-th of those in
// `others`, as C++ does. `keys_out` need only hold the `*count` that are kept, which stay sorted. This one keeps all
// the keys, and the others that have no match.
invar_status invar_set_union(struct invar_queue *queue,
                             int64_t n,
                             invar_data_type key_type,
                             const void *keys,
                             int64_t n_others,
                             const void *others,
                             void *keys_out,
                             const struct invar_op *order,
                             int64_t *count,
                             struct invar_event *const *deps,
                             int64_t n_deps,
                             struct invar_event **event_out);

// Keeps the keys that have a match.
invar_status invar_set_intersection(struct invar_queue *queue,
                                    int64_t n,
                                    invar_data_type key_type,
                                    const void *keys,
                                    int64_t n_others,
                                    const void *others,
                                    void *keys_out,
                                    const struct invar_op *order,
                                    int64_t *count,
                                    struct invar_event *const *deps,
                                    int64_t n_deps,
                                    struct invar_event **event_out);

// Keeps the keys that have no match.
invar_status invar_set_difference(struct invar_queue *queue,
                                  int64_t n,
                                  invar_data_type key_type,
                                  const void *keys,
                                  int64_t n_others,
                                  const void *others,
                                  void *keys_out,
                                  const struct invar_op *order,
                                  int64_t *count,
                                  struct invar_event *const *deps,
                                  int64_t n_deps,
                                  struct invar_event **event_out);

// Keeps the keys and the others that have no match.
invar_status invar_set_symmetric_difference(struct invar_queue *queue,
                                            int64_t n,
                                            invar_data_type key_type,
                                            const void *keys,
                                            int64_t n_others,
                                            const void *others,
                                            void *keys_out,
                                            const struct invar_op *order,
                                            int64_t *count,
                                            struct invar_event *const *deps,
                                            int64_t n_deps,
                                            struct invar_event **event_out);

// Describes the scratch for sorts of at most `length` keys, with values unless `value_type` is 0. The memory scope
// must be at least as wide as the execution scope.
//
// For sorts by sub-groups or work-groups, `group_size` is the size of the kernel's work-groups and `count` the number
// of sorts. Scratch for the whole device then has a slice only for each sort that can be running at once.
// For a sort by the whole device, `count` is the most segments that it may have, and `group_size` is not used.
invar_status invar_memory_required(const struct invar_device *device,
                                   invar_scope execution_scope,
                                   invar_scope memory_scope,
                                   invar_sorter sorter,
                                   invar_data_type key_type,
                                   invar_data_type value_type,
                                   int64_t length,
                                   int64_t count,
                                   int32_t group_size,
                                   struct invar_scratchpad *scratchpad);

// Gives a scratchpad whose memory scope is the device its memory, and readies that in queue order. The memory stays
// the caller's, and is ready again after every sort.
invar_status invar_scratchpad_attach(struct invar_queue *queue,
                                     struct invar_scratchpad *scratchpad,
                                     void *memory,
                                     int64_t memory_bytes,
                                     struct invar_event *const *deps,
                                     int64_t n_deps,
                                     struct invar_event **event_out);

// Sorts in place. `order` is INVAR_LESS (or NULL), INVAR_GREATER, or a user's comparison. Under the first two NaNs
// come last, and -0 equals +0. `scratchpad` is NULL, or has the device as its execution scope.
invar_status invar_sort(struct invar_queue *queue,
                        int64_t n,
                        invar_data_type key_type,
                        void *keys,
                        const struct invar_op *order,
                        const struct invar_scratchpad *scratchpad,
                        struct invar_event *const *deps,
                        int64_t n_deps,
                        struct invar_event **event_out);

// Like invar_sort, but equal keys keep their order.
invar_status invar_stable_sort(struct invar_queue *queue,
                               int64_t n,
                               invar_data_type key_type,
                               void *keys,
                               const struct invar_op *order,
                               const struct invar_scratchpad *scratchpad,
                               struct invar_event *const *deps,
                               int64_t n_deps,
                               struct invar_event **event_out);

// A stable sort that moves each value with its key.
invar_status invar_sort_by_key(struct invar_queue *queue,
                               int64_t n,
                               invar_data_type key_type,
                               void *keys,
                               invar_data_type value_type,
                               void *values,
                               const struct invar_op *order,
                               const struct invar_scratchpad *scratchpad,
                               struct invar_event *const *deps,
                               int64_t n_deps,
                               struct invar_event **event_out);

// Sorts each segment as invar_sort_by_key does, or as invar_sort does if `value_type` is 0. The offsets are as for
// invar_segmented_reduce. If the scratchpad's execution scope is a group, one such group sorts each segment, and no
// segment may be longer than the scratchpad's length. Otherwise the call waits until the offsets have been read.
invar_status invar_segmented_sort(struct invar_queue *queue,
                                  int64_t n,
                                  invar_data_type key_type,
                                  void *keys,
                                  invar_data_type value_type,
                                  void *values,
                                  int64_t segments,
                                  invar_index_type offset_type,
                                  const void *offsets,
                                  const struct invar_op *order,
                                  const struct invar_scratchpad *scratchpad,
                                  struct invar_event *const *deps,
                                  int64_t n_deps,
                                  struct invar_event **event_out);

// Puts at index `nth` the key that invar_stable_sort would. The keys that come before that one go first, then the
// equivalent ones, and then the rest, each in the order that they had. `nth` may be n, and then nothing moves.
invar_status invar_nth_element(struct invar_queue *queue,
                               int64_t n,
                               invar_data_type key_type,
                               void *keys,
                               int64_t nth,
                               const struct invar_op *order,
                               struct invar_event *const *deps,
                               int64_t n_deps,
                               struct invar_event **event_out);

// Puts before index `middle` the keys that invar_stable_sort would. Unless `middle` is 0, the others lie as
// invar_nth_element leaves them for that index.
invar_status invar_partial_sort(struct invar_queue *queue,
                                int64_t n,
                                invar_data_type key_type,
                                void *keys,
                                int64_t middle,
                                const struct invar_op *order,
                                struct invar_event *const *deps,
                                int64_t n_deps,
                                struct invar_event **event_out);

// For interfaces in other languages, which check what C cannot, such as that an array is contiguous. It makes
// "`routine`: `complaint`" the thread's last error, and returns INVAR_ERROR_INVALID_ARGUMENT.
invar_status invar_refuse_argument(const char *routine, const char *complaint);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* INVAR_H */

/* Typed names for each family, as inline wrappers. */
#include "invar/typed.h"
