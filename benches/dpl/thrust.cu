/* The jobs by thrust, on the default stream. Histograms are CUB's. Neither has nth_element or partial_sort, so their sort
 * stands in. */
#include "job.h"

#include <cstdio>
#include <cstdlib>
#include <cub/device/device_histogram.cuh>
#include <thrust/adjacent_difference.h>
#include <thrust/binary_search.h>
#include <thrust/equal.h>
#include <thrust/execution_policy.h>
#include <thrust/find.h>
#include <thrust/gather.h>
#include <thrust/logical.h>
#include <thrust/merge.h>
#include <thrust/mismatch.h>
#include <thrust/partition.h>
#include <thrust/remove.h>
#include <thrust/replace.h>
#include <thrust/reverse.h>
#include <thrust/scatter.h>
#include <thrust/sequence.h>
#include <thrust/set_operations.h>
#include <thrust/sort.h>

namespace {

constexpr size_t SCRATCH_BYTES = size_t{2} << 30;

void check(cudaError_t status) {
    if (status != cudaSuccess) {
        fprintf(stderr, "CUDA: %s\n", cudaGetErrorString(status));
        exit(EXIT_FAILURE);
    }
}

char *scratch() {
    static char *block;
    if (!block) check(cudaMalloc(&block, SCRATCH_BYTES));
    return block;
}

/* It takes from the scratch, or else allocates as thrust does by default. One type serves both, so thrust is compiled once. */
struct Allocator {
    using value_type = char;
    bool has_scratch;
    size_t used;

    char *allocate(std::ptrdiff_t bytes) {
        char *block = scratch() + used;
        used += (bytes + 255) / 256 * 256;
        check(!has_scratch ? cudaMalloc(&block, bytes) : used <= SCRATCH_BYTES ? cudaSuccess : cudaErrorMemoryAllocation);
        return block;
    }

    void deallocate(char *block, size_t) {
        if (!has_scratch) check(cudaFree(block));
    }
};

template <class T> struct IsBelow {
    T threshold;
    __host__ __device__ bool operator()(T value) const { return value < threshold; }
};

template <class T> int64_t call(const dpl_job &job, Allocator allocator) {
    const auto policy = thrust::cuda::par_nosync(allocator);
    const int n = (int)job.n;
    const T *x = (const T *)job.x, *end = x + n, *y = (const T *)job.y, *y_end = y + job.m;
    T *out = (T *)job.out, *out_end = out + n;
    const IsBelow<T> is_below{T(job.threshold)};
    const auto *map = (const int32_t *)job.y;
    auto *counts = (unsigned *)job.out;
    size_t bytes = SCRATCH_BYTES;
    switch (job.routine) {
    case FIND_IF: return thrust::find_if(policy, x, end, is_below) - x;
    case ANY_OF: return thrust::any_of(policy, x, end, is_below);
    case ALL_OF: return thrust::all_of(policy, x, end, is_below);
    case NONE_OF: return thrust::none_of(policy, x, end, is_below);
    case EQUAL: return thrust::equal(policy, x, end, y);
    case MISMATCH: return thrust::mismatch(policy, x, end, y).first - x;
    case IS_SORTED: return thrust::is_sorted(policy, x, end);
    case ADJACENT_FIND: {
        const int64_t index = thrust::mismatch(policy, x, end - 1, x + 1, cuda::std::not_equal_to<T>()).first - x;
        return index == n - 1 ? n : index;
    }
    case REMOVE_IF: return thrust::remove_if(policy, out, out_end, is_below) - out;
    case PARTITION: return thrust::partition(policy, out, out_end, is_below) - out;
    case STABLE_PARTITION: return thrust::stable_partition(policy, out, out_end, is_below) - out;
    case PARTITION_COPY: return thrust::stable_partition_copy(policy, x, end, out, (T *)job.rejected, is_below).first - out;
    case REPLACE_IF: thrust::replace_if(policy, out, out_end, is_below, T(0)); break;
    case REVERSE: thrust::reverse(policy, out, out_end); break;
    case ADJACENT_DIFFERENCE: thrust::adjacent_difference(policy, x, end, out); break;
    case IOTA: thrust::sequence(policy, out, out_end); break;
    case GATHER: thrust::gather(policy, map, map + n, x, out); break;
    case SCATTER: thrust::scatter(policy, x, end, map, out); break;
    case HISTOGRAM_EVEN: check(cub::DeviceHistogram::HistogramEven(scratch(), bytes, x, counts, (int)job.m, T(0), T(job.threshold), n)); break;
    case HISTOGRAM: check(cub::DeviceHistogram::HistogramRange(scratch(), bytes, x, counts, (int)job.m, y, n)); break;
    case UPPER_BOUND: thrust::upper_bound(policy, x, end, y, y_end, (int64_t *)job.out); break;
    case BINARY_SEARCH: thrust::binary_search(policy, x, end, y, y_end, (bool *)job.out); break;
    case MERGE: thrust::merge(policy, x, end, y, y_end, out); break;
    case SET_UNION: return thrust::set_union(policy, x, end, y, y_end, out) - out;
    case SET_INTERSECTION: return thrust::set_intersection(policy, x, end, y, y_end, out) - out;
    case SET_DIFFERENCE: return thrust::set_difference(policy, x, end, y, y_end, out) - out;
    case SET_SYMMETRIC_DIFFERENCE: return thrust::set_symmetric_difference(policy, x, end, y, y_end, out) - out;
    default: thrust::sort(policy, out, out_end);
    }
    return 0;
}

int64_t call_either(const dpl_job &job, bool has_scratch) {
    return job.is_real ? call<double>(job, {has_scratch, 0}) : call<uint32_t>(job, {has_scratch, 0});
}

} // namespace

int64_t call_thrust(const dpl_job *job) { return call_either(*job, false); }
int64_t call_thrust_with_scratch(const dpl_job *job) { return call_either(*job, true); }
