// Memory of each kind, with an owner.
#pragma once

#include "queue.hpp"

#include <thread>
#include <utility>

namespace invar {

enum class memory_kind : invar_memory_kind {
    heap = INVAR_MEMORY_HEAP,
    pinned = INVAR_MEMORY_PINNED,
    shared = INVAR_MEMORY_SHARED,
    device = INVAR_MEMORY_DEVICE,
};

inline memory_kind kind_of(const void *pointer) {
    invar_memory_kind kind = INVAR_MEMORY_HEAP;
    check(invar_pointer_kind(pointer, &kind, nullptr));
    return static_cast<memory_kind>(kind);
}

// An array for a queue's device. It is freed once that queue's work has finished; other queues' is the caller's to wait for.
template <class T> class array {
    static_assert(std::is_trivially_copyable_v<T> && alignof(T) <= 256, "the elements must be plain data");

public:
    // Uninitialised.
    array(const queue &owner, std::int64_t count, memory_kind kind = memory_kind::device) : owner_(owner), size_(count) {
        void *memory = nullptr;
        check(invar_malloc(owner.get(), detail::lower(kind), detail::bytes_of<T>(count), &memory));
        data_ = static_cast<T *>(memory);
    }

    // Waits for the copy.
    array(const queue &owner, const std::vector<T> &contents, memory_kind kind = memory_kind::device)
        : array(owner, static_cast<std::int64_t>(contents.size()), kind) {
        owner.copy(contents.data(), data_, size_).wait();
    }

    array(array &&other) noexcept
        : owner_(other.owner_), data_(std::exchange(other.data_, nullptr)), size_(std::exchange(other.size_, 0)) {}

    array &operator=(array other) noexcept {
        std::swap(owner_, other.owner_);
        std::swap(data_, other.data_);
        std::swap(size_, other.size_);
        return *this;
    }

    ~array() {
        if (data_) {
            drain();
            invar_free(data_);
        }
    }

    // The contents, after the queue's work so far.
    std::vector<T> to_vector() const {
        std::vector<T> contents(static_cast<std::size_t>(size_));
        owner_.copy(data_, contents.data(), size_).wait();
        return contents;
    }

    T *data() const noexcept { return data_; }
    T *begin() const noexcept { return data_; }
    T *end() const noexcept { return data_ + size_; }
    std::int64_t size() const noexcept { return size_; }

private:
    // It polls, because a wait would take an error that the caller's next wait should get.
    void drain() const noexcept {
        invar_event *done = nullptr;
        std::int32_t complete = invar_queue_barrier(owner_.get(), nullptr, 0, &done) != INVAR_SUCCESS;
        while (!complete && invar_event_query(done, &complete) == INVAR_SUCCESS && !complete) {
            std::this_thread::yield();
        }
        invar_event_destroy(done);
    }

    queue owner_;
    T *data_ = nullptr;
    std::int64_t size_;
};

} // namespace invar
