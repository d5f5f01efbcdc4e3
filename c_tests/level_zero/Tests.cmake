# The tests of the Level Zero back end itself. `invar_test` puts the shared case lists on the test driver.

if(INVAR_HAS_TEST_DRIVER)
  add_library(level_zero_support STATIC level_zero/native.c level_zero/operations.c)
  target_link_libraries(level_zero_support PUBLIC harness ze_loader)
  foreach(name planted contexts capabilities faults neighbours compiler)
    invar_program(level_zero_${name} level_zero/${name}.c)
    target_link_libraries(level_zero_${name} PRIVATE level_zero_support)
  endforeach()

  set(source "${CMAKE_CURRENT_LIST_DIR}/planted.cl")
  set(compile ocloc compile -q -file "${source}" -device pvc -spv_only -output_no_suffix -out_dir level-zero)
  add_custom_command(OUTPUT level-zero/single.spv level-zero/double.spv DEPENDS "${source}" VERBATIM
    COMMAND ${compile} -output single -options -cl-std=CL2.0
    COMMAND ${compile} -output double -options "-cl-std=CL2.0 -DWITH_DOUBLE")
  target_sources(level_zero_planted PRIVATE level-zero/single.spv level-zero/double.spv)
endif()

invar_add_driver_test(planted_bugs SUITES level-zero COMMAND bin/level_zero_planted level-zero/single.spv level-zero/double.spv)
invar_add_driver_test(contexts SUITES level-zero COMMAND bin/level_zero_contexts)
invar_add_driver_test(contexts.shared SUITES level-zero PROFILE contexts-share-memory OLD_LOADER COMMAND bin/level_zero_contexts)

invar_add_driver_test(neighbours SUITES level-zero PROFILE pooled-memory OLD_LOADER COMMAND bin/level_zero_neighbours)
if(INVAR_LEVEL_ZERO_LOADER)
  invar_add_driver_test(neighbours.newer-functions SUITES level-zero PROFILE newer-functions COMMAND bin/level_zero_neighbours)
endif()
invar_add_driver_test(compiler SUITES level-zero COMMAND bin/level_zero_compiler)

foreach(profile no-fp64 device-memory-only no-forward-progress small-local-memory small-allocations)
  invar_add_driver_test(capabilities.${profile} SUITES level-zero PROFILE ${profile} COMMAND bin/level_zero_capabilities)
endforeach()

invar_add_driver_test(faults SUITES level-zero COMMAND bin/level_zero_faults heap)
invar_add_driver_test(faults.other-kinds SUITES slow COMMAND bin/level_zero_faults pinned shared device)
invar_add_driver_test(faults.device-memory-only SUITES slow PROFILE device-memory-only OLD_LOADER
  COMMAND bin/level_zero_faults heap device)

# The shared case lists again: with barriers in place of in-order lists, and on a device that lacks all it can.
foreach(program memory queues)
  invar_add_driver_test(${program}.barriers SUITES level-zero OLD_LOADER COMMAND bin/${program})
endforeach()
set(spare device-memory-only+no-forward-progress+small-local-memory)
foreach(command "gemm;s" "gemm;d" "gemm;c" "gemm;z" gemm_edges sparse_products sparse_operations vm_calls)
  string(REPLACE ";" _ name "${command}")
  invar_add_driver_test(${name}.spare SUITES slow PROFILE ${spare} OLD_LOADER COMMAND bin/${command})
endforeach()
