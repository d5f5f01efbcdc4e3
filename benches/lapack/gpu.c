/* Batched LAPACK on an NVIDIA GPU, beside the roofline, cuBLAS and cuSOLVER.
 *
 *     lapack-gpu [batches] [mixed] [large] [ROUTINE...] [s] [d] [c] [z] [SIZE...]
 *
 * The routines are getrf, getrs, getri_oop, gesv, potrf, potrs and geqrf. A solve has one right-hand side. The roofline is the
 * time to copy what must be read and written, which of a Hermitian matrix is one triangle. */
#include "gpu.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The data repeats after about PATTERN_BYTES. A loop of plain calls is tried for at most MOST_PLAIN entries. */
enum { BATCH_BYTES = 256 << 20, PATTERN_BYTES = 256 << 10, MOST_PLAIN = 16, LARGEST_BATCHED_PEER = 1024 };
enum { MIXED_GROUPS = 1000, SMALLEST_MIXED = 4, LARGEST_MIXED = 64, LARGE_SIDE = 4096 };

static invar_queue *queue, *cpu_queue;
static double bandwidth;
static char *device[OPERANDS], *inputs[OPERANDS];
static void **tables[OPERANDS], **host_table;

static void start(void) {
    const invar_device *gpu, *cpu;
    bench_cuda_start();
    INVAR_CALL(device_default_gpu, &gpu);
    INVAR_CALL(device_get, 0, &cpu);
    INVAR_CALL(queue_create, gpu, 0, &queue);
    INVAR_CALL(queue_create, cpu, 0, &cpu_queue);
    bandwidth = bench_device_bandwidth();
    host_table = bench_alloc(MOST_ENTRIES * sizeof(void *));
    for (int operand = A; operand < OPERANDS; operand++) {
        device[operand] = bench_device_alloc(OPERAND_BYTES);
        inputs[operand] = bench_device_alloc(OPERAND_BYTES);
        tables[operand] = bench_device_alloc(MOST_ENTRIES * sizeof(void *));
    }
}

typedef struct {
    peer_call peer;
    lapack_arguments arguments;
    size_t bytes[OPERANDS];
} job;

static void restore(void *context) {
    for (int operand = A; operand < OPERANDS; operand++) bench_device_copy(device[operand], inputs[operand], ((job *)context)->bytes[operand]);
    bench_device_wait();
}

static void run_invar(void *context) {
    bench_check(lapack_run(queue, &((job *)context)->arguments));
}

static void run_batched(void *context) {
    run_batched_peer(&((job *)context)->peer);
}

static void run_plain(void *context) {
    run_plain_peer(&((job *)context)->peer);
}

/* Fills the inputs with copies of so many entries, and returns what the CPU makes of those. */
static void fill_inputs(const lapack_work *work, int64_t period, char *expected[OPERANDS]) {
    for (int operand = A; operand < OPERANDS; operand++) expected[operand] = bench_alloc(period * work->bytes[operand] + 1);
    fill_work(work, period, expected, false);
    for (int operand = A; operand < OPERANDS; operand++) {
        const size_t all = work->group.count * work->bytes[operand];
        size_t done = period * work->bytes[operand];
        bench_device_copy(inputs[operand], expected[operand], done);
        for (; done < all; done *= 2) bench_device_copy(inputs[operand] + done, inputs[operand], all - done < done ? all - done : done);
    }
    lapack_work pattern = *work;
    pattern.group.count = period;
    const lapack_arguments arguments = invar_arguments(&pattern, expected);
    bench_check(lapack_run(cpu_queue, &arguments));
    free(arguments.arrays);
}

