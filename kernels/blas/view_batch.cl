// The values of OPERATION, which src/blas/problem/views.rs defines. Their Batch is declared in src/blas/gpu/view_batch.rs.

#define ZERO 0
#define COPY 1
#define SCALE 2
#define ADD 3
#define MULTIPLY 4
#define ACCUMULATE 5
#define APPLY 6
#define DOT 7
#define SOLVE 8
#define LONG_SOLVE 9
