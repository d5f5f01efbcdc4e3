/* Sparse products on the CPU beside oneMKL's mkl_sparse_spmm. Both sides allocate C within the time; only Invar's is
 * sorted. On the real set, oneMKL is also timed with mkl_sparse_order.
 *
 *   sparse-cpu [one-core] [all-cores] [alone] [cold] [transpose] [SET or CASE ...]
 *
 * `alone` leaves the peer out, and `cold` makes Invar give back the memory that it keeps before each run.
 * `transpose` times Invar's transpose of A instead.
 */
#define _GNU_SOURCE
#include "cases.h"

#include <math.h>
#include <mkl.h>
#include <unistd.h>

/* Each side runs until it has had this long, or this often. */
static const double ENOUGH_SECONDS = 0.4;
enum { MOST_RUNS = 15, ROUNDS = 3 };

static int argc;
static char **argv;
static const invar_device *cpu;
static invar_queue *queue;

typedef struct {
    double best, spent;
    int64_t nnz;
} timing;

static void note(timing *t, double seconds) {
    t->best = fmin(t->best, seconds);
    t->spent += seconds;
}

static void check_mkl(sparse_status_t status) {
    if (status != SPARSE_STATUS_SUCCESS) {
        bench_fail("oneMKL returned %d", status);
    }
}

static void run_invar(invar_csr a, invar_csr b, timing *t) {
    invar_sparse_matrix *left = handle_of(a), *right = handle_of(b), *product;
    invar_csr c;
    INVAR_CALL(sparse_matrix_create, &product);
    if (has_argument(argc, argv, "cold")) {
        INVAR_CALL(device_trim, cpu);
    }
    double start = bench_now();
    INVAR_CALL(sparse_multiply, queue, left, right, product, NULL, NULL, NULL, 0, NULL);
    note(t, bench_now() - start);
    INVAR_CALL(sparse_get_csr, product, &c);
    if (t->nnz == 0) {
        check_product(queue, "Invar", a, b, c, true);
    }
    t->nnz = c.nnz;
    INVAR_CALL(sparse_matrix_destroy, left);
    INVAR_CALL(sparse_matrix_destroy, right);
    INVAR_CALL(sparse_matrix_destroy, product);
}

static sparse_matrix_t mkl_handle(invar_csr m) {
    sparse_matrix_t handle;
    MKL_INT *offsets = m.row_offsets;
    check_mkl(mkl_sparse_d_create_csr(&handle, SPARSE_INDEX_BASE_ZERO, (MKL_INT)m.rows, (MKL_INT)m.cols, offsets,
                                      offsets + 1, m.columns, m.values));
    return handle;
}

static void run_mkl(invar_csr a, invar_csr b, timing *t, timing *ordered) {
    sparse_matrix_t left = mkl_handle(a), right = mkl_handle(b), product;
    double start = bench_now();
    check_mkl(mkl_sparse_spmm(SPARSE_OPERATION_NON_TRANSPOSE, left, right, &product));
    note(t, bench_now() - start);
    if (ordered) {
        check_mkl(mkl_sparse_order(product));
        note(ordered, bench_now() - start);
    }
    sparse_index_base_t base;
    MKL_INT rows, cols, *starts, *ends, *columns;
    double *values;
    check_mkl(mkl_sparse_d_export_csr(product, &base, &rows, &cols, &starts, &ends, &columns, &values));
    if (t->nnz == 0) {
        check_product(queue, "oneMKL", a, b, (invar_csr){.row_offsets = starts, .columns = columns, .values = values},
                      false);
    }
    t->nnz = ends[rows - 1];
    check_mkl(mkl_sparse_destroy(left));
    check_mkl(mkl_sparse_destroy(right));
    check_mkl(mkl_sparse_destroy(product));
}

/* Whether a side gets another run in this round. Each gets two at least: the first may meet memory that a virtual
 * machine has never touched. */
static bool due(const timing *t, int round, int run) {
    return (round < 2 && run == 0) || (run < MOST_RUNS / ROUNDS && t->spent < ENOUGH_SECONDS * (round + 1) / ROUNDS);
}

