/* Prints what oneMKL's names for batched LAPACK and its compact routines give, for good arguments and for bad ones. The suite
 * builds this against the real oneMKL and against Invar, and compares the output. The matrices are well conditioned, and
 * each result is printed as one weighted sum of few digits, so any stable order of arithmetic agrees. */

#include <mkl.h>
#include <stdio.h>
#include <string.h>

enum { COUNT = 11, LD = 7, STRIDE = 50, REALS = 2 * STRIDE * 16 };

static double a[REALS], b[REALS], tau[REALS], work[4 * REALS], packs[3][REALS] __attribute__((aligned(64)));
static MKL_INT pivots[LD * COUNT], info[COUNT];

void xerbla(const char *name, const int *position, const int length) {
    printf(" [%.*s] %d", (int)strcspn(name, " ") < length ? (int)strcspn(name, " ") : length, name, *position);
}

/* `boost` is added to the diagonal of every A. A large one makes it real, as oneMKL's compact Cholesky needs. */
static void fill(int parts, double boost) {
    unsigned state = 1;
    for (int i = 0; i < REALS; i++) {
        a[i] = ((state = state * 1664525 + 1013904223) >> 16) / 32768.0 - 1;
        b[i] = ((state = state * 1664525 + 1013904223) >> 16) / 32768.0 - 1;
        tau[i] = 0;
    }
    for (int i = 0; i < COUNT * LD; i++) {
        double *diagonal = a + parts * (i / LD * STRIDE + i % LD * (LD + 1));
        diagonal[0] += boost;
        if (parts == 2 && boost > 5) diagonal[1] = 0;
        pivots[i] = i % LD < 3 ? 3 : i % LD + 1;
        info[i / LD] = 77;
    }
}

static double weighed(const double *reals) {
    double sum = 0;
    for (int i = 0; i < REALS; i++) sum += reals[i] * (1 + i % 13);
    return sum;
}

static void show(const char *label) {
    long long pivot_sum = 0;
    for (int i = 0; i < LD * COUNT; i++) pivot_sum += pivots[i] * (1 + i % 13);
    printf(" %s: %.6g %.6g %.6g %lld, info %d %d\n", label, weighed(a), weighed(b), weighed(tau), pivot_sum, (int)info[0], (int)info[COUNT - 1]);
}

#define INT(value) &(MKL_INT){value}
#define STRIDED(array) (void *)array, INT(LD), INT(STRIDE)
#define PIVOTS pivots, INT(LD)
#define END INT(COUNT), info

/* oneMKL declares this one only for OpenMP's offloading. */
#ifndef INVAR_MKL
void dpotrf_batch_strided(const char *, const MKL_INT *, double *, const MKL_INT *, const MKL_INT *, const MKL_INT *, MKL_INT *);
void zpotrf_batch_strided(const char *, const MKL_INT *, void *, const MKL_INT *, const MKL_INT *, const MKL_INT *, MKL_INT *);
#endif

#define BATCHES(t, parts, adjoint) \
    for (int m = 4; m <= 6; m++) { \
        fill(parts, 0), t##getrf_batch_strided(INT(m), INT(5), STRIDED(a), PIVOTS, END), show(#t "getrf"); \
        fill(parts, 9), t##getrfnp_batch_strided(INT(m), INT(5), STRIDED(a), END), show(#t "getrfnp"); \
        fill(parts, 3), t##gels_batch_strided("N", INT(m), INT(5), INT(2), STRIDED(a), STRIDED(b), END), show(#t "gels"); \
        fill(parts, 3), t##gels_batch_strided(adjoint, INT(m), INT(5), INT(2), STRIDED(a), STRIDED(b), END), show(#t "gels"); \
        fill(parts, 9), t##getrs_batch_strided(&"NTC"[m - 4], INT(5), INT(2), STRIDED(a), PIVOTS, STRIDED(b), END), show(#t "getrs"); \
        fill(parts, 9), t##getrsnp_batch_strided(&"NTC"[m - 4], INT(5), INT(2), STRIDED(a), STRIDED(b), END), show(#t "getrsnp"); \
        fill(parts, 9), t##potrf_batch_strided(&"ULl"[m - 4], INT(m), STRIDED(a), END), show(#t "potrf"); \
        fill(parts, 9), t##getri_batch_strided(INT(m), STRIDED(a), PIVOTS, (void *)work, INT(REALS), END), show(#t "getri"); \
        fill(parts, 9), t##getri_oop_batch_strided(INT(m), STRIDED(a), PIVOTS, STRIDED(b), END), show(#t "getri_oop"); \
    }

