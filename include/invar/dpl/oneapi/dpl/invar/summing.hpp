// oneDPL's reductions, scans and histograms.
#pragma once

#include "folds.hpp"

namespace oneapi::dpl {

template <class Policy, class It, class T, class Op, class Transform>
bridge::if_policy<Policy, T> transform_reduce(Policy &&policy, It first, It last, T init, Op op, Transform transform) {
    return bridge::reduced(policy, first, std::distance(first, last), std::move(init), op, transform);
}

template <class Policy, class It, class It2, class T, class Op, class Transform>
bridge::if_policy<Policy, T> transform_reduce(Policy &&policy, It first, It last, It2 first2, T init, Op op, Transform transform) {
    return bridge::reduced(policy, first, std::distance(first, last), std::move(init), op, transform, first2);
}

template <class Policy, class It, class It2, class T>
bridge::if_policy<Policy, T> transform_reduce(Policy &&policy, It first, It last, It2 first2, T init) {
    return oneapi::dpl::transform_reduce(policy, first, last, first2, std::move(init), std::plus<>(), std::multiplies<>());
}

template <class Policy, class It, class T = bridge::value_of<It>, class Op = std::plus<>>
bridge::if_policy<Policy, T> reduce(Policy &&policy, It first, It last, T init = {}, Op op = {}) {
    return oneapi::dpl::transform_reduce(policy, first, last, std::move(init), std::move(op), identity());
}

template <class Policy, class It, class Out, class Op, class Transform, class T>
bridge::if_policy<Policy, Out> transform_inclusive_scan(Policy &&policy, It first, It last, Out out, Op op, Transform transform, T init) {
    return bridge::scanned<T, false>(policy, first, last, out, &init, op, transform);
}

template <class Policy, class It, class Out, class Op, class Transform>
bridge::if_policy<Policy, Out> transform_inclusive_scan(Policy &&policy, It first, It last, Out out, Op op, Transform transform) {
    using Sum = bridge::sum_without_init<Transform, It, Out>;
    return bridge::scanned<Sum, false>(policy, first, last, out, nullptr, op, transform);
}

template <class Policy, class It, class Out, class T, class Op, class Transform>
bridge::if_policy<Policy, Out> transform_exclusive_scan(Policy &&policy, It first, It last, Out out, T init, Op op, Transform transform) {
    return bridge::scanned<T, true>(policy, first, last, out, &init, op, transform);
}

template <class Policy, class It, class Out, class Op = std::plus<>>
bridge::if_policy<Policy, Out> inclusive_scan(Policy &&policy, It first, It last, Out out, Op op = {}) {
    return oneapi::dpl::transform_inclusive_scan(policy, first, last, out, std::move(op), identity());
}

template <class Policy, class It, class Out, class Op, class T>
bridge::if_policy<Policy, Out> inclusive_scan(Policy &&policy, It first, It last, Out out, Op op, T init) {
    return oneapi::dpl::transform_inclusive_scan(policy, first, last, out, std::move(op), identity(), std::move(init));
}

template <class Policy, class It, class Out, class T, class Op = std::plus<>>
bridge::if_policy<Policy, Out> exclusive_scan(Policy &&policy, It first, It last, Out out, T init, Op op = {}) {
    return oneapi::dpl::transform_exclusive_scan(policy, first, last, out, std::move(init), std::move(op), identity());
}

template <class Policy, class It, class Out, class Op = std::minus<>>
bridge::if_policy<Policy, Out> adjacent_difference(Policy &&policy, It first, It last, Out out, Op op = {}) {
    using namespace bridge;
    const auto n = std::distance(first, last);
    using T = value_of<It>;
    if constexpr (runs_anywhere<role::transform, Op, T, T, T>() && is_direct<Op, It, Out> && std::is_same_v<T, value_of<Out>>) {
        const input<It> x(policy, first, n);
        return with_output<T>(policy, n, out, [&](T *to) { return invar::adjacent_difference(queue_of(policy), x.begin(), x.end(), to, op); });
    } else {
        if (n == 0) {
            return out;
        }
        copy_each(policy, first, 1, out);
        const auto subtract = [&](const It &later, const It &earlier, const Out &to) { *to = op(*later, *earlier); };
        each(policy, LIGHT / 8, n - 1, subtract, read(std::next(first), n - 1), read(first, n - 1), written(std::next(out), n - 1));
        return std::next(out, n);
    }
}

template <class Policy, class Keys, class It, class Out, class Equal = std::equal_to<>, class Op = std::plus<>>
bridge::if_policy<Policy, Out> inclusive_scan_by_segment(Policy &&policy, Keys first, Keys last, It values, Out out, Equal equal = {}, Op op = {}) {
    return bridge::scanned_by_segment<bridge::value_of<It>, false>(policy, first, last, values, out, nullptr, equal, op);
}

template <class Policy, class Keys, class It, class Out, class T = bridge::value_of<It>, class Equal = std::equal_to<>, class Op = std::plus<>>
bridge::if_policy<Policy, Out> exclusive_scan_by_segment(Policy &&policy, Keys first, Keys last, It values, Out out, T init = {}, Equal equal = {}, Op op = {}) {
    // The sums have the values' type, as they have in oneDPL.
    const bridge::value_of<It> start(init);
    return bridge::scanned_by_segment<bridge::value_of<It>, true>(policy, first, last, values, out, &start, equal, op);
}

template <class Policy, class Keys, class It, class KeysOut, class Out, class Equal = std::equal_to<>, class Op = std::plus<>>
bridge::if_policy<Policy, std::pair<KeysOut, Out>> reduce_by_segment(Policy &&policy, Keys first, Keys last, It values, KeysOut keys_out, Out out, Equal equal = {}, Op op = {}) {
    using namespace bridge;
    const auto n = std::distance(first, last);
    using Key = value_of<Keys>;
    using T = value_of<It>;
    if constexpr (library_equates<Policy, Equal, Keys> && library_combines<Policy, Op, T>) {
        const input<Keys> keys(policy, first, n);
        const input<It> x(policy, values, n);
        const Out end = with_output<T>(policy, n, out, [&](T *totals) {
            keys_out = with_output<Key>(policy, n, keys_out, [&](Key *firsts) {
                std::tie(firsts, totals) = invar::reduce_by_segment(queue_of(policy), keys.begin(), keys.end(), x.begin(), firsts, totals, equal, op);
                return firsts;
            });
            return totals;
        });
        return {keys_out, end};
    } else {
        appender<Key, KeysOut> firsts(keys_out);
        appender<T, Out> totals(out);
        const auto reduce_all = [&](Keys key, It value) {
            for (std::int64_t done = 0; done < n;) {
                firsts.append(*key);
                T sum(*value);
                for (Keys previous = key++; ++value, ++done < n && equal(*previous, *key); previous = key++) {
                    sum = op(sum, *value);
                }
                totals.append(std::move(sum));
            }
        };
        on_host(policy, reduce_all, read(first, n), read(values, n));
        return {firsts.finish(policy), totals.finish(policy)};
    }
}

template <class Policy, class It, class Count, class T, class Out>
bridge::if_policy<Policy, Out> histogram(Policy &&policy, It first, It last, Count bins, T low, T high, Out out) {
    using namespace bridge;
    using Common = std::common_type_t<T, value_of<It>>;
    using Key = std::conditional_t<invar::detail::is_ordered<Common>, Common, double>;
    const input<It, Key> keys(policy, first, std::distance(first, last));
    return with_output<std::int64_t>(policy, static_cast<std::int64_t>(bins), out, [&](std::int64_t *counts) {
        return invar::histogram(queue_of(policy), keys.begin(), keys.end(), static_cast<std::int64_t>(bins), static_cast<Key>(low), static_cast<Key>(high), counts);
    });
}

template <class Policy, class It, class Boundaries, class Out>
bridge::if_policy<Policy, Out> histogram(Policy &&policy, It first, It last, Boundaries first_boundary, Boundaries last_boundary, Out out) {
    using namespace bridge;
    using Key = std::common_type_t<value_of<Boundaries>, value_of<It>>;
    const input<It, Key> keys(policy, first, std::distance(first, last));
    const input<Boundaries, Key> boundaries(policy, first_boundary, std::distance(first_boundary, last_boundary));
    return with_output<std::int64_t>(policy, boundaries.end() - boundaries.begin(), out, [&](std::int64_t *counts) {
        return invar::histogram(queue_of(policy), keys.begin(), keys.end(), boundaries.begin(), boundaries.end(), counts);
    });
}

} // namespace oneapi::dpl
