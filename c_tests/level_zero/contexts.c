/* Devices and tiles, queues in the caller's context, the classification of the caller's memory, and native handles. */

#include "native.h"
#include "operations.h"

static bool contexts_share_memory;

static const invar_device *listed(int index) {
    const invar_device *device;
    CHECK_OK(invar_device_get(1 + index, &device));
    return device;
}

static void check_kind(const void *pointer, invar_memory_kind kind, const invar_device *owner) {
    invar_memory_kind found;
    const invar_device *found_owner;
    CHECK_OK(invar_pointer_kind(pointer, &found, &found_owner));
    CHECK(found == kind && (!owner || found_owner == owner));
}

static void listing_makes_nothing(void) {
    int64_t count;
    CHECK_OK(invar_device_count(&count));
    CHECK(count == 1 + ZE_DEVICES);
    for (int i = 0; i < ZE_DEVICES; i++) {
        invar_device_info info = {.struct_size = sizeof info};
        CHECK_OK(invar_device_get_info(listed(i), &info));
        CHECK(info.backend == INVAR_BACKEND_LEVEL_ZERO && info.ordinal == i && info.can_compute);
        CHECK(strcmp(info.name, (const char *[]){"Test GPU 0", "Test GPU 1", "Test GPU 1, tile 0", "Test GPU 1, tile 1"}[i]) == 0);
    }
    CHECK(native.control->creations() == 0);
}

/* Runs the grouped gemm on operands at `at`, which `mover` can reach. Returns the objects that the driver made for it. */
static long multiply(invar_queue *queue, invar_queue *mover, operands *at) {
    static operands found;
    const operation gemm = OPERATIONS[3];
    CHECK_OK(invar_copy(mover, at, initial_operands(at), sizeof *at, NULL, 0, NULL));
    CHECK_OK(invar_queue_wait(mover));
    const long launches = native.control->launches(), creations = native.control->creations();
    CHECK_OK(gemm.run(queue, at));
    CHECK_OK(invar_queue_wait(queue));
    const long made = native.control->creations() - creations;
    CHECK(native.control->launches() > launches);
    CHECK_OK(invar_copy(mover, &found, at, sizeof found, NULL, 0, NULL));
    CHECK(same_operands(&found, expected_operands(gemm)));
    return made;
}

/* A queue that trusts pointer arrays would crash on any memory that had to be staged. */
static void the_callers_memory_is_used_in_place(int user, int owner, invar_memory_kind kind) {
    test_context("device %d, on the caller's %s memory of device %d", user, kind_name(kind), owner);
    const long objects = native.control->live_objects();
    const ze_context_handle_t context = native_context();
    operands *at = native_allocate(context, native.devices[owner], kind, sizeof *at);
    if (!contexts_share_memory) {
        check_kind(at, INVAR_MEMORY_HEAP, NULL);
    }
    invar_queue *queue;
    const invar_device *device;
    invar_device_info info = {.struct_size = sizeof info};
    CHECK_OK(invar_queue_create_on_level_zero(context, native.devices[user], INVAR_QUEUE_TRUST_POINTER_ARRAYS, &queue));
    CHECK_OK(invar_queue_get_device(queue, &device));
    CHECK_OK(invar_device_get_info(device, &info));
    CHECK(device != listed(user) && info.ordinal == user);
    check_kind(&at->y[5], kind, !contexts_share_memory && user == owner && kind != INVAR_MEMORY_PINNED ? device : NULL);
    multiply(queue, queue, at);

    CHECK_OK(invar_queue_destroy(queue));
    CHECK_ZE(zeMemFree(context, at));
    CHECK_ZE(zeContextDestroy(context));
    CHECK(native.control->live_objects() == objects);
    /* The driver would object if the dead context were asked. */
    check_kind(&info, INVAR_MEMORY_HEAP, NULL);
}

