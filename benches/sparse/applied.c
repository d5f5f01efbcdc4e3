#include "applied.h"

#include "../support/cuda.h"
#include "cusparse.h"

#include <math.h>

/* cuSPARSE's constants. */
enum { INDEX_32 = 2, REAL_64 = 1, BY_COLUMNS = 1, BY_ROWS = 2, FILL_MODE = 0, FILL_LOWER = 0 };
/* The last for matrices takes no transpose. */
static const int MV_ALGORITHMS[] = {2, 3}, MM_ALGORITHMS[] = {4, 6, 12};
static const double ONE = 1;

#define SPARSE(name, types, ...) NVIDIA_CALL("cusparse", name, types, __VA_ARGS__)
#define MV_TYPES void *, int, const double *, void *, void *, const double *, void *, int, int
#define MM_TYPES void *, int, int, const double *, void *, void *, const double *, void *, int, int
#define SV_TYPES void *, int, const double *, void *, void *, void *, int, int, void *
#define MV_OF(p) library, (p)->job.transposed, &ONE, (p)->a, (p)->x, &(p)->job.beta, (p)->y, REAL_64, (p)->algorithm
#define MM_OF(p) library, (p)->job.transposed, 0, &ONE, (p)->a, (p)->x, &(p)->job.beta, (p)->y, REAL_64, (p)->algorithm
#define SV_OF(p) library, (p)->job.transposed, &ONE, (p)->a, (p)->x, (p)->y, REAL_64, 0, (p)->solve

invar_queue *apply_queue;
static void *library;

void start_applications(void) {
    const invar_device *gpu;
    void *stream;
    bench_cuda_start();
    INVAR_CALL(device_default_gpu, &gpu);
    INVAR_CALL(queue_create, gpu, 0, &apply_queue);
    INVAR_CALL(queue_get_cuda_stream, apply_queue, &stream);
    BENCH_CUDA(SPARSE(Create, (void **), &library));
    BENCH_CUDA(SPARSE(SetStream, (void *, void *), library, stream));
}

static void *copy_to_device(const void *from, size_t bytes) {
    void *to = bench_device_alloc(bytes + 8);
    INVAR_CALL(copy, apply_queue, to, from, (int64_t)bytes, NULL, 0, NULL);
    return to;
}

invar_csr on_device(invar_csr a) {
    a.row_offsets = copy_to_device(a.row_offsets, (size_t)(a.rows + 1) * sizeof(int));
    a.columns = copy_to_device(a.columns, (size_t)a.nnz * sizeof(int));
    a.values = copy_to_device(a.values, (size_t)a.nnz * sizeof(double));
    return a;
}

void free_on_device(invar_csr a) {
    bench_device_free(a.row_offsets);
    bench_device_free(a.columns);
    bench_device_free(a.values);
}

invar_csr solvable_lower(invar_csr a) {
    const int *from = a.row_offsets, *from_columns = a.columns;
    int *offsets = bench_alloc((size_t)(a.rows + 1) * sizeof *offsets), len = 0;
    int *columns = bench_alloc((size_t)(a.nnz + a.rows) * sizeof *columns);
    double *values = bench_alloc((size_t)(a.nnz + a.rows) * sizeof *values);
    for (int row = 0; row < a.rows; row++) {
        offsets[row] = len;
        for (int at = from[row]; at < from[row + 1]; at++) {
            columns[len] = from_columns[at];
            values[len] = bench_random();
            len += from_columns[at] < row;
        }
        columns[len] = row;
        values[len++] = 1;
    }
    offsets[a.rows] = len;
    for (int row = 0; row < a.rows; row++) {
        for (int at = offsets[row]; at < offsets[row + 1] - 1; at++) {
            values[offsets[row + 1] - 1]++;
            values[offsets[columns[at] + 1] - 1]++;
        }
    }
    return (invar_csr){a.rows, a.rows, len, 0, INVAR_INDEX_32, INVAR_INDEX_32, INVAR_F64, offsets, columns, values};
}

static size_t x_rows(const application *job) {
    return (size_t)(job->transposed ? job->a.rows : job->a.cols);
}

static size_t y_rows(const application *job) {
    return (size_t)(job->transposed ? job->a.cols : job->a.rows);
}

static int64_t leading(const application *job, size_t rows) {
    return job->layout == INVAR_ROW_MAJOR ? job->columns : (int64_t)rows;
}

void open_application(application *job) {
    const size_t len = x_rows(job) * (size_t)job->columns;
    double *x = bench_alloc(len * sizeof *x);
    for (size_t at = 0; at < len; at++) x[at] = (double)(at * 2654435761u % 1024) / 512 - 1;
    job->x = copy_to_device(x, len * sizeof *x);
    job->y = bench_device_alloc(y_rows(job) * (size_t)job->columns * sizeof *x);
    free(x);
}

void close_application(application *job) {
    bench_device_free(job->x);
    bench_device_free(job->y);
}

