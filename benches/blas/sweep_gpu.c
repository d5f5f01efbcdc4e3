/* The sweeps of batched BLAS on an NVIDIA GPU, on a queue with no flags. Each side is called in the form that was drawn,
 * where cuBLAS has it, and the peer is the quicker of that and a loop over cuBLAS's plain routine. cuBLAS has no batched
 * syrk, so its gemm of the whole matrix stands in. It has no batched elementwise routines either, and their peer is a
 * device copy that moves as many bytes. The first and last entries of each result are checked against the CPU's. */
#include "../support/cuda.h"
#include "draw.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { INVAR_DRAWN, PEER_BATCH, PEER_LOOP, SIDES };
/* A sample has so many calls and one wait. */
enum { CALLS = 4 };
enum { LOOP_ENTRIES = 16 };

/* A batch on the device. */
typedef struct {
    drawn_batch drawn;
    const char *on_host[3];
    char *data[3];
    void **tables[3];
    /* cuBLAS's routines, for this type. */
    bench_function batched, plain;
} work;

typedef struct {
    const work *on;
    void (*call)(const work *on);
} side;

static invar_queue *queue, *cpu_queue;
static void *cublas;

static void call_drawn(const work *on) {
    blas_call call = on->drawn.batch.call;
    for (int operand = A; operand <= C; operand++) call.data[operand] = call.strided ? (void *)on->data[operand] : on->tables[operand];
    call_invar(queue, &call);
}

/* cuBLAS's codes. */
#define OPERATION(field) (int)(VALUE(field) - INVAR_NO_TRANSPOSE)
#define IS_UPPER (VALUE(UPLO) == INVAR_UPPER)
#define IS_RIGHT (VALUE(SIDE) == INVAR_RIGHT)
/* An operand's arguments in each form, and their types. */
#define STRIDED(X) on->data[X], VALUE(LD##X), VALUE(STRIDE_##X)
#define POINTERS(X) on->tables[X], VALUE(LD##X)
#define ENTRY(X) on->data[X] + index * on->drawn.step[X], VALUE(LD##X)
#define WITH_STRIDE const void *, int, long long
#define MATRIX const void *, int
#define SCALAR const void *
#define CUBLAS(function, types, ...) BENCH_CUDA(((int(*) types)on->function)(cublas, __VA_ARGS__))

/* In syrk, A serves as B too. */
static void batch_of_products(const work *on, int transa, int transb, int b) {
    const blas_call *x = &on->drawn.batch.call;
    if (x->strided) {
        CUBLAS(batched, (void *, int, int, int, int, int, SCALAR, WITH_STRIDE, WITH_STRIDE, SCALAR, WITH_STRIDE, int), transa, transb, VALUE(M),
               VALUE(N), VALUE(K), ARRAY(ALPHA), STRIDED(A), on->data[b], VALUE(LDA + b), VALUE(STRIDE_A + b), ARRAY(BETA), STRIDED(C), VALUE(SIZE));
    } else {
        CUBLAS(batched, (void *, int, int, int, int, int, SCALAR, MATRIX, MATRIX, SCALAR, MATRIX, int), transa, transb, VALUE(M), VALUE(N), VALUE(K),
               ARRAY(ALPHA), POINTERS(A), on->tables[b], VALUE(LDA + b), ARRAY(BETA), POINTERS(C), VALUE(SIZE));
    }
}

static void call_batched(const work *on) {
    const blas_call *x = &on->drawn.batch.call;
    if (x->routine == GEMM) {
        batch_of_products(on, OPERATION(TRANSA), OPERATION(TRANSB), B);
    } else if (x->routine == SYRK) {
        batch_of_products(on, OPERATION(TRANSA), !OPERATION(TRANSA), A);
    } else if (x->routine == TRSM) {
        CUBLAS(batched, (void *, int, int, int, int, int, int, SCALAR, MATRIX, MATRIX, int), IS_RIGHT, IS_UPPER, OPERATION(TRANSA), 0, VALUE(M),
               VALUE(N), ARRAY(ALPHA), POINTERS(A), POINTERS(C), VALUE(SIZE));
    } else if (x->strided) {
        CUBLAS(batched, (void *, int, int, int, SCALAR, WITH_STRIDE, WITH_STRIDE, SCALAR, WITH_STRIDE, int), OPERATION(TRANSA), VALUE(M), VALUE(N),
               ARRAY(ALPHA), STRIDED(A), STRIDED(B), ARRAY(BETA), STRIDED(C), VALUE(SIZE));
    } else {
        CUBLAS(batched, (void *, int, int, int, SCALAR, MATRIX, MATRIX, SCALAR, MATRIX, int), OPERATION(TRANSA), VALUE(M), VALUE(N), ARRAY(ALPHA),
               POINTERS(A), POINTERS(B), ARRAY(BETA), POINTERS(C), VALUE(SIZE));
    }
}

