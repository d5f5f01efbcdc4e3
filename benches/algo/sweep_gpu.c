/* The sweeps of the algorithms on an NVIDIA GPU, on a queue with no flags. CUB is given its scratch and its second buffers,
 * and Invar finds its own. Results stay on the device, and each must be CUB's. There are few types, since each must be
 * compiled. CUB has no scan with offsets, so its scan by key stands in. */
#include "../support/cuda.h"
#include "draw.h"
#include "peers.h"

#include <math.h>
#include <stdlib.h>

enum { SHORTEST = 1 << 10, LONGEST = 1 << 24, ROUNDS = 5 };
/* A sample of anything but a sort has so many calls and one wait. */
enum { CALLS = 4 };
/* CUB has two segmented sorts. */
typedef enum { INVAR_SIDE, CUB_SIDE, CUB_RADIX_SIDE } side_name;

typedef struct {
    side_name name;
    algo_job job;
    const invar_op *op;
    bool is_users;
    /* The arrays that hold the results. One of CUB's sorts may end in the spare ones. */
    void *final_out, *final_values;
} side;

static invar_queue *queue;

/* The device's arrays, each with room for LONGEST elements of 8 bytes. */
static struct {
    void *x, *offsets, *labels, *first_values, *spare_keys, *spare_values;
    /* Invar's and CUB's. */
    void *out[2], *values[2], *count[2];
} arrays;

static void call_cub_sort(side *s) {
    const algo_job *job = &s->job;
    void *keys[] = {job->out, arrays.spare_keys};
    void *values[] = {job->routine == SORT_BY_KEY ? job->values : NULL, arrays.spare_values};
    int last;
    if (job->routine == SEGMENTED_SORT) {
        last = cub_segmented_sort(keys, values, job->n, job->offsets, job->segments, s->name == CUB_RADIX_SIDE);
    } else {
        last = s->is_users ? cub_merge_sort(job->out, job->n) : cub_radix_sort(keys, values, job->n, element_bytes(job->element));
    }
    s->final_out = keys[last];
    s->final_values = values[last];
}

static void call_side(side *s) {
    if (s->name == INVAR_SIDE) {
        call_invar(queue, &s->job, s->op);
    } else if (is_sort(s->job.routine)) {
        call_cub_sort(s);
    } else {
        cub_run(&s->job);
    }
}

/* The median seconds for one call. The first round, which may compile, does not count. */
static double time_side(side *s) {
    const algo_job *job = &s->job;
    const int calls = is_sort(job->routine) ? 1 : CALLS;
    double times[1 + ROUNDS];
    for (int round = 0; round <= ROUNDS; round++) {
        if (is_sort(job->routine)) bench_device_copy(job->out, job->x, job->n * element_bytes(job->element));
        if (job->routine == SORT_BY_KEY) bench_device_copy(job->values, arrays.first_values, job->n * element_bytes(job->element));
        bench_device_wait();
        const double begin = bench_now();
        for (int call = 0; call < calls; call++) call_side(s);
        bench_device_wait();
        times[round] = (bench_now() - begin) / calls;
    }
    return bench_median(times + 1, ROUNDS);
}

static side new_side(side_name name, const algo_job *on_device, const invar_op *op, bool is_users) {
    const int owner = name != INVAR_SIDE;
    const int64_t no_count = 0;
    side s = {.name = name, .job = *on_device, .op = op, .is_users = is_users, .final_out = arrays.out[owner], .final_values = arrays.values[owner]};
    s.job.out = arrays.out[owner];
    s.job.values = s.job.labels_out = arrays.values[owner];
    s.job.count = arrays.count[owner];
    bench_device_copy(s.job.count, &no_count, sizeof no_count);
    return s;
}

