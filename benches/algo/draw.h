/* What the sweeps of the algorithms share: drawing a job's data, and calling Invar on it. */
#ifndef ALGO_DRAW_H
#define ALGO_DRAW_H

#include "../support/sweep.h"
#include "job.h"

#include <invar.h>

/* The sweep of the program that this is linked into. It returns the program's exit status. */
int sweep_algorithms(void);

size_t element_bytes(algo_element element);

static inline bool is_sort(algo_routine routine) {
    return routine >= SORT;
}

/* Draws and describes the inputs of a job that has its routine, its element and its n, and puts them on the heap. `x` gets
 * `arrays` different arrays, one after another. Floats for sums are -1, 0 or 1, so that any order gives the same result. */
void draw_inputs(algo_job *job, int arrays);
void free_inputs(const algo_job *job);

/* The job's operator: a built-in, or a user's that does the same. */
const invar_op *create_operator(const algo_job *job, bool is_users);

void call_invar(invar_queue *queue, const algo_job *job, const invar_op *op);

/* The bytes of `out` that a call writes, given the count that it has returned. */
size_t output_bytes(const algo_job *job, int64_t count);

#endif
