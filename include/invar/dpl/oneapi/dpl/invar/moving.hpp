// oneDPL's algorithms that write an element for each one that they read.
#pragma once

#include "routes.hpp"

namespace oneapi::dpl {

template <class Policy, class It, class Function>
bridge::if_policy<Policy> for_each(Policy &&policy, It first, It last, Function function) {
    using namespace bridge;
    const auto n = std::distance(first, last);
    each(policy, HEAVY, n, [&](const It &at) { function(*at); }, written(first, n));
}

template <class Policy, class It, class Count, class Function>
bridge::if_policy<Policy, It> for_each_n(Policy &&policy, It first, Count count, Function function) {
    const It last = std::next(first, std::max<std::int64_t>(count, 0));
    oneapi::dpl::for_each(policy, first, last, std::move(function));
    return last;
}

template <class Policy, class It, class Generator>
bridge::if_policy<Policy> generate(Policy &&policy, It first, It last, Generator generator) {
    using namespace bridge;
    const auto n = std::distance(first, last);
    each(policy, HEAVY, n, [&](const It &at) { *at = generator(); }, written(first, n));
}

template <class Policy, class It, class Count, class Generator>
bridge::if_policy<Policy, It> generate_n(Policy &&policy, It first, Count count, Generator generator) {
    const It last = std::next(first, std::max<std::int64_t>(count, 0));
    oneapi::dpl::generate(policy, first, last, std::move(generator));
    return last;
}

template <class Policy, class It, class T>
bridge::if_policy<Policy> fill(Policy &&policy, It first, It last, const T &value) {
    using namespace bridge;
    const auto n = std::distance(first, last);
    using Element = value_of<It>;
    if constexpr (are_contiguous<It> && invar::detail::converts<T, Element> && std::is_trivially_copyable_v<Element> && 16 % sizeof(Element) == 0) {
        if (n > 0 && invar::kind_of(pointer_of(first)) != invar::memory_kind::heap) {
            return queue_of(policy).fill(pointer_of(first), static_cast<Element>(value), n).wait();
        }
    }
    each(policy, LIGHT, n, [&](const It &at) { *at = value; }, written(first, n));
}

template <class Policy, class It, class Count, class T>
bridge::if_policy<Policy, It> fill_n(Policy &&policy, It first, Count count, const T &value) {
    const It last = std::next(first, std::max<std::int64_t>(count, 0));
    oneapi::dpl::fill(policy, first, last, value);
    return last;
}

template <class Policy, class It, class Out>
bridge::if_policy<Policy, Out> copy(Policy &&policy, It first, It last, Out out) {
    using namespace bridge;
    const auto n = std::distance(first, last);
    if constexpr (are_contiguous<It, Out> && invar::detail::converts<value_of<It>, value_of<Out>>) {
        const auto is_on_heap = [](const void *address) { return invar::kind_of(address) == invar::memory_kind::heap; };
        if (n > 0 && !(is_on_heap(pointer_of(first)) && is_on_heap(pointer_of(out)))) {
            if constexpr (std::is_same_v<value_of<It>, value_of<Out>>) {
                queue_of(policy).memcpy(pointer_of(out), pointer_of(first), invar::detail::bytes_of<value_of<It>>(n)).wait();
            } else {
                invar::transform(queue_of(policy), pointer_of(first), pointer_of(first) + n, pointer_of(out), identity());
            }
            return out + n;
        }
    } else if constexpr (are_contiguous<Out> && std::is_same_v<It, counting_iterator<value_of<Out>>>) {
        invar::iota(queue_of(policy), pointer_of(out), pointer_of(out) + n, *first);
        return out + n;
    }
    copy_each(policy, first, n, out);
    return std::next(out, n);
}

template <class Policy, class It, class Count, class Out>
bridge::if_policy<Policy, Out> copy_n(Policy &&policy, It first, Count count, Out out) {
    return oneapi::dpl::copy(policy, first, std::next(first, std::max<std::int64_t>(count, 0)), out);
}

template <class Policy, class It, class Out>
bridge::if_policy<Policy, Out> move(Policy &&policy, It first, It last, Out out) {
    if constexpr (bridge::is_plain<bridge::value_of<It>>) {
        return oneapi::dpl::copy(policy, first, last, out);
    } else {
        return oneapi::dpl::copy(policy, std::make_move_iterator(first), std::make_move_iterator(last), out);
    }
}

template <class Policy, class It, class It2>
bridge::if_policy<Policy, It2> swap_ranges(Policy &&policy, It first, It last, It2 first2) {
    using namespace bridge;
    const auto n = std::distance(first, last);
    each(policy, LIGHT, n, [](const It &a, const It2 &b) { std::iter_swap(a, b); }, written(first, n), written(first2, n));
    return std::next(first2, n);
}

template <class Policy, class It, class Out, class Function>
bridge::if_policy<Policy, Out> transform(Policy &&policy, It first, It last, Out out, Function function) {
    using namespace bridge;
    const auto n = std::distance(first, last);
    if constexpr (runs_anywhere<role::transform, Function, value_of<Out>, value_of<It>>() && is_direct<Function, It, Out>) {
        const input<It> x(policy, first, n);
        return with_output<value_of<Out>>(policy, n, out, [&](auto *to) { return invar::transform(queue_of(policy), x.begin(), x.end(), to, function); });
    } else {
        each(policy, HEAVY, n, [&](const It &from, const Out &to) { *to = function(*from); }, read(first, n), written(out, n));
        return std::next(out, n);
    }
}

template <class Policy, class It, class It2, class Out, class Function>
bridge::if_policy<Policy, Out> transform(Policy &&policy, It first, It last, It2 first2, Out out, Function function) {
    using namespace bridge;
    const auto n = std::distance(first, last);
    if constexpr (runs_anywhere<role::transform, Function, value_of<Out>, value_of<It>, value_of<It2>>() && is_direct<Function, It, It2, Out>) {
        const input<It> x(policy, first, n);
        const input<It2> y(policy, first2, n);
        return with_output<value_of<Out>>(policy, n, out, [&](auto *to) { return invar::transform(queue_of(policy), x.begin(), x.end(), y.begin(), to, function); });
    } else {
        each(policy, HEAVY, n, [&](const It &a, const It2 &b, const Out &to) { *to = function(*a, *b); }, read(first, n), read(first2, n), written(out, n));
        return std::next(out, n);
    }
}

template <class Policy, class It, class Out, class Function, class Predicate>
bridge::if_policy<Policy, Out> transform_if(Policy &&policy, It first, It last, Out out, Function function, Predicate predicate) {
    using namespace bridge;
    const auto n = std::distance(first, last);
    const auto apply = [&](const It &from, const Out &to) {
        if (predicate(*from)) {
            *to = function(*from);
        }
    };
    each(policy, HEAVY, n, apply, read(first, n), written(out, n));
    return std::next(out, n);
}

template <class Policy, class It, class It2, class Out, class Function, class Predicate>
bridge::if_policy<Policy, Out> transform_if(Policy &&policy, It first, It last, It2 first2, Out out, Function function, Predicate predicate) {
    using namespace bridge;
    const auto n = std::distance(first, last);
    const auto apply = [&](const It &a, const It2 &b, const Out &to) {
        if (predicate(*a, *b)) {
            *to = function(*a, *b);
        }
    };
    each(policy, HEAVY, n, apply, read(first, n), read(first2, n), written(out, n));
    return std::next(out, n);
}

template <class Policy, class It, class Out, class Predicate, class T>
bridge::if_policy<Policy, Out> replace_copy_if(Policy &&policy, It first, It last, Out out, Predicate predicate, const T &value) {
    using namespace bridge;
    const auto n = std::distance(first, last);
    using Element = value_of<It>;
    constexpr bool keeps_value = std::is_same_v<T, Element> || (std::is_same_v<Element, value_of<Out>> && invar::detail::converts<T, Element>);
    if constexpr (library_tests<Policy, Predicate, It> && is_direct<Predicate, It, Out> && keeps_value) {
        const input<It> x(policy, first, n);
        return with_output<Element>(policy, n, out, [&](Element *to) {
            return invar::replace_copy_if(queue_of(policy), x.begin(), x.end(), to, predicate, static_cast<Element>(value));
        });
    } else {
        const auto replace = [&](const It &from, const Out &to) {
            if (predicate(*from)) {
                *to = value;
            } else {
                *to = *from;
            }
        };
        each(policy, LIGHT / 8, n, replace, read(first, n), written(out, n));
        return std::next(out, n);
    }
}

template <class Policy, class It, class Predicate, class T>
bridge::if_policy<Policy> replace_if(Policy &&policy, It first, It last, Predicate predicate, const T &value) {
    using namespace bridge;
    if constexpr (library_tests<Policy, Predicate, It> && is_direct<Predicate, It> && invar::detail::converts<T, value_of<It>>) {
        oneapi::dpl::replace_copy_if(policy, first, last, first, std::move(predicate), value);
    } else {
        const auto n = std::distance(first, last);
        const auto replace = [&](const It &at) {
            if (predicate(*at)) {
                *at = value;
            }
        };
        each(policy, LIGHT / 8, n, replace, written(first, n));
    }
}

template <class Policy, class It, class Out, class T>
bridge::if_policy<Policy, Out> replace_copy(Policy &&policy, It first, It last, Out out, const T &old_value, const T &value) {
    return oneapi::dpl::replace_copy_if(policy, first, last, out, bridge::equal_to_value<It>(old_value), value);
}

template <class Policy, class It, class T>
bridge::if_policy<Policy> replace(Policy &&policy, It first, It last, const T &old_value, const T &value) {
    oneapi::dpl::replace_if(policy, first, last, bridge::equal_to_value<It>(old_value), value);
}

template <class Policy, class It, class Out>
bridge::if_policy<Policy, Out> reverse_copy(Policy &&policy, It first, It last, Out out) {
    using namespace bridge;
    if constexpr (are_contiguous<It, Out> && std::is_same_v<value_of<It>, value_of<Out>>) {
        invar::reverse_copy(queue_of(policy), pointer_of(first), pointer_of(last), pointer_of(out));
        return out + (last - first);
    } else {
        return oneapi::dpl::copy(policy, std::make_reverse_iterator(last), std::make_reverse_iterator(first), out);
    }
}

template <class Policy, class It>
bridge::if_policy<Policy> reverse(Policy &&policy, It first, It last) {
    using namespace bridge;
    if constexpr (are_contiguous<It>) {
        invar::reverse(queue_of(policy), pointer_of(first), pointer_of(last));
    } else {
        oneapi::dpl::swap_ranges(policy, first, std::next(first, std::distance(first, last) / 2), std::make_reverse_iterator(last));
    }
}

template <class Policy, class It>
bridge::if_policy<Policy, It> rotate(Policy &&policy, It first, It middle, It last) {
    using namespace bridge;
    if constexpr (are_random_access<It>) {
        oneapi::dpl::reverse(policy, first, middle);
        oneapi::dpl::reverse(policy, middle, last);
        oneapi::dpl::reverse(policy, first, last);
        return first + (last - middle);
    } else {
        return serially(policy, written_between(first, last), [&](It from, It to) { return std::rotate(from, std::next(from, std::distance(first, middle)), to); });
    }
}

template <class Policy, class It, class Out>
bridge::if_policy<Policy, Out> rotate_copy(Policy &&policy, It first, It middle, It last, Out out) {
    return oneapi::dpl::copy(policy, first, middle, oneapi::dpl::copy(policy, middle, last, out));
}

template <class Policy, class It>
bridge::if_policy<Policy, It> shift_left(Policy &&policy, It first, It last, typename std::iterator_traits<It>::difference_type shift) {
    using namespace bridge;
    const auto n = std::distance(first, last);
    if (shift <= 0 || shift >= n) {
        return shift <= 0 ? last : first;
    }
    return serially(policy, written(first, n), [&](It from, It to) { return std::move(std::next(from, shift), to, from); });
}

template <class Policy, class It>
bridge::if_policy<Policy, It> shift_right(Policy &&policy, It first, It last, typename std::iterator_traits<It>::difference_type shift) {
    using namespace bridge;
    const auto n = std::distance(first, last);
    if (shift <= 0 || shift >= n) {
        return shift <= 0 ? first : last;
    }
    return serially(policy, written(first, n), [&](It from, It to) { return std::move_backward(from, std::prev(to, shift), to); });
}

} // namespace oneapi::dpl
