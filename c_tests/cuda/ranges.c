/* Arrays that are not one allocation: heap arrays of which a part is registered, and virtual ranges of several mappings. */

#include "driver_api.h"

#include <mkl.h>
#include <sys/mman.h>

enum { PAGE_BYTES = 4096, PAGES = 32, BYTES = PAGES * PAGE_BYTES, LENGTH = BYTES / sizeof(double), DEVICE_MAP = 2 };

/* y = 2 x in groups of `rows`, with the pointer arrays in this kind of memory. */
static void twice_by_pointers(invar_queue *queue, int64_t length, int64_t rows, double *x, double *y, invar_memory_kind kind) {
    const int64_t entries = length / rows, one = 1;
    double **pointers = malloc(2 * (size_t)entries * sizeof *pointers);
    CHECK(pointers);
    for (int64_t entry = 0; entry < entries; entry++) {
        pointers[entry] = x + entry * rows;
        pointers[entries + entry] = y + entry * rows;
    }
    buffer tables = buffer_new(kind, pointers, 2 * (size_t)entries * sizeof *pointers, 0);
    CHECK_OK(invar_blas_domatcopy_batch(queue, INVAR_COLUMN_MAJOR, &(invar_transpose){INVAR_NO_TRANSPOSE}, &rows, &one, &(double){2}, tables.data, &rows,
                                        (double **)tables.data + entries, &rows, 1, &entries, UNORDERED));
    CHECK_OK(invar_queue_wait(queue));
    buffer_free(tables);
    free(pointers);
}

static void fill(double *x, int length, double value) {
    for (int i = 0; i < length; i++) {
        x[i] = value;
    }
}

static bool all_are(const double *x, int length, double value) {
    return x[0] == value && memcmp(x, x + 1, (size_t)(length - 1) * sizeof *x) == 0;
}

