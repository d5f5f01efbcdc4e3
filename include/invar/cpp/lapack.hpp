// Batched LAPACK, in invar::lapack::column_major and invar::lapack::row_major. lapack_routines.inc has the signatures.
#pragma once

#include "blas.hpp"

namespace invar::lapack {

namespace binding = blas::binding;

inline namespace column_major {
inline constexpr invar_layout storage_ = INVAR_COLUMN_MAJOR;
#include "lapack_routines.inc"
} // namespace column_major

namespace row_major {
inline constexpr invar_layout storage_ = INVAR_ROW_MAJOR;
#include "lapack_routines.inc"
} // namespace row_major

} // namespace invar::lapack
