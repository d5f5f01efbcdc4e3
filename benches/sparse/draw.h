/* The patterns that the sparse sweeps draw. Their rows are sorted and have no duplicates, and their base is 0. */
#ifndef SPARSE_DRAW_H
#define SPARSE_DRAW_H

#include "../support/sweep.h"

typedef struct {
    int rows, cols;
    int *offsets, *columns;
    /* The name of its structure. */
    const char *structure;
} pattern;

int entries_of(pattern p);
void free_pattern(pattern p);
pattern copied(pattern p);
pattern transposed(pattern p);

/* Puts each row in a random order. */
void shuffle_rows(pattern p);

typedef enum { ANY_SHAPE, SQUARE, SQUARE_WITH_DIAGONAL } pattern_shape;

/* A stencil, a uniform or power-law pattern, one with a few dense rows or a hypersparse one. The number of entries, or of rows
 * if that is larger, is about log-uniform. */
pattern draw_pattern(pattern_shape shape, int most_entries);

/* A second pattern of the same shape. */
pattern draw_pattern_like(pattern first);

typedef struct {
    pattern left, right;
} factors;

/* A square, a Gram matrix, two unrelated patterns, or one row and a matrix. Their product has at least one term. The left
 * factor of a `congruence` is for L R L^T, where the right one is square. */
factors draw_factors(int most_entries, double most_terms, bool congruence);

double terms_of(factors f);

/* Appends the shape, the entries and the structure to the case's description. */
void describe_pattern(pattern p);

#endif