static double *last_column(const application *job, const double *dense, size_t rows) {
    const size_t columns = (size_t)job->columns;
    double *all = bench_alloc(rows * columns * sizeof *all);
    INVAR_CALL(copy, apply_queue, all, dense, (int64_t)(rows * columns * sizeof *all), NULL, 0, NULL);
    for (size_t row = 0; row < rows; row++) {
        all[row] = all[job->layout == INVAR_ROW_MAJOR ? row * columns + columns - 1 : (columns - 1) * rows + row];
    }
    return all;
}

/* Runs the call once, from a Y of ones, and compares its last column with a plain loop. */
static void check_call(const application *job, const char *who, void (*run)(void *), void *context) {
    INVAR_CALL(fill, apply_queue, job->y, &ONE, sizeof ONE, (int64_t)y_rows(job) * job->columns, NULL, 0, NULL);
    run(context);
    double *x = last_column(job, job->x, x_rows(job)), *y = last_column(job, job->y, y_rows(job));
    const double *factors = job->solves ? y : x, *values = job->host.values;
    double *left = job->solves ? x : y;
    const int *offsets = job->host.row_offsets, *columns = job->host.columns;
    for (int row = 0; row < job->a.rows; row++) {
        for (int at = offsets[row]; at < offsets[row + 1]; at++) {
            left[job->transposed ? columns[at] : row] -= values[at] * factors[job->transposed ? row : columns[at]];
        }
    }
    for (size_t row = 0; row < y_rows(job); row++) {
        if (!(fabs(left[row] - job->beta) < 1e-8)) bench_fail("%s's result is wrong in row %zu", who, row);
    }
    free(x);
    free(y);
}

typedef struct {
    const application *job;
    invar_sparse_matrix *a;
} own_side;

static invar_transpose op_of(const application *job) {
    return job->transposed ? INVAR_TRANSPOSE : INVAR_NO_TRANSPOSE;
}

static void run_invar(void *context) {
    const own_side *s = context;
    const application *job = s->job;
    if (job->solves) {
        INVAR_CALL(sparse_trsv, apply_queue, op_of(job), INVAR_VIEW_LOWER, &ONE, s->a, job->x, job->y, NULL, 0, NULL);
    } else if (job->columns == 1) {
        INVAR_CALL(sparse_mv, apply_queue, op_of(job), INVAR_VIEW_GENERAL, &ONE, s->a, job->x, &job->beta, job->y, NULL, 0, NULL);
    } else {
        INVAR_CALL(sparse_mm, apply_queue, op_of(job), INVAR_VIEW_GENERAL, job->layout, job->columns, &ONE, s->a, job->x,
                   leading(job, x_rows(job)), &job->beta, job->y, leading(job, y_rows(job)), NULL, 0, NULL);
    }
}

static void plan_invar(void *context) {
    const own_side *s = context;
    const application *job = s->job;
    const invar_sparse_routine routine = job->solves ? INVAR_SPARSE_ROUTINE_TRSV : job->columns == 1 ? INVAR_SPARSE_ROUTINE_MV : INVAR_SPARSE_ROUTINE_MM;
    INVAR_CALL(sparse_set_csr, s->a, &job->a);
    INVAR_CALL(sparse_plan, apply_queue, routine, op_of(job), job->solves ? INVAR_VIEW_LOWER : INVAR_VIEW_GENERAL, s->a, job->layout,
               job->columns, INVAR_PLAN_NO_LIMIT, NULL, 0, NULL);
}

static void run_after_change(void *context) {
    INVAR_CALL(sparse_values_changed, ((own_side *)context)->a);
    run_invar(context);
}

application_times time_invar(const application *job, bool planned) {
    own_side s = {job, handle_of(job->a)};
    application_times times = {NAN, NAN, NAN};
    if (planned) plan_invar(&s);
    if (planned && job->solves) times.analysis = time_on_queue(apply_queue, plan_invar, &s, false);
    check_call(job, "Invar", run_invar, &s);
    times.call = time_on_queue(apply_queue, run_invar, &s, true);
    if (planned && job->solves) times.refresh = time_on_queue(apply_queue, run_after_change, &s, true) - times.call;
    INVAR_CALL(sparse_matrix_destroy, s.a);
    return times;
}

struct peer_product {
    application job;
    int algorithm;
    void *a, *x, *y, *solve, *buffer;
};

static void *describe_dense(const application *job, double *values, size_t rows) {
    void *made;
    if (job->columns == 1) {
        BENCH_CUDA(SPARSE(CreateDnVec, (void **, int64_t, void *, int), &made, (int64_t)rows, values, REAL_64));
    } else {
        BENCH_CUDA(SPARSE(CreateDnMat, (void **, int64_t, int64_t, int64_t, void *, int, int), &made, (int64_t)rows, job->columns,
                          leading(job, rows), values, REAL_64, job->layout == INVAR_ROW_MAJOR ? BY_ROWS : BY_COLUMNS));
    }
    return made;
}

