// Allocations, registered memory, virtual ranges, copies and fills.

#include "driver.h"

#include <cstring>
#include <map>
#include <sys/mman.h>

namespace {

constexpr size_t PAGE_BYTES = 4 << 10, GRANULE_BYTES = 64 << 10, POISONED_BYTES = 16 << 20;
constexpr int READ_WRITE = PROT_READ | PROT_WRITE;

enum Kind { PINNED, SHARED, DEVICE };
enum Origin { ALLOCATED, REGISTERED, MAPPED };

struct Range {
    char *start;
    size_t bytes;
};

struct Allocation {
    Kind kind;
    Origin origin;
    size_t bytes;
    Device *device;
    // Null for a mapping.
    Context *context;
    // The pages that an allocation lies in, or the virtual range of a mapping.
    Range around;
    // Its first byte's addresses, which differ only for registered memory.
    char *on_host, *on_device;
    // The devices that have been given access to a mapping.
    bool access[DEVICES] = {};
};

struct Copy2D {
    struct {
        size_t x, y;
        int type;
        void *host;
        char *address;
        void *array;
        size_t pitch;
    } from, to;
    size_t width, height;
};

struct Location {
    int type, id;
};

bool lost;
// It is never destroyed, since an exit handler may still call the driver.
std::map<char *, Allocation> &allocations = *new std::map<char *, Allocation>;
std::map<char *, size_t> reservations;

std::pair<char *const, Allocation> *find(const char *address) {
    auto after = allocations.upper_bound((char *)address);
    if (after == allocations.begin()) return nullptr;
    --after;
    return address < after->first + after->second.bytes ? &*after : nullptr;
}

void allow(const Device &device, bool allowed) {
    if (device.key >= 0) pkey_set(device.key, allowed ? 0 : PKEY_DISABLE_ACCESS);
}

// Opens to the host the mappings that `device` has access to, or with none closes them all.
void open_mappings_for(const Device *device) {
    for (auto &[start, allocation] : allocations) {
        if (allocation.origin == MAPPED) mprotect(start, allocation.bytes, device && allocation.access[device->ordinal] ? READ_WRITE : PROT_NONE);
    }
}

// Sets the protection of what kernels must not touch around registered memory: the page after it, which tests keep for
// themselves, and its host address if that is not the device's.
void protect_around_registered(int protection) {
    for (auto &[start, allocation] : allocations) {
        if (allocation.origin != REGISTERED || start != allocation.on_host) continue;
        mprotect(start + allocation.bytes, PAGE_BYTES, protection);
        if (allocation.on_device != start) mprotect(start, allocation.bytes, protection);
    }
}

Result enqueue_copying(Stream *stream, const Work &work) {
    if (!current_context()) return INVALID_CONTEXT;
    return enqueue(stream, [work, copier = current_context()->device] {
        for (const Device &device : devices) allow(device, true);
        open_mappings_for(copier);
        work();
        open_mappings_for(nullptr);
        for (const Device &device : devices) allow(device, false);
    });
}

// Even host memory needs a little room on the device, for its page tables.
Result allocate(Kind kind, void **pointer, size_t bytes) {
    Lock lock(mutex);
    Context *context = current_context();
    if (!context) return INVALID_CONTEXT;
    if (const Result result = check_safe_during_capture()) return result;
    if (bytes == 0) return INVALID_VALUE;
    Device *device = context->device;
    if (bytes > MEMORY_BYTES - (kind == DEVICE ? device->used : 0) || device->used == MEMORY_BYTES) return OUT_OF_MEMORY;
    // It shares no granule with the heap, and ends as near its guard as its alignment allows.
    size_t usable = (bytes + GRANULE_BYTES - 1) / GRANULE_BYTES * GRANULE_BYTES, mapped = usable + 2 * GRANULE_BYTES;
    char *mapping = (char *)mmap(nullptr, mapped, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    char *first = mapping + GRANULE_BYTES - (size_t)mapping % GRANULE_BYTES;
    char *data = first + usable - (bytes + 255) / 256 * 256;
    mprotect(first, usable, READ_WRITE);
    memset(data, 0xff, bytes < POISONED_BYTES ? bytes : POISONED_BYTES);
    if (kind == DEVICE && device->key >= 0) pkey_mprotect(first, usable, READ_WRITE, device->key);
    device->used += kind == DEVICE ? bytes : 0;
    allocations[data] = {kind, ALLOCATED, bytes, device, context, {mapping, mapped}, data, data};
    *pointer = data;
    return SUCCESS;
}

void forget(char *start) {
    const Allocation allocation = allocations.extract(start).mapped();
    if (allocation.origin != ALLOCATED) return;
    allocation.device->used -= allocation.kind == DEVICE ? allocation.bytes : 0;
    munmap(allocation.around.start, allocation.around.bytes);
}

Result release(char *pointer, bool pinned) {
    Lock lock(mutex);
    if (const Result result = check_safe_during_capture()) return result;
    auto found = allocations.find(pointer);
    if (found == allocations.end() || found->second.origin != ALLOCATED || (found->second.kind == PINNED) != pinned) return INVALID_VALUE;
    finish(found->second.context);
    forget(pointer);
    return SUCCESS;
}

// Whether one copy may cover both addresses.
bool are_together(const char *first, const char *last) {
    const auto one = find(first), other = find(last);
    return one == other || (one && other && one->second.origin == MAPPED && one->second.around.start == other->second.around.start);
}

// A copy to or from the heap is over when it returns.
Result copy(char *to, size_t to_pitch, const char *from, size_t from_pitch, size_t width, size_t rows, Stream *stream) {
    Lock lock(mutex);
    if (!are_together(to, to + (rows - 1) * to_pitch + width - 1) || !are_together(from, from + (rows - 1) * from_pitch + width - 1)) {
        return INVALID_VALUE;
    }
    Result result = enqueue_copying(stream, [=] {
        for (size_t row = 0; row < rows; row++) memcpy(to + row * to_pitch, from + row * from_pitch, width);
    });
    if (result == SUCCESS && !(find(to) && find(from))) finish(resolve(stream));
    return result;
}

template <class T> Result set(char *to, size_t pitch, T value, size_t count, Stream *stream) {
    Lock lock(mutex);
    if (!find(to) || (size_t)to % sizeof(T) != 0) return INVALID_VALUE;
    return enqueue_copying(stream, [=] {
        for (size_t i = 0; i < count; i++) *(T *)(to + i * pitch) = value;
    });
}

} // namespace

void as_kernel_on(Device *device, const Work &work) {
    allow(*device, true);
    open_mappings_for(device);
    protect_around_registered(PROT_NONE);
    work();
    protect_around_registered(READ_WRITE);
    open_mappings_for(nullptr);
    allow(*device, false);
}

void free_memory_of(Context *context) {
    std::vector<char *> starts;
    for (const auto &[start, allocation] : allocations) {
        if (allocation.context == context) starts.push_back(start);
    }
    for (char *start : starts) forget(start);
}

extern "C" {

// For tests: pointer queries fail from here on, as they may once a kernel has faulted.
void emulator_lose_devices() { lost = true; }

Result cuMemAlloc_v2(void **pointer, size_t bytes) { return allocate(DEVICE, pointer, bytes); }
Result cuMemAllocManaged(void **pointer, size_t bytes, unsigned) { return allocate(SHARED, pointer, bytes); }
Result cuMemHostAlloc(void **pointer, size_t bytes, unsigned) { return allocate(PINNED, pointer, bytes); }
Result cuMemFree_v2(char *pointer) { return release(pointer, false); }
Result cuMemFreeHost(char *pointer) { return release(pointer, true); }

Result cuMemGetInfo_v2(size_t *free, size_t *total) {
    Lock lock(mutex);
    *total = MEMORY_BYTES;
    return answer(free, MEMORY_BYTES - current_context()->device->used);
}

// It takes whole pages of a shared mapping.
Result cuMemHostRegister_v2(char *start, size_t bytes, unsigned) {
    Lock lock(mutex);
    char *on_device = has_profile("separate-addresses") ? (char *)mremap(start, 0, bytes, MREMAP_MAYMOVE) : start;
    if (on_device == MAP_FAILED || ((size_t)start | bytes) % PAGE_BYTES != 0) return INVALID_VALUE;
    allocations[start] = allocations[on_device] = {PINNED, REGISTERED, bytes, current_context()->device, current_context(), {}, start, on_device};
    return SUCCESS;
}

Result cuMemHostUnregister(char *start) {
    Lock lock(mutex);
    allocations.erase(allocations.extract(start).mapped().on_device);
    return SUCCESS;
}

Result cuMemHostGetDevicePointer_v2(char **on_device, char *start, unsigned) {
    Lock lock(mutex);
    return answer(on_device, allocations.at(start).on_device);
}

Result cuMemAddressReserve(char **start, size_t bytes, size_t, char *, unsigned long long) {
    Lock lock(mutex);
    *start = (char *)mmap(nullptr, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    reservations[*start] = bytes;
    return SUCCESS;
}

// A handle is its device. The properties begin with two integers and a location.
Result cuMemCreate(Device **handle, size_t, const Location *properties, unsigned long long) { return answer(handle, &devices[properties[1].id]); }

Result cuMemMap(char *start, size_t bytes, size_t, Device *handle, unsigned long long) {
    Lock lock(mutex);
    const auto &[range_start, range_bytes] = *std::prev(reservations.upper_bound(start));
    allocations[start] = {DEVICE, MAPPED, bytes, handle, nullptr, {range_start, range_bytes}, nullptr, start};
    return SUCCESS;
}

// For one whole mapping and one device, which may then read and write it.
Result cuMemSetAccess(char *start, size_t, const Location *user, size_t) {
    Lock lock(mutex);
    allocations.at(start).access[user->id] = true;
    return SUCCESS;
}

Result cuMemGetAccess(unsigned long long *flags, const Location *user, const char *address) {
    Lock lock(mutex);
    const auto found = find(address);
    return found && found->second.origin == MAPPED ? answer(flags, found->second.access[user->id] ? 3 : 0) : INVALID_VALUE;
}

Result cuPointerGetAttributes(unsigned count, const int *attributes, void **results, const char *address) {
    enum { CONTEXT = 1, MEMORY_TYPE, DEVICE_POINTER, HOST_POINTER, IS_MANAGED = 8, ORDINAL, RANGE_START = 11, RANGE_SIZE, POOL = 17, MAPPING_SIZE, MAPPING_START };
    Lock lock(mutex);
    if (lost) return ILLEGAL_ADDRESS;
    auto found = find(address);
    for (unsigned i = 0; found && i < count; i++) {
        const auto &[start, allocation] = *found;
        const Range range = allocation.origin == MAPPED ? allocation.around : Range{start, allocation.bytes};
        switch (attributes[i]) {
        case CONTEXT: *(Context **)results[i] = allocation.context; break;
        case MEMORY_TYPE: *(unsigned *)results[i] = allocation.kind == PINNED ? 1 : 2; break;
        case DEVICE_POINTER: *(char **)results[i] = current_context() ? allocation.on_device + (address - start) : nullptr; break;
        case HOST_POINTER: *(char **)results[i] = allocation.kind == DEVICE ? nullptr : allocation.on_host + (address - start); break;
        case IS_MANAGED: *(unsigned *)results[i] = allocation.kind == SHARED; break;
        case ORDINAL: *(int *)results[i] = allocation.device->ordinal; break;
        case RANGE_START: *(char **)results[i] = range.start; break;
        case RANGE_SIZE: *(size_t *)results[i] = range.bytes; break;
        case POOL: *(void **)results[i] = nullptr; break;
        case MAPPING_SIZE: *(size_t *)results[i] = allocation.bytes; break;
        case MAPPING_START: *(char **)results[i] = start; break;
        default: return INVALID_VALUE;
        }
    }
    return is_started() ? SUCCESS : NOT_INITIALIZED;
}

Result cuMemcpyAsync(char *to, const char *from, size_t bytes, Stream *stream) {
    return bytes == 0 ? SUCCESS : copy(to, 0, from, 0, bytes, 1, stream);
}

Result cuMemcpy2DAsync_v2(const Copy2D *rows, Stream *stream) {
    if (rows->width > rows->to.pitch || rows->width > rows->from.pitch) return INVALID_VALUE;
    return copy(rows->to.address, rows->to.pitch, rows->from.address, rows->from.pitch, rows->width, rows->height, stream);
}

Result cuMemsetD8Async(char *to, unsigned char value, size_t count, Stream *stream) { return set(to, 1, value, count, stream); }
Result cuMemsetD16Async(char *to, unsigned short value, size_t count, Stream *stream) { return set(to, 2, value, count, stream); }
Result cuMemsetD32Async(char *to, unsigned value, size_t count, Stream *stream) { return set(to, 4, value, count, stream); }

Result cuMemsetD2D32Async(char *to, size_t pitch, unsigned value, size_t width, size_t rows, Stream *stream) {
    return width == 1 ? set(to, pitch, value, rows, stream) : INVALID_VALUE;
}
}
