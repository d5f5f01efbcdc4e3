// The exception, the options that several families share, and the codes of C++ types.
#pragma once

#include "../../invar.h"

#include <complex>
#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <type_traits>

namespace invar {

// What every call throws. what() is the library's message.
class error : public std::runtime_error {
public:
    error(invar_status status, const std::string &message) : std::runtime_error(message), status_(status) {}
    invar_status status() const noexcept { return status_; }

private:
    invar_status status_;
};

// Turns the failure of a C call into an exception.
inline void check(invar_status status) {
    if (status != INVAR_SUCCESS) {
        throw error(status, invar_last_error());
    }
}

enum class layout : invar_layout { row_major = INVAR_ROW_MAJOR, col_major = INVAR_COLUMN_MAJOR };
enum class transpose : invar_transpose {
    nontrans = INVAR_NO_TRANSPOSE,
    trans = INVAR_TRANSPOSE,
    conjtrans = INVAR_CONJUGATE_TRANSPOSE,
    conj = INVAR_CONJUGATE,
};
enum class side : invar_side { left = INVAR_LEFT, right = INVAR_RIGHT };
enum class uplo : invar_uplo { upper = INVAR_UPPER, lower = INVAR_LOWER };
enum class diag : invar_diag { nonunit = INVAR_NON_UNIT, unit = INVAR_UNIT };

// A scalar, or its address in any kind of memory. An address is read in queue order.
template <class T> class value_or_pointer {
public:
    template <class U, class = std::enable_if_t<std::is_convertible_v<U, T>>> value_or_pointer(U value) : value_(value) {}
    value_or_pointer(const T *pointer) : pointer_(pointer), is_value_(false) {}

    const T *address() const noexcept { return is_value_ ? &value_ : pointer_; }

private:
    T value_{};
    const T *pointer_ = nullptr;
    bool is_value_ = true;
};

namespace detail {

// A parameter of type `as_is<T>` takes no part in deducing T, so its argument may be converted.
template <class T> using as_is = typename std::enable_if<true, T>::type;

template <class T> inline constexpr bool is_real = std::is_same_v<T, float> || std::is_same_v<T, double>;
template <class T> inline constexpr bool is_complex = std::is_same_v<T, std::complex<float>> || std::is_same_v<T, std::complex<double>>;
template <class T> inline constexpr bool is_floating = is_real<T> || is_complex<T>;

template <class T> struct parts { using type = T; };
template <class T> struct parts<std::complex<T>> { using type = T; };
// The type of a number's real part. It takes no part in deducing T either.
template <class T> using real_of = typename parts<T>::type;

template <class T> constexpr invar_data_type floating_type() {
    static_assert(is_floating<T>, "the elements must be float, double, or std::complex of either");
    if constexpr (is_real<T>) {
        return sizeof(T) == sizeof(float) ? INVAR_F32 : INVAR_F64;
    } else {
        return sizeof(T) == sizeof(std::complex<float>) ? INVAR_COMPLEX_F32 : INVAR_COMPLEX_F64;
    }
}

template <class T> constexpr invar_index_type index_type() {
    static_assert(std::is_integral_v<T> && std::is_signed_v<T> && (sizeof(T) == 4 || sizeof(T) == 8),
                  "indices must be signed integers of 32 or 64 bits");
    return sizeof(T) == 4 ? INVAR_INDEX_32 : INVAR_INDEX_64;
}

// An argument as the C interface takes it. The result may point into the argument.
template <class T> auto lower(const T &argument) {
    using Pointee = std::remove_cv_t<std::remove_pointer_t<T>>;
    if constexpr (std::is_enum_v<T>) {
        return static_cast<std::underlying_type_t<T>>(argument);
    } else if constexpr (std::is_enum_v<Pointee>) {
        return reinterpret_cast<const std::underlying_type_t<Pointee> *>(argument);
    } else if constexpr (std::is_pointer_v<Pointee>) {
        using Void = std::conditional_t<std::is_const_v<std::remove_pointer_t<Pointee>>, const void, void>;
        return reinterpret_cast<Void *const *>(argument);
    } else {
        return argument;
    }
}
template <class T> const T *lower(const value_or_pointer<T> &scalar) { return scalar.address(); }

[[noreturn]] inline void refuse(const std::string &message) { throw error(INVAR_ERROR_INVALID_ARGUMENT, message); }

template <class T> std::int64_t bytes_of(std::int64_t count) {
    if (count < 0 || count > INT64_MAX / std::int64_t{sizeof(T)}) {
        refuse("count is " + std::to_string(count) + ", which is negative or too large");
    }
    return count * std::int64_t{sizeof(T)};
}

} // namespace detail
} // namespace invar
