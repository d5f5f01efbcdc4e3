/* Batched BLAS other than gemm on the CPU, beside oneMKL, whose results Invar's must match.
 *
 *     blas-cpu [small] [large] [threads] [other] [gemm3m] [trsm] [syrk] [gemv] [dgmm] [axpy] [copy] [omatcopy] [imatcopy] [omatadd]
 *
 * Both are timed with strides and with pointer arrays. The ratios set Invar's slower form against oneMKL's faster. */
#define _GNU_SOURCE
#include "draw.h"

#include <math.h>
#include <mkl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A batch has about this many bytes for each thread, which fits every L2 cache of interest, or else one entry. */
enum { CACHED_BYTES = 192 << 10 };
enum { MKL_STRIDED, MKL_POINTERS, INVAR_STRIDED, INVAR_POINTERS, SIDES };

static invar_queue *queue;
static int cpus, threads;
static bool wanted[ROUTINES];

static void run_mkl(void *call) {
    const blas_call *x = call;
    FOR_ROUTINE(CBLAS, C_MATCOPY, C_ADD)
}

static void run_invar(void *call) {
    call_invar(queue, call);
}

static double measure(blas_case shape) {
    blas_batch batch;
    batch_describe(&batch, shape);
    const int64_t count = batch.call.value[SIZE] = threads * batch_count(&batch, CACHED_BYTES);
    char *data[3];
    void **tables[3];
    for (int operand = A; operand <= C; operand++) {
        batch_fill(&batch, operand, data[operand] = bench_alloc(count * batch.bytes[operand]), count, false);
        tables[operand] = bench_alloc(count * sizeof(void *));
        for (int64_t i = 0; i < count; i++) tables[operand][i] = data[operand] + i * batch.bytes[operand];
    }

    const size_t bytes = count * batch.bytes[C];
    char *start = memcpy(bench_alloc(bytes), data[C], bytes), *expected = bench_alloc(bytes);
    blas_call calls[SIDES];
    bench_entry sides[SIDES] = {0};
    for (int side = 0; side < SIDES; side++) {
        blas_call *x = &calls[side];
        *x = batch.call;
        x->strided = side == MKL_STRIDED || side == INVAR_STRIDED;
        if (!x->strided && shape.routine == OMATADD) continue;
        for (int operand = A; operand <= C; operand++) x->data[operand] = x->strided ? (void *)data[operand] : tables[operand];
        for (int field = 0; side < INVAR_STRIDED && is_matcopy(shape.routine) && field < M; field++) {
            VALUE(field) = letter_of(VALUE(field));
            ARRAY(field) = &VALUE(field);
        }
        sides[side] = (bench_entry){.run = side < INVAR_STRIDED ? run_mkl : run_invar, .context = x};
        memcpy(data[C], start, bytes);
        sides[side].run(x);
        if (side == 0) memcpy(expected, data[C], bytes);
        batch_compare(&batch, data[C], expected, count, side < INVAR_STRIDED ? "oneMKL" : "Invar");
    }
    if (shape.routine == TRSM) batch_fill(&batch, A, data[A], count, true);
    bench_race(sides, SIDES, threads > 1 ? (bench_method){4, 1.5e-3, 1.5e-3} : (bench_method){count > 1 ? 9 : 3, 1e-4, 0});

    const double peer = fmin(sides[MKL_STRIDED].best, sides[MKL_POINTERS].best);
    const double ratio = peer / fmax(sides[INVAR_STRIDED].best, sides[INVAR_POINTERS].best);
    const double times[] = {sides[INVAR_STRIDED].best, sides[INVAR_POINTERS].best, peer};
    batch_print(&batch);
    for (size_t column = 0; column < BENCH_LENGTH(times); column++) bench_cell(times[column] / count * 1e9, 10, 1);
    bench_cell(ratio, 8, 2);
    putchar('\n');
    for (int operand = A; operand <= C; operand++) {
        free(data[operand]);
        free(tables[operand]);
    }
    free(start);
    free(expected);
    return ratio;
}

static void print_header(const char *title) {
    printf("\n%s, %d thread%s, ns an entry\n", title, threads, threads > 1 ? "s" : "");
    printf("%-22s %5s %10s %10s %10s %8s\n", "case", "alpha", "strided", "pointers", "oneMKL", "/oneMKL");
}

