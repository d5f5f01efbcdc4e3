/* By oneMKL's names, numbers that are off their alignment, as in a mapped file, give the bits that aligned ones give. */

#include "harness.h"

#include <mkl.h>

enum { SIDE = 5, ENTRIES = 4, MATRIX = SIDE * SIDE, REALS = 2 * ENTRIES * MATRIX, OPERANDS = 3, MOST_OFFSET = 8 };

typedef void routine(void *a, void *b, void *c);

static void gemm_strided(void *a, void *b, void *c) {
    cblas_dgemm_batch_strided(CblasColMajor, CblasNoTrans, CblasTrans, SIDE - 1, SIDE, SIDE, 2, a, SIDE, MATRIX, b, SIDE, 0, 3, c, SIDE, MATRIX,
                              ENTRIES);
}

/* The pointer arrays are as far off as the matrices. */
static void gemm_groups(void *a, void *b, void *c) {
    _Alignas(8) char tables[OPERANDS][sizeof(void *[ENTRIES + 1])];
    char *matrices[] = {a, b, c};
    void *table[OPERANDS];
    for (int operand = 0; operand < OPERANDS; operand++) {
        table[operand] = tables[operand] + (uintptr_t)matrices[operand] % 8;
        for (int entry = 0; entry < ENTRIES; entry++) {
            const char *matrix = matrices[operand] + (entry ^ 1) * MATRIX * sizeof(MKL_Complex16);
            memcpy((char *)table[operand] + entry * sizeof matrix, &matrix, sizeof matrix);
        }
    }
    const CBLAS_TRANSPOSE plain = CblasNoTrans;
    const MKL_INT side = SIDE, entries = ENTRIES;
    const MKL_Complex16 scale = {0.5, -1};
    cblas_zgemm_batch(CblasRowMajor, &plain, &plain, &side, &side, &side, &scale, table[0], &side, table[1], &side, &scale, table[2], &side, 1,
                      &entries);
}

static void syrk(void *a, void *b, void *c) {
    (void)b;
    cblas_dsyrk_batch_strided(CblasColMajor, CblasLower, CblasNoTrans, SIDE, SIDE, 1, a, SIDE, MATRIX, 2, c, SIDE, MATRIX, ENTRIES);
}

static void axpy(void *a, void *b, void *c) {
    (void)b;
    cblas_daxpy_batch_strided(SIDE, 3, a, -2, MATRIX, c, 3, MATRIX, ENTRIES);
}

static void exponential(void *a, void *b, void *c) {
    (void)b;
    vdExp(REALS, a, c);
}

static void in_place(void *a, void *b, void *c) {
    vzMul(3, a, b, c);
    vdAddI(REALS / 2, c, 2, a, 1, c, 2);
}

static void packing(void *a, void *b, void *c) {
    const MKL_INT places[] = {7, 2, 30};
    vdPackV(COUNT(places), a, places, c);
    vdUnpackV(COUNT(places), b, c, (const MKL_INT[]){11, 5, 90});
}

/* Runs `run` with each operand in a random kind of memory, `offsets` bytes off, and gives what it leaves in the last. */
static void run_off(routine *run, double values[OPERANDS][REALS], const int offsets[OPERANDS], double *result) {
    static char image[sizeof values[0] + MOST_OFFSET];
    buffer buffers[OPERANDS];
    char *data[OPERANDS];
    for (int operand = 0; operand < OPERANDS; operand++) {
        memcpy(image + offsets[operand], values[operand], sizeof values[0]);
        buffers[operand] = buffer_new(random_kind(), image, sizeof image, 0);
        data[operand] = (char *)buffers[operand].data + offsets[operand];
    }
    run(data[0], data[1], data[2]);
    buffer_read(buffers[2], image);
    memcpy(result, image + offsets[2], sizeof values[0]);
    for (int operand = 0; operand < OPERANDS; operand++) {
        buffer_free(buffers[operand]);
    }
}

int main(void) {
    test_begin();
    static double values[OPERANDS][REALS], expected[REALS], found[REALS];
    for (int i = 0; i < OPERANDS * REALS; i++) {
        values[i / REALS][i % REALS] = random_real();
    }
    routine *const routines[] = {gemm_strided, gemm_groups, syrk, axpy, exponential, in_place, packing};
    /* An emulated GPU takes seconds to compile each kernel. */
    const int count = test.emulated ? 2 : COUNT(routines);
    for (int index = 0; index < count; index++) {
        run_off(routines[index], values, (const int[OPERANDS]){0}, expected);
        CHECK(memcmp(expected, values[2], sizeof expected) != 0);
        for (int round = 0; round < 40; round++) {
            int offsets[OPERANDS];
            for (int operand = 0; operand < OPERANDS; operand++) {
                offsets[operand] = (const int[]){0, 4, 4, 1}[random_between(0, 3)];
            }
            test_context("routine %d, off by %d, %d and %d bytes", index, offsets[0], offsets[1], offsets[2]);
            run_off(routines[index], values, offsets, found);
            CHECK(memcmp(found, expected, sizeof found) == 0);
        }
    }
    return test_end();
}
