/* gemm_batch on an NVIDIA GPU, beside cuBLAS. Sections: small, defaults, large, groups, inspection, heap, latency,
 * and those of sharing.c: shared, contractions, long-sums.
 *
 * A batch holds 1 GiB, and beta is 1. The roofline is the longer of two times: the matrices' bytes (C twice, pointer
 * arrays not at all) at the speed of a device copy, and the operations at the speed of one large cuBLAS product. */

#include "sharing.h"
#include "work.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { A, B, C, CALLS = 4 };

typedef struct {
    int m, n, k;
    const char *transposes;
} shape;

static work batch;
static double single_peak, double_peak;

static double peak(char type) {
    double seconds;
    work_uniform(&batch, type, 6144, 6144, 6144, "NN", 1);
    work_race(&batch, (route[]){cublas_plain}, 1, 2, &seconds);
    return batch.flops / seconds;
}

static double percent_of_roofline(double seconds) {
    const double rate = batch.type == 's' || batch.type == 'c' ? single_peak : double_peak;
    return 100 * fmax(batch.bytes / copy_bandwidth, batch.flops / rate) / seconds;
}

static void uniform_table(const char *types, const shape *shapes, size_t count) {
    static const route ROUTES[] = {invar_strided, cublas_strided, invar_pointers, cublas_pointers};
    printf("%% of the roofline        strided               pointer arrays\n");
    printf("                    Invar cuBLAS  ratio   Invar cuBLAS  ratio\n");
    for (; *types; types++) {
        bench_mean percent = {0}, ratio = {0};
        for (const shape *s = shapes; s < shapes + count; s++) {
            double seconds[BENCH_LENGTH(ROUTES)];
            work_uniform(&batch, *types, s->m, s->n, s->k, s->transposes, 0);
            work_race(&batch, ROUTES, BENCH_LENGTH(ROUTES), CALLS, seconds);
            printf("%c %3d %3d %3d %s", *types, s->m, s->n, s->k, s->transposes);
            for (const double *pair = seconds; pair < seconds + BENCH_LENGTH(ROUTES); pair += 2) {
                bench_cell(percent_of_roofline(pair[0]), 7, 1);
                bench_cell(percent_of_roofline(pair[1]), 6, 1);
                bench_cell(pair[1] / pair[0], 6, 2);
                bench_mean_add(&percent, percent_of_roofline(pair[0]));
                bench_mean_add(&ratio, pair[1] / pair[0]);
            }
            printf("\n");
        }
        printf("%c: %.1f%% of the roofline (lowest %.1f%%), %.2fx cuBLAS (lowest %.2fx)\n", *types, bench_mean_value(&percent),
               percent.lowest, bench_mean_value(&ratio), ratio.lowest);
    }
}

static const shape SMALL_SHAPES[] = {{4, 4, 4, "NN"},    {5, 5, 5, "NN"},    {8, 8, 8, "NN"},    {9, 9, 9, "NN"},    {12, 12, 12, "NN"},
                                     {16, 16, 16, "NN"}, {23, 23, 23, "NN"}, {31, 31, 31, "NN"}, {32, 32, 32, "NN"}, {7, 13, 5, "NN"},
                                     {32, 4, 16, "NN"},  {6, 30, 27, "NT"},  {20, 20, 8, "TN"},  {16, 16, 16, "TT"}};

static void small(void) {
    uniform_table("sdz", SMALL_SHAPES, BENCH_LENGTH(SMALL_SHAPES));
}

/* Batches of everyday sizes, on a queue with no flags, with a wait after each call. */
static void defaults(void) {
    static const route ROUTES[] = {invar_strided, cublas_strided, invar_inspected, cublas_pointers};
    for (int entries = 1000; entries <= 100000; entries *= 10) {
        bench_mean strided = {0}, pointers = {0};
        for (const shape *s = SMALL_SHAPES; s < SMALL_SHAPES + BENCH_LENGTH(SMALL_SHAPES); s++) {
            double seconds[BENCH_LENGTH(ROUTES)];
            /* The largest shapes would pass the size of a full batch. */
            const int64_t most = WORK_BYTES / (sizeof(double) * (s->m * s->k + s->k * s->n + s->m * s->n));
            work_uniform(&batch, 'd', s->m, s->n, s->k, s->transposes, entries < most ? entries : 0);
            work_race(&batch, ROUTES, BENCH_LENGTH(ROUTES), 1, seconds);
            bench_mean_add(&strided, seconds[1] / seconds[0]);
            bench_mean_add(&pointers, seconds[3] / seconds[2]);
        }
        printf("d, %6d entries: strided %.2fx cuBLAS (lowest %.2fx), pointer arrays %.2fx (lowest %.2fx)\n", entries,
               bench_mean_value(&strided), strided.lowest, bench_mean_value(&pointers), pointers.lowest);
    }
}