/* Every size has the first options, and every second the others too. axpy and copy have the square of the size. */
static void table(const char *title, const int *sizes, const char *types) {
    static const struct {
        const char *options[4];
        double alpha[4];
    } CASES[ROUTINES] = {
        [GEMM3M] = {{"NN"}, {1}},
        [TRSM] = {{"LLN", "LUT", "RUN"}, {1, 1, 1}},
        [SYRK] = {{"LN", "UT"}, {1, 1}},
        [GEMV] = {{"N", "T"}, {1, 1}},
        [DGMM] = {{"L", "R"}, {1, 1}},
        [AXPY] = {{""}, {0.5}},
        [COPY] = {{""}, {1}},
        [OMATCOPY] = {{"T", "T", "N"}, {-1, 1, -1}},
        [IMATCOPY] = {{"T", "N"}, {-1, -1}},
        [OMATADD] = {{"NT", "NN"}, {-1, -1}},
    };
    print_header(title);
    for (blas_routine routine = GEMM3M; routine < ROUTINES; routine++) {
        bench_mean all = {0}, of_type[4] = {0};
        for (int t = 0; wanted[routine] && types[t]; t++) {
            if (routine == GEMM3M && !strchr("cz", types[t])) continue;
            for (int option = 0; CASES[routine].options[option]; option++) {
                for (int i = 0, n; (n = sizes[i]); i++) {
                    if (option > 0 && routine != GEMV && i % 2) continue;
                    const bool vector = routine == AXPY || routine == COPY;
                    const double ratio = measure((blas_case){routine, types[t], CASES[routine].options[option], vector ? 1 : n, vector ? n * n : n,
                                                             routine == GEMM3M || routine == SYRK ? n : 0, CASES[routine].alpha[option]});
                    bench_mean_add(&all, ratio);
                    bench_mean_add(&of_type[t], ratio);
                }
            }
        }
        if (all.count == 0) continue;
        printf("  %-8s geometric mean %5.2f, lowest %.2f;", routine_name(routine), bench_mean_value(&all), all.lowest);
        for (int t = 0; types[t]; t++) {
            if (of_type[t].count > 0) printf(" %c %.2f", types[t], bench_mean_value(&of_type[t]));
        }
        putchar('\n');
    }
}

/* Both libraries read their thread settings once, so each section has a process of its own. */
static void start(int count) {
    bench_set_threads(threads = count);
    mkl_set_dynamic(0);
    mkl_set_num_threads(count);
    const invar_device *cpu;
    INVAR_CALL(device_get, 0, &cpu);
    INVAR_CALL(queue_create, cpu, 0, &queue);
}

static void small(void) {
    start(1);
    table("Up to 16", (const int[]){2, 3, 4, 5, 7, 6, 8, 9, 12, 13, 16, 0}, "sdcz");
}

static void large(void) {
    start(1);
    table("23 to 256", (const int[]){23, 32, 64, 48, 100, 128, 256, 0}, "sdcz");
}

static void threaded(void) {
    start(cpus);
    table("8 to 100", (const int[]){8, 32, 100, 0}, "dc");
}

static void other(void) {
    static const blas_case CASES[] = {
        {TRSM, 0, "LLN", 16, 1, 0, 1},      {TRSM, 0, "LLN", 64, 1, 0, 1},      {TRSM, 0, "LLT", 64, 1, 0, 1},      {TRSM, 0, "LUN", 256, 1, 0, 1},
        {TRSM, 0, "LLN", 64, 3, 0, 1},      {TRSM, 0, "LLN", 8, 500, 0, 1},     {TRSM, 0, "LLN", 700, 700, 0, 1},   {SYRK, 0, "LN", 8, 8, 500, 1},
        {SYRK, 0, "LT", 8, 8, 500, 1},      {SYRK, 0, "UN", 200, 200, 4, 1},    {SYRK, 0, "LN", 700, 700, 700, 1},  {GEMV, 0, "N", 8, 2000, 0, 1},
        {GEMV, 0, "N", 2000, 8, 0, 1},      {GEMV, 0, "T", 8, 2000, 0, 1},      {GEMV, 0, "T", 2000, 8, 0, 1},      {GEMV, 0, "N", 2000, 2000, 0, 1},
        {GEMV, 0, "T", 2000, 2000, 0, 1},   {OMATCOPY, 0, "T", 3, 2000, 0, 1},  {OMATCOPY, 0, "T", 2000, 2000, 0, 1}, {IMATCOPY, 0, "T", 100, 300, 0, 1},
        {IMATCOPY, 0, "T", 2000, 2000, 0, 1}, {COPY, 0, "", 1, 1 << 22, 0, 1},
    };
    start(1);
    print_header("Thin and large shapes");
    bench_mean mean = {0};
    for (size_t i = 0; i < 2 * BENCH_LENGTH(CASES); i++) {
        blas_case shape = CASES[i / 2];
        shape.type = "dc"[i % 2];
        if (wanted[shape.routine]) bench_mean_add(&mean, measure(shape));
    }
    printf("  geometric mean %5.2f, lowest %.2f\n", bench_mean_value(&mean), mean.lowest);
}

int main(int argc, char **argv) {
    static const bench_section sections[] = {{"small", small}, {"large", large}, {"threads", threaded}, {"other", other}};
    if (sweep_requested(argc, argv)) return sweep_blas();

    int named_routines = 0, named_sections = 0;
    for (blas_routine routine = GEMM3M; routine < ROUTINES; routine++) named_routines += wanted[routine] = bench_selected(argc, argv, routine_name(routine));
    for (size_t s = 0; s < BENCH_LENGTH(sections); s++) named_sections += bench_selected(argc, argv, sections[s].name);
    if (named_routines + named_sections < argc - 1) bench_fail("usage: %s [small] [large] [threads] [other] [routine...]", argv[0]);
    if (named_routines == 0) memset(wanted, true, sizeof wanted);

    setvbuf(stdout, NULL, _IOLBF, 0);
    cpus = bench_print_cpu();
    printf("Peer: oneMKL %d.%d\n", __INTEL_MKL__, __INTEL_MKL_UPDATE__);
    for (size_t s = 0; s < BENCH_LENGTH(sections); s++) {
        if (named_sections == 0 || bench_selected(argc, argv, sections[s].name)) bench_in_child(sections[s].run);
    }
    return 0;
}
