#include "draw.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define DPL_NAME(name) #name,
const char *const ROUTINE_NAMES[ROUTINES] = {DPL_ROUTINES(DPL_NAME)};

/* Unsorted keys are below this. */
enum { KEY_LIMIT = 1 << 30 };

static bool is_find(dpl_routine routine) { return routine <= ADJACENT_FIND; }
static bool takes_sorted_pair(dpl_routine routine) { return routine >= MERGE && routine <= SET_SYMMETRIC_DIFFERENCE; }
static bool is_search(dpl_routine routine) { return routine == UPPER_BOUND || routine == BINARY_SEARCH; }
static bool has_map(dpl_routine routine) { return routine == GATHER || routine == SCATTER; }

bool works_in_place(dpl_routine routine) {
    return (routine >= REMOVE_IF && routine <= REVERSE && routine != PARTITION_COPY) || (routine >= NTH_ELEMENT && routine <= FOR_EACH) || routine == SORT;
}

bool returns_value(dpl_routine routine) { return routine <= PARTITION_COPY || (takes_sorted_pair(routine) && routine != MERGE); }

bool compares(dpl_routine routine) { return (routine >= EQUAL && routine <= ADJACENT_FIND) || (routine >= UPPER_BOUND && routine <= PARTIAL_SORT); }

size_t element_bytes(const dpl_job *job) { return job->is_real ? sizeof(double) : sizeof(uint32_t); }
size_t second_range_bytes(const dpl_job *job) { return job->m * (has_map(job->routine) ? sizeof(int32_t) : element_bytes(job)); }
size_t output_bytes(const dpl_job *job) { return (job->n + job->m + job->rank + 1) * sizeof(double); }

dpl_data usual_data(dpl_routine routine) {
    return (dpl_data){.share = is_find(routine) ? 1 : routine == PARTIAL_SORT ? 0.01 : 0.5, .second_share = 0.5, .repeats = 0.5, .bins = 256};
}

dpl_data draw_case(dpl_job *job, dpl_routine first, dpl_routine last, int64_t shortest, int64_t longest) {
    job->routine = sweep_uniform(first, last);
    job->is_real = sweep_chance(0.5);
    job->n = sweep_log_uniform(shortest, longest);
    dpl_data data = {.share = sweep_fraction(), .second_share = 0.5 / sweep_log_uniform(1, 100), .repeats = sweep_log_uniform(1, 1000) / 10.0, .bins = sweep_log_uniform(2, 4096)};
    if (sweep_chance(0.3)) data.share = is_find(job->routine) ? 1 : 1.0 / sweep_log_uniform(10, 1000);
    if (sweep_chance(0.5)) data.second_share = 1 - data.second_share;
    sweep_describe("%s %s, n %ld", ROUTINE_NAMES[job->routine], job->is_real ? "f64" : "u32", job->n);
    if (takes_sorted_pair(job->routine)) {
        sweep_describe(", %.3f in the second, %.1f repeats", data.second_share, data.repeats);
    } else if (job->routine == HISTOGRAM || job->routine == HISTOGRAM_EVEN) {
        sweep_describe(", %ld bins", data.bins);
    } else {
        sweep_describe(", share %.3f", data.share);
    }
    return data;
}

static void store(const dpl_job *job, void *array, int64_t index, uint32_t key) {
    if (job->is_real) {
        ((double *)array)[index] = key;
    } else {
        ((uint32_t *)array)[index] = key;
    }
}

static uint32_t key_at(const dpl_job *job, const void *array, int64_t index) {
    return job->is_real ? (uint32_t)((const double *)array)[index] : ((const uint32_t *)array)[index];
}

static void *unsorted(const dpl_job *job, int64_t n, uint32_t limit) {
    void *array = bench_alloc((n + 1) * element_bytes(job));
    for (int64_t i = 0; i < n; i++) store(job, array, i, (sweep_bits() >> 32) * limit >> 32);
    return array;
}

/* Keys that rise by random steps to about `limit`. */
static void *sorted(const dpl_job *job, int64_t n, double limit) {
    void *array = bench_alloc((n + 1) * element_bytes(job));
    double key = 0;
    for (int64_t i = 0; i < n; i++) store(job, array, i, key += 2 * sweep_fraction() * limit / n);
    return array;
}

