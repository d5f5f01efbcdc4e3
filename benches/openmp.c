/* An OpenMP loop and a threaded call of Invar's, each alone and then in turn. In turn they should take about the sum of
 * their own times: neither side's idle threads may keep the other's from the cores.
 *
 * Then short calls from every thread of a region, before and after the program has opened a library. */

#include "support/bench.h"

#include <dlfcn.h>
#include <invar/mkl/mkl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int n;
    double *x, *y, *z;
} arrays;

static void loop(void *context) {
    const arrays *a = context;
#pragma omp parallel for schedule(static)
    for (int i = 0; i < a->n; i++) {
        a->y[i] = log(2 + a->x[i]);
    }
}

static void call(void *context) {
    const arrays *a = context;
    vdExp(a->n, a->y, a->z);
}

static void both(void *context) {
    loop(context);
    call(context);
}

enum { SHORT_CALLS = 20000 };

static void short_calls(void *all_threads) {
#pragma omp parallel if (all_threads != NULL)
    for (int i = 0; i < SHORT_CALLS; i++) {
        double x[4] = {0}, y[4];
        vdExp(4, x, y);
        if (y[3] != 1) {
            bench_fail("a short call is wrong");
        }
    }
}

static void time_short_calls(const char *when) {
    bench_entry entries[] = {{.run = short_calls}, {.run = short_calls, .context = entries}};
    bench_race(entries, BENCH_LENGTH(entries), (bench_method){3, 0.03, 0.01});
    printf("ns for vdExp of 4 elements %s: %.0f on one thread, %.0f on all at once\n", when, 1e9 * entries[0].median / SHORT_CALLS,
           1e9 * entries[1].median / SHORT_CALLS);
}

int main(void) {
    bench_print_cpu();
    printf("%9s %9s %9s %9s %9s\n", "n", "loop, us", "vdExp", "in turn", "over sum");
    for (int n = 1 << 16; n <= 1 << 22; n *= 8) {
        size_t bytes = (size_t)n * sizeof(double);
        arrays a = {n, bench_alloc(bytes), bench_alloc(bytes), bench_alloc(bytes)};
        for (int i = 0; i < n; i++) {
            a.x[i] = bench_random();
        }
        bench_entry entries[] = {
            {.run = loop, .context = &a}, {.run = call, .context = &a}, {.run = both, .context = &a}};
        bench_race(entries, BENCH_LENGTH(entries), (bench_method){3, 0.03, 0.05});
        printf("%9d", n);
        for (size_t i = 0; i < BENCH_LENGTH(entries); i++) {
            bench_cell(1e6 * entries[i].median, 9, 0);
        }
        bench_cell(entries[2].median / (entries[0].median + entries[1].median), 9, 2);
        printf("\n");
        for (int i = 0; i < n; i++) {
            if (fabs(a.z[i] - 2 - a.x[i]) > 1e-14) {
                bench_fail("element %d is wrong", i);
            }
        }
        free(a.x);
        free(a.y);
        free(a.z);
    }
    time_short_calls("in a program that opens no library");
    if (!dlopen("libanl.so.1", RTLD_NOW)) {
        bench_fail("%s", dlerror());
    }
    time_short_calls("after a dlopen");
    return 0;
}
