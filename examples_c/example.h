/* What the examples share: error handling, a queue on the best device, and a clock. */
#ifndef EXAMPLE_H
#define EXAMPLE_H

#include <invar.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

/* Ends the program with the library's message if a call has failed. */
static inline void check(invar_status status) {
    if (status != INVAR_SUCCESS) {
        fprintf(stderr, "%s\n", invar_last_error());
        exit(EXIT_FAILURE);
    }
}

/* A queue on a GPU if there is one. Prints the device, and the reason if that is the CPU. */
static inline invar_queue *open_queue(void) {
    const invar_device *device, *gpu;
    invar_device_info info = {.struct_size = sizeof info};
    check(invar_device_default(&device));
    check(invar_device_get_info(device, &info));
    printf("device: %s\n", info.name);
    if (invar_device_default_gpu(&gpu) != INVAR_SUCCESS) {
        printf("no GPU is used (%s), so every kind of memory is heap memory\n", invar_last_error());
    }
    invar_queue *queue;
    check(invar_queue_create(device, 0, &queue));
    return queue;
}

/* Memory of this kind. If `contents` is not NULL, it is copied in, in queue order. */
static inline void *allocate(invar_queue *queue, invar_memory_kind kind, const void *contents, int64_t bytes) {
    void *memory;
    check(invar_malloc(queue, kind, bytes, &memory));
    if (contents) {
        check(invar_copy(queue, memory, contents, bytes, NULL, 0, NULL));
    }
    return memory;
}

static inline double milliseconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return 1e3 * (double)now.tv_sec + 1e-6 * (double)now.tv_nsec;
}

#endif
