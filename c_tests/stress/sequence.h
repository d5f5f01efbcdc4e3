/* Random sequences of dependent calls on a few buffers, across queues and kinds of memory, with a serial model. */
#ifndef SEQUENCE_H
#define SEQUENCE_H

#include "harness.h"

typedef struct sequence sequence;

/* Its randomness is the calling thread's. Unless it `keeps_memory`, its buffers move now and then. */
sequence *sequence_new(invar_queue *const *queues, int queue_count, bool keeps_memory);
/* Makes this many calls, and now and then compares a buffer with the model. */
void sequence_run(sequence *s, int calls);
/* Compares every buffer first. */
void sequence_free(sequence *s);

/* The test's queues, and a second one on the device under test. */
enum { MOST_QUEUES = 4 };
int open_queues(invar_queue *queues[MOST_QUEUES]);
void close_queues(invar_queue *queues[MOST_QUEUES], int count);

#endif
