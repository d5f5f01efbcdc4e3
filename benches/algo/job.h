/* One call of an algorithm, described so that Invar and each peer can make it. This is both C and C++. */
#ifndef ALGO_JOB_H
#define ALGO_JOB_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    REDUCE,
    INCLUSIVE_SCAN,
    EXCLUSIVE_SCAN,
    MIN_ELEMENT,
    COUNT_IF,
    COPY_IF,
    UNIQUE,
    LOWER_BOUND,
    SEGMENTED_REDUCE,
    SEGMENTED_SCAN,
    REDUCE_BY_SEGMENT,
    SCAN_BY_SEGMENT,
    SORT,
    STABLE_SORT,
    SORT_BY_KEY,
    SEGMENTED_SORT,
} algo_routine;

typedef enum { U32, U64, F32, F64, RECORD } algo_element;

/* Records are compared by their keys. Their sum has the sum of the keys and the greater payload. */
typedef struct {
    uint64_t key, payload;
} record;

typedef struct {
    algo_routine routine;
    algo_element element;
    /* Whether a fold takes the least value in place of the sum. */
    bool takes_least;
    int64_t n;
    const void *x;
    /* A sort works in place here, and moves the values along unless they are NULL. */
    void *out;
    uint32_t *values;
    /* Where a count or an index goes. */
    int64_t *count;
    /* One element. The predicate is x < threshold. */
    uint64_t threshold[2];
    /* LOWER_BOUND searches x for each of these. */
    int64_t searches;
    const void *wanted;
    /* The segments are given both by offsets and by each element's label. */
    int64_t segments;
    const int32_t *offsets;
    const uint32_t *labels;
    uint32_t *labels_out;
} algo_job;

#endif
