cmake_minimum_required(VERSION 3.21)
project(Invar VERSION 1.0.0 LANGUAGES C)

include(cmake/Library.cmake)
include(cmake/Blas.cmake)
include(cmake/Runtime.cmake)
include(cmake/Fortran.cmake)
include(cmake/Install.cmake)

option(INVAR_BUILD_TESTS "Build the C tests and the examples" OFF)
if(INVAR_BUILD_TESTS)
  enable_testing()
  add_subdirectory(c_tests)
endif()

option(INVAR_BUILD_BENCHES "Define the benchmarks; benches/run installs their peers" OFF)
if(INVAR_BUILD_BENCHES)
  add_subdirectory(benches)
endif()
