/* Neither the heap, nor the mappings, nor the GPU's memory grows over 10^5 calls, once the pools are warm. */

#include "sequence.h"

#include <dlfcn.h>
#include <malloc.h>

typedef struct {
    int64_t heap, mapped, device;
} usage;

/* By the CUDA driver, or 0 with no such thing. */
static int64_t device_bytes(void) {
    void *driver = test.gpu && !test.emulated ? dlopen("libcuda.so.1", RTLD_NOW | RTLD_NOLOAD) : NULL, *context;
    if (!driver) {
        return 0;
    }
    size_t free_bytes, total;
    CHECK(((int (*)(void **, int))dlsym(driver, "cuDevicePrimaryCtxRetain"))(&context, test.gpu_info.ordinal) == 0);
    CHECK(((int (*)(void *))dlsym(driver, "cuCtxSetCurrent"))(context) == 0);
    CHECK(((int (*)(size_t *, size_t *))dlsym(driver, "cuMemGetInfo_v2"))(&free_bytes, &total) == 0);
    return (int64_t)(total - free_bytes);
}

static usage after(invar_queue *const *queues, int queue_count, int calls) {
    /* The Level Zero test driver remembers every allocation that is freed. */
    sequence *s = sequence_new(queues, queue_count, test.emulated);
    sequence_run(s, calls);
    sequence_free(s);
    int64_t mapped = address_space_bytes();
    struct mallinfo2 heap = mallinfo2();
    return (usage){(int64_t)(heap.uordblks + heap.hblkhd), mapped, device_bytes()};
}

int main(void) {
    test_begin();
    invar_queue *queues[MOST_QUEUES];
    /* Each step also makes three barriers. */
    enum { ROUNDS = 8 };
    int queue_count = open_queues(queues), steps = test.emulated ? 1500 : 3200, quiet_rounds = 0;
    usage warm = after(queues, queue_count, 2 * steps), last = warm;
    for (int round = 0; round < ROUNDS; round++) {
        /* A leak shows in every round. A pool grows in some, when more work than before happens to be in flight. */
        usage now = after(queues, queue_count, steps);
        quiet_rounds += now.heap - last.heap < 4 * steps && now.mapped <= last.mapped && now.device <= last.device;
        last = now;
    }
    usage grown = {last.heap - warm.heap, last.mapped - warm.mapped, last.device - warm.device};
    test_context("the heap grew by %ld, the mappings by %ld and the device's memory by %ld; %d rounds were quiet",
                 (long)grown.heap, (long)grown.mapped, (long)grown.device, quiet_rounds);
    CHECK(quiet_rounds > 0 && grown.heap < 16 * ROUNDS * steps && grown.mapped < 8 << 20 && grown.device < 4 << 20);
    close_queues(queues, queue_count);
    return test_end();
}
