// How the algorithms' function objects reach the library. A standard functor on numbers becomes a built-in operator, which
// runs on any device. So does an invar::op. Anything else is called on the CPU, in loops that are compiled here.
#pragma once

#include "types.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <functional>
#include <memory>
#include <new>
#include <utility>

namespace invar {

namespace detail {
template <class T, class A, class B> using declared_or_common = std::conditional_t<std::is_void_v<T>, std::common_type_t<A, B>, T>;
}

// minimum and maximum ignore a NaN.
template <class T = void> struct minimum {
    template <class A, class B> detail::declared_or_common<T, A, B> operator()(const A &a, const B &b) const { return b < a || !(a == a) ? b : a; }
};

template <class T = void> struct maximum {
    template <class A, class B> detail::declared_or_common<T, A, B> operator()(const A &a, const B &b) const { return a < b || !(a == a) ? b : a; }
};

struct identity {
    template <class T> T operator()(const T &value) const { return value; }
};

// An operator of the C interface. Copies share it.
class op {
public:
    // Takes a built-in operator, such as INVAR_SQUARE, or becomes the owner of any other.
    explicit op(const invar_op *handle) : handle_(handle, invar_op_destroy) {}

    // The same for a built-in one, with no allocation.
    static op built_in(const invar_op *handle) { return op(std::shared_ptr<const invar_op>(std::shared_ptr<void>(), handle)); }

    // One that INVAR_OPERATOR defines, for the CPU and for GPUs.
    explicit op(const invar_op_definition &definition) : op(create(definition, nullptr)) {}

    template <class State> op(const invar_op_definition &definition, const State &state) : op(create(sized<State>(definition), &state)) {}

    const invar_op *get() const noexcept { return handle_.get(); }

private:
    explicit op(std::shared_ptr<const invar_op> handle) : handle_(std::move(handle)) {}

    template <class State> static const invar_op_definition &sized(const invar_op_definition &definition) {
        static_assert(std::is_trivially_copyable_v<State>, "the state must be plain data");
        if (definition.state_size != sizeof(State)) {
            detail::refuse("the state has " + std::to_string(sizeof(State)) + " bytes, but the operator's has " + std::to_string(definition.state_size));
        }
        return definition;
    }

    static const invar_op *create(const invar_op_definition &definition, const void *state) {
        invar_op *made = nullptr;
        check(invar_op_create(&definition, state, &made));
        return made;
    }

