// What oneDPL's reductions and scans share. Their sums have the standard's types.
#pragma once

#include "routes.hpp"

namespace oneapi::dpl::bridge {

template <class Policy, class Op, class T> inline constexpr bool library_combines = library_runs<Policy, role::combine, Op, T, T, T>();

// The transform of one or two ranges' elements, which leaves one as it is if it is the identity.
template <class Transform, class It, class... Second> decltype(auto) transformed(Transform &transform, const It &at, const Second &...second) {
    if constexpr (std::is_same_v<Transform, identity>) {
        return *at;
    } else {
        return transform(*at, *second...);
    }
}

template <class Transform, class It, class Out> constexpr auto first_sum() {
    if constexpr (std::is_same_v<Transform, identity>) {
        return detail::type_is<value_of<It>>();
    } else if constexpr (is_op<Transform>) {
        return detail::type_is<value_of<Out>>();
    } else {
        return std::decay<std::invoke_result_t<Transform &, reference_of<It>>>();
    }
}

// The type of the sums of a scan that has no initial value.
template <class Transform, class It, class Out> using sum_without_init = typename decltype(first_sum<Transform, It, Out>())::type;

// The total of the transform of a range, and of a `second` one if there is one.
template <class Policy, class It, class T, class Op, class Transform, class... Second>
T reduced(const Policy &policy, It first, size n, T init, Op &op, Transform &transform, Second... second) {
    constexpr bool library_transforms = library_runs<Policy, role::transform, Transform, T, value_of<It>, value_of<Second>...>();
    // The library would take a lambda's values in a pass of their own.
    constexpr bool is_built_in = runs_anywhere<role::transform, Transform, T, value_of<It>, value_of<Second>...>();
    if constexpr (library_transforms && library_combines<Policy, Op, T> && (is_op<Op> || (is_built_in && is_direct<Transform, It, Second...>))) {
        const input<It> x(policy, first, n);
        return invar::transform_reduce(queue_of(policy), x.begin(), x.end(), input<Second>(policy, second, n).begin()..., init, op, transform);
    } else if constexpr (is_op<Op>) {
        const buffer<T> values(n);
        const auto make = [&](T *to, const It &at, const Second &...other) { new (to) T(transformed(transform, at, other...)); };
        each(policy, LIGHT / 8, n, make, written(values.data(), n), read(first, n), read(second, n)...);
        return invar::reduce(queue_of(policy), values.data(), values.data() + n, init, op);
    } else {
        const auto leaf = [&](const It &at, const Second &...other) -> decltype(auto) { return transformed(transform, at, other...); };
        if constexpr (std::is_convertible_v<decltype(leaf(first, second...)), T>) {
            return total(policy, n, std::move(init), op, leaf, read(first, n), read(second, n)...);
        } else {
            const auto add_all = [&](It at, Second... other) {
                for (size i = 0; i < n; i++, ++at, (static_cast<void>(++other), ...)) {
                    init = op(std::move(init), leaf(at, other...));
                }
            };
            on_host(policy, add_all, read(first, n), read(second, n)...);
            return init;
        }
    }
}

// Takes the next value of a scan on one thread, and writes its output, which may overwrite it.
template <bool IsExclusive, class Sum, class Op, class Value, class Out> void scan_step(std::optional<Sum> &sum, Op &op, Value &&value, const Out &out) {
    Sum next = sum ? static_cast<Sum>(op(*sum, value)) : static_cast<Sum>(value);
    *out = IsExclusive ? *sum : next;
    sum.emplace(std::move(next));
}

template <class Sum> std::optional<Sum> first_sum_from(const Sum *init) { return init ? std::optional<Sum>(*init) : std::nullopt; }

// `init` may be null, unless the scan is exclusive.
template <class Sum, bool IsExclusive, class Policy, class It, class Out, class Op, class Transform>
Out scanned(const Policy &policy, It first, It last, Out out, const Sum *init, Op &op, Transform &transform) {
    const size n = std::distance(first, last);
    constexpr bool library_transforms = library_runs<Policy, role::transform, Transform, Sum, value_of<It>>();
    if constexpr (library_combines<Policy, Op, Sum> && library_transforms) {
        const input<It> x(policy, first, n);
        return with_output<Sum>(policy, n, out, [&](Sum *sums) {
            detail::run(queue_of(policy), IsExclusive ? invar_transform_exclusive_scan : invar_transform_inclusive_scan, n, detail::type_of<It>,
                        static_cast<const void *>(x.begin()), detail::NO_TYPE, nullptr, detail::data_type<Sum>(), static_cast<void *>(sums),
                        static_cast<const void *>(init), detail::combining<Sum>(op).get(), detail::transforming<Sum, value_of<It>>(transform).get());
            return sums + n;
        });
    } else if constexpr (library_combines<Policy, Op, Sum>) {
        const buffer<Sum> values(n);
        each(policy, LIGHT / 8, n, [&](Sum *to, const It &at) { new (to) Sum(transformed(transform, at)); }, written(values.data(), n), read(first, n));
        identity same;
        return scanned<Sum, IsExclusive>(policy, values.data(), values.data() + n, out, init, op, same);
    } else {
        const auto scan_all = [&](It at, Out to) {
            std::optional<Sum> sum = first_sum_from(init);
            for (size i = 0; i < n; i++, ++at, ++to) {
                scan_step<IsExclusive>(sum, op, transformed(transform, at), to);
            }
        };
        on_host(policy, scan_all, read(first, n), written(out, n));
        return std::next(out, n);
    }
}

template <class Sum, bool IsExclusive, class Policy, class Keys, class It, class Out, class Equal, class Op>
Out scanned_by_segment(const Policy &policy, Keys first, Keys last, It values, Out out, const Sum *init, Equal &equal, Op &op) {
    const size n = std::distance(first, last);
    if constexpr (library_equates<Policy, Equal, Keys> && library_combines<Policy, Op, Sum>) {
        const input<Keys> keys(policy, first, n);
        const input<It> x(policy, values, n);
        return with_output<Sum>(policy, n, out, [&](Sum *sums) {
            detail::run(queue_of(policy), IsExclusive ? invar_exclusive_scan_by_segment : invar_inclusive_scan_by_segment, n, detail::type_of<Keys>,
                        static_cast<const void *>(keys.begin()), detail::type_of<It>, static_cast<const void *>(x.begin()), detail::data_type<Sum>(),
                        static_cast<void *>(sums), static_cast<const void *>(init), detail::equating<value_of<Keys>>(equal).get(),
                        detail::combining<Sum>(op).get());
            return sums + n;
        });
    } else {
        const auto scan_all = [&](Keys key, It at, Out to) {
            std::optional<Sum> sum;
            Keys previous = key;
            for (size i = 0; i < n; i++, previous = key++, ++at, ++to) {
                if (i == 0 || !equal(*previous, *key)) {
                    sum = first_sum_from(init);
                }
                scan_step<IsExclusive>(sum, op, *at, to);
            }
        };
        on_host(policy, scan_all, read(first, n), read(values, n), written(out, n));
        return std::next(out, n);
    }
}

} // namespace oneapi::dpl::bridge
