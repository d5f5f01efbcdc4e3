/* Batched gemm on the CPU: Invar, through oneMKL's names, beside oneMKL and libxsmm.
 *
 *     gemm-cpu [small] [jit] [medium] [threads] [other]
 *
 * Outside `jit`, a case is C += op(A) op(B) on random, densely stored matrices, the one form that all three offer. Invar
 * and oneMKL are timed with strides and with pointer arrays. The ratios set Invar's slower form against oneMKL's faster.
 * libxsmm runs its JIT kernel in a loop, dispatched beforehand; it has none for complex types or a transposed A.
 *
 * `jit` takes the small real cases with several alphas and betas, beside the quicker of libxsmm and oneMKL's JIT. */
#define _GNU_SOURCE
#include "support/bench.h"

#include <float.h>
#include <libxsmm.h>
#include <math.h>
#include <mkl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A batch "in cache" has about this many bytes for each thread, which fits every L2 cache of interest. */
enum { CACHED_BYTES = 192 << 10, UNCACHED_BYTES = 256 << 20 };

typedef struct {
    char letter;
    int parts; /* 2 if complex */
    size_t part_size;
} element_type;

static const element_type types[] = {{'s', 1, 4}, {'d', 1, 8}, {'c', 2, 4}, {'z', 2, 8}};

typedef struct {
    int m, n, k;
    const char *transposes;
} shape;

static const shape small_shapes[] = {
    {2, 2, 2, "NN"},    {3, 3, 3, "NN"},    {4, 4, 4, "NN"},    {5, 5, 5, "NN"},    {6, 6, 6, "NN"},
    {7, 7, 7, "NN"},    {8, 8, 8, "NN"},    {9, 9, 9, "NN"},    {10, 10, 10, "NN"}, {11, 11, 11, "NN"},
    {12, 12, 12, "NN"}, {13, 13, 13, "NN"}, {14, 14, 14, "NN"}, {15, 15, 15, "NN"}, {16, 16, 16, "NN"},
    {16, 4, 8, "NN"},   {3, 16, 5, "NN"},   {9, 5, 16, "NN"},   {13, 11, 2, "NN"},  {12, 1, 12, "NN"},
    {4, 4, 4, "NT"},    {9, 9, 9, "NT"},    {16, 16, 16, "NT"}, {4, 4, 4, "TN"},    {9, 9, 9, "TN"},
    {16, 16, 16, "TN"}, {3, 3, 3, "TT"},    {8, 8, 8, "TT"},    {13, 13, 13, "TT"},
};

static const shape medium_shapes[] = {
    {23, 23, 23, "NN"},    {32, 32, 32, "NN"},    {48, 48, 48, "NN"},    {64, 64, 64, "NN"},   {100, 100, 100, "NN"},
    {128, 128, 128, "NN"}, {199, 199, 199, "NN"}, {256, 256, 256, "NN"}, {150, 40, 75, "NN"},  {32, 32, 32, "TN"},
    {128, 128, 128, "TN"}, {57, 57, 57, "NT"},    {256, 256, 256, "NT"}, {96, 96, 96, "TT"},
};

typedef struct {
    __typeof__(&cblas_sgemm_batch) s;
    __typeof__(&cblas_dgemm_batch) d;
    __typeof__(&cblas_cgemm_batch) c;
    __typeof__(&cblas_zgemm_batch) z;
    __typeof__(&cblas_sgemm_batch_strided) s_strided;
    __typeof__(&cblas_dgemm_batch_strided) d_strided;
    __typeof__(&cblas_cgemm_batch_strided) c_strided;
    __typeof__(&cblas_zgemm_batch_strided) z_strided;
} library;

static library invar;
static const library mkl = {
    cblas_sgemm_batch,         cblas_dgemm_batch,         cblas_cgemm_batch,         cblas_zgemm_batch,
    cblas_sgemm_batch_strided, cblas_dgemm_batch_strided, cblas_cgemm_batch_strided, cblas_zgemm_batch_strided,
};

static int cpus, threads;