static void memory_of_other_devices_and_contexts_is_copied(void) {
    const ze_context_handle_t context = native_context();
    invar_queue *queues[ZE_DEVICES + 2];
    operands *blocks[ZE_DEVICES + 2];
    for (int i = 0; i < COUNT(queues); i++) {
        CHECK_OK(i < ZE_DEVICES ? invar_queue_create(listed(i), 0, &queues[i])
                                : invar_queue_create_on_level_zero(context, native.devices[i - ZE_DEVICES], 0, &queues[i]));
        CHECK_OK(invar_malloc(queues[i], INVAR_MEMORY_DEVICE, sizeof(operands), (void **)&blocks[i]));
    }
    for (int user = 0; user < COUNT(queues); user++) {
        for (int owner = 0; owner < COUNT(queues); owner++) {
            test_context("queue %d, on the memory of queue %d", user, owner);
            multiply(queues[user], queues[owner], blocks[owner]);
        }
    }

    test_context("memory and events that outlive their queue");
    invar_event *event;
    invar_queue *last = queues[COUNT(queues) - 1];
    CHECK_OK(invar_queue_barrier(last, NULL, 0, &event));
    for (int i = 1; i < COUNT(queues); i++) {
        CHECK_OK(invar_queue_destroy(queues[i]));
    }
    multiply(queues[0], queues[0], blocks[COUNT(queues) - 1]);
    for (int i = 0; i < COUNT(queues); i++) {
        CHECK_OK(invar_free(blocks[i]));
    }
    CHECK_OK(invar_queue_barrier(queues[0], &event, 1, NULL));
    CHECK_OK(invar_event_destroy(event));
    CHECK_ZE(zeContextDestroy(context));
    CHECK_OK(invar_queue_destroy(queues[0]));
}

static void native_handles_are_the_queues_own(void) {
    test_context("native handles");
    invar_queue *queue, *twin;
    const invar_device *twins_device;
    void *driver, *context, *device, *list;
    CHECK_OK(invar_queue_create(listed(1), 0, &queue));
    CHECK_OK(invar_queue_get_level_zero(queue, NULL, NULL, NULL, NULL));
    CHECK_OK(invar_queue_get_level_zero(queue, &driver, &context, &device, &list));
    CHECK(driver == native.driver && device == native.devices[1]);
    CHECK_OK(invar_queue_create_on_level_zero(context, device, 0, &twin));
    CHECK_OK(invar_queue_get_device(twin, &twins_device));
    CHECK(twins_device == listed(1));

    char *text = native_allocate(context, device, INVAR_MEMORY_DEVICE, 4), found[4];
    check_kind(text, INVAR_MEMORY_DEVICE, listed(1));
    CHECK_OK(invar_copy(queue, text, "abc", 4, NULL, 0, NULL));
    CHECK_ZE(zeCommandListAppendBarrier(list, NULL, 0, NULL));
    CHECK_ZE(zeCommandListAppendMemoryFill(list, text + 1, "x", 1, 1, NULL, 0, NULL));
    CHECK_OK(invar_copy(queue, found, text, 4, NULL, 0, NULL));
    CHECK(strcmp(found, "axc") == 0);
    CHECK_ZE(zeMemFree(context, text));

    test_context("warm calls");
    operands *at;
    CHECK_OK(invar_malloc(queue, INVAR_MEMORY_DEVICE, sizeof *at, (void **)&at));
    for (int call = 0; call < 60; call++) {
        CHECK(multiply(queue, twin, at) == 0 || call < 30);
    }
    CHECK_OK(invar_free(at));

    test_context("bad handles");
    CHECK_OK(invar_queue_destroy(twin));
    CHECK_ERROR(invar_queue_create_on_level_zero(NULL, device, 0, &twin), INVAR_ERROR_INVALID_ARGUMENT, "context is NULL");
    CHECK_ERROR(invar_queue_create_on_level_zero(context, NULL, 0, &twin), INVAR_ERROR_INVALID_ARGUMENT, "device is NULL");
    CHECK_ERROR(invar_queue_create_on_level_zero(device, context, 0, &twin), INVAR_ERROR_INVALID_ARGUMENT, "not a Level Zero GPU");
    CHECK_ERROR(invar_queue_get_cuda_stream(queue, &list), INVAR_ERROR_UNSUPPORTED, "not bound");
    CHECK_OK(invar_queue_create_automatic(0, &twin));
    CHECK_ERROR(invar_queue_get_level_zero(twin, &driver, NULL, NULL, NULL), INVAR_ERROR_UNSUPPORTED, "not bound");
    CHECK_OK(invar_queue_destroy(twin));
    CHECK_OK(invar_queue_destroy(queue));
}

int main(void) {
    contexts_share_memory = strstr(getenv("INVAR_TEST_PROFILE"), "contexts-share-memory");
    native_begin();
    listing_makes_nothing();
    native_handles_are_the_queues_own();
    for (invar_memory_kind kind = INVAR_MEMORY_PINNED; kind <= INVAR_MEMORY_DEVICE; kind++) {
        the_callers_memory_is_used_in_place(0, 0, kind);
        the_callers_memory_is_used_in_place(1, 1, kind);
        /* A tile can use its GPU's memory. */
        the_callers_memory_is_used_in_place(3, 1, kind);
    }
    memory_of_other_devices_and_contexts_is_copied();
    return EXIT_SUCCESS;
}
