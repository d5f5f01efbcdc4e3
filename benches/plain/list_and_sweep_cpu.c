/* Invar's own plain BLAS on the CPU, through its native calls, beside oneMKL's Fortran names.
 *
 *     plain-cpu [one-core] [all-cores] [level1] [level2] [level3] [ROUTINE...] [s] [d] [c] [z]
 *
 * Banded and packed routines are timed only if they are named. Every result is compared with oneMKL's. */
#include "work.h"

#include <math.h>
#include <mkl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ONE(name) {#name, (void (*)(void))name}
#define REAL(name) ONE(s##name), ONE(d##name)
#define COMPLEX(name) ONE(c##name), ONE(z##name)
#define ALL(name) REAL(name), COMPLEX(name)

static const struct {
    const char *name;
    void (*function)(void);
} PEERS[] = {
    REAL(asum),   ONE(scasum),   ONE(dzasum),   REAL(nrm2),    ONE(scnrm2),    ONE(dznrm2), ONE(isamax), ONE(idamax),   ONE(icamax),   ONE(izamax),
    ONE(isamin),  ONE(idamin),   ONE(icamin),   ONE(izamin),   REAL(dot),      ONE(dsdot),  ONE(sdsdot), COMPLEX(dotu), COMPLEX(dotc), ALL(axpy),
    ALL(axpby),   ALL(copy),     ALL(swap),     ALL(scal),     ONE(csscal),    ONE(zdscal), ALL(rot),    ONE(csrot),    ONE(zdrot),    REAL(rotm),
    ALL(gemv),    ALL(gbmv),     ALL(symv),     COMPLEX(hemv), ALL(trmv),      ALL(trsv),   ALL(tbsv),   REAL(ger),     COMPLEX(geru), COMPLEX(gerc),
    ALL(syr),     COMPLEX(her),  REAL(syr2),    COMPLEX(her2), ALL(gemm),      ALL(gemmtr), ALL(symm),   COMPLEX(hemm), ALL(syrk),     COMPLEX(herk),
    ALL(syr2k),   ALL(trmm),     ALL(trsm),     COMPLEX(her2k),
};

typedef struct {
    /* It comes first, so that both sides take the same address. */
    plain_work work;
    void (*peer)(void);
    intptr_t words[MOST_WORDS];
    int integers[MOST_PARAMETERS];
    enum { NOTHING, FLOAT, DOUBLE, INDEX } returned;
} contest;

static invar_queue *queue;
static int threads;

static void (*peer_of(const plain_routine *routine, char type))(void) {
    for (size_t i = 0; i < BENCH_LENGTH(PEERS); i++) {
        const bool is_gemmt = strcmp(routine->name, "gemmt") == 0 && PEERS[i].name[0] == type && strstr(PEERS[i].name, "gemmtr");
        if (is_gemmt || strcmp(PEERS[i].name, blas_name(routine, type)) == 0) return PEERS[i].function;
    }
    return NULL;
}

static bool has_peer(const plain_routine *routine, char type) {
    return peer_of(routine, type) != NULL;
}

static void prepare_peer(contest *both) {
    const plain_case *call = &both->work.call;
    const char *letters = options_of(call);
    intptr_t *word = both->words;
    if (plain_takes(call->routine, "result")) {
        const bool is_float = plain_shape_of(call, OPERAND_RESULT).element_bytes == sizeof(float);
        both->returned = plain_takes(call->routine, "base") ? INDEX : is_float ? FLOAT : DOUBLE;
    }
    // A complex result goes to the first argument.
    if (strstr(call->routine->name, "dot") && bench_parts(call->type) == 2) {
        both->returned = NOTHING;
        *word++ = (intptr_t)both->work.operands[OPERAND_RESULT];
    }
    plain_parameter parameters[MOST_PARAMETERS];
    const int count = plain_parameters(call, parameters);
    for (int i = 0; i < count; i++) {
        const plain_parameter *own = &parameters[i];
        if (strcmp(own->name, "layout") == 0) continue;
        both->integers[i] = own->kind == OPTION ? *letters++ : own->value;
        const void *address = own->kind == OPERAND  ? both->work.operands[own->value]
                              : own->kind == SCALAR ? (void *)&both->work.scalars[own->value]
                                                    : &both->integers[i];
        *word++ = (intptr_t)address;
    }
    both->peer = peer_of(call->routine, call->type);
}

static void call_peer(void *context) {
    const contest *both = context;
    const intptr_t *w = both->words;
    void *result = both->work.operands[OPERAND_RESULT];
    switch (both->returned) {
    case FLOAT: *(float *)result = ((float (*)())both->peer)(w[0], w[1], w[2], w[3], w[4], w[5]); break;
    case DOUBLE: *(double *)result = ((double (*)())both->peer)(w[0], w[1], w[2], w[3], w[4]); break;
    case INDEX: *(int64_t *)result = (int)plain_invoke(both->peer, w); break;
    case NOTHING: plain_invoke(both->peer, w);
    }
}

