/* Plain BLAS on an NVIDIA GPU, on a queue with no flags, beside the roofline and cuBLAS in its default mode, which has no TF32.
 *
 *     plain-gpu [level1] [level2] [level3] [host-results] [ROUTINE...] [s] [d] [c] [z]
 *
 * Banded and packed routines are timed only if they are named. Every result is compared with cuBLAS's, or where cuBLAS lacks the
 * routine, with Invar's on the CPU. */
#include "../support/cuda.h"
#include "work.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HOST_POINTERS, DEVICE_POINTERS };

typedef struct {
    /* It comes first, so that both sides take the same address. */
    plain_work work;
    void (*peer)(void);
    intptr_t words[MOST_WORDS];
    /* A sample has so many calls and one wait. With none, each call waits by itself. */
    int calls;
} contest;

static invar_queue *queue, *cpu_queue;
static void *cublas;

static bool has_peer(const plain_routine *routine, char type) {
    (void)type;
    const char *name = routine->name;
    return !strstr(name, "sdot") && strcmp(name, "axpby") != 0 && strcmp(name, "gemmt") != 0;
}

static int cublas_code(int64_t code) {
    return code == INVAR_CONJUGATE_TRANSPOSE ? 2 : code == INVAR_TRANSPOSE || code == INVAR_UPPER || code == INVAR_UNIT || code == INVAR_RIGHT;
}

static void prepare_peer(contest *both) {
    const plain_case *call = &both->work.call;
    intptr_t *word = both->words;
    *word++ = (intptr_t)cublas;
    plain_parameter parameters[MOST_PARAMETERS];
    const int count = plain_parameters(call, parameters);
    for (const plain_parameter *own = parameters; own < parameters + count; own++) {
        if (strcmp(own->name, "layout") == 0) continue;
        *word++ = own->kind == OPERAND  ? (intptr_t)both->work.operands[own->value]
                  : own->kind == SCALAR ? (intptr_t)&both->work.scalars[own->value]
                  : own->kind == OPTION ? cublas_code(own->value)
                                        : own->value;
    }
    // cuBLAS's trmm takes its output apart, and works in place if that is B.
    if (strcmp(call->routine->name, "trmm") == 0) memcpy(word, word - 2, 2 * sizeof *word);
    const char *name = blas_name(call->routine, call->type);
    char symbol[32];
    snprintf(symbol, sizeof symbol, "cublas%c%s_v2", toupper(name[0]), name + 1);
    both->peer = bench_nvidia("cublas", symbol);
}

static void call_peer(void *context) {
    const contest *both = context;
    BENCH_CUDA((int)plain_invoke(both->peer, both->words));
}

static void call_on_cpu(void *context) {
    plain_work on_cpu = *(plain_work *)context;
    prepare(&on_cpu, cpu_queue);
    call_invar(&on_cpu);
    INVAR_CALL(queue_wait, cpu_queue);
}

static void sample(contest *both, void (*call)(void *)) {
    call(both);
    for (int i = 1; i < both->calls; i++) call(both);
    if (both->calls > 0) bench_device_wait();
}

static void sample_invar(void *both) {
    sample(both, call_invar);
}

static void sample_peer(void *both) {
    sample(both, call_peer);
}

static sweep_times measure(plain_case call, bool has_result_on_host) {
    const bool is_long = flops_of(&call) > 5e10;
    contest both = {.work = {.call = call, .copy = bench_device_copy}, .calls = has_result_on_host ? 0 : is_long ? 1 : 4};
    for (int operand = 0; operand < OPERANDS; operand++) both.work.operands[operand] = bench_device_alloc(operand_bytes(&call, operand) + 1);
    void *result_on_device = both.work.operands[OPERAND_RESULT];
    _Alignas(16) double result_on_host[5];
    const bool keeps_result = plain_takes(call.routine, "result") && !has_result_on_host;
    if (!keeps_result) both.work.operands[OPERAND_RESULT] = result_on_host;
    BENCH_CUDA(NVIDIA_CALL("cublas", SetPointerMode_v2, (void *, int), cublas, keeps_result ? DEVICE_POINTERS : HOST_POINTERS));

    prepare(&both.work, queue);
    const bool is_raced = has_peer(call.routine, call.type);
    if (is_raced) prepare_peer(&both);
    check_against_peer(&both.work, is_raced ? call_peer : call_on_cpu, bench_device_wait);
    bench_entry entries[] = {{.run = sample_invar, .context = &both}, {.run = is_raced ? sample_peer : NULL, .context = &both}};
    bench_race(entries, BENCH_LENGTH(entries), has_result_on_host ? (bench_method){7, 1e-3, 0} : (bench_method){is_long ? 1 : 3, 1e-6, 0});

    both.work.operands[OPERAND_RESULT] = result_on_device;
    for (int operand = 0; operand < OPERANDS; operand++) bench_device_free(both.work.operands[operand]);
    const int calls = both.calls > 0 ? both.calls : 1;
    return (sweep_times){.invar = entries[0].median / calls, .peer = entries[1].median / calls};
}

