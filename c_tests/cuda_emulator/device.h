// CUDA's built-in names, and the end of the prelude, for a kernel that the host's compiler builds.
#pragma once

#include "grid.h"

#include <math.h>
#include <string.h>

static Machine *machine;

#define __global__
#define __device__
#define __forceinline__ inline
#define __noinline__ __attribute__((noinline))
#define __shared__ static
// An attribute with no effect here, by which nvrtc.cpp finds the kernels.
#define __launch_bounds__(...) __attribute__((no_icf))

struct Coordinate {
    unsigned x;
};
#define threadIdx (Coordinate{machine->item})
#define blockIdx (Coordinate{machine->group})
#define blockDim (Coordinate{machine->group_size})
#define gridDim (Coordinate{machine->groups})
#define local_pool (machine->local_pool)

template <class To, class From> To same_bits(From from) {
    To to;
    memcpy(&to, &from, sizeof to);
    return to;
}

template <class A, class B> auto min(A a, B b) { return b < a ? b : a; }
template <class A, class B> auto max(A a, B b) { return a < b ? b : a; }

inline void __syncthreads() { machine->meet_group(); }
inline void __syncwarp() { machine->exchange("", 0); }
inline void __threadfence() {}

#define read_once(pointer) (*(pointer))

inline unsigned __ballot_sync(unsigned, bool condition) {
    unsigned long long mine = condition;
    auto all = machine->exchange(&mine, sizeof mine);
    unsigned lanes = 0;
    for (unsigned lane = 0; lane < 32; lane++) {
        lanes |= (unsigned)all[lane][0] << lane;
    }
    return lanes;
}
inline bool __any_sync(unsigned mask, bool condition) { return __ballot_sync(mask, condition) != 0; }

template <class T> T __shfl_sync(unsigned, T value, unsigned lane) {
    memcpy(&value, machine->exchange(&value, sizeof value)[lane % 32], sizeof value);
    return value;
}
template <class T> T __shfl_xor_sync(unsigned mask, T value, unsigned bits) { return __shfl_sync(mask, value, machine->item ^ bits); }
template <class T> T __shfl_up_sync(unsigned mask, T value, unsigned by) { return __shfl_sync(mask, value, machine->item - by); }

inline int __popc(unsigned bits) { return __builtin_popcount(bits); }
inline int __clz(unsigned bits) { return bits ? __builtin_clz(bits) : 32; }
inline int __ffs(unsigned bits) { return __builtin_ffs(bits); }
inline unsigned __umulhi(unsigned a, unsigned b) { return (unsigned long long)a * b >> 32; }
inline unsigned __float_as_uint(float value) { return same_bits<unsigned>(value); }
inline float __uint_as_float(unsigned bits) { return same_bits<float>(bits); }
inline long long __double_as_longlong(double value) { return same_bits<long long>(value); }
inline double __longlong_as_double(long long bits) { return same_bits<double>(bits); }

template <class T, class U> T replace(T *at, U value) {
    T old = *at;
    *at = (T)value;
    return old;
}
template <class T, class U> T atomicAdd(T *at, U value) { return replace(at, *at + (T)value); }
template <class T, class U> T atomicExch(T *at, U value) { return replace(at, value); }
template <class T, class U> T atomicOr(T *at, U value) { return replace(at, *at | (T)value); }
template <class T, class U> T atomicMin(T *at, U value) { return replace(at, min(*at, (T)value)); }
template <class T, class U> T atomicMax(T *at, U value) { return replace(at, max(*at, (T)value)); }
template <class T, class U, class V> T atomicCAS(T *at, U expected, V value) { return replace(at, *at == (T)expected ? (T)value : *at); }

inline void copy_to_local(void *to, const void *from, int bytes) { machine->start_copy(to, from, bytes); }
inline void copy_or_clear_local(void *to, const void *from, int bytes, bool copy) {
    alignas(16) static const char zeroes[16] = {};
    copy_to_local(to, copy ? from : zeroes, bytes);
}
inline void close_copies() { machine->close_copies(); }
inline void await_copies(unsigned open) { machine->await_copies(open); }
inline void assume_global(const void *) {}
inline void prefetch_global(const void *) {}

inline void matrix_madd(double *c, double a0, double a1, double b0) {
    const double mine[] = {a0, a1, b0};
    auto all = machine->exchange(mine, sizeof mine);
    const unsigned row = machine->item % 32 / 4, column = machine->item % 4 * 2;
    for (unsigned i = 0; i < 4; i++) {
        for (unsigned p = 0; p < 4; p++) {
            c[i] = fma(same_bits<double>(all[4 * row + p][i / 2]), same_bits<double>(all[4 * (column + i % 2) + p][2]), c[i]);
        }
    }
}

// For each kernel, nvrtc.cpp adds the sizes of its parameters and an entry that unpacks them.
template <class... Parameters> struct Sizes {
    unsigned bytes[sizeof...(Parameters) + 1] = {sizeof(Parameters)..., 0};
};
template <class... Parameters> constexpr Sizes<Parameters...> sizes_of(void (*)(Parameters...)) { return {}; }

template <class... Parameters> void call(void (*kernel)(Parameters...), void **arguments) {
    // Braces evaluate from left to right.
    struct InOrder {
        InOrder(void (*kernel)(Parameters...), Parameters... values) { kernel(values...); }
    };
    InOrder{kernel, *(Parameters *)*arguments++...};
}
