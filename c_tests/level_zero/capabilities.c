/* Every operation on a device that lacks something, and what happens to the calls that need it. */

#include "native.h"
#include "operations.h"

static void every_operation_matches_the_cpu(invar_memory_kind kind) {
    static operands found;
    buffer block = buffer_new(kind, NULL, sizeof found, 0);
    for (int i = 0; i < OPERATION_COUNT; i++) {
        test_context("%s in %s memory", OPERATIONS[i].name, kind_name(kind));
        buffer_write(block, initial_operands(block.data));
        CHECK_OK(OPERATIONS[i].run(test.queues[0], block.data));
        CHECK_OK(invar_queue_wait(test.queues[0]));
        buffer_read(block, &found);
        CHECK(same_operands(&found, expected_operands(OPERATIONS[i])));
    }
    buffer_free(block);
}

static void a_fault_in_the_data_is_reported_once(void) {
    test_context("a column out of range");
    const int32_t arrays[] = {0, 1, 5};
    buffer both = buffer_new(INVAR_MEMORY_DEVICE, arrays, sizeof arrays, 0);
    invar_sparse_matrix *a;
    CHECK_OK(invar_sparse_matrix_create(&a));
    CHECK_OK(invar_sparse_set_csr(a, &(invar_csr){1, 1, 1, 0, INVAR_INDEX_32, INVAR_INDEX_32, INVAR_F32, both.data, (int32_t *)both.data + 2, NULL}));
    const invar_status status = invar_sparse_sort(test.queues[0], a, NULL, 0, NULL);
    CHECK_ERROR(status ? status : invar_queue_wait(test.queues[0]), INVAR_ERROR_INVALID_DATA, "column");
    CHECK_OK(invar_queue_wait(test.queues[0]));
    CHECK_OK(invar_sparse_matrix_destroy(a));
    buffer_free(both);
}

/* The test driver's devices have no atomics on pinned memory, so the word is staged, and the call waits for it. */
static void a_pinned_status_is_not_updated_in_place(void) {
    test_context("a status in pinned memory");
    buffer x = buffer_new(INVAR_MEMORY_DEVICE, &(float){-1}, sizeof(float), 0);
    buffer status = buffer_new(INVAR_MEMORY_PINNED, &(invar_vm_status){0}, sizeof(invar_vm_status), 0);
    const invar_vm_options options = {sizeof options, .call_status = status.data};
    CHECK_OK(invar_vm_ssqrt(test.queues[0], 1, x.data, x.data, &options, NULL, 0, NULL));
    CHECK(*options.call_status == INVAR_VM_DOMAIN);
    CHECK_OK(invar_queue_wait(test.queues[0]));
    buffer_free(x);
    buffer_free(status);
}

static void without_fp64(void) {
    test_context("double precision");
    invar_queue *falling_back;
    CHECK_OK(invar_queue_create(test.gpu, INVAR_QUEUE_CPU_FALLBACK, &falling_back));
    double value = 3;
    buffer x = buffer_new(INVAR_MEMORY_DEVICE, &value, sizeof value, 0);
    const long launches = native.control->launches();
    CHECK_ERROR(invar_vm_dsqr(test.queues[0], 1, x.data, x.data, NULL, NULL, 0, NULL), INVAR_ERROR_UNSUPPORTED, "has no double precision");
    CHECK_OK(invar_vm_dsqr(test.queues[1], 1, x.data, x.data, NULL, NULL, 0, NULL));
    CHECK_OK(invar_blas_dgemm_batch_strided(falling_back, INVAR_ROW_MAJOR, INVAR_NO_TRANSPOSE, INVAR_NO_TRANSPOSE, 1, 1, 1, 1, &value, 1, 0, &value, 1, 0,
                                            2, x.data, 1, 1, 1, NULL, 0, NULL));
    CHECK_OK(invar_queue_destroy(falling_back));
    buffer_read(x, &value);
    CHECK(value == 27 && native.control->launches() == launches);
    buffer_free(x);
}

static void without_pinned_or_shared_memory(void) {
    void *memory;
    CHECK_ERROR(invar_malloc(test.queues[0], INVAR_MEMORY_PINNED, 1, &memory), INVAR_ERROR_UNSUPPORTED, "has no such memory");
    CHECK_ERROR(invar_malloc(test.queues[0], INVAR_MEMORY_SHARED, 1, &memory), INVAR_ERROR_UNSUPPORTED, "has no such memory");
}

static void with_small_allocations(void) {
    test_context("more than one allocation holds");
    const int64_t most = test.gpu_info.max_allocation_bytes, n = most;
    void *memory;
    CHECK_ERROR(invar_malloc(test.queues[0], INVAR_MEMORY_DEVICE, most + 1, &memory), INVAR_ERROR_OUT_OF_MEMORY, "in one allocation");
    float *x = malloc(n * sizeof *x);
    for (int64_t i = 0; i < n; i++) {
        x[i] = (float)(i % 1000 * (i % 1000));
    }
    CHECK_OK(invar_vm_ssqrt(test.queues[0], n, x, x, NULL, NULL, 0, NULL));
    for (int64_t i = 0; i < n; i++) {
        CHECK(x[i] == (float)(i % 1000));
    }
    free(x);
}

int main(void) {
    test_begin();
    native_begin();
    const char *profile = getenv("INVAR_TEST_PROFILE");
    const bool device_memory_only = strstr(profile, "device-memory-only"), fp64 = !strstr(profile, "no-fp64");
    CHECK(test.gpu_info.has_fp64 == fp64);
    CHECK(test.gpu_info.has_pinned_memory == !device_memory_only && test.gpu_info.has_shared_memory == !device_memory_only);
    for (invar_memory_kind kind = 0; kind < test.kind_count; kind++) {
        every_operation_matches_the_cpu(kind);
    }
    a_fault_in_the_data_is_reported_once();
    a_pinned_status_is_not_updated_in_place();
    if (!fp64) {
        without_fp64();
    }
    if (device_memory_only) {
        without_pinned_or_shared_memory();
    }
    if (strstr(profile, "small-allocations")) {
        with_small_allocations();
    }
    return test_end();
}
