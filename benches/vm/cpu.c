/* Vector math on the CPU, beside oneMKL, glibc's libmvec and SLEEF.
 *
 *   vm-cpu [hot] [others] [tiny] [special] [large] [function...] */
#define _GNU_SOURCE
#include "../../c_tests/vm/function_list.h"
#include "../../c_tests/vm/functions.h"
#include "../support/bench.h"
#include "sweep.h"

#include <ctype.h>
#include <dlfcn.h>
#include <immintrin.h>
#include <math.h>
#include <mkl.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Real elements in an array for the in-cache timings. */
enum { CACHED = 4096 };

#define PEER(name) (vm_classic) name
#define REAL(name) {PEER(vms##name), PEER(vmd##name), NULL, NULL}
#define COMPLEX(name) {NULL, NULL, PEER(vmc##name), PEER(vmz##name)}
#define BOTH(name) {PEER(vms##name), PEER(vmd##name), PEER(vmc##name), PEER(vmz##name)}
#define ROW(name, code, inputs, scalars, outputs, types, ...) types(name),

/* In the order of vm_functions. */
static const vm_classic mkl[][4] = {VM_HOT_FUNCTIONS(ROW) VM_OTHER_FUNCTIONS(ROW)};

static int argument_count;
static char **arguments;
static int named_functions;

typedef struct {
    vm_routine routine;
    void (*run)(void *call);
    vm_classic function;
    int n, mode;
    void *inputs[2], *outputs[2];
    double scalars[4];
} call;

static void run_classic(void *context) {
    const call *c = context;
    vm_call_classic(&c->routine, c->function, c->n, c->inputs, c->scalars, c->outputs, vm_classic_modes[c->mode]);
}

/* For a function on AVX2 registers, which pass both precisions alike. One of one argument ignores the second. */
__attribute__((target("avx2"))) static void run_registers(void *context) {
    const call *c = context;
    __m256d (*function)(__m256d, __m256d) = (__m256d (*)(__m256d, __m256d))c->function;
    for (size_t i = 0; i < c->n * c->routine.part_size / sizeof(__m256d); i++) {
        ((__m256d *)c->outputs[0])[i] = function(((__m256d *)c->inputs[0])[i], ((__m256d *)c->inputs[1])[i]);
    }
}

/* A real routine's AVX2 code in a library, if it has any. Its name is the C library's, between these two. */
static vm_classic on_registers(const char *file, const vm_routine *routine, const char *prefix, const char *suffix) {
    const vm_function *f = routine->function;
    char name[64];
    sprintf(name, "%s%s%s", prefix, f->code == INVAR_VM_LN ? "log" : f->name, suffix);
    name[strlen(prefix)] = (char)tolower(name[strlen(prefix)]);
    void *library = dlopen(file, RTLD_NOW);
    return library && !routine->is_complex && __builtin_cpu_supports("avx2") ? (vm_classic)dlsym(library, name) : NULL;
}

static vm_classic libmvec(const vm_routine *routine) {
    char prefix[16];
    sprintf(prefix, "_ZGVdN%d%s_", routine->single ? 8 : 4, routine->function->inputs == 2 ? "vv" : "v");
    return on_registers("libmvec.so.1", routine, prefix, routine->single ? "f" : "");
}

/* Its functions that are within 1 ulp. */
static vm_classic sleef(const vm_routine *routine) {
    return on_registers("libsleef.so.3", routine, "Sleef_", routine->single ? "f8_u10avx2" : "d4_u10avx2");
}

static vm_classic onemkl(const vm_routine *routine) {
    return mkl[routine->function - vm_functions][routine->type - INVAR_F32];
}

static vm_classic invar(const vm_routine *routine) {
    char name[64];
    sprintf(name, "vm%c%s", routine->letter, routine->function->name);
    return bench_invar(name);
}

/* The arrays are staggered, so that a store does not seem to the processor to alias the next loads. */
static call new_call(const vm_routine *routine, int n, void **memory) {
    const size_t pitch = (size_t)n * routine->part_size * 2 + 576 - (size_t)n * routine->part_size * 2 % 64;
    char *base = *memory = bench_alloc(4 * pitch);
    call c = {*routine, run_classic, NULL, n, 0, {base + 2 * pitch, base + 3 * pitch}, {base, base + pitch}, {0}};
    for (size_t i = 0; i < (size_t)n * routine->input_parts; i++) {
        for (int a = 0; a < 2; a++) {
            vm_set(routine, c.inputs[a], i, vm_typical(routine, a, bench_random()));
        }
    }
    for (int s = 0; s < 4; s++) {
        vm_set(routine, c.scalars, s, vm_typical(routine, 1, 0.37 - 0.2 * s));
    }
    return c;
}

