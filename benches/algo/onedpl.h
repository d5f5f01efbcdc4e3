/* oneDPL on TBB, behind a C interface. `vectors` picks its policy par_unseq over par. */
#ifndef ONEDPL_H
#define ONEDPL_H

#include "job.h"

#include <invar.h>
#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

void onedpl_set_threads(int threads);

/* For INVAR_U32, INVAR_U64, INVAR_F32 and INVAR_F64. */
void onedpl_sum(invar_data_type type, bool vectors, int64_t n, const void *x, void *sum);
void onedpl_scan(invar_data_type type, bool vectors, int64_t n, const void *x, void *out);
void onedpl_sort(invar_data_type type, int64_t n, void *keys);

/* Any job. `vectors` matters only to a reduction or a scan of a whole array. oneDPL has no routines with offsets, so TBB shares
 * those segments among plain loops. */
void onedpl_run(const algo_job *job, bool vectors);
/* The same with no threads, by a loop or the standard library. */
void plain_run(const algo_job *job);

#ifdef __cplusplus
}
#endif

#endif
