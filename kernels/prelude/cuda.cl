// The kernels' C subset, for NVRTC. Every back end's prelude defines the same names.
// Launches are one-dimensional, and a sub-group is 32 consecutive work-items.

typedef signed char i8;
typedef unsigned char u8;
typedef short i16;
typedef unsigned short u16;
typedef int i32;
typedef unsigned int u32;
typedef long long i64;
typedef unsigned long long u64;

// KERNEL(size) void NAMED(name)(...) runs with work-groups of exactly that size. KERNEL_RESIDENT also asks that `groups`
// of them fit on a compute unit.
#define KERNEL(size) extern "C" __global__ __launch_bounds__(size)
#define KERNEL_RESIDENT(size, groups) extern "C" __global__ __launch_bounds__(size, groups)
#define FUNCTION static __device__ __forceinline__
#define COLD_FUNCTION static __device__ __noinline__
#define UNROLL _Pragma("unroll")
#define NO_UNROLL _Pragma("unroll 1")
#define ALIGNED(bytes) __attribute__((aligned(bytes)))
#define RESTRICT __restrict__

// What a pointer points to: GLOBAL and LOCAL. LOCAL_STORAGE declares a variable of the work-group, at the top of a
// kernel. TABLE declares constant data, outside any function.
#define GLOBAL
#define LOCAL
#define LOCAL_STORAGE __shared__
#define TABLE static __device__ const

// A GLOBAL pointer from an address that a struct argument carries as a u64.
#define global_at(type, address) ((type*)(address))

// Local memory sized by the launch: end the parameter list with LOCAL_POOL_PARAMETER, with no comma before it, and
// take LOCAL_POOL as a `LOCAL u8*`, aligned to 16.
#define LOCAL_POOL_PARAMETER
#define LOCAL_POOL local_pool

#define SUB_GROUP_SIZE 32
#define ALL_LANES 0xffffffffu

FUNCTION u32 local_id() { return threadIdx.x; }
FUNCTION u32 group_id() { return blockIdx.x; }
FUNCTION u32 group_count() { return gridDim.x; }
FUNCTION u32 lane_id() { return threadIdx.x % SUB_GROUP_SIZE; }

// Each barrier also orders the local and global accesses of those who meet at it. Every work-item of the group, or
// of the sub-group, must reach the same barrier, vote or shuffle.
FUNCTION void group_sync() { __syncthreads(); }
FUNCTION void sub_group_sync() { __syncwarp(); }
FUNCTION u32 lanes_where(bool condition) { return __ballot_sync(ALL_LANES, condition); }
FUNCTION bool any_lane(bool condition) { return __any_sync(ALL_LANES, condition); }

// Orders this work-item's global accesses for the whole device.
FUNCTION void device_fence() { __threadfence(); }

// For 32- and 64-bit scalars. A lane whose source does not exist gets an unspecified value.
#define from_lane(value, lane) __shfl_sync(ALL_LANES, value, lane)
#define from_lane_xor(value, mask) __shfl_xor_sync(ALL_LANES, value, mask)
#define from_lane_below(value, distance) __shfl_up_sync(ALL_LANES, value, distance)

FUNCTION u32 count_ones(u32 bits) { return __popc(bits); }
FUNCTION u32 leading_zeros(u32 bits) { return __clz(bits); }
// `bits` is not 0.
FUNCTION u32 trailing_zeros(u32 bits) { return __ffs(bits) - 1; }
FUNCTION u32 mul_high_u32(u32 a, u32 b) { return __umulhi(a, b); }

FUNCTION u32 bits_of_f32(float value) { return __float_as_uint(value); }
FUNCTION float f32_of_bits(u32 bits) { return __uint_as_float(bits); }
FUNCTION u64 bits_of_f64(double value) { return __double_as_longlong(value); }
FUNCTION double f64_of_bits(u64 bits) { return __longlong_as_double(bits); }

// Relaxed atomics on i32, u32 and u64 in local or global memory. Each returns the old value.
#define fetch_add(pointer, value) atomicAdd(pointer, value)
#define fetch_or(pointer, value) atomicOr(pointer, value)
#define fetch_min(pointer, value) atomicMin(pointer, value)
#define fetch_max(pointer, value) atomicMax(pointer, value)
#define compare_exchange(pointer, expected, value) atomicCAS(pointer, expected, value)

// The relaxed load and store of such a word, while other work-groups or the host use it.
#define peek(type, pointer) (*(const volatile type*)(pointer))
#define post(type, pointer, value) (*(volatile type*)(pointer) = (value))

// Sixteen bytes that move as one.
typedef struct ALIGNED(16) {
    u32 word[4];
} bytes16;

// What follows is beyond a host compiler. c_tests/cuda_emulator replaces it, from this line to the last.

extern __shared__ ALIGNED(128) u8 local_pool[];

// Reads a GLOBAL scalar that will not be read again, and leaves the caches to data that will.
#define read_once(pointer) __ldcs(pointer)

