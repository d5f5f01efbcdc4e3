/* Invar's staged product on the GPU, with operands and buffers in device memory. */
#ifndef SPARSE_STAGED_H
#define SPARSE_STAGED_H

#include "cases.h"

/* The queue that everything here runs on. The program creates it. */
extern invar_queue *gpu_queue;

typedef struct {
    invar_csr left, right, result;
    invar_sparse_matrix *a, *b, *c;
    invar_matmat_descr *descr;
    void *buffers[2];
    int64_t sizes[2];
} staged_product;

/* Copies the operands to the device and multiplies them once, which allocates the buffers and C. */
staged_product begin_product(invar_csr a, invar_csr b);
void end_product(staged_product *p);

/* Copies other columns, for the same offsets, over the operands'. */
void replace_columns(staged_product *p, invar_csr a, invar_csr b);

/* All the stages, and the numeric stage alone. The context is a `staged_product`. */
void run_stages(void *context);
void run_numeric(void *context);

/* Makes sure that what is checked next was written after this. */
void poison(invar_csr c);

#endif
