/* The native calls: kinds of memory, strides, modes, statuses, error handlers, packing and bad arguments. */
#include "harness.h"

#include <fenv.h>
#include <float.h>
#include <math.h>

#define NO_EVENTS NULL, 0, NULL
#define OPTIONS(...) (&(invar_vm_options){.struct_size = sizeof(invar_vm_options), __VA_ARGS__})

static invar_memory_kind any_kind(void) { return (invar_memory_kind)random_between(0, test.kind_count - 1); }

static double *random_values(int64_t count) {
    double *values = malloc(count * sizeof *values);
    CHECK(values);
    for (int64_t i = 0; i < count; i++) {
        values[i] = random_real();
    }
    return values;
}

/* One fma, with each array in any memory and at any stride. The output may be an input, and its gaps must survive. */
static void random_call(invar_queue *queue, int64_t n, bool dense) {
    const int in_place = (int)random_between(-2, 2);
    buffer arrays[4];
    double *values[4];
    int64_t strides[4], first[4];
    for (int a = 0; a < 4; a++) {
        do {
            strides[a] = dense || random_between(0, 1) ? 1 : random_between(-3, 3);
        } while (strides[a] == 0 && (a == 3 || a == in_place));
        const int64_t span = (n - 1) * llabs(strides[a]) + 1;
        first[a] = strides[a] < 0 ? span - 1 : 0;
        values[a] = random_values(span);
        arrays[a] = buffer_new(any_kind(), values[a], span * sizeof(double), dense ? 0 : 8 * random_between(0, 1));
    }
    const int y = in_place < 0 ? 3 : in_place;
    test_context("n %lld, strides %d %d %d %d, output %d", (long long)n, (int)strides[0], (int)strides[1],
                 (int)strides[2], (int)strides[3], y);
#define ARRAY(a) (double *)arrays[a].data + first[a], strides[a]
#define ELEMENT(a) values[a][first[a] + i * strides[a]]
    CHECK_OK(invar_vm_dfma_strided(queue, n, ARRAY(0), ARRAY(1), ARRAY(2), ARRAY(y), NULL, NO_EVENTS));
    CHECK_OK(invar_queue_wait(queue));
    for (int64_t i = 0; i < n; i++) {
        ELEMENT(y) = fma(ELEMENT(0), ELEMENT(1), ELEMENT(2));
    }
    for (int a = 0; a < 4; a++) {
        double *found = malloc(arrays[a].bytes);
        buffer_read(arrays[a], found);
        CHECK(memcmp(found, values[a], arrays[a].bytes) == 0);
        buffer_free(arrays[a]);
        free(found);
        free(values[a]);
    }
}

static void any_memory_and_stride(invar_queue *queue) {
    for (int round = 0; round < (test.emulated ? 40 : 200); round++) {
        random_call(queue, random_between(1, round % 4 ? 40 : 1500), round % 3 == 0);
    }
    /* Enough for several threads and, on a real GPU, several chunks. */
    for (int round = 0; round < 4; round++) {
        random_call(queue, test.gpu && !test.emulated ? 3000017 : 50021, round == 0);
    }
}

