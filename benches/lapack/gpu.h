/* What the parts of lapack-gpu share. */
#ifndef LAPACK_GPU_H
#define LAPACK_GPU_H

#include "../support/cuda.h"
#include "work.h"

/* The most bytes in an operand, and entries in a batch. */
enum { OPERAND_BYTES = 272 << 20, MOST_ENTRIES = 1 << 22 };

/* Checks Invar's first and last entries against the CPU's, bit for bit, and times it beside the better of NVIDIA's batched
 * routine and a loop of cuSOLVER's plain ones. */
sweep_times measure_on_gpu(const lapack_work *work);

int sweep_lapack(void);

/* One call of NVIDIA's, on operands in device memory. */
typedef struct {
    const lapack_work *work;
    char *const *data;
    /* An array of pointers for each operand. */
    void **const *tables;
} peer_call;

void run_batched_peer(const peer_call *call);
bool has_plain_peer(routine routine);
void run_plain_peer(const peer_call *call);

#endif
