# The function that declares a benchmark, and the peers that one can link. benches/run installs the peers.

find_package(Threads REQUIRED)
set(INVAR_STATIC_MKL "" CACHE PATH "The folder with oneMKL's static libraries in lib and its headers in include")

set(CMAKE_C_STANDARD 11)
set(CMAKE_BUILD_RPATH "$ORIGIN/../lib")
set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
string(REPLACE "-O3 -DNDEBUG" "-O2" CMAKE_C_FLAGS_RELEASE "${CMAKE_C_FLAGS_RELEASE}")
add_compile_options(-Wall -Wextra -Werror)

add_library(bench_support STATIC support/bench.c)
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

add_library(peer_sleef INTERFACE)
target_link_libraries(peer_sleef INTERFACE sleef)

# Invar opens NVRTC at run time.
add_library(peer_nvrtc INTERFACE)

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
endfunction()
