/* A batch of products C += op(A) op(B) in device memory, and the ways that Invar and cuBLAS can run it. */
#ifndef WORK_H
#define WORK_H

#include "../support/cuda.h"

#include <invar.h>

enum { MAX_GROUPS = 10000 };

/* The data of a full-sized batch. */
#define WORK_BYTES ((size_t)1 << 30)

typedef struct {
    char type; /* s, d, c or z */
    int groups;
    invar_transpose transa[MAX_GROUPS], transb[MAX_GROUPS];
    int64_t m[MAX_GROUPS], n[MAX_GROUPS], k[MAX_GROUPS], count[MAX_GROUPS];

    /* Set by work_lay_out. Each operand's matrices follow one another with no gaps. */
    int64_t ld[3][MAX_GROUPS], entries;
    char *data[3];
    size_t data_bytes[3];
    void **host_pointers[3], **device_pointers[3];
    /* What the products must move (C twice) and compute. */
    double bytes, flops;
} work;

typedef void (*route)(const work *);

extern invar_queue *trusting_queue, *inspecting_queue;
/* The bytes that a device copy reads and writes in a second. */
extern double copy_bandwidth;

void work_start(void);
/* One group of about WORK_BYTES, or of `count` entries if that is not 0. `transposes` is like "NT". */
void work_uniform(work *batch, char type, int m, int n, int k, const char *transposes, int64_t count);
/* Places the groups in device memory, with random values. */
void work_lay_out(work *batch);
/* Builds the pointer arrays again, after `data` has changed. */
void work_point(work *batch);

/* Runs a route once and compares a sample of the entries with a plain loop. */
void work_check(const work *batch, route run);
/* Checks the routes, then gives each one's median seconds a call. A sample is `calls` calls and then one wait. */
void work_race(const work *batch, const route *routes, size_t count, int calls, double *seconds);

/* The routes. None waits for the GPU, unless its library does. */
void invar_strided(const work *batch);
void invar_pointers(const work *batch);
void invar_inspected(const work *batch);
void invar_heap_pointers(const work *batch);
void invar_inspected_heap_pointers(const work *batch);
void cublas_plain(const work *batch);
/* A call for each group. */
void cublas_strided(const work *batch);
void cublas_pointers(const work *batch);
/* Real types only. */
void cublas_grouped(const work *batch);

#endif
