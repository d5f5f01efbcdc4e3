# Builds libinvar_blas, which has the plain names of BLAS, and defines Invar::blas.

add_library(invar_blas SHARED src/shims/blas/complex_dots.c src/shims/blas/names.c src/shims/blas/route.c)
add_library(Invar::blas ALIAS invar_blas)
set_target_properties(invar_blas PROPERTIES
  SOVERSION ${PROJECT_VERSION_MAJOR}
  C_STANDARD 11
  LIBRARY_OUTPUT_DIRECTORY "${INVAR_LIBRARY_DIR}"
  BUILD_RPATH_USE_ORIGIN ON
  INSTALL_RPATH "$ORIGIN")
# An error handler may throw. A call that goes behind must cost little in any kind of build.
target_compile_options(invar_blas PRIVATE -O2 -fno-plt -fexceptions -Wall -Wextra $<$<BOOL:${INVAR_BUILD_TESTS}>:-Werror>)
target_link_options(invar_blas PRIVATE LINKER:-z,nodelete)
target_link_libraries(invar_blas PUBLIC Invar::invar PRIVATE ${CMAKE_DL_LIBS})