    std::shared_ptr<const invar_op> handle_;
};

namespace detail {

template <class T> inline constexpr bool is_integer = std::is_integral_v<T> && !std::is_same_v<T, bool> && sizeof(T) <= 8;
template <class T> inline constexpr bool is_ordered = is_integer<T> || is_real<T>;
template <class T> inline constexpr bool is_number = is_integer<T> || is_floating<T>;
// A bool is an INVAR_U8, which only operators that keep to 0 and 1 may work in.
template <class T> inline constexpr bool is_logical = is_integer<T> || std::is_same_v<T, bool>;
template <class T> inline constexpr bool is_comparable = is_logical<T> || is_real<T>;

// Whether the library converts as C++ does.
template <class From, class To>
inline constexpr bool converts = std::is_same_v<From, To> || (is_comparable<From> && is_number<To>) || (is_complex<From> && is_complex<To>);

template <class T> constexpr invar_data_type data_type() {
    // Unlike std::is_trivially_copyable, this lets std::pair in.
    static_assert(std::is_trivially_copy_constructible_v<T> && std::is_trivially_destructible_v<T> && sizeof(T) <= 256,
                  "the elements must be plain data of at most 256 bytes");
    if constexpr (is_floating<T>) {
        return floating_type<T>();
    } else if constexpr (is_logical<T>) {
        constexpr invar_data_type with_sign = sizeof(T) == 1 ? INVAR_I8 : sizeof(T) == 2 ? INVAR_I16 : sizeof(T) == 4 ? INVAR_I32 : INVAR_I64;
        constexpr invar_data_type without = sizeof(T) == 1 ? INVAR_U8 : sizeof(T) == 2 ? INVAR_U16 : sizeof(T) == 4 ? INVAR_U32 : INVAR_U64;
        return std::is_signed_v<T> ? with_sign : without;
    } else {
        return INVAR_STRUCT_TYPE(sizeof(T), alignof(T));
    }
}

// What an algorithm uses a functor for. One that can transform may also combine, and an order is also a test.
enum class role { transform, combine, test, order };

// The built-in operator that a functor stands for, and the types that it does so on. `declared` is the T of std::plus<T>.
template <class Functor> struct builtin {
    template <class T> static constexpr bool takes = false;
    static constexpr role serves_as = role::transform;
    using declared = void;
};

#define INVAR_BUILTIN_FUNCTOR_(functor, code, kind, condition)                                                                     \
    template <class Declared> struct builtin<functor<Declared>> {                                                                  \
        template <class T> static constexpr bool takes = (condition) && (std::is_void_v<Declared> || std::is_same_v<Declared, T>); \
        static constexpr role serves_as = role::kind;                                                                              \
        using declared = Declared;                                                                                                 \
        static const invar_op *get() { return code; }                                                                              \
    };
INVAR_BUILTIN_FUNCTOR_(std::negate, INVAR_NEGATE, transform, is_number<T>)
INVAR_BUILTIN_FUNCTOR_(std::plus, INVAR_PLUS, transform, is_number<T>)
INVAR_BUILTIN_FUNCTOR_(std::minus, INVAR_MINUS, transform, is_number<T>)
INVAR_BUILTIN_FUNCTOR_(std::multiplies, INVAR_MULTIPLIES, transform, is_number<T>)
INVAR_BUILTIN_FUNCTOR_(minimum, INVAR_MIN, transform, is_comparable<T>)
INVAR_BUILTIN_FUNCTOR_(maximum, INVAR_MAX, transform, is_comparable<T>)
INVAR_BUILTIN_FUNCTOR_(std::bit_and, INVAR_BIT_AND, transform, is_logical<T>)
INVAR_BUILTIN_FUNCTOR_(std::bit_or, INVAR_BIT_OR, transform, is_logical<T>)
INVAR_BUILTIN_FUNCTOR_(std::bit_xor, INVAR_BIT_XOR, transform, is_logical<T>)
INVAR_BUILTIN_FUNCTOR_(std::logical_and, INVAR_LOGICAL_AND, transform, is_logical<T>)
INVAR_BUILTIN_FUNCTOR_(std::logical_or, INVAR_LOGICAL_OR, transform, is_logical<T>)
INVAR_BUILTIN_FUNCTOR_(std::less, INVAR_LESS, order, is_comparable<T>)
INVAR_BUILTIN_FUNCTOR_(std::greater, INVAR_GREATER, order, is_comparable<T>)
INVAR_BUILTIN_FUNCTOR_(std::less_equal, INVAR_LESS_EQUAL, test, is_comparable<T>)
INVAR_BUILTIN_FUNCTOR_(std::greater_equal, INVAR_GREATER_EQUAL, test, is_comparable<T>)
INVAR_BUILTIN_FUNCTOR_(std::equal_to, INVAR_EQUAL_TO, test, is_comparable<T> || is_complex<T>)
INVAR_BUILTIN_FUNCTOR_(std::not_equal_to, INVAR_NOT_EQUAL_TO, test, is_comparable<T> || is_complex<T>)
#undef INVAR_BUILTIN_FUNCTOR_

// The block callbacks for `f`, which takes an A, and a B unless that is invar_none. Their state is f's address. As in the
// standard's parallel algorithms, an exception ends the program.
template <class Functor, class Result, class A, class B> struct callbacks {
    static const Functor &functor(const void *state) { return **static_cast<const Functor *const *>(state); }

    static Result apply(const Functor &f, const A &a, [[maybe_unused]] const B &b) {
        if constexpr (std::is_same_v<B, invar_none>) {
            return static_cast<Result>(f(a));
        } else {
            return static_cast<Result>(f(a, b));
        }
    }

    static void map(const void *state, std::int64_t n, const void *a, std::int64_t a_step, const void *b, std::int64_t b_step, void *out) noexcept {
        const Functor &f = functor(state);
        const auto loop = [&](std::int64_t step_a, std::int64_t step_b) {
            for (std::int64_t i = 0; i < n; i++) {
                new (static_cast<Result *>(out) + i) Result(apply(f, static_cast<const A *>(a)[i * step_a], static_cast<const B *>(b)[i * step_b]));
            }
        };
        // With constant steps, the compiler can vectorise.
        if (a_step == 1 && b_step == 1) {
            loop(1, 1);
        } else if (a_step == 1) {
            loop(1, 0);
        } else {
            loop(0, b_step);
        }
    }

    // Takes several runs side by side, to hide the operator's latency.
    template <std::size_t... Run> static void fold_runs(const Functor &f, std::int64_t n, const A *x, A *sums, std::index_sequence<Run...>) {
        A held[] = {x[Run * n]...};
        for (std::int64_t i = 1; i < n; i++) {
            ((held[Run] = apply(f, held[Run], x[Run * n + i])), ...);
        }
        ((sums[Run] = held[Run]), ...);
    }

    static void fold(const void *state, std::int64_t runs, std::int64_t n, const void *x, void *sums) noexcept {
        const auto fold_from = [&](std::int64_t run, auto together) {
            fold_runs(functor(state), n, static_cast<const A *>(x) + run * n, static_cast<A *>(sums) + run, together);
        };
        std::int64_t run = 0;
        for (; run + INVAR_FOLD_RUNS <= runs; run += INVAR_FOLD_RUNS) {
            fold_from(run, std::make_index_sequence<INVAR_FOLD_RUNS>());
        }
        for (; run < runs; run++) {
            fold_from(run, std::make_index_sequence<1>());
        }
    }

    static void scan(const void *state, std::int64_t n, const void *x, const void *carry, void *out, void *total) noexcept {
        if (!out) {
            return fold(state, 1, n, x, total);
        }
        const Functor &f = functor(state);
        const A before = *static_cast<const A *>(carry);
        A sum = *static_cast<const A *>(x);
        *static_cast<A *>(out) = apply(f, before, sum);
        INVAR_UNROLL_ for (std::int64_t i = 1; i < n; i++) {
            sum = apply(f, sum, static_cast<const A *>(x)[i]);
            static_cast<A *>(out)[i] = apply(f, before, sum);
        }
        *static_cast<A *>(total) = sum;
    }

    static A four(const Functor &f, const A *x) { return apply(f, apply(f, x[0], x[1]), apply(f, x[2], x[3])); }

    static void octets(const void *state, std::int64_t count, const void *x, void *sums) noexcept {
        const Functor &f = functor(state);
        for (std::int64_t octet = 0; octet < count; octet++) {
            // Vectors of several octets would cost more shuffles than they save.
            __asm__ volatile("");
            const A *const first = static_cast<const A *>(x) + 8 * octet;
            INVAR_READ_AHEAD_(first);
            new (static_cast<A *>(sums) + octet) A(apply(f, four(f, first), four(f, first + 4)));
        }
    }

    static constexpr std::int64_t RUN_LENGTH = INVAR_RUN_LENGTH_(sizeof(A));

    // Takes a segment's values within one run, and returns their total. Output is as invar_op_definition numbers it.
    template <int Output, class Carried> static A take_run(const Functor &f, std::int64_t n, const A *x, const Carried &carried, const A *carry, A *out) {
        A sum = x[0];
        if constexpr (Output != 0) {
            out[0] = Output == 1 ? carried(sum) : *carry;
        }
        for (std::int64_t i = 1; i < n; i++) {
            const A next = apply(f, sum, x[i]);
            if constexpr (Output != 0) {
                out[i] = carried(Output == 1 ? next : sum);
            }
            sum = next;
        }
        return sum;
    }

    // Takes a segment that is not empty, and returns its last inclusive output.
    template <int Output> static A take_segment(const Functor &f, bool is_exact, std::int64_t first, std::int64_t n, const A *x, const A *init, A *out, A *node) {
        const auto from_init = [&](const A &sum) { return init ? apply(f, *init, sum) : sum; };
        std::int64_t done = is_exact ? n : std::min(n, RUN_LENGTH - (first & (RUN_LENGTH - 1))), count = 0;
        A sum = take_run<Output>(f, done, x, from_init, init, out), last = from_init(sum);
        alignas(A) unsigned char room[2 * INVAR_MOST_NODES_ * sizeof(A)];
        A *const nodes = reinterpret_cast<A *>(room), *const carries = nodes + INVAR_MOST_NODES_;
        for (std::int64_t run = first / RUN_LENGTH; done < n; run++, done += RUN_LENGTH) {
            for (std::int64_t bits = run; bits & 1 && count > 0; bits >>= 1) {
                sum = apply(f, nodes[--count], sum);
            }
            const A carry = count > 0 ? apply(f, carries[count - 1], sum) : from_init(sum);
            const auto from_carry = [&](const A &later) { return apply(f, carry, later); };
            new (nodes + count) A(sum);
            new (carries + count++) A(carry);
            INVAR_READ_AHEAD_(x + done);
            A *const scanned = Output == 0 ? out : out + done;
            sum = n - done >= RUN_LENGTH ? take_run<Output>(f, RUN_LENGTH, x + done, from_carry, &carry, scanned)
                                         : take_run<Output>(f, n - done, x + done, from_carry, &carry, scanned);
            last = from_carry(sum);
        }
        if (node) {
            for (new (node) A(sum); count > 0; count--) {
                *node = apply(f, nodes[count - 1], *node);
            }
        }
        return last;
    }

    template <int Output>
    static void take_segments(const Functor &f, bool is_exact, std::int64_t count, const void *offsets, std::size_t size, const A *x, const A *init, A *out, A *node) {
        const std::int64_t origin = INVAR_OFFSET_(offsets, size, 0);
        for (std::int64_t segment = 0, first = origin; segment < count; segment++) {
            const std::int64_t n = INVAR_OFFSET_(offsets, size, segment + 1) - first;
            if constexpr (Output != 0) {
                if (n > 0) {
                    take_segment<Output>(f, is_exact, first, n, x + (first - origin), init, out + (first - origin), node);
                }
            } else if (n > 0) {
                new (out + segment) A(take_segment<0>(f, is_exact, first, n, x + (first - origin), init, out, nullptr));
            } else {
                init ? std::memcpy(static_cast<void *>(out + segment), init, sizeof(A)) : std::memset(static_cast<void *>(out + segment), 0, sizeof(A));
            }
            first += n;
        }
    }

    static void segments(const void *state, std::int32_t output, std::int32_t is_exact, std::int64_t count, const void *offsets, std::size_t size,
                         const void *x, const void *init, void *out, void *node) noexcept {
        (output == 0 ? take_segments<0> : output == 1 ? take_segments<1> : take_segments<2>)(
            functor(state), is_exact, count, offsets, size, static_cast<const A *>(x), static_cast<const A *>(init), static_cast<A *>(out), static_cast<A *>(node));
    }

    // A compiler would make a branch of ?:, and the CPU mispredict it.
    template <class T> static const T &pick(bool condition, const T *if_so, const T *if_not) {
        const auto first = reinterpret_cast<std::uintptr_t>(if_so), second = reinterpret_cast<std::uintptr_t>(if_not);
        return *reinterpret_cast<const T *>(second ^ ((first ^ second) & -static_cast<std::uintptr_t>(condition)));
    }

    // It merges from both ends at once, since each step must wait for the one before. Neither end can run out within as many
    // steps as the shorter run has elements left. If the comparison is inconsistent the ends may cross, and it only copies.
    static void merge(const void *state, std::int64_t a_length, const void *a_data, std::int64_t b_length, const void *b_data, void *out_data,
                      const std::int64_t *a_tags, const std::int64_t *b_tags, std::int64_t *out_tags) noexcept {
        const Functor &f = functor(state);
        const A *const a = static_cast<const A *>(a_data), *const b = static_cast<const A *>(b_data);
        A *const out = static_cast<A *>(out_data);
        const auto move = [&](std::int64_t place, bool takes_b, std::int64_t of_a, std::int64_t of_b) {
            new (out + place) A(pick(takes_b, b + of_b, a + of_a));
            if (out_tags) {
                out_tags[place] = pick(takes_b, b_tags + of_b, a_tags + of_a);
            }
        };
        std::int64_t i = 0, j = 0, a_last = a_length - 1, b_last = b_length - 1;
        while (i <= a_last && j <= b_last) {
            const std::int64_t end = i + j + 1 + std::min(a_last - i, b_last - j);
            for (std::int64_t front = i + j, back = a_last + b_last + 1; front < end; front++, back--) {
                const bool b_is_first = apply(f, b[j], a[i]), a_is_last = apply(f, b[b_last], a[a_last]);
                move(front, b_is_first, i, j);
                move(back, !a_is_last, a_last, b_last);
                i += !b_is_first;
                j += b_is_first;
                a_last -= a_is_last;
                b_last -= !a_is_last;
            }
        }
        if (i > a_last + 1 || j > b_last + 1) {
            i = j = 0;
            a_last = a_length - 1;
            b_last = b_length - 1;
        }
        for (; i <= a_last; i++) {
            move(i + j, false, i, j);
        }
        for (; j <= b_last; j++) {
            move(i + j, true, i, j);
        }
    }

    static std::int64_t sift(const void *state, std::int32_t keeps, std::int64_t a_end, const void *a_data, std::int64_t b_end, const void *b_data,
                             std::int64_t *at, void *out) noexcept {
        const Functor &f = functor(state);
        const A *const a = static_cast<const A *>(a_data), *const b = static_cast<const A *>(b_data);
        std::int64_t i = at[0], j = at[1], count = 0;
        const auto append_if = [&](bool is_kept, const A &key) {
            if (is_kept) {
                new (static_cast<A *>(out) + count++) A(key);
            }
        };
        // The first loop is for steps that are mostly alike. The second has no branch that depends on the keys.
        while (keeps & 16 && i < a_end && j < b_end) {
            if (apply(f, b[j], a[i])) {
                append_if(keeps & 2, b[j++]);
            } else if (keeps & 8 || apply(f, a[i], b[j])) {
                append_if(keeps & 1, a[i++]);
            } else {
                append_if(keeps & 4, a[i++]);
                j++;
            }
        }
        while (i < a_end && j < b_end) {
            const bool a_is_first = apply(f, a[i], b[j]), b_is_first = apply(f, b[j], a[i]) & !a_is_first;
            new (static_cast<A *>(out) + count) A(pick(b_is_first, b + j, a + i));
            count += keeps >> (2 - 2 * a_is_first - b_is_first) & 1;
            i += !b_is_first;
            j += !a_is_first;
        }
        at[0] = i;
        at[1] = j;
        return count;
    }
};

// Whether the built-in, which converts its operands to the type that it works in, gives what the functor would.
template <role Role, class Functor, class Result, class A, class B> constexpr bool is_builtin() {
    constexpr role serves_as = builtin<Functor>::serves_as;
    if constexpr (Role == role::test || Role == role::order) {
        return builtin<Functor>::template takes<A> && (serves_as == Role || serves_as == role::order);
    } else if constexpr (!builtin<Functor>::template takes<Result> || serves_as != role::transform) {
        return false;
    } else {
        using Second = std::conditional_t<std::is_same_v<B, invar_none>, A, B>;
        if constexpr (!converts<A, Result> || !converts<Second, Result>) {
            return false;
        } else if constexpr (is_comparable<A> && is_comparable<Second> && std::is_void_v<typename builtin<Functor>::declared>) {
            return std::is_same_v<std::common_type_t<A, Second>, Result>;
        } else {
            return !std::is_void_v<typename builtin<Functor>::declared> || std::is_same_v<A, Result> || std::is_same_v<Second, Result>;
        }
    }
}

// The operator of the C interface that computes `f`, which must outlive it.
template <role Role, class Result, class A, class B, class Functor> op operator_for(const Functor &f) {
    if constexpr (std::is_same_v<Functor, op>) {
        return f;
    } else if constexpr (std::is_same_v<Functor, identity> && Role == role::transform && converts<A, Result>) {
        return op::built_in(INVAR_IDENTITY);
    } else if constexpr (is_builtin<Role, Functor, Result, A, B>()) {
        return op::built_in(builtin<Functor>::get());
    } else {
        using loops = callbacks<Functor, Result, A, B>;
        invar_op_definition definition{};
        definition.struct_size = sizeof definition;
        definition.result_size = sizeof(Result);
        definition.a_size = sizeof(A);
        definition.b_size = sizeof(B);
        definition.state_size = sizeof(const Functor *);
        definition.map = loops::map;
        if constexpr (Role == role::combine) {
            definition.fold = loops::fold;
            definition.scan = loops::scan;
            definition.octets = loops::octets;
            definition.segments = loops::segments;
        } else if constexpr (Role == role::order) {
            definition.merge = loops::merge;
            definition.sift = loops::sift;
        }
        return op(definition, std::addressof(f));
    }
}

template <class T, class Functor> op combining(const Functor &f) { return operator_for<role::combine, T, T, T>(f); }
template <class T, class Functor> op ordering(const Functor &f) { return operator_for<role::order, bool, T, T>(f); }
template <class T, class Functor> op equating(const Functor &f) { return operator_for<role::test, bool, T, T>(f); }
template <class T, class Functor> op testing(const Functor &f) { return operator_for<role::test, bool, T, invar_none>(f); }
template <class Result, class A, class B = invar_none, class Functor> op transforming(const Functor &f) {
    return operator_for<role::transform, Result, A, B>(f);
}

} // namespace detail

// The unary operator f(x, value), for any device, such as the predicate bind_second(std::less<>(), 5). `value` has the elements' type.
template <class Functor, class T> op bind_second(Functor, T value) {
    static_assert(detail::builtin<Functor>::template takes<T>, "only a standard functor on numbers can be bound");
    invar_op *made = nullptr;
    check(invar_op_bind(detail::builtin<Functor>::get(), detail::data_type<T>(), &value, &made));
    return op(made);
}

} // namespace invar