#define EACH_CHOSEN(routine, type, wanted_level)                                                                                \
    for (const plain_routine *routine = PLAIN_ROUTINES; routine < PLAIN_ROUTINES + PLAIN_ROUTINE_COUNT; routine++)              \
        for (const char *type = routine->types; *type; type++)                                                                  \
            if (routine->level == (wanted_level) && is_chosen(routine, *type))

static bool is_trsv(const plain_routine *routine) {
    return strcmp(routine->name, "trsv") == 0;
}

/* The roofline is the time that a large copy takes to move as many bytes. */
static void list_streaming(int level) {
    const double bandwidth = bench_device_bandwidth();
    printf("\nLevel %d\n%-14s %9s %10s %10s %10s\n", level, "", "n", "us", "% of roof", "over peer");
    bench_mean roof = {0}, ratio = {0};
    EACH_CHOSEN(routine, type, level) {
        const int64_t elements = (level == 1 ? 1ll << 29 : 1ll << 31) / bench_element_bytes(*type);
        const int64_t n = level == 1 ? elements : (int64_t)sqrt(elements) / 8 * 8;
        for (int variant = 0; variant < count_variants(routine) && !is_trsv(routine); variant++) {
            const plain_case call = listed_case(routine, *type, n, variant);
            const sweep_times times = measure(call, false);
            const double share = 100 * traffic_of(&call) / bandwidth / times.invar;
            printf("%-8s %-5s %9ld %10.1f %10.0f", blas_name(routine, *type), options_of(&call), n, times.invar * 1e6, share);
            bench_cell(times.peer / times.invar, 10, 2);
            printf("\n");
            bench_mean_add(&roof, share);
            bench_mean_add(&ratio, times.peer / times.invar);
        }
    }
    printf("Level %d: mean %.0f%% of the roofline, lowest %.0f%%; %.2f over cuBLAS, lowest %.2f\n", level, bench_mean_value(&roof), roof.lowest,
           bench_mean_value(&ratio), ratio.lowest);
}

/* One line of a table of sizes. The options go round with the sizes, from `turn` on. */
static void list_sizes(const plain_routine *routine, char type, const int64_t *sizes, int turn, bool has_result_on_host, bench_mean *mean) {
    printf("%-8s", blas_name(routine, type));
    for (; *sizes; sizes++, turn += 3) {
        const plain_case call = listed_case(routine, type, *sizes, turn % count_variants(routine));
        const sweep_times times = measure(call, has_result_on_host);
        printf(" | %7ld %-4s %9.1f", *sizes, options_of(&call), times.invar * 1e6);
        bench_cell(times.peer / times.invar, 5, 2);
        bench_mean_add(mean, times.peer / times.invar);
    }
    printf("\n");
}

static bool is_small_sum(const plain_routine *routine) {
    return strcmp(routine->name, "dot") == 0 || strcmp(routine->name, "nrm2") == 0;
}

static void list_table(const char *title, int level, bool (*is_listed)(const plain_routine *), const int64_t *sizes) {
    printf("\n%s: n, options, us, and the speed over cuBLAS's\n", title);
    bench_mean mean = {0};
    int turn = 0;
    EACH_CHOSEN(routine, type, level) {
        if (is_listed(routine)) list_sizes(routine, *type, sizes, turn++, level == 1, &mean);
    }
    printf("%s: mean %.2f, lowest %.2f\n", title, bench_mean_value(&mean), mean.lowest);
}

static bool has_any_peer(const plain_routine *routine) {
    return has_peer(routine, 'd');
}

static sweep_times measure_drawn(int level) {
    const plain_case call = drawn_case(level, 1 << 29, 2e11, has_peer);
    const bool has_result_on_host = plain_takes(call.routine, "result") && sweep_chance(0.5);
    if (has_result_on_host) sweep_describe(", to the host");
    return measure(call, has_result_on_host);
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
        {"level1", "cuBLAS", 100, measure_level1},
        {"level2", "cuBLAS", 100, measure_level2},
        {"level3", "cuBLAS", 100, measure_level3},
    };
    const bool sweeps = sweep_requested(argc, argv);
    if (!sweeps) choose(argc, argv, "level1 level2 level3 host-results");
    bench_cuda_start();
    BENCH_CUDA(NVIDIA_CALL("cublas", Create_v2, (void **), &cublas));
    const invar_device *cpu;
    INVAR_CALL(device_get, 0, &cpu);
    INVAR_CALL(queue_create, cpu, 0, &cpu_queue);
    INVAR_CALL(queue_create_on_cuda_stream, NULL, 0, &queue);
    if (sweeps) {
        sweep_run(FAMILIES, BENCH_LENGTH(FAMILIES));
        return 0;
    }
    const bool all = !has_word("level1") && !has_word("level2") && !has_word("level3") && !has_word("host-results");
    if (all || has_word("level1")) list_streaming(1);
    if (all || has_word("host-results")) list_table("Results on the host", 1, is_small_sum, (const int64_t[]){1000, 10000, 100000, 1000000, 0});
    if (all || has_word("level2")) list_streaming(2);
    if (all || has_word("level2")) list_table("trsv", 2, is_trsv, (const int64_t[]){512, 2048, 8192, 16384, 0});
    if (all || has_word("level3")) list_table("Level 3", 3, has_any_peer, (const int64_t[]){512, 1024, 2048, 4096, 8192, 0});
    return 0;
}
