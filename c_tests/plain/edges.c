/* The plain routines at the ends of the range, on NaNs and infinities, on long vectors and on bad arguments. */

#include "harness.h"

#include <complex.h>
#include <float.h>
#include <math.h>
#include <mkl.h>

static invar_queue *queue;

static buffer anywhere(const void *contents, size_t bytes) {
    return buffer_new(random_kind(), contents, bytes, 0);
}

/* Waits, and gives up the buffer after reading it. */
static void finish(buffer from, void *contents) {
    CHECK_OK(invar_queue_wait(queue));
    if (contents) buffer_read(from, contents);
    buffer_free(from);
}

/* The norm of `n` numbers, of which the last `odd_count` are `odd` and the others `usual`, in either precision. */
static double norm_of(bool is_single, int64_t n, double usual, int64_t odd_count, double odd) {
    const size_t bytes = is_single ? sizeof(float) : sizeof(double);
    void *numbers = malloc(n * bytes);
    for (int64_t i = 0; i < n; i++) {
        const double value = i < n - odd_count ? usual : odd;
        is_single ? (((float *)numbers)[i] = (float)value) : (((double *)numbers)[i] = value);
    }
    const buffer x = anywhere(numbers, n * bytes), result = anywhere(NULL, bytes);
    CHECK_OK(invar_blas_nrm2(queue, is_single ? INVAR_F32 : INVAR_F64, n, x.data, 1, result.data, UNORDERED));
    finish(result, numbers);
    const double norm = is_single ? *(float *)numbers : *(double *)numbers;
    finish(x, NULL);
    free(numbers);
    return norm;
}

static void norms_keep_their_range(bool is_single) {
    const int top = is_single ? FLT_MAX_EXP : DBL_MAX_EXP, bottom = is_single ? -149 : -1074;
    const int exponents[] = {bottom, bottom + 20, bottom / 2, bottom / 2 + 28, -45, 0, 40, top / 2 - 1, top / 2 + 1, top - 9};
    for (int i = 0; i < COUNT(exponents); i++) {
        const double x = ldexp(1, exponents[i]);
        test_context("the norm of 2^%d in %s precision", exponents[i], is_single ? "single" : "double");
        CHECK(norm_of(is_single, 2, 3 * x, 1, -4 * x) == 5 * x);
        CHECK(norm_of(is_single, 128 * 128, x, 0, 0) == 128 * x);
        // Blocks of different classes.
        CHECK(norm_of(is_single, 3 * 4096, 0, 64 * 64, x) == 64 * x);
        CHECK(exponents[i] < 0 || norm_of(is_single, 3 * 4096, ldexp(1, bottom), 64 * 64, x) == 64 * x);
    }
    // Two blocks on either side of a bound, whose sums both count.
    const double near_bound = ldexp(1, is_single ? 32 : 442);
    CHECK(norm_of(is_single, 2 * 4096, 3 * near_bound, 4096, 4 * near_bound) == 5 * 64 * near_bound);
    CHECK(norm_of(is_single, 2 * 4096, 5 * near_bound, 4096, 12 * near_bound) == 13 * 64 * near_bound);
    CHECK(norm_of(is_single, 5000, 0, 0, 0) == 0);
    CHECK(norm_of(is_single, 5000, 1, 1, -INFINITY) == INFINITY);
    CHECK(isnan(norm_of(is_single, 5000, INFINITY, 1, NAN)));
    CHECK(norm_of(is_single, 4, is_single ? FLT_MAX : DBL_MAX, 0, 0) == INFINITY);
}

