#include "peers.h"

#include <cstdio>
#include <cstdlib>
#include <cub/device/device_merge_sort.cuh>
#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_reduce.cuh>
#include <cub/device/device_scan.cuh>
#include <cub/device/device_segmented_radix_sort.cuh>
#include <cub/device/device_segmented_reduce.cuh>
#include <cub/device/device_segmented_sort.cuh>
#include <cub/device/device_select.cuh>
#include <thrust/execution_policy.h>
#include <thrust/reduce.h>

namespace {

constexpr int GROUPS = 1024, GROUP_SIZE = 256;

void *scratch;
size_t scratch_bytes;

void check(cudaError_t status) {
    if (status != cudaSuccess) {
        fprintf(stderr, "CUDA: %s\n", cudaGetErrorString(status));
        exit(EXIT_FAILURE);
    }
}

__device__ uint64_t scramble(uint64_t bits) {
    for (int round = 0; round < 3; round++) {
        bits = (bits + 1) * 0x9e3779b97f4a7c15;
        bits ^= bits >> 31;
    }
    return bits;
}

template <class Body> __global__ void for_each(int64_t n, Body body) {
    for (int64_t i = blockIdx.x * GROUP_SIZE + threadIdx.x; i < n; i += GROUPS * GROUP_SIZE) {
        body(i);
    }
}

template <class T> cub::DoubleBuffer<T> both(void *buffers[2]) { return {(T *)buffers[0], (T *)buffers[1]}; }

template <class T> int radix_sort(void *key_buffers[2], void *value_buffers[2], int n) {
    auto keys = both<T>(key_buffers), values = both<T>(value_buffers);
    check(value_buffers[0] ? cub::DeviceRadixSort::SortPairs(scratch, scratch_bytes, keys, values, n)
                           : cub::DeviceRadixSort::SortKeys(scratch, scratch_bytes, keys, n));
    return keys.selector;
}

struct IsBelow {
    uint32_t threshold;
    __host__ __device__ bool operator()(uint32_t value) const { return value < threshold; }
};

cudaError_t select_or_fold_segments(const algo_job &job) {
    const int n = (int)job.n;
    const auto *words = (const uint32_t *)job.x;
    const auto *x = (const float *)job.x;
    auto *out = (float *)job.out;
    switch (job.routine) {
    case COPY_IF: return cub::DeviceSelect::If(scratch, scratch_bytes, words, (uint32_t *)job.out, job.count, n, IsBelow{(uint32_t)job.threshold[0]});
    case UNIQUE: return cub::DeviceSelect::Unique(scratch, scratch_bytes, words, (uint32_t *)job.out, job.count, n);
    case SEGMENTED_REDUCE: return cub::DeviceSegmentedReduce::Sum(scratch, scratch_bytes, x, out, job.segments, job.offsets, job.offsets + 1);
    case REDUCE_BY_SEGMENT:
        return cub::DeviceReduce::ReduceByKey(scratch, scratch_bytes, job.labels, job.labels_out, x, out, job.count, cuda::std::plus<float>(), n);
    case SEGMENTED_SCAN:
    case SCAN_BY_SEGMENT: return cub::DeviceScan::InclusiveSumByKey(scratch, scratch_bytes, job.labels, x, out, n);
    default: return cudaErrorNotSupported;
    }
}

} // namespace

void peers_start(size_t bytes) { check(cudaMalloc(&scratch, scratch_bytes = bytes)); }

void fill_with_bits(void *to, size_t bytes) {
    for_each<<<GROUPS, GROUP_SIZE>>>(bytes / 8, [=] __device__(int64_t i) { ((uint64_t *)to)[i] = scramble(i); });
}

void fill_with_units(void *to, int64_t n, int size) {
    for_each<<<GROUPS, GROUP_SIZE>>>(n, [=] __device__(int64_t i) {
        const int unit = (int)(scramble(i) % 3) - 1;
        if (size == 4) {
            ((float *)to)[i] = unit;
        } else {
            ((double *)to)[i] = unit;
        }
    });
}

bool same_on_device(const void *first, const void *second, size_t bytes) {
    int differs = 0, *flag = (int *)scratch;
    check(cudaMemset(flag, 0, sizeof differs));
    for_each<<<GROUPS, GROUP_SIZE>>>(bytes / 4, [=] __device__(int64_t i) {
        if (((const uint32_t *)first)[i] != ((const uint32_t *)second)[i]) {
            *flag = 1;
        }
    });
    check(cudaMemcpy(&differs, flag, sizeof differs, cudaMemcpyDeviceToHost));
    return !differs;
}

float thrust_sum(const float *x, int64_t n) { return thrust::reduce(thrust::device, x, x + n); }

void cub_sum(const void *x, void *sum, int64_t n, int size) {
    check(size == 4 ? cub::DeviceReduce::Sum(scratch, scratch_bytes, (const float *)x, (float *)sum, (int)n)
                    : cub::DeviceReduce::Sum(scratch, scratch_bytes, (const double *)x, (double *)sum, (int)n));
}

void cub_scan(const void *x, void *out, int64_t n, int size) {
    check(size == 4 ? cub::DeviceScan::InclusiveSum(scratch, scratch_bytes, (const float *)x, (float *)out, (int)n)
                    : cub::DeviceScan::InclusiveSum(scratch, scratch_bytes, (const double *)x, (double *)out, (int)n));
}

void fetch_result(void *pinned, const void *device, size_t bytes) {
    check(cudaMemcpyAsync(pinned, device, bytes, cudaMemcpyDeviceToHost));
    check(cudaStreamSynchronize(nullptr));
}

int cub_radix_sort(void *keys[2], void *values[2], int64_t n, int size) {
    return size == 4 ? radix_sort<uint32_t>(keys, values, (int)n) : radix_sort<uint64_t>(keys, values, (int)n);
}

int cub_segmented_sort(void *key_buffers[2], void *value_buffers[2], int64_t n, const int32_t *offsets, int64_t segments, bool by_radix) {
    using Radix = cub::DeviceSegmentedRadixSort;
    using Hybrid = cub::DeviceSegmentedSort;
    auto keys = both<uint32_t>(key_buffers), values = both<uint32_t>(value_buffers);
    if (value_buffers[0]) {
        check(by_radix ? Radix::SortPairs(scratch, scratch_bytes, keys, values, (int)n, (int)segments, offsets, offsets + 1)
                       : Hybrid::StableSortPairs(scratch, scratch_bytes, keys, values, n, segments, offsets, offsets + 1));
    } else {
        check(by_radix ? Radix::SortKeys(scratch, scratch_bytes, keys, (int)n, (int)segments, offsets, offsets + 1)
                       : Hybrid::SortKeys(scratch, scratch_bytes, keys, n, segments, offsets, offsets + 1));
    }
    return keys.selector;
}

int cub_merge_sort(void *keys, int64_t n) {
    check(cub::DeviceMergeSort::StableSortKeys(scratch, scratch_bytes, (uint32_t *)keys, (int)n, cuda::std::less<uint32_t>()));
    return 0;
}

void cub_run(const algo_job *job) {
    if (job->routine == REDUCE || job->routine == INCLUSIVE_SCAN) {
        (job->routine == REDUCE ? cub_sum : cub_scan)(job->x, job->out, job->n, job->element == F32 ? 4 : 8);
    } else {
        check(select_or_fold_segments(*job));
    }
}
