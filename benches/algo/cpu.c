/* Reduce, scan and sort on the CPU, beside oneDPL on TBB. Every result is compared with oneDPL's.
 *
 *   algo-cpu [one] [all]    on one thread, and on every CPU
 *
 * Times are the best of several interleaved rounds, in ns for each element. oneDPL has the quicker of par and par_unseq.
 */
#include "../support/bench.h"
#include "draw.h"
#include "onedpl.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define UNORDERED NULL, 0, NULL

enum { LONGEST = 1 << 24, LONGEST_SORT_ALONE = 1 << 22, ROUNDS = 3, PAUSE_MICROSECONDS = 3000 };

INVAR_OPERATOR(add_u32, NULL, uint32_t, uint32_t, uint32_t, invar_none, return a + b;);
INVAR_OPERATOR(add_u64, NULL, uint64_t, uint64_t, uint64_t, invar_none, return a + b;);
INVAR_OPERATOR(add_f32, NULL, float, float, float, invar_none, return a + b;);
INVAR_OPERATOR(add_f64, NULL, double, double, double, invar_none, return a + b;);

static const struct {
    const char *name;
    invar_data_type type;
    size_t size;
    const invar_op_definition *add;
} TYPES[] = {{"u32", INVAR_U32, 4, &add_u32}, {"u64", INVAR_U64, 8, &add_u64}, {"f32", INVAR_F32, 4, &add_f32}, {"f64", INVAR_F64, 8, &add_f64}};

static invar_queue *queue;
static int threads;
static char *input, *outputs[2];

typedef struct {
    invar_data_type type;
    int64_t n;
    bool scans, vectors;
    const invar_op *op;
} fold_case;

static void invar_fold(void *context) {
    const fold_case *c = context;
    bench_check((c->scans ? invar_inclusive_scan : invar_reduce)(queue, c->n, c->type, input, c->type, outputs[0], NULL, c->op, UNORDERED));
}

static void onedpl_fold(void *context) {
    const fold_case *c = context;
    (c->scans ? onedpl_scan : onedpl_sum)(c->type, c->vectors, c->n, input, outputs[1]);
}

/* Floats for sums are -1, 0 or 1, so that every order of summation gives the same result. */
static void fill(invar_data_type type, bool for_sums) {
    uint64_t state = 1;
    for (int64_t i = 0; i < LONGEST; i++) {
        state = state * 6364136223846793005u + 1442695040888963407u;
        const uint64_t bits = state ^ state >> 32;
        const double real = for_sums ? (double)(bits % 3) - 1 : (double)(int64_t)bits * 0x1p-63;
        switch (type) {
        case INVAR_U32: ((uint32_t *)input)[i] = (uint32_t)bits; break;
        case INVAR_U64: ((uint64_t *)input)[i] = bits; break;
        case INVAR_F32: ((float *)input)[i] = (float)real; break;
        default: ((double *)input)[i] = real;
        }
    }
}

static void expect_same(size_t bytes) {
    if (memcmp(outputs[0], outputs[1], bytes) != 0) {
        bench_fail("Invar and oneDPL disagree");
    }
}

/* Prints Invar's time, and the ratios of oneDPL's and of a user's operator's speed. */
static void race_fold(size_t type, int64_t n, bool scans, bench_mean means[2]) {
    invar_op *users;
    bench_check(invar_op_create(TYPES[type].add, NULL, &users));
    const invar_data_type code = TYPES[type].type;
    fold_case cases[] = {{code, n, scans, false, INVAR_PLUS}, {code, n, scans, true, users}};
    bench_entry sides[] = {{invar_fold, cases + 1, 0, 0}, {invar_fold, cases, 0, 0}, {onedpl_fold, cases, 0, 0}, {onedpl_fold, cases + 1, 0, 0}};
    bench_race(sides, BENCH_LENGTH(sides), (bench_method){ROUNDS, 1e-3, threads > 1 ? 1e-6 * PAUSE_MICROSECONDS : 0});
    const size_t bytes = (scans ? (size_t)n : 1) * TYPES[type].size;
    expect_same(bytes);
    invar_fold(cases + 1);
    expect_same(bytes);
    const double ours = sides[1].best, ratio = fmin(sides[2].best, sides[3].best) / ours;
    printf(" %9.3f %8.2f %7.2f", 1e9 * ours / (double)n, ratio, ours / sides[0].best);
    bench_mean_add(means, ratio);
    bench_mean_add(means + 1, ours / sides[0].best);
    bench_check(invar_op_destroy(users));
}

