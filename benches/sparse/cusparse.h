/* cuSPARSE's products, on operands in device memory. The library is opened at run time. */
#ifndef PEER_CUSPARSE_H
#define PEER_CUSPARSE_H

#include "cases.h"

typedef struct {
    /* NaN if no algorithm could do it. */
    double seconds;
    double workspace_bytes;
    const char *algorithm;
} peer_result;

/* False if cuSPARSE is not installed. It then works on the queue's stream. */
bool cusparse_open(invar_queue *queue);

/* The best algorithm's time for all stages, into C's arrays, which have room for `c.nnz` entries. Without
 * `try_chunks`, the algorithm that works in chunks runs only if the others fail. */
peer_result cusparse_product(invar_csr a, invar_csr b, invar_csr c, bool try_chunks);

/* The time of the numeric stage of the reuse interface. */
peer_result cusparse_reuse(invar_csr a, invar_csr b, invar_csr c);

/* The median time of `run` and a wait for the queue. With `back_to_back`, a millisecond of calls share each wait. */
double time_on_queue(invar_queue *queue, void (*run)(void *context), void *context, bool back_to_back);

#endif
