// A Level Zero driver for tests. It sits under the real loader, runs kernels on the CPU, and is as strict and as lazy
// as the specification allows, so that what would go wrong now and then on a GPU goes wrong here every time.
//
// - The host cannot touch device memory, and kernels can touch only what is resident. A guard page follows each
//   allocation, and no address is used twice.
// - Nothing runs until the host waits for it. In a list that is not in order, commands between barriers run backwards.
// - A broken rule ends the process, with a message.
//
// It has two GPUs with no access to each other, and the second has two tiles. docs/level-zero.md lists its profiles.
#pragma once

#include "wire.h"

#include <level_zero/ze_ddi.h>

#include <functional>
#include <map>
#include <mutex>
#include <vector>

#define REQUIRE(condition, ...) ((condition) ? (void)0 : violation(__VA_ARGS__))
[[noreturn]] void violation(const char *format, ...) __attribute__((format(printf, 1, 2)));

// From the words of INVAR_TEST_PROFILE.
struct Profile {
    bool fp64 = true;
    bool host_and_shared_memory = true;
    bool forward_progress = true;
    // As on Intel's driver, every context knows the memory of all.
    bool contexts_share_memory = false;
    // The application is SYCL's runtime, which asks about extensions that were never offered.
    bool under_sycl = false;
    // It has zeInitDrivers, which a process may not mix with zeDriverGet, and zeDeviceSynchronize.
    bool newer_functions = false;
    // As on Intel's driver, a freed block keeps its type, because it lies in a pool, but has no range.
    bool pools_memory = false;
    uint32_t local_bytes = 128 << 10;
    uint64_t max_allocation_bytes = uint64_t{2} << 30;
    int seconds_per_launch = 300;
};
const Profile &profile();

// The lesser of the loader's version and 1.7, which brought in-order lists.
extern ze_api_version_t api_version;
constexpr uint32_t IN_ORDER_FLAG = 2;
constexpr auto IN_ORDER_VERSION = (ze_api_version_t)ZE_MAKE_VERSION(1, 7);
constexpr uint32_t MAX_GROUP_SIZE = 512;
constexpr uint64_t MEMORY_BYTES = uint64_t{8} << 30;
// The first group of engines can only copy.
constexpr uint32_t COMPUTE_GROUP = 1;

struct Device {
    const char *name;
    const Device *parent;

    bool can_use(const Device *owner) const { return owner == this || owner == parent; }
};
const Device *device_of(ze_device_handle_t handle);

// Whatever has a handle, and allocations. It must outlive its children, and the commands that use it.
struct Object {
    virtual ~Object() = default;

    const char *kind = nullptr;
    Object *parent = nullptr;
    int children = 0;
    int commands = 0;

    Object *context() { return parent ? parent->context() : this; }
};

struct Context : Object {
    static constexpr const char *KIND = "context";
};

void enrol(Object *object, const char *kind, Object *parent);
Object *look_up(const void *handle, const char *kind);
ze_result_t destroy(Object *object);

template <class T> T *create(Object *parent) {
    T *object = new T;
    enrol(object, T::KIND, parent);
    return object;
}
template <class T> T *get(const void *handle) { return static_cast<T *>(look_up(handle, T::KIND)); }
template <class T, class Handle> ze_result_t destroy_handle(Handle handle) { return destroy(get<T>(handle)); }

// Every entry point holds one lock. One that can fail first gives the injected fault its chance.
extern std::mutex the_lock;
ze_result_t injected_fault();

template <auto function> struct Entry;
template <class... Arguments, ze_result_t (*function)(Arguments...)> struct Entry<function> {
    static ze_result_t sure(Arguments... arguments) {
        std::lock_guard held(the_lock);
        return function(arguments...);
    }
    static ze_result_t fallible(Arguments... arguments) {
        std::lock_guard held(the_lock);
        const ze_result_t fault = injected_fault();
        return fault != ZE_RESULT_SUCCESS ? fault : function(arguments...);
    }
};

#define TABLE(Name, type) extern "C" ZE_DLLEXPORT ze_result_t zeGet##Name##ProcAddrTable([[maybe_unused]] ze_api_version_t version, type *table)

// memory.cpp

struct Allocation : Object {
    static constexpr const char *KIND = "allocation";
    ze_memory_type_t type;
    const Device *device;
    uintptr_t start;
    size_t bytes;
    uintptr_t pages_start;
    size_t pages_bytes;

    bool is_known_in(Object *other) { return profile().contexts_share_memory || context() == other; }
    bool is_usable_by(Object *other, const Device *user) { return is_known_in(other) && (!device || user->can_use(device)); }
};

int arena_file();
const std::map<uintptr_t, Allocation *> &allocations();
Allocation *allocation_at(const void *address);
// Where the driver itself can reach an address, whatever kind of memory it is in.
char *reachable(const void *address);

// commands.cpp

struct List : Object {
    static constexpr const char *KIND = "command list";
    const Device *device;
    bool computes;
};

// `work` runs later, and until then `used` must live. A barrier has no work.
ze_result_t append(List *list, std::function<void()> work, std::vector<Object *> used, ze_event_handle_t signal, uint32_t wait_count,
                   ze_event_handle_t *waits);
void abandon_commands();
ze_result_t synchronize_device(ze_device_handle_t device);

// kernels.cpp

extern long launch_count;
extern unsigned indirect_access_declared;
ze_result_t append_launch(ze_command_list_handle_t list, ze_kernel_handle_t kernel, const ze_group_count_t *groups, ze_event_handle_t signal,
                          uint32_t wait_count, ze_event_handle_t *waits);

// link.cpp

// The worker's reply, and the text at its start. `launched` names the kernel that is to run, if any, and sets a time limit.
Message ask_worker(const Message &request, std::string &error, const std::string &launched = "");
