invar_test(memory SUITES runtime ON cpu gpus cuda-emulator SOURCES runtime/memory.c)
