/* The classic names beside the real oneMKL's, function by function: the same special values and statuses, and for
 * Bessel and complex functions errors that are no larger on the same arguments. Where the two differ on a special
 * value, ours must be the oracle's.
 *
 *   vm_versus_mkl [--samples N] [function...] */
#include "oracle.h"

#include <dlfcn.h>
#include <float.h>
#include <math.h>
#include <mkl.h>

typedef struct {
    void *library;
    int (*clear_status)(void);
} side;

/* In ulps. Neither side rounds correctly where the true value is all but halfway between two numbers. */
static const double MARGIN = 0.005;

static side ours, theirs;
static int failures, compared, excused, inconsistent;

static vm_classic find(const side *s, const vm_routine *routine) {
    char name[64];
    sprintf(name, "vm%c%s", routine->letter, routine->function->name);
    return (vm_classic)dlsym(s->library, name);
}

static int run_element(const side *s, vm_case *c, int64_t i) {
    void *inputs[2], *outputs[2];
    for (int k = 0; k < 2; k++) {
        inputs[k] = c->inputs[k] ? (char *)c->inputs[k] + i * c->routine.input_size : NULL;
        outputs[k] = c->outputs[k] ? (char *)c->outputs[k] + i * c->routine.output_size : NULL;
    }
    s->clear_status();
    vm_call_classic(&c->routine, find(s, &c->routine), 1, inputs, c->scalars, outputs, VML_HA);
    const int status = s->clear_status();
    return status == VML_STATUS_ACCURACYWARNING ? 0 : status;
}

static bool same_kind(double a, double b) {
    return isnan(a) ? isnan(b)
                    : !isnan(b) && !isinf(a) == !isinf(b) && (a == 0) == (b == 0) && !signbit(a) == !signbit(b);
}

/* Where oneMKL reports an error for some arguments or precisions and not for others, Invar is consistent. */
static bool known_difference(const vm_routine *routine, int status, int their_status) {
    static const struct {
        const char *letters, *names;
        int status, their_status;
    } KNOWN[] = {
        {"cz", " Mul MulByConj Div Pow Powx Exp Sin Cos Sinh Cosh ", VML_STATUS_OVERFLOW, 0},
        {"cz", " Add Sub Pow ", 0, VML_STATUS_OVERFLOW},
        {"s", " Pow Powx Powr Expm1 ", VML_STATUS_OVERFLOW, 0},
        {"sd", " Powr ", VML_STATUS_UNDERFLOW, 0},
        {"s", " Sinpi Cospi ", VML_STATUS_ERRDOM, 0},
        {"d", " Fmod ", VML_STATUS_SING, 0},
        {"s", " I0 ", 0, VML_STATUS_OVERFLOW},
    };
    char name[32];
    sprintf(name, " %s ", routine->function->name);
    for (int k = 0; k < COUNT(KNOWN); k++) {
        if (strchr(KNOWN[k].letters, routine->letter) && strstr(KNOWN[k].names, name) && status == KNOWN[k].status &&
            their_status == KNOWN[k].their_status) {
            return true;
        }
    }
    return false;
}

static void special_values(const vm_routine *routine) {
    vm_case c = vm_case_special(routine);
    const int last = routine->function->outputs * routine->output_parts - 1;
    for (int64_t i = 0; i < c.n; i++, compared++) {
        const vm_truth truth = vm_true_value(&c, i);
        const int their_status = run_element(&theirs, &c, i);
        const double y[] = {vm_case_result(&c, i, 0), vm_case_result(&c, i, last)};
        const int status = run_element(&ours, &c, i);
        const bool same = same_kind(y[0], vm_case_result(&c, i, 0)) && same_kind(y[1], vm_case_result(&c, i, last));
        if (!same && vm_error(&c, i, &truth) < vm_error_bound(routine, 0)) {
            excused++;
        } else if (same && known_difference(routine, status, their_status)) {
            inconsistent++;
        } else if (!same || status != their_status) {
            fprintf(stderr, "%s with status %d, but oneMKL gives %g, %g with status %d\n", vm_case_describe(&c, i),
                    status, y[0], y[1], their_status);
            failures++;
        }
    }
    vm_case_free(&c);
}

static void errors(const vm_routine *routine, int64_t samples) {
    vm_case c = vm_case_new(routine, samples);
    double worst[2] = {0};
    for (int64_t i = 0; i < c.n; i++) {
        vm_truth truth = vm_true_value(&c, i);
        for (int s = 0; s < 2; s++) {
            run_element(s ? &theirs : &ours, &c, i);
            const double error = vm_error(&c, i, &truth);
            worst[s] = isfinite(error) ? fmax(worst[s], error) : worst[s];
        }
    }
    printf("%c%s: %.4g ulp, and oneMKL %.4g\n", routine->letter, routine->function->name, worst[0], worst[1]);
    failures += worst[0] > fmax(0.5, worst[1]) + MARGIN;
    vm_case_free(&c);
}

int main(int argc, char **argv) {
    const char *root = getenv("INVAR_MKL_ROOT");
    char path[4096];
    test_begin();
    if (!root) {
        test_skip("oneMKL is not installed");
    }
    setenv("MKL_THREADING_LAYER", "SEQUENTIAL", 1);
    /* The statuses of oneMKL depend on its code path, and this one is the same on every processor. */
    setenv("MKL_CBWR", "COMPATIBLE", 1);
    snprintf(path, sizeof path, "%s/lib/libmkl_rt.so.3", root);
    if (!(theirs.library = dlopen(path, RTLD_NOW | RTLD_DEEPBIND))) {
        FAIL("%s", dlerror());
    }
    theirs.clear_status = (int (*)(void))dlsym(theirs.library, "vmlClearErrStatus");
    ours = (side){RTLD_DEFAULT, vmlClearErrStatus};
    CHECK(theirs.clear_status && theirs.clear_status != ours.clear_status);

    for (int index = 0; index < 4 * vm_function_count; index++) {
        vm_routine routine;
        if (vm_routine_at(index, &routine) && vm_selected(argc, argv, &routine) && find(&ours, &routine)) {
            const invar_vm_function code = routine.function->code;
            random_seed(index + 1);
            special_values(&routine);
            if (routine.is_complex || (code >= INVAR_VM_I0 && code <= INVAR_VM_YN)) {
                errors(&routine, vm_option(argc, argv, "samples", 2000));
            }
        }
    }
    printf("%d special cases: %d values differ where the oracle agrees with Invar or leaves it open, and %d statuses "
           "differ as listed\n",
           compared, excused, inconsistent);
    CHECK(failures == 0);
    return test_end();
}
