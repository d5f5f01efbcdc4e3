/* Known values, and what the routines do with bad pivots, NaNs, extreme norms and bad arguments. */
#include "harness.h"

#include <complex.h>
#include <math.h>
#include <mkl.h>

#define BY_COLUMNS test.queues[0], INVAR_COLUMN_MAJOR
#define SAME(found, ...) CHECK(memcmp(found, (__typeof__(found[0])[]){__VA_ARGS__}, sizeof found) == 0)

static buffer on_device(const void *contents, size_t bytes) {
    return buffer_new(INVAR_MEMORY_DEVICE, contents, bytes, 0);
}

static void take_back(buffer from, void *contents) {
    buffer_read(from, contents);
    buffer_free(from);
}

/* A tie goes to the first row as the earlier exchanges have left them, and a singular entry harms no other. */
static void pivot_rule(void) {
    double a[] = {1, 1, 2, /**/ 1, -1, 0, /**/ 0, 4, 0, /* singular: */ 1, 2, 4, /**/ 2, 4, 8, /**/ 1, 1, 0};
    double b[] = {3, 11, 2, /**/ 7, 8, 9};
    int32_t pivots[6], info[2];
    CHECK_OK(invar_lapack_dgesv_batch_strided(BY_COLUMNS, 3, 1, a, 3, 9, pivots, 3, b, 3, 3, info, 2, UNORDERED));
    SAME(pivots, 3, 2, 3, 3, 2, 3);
    SAME(info, 0, 2);
    SAME(b, 1, 2, 3, 7, 8, 9);
}

/* The entries share twice the identity, and one pivot of the first is out of range. So many entries on the heap reach a GPU in
 * several chunks. */
static void bad_pivots(invar_queue *queue, invar_memory_kind kind, int64_t n, int64_t count, int32_t bad) {
    test_context("a bad pivot in %ld entries of side %ld, in %s memory", (long)count, (long)n, kind_name(kind));
    double *a = calloc(n * n, sizeof *a), *b = malloc(count * n * sizeof *b);
    int32_t *pivots = malloc(count * n * sizeof *pivots), *info = malloc(count * sizeof *info);
    for (int64_t i = 0; i < count * n; i++) {
        a[i % n * (n + 1)] = 2;
        b[i] = 6;
        pivots[i] = i == n - 2 ? bad : i % n + 1;
        info[i / n] = 7;
    }
    const buffer own_b = buffer_new(kind, b, count * n * sizeof *b, 0), own_info = buffer_new(kind, info, count * sizeof *info, 0);
    const invar_status status = invar_lapack_dgetrs_batch_strided(queue, INVAR_COLUMN_MAJOR, INVAR_NO_TRANSPOSE, n, 1, a, n, 0, pivots, n, own_b.data,
                                                                  n, n, own_info.data, count, UNORDERED);
    CHECK_ERROR(status ? status : invar_queue_wait(queue), INVAR_ERROR_INVALID_DATA, "invar_lapack_getrs_batch_strided: ipiv");
    CHECK_OK(invar_queue_wait(queue));
    take_back(own_b, b);
    take_back(own_info, info);
    for (int64_t i = 0; i < count * n; i++) CHECK(b[i] == (i < n ? 6 : 3) && info[i / n] == (i < n ? -1 : 0));
    free(a);
    free(b);
    free(pivots);
    free(info);
}

/* The inverse refuses a bad pivot, but never looks at the last. The matrix is diagonal, with 1, 2, 4, 1, 2, 4 and so on. */
static void pivots_of_inverses(int64_t n, int32_t last) {
    double *a = calloc(2 * n * n, sizeof *a);
    int32_t *pivots = malloc(2 * n * sizeof *pivots), info[2];
    for (int64_t i = 0; i < 2 * n; i++) {
        a[i / n * n * n + i % n * (n + 1)] = 1 << i % n % 3;
        pivots[i] = i == n - 2 ? 0 : i == 2 * n - 1 ? last : i % n + 1;
    }
    CHECK_ERROR(invar_lapack_dgetri_batch_strided(BY_COLUMNS, n, a, n, n * n, pivots, n, info, 2, UNORDERED), INVAR_ERROR_INVALID_DATA, "ipiv");
    SAME(info, -1, 0);
    for (int64_t i = 0; i < n * n; i++) {
        const double element = i % (n + 1) == 0 ? 1 << i % n % 3 : 0;
        CHECK(a[i] == element && a[n * n + i] == (element ? 1 / element : 0));
    }
    free(a);
    free(pivots);
}

