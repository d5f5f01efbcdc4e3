# invar_add_fortran_modules(TARGET): compiles Invar's Fortran modules, with this project's compiler and flags, into a
# static library. Linking it brings in the modules, the include files and Invar::invar.
function(invar_add_fortran_modules target)
  get_target_property(include Invar::invar INTERFACE_INCLUDE_DIRECTORIES)
  set(folder "${include}/invar/fortran")
  set(modules "${CMAKE_CURRENT_BINARY_DIR}/${target}_modules")
  set(sources invar.f90 mkl_modules.f90 mkl_spblas.f90 mkl_sparse_qr.f90)
  list(TRANSFORM sources PREPEND "${folder}/")
  add_library(${target} STATIC ${sources})
  # As in oneMKL, the sparse names take default integers, whatever their width.
  target_compile_options(${target} PRIVATE $<$<Fortran_COMPILER_ID:GNU>:-Wno-c-binding-type>)
  set_target_properties(${target} PROPERTIES Fortran_MODULE_DIRECTORY "${modules}" POSITION_INDEPENDENT_CODE ON)
  target_include_directories(${target} PUBLIC "${modules}" "${folder}")
  target_link_libraries(${target} PUBLIC Invar::invar)
endfunction()
