/* The sweep of the program that this is linked into. It returns the program's exit status. */
#ifndef VM_SWEEP_H
#define VM_SWEEP_H

#include "../../c_tests/vm/functions.h"
#include "../support/sweep.h"

int sweep_vm(void);

/* An exponent that programs often write, or now and then any other. */
static inline double draw_exponent(void) {
    static const double COMMON[] = {2, 2, 3, 4, -1, -2, 0.5, -0.5, 1.5, 0.25, 1.0 / 3, -1.0 / 3, 2.0 / 3, 1, 0, 5, -3, 6};
    return sweep_chance(0.85) ? SWEEP_ONE_OF(COMMON) : 10 * sweep_fraction() - 5;
}

#endif
