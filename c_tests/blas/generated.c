/* Small real products, repeated until the CPU generates kernels for them, beside a plain loop. Every call must give the loop's
 * bits, leave the gaps alone, and raise no exception that the loop does not. Each operand ends at an unreadable page, as
 * does each array of pointers.
 *
 *     generated s|d */

#include "harness.h"

#include <fenv.h>
#include <math.h>
#include <sys/mman.h>

enum { A, B, C };
/* They are fewer than the kernels that the library keeps, and each takes more multiplications of registers than repay one. */
enum { SHAPES = 160, STEPS = 3 << 19 };
enum { ROOM = 4 << 20, PAGE = 64 << 10 };

typedef struct {
    int64_t m, n, k, count;
    invar_transpose transpose[2];
    double alpha, beta;
    int64_t ld[3], stride[3], length[3];
    bool has_pointers;
} product;

static bool is_single;
static size_t size;

static double get(const void *array, int64_t index) {
    return is_single ? ((const float *)array)[index] : ((const double *)array)[index];
}

static void set(void *array, int64_t index, double value) {
    is_single ? (((float *)array)[index] = (float)value) : (((double *)array)[index] = value);
}

static double madd(double x, double y, double z) {
    return is_single ? fmaf((float)x, (float)y, (float)z) : fma(x, y, z);
}

