/* Batched LAPACK on random shapes, beside cuBLAS and cuSOLVER. */
#include "gpu.h"

enum { LARGEST_SIDE = 400, MOST_BYTES = 64 << 20 };

/* NVIDIA has no batch for a rectangular LU, nor for potrs with several right-hand sides, so those are not drawn. */
static sweep_times measure_among(const routine *routines, size_t count) {
    const lapack_work drawn = draw_work(routines, count, LARGEST_SIDE, MOST_BYTES);
    const lapack_group *group = &drawn.group;
    lapack_work work = work_of(drawn.type, group->routine, group->routine == GETRF ? group->n : group->m, group->n, group->routine == POTRS ? 1 : group->k);
    work.group.trans = group->trans;
    work.group.uplo = group->uplo;
    work.group.count = group->count;
    if (work.group.m != group->m || work.group.k != group->k) sweep_describe(group->routine == GETRF ? ", made square" : ", with nrhs=1");
    return measure_on_gpu(&work);
}

static sweep_times measure_factorisations(void) {
    static const routine DRAWN[] = {GETRF, POTRF, GEQRF};
    return measure_among(DRAWN, BENCH_LENGTH(DRAWN));
}

static sweep_times measure_solves(void) {
    static const routine DRAWN[] = {GETRS, GETRI_OOP, GESV, POTRS, GELS};
    return measure_among(DRAWN, BENCH_LENGTH(DRAWN));
}

int sweep_lapack(void) {
    static const sweep_family FAMILIES[] = {
        {"factorisations", "cuBLAS and cuSOLVER", 100, measure_factorisations},
        {"solves", "cuBLAS and cuSOLVER", 100, measure_solves},
    };
    sweep_run(FAMILIES, BENCH_LENGTH(FAMILIES));
    return 0;
}
