/* Typed names for each family of invar.h, which includes this file. */
#ifndef INVAR_TYPED_H
#define INVAR_TYPED_H

#include "algorithms.h"
#include "blas.h"
#include "lapack.h"
#include "vm.h"

#endif
