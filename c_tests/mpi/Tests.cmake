invar_script_test(ranks SUITES mpi cuda-emulator COMMAND ranks)
invar_script_test(petsc SUITES mpi COMMAND petsc)