/* Short arrays are sorted several at a time, all different, so that the CPU cannot learn their branches. */
static void race_sort(size_t type, int64_t n, bench_mean *mean) {
    const size_t bytes = (size_t)n * TYPES[type].size, arrays = (size_t)(n < 1 << 17 ? (1 << 17) / n : 1);
    double best[2] = {INFINITY, INFINITY};
    for (int turn = 0; turn < 2 * (n >= LONGEST_SORT_ALONE ? 2 : ROUNDS); turn++) {
        char *keys = memcpy(outputs[turn % 2], input, arrays * bytes);
        usleep(PAUSE_MICROSECONDS);
        const double begin = bench_now();
        for (size_t array = 0; array < arrays; array++, keys += bytes) {
            turn % 2 ? onedpl_sort(TYPES[type].type, n, keys) : bench_check(invar_sort(queue, n, TYPES[type].type, keys, NULL, NULL, UNORDERED));
        }
        best[turn % 2] = fmin(best[turn % 2], (bench_now() - begin) / (double)arrays);
    }
    expect_same(arrays * bytes);
    printf("%s %9ld %9.2f %8.2f\n", TYPES[type].name, n, 1e9 * best[0] / (double)n, best[1] / best[0]);
    bench_mean_add(mean, best[1] / best[0]);
}

static void run(void) {
    bench_set_threads(threads);
    onedpl_set_threads(threads);
    const invar_device *cpu;
    bench_check(invar_device_get(0, &cpu));
    bench_check(invar_queue_create(cpu, 0, &queue));
    input = bench_alloc(3 * LONGEST * sizeof(double));
    outputs[0] = input + LONGEST * sizeof(double);
    outputs[1] = outputs[0] + LONGEST * sizeof(double);

    bench_mean means[5] = {{0}};
    printf("\n%d threads %3s %9s %8s %7s %9s %8s %7s\n", threads, "n", "sum", "x oneDPL", "user's", "scan", "x oneDPL", "user's");
    for (size_t type = 0; type < BENCH_LENGTH(TYPES); type++) {
        fill(TYPES[type].type, true);
        for (int64_t n = 1 << 12; n <= LONGEST; n *= 16) {
            printf("%s %9ld", TYPES[type].name, n);
            race_fold(type, n, false, means);
            race_fold(type, n, true, means + 2);
            printf("\n");
        }
    }
    printf("%13s %9s %8s\n", "n", "sort", "x oneDPL");
    for (size_t type = 0; type < BENCH_LENGTH(TYPES); type++) {
        fill(TYPES[type].type, false);
        for (int64_t n = threads == 1 ? 1 << 10 : 1 << 12; n <= (threads == 1 ? LONGEST_SORT_ALONE : LONGEST); n *= 16) {
            race_sort(type, n, means + 4);
        }
    }
    static const char *const names[] = {"sum / oneDPL", "user's sum / built-in", "scan / oneDPL", "user's scan / built-in", "sort / oneDPL"};
    for (size_t i = 0; i < BENCH_LENGTH(names); i++) {
        printf("%-24s geometric mean %.2f, lowest %.2f\n", names[i], bench_mean_value(means + i), means[i].lowest);
    }
}

int main(int argc, char **argv) {
    if (sweep_requested(argc, argv)) return sweep_algorithms();
    bench_allow(argc, argv, "one all");
    setvbuf(stdout, NULL, _IOLBF, 0);
    const int cpus = bench_print_cpu();
    for (int all = 0; all < 2; all++) {
        threads = all ? cpus : 1;
        if (bench_selected(argc, argv, all ? "all" : "one")) {
            bench_in_child(run);
        }
    }
    return EXIT_SUCCESS;
}
