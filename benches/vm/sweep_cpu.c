/* The sweeps of vector math on the CPU. Both sides are called by oneMKL's names, in the same mode. Invar's results are
 * checked against oneMKL's in HA. */
#include "../../c_tests/vm/function_list.h"
#include "sweep.h"

#include <complex.h>
#include <math.h>
#include <mkl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The arguments repeat with this period, which is too long for a branch predictor to learn. */
enum { PERIOD = 1 << 15 };
enum { HA, LA, EP };

typedef struct {
    vm_classic contiguous, strided;
} forms;

#define FORMS(name) {(vm_classic)name, (vm_classic)name##I}
#define REAL(name) {FORMS(vms##name), FORMS(vmd##name), {0}, {0}}
#define COMPLEX(name) {{0}, {0}, FORMS(vmc##name), FORMS(vmz##name)}
#define BOTH(name) {FORMS(vms##name), FORMS(vmd##name), FORMS(vmc##name), FORMS(vmz##name)}
#define ROW(name, code, inputs, scalars, outputs, types, ...) types(name),

/* In the order of vm_functions. */
static const forms ONEMKL[][4] = {VM_HOT_FUNCTIONS(ROW) VM_OTHER_FUNCTIONS(ROW)};

typedef enum { TYPICAL, SMALL, WIDE, WITH_ZEROS, WITH_NANS, NEAR_THE_ORDER } argument_range;
static const char *const RANGE_NAMES[] = {"typical", "small", "wide", "with zeros", "with NaNs", "near the order"};

typedef struct {
    vm_routine routine;
    forms functions;
    int n, mode, input_stride, output_stride;
    void *inputs[2], *outputs[2];
    double scalars[4];
} call;

static int threads;

static bool is_strided(const call *c) {
    return c->input_stride != 1 || c->output_stride != 1;
}

#define ARRAY void *, int
#define INPUT(which) c->inputs[which], c->input_stride
#define OUTPUT(which) c->outputs[which], c->output_stride
#define LIST(...) __VA_ARGS__
#define STRIDED(types, ...) ((void (*)(int, LIST types, long long))c->functions.strided)(c->n, __VA_ARGS__, vm_classic_modes[c->mode])

static void call_strided(const call *c) {
    const vm_routine *routine = &c->routine;
    const vm_function *f = routine->function;
    const double *d = c->scalars;
    float s[4];
    memcpy(s, c->scalars, sizeof s);
    if (f->scalars == 4 && routine->single) {
        STRIDED((ARRAY, ARRAY, float, float, float, float, ARRAY), INPUT(0), INPUT(1), s[0], s[1], s[2], s[3], OUTPUT(0));
    } else if (f->scalars == 4) {
        STRIDED((ARRAY, ARRAY, double, double, double, double, ARRAY), INPUT(0), INPUT(1), d[0], d[1], d[2], d[3], OUTPUT(0));
    } else if (f->scalars == 1 && routine->type == INVAR_F32) {
        STRIDED((ARRAY, float, ARRAY), INPUT(0), s[0], OUTPUT(0));
    } else if (f->scalars == 1 && routine->type == INVAR_F64) {
        STRIDED((ARRAY, double, ARRAY), INPUT(0), d[0], OUTPUT(0));
    } else if (f->scalars == 1 && routine->single) {
        STRIDED((ARRAY, _Complex float, ARRAY), INPUT(0), CMPLXF(s[0], s[1]), OUTPUT(0));
    } else if (f->scalars == 1) {
        STRIDED((ARRAY, _Complex double, ARRAY), INPUT(0), CMPLX(d[0], d[1]), OUTPUT(0));
    } else if (f->inputs == 2) {
        STRIDED((ARRAY, ARRAY, ARRAY), INPUT(0), INPUT(1), OUTPUT(0));
    } else if (f->outputs == 2) {
        STRIDED((ARRAY, ARRAY, ARRAY), INPUT(0), OUTPUT(0), OUTPUT(1));
    } else {
        STRIDED((ARRAY, ARRAY), INPUT(0), OUTPUT(0));
    }
}

