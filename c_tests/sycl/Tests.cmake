# The headers with oneMKL's SYCL signatures. They need DPC++, so the suite runs only when it is named.
foreach(program blas plain lapack vm sparse only_invar)
  invar_add_driver_test(sycl_${program} SUITES sycl PROFILE sycl ENV "INVAR_BUILD_DIR=${PROJECT_BINARY_DIR}"
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/suites/sycl ${program})
endforeach()
invar_add_test(sycl_sundials SUITES sycl ENV "INVAR_BUILD_DIR=${PROJECT_BINARY_DIR}" COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/suites/sundials)
