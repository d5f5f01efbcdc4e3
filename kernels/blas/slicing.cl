// A launch's part of a batch whose long sums are cut into slices, as src/blas/gpu/slices.rs lays down.

typedef struct {
    // The terms in each slice but the last.
    u64 terms;
    u64 first_unit, units;
    // The address of the slices' sums: those of every unit for the first slice, and then for the next.
    u64 sums;
} Slicing;

