# The library as a guest in a process: forks, cancellation, stacks, settings and thread counts.
add_library(process_calls STATIC process/calls.c vm/functions.c)
target_include_directories(process_calls PUBLIC vm)
target_link_libraries(process_calls PUBLIC harness)
foreach(name first_forks cancellation small_stacks classic_settings thread_counts unknown_width)
  invar_program(${name} process/${name}.c)
  target_link_libraries(${name} PRIVATE process_calls)
endforeach()
# These stand in for functions of the C library.
set_target_properties(first_forks thread_counts PROPERTIES ENABLE_EXPORTS ON)
# The loader's lazy binding saves every vector register on the stack.
target_link_options(small_stacks PRIVATE LINKER:-z,now)

invar_test(first_forks SUITES runtime ON cpu PROGRAM first_forks)
invar_test(cancellation SUITES runtime ON cpu gpus cuda-emulator PROGRAM cancellation ENV INVAR_NUM_THREADS=2)
invar_test(small_stacks SUITES runtime ON isas PROGRAM small_stacks)
invar_test(classic_settings SUITES runtime ON cpu PROGRAM classic_settings)
invar_test(thread_counts SUITES runtime ON cpu PROGRAM thread_counts)
invar_test(unknown_width SUITES runtime ON cpu PROGRAM unknown_width)
invar_script_test(headers SUITES runtime COMMAND headers)
