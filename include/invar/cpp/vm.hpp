// Vector math, in invar::vm. vm_functions.inc has the signatures, and vm_list.inc the names.
#pragma once

#include "vm_types.hpp"

namespace invar::vm {

// An accuracy, a treatment of subnormal numbers, or one of each joined with |. What is left out comes from the queue's mode.
enum class mode : invar_vm_mode {
    not_defined = 0,
    ha = INVAR_VM_HA,
    la = INVAR_VM_LA,
    ep = INVAR_VM_EP,
    keep_subnormals = INVAR_VM_KEEP_SUBNORMALS,
    flush_subnormals = INVAR_VM_FLUSH_SUBNORMALS,
};
template <> inline constexpr bool is_bit_set<mode> = true;

inline mode get_mode(const queue &on) {
    invar_vm_mode current = 0;
    check(invar_vm_get_mode(on.get(), &current));
    return static_cast<mode>(current);
}

// Returns the mode before.
inline mode set_mode(const queue &on, mode next) {
    const mode before = get_mode(on);
    check(invar_vm_set_mode(on.get(), detail::lower(next)));
    return before;
}

// These wait for the queue's vector math. The last two return the status before.
inline status get_status(const queue &on) {
    invar_vm_status current = 0;
    check(invar_vm_get_status(on.get(), &current));
    return static_cast<status>(current);
}

inline status set_status(const queue &on, status next) {
    invar_vm_status before = 0;
    check(invar_vm_set_status(on.get(), detail::lower(next), &before));
    return static_cast<status>(before);
}

inline status clear_status(const queue &on) { return set_status(on, status::success); }

namespace binding {

using invar::event;
using invar::events;
using queue = const invar::queue;

inline event compute(queue &on, const events &deps, mode call_mode, const detail::vm_call &call) {
    return call.submit(on, deps, detail::lower(call_mode), detail::vm_call::sizes::equal);
}

} // namespace binding

#include "vm_functions.inc"

} // namespace invar::vm
