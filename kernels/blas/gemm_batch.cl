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
    u8 transpose[2];
    // For the small kernel: a group's entries, and the reals between columns and between matrices in local memory.
    u16 entries;
    u16 pitch[3];
    u16 slot[3];
} Batch;

FUNCTION bool in_triangle(i32 row, i32 column) { return TRIANGLE == UPPER ? row <= column : TRIANGLE == LOWER ? row >= column : true; }
