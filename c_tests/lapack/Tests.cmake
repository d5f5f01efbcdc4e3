invar_program(lapack lapack/routines.c lapack/case.c lapack/call.c lapack/residuals.c)
# The residuals are in extended precision, so no product of theirs needs to look for infinities.
target_compile_options(lapack PRIVATE -fno-strict-aliasing -fcx-limited-range)
foreach(type s d c z)
  invar_test(${type}_lapack SUITES lapack ON isas gpus PROGRAM lapack ARGS ${type})
  invar_test(${type}_large_lapack SUITES lapack slow ON cpu gpus PROGRAM lapack ARGS ${type} large)
endforeach()
# Each kernel takes seconds to compile for a test driver, so the types share the routines out. `slow` has the rest.
invar_test(s_some_lapack SUITES lapack ON cuda-emulator PROGRAM lapack ARGS s gesv:6,6,2,35 geqrf:150,5,0,2)
invar_add_test(d_some_lapack.cuda-emulator SUITES lapack cuda-emulator ENV ${INVAR_EMULATOR_ENV}
  COMMAND bin/lapack d getri:7,7,0,19 getrs:40,40,2,2 getrf:4,4,0,0 gels:9,5,2,20)
invar_add_test(z_some_lapack.cuda-emulator SUITES lapack cuda-emulator ENV ${INVAR_EMULATOR_ENV}
  COMMAND bin/lapack z posv:35,35,1,2 getrf:40,20,0,2 gels:5,9,2,3)
invar_test(lapack_edges SUITES lapack ON isas gpus SOURCES lapack/edges.c)
invar_add_test(lapack_edges.cuda-emulator SUITES lapack cuda-emulator ENV ${INVAR_EMULATOR_ENV} COMMAND bin/lapack_edges)
invar_script_test(lapack_beside_mkl SUITES lapack mkl COMMAND beside-mkl lapack/mkl_routines.c)