static void call_in_loop(const work *on) {
    const blas_call *x = &on->drawn.batch.call;
    for (int64_t index = 0; index < on->drawn.count; index++) {
        if (x->routine == GEMM) {
            CUBLAS(plain, (void *, int, int, int, int, int, SCALAR, MATRIX, MATRIX, SCALAR, MATRIX), OPERATION(TRANSA), OPERATION(TRANSB), VALUE(M),
                   VALUE(N), VALUE(K), ARRAY(ALPHA), ENTRY(A), ENTRY(B), ARRAY(BETA), ENTRY(C));
        } else if (x->routine == SYRK) {
            CUBLAS(plain, (void *, int, int, int, int, SCALAR, MATRIX, SCALAR, MATRIX), IS_UPPER, OPERATION(TRANSA), VALUE(N), VALUE(K), ARRAY(ALPHA),
                   ENTRY(A), ARRAY(BETA), ENTRY(C));
        } else if (x->routine == TRSM) {
            CUBLAS(plain, (void *, int, int, int, int, int, int, SCALAR, MATRIX, MATRIX), IS_RIGHT, IS_UPPER, OPERATION(TRANSA), 0, VALUE(M), VALUE(N),
                   ARRAY(ALPHA), ENTRY(A), ENTRY(C));
        } else {
            CUBLAS(plain, (void *, int, int, int, SCALAR, MATRIX, MATRIX, SCALAR, MATRIX), OPERATION(TRANSA), VALUE(M), VALUE(N), ARRAY(ALPHA), ENTRY(A),
                   ENTRY(B), ARRAY(BETA), ENTRY(C));
        }
    }
}

static void find_routines(work *on) {
    const blas_call *x = &on->drawn.batch.call;
    const char capital = x->type - 'a' + 'A';
    const char *form = x->strided && x->routine != TRSM ? "StridedBatched" : "Batched";
    char name[64];
    snprintf(name, sizeof name, "cublas%c%s%s", capital, routine_name(x->routine == SYRK ? GEMM : x->routine), form);
    on->batched = bench_nvidia("cublas", name);
    snprintf(name, sizeof name, "cublas%c%s_v2", capital, routine_name(x->routine));
    on->plain = bench_nvidia("cublas", name);
}

/* A copy reads and writes each byte, so it takes half of those that the routine must move. */
static size_t copied_bytes(const work *on) {
    return on->drawn.count * on->drawn.batch.traffic / 2;
}

static char *copy_room;

static void call_copy(const work *on) {
    bench_device_copy(copy_room, copy_room + (copied_bytes(on) + 255) / 256 * 256, copied_bytes(on));
}

static void call_and_wait(void *context) {
    const side *which = context;
    for (int i = 0; i < CALLS; i++) which->call(which->on);
    bench_device_wait();
}

/* Calls one side on fresh values of C, and compares the first and last entries with the CPU's. */
static void check(const side *which, const char *who) {
    const work *on = which->on;
    const drawn_batch *drawn = &on->drawn;
    const size_t bytes = drawn->batch.bytes[C];
    bench_device_copy(on->data[C], on->on_host[C], drawn->span[C]);
    which->call(on);
    char *found = bench_alloc(bytes), *expected = bench_alloc(bytes);
    for (int64_t index = 0; index < drawn->count; index += drawn->count > 1 ? drawn->count - 1 : 1) {
        blas_call call = drawn->batch.call;
        call.strided = true;
        call.value[SIZE] = 1;
        for (int operand = A; operand <= B; operand++) call.data[operand] = (char *)on->on_host[operand] + index * drawn->step[operand];
        call.data[C] = memcpy(expected, on->on_host[C] + index * bytes, bytes);
        call_invar(cpu_queue, &call);
        bench_device_copy(found, on->data[C] + index * bytes, bytes);
        compare_drawn(drawn, found, expected, 1, who);
    }
    free(found);
    free(expected);
}

