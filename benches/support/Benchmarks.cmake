# The function that declares a benchmark, and the peers that one can link. benches/run installs the peers.

find_package(Threads REQUIRED)
set(INVAR_STATIC_MKL "" CACHE PATH "The folder with oneMKL's static libraries in lib and its headers in include")

set(CMAKE_C_STANDARD 11)
set(CMAKE_BUILD_RPATH "$ORIGIN/../lib")
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
string(REPLACE "-O3 -DNDEBUG" "-O2" CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")
add_compile_options(-Wall -Wextra -Werror)

add_library(bench_support STATIC support/bench.c support/sweep.c)
target_include_directories(bench_support PUBLIC "${PROJECT_SOURCE_DIR}/include")
target_link_libraries(bench_support PUBLIC Threads::Threads m ${CMAKE_DL_LIBS})

# Threaded oneMKL. Its symbols stay private, or Invar's functions of the same names would resolve to them.
set(mkl_libraries mkl_intel_lp64 mkl_intel_thread mkl_core iomp5)
list(TRANSFORM mkl_libraries REPLACE "(.+)" "${INVAR_STATIC_MKL}/lib/lib\\1.a")
add_library(peer_mkl INTERFACE)
target_include_directories(peer_mkl SYSTEM INTERFACE "${INVAR_STATIC_MKL}/include")
target_link_libraries(peer_mkl INTERFACE -Wl,--start-group ${mkl_libraries} -Wl,--end-group)
target_link_options(peer_mkl INTERFACE LINKER:--exclude-libs,ALL LINKER:--gc-sections -s)

# It refers to a BLAS, so list it before oneMKL.
add_library(peer_xsmm INTERFACE)
target_link_libraries(peer_xsmm INTERFACE xsmm)

# oneDPL on TBB, whose libraries go beside Invar's.
set(INVAR_ONEDPL "" CACHE PATH "The folder with oneDPL's and TBB's headers in include and TBB's libraries in lib")
set(tbb "${INVAR_LIBRARY_DIR}/libtbb.so.12")
set(machine -march=x86-64-v3)
if(NOT CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
  set(machine "")
endif()
add_custom_command(OUTPUT "${tbb}" VERBATIM
  COMMAND "${CMAKE_COMMAND}" -E copy "${INVAR_ONEDPL}/lib/libtbb.so.12" "${INVAR_ONEDPL}/lib/libtbbmalloc.so.2" "${INVAR_LIBRARY_DIR}")
add_custom_command(OUTPUT onedpl.o DEPENDS algo/onedpl.cpp algo/onedpl.h algo/job.h algo/plain.hpp VERBATIM
  COMMAND c++ -std=c++17 -O3 ${machine} -fopenmp-simd -DONEDPL_USE_TBB_BACKEND=1 -Wall -Wextra -Werror -I "${PROJECT_SOURCE_DIR}/include"
          -isystem "${INVAR_ONEDPL}/include" -c "${CMAKE_CURRENT_SOURCE_DIR}/algo/onedpl.cpp" -o onedpl.o)
add_library(peer_onedpl INTERFACE)
target_sources(peer_onedpl INTERFACE "${CMAKE_CURRENT_BINARY_DIR}/onedpl.o" "${tbb}")
target_link_libraries(peer_onedpl INTERFACE "-L${INVAR_LIBRARY_DIR}" -l:libtbb.so.12 stdc++)

# One oneDPL program, built for three of oneDPL's policies and against Invar's headers, whose namespace is renamed.
set(dpl_source "${CMAKE_CURRENT_SOURCE_DIR}/dpl/calls.cpp")
set(dpl_compile c++ -std=c++17 -O3 ${machine} -fopenmp-simd -Wall -Wextra -Werror -c "${dpl_source}")
add_library(peer_onedpl_program INTERFACE)
foreach(policy seq par par_unseq)
  add_custom_command(OUTPUT dpl_${policy}.o DEPENDS dpl/calls.cpp dpl/job.h VERBATIM
    COMMAND ${dpl_compile} -DONEDPL_USE_TBB_BACKEND=1 -isystem "${INVAR_ONEDPL}/include" -DPOLICY=${policy} -DSIDE=call_onedpl_${policy}
            -DLIMITS_THREADS=$<STREQUAL:${policy},par> -o dpl_${policy}.o)
  target_sources(peer_onedpl_program INTERFACE "${CMAKE_CURRENT_BINARY_DIR}/dpl_${policy}.o")
endforeach()
add_custom_command(OUTPUT dpl_invar.o DEPFILE dpl_invar.d VERBATIM
  COMMAND ${dpl_compile} -I "${PROJECT_SOURCE_DIR}/include/invar/dpl" -Doneapi=invar_oneapi -DPOLICY=par_unseq -DSIDE=call_invar_headers
          -MD -o dpl_invar.o)
target_sources(peer_onedpl_program INTERFACE "${CMAKE_CURRENT_BINARY_DIR}/dpl_invar.o" "${tbb}")
target_link_libraries(peer_onedpl_program INTERFACE "-L${INVAR_LIBRARY_DIR}" -l:libtbb.so.12 stdc++)

# CUB and thrust, compiled for the H100 and, as PTX, for later GPUs. The CUDA runtime goes beside Invar.
set(INVAR_CUDA "" CACHE PATH "The folder with nvcc in bin and the CUDA runtime in lib")
set(cudart "${INVAR_LIBRARY_DIR}/libcudart.so.13")
add_custom_command(OUTPUT "${cudart}" VERBATIM
  COMMAND "${CMAKE_COMMAND}" -E copy "${INVAR_CUDA}/lib/libcudart.so.13" "${INVAR_LIBRARY_DIR}")
add_custom_command(OUTPUT cub.o DEPENDS algo/peers.cu algo/peers.h algo/job.h VERBATIM
  COMMAND "${INVAR_CUDA}/bin/nvcc" -std=c++17 -O2 -arch=sm_90 --extended-lambda -c "${CMAKE_CURRENT_SOURCE_DIR}/algo/peers.cu" -o cub.o)
add_library(peer_cub INTERFACE)
target_sources(peer_cub INTERFACE "${CMAKE_CURRENT_BINARY_DIR}/cub.o" "${cudart}")
target_link_libraries(peer_cub INTERFACE "-L${INVAR_LIBRARY_DIR}" -l:libcudart.so.13 stdc++)
add_custom_command(OUTPUT thrust.o DEPENDS dpl/thrust.cu dpl/job.h VERBATIM
  COMMAND "${INVAR_CUDA}/bin/nvcc" -std=c++17 -O2 -arch=sm_90 -c "${CMAKE_CURRENT_SOURCE_DIR}/dpl/thrust.cu" -o thrust.o)
add_library(peer_thrust INTERFACE)
target_sources(peer_thrust INTERFACE "${CMAKE_CURRENT_BINARY_DIR}/thrust.o" "${cudart}")
target_link_libraries(peer_thrust INTERFACE "-L${INVAR_LIBRARY_DIR}" -l:libcudart.so.13 stdc++)

find_package(OpenMP REQUIRED COMPONENTS C)
add_library(peer_openmp INTERFACE)
target_link_libraries(peer_openmp INTERFACE OpenMP::OpenMP_C)

# These are opened at run time.
add_library(peer_nvrtc INTERFACE)
add_library(peer_sleef INTERFACE)
add_library(peer_blas INTERFACE)

# Links Invar as a user would. Not with oneMKL: use bench_invar there.
add_library(peer_invar INTERFACE)
target_link_libraries(peer_invar INTERFACE Invar::invar)

# invar_benchmark(TOPIC SOURCES file... [PEERS peer...]): the target bench-TOPIC, which builds the program TOPIC.
function(invar_benchmark topic)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PEERS")
  list(TRANSFORM arg_PEERS PREPEND peer_)
  add_executable(bench-${topic} EXCLUDE_FROM_ALL ${arg_SOURCES})
  set_target_properties(bench-${topic} PROPERTIES OUTPUT_NAME ${topic})
  target_link_libraries(bench-${topic} PRIVATE ${arg_PEERS} bench_support)
  add_dependencies(bench-${topic} invar_cargo)
  if(peer_blas IN_LIST arg_PEERS)
    add_dependencies(bench-${topic} invar_rt)
  endif()
endfunction()
