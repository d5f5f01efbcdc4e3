// The description of a batch of thin products, as src/blas/problem/sums.rs defines them.

#define UPPER 1
#define LOWER 2

typedef struct {
    u64 address[3];
    // In bytes, as are the next three.
    u64 stride[3];
    i64 first[3], row_step[3], column_step[3];
    u64 m, n, k;
    // The tiles by which C's elements are numbered.
    u64 tile_m, tile_n;
    // The bits of each part.
    u64 alpha[2], beta[2], constant_b[2];
    // The base-2 logarithm of the work-items that share an output, and whether they are neighbours.
    u8 parts_log, along_terms;
    // A bit for each view.
    u8 conjugate;
    u8 has_constant_b, triangle;
    u8 unused[3];
    // A unit is one output.
    Slicing slicing;
} Batch;
