/* libinvar_rt stands in for libmkl_rt. It keeps oneMKL's settings, and libinvar asks it for them just as it asks a
 * real oneMKL: see src/mkl/services.rs. This header has what its files share. */
#ifndef INVAR_RT_H
#define INVAR_RT_H

#include "library.h"

#include <mkl_blas.h>
#include <mkl_cblas.h>
#include <mkl_service.h>
#include <stdbool.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

/* What a program ends with when the loader cannot bind a symbol. */
enum { LOADERS_STATUS = 127 };

#pragma GCC visibility push(hidden)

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
