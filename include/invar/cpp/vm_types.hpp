// What invar.hpp's vector math shares with the SYCL headers: statuses, error handlers, slices, and a call with its types erased.
#pragma once

#include "queue.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>

namespace invar {

// Element i, for i below `size`, is data[start + i * stride].
struct slice {
    constexpr slice() = default;
    constexpr slice(std::size_t first, std::size_t count, std::int64_t step) : start(first), size(count), stride(step) {}

    std::size_t start = 0;
    std::size_t size = 0;
    std::int64_t stride = 0;
};

namespace vm {

// The values are oneMKL's. Invar never sets accuracy_warning, and only the SYCL headers set computation_empty.
enum class status : invar_vm_status {
    not_defined = 0,
    success = 0,
    errdom = INVAR_VM_DOMAIN,
    sing = INVAR_VM_SINGULAR,
    overflow = INVAR_VM_OVERFLOW,
    underflow = INVAR_VM_UNDERFLOW,
    accuracy_warning = 0x80,
    fix_all = 0xff,
    computation_empty = 0x100,
};

// Statuses and modes are sets of bits.
template <class T> inline constexpr bool is_bit_set = std::is_same_v<T, status>;
template <class T, class Result = T> using if_bit_set = std::enable_if_t<is_bit_set<T>, Result>;

template <class T> constexpr if_bit_set<T> operator|(T a, T b) { return T(std::uint32_t(a) | std::uint32_t(b)); }
template <class T> constexpr if_bit_set<T> operator&(T a, T b) { return T(std::uint32_t(a) & std::uint32_t(b)); }
template <class T> constexpr if_bit_set<T> operator^(T a, T b) { return T(std::uint32_t(a) ^ std::uint32_t(b)); }
template <class T> constexpr if_bit_set<T> &operator|=(T &a, T b) { return a = a | b; }
template <class T> constexpr if_bit_set<T> &operator&=(T &a, T b) { return a = a & b; }
template <class T> constexpr if_bit_set<T> &operator^=(T &a, T b) { return a = a ^ b; }
template <class T> constexpr if_bit_set<T, bool> operator!(T bits) { return bits == T{}; }
template <class T> constexpr if_bit_set<T, bool> has_any(T bits, T mask) { return (bits & mask) != T{}; }
template <class T> constexpr if_bit_set<T, bool> has_none(T bits, T mask) { return (bits & mask) == T{}; }
template <class T> constexpr if_bit_set<T, bool> has_all(T bits, T mask) { return (bits & mask) == mask; }
template <class T> constexpr if_bit_set<T, bool> has_only(T bits, T mask) { return bits == mask; }

// Where a call's statuses go, and what replaces the results that have one of `to_fix`. With a length of 1, the statuses of
// all elements are joined to the one there. Otherwise each element has its own.
template <class T> struct error_handler {
    error_handler() = default;
    error_handler(status to_fix, T value, bool copy_sign = false) : error_handler(nullptr, 0, to_fix, value, copy_sign) {}
    error_handler(status *array, std::int64_t count = 1, status to_fix = status::not_defined, T value = {}, bool copy_sign = false)
        : statuses(array), length(count), fixed(to_fix), fixup(value), copies_sign(copy_sign) {}

    status *statuses = nullptr;
    std::int64_t length = 0;
    status fixed = status::not_defined;
    T fixup{};
    bool copies_sign = false;
};

} // namespace vm

namespace detail {

// The first n elements of an array. A negative n wraps, and comes back when the size is made signed again.
constexpr slice first(std::int64_t n) { return {0, static_cast<std::size_t>(n), 1}; }

// A call of vector math. It owns its scalars, so it may be made later.
class vm_call {
public:
    // What is done with slices of different sizes. `equal` refuses them, and `least` takes the shortest. `cyclic` takes the
    // shortest output, and the inputs turn like the wheels of a counter, the last one fastest.
    enum class sizes { equal, least, cyclic };

    template <class T> struct sliced {
        T *data;
        slice range;
    };

    template <class In, class Out>
    vm_call(invar_vm_function function, std::initializer_list<sliced<const In>> inputs, std::initializer_list<as_is<Out>> scalars,
            std::initializer_list<sliced<Out>> outputs, const vm::error_handler<Out> &handler, In /* only for its type */)
        : function_(function), type_(floating_type<std::conditional_t<is_complex<In>, In, Out>>()), input_count_(inputs.size()),
          scalar_count_(scalars.size()), output_count_(outputs.size()),
          handler_(handler.statuses, handler.length, handler.fixed, handler.fixup, handler.copies_sign) {
        const auto erase = [](auto array) { return operand{reinterpret_cast<std::uintptr_t>(array.data), sizeof *array.data, array.range}; };
        std::transform(inputs.begin(), inputs.end(), operands_.begin(), erase);
        std::transform(outputs.begin(), outputs.end(), operands_.begin() + input_count_, erase);
        std::copy_n(reinterpret_cast<const unsigned char *>(scalars.begin()), scalars.size() * sizeof(Out), scalars_);
    }

