/* oneDPL on TBB, behind a C interface. `vectors` picks its policy par_unseq over par. */
#ifndef ONEDPL_H
#define ONEDPL_H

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

#ifdef __cplusplus
}
#endif

#endif
