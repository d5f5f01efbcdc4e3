// oneDPL's selections and partitions.
#pragma once

#include "routes.hpp"

namespace oneapi::dpl {

template <class Policy, class It, class Out, class Predicate>
bridge::if_policy<Policy, Out> copy_if(Policy &&policy, It first, It last, Out out, Predicate predicate) {
    using namespace bridge;
    const auto n = std::distance(first, last);
    if constexpr (library_tests<Policy, Predicate, It>) {
        const input<It> x(policy, first, n);
        return with_output<value_of<It>>(policy, n, out, [&](auto *to) { return invar::copy_if(queue_of(policy), x.begin(), x.end(), to, predicate); });
    } else {
        appender<value_of<It>, Out> output(out);
        on_host(policy, [&](It from) { std::copy_if(from, std::next(from, n), output.begin(), predicate); }, read(first, n));
        return output.finish(policy);
    }
}

template <class Policy, class It, class Out, class Predicate>
bridge::if_policy<Policy, Out> remove_copy_if(Policy &&policy, It first, It last, Out out, Predicate predicate) {
    using namespace bridge;
    const auto n = std::distance(first, last);
    if constexpr (library_tests<Policy, Predicate, It>) {
        const input<It> x(policy, first, n);
        return with_output<value_of<It>>(policy, n, out, [&](auto *to) { return invar::remove_copy_if(queue_of(policy), x.begin(), x.end(), to, predicate); });
    } else {
        appender<value_of<It>, Out> output(out);
        on_host(policy, [&](It from) { std::remove_copy_if(from, std::next(from, n), output.begin(), predicate); }, read(first, n));
        return output.finish(policy);
    }
}

template <class Policy, class It, class Out, class Equal = std::equal_to<>>
bridge::if_policy<Policy, Out> unique_copy(Policy &&policy, It first, It last, Out out, Equal equal = {}) {
    using namespace bridge;
    const auto n = std::distance(first, last);
    if constexpr (library_equates<Policy, Equal, It>) {
        const input<It> x(policy, first, n);
        return with_output<value_of<It>>(policy, n, out, [&](auto *to) { return invar::unique_copy(queue_of(policy), x.begin(), x.end(), to, equal); });
    } else {
        appender<value_of<It>, Out> output(out);
        on_host(policy, [&](It from) { std::unique_copy(from, std::next(from, n), output.begin(), equal); }, read(first, n));
        return output.finish(policy);
    }
}

template <class Policy, class It, class Out, class T>
bridge::if_policy<Policy, Out> remove_copy(Policy &&policy, It first, It last, Out out, const T &value) {
    return oneapi::dpl::remove_copy_if(policy, first, last, out, bridge::equal_to_value<It>(value));
}

template <class Policy, class It, class Out, class Rejected, class Predicate>
bridge::if_policy<Policy, std::pair<Out, Rejected>> partition_copy(Policy &&policy, It first, It last, Out out, Rejected rejected, Predicate predicate) {
    using namespace bridge;
    const auto n = std::distance(first, last);
    using T = value_of<It>;
    if constexpr (library_tests<Policy, Predicate, It>) {
        const input<It> x(policy, first, n);
        const Out end = with_output<T>(policy, n, out, [&](T *selected) {
            rejected = with_output<T>(policy, n, rejected, [&](T *others) {
                std::tie(selected, others) = invar::partition_copy(queue_of(policy), x.begin(), x.end(), selected, others, predicate);
                return others;
            });
            return selected;
        });
        return {end, rejected};
    } else {
        appender<T, Out> selected(out);
        appender<T, Rejected> others(rejected);
        on_host(policy, [&](It from) { std::partition_copy(from, std::next(from, n), selected.begin(), others.begin(), predicate); }, read(first, n));
        return {selected.finish(policy), others.finish(policy)};
    }
}

template <class Policy, class It, class Predicate>
bridge::if_policy<Policy, It> remove_if(Policy &&policy, It first, It last, Predicate predicate) {
    using namespace bridge;
    if constexpr (library_tests<Policy, Predicate, It>) {
        return in_place(policy, first, last, [&](const invar::queue &on, auto *from, auto *to) { return invar::remove_if(on, from, to, predicate); });
    } else {
        return serially(policy, written_between(first, last), [&](It from, It to) { return std::remove_if(from, to, predicate); });
    }
}

template <class Policy, class It, class Equal = std::equal_to<>>
bridge::if_policy<Policy, It> unique(Policy &&policy, It first, It last, Equal equal = {}) {
    using namespace bridge;
    if constexpr (library_equates<Policy, Equal, It>) {
        return in_place(policy, first, last, [&](const invar::queue &on, auto *from, auto *to) { return invar::unique(on, from, to, equal); });
    } else {
        return serially(policy, written_between(first, last), [&](It from, It to) { return std::unique(from, to, equal); });
    }
}

template <class Policy, class It, class Predicate>
bridge::if_policy<Policy, It> partition(Policy &&policy, It first, It last, Predicate predicate) {
    using namespace bridge;
    if constexpr (library_tests<Policy, Predicate, It>) {
        return in_place(policy, first, last, [&](const invar::queue &on, auto *from, auto *to) { return invar::partition(on, from, to, predicate); });
    } else {
        return serially(policy, written_between(first, last), [&](It from, It to) { return std::partition(from, to, predicate); });
    }
}

template <class Policy, class It, class Predicate>
bridge::if_policy<Policy, It> stable_partition(Policy &&policy, It first, It last, Predicate predicate) {
    using namespace bridge;
    if constexpr (library_tests<Policy, Predicate, It>) {
        return in_place(policy, first, last, [&](const invar::queue &on, auto *from, auto *to) { return invar::stable_partition(on, from, to, predicate); });
    } else {
        return serially(policy, written_between(first, last), [&](It from, It to) { return std::stable_partition(from, to, predicate); });
    }
}

template <class Policy, class It, class T>
bridge::if_policy<Policy, It> remove(Policy &&policy, It first, It last, const T &value) {
    return oneapi::dpl::remove_if(policy, first, last, bridge::equal_to_value<It>(value));
}

} // namespace oneapi::dpl
