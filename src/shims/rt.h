/* libinvar_rt stands in for libmkl_rt. It keeps oneMKL's settings, and libinvar asks it for them just as it asks a
 * real oneMKL: see src/mkl/host.rs. This header has what its files share. */
#ifndef INVAR_RT_H
#define INVAR_RT_H

#include <mkl_blas.h>
#include <mkl_cblas.h>
#include <mkl_service.h>
#include <stdbool.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* What a program ends with when the loader cannot bind a symbol. */
enum { LOADERS_STATUS = 127 };

/* Declares the symbol `name`, a string, as another name of `function`. `id` only has to be unique. */
#define ALIAS(function, id, name) extern __typeof__(function) id __asm__(name) __attribute__((alias(#function)))

/* libinvar's: the threads that a call gets when the setting here is `wanted`, or 0 if there is none. */
int invar_rt_threads(int wanted, int dynamic);
/* libinvar's: settles the integer width, and calls step(argument) with forks and cancellation held off. */
void invar_rt_run_undisturbed(void (*step)(void *), void *argument);

#pragma GCC visibility push(hidden)

/* The system's routine behind a _64 name. */
typedef struct {
    const char *symbol;
    /* Null until it has been found, and set after `is_wide`. */
    void *_Atomic address;
    _Atomic bool is_wide;
} system_routine;

/* Whether the system has `routine`, and it can take the integers among its arguments. If not, xerbla is told.
 * `integers` has an entry for each argument, with 0 for those of other types. */
bool can_forward(const char *name, system_routine *routine, const long long *integers, int count);

#define CAN_FORWARD(name, routine, ...) \
    can_forward(name, &routine, (long long[]){__VA_ARGS__}, COUNT(((long long[]){__VA_ARGS__})))

/* Sets the address and the width of `routine`, if the system has it. */
void find_system_routine(system_routine *routine);

/* Called once, when this library is loaded. */
void prepare_for_openblas(void);
/* The CPUs that the process could use then, or INT_MAX if the system does not say. */
int starting_cpu_count(void);
/* Ends the program, at its first dense call, if that would hang in an OpenBLAS that it has linked. */
void check_room_for_linked_openblas(void);
/* dlopen, for a library that may be or need OpenBLAS. It sets `complaint` if it returns NULL. */
void *open_dense_library(const char *file, int flags, const char **complaint);

/* The BLAS domain's thread count, or 0 if nothing has set it. */
int chosen_blas_threads(void);
/* Passes that count on. OpenBLAS has one for the whole process. */
void tell_openblas(void);

#pragma GCC visibility pop

#endif
