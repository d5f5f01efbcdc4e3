/* oneMKL's names: each form of call, and the thread's mode, status, errno and callback. */
#include "harness.h"

#include <errno.h>
#include <fenv.h>
#include <math.h>
#include <mkl.h>
#include <pthread.h>

static char reported_name[64];
static int reported_position;

void xerbla(const char *name, const int *position, int length) {
    snprintf(reported_name, sizeof reported_name, "%.*s", length, name);
    reported_position = *position;
}

static void forms(void) {
    const double x[] = {4, 9, 16, 25};
    double y[4], z[4];
    vdSqrt(2, x, y);
    CHECK(y[0] == 2 && y[1] == 3);
    vdsqrt_(&(int){2}, x + 2, y);
    CHECK(y[0] == 4 && y[1] == 5);
    /* A negative stride walks down from the pointer. A stride of 0 repeats an input, or keeps the last output. */
    vdSubI_64(3, x + 3, -1, x, 0, y, 1);
    CHECK(y[0] == 21 && y[1] == 12 && y[2] == 5);
    vmdSqrtI(4, x, 1, y, 0, VML_LA);
    CHECK(y[0] == 5);
    VMDPOWXI_64_(&(long long){2}, x, &(long long){2}, &(double){1.5}, y, &(long long){3}, &(long long){VML_HA});
    CHECK(y[0] == 8 && y[3] == 64);
    vdpowx_(&(int){2}, x, &(double){-0.5}, y);
    vmdlinearfrac_64_(&(long long){2}, x, x + 2, &(double){2}, &(double){12}, &(double){1}, &(double){-15}, z,
                      &(long long){VML_LA});
    CHECK(y[0] == 0.5 && y[1] == 1.0 / 3 && z[0] == 20 && z[1] == 3);
    vdModf(1, &(double){-2.25}, y, z);
    CHECK(y[0] == -2 && z[0] == -0.25);
    vmdLinearFracI(2, x, 2, x + 1, 2, 2, 12, 1, -5, y, 1, VML_HA);
    CHECK(y[0] == 5 && y[1] == 2.2);

    MKL_Complex8 c;
    MKL_Complex16 w;
    vcPowx(1, &(MKL_Complex8){0, 2}, (MKL_Complex8){2, 0}, &c);
    vzPowx(1, &(MKL_Complex16){4, 0}, (MKL_Complex16){0.5, 0}, &w);
    vzAbs(1, &(MKL_Complex16){3, 4}, y);
    CHECK(c.real == -4 && fabsf(c.imag) < 1e-6f && w.real == 2 && w.imag == 0 && y[0] == 5);

    float packed[2];
    vspackv_(&(int){2}, (float[]){5, 6, 7}, (int[]){2, 0}, packed);
    CHECK(packed[0] == 7 && packed[1] == 5);
    vdPackI(2, x + 3, -2, y);
    CHECK(y[0] == 25 && y[1] == 9);
    vdUnpackI(2, x, y, 3);
    vdUnpackM_64(3, x + 2, y, (MKL_INT64[]){0, 1, 1});
    CHECK(y[0] == 4 && y[1] == 16 && y[2] == 25 && y[3] == 9);
}

/* Short strided calls take a route of their own. Lengths on both sides of its limit, with gaps that must survive. */
static void strides(void) {
    enum { MOST = 140, SIZE = 6 * MOST };
    double x[SIZE], y[2][SIZE], expected[2][SIZE];
    for (int round = 0; round < 400; round++) {
        const int n = (int)random_between(1, round % 4 ? 18 : MOST), middle = SIZE / 2;
        const int from = (int)random_between(-3, 3), to[] = {(int)random_between(-3, 3), (int)random_between(-3, 3)};
        for (int i = 0; i < SIZE; i++) {
            x[i] = 9 * random_real();
            y[0][i] = y[1][i] = expected[0][i] = expected[1][i] = i;
        }
        for (int i = 0; i < n; i++) {
            expected[1][middle + i * to[1]] = modf(x[middle + i * from], &expected[0][middle + i * to[0]]);
        }
        vdModfI(n, x + middle, from, y[0] + middle, to[0], y[1] + middle, to[1]);
        CHECK(memcmp(y, expected, sizeof y) == 0);
    }
}

static void *new_thread(void *unused) {
    CHECK(vmlGetMode() == (VML_HA | VML_ERRMODE_DEFAULT) && vmlGetErrStatus() == 0 && !vmlGetErrorCallBack());
    return unused;
}

static void modes(void) {
    const double x[] = {0.3, -720};
    double high[2], y[2], rough[2];
    vdExp(2, x, high);
    vmdExp(2, x, rough, VML_EP | VML_FTZDAZ_ON);
    CHECK(high[0] != rough[0] && high[1] > 0 && rough[1] == 0);
    CHECK(vmlSetMode(VML_EP) == 0x1A02 && vmlsetmode_(&(unsigned){VML_FTZDAZ_ON}) == 0x1A03 &&
          vmlGetMode_64() == 0x281A03);
    vdExp(2, x, y);
    CHECK(memcmp(y, rough, sizeof y) == 0);
    pthread_t thread;
    CHECK(pthread_create(&thread, NULL, new_thread, NULL) == 0 && pthread_join(thread, NULL) == 0);
    vmlSetMode(VML_HA | VML_FTZDAZ_OFF);
    vdExp(2, x, y);
    CHECK(memcmp(y, high, sizeof y) == 0);
}

