# Real programs that were written for oneMKL. Each test first shows that Invar served the calls.
invar_script_test(eigen SUITES clients COMMAND eigen)
invar_script_test(mkl_umath SUITES clients COMMAND mkl-umath)
invar_script_test(relinked_fortran SUITES clients fortran COMMAND relinked-fortran)
foreach(layer LP64 ILP64)
  invar_script_test(sparse_dot_mkl_${layer} SUITES clients COMMAND sparse-dot-mkl ${layer})
endforeach()