// copy_to_local starts a copy of 4, 8 or 16 aligned bytes. close_copies ends a batch of them, and await_copies waits
// until at most `open` of this work-item's batches are unfinished. A barrier then publishes the data.
// copy_or_clear_local writes zeroes instead, and reads nothing, unless `copy` is set.
#if __CUDA_ARCH__ >= 800
FUNCTION void copy_to_local(void* to, const void* from, int bytes) {
    const u32 local = (u32)__cvta_generic_to_shared(to);
    if (bytes == 16) {
        asm volatile("cp.async.cg.shared.global [%0], [%1], 16;" ::"r"(local), "l"(from) : "memory");
    } else if (bytes == 8) {
        asm volatile("cp.async.ca.shared.global [%0], [%1], 8;" ::"r"(local), "l"(from) : "memory");
    } else {
        asm volatile("cp.async.ca.shared.global [%0], [%1], 4;" ::"r"(local), "l"(from) : "memory");
    }
}
FUNCTION void copy_or_clear_local(void* to, const void* from, int bytes, bool copy) {
    const u32 local = (u32)__cvta_generic_to_shared(to);
    const u32 read = copy ? bytes : 0;
    if (bytes == 16) {
        asm volatile("cp.async.cg.shared.global [%0], [%1], 16, %2;" ::"r"(local), "l"(from), "r"(read) : "memory");
    } else if (bytes == 8) {
        asm volatile("cp.async.ca.shared.global [%0], [%1], 8, %2;" ::"r"(local), "l"(from), "r"(read) : "memory");
    } else {
        asm volatile("cp.async.ca.shared.global [%0], [%1], 4, %2;" ::"r"(local), "l"(from), "r"(read) : "memory");
    }
}
FUNCTION void close_copies() { asm volatile("cp.async.commit_group;" ::: "memory"); }
#define await_copies(open) asm volatile("cp.async.wait_group %0;" ::"n"(open) : "memory")
#else
FUNCTION void copy_to_local(void* to, const void* from, int bytes) {
    if (bytes == 16) {
        *(bytes16*)to = *(const bytes16*)from;
    } else {
        memcpy(__builtin_assume_aligned(to, 4), __builtin_assume_aligned(from, 4), bytes);
    }
}
FUNCTION void copy_or_clear_local(void* to, const void* from, int bytes, bool copy) {
    if (copy) {
        copy_to_local(to, from, bytes);
    } else {
        memset(__builtin_assume_aligned(to, 4), 0, bytes);
    }
}
FUNCTION void close_copies() {}
#define await_copies(open)
#endif

// Tells the compiler where a pointer that was made from an integer leads, for quicker accesses.
#define assume_global(pointer) __builtin_assume(__isGlobal(pointer))

// Where they are defined, the sum and the greatest of a u32 over the sub-group in one instruction.
#if __CUDA_ARCH__ >= 800
#define native_lane_sum(value) __reduce_add_sync(ALL_LANES, value)
#define native_lane_max(value) __reduce_max_sync(ALL_LANES, value)
#endif

// Where it is defined, the lanes whose `value` has the same `bit` as this one's. From C, this takes twice the
// instructions.
#define native_lanes_with_bit(value, bit) lanes_with_bit(value, bit)
FUNCTION u32 lanes_with_bit(u32 value, u32 bit) {
    u32 lanes;
    asm volatile("{ .reg .pred set; and.b32 %0, %1, %2; setp.ne.u32 set, %0, 0;"
                 "vote.sync.ballot.b32 %0, set, 0xffffffff; @!set not.b32 %0, %0; }"
                 : "=&r"(lanes)
                 : "r"(value), "r"(bit));
    return lanes;
}

// Where it is defined, an increment that publishes this work-item's earlier writes and sees those that others
// published.
#define native_ordered_increment(pointer) ordered_increment(pointer)
FUNCTION u32 ordered_increment(u32* counter) {
    u32 old;
    asm volatile("atom.add.acq_rel.gpu.u32 %0, [%1], 1;" : "=r"(old) : "l"(counter) : "memory");
    return old;
}

// A hint that global memory at this address is needed soon.
FUNCTION void prefetch_global(const void* address) { asm volatile("prefetch.global.L2 [%0];" ::"l"(address)); }

#if __CUDA_ARCH__ >= 900
// The sub-group's product c += a b of a 16 x 4 and a 4 x 8 matrix, summed in order with fused multiply-adds.
// With g = lane / 4 and t = lane % 4, a lane holds a0 = a[g][t], a1 = a[g + 8][t] and b0 = b[t][g], and its four sums
// are c[g][2t], c[g][2t + 1], c[g + 8][2t] and c[g + 8][2t + 1].
FUNCTION void matrix_madd(double* c, double a0, double a1, double b0) {
    asm("mma.sync.aligned.m16n8k4.row.col.f64.f64.f64.f64 {%0, %1, %2, %3}, {%4, %5}, {%6}, {%0, %1, %2, %3};"
        : "+d"(c[0]), "+d"(c[1]), "+d"(c[2]), "+d"(c[3])
        : "d"(a0), "d"(a1), "d"(b0));
}
#endif

// End of the prelude.
