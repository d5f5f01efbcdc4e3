// oneMKL's options, with its values. Programs also expect MKL_INT from here.
#pragma once

#include "../../../cpp/vm_types.hpp"
#include "../../../mkl/mkl_types.h"

namespace oneapi::mkl {

enum class transpose : char { nontrans = 0, N = nontrans, trans = 1, T = trans, conjtrans = 3, C = conjtrans };
enum class uplo : char { upper = 0, U = upper, lower = 1, L = lower };
enum class diag : char { nonunit = 0, N = nonunit, unit = 1, U = unit };
enum class side : char { left = 0, L = left, right = 1, R = right };
enum class layout : char { row_major = 0, R = row_major, col_major = 1, C = col_major };
enum class index_base : char { zero = 0, one = 1 };

using invar::slice;
using invar::value_or_pointer;

} // namespace oneapi::mkl

namespace invar::bridge {

// Invar's form of an option or a size. A value that oneMKL does not define stays as it is, and Invar refuses it.
template <class Option> constexpr std::int32_t one_of(Option option, std::int32_t if_0, std::int32_t if_1) {
    return option == Option{0} ? if_0 : option == Option{1} ? if_1 : static_cast<std::int32_t>(option);
}

template <class T> constexpr auto translate(const T &value) {
    namespace mkl = oneapi::mkl;
    if constexpr (std::is_same_v<T, mkl::transpose>) {
        return value == T::conjtrans ? INVAR_CONJUGATE_TRANSPOSE : one_of(value, INVAR_NO_TRANSPOSE, INVAR_TRANSPOSE);
    } else if constexpr (std::is_same_v<T, mkl::uplo>) {
        return one_of(value, INVAR_UPPER, INVAR_LOWER);
    } else if constexpr (std::is_same_v<T, mkl::diag>) {
        return one_of(value, INVAR_NON_UNIT, INVAR_UNIT);
    } else if constexpr (std::is_same_v<T, mkl::side>) {
        return one_of(value, INVAR_LEFT, INVAR_RIGHT);
    } else if constexpr (std::is_same_v<T, mkl::layout>) {
        return one_of(value, INVAR_ROW_MAJOR, INVAR_COLUMN_MAJOR);
    } else if constexpr (std::is_integral_v<T>) {
        return static_cast<std::int64_t>(value);
    } else {
        return value;
    }
}

} // namespace invar::bridge