static void the_first_extreme_or_nan_is_found(void) {
    enum { N = 20000 };
    static double x[N];
    const int64_t places[] = {0, 31, 4095, 4096, 12345, N - 2};
    for (int i = 0; i < 2 * COUNT(places); i++) {
        const int64_t first = places[i / 2];
        const bool is_nan = i % 2;
        test_context("a %s at %ld", is_nan ? "NaN" : "tie", first);
        for (int p = 0; p < N; p++) x[p] = is_nan && p % 1000 == 7 ? INFINITY : 1 + p % 5;
        x[first] = is_nan ? NAN : -9;
        x[N - 1] = is_nan ? NAN : 9;
        const buffer numbers = anywhere(x, sizeof x), results = anywhere(NULL, sizeof(int32_t[2]));
        int32_t found[2], *at = results.data;
        CHECK_OK(invar_blas_iamax(queue, INVAR_F64, INVAR_INDEX_32, N, numbers.data, 1, at, 1, UNORDERED));
        CHECK_OK(invar_blas_iamin(queue, INVAR_F64, INVAR_INDEX_32, N, numbers.data, 1, at + 1, 0, UNORDERED));
        finish(results, found);
        finish(numbers, NULL);
        CHECK(found[0] == first + 1 && found[1] == (is_nan ? first : first == 0 ? 5 : 0));
    }
}

/* So long that a GPU's work-groups each take several blocks. The increment 0 spares the memory. */
static void a_long_sum_is_accurate_and_the_same_everywhere(void) {
    const int64_t n = test.emulated ? 40000 : 100000001;
    const float third = 1.0f / 3;
    const buffer x = anywhere(&third, sizeof third);
    float found, on_cpu;
    CHECK_OK(invar_blas_sdot(queue, n, x.data, 0, x.data, 0, &found, UNORDERED));
    CHECK_OK(invar_blas_sdot(test.queues[test.queue_count - 1], n, &third, 0, &third, 0, &on_cpu, UNORDERED));
    finish(x, NULL);
    CHECK(found == on_cpu && fabs(found / ((double)third * third * n) - 1) < 4 * FLT_EPSILON);
}

static void an_infinity_stays_in_its_triangle(void) {
    enum { N = 70, WHERE = 37 };
    static double a[N * N];
    for (int i = 0; i < N * N; i++) a[i] = 1;
    for (int is_transposed = 0; is_transposed < 2; is_transposed++) {
        double x[N];
        for (int i = 0; i < N; i++) x[i] = i == WHERE ? INFINITY : 1;
        const buffer matrix = anywhere(a, sizeof a), vector = anywhere(x, sizeof x);
        CHECK_OK(invar_blas_dtrmv(queue, INVAR_COLUMN_MAJOR, INVAR_LOWER, INVAR_NO_TRANSPOSE + is_transposed, INVAR_NON_UNIT, N, matrix.data,
                                  N, vector.data, 1, UNORDERED));
        finish(vector, x);
        finish(matrix, NULL);
        for (int i = 0; i < N; i++) CHECK(x[i] == (is_transposed ? (i <= WHERE ? INFINITY : N - i) : (i >= WHERE ? INFINITY : i + 1)));
    }
}

static void pairs_with_the_increment_0_go_in_order(void) {
    double numbers[] = {9, 1, 2, 3};
    const buffer all = anywhere(numbers, sizeof numbers);
    CHECK_OK(invar_blas_dswap(queue, 3, all.data, 0, (double *)all.data + 1, 1, UNORDERED));
    finish(all, numbers);
    CHECK(numbers[0] == 3 && numbers[1] == 9 && numbers[2] == 1 && numbers[3] == 2);
}

static double spread_number(void) {
    const int exponents[] = {0, 0, 3, -1040, 1020, -600, 600};
    return random_between(0, 7) == 0 ? 0 : ldexp(random_real(), exponents[random_between(0, COUNT(exponents) - 1)]);
}

enum { ROTATIONS = 300 };

/* Runs `make` on some arrays on the CPU, and on copies of them anywhere, which must agree. */
static void make_on_both(invar_status (*make)(invar_queue *, void *), void *arrays, size_t bytes) {
    const buffer copy = anywhere(arrays, bytes);
    double *found = malloc(bytes);
    CHECK_OK(make(queue, copy.data));
    finish(copy, found);
    CHECK_OK(make(test.queues[test.queue_count - 1], arrays));
    for (size_t i = 0; i < bytes / sizeof(double); i++) {
        CHECK(found[i] == ((double *)arrays)[i] || (isnan(found[i]) && isnan(((double *)arrays)[i])));
    }
    free(found);
}

