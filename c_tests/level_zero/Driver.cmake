# The Level Zero test driver. `need_level_zero_driver` in c_tests/setup installs what it is built from.

set(folder "${CMAKE_CURRENT_BINARY_DIR}/level-zero")
set(INVAR_LEVEL_ZERO_ENV INVAR_TEST_GPU=level-zero INVAR_TEST_EMULATED=1
  "ZE_ENABLE_ALT_DRIVERS=${folder}/libtest_driver.so" ZE_ENABLE_VALIDATION_LAYER=1 ZE_ENABLE_PARAMETER_VALIDATION=1)

# Only a newer loader than Debian's lets the driver offer in-order lists.
set(INVAR_OLD_LOADER_ENV "LD_LIBRARY_PATH=")
set(INVAR_NEW_LOADER_ENV ${INVAR_OLD_LOADER_ENV})
if(INVAR_LEVEL_ZERO_LOADER)
  set(INVAR_NEW_LOADER_ENV "LD_LIBRARY_PATH=${INVAR_LEVEL_ZERO_LOADER}")
endif()

if(INVAR_OPENCL_RUNTIME AND CMAKE_CXX_COMPILER)
  set(INVAR_HAS_TEST_DRIVER ON)
  set(sources commands.cpp devices.cpp kernels.cpp link.cpp memory.cpp objects.cpp unused_tables.c)
  list(TRANSFORM sources PREPEND level_zero/driver/)
  add_library(test_driver MODULE ${sources})
  target_compile_definitions(test_driver PRIVATE "OPENCL_RUNTIME=\"${INVAR_OPENCL_RUNTIME}\"")
  target_link_options(test_driver PRIVATE -Wl,-z,nodelete)
  set_target_properties(test_driver PROPERTIES CXX_VISIBILITY_PRESET hidden LIBRARY_OUTPUT_DIRECTORY "${folder}")

  add_executable(test_driver_worker level_zero/driver/worker.cpp)
  target_link_libraries(test_driver_worker PRIVATE OpenCL)
  set_target_properties(test_driver_worker PROPERTIES OUTPUT_NAME worker RUNTIME_OUTPUT_DIRECTORY "${folder}")
  add_dependencies(test_driver test_driver_worker)
  foreach(target test_driver test_driver_worker)
    target_compile_options(${target} PRIVATE -O1)
  endforeach()
endif()

# invar_add_driver_test(NAME SUITES suite... [PROFILE word+word...] [OLD_LOADER] [ENV name=value...] COMMAND word...)
function(invar_add_driver_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg OLD_LOADER PROFILE "SUITES;ENV;COMMAND")
  set(loader ${INVAR_NEW_LOADER_ENV})
  if(arg_OLD_LOADER)
    set(loader ${INVAR_OLD_LOADER_ENV})
  endif()
  if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    set(arg_COMMAND sh -c "echo needs hardware: the Level Zero test driver runs only on x86-64 && exit 77")
  elseif(NOT INVAR_HAS_TEST_DRIVER)
    set(arg_COMMAND sh -c "echo the Level Zero test driver could not be built && exit 77")
  endif()
  invar_add_test(${name} SUITES ${arg_SUITES} checkout
    ENV ${INVAR_LEVEL_ZERO_ENV} ${loader} INVAR_TEST_PROFILE=${arg_PROFILE} ${arg_ENV} COMMAND ${arg_COMMAND})
endfunction()
