/* Searches, partitions, moves, histograms and set operations on an NVIDIA GPU, beside thrust. Every result is compared.
 *
 *   dpl-gpu [large] [latency]
 *
 * Times are medians on the host's clock, from an idle device to an idle device. Counts and indices come to the host. thrust
 * is given its scratch beforehand, except in the table of latencies, and Invar finds its own.
 */
#include "../support/cuda.h"
#include "draw.h"

#include <invar.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define UNORDERED NULL, 0, NULL

enum { LONGEST = 1 << 25, ROUNDS = 7 };

static invar_queue *queue;
static invar_op *is_below;
/* The device's arrays, which are long enough for any job. */
static dpl_job arrays;

static invar_status submit(const dpl_job *job, int64_t *returned) {
    const invar_data_type type = job->is_real ? INVAR_F64 : INVAR_U32;
    const int64_t n = job->n, m = job->m;
    const void *x = job->x, *y = job->y, *zero = &(double){0};
    const void *threshold = job->is_real ? (const void *)&(double){job->threshold} : &job->threshold;
    void *out = job->out;
    switch (job->routine) {
    case FIND_IF: return invar_find_if(queue, n, type, x, is_below, returned, UNORDERED);
    case ANY_OF: return invar_any_of(queue, n, type, x, is_below, returned, UNORDERED);
    case ALL_OF: return invar_all_of(queue, n, type, x, is_below, returned, UNORDERED);
    case NONE_OF: return invar_none_of(queue, n, type, x, is_below, returned, UNORDERED);
    case EQUAL: return invar_equal(queue, n, type, x, y, NULL, returned, UNORDERED);
    case MISMATCH: return invar_mismatch(queue, n, type, x, y, NULL, returned, UNORDERED);
    case IS_SORTED: return invar_is_sorted(queue, n, type, x, NULL, returned, UNORDERED);
    case ADJACENT_FIND: return invar_adjacent_find(queue, n, type, x, NULL, returned, UNORDERED);
    case REMOVE_IF: return invar_remove_if(queue, n, type, out, out, is_below, returned, UNORDERED);
    case PARTITION: return invar_partition(queue, n, type, out, is_below, returned, UNORDERED);
    case STABLE_PARTITION: return invar_stable_partition(queue, n, type, out, is_below, returned, UNORDERED);
    case PARTITION_COPY: return invar_partition_copy(queue, n, type, x, out, job->rejected, is_below, returned, UNORDERED);
    case REPLACE_IF: return invar_replace_if(queue, n, type, out, out, is_below, zero, UNORDERED);
    case REVERSE: return invar_reverse(queue, n, type, out, out, UNORDERED);
    case ADJACENT_DIFFERENCE: return invar_adjacent_difference(queue, n, type, x, out, NULL, UNORDERED);
    case IOTA: return invar_iota(queue, n, type, out, NULL, UNORDERED);
    case GATHER: return invar_gather(queue, n, INVAR_INDEX_32, y, n, type, x, out, UNORDERED);
    case SCATTER: return invar_scatter(queue, n, type, x, INVAR_INDEX_32, y, n, out, UNORDERED);
    case HISTOGRAM_EVEN: return invar_histogram_even(queue, n, type, x, job->rank, zero, threshold, out, UNORDERED);
    case HISTOGRAM: return invar_histogram(queue, n, type, x, job->rank, y, out, NULL, UNORDERED);
    case UPPER_BOUND: return invar_upper_bound(queue, n, type, x, m, y, out, NULL, UNORDERED);
    case BINARY_SEARCH: return invar_binary_search(queue, n, type, x, m, y, out, NULL, UNORDERED);
    case MERGE: return invar_merge(queue, n, type, x, m, y, out, NULL, UNORDERED);
    case SET_UNION: return invar_set_union(queue, n, type, x, m, y, out, NULL, returned, UNORDERED);
    case SET_INTERSECTION: return invar_set_intersection(queue, n, type, x, m, y, out, NULL, returned, UNORDERED);
    case SET_DIFFERENCE: return invar_set_difference(queue, n, type, x, m, y, out, NULL, returned, UNORDERED);
    case SET_SYMMETRIC_DIFFERENCE: return invar_set_symmetric_difference(queue, n, type, x, m, y, out, NULL, returned, UNORDERED);
    case NTH_ELEMENT: return invar_nth_element(queue, n, type, out, job->rank, NULL, UNORDERED);
    default: return invar_partial_sort(queue, n, type, out, job->rank, NULL, UNORDERED);
    }
}

static int64_t call_invar(const dpl_job *job) {
    int64_t returned = 0;
    bench_check(submit(job, &returned));
    return returned;
}

/* The median seconds for one call, whose output then goes to `out` on the heap. The first round, which may compile, does
 * not count. */
static double time_side(dpl_side *call, const dpl_job *job, int64_t *returned, void *out) {
    double times[1 + ROUNDS];
    for (int round = 0; round <= ROUNDS; round++) {
        if (round == 0 || works_in_place(job->routine)) bench_device_copy(job->out, job->x, job->n * element_bytes(job));
        bench_device_wait();
        const double begin = bench_now();
        *returned = call(job);
        bench_device_wait();
        times[round] = bench_now() - begin;
    }
    if (job->routine > ADJACENT_FIND) bench_device_copy(out, job->out, output_bytes(job));
    return bench_median(times + 1, ROUNDS);
}

