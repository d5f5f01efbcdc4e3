/* Vector math on a GPU: device arrays beside a device copy, and heap arrays beside cudaMemcpy with a kernel.
 *
 *   vm-gpu [device] [heap] */
#include "../../c_tests/vm/functions.h"
#include "../support/cuda.h"
#include "sweep.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BYTES = 1 << 30, PATTERN = 1 << 20, REPEATS = 4 };

static invar_queue *gpu, *cpu;

typedef struct {
    vm_routine routine;
    invar_queue *queue;
    size_t bytes;
    void *inputs[3], *output;
} call;

static void submit(const call *c) {
    const invar_vm_input inputs[] = {{c->inputs[0], 1}, {c->inputs[1], 1}, {c->inputs[2], 1}};
    const invar_vm_output output = {c->output, 1};
    bench_check(invar_vm_compute(c->queue, c->routine.function->code, c->routine.type,
                                 (int64_t)(c->bytes / c->routine.part_size), inputs, c->routine.function->inputs, NULL,
                                 0, &output, 1, NULL, NULL, 0, NULL));
}

static void run_repeatedly(void *context) {
    for (int i = 0; i < REPEATS; i++) {
        submit(context);
    }
    bench_check(invar_queue_wait(gpu));
}

/* Fills `c`'s inputs with a repeated random pattern. Returns the CPU's results for one period. */
static void *fill(const call *c) {
    call reference = {c->routine, cpu, PATTERN, {0}, bench_alloc(PATTERN)};
    for (int a = 0; a < c->routine.function->inputs; a++) {
        reference.inputs[a] = bench_alloc(PATTERN);
        for (size_t i = 0; i < PATTERN / c->routine.part_size; i++) {
            vm_set(&c->routine, reference.inputs[a], i, vm_typical(&c->routine, a, bench_random()));
        }
        bench_device_copy(c->inputs[a], reference.inputs[a], PATTERN);
        for (size_t done = PATTERN; done < c->bytes; done *= 2) {
            bench_device_copy((char *)c->inputs[a] + done, c->inputs[a], done);
        }
    }
    bench_device_wait();
    submit(&reference);
    for (int a = 0; a < 3; a++) {
        free(reference.inputs[a]);
    }
    return reference.output;
}

static void compare(const call *c, void *expected) {
    void *found = bench_alloc(PATTERN);
    bench_device_copy(found, (char *)c->output + c->bytes - PATTERN, PATTERN);
    if (memcmp(found, expected, PATTERN) != 0) {
        bench_fail("%c%s differs from the CPU's", c->routine.letter, c->routine.function->name);
    }
    free(found);
    free(expected);
}

static void on_device(void) {
    static const invar_vm_function CODES[] = {
        INVAR_VM_ADD, INVAR_VM_MUL, INVAR_VM_FMA, INVAR_VM_DIV, INVAR_VM_SQRT, INVAR_VM_EXP,       INVAR_VM_LN,
        INVAR_VM_SIN, INVAR_VM_COS, INVAR_VM_POW, INVAR_VM_ERF, INVAR_VM_TANH, INVAR_VM_CDFNORMINV};
    const double bandwidth = bench_device_bandwidth();
    call c = {.queue = gpu, .bytes = BYTES, .output = bench_device_alloc(BYTES)};
    for (int a = 0; a < 3; a++) {
        c.inputs[a] = bench_device_alloc(BYTES);
    }
    printf("\n1 GiB arrays on the device, HA: share of a copy's %.0f GB/s, in single and double precision\n",
           bandwidth / 1e9);
    for (size_t row = 0; row < BENCH_LENGTH(CODES); row++) {
        printf("%-12s", vm_routine_of(CODES[row], INVAR_F32).function->name);
        for (int type = INVAR_F32; type <= INVAR_F64; type++) {
            c.routine = vm_routine_of(CODES[row], type);
            void *expected = fill(&c);
            bench_entry entry = {run_repeatedly, &c, 0, 0};
            bench_race(&entry, 1, (bench_method){.rounds = 3, .sample_seconds = 1e-3});
            compare(&c, expected);
            printf("%6.0f%%", 100.0 * REPEATS * (c.routine.function->inputs + 1) * BYTES / entry.median / bandwidth);
        }
        printf("\n");
    }
    for (int a = 0; a < 3; a++) {
        bench_device_free(c.inputs[a]);
    }
    bench_device_free(c.output);
}

static void *staging;

static void run_once(void *context) { submit(context); }

static void run_with_copies(void *context) {
    const call *c = context;
    const call staged = {c->routine, gpu, c->bytes, {staging}, staging};
    bench_device_copy(staging, c->inputs[0], c->bytes);
    bench_device_wait();
    submit(&staged);
    bench_check(invar_queue_wait(gpu));
    bench_device_copy(c->output, staging, c->bytes);
}

static void on_heap(void) {
    call c = {vm_routine_of(INVAR_VM_EXP, INVAR_F64), gpu, BYTES, {bench_alloc(BYTES)}, bench_alloc(BYTES)};
    void *expected = fill(&c);
    staging = bench_device_alloc(BYTES);
    bench_entry entries[] = {{run_with_copies, &c, 0, 0}, {run_once, &c, 0, 0}};
    bench_race(entries, 2, (bench_method){.rounds = 3, .sample_seconds = 1e-3});
    printf("\nexp of 1 GiB on the heap: %.1f ms, against %.1f ms with cudaMemcpy: %.2f times as fast\n",
           1e3 * entries[1].median, 1e3 * entries[0].median, entries[0].median / entries[1].median);

    bench_device_free(staging);
    void *ballast = bench_device_alloc(bench_device_free_bytes() - BYTES / 2);
    memset(c.output, 0xff, BYTES);
    bench_race(&entries[1], 1, (bench_method){.rounds = 3, .sample_seconds = 1e-3});
    printf("with 0.5 GiB of device memory free: %.1f ms\n", 1e3 * entries[1].median);
    compare(&c, expected);
    bench_device_free(ballast);
    free(c.inputs[0]);
    free(c.output);
}

int main(int argc, char **argv) {
    if (sweep_requested(argc, argv)) return sweep_vm();
    const invar_device *device;
    bench_allow(argc, argv, "device heap");
    bench_cuda_start();
    bench_check(invar_device_default_gpu(&device));
    bench_check(invar_queue_create(device, 0, &gpu));
    bench_check(invar_device_get(0, &device));
    bench_check(invar_queue_create(device, 0, &cpu));
    if (bench_selected(argc, argv, "device")) {
        on_device();
    }
    if (bench_selected(argc, argv, "heap")) {
        on_heap();
    }
    return 0;
}