static void large(void) {
    static const shape SHAPES[] = {{48, 48, 48, "NN"},    {64, 64, 64, "NN"},    {77, 77, 77, "NN"},    {96, 96, 96, "NN"},
                                   {128, 128, 128, "NN"}, {160, 160, 160, "NN"}, {200, 200, 200, "NN"}, {256, 256, 256, "NN"},
                                   {128, 128, 128, "TN"}, {256, 256, 256, "NT"}, {192, 56, 100, "TT"}};
    uniform_table("sdz", SHAPES, BENCH_LENGTH(SHAPES));
}

/* Each of m, n and k is uniform in the range, and the groups have the same number of entries. */
static void mixed(char type, int groups, int smallest, int largest) {
    batch.type = type;
    batch.groups = groups;
    size_t elements = 0;
    for (int g = 0; g < groups; g++) {
        int64_t *sizes[] = {&batch.m[g], &batch.n[g], &batch.k[g]};
        for (int i = 0; i < 3; i++) {
            *sizes[i] = smallest + (int)((bench_random() + 1) / 2 * (largest - smallest + 1));
        }
        batch.transa[g] = batch.transb[g] = INVAR_NO_TRANSPOSE;
        elements += batch.m[g] * batch.k[g] + batch.k[g] * batch.n[g] + batch.m[g] * batch.n[g];
    }
    for (int g = 0; g < groups; g++) {
        batch.count[g] = (int64_t)fmax(1, round((double)WORK_BYTES / (elements * bench_element_bytes(type))));
    }
    work_lay_out(&batch);
}

static void groups(void) {
    static const route ROUTES[] = {invar_pointers, cublas_grouped, cublas_pointers, cublas_strided};
    printf("%% of the roofline          Invar  cuBLAS: grouped, a loop of batched, of strided   Invar / best\n");
    for (const char *type = "sd"; *type; type++) {
        for (int range = 0; range < 2; range++) {
            for (int count = 10; count <= MAX_GROUPS; count *= 10) {
                double seconds[BENCH_LENGTH(ROUTES)];
                mixed(*type, count, range ? 8 : 4, range ? 128 : 32);
                /* One loop over many groups is already a long sample. */
                work_race(&batch, ROUTES, 2, CALLS, seconds);
                work_race(&batch, ROUTES + 2, 2, count < 1000 ? CALLS : 1, seconds + 2);
                printf("%c %s %5d groups", *type, range ? "8..128" : "4..32 ", count);
                for (size_t i = 0; i < BENCH_LENGTH(ROUTES); i++) {
                    bench_cell(percent_of_roofline(seconds[i]), i ? 15 : 10, 1);
                }
                bench_cell(fmin(seconds[1], fmin(seconds[2], seconds[3])) / seconds[0], 15, 2);
                printf("\n");
            }
        }
    }
}

static void inspection(void) {
    static const route ROUTES[] = {invar_pointers, invar_inspected, invar_heap_pointers, invar_inspected_heap_pointers};
    static const struct {
        char type;
        int n, count;
    } CASES[] = {{'d', 8, 100}, {'d', 8, 4000}, {'d', 8, 10000}, {'d', 8, 100000}, {'s', 4, 0}, {'d', 4, 0}, {'d', 8, 0}, {'d', 32, 0}};
    printf("us a call, with its wait    arrays on the device          arrays on the heap\n");
    printf("                        trusted inspected          trusted inspected\n");
    for (size_t i = 0; i < BENCH_LENGTH(CASES); i++) {
        double seconds[BENCH_LENGTH(ROUTES)];
        work_uniform(&batch, CASES[i].type, CASES[i].n, CASES[i].n, CASES[i].n, "NN", CASES[i].count);
        work_race(&batch, ROUTES, BENCH_LENGTH(ROUTES), 1, seconds);
        printf("%c n=%-2d %7ld entries", batch.type, CASES[i].n, batch.entries);
        for (const double *pair = seconds; pair < seconds + BENCH_LENGTH(ROUTES); pair += 2) {
            bench_cell(1e6 * pair[0], 9, 1);
            bench_cell(1e6 * pair[1], 9, 1);
            printf("%7s", "");
        }
        printf("\n");
    }
}

