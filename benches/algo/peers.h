/* CUB and thrust behind a C interface, and data that is made and compared on the device. All work goes to the default
 * stream, and CUB's scratch is allocated beforehand. */
#ifndef PEERS_H
#define PEERS_H

#include "job.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

void peers_start(size_t scratch_bytes);

void fill_with_bits(void *to, size_t bytes);
/* Floats of this size that are -1, 0 or 1, so that every order of summation gives the same result. */
void fill_with_units(void *to, int64_t n, int size);
bool same_on_device(const void *first, const void *second, size_t bytes);

float thrust_sum(const float *x, int64_t n);
/* Floats of `size` bytes. */
void cub_sum(const void *x, void *sum, int64_t n, int size);
void cub_scan(const void *x, void *out, int64_t n, int size);
/* A copy to pinned memory, and a wait. */
void fetch_result(void *pinned, const void *device, size_t bytes);

/* Unsigned keys, and values unless those are NULL, of `size` bytes. A sort starts in the first of each two buffers, and
 * returns the number of the one that it ends in. */
int cub_radix_sort(void *keys[2], void *values[2], int64_t n, int size);
/* These have 32 bits. `by_radix` picks DeviceSegmentedRadixSort over DeviceSegmentedSort. */
int cub_segmented_sort(void *keys[2], void *values[2], int64_t n, const int32_t *offsets, int64_t segments, bool by_radix);
int cub_merge_sort(void *keys, int64_t n);

/* A sum or an inclusive scan of floats, a selection from u32, or a sum or a scan of each segment of f32. The job's arrays and
 * its count are on the device. */
void cub_run(const algo_job *job);

#ifdef __cplusplus
}
#endif

#endif
