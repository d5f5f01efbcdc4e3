/* Prints what oneMKL's names for every batched routine but gemm do, for each option and for bad arguments. The suite
 * builds this against the real oneMKL and against Invar, and compares the output. The data are small integers and the
 * triangles' diagonals powers of two, so any order of arithmetic agrees. */

#include "signatures.h"

#include <mkl.h>
#include <stdio.h>
#include <string.h>

enum { ENTRIES = 3, STRIDE = 40, LD = 5, REALS = 2 * STRIDE * ENTRIES };

static bool reported, nameless;
/* Some of oneMKL's C names report an unknown option and then go on with a letter that they never set. What they write
 * then differs from run to run. */
static bool bad_option;

/* Some of oneMKL's C names go on to report the same error under their Fortran name. */
void xerbla(const char *name, const int *info, const int length) {
    if (!reported) printf(" [%.*s] %d", nameless ? 0 : length, name, nameless ? 0 : *info);
    reported = true;
}

/* The second of two groups, whose first is always good. The strided forms have only this one. */
typedef struct {
    blas_routine routine;
    char type;
    int64_t is[ALPHA];
    double scalars[2][2];
} arguments;

typedef union {
    float s[REALS];
    double d[REALS];
} reals;

static void set(char type, reals *to, int index, double value) {
    strchr("sc", type) ? (to->s[index] = value) : (to->d[index] = value);
}

static arguments good(blas_routine routine, char type, int layout) {
    return (arguments){routine, type, {layout, CblasLeft, CblasUpper, CblasNoTrans, CblasNoTrans, CblasNonUnit, 3, 4, 2, LD, LD, LD,
                                       STRIDE, STRIDE, STRIDE, 2, 2}, {{2, -1}, {3, 1}}};
}

static void run_form(const arguments *y, bool strided, bool fortran, bool wide) {
    const int parts = strchr("cz", y->type) ? 2 : 1, size = parts * (strchr("sc", y->type) ? 4 : 8);
    const bool matcopy = is_matcopy(y->routine);
    const arguments first = good(y->routine, y->type, y->is[LAYOUT]);
    static reals data[3], scalars[2];
    char *pointers[3][ENTRIES], letters[ALPHA][2];
    int codes[ALPHA][2];
    MKL_INT plain[ALPHA][2];
    int64_t longs[ALPHA][2];
    blas_call call = {y->routine, y->type, strided, .scalar = {&scalars[0], &scalars[1]}}, *x = &call;

    for (int operand = A; operand <= C; operand++) {
        for (int i = 0; i < REALS; i++) {
            const bool diagonal = y->routine == TRSM && operand == A && i / parts % STRIDE % (LD + 1) == 0;
            set(y->type, &data[operand], i, diagonal ? (i % parts ? 0 : 2 - 3 * (i / parts % 4 == 0)) : (i * (operand + 2)) % (7 + 2 * operand) - 3);
        }
        for (int entry = 0; entry < ENTRIES; entry++) pointers[operand][entry] = (char *)&data[operand] + entry * STRIDE * size;
        x->data[operand] = strided ? (void *)&data[operand] : pointers[operand];
    }
    for (int g = 0; g < 2; g++) {
        for (int field = 0; field < ALPHA; field++) {
            const int64_t value = strided || g == 1 || field == LAYOUT || field == GROUPS ? y->is[field] : field == SIZE ? 1 : first.is[field];
            plain[field][g] = codes[field][g] = longs[field][g] = value;
            letters[field][g] = field < M ? letter_of(value) : 0;
            const bool letter = field < M && (fortran || matcopy), is_long = matcopy ? !fortran : wide;
            VALUE(field) = letter ? letters[field][g] : value;
            ARRAY(field) = letter ? (void *)letters[field] : field < M ? (void *)codes[field] : is_long ? (void *)longs[field] : plain[field];
        }
        for (int i = 0; i < 2 * parts; i++) set(y->type, &scalars[i / parts], g * parts + i % parts, (strided || g ? y : &first)->scalars[i / parts][i % parts]);
        ARRAY(ALPHA + g) = &scalars[g];
    }

    reported = false;
    if (fortran) {
        FOR_ROUTINE(FORTRAN_BLAS, FORTRAN_MATCOPY, FORTRAN_ADD)
    } else if (wide) {
        FOR_ROUTINE(CBLAS_64, C_MATCOPY, C_ADD)
    } else {
        FOR_ROUTINE(CBLAS, C_MATCOPY, C_ADD)
    }
    if (reported && bad_option) return;
    double digest = 0;
    for (int i = 0; i < REALS; i++) digest += (i + 1) * (size == 4 * parts ? data[C].s[i] : data[C].d[i]);
    printf(" %.4f", digest);
}

