/* The sweeps of the algorithms on the CPU. The peer is the quickest of oneDPL's policies and a plain loop or the standard
 * library, all with the operator inlined. Every side's result must be the plain one. */
#include "draw.h"
#include "onedpl.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PLAIN, ONEDPL_VECTORS, ONEDPL_THREADS, INVAR_SIDE, SIDES };
static const char *const SIDE_NAMES[] = {"the plain loop", "oneDPL's par_unseq", "oneDPL's par", "Invar"};

/* Short arrays take turns, with this many elements in all, so that the CPU cannot learn their branches. */
enum { FRESH_ELEMENTS = 1 << 15 };
enum { SHORTEST = 1 << 8, ROUNDS = 3, PAUSE_MICROSECONDS = 1500 };

typedef struct {
    int which;
    algo_job job;
    const invar_op *op;
    int arrays, next_array;
} side;

static invar_queue *queue;
static int threads;

static void run_on_next_array(void *context) {
    side *s = context;
    algo_job job = s->job;
    const size_t skipped = s->next_array * job.n;
    s->next_array = s->next_array + 1 == s->arrays ? 0 : s->next_array + 1;
    job.x = (const char *)job.x + skipped * element_bytes(job.element);
    if (is_sort(job.routine)) {
        job.out = (char *)job.out + skipped * element_bytes(job.element);
        job.values += skipped;
    }
    switch (s->which) {
    case INVAR_SIDE: call_invar(queue, &job, s->op); break;
    case PLAIN: plain_run(&job); break;
    default: onedpl_run(&job, s->which == ONEDPL_VECTORS);
    }
}

/* Sorts fresh copies of all the arrays, and returns the seconds for one. */
static double time_sort(side *s) {
    const size_t elements = s->arrays * s->job.n;
    memcpy(s->job.out, s->job.x, elements * element_bytes(s->job.element));
    for (size_t i = 0; s->job.routine == SORT_BY_KEY && i < elements; i++) s->job.values[i] = i;
    const double begin = bench_now();
    for (int array = 0; array < s->arrays; array++) run_on_next_array(s);
    return (bench_now() - begin) / s->arrays;
}

/* Runs each side on the first array, and compares what it has written with what the first side has. A sort's time is kept. */
static void check(bench_entry *entries) {
    void *expected[2] = {0};
    int64_t expected_count = 0;
    for (int which = 0; which < SIDES; which++) {
        if (!entries[which].run) continue;
        side *s = entries[which].context;
        const algo_job *job = &s->job;
        *job->count = -1;
        memset(job->out, 0xff, output_bytes(job, job->n));
        if (is_sort(job->routine)) {
            entries[which].best = time_sort(s);
        } else {
            run_on_next_array(s);
        }
        if (which == PLAIN) expected_count = *job->count;
        if (*job->count != expected_count) sweep_fail("%s returns %ld for %ld", SIDE_NAMES[which], *job->count, expected_count);
        const int64_t words = job->routine == SORT_BY_KEY ? job->n : job->routine == REDUCE_BY_SEGMENT ? expected_count : 0;
        const void *found[] = {job->out, job->values};
        const size_t bytes[] = {output_bytes(job, expected_count), words * sizeof(uint32_t)};
        for (int output = 0; output < 2; output++) {
            if (which == PLAIN) expected[output] = memcpy(bench_alloc(bytes[output] + 1), found[output], bytes[output]);
            if (memcmp(found[output], expected[output], bytes[output]) == 0) continue;
            /* oneDPL's threaded scans of the least value can be wrong. They are then no peer. */
            if (which == INVAR_SIDE || job->routine != INCLUSIVE_SCAN || !job->takes_least) sweep_fail("%s has a wrong result", SIDE_NAMES[which]);
            entries[which].run = NULL;
        }
    }
    free(expected[0]);
    free(expected[1]);
}

static double best_peer(const bench_entry *entries) {
    return fmin(entries[PLAIN].best, fmin(entries[ONEDPL_VECTORS].best, entries[ONEDPL_THREADS].best));
}