static size_t input_bytes(const call *c) {
    return (size_t)c->n * c->input_stride * c->routine.input_size;
}

static size_t output_bytes(const call *c) {
    return (size_t)c->n * c->output_stride * c->routine.output_size;
}

static void run(void *context) {
    const call *c = context;
    if (is_strided(c)) {
        call_strided(c);
    } else {
        vm_call_classic(&c->routine, c->functions.contiguous, c->n, c->inputs, c->scalars, c->outputs, vm_classic_modes[c->mode]);
    }
}

/* A call in place ruins its arguments, so the time of each side includes a copy of them. */
static void run_in_place(void *context) {
    call c = *(call *)context;
    c.inputs[0] = memcpy(c.outputs[0], c.inputs[0], input_bytes(&c));
    run(&c);
}

static bool is_bessel(const vm_routine *routine) {
    return routine->function->code >= INVAR_VM_J0 && routine->function->code <= INVAR_VM_YN;
}

static bool has_order(const vm_routine *routine) {
    return routine->function->code == INVAR_VM_JN || routine->function->code == INVAR_VM_YN;
}

static void fill_input(const call *c, int which, argument_range range) {
    const vm_routine *routine = &c->routine;
    const size_t bytes = input_bytes(c);
    const size_t period = fmin(bytes, PERIOD * routine->input_size);
    const double scale = ldexp(1, -sweep_uniform(2, 20));
    const double special_share = 1.0 / sweep_log_uniform(2, 1000);
    for (size_t i = 0; i < period / routine->part_size; i++) {
        double value = vm_typical(routine, which, 2 * sweep_fraction() - 1);
        if (which == 0 && range == SMALL) value *= scale;
        if (which == 0 && range == WIDE) value = ldexp(value, sweep_uniform(-20, 20));
        if (which == 0 && range == WITH_ZEROS && sweep_chance(special_share)) value = 0;
        if (which == 0 && range == WITH_NANS && sweep_chance(special_share)) value = NAN;
        if (range == NEAR_THE_ORDER) value = vm_get(routine, c->scalars, 0) * (0.5 + 1.5 * sweep_fraction());
        vm_set(routine, c->inputs[which], i, value);
    }
    for (size_t done = period; done < bytes; done += period) {
        memcpy((char *)c->inputs[which] + done, c->inputs[which], fmin(period, bytes - done));
    }
}

/* Whether element `index` of two outputs agrees. Near the ends of the range, and in complex special cases, the libraries
 * may rightly differ. */
static bool agrees(const call *c, const void *found, const void *expected, size_t index) {
    const vm_routine *routine = &c->routine;
    const double tolerance = ldexp(1, c->mode == EP ? (routine->single ? -6 : -20) : routine->single ? -16 : -42);
    const size_t first = index * c->output_stride * routine->output_parts;
    /* oneMKL's Bessel functions have only a small absolute error. */
    double size = is_bessel(routine) ? 1e3 : 0.01;
    for (int part = 0; part < routine->output_parts; part++) size += fabs(vm_get(routine, expected, first + part));
    if (isnan(size) && !routine->is_complex && !is_bessel(routine)) return isnan(vm_get(routine, found, first));
    if (!(size < (routine->single ? 1e37 : 1e307))) return true;
    for (int part = 0; part < routine->output_parts; part++) {
        const double error = vm_get(routine, found, first + part) - vm_get(routine, expected, first + part);
        if (!(fabs(error) <= tolerance * size)) return false;
    }
    return true;
}

/* oneMKL's LinearFrac cancels near a pole, and its Bessel functions of high orders can be far off. This replaces element
 * `index` of its output with a value from long doubles. */