static void groups(void) {
    double *as[COUNT], *bs[COUNT];
    MKL_INT *lists[COUNT];
    const MKL_INT sizes[] = {3, 6}, lds[] = {LD, LD}, counts[] = {4, COUNT - 4};
    for (int i = 0; i < COUNT; i++) as[i] = a + i * STRIDE, bs[i] = b + i * STRIDE, lists[i] = pivots + i * LD;
    fill(1, 9), dgetrfnp_batch(sizes, sizes, as, lds, INT(2), counts, info), show("getrfnp in groups");
    fill(1, 0), dgetrf_batch(sizes, sizes, as, lds, lists, INT(2), counts, info), show("getrf in groups");
    dgetri_oop_batch(sizes, (const double **)as, lds, (const MKL_INT **)lists, bs, lds, INT(2), counts, info), show("getri_oop in groups");
    fill(1, 0), dgetrf_batch(sizes, sizes, as, lds, lists, INT(-1), counts, info), show("a negative group_count");
}

/* Makes each of the integers `v` too small in turn. */
#define SPOIL(call, ...) \
    for (size_t spoilt = 0; spoilt < sizeof((MKL_INT[]){__VA_ARGS__}) / sizeof(MKL_INT); spoilt++) { \
        MKL_INT v[] = {__VA_ARGS__}; \
        v[spoilt] = v[spoilt] > 3 ? v[spoilt] - 1 : -1; \
        fill(1, 9), call, show("refused"); \
    }

static void bad_arguments(void) {
    SPOIL(dgetrf_batch_strided(v, v + 1, a, v + 2, v + 3, pivots, v + 4, v + 5, info), 3, 3, 3, 9, 3, 2)
    SPOIL(dgetrfnp_batch_strided(v, v + 1, a, v + 2, v + 3, v + 4, info), 3, 3, 3, 9, 2)
    SPOIL(dgetrs_batch_strided("N", v, v + 1, a, v + 2, v + 3, pivots, v + 4, b, v + 5, v + 6, v + 7, info), 3, 2, 3, 9, 3, 3, 6, 2)
    SPOIL(dgetrsnp_batch_strided("N", v, v + 1, a, v + 2, v + 3, b, v + 4, v + 5, v + 6, info), 3, 2, 3, 9, 3, 6, 2)
    SPOIL(dgetri_batch_strided(v, a, v + 1, v + 2, pivots, v + 3, work, INT(99), v + 4, info), 3, 3, 9, 3, 2)
    SPOIL(dgetri_oop_batch_strided(v, a, v + 1, v + 2, pivots, v + 3, b, v + 4, v + 5, v + 6, info), 3, 3, 9, 3, 3, 9, 2)
    SPOIL(dgels_batch_strided("N", v, v + 1, v + 2, a, v + 3, v + 4, b, v + 5, v + 6, v + 7, info), 3, 2, 2, 3, 6, 3, 6, 2)
    SPOIL(dpotrf_batch_strided("U", v, a, v + 1, v + 2, v + 3, info), 3, 3, 9, 2)
    fill(1, 9), dgetrs_batch_strided("X", INT(5), INT(2), STRIDED(a), PIVOTS, STRIDED(b), END), show("refused");
    fill(1, 0), memset(a + LD, 0, sizeof(double[LD])), dgetrf_batch_strided(INT(5), INT(5), STRIDED(a), PIVOTS, END), show("singular");
}

#define FORMAT format, COUNT
#define PACK(t, which, rows, columns) mkl_##t##gepack_compact(layout, rows, columns, (const void *)tables[which], LD, packs[which], 6, FORMAT)
#define UNPACK(t, which, rows, columns) mkl_##t##geunpack_compact(layout, rows, columns, (void *)tables[which], LD, packs[which], 6, FORMAT)