/* The entries are one system, with A and B times powers of two that take them to the top of the range. */
static void huge_least_squares(int64_t m, int64_t n) {
    enum { ENTRIES = 9 };
    const int64_t rows = m > n ? m : n;
    double *a = malloc(ENTRIES * m * n * sizeof *a), *b = malloc(ENTRIES * rows * sizeof *b);
    int a_exponents[ENTRIES], b_exponents[ENTRIES];
    int32_t info[ENTRIES];
    for (int entry = 0; entry < ENTRIES; entry++) {
        a_exponents[entry] = entry & 1 ? 1017 : 0;
        b_exponents[entry] = entry & 2 ? 1023 : entry & 1 ? 900 : 0;
        for (int64_t i = 0; i < m * n; i++) a[entry * m * n + i] = ldexp(16 * sin(i * i + 1) + 100 * (i % m == i / m), a_exponents[entry]);
        for (int64_t i = 0; i < rows; i++) b[entry * rows + i] = ldexp(1.5 + 0.4 * cos(i), b_exponents[entry]);
    }
    CHECK_OK(invar_lapack_dgels_batch_strided(BY_COLUMNS, INVAR_NO_TRANSPOSE, m, n, 1, a, m, m * n, b, rows, rows, info, ENTRIES, UNORDERED));
    for (int entry = 0; entry < ENTRIES; entry++) {
        CHECK(info[entry] == 0);
        CHECK(a[entry * m * n] == ldexp(a[0], a_exponents[entry]));
        for (int64_t i = 0; i < n; i++) CHECK(fabs(ldexp(b[entry * rows + i], a_exponents[entry] - b_exponents[entry]) - b[i]) < 1e-15);
        for (int64_t i = n; i < m; i++) CHECK(b[entry * rows + i] == ldexp(b[i], b_exponents[entry]));
    }
    free(a);
    free(b);
}

/* The first entry is full of NaNs and infinities, and the second is four times the identity. */
static void special_values(int64_t n) {
    const double specials[] = {NAN, INFINITY, -INFINITY, 0, 1};
    double *a = malloc(2 * n * n * sizeof *a), *tau = malloc(2 * n * sizeof *tau);
    int32_t *pivots = malloc(2 * n * sizeof *pivots), info[2];
    for (int routine = 0; routine < 3; routine++) {
        for (int64_t i = 0; i < n * n; i++) {
            a[i] = i == 0 ? NAN : specials[random_between(0, COUNT(specials) - 1)];
            a[n * n + i] = i % (n + 1) == 0 ? 4 : 0;
        }
        if (routine == 0) {
            CHECK_OK(invar_lapack_dgetrf_batch_strided(BY_COLUMNS, n, n, a, n, n * n, pivots, n, info, 2, UNORDERED));
            for (int64_t k = 0; k < n; k++) CHECK(pivots[k] > k && pivots[k] <= n);
            CHECK_OK(invar_lapack_dgetri_batch_strided(BY_COLUMNS, n, a, n, n * n, pivots, n, info, 2, UNORDERED));
        } else if (routine == 1) {
            CHECK_OK(invar_lapack_dpotrf_batch_strided(BY_COLUMNS, INVAR_LOWER, n, a, n, n * n, info, 2, UNORDERED));
            CHECK(info[0] == 1);
        } else {
            CHECK_OK(invar_lapack_dgeqrf_batch_strided(BY_COLUMNS, n, n, a, n, n * n, tau, n, info, 2, UNORDERED));
        }
        const double diagonals[] = {0.25, 2, 4};
        CHECK(info[1] == 0);
        for (int64_t i = 0; i < n * n; i++) CHECK(a[n * n + i] == (i % (n + 1) == 0 ? diagonals[routine] : 0));
    }
    free(a);
    free(tau);
    free(pivots);
}

/* Norms at both ends of the range, and a column whose tail is too small to be squared. */
static void extreme_norms(void) {
    double a[] = {0x3p1019, 0x4p1019, /**/ 0x3p-1074, 0x4p-1074, /**/ 1, 0x1p-700}, tau[3];
    int32_t info[3];
    CHECK_OK(invar_lapack_dgeqrf_batch_strided(BY_COLUMNS, 2, 1, a, 2, 2, tau, 1, info, 3, UNORDERED));
    SAME(a, -0x5p1019, 0.5, -0x5p-1074, 0.5, -1, 0x1p-701);
    SAME(tau, 1.6, 1.6, 2);
}

