# Builds libinvar_rt, which stands in for libmkl_rt, and defines Invar::mkl_rt. It passes dense calls on to the
# system's BLAS and LAPACK if there are any. BLA_VENDOR chooses among them.

set(INVAR_DENSE_LIBRARIES "")
set(INVAR_SYSTEM_HEADERS "${PROJECT_BINARY_DIR}/include")
file(MAKE_DIRECTORY "${INVAR_SYSTEM_HEADERS}")

# Writes invar_system_NAME.h: TEXT, or else for each of NAMES a macro that makes a call fail (see mkl_lapack.h).
function(invar_write_system_header name text names)
  list(TRANSFORM names REPLACE "(.+)" "#define \\1 INVAR_LAPACK_REFUSED\n")
  string(JOIN "" refusals ${names})
  file(CONFIGURE OUTPUT "${INVAR_SYSTEM_HEADERS}/invar_system_${name}.h" @ONLY
    CONTENT "/* Made from the system's ${name}.h when Invar was built. */\n#ifdef INVAR_LAPACK_REFUSED\n@refusals@#else\n@text@#endif\n")
endfunction()

# oneMKL's Fortran names have three spellings, and take no lengths for their characters.
function(invar_declare_lapack folder)
  file(READ "${folder}/lapack.h" text)
  string(REPLACE "#define LAPACK_FORTRAN_STRLEN_END" "" text "${text}")
  string(REPLACE "#include \"" "#include \"${folder}/" text "${text}")
  string(REGEX MATCHALL "LAPACK_GLOBAL[A-Z_]*\\([a-z0-9_]+, ?[A-Z0-9_]+\\)" routines "${text}")
  list(REMOVE_DUPLICATES routines)
  set(routine "^[A-Z_]+\\(([a-z0-9_]+), ?([A-Z0-9_]+)\\)$")
  list(TRANSFORM routines REPLACE "${routine}" "#define \\1 \\1_\n#define \\2 \\1_\n" OUTPUT_VARIABLE spellings)
  list(TRANSFORM routines REPLACE "${routine}" "\\1;\\1_;\\2" OUTPUT_VARIABLE names)
  string(JOIN "" spellings ${spellings})
  invar_write_system_header(lapack "${text}${spellings}" "${names}")
endfunction()

function(invar_declare_lapacke folder)
  file(READ "${folder}/lapacke.h" text)
  string(REGEX MATCHALL "LAPACKE_[sdcz][a-z0-9_]+" names "${text}")
  list(REMOVE_DUPLICATES names)
  invar_write_system_header(lapacke "#include \"${folder}/lapacke.h\"\n" "${names}")
endfunction()

find_package(BLAS QUIET)
if(BLAS_FOUND)
  find_package(LAPACK QUIET)
  find_library(INVAR_CBLAS_LIBRARY cblas)
  find_library(INVAR_LAPACKE_LIBRARY lapacke)
  find_path(INVAR_LAPACK_INCLUDE_DIR lapacke.h PATH_SUFFIXES openblas)
  if(LAPACK_FOUND AND EXISTS "${INVAR_LAPACK_INCLUDE_DIR}/lapack.h")
    invar_declare_lapack("${INVAR_LAPACK_INCLUDE_DIR}")
    invar_declare_lapacke("${INVAR_LAPACK_INCLUDE_DIR}")
  endif()
  set(INVAR_DENSE_LIBRARIES ${INVAR_LAPACKE_LIBRARY} ${LAPACK_LIBRARIES} ${INVAR_CBLAS_LIBRARY} ${BLAS_LIBRARIES})
  list(FILTER INVAR_DENSE_LIBRARIES EXCLUDE REGEX "NOTFOUND$|^FALSE$")
  list(REMOVE_DUPLICATES INVAR_DENSE_LIBRARIES)
  message(STATUS "Invar::mkl_rt brings in ${INVAR_DENSE_LIBRARIES}")
else()
  message(STATUS "No BLAS was found, so Invar::mkl_rt computes BLAS itself, and has no LAPACK")
endif()

include("${CMAKE_CURRENT_LIST_DIR}/Dense.cmake")

add_library(invar_rt SHARED src/shims/bind.c src/shims/fortran.c src/shims/memory.c src/shims/openblas.c
  src/shims/service.c src/shims/threads.c)
add_library(Invar::mkl_rt ALIAS invar_rt)
set_target_properties(invar_rt PROPERTIES
  SOVERSION ${PROJECT_VERSION_MAJOR}
  C_STANDARD 11
  LIBRARY_OUTPUT_DIRECTORY "${INVAR_LIBRARY_DIR}"
  BUILD_RPATH_USE_ORIGIN ON
  BUILD_RPATH "${INVAR_DENSE_FOLDERS}"
  INSTALL_RPATH "$ORIGIN;${INVAR_DENSE_FOLDERS}"
  INSTALL_RPATH_USE_LINK_PATH ON)
target_include_directories(invar_rt PUBLIC "${PROJECT_SOURCE_DIR}/include/invar/mkl" "${INVAR_SYSTEM_HEADERS}")
target_include_directories(invar_rt PRIVATE "${INVAR_DENSE_LISTS}")
# An error handler may throw.
target_compile_options(invar_rt PRIVATE -Wall -Wextra -fexceptions $<$<BOOL:${INVAR_BUILD_TESTS}>:-Werror>)
target_link_options(invar_rt PRIVATE LINKER:--no-as-needed LINKER:-z,nodelete)
find_package(Threads REQUIRED)
target_link_libraries(invar_rt PUBLIC Invar::blas Invar::invar INTERFACE ${INVAR_DENSE_LINK_ITEMS} PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
if(INVAR_HAS_PLAIN_NAMES)
  enable_language(ASM)
  target_sources(invar_rt PRIVATE src/shims/plain.S)
endif()
if(NOT INVAR_OPENS_DENSE_LIBRARIES)
  # A program that opens this library by name finds the others' routines through it.
  target_link_libraries(invar_rt PRIVATE ${INVAR_DENSE_LIBRARIES})
endif()
