# oneDPL's headers. The programs are not optimised, which halves the time that they take to compile.
if(NOT CMAKE_CXX_COMPILER)
  invar_language_test(dpl_algorithm CXX SUITES cpp)
  return()
endif()

invar_test(dpl_device SUITES cpp ON cpu gpus cuda-emulator SOURCES dpl/device.cpp)
foreach(name algorithm numeric)
  invar_test(dpl_${name} SUITES cpp ON cpu SOURCES dpl/${name}.cpp ENV INVAR_NUM_THREADS=3)
endforeach()
foreach(name device algorithm numeric)
  target_link_libraries(dpl_${name} PRIVATE Invar::dpl)
  target_compile_options(dpl_${name} PRIVATE -O0)
endforeach()

invar_add_test(dpl_copies.cuda-emulator SUITES cpp cuda-emulator ENV ${INVAR_EMULATOR_ENV} INVAR_VERBOSE=1 COMMAND bin/dpl_device copies)
set_tests_properties(dpl_copies.cuda-emulator PROPERTIES PASS_REGULAR_EXPRESSION
  "invar_transform_reduce [^\n]*device=gpu[^\n]*x=device.*invar_count_if [^\n]*device=cpu[^\n]*staged=4000B.*invar_copy [^\n]*4000.*invar_copy [^\n]*4000")

# The same programs, unchanged, against oneDPL on TBB, and against Invar with clang. Each takes a minute to build.
set(onedpl "$ENV{INVAR_ONEDPL_ROOT}")
set(script "${CMAKE_CURRENT_SOURCE_DIR}/dpl/build_and_run")
foreach(name algorithm numeric)
  invar_add_test(dpl_${name}.onedpl SUITES slow COMMAND "${script}" ${name} "${onedpl}/include/oneapi/dpl" g++ -std=c++17
    -DONEDPL_USE_TBB_BACKEND=1 -isystem "${onedpl}/include" "${onedpl}/lib/libtbb.so.12" "-Wl,-rpath,${onedpl}/lib")
  invar_add_test(dpl_${name}.clang SUITES slow COMMAND "${script}" ${name} "${INVAR_LIBRARY_DIR}" clang++ -std=c++20 -Wall -Wextra -Werror
    -I "${PROJECT_SOURCE_DIR}/include/invar/dpl" -L "${INVAR_LIBRARY_DIR}" -linvar "-Wl,-rpath,${INVAR_LIBRARY_DIR}")
endforeach()