static void statuses_and_fixups(invar_queue *queue) {
    const int64_t n = test.emulated ? 2000 : 5000003;
    double *values = random_values(n);
    invar_vm_status status, *statuses = malloc(n * sizeof *statuses);
    values[1] = 1000, values[n / 2] = -1000, values[n - 1] = INFINITY;
    for (int kind = 0; kind < test.kind_count; kind++) {
        test_context("statuses in %s memory", kind_name(kind));
        buffer x = buffer_new(any_kind(), values, n * sizeof *values, 0);
        memset(statuses, 0xff, n * sizeof *statuses);
        buffer each = buffer_new(kind, statuses, n * sizeof *statuses, 4);
        CHECK_OK(invar_vm_set_status(queue, INVAR_VM_SINGULAR, NULL));
        CHECK_OK(invar_vm_dexp(queue, n, x.data, x.data,
                               OPTIONS(.element_statuses = each.data, .fixup_statuses = INVAR_VM_UNDERFLOW,
                                       .fixup_value = {7}, .fixup_copy_sign = 1),
                               NO_EVENTS));
        CHECK_OK(invar_vm_get_status(queue, &status));
        CHECK(status == (INVAR_VM_SINGULAR | INVAR_VM_OVERFLOW | INVAR_VM_UNDERFLOW));
        CHECK_OK(invar_vm_set_status(queue, 0, &status));
        CHECK(status == (INVAR_VM_SINGULAR | INVAR_VM_OVERFLOW | INVAR_VM_UNDERFLOW));
        CHECK_OK(invar_vm_get_status(queue, &status));
        CHECK(status == 0);
        CHECK_OK(invar_queue_wait(queue));
        buffer_read(each, statuses);
        for (int64_t i = 0; i < n; i++) {
            CHECK(statuses[i] == (i == 1 ? INVAR_VM_OVERFLOW : i == n / 2 ? INVAR_VM_UNDERFLOW : 0));
        }

        /* Only the fixed-up element is negative. */
        buffer one = buffer_new(kind, &(invar_vm_status){INVAR_VM_OVERFLOW}, sizeof status, 4);
        double *y = malloc(n * sizeof *y);
        CHECK_OK(invar_vm_dsqrt(
            queue, n, x.data, y,
            OPTIONS(.call_status = one.data, .fixup_statuses = INVAR_VM_DOMAIN, .fixup_value = {-3}), NO_EVENTS));
        CHECK_OK(invar_queue_wait(queue));
        buffer_read(one, &status);
        CHECK(status == (INVAR_VM_OVERFLOW | INVAR_VM_DOMAIN));
        CHECK(y[n / 2] == -3 && y[1] == INFINITY && fabs(y[0] - exp(values[0] / 2)) < 1e-15);
        buffer_free(x), buffer_free(each), buffer_free(one), free(y);
    }
    free(values), free(statuses);
}

static void modes(invar_queue *queue) {
    const double x[] = {0.3, -720, 1e-310};
    double high[3], rough[3], y[3];
    invar_vm_mode mode;
    CHECK_OK(invar_vm_get_mode(queue, &mode));
    CHECK(mode == (INVAR_VM_HA | INVAR_VM_KEEP_SUBNORMALS));
    CHECK_OK(invar_vm_dexp(queue, 3, x, high, NULL, NO_EVENTS));
    CHECK_OK(invar_vm_dexp(queue, 3, x, rough, OPTIONS(.mode = INVAR_VM_EP), NO_EVENTS));
    CHECK(high[0] != rough[0] && high[1] > 0);

    CHECK_OK(invar_vm_set_mode(queue, INVAR_VM_EP));
    CHECK_OK(invar_vm_set_mode(queue, INVAR_VM_FLUSH_SUBNORMALS));
    CHECK_ERROR(invar_vm_set_mode(queue, 4), INVAR_ERROR_INVALID_ARGUMENT, "mode");
    CHECK_OK(invar_vm_dexp(queue, 3, x, y, NULL, NO_EVENTS));
    CHECK(y[0] == rough[0] && y[1] == 0);
    CHECK_OK(invar_vm_dln(queue, 1, &x[2], y, NULL, NO_EVENTS));
    CHECK(y[0] == -INFINITY);
    CHECK_OK(invar_vm_dexp(queue, 3, x, y, OPTIONS(.mode = INVAR_VM_HA | INVAR_VM_KEEP_SUBNORMALS), NO_EVENTS));
    CHECK(memcmp(y, high, sizeof y) == 0);
    CHECK_OK(invar_vm_set_mode(queue, mode));
}