static void bad_arguments(void) {
    double a[32] = {0}, tau[4] = {0};
    int32_t info[1] = {7};
    const invar_status refused = INVAR_ERROR_INVALID_ARGUMENT;
    CHECK_ERROR(invar_lapack_dorgqr_batch_strided(BY_COLUMNS, 2, 3, 1, a, 2, 6, tau, 1, info, 1, UNORDERED), refused, "n is 3, but must be at most 2");
    CHECK_ERROR(invar_lapack_dormqr_batch_strided(BY_COLUMNS, INVAR_RIGHT, INVAR_TRANSPOSE, 3, 1, 2, a, 1, 2, tau, 2, a + 8, 3, 3, info, 1, UNORDERED),
                refused, "k is 2, but must be at most 1");
    CHECK_ERROR(invar_lapack_zgels_batch_strided(BY_COLUMNS, INVAR_TRANSPOSE, 2, 2, 1, a, 2, 4, a + 8, 2, 2, info, 1, UNORDERED), refused, "trans");
    CHECK_ERROR(invar_lapack_dgels_batch_strided(BY_COLUMNS, INVAR_NO_TRANSPOSE, 2, 3, 1, a, 2, 6, a + 8, 2, 3, info, 1, UNORDERED), refused, "ldb is 2");
    CHECK_ERROR(invar_lapack_dgetrfnp_batch_strided(BY_COLUMNS, 0, 1LL << 31, a, 1, 0, info, 1, UNORDERED), refused, "n is 2147483648");
    CHECK(info[0] == 7);
}

static int reported_position;

void xerbla(const char *name, const int *position, const int length) {
    (void)name, (void)length;
    reported_position = *position;
}

/* oneMKL's names, with every array in device memory. */
static void classic_names(void) {
    double a[] = {1, 2, 4, 4}, b[] = {5, 6};
    MKL_INT info[] = {7}, pivots[] = {0, 3};
    const MKL_INT one = 1, two = 2, four = 4;
    const buffer own_a = on_device(a, sizeof a), own_b = on_device(b, sizeof b);
    const buffer own_pivots = on_device(pivots, sizeof pivots), own_info = on_device(info, sizeof info);
    dgetrf_batch_strided(&two, &two, own_a.data, &one, &four, own_pivots.data, &two, &one, own_info.data);
    buffer_read(own_info, info);
    CHECK(reported_position == 4 && info[0] == -4);
    dgetrs_batch_strided("N", &two, &one, own_a.data, &two, &four, own_pivots.data, &two, own_b.data, &two, &two, &one, own_info.data);
    CHECK(reported_position == 7);
    dgetrf_batch_strided(&two, &two, own_a.data, &two, &four, own_pivots.data, &two, &one, own_info.data);
    dgetrs_batch_strided("N", &two, &one, own_a.data, &two, &four, own_pivots.data, &two, own_b.data, &two, &two, &one, own_info.data);
    take_back(own_b, b);
    take_back(own_info, info);
    SAME(b, 1, 1);
    SAME(info, 0);

    /* The compact routines copy such memory to the CPU and back. */
    const MKL_COMPACT_PACK format = mkl_get_format_compact();
    const buffer packed = on_device(NULL, mkl_dget_size_compact(2, 2, format, 1));
    buffer_write(own_a, a);
    mkl_dgepack_compact(MKL_COL_MAJOR, 2, 2, (const double *[]){own_a.data}, 2, packed.data, 2, format, 1);
    mkl_dgetrfnp_compact(MKL_COL_MAJOR, 2, 2, packed.data, 1, info, format, 1);
    CHECK(reported_position == 5 && info[0] == -5);
    mkl_dgetrfnp_compact(MKL_COL_MAJOR, 2, 2, packed.data, 2, info, format, 1);
    mkl_dgeunpack_compact(MKL_COL_MAJOR, 2, 2, (double *[]){own_a.data}, 2, packed.data, 2, format, 1);
    take_back(own_a, a);
    SAME(a, 1, 2, 4, -4);
    buffer_free(packed);
    buffer_free(own_pivots);
}

