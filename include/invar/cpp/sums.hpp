// The type that a scan keeps its sums in. It is the standard's, which is that of the initial value or else of the
// elements, unless the output's type is as good or better. Sums of another type than the output's are converted one by one.
#pragma once

#include "operators.hpp"

#include <limits>

namespace invar::detail {

template <class T> inline constexpr bool is_numeric = std::is_arithmetic_v<T> || is_complex<T>;

template <class T> struct type_is { using type = T; };
template <class T, class... Choices> inline constexpr bool is_one_of = (std::is_same_v<T, Choices> || ...);

template <class T> struct real_part : type_is<T> {};
template <class T> struct real_part<std::complex<T>> : type_is<T> {};

// Whether every value of the number Narrow is one of the number Wide.
template <class Wide, class Narrow> constexpr bool holds() {
    using wide = std::numeric_limits<typename real_part<Wide>::type>;
    using narrow = std::numeric_limits<typename real_part<Narrow>::type>;
    return wide::digits >= narrow::digits && (narrow::is_integer || !wide::is_integer) && (wide::is_signed || !narrow::is_signed) &&
           (is_complex<Wide> || !is_complex<Narrow>);
}

// Whether the low bits of the functor's result on integers depend only on the low bits of its operands.
template <class Op> inline constexpr bool is_modular = is_one_of<Op, std::plus<>, std::multiplies<>, std::bit_and<>, std::bit_or<>, std::bit_xor<>>;

template <class Op> inline constexpr bool is_truth_operator = is_one_of<Op, std::logical_and<>, std::logical_or<>>;

// The type of what `transform` makes of an Element. An invar::op does not say, and is taken to make an Otherwise.
template <class Transform, class Element, class Otherwise> constexpr auto transformed() {
    if constexpr (std::is_same_v<Transform, op>) {
        return type_is<Otherwise>();
    } else {
        return type_is<std::decay_t<std::invoke_result_t<const Transform &, const Element &>>>();
    }
}
template <class Transform, class Element, class Otherwise> using transformed_t = typename decltype(transformed<Transform, Element, Otherwise>())::type;

// The type in which an initial value of type Init joins Elements. A logical operator must not narrow an element before testing it.
template <class Init, class Element, class Op> constexpr auto joined() {
    if constexpr (is_truth_operator<Op> && std::is_arithmetic_v<Init> && std::is_arithmetic_v<Element>) {
        return std::common_type<Init, Element>();
    } else {
        return type_is<Init>();
    }
}
template <class Init, class Element, class Op> using joined_t = typename decltype(joined<Init, Element, Op>())::type;

// The type of the sums of Elements, from an Init, that go to an Out. With no initial value, Init is Element.
template <class Init, class Element, class Out, class Op> constexpr auto sum() {
    // A plain 0 before real numbers does not ask for whole sums, if the output is real too.
    constexpr bool is_plain_zero = std::is_integral_v<Init> && is_numeric<Element> && !std::is_integral_v<Element> && !std::is_integral_v<Out>;
    using Standard = std::conditional_t<is_plain_zero, Element, joined_t<Init, Element, Op>>;
    if constexpr (std::is_same_v<Op, op> || !is_numeric<Out>) {
        return type_is<Out>();
    } else if constexpr (!is_numeric<Standard>) {
        return type_is<Standard>();
    } else if constexpr (holds<Out, Standard>() || (is_integer<Out> && is_integer<Standard> && is_modular<Op>)) {
        return type_is<Out>();
    } else if constexpr (is_integer<Out> && is_integer<Standard> && sizeof(Out) > sizeof(Standard)) {
        return std::make_signed<Out>();
    } else {
        return type_is<Standard>();
    }
}
template <class Init, class Element, class Out, class Op> using sum_t = typename decltype(sum<Init, Element, Out, Op>())::type;

// The functor that forms the products of an A and a B for a sum of type T: in T, unless that would change an operand.
template <class T, class A, class B> constexpr auto product_for() {
    if constexpr (is_numeric<T> && is_numeric<A> && is_numeric<B>) {
        constexpr bool is_whole = is_integer<T> && std::is_integral_v<A> && std::is_integral_v<B>;
        constexpr bool rounds_only = !std::is_integral_v<T> && (std::is_integral_v<A> || holds<T, A>()) && (std::is_integral_v<B> || holds<T, B>());
        return std::conditional_t<is_whole || rounds_only, std::multiplies<T>, std::multiplies<>>();
    } else {
        return std::conditional_t<std::is_invocable_v<std::multiplies<>, A, B>, std::multiplies<>, std::multiplies<T>>();
    }
}

} // namespace invar::detail
