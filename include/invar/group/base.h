/* What the group algorithms share, for CUDA C++ (nvcc or NVRTC) and OpenCL C 2.0: scopes, scratchpads and radix keys.
 *
 * Work-groups are one-dimensional, and hold whole sub-groups of 32 work-items. Every member of a group must make the
 * same call with the same arguments, apart from its own value. Pointers may lead to global or local memory.
 */
#ifndef INVAR_GROUP_BASE_H
#define INVAR_GROUP_BASE_H

#define INVAR_SUB_GROUP_SIZE 32u

#define INVAR_PASTE_(first, second) first##_##second
#define INVAR_PASTE(first, second) INVAR_PASTE_(first, second)
#define INVAR_NAMED(function) INVAR_PASTE(INVAR_NAME, function)

#ifdef __OPENCL_C_VERSION__
typedef long invar_i64;
typedef ulong invar_u64;
/* A struct that is a kernel's argument cannot hold a pointer. */
typedef ulong invar_address;
#define INVAR_DEVICE_FUNCTION static inline __attribute__((always_inline))
/* Put this before `void` in a kernel that uses the group algorithms. */
#define INVAR_KERNEL __kernel __attribute__((intel_reqd_sub_group_size(32)))

INVAR_DEVICE_FUNCTION unsigned invar_local_id(void) { return (unsigned)get_local_id(0); }
INVAR_DEVICE_FUNCTION unsigned invar_local_size(void) { return (unsigned)get_local_size(0); }
INVAR_DEVICE_FUNCTION unsigned invar_group_id(void) { return (unsigned)get_group_id(0); }
INVAR_DEVICE_FUNCTION void invar_work_group_barrier(void) {
    work_group_barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
}
INVAR_DEVICE_FUNCTION void invar_sub_group_barrier(void) {
    sub_group_barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
}
INVAR_DEVICE_FUNCTION unsigned invar_ballot(bool condition) { return sub_group_ballot(condition).x; }
INVAR_DEVICE_FUNCTION unsigned invar_count_ones(unsigned bits) { return popcount(bits); }
INVAR_DEVICE_FUNCTION unsigned invar_shuffle(unsigned word, unsigned lane) {
    return intel_sub_group_shuffle(word, lane % INVAR_SUB_GROUP_SIZE);
}
INVAR_DEVICE_FUNCTION unsigned invar_work_group_first(unsigned word) { return work_group_broadcast(word, 0); }
INVAR_DEVICE_FUNCTION void invar_device_fence(void) {
    atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, memory_order_seq_cst, memory_scope_device);
}
INVAR_DEVICE_FUNCTION unsigned invar_exchange(unsigned *word, unsigned value) {
    return atomic_exchange_explicit((volatile atomic_uint *)word, value, memory_order_relaxed, memory_scope_device);
}
#define invar_bits_of_f32(value) as_uint((float)(value))
#define invar_bits_of_f64(value) as_ulong((double)(value))
#else
typedef long long invar_i64;
typedef unsigned long long invar_u64;
typedef void *invar_address;
#define INVAR_DEVICE_FUNCTION static __device__ __forceinline__ __attribute__((unused))
#define INVAR_KERNEL extern "C" __global__

INVAR_DEVICE_FUNCTION unsigned invar_local_id(void) { return threadIdx.x; }
INVAR_DEVICE_FUNCTION unsigned invar_local_size(void) { return blockDim.x; }
INVAR_DEVICE_FUNCTION unsigned invar_group_id(void) { return blockIdx.x; }
INVAR_DEVICE_FUNCTION void invar_work_group_barrier(void) { __syncthreads(); }
INVAR_DEVICE_FUNCTION void invar_sub_group_barrier(void) { __syncwarp(); }
INVAR_DEVICE_FUNCTION unsigned invar_ballot(bool condition) { return __ballot_sync(~0u, condition); }
INVAR_DEVICE_FUNCTION unsigned invar_count_ones(unsigned bits) { return __popc(bits); }
INVAR_DEVICE_FUNCTION unsigned invar_shuffle(unsigned word, unsigned lane) { return __shfl_sync(~0u, word, lane); }
INVAR_DEVICE_FUNCTION unsigned invar_work_group_first(unsigned word) {
    __shared__ unsigned first;
    __syncthreads();
    if (threadIdx.x == 0) {
        first = word;
    }
    __syncthreads();
    return first;
}
INVAR_DEVICE_FUNCTION void invar_device_fence(void) { __threadfence(); }
INVAR_DEVICE_FUNCTION unsigned invar_exchange(unsigned *word, unsigned value) { return atomicExch(word, value); }
#define invar_bits_of_f32(value) __float_as_uint(value)
#define invar_bits_of_f64(value) ((invar_u64)__double_as_longlong(value))
#endif

#if defined(__NVCC__) && !defined(__CUDACC_RTC__)
#include "../../invar.h"
#else
/* A run-time compiler has no C library to read invar.h with. These are as that file describes them. */
#define INVAR_SUCCESS 0
#define INVAR_ERROR_INVALID_ARGUMENT 1
#define INVAR_SCOPE_SUB_GROUP 1
#define INVAR_SCOPE_WORK_GROUP 2
#define INVAR_SCOPE_DEVICE 3
#define INVAR_SORTER_NONE 0
#define INVAR_SORTER_COMPARISON 1
#define INVAR_SORTER_RADIX 2

