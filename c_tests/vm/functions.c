#include "functions.h"

#include "function_list.h"

#include <complex.h>

#define ROW(name, code, inputs, scalars, outputs, types, flags, ...) \
    {#name, INVAR_VM_##code, inputs, scalars, outputs, VM_##types | flags, __VA_ARGS__},
#define HOT_ROW(name, code, inputs, scalars, outputs, types, flags, ...) \
    ROW(name, code, inputs, scalars, outputs, types, flags | VM_HOT, __VA_ARGS__)

const vm_function vm_functions[] = {VM_HOT_FUNCTIONS(HOT_ROW) VM_OTHER_FUNCTIONS(ROW) VM_OWN_FUNCTIONS(ROW)};
const int vm_function_count = sizeof vm_functions / sizeof vm_functions[0];
const char *const vm_mode_names[3] = {"HA", "LA", "EP"};
const long long vm_classic_modes[3] = {2, 1, 3};

bool vm_routine_at(int index, vm_routine *routine) {
    const vm_function *function = &vm_functions[index / 4];
    const bool is_complex = index % 4 >= 2, single = index % 2 == 0;
    const int input_parts = is_complex && !(function->flags & VM_REAL_IN) ? 2 : 1;
    const int output_parts = is_complex && !(function->flags & VM_REAL_OUT) ? 2 : 1;
    const size_t size = single ? sizeof(float) : sizeof(double);
    *routine = (vm_routine){.function = function,
                            .type = INVAR_F32 + index % 4,
                            .letter = "sdcz"[index % 4],
                            .single = single,
                            .is_complex = is_complex,
                            .input_parts = input_parts,
                            .output_parts = output_parts,
                            .part_size = size,
                            .input_size = input_parts * size,
                            .output_size = output_parts * size};
    return function->flags & (is_complex ? VM_COMPLEX : VM_REAL);
}

vm_routine vm_routine_of(invar_vm_function code, invar_data_type type) {
    vm_routine routine;
    for (int index = type - INVAR_F32; !vm_routine_at(index, &routine) || routine.function->code != code;) {
        index += 4;
    }
    return routine;
}

double vm_get(const vm_routine *routine, const void *array, size_t index) {
    return routine->single ? ((const float *)array)[index] : ((const double *)array)[index];
}

void vm_set(const vm_routine *routine, void *array, size_t index, double value) {
    if (routine->single) {
        ((float *)array)[index] = (float)value;
    } else {
        ((double *)array)[index] = value;
    }
}

double vm_typical(const vm_routine *routine, int argument, double unit) {
    const vm_function *function = routine->function;
    if (argument > 0 && (function->code == INVAR_VM_JN || function->code == INVAR_VM_YN)) {
        return (int)(8 + 6 * unit);
    }
    if (argument > 0 || routine->is_complex) {
        return 5 * unit;
    }
    return function->low + (function->high - function->low) * (0.5 + 0.4999999 * unit);
}

void vm_call_classic(const vm_routine *routine, vm_classic function, int n, void *const inputs[], const void *scalars,
                     void *const outputs[], long long mode) {
    const vm_function *f = routine->function;
    void *a = inputs[0], *y = outputs[0];
    const float *s = scalars;
    const double *d = scalars;
    typedef void *P;
    typedef long long M;
    if (f->scalars == 4 && routine->single) {
        ((void (*)(int, P, P, float, float, float, float, P, M))function)(n, a, inputs[1], s[0], s[1], s[2], s[3], y,
                                                                          mode);
    } else if (f->scalars == 4) {
        ((void (*)(int, P, P, double, double, double, double, P, M))function)(n, a, inputs[1], d[0], d[1], d[2], d[3],
                                                                              y, mode);
    } else if (f->scalars == 1 && routine->type == INVAR_F32) {
        ((void (*)(int, P, float, P, M))function)(n, a, *s, y, mode);
    } else if (f->scalars == 1 && routine->type == INVAR_F64) {
        ((void (*)(int, P, double, P, M))function)(n, a, *d, y, mode);
    } else if (f->scalars == 1 && routine->single) {
        ((void (*)(int, P, _Complex float, P, M))function)(n, a, CMPLXF(s[0], s[1]), y, mode);
    } else if (f->scalars == 1) {
        ((void (*)(int, P, _Complex double, P, M))function)(n, a, CMPLX(d[0], d[1]), y, mode);
    } else if (f->inputs == 2) {
        ((void (*)(int, P, P, P, M))function)(n, a, inputs[1], y, mode);
    } else if (f->outputs == 2) {
        ((void (*)(int, P, P, P, M))function)(n, a, y, outputs[1], mode);
    } else {
        ((void (*)(int, P, P, M))function)(n, a, y, mode);
    }
}