static void analyse(void *context) {
    peer_product *p = context;
    size_t bytes;
    if (p->solve) SPARSE(SpSV_destroyDescr, (void *), p->solve);
    BENCH_CUDA(SPARSE(SpSV_createDescr, (void **), &p->solve));
    BENCH_CUDA(SPARSE(SpSV_bufferSize, (SV_TYPES, size_t *), SV_OF(p), &bytes));
    if (!p->buffer) p->buffer = bench_device_alloc(bytes + 8);
    BENCH_CUDA(SPARSE(SpSV_analysis, (SV_TYPES, void *), SV_OF(p), p->buffer));
}

static int call_peer(peer_product *p) {
    return p->job.solves         ? SPARSE(SpSV_solve, (SV_TYPES), SV_OF(p))
           : p->job.columns == 1 ? SPARSE(SpMV, (MV_TYPES, void *), MV_OF(p), p->buffer)
                                 : SPARSE(SpMM, (MM_TYPES, void *), MM_OF(p), p->buffer);
}

static void run_peer(void *context) {
    BENCH_CUDA(call_peer(context));
}

/* Returns false if the algorithm cannot do the job. */
static bool open_peer(peer_product *p, const application *job, int algorithm) {
    const invar_csr a = job->a;
    size_t bytes = 0;
    *p = (peer_product){*job, algorithm, .x = describe_dense(job, job->x, x_rows(job)), .y = describe_dense(job, job->y, y_rows(job))};
    BENCH_CUDA(SPARSE(CreateCsr, (void **, int64_t, int64_t, int64_t, void *, void *, void *, int, int, int, int), &p->a, a.rows, a.cols,
                      a.nnz, a.row_offsets, a.columns, a.values, INDEX_32, INDEX_32, 0, REAL_64));
    if (job->solves) {
        BENCH_CUDA(SPARSE(SpMatSetAttribute, (void *, int, void *, size_t), p->a, FILL_MODE, &(int){FILL_LOWER}, sizeof(int)));
        analyse(p);
        return true;
    }
    const bool is_mv = job->columns == 1;
    if (is_mv ? SPARSE(SpMV_bufferSize, (MV_TYPES, size_t *), MV_OF(p), &bytes) : SPARSE(SpMM_bufferSize, (MM_TYPES, size_t *), MM_OF(p), &bytes)) {
        return false;
    }
    p->buffer = bench_device_alloc(bytes + 8);
    const int status = is_mv ? SPARSE(SpMV_preprocess, (MV_TYPES, void *), MV_OF(p), p->buffer) : SPARSE(SpMM_preprocess, (MM_TYPES, void *), MM_OF(p), p->buffer);
    return status == 0 && call_peer(p) == 0;
}

static void close_peer(peer_product *p) {
    INVAR_CALL(queue_wait, apply_queue);
    if (p->solve) SPARSE(SpSV_destroyDescr, (void *), p->solve);
    SPARSE(DestroySpMat, (void *), p->a);
    for (int nth = 0; nth < 2; nth++) {
        void *dense = nth ? p->y : p->x;
        p->job.columns == 1 ? SPARSE(DestroyDnVec, (void *), dense) : SPARSE(DestroyDnMat, (void *), dense);
    }
    bench_device_free(p->buffer);
}

static int best_algorithm(const application *job, double *seconds) {
    const int *algorithms = job->columns == 1 ? MV_ALGORITHMS : MM_ALGORITHMS;
    const size_t count = job->solves ? 1 : job->columns == 1 ? BENCH_LENGTH(MV_ALGORITHMS) : BENCH_LENGTH(MM_ALGORITHMS) - job->transposed;
    int best = 0;
    *seconds = INFINITY;
    for (size_t nth = 0; nth < count; nth++) {
        peer_product p;
        const double time = open_peer(&p, job, algorithms[nth]) ? time_on_queue(apply_queue, run_peer, &p, true) : INFINITY;
        best = time < *seconds ? algorithms[nth] : best;
        *seconds = fmin(time, *seconds);
        close_peer(&p);
    }
    return best;
}

application_times time_cusparse(const application *job) {
    application_times times = {NAN, NAN, NAN};
    peer_product p;
    if (!open_peer(&p, job, best_algorithm(job, &times.call))) bench_fail("cuSPARSE refuses the job");
    if (job->solves) times.analysis = time_on_queue(apply_queue, analyse, &p, false);
    check_call(job, "cuSPARSE", run_peer, &p);
    close_peer(&p);
    return times;
}

peer_product *peer_product_new(invar_csr a) {
    application job = {.a = a, .columns = 1, .layout = INVAR_COLUMN_MAJOR};
    peer_product *p = bench_alloc(sizeof *p);
    double seconds;
    open_application(&job);
    if (!open_peer(p, &job, best_algorithm(&job, &seconds))) bench_fail("cuSPARSE refuses the job");
    close_application(&job);
    return p;
}

void peer_multiply(peer_product *p, const double *x, double beta, double *y) {
    p->job.beta = beta;
    BENCH_CUDA(SPARSE(DnVecSetValues, (void *, const void *), p->x, x));
    BENCH_CUDA(SPARSE(DnVecSetValues, (void *, void *), p->y, y));
    run_peer(p);
}
