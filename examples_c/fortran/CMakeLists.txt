# The Fortran examples, as a project that uses an installed Invar:
#
#   cmake -S examples_c/fortran -B build/fortran -DCMAKE_PREFIX_PATH=DIR && cmake --build build/fortran
cmake_minimum_required(VERSION 3.21)
project(InvarFortranExamples LANGUAGES Fortran)

find_package(Invar 1.0 REQUIRED)
invar_add_fortran_modules(invar_modules)

add_executable(native native.f90)
target_link_libraries(native PRIVATE invar_modules)

add_executable(kinetics kinetics.f90)
target_link_libraries(kinetics PRIVATE invar_modules)

add_executable(classic classic.f90)
target_link_libraries(classic PRIVATE invar_modules Invar::mkl_rt)
