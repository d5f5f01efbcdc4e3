invar_test(memory SUITES runtime ON cpu gpus cuda-emulator SOURCES runtime/memory.c)

invar_test(threads SUITES runtime ON cpu SOURCES runtime/threads.c ENV INVAR_NUM_THREADS=3 OMP_PROC_BIND=true)
find_package(OpenMP REQUIRED COMPONENTS C)
target_link_libraries(threads PRIVATE OpenMP::OpenMP_C)