/* The arguments of a grouped call. With one group they also serve the strided call. */
typedef struct {
    element_type type;
    int groups;
    CBLAS_TRANSPOSE *transposes[2];
    int *m, *n, *k, *lda, *ldb, *counts;
    void *alphas, *betas;
    char *data[3]; /* A, B and C */
    void **pointers[3];
    size_t c_parts;
    double flops;
    libxsmm_xmmfunction kernel;
    void *jitter;
} batch;

typedef struct {
    const library *library;
    const batch *batch;
} call;

static size_t elements(shape shape, int operand) {
    return (size_t)(operand == 1 ? shape.k : shape.m) * (size_t)(operand == 0 ? shape.k : shape.n);
}

static batch make_batch(element_type type, const shape *shapes, int groups, int count) {
    size_t size = type.parts * type.part_size;
    batch b = {.type = type, .groups = groups, .alphas = bench_alloc(groups * size), .betas = bench_alloc(groups * size)};
    int **lists[] = {&b.m, &b.n, &b.k, &b.lda, &b.ldb, &b.counts};
    for (size_t list = 0; list < BENCH_LENGTH(lists); list++) *lists[list] = bench_alloc(groups * sizeof(int));
    for (int operand = 0; operand < 2; operand++) b.transposes[operand] = bench_alloc(groups * sizeof(CBLAS_TRANSPOSE));

    for (int g = 0; g < groups; g++) {
        shape s = shapes[g];
        for (int operand = 0; operand < 2; operand++) {
            b.transposes[operand][g] = s.transposes[operand] == 'N' ? CblasNoTrans : CblasTrans;
        }
        b.m[g] = s.m;
        b.n[g] = s.n;
        b.k[g] = s.k;
        b.lda[g] = s.transposes[0] == 'N' ? s.m : s.k;
        b.ldb[g] = s.transposes[1] == 'N' ? s.k : s.n;
        b.counts[g] = count;
        for (int part = 0; part < type.parts; part++) {
            bench_set(type.letter, b.alphas, g * type.parts + part, part == 0);
            bench_set(type.letter, b.betas, g * type.parts + part, part == 0);
        }
        b.flops += 2.0 * type.parts * type.parts * s.m * s.n * s.k * count;
    }

    for (int operand = 0; operand < 3; operand++) {
        size_t parts = 0;
        for (int g = 0; g < groups; g++) parts += elements(shapes[g], operand) * count * type.parts;
        char *next = b.data[operand] = bench_alloc(parts * type.part_size);
        for (size_t part = 0; part < parts; part++) bench_set(type.letter, next, part, bench_random());
        b.pointers[operand] = bench_alloc((size_t)groups * count * sizeof(void *));
        for (int entry = 0; entry < groups * count; entry++) {
            b.pointers[operand][entry] = next;
            next += elements(shapes[entry / count], operand) * size;
        }
        b.c_parts = parts;
    }
    return b;
}

static void free_batch(batch *b) {
    void *blocks[] = {b->transposes[0], b->transposes[1], b->m,       b->n,           b->k,
                      b->lda,           b->ldb,           b->counts,  b->alphas,      b->betas,
                      b->data[0],       b->data[1],       b->data[2], b->pointers[0], b->pointers[1], b->pointers[2]};
    if (b->jitter) mkl_jit_destroy(b->jitter);
    for (size_t block = 0; block < BENCH_LENGTH(blocks); block++) free(blocks[block]);
}

static void run_pointers(void *context) {
    const library *l = ((call *)context)->library;
    const batch *b = ((call *)context)->batch;
#define ARGUMENTS                                                                                                     \
    CblasColMajor, b->transposes[0], b->transposes[1], b->m, b->n, b->k, b->alphas, (void *)b->pointers[0], b->lda,   \
        (void *)b->pointers[1], b->ldb, b->betas, (void *)b->pointers[2], b->m, b->groups, b->counts
    switch (b->type.letter) {
    case 's': l->s(ARGUMENTS); break;
    case 'd': l->d(ARGUMENTS); break;
    case 'c': l->c(ARGUMENTS); break;
    default: l->z(ARGUMENTS);
    }
#undef ARGUMENTS
}

