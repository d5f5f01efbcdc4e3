#include "cusparse.h"

#include <dlfcn.h>
#include <math.h>

/* cuSPARSE's constants, and the arguments that its product routines begin with. */
enum { PLAIN = 0, INDEX_32 = 2, BASE_ZERO = 0, REAL_64 = 1, DEFAULT = 0, ALG1 = 3, ALG2 = 4, ALG3 = 5 };
#define PATTERNS void *, int, int, void *, void *, void *, int, void *
#define PRODUCT void *, int, int, const double *, void *, void *, const double *, void *, int, int, void *
#define PATTERNS_OF(p) library, PLAIN, PLAIN, (p)->a, (p)->b, (p)->c, (p)->algorithm, (p)->descr
#define PRODUCT_OF(p) library, PLAIN, PLAIN, &ONE, (p)->a, (p)->b, &ZERO, (p)->c, REAL_64, (p)->algorithm, (p)->descr

static int (*Create)(void **), (*SetStream)(void *, void *), (*DestroySpMat)(void *);
static int (*CreateCsr)(void **, int64_t, int64_t, int64_t, void *, void *, void *, int, int, int, int);
static int (*SpMatGetSize)(void *, int64_t *, int64_t *, int64_t *), (*CsrSetPointers)(void *, void *, void *, void *);
static int (*SpGEMM_createDescr)(void **), (*SpGEMM_destroyDescr)(void *);
static int (*SpGEMM_workEstimation)(PRODUCT, size_t *, void *), (*SpGEMM_compute)(PRODUCT, size_t *, void *);
static int (*SpGEMM_estimateMemory)(PRODUCT, float, size_t *, void *, size_t *), (*SpGEMM_copy)(PRODUCT);
static int (*SpGEMMreuse_workEstimation)(PATTERNS, size_t *, void *), (*SpGEMMreuse_copy)(PATTERNS, size_t *, void *);
static int (*SpGEMMreuse_nnz)(PATTERNS, size_t *, void *, size_t *, void *, size_t *, void *),
    (*SpGEMMreuse_compute)(PRODUCT);

static const double ONE = 1, ZERO = 0;
static void *library;
static invar_queue *queue;

bool cusparse_open(invar_queue *on) {
    void *file = dlopen("libcusparse.so.12", RTLD_NOW), *stream;
    bool found = file;
#define LOAD(name) found = found && (name = (__typeof__(name))dlsym(file, "cusparse" #name))
    LOAD(Create);
    LOAD(SetStream);
    LOAD(DestroySpMat);
    LOAD(CreateCsr);
    LOAD(SpMatGetSize);
    LOAD(CsrSetPointers);
    LOAD(SpGEMM_createDescr);
    LOAD(SpGEMM_destroyDescr);
    LOAD(SpGEMM_workEstimation);
    LOAD(SpGEMM_compute);
    LOAD(SpGEMM_estimateMemory);
    LOAD(SpGEMM_copy);
    LOAD(SpGEMMreuse_workEstimation);
    LOAD(SpGEMMreuse_copy);
    LOAD(SpGEMMreuse_nnz);
    LOAD(SpGEMMreuse_compute);
    queue = on;
    INVAR_CALL(queue_get_cuda_stream, queue, &stream);
    return found && Create(&library) == 0 && SetStream(library, stream) == 0;
}

double time_on_queue(invar_queue *on, void (*run)(void *context), void *context, bool back_to_back) {
    enum { MOST_SAMPLES = 21 };
    const double enough_seconds = 0.05, batch_seconds = 1e-3;
    double samples[MOST_SAMPLES], spent = 0;
    int count = 0, calls = 1;
    INVAR_CALL(queue_wait, on);
    /* Three samples, unless one alone is slow. */
    while (count < MOST_SAMPLES && spent < (count < 3 ? 4 : 1) * enough_seconds) {
        double start = bench_now();
        for (int call = 0; call < calls; call++) {
            run(context);
        }
        INVAR_CALL(queue_wait, on);
        spent += samples[count] = bench_now() - start;
        samples[count] /= calls;
        calls = back_to_back ? (int)ceil(batch_seconds / samples[count]) : 1;
        count++;
    }
    return bench_median(samples, (size_t)count);
}

enum { BUFFERS = 5 };

typedef struct {
    void *a, *b, *c, *descr;
    invar_csr result;
    int algorithm;
    float chunk;
    void *buffers[BUFFERS];
    size_t sizes[BUFFERS];
    bool failed;
} product;

static void *describe(invar_csr m) {
    void *descr;
    if (CreateCsr(&descr, m.rows, m.cols, m.nnz, m.row_offsets, m.columns, m.values, INDEX_32, INDEX_32, BASE_ZERO,
                  REAL_64)) {
        bench_fail("cusparseCreateCsr failed");
    }
    return descr;
}

static product begin(invar_csr a, invar_csr b, invar_csr c, int algorithm, float chunk) {
    return (product){.a = describe(a), .b = describe(b), .result = c, .algorithm = algorithm, .chunk = chunk};
}

/* Fresh descriptors for C and for the product. */
static void restart(product *p) {
    if (p->descr) {
        SpGEMM_destroyDescr(p->descr);
        DestroySpMat(p->c);
    }
    p->c = describe((invar_csr){.rows = p->result.rows, .cols = p->result.cols, .row_offsets = p->result.row_offsets});
    SpGEMM_createDescr(&p->descr);
}

