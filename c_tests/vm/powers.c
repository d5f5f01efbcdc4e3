/* Real Powx with whole exponents and simple fractions, some of which have code of their own. Each result is within HA's bound in every
 * mode where that is promised, and has the status that Pow gives. It has the CPU's bits on a GPU, and in short classic calls,
 * which also raise no stray flag.
 *
 *   vm_powers [--samples N] [--all 1]
 *
 * An emulator compiles slowly, and gets only a few exponents unless all are asked for. */
#include "oracle.h"

#include <fenv.h>
#include <math.h>
#include <mkl_vml.h>

static const double FRACTIONS[] = {0.25, 1.0 / 3, -1.0 / 3, 2.0 / 3, -2.0 / 3, 0.33333};

static bool is_fixed(double exponent) {
    const bool is_thirds = fabs(exponent) == 1.0 / 3 || exponent == 2.0 / 3;
    return is_thirds || exponent == 0.25 || exponent == 1.5 || fabs(exponent) == 0.5 || (exponent == trunc(exponent) && exponent >= -4 && exponent <= 9);
}

static bool is_correctly_rounded(double exponent) {
    return exponent == 0 || exponent == 0.5 || fabs(exponent) == 1 || exponent == 2;
}

static void expect_same_bits(const vm_case *c, const vm_case *other, const char *how) {
    for (int64_t i = 0; i < c->n; i++) {
        const double y = vm_case_result(c, i, 0), found = vm_case_result(other, i, 0);
        if (memcmp(&y, &found, sizeof y) != 0 && !(isnan(y) && isnan(found))) {
            FAIL("%s, but %s it is %.17g", vm_case_describe(c, i), how, found);
        }
    }
}

static void expect_same_statuses(const vm_case *c, const vm_case *other, const char *how) {
    for (int64_t i = 0; i < c->n; i++) {
        /* Within an ulp of the greatest number, either result may be the one that overflows. */
        const bool both_or_neither = isinf(vm_case_result(c, i, 0)) == isinf(vm_case_result(other, i, 0));
        if (both_or_neither && c->statuses[i] != other->statuses[i]) {
            FAIL("%s has the status %u, but %s it has %u", vm_case_describe(c, i), c->statuses[i], how, other->statuses[i]);
        }
    }
}

/* The same arguments for Pow or Powx. */
static vm_case twin(const vm_case *c, invar_vm_function code) {
    const vm_routine routine = vm_routine_of(code, c->routine.type);
    vm_case other = vm_case_new(&routine, c->n);
    memcpy(other.inputs[0], c->inputs[0], c->n * routine.input_size);
    memcpy(other.scalars, c->scalars, sizeof c->scalars);
    for (int64_t i = 0; code == INVAR_VM_POW && i < c->n; i++) {
        vm_set(&routine, other.inputs[1], i, vm_get(&routine, c->scalars, 0));
    }
    return other;
}

static void run_in_short_classic_calls(vm_case *c, int mode) {
    const size_t size = c->routine.part_size;
    for (int64_t first = 0, n; first < c->n; first += n) {
        n = random_between(1, random_between(1, 20));
        n = n < c->n - first ? n : c->n - first;
        void *inputs[] = {(char *)c->inputs[0] + first * size, NULL}, *outputs[] = {(char *)c->outputs[0] + first * size, NULL};
        feclearexcept(FE_ALL_EXCEPT);
        vm_call_classic(&c->routine, vm_classic_of(&c->routine), (int)n, inputs, c->scalars, outputs, vm_classic_modes[mode] | VML_ERRMODE_NOERR);
        CHECK(!fetestexcept(FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW));
    }
}

/* Returns the largest error. */
static double check(vm_case c, double exponent) {
    const int mode = is_fixed(exponent) ? (int)random_between(0, 2) : 0;
    test_context("%cPowx to %g in %s", c.routine.letter, exponent, vm_mode_names[mode]);
    vm_set(&c.routine, c.scalars, 0, exponent);
    invar_queue *cpu;
    CHECK_OK(invar_queue_create(test.cpu, 0, &cpu));
    vm_case_run(&c, cpu, INVAR_VM_HA + mode);
    double largest = 0;
    for (int64_t i = 0; i < c.n; i++) {
        const vm_truth truth = vm_true_value(&c, i);
        const double error = vm_error(&c, i, &truth);
        if (is_correctly_rounded(exponent) ? error > 0.5 : error >= vm_error_bound(&c.routine, 0)) {
            FAIL("%s, but should be %.17g: %.3g ulp", vm_case_describe(&c, i), (double)truth.value[0], error);
        }
        largest = fmax(largest, error);
    }

    vm_case general = twin(&c, INVAR_VM_POW), again = twin(&c, INVAR_VM_POWX);
    vm_case_run(&general, cpu, INVAR_VM_HA);
    expect_same_statuses(&c, &general, "by Pow");
    run_in_short_classic_calls(&again, mode);
    expect_same_bits(&c, &again, "in short classic calls");
    if (test.gpu) {
        memset(again.outputs[0], 0x5a, c.n * c.routine.output_size);
        vm_case_run(&again, test.queues[0], INVAR_VM_HA + mode);
        expect_same_bits(&c, &again, "on the GPU");
        expect_same_statuses(&c, &again, "on the GPU");
    }
    CHECK_OK(invar_queue_destroy(cpu));
    vm_case_free(&general);
    vm_case_free(&again);
    vm_case_free(&c);
    return largest;
}

/* Every other argument has a power near an end of the range, or its reciprocal has. */
static vm_case near_the_ends(const vm_routine *routine, int64_t n, double exponent) {
    const int top = routine->single ? 128 : 1024;
    vm_case c = vm_case_new(routine, n);
    for (int64_t i = 0; i < n && fabs(exponent) >= 1; i += 2) {
        const double twos = (top + (routine->single ? 26 : 55) * random_real()) * (random_bits() % 2 ? 1 : -1);
        vm_set(routine, c.inputs[0], i, copysign(exp2(twos / exponent), random_real()));
    }
    return c;
}

int main(int argc, char **argv) {
    test_begin();
    const bool is_sampled = test.emulated && !vm_option(argc, argv, "all", 0);
    for (invar_data_type type = INVAR_F32; type <= INVAR_F64; type++) {
        const vm_routine routine = vm_routine_of(INVAR_VM_POWX, type);
        if (test.gpu && !routine.single && !test.gpu_info.has_fp64) continue;
        double largest = 0;
        for (int nth = -COUNT(FRACTIONS); nth <= 30; nth++) {
            const double exponent = nth < 0 ? FRACTIONS[-nth - 1] : nth / 2.0 - 5;
            if (is_sampled && exponent != (routine.single ? 0.5 : -3) && exponent != (routine.single ? 2.0 / 3 : 2)) continue;
            const double special = check(vm_case_special(&routine), exponent);
            const double sampled = check(near_the_ends(&routine, vm_option(argc, argv, "samples", 2000), exponent), exponent);
            if (is_fixed(exponent)) largest = fmax(largest, fmax(special, sampled));
        }
        printf("%cPowx with a fixed exponent: %.3g ulp\n", routine.letter, largest);
    }
    return test_end();
}
