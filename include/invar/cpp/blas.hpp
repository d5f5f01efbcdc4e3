// BLAS, in invar::blas::column_major and invar::blas::row_major. The files blas_*.inc have the signatures.
#pragma once

#include "queue.hpp"

namespace invar::blas {

namespace binding {

using invar::event;
using invar::events;
using queue = const invar::queue;

template <class Function, class... Arguments>
event plain(queue &on, const events &deps, Function function, const Arguments &...arguments) {
    return on.submit(deps, function, arguments...);
}

template <class Function, class... Arguments>
event strided(queue &on, const events &deps, std::int64_t batch_size, Function function, const Arguments &...arguments) {
    return on.submit(deps, function, arguments..., batch_size);
}

template <class Int, class Function, class... Arguments>
event grouped(queue &on, const events &deps, std::int64_t group_count, const Int *group_size, Function function, const Arguments &...arguments) {
    static_assert(std::is_same_v<Int, std::int64_t>, "arrays of sizes must be std::int64_t");
    return on.submit(deps, function, arguments..., group_count, group_size);
}

} // namespace binding

inline namespace column_major {
inline constexpr invar_layout storage_ = INVAR_COLUMN_MAJOR;
#include "blas_routines.inc"
#include "blas_own.inc"
#include "blas_overloads.inc"
} // namespace column_major

namespace row_major {
inline constexpr invar_layout storage_ = INVAR_ROW_MAJOR;
#include "blas_routines.inc"
#include "blas_own.inc"
#include "blas_overloads.inc"
} // namespace row_major

} // namespace invar::blas
