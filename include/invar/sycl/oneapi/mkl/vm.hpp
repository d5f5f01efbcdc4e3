// The USM forms of oneapi::mkl::vm. The signatures are in invar/cpp/vm_functions.inc.
#pragma once

#include "invar_bridge.hpp"

namespace oneapi::mkl::vm {

// One choice from each of any of these fields. The fallback and verbose fields are kept, and have no effect.
enum class mode : std::uint32_t {
    not_defined = 0,

    ha = 4,
    la = 12,
    ep = 15,
    accuracy_mask = 15,

    global_status_report = 1 << 8,
    global_status_quiet = 2 << 8,
    global_status_mask = 3 << 8,

    slice_normal = 1 << 12,
    slice_minimum = 2 << 12,
    slice_cyclic = 4 << 12,
    slice_mask = 7 << 12,

    badarg_exception = 1 << 16,
    badarg_quiet = 2 << 16,
    badarg_mask = 3 << 16,

    fallback_enabled = 1 << 20,
    fallback_warning = 2 << 20,
    fallback_exception = 4 << 20,
    fallback_permissive = 8 << 20,
    fallback_mask = 15 << 20,

    verbose_quiet = 1 << 24,
    verbose_submit = 2 << 24,
    verbose_call = 4 << 24,
    verbose_mask = 7 << 24,

    default_mode = ha | global_status_quiet | slice_normal | badarg_exception | fallback_permissive | verbose_quiet,
};

} // namespace oneapi::mkl::vm

template <> inline constexpr bool invar::vm::is_bit_set<oneapi::mkl::vm::mode> = true;

namespace oneapi::mkl::vm {

using event_vector = std::vector<sycl::event>;
using invar::vm::error_handler, invar::vm::status;
using invar::vm::has_all, invar::vm::has_any, invar::vm::has_none, invar::vm::has_only;
using invar::vm::operator|, invar::vm::operator&, invar::vm::operator^, invar::vm::operator!;
using invar::vm::operator|=, invar::vm::operator&=, invar::vm::operator^=;

namespace binding {

using event = sycl::event;
using events = event_vector;
using queue = sycl::queue;
using invar::bridge::twin_of;
using invar::detail::vm_call;

// `chosen`, with each field that it leaves out taken from `otherwise`.
constexpr mode completed(mode chosen, mode otherwise) {
    for (const mode field : {mode::accuracy_mask, mode::global_status_mask, mode::slice_mask, mode::badarg_mask, mode::fallback_mask, mode::verbose_mask}) {
        chosen |= has_any(chosen, field) ? mode::not_defined : otherwise & field;
    }
    return chosen;
}

inline mode mode_of(const invar::bridge::twin &state) { return completed(mode(state.vm_mode.load()), mode::default_mode); }

inline event compute(queue &on, const events &deps, mode call_mode, const vm_call &call) {
    const invar::bridge::submission submitted(on, deps, "vm");
    const auto state = submitted.state();
    const mode chosen = completed(call_mode, mode_of(*state));
    const mode accuracy = chosen & mode::accuracy_mask;
    const invar_vm_mode native = accuracy == mode::ep ? INVAR_VM_EP : accuracy == mode::la ? INVAR_VM_LA : INVAR_VM_HA;
    const auto rule = has_any(chosen, mode::slice_cyclic)    ? vm_call::sizes::cyclic
                      : has_any(chosen, mode::slice_minimum) ? vm_call::sizes::least
                                                             : vm_call::sizes::equal;
    const bool reports = has_any(chosen, mode::global_status_report) || call.has_handler();
    try {
        state->guard("vm", [&] { call.length(rule); });
    } catch (const invalid_argument &) {
        if (has_none(chosen, mode::badarg_quiet)) {
            throw;
        }
        state->vm_status |= reports ? std::uint32_t(status::computation_empty) : 0;
        return submitted.run([](const invar::queue &) {});
    }
    return submitted.run([=](const invar::queue &calls) {
        if (!reports) {
            const std::shared_lock held(state->vm_reporting);
            call.submit(calls, {}, native, rule);
            return;
        }
        const std::lock_guard held(state->vm_reporting);
        invar_vm_status found = 0;
        invar::check(invar_vm_set_status(calls.get(), 0, nullptr));
        call.submit(calls, {}, native, rule);
        invar::check(invar_vm_get_status(calls.get(), &found));
        state->vm_status |= found;
    });
}

} // namespace binding

inline mode get_mode(sycl::queue &queue) { return binding::mode_of(*binding::twin_of(queue, "vm")); }

// Changes the fields that `next` names, and returns the mode before: not_defined, the first time.
inline mode set_mode(sycl::queue &queue, mode next) {
    const auto state = binding::twin_of(queue, "vm");
    return mode(state->vm_mode.exchange(std::uint32_t(binding::completed(next, binding::mode_of(*state)))));
}

// The statuses of the finished calls that had an error handler or global_status_report. The last two return the status before.
inline status get_status(sycl::queue &queue) { return status(binding::twin_of(queue, "vm")->vm_status.load()); }
inline status set_status(sycl::queue &queue, status next) { return status(binding::twin_of(queue, "vm")->vm_status.exchange(std::uint32_t(next))); }
inline status clear_status(sycl::queue &queue) { return set_status(queue, status::success); }

#include "../../../cpp/vm_functions.inc"

} // namespace oneapi::mkl::vm