static work on_device;

static void copy_and_cublas(const work *on_heap) {
    for (int operand = A; operand <= C; operand++) {
        bench_device_copy(on_device.data[operand], on_heap->data[operand], on_heap->data_bytes[operand]);
    }
    cublas_strided(&on_device);
    bench_device_copy(on_heap->data[C], on_device.data[C], on_heap->data_bytes[C]);
}

/* The driver's pinned memory shows in the process's resident shared memory. */
static double shared_mebibytes(void) {
    FILE *status = fopen("/proc/self/status", "r");
    char line[256];
    double kibibytes = NAN;
    while (status && fgets(line, sizeof line, status) && sscanf(line, "RssShmem: %lf", &kibibytes) != 1) {
    }
    if (status) {
        fclose(status);
    }
    return kibibytes / 1024;
}

static void heap(void) {
    static const route ROUTES[] = {invar_strided, invar_inspected_heap_pointers, copy_and_cublas};
    printf("ms for 1 GiB on the heap   strided pointers   cudaMemcpy + cuBLAS   ratios      pinned MiB held\n");
    const invar_device *gpu;
    INVAR(invar_queue_get_device)(inspecting_queue, &gpu);
    char *memory = bench_alloc(WORK_BYTES);
    for (int n = 8; n <= 128; n *= 4) {
        work_uniform(&on_device, 'd', n, n, n, "NN", 0);
        batch = on_device;
        for (int operand = A; operand <= C; operand++) {
            batch.data[operand] = memory + operand * batch.data_bytes[A];
            bench_device_copy(batch.data[operand], on_device.data[operand], batch.data_bytes[operand]);
        }
        work_point(&batch);
        INVAR(invar_device_trim)(gpu);
        double seconds[BENCH_LENGTH(ROUTES)], before = shared_mebibytes();
        work_race(&batch, ROUTES, BENCH_LENGTH(ROUTES), 1, seconds);
        printf("d n=%-3d %26.1f %8.1f %21.1f %6.2f %5.2f %12.0f\n", n, 1e3 * seconds[0], 1e3 * seconds[1], 1e3 * seconds[2],
               seconds[2] / seconds[0], seconds[2] / seconds[1], shared_mebibytes() - before);
    }
    free(memory);
}

/* Few enough calls in a row that the stream never fills. */
static double host_microseconds(route run) {
    enum { SAMPLES = 51, IN_A_ROW = 100 };
    double samples[SAMPLES];
    work_check(&batch, run);
    for (int i = 0; i < SAMPLES; i++) {
        const double start = bench_now();
        for (int call = 0; call < IN_A_ROW; call++) {
            run(&batch);
        }
        samples[i] = 1e6 * (bench_now() - start) / IN_A_ROW;
        bench_device_wait();
    }
    return bench_median(samples, SAMPLES);
}

static void latency(void) {
    work_uniform(&batch, 'd', 8, 8, 8, "NN", 100);
    printf("us of host time for an asynchronous call, 100 products of n=8 in device memory\n");
    printf("strided:        Invar %.2f, cuBLAS %.2f\n", host_microseconds(invar_strided), host_microseconds(cublas_strided));
    printf("pointer arrays: Invar %.2f, cuBLAS %.2f\n", host_microseconds(invar_pointers), host_microseconds(cublas_pointers));
}

int main(int argc, char **argv) {
    static const bench_section SECTIONS[] = {{"small", small}, {"defaults", defaults}, {"large", large}, {"groups", groups},
                                             {"inspection", inspection}, {"heap", heap}, {"latency", latency},
                                             {"shared", shared_operands}, {"contractions", contractions}, {"long-sums", long_sums}};
    bench_allow(argc, argv, "small defaults large groups inspection heap latency shared contractions long-sums");
    setvbuf(stdout, NULL, _IOLBF, 0);
    work_start();
    single_peak = peak('s');
    double_peak = peak('d');
    printf("ceilings: copy %.0f GB/s, sgemm %.1f TFLOP/s, dgemm %.1f TFLOP/s\n", copy_bandwidth / 1e9, single_peak / 1e12, double_peak / 1e12);
    for (size_t i = 0; i < BENCH_LENGTH(SECTIONS); i++) {
        if (bench_selected(argc, argv, SECTIONS[i].name)) {
            printf("\n-- %s\n", SECTIONS[i].name);
            SECTIONS[i].run();
        }
    }
    return 0;
}
