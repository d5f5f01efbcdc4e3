/* The true values of the functions, from the C library's quadruple precision, and the errors that are promised. */
#ifndef VM_ORACLE_H
#define VM_ORACLE_H

#include "cases.h"

typedef _Float128 quad;

typedef struct {
    quad value[2];
    /* An error is counted in ulps of the value, or of this if it is larger. */
    quad floor;
    /* Whether the result is left open, or else the sign of a zero or infinity is. */
    bool unspecified, any_sign;
} vm_truth;

vm_truth vm_true_value(const vm_case *c, int64_t i);
/* The larger error of element `i`'s results, in ulps. It is infinite for a wrong special value. */
double vm_error(const vm_case *c, int64_t i, const vm_truth *truth);
/* Errors must be below this, which is the bound that stands beside the function's code. `mode` is from 0. */
double vm_error_bound(const vm_routine *routine, int mode);

#endif
