#include "draw.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define UNORDERED NULL, 0, NULL

#define OPERATORS(name, T)                                                         \
    INVAR_OPERATOR(add_##name, NULL, T, T, T, invar_none, return a + b;);          \
    INVAR_OPERATOR(less_##name, NULL, bool, T, T, invar_none, return a < b;);      \
    INVAR_OPERATOR(equal_##name, NULL, bool, T, T, invar_none, return a == b;);    \
    INVAR_OPERATOR(below_##name, NULL, bool, T, invar_none, T, return a < state;)

OPERATORS(u32, uint32_t);
OPERATORS(u64, uint64_t);
OPERATORS(f32, float);
OPERATORS(f64, double);
/* Records stay on the CPU, so their type needs no declaration for a GPU. */
INVAR_OPERATOR(add_record, NULL, record, record, record, invar_none,
               record sum = {a.key + b.key, a.payload > b.payload ? a.payload : b.payload}; return sum;);
INVAR_OPERATOR(less_record, NULL, bool, record, record, invar_none, return a.key < b.key;);
INVAR_OPERATOR(equal_record, NULL, bool, record, record, invar_none, return a.key == b.key;);
INVAR_OPERATOR(below_record, NULL, bool, record, invar_none, record, return a.key < state.key;);

#define ELEMENT(name, type, T) {#name, type, sizeof(T), &add_##name, &less_##name, &equal_##name, &below_##name}

static const struct {
    const char *name;
    invar_data_type type;
    size_t size;
    const invar_op_definition *add, *less, *equal, *below;
} ELEMENTS[] = {
    ELEMENT(u32, INVAR_U32, uint32_t), ELEMENT(u64, INVAR_U64, uint64_t), ELEMENT(f32, INVAR_F32, float),
    ELEMENT(f64, INVAR_F64, double),   ELEMENT(record, INVAR_TYPE_OF(record), record),
};

static const char *const ROUTINE_NAMES[] = {
    "reduce",           "inclusive_scan",           "exclusive_scan",    "min_element",
    "count_if",         "copy_if",                  "unique",            "lower_bound",
    "segmented_reduce", "segmented_inclusive_scan", "reduce_by_segment", "inclusive_scan_by_segment",
    "sort",             "stable_sort",              "sort_by_key",       "segmented_sort",
};

typedef enum { UNIFORM, FEW_DISTINCT, SMALL_RANGE, LOW_ENTROPY, SORTED, REVERSED, NEARLY_SORTED, SORTED_RUNS, UNITS } distribution;
static const char *const DISTRIBUTION_NAMES[] = {"uniform",  "few distinct",  "small range", "low entropy", "sorted",
                                                 "reversed", "nearly sorted", "sorted runs", "units"};

size_t element_bytes(algo_element element) {
    return ELEMENTS[element].size;
}

/* Stores an element that grows with `rank`. An integer takes the rank's top bits, and a float lies in [-1, 1]. */
static void store(algo_element element, void *array, int64_t index, uint64_t rank) {
    const double real = (double)(int64_t)(rank >> 1) * 0x1p-62 - 1;
    switch (element) {
    case U32: ((uint32_t *)array)[index] = rank >> 32; break;
    case U64: ((uint64_t *)array)[index] = rank; break;
    case F32: ((float *)array)[index] = real; break;
    case F64: ((double *)array)[index] = real; break;
    case RECORD: ((record *)array)[index] = (record){rank, ~rank * 31};
    }
}

/* Stores a small whole number. */
static void store_number(algo_element element, void *array, int64_t index, int64_t number) {
    switch (element) {
    case U32: ((uint32_t *)array)[index] = number; break;
    case F32: ((float *)array)[index] = number; break;
    case F64: ((double *)array)[index] = number; break;
    default: store(element, array, index, number);
    }
}

/* `variety` is the number of distinct keys, the length of a run, or the distance between misplaced keys. */
static void fill(algo_element element, void *array, int64_t n, distribution kind, int64_t variety) {
    const uint64_t step = UINT64_MAX / n, run_step = UINT64_MAX / variety;
    for (int64_t i = 0; i < n; i++) {
        const uint64_t bits = sweep_bits();
        /* It is below `variety`. */
        const uint64_t choice = (bits >> 32) * variety >> 32;
        switch (kind) {
        case UNIFORM: store(element, array, i, bits); break;
        case FEW_DISTINCT: store(element, array, i, (choice + 1) * 0x9e3779b97f4a7c15); break;
        case SMALL_RANGE: store_number(element, array, i, choice); break;
        case LOW_ENTROPY: store(element, array, i, bits & sweep_bits() & sweep_bits() & sweep_bits()); break;
        case SORTED: store(element, array, i, i * step); break;
        case REVERSED: store(element, array, i, (n - 1 - i) * step); break;
        case NEARLY_SORTED: store(element, array, i, choice == 0 ? sweep_bits() : i * step); break;
        case SORTED_RUNS: store(element, array, i, i % variety * run_step + bits / variety / 2); break;
        case UNITS: store_number(element, array, i, (int64_t)(bits % 3) - 1);
        }
    }
}

static bool is_fold(algo_routine routine) {
    return routine <= EXCLUSIVE_SCAN || (routine >= SEGMENTED_REDUCE && routine <= SCAN_BY_SEGMENT);
}

static void draw_elements(algo_job *job, int arrays) {
    distribution kind = sweep_chance(0.25) ? UNIFORM : sweep_uniform(UNIFORM, SORTED_RUNS);
    if (job->routine == LOWER_BOUND) kind = SORTED;
    if (is_fold(job->routine) && !job->takes_least) kind = UNITS;
    int64_t variety = 1;
    if (kind == FEW_DISTINCT) variety = sweep_log_uniform(1, 256);
    if (kind == SMALL_RANGE || kind == SORTED_RUNS) variety = sweep_log_uniform(16, job->n);
    if (kind == NEARLY_SORTED) variety = sweep_log_uniform(10, 1000);
    if (kind != UNITS) sweep_describe(", %s", DISTRIBUTION_NAMES[kind]);
    if (variety > 1) sweep_describe(" (%ld)", variety);

    const size_t size = element_bytes(job->element);
    char *x = bench_alloc(arrays * job->n * size);
    for (int array = 0; array < arrays; array++) fill(job->element, x + array * job->n * size, job->n, kind, variety);
    job->x = x;
    memcpy(job->threshold, x + sweep_uniform(0, job->n - 1) * size, size);
}

static void draw_segments(algo_job *job) {
    enum { FIXED, UP_TO, POWER_LAW } const kind = sweep_uniform(FIXED, POWER_LAW);
    const int64_t scale = sweep_log_uniform(1, kind == POWER_LAW ? 64 : sweep_chance(0.5) ? 256 : job->n);
    sweep_describe(kind == FIXED ? ", segments of %ld" : kind == UP_TO ? ", segments of 0 to %ld" : ", segments of a power law from %ld", scale);
    const int64_t most_segments = 2 * job->n - 1;
    int32_t *offsets = bench_alloc((most_segments + 1) * sizeof *offsets);
    uint32_t *labels = bench_alloc(job->n * sizeof *labels);
    offsets[0] = 0;
    for (job->segments = 0; offsets[job->segments] < job->n; job->segments++) {
        const int64_t start = offsets[job->segments];
        double length = scale;
        if (kind == UP_TO) length = sweep_uniform(0, scale);
        if (kind == POWER_LAW) length = scale * pow(1 - sweep_fraction(), -1 / 1.2);
        /* The last segment that there is room for takes the rest. */
        const int64_t end = job->segments == most_segments - 1 ? job->n : fmin(start + length, job->n);
        for (int64_t i = start; i < end; i++) labels[i] = job->segments;
        offsets[job->segments + 1] = end;
    }
    job->offsets = offsets;
    job->labels = labels;
}

void draw_inputs(algo_job *job, int arrays) {
    sweep_describe("%s%s %s, n %ld", ROUTINE_NAMES[job->routine], job->takes_least ? " min" : "", ELEMENTS[job->element].name, job->n);
    draw_elements(job, arrays);
    if (job->routine == LOWER_BOUND) {
        job->searches = sweep_log_uniform(64, job->n < 1 << 17 ? job->n : 1 << 17);
        const distribution kind = sweep_chance(0.3) ? SORTED : UNIFORM;
        void *wanted = bench_alloc(job->searches * element_bytes(job->element));
        fill(job->element, wanted, job->searches, kind, 1);
        job->wanted = wanted;
        sweep_describe(", %ld %s searches", job->searches, DISTRIBUTION_NAMES[kind]);
    }
    if (job->routine == SEGMENTED_SORT || (job->routine >= SEGMENTED_REDUCE && job->routine <= SCAN_BY_SEGMENT)) draw_segments(job);
}

void free_inputs(const algo_job *job) {
    free((void *)job->x);
    free((void *)job->wanted);
    free((void *)job->offsets);
    free((void *)job->labels);
}

const invar_op *create_operator(const algo_job *job, bool is_users) {
    const bool is_predicate = job->routine == COUNT_IF || job->routine == COPY_IF;
    const invar_op_definition *definition = ELEMENTS[job->element].less;
    if (is_fold(job->routine)) definition = ELEMENTS[job->element].add;
    if (job->routine == UNIQUE) definition = ELEMENTS[job->element].equal;
    if (is_predicate) definition = ELEMENTS[job->element].below;
    invar_op *op = NULL;
    if (is_users) {
        sweep_describe(", user's");
        bench_check(invar_op_create(definition, is_predicate ? job->threshold : NULL, &op));
    } else if (is_predicate) {
        bench_check(invar_op_bind(INVAR_LESS, ELEMENTS[job->element].type, job->threshold, &op));
    }
    return job->takes_least ? INVAR_MIN : op;
}

static invar_status submit(invar_queue *queue, const algo_job *job, const invar_op *op) {
    const invar_data_type type = ELEMENTS[job->element].type;
    const int64_t n = job->n;
    const void *x = job->x;
    void *out = job->out;
    switch (job->routine) {
    case REDUCE: return invar_reduce(queue, n, type, x, type, out, NULL, op, UNORDERED);
    case INCLUSIVE_SCAN: return invar_inclusive_scan(queue, n, type, x, type, out, NULL, op, UNORDERED);
    case EXCLUSIVE_SCAN: return invar_exclusive_scan(queue, n, type, x, type, out, NULL, op, UNORDERED);
    case MIN_ELEMENT: return invar_min_element(queue, n, type, x, op, job->count, UNORDERED);
    case COUNT_IF: return invar_count_if(queue, n, type, x, op, job->count, UNORDERED);
    case COPY_IF: return invar_copy_if(queue, n, type, x, out, op, job->count, UNORDERED);
    case UNIQUE: return invar_unique(queue, n, type, x, out, op, job->count, UNORDERED);
    case LOWER_BOUND: return invar_lower_bound(queue, n, type, x, job->searches, job->wanted, out, op, UNORDERED);
    case SEGMENTED_REDUCE:
        return invar_segmented_reduce(queue, n, type, x, job->segments, INVAR_INDEX_32, job->offsets, type, out, NULL, op, NULL, UNORDERED);
    case SEGMENTED_SCAN:
        return invar_segmented_inclusive_scan(queue, n, type, x, job->segments, INVAR_INDEX_32, job->offsets, type, out, NULL, op, NULL, UNORDERED);
    case REDUCE_BY_SEGMENT:
        return invar_reduce_by_segment(queue, n, INVAR_U32, job->labels, type, x, type, job->labels_out, out, NULL, op, job->count, UNORDERED);
    case SCAN_BY_SEGMENT: return invar_inclusive_scan_by_segment(queue, n, INVAR_U32, job->labels, type, x, type, out, NULL, NULL, op, UNORDERED);
    case SORT: return invar_sort(queue, n, type, out, op, NULL, UNORDERED);
    case STABLE_SORT: return invar_stable_sort(queue, n, type, out, op, NULL, UNORDERED);
    case SORT_BY_KEY: return invar_sort_by_key(queue, n, type, out, INVAR_U32, job->values, op, NULL, UNORDERED);
    default: return invar_segmented_sort(queue, n, type, out, 0, NULL, job->segments, INVAR_INDEX_32, job->offsets, op, NULL, UNORDERED);
    }
}

void call_invar(invar_queue *queue, const algo_job *job, const invar_op *op) {
    bench_check(submit(queue, job, op));
}

size_t output_bytes(const algo_job *job, int64_t count) {
    const size_t size = element_bytes(job->element);
    switch (job->routine) {
    case REDUCE: return size;
    case MIN_ELEMENT:
    case COUNT_IF: return 0;
    case COPY_IF:
    case UNIQUE:
    case REDUCE_BY_SEGMENT: return count * size;
    case LOWER_BOUND: return job->searches * sizeof(int64_t);
    case SEGMENTED_REDUCE: return job->segments * size;
    default: return job->n * size;
    }
}
