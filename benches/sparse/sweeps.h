/* The sparse sweeps. Each returns its program's exit status. */
#ifndef SPARSE_SWEEPS_H
#define SPARSE_SWEEPS_H

#include "../support/sweep.h"

int sweep_sparse_blas(void);

/* `gpu_queue` must exist, and `cusparse_open` must have succeeded. */
int sweep_sparse_gpu(void);

#endif