static void send_operand(work *on, int operand, const char *values) {
    const drawn_batch *drawn = &on->drawn;
    on->on_host[operand] = values;
    on->data[operand] = bench_device_alloc(drawn->span[operand] + 1);
    bench_device_copy(on->data[operand], values, drawn->span[operand]);
    void **table = bench_alloc(drawn->count * sizeof *table);
    for (int64_t i = 0; i < drawn->count; i++) table[i] = on->data[operand] + i * drawn->step[operand];
    on->tables[operand] = bench_device_alloc(drawn->count * sizeof *table);
    bench_device_copy(on->tables[operand], table, drawn->count * sizeof *table);
    free(table);
}

static sweep_times measure(blas_routine routine) {
    work on;
    const drawn_batch *drawn = &on.drawn;
    draw_batch(&on.drawn, routine, (draw_limits){1 << 20, 1 << 25, 2e11});
    const char *values = random_values(drawn->batch.shape.type, drawn->span[A] + drawn->span[B] + drawn->span[C]);
    char *triangles = routine == TRSM ? bench_alloc(drawn->span[A]) : NULL;
    if (triangles) fill_triangles(drawn, triangles, false);
    send_operand(&on, A, triangles ? triangles : values);
    send_operand(&on, B, values + drawn->span[A]);
    send_operand(&on, C, values + drawn->span[A] + drawn->span[B]);

    side sides[SIDES] = {[INVAR_DRAWN] = {&on, call_drawn}, [PEER_BATCH] = {&on, call_batched}, [PEER_LOOP] = {&on, call_in_loop}};
    check(&sides[INVAR_DRAWN], "Invar");
    const bool has_peer = routine <= GEMV;
    if (has_peer) {
        find_routines(&on);
        if (routine != SYRK) check(&sides[PEER_BATCH], "cuBLAS");
    } else {
        sides[PEER_BATCH].call = call_copy;
        copy_room = bench_device_alloc(2 * copied_bytes(&on) + 256);
    }
    if (triangles) {
        fill_triangles(drawn, triangles, true);
        bench_device_copy(on.data[A], triangles, drawn->span[A]);
    }
    bench_entry entries[SIDES] = {0};
    const int taking_part = has_peer && drawn->count <= LOOP_ENTRIES ? SIDES : PEER_LOOP;
    for (int which = 0; which < taking_part; which++) entries[which] = (bench_entry){.run = call_and_wait, .context = &sides[which]};
    bench_race(entries, SIDES, (bench_method){.rounds = 3, .sample_seconds = 1e-6});

    for (int operand = A; operand <= C; operand++) {
        bench_device_free(on.data[operand]);
        bench_device_free(on.tables[operand]);
    }
    if (!has_peer) bench_device_free(copy_room);
    free(triangles);
    const double peer = fmin(entries[PEER_BATCH].median, entries[PEER_LOOP].median);
    return (sweep_times){.invar = entries[INVAR_DRAWN].median / CALLS, .peer = peer / CALLS};
}

static sweep_times measure_gemm(void) {
    return measure(GEMM);
}

static sweep_times measure_sums(void) {
    return measure(sweep_uniform(TRSM, GEMV));
}

static sweep_times measure_copies(void) {
    return measure(sweep_uniform(DGMM, OMATADD));
}

int sweep_blas(void) {
    static const sweep_family FAMILIES[] = {
        {"gemm", "cuBLAS", 200, measure_gemm},
        {"trsm-syrk-gemv", "cuBLAS", 100, measure_sums},
        {"elementwise", "a copy", 100, measure_copies},
    };
    bench_cuda_start();
    BENCH_CUDA(((int (*)(void **))bench_nvidia("cublas", "cublasCreate_v2"))(&cublas));
    const invar_device *cpu;
    INVAR_CALL(device_get, 0, &cpu);
    INVAR_CALL(queue_create, cpu, 0, &cpu_queue);
    INVAR_CALL(queue_create_on_cuda_stream, NULL, 0, &queue);
    sweep_run(FAMILIES, BENCH_LENGTH(FAMILIES));
    return 0;
}
