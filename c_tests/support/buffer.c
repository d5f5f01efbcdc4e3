#include "harness.h"

#include <sys/mman.h>
#include <unistd.h>

enum { GUARD_BYTES = 256, GUARD = 0xa7, UNSET = 0xff };

static size_t page_bytes(void) {
    return (size_t)sysconf(_SC_PAGESIZE);
}

/* The accessible part of a heap buffer's mapping. */
static size_t mapped_bytes(size_t bytes) {
    return (GUARD_BYTES + bytes + page_bytes() - 1) / page_bytes() * page_bytes();
}

/* The last queue is the CPU's whenever there is a GPU, and its copies are over when they return. */
static void copy_now(invar_memory_kind kind, void *to, const void *from, size_t bytes) {
    if (kind == INVAR_MEMORY_DEVICE) {
        CHECK_OK(invar_copy(test.queues[test.queue_count - 1], to, from, (int64_t)bytes, NULL, 0, NULL));
    } else if (bytes > 0) {
        memcpy(to, from, bytes);
    }
}

static size_t guard_after(invar_memory_kind kind) {
    return kind == INVAR_MEMORY_HEAP ? 0 : GUARD_BYTES;
}

buffer buffer_new(invar_memory_kind kind, const void *contents, size_t bytes, size_t misalignment) {
    const bool lacking = kind == INVAR_MEMORY_PINNED ? !test.gpu_info.has_pinned_memory : kind == INVAR_MEMORY_SHARED && !test.gpu_info.has_shared_memory;
    kind = test.gpu && lacking ? INVAR_MEMORY_HEAP : kind;
    buffer made = {.bytes = bytes, .kind = kind};
    if (kind == INVAR_MEMORY_HEAP) {
        size_t mapped = mapped_bytes(bytes);
        made.allocation = mmap(NULL, mapped + page_bytes(), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        CHECK(made.allocation != MAP_FAILED && mprotect(made.allocation, mapped, PROT_READ | PROT_WRITE) == 0);
        made.data = (char *)made.allocation + mapped - bytes;
    } else {
        CHECK_OK(invar_malloc(test.queues[0], kind, (int64_t)(2 * GUARD_BYTES + misalignment + bytes), &made.allocation));
        made.data = (char *)made.allocation + GUARD_BYTES + misalignment;
    }
    size_t whole = GUARD_BYTES + bytes + guard_after(kind);
    unsigned char *image = malloc(whole);
    CHECK(image);
    memset(image, GUARD, whole);
    if (contents) {
        memcpy(image + GUARD_BYTES, contents, bytes);
    } else {
        memset(image + GUARD_BYTES, UNSET, bytes);
    }
    copy_now(kind, (char *)made.data - GUARD_BYTES, image, whole);
    free(image);
    return made;
}

void buffer_write(buffer to, const void *contents) {
    copy_now(to.kind, to.data, contents, to.bytes);
}

void buffer_read(buffer from, void *contents) {
    copy_now(from.kind, contents, from.data, from.bytes);
}

void buffer_free(buffer freed) {
    unsigned char guards[2 * GUARD_BYTES];
    copy_now(freed.kind, guards, (char *)freed.data - GUARD_BYTES, GUARD_BYTES);
    copy_now(freed.kind, guards + GUARD_BYTES, (char *)freed.data + freed.bytes, guard_after(freed.kind));
    for (size_t i = 0; i < GUARD_BYTES + guard_after(freed.kind); i++) {
        if (guards[i] != GUARD) {
            FAIL("a write %s a %s buffer", i < GUARD_BYTES ? "before" : "after", kind_name(freed.kind));
        }
    }
    if (freed.kind == INVAR_MEMORY_HEAP) {
        CHECK(munmap(freed.allocation, mapped_bytes(freed.bytes) + page_bytes()) == 0);
    } else {
        CHECK_OK(invar_free(freed.allocation));
    }
}
