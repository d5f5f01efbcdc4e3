#define _GNU_SOURCE
#include "cases.h"

#include <math.h>

const char *const SET_NAMES[SETS] = {"generated", "real", "multigrid", "scaling"};

invar_sparse_matrix *handle_of(invar_csr csr) {
    invar_sparse_matrix *handle;
    INVAR_CALL(sparse_matrix_create, &handle);
    INVAR_CALL(sparse_set_csr, handle, &csr);
    return handle;
}

static invar_csr new_matrix(int64_t rows, int64_t cols, int64_t room) {
    int32_t *offsets = bench_alloc((size_t)(rows + 1) * sizeof *offsets);
    offsets[0] = 0;
    return (invar_csr){rows, cols, 0, 0, INVAR_INDEX_32, INVAR_INDEX_32, INVAR_F64, offsets,
                       bench_alloc((size_t)room * sizeof(int32_t)), bench_alloc((size_t)room * sizeof(double))};
}

static void append(invar_csr *m, int64_t column) {
    ((int32_t *)m->columns)[m->nnz] = (int32_t)column;
    ((double *)m->values)[m->nnz++] = bench_random();
}

static void end_row(invar_csr *m, int64_t row) {
    ((int32_t *)m->row_offsets)[row + 1] = (int32_t)m->nnz;
}

static void free_matrix(invar_csr m) {
    free(m.row_offsets);
    free(m.columns);
    free(m.values);
}

/* Copies and destroys a handle whose arrays are on the heap. */
static invar_csr take(invar_sparse_matrix *handle) {
    invar_csr owned;
    INVAR_CALL(sparse_get_csr, handle, &owned);
    invar_csr m = new_matrix(owned.rows, owned.cols, owned.nnz);
    m.nnz = owned.nnz;
    memcpy(m.row_offsets, owned.row_offsets, (size_t)(m.rows + 1) * sizeof(int32_t));
    memcpy(m.columns, owned.columns, (size_t)m.nnz * sizeof(int32_t));
    memcpy(m.values, owned.values, (size_t)m.nnz * sizeof(double));
    INVAR_CALL(sparse_matrix_destroy, handle);
    return m;
}

/* A node meets those that differ from it by one in at most `reach` coordinates. */
static invar_csr mesh(int nx, int ny, int nz, int reach, int unknowns) {
    int64_t rows = (int64_t)nx * ny * nz * unknowns;
    invar_csr m = new_matrix(rows, rows, rows * (reach == 1 ? 7 : 27) * unknowns);
    for (int64_t row = 0; row < rows; end_row(&m, row++)) {
        int64_t node = row / unknowns;
        for (int n = 0; n < 27; n++) {
            int dx = n % 3 - 1, dy = n / 3 % 3 - 1, dz = n / 9 - 1;
            int64_t x = node % nx + dx, y = node / nx % ny + dy, z = node / nx / ny + dz;
            bool inside = x >= 0 && x < nx && y >= 0 && y < ny && z >= 0 && z < nz;
            for (int u = 0; u < unknowns && inside && abs(dx) + abs(dy) + abs(dz) <= reach; u++) {
                append(&m, ((z * ny + y) * nx + x) * unknowns + u);
            }
        }
    }
    return m;
}

/* Linear interpolation from a grid with every other point, in two or three dimensions. `side` is odd. */
static invar_csr interpolation(int side, int dimensions) {
    int64_t coarse = side / 2, layers = dimensions == 3 ? coarse : 1,
            rows = (int64_t)side * side * (dimensions == 3 ? side : 1);
    invar_csr m = new_matrix(rows, coarse * coarse * layers, 8 * rows);
    for (int64_t row = 0; row < rows; end_row(&m, row++)) {
        int64_t x = row % side, y = row / side % side, z = row / side / side;
        for (int64_t k = (z - 1) / 2; k <= z / 2 && k < layers; k++) {
            for (int64_t j = (y - 1) / 2; j <= y / 2 && j < coarse; j++) {
                for (int64_t i = (x - 1) / 2; i <= x / 2 && i < coarse; i++) {
                    append(&m, (k * coarse + j) * coarse + i);
                }
            }
        }
    }
    return m;
}

static int compare(const void *x, const void *y) {
    return (*(const int64_t *)x > *(const int64_t *)y) - (*(const int64_t *)x < *(const int64_t *)y);
}

static double unit_random(void) {
    return (bench_random() + 1) / 2;
}

/* From places row * n + column, in order. It frees them, and drops repeats. */
static invar_csr from_places(int64_t n, int64_t *places, int64_t count) {
    invar_csr m = new_matrix(n, n, count);
    for (int64_t row = 0, at = 0; row < n; end_row(&m, row++)) {
        for (; at < count && places[at] / n == row; at++) {
            if (at == 0 || places[at] != places[at - 1]) {
                append(&m, places[at] % n);
            }
        }
    }
    free(places);
    return m;
}

