/* Batched LAPACK on the CPU, beside oneMKL, whose results Invar's must match.
 *
 *     lapack-cpu [one-core] [all-cores] [compact] [ROUTINE...] [s] [d] [c] [z] [SIZE...]
 *
 * The routines are getrf, getrs, getri_oop, potrf and geqrf. A solve has one right-hand side. */
#include "cpu.h"

#include <math.h>
#include <mkl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A batch has about this many bytes for each thread, which fits every L2 cache of interest, or else so many entries. */
enum { CACHED_BYTES = 192 << 10, FEWEST_ENTRIES = 16, LARGEST_SMALL = 32 };
/* The elements of workspace for each column of each thread. */
enum { WORK_PER_COLUMN = 128 };
enum { MKL_BATCH, MKL_LOOP, INVAR_BATCH, SIDES };

static invar_queue *queue;
static int threads;
static selection chosen;

typedef struct {
    const lapack_work *work;
    char *data[OPERANDS], *inputs[OPERANDS], *workspace;
    lapack_arguments arguments;
} job;

/* Calls the routine of the work's type. All its arguments are pointers. */
#define TYPED(name, ...)                                                                                                         \
    ((void (*)(void *, ...))(type == 's' ? (bench_function)s##name : type == 'd' ? (bench_function)d##name : type == 'c' ? (bench_function)c##name : (bench_function)z##name))(__VA_ARGS__)
#define SIZES(x)                                                                                                                 \
    const lapack_group *group = &x->work->group;                                                                                 \
    const char type = x->work->type;                                                                                             \
    char trans = group->trans == INVAR_NO_TRANSPOSE ? 'N' : 'C', uplo = group->uplo == INVAR_UPPER ? 'U' : 'L';                  \
    int m = group->m, n = group->n, k = group->k, lwork = WORK_PER_COLUMN * (n + k)

void spotrf_batch_strided(void), dpotrf_batch_strided(void), cpotrf_batch_strided(void), zpotrf_batch_strided(void);

static void run_mkl_batch(void *context) {
    const job *x = context;
    SIZES(x);
    int count = group->count, stride_a = group->stride[A], stride_list = group->stride[LIST], stride_b = group->stride[B];
    char *a = x->data[A], *list = x->data[LIST], *b = x->data[B], *info = x->data[INFO];
    (void)lwork;
    if (group->routine == GETRF || group->routine == GESV) TYPED(getrf_batch_strided, &m, &n, a, &m, &stride_a, list, &stride_list, &count, info);
    if (group->routine == GETRS || group->routine == GESV) {
        TYPED(getrs_batch_strided, &trans, &n, &k, a, &n, &stride_a, list, &stride_list, b, &n, &stride_b, &count, info);
    }
    if (group->routine == GETRI_OOP) TYPED(getri_oop_batch_strided, &n, a, &n, &stride_a, list, &stride_list, b, &n, &stride_b, &count, info);
    if (group->routine == POTRF) TYPED(potrf_batch_strided, &uplo, &n, a, &n, &stride_a, &count, info);
    if (group->routine == GELS) TYPED(gels_batch_strided, &trans, &m, &n, &k, a, &m, &stride_a, b, &m, &stride_b, &count, info);
}

static void run_mkl_plain(const job *x, int64_t entry, char *workspace) {
    SIZES(x);
    char *at[OPERANDS];
    for (int operand = A; operand < OPERANDS; operand++) at[operand] = x->data[operand] + entry * x->work->bytes[operand];
    const routine routine = group->routine;
    if (routine == GETRF || routine == GESV) TYPED(getrf, &m, &n, at[A], &m, at[LIST], at[INFO]);
    if (routine == GETRS || routine == GESV) TYPED(getrs, &trans, &n, &k, at[A], &n, at[LIST], at[B], &n, at[INFO]);
    if (routine == GETRI_OOP) TYPED(getri, &n, memcpy(at[B], at[A], x->work->bytes[A]), &n, at[LIST], workspace, &lwork, at[INFO]);
    if (routine == POTRF || routine == POSV) TYPED(potrf, &uplo, &n, at[A], &n, at[INFO]);
    if (routine == POTRS || routine == POSV) TYPED(potrs, &uplo, &n, &k, at[A], &n, at[B], &n, at[INFO]);
    if (routine == GEQRF) TYPED(geqrf, &m, &n, at[A], &m, at[LIST], workspace, &lwork, at[INFO]);
    if (routine == GELS) TYPED(gels, &trans, &m, &n, &k, at[A], &m, at[B], &m, workspace, &lwork, at[INFO]);
}

static size_t workspace_bytes(const lapack_work *work) {
    return WORK_PER_COLUMN * (work->group.n + work->group.k) * bench_element_bytes(work->type);
}

/* The threads share the entries, unless there are so few that oneMKL should rather share each. */
static void run_mkl_loop(void *context) {
    const job *x = context;
    const int64_t count = x->work->group.count;
    if (threads == 1 || 4 * count <= threads) {
        for (int64_t entry = 0; entry < count; entry++) run_mkl_plain(x, entry, x->workspace);
        return;
    }
#pragma omp parallel for num_threads(threads)
    for (int thread = 0; thread < threads; thread++) {
        mkl_set_num_threads_local(1);
        for (int64_t entry = count * thread / threads; entry < count * (thread + 1) / threads; entry++) {
            run_mkl_plain(x, entry, x->workspace + thread * workspace_bytes(x->work));
        }
        mkl_set_num_threads_local(0);
    }
}

static void run_invar(void *context) {
    bench_check(lapack_run(queue, &((job *)context)->arguments));
}

static void restore(void *context) {
    const job *x = context;
    for (int operand = A; operand < OPERANDS; operand++) memcpy(x->data[operand], x->inputs[operand], x->work->group.count * x->work->bytes[operand]);
}

void compare_reals(char type, const void *found, const void *expected, size_t count, const char *what) {
    for (size_t i = 0; i < count; i++) {
        const double difference = fabs(bench_get(type, found, i) - bench_get(type, expected, i));
        if (!(difference <= (bench_is_single(type) ? 1e-3 : 1e-9))) bench_fail("%c%s: real %zu differs from oneMKL's by %g", type, what, i, difference);
    }
}

static void check(job *x) {
    const lapack_work *work = x->work;
    char *expected[OPERANDS];
    fill_work(work, work->group.count, x->inputs, true);
    restore(x);
    /* On several threads, oneMKL's complex QR omits the last reflector. */
    mkl_set_num_threads_local(1);
    for (int64_t entry = 0; entry < work->group.count; entry++) run_mkl_plain(x, entry, x->workspace);
    mkl_set_num_threads_local(0);
    for (int operand = A; operand < OPERANDS; operand++) {
        const size_t bytes = work->group.count * work->bytes[operand];
        expected[operand] = memcpy(bench_alloc(bytes + 1), x->data[operand], bytes);
    }
    restore(x);
    run_invar(x);
    for (int operand = A; operand < OPERANDS; operand++) {
        const size_t bytes = work->group.count * work->bytes[operand];
        if (operand != INFO && (operand != LIST || !has_pivots(work->group.routine))) {
            const size_t reals = bytes / (bench_is_single(work->type) ? sizeof(float) : sizeof(double));
            compare_reals(work->type, x->data[operand], expected[operand], reals, ROUTINE_NAMES[work->group.routine]);
        } else if (memcmp(x->data[operand], expected[operand], bytes) != 0) {
            bench_fail("%c%s: the pivots or info differ from oneMKL's", work->type, ROUTINE_NAMES[work->group.routine]);
        }
        free(expected[operand]);
    }
}

sweep_times measure_on_cpu(const lapack_work *work) {
    job x = {.work = work, .workspace = bench_alloc(threads * workspace_bytes(work))};
    for (int operand = A; operand < OPERANDS; operand++) {
        x.data[operand] = bench_alloc(work->group.count * work->bytes[operand] + 1);
        x.inputs[operand] = bench_alloc(work->group.count * work->bytes[operand] + 1);
    }
    x.arguments = invar_arguments(work, x.data);
    check(&x);
    fill_work(work, work->group.count, x.inputs, false);

    const routine routine = work->group.routine;
    /* On several threads, oneMKL 2026.2's batch of a few large LUs reports a bad argument to its own laswp. */
    const bool batch_fails = threads > 1 && (routine == GETRF || routine == GESV) && work->group.n > 128;
    const bool has_batch = routine != POTRS && routine != POSV && routine != GEQRF && !batch_fails;
    lapack_side sides[SIDES] = {
        [MKL_BATCH] = {has_batch ? run_mkl_batch : NULL, restore, NULL, &x, 0},
        [MKL_LOOP] = {run_mkl_loop, restore, NULL, &x, 0},
        [INVAR_BATCH] = {run_invar, restore, NULL, &x, 0},
    };
    race_in_place(sides, SIDES, 3, threads > 1 ? 1.5e-3 : 0);
    for (int operand = A; operand < OPERANDS; operand++) {
        free(x.data[operand]);
        free(x.inputs[operand]);
    }
    free(x.workspace);
    free(x.arguments.arrays);
    return (sweep_times){.invar = sides[INVAR_BATCH].best, .peer = fmin(sides[MKL_BATCH].best, sides[MKL_LOOP].best)};
}

void start_on_threads(int count) {
    threads = count;
    mkl_set_dynamic(0);
    mkl_set_num_threads(count);
    INVAR_CALL(queue_create_automatic, 0, &queue);
}

static void measure_routine(char type, routine routine) {
    bench_mean means[2] = {{0}};
    printf("\n%c%s, %d thread%s: ns for an entry\n%5s %10s %10s %6s\n", type, ROUTINE_NAMES[routine], threads, threads > 1 ? "s" : "", "n", "Invar", "oneMKL", "ratio");
    for (int index = 0; index < chosen.size_count; index++) {
        const int n = chosen.sizes[index];
        lapack_work work = work_of(type, routine, n, n, 1);
        const int64_t cached = CACHED_BYTES / entry_bytes(&work) / FEWEST_ENTRIES * FEWEST_ENTRIES;
        work.group.count = threads * (cached > 0 ? cached : n <= 2 * LARGEST_SMALL ? FEWEST_ENTRIES : 1);
        const sweep_times times = measure_on_cpu(&work);
        printf("%5d %10.1f %10.1f %6.2f\n", n, times.invar / work.group.count * 1e9, times.peer / work.group.count * 1e9, times.peer / times.invar);
        bench_mean_add(&means[n > LARGEST_SMALL], times.peer / times.invar);
    }
    printf("%c%s, %d: up to %d, mean %.2f and lowest %.2f; above, %.2f and %.2f\n", type, ROUTINE_NAMES[routine], threads, LARGEST_SMALL,
           bench_mean_value(&means[0]), means[0].lowest, bench_mean_value(&means[1]), means[1].lowest);
}

static void measure_routines(void) {
    static const routine MEASURED[] = {GETRF, GETRS, GETRI_OOP, POTRF, GEQRF};
    bench_set_threads(threads);
    start_on_threads(threads);
    for (const char *type = chosen.types; *type; type++) {
        for (size_t index = 0; index < BENCH_LENGTH(MEASURED); index++) {
            if (chosen.routines[MEASURED[index]]) measure_routine(*type, MEASURED[index]);
        }
    }
}

static void measure_compact_routines(void) {
    bench_set_threads(1);
    start_on_threads(1);
    measure_compact(&chosen);
}

int main(int argc, char **argv) {
    if (sweep_requested(argc, argv)) return sweep_lapack();
    chosen = select_work(argc, argv, "one-core all-cores compact ");
    const bool one_core = has_word(argc, argv, "one-core"), all_cores = has_word(argc, argv, "all-cores"), compact = has_word(argc, argv, "compact");
    const bool everything = !one_core && !all_cores && !compact;
    const int cpus = bench_print_cpu();
    threads = 1;
    if (everything || one_core) bench_in_child(measure_routines);
    if (everything || compact) bench_in_child(measure_compact_routines);
    threads = cpus;
    if ((everything && cpus > 1) || all_cores) bench_in_child(measure_routines);
    return 0;
}
