/* A sweep times inputs that are drawn at random, and reports how Invar's speed over the peer's is distributed.
 *
 *     PROGRAM sweep [SEED] [FAMILY...] [one-core] [all-cores] [each] [first=N] [cases=N]
 *
 * A case depends only on the seed, its family and its number, so `first=N cases=1` repeats it. `each` prints every case. */
#ifndef SWEEP_H
#define SWEEP_H

#include "bench.h"

#include <stdint.h>

/* The seconds that one case took on each side. */
typedef struct {
    double invar, peer;
} sweep_times;

typedef struct {
    /* One word. */
    const char *name;
    const char *peer;
    int cases;
    /* Draws a case, describes it, checks its results and times it. */
    sweep_times (*measure)(void);
} sweep_family;

/* Whether the command line asks for a sweep. If so, it reads the rest of the line. */
bool sweep_requested(int argc, char **argv);

/* Measures the selected families, and prints each one's geometric mean, 5th percentile and ten worst cases. */
void sweep_run(const sweep_family *families, size_t count);

/* The same on one core and then on all, each in a child process that first calls `start` with its number of threads. */
void sweep_run_on_cpus(const sweep_family *families, size_t count, void (*start)(int threads));

/* Appends to the description of the case that is being measured. */
void sweep_describe(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* Ends the program with the case's description and this complaint. */
_Noreturn void sweep_fail(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* The case's random numbers. Both ends of a range are included. */
uint64_t sweep_bits(void);
double sweep_fraction(void);
bool sweep_chance(double probability);
int64_t sweep_uniform(int64_t least, int64_t most);
int64_t sweep_log_uniform(int64_t least, int64_t most);
char sweep_letter(const char *letters);
#define SWEEP_ONE_OF(array) ((array)[sweep_uniform(0, BENCH_LENGTH(array) - 1)])

#endif