static sweep_times race(dpl_job job, dpl_data data, dpl_side *peer) {
    static char *found, *expected;
    const size_t most_bytes = output_bytes(&(dpl_job){.n = 3 * LONGEST});
    if (!found) {
        bench_check(invar_malloc(queue, INVAR_MEMORY_PINNED, 2 * most_bytes, (void **)&found));
        expected = found + most_bytes;
    }
    draw_inputs(&job, data);
    bench_device_copy(arrays.x, job.x, job.n * element_bytes(&job));
    if (job.m > 0) bench_device_copy(arrays.y, job.y, second_range_bytes(&job));
    free(job.x);
    free(job.y);
    job.x = arrays.x;
    job.y = arrays.y;
    job.out = arrays.out;
    job.rejected = arrays.rejected;
    bench_check(invar_op_bind(INVAR_LESS, job.is_real ? INVAR_F64 : INVAR_U32, job.is_real ? (const void *)&(double){job.threshold} : &job.threshold, &is_below));
    int64_t ours, theirs;
    sweep_times times = {.invar = time_side(call_invar, &job, &ours, found)};
    times.peer = time_side(peer, &job, &theirs, expected);
    bench_check(invar_op_destroy(is_below));
    /* CUB counts in 32 bits, which is quicker. */
    for (int64_t bin = job.routine == HISTOGRAM || job.routine == HISTOGRAM_EVEN ? job.rank : 0; bin-- > 0;) {
        uint32_t count;
        memcpy(&count, expected + bin * sizeof count, sizeof count);
        memcpy(expected + bin * sizeof(int64_t), &(int64_t){count}, sizeof(int64_t));
    }
    if (ours != theirs || !outputs_agree(&job, ours, found, expected)) bench_fail("Invar and thrust disagree on %s, n = %ld", ROUTINE_NAMES[job.routine], job.n);
    return times;
}

static void table(const int64_t *lengths, int count, bool only_returning, dpl_side *peer) {
    bench_mean mean = {0};
    for (dpl_routine routine = 0; routine < FOR_EACH; routine++) {
        if (only_returning && !returns_value(routine)) continue;
        printf("%-24s", ROUTINE_NAMES[routine]);
        for (int cell = 0; cell < 2 * count; cell++) {
            const sweep_times times = race((dpl_job){.routine = routine, .is_real = cell % 2, .n = lengths[cell / 2]}, usual_data(routine), peer);
            printf("  %7.1f %5.2f", 1e6 * times.invar, times.peer / times.invar);
            bench_mean_add(&mean, times.peer / times.invar);
        }
        printf("\n");
    }
    printf("geometric mean %.2f, lowest %.2f\n", bench_mean_value(&mean), mean.lowest);
}

static void large(void) {
    printf("\nus and x thrust, for %d of u32 and of f64\n", LONGEST);
    table((int64_t[]){LONGEST}, 1, false, call_thrust_with_scratch);
}

static void latency(void) {
    printf("\nus and x thrust, with a result for the host, for 1000, 10000 and 100000 of u32 and of f64\n");
    /* thrust allocates in each call, which is several times quicker while the driver has a page of small blocks open. */
    void *small = bench_device_alloc(256);
    table((int64_t[]){1000, 10000, 100000}, 3, true, call_thrust);
    bench_device_free(small);
}

static sweep_times measure(dpl_routine first, dpl_routine last) {
    dpl_job job = {0};
    const dpl_data data = draw_case(&job, first, last, 1 << 10, 1 << 24);
    return race(job, data, call_thrust_with_scratch);
}

static sweep_times measure_finds(void) { return measure(FIND_IF, ADJACENT_FIND); }
static sweep_times measure_moves(void) { return measure(REMOVE_IF, HISTOGRAM); }
static sweep_times measure_sets(void) { return measure(UPPER_BOUND, PARTIAL_SORT); }

int main(int argc, char **argv) {
    static const sweep_family FAMILIES[] = {{"finds", "thrust", 40, measure_finds}, {"moves", "thrust", 80, measure_moves}, {"sets", "thrust", 80, measure_sets}};
    const bool sweeps = sweep_requested(argc, argv);
    if (!sweeps) bench_allow(argc, argv, "large latency");
    setvbuf(stdout, NULL, _IOLBF, 0);
    bench_cuda_start();
    bench_check(invar_queue_create_on_cuda_stream(NULL, 0, &queue));
    void **all[] = {&arrays.x, &arrays.y, &arrays.out, &arrays.rejected};
    for (size_t i = 0; i < BENCH_LENGTH(all); i++) *all[i] = bench_device_alloc(output_bytes(&(dpl_job){.n = 3 * LONGEST}));
    if (sweeps) sweep_run(FAMILIES, BENCH_LENGTH(FAMILIES));
    if (!sweeps && bench_selected(argc, argv, "large")) large();
    if (!sweeps && bench_selected(argc, argv, "latency")) latency();
    return EXIT_SUCCESS;
}
