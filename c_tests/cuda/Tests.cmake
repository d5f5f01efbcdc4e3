# The tests of the CUDA back end beside a program's own streams, contexts, graphs and memory.

add_library(cuda_support STATIC cuda/driver_api.c)
target_link_libraries(cuda_support PUBLIC harness)

# invar_add_emulator_test(NAME PROGRAM [PROFILE])
function(invar_add_emulator_test name program)
  invar_add_test(${name}.cuda-emulator SUITES runtime cuda-emulator ENV ${INVAR_EMULATOR_ENV} "INVAR_TEST_PROFILE=${ARGN}" COMMAND bin/${program})
endfunction()

foreach(name order binding capture ranges full_device reset compiling planning)
  invar_program(cuda_${name} cuda/${name}.c)
  target_link_libraries(cuda_${name} PRIVATE cuda_support)
  invar_add_test(cuda_${name}.cuda SUITES runtime cuda ENV INVAR_TEST_GPU=cuda COMMAND bin/cuda_${name})
  invar_add_emulator_test(cuda_${name} cuda_${name})
endforeach()
# These two measure or take all of the GPU's free memory.
set_tests_properties(cuda_capture.cuda cuda_full_device.cuda PROPERTIES RUN_SERIAL ON)

invar_add_emulator_test(cuda_order.other-devices cuda_order heap-access+exclusive-shared)
invar_add_emulator_test(cuda_ranges.separate-addresses cuda_ranges separate-addresses)
invar_script_test(cuda_libraries SUITES runtime cuda-emulator COMMAND cuda-libraries)
invar_script_test(kernel_cache SUITES runtime cuda-emulator COMMAND kernel-cache)
