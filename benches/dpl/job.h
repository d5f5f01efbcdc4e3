/* One call of one of oneDPL's algorithms, described so that Invar and each peer can make it. This is both C and C++. */
#ifndef DPL_JOB_H
#define DPL_JOB_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Those from FOR_EACH on are timed only on the CPU, where they show the speed of lambdas. */
#define DPL_ROUTINES(X)                                                                                                          \
    X(FIND_IF) X(ANY_OF) X(ALL_OF) X(NONE_OF) X(EQUAL) X(MISMATCH) X(IS_SORTED) X(ADJACENT_FIND)                                 \
    X(REMOVE_IF) X(PARTITION) X(STABLE_PARTITION) X(PARTITION_COPY) X(REPLACE_IF) X(REVERSE) X(ADJACENT_DIFFERENCE)              \
    X(IOTA) X(GATHER) X(SCATTER) X(HISTOGRAM_EVEN) X(HISTOGRAM)                                                                  \
    X(UPPER_BOUND) X(BINARY_SEARCH) X(MERGE) X(SET_UNION) X(SET_INTERSECTION) X(SET_DIFFERENCE) X(SET_SYMMETRIC_DIFFERENCE)      \
    X(NTH_ELEMENT) X(PARTIAL_SORT) X(FOR_EACH) X(TRANSFORM_REDUCE) X(INCLUSIVE_SCAN) X(SORT)
#define DPL_ENUMERATOR(name) name,
typedef enum { DPL_ROUTINES(DPL_ENUMERATOR) ROUTINES } dpl_routine;

typedef struct {
    dpl_routine routine;
    /* The elements are whole numbers, as doubles or else as uint32_t. */
    bool is_real;
    /* Whether an order or an equality is a lambda, and not a standard functor. A predicate always is one on the CPU. */
    bool has_lambda;
    /* y is the second range: the other keys, the wanted ones, the boundaries, or a map of int32_t. */
    int64_t n, m;
    void *x, *y;
    /* A routine that works in place does so in `out`. */
    void *out, *rejected;
    /* The predicate is x < threshold, and even bins reach from 0 to it. */
    uint32_t threshold;
    /* The bins of a histogram, or the index that nth_element and partial_sort are given. */
    int64_t rank;
} dpl_job;

#ifdef __cplusplus
extern "C" {
#endif

/* Each makes the call, and returns its count, index or answer, or else 0. The first four are calls.cpp. */
typedef int64_t dpl_side(const dpl_job *job);
dpl_side call_invar_headers, call_onedpl_par_unseq, call_onedpl_par, call_onedpl_seq;
void limit_onedpl_threads(int threads);
/* With its own allocations, and with scratch that it has been given beforehand. Neither waits unless it returns a value. */
dpl_side call_thrust, call_thrust_with_scratch;

#ifdef __cplusplus
}
#endif

#endif