/* Sorts are slow, so a peer that is far behind the other is not timed again, nor is a long call more than once. */
static void race_sorts(bench_entry *entries) {
    for (int which = 0; which < SIDES; which++) {
        bench_entry *entry = &entries[which];
        if (!entry->run || (which != INVAR_SIDE && entry->best > 3 * best_peer(entries) && entry->best > 1e-2)) continue;
        if (threads > 1) usleep(PAUSE_MICROSECONDS);
        for (int round = 0; round < (entry->best > 1e-2 ? 1 : ROUNDS); round++) entry->best = fmin(entry->best, time_sort(entry->context));
    }
}

static sweep_times measure(algo_routine routine) {
    const int64_t longest = (is_sort(routine) ? 1 << 20 : 1 << 22) * (threads > 1 ? 2 : 1);
    int64_t count;
    algo_job job = {.routine = routine, .count = &count};
    job.element = sweep_chance(0.1) ? RECORD : sweep_uniform(U32, F64);
    job.n = sweep_log_uniform(SHORTEST, longest);
    const bool is_users = job.element == RECORD || sweep_chance(0.35);
    const bool may_take_least = routine == REDUCE || routine == INCLUSIVE_SCAN || routine == SEGMENTED_REDUCE;
    job.takes_least = may_take_least && !is_users && sweep_chance(0.25);
    const int arrays = job.n < FRESH_ELEMENTS ? FRESH_ELEMENTS / job.n : 1;
    draw_inputs(&job, arrays);
    job.out = bench_alloc(arrays * job.n * sizeof(record));
    job.values = job.labels_out = bench_alloc(arrays * job.n * sizeof(uint32_t));
    const invar_op *op = create_operator(&job, is_users);

    side sides[SIDES];
    bench_entry entries[SIDES];
    for (int which = 0; which < SIDES; which++) {
        sides[which] = (side){.which = which, .job = job, .op = op, .arrays = arrays};
        const bool takes_part = which != ONEDPL_THREADS || routine <= EXCLUSIVE_SCAN;
        entries[which] = (bench_entry){.run = takes_part ? run_on_next_array : NULL, .context = &sides[which], .best = NAN};
    }
    check(entries);
    if (is_sort(routine)) {
        race_sorts(entries);
    } else {
        bench_race(entries, SIDES, (bench_method){job.n < 1 << 19 ? ROUNDS : 2, 2e-4, threads > 1 ? 1e-6 * PAUSE_MICROSECONDS : 0});
    }
    bench_check(invar_op_destroy(op));
    free_inputs(&job);
    free(job.out);
    free(job.values);
    return (sweep_times){.invar = entries[INVAR_SIDE].best, .peer = best_peer(entries)};
}

static sweep_times measure_folds(void) {
    return measure(sweep_uniform(REDUCE, EXCLUSIVE_SCAN));
}

static sweep_times measure_selections(void) {
    return measure(sweep_uniform(MIN_ELEMENT, LOWER_BOUND));
}

static sweep_times measure_segments(void) {
    return measure(sweep_uniform(SEGMENTED_REDUCE, SCAN_BY_SEGMENT));
}

static sweep_times measure_sorts(void) {
    return measure(sweep_uniform(SORT, SEGMENTED_SORT));
}

static void start(int count) {
    threads = count;
    onedpl_set_threads(count);
    const invar_device *cpu;
    bench_check(invar_device_get(0, &cpu));
    bench_check(invar_queue_create(cpu, 0, &queue));
}

int sweep_algorithms(void) {
    static const sweep_family FAMILIES[] = {
        {"folds", "oneDPL or a loop", 40, measure_folds},
        {"selections", "oneDPL or a loop", 60, measure_selections},
        {"segments", "oneDPL or a loop", 60, measure_segments},
        {"sorts", "oneDPL or std::sort", 80, measure_sorts},
    };
    sweep_run_on_cpus(FAMILIES, BENCH_LENGTH(FAMILIES), start);
    return 0;
}