static void statuses(invar_memory_kind kind) {
    enum { N = 40000 };
    static double values[N], y[N];
    for (int i = 0; i < N; i++) {
        values[i] = i == 7 ? 0 : i == N - 9 ? -1 : 1;
    }
    buffer x = buffer_new(kind, values, sizeof values, 0), out = buffer_new(kind, NULL, sizeof values, 0);
    vmlClearErrStatus();
    feclearexcept(FE_ALL_EXCEPT);
    vdLn(N, x.data, out.data);
    CHECK(errno == EDOM && vmlGetErrStatus() == VML_STATUS_ERRDOM && fetestexcept(FE_INVALID) &&
          fetestexcept(FE_DIVBYZERO));
    buffer_read(out, y);
    CHECK(y[0] == 0 && y[7] == -INFINITY && isnan(y[N - 9]));
    /* The last element's error wins, and stays. */
    vdLnI(N, (double *)x.data + N - 1, -1, out.data, 1);
    CHECK(errno == ERANGE);
    vdLn(1, x.data, out.data);
    CHECK(vmlClearErrStatus() == VML_STATUS_SING);
    vmdLn(N, x.data, out.data, VML_ERRMODE_NOERR);
    CHECK(vmlGetErrStatus() == VML_STATUS_OK);
    errno = 0;
    vmdLn(N, x.data, out.data, VML_ERRMODE_IGNORE);
    CHECK(errno != EDOM && vmlSetErrStatus(0) == VML_STATUS_ERRDOM);
    buffer_free(x), buffer_free(out);
}

static DefVmlErrorContext seen[2];
static int seen_count;

static int replace_poles(DefVmlErrorContext *context) {
    CHECK(seen_count < 2);
    seen[seen_count++] = *context;
    context->dbR1 = 99;
    return context->iCode != VML_STATUS_SING;
}

static void callbacks(invar_memory_kind kind) {
    float y[] = {1, 5, 0, 5, -2};
    buffer x = buffer_new(kind, y, sizeof y, 0);
    seen_count = 0;
    CHECK(vmlSetErrorCallBack(replace_poles) == NULL);
    vmsLnI(3, x.data, 2, x.data, 2, VML_LA);
    CHECK(errno == ERANGE && vmlClearErrStatus() == VML_STATUS_ERRDOM && vmlClearErrorCallBack() == replace_poles);
    buffer_read(x, y);
    CHECK(y[0] == 0 && y[1] == 5 && y[2] == 99 && isnan(y[4]));
    CHECK(seen_count == 2 && seen[0].iIndex == 1 && seen[0].dbR1 == -INFINITY && seen[1].iIndex == 2 &&
          seen[1].dbA1 == -2);
    CHECK(strcmp(seen[0].cFuncName, "vsLn") == 0 && seen[0].iFuncNameLen == 4);
    buffer_free(x);
}

static int next_negative;

static int count_negatives(DefVmlErrorContext *context) {
    CHECK(context->iIndex == next_negative && context->dbA1 == -next_negative && context->dbA2 == 0.5);
    context->dbR1 = next_negative;
    next_negative += 3;
    return 0;
}

/* Faults are found some dozens at a time, but the callback sees each in turn, with its arguments. */
static void many_callbacks(void) {
    enum { N = 1000 };
    double y[N];
    for (int i = 0; i < N; i++) {
        y[i] = i % 3 == 1 ? -i : i % 3 ? NAN : i * i;
    }
    next_negative = 1;
    vmlSetErrorCallBack(count_negatives);
    vdPowx(N, y, 0.5, y);
    CHECK(next_negative == N && vmlClearErrStatus() == VML_STATUS_ERRDOM && vmlClearErrorCallBack());
    for (int i = 0; i < N; i++) {
        CHECK(i % 3 == 2 ? isnan(y[i]) : y[i] == i);
    }
}

static int calls;

static int count_calls(DefVmlErrorContext *context) {
    (void)context;
    calls++;
    return 0;
}

static void expect_errors_mode(unsigned mode, int callbacks) {
    double zero = 0, y;
    calls = 0;
    vdLn(1, &zero, &y);
    CHECK((vmlGetMode() & VML_ERRMODE_MASK) == mode && calls == callbacks);
}

