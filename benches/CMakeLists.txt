# The benchmarks. benches/run reads the invar_benchmark lines too, so keep each on one line, with PEERS last.

include(support/Benchmarks.cmake)

invar_benchmark(gemm-cpu SOURCES gemm_cpu.c PEERS xsmm mkl)
