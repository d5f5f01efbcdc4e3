/* Batched BLAS other than gemm on an NVIDIA GPU, beside the roofline and, where it has the routine, cuBLAS.
 *
 *     blas-gpu [trsm] [gemv] [syrk] [dgmm] [axpy] [copy] [omatcopy] [imatcopy] [omatadd] [s] [d] [c] [z]
 *
 * The first and last entries of every result are checked against the CPU's. */
#include "../support/cuda.h"
#include "draw.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BATCH_BYTES ((size_t)1 << 30)
/* The data repeats after this many bytes of entries. */
enum { PATTERN_BYTES = 256 << 10, LARGEST_ENTRY_BYTES = 16 << 20, MAX_ENTRIES = 1 << 22, CALLS = 4, SECTOR_BYTES = 64 };

static invar_queue *queue, *cpu_queue;
static void *cublas;
static double bandwidth;
/* With the argument `defaults`, a batch has at most this many entries, and the queue has no flags. */
enum { EVERYDAY_ENTRIES = 10000 };
static bool defaults;
static char *device[3], *pattern[3], *expected, *found;
static void **tables[3], **host_table;

typedef enum { STRIDES, POINTERS, CUBLAS, ROUTES } route;

typedef struct {
    const blas_batch *batch;
    route route;
    bench_function peer;
} job;

static void call_cublas(const job *work) {
    const blas_call *x = &work->batch->call;
    const int operation = VALUE(TRANSA) - INVAR_NO_TRANSPOSE;
    if (x->routine == TRSM) {
        int (*trsm)(void *, int, int, int, int, int, int, const void *, void *, int, void *, int, int) = (__typeof__(trsm))work->peer;
        BENCH_CUDA(trsm(cublas, VALUE(SIDE) == INVAR_RIGHT, VALUE(UPLO) == INVAR_UPPER, operation, 0, VALUE(M), VALUE(N), ARRAY(ALPHA), tables[A],
                        VALUE(LDA), tables[C], VALUE(LDC), VALUE(SIZE)));
    } else {
        int (*gemv)(void *, int, int, int, const void *, void *, int, long long, void *, int, long long, const void *, void *, int, long long, int) =
            (__typeof__(gemv))work->peer;
        BENCH_CUDA(gemv(cublas, operation, VALUE(M), VALUE(N), ARRAY(ALPHA), device[A], VALUE(LDA), VALUE(STRIDE_A), device[B], 1, VALUE(STRIDE_B),
                        ARRAY(BETA), device[C], 1, VALUE(STRIDE_C), VALUE(SIZE)));
    }
}

static void call_once(const job *work) {
    blas_call call = work->batch->call;
    call.strided = work->route == STRIDES;
    for (int operand = A; operand <= C; operand++) call.data[operand] = call.strided ? (void *)device[operand] : tables[operand];
    work->route == CUBLAS ? call_cublas(work) : call_invar(queue, &call);
}

static void call_and_wait(void *work) {
    for (int i = 0; i < CALLS; i++) call_once(work);
    bench_device_wait();
}

/* Fills an operand with copies of its pattern. */
static void spread(const blas_batch *batch, int operand, int64_t period) {
    const size_t all = batch->call.value[SIZE] * batch->bytes[operand];
    size_t done = period * batch->bytes[operand];
    bench_device_copy(device[operand], pattern[operand], done);
    for (; done < all; done *= 2) bench_device_copy(device[operand] + done, device[operand], all - done < done ? all - done : done);
}

/* What syrk moves if memory goes in sectors of 64 bytes, each of which is read and written if it has an element of the triangle. */
static double syrk_traffic_in_sectors(const blas_batch *batch) {
    const size_t n = batch->shape.n, size = bench_element_bytes(batch->shape.type), entries = SECTOR_BYTES;
    size_t sectors = 0, previous = -1;
    for (size_t at = 0; at < entries * n * n; at++) {
        const size_t row = at % n, column = at / n % n, sector = at * size / SECTOR_BYTES;
        if ((batch->call.value[UPLO] == INVAR_UPPER ? row <= column : row >= column) && sector != previous) {
            sectors++;
            previous = sector;
        }
    }
    return batch->bytes[A] + 2.0 * sectors * SECTOR_BYTES / entries;
}