enum { DEGREE = 16 };

static invar_csr uniform(int64_t n) {
    int64_t *places = bench_alloc((size_t)n * DEGREE * sizeof *places);
    for (int64_t row = 0; row < n; row++) {
        for (int i = 0; i < DEGREE; i++) {
            places[row * DEGREE + i] = row * n + (int64_t)(unit_random() * (double)n);
        }
        qsort(places + row * DEGREE, DEGREE, sizeof *places, compare);
    }
    return from_places(n, places, n * DEGREE);
}

/* With the probabilities .57, .19, .19 and .05. */
static invar_csr rmat(int scale) {
    int64_t n = (int64_t)1 << scale, *places = bench_alloc((size_t)n * DEGREE * sizeof *places);
    for (int64_t edge = 0; edge < n * DEGREE; edge++) {
        int64_t row = 0, column = 0;
        for (int level = 0; level < scale; level++) {
            double pick = unit_random();
            int quadrant = (pick >= 0.57) + (pick >= 0.76) + (pick >= 0.95);
            row = 2 * row + quadrant / 2;
            column = 2 * column + quadrant % 2;
        }
        places[edge] = row * n + column;
    }
    qsort(places, (size_t)n * DEGREE, sizeof *places, compare);
    return from_places(n, places, n * DEGREE);
}

static void make_generated(const char *name, invar_csr *a, invar_csr *b) {
    int size;
    if (sscanf(name, "5-point-%d", &size) == 1) {
        *a = mesh(size, size, 1, 1, 1);
    } else if (sscanf(name, "27-point-%d", &size) == 1) {
        *a = mesh(size, size, size, 3, 1);
    } else if (sscanf(name, "rmat-%d", &size) == 1) {
        *a = rmat(size);
    } else {
        *a = strcmp(name, "fem") == 0 ? mesh(40, 40, 42, 2, 3) : uniform(1000000);
    }
    *b = *a;
}

static void make_real(const char *name, invar_csr *a, invar_csr *b) {
    char command[256], path[64];
    snprintf(command, sizeof command, "xz -dc -- \"${INVAR_DATA_DIR:-../shared/data}/matrices/bench/%s.mtx.xz\"", name);
    FILE *unpacked = popen(command, "r");
    if (!unpacked) {
        bench_fail("cannot run %s", command);
    }
    snprintf(path, sizeof path, "/dev/fd/%d", fileno(unpacked));
    invar_sparse_matrix *handle;
    INVAR_CALL(sparse_read_matrix_market, path, INVAR_INDEX_32, INVAR_INDEX_32, INVAR_F64, &handle);
    pclose(unpacked);
    *b = *a = take(handle);
    for (int64_t at = 0; at < a->nnz; at++) {
        ((double *)a->values)[at] = bench_random();
    }
}

/* A P, or R (A P) with R = P^T, for a 5-point stencil on 1023^2 or a 27-point one on 99^3. */
static void make_multigrid(const char *name, invar_csr *a, invar_csr *b) {
    bool solid = strstr(name, "3d");
    *a = solid ? mesh(99, 99, 99, 3, 1) : mesh(1023, 1023, 1, 1, 1);
    *b = solid ? interpolation(99, 3) : interpolation(1023, 2);
    if (name[0] == 'r') {
        const invar_device *cpu;
        invar_queue *queue;
        invar_sparse_matrix *left = handle_of(*a), *right = handle_of(*b);
        INVAR_CALL(device_get, 0, &cpu);
        INVAR_CALL(queue_create, cpu, 0, &queue);
        INVAR_CALL(sparse_multiply, queue, left, right, left, NULL, NULL, NULL, 0, NULL);
        INVAR_CALL(sparse_transpose, queue, INVAR_TRANSPOSE, right, right, NULL, NULL, 0, NULL);
        INVAR_CALL(queue_destroy, queue);
        free_operands(*a, *b);
        *a = take(right);
        *b = take(left);
    }
}

const sparse_case CASES[] = {
    {GENERATED, "5-point-1024", make_generated},
    {GENERATED, "27-point-100", make_generated},
    {GENERATED, "uniform", make_generated},
    {GENERATED, "fem", make_generated},
    {GENERATED, "rmat-16", make_generated},
    {GENERATED, "rmat-18", make_generated},
    {REAL, "bayer10", make_real},
    {REAL, "usroads", make_real},
    {REAL, "ex31", make_real},
    {REAL, "wiki-Vote", make_real},
    {REAL, "rajat01", make_real},
    {REAL, "bcsstk16", make_real},
    {REAL, "c-39", make_real},
    {REAL, "dblp-2010", make_real},
    {REAL, "email-Enron", make_real},
    {REAL, "soc-Slashdot0902", make_real},
    {MULTIGRID, "ap-2d", make_multigrid},
    {MULTIGRID, "rap-2d", make_multigrid},
    {MULTIGRID, "ap-3d", make_multigrid},
    {MULTIGRID, "rap-3d", make_multigrid},
    {SCALING, "5-point-3238", make_generated},
};
const int CASE_COUNT = BENCH_LENGTH(CASES);

