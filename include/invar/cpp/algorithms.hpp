// oneDPL's algorithms, with a queue in place of the policy. Iterators are pointers to any kind of memory, or those of
// std::vector. Each call waits for its result. operators.hpp says where function objects run.
#pragma once

#include "memory.hpp"
#include "operators.hpp"
#include "queue.hpp"
#include "sums.hpp"

#include <iterator>

namespace invar {

namespace detail {

template <class It> using value_of = std::remove_cv_t<typename std::iterator_traits<It>::value_type>;
template <class It> inline constexpr invar_data_type type_of = data_type<value_of<It>>();
inline constexpr invar_data_type NO_TYPE = 0;

// The address that an iterator stands for. No element is read, so the iterator may be an end, or lead to device memory.
template <class It> auto address(It iterator) {
    if constexpr (std::is_pointer_v<It>) {
        return iterator;
    } else {
        using Vector = std::vector<value_of<It>>;
        static_assert(!std::is_same_v<value_of<It>, bool> &&
                          (std::is_same_v<It, typename Vector::iterator> || std::is_same_v<It, typename Vector::const_iterator>),
                      "an iterator must be a pointer or a std::vector's");
        return iterator.operator->();
    }
}

template <class It> std::int64_t length(It first, It last) { return last - first; }

template <class In, class Out> constexpr void require_same_elements() {
    static_assert(std::is_same_v<value_of<In>, value_of<Out>>, "the two ranges must have the same type of element");
}

template <class From, class To> constexpr void require_conversion() {
    static_assert(converts<From, To>, "the input's elements must be the output's, or numbers that convert to them");
}

// Makes a call of the C interface and waits for it, so that its operators may then be destroyed.
template <class Function, class... Arguments> void run(const queue &on, Function function, const Arguments &...arguments) {
    on.submit({}, function, arguments...).wait();
}

// Stands for the second range of a transform that has only one.
inline constexpr const invar_none *NO_RANGE = nullptr;
template <class It> inline constexpr invar_data_type second_type_of = std::is_same_v<value_of<It>, invar_none> ? NO_TYPE : type_of<It>;

template <class It, class It2, class T, class Op, class Transform>
T reduced(const queue &on, It first, It last, It2 first2, T init, const Op &op, const Transform &transform) {
    T result = init;
    run(on, invar_transform_reduce, length(first, last), type_of<It>, address(first), second_type_of<It2>, address(first2), data_type<T>(),
        static_cast<void *>(&result), static_cast<const void *>(&init), combining<T>(op).get(),
        transforming<T, value_of<It>, value_of<It2>>(transform).get());
    return result;
}

// The same for one range. A logical operator works in the elements' type too, or 0.5 would become false as an int.
template <class It, class T, class Op, class Transform> T reduced(const queue &on, It first, It last, T init, const Op &op, const Transform &transform) {
    using Sum = joined_t<T, transformed_t<Transform, value_of<It>, T>, Op>;
    return static_cast<T>(reduced(on, first, last, NO_RANGE, static_cast<Sum>(init), op, transform));
}

// Calls `fill`, which writes up to `most` Sums and returns their number. They go to `out`, through a temporary array if they
// must be converted. Returns the end of the output.
template <class Sum, class Out, class Fill> Out with_sums(const queue &on, std::int64_t most, Out out, const Fill &fill) {
    if constexpr (std::is_same_v<Sum, value_of<Out>>) {
        return out + fill(address(out));
    } else {
        const bool is_on_heap = most <= 0 || kind_of(address(out)) == memory_kind::heap;
        const array<unsigned char> room(on, most > 0 ? bytes_of<Sum>(most) : 0, is_on_heap ? memory_kind::heap : memory_kind::device);
        Sum *const sums = reinterpret_cast<Sum *>(room.data());
        const std::int64_t count = fill(sums);
        const identity same;
        run(on, invar_transform, count, data_type<Sum>(), sums, NO_TYPE, nullptr, type_of<Out>, address(out), transforming<value_of<Out>, Sum>(same).get());
        return out + count;
    }
}

// Stands for the initial value of a scan that has none.
struct no_init {};

// The initial value of a scan of Elements, as the C interface takes it, and the type of the sums.
template <class Init, class Element, class Out, class Op> struct start {
    using sum = sum_t<Init, Element, value_of<Out>, Op>;
    explicit start(const Init &init) : value(static_cast<sum>(init)) {}
    const void *get() const { return &value; }
    sum value;
};

template <class Element, class Out, class Op> struct start<no_init, Element, Out, Op> {
    using sum = sum_t<Element, Element, value_of<Out>, Op>;
    explicit start(no_init) {}
    const void *get() const { return nullptr; }
};

template <class Scan, class It, class Out, class Init, class Op, class Transform>
Out scanned(const queue &on, Scan scan, It first, It last, Out out, const Init &init, const Op &op, const Transform &transform) {
    // A transform of the C interface makes the output's elements, so the sums must have their type.
    using Decider = std::conditional_t<std::is_same_v<Transform, invar::op>, invar::op, Op>;
    const start<Init, transformed_t<Transform, value_of<It>, value_of<Out>>, Out, Decider> from(init);
    using Sum = typename decltype(from)::sum;
    return with_sums<Sum>(on, length(first, last), out, [&](Sum *sums) {
        run(on, scan, length(first, last), type_of<It>, address(first), NO_TYPE, nullptr, data_type<Sum>(), sums, from.get(), combining<Sum>(op).get(),
            transforming<Sum, value_of<It>>(transform).get());
        return length(first, last);
    });
}

template <class Scan, class Keys, class It, class Out, class Init, class Equal, class Op>
Out scanned_by_segment(const queue &on, Scan scan, Keys first, Keys last, It values, Out out, const Init &init, const Equal &equal, const Op &op) {
    const start<Init, value_of<It>, Out, Op> from(init);
    using Sum = typename decltype(from)::sum;
    require_conversion<value_of<It>, Sum>();
    return with_sums<Sum>(on, length(first, last), out, [&](Sum *sums) {
        run(on, scan, length(first, last), type_of<Keys>, address(first), type_of<It>, address(values), data_type<Sum>(), sums, from.get(),
            equating<value_of<Keys>>(equal).get(), combining<Sum>(op).get());
        return length(first, last);
    });
}

// An iterator at each of the one or two indices that `find` gives.
template <class Find, class It, class Order> std::pair<It, It> extremes(const queue &on, Find find, It first, It last, const Order &order) {
    std::int64_t indices[2] = {};
    run(on, find, length(first, last), type_of<It>, address(first), ordering<value_of<It>>(order).get(), +indices);
    return {first + indices[0], first + indices[1]};
}

// Copies the elements that `select` picks with `test`, and returns the end of the output.
template <class Select, class It, class Out> Out selected(const queue &on, Select select, It first, It last, Out out, const op &test) {
    require_same_elements<It, Out>();
    std::int64_t count = 0;
    run(on, select, length(first, last), type_of<It>, address(first), address(out), test.get(), &count);
    return out + count;
}

// `values` is nothing, or the type and the address of the values.
template <class Sort, class It, class Order, class... Values> void sort_with(const queue &on, Sort sort, It first, It last, const Order &order, Values... values) {
    run(on, sort, length(first, last), type_of<It>, address(first), values..., ordering<value_of<It>>(order).get(), nullptr);
}

} // namespace detail

// Functors are taken by value, so that a function's name will do.

template <class It, class T = detail::value_of<It>, class Op = std::plus<>>
T reduce(const queue &on, It first, It last, T init = {}, Op op = {}) {
    return detail::reduced(on, first, last, init, op, identity());
}

template <class It, class T, class Op, class Transform> T transform_reduce(const queue &on, It first, It last, T init, Op op, Transform transform) {
    return detail::reduced(on, first, last, init, op, transform);
}

template <class It, class It2, class T, class Op, class Transform>
T transform_reduce(const queue &on, It first, It last, It2 first2, T init, Op op, Transform transform) {
    return detail::reduced(on, first, last, first2, init, op, transform);
}

// The inner product. Products are formed in T if that is at least as wide as the elements.
template <class It, class It2, class T> T transform_reduce(const queue &on, It first, It last, It2 first2, T init) {
    return detail::reduced(on, first, last, first2, init, std::plus<T>(), detail::product_for<T, detail::value_of<It>, detail::value_of<It2>>());
}

template <class It, class Predicate> std::int64_t count_if(const queue &on, It first, It last, Predicate predicate) {
    using namespace detail;
    std::int64_t count = 0;
    run(on, invar_count_if, length(first, last), type_of<It>, address(first), testing<value_of<It>>(predicate).get(), &count);
    return count;
}

template <class It, class Order = std::less<>> It min_element(const queue &on, It first, It last, Order order = {}) {
    return detail::extremes(on, invar_min_element, first, last, order).first;
}

template <class It, class Order = std::less<>> It max_element(const queue &on, It first, It last, Order order = {}) {
    return detail::extremes(on, invar_max_element, first, last, order).first;
}

template <class It, class Order = std::less<>> std::pair<It, It> minmax_element(const queue &on, It first, It last, Order order = {}) {
    return detail::extremes(on, invar_minmax_element, first, last, order);
}

template <class It, class Out, class Op = std::plus<>> Out inclusive_scan(const queue &on, It first, It last, Out out, Op op = {}) {
    return detail::scanned(on, invar_transform_inclusive_scan, first, last, out, detail::no_init(), op, identity());
}

template <class It, class Out, class Op, class T = detail::value_of<Out>> Out inclusive_scan(const queue &on, It first, It last, Out out, Op op, T init) {
    return detail::scanned(on, invar_transform_inclusive_scan, first, last, out, init, op, identity());
}

template <class It, class Out, class Op = std::plus<>, class T = detail::value_of<Out>>
Out exclusive_scan(const queue &on, It first, It last, Out out, T init, Op op = {}) {
    return detail::scanned(on, invar_transform_exclusive_scan, first, last, out, init, op, identity());
}

template <class It, class Out, class Op, class Transform>
Out transform_inclusive_scan(const queue &on, It first, It last, Out out, Op op, Transform transform) {
    return detail::scanned(on, invar_transform_inclusive_scan, first, last, out, detail::no_init(), op, transform);
}

template <class It, class Out, class Op, class Transform, class T = detail::value_of<Out>>
Out transform_inclusive_scan(const queue &on, It first, It last, Out out, Op op, Transform transform, T init) {
    return detail::scanned(on, invar_transform_inclusive_scan, first, last, out, init, op, transform);
}

template <class It, class Out, class Op, class Transform, class T = detail::value_of<Out>>
Out transform_exclusive_scan(const queue &on, It first, It last, Out out, T init, Op op, Transform transform) {
    return detail::scanned(on, invar_transform_exclusive_scan, first, last, out, init, op, transform);
}

template <class It, class It2, class Out, class Transform> Out transform(const queue &on, It first, It last, It2 first2, Out out, Transform f) {
    using namespace detail;
    run(on, invar_transform, length(first, last), type_of<It>, address(first), second_type_of<It2>, address(first2), type_of<Out>, address(out),
        transforming<value_of<Out>, value_of<It>, value_of<It2>>(f).get());
    return out + length(first, last);
}

template <class It, class Out, class Transform> Out transform(const queue &on, It first, It last, Out out, Transform f) {
    return invar::transform(on, first, last, detail::NO_RANGE, out, std::move(f));
}

// A segment is a run of equal keys. Returns the ends of the two outputs.
template <class Keys, class It, class KeysOut, class Out, class Equal = std::equal_to<>, class Op = std::plus<>>
std::pair<KeysOut, Out> reduce_by_segment(const queue &on, Keys first, Keys last, It values, KeysOut keys_out, Out out, Equal equal = {}, Op op = {}) {
    using namespace detail;
    require_same_elements<Keys, KeysOut>();
    using Sum = sum_t<value_of<It>, value_of<It>, value_of<Out>, Op>;
    require_conversion<value_of<It>, Sum>();
    const Out end = with_sums<Sum>(on, length(first, last), out, [&](Sum *sums) {
        std::int64_t count = 0;
        run(on, invar_reduce_by_segment, length(first, last), type_of<Keys>, address(first), type_of<It>, address(values), data_type<Sum>(),
            address(keys_out), sums, equating<value_of<Keys>>(equal).get(), combining<Sum>(op).get(), &count);
        return count;
    });
    return {keys_out + (end - out), end};
}

template <class Keys, class It, class Out, class Equal = std::equal_to<>, class Op = std::plus<>>
Out inclusive_scan_by_segment(const queue &on, Keys first, Keys last, It values, Out out, Equal equal = {}, Op op = {}) {
    return detail::scanned_by_segment(on, invar_inclusive_scan_by_segment, first, last, values, out, detail::no_init(), equal, op);
}

template <class Keys, class It, class Out, class Equal = std::equal_to<>, class Op = std::plus<>, class T = detail::value_of<It>>
Out exclusive_scan_by_segment(const queue &on, Keys first, Keys last, It values, Out out, T init = {}, Equal equal = {}, Op op = {}) {
    return detail::scanned_by_segment(on, invar_exclusive_scan_by_segment, first, last, values, out, init, equal, op);
}

template <class It, class Out, class Predicate> Out copy_if(const queue &on, It first, It last, Out out, Predicate predicate) {
    return detail::selected(on, invar_copy_if, first, last, out, detail::testing<detail::value_of<It>>(predicate));
}

template <class It, class Out, class Equal = std::equal_to<>> Out unique_copy(const queue &on, It first, It last, Out out, Equal equal = {}) {
    return detail::selected(on, invar_unique, first, last, out, detail::equating<detail::value_of<It>>(equal));
}

template <class It, class Equal = std::equal_to<>> It unique(const queue &on, It first, It last, Equal equal = {}) {
    return invar::unique_copy(on, first, last, first, std::move(equal));
}

// For each wanted key, the number of sorted keys before it. The output's elements are std::int64_t.
template <class It, class Wanted, class Out, class Order = std::less<>>
Out lower_bound(const queue &on, It first, It last, Wanted first_wanted, Wanted last_wanted, Out out, Order order = {}) {
    using namespace detail;
    require_same_elements<It, Wanted>();
    require_same_elements<Out, std::int64_t *>();
    run(on, invar_lower_bound, length(first, last), type_of<It>, address(first), length(first_wanted, last_wanted), address(first_wanted),
        address(out), ordering<value_of<It>>(order).get());
    return out + length(first_wanted, last_wanted);
}

template <class It, class Order = std::less<>> void sort(const queue &on, It first, It last, Order order = {}) {
    detail::sort_with(on, invar_sort, first, last, order);
}

template <class It, class Order = std::less<>> void stable_sort(const queue &on, It first, It last, Order order = {}) {
    detail::sort_with(on, invar_stable_sort, first, last, order);
}

// Equal keys keep their order.
template <class Keys, class It, class Order = std::less<>> void sort_by_key(const queue &on, Keys first, Keys last, It values, Order order = {}) {
    detail::sort_with(on, invar_sort_by_key, first, last, order, detail::type_of<It>, detail::address(values));
}

} // namespace invar
