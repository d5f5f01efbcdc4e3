/* Makes one call through the native, the CBLAS or the Fortran interface. */

#include "gemm_case.h"

#include <mkl.h>

typedef struct {
    buffer buffers[20];
    int count;
    invar_memory_kind kind;
} controls;

void xerbla(const char *name, const int *info, int length) {
    FAIL("%.*s refused argument %d: %s", length, name, *info, invar_last_error());
}

static void *control(controls *all, const void *contents, size_t bytes) {
    all->buffers[all->count] = buffer_new(pick_kind(all->kind), contents, bytes, 0);
    return all->buffers[all->count++].data;
}

static void *integers(controls *all, const int64_t *values, int64_t count, bool wide) {
    int narrow[MAX_GROUPS];
    for (int i = 0; i < count; i++) {
        narrow[i] = (int)values[i];
    }
    return wide ? control(all, values, count * sizeof(int64_t)) : control(all, narrow, count * sizeof(int));
}

static void *transposes(controls *all, const invar_transpose *codes, int64_t count, bool as_letters) {
    char letters[MAX_GROUPS];
    for (int i = 0; i < count; i++) {
        letters[i] = (random_bits() & 1 ? "NTC" : "ntc")[codes[i] - INVAR_NO_TRANSPOSE];
    }
    return as_letters ? control(all, letters, count) : control(all, codes, count * sizeof *codes);
}

/* Calls the name for the data type and the integer width. A real scalar by value needs its own arguments. */
#define BY_TYPE(PREFIX, NAME, ARGUMENTS)                                                                               \
    (x->dtype == INVAR_F32           ? PREFIX##s##NAME(ARGUMENTS(*(const float *)x->alpha, *(const float *)x->beta))   \
     : x->dtype == INVAR_F64         ? PREFIX##d##NAME(ARGUMENTS(x->alpha[0], x->beta[0]))                             \
     : x->dtype == INVAR_COMPLEX_F32 ? PREFIX##c##NAME(ARGUMENTS(alpha, beta))                                         \
                                     : PREFIX##z##NAME(ARGUMENTS(alpha, beta)))
#define CLASSIC(PREFIX, NAME, ARGUMENTS) (wide ? BY_TYPE(PREFIX, NAME##_64, ARGUMENTS) : BY_TYPE(PREFIX, NAME, ARGUMENTS))

#define FORTRAN_GROUPS(ALPHA, BETA) transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, group_count, count
#define FORTRAN_STRIDED(ALPHA, BETA) transa, transb, m, n, k, alpha, a, lda, stride_a, b, ldb, stride_b, beta, c, ldc, stride_c, count
#define C_GROUPS(ALPHA, BETA) x->layout, transa, transb, m, n, k, alpha, a, lda, b, ldb, beta, c, ldc, groups, count
#define C_STRIDED(ALPHA, BETA)                                                                                         \
    x->layout, x->transa[0], x->transb[0], x->m[0], x->n[0], x->k[0], ALPHA, a, x->ld[0][0], x->stride[0], b,          \
        x->ld[1][0], x->stride[1], BETA, c, x->ld[2][0], x->stride[2], x->count[0]
#define NATIVE_GROUPS(ALPHA, BETA) placement.queue, C_GROUPS(ALPHA, BETA), NULL, 0, &done
#define NATIVE_STRIDED(ALPHA, BETA) placement.queue, C_STRIDED(ALPHA, BETA), NULL, 0, &done

void gemm_call(const gemm_arguments *x, gemm_placement placement) {
    controls all = {.kind = placement.controls};
    const bool fortran = placement.interface == FORTRAN && x->layout == INVAR_COLUMN_MAJOR;
    const bool wide = placement.interface == NATIVE || random_bits() & 1;
    const int64_t groups = x->group_count;
    void *transa = transposes(&all, x->transa, groups, fortran), *transb = transposes(&all, x->transb, groups, fortran);
    void *m = integers(&all, x->m, groups, wide), *n = integers(&all, x->n, groups, wide), *k = integers(&all, x->k, groups, wide);
    void *lda = integers(&all, x->ld[0], groups, wide), *ldb = integers(&all, x->ld[1], groups, wide);
    void *ldc = integers(&all, x->ld[2], groups, wide), *count = integers(&all, x->count, groups, wide);
    void *alpha = control(&all, x->alpha, groups * element_size(x->dtype));
    void *beta = control(&all, x->beta, groups * element_size(x->dtype));
    void *a = x->operand[0], *b = x->operand[1], *c = x->operand[2];

    invar_event *done = NULL;
    if (placement.interface == NATIVE) {
        CHECK_OK(x->strided ? BY_TYPE(invar_blas_, gemm_batch_strided, NATIVE_STRIDED) : BY_TYPE(invar_blas_, gemm_batch, NATIVE_GROUPS));
    } else if (!fortran) {
        x->strided ? CLASSIC(cblas_, gemm_batch_strided, C_STRIDED) : CLASSIC(cblas_, gemm_batch, C_GROUPS);
    } else if (x->strided) {
        void *stride_a = integers(&all, &x->stride[0], 1, wide), *stride_b = integers(&all, &x->stride[1], 1, wide);
        void *stride_c = integers(&all, &x->stride[2], 1, wide);
        CLASSIC(, gemm_batch_strided, FORTRAN_STRIDED);
    } else {
        void *group_count = integers(&all, &x->group_count, 1, wide);
        CLASSIC(, gemm_batch, FORTRAN_GROUPS);
    }

    /* Control arrays are finished with when the call returns. */
    for (int i = 0; i < all.count; i++) {
        if (all.buffers[i].kind != INVAR_MEMORY_DEVICE) {
            memset(all.buffers[i].data, 0xff, all.buffers[i].bytes);
        }
    }
    if (done) {
        CHECK_OK(invar_event_wait(done));
        CHECK_OK(invar_event_destroy(done));
    }
    while (all.count > 0) {
        buffer_free(all.buffers[--all.count]);
    }
}
