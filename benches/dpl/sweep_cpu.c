/* One oneDPL program, built against Invar's headers and against oneDPL on TBB. Every side's result must be that of oneDPL's
 * policy seq, which is the standard library's.
 *
 *   dpl-cpu [one] [all]    on one thread, and on every CPU
 *
 * The tables set Invar beside the quicker of oneDPL's par and par_unseq. The sweep's peer may also be seq.
 */
#include "draw.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { SEQ, PAR, PAR_UNSEQ, INVAR_SIDE, SIDES };
static dpl_side *const CALLS[SIDES] = {call_onedpl_seq, call_onedpl_par, call_onedpl_par_unseq, call_invar_headers};

/* Short jobs take turns, with this many elements in all, so that the CPU cannot learn their branches. */
enum { FRESH_ELEMENTS = 1 << 16, SHORTEST = 1 << 9, MOST_JOBS = FRESH_ELEMENTS / SHORTEST };
enum { ROUNDS = 2, PAUSE_MICROSECONDS = 1500 };
/* A side that takes longer than this is timed once, and otherwise several times in each round. */
static const double LONG_SECONDS = 1e-2;

static int threads;

/* The seconds for one of the jobs. The first one's value goes to `returned`. */
static double time_jobs(dpl_side *call, const dpl_job *jobs, int count, int64_t *returned) {
    for (int i = 0; i < count && works_in_place(jobs->routine); i++) memcpy(jobs[i].out, jobs[i].x, jobs[i].n * element_bytes(jobs));
    const double begin = bench_now();
    for (int i = count - 1; i >= 0; i--) *returned = call(jobs + i);
    return (bench_now() - begin) / count;
}

static void race(dpl_job shape, dpl_data data, double best[SIDES]) {
    dpl_job jobs[MOST_JOBS];
    const int count = shape.n < FRESH_ELEMENTS ? FRESH_ELEMENTS / shape.n : 1;
    for (int i = 0; i < count; i++) {
        jobs[i] = shape;
        draw_inputs(jobs + i, data);
        jobs[i].out = memset(bench_alloc(output_bytes(jobs)), 0, output_bytes(jobs));
        jobs[i].rejected = bench_alloc(output_bytes(jobs));
    }
    void *expected = bench_alloc(output_bytes(jobs));
    int64_t returned, expected_return = 0;
    for (int side = 0; side < SIDES; side++) {
        memset(jobs->out, 0x55, output_bytes(jobs));
        best[side] = time_jobs(CALLS[side], jobs, count, &returned);
        if (side == SEQ) {
            expected_return = returned;
            memcpy(expected, jobs->out, output_bytes(jobs));
        } else if (returned != expected_return || !outputs_agree(jobs, returned, jobs->out, expected)) {
            bench_fail("side %d has a wrong result of %s, n = %ld", side, ROUTINE_NAMES[shape.routine], shape.n);
        }
    }
    for (int turn = 0; turn < ROUNDS * SIDES; turn++) {
        const int side = turn % SIDES, samples = best[side] * count < LONG_SECONDS ? 4 : turn < SIDES;
        if (threads > 1) usleep(PAUSE_MICROSECONDS);
        for (int sample = 0; sample < samples; sample++) best[side] = fmin(best[side], time_jobs(CALLS[side], jobs, count, &returned));
    }
    for (int i = 0; i < count; i++) {
        void *const arrays[] = {jobs[i].x, jobs[i].y, jobs[i].out, jobs[i].rejected};
        for (size_t array = 0; array < BENCH_LENGTH(arrays); array++) free(arrays[array]);
    }
    free(expected);
}

static void tables(void) {
    const int64_t lengths[] = {1 << 14, threads > 1 ? 1 << 22 : 1 << 20};
    bench_mean mean = {0};
    bench_set_threads(threads);
    limit_onedpl_threads(threads);
    printf("\n%d threads: ns for each element, and x oneDPL, for u32 and f64 with n = %ld and then %ld\n", threads, lengths[0], lengths[1]);
    for (dpl_routine routine = 0; routine < ROUTINES; routine++) {
        for (int has_lambda = 0; has_lambda <= compares(routine); has_lambda++) {
            printf("%-24s %-6s", ROUTINE_NAMES[routine], has_lambda ? "lambda" : "");
            for (int cell = 0; cell < 4; cell++) {
                const dpl_job shape = {.routine = routine, .is_real = cell % 2, .has_lambda = has_lambda, .n = lengths[cell / 2]};
                double best[SIDES];
                race(shape, usual_data(routine), best);
                const double ratio = fmin(best[PAR], best[PAR_UNSEQ]) / best[INVAR_SIDE];
                printf("  %7.3f %6.2f", 1e9 * best[INVAR_SIDE] / shape.n, ratio);
                bench_mean_add(&mean, ratio);
            }
            printf("\n");
        }
    }
    printf("geometric mean %.2f, lowest %.2f\n", bench_mean_value(&mean), mean.lowest);
}

static sweep_times measure(dpl_routine first, dpl_routine last) {
    dpl_job shape = {0};
    const dpl_data data = draw_case(&shape, first, last, SHORTEST, threads > 1 ? 1 << 22 : 1 << 20);
    shape.has_lambda = compares(shape.routine) && sweep_chance(0.5);
    if (shape.has_lambda) sweep_describe(", lambda");
    double best[SIDES];
    race(shape, data, best);
    return (sweep_times){.invar = best[INVAR_SIDE], .peer = fmin(best[SEQ], fmin(best[PAR], best[PAR_UNSEQ]))};
}

static sweep_times measure_finds(void) { return measure(FIND_IF, ADJACENT_FIND); }
static sweep_times measure_moves(void) { return measure(REMOVE_IF, HISTOGRAM); }
static sweep_times measure_sets(void) { return measure(UPPER_BOUND, PARTIAL_SORT); }

static void start(int count) {
    threads = count;
    limit_onedpl_threads(count);
}

int main(int argc, char **argv) {
    static const sweep_family FAMILIES[] = {
        {"finds", "oneDPL or a loop", 40, measure_finds},
        {"moves", "oneDPL or a loop", 80, measure_moves},
        {"sets", "oneDPL or a loop", 80, measure_sets},
    };
    if (sweep_requested(argc, argv)) {
        sweep_run_on_cpus(FAMILIES, BENCH_LENGTH(FAMILIES), start);
        return EXIT_SUCCESS;
    }
    bench_allow(argc, argv, "one all");
    setvbuf(stdout, NULL, _IOLBF, 0);
    const int cpus = bench_print_cpu();
    for (int all = 0; all < 2; all++) {
        threads = all ? cpus : 1;
        if (bench_selected(argc, argv, all ? "all" : "one")) bench_in_child(tables);
    }
    return EXIT_SUCCESS;
}