/* Returns the bytes of workspace that it had. */
static double end(product *p) {
    double bytes = 0;
    INVAR_CALL(queue_wait, queue);
    for (int i = 0; i < BUFFERS; i++) {
        bytes += (double)p->sizes[i];
        INVAR_CALL(free, p->buffers[i]);
    }
    SpGEMM_destroyDescr(p->descr);
    DestroySpMat(p->a);
    DestroySpMat(p->b);
    DestroySpMat(p->c);
    return bytes;
}

/* Allocates in the first run only, which is not timed. Like cuSPARSE, it returns non-zero if it fails. */
static int provide(product *p, int buffer) {
    return !p->buffers[buffer] &&
           INVAR(invar_malloc)(queue, INVAR_MEMORY_DEVICE, (int64_t)p->sizes[buffer] + 1, &p->buffers[buffer]);
}

static int attach_result(product *p) {
    int64_t rows, cols, nnz;
    if (SpMatGetSize(p->c, &rows, &cols, &nnz) || nnz != p->result.nnz) {
        bench_fail("the two sides disagree on nnz(C)");
    }
    return CsrSetPointers(p->c, p->result.row_offsets, p->result.columns, p->result.values);
}

static void run_product(void *context) {
    product *p = context;
    size_t *size = p->sizes;
    restart(p);
    p->failed = SpGEMM_workEstimation(PRODUCT_OF(p), &size[0], NULL) || provide(p, 0) ||
                SpGEMM_workEstimation(PRODUCT_OF(p), &size[0], p->buffers[0]);
    if (p->algorithm == ALG1) {
        p->failed = p->failed || SpGEMM_compute(PRODUCT_OF(p), &size[1], NULL);
    } else {
        p->failed = p->failed || SpGEMM_estimateMemory(PRODUCT_OF(p), p->chunk, &size[2], NULL, NULL) ||
                    provide(p, 2) || SpGEMM_estimateMemory(PRODUCT_OF(p), p->chunk, &size[2], p->buffers[2], &size[1]);
    }
    p->failed = p->failed || provide(p, 1) || SpGEMM_compute(PRODUCT_OF(p), &size[1], p->buffers[1]) ||
                attach_result(p) || SpGEMM_copy(PRODUCT_OF(p));
}

peer_result cusparse_product(invar_csr a, invar_csr b, invar_csr c, bool try_chunks) {
    const struct {
        const char *name;
        int algorithm;
        float chunk;
    } ways[] = {
        {"ALG1", ALG1, 1}, {"ALG2", ALG2, 1}, {"ALG3", ALG3, 0.5f}, {"ALG3", ALG3, 0.2f}, {"ALG3", ALG3, 0.05f}};
    peer_result best = {NAN, NAN, "-"};
    bool chunked = false;
    /* Smaller chunks only save memory, so the first that fits is ALG3's best. */
    for (size_t way = 0; way < BENCH_LENGTH(ways) && !chunked; way++) {
        if (ways[way].algorithm == ALG3 && !try_chunks && !isnan(best.seconds)) {
            break;
        }
        product p = begin(a, b, c, ways[way].algorithm, ways[way].chunk);
        run_product(&p);
        double seconds = p.failed ? NAN : time_on_queue(queue, run_product, &p, false), bytes = end(&p);
        if (!p.failed && !(best.seconds <= seconds)) {
            best = (peer_result){seconds, bytes, ways[way].name};
        }
        chunked = !p.failed && p.algorithm == ALG3;
    }
    return best;
}

static void run_reuse(void *context) {
    product *p = context;
    p->failed = p->failed || SpGEMMreuse_compute(PRODUCT_OF(p));
}

peer_result cusparse_reuse(invar_csr a, invar_csr b, invar_csr c) {
    product reused = begin(a, b, c, DEFAULT, 1), *p = &reused;
    size_t *size = p->sizes;
    restart(p);
    p->failed =
        SpGEMMreuse_workEstimation(PATTERNS_OF(p), &size[0], NULL) || provide(p, 0) ||
        SpGEMMreuse_workEstimation(PATTERNS_OF(p), &size[0], p->buffers[0]) ||
        SpGEMMreuse_nnz(PATTERNS_OF(p), &size[1], NULL, &size[2], NULL, &size[3], NULL) || provide(p, 1) ||
        provide(p, 2) || provide(p, 3) ||
        SpGEMMreuse_nnz(PATTERNS_OF(p), &size[1], p->buffers[1], &size[2], p->buffers[2], &size[3], p->buffers[3]) ||
        attach_result(p) || SpGEMMreuse_copy(PATTERNS_OF(p), &size[4], NULL) || provide(p, 4) ||
        SpGEMMreuse_copy(PATTERNS_OF(p), &size[4], p->buffers[4]);
    run_reuse(p);
    double seconds = p->failed ? NAN : time_on_queue(queue, run_reuse, p, true);
    /* The first two buffers may be freed before the last is allocated. */
    double most = (double)(size[2] + size[3]) + fmax((double)(size[0] + size[1]), (double)size[4]);
    end(p);
    return p->failed ? (peer_result){NAN, NAN, "-"} : (peer_result){seconds, most, "reuse"};
}
