/* What libinvar_blas and libinvar_rt add to a call on heap memory, which goes to the system's BLAS. */
#define _GNU_SOURCE
#include "../support/bench.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

enum { CALLS = 1000 };

static const int ONE = 1, TWO = 2;
static double *numbers;

static void call_ddot(void *ddot) {
    double sum = 0;
    for (int i = 0; i < CALLS; i++) sum += ((double (*)())ddot)(&TWO, numbers, &ONE, numbers + 2, &ONE);
    if (sum != 11 * CALLS) bench_fail("ddot gave %g", sum / CALLS);
}

static void call_dgemm(void *dgemm) {
    const double one = 1, zero = 0;
    for (int i = 0; i < CALLS; i++) ((void (*)())dgemm)("N", "N", &TWO, &TWO, &TWO, &one, numbers, &TWO, numbers, &TWO, &zero, numbers + 4, &TWO, 1, 1);
    if (numbers[4] != 7) bench_fail("dgemm gave %g", numbers[4]);
}

static void compare(const char *library, const char *name, void (*call)(void *)) {
    void *blas = dlopen("libblas.so.3", RTLD_NOW);
    if (!blas) bench_fail("%s", dlerror());
    bench_entry entries[] = {{.run = call, .context = dlsym(RTLD_DEFAULT, name)}, {.run = call, .context = dlsym(blas, name)}};
    if (entries[0].context == entries[1].context) bench_fail("%s is not ahead of the BLAS", library);
    bench_race(entries, BENCH_LENGTH(entries), (bench_method){.rounds = 21, .sample_seconds = 1e-3});
    const double through = entries[0].best / CALLS * 1e9, direct = entries[1].best / CALLS * 1e9;
    printf("%-32s %-7s %6.1f ns, against %6.1f: %4.1f more\n", library, name, through, direct, through - direct);
}

static char *again[] = {"/proc/self/exe", NULL, NULL};

static void run_again(void) {
    setenv("LD_PRELOAD", again[1], 1);
    execv(again[0], again);
    bench_fail("the program could not start itself");
}

int main(int argc, char **argv) {
    if (argc > 1) {
        numbers = bench_alloc(8 * sizeof *numbers);
        for (int i = 0; i < 8; i++) numbers[i] = i + 1;
        compare(argv[1], "ddot_", call_ddot);
        compare(argv[1], "dgemm_", call_dgemm);
        return 0;
    }
    bench_print_cpu();
    fflush(stdout);
    again[1] = "libinvar_blas.so.1 libblas.so.3";
    bench_in_child(run_again);
    again[1] = "libinvar_rt.so.1";
    bench_in_child(run_again);
    return 0;
}