typedef struct {
    double complex a[ROTATIONS], b[ROTATIONS], s[ROTATIONS];
    double c[ROTATIONS], real[4][ROTATIONS];
} rotations;

static invar_status make_rotations(invar_queue *on, void *arrays) {
    rotations *all = arrays;
    CHECK_OK(invar_blas_drotg_batch_strided(on, all->real[0], all->real[1], all->real[2], all->real[3], ROTATIONS, UNORDERED));
    return invar_blas_zrotg_batch_strided(on, all->a, all->b, all->c, all->s, ROTATIONS, UNORDERED);
}

static void check_rotation(long double complex a, long double complex b, long double c, long double complex s, long double complex r) {
    const long double tolerance = 8 * DBL_EPSILON * hypotl(cabsl(a), cabsl(b)) + 0x1p-1070L;
    CHECK(fabsl(hypotl(c, cabsl(s)) - 1) < 8 * DBL_EPSILON);
    CHECK(cabsl(c * a + s * b - r) <= tolerance && cabsl(c * b - conjl(s) * a) <= tolerance);
}

static void rotations_keep_their_range(void) {
    static rotations before, after;
    for (int i = 0; i < ROTATIONS; i++) {
        before.a[i] = CMPLX(before.real[0][i] = spread_number(), spread_number());
        before.b[i] = CMPLX(before.real[1][i] = spread_number(), spread_number());
    }
    after = before;
    make_on_both(make_rotations, &after, sizeof after);
    for (int i = 0; i < ROTATIONS; i++) {
        test_context("rotation %d", i);
        check_rotation(before.real[0][i], before.real[1][i], after.real[2][i], after.real[3][i], after.real[0][i]);
        check_rotation(before.a[i], before.b[i], after.c[i], after.s[i], after.a[i]);
        CHECK(after.b[i] == before.b[i]);
    }
}

typedef struct {
    double d1[ROTATIONS], d2[ROTATIONS], x1[ROTATIONS], y1[ROTATIONS], param[ROTATIONS][5];
} modified_rotations;

static invar_status make_modified_rotations(invar_queue *on, void *arrays) {
    modified_rotations *all = arrays;
    return invar_blas_drotmg_batch_strided(on, all->d1, all->d2, all->x1, all->y1, all->param[0], 5, ROTATIONS, UNORDERED);
}

/* The first few have weights that no rescaling brings into range. */
static void modified_rotations_clear_and_keep_the_norm(void) {
    static modified_rotations before, after;
    const double odd[] = {INFINITY, NAN, -1, 0};
    for (int i = 0; i < ROTATIONS; i++) {
        before.d1[i] = i < 4 ? odd[i] : ldexp(1.5 + random_real(), (int)random_between(-90, 90));
        before.d2[i] = i >= 4 && i < 8 ? odd[i - 4] : ldexp(1.5 + random_real(), (int)random_between(-90, 90));
        before.x1[i] = random_real();
        before.y1[i] = random_real();
    }
    after = before;
    make_on_both(make_modified_rotations, &after, sizeof after);
    for (int i = 8; i < ROTATIONS; i++) {
        test_context("modified rotation %d", i);
        double x = before.x1[i], y = before.y1[i];
        const double squares = before.d1[i] * x * x + before.d2[i] * y * y;
        CHECK_OK(invar_blas_drotm(test.queues[test.queue_count - 1], 1, &x, 1, &y, 1, after.param[i], UNORDERED));
        CHECK(fabs(x / after.x1[i] - 1) < 1e-14 && after.d2[i] * y * y < 1e-28 * squares);
        CHECK(fabs(after.d1[i] * x * x / squares - 1) < 1e-14 && after.d1[i] > 0x1p-24 && after.d1[i] < 0x1p24);
    }
}

