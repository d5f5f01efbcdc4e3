// The part of the CUDA driver's interface that Invar and its tests call.
//
// There are two devices of 1 GiB: one of compute capability 9.0, and one of 7.5 with little local memory. Work is
// deferred until something waits for it, so a missing wait gives a wrong result. Where the CPU has protection keys,
// the host cannot touch device memory, nor a kernel that of the other device. A guard page follows each allocation.
// The use of anything that a reset has destroyed ends the process.
//
// INVAR_TEST_PROFILE takes these words:
//   heap-access          the devices say that their kernels can use heap memory
//   exclusive-shared     the host may touch shared memory only while the device is idle
//   separate-addresses   registered memory has another address on the device
//   cuda-12              the driver is that of CUDA 12
#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

enum Result {
    SUCCESS,
    INVALID_VALUE,
    OUT_OF_MEMORY,
    NOT_INITIALIZED,
    INVALID_IMAGE = 200,
    INVALID_CONTEXT,
    NOT_FOUND = 500,
    NOT_READY = 600,
    ILLEGAL_ADDRESS = 700,
    CONTEXT_IS_DESTROYED = 709,
    CAPTURE_UNSUPPORTED = 900,
    CAPTURE_INVALIDATED,
    CAPTURE_ISOLATION = 905,
    CAPTURE_IMPLICIT,
    CAPTURED_EVENT,
};

constexpr int DEVICES = 2;
constexpr size_t MEMORY_BYTES = 1 << 30;

using Work = std::function<void()>;

struct Device {
    int ordinal, architecture, local_bytes;
    // Its memory's protection key, or -1.
    int key;
    size_t used;
};

struct Stream;
struct Graph;

struct Context {
    Device *device;
    // Each life of it has a new one, and it is 0 in between.
    unsigned long long id;
    // The first is the default stream.
    std::vector<Stream *> streams;
};

// Something that was made in one life of a context.
struct Made {
    Context *context;
    unsigned long long context_id;

    explicit Made(Context *in) : context(in), context_id(in->id) {}
    void check_alive() const;
};

struct Stream : Made {
    Stream(Context *in, bool blocks) : Made(in), blocking(blocks) {}

    // Whether it and the default stream wait for each other.
    bool blocking;
    std::deque<Work> work;
    size_t queued = 0, done = 0;
    Graph *capture = nullptr;
};

// driver.cpp

extern std::recursive_mutex mutex;
using Lock = std::lock_guard<std::recursive_mutex>;
extern Device devices[DEVICES];

bool has_profile(const char *word);
bool is_started();
// Null if the thread has none, or it has been destroyed.
Context *current_context();

template <class T, class U> Result answer(T *out, U value) {
    if (!is_started()) return NOT_INITIALIZED;
    *out = (T)value;
    return SUCCESS;
}

// memory.cpp

// Runs `work` with the memory that the kernels of `device` can touch, and as little else as can be arranged.
void as_kernel_on(Device *device, const Work &work);
void free_memory_of(Context *context);

// streams.cpp

Stream *resolve(Stream *stream);
Result enqueue(Stream *stream, Work work);
void finish(Stream *stream);
void finish(Context *context);

// graphs.cpp

struct Graph {
    unsigned long long id;
    bool is_valid = true;
    std::vector<Work> nodes;
    std::vector<std::shared_ptr<void>> objects;
};

// For calls that CUDA forbids during any capture, unless the thread's mode is relaxed. They make every capture fail.
Result check_safe_during_capture();
