/* Every function, type and mode against the oracle: on random arguments, special values and published hard cases.
 *
 *   vm_accuracy [--samples N] [--hard N] [function...]
 *
 * It prints the largest errors, in ulps, for HA, LA and EP. --hard takes every Nth hard case, or none for 0. */
#include "oracle.h"

#include <ctype.h>
#include <math.h>
#include <stdatomic.h>

static int argument_count;
static char **arguments;
static char hard_cases[4096];
static atomic_int failures;
static double (*worst)[3];

static void measure(vm_case c, double largest[3]) {
    vm_truth *truths = malloc(c.n * sizeof *truths);
    CHECK(truths);
    for (int64_t i = 0; i < c.n; i++) {
        truths[i] = vm_true_value(&c, i);
    }
    for (int mode = 0; mode < 3; mode++) {
        vm_case_run(&c, test.queues[0], INVAR_VM_HA + mode);
        int64_t at = -1;
        for (int64_t i = 0; i < c.n; i++) {
            const double error = vm_error(&c, i, &truths[i]);
            if (error > largest[mode]) {
                largest[mode] = error;
                at = i;
            }
        }
        if (at >= 0 && largest[mode] >= vm_error_bound(&c.routine, mode)) {
            fprintf(stderr, "%s: %s, but should be %.17g, %.17g: %.3g ulp\n", vm_mode_names[mode],
                    vm_case_describe(&c, at), (double)truths[at].value[0], (double)truths[at].value[1], largest[mode]);
            failures++;
        }
    }
    free(truths);
    vm_case_free(&c);
}

/* Each case is taken with both signs. */
static void measure_hard_cases(const vm_routine *routine, int every, double largest[3]) {
    enum { MOST = 4000 };
    const vm_function *function = routine->function;
    const char *name = function->code == INVAR_VM_LN        ? "log"
                       : function->code == INVAR_VM_INVSQRT ? "rsqrt"
                                                            : function->name;
    char path[sizeof hard_cases + 32];
    const int length = sprintf(path, "%s/%s.txt", hard_cases, name);
    for (int i = (int)strlen(hard_cases); i < length; i++) {
        path[i] = (char)tolower(path[i]);
    }
    FILE *file = routine->type == INVAR_F64 ? fopen(path, "r") : NULL;
    if (!file) {
        return;
    }
    vm_case c = vm_case_new(routine, MOST);
    double x[2] = {0};
    c.n = 0;
    for (int line = 0; c.n < MOST && fscanf(file, function->inputs == 2 ? "%la %la" : "%la", &x[0], &x[1]) > 0;
         line++) {
        for (int sign = -1; sign <= 1 && line % every == 0; sign += 2, c.n++) {
            for (int a = 0; a < function->inputs; a++) {
                vm_set(routine, c.inputs[a], c.n, a ? x[a] : sign * x[a]);
            }
        }
    }
    fclose(file);
    CHECK(c.n > 0);
    measure(c, largest);
}

/* The recurrences are longest, and Miller's starts furthest from the order, where the argument is near a high order. */
static void measure_high_orders(const vm_routine *routine, double largest[3]) {
    for (int order = 20; order <= 2000; order *= 3) {
        vm_case c = vm_case_new(routine, 64);
        vm_set(routine, c.scalars, 0, order);
        for (int64_t i = 0; i < c.n; i++) {
            vm_set(routine, c.inputs[0], i, order * (1 + ldexp(random_real(), -(int)(i % 8))));
        }
        measure(c, largest);
        /* On the way up from 0, whole registers are out of range at first, in one precision or in both. */
        c = vm_case_new(routine, 200);
        vm_set(routine, c.scalars, 0, order % 9 ? order + 1 : -order - 1);
        for (int64_t i = 0; i < c.n; i++) {
            vm_set(routine, c.inputs[0], i, order * pow((double)i / c.n, order < 100 ? 8 : 1));
        }
        measure(c, largest);
    }
}

/* With such scalars the numerator and denominator underflow, though their quotient need not. */
static void measure_tiny_scalars(const vm_routine *routine, double largest[3]) {
    const int least = routine->single ? -149 : -1074;
    for (int round = 0; round < 60; round++) {
        vm_case c = vm_case_new(routine, 100);
        for (int s = 0; s < 4; s++) {
            const int exponent = (int)random_between(least - 8, round % 3 ? least + 80 : 0);
            vm_set(routine, c.scalars, s, round % 4 == 0 && s % 2 ? 0 : ldexp(random_real(), exponent));
        }
        measure(c, largest);
    }
}

/* Arguments for which the numerator, the denominator or both all but cancel. */
static void measure_cancelling(const vm_routine *routine, double largest[3]) {
    for (int round = 0; round < 20; round++) {
        vm_case c = vm_case_new(routine, 500);
        for (int a = 0; a < 2; a++) {
            const double root = -vm_get(routine, c.scalars, 2 * a + 1) / vm_get(routine, c.scalars, 2 * a);
            for (int64_t i = 0; i < c.n; i++) {
                const int bits = (routine->single ? 24 : 53) - (int)random_between(0, i % 4 ? 10 : 28);
                vm_set(routine, c.inputs[a], i, root * (1 + ldexp(random_real(), -bits)));
            }
        }
        measure(c, largest);
    }
}

static void check_routine(int index) {
    enum { BATCH = 500 };
    vm_routine routine;
    if (!vm_routine_at(index, &routine) || !vm_selected(argument_count, arguments, &routine)) {
        return;
    }
    random_seed(index + 1);
    measure(vm_case_special(&routine), worst[index]);
    /* Each batch has its own scalars. */
    for (int64_t done = 0; done < vm_option(argument_count, arguments, "samples", 3000); done += BATCH) {
        measure(vm_case_new(&routine, BATCH), worst[index]);
    }
    if (routine.function->code == INVAR_VM_JN || routine.function->code == INVAR_VM_YN) {
        measure_high_orders(&routine, worst[index]);
    }
    if (routine.function->code == INVAR_VM_LINEARFRAC) {
        measure_tiny_scalars(&routine, worst[index]);
        measure_cancelling(&routine, worst[index]);
    }
    if (hard_cases[0]) {
        measure_hard_cases(&routine, (int)vm_option(argument_count, arguments, "hard", 0), worst[index]);
    }
}

int main(int argc, char **argv) {
    test_begin();
    argument_count = argc;
    arguments = argv;
    if (vm_option(argc, argv, "hard", 0) > 0) {
        snprintf(hard_cases, sizeof hard_cases, "%s", test_data("hard-cases"));
    }
    CHECK((worst = calloc(4 * vm_function_count, sizeof *worst)));
    vm_in_parallel(4 * vm_function_count, check_routine);
    for (int index = 0; index < 4 * vm_function_count; index++) {
        vm_routine routine;
        if (vm_routine_at(index, &routine) && vm_selected(argc, argv, &routine)) {
            printf("error %c%s %.3g %.3g %.3g\n", routine.letter, routine.function->name, worst[index][0],
                   worst[index][1], worst[index][2]);
        }
    }
    CHECK(failures == 0);
    return test_end();
}
