/* Reduce, scan and sort on an NVIDIA GPU, beside CUB and thrust. Every result is compared with CUB's.
 *
 *   algo-gpu [latency] [bandwidth] [radix] [segmented] [comparison] [placement]
 *
 * Times are medians on the host's clock, from an idle device to an idle device or to the result's arrival.
 */
#include "../support/cuda.h"
#include "draw.h"
#include "peers.h"

#include <invar.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define UNORDERED NULL, 0, NULL

enum { BUFFERS = 7, SORT_ROUNDS = 5, LARGE_LENGTH = 1 << 26 };
static const size_t BUFFER_BYTES = (size_t)1 << 30;

INVAR_OPERATOR(add_floats, NULL, float, float, float, invar_none, return a + b;);
INVAR_OPERATOR(add_doubles, NULL, double, double, double, invar_none, return a + b;);
INVAR_OPERATOR(compare_words, NULL, bool, uint32_t, uint32_t, invar_none, return a < b;);

static const invar_device *gpu;
static invar_queue *queue;
static void *buffers[BUFFERS];
static float *pinned;
static const char *placement;

static void start(int count) {
    setvbuf(stdout, NULL, _IOLBF, 0);
    bench_cuda_start();
    bench_check(invar_device_default_gpu(&gpu));
    bench_check(invar_queue_create_on_cuda_stream(NULL, 0, &queue));
    bench_check(invar_malloc(queue, INVAR_MEMORY_DEVICE, (int64_t)BUFFER_BYTES, &buffers[0]));
    for (int i = 1; i < count; i++) {
        buffers[i] = bench_device_alloc(BUFFER_BYTES);
    }
    peers_start(BUFFER_BYTES);
}

static void expect_same(const void *ours, const void *theirs, size_t bytes) {
    if (!same_on_device(ours, theirs, bytes)) {
        bench_fail("Invar and CUB disagree");
    }
}

typedef struct {
    int64_t n;
    int size;
    const invar_op *op;
    float sum;
} fold_case;

static invar_data_type real_type(const fold_case *c) { return c->size == 4 ? INVAR_F32 : INVAR_F64; }

static void invar_to_host(void *context) {
    fold_case *c = context;
    bench_check(invar_reduce(queue, c->n, INVAR_F32, buffers[0], INVAR_F32, &c->sum, NULL, INVAR_PLUS, UNORDERED));
}

static void invar_unpooled(void *context) {
    invar_to_host(context);
    bench_check(invar_device_trim(gpu));
}

static void thrust_to_host(void *context) {
    fold_case *c = context;
    c->sum = thrust_sum(buffers[0], c->n);
}

static void cub_to_host(void *context) {
    fold_case *c = context;
    cub_sum(buffers[0], buffers[1], c->n, 4);
    fetch_result(pinned, buffers[1], sizeof(float));
    c->sum = *pinned;
}

static void latency(void) {
    printf("\nSum of f32 with the result on the host, us\n%9s %8s %8s %10s %9s %9s\n", "n", "Invar", "thrust", "CUB+copy", "x thrust", "x CUB");
    bench_check(invar_malloc(queue, INVAR_MEMORY_PINNED, sizeof(float), (void **)&pinned));
    fill_with_units(buffers[0], 1000000, 4);
    /* thrust allocates in each call, which is several times quicker while the driver has a page of small blocks open. */
    void *small = bench_device_alloc(256);
    for (int64_t n = 1000; n <= 1000000; n *= 10) {
        fold_case cases[3] = {{.n = n}, {.n = n}, {.n = n}};
        bench_entry sides[] = {{invar_to_host, cases, 0, 0}, {thrust_to_host, cases + 1, 0, 0}, {cub_to_host, cases + 2, 0, 0}};
        bench_race(sides, 3, (bench_method){11, 2e-3, 0});
        if (cases[0].sum != cases[1].sum || cases[0].sum != cases[2].sum) {
            bench_fail("the sums differ");
        }
        const double ours = sides[0].median, thrust = sides[1].median, cub = sides[2].median;
        printf("%9ld %8.1f %8.1f %10.1f %9.2f %9.2f\n", n, 1e6 * ours, 1e6 * thrust, 1e6 * cub, thrust / ours, cub / ours);
    }
    bench_device_free(small);
}

