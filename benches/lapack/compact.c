/* The compact routines in double precision, beside oneMKL's, each library in the format that it asks for. */
#include "cpu.h"

#include <mkl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { CACHED_BYTES = 128 << 10, WIDEST_PACK = 8, LARGEST_SIDE = 32 };
typedef enum { PACK, UNPACK, GEMM, TRSM, LU, INVERSE, CHOLESKY, QR, KINDS } kind;
static const char *const NAMES[KINDS] = {"gepack", "geunpack", "gemm", "trsm", "getrfnp", "getrinp", "potrf", "geqrf"};

typedef struct {
    bool is_invar;
    kind kind;
    int n, count;
    MKL_COMPACT_PACK format;
    /* The matrices that every operand starts as, and those that receive a result. */
    double **inputs, **outputs;
    double *a, *b, *c, *workspace;
} job;

#define CALL(name, ...) (x->is_invar ? INVAR(mkl_d##name##_compact) : mkl_d##name##_compact)(MKL_COL_MAJOR, __VA_ARGS__, x->format, x->count)

static void restore(void *context) {
    const job *x = context;
    double *const packs[] = {x->a, x->b, x->c};
    for (size_t index = 0; index < BENCH_LENGTH(packs); index++) CALL(gepack, x->n, x->n, (const double **)x->inputs, x->n, packs[index], x->n);
}

static void run(void *context) {
    const job *x = context;
    const int n = x->n, lwork = n * n * x->count;
    int info;
    switch (x->kind) {
    case PACK: return CALL(gepack, n, n, (const double **)x->inputs, n, x->c, n);
    case UNPACK: return CALL(geunpack, n, n, x->outputs, n, x->c, n);
    case GEMM: return CALL(gemm, MKL_NOTRANS, MKL_NOTRANS, n, n, n, 1, x->a, n, x->b, n, 1, x->c, n);
    case TRSM: return CALL(trsm, MKL_LEFT, MKL_LOWER, MKL_NOTRANS, MKL_NONUNIT, n, n, 1, x->a, n, x->c, n);
    case LU: return CALL(getrfnp, n, n, x->c, n, &info);
    case INVERSE: return CALL(getrinp, n, x->c, n, x->workspace, lwork, &info);
    case CHOLESKY: return CALL(potrf, MKL_LOWER, n, x->c, n, &info);
    default: return CALL(geqrf, n, n, x->c, n, x->b, x->workspace, lwork, &info);
    }
}

static double **table_of(double *matrices, int n, int count) {
    double **table = bench_alloc(count * sizeof *table);
    for (int entry = 0; entry < count; entry++) table[entry] = matrices + entry * n * n;
    return table;
}

/* Returns oneMKL's time over Invar's. */
static double measure(kind kind, int n) {
    const lapack_work work = work_of('d', POTRF, n, n, 0);
    const int count = (CACHED_BYTES / work.bytes[A] / WIDEST_PACK + 1) * WIDEST_PACK;
    const size_t reals = (size_t)count * n * n;
    double *const memory = bench_alloc(8 * reals * sizeof(double));
    char *const unused = (char *)(memory + reals);
    fill_work(&work, count, (char *[]){(char *)memory, unused, unused, unused}, true);

    job jobs[2];
    lapack_side sides[2];
    for (int is_invar = 0; is_invar < 2; is_invar++) {
        job *x = &jobs[is_invar];
        *x = (job){is_invar, kind, n, count, (is_invar ? INVAR(mkl_get_format_compact) : mkl_get_format_compact)(), table_of(memory, n, count),
                   table_of(memory + (1 + is_invar) * reals, n, count), memory + 3 * reals, memory + 4 * reals, memory + 5 * reals, memory + 6 * reals};
        sides[is_invar] = (lapack_side){run, restore, NULL, x, 0};
        restore(x);
        run(x);
        CALL(geunpack, n, n, x->outputs, n, x->c, n);
    }
    compare_reals('d', jobs[1].outputs[0], jobs[0].outputs[0], reals, NAMES[kind]);
    race_in_place(sides, 2, 7, 0);
    for (int is_invar = 0; is_invar < 2; is_invar++) {
        free(jobs[is_invar].inputs);
        free(jobs[is_invar].outputs);
    }
    free(memory);
    return sides[0].best / sides[1].best;
}

void measure_compact(const selection *chosen) {
    bench_mean all = {0};
    printf("\ncompact routines, 1 thread: Invar's speed over oneMKL's\n%-9s", "n");
    for (int index = 0; index < chosen->size_count; index++) {
        if (chosen->sizes[index] <= LARGEST_SIDE) printf(" %5d", chosen->sizes[index]);
    }
    printf("  mean\n");
    for (kind kind = 0; kind < KINDS; kind++) {
        bench_mean mean = {0};
        printf("%-9s", NAMES[kind]);
        for (int index = 0; index < chosen->size_count; index++) {
            if (chosen->sizes[index] > LARGEST_SIDE) continue;
            const double ratio = measure(kind, chosen->sizes[index]);
            bench_cell(ratio, 5, 2);
            bench_mean_add(&mean, ratio);
            bench_mean_add(&all, ratio);
        }
        printf(" %5.2f\n", bench_mean_value(&mean));
    }
    printf("compact: mean %.2f, lowest %.2f\n", bench_mean_value(&all), all.lowest);
}
