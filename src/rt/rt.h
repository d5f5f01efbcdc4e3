/* libinvar_rt stands in for libmkl_rt. It keeps oneMKL's settings, and libinvar asks it for them just as it asks a
 * real oneMKL: see src/compat/host.rs. This header has what its files share. */
#ifndef INVAR_RT_H
#define INVAR_RT_H

#include <mkl_blas.h>
#include <mkl_cblas.h>
#include <mkl_service.h>
#include <stdbool.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* Declares the symbol `name`, a string, as another name of `function`. `id` only has to be unique. */
#define ALIAS(function, id, name) extern __typeof__(function) id __asm__(name) __attribute__((alias(#function)))

/* Whether the system's `routine` exists, and the integers among its arguments fit in 32 bits. If not, xerbla is told.
 * `integers` has an entry for each argument, with 0 for those of other types. */
__attribute__((visibility("hidden"))) bool can_forward(const char *name, void (*routine)(void),
                                                       const long long *integers, int count);

#define CAN_FORWARD(name, routine, ...) \
    can_forward(name, (void (*)(void))routine, (long long[]){__VA_ARGS__}, COUNT(((long long[]){__VA_ARGS__})))

#endif