static void copy(void *to, const void *from, size_t bytes) {
    memcpy(to, from, bytes);
}

static void wait_for_nothing(void) {}

static sweep_times measure(plain_case call) {
    contest both = {.work = {.call = call, .copy = copy}};
    for (int operand = 0; operand < OPERANDS; operand++) both.work.operands[operand] = bench_alloc(operand_bytes(&call, operand) + 1);
    prepare(&both.work, queue);
    prepare_peer(&both);
    check_against_peer(&both.work, call_peer, wait_for_nothing);
    bench_entry entries[] = {{.run = call_invar, .context = &both}, {.run = call_peer, .context = &both}};
    bench_race(entries, BENCH_LENGTH(entries), threads > 1 ? (bench_method){3, 5e-4, 1.5e-3} : (bench_method){3, 2e-4, 0});
    for (int operand = 0; operand < OPERANDS; operand++) free(both.work.operands[operand]);
    return (sweep_times){.invar = entries[0].best, .peer = entries[1].best};
}

static void start(int count) {
    threads = count;
    mkl_set_dynamic(0);
    mkl_set_num_threads(count);
    INVAR_CALL(queue_create_automatic, 0, &queue);
}

/* Level 2 is timed with each set of options. Level 3 takes the next set at each size and type. */
static void list_level(int level) {
    static const int64_t SIZES[][4] = {{1000, 30000, 300000, 4000000}, {64, 256, 1000, 2500}, {48, 128, 400, 1000}};
    const int64_t *sizes = SIZES[level - 1];
    printf("\nLevel %d on %d threads: Invar's speed over oneMKL's\n%-14s %8ld %8ld %8ld %8ld\n", level, threads, "n", sizes[0], sizes[1], sizes[2],
           sizes[3]);
    bench_mean mean = {0};
    int turn = 0;
    for (const plain_routine *routine = PLAIN_ROUTINES; routine < PLAIN_ROUTINES + PLAIN_ROUTINE_COUNT; routine++) {
        for (const char *type = routine->types; *type && routine->level == level; type++) {
            if (!is_chosen(routine, *type) || !has_peer(routine, *type)) continue;
            for (int variant = 0; variant < (level == 3 ? 1 : count_variants(routine)); variant++) {
                const plain_case first = listed_case(routine, *type, 1, variant);
                printf("%-8s %-5s", blas_name(routine, *type), level == 3 ? "" : options_of(&first));
                for (int size = 0; size < 4; size++) {
                    const int chosen = level == 3 ? (turn + 3 * size) % count_variants(routine) : variant;
                    const sweep_times times = measure(listed_case(routine, *type, sizes[size], chosen));
                    bench_cell(times.peer / times.invar, 8, 2);
                    bench_mean_add(&mean, times.peer / times.invar);
                }
                turn++;
                printf("\n");
            }
        }
    }
    printf("Level %d on %d threads: mean %.2f, lowest %.2f\n", level, threads, bench_mean_value(&mean), mean.lowest);
}

static void list(void) {
    bench_set_threads(threads);
    start(threads);
    const bool named[] = {has_word("level1"), has_word("level2"), has_word("level3")};
    for (int level = 1; level <= 3; level++) {
        if (named[level - 1] || !(named[0] || named[1] || named[2])) list_level(level);
    }
}

static sweep_times measure_drawn(int level) {
    return measure(drawn_case(level, 1 << 26, threads > 1 ? 4e9 : 1e9, has_peer));
}

static sweep_times measure_level1(void) {
    return measure_drawn(1);
}

static sweep_times measure_level2(void) {
    return measure_drawn(2);
}

static sweep_times measure_level3(void) {
    return measure_drawn(3);
}

int main(int argc, char **argv) {
    static const sweep_family FAMILIES[] = {
        {"level1", "oneMKL", 200, measure_level1},
        {"level2", "oneMKL", 200, measure_level2},
        {"level3", "oneMKL", 200, measure_level3},
    };
    if (sweep_requested(argc, argv)) {
        sweep_run_on_cpus(FAMILIES, BENCH_LENGTH(FAMILIES), start);
        return 0;
    }
    choose(argc, argv, "one-core all-cores level1 level2 level3");
    const int cpus = bench_print_cpu();
    const bool both = has_word("one-core") == has_word("all-cores");
    threads = 1;
    if (both || has_word("one-core")) bench_in_child(list);
    threads = cpus;
    if (both ? cpus > 1 : has_word("all-cores")) bench_in_child(list);
    return 0;
}
