// The kernels' C subset, for OpenCL C 2.0. It defines the names of cuda.cl, which says what each one means.

// Only the kernels' own fma calls are fused.
#pragma OPENCL FP_CONTRACT OFF
#pragma OPENCL EXTENSION cl_khr_int64_base_atomics : enable
#pragma OPENCL EXTENSION cl_khr_int64_extended_atomics : enable

typedef char i8;
typedef uchar u8;
typedef short i16;
typedef ushort u16;
typedef int i32;
typedef uint u32;
typedef long i64;
typedef ulong u64;

#define SUB_GROUP_SIZE 32

#define KERNEL(size) \
    __kernel __attribute__((reqd_work_group_size(size, 1, 1), intel_reqd_sub_group_size(SUB_GROUP_SIZE)))
#define KERNEL_RESIDENT(size, groups) KERNEL(size)
#define FUNCTION static inline __attribute__((always_inline))
#define COLD_FUNCTION static
#define OVERLOADED FUNCTION __attribute__((overloadable))
#define UNROLL _Pragma("unroll")
#define NO_UNROLL _Pragma("unroll 1")
#define ALIGNED(bytes) __attribute__((aligned(bytes)))
#define RESTRICT restrict

#define GLOBAL __global
#define LOCAL __local
#define LOCAL_STORAGE __local
#define TABLE static __constant

#define global_at(type, address) ((GLOBAL type*)(address))

// Sixteen bytes that move as one.
typedef struct ALIGNED(16) {
    u32 word[4];
} bytes16;

// The driver aligns local memory for the parameter's type.
#define LOCAL_POOL_PARAMETER , LOCAL uint4* local_pool
#define LOCAL_POOL ((LOCAL u8*)local_pool)

FUNCTION u32 local_id() { return (u32)get_local_id(0); }
FUNCTION u32 group_id() { return (u32)get_group_id(0); }
FUNCTION u32 group_count() { return (u32)get_num_groups(0); }
FUNCTION u32 lane_id() { return get_sub_group_local_id(); }

FUNCTION void group_sync() { work_group_barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE); }
FUNCTION void sub_group_sync() { sub_group_barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE); }
FUNCTION u32 lanes_where(bool condition) { return sub_group_ballot(condition).x; }
FUNCTION bool any_lane(bool condition) { return sub_group_any(condition); }

FUNCTION void device_fence() { atomic_work_item_fence(CLK_GLOBAL_MEM_FENCE, memory_order_seq_cst, memory_scope_device); }

#define read_once(pointer) (*(pointer))

#define from_lane(value, lane) intel_sub_group_shuffle(value, (u32)(lane) % SUB_GROUP_SIZE)
#define from_lane_xor(value, mask) from_lane(value, lane_id() ^ (mask))
#define from_lane_below(value, distance) from_lane(value, lane_id() - (distance))

FUNCTION u32 count_ones(u32 bits) { return popcount(bits); }
FUNCTION u32 leading_zeros(u32 bits) { return clz(bits); }
FUNCTION u32 trailing_zeros(u32 bits) { return ctz(bits); }
FUNCTION u32 mul_high_u32(u32 a, u32 b) { return mul_hi(a, b); }

FUNCTION u32 bits_of_f32(float value) { return as_uint(value); }
FUNCTION float f32_of_bits(u32 bits) { return as_float(bits); }
// Macros, because one double anywhere in a module bars it from devices that have none.
#define bits_of_f64(value) as_ulong((double)(value))
#define f64_of_bits(bits) as_double((u64)(bits))

OVERLOADED volatile atomic_int* as_atomic(i32* pointer) { return (volatile atomic_int*)pointer; }
OVERLOADED volatile atomic_uint* as_atomic(u32* pointer) { return (volatile atomic_uint*)pointer; }
OVERLOADED volatile atomic_ulong* as_atomic(u64* pointer) { return (volatile atomic_ulong*)pointer; }

#define RELAXED memory_order_relaxed, memory_scope_device
#define fetch_add(pointer, value) atomic_fetch_add_explicit(as_atomic(pointer), value, RELAXED)
#define fetch_or(pointer, value) atomic_fetch_or_explicit(as_atomic(pointer), value, RELAXED)
#define fetch_min(pointer, value) atomic_fetch_min_explicit(as_atomic(pointer), value, RELAXED)
#define fetch_max(pointer, value) atomic_fetch_max_explicit(as_atomic(pointer), value, RELAXED)
#define peek(type, pointer) atomic_load_explicit(as_atomic((type*)(pointer)), RELAXED)
#define post(type, pointer, value) atomic_store_explicit(as_atomic((type*)(pointer)), (type)(value), RELAXED)

#define DEFINE_COMPARE_EXCHANGE(type)                                                                          \
    OVERLOADED type compare_exchange(type* pointer, type expected, type value) {                               \
        atomic_compare_exchange_strong_explicit(as_atomic(pointer), &expected, value, memory_order_relaxed, RELAXED); \
        return expected;                                                                                       \
    }
DEFINE_COMPARE_EXCHANGE(i32)
DEFINE_COMPARE_EXCHANGE(u32)
DEFINE_COMPARE_EXCHANGE(u64)

// Copies to local memory are over when they return. Their words may stand for any type.
typedef u32 __attribute__((may_alias)) any_word;
typedef u64 __attribute__((may_alias)) any_two_words;
typedef uint4 __attribute__((may_alias)) any_four_words;

FUNCTION void copy_or_clear_local(LOCAL void* to, GLOBAL const void* from, int bytes, bool copy) {
    if (bytes == 16) {
        *(LOCAL any_four_words*)to = copy ? *(GLOBAL const any_four_words*)from : (uint4)0;
    } else if (bytes == 8) {
        *(LOCAL any_two_words*)to = copy ? *(GLOBAL const any_two_words*)from : 0;
    } else {
        *(LOCAL any_word*)to = copy ? *(GLOBAL const any_word*)from : 0;
    }
}
FUNCTION void copy_to_local(LOCAL void* to, GLOBAL const void* from, int bytes) { copy_or_clear_local(to, from, bytes, true); }
FUNCTION void close_copies() {}
#define await_copies(open)

FUNCTION void prefetch_global(GLOBAL const void* address) { prefetch((GLOBAL const u8*)address, 1); }
#define assume_global(pointer)

// End of the prelude.
