// How code on the host reaches a range: whatever of it is device memory is copied to the heap, and back if it is written.
#pragma once

#include "../../../../cpp/algorithms.hpp"
#include "../execution"
#include "../iterator"

#include <vector>

namespace oneapi::dpl::bridge {

namespace detail = invar::detail;
using detail::value_of;
using invar::check, invar::kind_of, invar::memory_kind, invar::op, invar::queue;
using size = std::int64_t;

template <class Policy, class Result = void> using if_policy = std::enable_if_t<is_execution_policy_v<std::decay_t<Policy>>, Result>;

inline queue queue_of(const execution::queue_policy &policy) { return policy.queue(); }

// A host policy uses its thread's own automatic queue. A call from a later destructor than that queue's makes another.
inline queue automatic_queue() {
    static thread_local bool is_destroyed = false;
    if (is_destroyed) {
        return queue::automatic();
    }
    static thread_local struct owner {
        queue own = queue::automatic();
        ~owner() { is_destroyed = true; }
    } thread;
    return thread.own;
}

template <class Policy> queue queue_of(const Policy &) { return automatic_queue(); }

// Uninitialised room on the heap, for plain data.
template <class T> class buffer {
public:
    explicit buffer(size count) : data_(static_cast<T *>(::operator new(static_cast<std::size_t>(detail::bytes_of<T>(count)), ALIGNMENT))) {}

    T *data() const noexcept { return data_.get(); }

private:
    static constexpr std::align_val_t ALIGNMENT{256};
    struct deleter {
        void operator()(T *data) const noexcept { ::operator delete(data, ALIGNMENT); }
    };
    std::unique_ptr<T, deleter> data_;
};

// The stretches of device memory that a call uses. Those that overlap share one copy.
class stage {
public:
    void add(const volatile void *first, size bytes, bool is_written) {
        stretch added{reinterpret_cast<std::uintptr_t>(first), reinterpret_cast<std::uintptr_t>(first) + static_cast<std::uintptr_t>(bytes), is_written};
        if (bytes <= 0 || kind_of(const_cast<const void *>(first)) != memory_kind::device) {
            return;
        }
        for (auto known = stretches_.begin(); known != stretches_.end();) {
            if (known->first < added.last && added.first < known->last) {
                added = {std::min(known->first, added.first), std::max(known->last, added.last), known->is_written || added.is_written};
                known = stretches_.erase(known);
            } else {
                ++known;
            }
        }
        stretches_.push_back(added);
    }

    bool is_empty() const { return stretches_.empty(); }

    void copy_in(const queue &on) {
        for (const stretch &each : stretches_) {
            copies_.emplace_back(each.bytes() + each.padding());
            on.memcpy(copies_.back().data() + each.padding(), reinterpret_cast<const void *>(each.first), each.bytes()).wait();
        }
    }

    // The place of an element in its copy, or else the element's own.
    template <class T> T *moved(T *element) const {
        const auto address = reinterpret_cast<std::uintptr_t>(element);
        for (std::size_t i = 0; i < stretches_.size(); i++) {
            if (stretches_[i].first <= address && address < stretches_[i].last) {
                return reinterpret_cast<T *>(copies_[i].data() + stretches_[i].padding() + (address - stretches_[i].first));
            }
        }
        return element;
    }

    void copy_out(const queue &on) const {
        for (const stretch &each : stretches_) {
            if (each.is_written) {
                on.memcpy(reinterpret_cast<void *>(each.first), moved(reinterpret_cast<const char *>(each.first)), each.bytes()).wait();
            }
        }
    }

private:
    struct stretch {
        std::uintptr_t first, last;
        bool is_written;

