/* Batched LAPACK on random shapes, beside oneMKL. */
#include "cpu.h"

enum { LARGEST_SIDE = 400, MOST_BYTES = 4 << 20 };

static sweep_times measure_among(const routine *routines, size_t count) {
    const lapack_work work = draw_work(routines, count, LARGEST_SIDE, MOST_BYTES);
    return measure_on_cpu(&work);
}

static sweep_times measure_factorisations(void) {
    static const routine DRAWN[] = {GETRF, POTRF, GEQRF};
    return measure_among(DRAWN, BENCH_LENGTH(DRAWN));
}

static sweep_times measure_solves(void) {
    static const routine DRAWN[] = {GETRS, GETRI_OOP, GESV, POTRS, POSV, GELS};
    return measure_among(DRAWN, BENCH_LENGTH(DRAWN));
}

int sweep_lapack(void) {
    static const sweep_family FAMILIES[] = {
        {"factorisations", "oneMKL", 150, measure_factorisations},
        {"solves", "oneMKL", 150, measure_solves},
    };
    sweep_run_on_cpus(FAMILIES, BENCH_LENGTH(FAMILIES), start_on_threads);
    return 0;
}