/* Small integers make every sum exact. */
static void compact_products(MKL_TRANSPOSE transa, MKL_TRANSPOSE transb, MKL_COMPACT_PACK format) {
    enum { SIDE = 5, ENTRIES = 19 };
    static float complex plain[3][ENTRIES][SIDE][SIDE], expected[ENTRIES][SIDE][SIDE];
    const float complex alpha = 2 - I, beta = 1 + 3 * I;
    float *packs[3];
    void *tables[3][ENTRIES];
    for (int which = 0; which < 3; which++) {
        for (size_t i = 0; i < sizeof plain[0] / sizeof(float); i++) ((float *)plain[which])[i] = random_between(-3, 3);
        for (int entry = 0; entry < ENTRIES; entry++) tables[which][entry] = plain[which][entry];
        packs[which] = malloc(mkl_cget_size_compact(SIDE, SIDE, format, ENTRIES));
        mkl_cgepack_compact(MKL_COL_MAJOR, SIDE, SIDE, (const void *)tables[which], SIDE, packs[which], SIDE, format, ENTRIES);
    }
#define OP(trans, x, row, column) (trans == MKL_NOTRANS ? x[column][row] : trans == MKL_TRANS ? x[row][column] : conjf(x[row][column]))
    for (int index = 0; index < ENTRIES * SIDE * SIDE; index++) {
        const int entry = index / (SIDE * SIDE), column = index / SIDE % SIDE, row = index % SIDE;
        float complex sum = 0;
        for (int k = 0; k < SIDE; k++) sum += OP(transa, plain[0][entry], row, k) * OP(transb, plain[1][entry], k, column);
        expected[entry][column][row] = alpha * sum + beta * plain[2][entry][column][row];
    }
    mkl_cgemm_compact(MKL_COL_MAJOR, transa, transb, SIDE, SIDE, SIDE, (const void *)&alpha, packs[0], SIDE, packs[1], SIDE, (const void *)&beta,
                      packs[2], SIDE, format, ENTRIES);
    mkl_cgeunpack_compact(MKL_COL_MAJOR, SIDE, SIDE, (void *)tables[2], SIDE, packs[2], SIDE, format, ENTRIES);
    for (int index = 0; index < ENTRIES * SIDE * SIDE; index++) CHECK(((float complex *)plain[2])[index] == ((float complex *)expected)[index]);
    for (int which = 0; which < 3; which++) free(packs[which]);
}

int main(void) {
    test_begin();
    pivot_rule();
    const invar_device *cpu;
    invar_queue *on_cpu;
    CHECK_OK(invar_device_get(0, &cpu));
    CHECK_OK(invar_queue_create(cpu, 0, &on_cpu));
    for (int index = 0; index < 4; index++) {
        bad_pivots(index < 2 ? test.queues[0] : on_cpu, index % 2 ? INVAR_MEMORY_HEAP : INVAR_MEMORY_DEVICE, 3, 2, index % 3 ? 4 : 0);
    }
    bad_pivots(on_cpu, INVAR_MEMORY_DEVICE, 4, 1 << 20, 5);
    if (!test.emulated) bad_pivots(test.queues[0], INVAR_MEMORY_HEAP, 4, 1 << 20, 5);
    CHECK_OK(invar_queue_destroy(on_cpu));
    pivots_of_inverses(3, 1);
    pivots_of_inverses(3, 0);
    extreme_norms();
    huge_least_squares(9, 4);
    huge_least_squares(3, 5);
    if (!test.emulated) huge_least_squares(200, 70);
    bad_arguments();
    classic_names();
    for (int i = 0; i < 27; i++) compact_products(MKL_NOTRANS + i % 3, MKL_NOTRANS + i / 3 % 3, MKL_COMPACT_SSE + i / 9);
    static const int SIDES[] = {4, 20, 70, 300};
    for (int index = 0; !test.emulated && index < COUNT(SIDES); index++) {
        bad_pivots(test.queues[0], index % 2 ? INVAR_MEMORY_HEAP : INVAR_MEMORY_DEVICE, SIDES[index], 2, index % 2 ? INT32_MIN : INT32_MAX);
        pivots_of_inverses(SIDES[index], 1);
        pivots_of_inverses(SIDES[index], INT32_MAX);
        special_values(SIDES[index]);
    }
    return test_end();
}
