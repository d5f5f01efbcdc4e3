/* The sweep of vector math on an NVIDIA GPU, in HA, on a queue with no flags. The peer is the kernel that a user would write:
 * one thread for each element, calling CUDA's own function. The start and the end of each result are checked against the
 * CPU's. There are few functions, since each must be compiled. */
#include "../support/cuda.h"
#include "sweep.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A sample has so many calls and one wait. */
enum { CALLS = 4 };
/* The arguments repeat with this period. */
enum { PERIOD = 1 << 12 };
enum { SHORTEST = 1 << 8, LONGEST_SPAN = 1 << 26, BLOCK_THREADS = 256 };
enum { COMPUTE_CAPABILITY_MAJOR = 75, COMPUTE_CAPABILITY_MINOR = 76 };

static const invar_vm_function CODES[] = {INVAR_VM_ADD, INVAR_VM_EXP, INVAR_VM_LN, INVAR_VM_SIN, INVAR_VM_TANH, INVAR_VM_POWX};

static const char PEER_SOURCE[] =
    "#define KERNEL(name, T, value) extern \"C\" __global__ void name(long long n, long long stride, const T *a, const T *b, T c, T *y) { \\\n"
    "    const long long index = blockIdx.x * (long long)blockDim.x + threadIdx.x, i = index * stride; \\\n"
    "    if (index < n) y[i] = value; }\n"
    "#define BOTH(name, value) KERNEL(s##name, float, value) KERNEL(d##name, double, value)\n"
    "BOTH(Add, a[i] + b[i]) BOTH(Exp, exp(a[i])) BOTH(Ln, log(a[i])) BOTH(Sin, sin(a[i])) BOTH(Tanh, tanh(a[i]))\n"
    "BOTH(Powx, pow(a[i], c))\n";

#define NVIDIA(library, name, types, ...) BENCH_CUDA(((int(*) types)bench_nvidia(library, #name))(__VA_ARGS__))

typedef struct {
    vm_routine routine;
    invar_queue *queue;
    int64_t n, stride;
    void *inputs[2], *output;
    /* It has the routine's type. */
    double scalar;
    void *peer_kernel;
} call;

static invar_queue *gpu, *cpu;
static void *device_inputs[2], *device_output;
static int (*launch_kernel)(void *, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, unsigned, void *, void **, void **);

static void *compile_peers(void) {
    int major, minor;
    NVIDIA("cuda", cuDeviceGetAttribute, (int *, int, int), &major, COMPUTE_CAPABILITY_MAJOR, 0);
    NVIDIA("cuda", cuDeviceGetAttribute, (int *, int, int), &minor, COMPUTE_CAPABILITY_MINOR, 0);
    char target[40];
    snprintf(target, sizeof target, "-arch=sm_%d%d", major, minor);
    const char *options[] = {target};
    void *program, *module;
    size_t size;
    NVIDIA("nvrtc", nvrtcCreateProgram, (void **, const char *, const char *, int, void *, void *), &program, PEER_SOURCE, "peers.cu", 0, NULL, NULL);
    NVIDIA("nvrtc", nvrtcCompileProgram, (void *, int, const char **), program, 1, options);
    NVIDIA("nvrtc", nvrtcGetCUBINSize, (void *, size_t *), program, &size);
    char *cubin = bench_alloc(size);
    NVIDIA("nvrtc", nvrtcGetCUBIN, (void *, char *), program, cubin);
    NVIDIA("cuda", cuModuleLoadData, (void **, const void *), &module, cubin);
    free(cubin);
    return module;
}

static void *peer_kernel(const vm_routine *routine) {
    static void *module;
    if (!module) module = compile_peers();
    char name[32];
    snprintf(name, sizeof name, "%c%s", routine->letter, routine->function->name);
    void *kernel;
    NVIDIA("cuda", cuModuleGetFunction, (void **, void *, const char *), &kernel, module, name);
    return kernel;
}

static void submit(const call *c) {
    const vm_function *f = c->routine.function;
    const invar_vm_input inputs[] = {{c->inputs[0], c->stride}, {c->inputs[1], c->stride}};
    const invar_vm_output output = {c->output, c->stride};
    bench_check(invar_vm_compute(c->queue, f->code, c->routine.type, c->n, inputs, f->inputs, f->scalars ? &c->scalar : NULL, f->scalars, &output, 1,
                                 NULL, NULL, 0, NULL));
}

static void run_invar(void *context) {
    for (int i = 0; i < CALLS; i++) submit(context);
    bench_device_wait();
}