/* oneMKL's real routines do nothing with MKL_CONJTRANS, and its gemm of a transpose and an adjoint can be wrong. */
#define COMPACT(t, parts, alpha, beta) \
    { \
        double *tables[3][COUNT]; \
        for (int i = 0; i < COUNT; i++) tables[0][i] = a + parts * i * STRIDE, tables[1][i] = b + parts * i * STRIDE, tables[2][i] = tau + parts * i * STRIDE; \
        printf("%d bytes\n", (int)mkl_##t##get_size_compact(6, 5, FORMAT)); \
        fill(parts, 9), PACK(t, 0, 5, 4), mkl_##t##getrfnp_compact(layout, 5, 4, packs[0], 6, info, FORMAT), UNPACK(t, 0, 5, 4), show(#t "getrfnp"); \
        fill(parts, 9), PACK(t, 0, 5, 5), mkl_##t##getrinp_compact(layout, 5, packs[0], 6, work, 4 * REALS, info, FORMAT), UNPACK(t, 0, 5, 5); \
        show(#t "getrinp"); \
        fill(parts, 0), PACK(t, 0, 5, 4), mkl_##t##geqrf_compact(layout, 5, 4, packs[0], 6, packs[2], work, 4 * REALS, info, FORMAT); \
        UNPACK(t, 0, 5, 4), mkl_##t##geunpack_compact(MKL_COL_MAJOR, 4, 1, (void *)tables[2], LD, packs[2], 4, FORMAT), show(#t "geqrf"); \
        for (int option = 0; option < 12; option++) { \
            const MKL_TRANSPOSE transa = MKL_NOTRANS + option % (parts + 1), transb = MKL_NOTRANS + option / 4 % (parts + 1); \
            const MKL_UPLO uplo = MKL_UPPER + option % 2; \
            const int m = 5, n = 4, k = 3, side = option < 6 ? m : n; \
            fill(parts, 9), PACK(t, 0, 5, 5), mkl_##t##potrf_compact(layout, uplo, 5, packs[0], 6, info, FORMAT), UNPACK(t, 0, 5, 5), show(#t "potrf"); \
            fill(parts, 2), PACK(t, 0, side, side), PACK(t, 1, m, n); \
            mkl_##t##trsm_compact(layout, MKL_LEFT + option / 6, uplo, transa, MKL_NONUNIT + option / 4 % 2, m, n, alpha, packs[0], 6, packs[1], 6, FORMAT); \
            UNPACK(t, 1, m, n), show(#t "trsm"); \
            if (transa != MKL_NOTRANS && transb != MKL_NOTRANS && transa != transb) continue; \
            PACK(t, 0, transa == MKL_NOTRANS ? m : k, transa == MKL_NOTRANS ? k : m), PACK(t, 1, transb == MKL_NOTRANS ? k : n, transb == MKL_NOTRANS ? n : k); \
            PACK(t, 2, m, n), mkl_##t##gemm_compact(layout, transa, transb, m, n, k, alpha, packs[0], 6, packs[1], 6, beta, packs[2], 6, FORMAT); \
            mkl_##t##gemm_compact(layout, transa, transb, m, n, k, beta, packs[0], 6, packs[1], 6, alpha, packs[2], 6, FORMAT); \
            UNPACK(t, 2, m, n), show(#t "gemm"); \
        } \
    }

int main(void) {
    BATCHES(d, 1, "T")
    BATCHES(z, 2, "C")
    /* oneMKL's real geqrf refuses these strides. */
    for (int m = 4; m <= 6; m++) {
        fill(2, 0), zgeqrf_batch_strided(INT(m), INT(5), STRIDED(a), (void *)tau, INT(STRIDE), (void *)work, INT(REALS), END), show("zgeqrf");
    }
    groups();
    bad_arguments();
    const MKL_Complex16 alpha = {2, -1}, beta = {0, 0};
    for (MKL_LAYOUT layout = MKL_ROW_MAJOR; layout <= MKL_COL_MAJOR; layout++) {
        for (MKL_COMPACT_PACK format = MKL_COMPACT_SSE; format <= MKL_COMPACT_AVX512; format++) {
            COMPACT(d, 1, 2, 0)
            COMPACT(z, 2, &alpha, &beta)
        }
    }
    return 0;
}
