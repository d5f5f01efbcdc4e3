// Allocations. All come from one file, which is mapped where the application and the worker see it, with each page's
// protection set, and a second time for the driver's own copies.

#include "driver.h"

#include <algorithm>
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace {

constexpr size_t PAGE_BYTES = 4096;
// The start of a new allocation is filled with this, so that nothing can count on zeroes.
constexpr int POISON = 0xcd;
constexpr size_t POISONED_BYTES = 1 << 20;

auto &by_address = *new std::map<uintptr_t, Allocation *>;
auto &pooled = *new std::map<uintptr_t, const Allocation *>;
char *second_mapping;
uintptr_t next_page = ARENA_START + PAGE_BYTES;
size_t bytes_in_use;

ze_result_t allocate(ze_context_handle_t context, ze_memory_type_t type, const Device *device, size_t bytes, size_t alignment, void **pointer) {
    if (type != ZE_MEMORY_TYPE_DEVICE && !profile().host_and_shared_memory) {
        return ZE_RESULT_ERROR_UNSUPPORTED_FEATURE;
    }
    if (bytes == 0 || bytes > profile().max_allocation_bytes) {
        return ZE_RESULT_ERROR_UNSUPPORTED_SIZE;
    }
    if (alignment > PAGE_BYTES) {
        return ZE_RESULT_ERROR_UNSUPPORTED_ALIGNMENT;
    }
    const size_t pages_bytes = (bytes + PAGE_BYTES - 1) / PAGE_BYTES * PAGE_BYTES;
    if (bytes_in_use + bytes > MEMORY_BYTES || next_page + pages_bytes >= ARENA_START + ARENA_BYTES) {
        return ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY;
    }
    arena_file();
    Allocation *made = create<Allocation>(get<Context>(context));
    made->type = type;
    made->device = device;
    made->bytes = bytes;
    made->pages_start = next_page;
    made->pages_bytes = pages_bytes;
    // As near to the guard page as it can be.
    made->start = (next_page + pages_bytes - bytes) & ~(std::max<size_t>(alignment, 16) - 1);
    next_page += pages_bytes + PAGE_BYTES;
    bytes_in_use += bytes;
    by_address[made->start] = made;
    if (type != ZE_MEMORY_TYPE_DEVICE) {
        REQUIRE(mprotect((void *)made->pages_start, pages_bytes, PROT_READ | PROT_WRITE) == 0, "mprotect failed");
    }
    *pointer = (void *)made->start;
    memset(reachable(*pointer), POISON, std::min(bytes, POISONED_BYTES));
    return ZE_RESULT_SUCCESS;
}

ze_result_t allocate_host(ze_context_handle_t context, const ze_host_mem_alloc_desc_t *on_host, size_t bytes, size_t alignment, void **pointer) {
    REQUIRE(on_host->stype == ZE_STRUCTURE_TYPE_HOST_MEM_ALLOC_DESC, "a bad description of host memory");
    return allocate(context, ZE_MEMORY_TYPE_HOST, nullptr, bytes, alignment, pointer);
}

ze_result_t allocate_device(ze_context_handle_t context, const ze_device_mem_alloc_desc_t *on_device, size_t bytes, size_t alignment,
                            ze_device_handle_t device, void **pointer) {
    REQUIRE(on_device->stype == ZE_STRUCTURE_TYPE_DEVICE_MEM_ALLOC_DESC, "a bad description of device memory");
    return allocate(context, ZE_MEMORY_TYPE_DEVICE, device_of(device), bytes, alignment, pointer);
}

ze_result_t allocate_shared(ze_context_handle_t context, const ze_device_mem_alloc_desc_t *on_device, const ze_host_mem_alloc_desc_t *on_host,
                            size_t bytes, size_t alignment, ze_device_handle_t device, void **pointer) {
    REQUIRE(on_device->stype == ZE_STRUCTURE_TYPE_DEVICE_MEM_ALLOC_DESC && on_host->stype == ZE_STRUCTURE_TYPE_HOST_MEM_ALLOC_DESC,
            "a bad description of shared memory");
    // No device shares across devices, so none can use memory that has no device.
    static const Device NO_DEVICE = {};
    return allocate(context, ZE_MEMORY_TYPE_SHARED, device ? device_of(device) : &NO_DEVICE, bytes, alignment, pointer);
}

ze_result_t release(ze_context_handle_t context, void *pointer) {
    Allocation *freed = allocation_at(pointer);
    REQUIRE(freed && freed->start == (uintptr_t)pointer && freed->parent == get<Context>(context), "%p is not an allocation of the context", pointer);
    destroy(freed);
    by_address.erase(freed->start);
    if (profile().pools_memory) pooled[freed->start] = freed;
    bytes_in_use -= freed->bytes;
    mprotect((void *)freed->pages_start, freed->pages_bytes, PROT_NONE);
    fallocate(arena_file(), FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, freed->pages_start - ARENA_START, freed->pages_bytes);
    return ZE_RESULT_SUCCESS;
}

Allocation *known_at(ze_context_handle_t handle, const void *pointer) {
    Context *context = get<Context>(handle);
    Allocation *found = allocation_at(pointer);
    return found && found->is_known_in(context) ? found : nullptr;
}

ze_result_t get_properties(ze_context_handle_t context, const void *pointer, ze_memory_allocation_properties_t *properties, ze_device_handle_t *device) {
    REQUIRE(properties->stype == ZE_STRUCTURE_TYPE_MEMORY_ALLOCATION_PROPERTIES, "a bad structure for an allocation's properties");
    const Allocation *found = known_at(context, pointer);
    if (!found && pooled.count((uintptr_t)pointer)) found = pooled[(uintptr_t)pointer];
    properties->type = found ? found->type : ZE_MEMORY_TYPE_UNKNOWN;
    if (found && device) {
        *device = found->device && found->device->name ? (ze_device_handle_t)found->device : nullptr;
    }
    return ZE_RESULT_SUCCESS;
}

ze_result_t get_range(ze_context_handle_t context, const void *pointer, void **start, size_t *bytes) {
    const Allocation *found = known_at(context, pointer);
    if (found && start) {
        *start = (void *)found->start;
    }
    if (found && bytes) {
        *bytes = found->bytes;
    }
    return found ? ZE_RESULT_SUCCESS : ZE_RESULT_ERROR_UNKNOWN;
}

} // namespace