static void run_case(const sparse_case *which, bench_mean *plain, bench_mean *sorted) {
    invar_csr a, b;
    make_operands(which, &a, &b);
    timing invar = {NAN, 0, 0}, mkl = invar, ordered = invar;
    for (int round = 0; round < ROUNDS; round++) {
        for (int run = 0; due(&invar, round, run); run++) {
            run_invar(a, b, &invar);
        }
        for (int run = 0; due(&mkl, round, run) && !has_argument(argc, argv, "alone"); run++) {
            run_mkl(a, b, &mkl,
                    which->set == REAL && (round > 0 || run > 0) && ordered.spent < ENOUGH_SECONDS ? &ordered : NULL);
        }
    }
    if (mkl.nnz != 0 && mkl.nnz != invar.nnz) {
        bench_fail("%s: the two sides disagree on nnz(C)", which->name);
    }
    printf("%-18s %11lld", which->name, (long long)invar.nnz);
    const double cells[] = {1e3 * invar.best, 1e3 * mkl.best, mkl.best / invar.best, 1e3 * ordered.best,
                            ordered.best / invar.best};
    for (size_t i = 0; i < BENCH_LENGTH(cells); i++) {
        bench_cell(cells[i], 9, 2);
    }
    printf("\n");
    fflush(stdout);
    bench_mean_add(plain, mkl.best / invar.best);
    bench_mean_add(sorted, ordered.best / invar.best);
    free_operands(a, b);
}

static void time_transposes(int threads) {
    printf("\n%d threads, best time of a transpose in ms\n", threads);
    bench_mean mean = {0};
    for (const sparse_case *which = CASES; which < CASES + CASE_COUNT; which++) {
        if (!case_selected(argc, argv, which)) {
            continue;
        }
        invar_csr a, b;
        make_operands(which, &a, &b);
        invar_sparse_matrix *source = handle_of(a), *result;
        timing t = {NAN, 0, 0};
        for (int run = 0; run < 2 || (run < MOST_RUNS && t.spent < ENOUGH_SECONDS); run++) {
            INVAR_CALL(sparse_matrix_create, &result);
            double start = bench_now();
            INVAR_CALL(sparse_transpose, queue, INVAR_TRANSPOSE, source, result, NULL, NULL, 0, NULL);
            note(&t, bench_now() - start);
            INVAR_CALL(sparse_matrix_destroy, result);
        }
        printf("%-18s %9.3f\n", which->name, 1e3 * t.best);
        bench_mean_add(&mean, 1e3 * t.best);
        INVAR_CALL(sparse_matrix_destroy, source);
        free_operands(a, b);
    }
    printf("%-18s %9.3f\n", "geometric mean", bench_mean_value(&mean));
}

static void run_all(int threads) {
    mkl_set_num_threads(threads);
    INVAR_CALL(device_get, 0, &cpu);
    INVAR_CALL(queue_create, cpu, 0, &queue);
    if (has_argument(argc, argv, "transpose")) {
        time_transposes(threads);
        return;
    }
    printf("\n%d threads, best time in ms\n%-18s %11s %9s %9s %9s %9s %9s\n", threads, "", "nnz(C)", "Invar", "spmm",
           "ratio", "+ order", "ratio");
    double memory = (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE);
    for (case_set set = 0; set < SETS; set++) {
        bench_mean plain = {0}, sorted = {0};
        for (const sparse_case *which = CASES; which < CASES + CASE_COUNT; which++) {
            if (which->set != set || !case_selected(argc, argv, which)) {
                continue;
            }
            if (strcmp(which->name, "rmat-18") == 0 && memory < 32e9) {
                printf("%-18s needs 32 GB of memory\n", which->name);
            } else {
                run_case(which, &plain, &sorted);
            }
        }
        if (plain.count > 1) {
            printf("%s: geometric mean %.2f, lowest %.2f", SET_NAMES[set], bench_mean_value(&plain), plain.lowest);
            printf(sorted.count ? "; with order %.2f, lowest %.2f\n" : "\n", bench_mean_value(&sorted), sorted.lowest);
        }
    }
}

int main(int count, char **words) {
    argc = count;
    argv = words;
    allow_cases_and(argc, argv, "one-core all-cores alone cold transpose");
    for_each_thread_count(argc, argv, run_all);
    return 0;
}
