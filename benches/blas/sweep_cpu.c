/* The sweeps of batched BLAS on the CPU. Invar is called in the form that was drawn. The peer is the quickest of oneMKL's
 * strided call, its call with pointer arrays, and a loop over its plain routine. */
#include "draw.h"

#include <math.h>
#include <mkl.h>
#include <stdlib.h>
#include <string.h>

enum { MKL_POINTERS, MKL_STRIDED, MKL_LOOP, INVAR_DRAWN, SIDES };
/* A loop is tried for up to this many entries. */
enum { LOOP_ENTRIES = 256 };

typedef struct {
    const drawn_batch *drawn;
    blas_call call;
} side;

static invar_queue *queue;
static int threads;

/* oneMKL refuses some valid batches in one of its forms, which then takes no part. */
static bool is_refused;

static void note_refusal(const char *name, const int *argument, int length) {
    (void)name, (void)argument, (void)length;
    is_refused = true;
}

static void run_mkl(void *context) {
    const blas_call *x = &((side *)context)->call;
    FOR_ROUTINE(CBLAS, C_MATCOPY, C_ADD)
}

#define PLAIN(name, t, T, SCALAR, _) cblas_##t##name(name##_LIST(LAYOUT_VALUE, VALUE, SCALAR, NOTHING))

static bool has_plain_routine(blas_routine routine) {
    return routine <= GEMV || routine == AXPY || routine == COPY;
}

static void run_loop(void *context) {
    const side *loop = context;
    blas_call entry = loop->call, *x = &entry;
    for (int64_t index = 0; index < loop->drawn->count; index++) {
        switch (x->routine) {
        case GEMM: FOR_TYPE(PLAIN, gemm); break;
        case TRSM: FOR_TYPE(PLAIN, trsm); break;
        case SYRK: FOR_TYPE(PLAIN, syrk); break;
        case GEMV: FOR_TYPE(PLAIN, gemv); break;
        case AXPY: FOR_TYPE(PLAIN, axpy); break;
        default: FOR_TYPE(PLAIN, copy);
        }
        for (int operand = A; operand <= C; operand++) x->data[operand] = (char *)x->data[operand] + loop->drawn->step[operand];
    }
}

static void run_invar(void *context) {
    call_invar(queue, &((side *)context)->call);
}

static sweep_times measure(blas_routine routine) {
    drawn_batch drawn;
    draw_batch(&drawn, routine, (draw_limits){1 << 12, threads > 1 ? 1 << 23 : 1 << 22, threads > 1 ? 4e9 : 1e9});
    const char type = drawn.batch.shape.type;
    const char *values = random_values(type, drawn.span[A] + drawn.span[B] + drawn.span[C]);
    char *data[3];
    void **tables[3];
    for (int operand = C; operand >= A; operand--) {
        const size_t skipped = operand == C ? 0 : drawn.span[C] + (operand == A ? drawn.span[B] : 0);
        data[operand] = memcpy(bench_alloc(drawn.span[operand]), values + skipped, drawn.span[operand]);
        tables[operand] = bench_alloc(drawn.count * sizeof(void *));
        for (int64_t i = 0; i < drawn.count; i++) tables[operand][i] = data[operand] + i * drawn.step[operand];
    }
    if (routine == TRSM) fill_triangles(&drawn, data[A], false);

    const bool shares = drawn.step[A] != drawn.batch.bytes[A] || drawn.step[B] != drawn.batch.bytes[B];
    const bool takes_part[SIDES] = {
        [MKL_POINTERS] = routine != OMATADD,
        [MKL_STRIDED] = !shares,
        [MKL_LOOP] = has_plain_routine(routine) && drawn.count <= LOOP_ENTRIES,
        [INVAR_DRAWN] = true,
    };
    char *expected = NULL;
    side sides[SIDES];
    bench_entry entries[SIDES] = {0};
    for (int which = 0; which < SIDES; which++) {
        if (!takes_part[which]) continue;
        sides[which] = (side){&drawn, drawn.batch.call};
        blas_call *x = &sides[which].call;
        if (which != INVAR_DRAWN) x->strided = which != MKL_POINTERS;
        for (int operand = A; operand <= C; operand++) x->data[operand] = x->strided ? (void *)data[operand] : tables[operand];
        for (int field = 0; which != INVAR_DRAWN && is_matcopy(routine) && field < M; field++) {
            VALUE(field) = letter_of(VALUE(field));
            ARRAY(field) = &VALUE(field);
        }
        entries[which] = (bench_entry){.run = which == INVAR_DRAWN ? run_invar : which == MKL_LOOP ? run_loop : run_mkl, .context = &sides[which]};
        memcpy(data[C], values, drawn.span[C]);
        is_refused = false;
        entries[which].run(&sides[which]);
        if (is_refused) {
            entries[which].run = NULL;
        } else if (expected) {
            compare_drawn(&drawn, data[C], expected, drawn.count, which == INVAR_DRAWN ? "Invar" : "oneMKL");
        } else {
            expected = memcpy(bench_alloc(drawn.span[C]), data[C], drawn.span[C]);
        }
    }
    if (routine == TRSM) fill_triangles(&drawn, data[A], true);
    bench_race(entries, SIDES, threads > 1 ? (bench_method){3, 5e-4, 1.5e-3} : (bench_method){3, 2e-4, 0});

    for (int operand = A; operand <= C; operand++) {
        free(data[operand]);
        free(tables[operand]);
    }
    free(expected);
    const double batched = fmin(entries[MKL_POINTERS].best, entries[MKL_STRIDED].best);
    return (sweep_times){.invar = entries[INVAR_DRAWN].best, .peer = fmin(batched, entries[MKL_LOOP].best)};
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

static void start(int count) {
    threads = count;
    mkl_set_xerbla(note_refusal);
    mkl_set_dynamic(0);
    mkl_set_num_threads(count);
    INVAR_CALL(queue_create_automatic, 0, &queue);
}

int sweep_blas(void) {
    static const sweep_family FAMILIES[] = {
        {"gemm", "oneMKL", 200, measure_gemm},
        {"trsm-syrk-gemv", "oneMKL", 200, measure_sums},
        {"elementwise", "oneMKL", 200, measure_copies},
    };
    sweep_run_on_cpus(FAMILIES, BENCH_LENGTH(FAMILIES), start);
    return 0;
}