/* Both sides must give the same results, to within the mode's error. */
static void check_agreement(const call *ours, const call *theirs) {
    const vm_routine *routine = &ours->routine;
    const size_t count = (size_t)(ours->n < CACHED ? ours->n : CACHED) * routine->output_parts;
    const double tolerance = ldexp(1, ours->mode == 2 ? (routine->single ? -7 : -22) : routine->single ? -16 : -44);
    /* oneMKL's Bessel functions have only a small absolute error. */
    const double least = routine->function->code >= INVAR_VM_J0 && routine->function->code <= INVAR_VM_YN ? 1e3 : 0.01;
    static double expected[2 * CACHED];
    theirs->run((void *)theirs);
    for (size_t i = 0; i < count; i++) {
        expected[i] = vm_get(routine, ours->outputs[0], i);
    }
    memset(ours->outputs[0], 0xff, count * routine->part_size);
    ours->run((void *)ours);
    for (size_t i = 0; i < count; i++) {
        const double y = vm_get(routine, ours->outputs[0], i);
        const double size = fabs(expected[i]) + (routine->output_parts == 2 ? fabs(expected[i ^ 1]) : least);
        const bool same = y == expected[i] || (isnan(y) && isnan(expected[i]));
        if (!same && !(isfinite(size) && fabs(y - expected[i]) <= tolerance * size)) {
            bench_fail("%c%s %s: element %zu is %.17g, but the peer gives %.17g", routine->letter,
                       routine->function->name, vm_mode_names[ours->mode], i, y, expected[i]);
        }
    }
}

static bool given(const char *word) { return argument_count > 1 && bench_selected(argument_count, arguments, word); }

/* Whether the command line names this section, or none. */
static bool section(const char *name) { return named_functions == argument_count - 1 || given(name); }

/* Whether routine number `index` exists, is asked for, and is among the hot ones or the others. */
static bool wanted(int index, bool hot, vm_routine *routine) {
    return vm_routine_at(index, routine) && onemkl(routine) &&
           (named_functions == 0 || given(routine->function->name)) &&
           hot == ((routine->function->flags & VM_HOT) && !routine->is_complex);
}

static void in_cache(bool hot) {
    /* Invar in each mode, oneMKL in each mode, and the two peers that go with HA and LA. */
    enum { MKL = 3, SLEEF = 6, LIBMVEC, SIDES };
    bench_mean means[2][3] = {0}, against_sleef = {0}, against_libmvec = {0};
    printf("\nIn cache, one core: ns an element, and speed over oneMKL's\n");
    printf("%-18s%21s%21s%21s%8s%8s\n", "", "Invar HA, LA, EP", "oneMKL HA, LA, EP", "ratio HA, LA, EP", "SLEEF",
           "libmvec");
    for (int index = 0; index < 4 * (int)BENCH_LENGTH(mkl); index++) {
        vm_routine routine;
        if (!wanted(index, hot, &routine)) {
            continue;
        }
        void *memory;
        const vm_classic functions[] = {invar(&routine), onemkl(&routine), sleef(&routine), libmvec(&routine)};
        call calls[SIDES] = {new_call(&routine, routine.is_complex ? CACHED / 2 : CACHED, &memory)};
        bench_entry entries[SIDES];
        for (int side = 0; side < SIDES; side++) {
            call *c = &calls[side];
            *c = calls[0];
            c->mode = side % 3;
            c->run = side < SLEEF ? run_classic : run_registers;
            c->function = functions[side < SLEEF ? side / 3 : 2 + c->mode];
            entries[side] = (bench_entry){c->function ? c->run : NULL, c, 0, 0};
            if (side >= MKL && c->function) {
                check_agreement(&calls[c->mode], c);
            }
        }
        bench_race(entries, SIDES, (bench_method){.rounds = 15, .sample_seconds = 1e-4});
        printf("time %c%-12s", routine.letter, routine.function->name);
        for (int side = 0; side < SLEEF; side++) {
            bench_cell(entries[side].best / calls[0].n * 1e9, 6, 2);
        }
        for (int mode = 0; mode < 3; mode++) {
            bench_cell(entries[MKL + mode].best / entries[mode].best, 6, 2);
            bench_mean_add(&means[routine.single][mode], entries[MKL + mode].best / entries[mode].best);
        }
        bench_cell(entries[SLEEF].best / calls[0].n * 1e9, 7, 2);
        bench_cell(entries[LIBMVEC].best / calls[0].n * 1e9, 7, 2);
        bench_mean_add(&against_sleef, entries[SLEEF].best / entries[0].best);
        bench_mean_add(&against_libmvec, entries[LIBMVEC].best / entries[1].best);
        printf("\n");
        free(memory);
    }
    for (int mode = 0; mode < 3; mode++) {
        const double single = bench_mean_value(&means[1][mode]), wide = bench_mean_value(&means[0][mode]);
        printf("%s over oneMKL: geometric mean %.2f (single %.2f, double %.2f), lowest %.2f\n", vm_mode_names[mode],
               sqrt(single * wide), single, wide, fmin(means[0][mode].lowest, means[1][mode].lowest));
    }
    printf("HA over SLEEF's AVX2 code: geometric mean %.2f, of %d\n", bench_mean_value(&against_sleef),
           against_sleef.count);
    printf("LA over libmvec's AVX2 code: geometric mean %.2f, of %d\n", bench_mean_value(&against_libmvec),
           against_libmvec.count);
}

