/* Fails each driver call of each operation in turn, for want of memory and by losing the device.
 *
 * Each trial has a context of its own, so it starts with nothing loaded or pooled, and must leave nothing behind. */

#include "native.h"
#include "operations.h"

static operands on_heap, found;

static void reset(invar_queue *queue, operands *at) {
    CHECK_OK(invar_copy(queue, at, initial_operands(at), sizeof *at, NULL, 0, NULL));
    CHECK_OK(invar_queue_wait(queue));
}

static void check_result(invar_queue *queue, const operands *at, const operands *expected) {
    CHECK_OK(invar_copy(queue, &found, at, sizeof found, NULL, 0, NULL));
    CHECK(same_operands(&found, expected));
}

/* Returns whether the operation made as many as `nth` calls. */
static bool trial(operation tried, invar_memory_kind kind, const operands *expected, driver_fault fault, long nth) {
    const bool lost = fault == FAULT_DEVICE_LOST;
    test_context("%s in %s memory, with %s at call %ld", tried.name, kind_name(kind), lost ? "the device lost" : "no memory", nth);
    const ze_context_handle_t context = native_context();
    invar_queue *queue;
    operands *at = &on_heap;
    CHECK_OK(invar_queue_create_on_level_zero(context, native.devices[0], 0, &queue));
    if (kind != INVAR_MEMORY_HEAP) {
        CHECK_OK(invar_malloc(queue, kind, sizeof *at, (void **)&at));
    }
    reset(queue, at);

    const long launches = native.control->launches();
    native.control->inject(fault, nth);
    invar_status status = tried.run(queue, at);
    status = status ? status : invar_queue_wait(queue);
    const bool happened = native.control->fault_has_happened();
    if (status != INVAR_SUCCESS) {
        CHECK_ERROR(status, lost ? INVAR_ERROR_DEVICE_FAILED : INVAR_ERROR_OUT_OF_MEMORY, "Level Zero error");
        CHECK(happened);
        /* Copies and fills launch no kernel, and may have finished. */
        CHECK(native.control->launches() > launches || at != &on_heap || same_operands(at, initial_operands(at)) || same_operands(at, expected));
    }

    if (happened && lost) {
        CHECK(status != INVAR_SUCCESS || at == &on_heap);
        CHECK_ERROR(tried.run(queue, at), INVAR_ERROR_DEVICE_FAILED, "lost");
        CHECK_ERROR(invar_queue_destroy(queue), INVAR_ERROR_DEVICE_FAILED, "lost");
    } else {
        native.control->recover();
        if (status != INVAR_SUCCESS) {
            CHECK_OK(invar_queue_wait(queue));
            reset(queue, at);
            CHECK_OK(tried.run(queue, at));
        }
        check_result(queue, at, expected);
        CHECK_OK(invar_queue_destroy(queue));
    }
    CHECK_OK(invar_free(at == &on_heap ? NULL : at));
    CHECK_ZE(zeContextDestroy(context));
    CHECK(native.control->live_objects() == 0);
    native.control->recover();
    return happened;
}

static bool trial_of_creation(driver_fault fault, long nth) {
    test_context("making a queue and memory, with fault %d at call %ld", fault, nth);
    const ze_context_handle_t context = native_context();
    invar_queue *queue = NULL;
    void *memory = NULL;
    native.control->inject(fault, nth);
    invar_status status = invar_queue_create_on_level_zero(context, native.devices[0], 0, &queue);
    status = status ? status : invar_malloc(queue, INVAR_MEMORY_DEVICE, 100, &memory);
    CHECK(status == (memory ? INVAR_SUCCESS : fault == FAULT_DEVICE_LOST ? INVAR_ERROR_DEVICE_FAILED : INVAR_ERROR_OUT_OF_MEMORY));
    invar_queue_destroy(queue);
    CHECK_OK(invar_free(memory));
    const bool happened = native.control->fault_has_happened();
    CHECK_ZE(zeContextDestroy(context));
    CHECK(native.control->live_objects() == 0);
    native.control->recover();
    return happened;
}

/* The arguments name the kinds of memory. */
int main(int argc, char **argv) {
    native_begin();
    long trials = 0;
    for (driver_fault fault = FAULT_OUT_OF_MEMORY; fault <= FAULT_DEVICE_LOST; fault++) {
        for (long nth = 1; trial_of_creation(fault, nth); nth++) {
            trials++;
        }
    }
    for (int argument = 1; argument < argc; argument++) {
        invar_memory_kind kind = 0;
        while (strcmp(kind_name(kind), argv[argument]) != 0) {
            CHECK(++kind <= INVAR_MEMORY_DEVICE);
        }
        for (int i = 0; i < OPERATION_COUNT; i++) {
            const operands *expected = expected_operands(OPERATIONS[i]);
            /* This fills the disk cache, after which every trial makes the same calls. */
            trial(OPERATIONS[i], kind, expected, FAULT_OUT_OF_MEMORY, 0);
            for (driver_fault fault = FAULT_OUT_OF_MEMORY; fault <= FAULT_DEVICE_LOST; fault++) {
                long nth = 1;
                while (trial(OPERATIONS[i], kind, expected, fault, nth)) {
                    nth++;
                }
                CHECK(nth > 1);
                trials += nth - 1;
            }
            printf("%s in %s memory: %ld faults so far\n", OPERATIONS[i].name, kind_name(kind), trials);
            fflush(stdout);
        }
    }
    return EXIT_SUCCESS;
}