static void scalars_in_any_memory(invar_queue *queue) {
    for (int kind = 0; kind < test.kind_count; kind++) {
        const float a[] = {0, 1, 2, 0};
        float y[4];
        buffer b = buffer_new(kind, (float[]){2, 0}, 2 * sizeof(float), 0);
        CHECK_OK(invar_vm_cpowx(queue, 2, a, b.data, y, NULL, NO_EVENTS));
        CHECK(y[0] == -1 && fabsf(y[1]) < 1e-7f && y[2] == 4 && y[3] == 0);
        buffer_free(b);
    }
}

static void packing(invar_queue *queue) {
    const double spread[] = {10, 11, 12, 13, 14, 15}, packed[] = {1, 2, 3};
    for (int round = 0; round < 24; round++) {
        double found[6];
        buffer from = buffer_new(any_kind(), spread, sizeof spread, 0),
               to = buffer_new(any_kind(), NULL, sizeof packed, 0);
        buffer indices = buffer_new(any_kind(), (int64_t[]){4, 1, 4}, 24, 0),
               mask = buffer_new(any_kind(), (int32_t[]){1, 0, 0, -1, 0, 7}, 24, 0);
        CHECK_OK(
            invar_vm_pack(queue, INVAR_F64, 3, from.data, to.data, INVAR_VM_BY_INDICES, indices.data, 8, NO_EVENTS));
        buffer_read(to, found);
        CHECK(found[0] == 14 && found[1] == 11 && found[2] == 14);
        CHECK_OK(
            invar_vm_pack(queue, INVAR_COMPLEX_F32, 6, from.data, to.data, INVAR_VM_BY_MASK, mask.data, 4, NO_EVENTS));
        buffer_read(to, found);
        CHECK(found[0] == 10 && found[1] == 13 && found[2] == 15);
        buffer_write(to, packed);
        CHECK_OK(
            invar_vm_unpack(queue, INVAR_F64, 3, to.data, from.data, INVAR_VM_BY_INDICES, indices.data, 8, NO_EVENTS));
        CHECK_OK(invar_vm_unpack(queue, INVAR_F64, 5, to.data, from.data, INVAR_VM_BY_MASK, mask.data, 4, NO_EVENTS));
        buffer_read(from, found);
        CHECK(memcmp(found, (double[]){1, 2, 12, 2, 3, 15}, sizeof found) == 0);
        buffer_free(from), buffer_free(to), buffer_free(indices), buffer_free(mask);
    }
}

