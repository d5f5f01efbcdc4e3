// What the two kernels for products share. Their Batch is declared in src/blas/gpu/gemm_batch.rs.
//
// With a TRIANGLE, only that triangle of C is read and written.

// Two of the values of transpose_of.
#define AS_STORED 0
#define CONJUGATED 2

FUNCTION u32 transpose_of(const Batch batch, u32 operand) { return batch.transposes >> 2 * operand & 3; }

FUNCTION bool has_one_input(const Batch batch) { return batch.transposes >> 4 & 1; }

FUNCTION bool in_triangle(i32 row, i32 column) {
    return TRIANGLE == UPPER ? row <= column : TRIANGLE == LOWER ? row >= column : true;
}
