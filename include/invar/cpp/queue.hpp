// Devices, events and queues. Copies of an event or a queue share one object, which the last of them destroys.
#pragma once

#include "types.hpp"

#include <memory>
#include <vector>

namespace invar {

class device {
public:
    // The one that INVAR_DEVICE names, or else the first GPU that can compute, or else the CPU.
    device() { check(invar_device_default(&handle_)); }
    explicit device(const invar_device *handle) noexcept : handle_(handle) {}

    // This starts no GPU driver.
    static device cpu() { return at(0); }

    // Throws if the default device is not a GPU that can compute, and says why.
    static device gpu() {
        const invar_device *handle = nullptr;
        check(invar_device_default_gpu(&handle));
        return device(handle);
    }

    static std::vector<device> all() {
        std::int64_t count = 0;
        check(invar_device_count(&count));
        std::vector<device> devices;
        for (std::int64_t index = 0; index < count; index++) {
            devices.push_back(at(index));
        }
        return devices;
    }

    invar_device_info info() const {
        invar_device_info properties{};
        properties.struct_size = sizeof properties;
        check(invar_device_get_info(handle_, &properties));
        return properties;
    }

    void trim() const { check(invar_device_trim(handle_)); }
    const invar_device *get() const noexcept { return handle_; }

    friend bool operator==(device a, device b) noexcept { return a.handle_ == b.handle_; }
    friend bool operator!=(device a, device b) noexcept { return a.handle_ != b.handle_; }

private:
    static device at(std::int64_t index) {
        const invar_device *handle = nullptr;
        check(invar_device_get(index, &handle));
        return device(handle);
    }

    const invar_device *handle_ = nullptr;
};

class event {
public:
    // One that has happened.
    event() = default;
    // Takes ownership.
    explicit event(invar_event *handle) : handle_(handle, invar_event_destroy) {}

    void wait() const {
        if (handle_) {
            check(invar_event_wait(get()));
        }
    }

    bool is_complete() const {
        std::int32_t complete = 1;
        if (handle_) {
            check(invar_event_query(get(), &complete));
        }
        return complete != 0;
    }

    invar_event *get() const noexcept { return handle_.get(); }

private:
    std::shared_ptr<invar_event> handle_;
};

using events = std::vector<event>;

// An in-order queue. Its last copy waits for its work, but cannot report a failure: call wait() first.
class queue {
public:
    queue() : queue(device()) {}
    explicit queue(device on, invar_queue_flags flags = 0) : queue(make(invar_queue_create, on.get(), flags)) {}
    // Takes ownership.
    explicit queue(invar_queue *handle) : handle_(handle, invar_queue_destroy) {}

    static queue automatic(invar_queue_flags flags = 0) { return make(invar_queue_create_automatic, flags); }

    static queue on_cuda_stream(void *stream, invar_queue_flags flags = 0) {
        return make(invar_queue_create_on_cuda_stream, stream, flags);
    }

    static queue on_level_zero(void *context, void *ze_device, invar_queue_flags flags = 0) {
        return make(invar_queue_create_on_level_zero, context, ze_device, flags);
    }

    // Calls any queued C function, given the arguments between its queue and its dependencies.
    template <class Function, class... Arguments> event submit(const events &deps, Function function, const Arguments &...arguments) const {
        std::vector<invar_event *> awaited;
        awaited.reserve(deps.size());
        for (const event &dependency : deps) {
            awaited.push_back(dependency.get());
        }
        invar_event *done = nullptr;
        check(function(get(), detail::lower(arguments)..., awaited.data(), static_cast<std::int64_t>(awaited.size()), &done));
        return event(done);
    }

    event barrier(const events &deps = {}) const { return submit(deps, invar_queue_barrier); }

    event memcpy(void *to, const void *from, std::int64_t bytes, const events &deps = {}) const {
        return submit(deps, invar_copy, to, from, bytes);
    }

    // The source comes first, as in SYCL.
    template <class T> event copy(const detail::as_is<T> *from, T *to, std::int64_t count, const events &deps = {}) const {
        static_assert(std::is_trivially_copyable_v<T>, "the elements must be plain data");
        return memcpy(to, from, detail::bytes_of<T>(count), deps);
    }

    // An element has 1, 2, 4, 8 or 16 bytes.
    template <class T> event fill(T *to, const detail::as_is<T> &value, std::int64_t count, const events &deps = {}) const {
        static_assert(std::is_trivially_copyable_v<T>, "the elements must be plain data");
        return submit(deps, invar_fill, static_cast<void *>(to), static_cast<const void *>(&value), std::int64_t{sizeof(T)}, count);
    }

    void wait() const { check(invar_queue_wait(get())); }

    device get_device() const {
        const invar_device *handle = nullptr;
        check(invar_queue_get_device(get(), &handle));
        return device(handle);
    }

    invar_queue *get() const noexcept { return handle_.get(); }

private:
    template <class Create, class... Arguments> static queue make(Create create, Arguments... arguments) {
        invar_queue *handle = nullptr;
        check(create(arguments..., &handle));
        return queue(handle);
    }

    std::shared_ptr<invar_queue> handle_;
};

// While it lives, oneMKL's names use the queue on this thread. Afterwards they use the one that was bound before, which
// must still exist.
class mkl_binding {
public:
    explicit mkl_binding(const queue &bound) : bound_(bound) { check(invar_mkl_bind_queue(bound_.get(), &previous_)); }
    ~mkl_binding() { invar_mkl_bind_queue(previous_, nullptr); }

    mkl_binding(const mkl_binding &) = delete;
    mkl_binding &operator=(const mkl_binding &) = delete;

private:
    queue bound_;
    invar_queue *previous_ = nullptr;
};

} // namespace invar