static void sparse_vectors_are_anywhere(void) {
    for (int turn = 0; turn < 8; turn++) {
        double full[] = {1, 2, 3, 4, 5, 6}, compressed[] = {10, 20, 30};
        const MKL_INT positions[] = {4, 1, 2};
        const buffer y = anywhere(full, sizeof full), x = anywhere(compressed, sizeof compressed), indices = anywhere(positions, sizeof positions);
        CHECK(cblas_ddoti(3, x.data, indices.data, y.data) == 180);
        cblas_daxpyi(3, 2, x.data, indices.data, y.data);
        cblas_droti(2, x.data, indices.data, y.data, 0, 1);
        cblas_dgthrz(1, y.data, x.data, (MKL_INT *)indices.data + 2);
        cblas_dsctr(1, (double *)x.data + 1, &(MKL_INT){5}, y.data);
        finish(y, full);
        finish(x, compressed);
        finish(indices, NULL);
        CHECK(memcmp(full, (double[]){1, -20, 0, 4, -10, 42}, sizeof full) == 0);
        CHECK(memcmp(compressed, (double[]){63, 42, 30}, sizeof compressed) == 0);
    }
}

static void bad_arguments_are_named(void) {
    double x[8] = {0};
    int64_t position;
    const invar_status bad = INVAR_ERROR_INVALID_ARGUMENT;
    const invar_layout layout = INVAR_COLUMN_MAJOR;
    CHECK_ERROR(invar_blas_dscal(queue, 2, 3, x, 0, UNORDERED), bad, "incx is 0");
    CHECK_ERROR(invar_blas_diamax(queue, 2, x, 1, &position, 2, UNORDERED), bad, "base is 2");
    CHECK_ERROR(invar_blas_iamax(queue, INVAR_F64, INVAR_INDEX_32, 1L << 31, x, 0, &position, 1, UNORDERED), bad, "only 32 bits");
    CHECK_ERROR(invar_blas_dgbmv(queue, layout, INVAR_NO_TRANSPOSE, 2, 2, 1, 1, 1, x, 2, x, 1, 0, x, 1, UNORDERED), bad, "lda is 2, but must be at least 3");
    CHECK_ERROR(invar_blas_zherk(queue, layout, INVAR_UPPER, INVAR_TRANSPOSE, 1, 1, 1, x, 1, 0, x + 2, 1, UNORDERED), bad, "trans");
    CHECK_ERROR(invar_blas_hemv(queue, INVAR_F64, layout, INVAR_UPPER, 1, x, x, 1, x, 1, x, x, 1, UNORDERED), bad, "a complex type");
    CHECK_ERROR(invar_blas_ddot(queue, 2, x, 1, x, 1, NULL, UNORDERED), bad, "result is NULL");

    // An input may be null if its scalar is 0, even when only the GPU could know that.
    const buffer scalars = buffer_new(test.kind_count - 1, (double[]){0, 2}, sizeof(double[2]), 0), y = anywhere((double[]){3}, sizeof(double));
    CHECK_OK(invar_blas_symv(queue, INVAR_F64, layout, INVAR_UPPER, 1, scalars.data, NULL, 1, NULL, 1, (double *)scalars.data + 1, y.data, 1, UNORDERED));
    CHECK_ERROR(invar_blas_symv(queue, INVAR_F64, layout, INVAR_UPPER, 1, (double *)scalars.data + 1, NULL, 1, x, 1, x, y.data, 1, UNORDERED), bad, "a is NULL");
    finish(y, x);
    finish(scalars, NULL);
    CHECK(x[0] == 6);
}

int main(void) {
    test_begin();
    if (test.gpu && !test.gpu_info.has_fp64) test_skip("needs hardware: the GPU has no double precision");
    queue = test.queues[0];
    norms_keep_their_range(true);
    norms_keep_their_range(false);
    the_first_extreme_or_nan_is_found();
    a_long_sum_is_accurate_and_the_same_everywhere();
    an_infinity_stays_in_its_triangle();
    pairs_with_the_increment_0_go_in_order();
    rotations_keep_their_range();
    modified_rotations_clear_and_keep_the_norm();
    sparse_vectors_are_anywhere();
    bad_arguments_are_named();
    return test_end();
}