/* The keys rise from 2, so none passes the predicate or equals its neighbour, until the hit. For ALL_OF they all pass. */
static void draw_find(dpl_job *job, int64_t hit) {
    job->m = job->n;
    job->x = bench_alloc(job->n * element_bytes(job));
    job->y = bench_alloc(job->n * element_bytes(job));
    job->threshold = job->routine == ALL_OF ? KEY_LIMIT : 1;
    for (int64_t i = 0; i < job->n; i++) {
        store(job, job->x, i, i != hit ? i + 2 : job->routine == ALL_OF ? KEY_LIMIT : job->routine == ADJACENT_FIND ? i + 3 : 0);
        store(job, job->y, i, i + 2);
    }
}

void draw_inputs(dpl_job *job, dpl_data data) {
    const dpl_routine routine = job->routine;
    job->threshold = data.share * KEY_LIMIT;
    if (is_find(routine)) return draw_find(job, data.share * job->n);
    if (takes_sorted_pair(routine)) {
        const double distinct = job->n / 2.0 / data.repeats;
        job->m = data.second_share * job->n;
        job->n -= job->m;
        job->x = sorted(job, job->n, distinct);
        job->y = sorted(job, job->m, distinct);
        return;
    }
    if (is_search(routine)) {
        job->m = job->n / 8 + 1;
        job->x = sorted(job, job->n, 2.0 * job->n);
        job->y = unsorted(job, job->m, 2 * job->n);
        return;
    }
    /* Sums of small numbers are exact. */
    job->x = unsorted(job, job->n, routine == TRANSFORM_REDUCE || routine == INCLUSIVE_SCAN ? 4 : KEY_LIMIT);
    if (routine == NTH_ELEMENT || routine == PARTIAL_SORT) job->rank = fmin(data.share * job->n, job->n - 1);
    if (routine == HISTOGRAM || routine == HISTOGRAM_EVEN) {
        job->rank = data.bins;
        job->threshold = KEY_LIMIT;
        job->m = data.bins + 1;
        job->y = sorted(job, job->m, KEY_LIMIT);
    }
    if (has_map(routine)) {
        int32_t *map = job->y = bench_alloc(job->n * sizeof *map);
        job->m = job->n;
        for (int64_t i = 0; i < job->n; i++) {
            const int64_t other = (sweep_bits() >> 32) * (i + 1) >> 32;
            map[i] = i;
            map[i] = map[other];
            map[other] = i;
        }
    }
}

/* It does not depend on the keys' order. */
static uint64_t checksum(const dpl_job *job, const void *array, int64_t first, int64_t end) {
    uint64_t sum = 0;
    for (int64_t i = first; i < end; i++) sum += (uint64_t)key_at(job, array, i) * (key_at(job, array, i) ^ 0x5bd1e995);
    return sum;
}

bool outputs_agree(const dpl_job *job, int64_t returned, const void *found, const void *expected) {
    const int64_t cut = job->routine == PARTITION ? returned : job->rank;
    size_t bytes = job->n * element_bytes(job);
    switch (job->routine) {
    case NTH_ELEMENT:
        if (key_at(job, found, cut) != key_at(job, expected, cut)) return false;
        /* fall through */
    case PARTITION:
        return checksum(job, found, 0, cut) == checksum(job, expected, 0, cut) && checksum(job, found, cut, job->n) == checksum(job, expected, cut, job->n);
    case PARTIAL_SORT: bytes = cut * element_bytes(job); break;
    case HISTOGRAM:
    case HISTOGRAM_EVEN: bytes = job->rank * sizeof(int64_t); break;
    case UPPER_BOUND: bytes = job->m * sizeof(int64_t); break;
    case BINARY_SEARCH: bytes = job->m; break;
    case MERGE: bytes += job->m * element_bytes(job); break;
    case STABLE_PARTITION: break;
    default:
        if (returns_value(job->routine)) bytes = returned * element_bytes(job);
        if (is_find(job->routine) || job->routine == TRANSFORM_REDUCE) bytes = 0;
    }
    return memcmp(found, expected, bytes) == 0;
}