static void correct_reference(const call *reference, size_t index) {
    const vm_routine *routine = &reference->routine;
    const long double a = vm_get(routine, reference->inputs[0], index * reference->input_stride);
    long double scalars[4];
    for (int which = 0; which < 4; which++) scalars[which] = vm_get(routine, reference->scalars, which);
    long double value;
    if (routine->function->code == INVAR_VM_LINEARFRAC) {
        const long double b = vm_get(routine, reference->inputs[1], index * reference->input_stride);
        value = fmal(scalars[0], a, scalars[1]) / fmal(scalars[2], b, scalars[3]);
    } else if (has_order(routine)) {
        value = (routine->function->code == INVAR_VM_JN ? jnl : ynl)(scalars[0], a);
    } else {
        return;
    }
    vm_set(routine, reference->outputs[0], index * reference->output_stride, value);
}

static void check(call *ours, call reference, void (*run_ours)(void *)) {
    const vm_routine *routine = &ours->routine;
    const int outputs = routine->function->outputs;
    reference.mode = HA;
    for (int which = 0; which < outputs; which++) {
        reference.outputs[which] = bench_alloc(output_bytes(ours));
        memset(ours->outputs[which], 0xff, output_bytes(ours));
    }
    run(&reference);
    run_ours(ours);
    for (int which = 0; which < outputs; which++) {
        /* Every element of the first period, and then a sample that ends with the last. */
        for (int64_t i = ours->n - 1; i >= 0; i -= i < PERIOD ? 1 : 61) {
            if (agrees(ours, ours->outputs[which], reference.outputs[which], i)) continue;
            correct_reference(&reference, i);
            if (agrees(ours, ours->outputs[which], reference.outputs[which], i)) continue;
            const size_t at = i * ours->output_stride * routine->output_parts;
            sweep_fail("element %ld, of %.17g, is %.17g, but the reference is %.17g", i,
                       vm_get(routine, ours->inputs[0], i * ours->input_stride * routine->input_parts),
                       vm_get(routine, ours->outputs[which], at), vm_get(routine, reference.outputs[which], at));
        }
        free(reference.outputs[which]);
    }
}

/* The dearer functions get shorter arrays, so that no case takes long. */
static int longest_array(const call *c) {
    const int most = threads > 1 ? 1 << 22 : 1 << 21;
    if (has_order(&c->routine)) return fmax(1, most / 16 / (8 + vm_get(&c->routine, c->scalars, 0)));
    if (is_bessel(&c->routine)) return most / 32;
    return most / (c->routine.is_complex ? 16 : 1) / (is_strided(c) ? 4 : 1);
}

static forms invar_forms(const vm_routine *routine) {
    char contiguous[64], strided[64];
    snprintf(contiguous, sizeof contiguous, "vm%c%s", routine->letter, routine->function->name);
    snprintf(strided, sizeof strided, "vm%c%sI", routine->letter, routine->function->name);
    return (forms){bench_invar(contiguous), bench_invar(strided)};
}

static void draw_scalars(call *c) {
    const vm_routine *routine = &c->routine;
    for (int index = 0; index < 4; index++) vm_set(routine, c->scalars, index, vm_typical(routine, 1, 2 * sweep_fraction() - 1));
    if (routine->function->code == INVAR_VM_POWX) {
        vm_set(routine, c->scalars, 0, draw_exponent());
        if (sweep_chance(0.7)) vm_set(routine, c->scalars, 1, 0);
    } else if (has_order(routine)) {
        vm_set(routine, c->scalars, 0, sweep_log_uniform(1, sweep_chance(0.5) ? 100 : 100000));
    } else {
        return;
    }
    sweep_describe(" %.4g", vm_get(routine, c->scalars, 0));
    if (routine->is_complex) sweep_describe("%+.4gi", vm_get(routine, c->scalars, 1));
}