static void bad_arguments(invar_queue *queue) {
    double x[4] = {1, 2, 3, 4}, y[4] = {0};
    const invar_vm_input in = {x, 1};
    const invar_vm_output out = {y, 1};
    invar_vm_status status;
#define REFUSED(call, words) CHECK_ERROR(call, INVAR_ERROR_INVALID_ARGUMENT, words)
    REFUSED(invar_vm_dexp(NULL, 1, x, y, NULL, NO_EVENTS), "queue is NULL");
    REFUSED(invar_vm_dexp(queue, -1, x, y, NULL, NO_EVENTS), "n is -1");
    REFUSED(invar_vm_dadd(queue, 1, x, NULL, y, NULL, NO_EVENTS), "b is NULL");
    REFUSED(invar_vm_dexp(queue, 1, (double *)((char *)x + 4), y, NULL, NO_EVENTS), "not aligned");
    REFUSED(invar_vm_dexp_strided(queue, 3, x, INT64_MIN, y, 1, NULL, NO_EVENTS), "address space");
    REFUSED(invar_vm_dexp_strided(queue, 2, x, 1, y, 0, NULL, NO_EVENTS), "stride of 0");
    REFUSED(invar_vm_dexp(queue, 3, y, y + 1, NULL, NO_EVENTS), "y overlaps a");
    REFUSED(invar_vm_ddiv_strided(queue, 3, y, 1, y, 0, y, 1, NULL, NO_EVENTS), "y overlaps b");
    REFUSED(invar_vm_dexp_strided(queue, 3, y + 2, -1, y, 1, NULL, NO_EVENTS), "y overlaps a");
    REFUSED(invar_vm_dsincos(queue, 2, x, y, y, NULL, NO_EVENTS), "z overlaps y");
    REFUSED(invar_vm_zabs(queue, 2, y, y, NULL, NO_EVENTS), "y overlaps a");
    REFUSED(invar_vm_zpowx(queue, 1, x, NULL, y, NULL, NO_EVENTS), "scalars is NULL");
    REFUSED(invar_vm_dexp(queue, 1, x, y, &(invar_vm_options){.struct_size = 8}, NO_EVENTS), "struct_size");
    REFUSED(invar_vm_dexp(queue, 1, x, y, OPTIONS(.mode = 0x100), NO_EVENTS), "mode");
    REFUSED(invar_vm_dexp(queue, 1, x, y, OPTIONS(.fixup_statuses = 16), NO_EVENTS), "fixup_statuses");
    REFUSED(invar_vm_dexp(queue, 1, x, y, OPTIONS(.call_status = &status, .element_statuses = &status), NO_EVENTS),
            "call_status");
    REFUSED(invar_vm_compute(queue, 0, INVAR_F64, 1, &in, 1, NULL, 0, &out, 1, NULL, NO_EVENTS), "function is 0");
    REFUSED(invar_vm_compute(queue, INVAR_VM_ADD, INVAR_F64, 1, &in, 1, NULL, 0, &out, 1, NULL, NO_EVENTS),
            "n_inputs is 1");
    REFUSED(invar_vm_compute(queue, INVAR_VM_ERF, INVAR_COMPLEX_F64, 1, &in, 1, NULL, 0, &out, 1, NULL, NO_EVENTS),
            "Erf has no complex");
    REFUSED(invar_vm_pack(queue, INVAR_F64, 2, x, y, INVAR_VM_BY_INDICES, (int[]){0, -1}, 4, NO_EVENTS), "index -1");
    REFUSED(invar_vm_pack(queue, INVAR_F64, 1, x, y, INVAR_VM_BY_MASK, (int[]){1}, 2, NO_EVENTS), "selector_size");
    CHECK(y[0] == 0 && y[1] == 0 && y[2] == 0 && y[3] == 0);
    CHECK_OK(invar_vm_dexp(queue, 0, NULL, NULL, NULL, NO_EVENTS));
    /* Spans that overlap are fine if the elements do not. */
    CHECK_OK(invar_vm_dfma_strided(queue, 2, x, 2, x, 2, x, 2, x + 1, 2, NULL, NO_EVENTS));
    CHECK(x[0] == 1 && x[1] == 2 && x[2] == 3 && x[3] == 12);
}

/* The caller's rounding mode and traps neither change a result nor are changed. */
static void floating_point_environment(invar_queue *queue) {
    const double x[] = {0.1, 3, INFINITY, NAN, 1e-320};
    const int serious = FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW;
    double plain[5], y[5];
    feclearexcept(FE_ALL_EXCEPT);
    CHECK_OK(invar_vm_dinvsqrt(queue, 5, x, plain, NULL, NO_EVENTS));
    CHECK(!fetestexcept(serious));
    fesetround(FE_UPWARD);
    feenableexcept(serious);
    const int traps = fegetexcept();
    CHECK_OK(invar_vm_dinvsqrt(queue, 5, x, y, NULL, NO_EVENTS));
    CHECK(fegetround() == FE_UPWARD && fegetexcept() == traps && !fetestexcept(serious));
    fesetenv(FE_DFL_ENV);
    CHECK(memcmp(y, plain, sizeof y) == 0);
}

int main(void) {
    test_begin();
    for (int q = 0; q < test.queue_count; q++) {
        printf("%s queue\n", test.queue_names[q]);
        any_memory_and_stride(test.queues[q]);
        statuses_and_fixups(test.queues[q]);
        modes(test.queues[q]);
        scalars_in_any_memory(test.queues[q]);
        packing(test.queues[q]);
        bad_arguments(test.queues[q]);
    }
    if (!test.gpu) {
        floating_point_environment(test.queues[0]);
    }
    return test_end();
}