static void run(const char *title, const arguments *y) {
    printf("%c%s, layout %d, %s:", y->type, routine_name(y->routine), (int)y->is[LAYOUT], title);
    for (int strided = y->routine == OMATADD; strided < 2; strided++) {
        run_form(y, strided, false, false);
        run_form(y, strided, false, true);
        if (y->is[LAYOUT] == CblasColMajor || is_matcopy(y->routine)) run_form(y, strided, true, false);
    }
    putchar('\n');
}

#define WITH(change)                                                                                                   \
    do {                                                                                                               \
        arguments y = good(routine, type, layout);                                                                     \
        int64_t *is = y.is;                                                                                            \
        (void)is, change;                                                                                              \
        run(#change, &y);                                                                                              \
    } while (0)

static void good_calls(blas_routine routine, char type, int layout) {
    const int transposes = is_matcopy(routine) ? 4 : 3;
    for (int i = 0; i < (routine == TRSM ? 24 : 16); i++) {
        const int rest = i / transposes;
        WITH((is[TRANSA] += i % transposes, is[TRANSB] += rest % transposes, is[UPLO] += rest & 1, is[SIDE] += rest >> 1 & 1, is[DIAG] += rest >> 2 & 1));
    }
    WITH(y.scalars[0][0] = y.scalars[0][1] = 0);
    WITH(y.scalars[1][0] = y.scalars[1][1] = 0);
    WITH(is[M] = 0);
    WITH(is[N] = 0);
    WITH(is[K] = 0);
    /* Some of oneMKL's C names refuse these. */
    if (routine != GEMV && routine != DGMM) WITH(is[SIZE] = 0);
    if (routine != GEMV && routine != DGMM && routine != SYRK) WITH(is[GROUPS] = 0);
    WITH(is[STRIDE_A] = is[STRIDE_B] = 0);
    WITH(is[LDC] = 7);
    WITH((is[LDC] = 4, is[TRANSA] = CblasTrans));
}

/* It leaves out what oneMKL lets pass or crashes on, and Invar refuses. docs/blas.md lists those. */
static void bad_calls(blas_routine routine, char type, int layout) {
    const bool matcopy = is_matcopy(routine), level_one = routine == AXPY || routine == COPY;
    bad_option = true;
    WITH(is[LAYOUT] = 103);
    WITH(is[SIDE] = 143);
    WITH(is[UPLO] = 123);
    WITH(is[TRANSA] = 115);
    WITH(is[TRANSB] = 115);
    WITH(is[DIAG] = 133);
    if (!matcopy) WITH(is[TRANSA] = 114);
    bad_option = false;
    /* For a vector these are increments, and mostly good ones. */
    for (int ld = matcopy ? 0 : -2; ld <= 1; ld++) {
        WITH(is[LDA] = ld);
        WITH(is[LDB] = ld);
        if (routine != OMATADD) WITH(is[LDC] = ld);
    }
    if (routine == IMATCOPY) WITH(is[STRIDE_C] = 1);
    if (matcopy) return;
    WITH(is[M] = -1);
    WITH(is[N] = -1);
    WITH(is[K] = -1);
    if (routine != DGMM) WITH((is[SIZE] = 0, is[LDC] = 0));
    WITH(is[STRIDE_A] = -1);
    WITH(is[STRIDE_B] = -1);
    WITH((is[STRIDE_C] = 0, is[SIZE] = 1));
    /* Near the limit, some of oneMKL's C names leave the check to the Fortran ones. */
    nameless = true;
    for (int stride = 10; stride <= 20; stride++) WITH(is[STRIDE_C] = stride);
    if (routine != DGMM) WITH((is[STRIDE_C] = 0, is[N] = 0));
    nameless = false;
    if (!level_one) WITH(is[GROUPS] = -1);
    if (!level_one && routine != TRSM) WITH(is[SIZE] = -1);
}

int main(void) {
    for (blas_routine routine = GEMM3M; routine < ROUTINES; routine++) {
        for (const char *type = routine == GEMM3M ? "cz" : "sdcz"; *type; type++) {
            for (int layout = CblasRowMajor; layout <= CblasColMajor; layout++) {
                /* oneMKL refuses some good values of lda here. */
                if (routine == SYRK && *type == 's' && layout == CblasRowMajor) continue;
                good_calls(routine, *type, layout);
                bad_calls(routine, *type, layout);
            }
        }
    }
    return 0;
}
