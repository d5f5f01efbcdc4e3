/* Prints what oneMKL's gemm_batch names do, for good and bad arguments. The suite builds this against the real oneMKL
 * and against Invar, and compares the output. The data are small integers, so any order of summation agrees. */

#include <mkl.h>
#include <stdio.h>
#include <string.h>

enum { LENGTH = 128 };

static MKL_Complex16 a[LENGTH], b[LENGTH], c[LENGTH];

void xerbla(const char *name, const int *info, const int length) {
    printf(" [%.*s] %d", length, name, *info);
}

typedef struct {
    int layout, trans[2][2];
    MKL_INT m[2], n[2], k[2], lda[2], ldb[2], ldc[2], size[2], groups, stride[3];
    MKL_Complex16 alpha[2], beta[2];
} arguments;

static void begin(const char *form) {
    for (int i = 0; i < LENGTH; i++) {
        a[i] = (MKL_Complex16){i % 7 - 3, i % 3};
        b[i] = (MKL_Complex16){i % 5 - 1, 2 - i % 4};
        c[i] = (MKL_Complex16){i % 11, -(i % 2)};
    }
    printf("  %s:", form);
}

static void end(void) {
    double digest = 0;
    for (int i = 0; i < LENGTH; i++) {
        digest += (i + 1) * c[i].real + (1000 - i) * c[i].imag;
    }
    printf(" %.0f\n", digest);
}

/* The strided forms use the second group's arguments. */
static void run(const char *title, arguments x) {
    const MKL_Complex16 *as[] = {a, a + 20, a + 40}, *bs[] = {b, b + 30, b + 5};
    MKL_Complex16 *cs[] = {c, c + 40, c + 80};
    const CBLAS_TRANSPOSE transa[] = {x.trans[0][0], x.trans[0][1]}, transb[] = {x.trans[1][0], x.trans[1][1]};
    char letters[2][2];
    for (int i = 0; i < 4; i++) {
        letters[i / 2][i % 2] = "NtC?"[x.trans[i / 2][i % 2] - CblasNoTrans];
    }
    printf("%s\n", title);
    begin("C, groups");
    cblas_zgemm_batch(x.layout, transa, transb, x.m, x.n, x.k, x.alpha, (const void **)as, x.lda, (const void **)bs, x.ldb, x.beta, (void **)cs,
                      x.ldc, x.groups, x.size);
    end();
    begin("C, strided");
    cblas_zgemm_batch_strided(x.layout, transa[1], transb[1], x.m[1], x.n[1], x.k[1], &x.alpha[1], a, x.lda[1], x.stride[0], b, x.ldb[1],
                              x.stride[1], &x.beta[1], c, x.ldc[1], x.stride[2], x.size[1]);
    end();
    begin("C, strided, _64");
    cblas_zgemm_batch_strided_64(x.layout, transa[1], transb[1], x.m[1], x.n[1], x.k[1], &x.alpha[1], a, x.lda[1], x.stride[0], b, x.ldb[1],
                                 x.stride[1], &x.beta[1], c, x.ldc[1], x.stride[2], x.size[1]);
    end();
    if (x.layout != CblasColMajor) {
        return;
    }
    begin("Fortran, groups");
    zgemm_batch(letters[0], letters[1], x.m, x.n, x.k, x.alpha, as, x.lda, bs, x.ldb, x.beta, cs, x.ldc, &x.groups, x.size);
    end();
    begin("Fortran, strided");
    ZGEMM_BATCH_STRIDED(&letters[0][1], &letters[1][1], &x.m[1], &x.n[1], &x.k[1], &x.alpha[1], a, &x.lda[1], &x.stride[0], b, &x.ldb[1],
                        &x.stride[1], &x.beta[1], c, &x.ldc[1], &x.stride[2], &x.size[1]);
    end();
}

#define WITH(change)                                                                                                   \
    do {                                                                                                               \
        arguments x = good;                                                                                            \
        change;                                                                                                        \
        run(#change, x);                                                                                               \
    } while (0)

int main(void) {
    for (int layout = CblasRowMajor; layout <= CblasColMajor; layout++) {
        const arguments good = {layout, {{CblasNoTrans, CblasNoTrans}, {CblasTrans, CblasNoTrans}}, {2, 3}, {3, 4}, {4, 2}, {5, 5}, {5, 5}, {5, 5},
                                {1, 2}, 2, {20, 0, 20}, {{1, 2}, {2, -1}}, {{0, 0}, {3, 1}}};
        printf("== layout %d\n", layout);
        for (int pair = 0; pair < 9; pair++) {
            WITH((x.trans[0][1] += pair % 3, x.trans[1][1] += pair / 3));
        }
        WITH(x.alpha[1] = x.beta[0]);
        WITH(x.k[1] = 0);
        WITH(x.m[1] = 0);
        WITH(x.size[1] = 0);
        WITH(x.groups = 0);
        WITH(x.stride[0] = 1);

        WITH(x.layout = 100);
        WITH(x.trans[0][1] = 114);
        WITH(x.trans[1][1] = 114);
        WITH(x.m[1] = -1);
        WITH(x.n[1] = -1);
        WITH(x.k[1] = -1);
        WITH(x.lda[1] = 1);
        WITH(x.ldb[1] = 1);
        WITH(x.ldc[1] = 2);
        WITH((x.m[1] = 0, x.lda[1] = 0));
        WITH((x.size[1] = 0, x.ldc[1] = 1));
        WITH((x.m[1] = -1, x.ldc[1] = 0));
        WITH(x.groups = -1);
        WITH(x.size[1] = -1);
        WITH(x.stride[0] = -1);
        WITH(x.stride[1] = -1);
        WITH(x.stride[2] = 14);
        WITH(x.stride[2] = 19);
        WITH((x.stride[2] = 0, x.size[1] = 1));
        WITH((x.stride[2] = 0, x.size[1] = 0));
        WITH((x.stride[2] = 0, x.m[1] = 0));
        WITH((x.stride[2] = 0, x.n[1] = 0));
        WITH((x.stride[2] = 1, x.m[1] = x.n[1] = 0));
        WITH((x.stride[0] = -1, x.ldb[1] = 0));
    }
    return 0;
}