/* Each line is what oneMKL does. */
static void callback_and_mode(void) {
    const unsigned before = vmlGetMode(), others[] = {VML_ERRMODE_ERRNO, VML_ERRMODE_IGNORE, VML_ERRMODE_NOERR};
    VMLErrorCallBack (*const setters[])(VMLErrorCallBack) = {vmlSetErrorCallBack, vmlSetErrorCallBack_64,
                                                             vmlseterrorcallback_, VMLSETERRORCALLBACK_64_};
    VMLErrorCallBack (*const clearers[])(void) = {vmlClearErrorCallBack, vmlClearErrorCallBack_64,
                                                  vmlclearerrorcallback_, VMLCLEARERRORCALLBACK_64_};
    for (int spelling = 0; spelling < COUNT(setters); spelling++) {
        for (int i = 0; i < COUNT(others); i++) {
            test_context("spelling %d of the callback's calls, in mode %#x", spelling, others[i]);
            vmlSetMode(others[i]);
            setters[spelling](count_calls);
            expect_errors_mode(others[i] | VML_ERRMODE_CALLBACK, 1);
            CHECK(clearers[spelling]() == count_calls);
            expect_errors_mode(others[i], 0);
        }
    }
    vmlSetErrorCallBack(count_calls);
    vmlSetMode(VML_ERRMODE_ERRNO);
    expect_errors_mode(VML_ERRMODE_ERRNO, 0);
    vmlSetMode(VML_ERRMODE_CALLBACK);
    expect_errors_mode(VML_ERRMODE_CALLBACK, 1);
    vmlSetErrorCallBack(NULL);
    expect_errors_mode(VML_ERRMODE_CALLBACK, 0);
    vmlSetMode(before);
    vmlClearErrStatus();
}

static void negative_indices(invar_memory_kind kind) {
    double spread[] = {1, 2, 3, 4}, packed[2];
    const buffer x = buffer_new(kind, spread, sizeof spread, 0);
    vdPackV(2, (double *)x.data + 2, (int[]){-2, 1}, packed);
    CHECK(packed[0] == 1 && packed[1] == 4);
    vdUnpackV(2, packed, (double *)x.data + 3, (int[]){-1, -2});
    buffer_read(x, spread);
    CHECK(spread[0] == 1 && spread[1] == 4 && spread[2] == 1 && spread[3] == 4);
    buffer_free(x);
}

static void bad_arguments(void) {
    double x = 1, y = 0;
    vdExp(-1, &x, &y);
    CHECK(vmlClearErrStatus() == VML_STATUS_BADSIZE && reported_position == 1 && strcmp(reported_name, "vdExp") == 0);
    vdExp(1, &x, NULL);
    CHECK(vmlClearErrStatus() == VML_STATUS_BADMEM && reported_position == 3);
    vmdAddI(1, &x, 1, NULL, 1, &y, 1, VML_HA);
    CHECK(vmlClearErrStatus() == VML_STATUS_BADMEM && reported_position == 4 && strcmp(reported_name, "vmdAddI") == 0);
    vdUnpackV(1, &x, &y, NULL);
    CHECK(vmlClearErrStatus() == VML_STATUS_BADMEM && reported_position == 4);
    vdpowx_(&(int){1}, &x, NULL, &y);
    CHECK(vmlClearErrStatus() == VML_STATUS_BADMEM && reported_position == 3);
    vdPowx(1, &x, 2, NULL);
    CHECK(vmlClearErrStatus() == VML_STATUS_BADMEM && reported_position == 4);
    vdsincos_(&(int){-1}, &x, &y, &y);
    CHECK(vmlClearErrStatus() == VML_STATUS_BADSIZE && reported_position == 1);
    vdSinCos(1, &x, &y, NULL);
    CHECK(vmlClearErrStatus() == VML_STATUS_BADMEM && reported_position == 4);
    vdExpI_64(3, &x, INT64_MIN, &y, 1);
    CHECK(vmlClearErrStatus() == VML_STATUS_BADMEM && reported_position == 2);
    vdexpi_(&(int){1}, &x, NULL, &y, &(int){1});
    CHECK(vmlClearErrStatus() == VML_STATUS_BADMEM && reported_position == 3);
    vdExp(0, NULL, NULL);
    CHECK(vmlGetErrStatus() == VML_STATUS_OK && y == 0);
}

/* Each of these would take from seconds to years by recurrence. */
static void huge_orders(void) {
    const double x[] = {1e300, 1.9e9, 1e10, 1e18};
    double j[4], y[4], low[2];
    vdJn(2, x, 2e9 + 1, j);
    vdYn(2, x, 2e9 + 1, y);
    vdJ1(1, x, low);
    vdY1(1, x, low + 1);
    CHECK(j[0] == low[0] && y[0] == low[1] && j[1] == 0 && y[1] == -INFINITY);
    vdJn(4, x, -1e15 - 1, j);
    vdYn(4, x, -1e15 - 1, y);
    CHECK(j[0] == -low[0] && y[0] == -low[1] && j[2] == 0 && y[2] == INFINITY && isnan(j[3]) && isnan(y[3]));
    vdJn(1, x + 2, 1e300, j);
    CHECK(j[0] == 0);
}

int main(void) {
    test_begin();
    forms();
    strides();
    modes();
    huge_orders();
    for (int kind = 0; kind < test.kind_count; kind++) {
        test_context("%s memory", kind_name(kind));
        statuses(kind);
        callbacks(kind);
        negative_indices(kind);
    }
    many_callbacks();
    callback_and_mode();
    bad_arguments();
    return test_end();
}
