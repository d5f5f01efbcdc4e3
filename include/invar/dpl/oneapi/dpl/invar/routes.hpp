// Which calls go to the library, and how their ranges become its arrays. A contiguous range is passed as it is. Any other is
// copied to the heap, and back if it is written.
#pragma once

#include "../functional"
#include "loops.hpp"

namespace oneapi::dpl::bridge {

using detail::role;

template <class T> constexpr bool check_plain() {
    if constexpr (std::is_object_v<T>) {
        return std::is_trivially_copy_constructible_v<T> && std::is_trivially_destructible_v<T> && std::is_copy_assignable_v<T> && sizeof(T) <= 256 &&
               alignof(T) <= 16 && !std::is_same_v<T, discarded>;
    } else {
        return false;
    }
}

// Whether the library takes elements of this type.
template <class T> inline constexpr bool is_plain = check_plain<T>();

template <class It> constexpr bool check_contiguous() {
    if constexpr (!is_plain<value_of<It>>) {
        return false;
    } else if constexpr (std::is_pointer_v<It>) {
        return !std::is_volatile_v<std::remove_pointer_t<It>>;
    } else {
#ifdef __cpp_lib_ranges
        return std::contiguous_iterator<It>;
#else
        using Vector = std::vector<value_of<It>>;
        return !std::is_same_v<value_of<It>, bool> && detail::is_one_of<It, typename Vector::iterator, typename Vector::const_iterator>;
#endif
    }
}

// Whether these lead to arrays of plain data.
template <class... Its> inline constexpr bool are_contiguous = (check_contiguous<Its>() && ...);

template <class It> auto pointer_of(It contiguous) {
    if constexpr (std::is_pointer_v<It>) {
        return contiguous;
    } else {
        return contiguous.operator->();
    }
}

template <class Function> inline constexpr bool is_op = std::is_same_v<Function, op>;

// Whether the library has this function on plain data for every device.
template <role Role, class Function, class Result, class A, class B = invar_none> constexpr bool runs_anywhere() {
    if constexpr (!is_plain<Result> || !is_plain<A> || !is_plain<B>) {
        return false;
    } else if constexpr (std::is_same_v<Function, identity>) {
        return Role == role::transform && detail::converts<A, Result>;
    } else {
        return is_op<Function> || detail::is_builtin<Role, Function, Result, A, B>();
    }
}

// Whether the library can run it at all. It calls other functions on several threads, through const references.
template <class Policy, role Role, class Function, class Result, class A, class B = invar_none> constexpr bool library_runs() {
    if constexpr (runs_anywhere<Role, Function, Result, A, B>()) {
        return true;
    } else if constexpr (!is_parallel<Policy> || !is_plain<Result> || !is_plain<A> || !is_plain<B>) {
        return false;
    } else if constexpr (std::is_same_v<B, invar_none>) {
        return std::is_invocable_r_v<Result, const Function &, const A &>;
    } else {
        return std::is_invocable_r_v<Result, const Function &, const A &, const B &>;
    }
}

template <class Policy, class Predicate, class It> inline constexpr bool library_tests = library_runs<Policy, role::test, Predicate, bool, value_of<It>>();

// These two are for ranges with one type of element.
template <class Policy, role Role, class Function, class It, class... Others> constexpr bool library_compares() {
    if constexpr ((std::is_same_v<value_of<It>, value_of<Others>> && ...)) {
        return library_runs<Policy, Role, Function, bool, value_of<It>, value_of<It>>();
    } else {
        return false;
    }
}
template <class Policy, class Equal, class... Its> inline constexpr bool library_equates = library_compares<Policy, role::test, Equal, Its...>();
template <class Policy, class Order, class... Its> inline constexpr bool library_orders = library_compares<Policy, role::order, Order, Its...>();

// An algorithm that only passes over its ranges once is not worth copying them for, unless only the library has its function.
template <class Function, class... Its> inline constexpr bool is_direct = is_op<Function> || are_contiguous<Its...>;

// Whether a search is so short that a loop here is quicker than a call of the library.
template <class Policy, class Function, class... Its> bool is_short(size n, Its... firsts) {
    constexpr size LONGEST = 2048;
    if constexpr (is_op<Function> || std::is_same_v<std::decay_t<Policy>, execution::queue_policy>) {
        return false;
    } else {
        return n <= LONGEST && ((kind_of(pointer_of(firsts)) == memory_kind::heap) && ...);
    }
}

// Copies n elements on the host.
template <class Policy, class It, class Out> void copy_each(const Policy &policy, It first, size n, Out out) {
    each(policy, are_contiguous<It> ? LIGHT : LIGHT / 8, n, [](const It &from, const Out &to) { *to = *from; }, read(first, n), written(out, n));
}

// An array of T with the n elements from `first` on.
template <class It, class T = value_of<It>> class input {
public:
    template <class Policy> input([[maybe_unused]] const Policy &policy, It first, size n) : n_(n) {
        if constexpr (IS_GIVEN) {
            data_ = const_cast<T *>(pointer_of(first));
        } else {
            data_ = copy_.emplace(n).data();
            each(policy, LIGHT / 8, n, [](const It &from, T *to) { new (to) T(*from); }, read(first, n), range<T *>{data_, 0, false});
        }
    }

    T *begin() const { return data_; }
    T *end() const { return data_ + n_; }

    static constexpr bool IS_GIVEN = are_contiguous<It> && std::is_same_v<T, value_of<It>>;

private:
    std::optional<buffer<T>> copy_;
    T *data_;
    size n_;
};

// Calls `rearrange(queue, first, last)` on an array with the range's elements, and leaves those in the range. Returns the
// same place in the range as it returns in the array.
template <class Policy, class It, class Rearrange> It in_place(const Policy &policy, It first, It last, const Rearrange &rearrange) {
    const size n = std::distance(first, last);
    const input<It> array(policy, first, n);
    const size returned = rearrange(queue_of(policy), array.begin(), array.end()) - array.begin();
    if constexpr (!input<It>::IS_GIVEN) {
        copy_each(policy, array.begin(), n, first);
    }
    return std::next(first, returned);
}

// Calls `fill` with an array for up to `most` values of type T. Those before the pointer that it returns go to `out`, whose
// end this returns.
template <class T, class Policy, class Out, class Fill> Out with_output(const Policy &policy, size most, Out out, const Fill &fill) {
    const auto count_filled = [&](T *array) -> size { return fill(array) - array; };
    if constexpr (are_contiguous<Out> && detail::converts<T, value_of<Out>>) {
        return out + (detail::with_sums<T>(queue_of(policy), most, pointer_of(out), count_filled) - pointer_of(out));
    } else {
        const buffer<T> array(most);
        const size count = count_filled(array.data());
        copy_each(policy, array.data(), count, out);
        return std::next(out, count);
    }
}

// An output on the host whose length is not known beforehand. Values for device memory wait in a vector of T.
template <class T, class Out> class appender {
public:
    explicit appender(Out out) : out_(out), is_on_device_(CAN_WAIT && starts_on_device(out)) {}

    // It is its own output iterator.
    struct iterator {
        using iterator_category = std::output_iterator_tag;
        using value_type = void;
        using difference_type = std::ptrdiff_t;
        using pointer = void;
        using reference = void;

        template <class Value, class = std::enable_if_t<!std::is_same_v<std::decay_t<Value>, iterator>>> void operator=(Value &&value) const {
            owner->append(std::forward<Value>(value));
        }
        const iterator &operator*() const { return *this; }
        iterator &operator++() { return *this; }
        iterator operator++(int) { return *this; }

        appender *owner;
    };
    iterator begin() { return {this}; }

    template <class Value> void append(Value &&value) {
        if constexpr (CAN_WAIT) {
            if (is_on_device_) {
                return waiting_.push_back(std::forward<Value>(value));
            }
        }
        *out_ = std::forward<Value>(value);
        ++out_;
    }

    // Returns the end of the output.
    template <class Policy> Out finish([[maybe_unused]] const Policy &policy) {
        if constexpr (CAN_WAIT) {
            if (is_on_device_) {
                copy_each(policy, waiting_.cbegin(), static_cast<size>(waiting_.size()), out_);
                std::advance(out_, waiting_.size());
            }
        }
        return out_;
    }

private:
    static constexpr bool CAN_WAIT = std::is_copy_constructible_v<T>;
    Out out_;
    bool is_on_device_;
    std::vector<T> waiting_;
};

// The type in which the elements of two ranges wait for an output.
template <class It, class It2, class Out> using merged_value = std::conditional_t<std::is_same_v<value_of<It>, value_of<It2>>, value_of<It>, value_of<Out>>;

// Calls `body(first, last)` with the host's iterators for a range, and returns the same place in the range as it does.
template <class Policy, class It, class Body> It serially(const Policy &policy, const range<It> &all, const Body &body) {
    return std::next(all.first, on_host(policy, [&](It first) -> size { return std::distance(first, body(first, std::next(first, all.n))); }, all));
}

// The range between two iterators.
template <class It> range<It> read_between(It first, It last) { return read(first, std::distance(first, last)); }
template <class It> range<It> written_between(It first, It last) { return written(first, std::distance(first, last)); }

// Calls `body(first, last, first2, last2)` with the host's iterators for two ranges.
template <class Policy, class It, class It2, class Body> auto on_host_pair(const Policy &policy, const range<It> &a, const range<It2> &b, const Body &body) {
    return on_host(policy, [&](It first, It2 first2) { return body(first, std::next(first, a.n), first2, std::next(first2, b.n)); }, a, b);
}

// A predicate for the elements that equal `value`, which runs anywhere if they are numbers of its type.
template <class It, class T> auto equal_to_value(const T &value) {
    if constexpr (are_contiguous<It> && std::is_same_v<T, value_of<It>> && detail::builtin<std::equal_to<>>::takes<T>) {
        return invar::bind_second(std::equal_to<>(), value);
    } else {
        return [&value](const auto &element) -> bool { return element == value; };
    }
}

} // namespace oneapi::dpl::bridge
