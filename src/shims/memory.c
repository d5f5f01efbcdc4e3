/* oneMKL's allocator, over malloc. A record just below each block says where it came from. */
#include "rt.h"

#include <stdatomic.h>
#include <stdint.h>
#include <string.h>

enum { DEFAULT_ALIGNMENT = 64 };

typedef struct {
    void *allocation;
    size_t bytes;
    int alignment;
} record;

static atomic_llong live_bytes, peak_bytes;
static atomic_int live_blocks;
static atomic_bool peak_wanted;

static record *record_of(void *block) { return (record *)block - 1; }

static void *allocate(size_t bytes, int alignment, bool zeroed) {
    if (alignment < DEFAULT_ALIGNMENT || (alignment & (alignment - 1)) != 0) {
        alignment = DEFAULT_ALIGNMENT;
    }
    size_t total;
    if (bytes == 0 || __builtin_add_overflow(bytes, sizeof(record) + (size_t)alignment, &total)) {
        return NULL;
    }
    char *allocation = zeroed ? calloc(total, 1) : malloc(total);
    if (!allocation) {
        return NULL;
    }
    char *block = allocation + sizeof(record);
    block += -(uintptr_t)block & ((size_t)alignment - 1);
    *record_of(block) = (record){allocation, bytes, alignment};

    live_blocks++;
    const long long now = live_bytes += (long long)bytes;
    long long peak = peak_bytes;
    while (peak < now && !atomic_compare_exchange_weak(&peak_bytes, &peak, now)) {
    }
    return block;
}

void *MKL_malloc(size_t bytes, int alignment) { return allocate(bytes, alignment, false); }

void *MKL_calloc(size_t count, size_t size, int alignment) {
    size_t bytes;
    return __builtin_mul_overflow(count, size, &bytes) ? NULL : allocate(bytes, alignment, true);
}

void *MKL_realloc(void *block, size_t bytes) {
    if (!block) {
        return allocate(bytes, DEFAULT_ALIGNMENT, false);
    }
    const record old = *record_of(block);
    void *moved = allocate(bytes, old.alignment, false);
    if (moved) {
        memcpy(moved, block, bytes < old.bytes ? bytes : old.bytes);
    }
    if (moved || bytes == 0) {
        MKL_free(block);
    }
    return moved;
}

void MKL_free(void *block) {
    if (block) {
        live_blocks--;
        live_bytes -= (long long)record_of(block)->bytes;
        free(record_of(block)->allocation);
    }
}

MKL_INT64 MKL_Mem_Stat(int *blocks) {
    if (blocks) {
        *blocks = live_blocks;
    }
    return live_bytes;
}

MKL_INT64 MKL_Peak_Mem_Usage(int mode) {
    switch (mode) {
    case MKL_PEAK_MEM_ENABLE: peak_bytes = live_bytes; /* fall through */
    case MKL_PEAK_MEM_DISABLE: peak_wanted = mode == MKL_PEAK_MEM_ENABLE; return 0;
    case MKL_PEAK_MEM: return peak_wanted ? peak_bytes : -1;
    case MKL_PEAK_MEM_RESET: return peak_wanted ? atomic_exchange(&peak_bytes, live_bytes) : -1;
    default: return -1;
    }
}