typedef struct {
    bench_mean roofline, sectors, peer;
} means;

static void measure(blas_case shape, means *totals) {
    blas_batch batch;
    batch_describe(&batch, shape);
    const int64_t period = batch_count(&batch, PATTERN_BYTES), most = batch_count(&batch, BATCH_BYTES);
    const int64_t limit = defaults ? EVERYDAY_ENTRIES : MAX_ENTRIES;
    const int64_t count = ((most < limit ? most : limit) + (defaults ? period - 1 : 0)) / period * period;
    const size_t period_bytes = period * batch.bytes[C];

    for (int operand = A; operand <= C; operand++) batch_fill(&batch, operand, batch.call.data[operand] = pattern[operand], period, false);
    batch.call.data[C] = memcpy(expected, pattern[C], period_bytes);
    batch.call.value[SIZE] = period;
    call_invar(cpu_queue, &batch.call);
    batch.call.value[SIZE] = count;
    for (int operand = A; operand <= C; operand++) {
        if (!batch.bytes[operand]) continue;
        spread(&batch, operand, period);
        for (int64_t i = 0; i < count; i++) host_table[i] = device[operand] + i * batch.bytes[operand];
        bench_device_copy(tables[operand], host_table, count * sizeof *host_table);
    }

    char name[64];
    snprintf(name, sizeof name, "cublas%c%s", shape.type - 'a' + 'A', shape.routine == TRSM ? "trsmBatched" : "gemvStridedBatched");
    job jobs[ROUTES];
    bench_entry entries[ROUTES] = {0};
    for (route way = 0; way < ROUTES; way++) {
        if (way == CUBLAS ? shape.routine != TRSM && shape.routine != GEMV : way == POINTERS && shape.routine == OMATADD) continue;
        jobs[way] = (job){&batch, way, way == CUBLAS ? bench_nvidia("cublas", name) : NULL};
        entries[way] = (bench_entry){.run = call_and_wait, .context = &jobs[way]};
        spread(&batch, C, period);
        call_once(&jobs[way]);
        for (int last = 0; last < 2; last++) {
            bench_device_copy(found, device[C] + last * (count - period) * batch.bytes[C], period_bytes);
            batch_compare(&batch, found, expected, period, way == CUBLAS ? "cuBLAS" : "Invar");
        }
    }
    if (shape.routine == TRSM) {
        batch_fill(&batch, A, pattern[A], period, true);
        spread(&batch, A, period);
    }
    bench_race(entries, ROUTES, (bench_method){.rounds = 3, .sample_seconds = 1e-6});

    const double floor = 100.0 * CALLS * count * batch.traffic / bandwidth, slower = fmax(entries[STRIDES].median, entries[POINTERS].median);
    const double in_sectors = shape.routine == SYRK ? floor / slower * syrk_traffic_in_sectors(&batch) / batch.traffic : NAN;
    batch_print(&batch);
    for (route way = 0; way < ROUTES; way++) bench_cell(floor / entries[way].median, 8, 1);
    bench_cell(entries[CUBLAS].median / slower, 8, 2);
    bench_cell(in_sectors, 8, 1);
    putchar('\n');
    bench_mean_add(&totals->roofline, floor / slower);
    bench_mean_add(&totals->sectors, in_sectors);
    bench_mean_add(&totals->peer, entries[CUBLAS].median / slower);
}

static void print_mean(const char *what, const bench_mean *mean) {
    if (mean->count > 0) printf("    geometric mean %6.2f %s, lowest %.2f\n", bench_mean_value(mean), what, mean->lowest);
}