    // The number of elements to compute. This throws for every fault that needs no look at the memory.
    std::int64_t length(sizes rule) const {
        std::int64_t n = INT64_MAX;
        for (std::size_t index = 0; index < input_count_ + output_count_; index++) {
            const std::int64_t size = operands_[index].size();
            if (size < 0) {
                refuse("a length is " + std::to_string(size) + ", but must not be negative");
            }
            if (rule == sizes::equal && size != operands_[0].size()) {
                refuse("the slices have " + std::to_string(operands_[0].size()) + " and " + std::to_string(size) + " elements");
            }
            if (rule != sizes::cyclic || index >= input_count_ || size == 0) {
                n = std::min(n, size);
            }
        }
        for (std::size_t index = 0; n > 0 && index < input_count_ + output_count_; index++) {
            if (!operands_[index].address) {
                refuse(index < input_count_ ? "an input is null" : "an output is null");
            }
            if (index >= input_count_ && n > 1 && operands_[index].range.stride == 0) {
                refuse("an output's stride is 0");
            }
        }
        if (handler_.statuses && handler_.length != 1 && handler_.length < n) {
            refuse("the error handler has " + std::to_string(handler_.length) + " statuses for " + std::to_string(n) + " elements");
        }
        return n;
    }

    bool has_handler() const { return handler_.statuses || handler_.fixed != vm::status::not_defined; }

    // Under the cyclic rule this makes one call for each turn of the fastest input. Otherwise it makes one in all.
    event submit(const queue &on, const events &deps, invar_vm_mode mode, sizes rule) const {
        const std::int64_t n = length(rule);
        event last;
        std::int64_t done = 0;
        do {
            std::int64_t count = n - done;
            invar_vm_input inputs[MAX_OPERANDS]{};
            invar_vm_output outputs[MAX_OPERANDS]{};
            std::int64_t turns = done;
            bool may_move = true;
            for (std::size_t index = input_count_; index-- > 0;) {
                const operand &input = operands_[index];
                const std::int64_t size = std::max<std::int64_t>(input.size(), 1);
                const std::int64_t place = turns % size;
                const bool moves = may_move && size > 1;
                inputs[index] = {input.at(place), moves ? input.range.stride : 0};
                count = moves ? std::min(count, size - place) : count;
                // In a cycle, only the last input of several elements moves during a call.
                may_move = rule != sizes::cyclic || (may_move && !moves);
                turns /= size;
            }
            for (std::size_t index = 0; index < output_count_; index++) {
                const operand &output = operands_[input_count_ + index];
                outputs[index] = {output.at(done), n <= 1 ? 0 : output.range.stride};
            }
            const invar_vm_options options = options_from(done, mode);
            last = on.submit(deps, invar_vm_compute, function_, type_, count, +inputs, std::int64_t(input_count_),
                             scalar_count_ ? +scalars_ : nullptr, std::int64_t(scalar_count_), +outputs, std::int64_t(output_count_), &options);
            done += count;
        } while (done < n);
        return last;
    }

private:
    static constexpr std::size_t MAX_OPERANDS = 4;
    static constexpr std::size_t MAX_SCALAR_BYTES = 4 * sizeof(double);

    struct operand {
        std::uintptr_t address;
        std::size_t element_size;
        slice range;

        std::int64_t size() const { return static_cast<std::int64_t>(range.size); }
        void *at(std::int64_t index) const {
            return reinterpret_cast<void *>(address + (range.start + std::size_t(index) * std::size_t(range.stride)) * element_size);
        }
    };

    // The options for a call that starts at this element.
    invar_vm_options options_from(std::int64_t element, invar_vm_mode mode) const {
        invar_vm_options options{};
        options.struct_size = sizeof options;
        options.mode = mode;
        options.fixup_statuses = lower(handler_.fixed) & (INVAR_VM_DOMAIN | INVAR_VM_SINGULAR | INVAR_VM_OVERFLOW | INVAR_VM_UNDERFLOW);
        options.fixup_value[0] = handler_.fixup.real();
        options.fixup_value[1] = handler_.fixup.imag();
        options.fixup_copy_sign = handler_.copies_sign;
        invar_vm_status *const statuses = reinterpret_cast<invar_vm_status *>(handler_.statuses);
        if (handler_.length == 1) {
            options.call_status = statuses;
        } else if (statuses) {
            options.element_statuses = statuses + element;
        }
        return options;
    }

    invar_vm_function function_;
    invar_data_type type_;
    std::size_t input_count_, scalar_count_, output_count_;
    // The inputs, and then the outputs.
    std::array<operand, MAX_OPERANDS> operands_{};
    alignas(double) unsigned char scalars_[MAX_SCALAR_BYTES]{};
    vm::error_handler<std::complex<double>> handler_;
};

} // namespace detail
} // namespace invar