/* Prepares Invar's call, and checks it. */
static job checked_job(const lapack_work *work) {
    const int64_t count = work->group.count, fitting = PATTERN_BYTES / entry_bytes(work) + 1, period = fitting < count ? fitting : count;
    char *expected[OPERANDS];
    job x = {{work, device, tables}, invar_arguments(work, device), {0}};
    for (int operand = A; operand < OPERANDS; operand++) x.bytes[operand] = count * work->bytes[operand];
    fill_inputs(work, period, expected);
    restore(&x);
    run_invar(&x);
    INVAR_CALL(queue_wait, queue);
    for (int operand = A; operand < OPERANDS; operand++) {
        const size_t bytes = work->bytes[operand];
        char *found = bench_alloc((period + 1) * bytes + 1);
        bench_device_copy(found, device[operand], period * bytes);
        bench_device_copy(found + period * bytes, device[operand] + (count - 1) * bytes, bytes);
        if (memcmp(found, expected[operand], period * bytes) != 0 || memcmp(found + period * bytes, expected[operand] + (count - 1) % period * bytes, bytes) != 0) {
            bench_fail("%c%s with n = %ld: operand %d differs from the CPU's", work->type, ROUTINE_NAMES[work->group.routine], work->group.n, operand);
        }
        free(found);
        free(expected[operand]);
    }
    return x;
}

sweep_times measure_on_gpu(const lapack_work *work) {
    const lapack_group *group = &work->group;
    job x = checked_job(work);
    for (int operand = A; operand < INFO; operand++) {
        if (!work->bytes[operand]) continue;
        for (int64_t entry = 0; entry < group->count; entry++) host_table[entry] = device[operand] + entry * work->bytes[operand];
        bench_device_copy(tables[operand], host_table, group->count * sizeof *host_table);
    }
    lapack_side sides[] = {
        {run_invar, restore, bench_device_wait, &x, 0},
        {group->n <= LARGEST_BATCHED_PEER ? run_batched : NULL, restore, bench_device_wait, &x, 0},
        {group->count <= MOST_PLAIN && has_plain_peer(group->routine) ? run_plain : NULL, restore, bench_device_wait, &x, 0},
    };
    race_in_place(sides, BENCH_LENGTH(sides), 3, 0);
    free(x.arguments.arrays);
    return (sweep_times){.invar = sides[0].best, .peer = fmin(sides[1].best, sides[2].best)};
}

static lapack_work full_batch(char type, routine routine, int n) {
    lapack_work work = work_of(type, routine, n, n, 1);
    const int64_t fitting = BATCH_BYTES / work.bytes[A];
    work.group.count = fitting < MOST_ENTRIES ? fitting : MOST_ENTRIES;
    return work;
}

static double roofline_seconds(const lapack_work *work) {
    const routine routine = work->group.routine;
    const double n = work->group.n, matrix = work->bytes[A] * (routine == POTRF || routine == POTRS ? (n + 1) / (2 * n) : 1);
    const bool only_reads_a = routine == GETRS || routine == POTRS || routine == GETRI_OOP;
    const double bytes = matrix * (only_reads_a ? 1 : 2) + work->bytes[LIST] + work->bytes[B] * (routine == GETRI_OOP ? 1 : 2) + work->bytes[INFO];
    return bytes * work->group.count / bandwidth;
}

static void measure_batches(const selection *chosen, char type, routine routine) {
    static const int BANDS[] = {16, 32, 64, 128, 1 << 30};
    bench_mean rooflines[BENCH_LENGTH(BANDS)] = {{0}}, ratios[BENCH_LENGTH(BANDS)] = {{0}};
    printf("\n%c%s: us for 256 MiB\n%5s %9s %9s %9s %6s\n", type, ROUTINE_NAMES[routine], "n", "Invar", "NVIDIA", "roofline%", "ratio");
    for (int index = 0; index < chosen->size_count; index++) {
        const lapack_work work = full_batch(type, routine, chosen->sizes[index]);
        const sweep_times times = measure_on_gpu(&work);
        const double percent = 100 * roofline_seconds(&work) / times.invar;
        printf("%5ld %9.1f %9.1f %9.1f %6.2f\n", work.group.n, times.invar * 1e6, times.peer * 1e6, percent, times.peer / times.invar);
        int band = 0;
        while (work.group.n > BANDS[band]) band++;
        bench_mean_add(&rooflines[band], percent);
        bench_mean_add(&ratios[band], times.peer / times.invar);
    }
    printf("%c%s, means up to 16, 32, 64, 128 and beyond:", type, ROUTINE_NAMES[routine]);
    for (size_t band = 0; band < BENCH_LENGTH(BANDS); band++) {
        const double ratio = bench_mean_value(&ratios[band]);
        if (isnan(ratio)) {
            printf("  -");
        } else {
            printf("  %.0f%% %.2fx", bench_mean_value(&rooflines[band]), ratio);
        }
    }
    printf("\n");
}

