invar_test(memory SUITES runtime ON cpu gpus cuda-emulator SOURCES runtime/memory.c)

find_package(OpenMP REQUIRED COMPONENTS C)
invar_test(threads SUITES runtime ON cpu SOURCES runtime/threads.c
  ENV INVAR_NUM_THREADS=3 INVAR_USE_OPENMP=0 OMP_NUM_THREADS=4 OMP_PROC_BIND=true)
invar_test(openmp SUITES runtime ON cpu SOURCES runtime/openmp.c)
invar_test(openmp_asked SUITES runtime ON cpu PROGRAM openmp ENV INVAR_USE_OPENMP=1 INVAR_NUM_THREADS=3 OMP_NUM_THREADS=4)
target_link_libraries(threads PRIVATE OpenMP::OpenMP_C)
target_link_libraries(openmp PRIVATE OpenMP::OpenMP_C)
invar_script_test(openmp.intel SUITES mkl COMMAND intel-openmp openmp)

invar_test(queues SUITES runtime ON cpu gpus cuda-emulator SOURCES runtime/queues.c)
invar_test(misaligned SUITES runtime ON cpu gpus cuda-emulator SOURCES runtime/misaligned.c)
invar_test(forks SUITES runtime ON cpu SOURCES runtime/forks.c)

invar_program(cuda_runtime runtime/cuda_runtime.c)
invar_add_test(cuda_runtime SUITES runtime cuda ENV INVAR_TEST_GPU=cuda COMMAND bin/cuda_runtime)

invar_program(probe runtime/probe.c)
invar_script_test(settings SUITES runtime cuda-emulator COMMAND settings)

invar_program(lost_device runtime/lost_device.c)
invar_add_test(lost_device SUITES runtime cuda-emulator ENV ${INVAR_EMULATOR_ENV} COMMAND bin/lost_device)
