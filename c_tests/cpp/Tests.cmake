# invar.hpp. The programs are not optimised, which halves the time that they take to compile.
foreach(name math algorithms sum_types)
  if(CMAKE_CXX_COMPILER)
    invar_test(cpp_${name} SUITES cpp ON cpu gpus cuda-emulator SOURCES cpp/${name}.cpp)
    target_compile_options(cpp_${name} PRIVATE -O0)
  else()
    invar_language_test(cpp_${name} CXX SUITES cpp)
  endif()
endforeach()
