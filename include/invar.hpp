// Invar for C++17: handles that own their objects, exceptions, and calls in the shape of oneMKL's and oneDPL's. It is
// all inline over invar.h, and needs no SYCL.
#pragma once

#include "invar/cpp/algorithms.hpp"
#include "invar/cpp/blas.hpp"
#include "invar/cpp/lapack.hpp"
#include "invar/cpp/memory.hpp"
#include "invar/cpp/queue.hpp"
#include "invar/cpp/sparse.hpp"
#include "invar/cpp/vm.hpp"
