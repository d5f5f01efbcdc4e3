// The description of a batch of views, as src/blas/problem/views.rs defines them and their operations.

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

typedef struct {
    u64 address[3];
    // In bytes, as are the next three.
    u64 stride[3];
    i64 first[3], row_step[3], column_step[3];
    u64 m, n, count;
    // The bits of each part.
    u64 alpha[2], beta[2];
    // A work-group's entries, and the most rows and columns of each that it holds at once.
    u16 entries, tile_m, tile_n;
    // The elements between lines and between entries in local memory.
    u16 pitch[3], slot[3];
    // A bit for each view.
    u8 along_rows, conjugate;
    u8 unit_diagonal;
    // Whether square matrices are transposed in place, a tile and its mirror image at a time.
    u8 mirrored;
    u16 unused;
} Batch;
