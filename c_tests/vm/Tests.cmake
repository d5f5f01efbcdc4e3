add_library(vm_cases STATIC vm/functions.c vm/cases.c vm/oracle.c)
target_link_libraries(vm_cases PUBLIC harness)
foreach(program accuracy same_bits)
  invar_program(vm_${program} vm/${program}.c)
  target_link_libraries(vm_${program} PRIVATE vm_cases)
endforeach()

invar_test(vm_calls SUITES vm ON cpu gpus cuda-emulator SOURCES vm/calls.c)
invar_test(vm_classic SUITES vm ON cpu gpus cuda-emulator SOURCES vm/classic.c)
invar_test(vm_accuracy SUITES vm ON cpu PROGRAM vm_accuracy)
invar_test(vm_hard_cases SUITES vm ON cpu PROGRAM vm_accuracy ARGS --samples 0 --hard 1)
invar_test(vm_same_bits SUITES vm ON isas gpus PROGRAM vm_same_bits)
# The emulator compiles slowly, so it gets one function of each shape.
invar_test(vm_same_bits SUITES vm ON cuda-emulator PROGRAM vm_same_bits ARGS --samples 600 sSinCos dFmod cAbs sJn zDiv)
