// Devices, contexts, modules and launches.

#include "driver.h"
#include "grid.h"

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>
#include <string>
#include <sys/mman.h>
#include <unistd.h>

std::recursive_mutex mutex;
Device devices[DEVICES] = {{0, 90, 227 << 10, -1, 0}, {1, 75, 64 << 10, -1, 0}};

namespace {

// What the device must have free to load a module.
constexpr size_t MODULE_BYTES = 1 << 20;

struct Function : Made {
    Entry entry;
    const unsigned *sizes;
};

pid_t started;
Context primaries[DEVICES] = {{&devices[0], 0, {}}, {&devices[1], 0, {}}};
// It is never destroyed, since an exit handler may still call the driver.
thread_local std::vector<Context *> &current = *new std::vector<Context *>;

Context *begin_life(Context *context) {
    static unsigned long long lives;
    Lock lock(mutex);
    if (context->id == 0) {
        context->id = ++lives;
        context->streams = {new Stream(context, true)};
    }
    return context;
}

Result end_life(Context *context) {
    Lock lock(mutex);
    finish(context);
    free_memory_of(context);
    context->id = 0;
    context->streams.clear();
    return SUCCESS;
}

} // namespace

void Made::check_alive() const {
    if (context->id != context_id) {
        fputs("emulator: a stream, event or kernel is used after its context was reset or destroyed\n", stderr);
        abort();
    }
}

bool has_profile(const char *word) {
    const char *profile = getenv("INVAR_TEST_PROFILE");
    return profile && strstr(profile, word);
}

bool is_started() { return started == getpid(); }

Context *current_context() { return current.empty() || current.back()->id == 0 ? nullptr : current.back(); }

extern "C" {

Result cuInit(unsigned) {
    Lock lock(mutex);
    if (!started) {
        for (Device &device : devices) device.key = pkey_alloc(0, PKEY_DISABLE_ACCESS);
        started = getpid();
    }
    return is_started() ? SUCCESS : NOT_INITIALIZED;
}

Result cuDriverGetVersion(int *version) { return answer(version, has_profile("cuda-12") ? 12040 : 13000); }
Result cuGetErrorString(Result result, const char **text) { return answer(text, result == OUT_OF_MEMORY ? "out of memory" : "emulated error"); }
Result cuDeviceGetCount(int *count) { return answer(count, DEVICES); }
Result cuDeviceGet(int *device, int ordinal) { return answer(device, ordinal); }
Result cuDeviceTotalMem_v2(size_t *bytes, int) { return answer(bytes, MEMORY_BYTES); }

Result cuDeviceGetName(char *name, int length, int device) {
    snprintf(name, length, "Emulated sm_%d", devices[device].architecture);
    return SUCCESS;
}

Result cuDeviceGetAttribute(int *value, int attribute, int device) {
    enum { MULTIPROCESSORS = 16, MAJOR = 75, MINOR = 76, PAGEABLE_ACCESS = 88, CONCURRENT_MANAGED = 89, LOCAL_BYTES = 97 };
    switch (attribute) {
    case MULTIPROCESSORS: return answer(value, 4);
    case MAJOR: return answer(value, devices[device].architecture / 10);
    case MINOR: return answer(value, devices[device].architecture % 10);
    case PAGEABLE_ACCESS: return answer(value, has_profile("heap-access"));
    case CONCURRENT_MANAGED: return answer(value, !has_profile("exclusive-shared"));
    case LOCAL_BYTES: return answer(value, devices[device].local_bytes);
    default: return INVALID_VALUE;
    }
}

Result cuDevicePrimaryCtxRetain(Context **context, int device) { return answer(context, begin_life(&primaries[device])); }
Result cuDevicePrimaryCtxReset_v2(int device) { return end_life(&primaries[device]); }

Result cuCtxPushCurrent_v2(Context *context) {
    current.push_back(context);
    return is_started() ? SUCCESS : NOT_INITIALIZED;
}

Result cuCtxPopCurrent_v2(Context **context) {
    if (current.empty()) return INVALID_CONTEXT;
    *context = current.back();
    current.pop_back();
    return SUCCESS;
}

Result cuCtxCreate_v2(Context **context, unsigned, int device) {
    return cuCtxPushCurrent_v2(*context = begin_life(new Context{&devices[device], 0, {}}));
}

Result cuCtxDestroy_v2(Context *context) {
    if (current_context() == context) current.pop_back();
    return end_life(context);
}

Result cuCtxGetCurrent(Context **context) { return answer(context, current.empty() ? nullptr : current.back()); }
Result cuCtxGetDevice(int *device) { return current_context() ? answer(device, current_context()->device->ordinal) : INVALID_CONTEXT; }
Result cuCtxGetId(Context *context, unsigned long long *id) { return context->id ? answer(id, context->id) : CONTEXT_IS_DESTROYED; }

Result cuModuleLoadData(void **module, const size_t *image) {
    if (!current_context()) return INVALID_CONTEXT;
    if (MEMORY_BYTES - current_context()->device->used < MODULE_BYTES) return OUT_OF_MEMORY;
    // The file stays open, so that no other module gets its name.
    int file = memfd_create("kernel", MFD_CLOEXEC);
    if (write(file, image + 1, *image) != (ssize_t)*image) return INVALID_IMAGE;
    *module = dlopen(("/proc/self/fd/" + std::to_string(file)).c_str(), RTLD_NOW);
    return *module ? SUCCESS : INVALID_IMAGE;
}

Result cuModuleGetFunction(Function **function, void *module, const char *name) {
    auto symbol = [&](const char *prefix) { return dlsym(module, (std::string(prefix) + name).c_str()); };
    if (!symbol("entry_")) return NOT_FOUND;
    return answer(function, new Function{Made(current_context()), (Entry)symbol("entry_"), (const unsigned *)symbol("sizes_")});
}

Result cuFuncGetAttribute(int *value, int, Function *) { return answer(value, 0); }
Result cuFuncSetAttribute(Function *, int, int) { return SUCCESS; }

Result cuLaunchKernel(Function *function, unsigned groups, unsigned, unsigned, unsigned group_size, unsigned, unsigned,
                      unsigned local_bytes, Stream *stream, void **arguments, void **) {
    function->check_alive();
    if (function->context != current_context()) return INVALID_CONTEXT;
    Device *device = function->context->device;
    if (groups == 0 || group_size == 0 || group_size > 1024 || (int)local_bytes > device->local_bytes) return INVALID_VALUE;
    std::vector<std::vector<char>> values;
    for (const unsigned *size = function->sizes; *size != 0; size++, arguments++) {
        values.emplace_back((char *)*arguments, (char *)*arguments + *size);
    }
    return enqueue(stream, [=]() mutable {
        std::vector<void *> pointers;
        for (auto &value : values) pointers.push_back(value.data());
        as_kernel_on(device, [&] { run_grid(function->entry, pointers.data(), groups, group_size, local_bytes); });
    });
}
}