/* In a process of its own, since the setting is read once. Unpooled calls allocate and free their blocks. */
static void one_placement(void) {
    setenv("INVAR_RESULT_PLACEMENT", placement, 1);
    start(1);
    fill_with_units(buffers[0], 1000000, 4);
    for (int64_t n = 1000; n <= 1000000; n *= 1000) {
        fold_case c = {.n = n};
        bench_entry sides[] = {{invar_to_host, &c, 0, 0}, {invar_unpooled, &c, 0, 0}};
        bench_race(sides, 2, (bench_method){7, 2e-3, 0});
        if (c.sum != thrust_sum(buffers[0], n)) {
            bench_fail("the sums differ");
        }
        printf("placement %-8s n = %7ld: %5.1f us pooled, %7.1f us not\n", placement, n,
               1e6 * sides[0].median, 1e6 * sides[1].median);
    }
}

static void invar_sum_once(const fold_case *c) {
    bench_check(invar_reduce(queue, c->n, real_type(c), buffers[0], real_type(c), buffers[1], NULL, c->op, UNORDERED));
}
static void invar_scan_once(const fold_case *c) {
    bench_check(invar_inclusive_scan(queue, c->n, real_type(c), buffers[0], real_type(c), buffers[1], NULL, c->op, UNORDERED));
}
static void cub_sum_once(const fold_case *c) { cub_sum(buffers[0], buffers[2], c->n, c->size); }
static void cub_scan_once(const fold_case *c) { cub_scan(buffers[0], buffers[2], c->n, c->size); }

/* Seconds for one of several calls that are queued together. */
static double time_queued(void (*once)(const fold_case *), fold_case c) {
    enum { ROUNDS = 7, CALLS = 8 };
    double times[ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        bench_device_wait();
        const double begin = bench_now();
        for (int call = 0; call < CALLS; call++) {
            once(&c);
        }
        bench_device_wait();
        times[round] = (bench_now() - begin) / CALLS;
    }
    return bench_median(times, ROUNDS);
}

static void bandwidth(void) {
    const double copy = bench_device_bandwidth();
    printf("\nLarge sums, %% of a copy's %.0f GB/s\n%-9s %6s %7s %7s %7s %7s %14s\n", copy / 1e9, "", "MiB", "Invar", "CUB", "user's", "x CUB", "user/built-in");
    for (int size = 4; size <= 8; size *= 2) {
        invar_op *users;
        bench_check(invar_op_create(size == 4 ? &add_floats : &add_doubles, NULL, &users));
        fill_with_units(buffers[0], (int64_t)BUFFER_BYTES / size, size);
        for (int row = 0; row < 4; row++) {
            const bool scans = row >= 2;
            const size_t bytes = row % 2 ? BUFFER_BYTES : BUFFER_BYTES / 4;
            const fold_case built_in = {(int64_t)bytes / size, size, INVAR_PLUS, 0}, own = {built_in.n, size, users, 0};
            const double cub = time_queued(scans ? cub_scan_once : cub_sum_once, built_in);
            const double ours = time_queued(scans ? invar_scan_once : invar_sum_once, built_in);
            expect_same(buffers[1], buffers[2], scans ? bytes : (size_t)size);
            const double user = time_queued(scans ? invar_scan_once : invar_sum_once, own);
            expect_same(buffers[1], buffers[2], scans ? bytes : (size_t)size);
            const double least = 100 * (scans ? 2.0 : 1.0) * (double)bytes / copy;
            printf("%-6sf%d %6zu %7.1f %7.1f %7.1f %7.2f %14.2f\n", scans ? "scan" : "sum", 8 * size, bytes >> 20, least / ours, least / cub,
                   least / user, cub / ours, ours / user);
        }
        bench_check(invar_op_destroy(users));
    }
}

