// Profiles, the register of handles, and injected faults.

#include "control.h"
#include "driver.h"

#include <cstdarg>
#include <sstream>
#include <unistd.h>
#include <unordered_set>
#include <utility>

std::mutex the_lock;

void violation(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    dprintf(STDERR_FILENO, "Level Zero test driver: ");
    vdprintf(STDERR_FILENO, format, arguments);
    dprintf(STDERR_FILENO, "\n");
    va_end(arguments);
    _exit(EXIT_FAILURE);
}

static Profile read_profile() {
    Profile made;
    const char *text = getenv("INVAR_TEST_PROFILE");
    std::istringstream words(text ? text : "");
    for (std::string word; std::getline(words, word, '+');) {
        if (word == "no-fp64") {
            made.fp64 = false;
        } else if (word == "device-memory-only") {
            made.host_and_shared_memory = false;
        } else if (word == "no-forward-progress") {
            made.forward_progress = false;
        } else if (word == "contexts-share-memory") {
            made.contexts_share_memory = true;
        } else if (word == "small-local-memory") {
            made.local_bytes = 32 << 10;
        } else if (word == "small-allocations") {
            made.max_allocation_bytes = 12 << 20;
        } else if (word == "newer-functions") {
            made.newer_functions = true;
        } else if (word == "pooled-memory") {
            made.pools_memory = true;
        } else if (word == "sycl") {
            made.under_sycl = true;
        } else if (word == "impatient") {
            made.seconds_per_launch = 2;
        } else {
            violation("there is no profile \"%s\"", word.c_str());
        }
    }
    return made;
}

const Profile &profile() {
    static const Profile value = read_profile();
    return value;
}

// Never destroyed, so that calls made while the process exits are still answered.
static auto &live = *new std::unordered_set<const void *>;
static long creation_count;

void enrol(Object *object, const char *kind, Object *parent) {
    object->kind = kind;
    object->parent = parent;
    if (parent) {
        parent->children++;
    }
    live.insert(object);
    creation_count++;
}

Object *look_up(const void *handle, const char *kind) {
    REQUIRE(live.count(handle) && strcmp(((Object *)handle)->kind, kind) == 0, "%p is not a live %s", handle, kind);
    return (Object *)handle;
}

// Only a context's address is used again, as an application must expect. Any other stale handle stays invalid.
ze_result_t destroy(Object *object) {
    REQUIRE(object->commands == 0, "the %s is destroyed while a command uses it", object->kind);
    if (object->children > 0) {
        for (const void *handle : live) {
            REQUIRE(((Object *)handle)->parent != object, "the %s is destroyed before its %s: a leak", object->kind, ((Object *)handle)->kind);
        }
    }
    live.erase(object);
    if (object->parent) {
        object->parent->children--;
    } else {
        delete object;
    }
    return ZE_RESULT_SUCCESS;
}

static driver_fault coming_fault;
static long calls_until_fault;
static bool has_happened;

ze_result_t injected_fault() {
    const bool now = calls_until_fault > 0 && --calls_until_fault == 0;
    has_happened |= now;
    if (has_happened && coming_fault == FAULT_DEVICE_LOST) {
        abandon_commands();
        return ZE_RESULT_ERROR_DEVICE_LOST;
    }
    return now ? ZE_RESULT_ERROR_OUT_OF_DEVICE_MEMORY : ZE_RESULT_SUCCESS;
}

static void inject(driver_fault fault, long nth) {
    std::lock_guard held(the_lock);
    coming_fault = fault;
    calls_until_fault = nth;
    has_happened = false;
}

static int fault_has_happened() {
    std::lock_guard held(the_lock);
    return has_happened;
}

static void recover() { inject(FAULT_OUT_OF_MEMORY, 0); }

template <long *count> static long read_count() {
    std::lock_guard held(the_lock);
    return *count;
}

static long live_objects() {
    std::lock_guard held(the_lock);
    return (long)live.size();
}

static unsigned take_indirect_access() {
    std::lock_guard held(the_lock);
    return std::exchange(indirect_access_declared, 0);
}

extern "C" ZE_DLLEXPORT const driver_control test_driver = {
    inject, fault_has_happened, recover, read_count<&launch_count>, read_count<&creation_count>, live_objects, take_indirect_access,
};