/* Races `ours` in HA against oneMKL. It prints both times, in ns over `items`, and returns the ratio. */
static double duel(call ours, int items, int decimals) {
    call theirs = ours;
    ours.function = invar(&ours.routine);
    theirs.function = onemkl(&ours.routine);
    check_agreement(&ours, &theirs);
    bench_entry entries[] = {{run_classic, &ours, 0, 0}, {run_classic, &theirs, 0, 0}};
    bench_race(entries, 2, (bench_method){.rounds = 15, .sample_seconds = 1e-4});
    bench_cell(entries[0].best * 1e9 / items, 9, decimals);
    bench_cell(entries[1].best * 1e9 / items, 6, decimals);
    return entries[1].best / entries[0].best;
}

static void tiny(bool hot) {
    static const int LENGTHS[] = {1, 3, 8, 16};
    bench_mean mean = {0};
    int slower = 0;
    printf("\nShort calls, HA: ns a call for Invar and oneMKL, at n = 1, 3, 8 and 16\n");
    for (int index = 0; index < 4 * (int)BENCH_LENGTH(mkl); index++) {
        vm_routine routine;
        if (!wanted(index, hot, &routine)) {
            continue;
        }
        printf("short %c%-12s", routine.letter, routine.function->name);
        for (size_t column = 0; column < BENCH_LENGTH(LENGTHS); column++) {
            void *memory;
            const double ratio = duel(new_call(&routine, LENGTHS[column], &memory), 1, 1);
            bench_mean_add(&mean, ratio);
            slower += ratio < 1;
            free(memory);
        }
        printf("\n");
    }
    printf("over oneMKL: geometric mean %.2f, lowest %.2f, slower in %d of %d\n", bench_mean_value(&mean), mean.lowest,
           slower, mean.count);
}

/* Arguments that the main path does not take, in place of some typical ones. */
static void special(void) {
    static const struct {
        invar_vm_function code;
        const char *kind;
        double value;
    } ROWS[] = {{INVAR_VM_EXP, "NaN", NAN},      {INVAR_VM_LN, "NaN", NAN},         {INVAR_VM_POW, "NaN", NAN},
                {INVAR_VM_LN, "zero", 0},        {INVAR_VM_LN, "negative", -9999},  {INVAR_VM_SQRT, "negative", -9999},
                {INVAR_VM_EXP, "-inf", -INFINITY}, {INVAR_VM_EXP, "overflow", 9999}, {INVAR_VM_SIN, "huge", 1e20}};
    static const double SHARES[] = {0.01, 0.1, 1};
    bench_mean mean = {0};
    printf("\nSpecial arguments, HA: ns an element for Invar and oneMKL, where they are 1%%, 10%% and all of an array\n");
    for (size_t row = 0; row < 2 * BENCH_LENGTH(ROWS); row++) {
        const vm_routine routine = vm_routine_of(ROWS[row / 2].code, row % 2 ? INVAR_F64 : INVAR_F32);
        printf("special %c%-5s%-9s", routine.letter, routine.function->name, ROWS[row / 2].kind);
        for (size_t column = 0; column < BENCH_LENGTH(SHARES); column++) {
            void *memory;
            const call ours = new_call(&routine, CACHED, &memory);
            for (int i = 0; i < CACHED; i++) {
                if (fabs(bench_random()) <= SHARES[column]) {
                    vm_set(&routine, ours.inputs[0], i, ROWS[row / 2].value);
                }
            }
            bench_mean_add(&mean, duel(ours, CACHED, 2));
            free(memory);
        }
        printf("\n");
    }
    printf("over oneMKL: geometric mean %.2f, lowest %.2f\n", bench_mean_value(&mean), mean.lowest);
}

