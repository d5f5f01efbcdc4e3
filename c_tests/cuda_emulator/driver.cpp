// The part of the CUDA driver's interface that Invar and its tests call.
//
// There are two devices of 1 GiB: one of compute capability 9.0, and one of 7.5 with little local memory. Work is
// deferred until something waits for it, so a missing wait gives a wrong result. Where the CPU has protection keys,
// the host cannot touch device memory, nor a kernel that of the other device. A guard page follows each allocation.

#include "grid.h"

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <dlfcn.h>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <sys/mman.h>
#include <unistd.h>
#include <vector>

namespace {

enum Result { SUCCESS, INVALID_VALUE, OUT_OF_MEMORY, NOT_INITIALIZED, INVALID_IMAGE = 200, INVALID_CONTEXT, NOT_FOUND = 500, NOT_READY = 600, ILLEGAL_ADDRESS = 700 };
enum Kind { PINNED, SHARED, DEVICE };

constexpr int DEVICES = 2;
constexpr size_t MEMORY_BYTES = 1 << 30, GRANULE_BYTES = 64 << 10, POISONED_BYTES = 16 << 20;

struct Stream;

struct Context {
    int device, architecture, local_bytes, key;
    size_t used;
    std::vector<Stream *> streams; // The first is the default stream.
};

struct Stream {
    Context *context;
    std::deque<std::function<void()>> work;
    size_t queued = 0, done = 0;
};

struct Event {
    Stream *stream = nullptr;
    size_t position = 0;
    bool asked = false;
};

struct Allocation {
    Kind kind;
    size_t bytes;
    Context *context;
    char *mapping;
    size_t mapped;
};

struct Function {
    Entry entry;
    const unsigned *sizes;
    Context *context;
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

std::recursive_mutex mutex;
using Lock = std::lock_guard<std::recursive_mutex>;
pid_t started;
bool lost;
Context contexts[DEVICES] = {{0, 90, 227 << 10, -1, 0, {}}, {1, 75, 64 << 10, -1, 0, {}}};
thread_local std::vector<Context *> current;
std::map<const char *, Allocation> allocations;

void allow(Context &context, bool allowed) {
    if (context.key >= 0) {
        pkey_set(context.key, allowed ? 0 : PKEY_DISABLE_ACCESS);
    }
}

void with_all_memory(const std::function<void()> &work) {
    for (Context &context : contexts) allow(context, true);
    work();
    for (Context &context : contexts) allow(context, false);
}

std::pair<const char *const, Allocation> *find(const void *address) {
    auto after = allocations.upper_bound((const char *)address);
    if (after == allocations.begin()) return nullptr;
    --after;
    return (const char *)address < after->first + after->second.bytes ? &*after : nullptr;
}

void run_to(Stream *stream, size_t position) {
    while (stream->done < position) {
        auto work = std::move(stream->work.front());
        stream->work.pop_front();
        stream->done++;
        work();
    }
}

void append(Stream *stream, std::function<void()> work) {
    stream->work.push_back(std::move(work));
    stream->queued++;
}

void follow(Stream *stream, Stream *other, size_t position) {
    if (other->done < position) append(stream, [=] { run_to(other, position); });
}

Stream *resolve(Stream *stream) { return (size_t)stream <= 2 ? current.back()->streams[0] : stream; }

// The default stream and the others wait for each other.
Result enqueue(Stream *stream, std::function<void()> work) {
    Lock lock(mutex);
    if (current.empty() || resolve(stream)->context != current.back()) return INVALID_CONTEXT;
    stream = resolve(stream);
    Stream *standard = stream->context->streams[0];
    for (Stream *other : stream->context->streams) {
        if (other != stream && (other == standard || stream == standard)) follow(stream, other, other->queued);
    }
    append(stream, std::move(work));
    return SUCCESS;
}

Result allocate(Kind kind, void **pointer, size_t bytes) {
    Lock lock(mutex);
    if (current.empty()) return INVALID_CONTEXT;
    Context *context = current.back();
    if (bytes == 0) return INVALID_VALUE;
    if (bytes > MEMORY_BYTES - (kind == DEVICE ? context->used : 0)) return OUT_OF_MEMORY;
    // It shares no granule with the heap, and ends as near its guard as its alignment allows.
    size_t usable = (bytes + GRANULE_BYTES - 1) / GRANULE_BYTES * GRANULE_BYTES, mapped = usable + 2 * GRANULE_BYTES;
    char *mapping = (char *)mmap(nullptr, mapped, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    char *first = mapping + GRANULE_BYTES - (size_t)mapping % GRANULE_BYTES;
    char *data = first + usable - (bytes + 255) / 256 * 256;
    mprotect(first, usable, PROT_READ | PROT_WRITE);
    memset(data, 0xff, bytes < POISONED_BYTES ? bytes : POISONED_BYTES);
    if (kind == DEVICE && context->key >= 0) pkey_mprotect(first, usable, PROT_READ | PROT_WRITE, context->key);
    context->used += kind == DEVICE ? bytes : 0;
    allocations[data] = {kind, bytes, context, mapping, mapped};
    *pointer = data;
    return SUCCESS;
}

Result release(const char *pointer, bool pinned) {
    Lock lock(mutex);
    auto found = allocations.find(pointer);
    if (found == allocations.end() || (found->second.kind == PINNED) != pinned) return INVALID_VALUE;
    Allocation allocation = found->second;
    for (Stream *stream : allocation.context->streams) run_to(stream, stream->queued);
    allocation.context->used -= allocation.kind == DEVICE ? allocation.bytes : 0;
    munmap(allocation.mapping, allocation.mapped);
    allocations.erase(found);
    return SUCCESS;
}

// A copy to or from the heap is over when it returns.
Result copy(char *to, size_t to_pitch, const char *from, size_t from_pitch, size_t width, size_t rows, Stream *stream) {
    Lock lock(mutex);
    if (find(to) != find(to + (rows - 1) * to_pitch + width - 1) || find(from) != find(from + (rows - 1) * from_pitch + width - 1)) {
        return INVALID_VALUE;
    }
    Result result = enqueue(stream, [=] {
        with_all_memory([&] {
            for (size_t row = 0; row < rows; row++) memcpy(to + row * to_pitch, from + row * from_pitch, width);
        });
    });
    if (result == SUCCESS && !(find(to) && find(from))) run_to(resolve(stream), resolve(stream)->queued);
    return result;
}

template <class T> Result set(char *to, size_t pitch, T value, size_t count, Stream *stream) {
    Lock lock(mutex);
    if (!find(to) || (size_t)to % sizeof(T) != 0) return INVALID_VALUE;
    return enqueue(stream, [=] {
        with_all_memory([&] {
            for (size_t i = 0; i < count; i++) *(T *)(to + i * pitch) = value;
        });
    });
}

template <class T, class U> Result answer(T *out, U value) {
    if (started != getpid()) return NOT_INITIALIZED;
    *out = (T)value;
    return SUCCESS;
}

} // namespace

extern "C" {

// For tests: pointer queries fail from here on, as they may once a kernel has faulted.
void emulator_lose_devices() { lost = true; }

Result cuInit(unsigned) {
    Lock lock(mutex);
    for (Context &context : contexts) {
        if (!started) {
            context.key = pkey_alloc(0, PKEY_DISABLE_ACCESS);
            context.streams.push_back(new Stream{&context, {}});
        }
    }
    started = started ? started : getpid();
    return started == getpid() ? SUCCESS : NOT_INITIALIZED;
}

Result cuGetErrorString(Result result, const char **text) { return answer(text, result == OUT_OF_MEMORY ? "out of memory" : "emulated error"); }
Result cuDeviceGetCount(int *count) { return answer(count, DEVICES); }
Result cuDeviceGet(int *device, int ordinal) { return answer(device, ordinal); }
Result cuDeviceTotalMem_v2(size_t *bytes, int) { return answer(bytes, MEMORY_BYTES); }
Result cuDevicePrimaryCtxRetain(Context **context, int device) { return answer(context, &contexts[device]); }

Result cuDeviceGetName(char *name, int length, int device) {
    snprintf(name, length, "Emulated sm_%d", contexts[device].architecture);
    return SUCCESS;
}

Result cuDeviceGetAttribute(int *value, int attribute, int device) {
    enum { MULTIPROCESSORS = 16, MAJOR = 75, MINOR = 76, LOCAL_BYTES = 97 };
    switch (attribute) {
    case MULTIPROCESSORS: return answer(value, 4);
    case MAJOR: return answer(value, contexts[device].architecture / 10);
    case MINOR: return answer(value, contexts[device].architecture % 10);
    case LOCAL_BYTES: return answer(value, contexts[device].local_bytes);
    default: return INVALID_VALUE;
    }
}

Result cuCtxPushCurrent_v2(Context *context) {
    current.push_back(context);
    return started == getpid() ? SUCCESS : NOT_INITIALIZED;
}

Result cuCtxPopCurrent_v2(Context **context) {
    if (current.empty()) return INVALID_CONTEXT;
    *context = current.back();
    current.pop_back();
    return SUCCESS;
}

Result cuCtxGetCurrent(Context **context) { return answer(context, current.empty() ? nullptr : current.back()); }
Result cuCtxGetDevice(int *device) { return current.empty() ? INVALID_CONTEXT : answer(device, current.back()->device); }

Result cuMemAlloc_v2(void **pointer, size_t bytes) { return allocate(DEVICE, pointer, bytes); }
Result cuMemAllocManaged(void **pointer, size_t bytes, unsigned) { return allocate(SHARED, pointer, bytes); }
Result cuMemHostAlloc(void **pointer, size_t bytes, unsigned) { return allocate(PINNED, pointer, bytes); }
Result cuMemFree_v2(char *pointer) { return release(pointer, false); }
Result cuMemFreeHost(char *pointer) { return release(pointer, true); }

Result cuPointerGetAttributes(unsigned count, const int *attributes, void **results, const char *address) {
    enum { CONTEXT = 1, MEMORY_TYPE, DEVICE_POINTER, IS_MANAGED = 8, ORDINAL, RANGE_START = 11, RANGE_SIZE };
    Lock lock(mutex);
    if (lost) return ILLEGAL_ADDRESS;
    auto found = find(address);
    for (unsigned i = 0; found && i < count; i++) {
        const Allocation &allocation = found->second;
        switch (attributes[i]) {
        case CONTEXT: *(Context **)results[i] = allocation.context; break;
        case MEMORY_TYPE: *(unsigned *)results[i] = allocation.kind == PINNED ? 1 : 2; break;
        case DEVICE_POINTER: *(const char **)results[i] = address; break;
        case IS_MANAGED: *(unsigned *)results[i] = allocation.kind == SHARED; break;
        case ORDINAL: *(int *)results[i] = allocation.context->device; break;
        case RANGE_START: *(const char **)results[i] = found->first; break;
        case RANGE_SIZE: *(size_t *)results[i] = allocation.bytes; break;
        default: return INVALID_VALUE;
        }
    }
    return started == getpid() ? SUCCESS : NOT_INITIALIZED;
}

Result cuStreamCreate(Stream **stream, unsigned) {
    Lock lock(mutex);
    if (current.empty()) return INVALID_CONTEXT;
    current.back()->streams.push_back(*stream = new Stream{current.back(), {}});
    return SUCCESS;
}

// A stream stays, since events and other streams may still wait for it.
Result cuStreamDestroy_v2(Stream *) { return SUCCESS; }
Result cuStreamGetCtx(Stream *stream, Context **context) { return answer(context, stream->context); }

Result cuStreamSynchronize(Stream *stream) {
    Lock lock(mutex);
    run_to(resolve(stream), resolve(stream)->queued);
    return SUCCESS;
}

Result cuEventCreate(Event **event, unsigned) { return answer(event, new Event); }

Result cuEventDestroy_v2(Event *event) {
    delete event;
    return SUCCESS;
}

Result cuEventRecord(Event *event, Stream *stream) {
    Lock lock(mutex);
    Result result = enqueue(stream, [] {});
    if (result == SUCCESS) *event = {resolve(stream), resolve(stream)->queued, false};
    return result;
}

Result cuEventSynchronize(Event *event) {
    Lock lock(mutex);
    run_to(event->stream, event->position);
    return SUCCESS;
}

// Polling makes progress at the second attempt.
Result cuEventQuery(Event *event) {
    Lock lock(mutex);
    if (event->asked) run_to(event->stream, event->position);
    event->asked = true;
    return event->stream->done >= event->position ? SUCCESS : NOT_READY;
}

Result cuStreamWaitEvent(Stream *stream, Event *event, unsigned) {
    return enqueue(stream, [other = event->stream, position = event->position] { run_to(other, position); });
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

Result cuModuleLoadData(void **module, const size_t *image) {
    // The file stays open, so that no other module gets its name.
    int file = memfd_create("kernel", MFD_CLOEXEC);
    if (write(file, image + 1, *image) != (ssize_t)*image) return INVALID_IMAGE;
    *module = dlopen(("/proc/self/fd/" + std::to_string(file)).c_str(), RTLD_NOW);
    return *module ? SUCCESS : INVALID_IMAGE;
}

Result cuModuleGetFunction(Function **function, void *module, const char *name) {
    auto symbol = [&](const char *prefix) { return dlsym(module, (std::string(prefix) + name).c_str()); };
    if (!symbol("entry_")) return NOT_FOUND;
    return answer(function, new Function{(Entry)symbol("entry_"), (const unsigned *)symbol("sizes_"), current.back()});
}

Result cuFuncGetAttribute(int *value, int, Function *) { return answer(value, 0); }
Result cuFuncSetAttribute(Function *, int, int) { return SUCCESS; }

Result cuLaunchKernel(Function *function, unsigned groups, unsigned, unsigned, unsigned group_size, unsigned, unsigned,
                      unsigned local_bytes, Stream *stream, void **arguments, void **) {
    if (current.empty() || function->context != current.back()) return INVALID_CONTEXT;
    if (groups == 0 || group_size == 0 || group_size > 1024 || (int)local_bytes > function->context->local_bytes) return INVALID_VALUE;
    std::vector<std::vector<char>> values;
    for (const unsigned *size = function->sizes; *size != 0; size++, arguments++) {
        values.emplace_back((char *)*arguments, (char *)*arguments + *size);
    }
    return enqueue(stream, [=]() mutable {
        std::vector<void *> pointers;
        for (auto &value : values) pointers.push_back(value.data());
        allow(*function->context, true);
        run_grid(function->entry, pointers.data(), groups, group_size, local_bytes);
        allow(*function->context, false);
    });
}
}
