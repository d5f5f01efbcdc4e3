// The description of a batch of products.
//
// With a TRIANGLE, they are syrk's: B is A, and only that triangle of C is read and written.

#define UPPER 1
#define LOWER 2

#define AS_STORED 0
#define CONJUGATED 2

typedef struct {
    u64 address[3];
    // In bytes.
    u64 stride[3];
    // In reals.
    u64 ld[3];
    u64 m, n, k, count;
    // The bits of each part.
    u64 alpha[2], beta[2];
    // Two bits for each of A and B.
    u8 transposes;
    // The base-2 logarithm of the terms in a run, if the sums are long.
    u8 run_terms_log;
    // For the small kernel: a group's entries, and the reals between columns and between matrices in local memory.
    u16 entries;
    u16 pitch[3];
    u16 slot[3];
#if SLICED
    // A unit is one tile of a C.
    Slicing slicing;
#endif
} Batch;

FUNCTION u32 transpose_of(const Batch batch, u32 operand) { return batch.transposes >> 2 * operand & 3; }

FUNCTION bool in_triangle(i32 row, i32 column) { return TRIANGLE == UPPER ? row <= column : TRIANGLE == LOWER ? row >= column : true; }
