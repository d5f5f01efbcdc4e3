/* A reset of the device frees all that Invar has kept there, and the program's next allocations may have the same addresses. */

#include "driver_api.h"

#include <mkl.h>

enum { LENGTH = 1 << 16 };

/* Calls that use pooled blocks of both kinds, a ticket and a ledger. */
static void compute(invar_queue *queue) {
    static double on_heap[LENGTH];
    double *x = device_doubles(LENGTH, 1), total;
    twice(NULL, LENGTH, x, on_heap);
    CHECK(on_heap[LENGTH - 1] == 2);
    CHECK_OK(invar_vm_dadd(queue, LENGTH, x, on_heap, x, NULL, UNORDERED));
    CHECK_OK(invar_reduce(queue, LENGTH, INVAR_F64, x, INVAR_F64, &total, NULL, INVAR_PLUS, UNORDERED));
    CHECK(total == 3 * LENGTH);
    CHECK_OK(invar_vm_get_status(queue, &(invar_vm_status){0}));
}

static void reset(void) {
    CU(cuCtxPopCurrent_v2, &(void *){NULL});
    CU(cuDevicePrimaryCtxReset_v2, 0);
}

int main(void) {
    cuda_begin();
    invar_queue *adopted = queue_on(new_stream(), 0);
    invar_event *event;
    void *allocation;
    compute(adopted);
    compute(test.queues[0]);
    compute(test.queues[1]);
    CHECK_OK(invar_queue_barrier(test.queues[0], NULL, 0, &event));
    CHECK_OK(invar_malloc(adopted, INVAR_MEMORY_DEVICE, LENGTH * sizeof(double), &allocation));

    reset();
    enter_primary_context();
    double *own[12];
    for (int i = 0; i < COUNT(own); i++) {
        own[i] = device_doubles(512 << i % 8, 7);
    }
    CHECK_OK(invar_event_wait(event));
    CHECK_OK(invar_queue_barrier(test.queues[0], &event, 1, NULL));
    CHECK_OK(invar_event_destroy(event));
    CHECK_OK(invar_free(allocation));
    compute(test.queues[0]);
    compute(test.queues[1]);
    CHECK_ERROR(twice(adopted, 4, own[0], own[1]), INVAR_ERROR_INVALID_STATE, "reset");
    CHECK_OK(invar_queue_destroy(adopted));
    CHECK_OK(invar_device_trim(test.gpu));
    for (int i = 0; i < COUNT(own); i++) {
        CHECK(doubles_are(own[i], 512 << i % 8, 7));
    }

    /* Many programs end with a reset, before their destructors run. */
    compute(test.queues[0]);
    reset();
    CHECK_OK(invar_device_trim(test.gpu));
    return test_end();
}
