/* One small call of each operation, in single precision, on operands that all lie in one block of memory. */
#ifndef OPERATIONS_H
#define OPERATIONS_H

#include "harness.h"

enum { SIDE = 40, BATCH = 6, LENGTH = SIDE * SIDE, PER_ROW = 3, ENTRIES = SIDE * PER_ROW };

typedef struct {
    float x[2 * LENGTH], y[2 * LENGTH];
    invar_vm_status statuses[LENGTH];
    int32_t indices[LENGTH];
    /* A square matrix with unsorted rows, and room for a result. */
    int32_t offsets[SIDE + 1], columns[ENTRIES], result_offsets[SIDE + 1], result_columns[LENGTH];
    float values[ENTRIES], result_values[LENGTH];
    /* These point into the block, so they differ from one copy to the next. */
    float *pointers[3][BATCH];
} operands;

typedef struct {
    const char *name;
    /* Stops at the first failure, and destroys what it has made. */
    invar_status (*run)(invar_queue *queue, operands *at);
} operation;

extern const operation OPERATIONS[];
extern const int OPERATION_COUNT;

/* The contents that a block at `at` starts with. */
const operands *initial_operands(operands *at);
/* What the CPU makes of them. The next call reuses the block. */
const operands *expected_operands(operation done);
bool same_operands(const operands *first, const operands *second);

#endif