/* The end of ROOM bytes, which an unreadable page follows. */
static char *guarded_end(void) {
    char *start = mmap(NULL, ROOM + PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    CHECK(start != MAP_FAILED && mprotect(start + ROOM, PAGE, PROT_NONE) == 0);
    return start + ROOM;
}

static int64_t place(const product *x, int operand, int64_t entry, int64_t row, int64_t column) {
    const bool is_transposed = operand != C && x->transpose[operand] != INVAR_NO_TRANSPOSE;
    return entry * x->stride[operand] + (is_transposed ? row * x->ld[operand] + column : column * x->ld[operand] + row);
}

/* Each height of C comes several times, with every kind of update. */
static product draw(int nth) {
    static const double SCALARS[][2] = {{1, 1}, {1, 0}, {-0.5, 0}, {0.7, 1}, {0.7, -0.3}};
    product x = {.m = nth < SHAPES - 10 ? 1 + nth / 5 : random_between(31, 64), .count = random_between(nth % 4 ? 8 : 1, 21)};
    x.n = random_between(2, nth % 3 ? 17 : 40);
    x.k = random_between(1, fmax(1, fmin(20, 4000 / (x.n * (x.m + 3)))));
    x.alpha = SCALARS[nth % 5][0];
    x.beta = SCALARS[nth % 5][1];
    x.has_pointers = random_bits() % 2;
    for (int operand = A; operand <= C; operand++) {
        const int64_t rows = operand == B ? x.k : x.m, columns = operand == A ? x.k : x.n;
        const bool is_transposed = operand != C && random_bits() % (operand == A && x.m > 4 ? 4 : 2) == 0;
        if (operand != C) x.transpose[operand] = is_transposed ? INVAR_TRANSPOSE : INVAR_NO_TRANSPOSE;
        x.ld[operand] = (is_transposed ? columns : rows) + (random_bits() % 2 ? 0 : random_between(1, nth % 7 ? 3 : 100));
        const int64_t span = place(&x, operand, 0, rows - 1, columns - 1) + 1;
        x.stride[operand] = operand != C && random_bits() % 5 == 0 ? 0 : x.ld[operand] * (is_transposed ? rows : columns) + random_between(0, 1);
        x.length[operand] = (x.count - 1) * x.stride[operand] + span;
    }
    return x;
}

static void multiply(const product *x, const void *a, const void *b, void *c) {
    for (int64_t entry = 0; entry < x->count; entry++) {
        for (int64_t j = 0; j < x->n; j++) {
            for (int64_t i = 0; i < x->m; i++) {
                double sum = 0;
                for (int64_t p = 0; p < x->k; p++) sum = madd(get(a, place(x, A, entry, i, p)), get(b, place(x, B, entry, p, j)), sum);
                const int64_t at = place(x, C, entry, i, j);
                const double scaled = x->beta == 0 ? 0 : is_single ? (float)get(c, at) * (float)x->beta : get(c, at) * x->beta;
                set(c, at, madd(sum, x->alpha, scaled));
            }
        }
    }
}

static void call(const product *x, void *const data[3], void **const pointers[3]) {
    const invar_data_type type = is_single ? INVAR_F32 : INVAR_F64;
    double alpha, beta;
    set(&alpha, 0, x->alpha);
    set(&beta, 0, x->beta);
    if (x->has_pointers) {
        CHECK_OK(invar_blas_gemm_batch(test.queues[0], type, INVAR_COLUMN_MAJOR, &x->transpose[A], &x->transpose[B], &x->m, &x->n, &x->k, &alpha,
                                       (const void *const *)pointers[A], &x->ld[A], (const void *const *)pointers[B], &x->ld[B], &beta, pointers[C],
                                       &x->ld[C], 1, &x->count, UNORDERED));
    } else {
        CHECK_OK(invar_blas_gemm_batch_strided(test.queues[0], type, INVAR_COLUMN_MAJOR, x->transpose[A], x->transpose[B], x->m, x->n, x->k, &alpha,
                                               data[A], x->ld[A], x->stride[A], data[B], x->ld[B], x->stride[B], &beta, data[C], x->ld[C],
                                               x->stride[C], x->count, UNORDERED));
    }
}

/* The pages of code that belong to no file. */
static long generated_pages(void) {
    FILE *maps = fopen("/proc/self/maps", "r");
    CHECK(maps);
    long pages = 0;
    for (char line[512]; fgets(line, sizeof line, maps);) {
        unsigned long start, end;
        char access[5], name[2];
        const int fields = sscanf(line, "%lx-%lx %4s %*x %*s %*u %1s", &start, &end, access, name);
        if (fields == 3 && access[2] == 'x') pages += (long)(end - start) / 4096;
        CHECK(fields < 3 || access[1] != 'w' || access[2] != 'x');
    }
    fclose(maps);
    return pages;
}

static bool has_generator(void) {
    const char *isa = getenv("INVAR_ISA");
    return !isa || strncmp(isa, "avx", 3) == 0;
}

static void check(int nth, char *const ends[6]) {
    const product x = draw(nth);
    test_context("shape %d: %ld x %ld x %ld", nth, x.m, x.n, x.k);
    void *data[3];
    void **pointers[3];
    for (int operand = A; operand <= C; operand++) {
        data[operand] = ends[operand] - x.length[operand] * size;
        pointers[operand] = (void **)ends[3 + operand] - x.count;
        /* An infinity in B would meet any lane of zeros beyond a column of A. Zeros show the sign of a sum. */
        for (int64_t i = 0; i < x.length[operand]; i++) {
            const double value = nth % 11 == 1 ? 1 + fabs((double)random_real()) : nth % 11 == 2 && (i % 3 || operand == A) ? (i % 7 ? 0.0 : -0.0) : (double)random_real();
            set(data[operand], i, nth % 11 == 1 && operand == B && i % 5 == 0 ? INFINITY : nth % 11 == 2 && operand == B ? fabs(value) : value);
        }
        for (int64_t entry = 0; entry < x.count; entry++) pointers[operand][entry] = (char *)data[operand] + entry * x.stride[operand] * size;
    }
    const size_t bytes = x.length[C] * size;
    char *before = memcpy(malloc(bytes), data[C], bytes), *expected = memcpy(malloc(bytes), data[C], bytes);
    multiply(&x, data[A], data[B], expected);
    for (int64_t steps = 0; steps < (has_generator() ? STEPS : 1); steps += x.count * ((x.m + 15) / 16 * x.n * x.k + 16)) {
        memcpy(data[C], before, bytes);
        feclearexcept(FE_INVALID);
        call(&x, data, pointers);
        CHECK(!fetestexcept(FE_INVALID));
        CHECK(memcmp(data[C], expected, bytes) == 0);
    }
    free(before);
    free(expected);
}

int main(int argc, char **argv) {
    test_begin();
    is_single = argc > 1 && argv[1][0] == 's';
    size = is_single ? sizeof(float) : sizeof(double);
    char *ends[6];
    for (int nth = 0; nth < COUNT(ends); nth++) ends[nth] = guarded_end();
    for (int nth = 0; nth < SHAPES; nth++) {
        /* The signs of zeros depend on the rounding. */
        fesetround(nth % 11 == 2 && nth % 2 == 0 ? FE_DOWNWARD : FE_TONEAREST);
        check(nth, ends);
    }
    fesetround(FE_TONEAREST);

    const bool generates = has_generator() && !getenv("INVAR_JIT");
    test_context("%ld pages of generated code", generated_pages());
    CHECK(generates ? generated_pages() >= SHAPES * 3 / 4 : generated_pages() == 0);
    return test_end();
}