static void run_peer(void *context) {
    call *c = context;
    void *arguments[] = {&c->n, &c->stride, &c->inputs[0], &c->inputs[1], &c->scalar, &c->output};
    const unsigned blocks = (c->n + BLOCK_THREADS - 1) / BLOCK_THREADS;
    for (int i = 0; i < CALLS; i++) BENCH_CUDA(launch_kernel(c->peer_kernel, blocks, 1, 1, BLOCK_THREADS, 1, 1, 0, NULL, arguments, NULL));
    bench_device_wait();
}

/* Fills the device's inputs with whole periods, and computes one period of results on the CPU. */
static void fill(const call *c, void *expected) {
    static double periods[2][PERIOD];
    const vm_routine *routine = &c->routine;
    const size_t period_bytes = PERIOD * routine->part_size;
    for (int which = 0; which < routine->function->inputs; which++) {
        for (int i = 0; i < PERIOD; i++) vm_set(routine, periods[which], i, vm_typical(routine, which, 2 * sweep_fraction() - 1));
        bench_device_copy(c->inputs[which], periods[which], period_bytes);
        for (size_t done = period_bytes; done < c->n * c->stride * routine->part_size; done *= 2) {
            bench_device_copy((char *)c->inputs[which] + done, c->inputs[which], done);
        }
    }
    bench_device_wait();
    submit(&(call){.routine = *routine, .queue = cpu, .n = PERIOD, .stride = 1, .inputs = {periods[0], periods[1]}, .output = expected, .scalar = c->scalar});
    bench_check(invar_queue_wait(cpu));
}

/* Compares the first and the last SHORTEST elements, with a relative tolerance. */
static void check(const call *c, const void *expected, double tolerance, const char *who) {
    const vm_routine *routine = &c->routine;
    const size_t step = c->stride * routine->part_size;
    const int64_t starts[] = {0, c->n - SHORTEST};
    void *found = bench_alloc(SHORTEST * step);
    for (size_t end = 0; end < BENCH_LENGTH(starts); end++) {
        bench_device_copy(found, (char *)c->output + starts[end] * step, SHORTEST * step);
        for (int64_t i = 0; i < SHORTEST; i++) {
            const double y = vm_get(routine, found, i * c->stride);
            const double wanted = vm_get(routine, expected, (starts[end] + i) * c->stride % PERIOD);
            if (!(fabs(y - wanted) <= tolerance * fabs(wanted))) sweep_fail("%s gives %.17g for %.17g", who, y, wanted);
        }
    }
    free(found);
}

static sweep_times measure(void) {
    const invar_vm_function code = SWEEP_ONE_OF(CODES);
    call c = {.routine = vm_routine_of(code, sweep_uniform(INVAR_F32, INVAR_F64)),
              .queue = gpu,
              .inputs = {device_inputs[0], device_inputs[1]},
              .output = device_output};
    c.stride = sweep_chance(0.2) ? sweep_log_uniform(2, 8) : 1;
    c.n = sweep_log_uniform(SHORTEST, LONGEST_SPAN / c.stride);
    sweep_describe("%c%s", c.routine.letter, c.routine.function->name);
    if (code == INVAR_VM_POWX) {
        vm_set(&c.routine, &c.scalar, 0, draw_exponent());
        sweep_describe(" %.4g", vm_get(&c.routine, &c.scalar, 0));
    }
    sweep_describe(", n %ld, stride %ld", c.n, c.stride);

    static double expected[PERIOD];
    fill(&c, expected);
    run_invar(&c);
    check(&c, expected, 0, "Invar");
    c.peer_kernel = peer_kernel(&c.routine);
    run_peer(&c);
    check(&c, expected, 1e-4, "CUDA");
    bench_entry entries[] = {{.run = run_invar, .context = &c}, {.run = run_peer, .context = &c}};
    bench_race(entries, 2, (bench_method){.rounds = 5, .sample_seconds = 1e-6});
    return (sweep_times){.invar = entries[0].median / CALLS, .peer = entries[1].median / CALLS};
}

int sweep_vm(void) {
    static const sweep_family FAMILIES[] = {{"functions", "a plain kernel", 200, measure}};
    bench_cuda_start();
    launch_kernel = (__typeof__(launch_kernel))bench_nvidia("cuda", "cuLaunchKernel");
    const invar_device *device;
    bench_check(invar_device_get(0, &device));
    bench_check(invar_queue_create(device, 0, &cpu));
    bench_check(invar_queue_create_on_cuda_stream(NULL, 0, &gpu));
    for (int which = 0; which < 2; which++) device_inputs[which] = bench_device_alloc(LONGEST_SPAN * sizeof(double));
    device_output = bench_device_alloc(LONGEST_SPAN * sizeof(double));
    sweep_run(FAMILIES, BENCH_LENGTH(FAMILIES));
    return 0;
}