static void compare(const side *ours, const side *theirs) {
    const algo_job *job = &ours->job;
    int64_t count, expected_count;
    bench_device_copy(&count, job->count, sizeof count);
    bench_device_copy(&expected_count, theirs->job.count, sizeof count);
    if (count != expected_count) sweep_fail("Invar counts %ld, and CUB %ld", count, expected_count);
    if (!same_on_device(ours->final_out, theirs->final_out, output_bytes(job, count))) sweep_fail("Invar and CUB disagree");
    const int64_t words = job->routine == SORT_BY_KEY ? job->n : job->routine == REDUCE_BY_SEGMENT ? count : 0;
    if (words > 0 && !same_on_device(ours->final_values, theirs->final_values, words * sizeof(uint32_t))) {
        sweep_fail("Invar and CUB disagree on the second output");
    }
}

static algo_job send(const algo_job *job) {
    algo_job on_device = *job;
    on_device.x = arrays.x;
    bench_device_copy(arrays.x, job->x, job->n * element_bytes(job->element));
    if (job->offsets) {
        on_device.offsets = arrays.offsets;
        on_device.labels = arrays.labels;
        bench_device_copy(arrays.offsets, job->offsets, (job->segments + 1) * sizeof *job->offsets);
        bench_device_copy(arrays.labels, job->labels, job->n * sizeof *job->labels);
    }
    return on_device;
}

static sweep_times measure(algo_routine routine, algo_element element, bool is_users) {
    algo_job job = {.routine = routine, .element = element, .n = sweep_log_uniform(SHORTEST, LONGEST)};
    draw_inputs(&job, 1);
    const algo_job on_device = send(&job);
    const invar_op *op = create_operator(&job, is_users);
    side ours = new_side(INVAR_SIDE, &on_device, op, is_users);
    sweep_times times = {.invar = time_side(&ours), .peer = INFINITY};
    /* CUB's radix form gives each segment a thread block, which is far slower on short ones. */
    const side_name last = routine == SEGMENTED_SORT && job.n / job.segments >= 256 ? CUB_RADIX_SIDE : CUB_SIDE;
    for (side_name name = CUB_SIDE; name <= last; name++) {
        side theirs = new_side(name, &on_device, op, is_users);
        times.peer = fmin(times.peer, time_side(&theirs));
        compare(&ours, &theirs);
    }
    bench_check(invar_op_destroy(op));
    free_inputs(&job);
    return times;
}

static sweep_times measure_folds(void) {
    const algo_routine routine = sweep_uniform(REDUCE, INCLUSIVE_SCAN);
    const algo_element element = sweep_uniform(F32, F64);
    return measure(routine, element, element == F32 && sweep_chance(0.5));
}

static sweep_times measure_selections(void) {
    return measure(sweep_uniform(COPY_IF, UNIQUE), U32, false);
}

static sweep_times measure_segments(void) {
    return measure(sweep_uniform(SEGMENTED_REDUCE, SCAN_BY_SEGMENT), F32, false);
}

static sweep_times measure_sorts(void) {
    switch (sweep_uniform(0, 4)) {
    case 0: return measure(SORT, U32, false);
    case 1: return measure(SORT, U64, false);
    case 2: return measure(SORT, U32, true);
    case 3: return measure(SORT_BY_KEY, U32, false);
    default: return measure(SEGMENTED_SORT, U32, false);
    }
}

int sweep_algorithms(void) {
    static const sweep_family FAMILIES[] = {
        {"folds", "CUB", 40, measure_folds},
        {"selections", "CUB", 30, measure_selections},
        {"segments", "CUB", 60, measure_segments},
        {"sorts", "CUB", 80, measure_sorts},
    };
    const size_t bytes = LONGEST * sizeof(uint64_t);
    bench_cuda_start();
    bench_check(invar_queue_create_on_cuda_stream(NULL, 0, &queue));
    void **all[] = {&arrays.x,      &arrays.offsets, &arrays.labels,    &arrays.first_values, &arrays.spare_keys, &arrays.spare_values,
                    &arrays.out[0], &arrays.out[1],  &arrays.values[0], &arrays.values[1],    &arrays.count[0],   &arrays.count[1]};
    for (size_t i = 0; i < BENCH_LENGTH(all); i++) *all[i] = bench_device_alloc(bytes);
    peers_start(8 * bytes);
    fill_with_bits(arrays.first_values, bytes);
    sweep_run(FAMILIES, BENCH_LENGTH(FAMILIES));
    return 0;
}
