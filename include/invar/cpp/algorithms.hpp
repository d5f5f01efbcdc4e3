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

// An algorithm's pointers lead to elements, which may themselves be pointers or enumerators.
template <class T> auto lower_unless_pointer(const T &argument) {
    if constexpr (std::is_pointer_v<T>) {
        return argument;
    } else {
        return lower(argument);
    }
}

// Makes a call of the C interface and waits for it, so that its operators may then be destroyed.
template <class Function, class... Arguments> void run(const queue &on, Function function, const Arguments &...arguments) {
    check(function(on.get(), lower_unless_pointer(arguments)..., nullptr, 0, nullptr));
    on.wait();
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

// The address of an output that need only hold what is written. An empty vector has none, so `spare` stands in.
template <class Out> void *counted_address(Out out, void *spare) { return address(out) ? address(out) : spare; }

// Room for one element of any type.
struct alignas(16) spare_element {
    unsigned char bytes[256];
};

// What `find` returns, given the `operands` that follow the first range.
template <class Find, class It, class... Operands> std::int64_t found(const queue &on, Find find, It first, It last, Operands... operands) {
    std::int64_t reply = 0;
    run(on, find, length(first, last), type_of<It>, address(first), operands..., &reply);
    return reply;
}

// Writes one of `answers` for each wanted key, and returns their end.
template <class Search, class It, class Wanted, class Out, class Order>
Out searched(const queue &on, Search search, It first, It last, Wanted first_wanted, Wanted last_wanted, Out answers, const Order &order) {
    require_same_elements<It, Wanted>();
    run(on, search, length(first, last), type_of<It>, address(first), length(first_wanted, last_wanted), address(first_wanted), address(answers),
        ordering<value_of<It>>(order).get());
    return answers + length(first_wanted, last_wanted);
}

template <class Sift, class It, class It2, class Out, class Order>
Out sifted(const queue &on, Sift sift, It first, It last, It2 first2, It2 last2, Out out, const Order &order) {
    require_same_elements<It, It2>();
    require_same_elements<It, Out>();
    spare_element spare;
    std::int64_t count = 0;
    run(on, sift, length(first, last), type_of<It>, address(first), length(first2, last2), address(first2), counted_address(out, &spare),
        ordering<value_of<It>>(order).get(), &count);
    return out + count;
}

// Copies the elements that `select` picks with `test`, and returns the end of the output.
template <class Select, class It, class Out> Out selected(const queue &on, Select select, It first, It last, Out out, const op &test) {
    require_same_elements<It, Out>();
    spare_element spare;
    return out + found(on, select, first, last, counted_address(out, &spare), test.get());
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

template <class It, class Out, class Predicate> Out remove_copy_if(const queue &on, It first, It last, Out out, Predicate predicate) {
    return detail::selected(on, invar_remove_if, first, last, out, detail::testing<detail::value_of<It>>(predicate));
}

template <class It, class Predicate> It remove_if(const queue &on, It first, It last, Predicate predicate) {
    return invar::remove_copy_if(on, first, last, first, std::move(predicate));
}

template <class It, class Predicate> It stable_partition(const queue &on, It first, It last, Predicate predicate) {
    return first + detail::found(on, invar_stable_partition, first, last, detail::testing<detail::value_of<It>>(predicate).get());
}

template <class It, class Predicate> It partition(const queue &on, It first, It last, Predicate predicate) {
    return first + detail::found(on, invar_partition, first, last, detail::testing<detail::value_of<It>>(predicate).get());
}

template <class It, class Out, class Rejected, class Predicate>
std::pair<Out, Rejected> partition_copy(const queue &on, It first, It last, Out out, Rejected rejected, Predicate predicate) {
    using namespace detail;
    require_same_elements<It, Out>();
    require_same_elements<It, Rejected>();
    spare_element spares[2];
    const std::int64_t count = found(on, invar_partition_copy, first, last, counted_address(out, spares), counted_address(rejected, spares + 1),
                                     testing<value_of<It>>(predicate).get());
    return {out + count, rejected + (length(first, last) - count)};
}

template <class It, class Predicate> It find_if(const queue &on, It first, It last, Predicate predicate) {
    return first + detail::found(on, invar_find_if, first, last, detail::testing<detail::value_of<It>>(predicate).get());
}

template <class It, class Predicate> It find_if_not(const queue &on, It first, It last, Predicate predicate) {
    return first + detail::found(on, invar_find_if_not, first, last, detail::testing<detail::value_of<It>>(predicate).get());
}

template <class It, class Predicate> bool any_of(const queue &on, It first, It last, Predicate predicate) {
    return detail::found(on, invar_any_of, first, last, detail::testing<detail::value_of<It>>(predicate).get());
}

template <class It, class Predicate> bool all_of(const queue &on, It first, It last, Predicate predicate) {
    return detail::found(on, invar_all_of, first, last, detail::testing<detail::value_of<It>>(predicate).get());
}

template <class It, class Predicate> bool none_of(const queue &on, It first, It last, Predicate predicate) {
    return detail::found(on, invar_none_of, first, last, detail::testing<detail::value_of<It>>(predicate).get());
}

template <class It, class It2, class Equal = std::equal_to<>> std::pair<It, It2> mismatch(const queue &on, It first, It last, It2 first2, Equal equal = {}) {
    using namespace detail;
    require_same_elements<It, It2>();
    const std::int64_t index = found(on, invar_mismatch, first, last, address(first2), equating<value_of<It>>(equal).get());
    return {first + index, first2 + index};
}

template <class It, class It2, class Equal = std::equal_to<>> bool equal(const queue &on, It first, It last, It2 first2, Equal equal = {}) {
    using namespace detail;
    require_same_elements<It, It2>();
    return found(on, invar_equal, first, last, address(first2), equating<value_of<It>>(equal).get());
}

template <class It, class Equal = std::equal_to<>> It adjacent_find(const queue &on, It first, It last, Equal equal = {}) {
    return first + detail::found(on, invar_adjacent_find, first, last, detail::equating<detail::value_of<It>>(equal).get());
}

template <class It, class Order = std::less<>> It is_sorted_until(const queue &on, It first, It last, Order order = {}) {
    return first + detail::found(on, invar_is_sorted_until, first, last, detail::ordering<detail::value_of<It>>(order).get());
}

template <class It, class Order = std::less<>> bool is_sorted(const queue &on, It first, It last, Order order = {}) {
    return detail::found(on, invar_is_sorted, first, last, detail::ordering<detail::value_of<It>>(order).get());
}

template <class It, class Out, class Predicate>
Out replace_copy_if(const queue &on, It first, It last, Out out, Predicate predicate, const detail::value_of<It> &value) {
    using namespace detail;
    require_same_elements<It, Out>();
    run(on, invar_replace_if, length(first, last), type_of<It>, address(first), address(out), testing<value_of<It>>(predicate).get(),
        static_cast<const void *>(std::addressof(value)));
    return out + length(first, last);
}

template <class It, class Predicate> void replace_if(const queue &on, It first, It last, Predicate predicate, const detail::value_of<It> &value) {
    invar::replace_copy_if(on, first, last, first, std::move(predicate), value);
}

template <class It, class Out> Out reverse_copy(const queue &on, It first, It last, Out out) {
    using namespace detail;
    require_same_elements<It, Out>();
    run(on, invar_reverse, length(first, last), type_of<It>, address(first), address(out));
    return out + length(first, last);
}

template <class It> void reverse(const queue &on, It first, It last) { invar::reverse_copy(on, first, last, first); }

template <class It, class Out, class Transform = std::minus<detail::value_of<It>>>
Out adjacent_difference(const queue &on, It first, It last, Out out, Transform f = {}) {
    using namespace detail;
    using T = value_of<It>;
    require_same_elements<It, Out>();
    run(on, invar_adjacent_difference, length(first, last), type_of<It>, address(first), address(out), transforming<T, T, T>(f).get());
    return out + length(first, last);
}

template <class It> void iota(const queue &on, It first, It last, detail::value_of<It> init = {}) {
    using namespace detail;
    static_assert(is_ordered<value_of<It>>, "the elements must be integers or real numbers");
    run(on, invar_iota, length(first, last), type_of<It>, address(first), &init);
}

// out[i] = first[map[i]]. The map's elements are signed integers of 32 or 64 bits, which are checked against `last`.
template <class Map, class It, class Out> Out gather(const queue &on, Map first_map, Map last_map, It first, It last, Out out) {
    using namespace detail;
    require_same_elements<It, Out>();
    run(on, invar_gather, length(first_map, last_map), index_type<value_of<Map>>(), address(first_map), length(first, last), type_of<It>, address(first),
        address(out));
    return out + length(first_map, last_map);
}

// first_out[map[i]] = first[i], where the map is as for gather.
template <class It, class Map, class Out> void scatter(const queue &on, It first, It last, Map map, Out first_out, Out last_out) {
    using namespace detail;
    require_same_elements<It, Out>();
    run(on, invar_scatter, length(first, last), type_of<It>, address(first), index_type<value_of<Map>>(), address(map), length(first_out, last_out),
        address(first_out));
}

// Counts the keys in bins of equal width. The counts are std::int64_t.
template <class It, class Out>
Out histogram(const queue &on, It first, It last, std::int64_t bins, detail::value_of<It> low, detail::value_of<It> high, Out counts) {
    using namespace detail;
    run(on, invar_histogram_even, length(first, last), type_of<It>, address(first), bins, &low, &high, address(counts));
    return counts + bins;
}

// The same in the bins between sorted boundaries.
template <class It, class Boundaries, class Out, class Order = std::less<>, class = detail::value_of<Boundaries>>
Out histogram(const queue &on, It first, It last, Boundaries first_boundary, Boundaries last_boundary, Out counts, Order order = {}) {
    using namespace detail;
    require_same_elements<It, Boundaries>();
    const std::int64_t bins = std::max<std::int64_t>(length(first_boundary, last_boundary) - 1, 0);
    run(on, invar_histogram, length(first, last), type_of<It>, address(first), bins, address(first_boundary), address(counts),
        ordering<value_of<It>>(order).get());
    return counts + bins;
}

// For each wanted key, the number of sorted keys before it. The output's elements are std::int64_t.
template <class It, class Wanted, class Out, class Order = std::less<>>
Out lower_bound(const queue &on, It first, It last, Wanted first_wanted, Wanted last_wanted, Out out, Order order = {}) {
    detail::require_same_elements<Out, std::int64_t *>();
    return detail::searched(on, invar_lower_bound, first, last, first_wanted, last_wanted, out, order);
}

template <class It, class Wanted, class Out, class Order = std::less<>>
Out upper_bound(const queue &on, It first, It last, Wanted first_wanted, Wanted last_wanted, Out out, Order order = {}) {
    detail::require_same_elements<Out, std::int64_t *>();
    return detail::searched(on, invar_upper_bound, first, last, first_wanted, last_wanted, out, order);
}

template <class It, class Wanted, class Out, class Order = std::less<>>
Out binary_search(const queue &on, It first, It last, Wanted first_wanted, Wanted last_wanted, Out out, Order order = {}) {
    static_assert(std::is_integral_v<detail::value_of<Out>> && sizeof(detail::value_of<Out>) == 1, "the output's elements must be bool or bytes");
    return detail::searched(on, invar_binary_search, first, last, first_wanted, last_wanted, out, order);
}

template <class It, class It2, class Out, class Order = std::less<>>
Out merge(const queue &on, It first, It last, It2 first2, It2 last2, Out out, Order order = {}) {
    using namespace detail;
    require_same_elements<It, It2>();
    require_same_elements<It, Out>();
    run(on, invar_merge, length(first, last), type_of<It>, address(first), length(first2, last2), address(first2), address(out),
        ordering<value_of<It>>(order).get());
    return out + (length(first, last) + length(first2, last2));
}

template <class It, class It2, class Out, class Order = std::less<>>
Out set_union(const queue &on, It first, It last, It2 first2, It2 last2, Out out, Order order = {}) {
    return detail::sifted(on, invar_set_union, first, last, first2, last2, out, order);
}

template <class It, class It2, class Out, class Order = std::less<>>
Out set_intersection(const queue &on, It first, It last, It2 first2, It2 last2, Out out, Order order = {}) {
    return detail::sifted(on, invar_set_intersection, first, last, first2, last2, out, order);
}

template <class It, class It2, class Out, class Order = std::less<>>
Out set_difference(const queue &on, It first, It last, It2 first2, It2 last2, Out out, Order order = {}) {
    return detail::sifted(on, invar_set_difference, first, last, first2, last2, out, order);
}

template <class It, class It2, class Out, class Order = std::less<>>
Out set_symmetric_difference(const queue &on, It first, It last, It2 first2, It2 last2, Out out, Order order = {}) {
    return detail::sifted(on, invar_set_symmetric_difference, first, last, first2, last2, out, order);
}

template <class It, class Order = std::less<>> void nth_element(const queue &on, It first, It nth, It last, Order order = {}) {
    using namespace detail;
    run(on, invar_nth_element, length(first, last), type_of<It>, address(first), length(first, nth), ordering<value_of<It>>(order).get());
}

template <class It, class Order = std::less<>> void partial_sort(const queue &on, It first, It middle, It last, Order order = {}) {
    using namespace detail;
    run(on, invar_partial_sort, length(first, last), type_of<It>, address(first), length(first, middle), ordering<value_of<It>>(order).get());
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
