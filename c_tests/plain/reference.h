/* What each plain routine should give, from the manual's definitions. */
#ifndef PLAIN_REFERENCE_H
#define PLAIN_REFERENCE_H

#include "case.h"

/* A dense matrix, by columns. Elements that the routine does not use are NaN. */
typedef struct {
    double _Complex *elements;
    int64_t rows, columns;
} dense;

#define AT(matrix, row, column) ((matrix).elements[(row) + (column) * (matrix).rows])

/* Replaces the outputs. Returns whether they are rounded as the manual says, and so right to the bit. The others are right to
 * double precision. */
bool plain_reference(const plain_case *call, dense operands[OPERANDS]);

#endif