        size bytes() const { return static_cast<size>(last - first); }
        // So many bytes before the copy keep its elements aligned.
        size padding() const { return static_cast<size>(first % 256); }
    };
    std::vector<stretch> stretches_;
    std::vector<buffer<char>> copies_;
};

// The `n` elements from `first` on.
template <class It> struct range {
    It first;
    size n;
    bool is_written;
};

template <class It> range<It> read(It first, size n) { return {std::move(first), n, false}; }
template <class It> range<It> written(It first, size n) { return {std::move(first), n, true}; }

// How each kind of iterator reaches memory. `add` tells the stage of it, and `moved` is the iterator over the copies. Any
// kind that is not named here is taken to stay on the host.
template <class It> struct reach {
    static void add(stage &, const range<It> &) {}
    static It moved(const stage &, const range<It> &of) { return of.first; }
};

template <class It> void add_to(stage &copies, It first, size n, bool is_written) { reach<It>::add(copies, {std::move(first), n, is_written}); }
template <class It> It moved_by(const stage &copies, It first, size n) { return reach<It>::moved(copies, {std::move(first), n, false}); }

// Whether the first element of a range is device memory, or is made of some.
template <class It> bool starts_on_device(It first) {
    stage probe;
    add_to(probe, std::move(first), 1, false);
    return !probe.is_empty();
}

// Calls `body` with an iterator that the host can use for the start of each range.
template <class Policy, class Body, class... Its> auto on_host(const Policy &policy, const Body &body, const range<Its> &...ranges) {
    if constexpr (std::is_same_v<Policy, execution::queue_policy>) {
        policy.queue().wait();
    }
    stage copies;
    (reach<Its>::add(copies, ranges), ...);
    if (!copies.is_empty()) {
        copies.copy_in(queue_of(policy));
    }
    const auto call = [&] { return body((copies.is_empty() ? ranges.first : reach<Its>::moved(copies, ranges))...); };
    const auto finish = [&] {
        if (!copies.is_empty()) {
            copies.copy_out(queue_of(policy));
        }
    };
    if constexpr (std::is_void_v<decltype(call())>) {
        call();
        finish();
    } else {
        auto result = call();
        finish();
        return result;
    }
}

template <class T> struct reach<T *> {
    static void add(stage &copies, const range<T *> &of) { copies.add(of.first, of.n * size{sizeof(T)}, of.is_written && !std::is_const_v<T>); }
    static T *moved(const stage &copies, const range<T *> &of) { return copies.moved(of.first); }
};

template <class It> struct reach<std::move_iterator<It>> {
    using Self = std::move_iterator<It>;
    static void add(stage &copies, const range<Self> &of) { add_to(copies, of.first.base(), of.n, of.is_written); }
    static Self moved(const stage &copies, const range<Self> &of) { return Self(moved_by(copies, of.first.base(), of.n)); }
};

template <class It> struct reach<std::reverse_iterator<It>> {
    using Self = std::reverse_iterator<It>;
    static void add(stage &copies, const range<Self> &of) {
        if constexpr (std::is_base_of_v<std::random_access_iterator_tag, category_of<It>>) {
            add_to(copies, of.first.base() - of.n, of.n, of.is_written);
        }
    }
    static Self moved(const stage &copies, const range<Self> &of) { return Self(std::next(moved_by(copies, std::prev(of.first.base(), of.n), of.n), of.n)); }
};

template <class It, class Function> struct reach<transform_iterator<It, Function>> {
    using Self = transform_iterator<It, Function>;
    static void add(stage &copies, const range<Self> &of) { add_to(copies, of.first.base(), of.n, of.is_written); }
    static Self moved(const stage &copies, const range<Self> &of) { return {moved_by(copies, of.first.base(), of.n), of.first.functor()}; }
};

template <class... Its> struct reach<zip_iterator<Its...>> {
    using Self = zip_iterator<Its...>;
    static void add(stage &copies, const range<Self> &of) {
        std::apply([&](const Its &...bases) { (add_to(copies, bases, of.n, of.is_written), ...); }, of.first.base());
    }
    static Self moved(const stage &copies, const range<Self> &of) {
        return std::apply([&](const Its &...bases) { return Self(moved_by(copies, bases, of.n)...); }, of.first.base());
    }
};

template <class Source, class Map> struct reach<permutation_iterator<Source, Map>> {
    using Self = permutation_iterator<Source, Map>;

    // The least index that the range has, and the length of the source from there to the greatest. Only a source in device
    // memory needs them.
    static std::pair<size, size> extent(const range<Self> &of) {
        if (of.n == 0) {
            return {0, 0};
        }
        const auto bounds = [](auto indices, size n) {
            const auto [least, greatest] = std::minmax_element(indices, indices + n);
            return std::pair<size, size>(static_cast<size>(*least), static_cast<size>(*greatest) - static_cast<size>(*least) + 1);
        };
        const auto of_first = [&](size n) { return on_host(execution::seq, [&](auto indices) { return bounds(indices, n); }, read(of.first.indices(), n)); };
        return starts_on_device(of.first.base() + of_first(1).first) ? of_first(of.n) : std::pair<size, size>(0, 0);
    }

    static void add(stage &copies, const range<Self> &of) {
        const auto [least, length] = extent(of);
        add_to(copies, of.first.base() + least, length, of.is_written);
        add_to(copies, of.first.indices(), of.n, false);
    }

    static Self moved(const stage &copies, const range<Self> &of) {
        const auto [least, length] = extent(of);
        return of.first.over(moved_by(copies, of.first.base() + least, length) - least, moved_by(copies, of.first.indices(), of.n));
    }
};

} // namespace oneapi::dpl::bridge