static void measure_routine(blas_routine routine, char type) {
    /* Every size has the first options, and every third the others too. */
    static const struct {
        int sizes[12];
        const char *options[4];
        double alpha;
    } CASES[ROUTINES] = {
        [TRSM] = {{8, 9, 12, 16, 23, 24, 32, 48, 57, 64}, {"LLN", "LUN", "LLT", "RUN"}, 1},
        [GEMV] = {{4, 5, 6, 8, 9, 16, 23, 32, 48, 64}, {"N", "T"}, 1},
        [SYRK] = {{4, 5, 8, 16, 23, 32, 48, 64}, {"LN", "UT"}, 1},
        [DGMM] = {{4, 5, 8, 16, 23, 32, 64}, {"L", "R"}, 1},
        [AXPY] = {{32, 125, 512, 1000, 100000}, {""}, 0.5},
        [COPY] = {{32, 125, 512, 1000, 100000}, {""}, 1},
        [OMATCOPY] = {{4, 5, 8, 16, 23, 32, 64, 200}, {"T", "N"}, -1},
        [IMATCOPY] = {{4, 5, 8, 16, 23, 32, 64, 200}, {"T", "N"}, -1},
        [OMATADD] = {{4, 5, 8, 16, 23, 32, 64, 200}, {"NT", "NN", "TT"}, -1},
    };
    means totals = {0};
    for (int option = 0; option < 4 && CASES[routine].options[option]; option++) {
        for (int i = 0, n; i < 12 && (n = CASES[routine].sizes[i]); i += option == 0 || routine == GEMV ? 1 : 3) {
            const int m = routine == AXPY || routine == COPY ? 1 : n;
            measure((blas_case){routine, type, CASES[routine].options[option], m, n, routine == SYRK ? n : 0, CASES[routine].alpha}, &totals);
        }
    }
    print_mean("% of the roofline", &totals.roofline);
    print_mean("% in sectors", &totals.sectors);
    print_mean("x cuBLAS", &totals.peer);
}

int main(int argc, char **argv) {
    if (sweep_requested(argc, argv)) return sweep_blas();
    char types[5] = "";
    bool named[ROUTINES] = {false}, any_named = false;
    for (const char *type = "sdcz"; *type; type++) {
        if (argc > 1 && bench_selected(argc, argv, (char[]){*type, 0})) types[strlen(types)] = *type;
    }
    defaults = argc > 1 && bench_selected(argc, argv, "defaults");
    int known = strlen(types) + defaults;
    for (blas_routine routine = TRSM; argc > 1 && routine < ROUTINES; routine++) {
        known += named[routine] = bench_selected(argc, argv, routine_name(routine));
        any_named |= named[routine];
    }
    if (known < argc - 1) bench_fail("usage: %s [defaults] [routine...] [s] [d] [c] [z]", argv[0]);

    setvbuf(stdout, NULL, _IOLBF, 0);
    bench_cuda_start();
    BENCH_CUDA(((int (*)(void **))bench_nvidia("cublas", "cublasCreate_v2"))(&cublas));
    const invar_device *cpu;
    INVAR_CALL(device_get, 0, &cpu);
    INVAR_CALL(queue_create, cpu, 0, &cpu_queue);
    INVAR_CALL(queue_create_on_cuda_stream, NULL, defaults ? 0 : INVAR_QUEUE_TRUST_POINTER_ARRAYS, &queue);
    bandwidth = bench_device_bandwidth();
    for (int operand = A; operand <= C; operand++) {
        device[operand] = bench_device_alloc(BATCH_BYTES);
        tables[operand] = bench_device_alloc(MAX_ENTRIES * sizeof(void *));
        pattern[operand] = bench_alloc(LARGEST_ENTRY_BYTES);
    }
    host_table = bench_alloc(MAX_ENTRIES * sizeof(void *));
    expected = bench_alloc(LARGEST_ENTRY_BYTES);
    found = bench_alloc(LARGEST_ENTRY_BYTES);

    printf("Percent of the roofline, %.0f GB/s. The last two columns and the means are for Invar's slower form.\n", bandwidth / 1e9);
    printf("%-23s %4s %8s %8s %8s %8s %8s\n", "case", "alpha", "strided", "pointers", "cuBLAS", "/cuBLAS", "sectors");
    for (blas_routine routine = TRSM; routine < ROUTINES; routine++) {
        for (const char *type = *types ? types : "sdcz"; *type && (named[routine] || !any_named); type++) measure_routine(routine, *type);
    }
    return 0;
}
