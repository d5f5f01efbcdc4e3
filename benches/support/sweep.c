#include "sweep.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WORST_CASES = 10, MOST_NAMES = 16 };

typedef struct {
    int number;
    sweep_times times;
    char description[160];
} outcome;

static struct {
    unsigned long long seed;
    bool one_core, all_cores, each;
    int first, cases;
    const char *names[MOST_NAMES];
    int name_count;
} options = {.seed = 1};

static outcome current;
static uint64_t state;

bool sweep_requested(int argc, char **argv) {
    if (argc < 2 || strcmp(argv[1], "sweep") != 0) return false;
    for (int index = 2; index < argc; index++) {
        const char *word = argv[index];
        char rest;
        if (strcmp(word, "one-core") == 0) {
            options.one_core = true;
        } else if (strcmp(word, "all-cores") == 0) {
            options.all_cores = true;
        } else if (strcmp(word, "each") == 0) {
            options.each = true;
        } else if (sscanf(word, "%llu%c", &options.seed, &rest) != 1 && sscanf(word, "first=%d%c", &options.first, &rest) != 1 &&
                   sscanf(word, "cases=%d%c", &options.cases, &rest) != 1) {
            if (options.name_count == MOST_NAMES) bench_fail("more than %d families are named", MOST_NAMES);
            options.names[options.name_count++] = word;
        }
    }
    setvbuf(stdout, NULL, _IOLBF, 0);
    return true;
}

/* SplitMix64, whose streams are unrelated even for neighbouring seeds. */
uint64_t sweep_bits(void) {
    uint64_t bits = state += 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

static void seed_case(const char *family, int number) {
    state = options.seed;
    for (const char *letter = family; *letter; letter++) state = sweep_bits() + *letter;
    state = sweep_bits() + number;
}

double sweep_fraction(void) {
    return (double)(sweep_bits() >> 11) * 0x1p-53;
}

bool sweep_chance(double probability) {
    return sweep_fraction() < probability;
}

int64_t sweep_uniform(int64_t least, int64_t most) {
    return least + (int64_t)(sweep_bits() % (uint64_t)(most - least + 1));
}

int64_t sweep_log_uniform(int64_t least, int64_t most) {
    const int64_t drawn = least * pow((most + 1.0) / least, sweep_fraction());
    return drawn > most ? most : drawn;
}

char sweep_letter(const char *letters) {
    return letters[sweep_uniform(0, strlen(letters) - 1)];
}

void sweep_describe(const char *format, ...) {
    const size_t used = strlen(current.description);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(current.description + used, sizeof current.description - used, format, arguments);
    va_end(arguments);
}

void sweep_fail(const char *format, ...) {
    char complaint[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(complaint, sizeof complaint, format, arguments);
    va_end(arguments);
    bench_fail("case %d, %s: %s", current.number, current.description, complaint);
}

static double ratio_of(const outcome *done) {
    return done->times.peer / done->times.invar;
}

static int worst_first(const void *left, const void *right) {
    return (ratio_of(left) > ratio_of(right)) - (ratio_of(left) < ratio_of(right));
}

static void print_outcome(const outcome *done) {
    printf("%6d %6.2f %11.2f %11.2f  %s\n", done->number, ratio_of(done), done->times.invar * 1e6, done->times.peer * 1e6, done->description);
}

static void run_family(const sweep_family *family, const char *where) {
    const int cases = options.cases > 0 ? options.cases : family->cases;
    outcome *outcomes = bench_alloc(cases * sizeof *outcomes);
    bench_mean mean = {0};
    int below_half = 0;
    printf("\n%s, %s, beside %s\n%6s %6s %11s %11s\n", family->name, where, family->peer, "case", "ratio", "Invar, us", "peer, us");
    for (int index = 0; index < cases; index++) {
        current = (outcome){.number = options.first + index};
        seed_case(family->name, current.number);
        current.times = family->measure();
        if (!(ratio_of(&current) > 0)) sweep_fail("a side has no time");
        if (options.each) print_outcome(&current);
        outcomes[index] = current;
        bench_mean_add(&mean, ratio_of(&current));
        below_half += ratio_of(&current) < 0.5;
    }
    qsort(outcomes, cases, sizeof *outcomes, worst_first);
    if (options.each) printf("the worst:\n");
    for (int index = 0; index < cases && index < WORST_CASES; index++) print_outcome(&outcomes[index]);
    printf("%s, %s, seed %llu: geometric mean %.2f, 5th percentile %.2f, lowest %.2f, %d of %d below 0.5\n", family->name, where, options.seed,
           bench_mean_value(&mean), ratio_of(&outcomes[(cases - 1) / 20]), mean.lowest, below_half, cases);
    free(outcomes);
}

/* What is to be run, for the child processes too. */
static struct {
    const sweep_family *families;
    size_t count;
    void (*start)(int threads);
    int threads;
} chosen;

static bool is_named(const char *name) {
    for (int index = 0; index < options.name_count; index++) {
        if (strcmp(options.names[index], name) == 0) return true;
    }
    return options.name_count == 0;
}

static void choose(const sweep_family *families, size_t count) {
    char known[256] = "";
    int named = 0;
    for (size_t index = 0; index < count; index++) {
        named += is_named(families[index].name);
        snprintf(known + strlen(known), sizeof known - strlen(known), " [%s]", families[index].name);
    }
    if (named < options.name_count) bench_fail("usage: sweep [SEED]%s [one-core] [all-cores] [each] [first=N] [cases=N]", known);
    chosen.families = families;
    chosen.count = count;
}

static void run_chosen(const char *where) {
    for (size_t index = 0; index < chosen.count; index++) {
        if (is_named(chosen.families[index].name)) run_family(&chosen.families[index], where);
    }
}

void sweep_run(const sweep_family *families, size_t count) {
    choose(families, count);
    run_chosen("GPU");
}

static void run_on_threads(void) {
    char where[32];
    snprintf(where, sizeof where, "%d thread%s", chosen.threads, chosen.threads > 1 ? "s" : "");
    bench_set_threads(chosen.threads);
    chosen.start(chosen.threads);
    run_chosen(where);
}

void sweep_run_on_cpus(const sweep_family *families, size_t count, void (*start)(int threads)) {
    choose(families, count);
    chosen.start = start;
    const int cpus = bench_print_cpu();
    if (options.one_core || !options.all_cores) {
        chosen.threads = 1;
        bench_in_child(run_on_threads);
    }
    if (options.all_cores || (!options.one_core && cpus > 1)) {
        chosen.threads = cpus;
        bench_in_child(run_on_threads);
    }
}