static double *new_pages(void) {
    double *pages = mmap(NULL, BYTES + PAGE_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    CHECK(pages != MAP_FAILED);
    return pages;
}

/* Every matrix starts in the registered half, and the last one ends after it. */
static void a_matrix_leaves_the_registered_part(void) {
    enum { ROWS = 24, USED = (LENGTH / 2 / ROWS + 1) * ROWS };
    double *half = new_pages(), *other = device_doubles(USED, 0);
    CU(cuMemHostRegister_v2, half, (size_t)BYTES / 2, DEVICE_MAP);
    for (int queue = 0; queue < test.queue_count; queue++) {
        for (invar_memory_kind tables = 0; tables < test.kind_count; tables++) {
            test_context("half registered, %s queue, %s pointer arrays", test.queue_names[queue], kind_name(tables));
            fill(half, USED, 1);
            twice_by_pointers(test.queues[queue], USED, ROWS, half, other, tables);
            twice_by_pointers(test.queues[queue], USED, ROWS, other, half, tables);
            CHECK(all_are(half, USED, 4));
        }
    }
    CU(cuMemHostUnregister, half);
}

/* The array starts on the heap, and a copy into its registered pages is still under way. */
static void work_on_the_registered_part_is_awaited(int first_page, int pages) {
    test_context("pages %d to %d registered", first_page, first_page + pages - 1);
    void *stream = new_stream();
    invar_queue *queue = queue_on(stream, 0);
    double *x = new_pages(), *part = x + first_page * PAGE_BYTES / sizeof *x, *threes = device_doubles(LENGTH, 3), *y = device_doubles(LENGTH, 0);
    CU(cuMemHostRegister_v2, part, (size_t)pages * PAGE_BYTES, DEVICE_MAP);
    for (int classic = 0; classic < 2; classic++) {
        fill(x, LENGTH, 3);
        memset(part, 0, (size_t)pages * PAGE_BYTES);
        delay(stream);
        CU(cuMemcpyAsync, part, threes, (size_t)pages * PAGE_BYTES, stream);
        CHECK_OK(twice(classic ? NULL : queue, LENGTH, x, y));
        CHECK_OK(invar_queue_wait(queue));
        CHECK(doubles_are(y, LENGTH, 6));
    }
    CU(cuMemHostUnregister, part);
    CHECK_OK(invar_queue_destroy(queue));
}

static void registered_memory_has_two_addresses(void) {
    double *on_host = new_pages(), *on_device, *y = device_doubles(LENGTH, 0);
    void *context;
    CU(cuMemHostRegister_v2, on_host, (size_t)BYTES, DEVICE_MAP);
    CU(cuMemHostGetDevicePointer_v2, &on_device, on_host, 0);
    CU(cuCtxPopCurrent_v2, &context);
    for (int queue = 0; queue < test.queue_count; queue++) {
        test_context("no current context, %s queue", test.queue_names[queue]);
        fill(on_host, LENGTH, 1);
        CHECK_OK(twice(test.queues[queue], LENGTH, on_host, y));
        CHECK_OK(twice(test.queues[queue], LENGTH, y, on_device));
        CHECK_OK(invar_queue_wait(test.queues[queue]));
        CHECK(all_are(on_host, LENGTH, 4));
    }
    CU(cuCtxPushCurrent_v2, context);
    CU(cuMemHostUnregister, on_host);
}

enum { MAPPING_BYTES = 2 << 20, MAPPINGS = 3, ON_DEVICE = 1, PINNED_ALLOCATION = 1, READ_AND_WRITE = 3 };

/* A range whose pieces lie on the `owners`, and may each be used by one of the `users`. */
static double *new_range(const int owners[MAPPINGS], const int users[MAPPINGS]) {
    char *range;
    CU(cuMemAddressReserve, &range, (size_t)(MAPPINGS + 1) * MAPPING_BYTES, (size_t)0, NULL, 0ull);
    for (int piece = 0; piece < MAPPINGS; piece++) {
        const int properties[16] = {PINNED_ALLOCATION, 0, ON_DEVICE, owners[piece]}, access[] = {ON_DEVICE, users[piece], READ_AND_WRITE};
        uint64_t handle;
        CU(cuMemCreate, &handle, (size_t)MAPPING_BYTES, properties, 0ull);
        CU(cuMemMap, range + piece * MAPPING_BYTES, (size_t)MAPPING_BYTES, (size_t)0, handle, 0ull);
        CU(cuMemSetAccess, range + piece * MAPPING_BYTES, (size_t)MAPPING_BYTES, access, (size_t)1);
    }
    return (double *)range;
}

static void mappings_are_used_by_who_can(const int owners[MAPPINGS], const int users[MAPPINGS]) {
    enum { ROWS = 3 << 10, USED = MAPPINGS * MAPPING_BYTES / sizeof(double) };
    static double x[USED];
    double *range = new_range(owners, users);
    for (int queue = 0; queue < test.queue_count; queue++) {
        test_context("mappings on %d %d %d for %d %d %d, %s queue", owners[0], owners[1], owners[2], users[0], users[1], users[2], test.queue_names[queue]);
        fill(x, USED, 1);
        CHECK_OK(invar_copy(test.queues[queue], range, x, sizeof x, UNORDERED));
        CHECK_OK(invar_vm_dadd(test.queues[queue], USED, range, range, range, NULL, UNORDERED));
        twice_by_pointers(test.queues[queue], USED, ROWS, range, x, INVAR_MEMORY_DEVICE);
        CHECK(all_are(x, USED, 4));
    }
}

int main(void) {
    cuda_begin();
    a_matrix_leaves_the_registered_part();
    work_on_the_registered_part_is_awaited(PAGES / 2, PAGES / 2);
    work_on_the_registered_part_is_awaited(1, PAGES - 2);
    registered_memory_has_two_addresses();
    mappings_are_used_by_who_can((int[]){0, 0, 0}, (int[]){0, 0, 0});
    if (test.emulated) {
        mappings_are_used_by_who_can((int[]){0, 1, 0}, (int[]){0, 1, 0});
        mappings_are_used_by_who_can((int[]){1, 0, 1}, (int[]){0, 0, 0});
    }
    return test_end();
}
