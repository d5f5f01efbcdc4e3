add_library(algorithms_model STATIC algorithms/model.c)
target_link_libraries(algorithms_model PUBLIC harness)
foreach(name folds bits sorts selections finds moves sets cases results arguments groups)
  invar_program(algorithms_${name} algorithms/${name}.c)
  target_link_libraries(algorithms_${name} PRIVATE algorithms_model)
endforeach()

# Its operators must keep their bits even where the compiler is free to fuse operations.
target_compile_options(algorithms_bits PRIVATE -O2 -ffp-contract=fast $<$<STREQUAL:${CMAKE_SYSTEM_PROCESSOR},x86_64>:-mfma>)

foreach(name folds bits sorts selections finds moves sets cases)
  invar_test(algorithms_${name} SUITES algorithms ON isas gpus cuda-emulator PROGRAM algorithms_${name})
  invar_add_test(algorithms_${name}.all.cuda-emulator SUITES slow ENV ${INVAR_EMULATOR_ENV} COMMAND bin/algorithms_${name} all)
  invar_add_driver_test(algorithms_${name}.all.level-zero SUITES slow COMMAND bin/algorithms_${name} all)
  invar_add_driver_test(algorithms_${name}.spare SUITES slow PROFILE device-memory-only+no-forward-progress+small-local-memory
    OLD_LOADER COMMAND bin/algorithms_${name})
endforeach()
invar_test(algorithms_arguments SUITES algorithms ON cpu gpus cuda-emulator PROGRAM algorithms_arguments)
invar_test(algorithms_huge_sort SUITES slow ON cpu gpus PROGRAM algorithms_cases ARGS huge)

foreach(placement host device buffers)
  invar_test(algorithms_results.${placement} SUITES algorithms ON gpus cuda-emulator PROGRAM algorithms_results
    ENV INVAR_RESULT_PLACEMENT=${placement})
endforeach()
invar_add_driver_test(algorithms_results.device-memory-only SUITES level-zero PROFILE device-memory-only COMMAND bin/algorithms_results)

foreach(name two_gpus compiling)
  invar_program(algorithms_${name} algorithms/${name}.c)
  invar_add_test(algorithms_${name}.cuda-emulator SUITES algorithms cuda-emulator ENV ${INVAR_EMULATOR_ENV}
    COMMAND bin/algorithms_${name})
endforeach()

# A user's kernels, and the headers that they include, go beside the programs.
configure_file(algorithms/groups.cl bin/groups/groups.cl COPYONLY)
foreach(header base reduce sort)
  configure_file("${PROJECT_SOURCE_DIR}/include/invar/group/${header}.h" bin/groups/invar/group/${header}.h COPYONLY)
endforeach()
invar_add_test(algorithms_groups.cuda SUITES algorithms cuda ENV INVAR_TEST_GPU=cuda COMMAND bin/algorithms_groups bin/groups)
invar_add_test(algorithms_groups.cuda-emulator SUITES algorithms cuda-emulator ENV ${INVAR_EMULATOR_ENV}
  COMMAND bin/algorithms_groups bin/groups)
if(INVAR_HAS_TEST_DRIVER)
  invar_add_test(algorithms_groups.ocloc SUITES level-zero checkout COMMAND ocloc compile -file bin/groups/groups.cl -device dg2
    -out_dir level-zero -options "-cl-std=CL2.0 -I bin/groups")
endif()