static void run_strided(void *context) {
    const library *l = ((call *)context)->library;
    const batch *b = ((call *)context)->batch;
    int m = *b->m, n = *b->n, k = *b->k;
#define ARGUMENTS(alpha, beta)                                                                                        \
    CblasColMajor, *b->transposes[0], *b->transposes[1], m, n, k, alpha, (void *)b->data[0], *b->lda, m * k,          \
        (void *)b->data[1], *b->ldb, k * n, beta, (void *)b->data[2], m, m * n, *b->counts
    switch (b->type.letter) {
    case 's': l->s_strided(ARGUMENTS(*(float *)b->alphas, *(float *)b->betas)); break;
    case 'd': l->d_strided(ARGUMENTS(*(double *)b->alphas, *(double *)b->betas)); break;
    case 'c': l->c_strided(ARGUMENTS(b->alphas, b->betas)); break;
    default: l->z_strided(ARGUMENTS(b->alphas, b->betas));
    }
#undef ARGUMENTS
}

static void run_libxsmm(void *context) {
    const batch *b = ((call *)context)->batch;
    size_t size = b->type.part_size, m = *b->m, n = *b->n, k = *b->k;
    char *x = b->data[0], *y = b->data[1], *z = b->data[2];
    libxsmm_xmmfunction kernel = b->kernel;
    for (int left = *b->counts; left > 0; left--) {
        kernel.xmm(x, y, z);
        x += m * k * size;
        y += k * n * size;
        z += m * n * size;
    }
}

static bool dispatch_libxsmm(batch *b) {
    enum { LARGEST_SIDE = 64 }; /* the size that libxsmm's kernels are meant for */
    int m = *b->m, n = *b->n, k = *b->k;
    if (threads > 1 || b->groups > 1 || m > LARGEST_SIDE) return false;
    if (b->type.parts > 1 || *b->transposes[0] != CblasNoTrans) return false;
    int flags = *b->transposes[1] == CblasNoTrans ? LIBXSMM_GEMM_FLAG_NONE : LIBXSMM_GEMM_FLAG_TRANS_B;
    int prefetch = LIBXSMM_GEMM_PREFETCH_NONE;
    if (b->type.letter == 's') {
        b->kernel.smm = libxsmm_smmdispatch(m, n, k, b->lda, b->ldb, &m, b->alphas, b->betas, &flags, &prefetch);
    } else {
        b->kernel.dmm = libxsmm_dmmdispatch(m, n, k, b->lda, b->ldb, &m, b->alphas, b->betas, &flags, &prefetch);
    }
    return b->kernel.xmm != NULL;
}

static void run_mkl_jit(void *context) {
    const batch *b = ((call *)context)->batch;
    size_t size = b->type.part_size, m = *b->m, n = *b->n, k = *b->k;
    char *x = b->data[0], *y = b->data[1], *z = b->data[2];
    void *jitter = b->jitter;
    /* The kernels of the two precisions differ only in what their arguments point to. */
    void (*kernel)(void *, void *, void *, void *) = size == 4 ? (void *)mkl_jit_get_sgemm_ptr(jitter) : (void *)mkl_jit_get_dgemm_ptr(jitter);
    for (int left = *b->counts; left > 0; left--) {
        kernel(jitter, x, y, z);
        x += m * k * size;
        y += k * n * size;
        z += m * n * size;
    }
}

/* Where oneMKL generates no code, its kernel calls its plain gemm. */
static void create_mkl_jit(batch *b) {
    const double alpha = bench_get(b->type.letter, b->alphas, 0), beta = bench_get(b->type.letter, b->betas, 0);
#define ARGUMENTS                                                                                                     \
    &b->jitter, MKL_COL_MAJOR, (MKL_TRANSPOSE)*b->transposes[0], (MKL_TRANSPOSE)*b->transposes[1], *b->m, *b->n,      \
        *b->k, alpha, *b->lda, *b->ldb, beta, *b->m
    const mkl_jit_status_t status = b->type.letter == 's' ? mkl_cblas_jit_create_sgemm(ARGUMENTS) : mkl_cblas_jit_create_dgemm(ARGUMENTS);
#undef ARGUMENTS
    if (status == MKL_JIT_ERROR) bench_fail("oneMKL cannot make a JIT kernel");
}

