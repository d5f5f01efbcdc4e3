/* The calls that are timed. Each side has its arguments ready in its own integer width. */

#include "work.h"

#include <stdio.h>
#include <string.h>

enum { A, B, C };

static const char TYPES[] = "sdcz";

invar_queue *trusting_queue, *inspecting_queue;
double copy_bandwidth;

static __typeof__(&invar_blas_gemm_batch) gemm_batch;
static __typeof__(&invar_blas_gemm_batch_strided) gemm_batch_strided;

static void *cublas;
static int (*gemm[4])(void *, int, int, int, int, int, const void *, const void *, int, const void *, int, const void *, void *, int);
static int (*strided[4])(void *, int, int, int, int, int, const void *, const void *, int, long long, const void *, int, long long,
                         const void *, void *, int, long long, int);
static int (*batched[4])(void *, int, int, int, int, int, const void *, const void *, int, const void *, int, const void *, void *, int, int);
static int (*grouped[2])(void *, const int *, const int *, const int *, const int *, const int *, const void *, const void *, const int *,
                         const void *, const int *, const void *, void *, const int *, int, const int *);

/* A 1 for each group, in each type. */
static float single_ones[2][2 * MAX_GROUPS];
static double double_ones[2][2 * MAX_GROUPS];

static int type_index(const work *batch) {
    return (int)(strchr(TYPES, batch->type) - TYPES);
}

static const void *ones(const work *batch) {
    const int type = type_index(batch);
    return type % 2 ? (const void *)double_ones[type / 2] : single_ones[type / 2];
}

static invar_data_type data_type(const work *batch) {
    return (invar_data_type[]){INVAR_F32, INVAR_F64, INVAR_COMPLEX_F32, INVAR_COMPLEX_F64}[type_index(batch)];
}

static bench_function cublas_function(int type, const char *routine) {
    char name[64];
    snprintf(name, sizeof name, "cublas%c%s", "SDCZ"[type], routine);
    return bench_nvidia("cublas", name);
}

void work_start(void) {
    bench_cuda_start();
    copy_bandwidth = bench_device_bandwidth();
    BENCH_CUDA(((int (*)(void **))bench_nvidia("cublas", "cublasCreate_v2"))(&cublas));
    for (int type = 0; type < 4; type++) {
        gemm[type] = (__typeof__(gemm[0]))cublas_function(type, "gemm_v2");
        strided[type] = (__typeof__(strided[0]))cublas_function(type, "gemmStridedBatched");
        batched[type] = (__typeof__(batched[0]))cublas_function(type, "gemmBatched");
    }
    for (int type = 0; type < 2; type++) {
        grouped[type] = (__typeof__(grouped[0]))cublas_function(type, "gemmGroupedBatched");
    }
    for (int i = 0; i < MAX_GROUPS; i++) {
        double_ones[0][i] = double_ones[1][2 * i] = single_ones[0][i] = single_ones[1][2 * i] = 1;
    }

    gemm_batch = INVAR(invar_blas_gemm_batch);
    gemm_batch_strided = INVAR(invar_blas_gemm_batch_strided);
    INVAR_CALL(queue_create_on_cuda_stream, NULL, INVAR_QUEUE_TRUST_POINTER_ARRAYS, &trusting_queue);
    INVAR_CALL(queue_create_on_cuda_stream, NULL, 0, &inspecting_queue);
}

void invar_strided(const work *x) {
    const int64_t m = x->m[0], n = x->n[0], k = x->k[0];
    bench_check(gemm_batch_strided(inspecting_queue, data_type(x), INVAR_COLUMN_MAJOR, x->transa[0], x->transb[0], m, n, k, ones(x), x->data[A],
                             x->ld[A][0], m * k, x->data[B], x->ld[B][0], k * n, ones(x), x->data[C], m, m * n, x->count[0], NULL, 0, NULL));
}

static void invar_groups(const work *x, invar_queue *queue, void **const pointers[3]) {
    bench_check(gemm_batch(queue, data_type(x), INVAR_COLUMN_MAJOR, x->transa, x->transb, x->m, x->n, x->k, ones(x), (const void **)pointers[A],
                     x->ld[A], (const void **)pointers[B], x->ld[B], ones(x), pointers[C], x->ld[C], x->groups, x->count, NULL, 0, NULL));
}

void invar_pointers(const work *batch) {
    invar_groups(batch, trusting_queue, batch->device_pointers);
}

void invar_inspected(const work *batch) {
    invar_groups(batch, inspecting_queue, batch->device_pointers);
}

void invar_heap_pointers(const work *batch) {
    invar_groups(batch, trusting_queue, batch->host_pointers);
}

void invar_inspected_heap_pointers(const work *batch) {
    invar_groups(batch, inspecting_queue, batch->host_pointers);
}

/* cuBLAS numbers its transposes from 0. */
static int operation(invar_transpose transpose) {
    return transpose - INVAR_NO_TRANSPOSE;
}

#define SHAPE(x, g) cublas, operation(x->transa[g]), operation(x->transb[g]), (int)x->m[g], (int)x->n[g], (int)x->k[g], ones(x)

void cublas_plain(const work *x) {
    BENCH_CUDA(gemm[type_index(x)](SHAPE(x, 0), x->data[A], x->ld[A][0], x->data[B], x->ld[B][0], ones(x), x->data[C], x->ld[C][0]));
}

void cublas_strided(const work *x) {
    const size_t size = bench_element_bytes(x->type);
    char *a = x->data[A], *b = x->data[B], *c = x->data[C];
    for (int g = 0; g < x->groups; g++) {
        const int64_t in_a = x->m[g] * x->k[g], in_b = x->k[g] * x->n[g], in_c = x->m[g] * x->n[g];
        BENCH_CUDA(strided[type_index(x)](SHAPE(x, g), a, x->ld[A][g], in_a, b, x->ld[B][g], in_b, ones(x), c, x->ld[C][g], in_c, x->count[g]));
        a += x->count[g] * in_a * size;
        b += x->count[g] * in_b * size;
        c += x->count[g] * in_c * size;
    }
}

void cublas_pointers(const work *x) {
    void **const *pointers = x->device_pointers;
    for (int64_t g = 0, first = 0; g < x->groups; first += x->count[g++]) {
        BENCH_CUDA(batched[type_index(x)](SHAPE(x, g), pointers[A] + first, x->ld[A][g], pointers[B] + first, x->ld[B][g], ones(x),
                                          pointers[C] + first, x->ld[C][g], x->count[g]));
    }
}

void cublas_grouped(const work *x) {
    static int transa[MAX_GROUPS], transb[MAX_GROUPS], m[MAX_GROUPS], n[MAX_GROUPS], k[MAX_GROUPS];
    static int lda[MAX_GROUPS], ldb[MAX_GROUPS], count[MAX_GROUPS];
    /* Converted once for each batch, outside the timed calls. */
    static double converted_flops;
    for (int g = 0; converted_flops != x->flops && g < x->groups; g++) {
        transa[g] = operation(x->transa[g]);
        transb[g] = operation(x->transb[g]);
        m[g] = x->m[g];
        n[g] = x->n[g];
        k[g] = x->k[g];
        lda[g] = x->ld[A][g];
        ldb[g] = x->ld[B][g];
        count[g] = x->count[g];
    }
    converted_flops = x->flops;
    BENCH_CUDA(grouped[type_index(x)](cublas, transa, transb, m, n, k, ones(x), x->device_pointers[A], lda, x->device_pointers[B], ldb,
                                      ones(x), x->device_pointers[C], m, x->groups, count));
}
