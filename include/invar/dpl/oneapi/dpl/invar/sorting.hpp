// oneDPL's sorts, and its algorithms on sorted ranges.
#pragma once

#include "routes.hpp"

namespace oneapi::dpl {

template <class Policy, class It, class Order = std::less<>>
bridge::if_policy<Policy> sort(Policy &&policy, It first, It last, Order order = {}) {
    using namespace bridge;
    if constexpr (library_orders<Policy, Order, It>) {
        in_place(policy, first, last, [&](const invar::queue &on, auto *from, auto *to) {
            invar::sort(on, from, to, order);
            return to;
        });
    } else {
        sort_in_parts(policy, written_between(first, last), order, [&](It from, It to) { std::sort(from, to, order); });
    }
}

template <class Policy, class It, class Order = std::less<>>
bridge::if_policy<Policy> stable_sort(Policy &&policy, It first, It last, Order order = {}) {
    using namespace bridge;
    if constexpr (library_orders<Policy, Order, It>) {
        in_place(policy, first, last, [&](const invar::queue &on, auto *from, auto *to) {
            invar::stable_sort(on, from, to, order);
            return to;
        });
    } else {
        sort_in_parts(policy, written_between(first, last), order, [&](It from, It to) { std::stable_sort(from, to, order); });
    }
}

template <class Policy, class It, class Values, class Order = std::less<>>
bridge::if_policy<Policy> stable_sort_by_key(Policy &&policy, It first, It last, Values values, Order order = {}) {
    using namespace bridge;
    const auto n = std::distance(first, last);
    if constexpr (library_orders<Policy, Order, It> && is_plain<value_of<Values>>) {
        in_place(policy, first, last, [&](const invar::queue &on, auto *from, auto *to) {
            in_place(policy, values, std::next(values, n), [&](const invar::queue &, auto *moved, auto *end) {
                invar::sort_by_key(on, from, to, moved, order);
                return end;
            });
            return to;
        });
    } else {
        const auto pairs = oneapi::dpl::make_zip_iterator(first, values);
        auto by_key = [&](const auto &a, const auto &b) { return static_cast<bool>(order(std::get<0>(a), std::get<0>(b))); };
        sort_in_parts(policy, written(pairs, n), by_key, [&](auto from, auto to) { std::stable_sort(from, to, by_key); });
    }
}

template <class Policy, class It, class Values, class Order = std::less<>>
bridge::if_policy<Policy> sort_by_key(Policy &&policy, It first, It last, Values values, Order order = {}) {
    oneapi::dpl::stable_sort_by_key(policy, first, last, values, std::move(order));
}

template <class Policy, class It, class Order = std::less<>>
bridge::if_policy<Policy> nth_element(Policy &&policy, It first, It nth, It last, Order order = {}) {
    using namespace bridge;
    const auto rank = nth - first;
    if constexpr (library_orders<Policy, Order, It>) {
        in_place(policy, first, last, [&](const invar::queue &on, auto *from, auto *to) {
            invar::nth_element(on, from, from + rank, to, order);
            return to;
        });
    } else {
        on_host(policy, [&](It from) { std::nth_element(from, from + rank, from + (last - first), order); }, written_between(first, last));
    }
}

template <class Policy, class It, class Order = std::less<>>
bridge::if_policy<Policy> partial_sort(Policy &&policy, It first, It middle, It last, Order order = {}) {
    using namespace bridge;
    const auto rank = middle - first;
    if constexpr (library_orders<Policy, Order, It>) {
        in_place(policy, first, last, [&](const invar::queue &on, auto *from, auto *to) {
            invar::partial_sort(on, from, from + rank, to, order);
            return to;
        });
    } else {
        on_host(policy, [&](It from) { std::partial_sort(from, from + rank, from + (last - first), order); }, written_between(first, last));
    }
}

template <class Policy, class It, class Out, class Order = std::less<>>
bridge::if_policy<Policy, Out> partial_sort_copy(Policy &&policy, It first, It last, Out first_out, Out last_out, Order order = {}) {
    using namespace bridge;
    const auto copy = [&](It from, It to, Out start, Out end) { return std::partial_sort_copy(from, to, start, end, order) - start; };
    return first_out + on_host_pair(policy, read_between(first, last), written_between(first_out, last_out), copy);
}

template <class Policy, class It, class It2, class Out, class Order = std::less<>>
bridge::if_policy<Policy, Out> merge(Policy &&policy, It first, It last, It2 first2, It2 last2, Out out, Order order = {}) {
    using namespace bridge;
    if constexpr (library_orders<Policy, Order, It, It2>) {
        const input<It> a(policy, first, std::distance(first, last));
        const input<It2> b(policy, first2, std::distance(first2, last2));
        return with_output<value_of<It>>(policy, (a.end() - a.begin()) + (b.end() - b.begin()), out, [&](auto *to) {
            return invar::merge(queue_of(policy), a.begin(), a.end(), b.begin(), b.end(), to, order);
        });
    } else {
        appender<merged_value<It, It2, Out>, Out> output(out);
        const auto walk = [&](It from, It to, It2 from2, It2 to2) { std::merge(from, to, from2, to2, output.begin(), order); };
        on_host_pair(policy, read_between(first, last), read_between(first2, last2), walk);
        return output.finish(policy);
    }
}

template <class Policy, class It, class It2, class Out, class Order = std::less<>>
bridge::if_policy<Policy, Out> set_union(Policy &&policy, It first, It last, It2 first2, It2 last2, Out out, Order order = {}) {
    using namespace bridge;
    if constexpr (library_orders<Policy, Order, It, It2>) {
        const input<It> a(policy, first, std::distance(first, last));
        const input<It2> b(policy, first2, std::distance(first2, last2));
        return with_output<value_of<It>>(policy, (a.end() - a.begin()) + (b.end() - b.begin()), out, [&](auto *to) {
            return invar::set_union(queue_of(policy), a.begin(), a.end(), b.begin(), b.end(), to, order);
        });
    } else {
        appender<merged_value<It, It2, Out>, Out> output(out);
        const auto walk = [&](It from, It to, It2 from2, It2 to2) { std::set_union(from, to, from2, to2, output.begin(), order); };
        on_host_pair(policy, read_between(first, last), read_between(first2, last2), walk);
        return output.finish(policy);
    }
}

template <class Policy, class It, class It2, class Out, class Order = std::less<>>
bridge::if_policy<Policy, Out> set_intersection(Policy &&policy, It first, It last, It2 first2, It2 last2, Out out, Order order = {}) {
    using namespace bridge;
    if constexpr (library_orders<Policy, Order, It, It2>) {
        const input<It> a(policy, first, std::distance(first, last));
        const input<It2> b(policy, first2, std::distance(first2, last2));
        return with_output<value_of<It>>(policy, (a.end() - a.begin()) + (b.end() - b.begin()), out, [&](auto *to) {
            return invar::set_intersection(queue_of(policy), a.begin(), a.end(), b.begin(), b.end(), to, order);
        });
    } else {
        appender<merged_value<It, It2, Out>, Out> output(out);
        const auto walk = [&](It from, It to, It2 from2, It2 to2) { std::set_intersection(from, to, from2, to2, output.begin(), order); };
        on_host_pair(policy, read_between(first, last), read_between(first2, last2), walk);
        return output.finish(policy);
    }
}

template <class Policy, class It, class It2, class Out, class Order = std::less<>>
bridge::if_policy<Policy, Out> set_difference(Policy &&policy, It first, It last, It2 first2, It2 last2, Out out, Order order = {}) {
    using namespace bridge;
    if constexpr (library_orders<Policy, Order, It, It2>) {
        const input<It> a(policy, first, std::distance(first, last));
        const input<It2> b(policy, first2, std::distance(first2, last2));
        return with_output<value_of<It>>(policy, (a.end() - a.begin()) + (b.end() - b.begin()), out, [&](auto *to) {
            return invar::set_difference(queue_of(policy), a.begin(), a.end(), b.begin(), b.end(), to, order);
        });
    } else {
        appender<merged_value<It, It2, Out>, Out> output(out);
        const auto walk = [&](It from, It to, It2 from2, It2 to2) { std::set_difference(from, to, from2, to2, output.begin(), order); };
        on_host_pair(policy, read_between(first, last), read_between(first2, last2), walk);
        return output.finish(policy);
    }
}

template <class Policy, class It, class It2, class Out, class Order = std::less<>>
bridge::if_policy<Policy, Out> set_symmetric_difference(Policy &&policy, It first, It last, It2 first2, It2 last2, Out out, Order order = {}) {
    using namespace bridge;
    if constexpr (library_orders<Policy, Order, It, It2>) {
        const input<It> a(policy, first, std::distance(first, last));
        const input<It2> b(policy, first2, std::distance(first2, last2));
        return with_output<value_of<It>>(policy, (a.end() - a.begin()) + (b.end() - b.begin()), out, [&](auto *to) {
            return invar::set_symmetric_difference(queue_of(policy), a.begin(), a.end(), b.begin(), b.end(), to, order);
        });
    } else {
        appender<merged_value<It, It2, Out>, Out> output(out);
        const auto walk = [&](It from, It to, It2 from2, It2 to2) { std::set_symmetric_difference(from, to, from2, to2, output.begin(), order); };
        on_host_pair(policy, read_between(first, last), read_between(first2, last2), walk);
        return output.finish(policy);
    }
}

template <class Policy, class It, class Order = std::less<>>
bridge::if_policy<Policy> inplace_merge(Policy &&policy, It first, It middle, It last, Order order = {}) {
    using namespace bridge;
    const auto split = std::distance(first, middle);
    if constexpr (library_orders<Policy, Order, It>) {
        in_place(policy, first, last, [&](const invar::queue &on, auto *from, auto *to) {
            const auto kind = from == to || invar::kind_of(from) == invar::memory_kind::heap ? invar::memory_kind::heap : invar::memory_kind::device;
            const auto bytes = invar::detail::bytes_of<value_of<It>>(to - from);
            const invar::array<unsigned char> room(on, bytes, kind);
            on.memcpy(room.data(), from, bytes).wait();
            const auto *const runs = reinterpret_cast<const value_of<It> *>(room.data());
            return invar::merge(on, runs, runs + split, runs + split, runs + (to - from), from, order);
        });
    } else {
        serially(policy, written_between(first, last), [&](It from, It to) {
            std::inplace_merge(from, std::next(from, split), to, order);
            return to;
        });
    }
}

} // namespace oneapi::dpl