/* With `has_one_exponent`, the second array holds one value throughout, as it does after broadcasting. */
static sweep_times measure(vm_routine routine, bool has_one_exponent) {
    static const int MODES[] = {HA, HA, LA, EP};
    static const argument_range RANGES[] = {TYPICAL, TYPICAL, TYPICAL, TYPICAL, TYPICAL, SMALL, WIDE, WITH_ZEROS, WITH_NANS};
    call ours = {.routine = routine, .functions = invar_forms(&routine), .mode = SWEEP_ONE_OF(MODES), .input_stride = 1, .output_stride = 1};
    sweep_describe("%c%s", routine.letter, routine.function->name);
    draw_scalars(&ours);
    const bool is_in_place = sweep_chance(0.15) && routine.input_size == routine.output_size;
    if (sweep_chance(0.2)) {
        ours.input_stride = sweep_log_uniform(1, 8);
        ours.output_stride = is_in_place || sweep_chance(0.5) ? ours.input_stride : sweep_log_uniform(1, 8);
    }
    ours.n = sweep_log_uniform(1, longest_array(&ours));
    const argument_range range = has_order(&routine) && sweep_chance(0.5) ? NEAR_THE_ORDER : SWEEP_ONE_OF(RANGES);

    /* The arrays start anywhere in a page, as the heap's do. */
    void *blocks[4];
    for (int which = 0; which < 4; which++) {
        blocks[which] = bench_alloc((which < 2 ? input_bytes(&ours) : output_bytes(&ours)) + 4096);
        (which < 2 ? ours.inputs : ours.outputs)[which % 2] = (char *)blocks[which] + 16 * sweep_uniform(0, 255);
    }
    for (int which = 0; which < routine.function->inputs; which++) fill_input(&ours, which, range);
    if (has_one_exponent) {
        const double exponent = draw_exponent();
        for (size_t i = 0; i < input_bytes(&ours) / routine.part_size; i++) vm_set(&routine, ours.inputs[1], i, exponent);
        sweep_describe(" all %.4g", exponent);
    }
    sweep_describe(" %s, n %d, %s", vm_mode_names[ours.mode], ours.n, RANGE_NAMES[range]);
    if (is_strided(&ours)) sweep_describe(", strides %d and %d", ours.input_stride, ours.output_stride);
    if (is_in_place) sweep_describe(", in place");

    call theirs = ours;
    theirs.functions = ONEMKL[routine.function - vm_functions][routine.type - INVAR_F32];
    void (*const runner)(void *) = is_in_place ? run_in_place : run;
    check(&ours, theirs, runner);
    bench_entry entries[] = {{.run = runner, .context = &ours}, {.run = runner, .context = &theirs}};
    bench_race(entries, 2, threads > 1 ? (bench_method){3, 3e-4, 1.5e-3} : (bench_method){3, 2e-4, 0});
    for (int which = 0; which < 4; which++) free(blocks[which]);
    return (sweep_times){.invar = entries[0].best, .peer = entries[1].best};
}

static vm_routine draw_routine(bool is_hot) {
    for (vm_routine routine;;) {
        const bool exists = vm_routine_at(sweep_uniform(0, 4 * BENCH_LENGTH(ONEMKL) - 1), &routine);
        if (exists && is_hot == ((routine.function->flags & VM_HOT) && !routine.is_complex)) return routine;
    }
}

static sweep_times measure_hot(void) {
    return measure(draw_routine(true), false);
}

static sweep_times measure_others(void) {
    return measure(draw_routine(false), false);
}

static sweep_times measure_powers(void) {
    const bool is_pow = sweep_chance(0.2);
    const invar_data_type last_type = !is_pow && sweep_chance(0.25) ? INVAR_COMPLEX_F64 : INVAR_F64;
    return measure(vm_routine_of(is_pow ? INVAR_VM_POW : INVAR_VM_POWX, sweep_uniform(INVAR_F32, last_type)), is_pow);
}

static sweep_times measure_orders(void) {
    const invar_vm_function code = sweep_chance(0.5) ? INVAR_VM_JN : INVAR_VM_YN;
    return measure(vm_routine_of(code, sweep_uniform(INVAR_F32, INVAR_F64)), false);
}

static void start(int count) {
    threads = count;
    mkl_set_num_threads(count);
}

int sweep_vm(void) {
    static const sweep_family FAMILIES[] = {
        {"hot", "oneMKL", 120, measure_hot},
        {"others", "oneMKL", 120, measure_others},
        {"powers", "oneMKL", 60, measure_powers},
        {"orders", "oneMKL", 30, measure_orders},
    };
    sweep_run_on_cpus(FAMILIES, BENCH_LENGTH(FAMILIES), start);
    return 0;
}
