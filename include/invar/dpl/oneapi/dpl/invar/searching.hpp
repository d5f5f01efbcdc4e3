// oneDPL's algorithms that only read their elements.
#pragma once

#include "routes.hpp"

namespace oneapi::dpl {

template <class Policy, class It, class Predicate>
bridge::if_policy<Policy, It> find_if(Policy &&policy, It first, It last, Predicate predicate) {
    using namespace bridge;
    const auto n = std::distance(first, last);
    if constexpr (library_tests<Policy, Predicate, It> && is_direct<Predicate, It>) {
        if (!is_short<Policy, Predicate>(n, first)) {
            const input<It> x(policy, first, n);
            return std::next(first, invar::find_if(queue_of(policy), x.begin(), x.end(), predicate) - x.begin());
        }
    }
    if constexpr (is_op<Predicate>) {
        static_assert(library_tests<Policy, Predicate, It>, "an invar::op takes only plain data");
        __builtin_unreachable();
    } else {
        return std::next(first, first_index(policy, n, [&](const It &at) { return static_cast<bool>(predicate(*at)); }, read(first, n)));
    }
}

template <class Policy, class It, class Predicate>
bridge::if_policy<Policy, It> find_if_not(Policy &&policy, It first, It last, Predicate predicate) {
    using namespace bridge;
    const auto n = std::distance(first, last);
    if constexpr (library_tests<Policy, Predicate, It> && is_direct<Predicate, It>) {
        if (!is_short<Policy, Predicate>(n, first)) {
            const input<It> x(policy, first, n);
            return std::next(first, invar::find_if_not(queue_of(policy), x.begin(), x.end(), predicate) - x.begin());
        }
    }
    if constexpr (is_op<Predicate>) {
        static_assert(library_tests<Policy, Predicate, It>, "an invar::op takes only plain data");
        __builtin_unreachable();
    } else {
        return std::next(first, first_index(policy, n, [&](const It &at) -> bool { return !predicate(*at); }, read(first, n)));
    }
}

template <class Policy, class It, class T>
bridge::if_policy<Policy, It> find(Policy &&policy, It first, It last, const T &value) {
    return oneapi::dpl::find_if(policy, first, last, bridge::equal_to_value<It>(value));
}

template <class Policy, class It, class Predicate>
bridge::if_policy<Policy, bool> any_of(Policy &&policy, It first, It last, Predicate predicate) {
    return oneapi::dpl::find_if(policy, first, last, std::move(predicate)) != last;
}

template <class Policy, class It, class Predicate>
bridge::if_policy<Policy, bool> all_of(Policy &&policy, It first, It last, Predicate predicate) {
    return oneapi::dpl::find_if_not(policy, first, last, std::move(predicate)) == last;
}

template <class Policy, class It, class Predicate>
bridge::if_policy<Policy, bool> none_of(Policy &&policy, It first, It last, Predicate predicate) {
    return oneapi::dpl::find_if(policy, first, last, std::move(predicate)) == last;
}

template <class Policy, class It, class Predicate>
bridge::if_policy<Policy, bool> is_partitioned(Policy &&policy, It first, It last, Predicate predicate) {
    return oneapi::dpl::none_of(policy, oneapi::dpl::find_if_not(policy, first, last, predicate), last, predicate);
}

template <class Policy, class It, class Predicate>
bridge::if_policy<Policy, typename std::iterator_traits<It>::difference_type> count_if(Policy &&policy, It first, It last, Predicate predicate) {
    using namespace bridge;
    const auto n = std::distance(first, last);
    if constexpr (library_tests<Policy, Predicate, It> && is_direct<Predicate, It>) {
        const input<It> x(policy, first, n);
        return invar::count_if(queue_of(policy), x.begin(), x.end(), predicate);
    } else {
        return total(policy, n, std::int64_t{0}, std::plus<>(), [&](const It &at) { return static_cast<bool>(predicate(*at)); }, read(first, n));
    }
}

template <class Policy, class It, class T>
bridge::if_policy<Policy, typename std::iterator_traits<It>::difference_type> count(Policy &&policy, It first, It last, const T &value) {
    return oneapi::dpl::count_if(policy, first, last, bridge::equal_to_value<It>(value));
}

template <class Policy, class It, class It2, class Equal = std::equal_to<>>
bridge::if_policy<Policy, std::pair<It, It2>> mismatch(Policy &&policy, It first, It last, It2 first2, Equal equal = {}) {
    using namespace bridge;
    const auto n = std::distance(first, last);
    const auto at = [&](std::int64_t index) { return std::pair(std::next(first, index), std::next(first2, index)); };
    if constexpr (library_equates<Policy, Equal, It, It2> && is_direct<Equal, It, It2>) {
        if (!is_short<Policy, Equal>(n, first, first2)) {
            const input<It> x(policy, first, n);
            const input<It2> y(policy, first2, n);
            return at(invar::mismatch(queue_of(policy), x.begin(), x.end(), y.begin(), equal).first - x.begin());
        }
    }
    if constexpr (is_op<Equal>) {
        static_assert(library_equates<Policy, Equal, It, It2>, "an invar::op takes only plain data");
        __builtin_unreachable();
    } else {
        return at(first_index(policy, n, [&](const It &a, const It2 &b) -> bool { return !equal(*a, *b); }, read(first, n), read(first2, n)));
    }
}

template <class Policy, class It, class It2, class Equal = std::equal_to<>>
bridge::if_policy<Policy, std::pair<It, It2>> mismatch(Policy &&policy, It first, It last, It2 first2, It2 last2, Equal equal = {}) {
    const auto n = std::min<std::int64_t>(std::distance(first, last), std::distance(first2, last2));
    return oneapi::dpl::mismatch(policy, first, std::next(first, n), first2, std::move(equal));
}

template <class Policy, class It, class It2, class Equal = std::equal_to<>>
bridge::if_policy<Policy, bool> equal(Policy &&policy, It first, It last, It2 first2, Equal equal = {}) {
    return oneapi::dpl::mismatch(policy, first, last, first2, std::move(equal)).first == last;
}

template <class Policy, class It, class It2, class Equal = std::equal_to<>>
bridge::if_policy<Policy, bool> equal(Policy &&policy, It first, It last, It2 first2, It2 last2, Equal equal = {}) {
    return std::distance(first, last) == std::distance(first2, last2) && oneapi::dpl::equal(policy, first, last, first2, std::move(equal));
}

template <class Policy, class It, class Equal = std::equal_to<>>
bridge::if_policy<Policy, It> adjacent_find(Policy &&policy, It first, It last, Equal equal = {}) {
    using namespace bridge;
    const auto n = std::distance(first, last);
    if constexpr (library_equates<Policy, Equal, It> && is_direct<Equal, It>) {
        if (!is_short<Policy, Equal>(n, first)) {
            const input<It> x(policy, first, n);
            return std::next(first, invar::adjacent_find(queue_of(policy), x.begin(), x.end(), equal) - x.begin());
        }
    }
    if constexpr (is_op<Equal>) {
        static_assert(library_equates<Policy, Equal, It>, "an invar::op takes only plain data");
        __builtin_unreachable();
    } else {
        if (n < 2) {
            return last;
        }
        const auto is_hit = [&](const It &a, const It &b) { return static_cast<bool>(equal(*a, *b)); };
        const auto index = first_index(policy, n - 1, is_hit, read(first, n - 1), read(std::next(first), n - 1));
        return index < n - 1 ? std::next(first, index) : last;
    }
}

template <class Policy, class It, class Order = std::less<>>
bridge::if_policy<Policy, It> is_sorted_until(Policy &&policy, It first, It last, Order order = {}) {
    using namespace bridge;
    const auto n = std::distance(first, last);
    if constexpr (library_orders<Policy, Order, It> && is_direct<Order, It>) {
        const input<It> x(policy, first, n);
        return std::next(first, invar::is_sorted_until(queue_of(policy), x.begin(), x.end(), order) - x.begin());
    } else {
        if (n < 2) {
            return last;
        }
        const auto is_hit = [&](const It &a, const It &b) { return static_cast<bool>(order(*b, *a)); };
        const auto index = first_index(policy, n - 1, is_hit, read(first, n - 1), read(std::next(first), n - 1));
        return index < n - 1 ? std::next(first, index + 1) : last;
    }
}

template <class Policy, class It, class Order = std::less<>>
bridge::if_policy<Policy, bool> is_sorted(Policy &&policy, It first, It last, Order order = {}) {
    return oneapi::dpl::is_sorted_until(policy, first, last, std::move(order)) == last;
}

template <class Policy, class It, class Order = std::less<>>
bridge::if_policy<Policy, It> min_element(Policy &&policy, It first, It last, Order order = {}) {
    using namespace bridge;
    const auto n = std::distance(first, last);
    if constexpr (library_orders<Policy, Order, It> && is_direct<Order, It>) {
        const input<It> x(policy, first, n);
        return std::next(first, invar::min_element(queue_of(policy), x.begin(), x.end(), order) - x.begin());
    } else {
        const auto best_in = [&](It from, It to) { return std::min_element(from, to, order); };
        return std::next(first, best_index(policy, read(first, n), best_in, [&](It later, It earlier) { return static_cast<bool>(order(*later, *earlier)); }));
    }
}

template <class Policy, class It, class Order = std::less<>>
bridge::if_policy<Policy, It> max_element(Policy &&policy, It first, It last, Order order = {}) {
    using namespace bridge;
    const auto n = std::distance(first, last);
    if constexpr (library_orders<Policy, Order, It> && is_direct<Order, It>) {
        const input<It> x(policy, first, n);
        return std::next(first, invar::max_element(queue_of(policy), x.begin(), x.end(), order) - x.begin());
    } else {
        const auto best_in = [&](It from, It to) { return std::max_element(from, to, order); };
        return std::next(first, best_index(policy, read(first, n), best_in, [&](It later, It earlier) { return static_cast<bool>(order(*earlier, *later)); }));
    }
}

template <class Policy, class It, class Order = std::less<>>
bridge::if_policy<Policy, std::pair<It, It>> minmax_element(Policy &&policy, It first, It last, Order order = {}) {
    using namespace bridge;
    const auto n = std::distance(first, last);
    if constexpr (library_orders<Policy, Order, It> && is_direct<Order, It>) {
        const input<It> x(policy, first, n);
        const auto [least, greatest] = invar::minmax_element(queue_of(policy), x.begin(), x.end(), order);
        return {std::next(first, least - x.begin()), std::next(first, greatest - x.begin())};
    } else {
        const auto best_in = [&](It from, It to) { return std::minmax_element(from, to, order).second; };
        const auto greatest = best_index(policy, read(first, n), best_in, [&](It later, It earlier) -> bool { return !order(*later, *earlier); });
        return {oneapi::dpl::min_element(policy, first, last, order), std::next(first, greatest)};
    }
}

namespace bridge {

// Writes an `Answer` for each wanted key. `in_library` takes the arguments of invar::lower_bound, and `find(from, to, key)` answers
// for one key on the host.
template <class Answer, class Policy, class It, class Wanted, class Out, class Order, class InLibrary, class Find>
Out search_for_each(Policy &&policy, It first, It last, Wanted first_wanted, Wanted last_wanted, Out out, Order &order, const InLibrary &in_library,
                    const Find &find) {
    const auto count = std::distance(first_wanted, last_wanted);
    if constexpr (library_orders<Policy, Order, It, Wanted> && is_direct<Order, It>) {
        const input<It> keys(policy, first, std::distance(first, last));
        const input<Wanted> wanted(policy, first_wanted, count);
        return with_output<Answer>(policy, count, out, [&](Answer *answers) {
            return in_library(queue_of(policy), keys.begin(), keys.end(), wanted.begin(), wanted.end(), answers, order);
        });
    } else {
        serially(policy, read_between(first, last), [&](It from, It to) {
            const auto search = [&](const Wanted &key, const Out &answer) { *answer = find(from, to, *key); };
            each(policy, LIGHT / 32, count, search, read(first_wanted, count), written(out, count));
            return to;
        });
        return std::next(out, count);
    }
}

} // namespace bridge

template <class Policy, class It, class Wanted, class Out, class Order = std::less<>>
bridge::if_policy<Policy, Out> lower_bound(Policy &&policy, It first, It last, Wanted first_wanted, Wanted last_wanted, Out out, Order order = {}) {
    const auto in_library = [](const auto &...arguments) { return invar::lower_bound(arguments...); };
    const auto find = [&](auto from, auto to, const auto &key) { return std::distance(from, std::lower_bound(from, to, key, order)); };
    return bridge::search_for_each<std::int64_t>(policy, first, last, first_wanted, last_wanted, out, order, in_library, find);
}

template <class Policy, class It, class Wanted, class Out, class Order = std::less<>>
bridge::if_policy<Policy, Out> upper_bound(Policy &&policy, It first, It last, Wanted first_wanted, Wanted last_wanted, Out out, Order order = {}) {
    const auto in_library = [](const auto &...arguments) { return invar::upper_bound(arguments...); };
    const auto find = [&](auto from, auto to, const auto &key) { return std::distance(from, std::upper_bound(from, to, key, order)); };
    return bridge::search_for_each<std::int64_t>(policy, first, last, first_wanted, last_wanted, out, order, in_library, find);
}

template <class Policy, class It, class Wanted, class Out, class Order = std::less<>>
bridge::if_policy<Policy, Out> binary_search(Policy &&policy, It first, It last, Wanted first_wanted, Wanted last_wanted, Out out, Order order = {}) {
    const auto in_library = [](const auto &...arguments) { return invar::binary_search(arguments...); };
    const auto find = [&](auto from, auto to, const auto &key) { return std::binary_search(from, to, key, order); };
    return bridge::search_for_each<bool>(policy, first, last, first_wanted, last_wanted, out, order, in_library, find);
}

// The rest run on one thread of the host.

template <class Policy, class It, class It2, class Equal = std::equal_to<>>
bridge::if_policy<Policy, It> search(Policy &&policy, It first, It last, It2 first2, It2 last2, Equal equal = {}) {
    using namespace bridge;
    const auto find = [&](It from, It to, It2 from2, It2 to2) { return std::distance(from, std::search(from, to, from2, to2, equal)); };
    return std::next(first, on_host_pair(policy, read_between(first, last), read_between(first2, last2), find));
}

template <class Policy, class It, class It2, class Equal = std::equal_to<>>
bridge::if_policy<Policy, It> find_end(Policy &&policy, It first, It last, It2 first2, It2 last2, Equal equal = {}) {
    using namespace bridge;
    const auto find = [&](It from, It to, It2 from2, It2 to2) { return std::distance(from, std::find_end(from, to, from2, to2, equal)); };
    return std::next(first, on_host_pair(policy, read_between(first, last), read_between(first2, last2), find));
}

template <class Policy, class It, class It2, class Equal = std::equal_to<>>
bridge::if_policy<Policy, It> find_first_of(Policy &&policy, It first, It last, It2 first2, It2 last2, Equal equal = {}) {
    using namespace bridge;
    const auto find = [&](It from, It to, It2 from2, It2 to2) { return std::distance(from, std::find_first_of(from, to, from2, to2, equal)); };
    return std::next(first, on_host_pair(policy, read_between(first, last), read_between(first2, last2), find));
}

template <class Policy, class It, class Count, class T, class Equal = std::equal_to<>>
bridge::if_policy<Policy, It> search_n(Policy &&policy, It first, It last, Count count, const T &value, Equal equal = {}) {
    using namespace bridge;
    return serially(policy, read_between(first, last), [&](It from, It to) { return std::search_n(from, to, count, value, equal); });
}

template <class Policy, class It, class It2, class Order = std::less<>>
bridge::if_policy<Policy, bool> includes(Policy &&policy, It first, It last, It2 first2, It2 last2, Order order = {}) {
    using namespace bridge;
    const auto compare = [&](It from, It to, It2 from2, It2 to2) { return std::includes(from, to, from2, to2, order); };
    return on_host_pair(policy, read_between(first, last), read_between(first2, last2), compare);
}

template <class Policy, class It, class It2, class Order = std::less<>>
bridge::if_policy<Policy, bool> lexicographical_compare(Policy &&policy, It first, It last, It2 first2, It2 last2, Order order = {}) {
    using namespace bridge;
    const auto compare = [&](It from, It to, It2 from2, It2 to2) { return std::lexicographical_compare(from, to, from2, to2, order); };
    return on_host_pair(policy, read_between(first, last), read_between(first2, last2), compare);
}

template <class Policy, class It, class Order = std::less<>>
bridge::if_policy<Policy, It> is_heap_until(Policy &&policy, It first, It last, Order order = {}) {
    using namespace bridge;
    return serially(policy, read_between(first, last), [&](It from, It to) { return std::is_heap_until(from, to, order); });
}

template <class Policy, class It, class Order = std::less<>>
bridge::if_policy<Policy, bool> is_heap(Policy &&policy, It first, It last, Order order = {}) {
    return oneapi::dpl::is_heap_until(policy, first, last, std::move(order)) == last;
}

} // namespace oneapi::dpl