bool has_argument(int argc, char **argv, const char *word) {
    return argc > 1 && bench_selected(argc, argv, word);
}

void allow_cases_and(int argc, char **argv, const char *words) {
    char all[1024];
    int length = sprintf(all, "%s", words);
    for (case_set set = 0; set < SETS; set++) length += sprintf(all + length, " %s", SET_NAMES[set]);
    for (int i = 0; i < CASE_COUNT; i++) length += sprintf(all + length, " %s", CASES[i].name);
    bench_allow(argc, argv, all);
}

static bool is_named(int argc, char **argv, const sparse_case *which) {
    return has_argument(argc, argv, which->name) || has_argument(argc, argv, SET_NAMES[which->set]);
}

bool case_selected(int argc, char **argv, const sparse_case *which) {
    bool any = false;
    for (int i = 0; i < CASE_COUNT; i++) {
        any = any || is_named(argc, argv, &CASES[i]);
    }
    return !any || is_named(argc, argv, which);
}

static void (*child_body)(int threads);
static int child_threads;

static void run_child(void) {
    bench_set_threads(child_threads);
    child_body(child_threads);
}

void for_each_thread_count(int argc, char **argv, void (*run)(int threads)) {
    int cpus = bench_print_cpu();
    bool one = has_argument(argc, argv, "one-core"), all = has_argument(argc, argv, "all-cores");
    child_body = run;
    if (one || !all) {
        child_threads = 1;
        bench_in_child(run_child);
    }
    if (all || (!one && cpus > 1)) {
        child_threads = cpus;
        bench_in_child(run_child);
    }
}

void make_operands(const sparse_case *which, invar_csr *a, invar_csr *b) {
    which->make(which->name, a, b);
}

void free_operands(invar_csr a, invar_csr b) {
    if (b.columns != a.columns) {
        free_matrix(b);
    }
    free_matrix(a);
}

void check_product(invar_queue *queue, const char *who, invar_csr a, invar_csr b, invar_csr c, bool exact) {
    enum { SAMPLES = 64 };
    const int32_t *a_offsets = a.row_offsets, *a_columns = a.columns, *b_offsets = b.row_offsets,
                  *b_columns = b.columns;
    double *sums = bench_alloc((size_t)b.cols * sizeof *sums), *values = bench_alloc((size_t)b.cols * sizeof *values);
    int32_t *seen_in = calloc((size_t)b.cols, sizeof *seen_in),
            *columns = bench_alloc((size_t)b.cols * sizeof *columns);
    const int32_t samples = a.rows < SAMPLES ? (int32_t)a.rows : SAMPLES;
    for (int32_t sample = 1; sample <= samples; sample++) {
        int64_t row = sample == 1 ? 0 : (a.rows - 1) * (sample - 1) / (samples - 1), len = 0;
        for (int32_t i = a_offsets[row]; i < a_offsets[row + 1]; i++) {
            for (int32_t j = b_offsets[a_columns[i]]; j < b_offsets[a_columns[i] + 1]; j++) {
                bool fresh = seen_in[b_columns[j]] != sample;
                sums[b_columns[j]] =
                    fma(((double *)a.values)[i], ((double *)b.values)[j], fresh ? 0 : sums[b_columns[j]]);
                seen_in[b_columns[j]] = sample;
                len += fresh;
            }
        }
        int32_t ends[2];
        INVAR_CALL(copy, queue, ends, (int32_t *)c.row_offsets + row, sizeof ends, NULL, 0, NULL);
        bool right = ends[1] - ends[0] == len;
        if (right) {
            INVAR_CALL(copy, queue, columns, (int32_t *)c.columns + ends[0], len * (int64_t)sizeof *columns, NULL, 0, NULL);
            INVAR_CALL(copy, queue, values, (double *)c.values + ends[0], len * (int64_t)sizeof *values, NULL, 0, NULL);
        }
        for (int64_t at = 0; right && at < len; at++) {
            right = seen_in[columns[at]] == sample && fabs(values[at] - sums[columns[at]]) <= (exact ? 0 : 1e-10) &&
                    (!exact || at == 0 || columns[at - 1] < columns[at]);
        }
        if (!right) {
            bench_fail("%s is wrong in row %lld", who, (long long)row);
        }
    }
    free(sums);
    free(values);
    free(seen_in);
    free(columns);
}