enum { MKL_POINTERS, MKL_STRIDED, INVAR_POINTERS, INVAR_STRIDED, LIBXSMM, MKL_JIT, SIDES };

/* Every side must give the first one's C, up to rounding. */
static void check(const batch *b, const bench_entry *sides, const char *label) {
    size_t bytes = b->c_parts * b->type.part_size;
    char *start = memcpy(bench_alloc(bytes), b->data[2], bytes), *expected = bench_alloc(bytes);
    int depth = 0;
    for (int g = 0; g < b->groups; g++) depth = b->k[g] > depth ? b->k[g] : depth;
    double tolerance = 8.0 * (depth + 1) * (b->type.part_size == 4 ? FLT_EPSILON : DBL_EPSILON);
    for (int side = 0; side < SIDES; side++) {
        if (!sides[side].run) continue;
        memcpy(b->data[2], start, bytes);
        sides[side].run(sides[side].context);
        if (side == 0) memcpy(expected, b->data[2], bytes);
        for (size_t part = 0; part < b->c_parts; part++) {
            double got = bench_get(b->type.letter, b->data[2], part), want = bench_get(b->type.letter, expected, part);
            if (!(fabs(got - want) <= tolerance)) bench_fail("%s: side %d gives %g, not %g", label, side, got, want);
        }
    }
    free(expected);
    free(start);
}

typedef struct {
    bench_mean mkl, libxsmm;
} ratios;

static void print_header(const char *title) {
    printf("\n%s, %d thread%s, GFLOP/s\n", title, threads, threads > 1 ? "s" : "");
    printf("%-28s %8s %8s %8s %8s %8s %8s\n", "case", "strided", "pointers", "oneMKL", "libxsmm", "/oneMKL",
           "/libxsmm");
}

/* Checks, times, prints and frees a batch. */
static void measure(batch b, const char *label, int rounds, ratios *means) {
    call ours = {&invar, &b}, theirs = {&mkl, &b};
    bench_entry sides[SIDES] = {
        [MKL_POINTERS] = {.run = run_pointers, .context = &theirs},
        [MKL_STRIDED] = {.run = b.groups == 1 ? run_strided : NULL, .context = &theirs},
        [INVAR_POINTERS] = {.run = run_pointers, .context = &ours},
        [INVAR_STRIDED] = {.run = b.groups == 1 ? run_strided : NULL, .context = &ours},
        [LIBXSMM] = {.run = dispatch_libxsmm(&b) ? run_libxsmm : NULL, .context = &theirs},
    };
    check(&b, sides, label);
    bench_method method = {rounds, threads > 1 ? 1.5e-3 : 3e-4, threads > 1 ? 1.5e-3 : 0};
    bench_race(sides, SIDES, method);

    double invar_time = fmax(sides[INVAR_POINTERS].best, sides[INVAR_STRIDED].best);
    double mkl_time = fmin(sides[MKL_POINTERS].best, sides[MKL_STRIDED].best);
    double times[] = {sides[INVAR_STRIDED].best, sides[INVAR_POINTERS].best, mkl_time, sides[LIBXSMM].best};
    printf("%c %-26s", b.type.letter, label);
    for (size_t column = 0; column < BENCH_LENGTH(times); column++) bench_cell(b.flops / times[column] / 1e9, 8, 1);
    bench_cell(mkl_time / invar_time, 8, 2);
    bench_cell(sides[LIBXSMM].best / invar_time, 8, 2);
    putchar('\n');
    if (means) {
        bench_mean_add(&means->mkl, mkl_time / invar_time);
        bench_mean_add(&means->libxsmm, sides[LIBXSMM].best / invar_time);
    }
    free_batch(&b);
}

/* The count of products with about this many bytes in all; at least one. */
static int count_for(element_type type, shape s, size_t bytes) {
    size_t count = bytes / ((elements(s, 0) + elements(s, 1) + elements(s, 2)) * type.parts * type.part_size);
    return count > 0 ? (int)count : 1;
}

static void measure_shape(element_type type, shape s, int count, int rounds, ratios *means) {
    char label[64];
    snprintf(label, sizeof label, "%s %dx%dx%d, %d", s.transposes, s.m, s.n, s.k, count);
    measure(make_batch(type, &s, 1, count), label, rounds, means);
}

