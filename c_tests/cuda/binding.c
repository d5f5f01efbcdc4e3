/* oneMKL's names on a queue that the thread has bound to them. */

#include "driver_api.h"

#include <errno.h>
#include <mkl.h>
#include <pthread.h>
#include <stdatomic.h>

enum { LENGTH = 1024, BYTES = LENGTH * sizeof(double) };

static atomic_bool gate_is_open;

/* Whatever waited for a stream that is held here would never return. */
static void wait_at_gate(void *unused) {
    (void)unused;
    while (!gate_is_open) {
    }
}

static void hold(void *stream) {
    gate_is_open = false;
    CU(cuLaunchHostFunc, stream, wait_at_gate, NULL);
}

static void bind(invar_queue *queue, const invar_queue *expected_before) {
    invar_queue *before;
    CHECK_OK(invar_mkl_bind_queue(queue, &before));
    CHECK(before == expected_before);
}

static void calls_wait_for_nothing(void) {
    void *stream = new_stream(), *other = new_stream();
    invar_queue *queue = queue_on(stream, 0);
    double *x = device_doubles(LENGTH, 1), *y = device_doubles(LENGTH, 0), *threes = device_doubles(LENGTH, 3);
    static double on_heap[LENGTH] = {1};
    bind(queue, NULL);
    /* A kernel is loaded at its first use, for which the driver may wait. */
    twice(NULL, LENGTH, x, y);
    vdAdd(LENGTH, y, y, y);

    test_context("the queue's own stream is held");
    hold(stream);
    CU(cuMemcpyAsync, x, threes, (size_t)BYTES, stream);
    twice(NULL, LENGTH, x, y);
    vdAdd(LENGTH, y, y, y);
    int heap_access;
    CU(cuDeviceGetAttribute, &heap_access, 88, 0);
    if (!heap_access) {
        vdAdd(LENGTH, on_heap, on_heap, on_heap);
        CHECK(on_heap[0] == 2);
    }
    gate_is_open = true;
    CU(cuStreamSynchronize, stream);
    CHECK(doubles_are(y, LENGTH, 12));

    test_context("another stream is held, and the call has an output on the heap");
    twice(NULL, LENGTH, x, on_heap);
    hold(other);
    twice(NULL, LENGTH, y, on_heap);
    CHECK(on_heap[LENGTH - 1] == 24);
    gate_is_open = true;
    CU(cuStreamSynchronize, other);

    test_context("the binding ends with its queue");
    CHECK_OK(invar_queue_destroy(queue));
    delay(other);
    CU(cuMemcpyAsync, y, threes, (size_t)BYTES, other);
    twice(NULL, LENGTH, y, on_heap);
    CHECK(on_heap[LENGTH - 1] == 6);
    bind(NULL, NULL);
}

static void *compute_with_no_error(void *queue) {
    enter_primary_context();
    double *ones = device_doubles(LENGTH, 1);
    bind(queue, NULL);
    vdLn(LENGTH, ones, ones);
    CHECK(vmlGetErrStatus() == VML_STATUS_OK && doubles_are(ones, LENGTH, 0));
    return NULL;
}

static void statuses_arrive_when_asked_for(void) {
    invar_queue *first = queue_on(new_stream(), 0), *second = queue_on(new_stream(), 0);
    double *zeros = device_doubles(LENGTH, 0), *negatives = device_doubles(LENGTH, -1), *y = device_doubles(LENGTH, 0);

    test_context("the last error wins");
    bind(first, NULL);
    vdLn(LENGTH, zeros, y);
    vdLn(1, negatives, y);
    pthread_t thread;
    CHECK(pthread_create(&thread, NULL, compute_with_no_error, first) == 0 && pthread_join(thread, NULL) == 0);
    CHECK(vmlClearErrStatus() == VML_STATUS_ERRDOM && vmlGetErrStatus() == VML_STATUS_OK);

    test_context("a call that asks for no status");
    vmdLn(LENGTH, zeros, y, VML_ERRMODE_NOERR);
    CHECK(vmlGetErrStatus() == VML_STATUS_OK);

    test_context("a heap call has its errno at once");
    errno = 0;
    vdLn(1, &(double){-1}, &(double){0});
    CHECK(errno == EDOM && vmlClearErrStatus() == VML_STATUS_ERRDOM);

    test_context("after the binding has moved on");
    vdLn(LENGTH, zeros, y);
    bind(second, first);
    CHECK(vmlClearErrStatus() == VML_STATUS_SING);

    test_context("after the queue has gone");
    vdLn(LENGTH, negatives, y);
    CHECK_OK(invar_queue_destroy(second));
    bind(first, NULL);
    CHECK(vmlClearErrStatus() == VML_STATUS_ERRDOM);

    test_context("the queue's native status is apart");
    invar_vm_status native;
    CHECK_OK(invar_vm_get_status(first, &native));
    CHECK(native == 0);
    bind(NULL, first);
    CHECK_OK(invar_queue_destroy(first));
}

int main(void) {
    cuda_begin();
    calls_wait_for_nothing();
    statuses_arrive_when_asked_for();
    return test_end();
}