static void one_core(void) {
    bench_set_threads(1);
    mkl_set_num_threads(1);
    if (section("tiny")) {
        tiny(true);
        tiny(false);
    }
    if (section("special")) {
        special();
    }
    if (section("hot")) {
        in_cache(true);
    }
    if (section("others")) {
        in_cache(false);
    }
}

static int cpus;

typedef struct {
    const double *from;
    double *to;
    size_t count;
} share;

__attribute__((target_clones("avx512f", "avx2", "default"), optimize("O3"))) static void *stream(void *context) {
    const share s = *(share *)context;
    for (size_t i = 0; i < s.count; i++) {
        s.to[i] = 2 * s.from[i];
    }
    return NULL;
}

static void run_stream(void *context) {
    const call *c = context;
    const size_t count = c->n * c->routine.part_size / sizeof(double) / cpus;
    pthread_t threads[cpus];
    share shares[cpus];
    for (int t = 0; t < cpus; t++) {
        shares[t] = (share){(double *)c->inputs[0] + t * count, (double *)c->outputs[0] + t * count, count};
        if (pthread_create(&threads[t], NULL, stream, &shares[t]) != 0) {
            bench_fail("cannot start a thread");
        }
    }
    for (int t = 0; t < cpus; t++) {
        pthread_join(threads[t], NULL);
    }
}

static void large(void) {
    static const invar_vm_function CODES[] = {INVAR_VM_EXP, INVAR_VM_SQRT};
    bench_set_threads(cpus);
    printf("\n512 MiB in and out, HA, %d cores: GB/s for Invar, oneMKL and a streaming loop; share of the loop\n",
           cpus);
    for (int type = INVAR_F32; type <= INVAR_F64; type++) {
        void *memory;
        const vm_routine positive = vm_routine_of(INVAR_VM_POWX, type);
        call ours = new_call(&positive, (int)((512 << 20) / positive.part_size), &memory);
        for (size_t row = 0; row < BENCH_LENGTH(CODES); row++) {
            ours.routine = vm_routine_of(CODES[row], type);
            call theirs = ours;
            ours.function = invar(&ours.routine);
            theirs.function = onemkl(&ours.routine);
            check_agreement(&ours, &theirs);
            bench_entry entries[] = {
                {run_classic, &ours, 0, 0}, {run_classic, &theirs, 0, 0}, {run_stream, &ours, 0, 0}};
            bench_race(entries, 3, (bench_method){.rounds = 3, .sample_seconds = 0.02, .pause_seconds = 0.02});
            printf("%c%-6s", ours.routine.letter, ours.routine.function->name);
            for (int side = 0; side < 3; side++) {
                bench_cell((1 << 30) / entries[side].best / 1e9, 7, 1);
            }
            printf("%6.0f%%\n", 100 * entries[2].best / entries[0].best);
        }
        free(memory);
    }
}

int main(int argc, char **argv) {
    if (sweep_requested(argc, argv)) return sweep_vm();
    argument_count = argc;
    arguments = argv;
    for (size_t f = 0; f < BENCH_LENGTH(mkl); f++) {
        named_functions += given(vm_functions[f].name);
    }
    if (named_functions + given("hot") + given("others") + given("tiny") + given("special") + given("large") < argc - 1) {
        bench_fail("usage: %s [hot] [others] [tiny] [special] [large] [function...]", argv[0]);
    }
    cpus = bench_print_cpu();
    bench_in_child(one_core);
    if (section("large")) {
        bench_in_child(large);
    }
    return 0;
}
