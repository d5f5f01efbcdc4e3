add_library(sequence STATIC stress/sequence.c)
target_link_libraries(sequence PUBLIC harness)
invar_test(sequences SUITES stress ON cpu gpus cuda-emulator SOURCES stress/sequences.c)
invar_test(growth SUITES stress ON cpu gpus cuda-emulator SOURCES stress/growth.c)
target_link_libraries(sequences PRIVATE sequence)
target_link_libraries(growth PRIVATE sequence)
invar_test(long_sequences SUITES slow ON cpu gpus PROGRAM sequences ARGS 20)

invar_test(fuzz SUITES stress ON cpu gpus cuda-emulator SOURCES stress/fuzz.c)
invar_test(long_fuzz SUITES slow ON cpu PROGRAM fuzz ARGS 300)
invar_test(memory_cap SUITES stress ON cpu SOURCES stress/memory_cap.c ENV INVAR_NUM_THREADS=3)

add_executable(lifetime stress/lifetime.c)
target_include_directories(lifetime PRIVATE "${PROJECT_SOURCE_DIR}/include")
target_link_libraries(lifetime PRIVATE Threads::Threads ${CMAKE_DL_LIBS})
invar_test(lifetime SUITES stress ON cpu gpus cuda-emulator PROGRAM lifetime ARGS ../lib/${INVAR_SONAME} ENV INVAR_NUM_THREADS=3)

invar_script_test(arguments SUITES stress COMMAND arguments)
invar_script_test(valgrind SUITES stress COMMAND valgrind sequences fuzz sparse_interface)

# Under NVIDIA's compute-sanitizer, at the test drivers' sizes. racecheck fails or hangs when several threads launch on
# several streams, and looks only within a thread block, so it gets the sequences of one thread.
configure_file(stress/sanitize bin/sanitize COPYONLY)
foreach(tool memcheck racecheck)
  foreach(words "sequences 1 alone" fuzz "gemm s" "gemm d" "routines c trsm gemv dgmm" "routines d syrk axpy copy"
      "routines s omatcopy imatcopy omatadd" sparse_products sparse_operations vm_calls algorithms_folds algorithms_sorts
      algorithms_selections lapack_edges "lapack d" "lapack c")
    string(REPLACE " " _ name "${words}")
    separate_arguments(words)
    invar_add_test(${name}.${tool} SUITES slow cuda COMMAND bin/sanitize ${tool} ${words})
  endforeach()
endforeach()
