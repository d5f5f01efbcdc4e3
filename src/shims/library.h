/* What libinvar_rt and libinvar_blas ask of libinvar. It is no part of the interface. */
#ifndef INVAR_LIBRARY_H
#define INVAR_LIBRARY_H

/* Declares the symbol `name`, a string, as another name of `function`. `id` only has to be unique. */
#define ALIAS(function, id, name) extern __typeof__(function) id __asm__(name) __attribute__((alias(#function)))

/* The threads that a call gets when libinvar_rt's setting is `wanted`, or 0 if there is none. */
int invar_rt_threads(int wanted, int dynamic);
/* Settles the integer width, and calls step(argument) with forks and cancellation held off. */
void invar_rt_run_undisturbed(void (*step)(void *), void *argument);
/* Whether oneMKL's names that do not end in _64 take 64-bit integers. */
int invar_rt_ilp64(void);

/* Whether all memory is on the heap, and no setting traces calls or sends them to a GPU. */
int invar_rt_is_quiet(void);
/* Whether INVAR_DENSE_BLAS asks for Invar's own kernels on any memory. */
int invar_rt_keeps_blas(void);
/* Keeps the library that has a symbol loaded. That also makes invar_rt_is_quiet quick, if nothing was loaded after it. */
int invar_rt_keep_library(const void *symbol);
/* The plain routine whose row has this name. */
const void *invar_rt_find_blas(const char *row);
/* Computes a call of a route, or returns 0 if it is for the BLAS behind. See src/mkl/plain.rs. */
int invar_rt_serve_blas(const void *route, const void *words);

#endif
