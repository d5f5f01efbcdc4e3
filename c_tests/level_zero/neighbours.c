/* Invar beside the rest of a program: its other ranks, its freed memory, its shared memory and its own command lists. */

#include "native.h"

#include <mkl.h>
#include <unistd.h>

enum { LENGTH = 64, BYTES = LENGTH * sizeof(double) };

static int default_ordinal_of(int rank, int ranks) {
    const pid_t child = fork();
    if (child == 0) {
        const invar_device *device;
        invar_device_info info = {.struct_size = sizeof info};
        CHECK(setenv("MPI_LOCALRANKID", (char[]){(char)('0' + rank), 0}, 1) == 0 && setenv("MPI_LOCALNRANKS", (char[]){(char)('0' + ranks), 0}, 1) == 0);
        CHECK_OK(invar_device_default_gpu(&device));
        CHECK_OK(invar_device_get_info(device, &info));
        _exit(10 + info.ordinal);
    }
    return (child_status(child) >> 8) - 10;
}

/* Devices 2 and 3 are the tiles of device 1. */
static void ranks_take_whole_gpus_or_else_tiles(void) {
    CHECK(default_ordinal_of(0, 2) == 0 && default_ordinal_of(1, 2) == 1);
    for (int rank = 0; rank < 6; rank++) {
        test_context("rank %d of 6", rank);
        CHECK(default_ordinal_of(rank, 6) == ((int[]){0, 2, 3})[rank % 3]);
    }
}

static buffer numbers(invar_memory_kind kind, double value) {
    double values[LENGTH];
    for (int i = 0; i < LENGTH; i++) {
        values[i] = value;
    }
    return buffer_new(kind, values, BYTES, 0);
}

static double last_of(buffer numbers) {
    double values[LENGTH];
    buffer_read(numbers, values);
    return values[LENGTH - 1];
}

/* Copies x to y through pointer arrays on the device, and returns the indirect access that its kernels declared. */
static unsigned copy_by_pointers(invar_memory_kind kind) {
    const buffer x = numbers(kind, 5), y = numbers(INVAR_MEMORY_DEVICE, 0);
    const buffer tables = buffer_new(INVAR_MEMORY_DEVICE, (void *[]){x.data, y.data}, sizeof(void *[2]), 0);
    const int64_t length = LENGTH, one = 1;
    native.control->take_indirect_access();
    CHECK_OK(invar_blas_dcopy_batch(test.queues[0], &length, tables.data, &one, (double **)tables.data + 1, &one, 1, &one, UNORDERED));
    CHECK_OK(invar_queue_wait(test.queues[0]));
    CHECK(last_of(y) == 5);
    buffer_free(x);
    buffer_free(y);
    buffer_free(tables);
    return native.control->take_indirect_access();
}

/* Each call finds that the allocations which served the one before have been freed. */
static void launches_declare_only_what_they_use(void) {
    test_context("indirect access");
    const unsigned shared = ZE_KERNEL_INDIRECT_ACCESS_FLAG_SHARED;
    CHECK(copy_by_pointers(INVAR_MEMORY_SHARED) & shared);
    CHECK(!(copy_by_pointers(INVAR_MEMORY_DEVICE) & shared));
    CHECK(!(copy_by_pointers(INVAR_MEMORY_PINNED) & shared));
    for (invar_memory_kind kind = 0; kind < test.kind_count; kind++) {
        const buffer x = numbers(kind, 5), y = numbers(INVAR_MEMORY_DEVICE, 0);
        CHECK_OK(invar_blas_dcopy_batch_strided(test.queues[0], LENGTH, x.data, 1, 0, y.data, 1, LENGTH, 1, UNORDERED));
        CHECK_OK(invar_queue_wait(test.queues[0]));
        const unsigned wanted = kind == INVAR_MEMORY_SHARED ? shared : kind == INVAR_MEMORY_PINNED ? ZE_KERNEL_INDIRECT_ACCESS_FLAG_HOST : 0;
        CHECK(native.control->take_indirect_access() == (ZE_KERNEL_INDIRECT_ACCESS_FLAG_DEVICE | wanted) && last_of(y) == 5);
        buffer_free(x);
        buffer_free(y);
    }
}

static void long_patterns_fill_any_word(void) {
    const unsigned char pattern[16] = "0123456789abcdef";
    for (size_t size = 8; size <= 16; size *= 2) {
        for (size_t offset = 0; offset < 16; offset += 4) {
            for (size_t count = 1; count <= 3; count++) {
                test_context("%zu patterns of %zu bytes, %zu bytes off", count, size, offset);
                unsigned char found[3 * sizeof pattern];
                const buffer target = buffer_new(INVAR_MEMORY_DEVICE, NULL, count * size, offset);
                CHECK_OK(invar_fill(test.queues[0], target.data, pattern, (int64_t)size, (int64_t)count, UNORDERED));
                CHECK_OK(invar_queue_wait(test.queues[0]));
                buffer_read(target, found);
                for (size_t item = 0; item < count; item++) {
                    CHECK(memcmp(found + item * size, pattern, size) == 0);
                }
                buffer_free(target);
            }
        }
    }
}

static void classic_names_follow_every_list(void) {
    for (invar_memory_kind kind = INVAR_MEMORY_PINNED; kind < test.kind_count; kind++) {
        test_context("%s memory that another list is still to write", kind_name(kind));
        const buffer x = numbers(kind, 1), threes = numbers(INVAR_MEMORY_DEVICE, 3), y = numbers(INVAR_MEMORY_DEVICE, 0);
        CHECK_OK(invar_copy(test.queues[0], x.data, threes.data, BYTES, UNORDERED));
        cblas_dcopy_batch_strided(LENGTH, x.data, 1, 0, y.data, 1, LENGTH, 1);
        CHECK(last_of(y) == 3);
        buffer_free(x);
        buffer_free(threes);
        buffer_free(y);
    }
}

int main(void) {
    ranks_take_whole_gpus_or_else_tiles();
    native_begin();
    test_begin();
    launches_declare_only_what_they_use();
    long_patterns_fill_any_word();
    if (native_has_profile("newer-functions")) {
        classic_names_follow_every_list();
    }
    return test_end();
}