int arena_file() {
    static const int file = [] {
        const int made = memfd_create("level-zero-test", MFD_CLOEXEC);
        REQUIRE(made >= 0 && ftruncate(made, ARENA_BYTES) == 0, "cannot make the arena");
        const void *first = mmap((void *)ARENA_START, ARENA_BYTES, PROT_NONE, MAP_SHARED | MAP_FIXED_NOREPLACE | MAP_NORESERVE, made, 0);
        second_mapping = (char *)mmap(nullptr, ARENA_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_NORESERVE, made, 0);
        REQUIRE(first != MAP_FAILED && second_mapping != MAP_FAILED, "cannot map the arena");
        madvise(second_mapping, ARENA_BYTES, MADV_DONTDUMP);
        return made;
    }();
    return file;
}

const std::map<uintptr_t, Allocation *> &allocations() { return by_address; }

Allocation *allocation_at(const void *address) {
    auto after = by_address.upper_bound((uintptr_t)address);
    Allocation *last = after == by_address.begin() ? nullptr : std::prev(after)->second;
    return last && (uintptr_t)address - last->start < last->bytes ? last : nullptr;
}

char *reachable(const void *address) {
    const uintptr_t offset = (uintptr_t)address - ARENA_START;
    return offset < ARENA_BYTES ? second_mapping + offset : (char *)address;
}

TABLE(Mem, ze_mem_dditable_t) {
    table->pfnAllocHost = Entry<allocate_host>::fallible;
    table->pfnAllocDevice = Entry<allocate_device>::fallible;
    table->pfnAllocShared = Entry<allocate_shared>::fallible;
    table->pfnFree = Entry<release>::sure;
    table->pfnGetAllocProperties = Entry<get_properties>::fallible;
    table->pfnGetAddressRange = Entry<get_range>::fallible;
    return ZE_RESULT_SUCCESS;
}
