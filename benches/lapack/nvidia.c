/* The batched routines of cuBLAS and cuSOLVER, and cuSOLVER's plain ones. */
#include "gpu.h"

#include <stdio.h>
#include <string.h>

enum { WORKSPACE_BYTES = 512 << 20, MOST_FUNCTIONS = 64 };

/* All their arguments are integers and pointers. */
typedef int (*routine_of_nvidia)(void *handle, ...);

/* Looks each name up once, so that no timing includes that. */
static routine_of_nvidia find(const char *library, const char *prefix, char type, const char *stem) {
    static struct {
        char type;
        const char *stem;
        routine_of_nvidia function;
    } known[2 * MOST_FUNCTIONS];
    int index = 0;
    while (known[index].stem && (known[index].stem != stem || known[index].type != type)) index++;
    if (!known[index].stem) {
        char name[64];
        snprintf(name, sizeof name, "%s%c%s", prefix, type - 'a' + 'A', stem);
        known[index].type = type;
        known[index].stem = stem;
        known[index].function = (routine_of_nvidia)bench_nvidia(library, name);
    }
    return known[index].function;
}

static void *handle_of(void **handle, const char *library, const char *create) {
    if (!*handle) BENCH_CUDA(((int (*)(void **))bench_nvidia(library, create))(handle));
    return *handle;
}

static void *blas, *solver;
#define CUBLAS(stem, ...) BENCH_CUDA(find("cublas", "cublas", call->work->type, stem)(handle_of(&blas, "cublas", "cublasCreate_v2"), __VA_ARGS__))
#define CUSOLVER(stem, ...) BENCH_CUDA(find("cusolver", "cusolverDn", call->work->type, stem)(handle_of(&solver, "cusolver", "cusolverDnCreate"), __VA_ARGS__))

void run_batched_peer(const peer_call *call) {
    const lapack_group *group = &call->work->group;
    const routine routine = group->routine;
    const int m = group->m, n = group->n, k = group->k, count = group->count;
    const int trans = group->trans - INVAR_NO_TRANSPOSE, uplo = group->uplo == INVAR_UPPER;
    void **const a = call->tables[A], **const b = call->tables[B];
    char *const pivots = call->data[LIST], *const info = call->data[INFO];
    int refusal = 0;
    if (routine == GETRF || routine == GESV) CUBLAS("getrfBatched", n, a, n, pivots, info, count);
    if (routine == GETRS || routine == GESV) CUBLAS("getrsBatched", trans, n, k, a, n, pivots, b, n, &refusal, count);
    if (routine == GETRI_OOP) CUBLAS("getriBatched", n, a, n, pivots, b, n, info, count);
    if (routine == POTRF) CUSOLVER("potrfBatched", uplo, n, a, n, info, count);
    if (routine == POTRS) CUSOLVER("potrsBatched", uplo, n, k, a, n, b, n, info, count);
    if (routine == GEQRF) CUBLAS("geqrfBatched", m, n, a, m, call->tables[LIST], &refusal, count);
    if (routine == GELS) CUBLAS("gelsBatched", trans, m, n, k, a, m, b, m, &refusal, info, count);
    BENCH_CUDA(refusal);
}

bool has_plain_peer(routine routine) {
    return routine != GETRI_OOP && routine != GELS;
}

void run_plain_peer(const peer_call *call) {
    static void *workspace;
    workspace = workspace ? workspace : bench_device_alloc(WORKSPACE_BYTES);
    const lapack_group *group = &call->work->group;
    const routine routine = group->routine;
    const int m = group->m, n = group->n, k = group->k, lwork = WORKSPACE_BYTES / bench_element_bytes(call->work->type);
    const int trans = group->trans - INVAR_NO_TRANSPOSE, uplo = group->uplo == INVAR_UPPER;
    for (int64_t entry = 0; entry < group->count; entry++) {
        char *at[OPERANDS];
        for (int operand = A; operand < OPERANDS; operand++) at[operand] = call->data[operand] + entry * call->work->bytes[operand];
        if (routine == GETRF || routine == GESV) CUSOLVER("getrf", m, n, at[A], m, workspace, at[LIST], at[INFO]);
        if (routine == GETRS || routine == GESV) CUSOLVER("getrs", trans, n, k, at[A], n, at[LIST], at[B], n, at[INFO]);
        if (routine == POTRF) CUSOLVER("potrf", uplo, n, at[A], n, workspace, lwork, at[INFO]);
        if (routine == POTRS) CUSOLVER("potrs", uplo, n, k, at[A], n, at[B], n, at[INFO]);
        if (routine == GEQRF) CUSOLVER("geqrf", m, n, at[A], m, at[LIST], workspace, lwork, at[INFO]);
    }
}
