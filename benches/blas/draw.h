/* Random batches for the sweeps of batched BLAS. */
#ifndef DRAW_H
#define DRAW_H

#include "../support/sweep.h"
#include "cases.h"

/* The ranges from which a batch is drawn. */
typedef struct {
    /* The elements of all its operands together. */
    int64_t least_elements, most_elements;
    double most_operations;
} draw_limits;

/* The call's arrays point into this struct, which therefore must not move. */
typedef struct {
    blas_batch batch;
    char options[4];
    int64_t count;
    /* From one entry of each operand to the next. It is 0 if the entries share one matrix. */
    size_t step[3];
    /* The bytes of each whole operand. */
    size_t span[3];
} drawn_batch;

/* Draws and describes a batch of `routine`: its type, options, sizes, gaps, shared operands, scalars and form. */
void draw_batch(drawn_batch *drawn, blas_routine routine, draw_limits limits);

/* At least `bytes` of random values of this type. They are the same for every case, and must not be written. */
const char *random_values(char type, size_t bytes);

/* Gives all of trsm's A its values, as `batch_fill` does. */
void fill_triangles(const drawn_batch *drawn, void *triangles, bool steady);

/* Ends the sweep unless these many entries of C agree up to rounding. */
void compare_drawn(const drawn_batch *drawn, const void *found, const void *expected, int64_t count, const char *who);

/* The program's sweep. Returns its exit status. */
int sweep_blas(void);

#endif
