/* What the benchmarks of oneDPL's algorithms share: drawing a job's data, and comparing two results. */
#ifndef DPL_DRAW_H
#define DPL_DRAW_H

#include "../support/sweep.h"
#include "job.h"

extern const char *const ROUTINE_NAMES[ROUTINES];

/* What a job's data is like. */
typedef struct {
    /* The share of the elements that pass the predicate, or that come before the first hit or the rank. */
    double share;
    /* The share of two sorted ranges' keys that are in the second, and how many keys there are for each distinct one. */
    double second_share, repeats;
    int64_t bins;
} dpl_data;

/* The tables' data: no hit, half of the elements selected, and ranges of one length with many matches. */
dpl_data usual_data(dpl_routine routine);

/* Draws and describes a sweep's routine, of those from `first` to `last`, with its type, its length and its data. */
dpl_data draw_case(dpl_job *job, dpl_routine first, dpl_routine last, int64_t shortest, int64_t longest);

/* Gives a job that has its routine, its type and its n its inputs, on the heap. That n covers both of two sorted ranges. */
void draw_inputs(dpl_job *job, dpl_data data);

size_t element_bytes(const dpl_job *job);
size_t second_range_bytes(const dpl_job *job);
/* What `out` may need to hold. */
size_t output_bytes(const dpl_job *job);
bool works_in_place(dpl_routine routine);
bool returns_value(dpl_routine routine);
bool compares(dpl_routine routine);

/* Whether two outputs on the heap agree, as far as the standard specifies them. */
bool outputs_agree(const dpl_job *job, int64_t returned, const void *found, const void *expected);

#endif
