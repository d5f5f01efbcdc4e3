# The benchmarks. benches/run reads the invar_benchmark lines too, so keep each on one line, with PEERS last.

include(support/Benchmarks.cmake)

invar_benchmark(gemm-cpu SOURCES gemm_cpu.c PEERS xsmm mkl)
invar_benchmark(gemm-gpu SOURCES gemm_gpu/main.c gemm_gpu/routes.c gemm_gpu/sharing.c gemm_gpu/work.c support/cuda.c PEERS nvrtc)
invar_benchmark(sparse-blas SOURCES sparse_blas.c sparse/sweep_blas.c sparse/stored.c sparse/draw.c sparse/cases.c PEERS mkl)
invar_benchmark(blas-cpu SOURCES blas/cpu.c blas/sweep_cpu.c blas/draw.c blas/cases.c PEERS mkl)
invar_benchmark(blas-gpu SOURCES blas/gpu.c blas/sweep_gpu.c blas/draw.c blas/cases.c support/cuda.c PEERS nvrtc)
invar_benchmark(plain-cpu SOURCES plain/list_and_sweep_cpu.c plain/work.c ../c_tests/plain/case.c PEERS mkl)
invar_benchmark(plain-gpu SOURCES plain/list_and_sweep_gpu.c plain/work.c ../c_tests/plain/case.c support/cuda.c PEERS nvrtc)
invar_benchmark(forwarding SOURCES plain/forwarding.c PEERS blas)
# The loop of oneMKL's plain calls runs on oneMKL's own OpenMP runtime.
set_source_files_properties(lapack/cpu.c PROPERTIES COMPILE_OPTIONS -fopenmp)
invar_benchmark(lapack-cpu SOURCES lapack/cpu.c lapack/compact.c lapack/sweep_cpu.c lapack/work.c ../c_tests/lapack/call.c PEERS mkl)
invar_benchmark(lapack-gpu SOURCES lapack/gpu.c lapack/nvidia.c lapack/sweep_gpu.c lapack/work.c ../c_tests/lapack/call.c support/cuda.c PEERS nvrtc)
invar_benchmark(sparse-cpu SOURCES sparse/cpu.c sparse/cases.c PEERS mkl)
invar_benchmark(sparse-gpu SOURCES sparse/gpu.c sparse/sweep_gpu.c sparse/draw.c sparse/staged.c sparse/cusparse.c sparse/cases.c PEERS nvrtc)
invar_benchmark(sparse-apply-gpu SOURCES sparse/apply_and_sweep_gpu.c sparse/applied.c sparse/solver_gpu.c sparse/draw.c sparse/cusparse.c sparse/cases.c support/cuda.c PEERS invar nvrtc)
invar_benchmark(vm-cpu SOURCES vm/cpu.c vm/sweep_cpu.c ../c_tests/vm/functions.c PEERS mkl sleef)
invar_benchmark(vm-gpu SOURCES vm/gpu.c vm/sweep_gpu.c ../c_tests/vm/functions.c support/cuda.c PEERS invar nvrtc)
# The users' operators are compiled as the peers' are.
set_source_files_properties(algo/draw.c PROPERTIES COMPILE_OPTIONS "-O3;${machine}")
invar_benchmark(algo-cpu SOURCES algo/cpu.c algo/sweep_cpu.c algo/draw.c PEERS invar onedpl)
invar_benchmark(algo-gpu SOURCES algo/gpu.c algo/sweep_gpu.c algo/draw.c support/cuda.c PEERS invar nvrtc cub)
invar_benchmark(dpl-cpu SOURCES dpl/sweep_cpu.c dpl/draw.c PEERS invar onedpl_program)
invar_benchmark(dpl-gpu SOURCES dpl/sweep_gpu.c dpl/draw.c support/cuda.c PEERS invar nvrtc thrust)
invar_benchmark(openmp SOURCES openmp.c PEERS invar openmp)
invar_benchmark(growth SOURCES growth.c support/cuda.c PEERS nvrtc)
