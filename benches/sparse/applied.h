/* A sparse matrix applied to dense operands on a GPU, in f64: the job, and how each side is timed on it. */
#ifndef SPARSE_APPLIED_H
#define SPARSE_APPLIED_H

#include "cases.h"

typedef struct {
    /* On the heap and on the device. For a solve it is a lower triangle. */
    invar_csr host, a;
    bool solves, transposed;
    int columns;
    invar_layout layout;
    double beta;
    /* On the device. */
    double *x, *y;
} application;

extern invar_queue *apply_queue;

/* Makes that queue, and gives its stream to cuSPARSE. */
void start_applications(void);

invar_csr on_device(invar_csr host);
void free_on_device(invar_csr a);
/* The lower triangle, with a diagonal that outweighs the rest of each row and column. */
invar_csr solvable_lower(invar_csr a);

/* Gives the job its dense operands, and takes them back. */
void open_application(application *job);
void close_application(application *job);

/* Seconds. The analysis and the refresh are those of a solve. */
typedef struct {
    double call, analysis, refresh;
} application_times;

/* Each checks its result. cuSPARSE gets its preprocessing, and its best algorithm. */
application_times time_invar(const application *job, bool planned);
application_times time_cusparse(const application *job);

/* y = A x + beta y with cuSPARSE's best algorithm, for a matrix on the device. */
typedef struct peer_product peer_product;
peer_product *peer_product_new(invar_csr a);
void peer_multiply(peer_product *product, const double *x, double beta, double *y);

/* An iteration of the example's solver, beside the same steps on cuSPARSE and cuBLAS. */
void compare_solvers(int side);

#endif
