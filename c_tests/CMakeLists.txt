# The tests. Each has its suites as labels. Commands are relative to this build folder, so that it can be moved.

include(CheckLanguage)
foreach(language CXX Fortran)
  check_language(${language})
  if(CMAKE_${language}_COMPILER)
    enable_language(${language})
  else()
    unset(CMAKE_${language}_COMPILER CACHE)
  endif()
endforeach()
find_package(Threads REQUIRED)

set(CMAKE_C_STANDARD 11)
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/bin")
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON)
string(REPLACE "-O3 -DNDEBUG" "-O2" CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")
add_compile_options(-Wall -Wextra -Werror -ffp-contract=off)

include(support/Tests.cmake)

add_library(harness STATIC support/harness.c support/buffer.c)
target_include_directories(harness PUBLIC support "${PROJECT_SOURCE_DIR}/include/invar/mkl")
target_compile_definitions(harness PUBLIC _GNU_SOURCE)
target_link_libraries(harness PUBLIC Invar::invar Threads::Threads m ${CMAKE_DL_LIBS})

include(cuda_emulator/Emulator.cmake)
include(level_zero/Driver.cmake)

invar_script_test(rust SUITES rust COMMAND cargo-tests)
invar_script_test(aarch64 SUITES slow COMMAND aarch64)
invar_script_test(kernels SUITES kernels COMMAND kernels)
invar_script_test(ocloc SUITES level-zero COMMAND ocloc)
invar_script_test(examples SUITES examples COMMAND examples)
invar_script_test(packaging SUITES packaging COMMAND packaging)

include(runtime/Tests.cmake)
include(blas/Tests.cmake)
include(sparse/Tests.cmake)
include(vm/Tests.cmake)
include(level_zero/Tests.cmake)