static double time_alone(job *x) {
    lapack_side side = {run_invar, restore, bench_device_wait, x, 0};
    race_in_place(&side, 1, 3, 0);
    free(x->arguments.arrays);
    return side.best;
}

/* getrf on groups of every size, against the time that their entries take in uniform batches. */
static void measure_mixed(void) {
    static lapack_group groups[MIXED_GROUPS];
    double entry_seconds[LARGEST_MIXED + 1], uniform_seconds = 0;
    for (int n = SMALLEST_MIXED; n <= LARGEST_MIXED; n++) {
        const lapack_work work = full_batch('d', GETRF, n);
        job x = checked_job(&work);
        entry_seconds[n] = time_alone(&x) / work.group.count;
    }

    /* The last batch has left random numbers in the inputs. */
    job x = {.bytes = {[A] = BATCH_BYTES}};
    for (int operand = A; operand <= LIST; operand++) {
        int64_t entries = 0;
        char *next = device[operand];
        for (int index = 0; index < MIXED_GROUPS; index++) {
            const int n = SMALLEST_MIXED + index * 37 % (LARGEST_MIXED - SMALLEST_MIXED + 1);
            const lapack_work work = work_of('d', GETRF, n, n, 0);
            groups[index] = work.group;
            groups[index].count = BATCH_BYTES / MIXED_GROUPS / work.bytes[A];
            for (int64_t entry = 0; entry < groups[index].count; entry++, next += work.bytes[operand]) host_table[entries++] = next;
            if (operand == A) uniform_seconds += entry_seconds[n] * groups[index].count;
        }
        bench_device_copy(tables[operand], host_table, entries * sizeof *host_table);
    }
    const lapack_call call = {INVAR_F64, INVAR_INDEX_32, INVAR_COLUMN_MAJOR, false, groups, MIXED_GROUPS, {tables[A], tables[LIST], NULL, device[INFO]}};
    x.arguments = lapack_prepare(&call, bench_invar);
    const double seconds = time_alone(&x);
    printf("\ndgetrf on %d groups of sizes %d to %d: %.1f us, which is %.0f%% of the speed of uniform batches\n", MIXED_GROUPS, SMALLEST_MIXED,
           LARGEST_MIXED, seconds * 1e6, 100 * uniform_seconds / seconds);
}

static void measure_large(const selection *chosen) {
    static const routine FACTORISATIONS[] = {GETRF, POTRF, GEQRF};
    printf("\none matrix with n = %d: ms\n%-7s %9s %9s %6s\n", LARGE_SIDE, "", "Invar", "cuSOLVER", "ratio");
    for (const char *type = chosen->types; *type; type++) {
        for (size_t index = 0; index < BENCH_LENGTH(FACTORISATIONS); index++) {
            if (!chosen->routines[FACTORISATIONS[index]]) continue;
            const lapack_work work = work_of(*type, FACTORISATIONS[index], LARGE_SIDE, LARGE_SIDE, 0);
            const sweep_times times = measure_on_gpu(&work);
            printf("%c%-6s %9.2f %9.2f %6.2f\n", *type, ROUTINE_NAMES[work.group.routine], times.invar * 1e3, times.peer * 1e3, times.peer / times.invar);
        }
    }
}

int main(int argc, char **argv) {
    static const routine MEASURED[] = {GETRF, GETRS, GETRI_OOP, GESV, POTRF, POTRS, GEQRF};
    const bool is_sweep = sweep_requested(argc, argv);
    const selection chosen = select_work(is_sweep ? 1 : argc, argv, "batches mixed large ");
    start();
    if (is_sweep) return sweep_lapack();
    const bool batches = has_word(argc, argv, "batches"), mixed = has_word(argc, argv, "mixed"), large = has_word(argc, argv, "large");
    const bool everything = !batches && !mixed && !large;
    for (const char *type = chosen.types; *type && (everything || batches); type++) {
        for (size_t index = 0; index < BENCH_LENGTH(MEASURED); index++) {
            if (chosen.routines[MEASURED[index]]) measure_batches(&chosen, *type, MEASURED[index]);
        }
    }
    if (everything || mixed) measure_mixed();
    if (everything || large) measure_large(&chosen);
    return 0;
}
