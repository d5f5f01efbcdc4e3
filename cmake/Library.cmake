# Builds libinvar with cargo, and defines Invar::invar for projects that include this one.

find_program(INVAR_CARGO cargo HINTS "$ENV{CARGO_HOME}/bin" "$ENV{HOME}/.cargo/bin" REQUIRED)
set(INVAR_CARGO_PROFILE release CACHE STRING "The cargo profile to build the library with")
set(INVAR_CARGO_TARGET_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where cargo keeps its work")
set(INVAR_CARGO_TARGET "" CACHE STRING "The Rust target triple, when cross-compiling")

string(REGEX REPLACE "^dev$" debug profile_folder "${INVAR_CARGO_PROFILE}")
set(target_option "")
if(INVAR_CARGO_TARGET)
  set(target_option --target ${INVAR_CARGO_TARGET})
  set(profile_folder "${INVAR_CARGO_TARGET}/${profile_folder}")
endif()
set(INVAR_SONAME libinvar.so.${PROJECT_VERSION_MAJOR})
set(INVAR_LIBRARY_DIR "${PROJECT_BINARY_DIR}/lib")
file(MAKE_DIRECTORY "${INVAR_LIBRARY_DIR}")

add_custom_target(invar_cargo ALL
  COMMAND "${INVAR_CARGO}" build --locked --profile ${INVAR_CARGO_PROFILE} --target-dir "${INVAR_CARGO_TARGET_DIR}"
          ${target_option}
  COMMAND "${CMAKE_COMMAND}" -E copy_if_different
          "${INVAR_CARGO_TARGET_DIR}/${profile_folder}/libinvar.so" "${INVAR_LIBRARY_DIR}/${INVAR_SONAME}"
  COMMAND "${CMAKE_COMMAND}" -E create_symlink ${INVAR_SONAME} "${INVAR_LIBRARY_DIR}/libinvar.so"
  BYPRODUCTS "${INVAR_LIBRARY_DIR}/${INVAR_SONAME}"
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  COMMENT "Building libinvar"
  USES_TERMINAL VERBATIM)

add_library(Invar::invar SHARED IMPORTED GLOBAL)
add_dependencies(Invar::invar invar_cargo)
set_target_properties(Invar::invar PROPERTIES
  IMPORTED_LOCATION "${INVAR_LIBRARY_DIR}/${INVAR_SONAME}"
  IMPORTED_SONAME ${INVAR_SONAME}
  INTERFACE_INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/include")

add_library(Invar::sycl INTERFACE IMPORTED GLOBAL)
set_target_properties(Invar::sycl PROPERTIES
  INTERFACE_INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/include/invar/sycl"
  INTERFACE_LINK_LIBRARIES Invar::invar)

add_library(Invar::dpl INTERFACE IMPORTED GLOBAL)
set_target_properties(Invar::dpl PROPERTIES
  INTERFACE_INCLUDE_DIRECTORIES "${PROJECT_SOURCE_DIR}/include/invar/dpl"
  INTERFACE_COMPILE_FEATURES cxx_std_17
  INTERFACE_LINK_LIBRARIES Invar::invar)