typedef struct invar_scratchpad {
    int execution_scope, memory_scope, sorter, group_size;
    invar_i64 length, slices, slice_bytes, bytes;
    invar_address memory;
    invar_i64 memory_bytes;
} invar_scratchpad;
/* This does not compile if the struct has another size than on the host. */
typedef char invar_size_of_scratchpad[sizeof(invar_scratchpad) == 64 ? 1 : -1];
#endif

INVAR_DEVICE_FUNCTION unsigned invar_lane(void) { return invar_local_id() % INVAR_SUB_GROUP_SIZE; }

/* A work-item's place in the sub-group or work-group that `scope` names, and that group's size. */
INVAR_DEVICE_FUNCTION unsigned invar_rank(int scope) {
    return scope == INVAR_SCOPE_SUB_GROUP ? invar_lane() : invar_local_id();
}
INVAR_DEVICE_FUNCTION unsigned invar_size(int scope) {
    return scope == INVAR_SCOPE_SUB_GROUP ? INVAR_SUB_GROUP_SIZE : invar_local_size();
}

INVAR_DEVICE_FUNCTION void invar_barrier(int scope) {
    if (scope == INVAR_SCOPE_SUB_GROUP) {
        invar_sub_group_barrier();
    } else {
        invar_work_group_barrier();
    }
}

INVAR_DEVICE_FUNCTION invar_i64 invar_least(invar_i64 a, invar_i64 b) { return b < a ? b : a; }

/* Scratch, and each part of it, is aligned to 16 bytes. */
INVAR_DEVICE_FUNCTION invar_i64 invar_padded(invar_i64 bytes) { return (bytes + 15) / 16 * 16; }

/* The descriptor with its memory, for a memory scope of one sub-group or work-group. */
INVAR_DEVICE_FUNCTION invar_scratchpad invar_scratchpad_with(invar_scratchpad pad, void *memory, invar_i64 bytes) {
    pad.memory = (invar_address)memory;
    pad.memory_bytes = bytes;
    return pad;
}

/* Whether a sub-group or work-group of this kernel can take `bytes` from the scratchpad. */
INVAR_DEVICE_FUNCTION bool invar_scratchpad_holds(invar_scratchpad pad, invar_i64 bytes) {
    const bool by_group = pad.execution_scope == INVAR_SCOPE_SUB_GROUP || pad.execution_scope == INVAR_SCOPE_WORK_GROUP;
    return by_group && pad.memory_scope >= pad.execution_scope && pad.memory_scope <= INVAR_SCOPE_DEVICE &&
           (unsigned)pad.group_size == invar_local_size() && bytes <= pad.slice_bytes && pad.slices > 0 &&
           pad.memory && (invar_u64)pad.memory % 16 == 0 && pad.memory_bytes >= pad.bytes;
}

/* The number of the group's slice. Device-wide scratch ends with a word for each slice, which is 1 while some group
 * holds it. A group that finds none free waits only for groups that are running. */
INVAR_DEVICE_FUNCTION unsigned invar_claim_slice(invar_scratchpad pad) {
    const int scope = pad.execution_scope;
    const unsigned within = invar_local_id() / invar_size(scope);
    if (pad.memory_scope != INVAR_SCOPE_DEVICE) {
        return pad.memory_scope == scope ? 0 : within;
    }
    unsigned *claims = (unsigned *)((char *)pad.memory + pad.slices * pad.slice_bytes);
    const unsigned slices = (unsigned)pad.slices;
    unsigned slice = (invar_group_id() * (invar_local_size() / invar_size(scope)) + within) % slices;
    if (invar_rank(scope) == 0) {
        while (invar_exchange(claims + slice, 1) != 0) {
            /* Neighbours hold runs of slices, so a step of one would be slow to leave them. */
            slice = (unsigned)((slice + (invar_u64)2147483647) % slices);
        }
        invar_device_fence();
    }
    slice = scope == INVAR_SCOPE_SUB_GROUP ? invar_shuffle(slice, 0) : invar_work_group_first(slice);
    invar_barrier(scope);
    return slice;
}

INVAR_DEVICE_FUNCTION void invar_release_slice(invar_scratchpad pad, unsigned slice) {
    invar_barrier(pad.execution_scope);
    if (pad.memory_scope == INVAR_SCOPE_DEVICE && invar_rank(pad.execution_scope) == 0) {
        invar_device_fence();
        invar_exchange((unsigned *)((char *)pad.memory + pad.slices * pad.slice_bytes) + slice, 0);
    }
}

/* Radix keys: unsigned integers in the numbers' order. NaNs come last, and the two zeroes are equal. */
INVAR_DEVICE_FUNCTION unsigned invar_radix_i32(int key) { return (unsigned)key ^ 0x80000000u; }
INVAR_DEVICE_FUNCTION invar_u64 invar_radix_i64(invar_i64 key) { return (invar_u64)key ^ (invar_u64)1 << 63; }

INVAR_DEVICE_FUNCTION unsigned invar_radix_f32_bits(unsigned bits) {
    const unsigned sign = 0x80000000u, magnitude = bits & ~sign;
    return magnitude > 0x7f800000u ? ~0u : bits & sign ? sign - magnitude : sign + magnitude;
}
INVAR_DEVICE_FUNCTION invar_u64 invar_radix_f64_bits(invar_u64 bits) {
    const invar_u64 sign = (invar_u64)1 << 63, magnitude = bits & ~sign;
    return magnitude > (invar_u64)0x7ff << 52 ? ~(invar_u64)0 : bits & sign ? sign - magnitude : sign + magnitude;
}
#define invar_radix_f32(key) invar_radix_f32_bits(invar_bits_of_f32(key))
#define invar_radix_f64(key) invar_radix_f64_bits(invar_bits_of_f64(key))

#endif