static void print_mean(const char *types, const char *peer, const bench_mean *mean) {
    if (mean->count == 0) return;
    printf("  %-3s geometric mean %5.2f x %-7s lowest %.2f\n", types, bench_mean_value(mean), peer, mean->lowest);
}

static void merge(bench_mean *total, const bench_mean *part) {
    if (part->count == 0) return;
    total->lowest = total->count == 0 ? part->lowest : fmin(total->lowest, part->lowest);
    total->log_sum += part->log_sum;
    total->count += part->count;
}

static void table_in_cache(const char *title, const shape *shapes, size_t count, int rounds) {
    ratios means[BENCH_LENGTH(types)] = {0}, all = {0};
    print_header(title);
    for (size_t t = 0; t < BENCH_LENGTH(types); t++) {
        for (size_t s = 0; s < count; s++) {
            int products = threads * count_for(types[t], shapes[s], CACHED_BYTES);
            measure_shape(types[t], shapes[s], products, rounds, &means[t]);
        }
    }
    for (size_t t = 0; t < BENCH_LENGTH(types); t++) {
        char letter[] = {types[t].letter, '\0'};
        print_mean(letter, "oneMKL,", &means[t].mkl);
        print_mean(letter, "libxsmm,", &means[t].libxsmm);
        merge(&all.mkl, &means[t].mkl);
        merge(&all.libxsmm, &means[t].libxsmm);
    }
    print_mean("all", "oneMKL,", &all.mkl);
    print_mean("all", "libxsmm,", &all.libxsmm);
}

/* Both libraries read their thread settings once, so each section has a process of its own. */
static void start(int count) {
    bench_set_threads(threads = count);
    mkl_set_dynamic(0);
    mkl_set_num_threads(count);
#define LOAD(field, name) invar.field = INVAR(name)
    LOAD(s, cblas_sgemm_batch);
    LOAD(d, cblas_dgemm_batch);
    LOAD(c, cblas_cgemm_batch);
    LOAD(z, cblas_zgemm_batch);
    LOAD(s_strided, cblas_sgemm_batch_strided);
    LOAD(d_strided, cblas_dgemm_batch_strided);
    LOAD(c_strided, cblas_cgemm_batch_strided);
    LOAD(z_strided, cblas_zgemm_batch_strided);
#undef LOAD
}

static void small(void) {
    start(1);
    table_in_cache("Up to 16, in cache", small_shapes, BENCH_LENGTH(small_shapes), 15);
}

/* Checks, times and prints a case of `jit`, and returns Invar's speed over the quicker peer's. */
static double measure_beside_jit(element_type type, shape s, double alpha, double beta) {
    char label[64];
    snprintf(label, sizeof label, "%s %dx%dx%d, %g, %g", s.transposes, s.m, s.n, s.k, alpha, beta);
    batch b = make_batch(type, &s, 1, count_for(type, s, CACHED_BYTES));
    bench_set(type.letter, b.alphas, 0, alpha);
    bench_set(type.letter, b.betas, 0, beta);
    create_mkl_jit(&b);
    call ours = {&invar, &b}, theirs = {&mkl, &b};
    bench_entry sides[SIDES] = {
        [MKL_POINTERS] = {.run = run_pointers, .context = &theirs},
        [INVAR_POINTERS] = {.run = run_pointers, .context = &ours},
        [INVAR_STRIDED] = {.run = run_strided, .context = &ours},
        [LIBXSMM] = {.run = dispatch_libxsmm(&b) ? run_libxsmm : NULL, .context = &theirs},
        [MKL_JIT] = {.run = run_mkl_jit, .context = &theirs},
    };
    check(&b, sides, label);
    sides[MKL_POINTERS].run = NULL;
    bench_race(sides, SIDES, (bench_method){7, 2e-4, 0});
    const double ratio = fmin(sides[LIBXSMM].best, sides[MKL_JIT].best) / fmax(sides[INVAR_POINTERS].best, sides[INVAR_STRIDED].best);
    const int columns[] = {INVAR_STRIDED, INVAR_POINTERS, MKL_JIT, LIBXSMM};
    printf("%c %-26s", type.letter, label);
    for (size_t column = 0; column < BENCH_LENGTH(columns); column++) bench_cell(b.flops / sides[columns[column]].best / 1e9, 8, 1);
    bench_cell(ratio, 8, 2);
    putchar('\n');
    free_batch(&b);
    return ratio;
}

