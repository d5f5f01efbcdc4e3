/* libinvar_blas has the plain names of BLAS. Each has a route, which leads to libinvar or to the BLAS behind. */
#ifndef INVAR_ROUTE_H
#define INVAR_ROUTE_H

#include "../library.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Any argument but a floating-point number: an address, or an integer whose upper half may be undefined. Integers go on as
 * they came. On these little-endian machines a routine that reads 32 bits finds the low half. */
typedef intptr_t word;

/* It begins as `Route` in src/mkl/plain.rs does. The atomic fields are set by the first call. */
typedef struct {
    /* As the error handler is told it. */
    const char *name;
    const void *_Atomic routine;
    /* Null if Invar is to compute every call. */
    void *_Atomic behind;
    char type;
    bool is_fortran;
    /* Whether the caller's integers have 64 bits, and whether those of the routine behind have. */
    _Atomic bool is_wide;
    _Atomic bool behind_is_wide;

    /* Whether the name ends in _64. */
    bool is_wide_name;
    _Atomic bool is_bound;
    /* Whether there is a routine behind, which takes any integers that the caller has. */
    _Atomic bool is_direct;
    /* The routine's row, and the usual spelling of its name without _64. */
    const char *row, *symbol;
} route;

/* A routine of another BLAS. */
typedef struct {
    void *address;
    bool is_wide;
} behind;

/* The definition of `symbol` that follows libinvar_blas's, or NULL. */
void *invar_dense_next(const char *symbol);

/* libinvar_rt's. Where that library is in the process, it chooses the BLAS behind and the width of the plain names. */
void invar_rt_find_behind(const char *symbol, bool is_wide_name, behind *found);
bool invar_rt_program_is_wide(void);

/* The length below is negative to an isamax that reads 64 bits of it, and 2 to one that reads 32. */
static inline bool isamax_is_wide(void *address) {
    int (*isamax)(const long long *n, const float *x, const long long *incx) = address;
    return isamax(&(long long){-(1LL << 32) + 2}, (float[]){0, 1}, &(long long){1}) == 0;
}

#pragma GCC visibility push(hidden)

void bind_route(route *route);
bool is_under_runtime(void);

/* Whether a call goes behind whatever its arguments are. */
static inline bool goes_straight_behind(const route *route) { return route->is_direct && invar_rt_is_quiet(); }

/* Computes a call, unless it is for the BLAS behind. The words are its arguments in order, with the address of each
 * floating-point number in its place, and then the address for a function's result. */
bool is_served(route *route, const word *words);

#pragma GCC visibility pop

#endif
