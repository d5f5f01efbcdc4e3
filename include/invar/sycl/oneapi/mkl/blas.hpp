// The USM forms of oneapi::mkl::blas::column_major and row_major. The signatures are in the files that it includes at its end.
#pragma once

#include "invar_bridge.hpp"

#include <tuple>

namespace oneapi::mkl::blas {

enum class compute_mode : std::uint64_t {
    unset = 0,
    float_to_bf16 = 1 << 0,
    float_to_bf16x2 = 1 << 1,
    float_to_bf16x3 = 1 << 2,
    float_to_tf32 = 1 << 4,
    complex_3m = 1 << 16,
    any = UINT32_MAX,
    standard = std::uint64_t{1} << 61,
    prefer_alternate = std::uint64_t{1} << 62,
    force_alternate = std::uint64_t{1} << 63,
};

constexpr compute_mode operator|(compute_mode a, compute_mode b) { return compute_mode(std::uint64_t(a) | std::uint64_t(b)); }
constexpr compute_mode &operator|=(compute_mode &a, compute_mode b) { return a = a | b; }

namespace binding {

using event = sycl::event;
using events = invar::bridge::sycl_events;
using queue = sycl::queue;
using invar::bridge::fetch;
using invar::bridge::submission;
using invar::bridge::translate;
using invar::detail::refuse;

inline void accept(compute_mode mode) {
    if ((mode | compute_mode::force_alternate) == mode) {
        throw unimplemented("blas", "", "compute_mode::force_alternate: Invar has only the standard precision");
    }
}

// An argument for a trial with no entries, which must not read a scalar that is still to be computed.
template <class T> const T &for_trial(const T &argument) { return argument; }
template <class T> value_or_pointer<T> for_trial(const value_or_pointer<T> &) { return T(1); }

// `domain` is the part of oneMKL that exceptions name.
template <class Function, class... Arguments>
event strided_in(const char *domain, queue &on, const events &deps, std::int64_t batch_size, Function function, const Arguments &...arguments) {
    const submission call(on, deps, domain);
    if (!call.is_ready()) {
        // So that bad options and sizes are thrown to the caller, and not to the queue's handler.
        call.state()->guard(domain, [&] {
            invar::queue(invar::device::cpu()).submit({}, function, translate(for_trial(arguments))..., std::min<std::int64_t>(batch_size, 0));
        });
    }
    return call.run([=](const invar::queue &calls) { calls.submit({}, function, translate(arguments)..., batch_size); });
}

// An array with an option, size or scalar for each group. USM is read in queue order, and anything else during the call.
template <class T> class per_group {
public:
    per_group(const submission &call, const T *items, std::int64_t count) : items_(items), count_(items && count > 0 ? count : 0) {
        if (!call.is_ready() && sycl::get_pointer_type(items, call.state()->context) == sycl::usm::alloc::unknown) {
            copy_.assign(items, items + count_);
        }
    }

    // The result may point into this object.
    auto lowered(const invar::queue &on) {
        const T *const items = copy_.empty() ? items_ : copy_.data();
        if constexpr (std::is_same_v<T, Native>) {
            return items;
        } else {
            for (const T item : fetch(on, items, count_)) {
                translated_.push_back(translate(item));
            }
            return translated_.data();
        }
    }

private:
    using Native = decltype(translate(T()));

    const T *items_;
    std::size_t count_;
    std::vector<T> copy_;
    std::vector<Native> translated_;
};

// The data type, the layout, or an array with an item for each entry.
template <class T> struct unchanged {
    T value;
    T lowered(const invar::queue &) const { return value; }
};

template <class T> auto hold(const submission &call, T argument, std::int64_t group_count) {
    if constexpr (std::is_pointer_v<T> && !std::is_pointer_v<std::remove_pointer_t<T>>) {
        return per_group(call, argument, group_count);
    } else {
        return unchanged<T>{argument};
    }
}

template <class T> auto hold(const submission &, unchanged<T> argument, std::int64_t) { return argument; }

template <class Int, class Function, class... Arguments>
event grouped_in(const char *domain, queue &on, const events &deps, std::int64_t group_count, const Int *group_size, Function function, const Arguments &...arguments) {
    static_assert(invar::detail::index_type<Int>() != 0);
    const submission call(on, deps, domain);
    std::tuple held{hold(call, arguments, group_count)..., unchanged<std::int64_t>{group_count}, per_group(call, group_size, group_count)};
    return call.run([function, held = std::move(held)](const invar::queue &calls) mutable {
        std::apply([&](auto &...each) { calls.submit({}, function, each.lowered(calls)...); }, held);
    });
}

template <class... Arguments> event strided(Arguments &&...arguments) { return strided_in("blas", arguments...); }
template <class... Arguments> event grouped(Arguments &&...arguments) { return grouped_in("blas", arguments...); }

// Spreads the spans of gemm_batch over its groups and products.
class spans {
public:
    spans(const invar::queue &on, std::size_t group_count, const sycl::span<std::size_t> &group_size)
        : on_(on), group_count_(group_count), sizes_(group("group_size", group_size)) {
        for (const std::int64_t size : sizes_) {
            if (size < 0 || __builtin_add_overflow(total_, size, &total_)) {
                refuse("gemm_batch: group_size is too large");
            }
        }
    }

    const std::int64_t *sizes() const { return sizes_.data(); }

    template <class T> auto group(const char *name, const sycl::span<T> &span) const -> std::vector<decltype(translate(T()))> {
        require(span.size() == 1 || span.size() == group_count_, name, span.size());
        const std::vector<T> items = fetch(on_, span.data(), span.size());
        std::vector<decltype(translate(T()))> spread;
        for (std::size_t index = 0; index < group_count_; index++) {
            spread.push_back(translate(items[index % items.size()]));
        }
        return spread;
    }

    template <class T> std::vector<T *> product(const char *name, const sycl::span<T *> &span) const {
        if (span.size() == total_) {
            return fetch(on_, span.data(), total_);
        }
        require(std::is_const_v<T>, name, span.size());
        const std::vector<T *> for_groups = group(name, span);
        std::vector<T *> spread;
        for (std::size_t index = 0; index < group_count_; index++) {
            spread.insert(spread.end(), sizes_[index], for_groups[index]);
        }
        return spread;
    }

private:
    static void require(bool fits, const char *name, std::size_t size) {
        if (!fits) {
            refuse(std::string("gemm_batch: ") + name + " has " + std::to_string(size) + " items, which do not fit the groups");
        }
    }

    const invar::queue &on_;
    std::size_t group_count_;
    std::vector<std::int64_t> sizes_;
    std::size_t total_ = 0;
};

} // namespace binding

inline namespace column_major {
inline constexpr invar_layout storage_ = INVAR_COLUMN_MAJOR;
#include "../../../cpp/blas_routines.inc"
#include "blas_plain.inc"
#include "../../../cpp/blas_overloads.inc"
#include "blas_positions.inc"
#include "blas_modes.inc"
#include "blas_out_of_place.inc"
#include "blas_spans.inc"
} // namespace column_major

namespace row_major {
inline constexpr invar_layout storage_ = INVAR_ROW_MAJOR;
#include "../../../cpp/blas_routines.inc"
#include "blas_plain.inc"
#include "../../../cpp/blas_overloads.inc"
#include "blas_positions.inc"
#include "blas_modes.inc"
#include "blas_out_of_place.inc"
#include "blas_spans.inc"
} // namespace row_major

} // namespace oneapi::mkl::blas