static struct {
    double alpha, beta;
} scalars;

static void jit_with_scalars(void) {
    start(1);
    printf("\nBeside generated kernels, 1 thread, GFLOP/s\n%-28s %8s %8s %8s %8s %8s\n", "case, alpha, beta", "strided", "pointers", "oneMKL", "libxsmm", "/best");
    for (const element_type *type = types; type->parts == 1; type++) {
        bench_mean mean = {0};
        for (size_t s = 0; s < BENCH_LENGTH(small_shapes); s++) bench_mean_add(&mean, measure_beside_jit(*type, small_shapes[s], scalars.alpha, scalars.beta));
        print_mean((char[]){type->letter, '\0'}, "the best,", &mean);
    }
}

/* Invar keeps a limited number of generated kernels, so each pair of scalars has a process of its own. */
static void jit(void) {
    static const __typeof__(scalars) PAIRS[] = {{1, 1}, {1, 0}, {-0.5, 0}, {0.75, -0.5}};
    for (size_t pair = 0; pair < BENCH_LENGTH(PAIRS); pair++) {
        scalars = PAIRS[pair];
        bench_in_child(jit_with_scalars);
    }
}

static void medium(void) {
    start(1);
    table_in_cache("23 to 256, in cache", medium_shapes, BENCH_LENGTH(medium_shapes), 11);
}

static void threaded(void) {
    start(cpus);
    table_in_cache("23 to 256, in cache", medium_shapes, BENCH_LENGTH(medium_shapes), 7);
}

static void other(void) {
    enum { GROUPS = 5000, LARGEST_SIDE = 16 };
    const element_type d = types[1];
    start(cpus);
    print_header("Other kinds of batch");

    static shape mixed[GROUPS];
    for (int g = 0; g < GROUPS; g++) {
        int *sides[] = {&mixed[g].m, &mixed[g].n, &mixed[g].k};
        for (int side = 0; side < 3; side++) *sides[side] = 1 + (int)((bench_random() + 1) / 2 * LARGEST_SIDE);
        mixed[g].transposes = "NN";
    }
    measure(make_batch(d, mixed, GROUPS, 1), "5000 groups of 1, 1..16", 7, NULL);
    measure(make_batch(d, mixed, GROUPS / 10, 10), "500 groups of 10, 1..16", 7, NULL);

    static const shape streamed[] = {{4, 4, 4, "NN"}, {13, 13, 13, "NN"}, {32, 32, 32, "NN"}, {100, 100, 100, "NN"}};
    for (size_t s = 0; s < BENCH_LENGTH(streamed); s++) {
        measure_shape(d, streamed[s], count_for(d, streamed[s], UNCACHED_BYTES), 3, NULL);
    }
    static const shape single[] = {
        {4, 4, 4, "NN"}, {256, 256, 256, "NN"}, {1536, 1536, 1536, "NN"}, {1536, 1536, 1536, "TT"}};
    for (size_t s = 0; s < BENCH_LENGTH(single); s++) measure_shape(d, single[s], 1, 3, NULL);
}

int main(int argc, char **argv) {
    static const bench_section sections[] = {{"small", small}, {"jit", jit}, {"medium", medium}, {"threads", threaded}, {"other", other}};

    bench_allow(argc, argv, "small jit medium threads other");
    cpus = bench_print_cpu();
    printf("Peers: oneMKL %d.%d, libxsmm %s\n", __INTEL_MKL__, __INTEL_MKL_UPDATE__, LIBXSMM_VERSION);
    puts("A case is: transposes, m x n x k, products.");
    for (size_t s = 0; s < BENCH_LENGTH(sections); s++) {
        if (bench_selected(argc, argv, sections[s].name)) bench_in_child(sections[s].run);
    }
    return 0;
}