/* The unsorted keys are in buffer 0, and the values follow them there. Invar sorts in 1 and 2, and CUB in 3 to 6. */
typedef struct {
    int64_t n, segments;
    int size;
    bool pairs;
    const int32_t *offsets;
    const invar_op *order;
} sort_case;

typedef enum { INVAR, CUB_RADIX, CUB_SEGMENTED, CUB_MERGE } sorter;

static int sort_once(const sort_case *c, sorter by, const invar_scratchpad *pad) {
    const invar_data_type type = c->size == 4 ? INVAR_U32 : INVAR_U64;
    void *keys[] = {buffers[3], buffers[5]}, *values[] = {c->pairs ? buffers[4] : NULL, buffers[6]};
    if (by == CUB_MERGE) {
        return cub_merge_sort(keys[0], c->n);
    } else if (by != INVAR) {
        return c->offsets ? cub_segmented_sort(keys, values, c->n, c->offsets, c->segments, by == CUB_RADIX) : cub_radix_sort(keys, values, c->n, c->size);
    } else if (c->offsets) {
        bench_check(invar_segmented_sort(queue, c->n, type, buffers[1], c->pairs ? type : 0, buffers[2], c->segments, INVAR_INDEX_32, c->offsets, c->order, pad, UNORDERED));
    } else if (c->pairs) {
        bench_check(invar_sort_by_key(queue, c->n, type, buffers[1], type, buffers[2], c->order, pad, UNORDERED));
    } else {
        bench_check(invar_sort(queue, c->n, type, buffers[1], c->order, pad, UNORDERED));
    }
    return 0;
}

/* Billions of keys a second. Like CUB, Invar is given its scratch. CUB's result is compared with Invar's last one. */
static double sort_rate(const sort_case *c, sorter by) {
    const size_t bytes = (size_t)c->n * (size_t)c->size;
    const invar_data_type type = c->size == 4 ? INVAR_U32 : INVAR_U64;
    static void *scratch;
    scratch = scratch ? scratch : bench_device_alloc(2 * BUFFER_BYTES);
    invar_scratchpad pad;
    bench_check(invar_memory_required(gpu, INVAR_SCOPE_DEVICE, INVAR_SCOPE_DEVICE, INVAR_SORTER_RADIX, type, c->pairs ? type : 0, c->n, c->segments, 0, &pad));
    bench_check(invar_scratchpad_attach(queue, &pad, scratch, 2 * (int64_t)BUFFER_BYTES, UNORDERED));
    double times[SORT_ROUNDS];
    int last = 0;
    for (int round = 0; round < SORT_ROUNDS; round++) {
        bench_device_copy(buffers[by == INVAR ? 1 : 3], buffers[0], bytes);
        bench_device_copy(buffers[by == INVAR ? 2 : 4], (char *)buffers[0] + bytes, bytes);
        bench_device_wait();
        const double begin = bench_now();
        last = sort_once(c, by, &pad);
        bench_device_wait();
        times[round] = bench_now() - begin;
    }
    for (int array = 0; by != INVAR && array <= c->pairs; array++) {
        expect_same(buffers[1 + array], buffers[3 + 2 * last + array], bytes);
    }
    return (double)c->n / bench_median(times, SORT_ROUNDS) / 1e9;
}

static void radix(void) {
    printf("\nRadix sort, Gkeys/s\n%-10s %9s %7s %7s %7s\n", "", "n", "Invar", "CUB", "x CUB");
    for (int kind = 0; kind < 4; kind++) {
        for (int64_t n = LARGE_LENGTH / 64; n <= LARGE_LENGTH; n *= 8) {
            const sort_case c = {.n = n, .size = kind < 2 ? 4 : 8, .pairs = kind % 2};
            const double ours = sort_rate(&c, INVAR), cub = sort_rate(&c, CUB_RADIX);
            printf("u%d %-6s %9ld %7.1f %7.1f %7.2f\n", 8 * c.size, c.pairs ? "pairs" : "keys", n, ours, cub, ours / cub);
        }
    }
}

