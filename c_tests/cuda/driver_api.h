/* What the tests that call the CUDA driver themselves share. They run on the emulator and on real GPUs alike. */
#ifndef DRIVER_API_H
#define DRIVER_API_H

#include "harness.h"

/* The arguments must have the types that the function takes. */
#define CU_RESULT(name, ...) ((int (*)())driver_function(#name))(__VA_ARGS__)
#define CU(name, ...) check_driver(__FILE__, __LINE__, #name, CU_RESULT(name, __VA_ARGS__))

enum { NOT_READY = 600 };
#define PER_THREAD_STREAM ((void *)2)

void *driver_function(const char *name);
void check_driver(const char *file, int line, const char *name, int result);

/* Begins the test, and makes the primary context of device 0 current. */
void cuda_begin(void);
/* Makes that context current on this thread. */
void enter_primary_context(void);

/* One that the default stream does not wait for. */
void *new_stream(void);
invar_queue *queue_on(void *stream, invar_queue_flags flags);
/* Makes what follows in the stream late, so that whatever does not wait for it sees old data. */
void delay(void *stream);

/* `count` doubles of `value` in the device memory of the current context. */
double *device_doubles(size_t count, double value);
/* These use the default stream, and wait for it. */
void set_doubles(double *memory, size_t count, double value);
void copy_and_wait(void *to, const void *from, size_t bytes);
bool doubles_are(const double *memory, size_t count, double value);

/* y = 2 x, on `count` doubles, by a batched routine: natively, or with no queue by oneMKL's name. */
invar_status twice(invar_queue *queue, int count, const double *x, double *y);

#endif
