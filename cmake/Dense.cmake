# Lists, for libinvar_rt, the libraries of INVAR_DENSE_LIBRARIES that it opens at run time and the routines that it
# exports for them and for libinvar_blas. It sets:
#
#   INVAR_HAS_PLAIN_NAMES        whether src/shims/plain.S has code for this processor
#   INVAR_OPENS_DENSE_LIBRARIES  whether it can open them: it has that code, and they are shared
#   INVAR_DENSE_LISTS            the folder of dense_libraries.h and dense_names.inc
#   INVAR_DENSE_FOLDERS          where the libraries are, unless the loader looks there anyway
#   INVAR_DENSE_LINK_ITEMS       what a program links for their other functions, such as openblas_set_num_threads

set(INVAR_ILP64_LIBRARIES "libopenblas64.so.0;libblas64.so.3;liblapack64.so.3;liblapacke64.so.3" CACHE STRING
  "The BLAS, LAPACK and LAPACKE with 64-bit integers and plain names that libinvar_rt tries, in order, at run time")

# Sets RESULT to a line of src/shims/plain.S's for each name of libinvar_blas, and for each other routine among SYMBOLS that
# is not libinvar's.
function(invar_list_routines result symbols)
  list(FILTER symbols INCLUDE REGEX "^([sdczi][a-z0-9_]*_|cblas_[sdczi][a-z0-9_]*|LAPACKE_[a-z0-9_]*)$")
  list(FILTER symbols EXCLUDE REGEX "_64_?$|^dsecnd_$|^LAPACKE_(xerbla|lsame)$")
  file(STRINGS "${PROJECT_SOURCE_DIR}/src/codegen/exports.txt" ours REGEX "^(cblas_|[sdcz])")
  file(STRINGS "${PROJECT_SOURCE_DIR}/src/shims/blas/exports.txt" in_front)
  list(REMOVE_ITEM symbols ${ours} ${in_front})
  list(REMOVE_DUPLICATES symbols)
  list(TRANSFORM in_front REPLACE "(.+)" "routine \\1, \\1\n")
  string(JOIN "" lines ${in_front})
  foreach(symbol IN LISTS symbols)
    string(APPEND lines "routine ${symbol}, ${symbol}")
    # Intel's headers have two more spellings of a Fortran name. They return a complex result in another way, and lack
    # OpenBLAS's own short names, which a program may well use for something else.
    if(NOT symbol MATCHES "^([cz]ladiv|i?[sdcz]+(max|min|sum)|[sdcz]+am(ax|in)|second)_$" AND symbol MATCHES "^(.*)_$")
      string(TOUPPER "${CMAKE_MATCH_1}" capitals)
      string(APPEND lines ", ${CMAKE_MATCH_1}, ${capitals}")
    endif()
    string(APPEND lines "\n")
  endforeach()
  set(${result} "${lines}" PARENT_SCOPE)
endfunction()

# Sets RESULT to FILES as C strings, each followed by a comma.
function(invar_quote_files result files)
  list(TRANSFORM files REPLACE "(.+)" "\"\\1\",")
  list(JOIN files " " text)
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

function(invar_write_dense_lists)
  set(files ${INVAR_DENSE_LIBRARIES})
  list(FILTER files EXCLUDE REGEX "^-")
  set(opens OFF)
  if(files AND INVAR_HAS_PLAIN_NAMES)
    set(opens ON)
  endif()
  set(sonames "")
  set(symbols "")
  set(folders "")
  foreach(file IN LISTS files)
    execute_process(COMMAND "${CMAKE_OBJDUMP}" -p "${file}" OUTPUT_VARIABLE headers ERROR_QUIET)
    if(NOT headers MATCHES "SONAME +([^\n]+)")
      set(opens OFF)
      break()
    endif()
    # The list ends with BLAS, which is the one that is most often enough.
    list(PREPEND sonames "${CMAKE_MATCH_1}")
    execute_process(COMMAND "${CMAKE_NM}" --dynamic --defined-only --portability "${file}" OUTPUT_VARIABLE table)
    string(REGEX MATCHALL "[A-Za-z0-9_]+(@@[^ ]+)? [TWi] " functions "${table}")
    list(TRANSFORM functions REPLACE "[@ ].*" "")
    list(APPEND symbols ${functions})
    get_filename_component(folder "${file}" DIRECTORY)
    if(NOT folder IN_LIST CMAKE_C_IMPLICIT_LINK_DIRECTORIES)
      list(APPEND folders "${folder}")
    endif()
  endforeach()

  set(link_items ${INVAR_DENSE_LIBRARIES})
  if(opens)
    # Loading OpenBLAS starts its threads, so a program that does not need it must not be linked to it.
    list(JOIN files "," joined)
    set(link_items "-Wl,--push-state,--as-needed,${joined},--pop-state")
  else()
    set(sonames "")
    set(symbols "")
  endif()
  invar_list_routines(routines "${symbols}")
  file(CONFIGURE OUTPUT "${INVAR_DENSE_LISTS}/dense_names.inc" CONTENT "${routines}" @ONLY)
  invar_quote_files(narrow "${sonames}")
  invar_quote_files(wide "${INVAR_ILP64_LIBRARIES}")
  file(CONFIGURE OUTPUT "${INVAR_DENSE_LISTS}/dense_libraries.h" @ONLY
    CONTENT "#define NARROW_LIBRARIES @narrow@\n#define WIDE_LIBRARIES @wide@\n")
  set(INVAR_OPENS_DENSE_LIBRARIES ${opens} PARENT_SCOPE)
  set(INVAR_DENSE_FOLDERS "${folders}" PARENT_SCOPE)
  set(INVAR_DENSE_LINK_ITEMS "${link_items}" PARENT_SCOPE)
endfunction()

string(REGEX MATCH "^(x86_64|aarch64)$" INVAR_HAS_PLAIN_NAMES "${CMAKE_SYSTEM_PROCESSOR}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/shims/blas/exports.txt)
set(INVAR_DENSE_LISTS "${PROJECT_BINARY_DIR}/dense")
invar_write_dense_lists()