/* A fixed length, or for 0 a power law: P(length > l) = (16 / l)^1.2, up to a million. */
static int64_t next_length(int fixed) { return fixed ? fixed : (int64_t)fmin(16 * pow((1 - bench_random()) / 2, -1 / 1.2), 1e6); }

static void segmented(void) {
    static const int lengths[] = {32, 256, 2048, 33, 257, 1001, 2049, 9001, 20001, 100001, 0};
    const size_t bytes = (LARGE_LENGTH / 16 + 1) * sizeof(int32_t);
    int32_t *offsets = bench_alloc(bytes), *on_device = bench_device_alloc(bytes);
    bench_mean means[2] = {{0}};
    printf("\nSegmented sort of %d u32, Gkeys/s, beside the quicker of CUB's two\n", LARGE_LENGTH);
    printf("%-10s %7s %7s %7s   %7s %7s %7s\n", "length", "keys", "CUB", "x CUB", "pairs", "CUB", "x CUB");
    for (size_t row = 0; row < BENCH_LENGTH(lengths); row++) {
        sort_case c = {.n = LARGE_LENGTH, .size = 4, .offsets = on_device};
        for (offsets[0] = 0; offsets[c.segments] < c.n; c.segments++) {
            offsets[c.segments + 1] = (int32_t)fmin((double)(offsets[c.segments] + next_length(lengths[row])), (double)c.n);
        }
        bench_device_copy(on_device, offsets, (size_t)(c.segments + 1) * sizeof *offsets);
        printf(lengths[row] ? "%-10d" : "power law ", lengths[row]);
        for (int pairs = 0; pairs < 2; pairs++) {
            c.pairs = pairs;
            const double ours = sort_rate(&c, INVAR);
            /* CUB's radix form gives each segment a thread block, which is far slower on short ones. */
            const double cub = fmax(sort_rate(&c, CUB_SEGMENTED), c.n / c.segments >= 256 ? sort_rate(&c, CUB_RADIX) : 0);
            printf(" %7.1f %7.1f %7.2f%s", ours, cub, ours / cub, pairs ? "\n" : "  ");
            bench_mean_add(&means[pairs], ours / cub);
        }
    }
    printf("geometric mean: keys %.2f, pairs %.2f\n", bench_mean_value(&means[0]), bench_mean_value(&means[1]));
    free(offsets);
}

static void comparison(void) {
    invar_op *users;
    bench_check(invar_op_create(&compare_words, NULL, &users));
    const sort_case built_in = {.n = LARGE_LENGTH, .size = 4}, own = {.n = LARGE_LENGTH, .size = 4, .order = users};
    const double by_radix = sort_rate(&built_in, INVAR), ours = sort_rate(&own, INVAR), cub = sort_rate(&own, CUB_MERGE);
    printf("\nSort of u32 with a user's comparison: %.1f Gkeys/s, %.2f x CUB's merge sort, %.2f x the built-in\n", ours, ours / cub, ours / by_radix);
    bench_check(invar_op_destroy(users));
}

int main(int argc, char **argv) {
    if (sweep_requested(argc, argv)) return sweep_algorithms();
    static const bench_section sections[] = {
        {"latency", latency}, {"bandwidth", bandwidth}, {"radix", radix}, {"segmented", segmented}, {"comparison", comparison}};
    static const char *const placements[] = {"host", "device", "buffers"};
    bench_allow(argc, argv, "latency bandwidth radix segmented comparison placement");
    /* These come first, since a child cannot use the GPU once its parent has. */
    for (size_t i = 0; i < BENCH_LENGTH(placements) && bench_selected(argc, argv, "placement"); i++) {
        placement = placements[i];
        bench_in_child(one_placement);
    }
    start(BUFFERS);
    for (size_t i = 0; i < BENCH_LENGTH(sections); i++) {
        if (bench_selected(argc, argv, sections[i].name)) {
            fill_with_bits(buffers[0], BUFFER_BYTES);
            sections[i].run();
        }
    }
    return EXIT_SUCCESS;
}
