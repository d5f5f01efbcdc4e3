// The caller's matrices, pivots and info. The Batch and its Operands are declared in src/lapack/gpu/batch.rs.

#define ELEMENT_BYTES (PARTS * REAL_BYTES)
#define BAD_PIVOT (-1)

FUNCTION element_t real_element(real_t re) { return element_of(re, 0); }
FUNCTION element_t negated(element_t x) { return element_of(-x.part[0], -x.part[PARTS - 1]); }
FUNCTION element_t scaled(element_t x, real_t factor) { return element_of(x.part[0] * factor, x.part[PARTS - 1] * factor); }
FUNCTION element_t less(element_t r, element_t x, element_t a) { return less_product(r, x, a, 1); }
FUNCTION real_t size_of(element_t x) { return PARTS == 1 ? fabs(x.part[0]) : fabs(x.part[0]) + fabs(x.part[PARTS - 1]); }

// See src/lapack/problem/task.rs.
#define HEADROOM ((real_t)0x1p24f)
#if REAL_BYTES == 8
#define LEAST_HUGE_SIZE 0x1p1000
#else
#define LEAST_HUGE_SIZE 0x1p104f
#endif

// Conjugates if `sign` is -1.
FUNCTION element_t signed_by(element_t x, real_t sign) { return PARTS == 1 ? x : with_imaginary_sign(x, sign); }
FUNCTION real_t sign_of(const Operand operand) { return operand.is_conjugated ? -1 : 1; }

FUNCTION u64 address_in(const Operand operand, u64 entry) {
    return matrix_address(operand.address, operand.stride, entry) + operand.first;
}

// One entry's matrix in global memory. The steps are in bytes.
typedef struct {
    u64 start, down, across;
} View;

FUNCTION View view_at(u64 start, u64 ld, bool is_transposed) {
    View view;
    view.start = start;
    view.down = is_transposed ? ld : ELEMENT_BYTES;
    view.across = is_transposed ? ELEMENT_BYTES : ld;
    return view;
}

FUNCTION View view_of(const Operand operand, u64 entry) {
    return view_at(address_in(operand, entry), operand.ld, operand.is_transposed);
}

FUNCTION GLOBAL real_t* reals_at(const View view, u32 row, u32 column) {
    GLOBAL real_t* const reals = global_at(real_t, view.start + row * view.down + column * view.across);
    assume_global(reals);
    return reals;
}

FUNCTION element_t load(const View view, u32 row, u32 column) {
    GLOBAL const real_t* const reals = reals_at(view, row, column);
    return element_of(reals[0], reals[PARTS - 1]);
}

FUNCTION void store(const View view, u32 row, u32 column, element_t value) {
    store_element(reals_at(view, row, column), value);
}

// One entry's pivots, or its info.
typedef struct {
    u64 start;
    bool is_wide;
} Integers;

FUNCTION Integers integers_of(const Batch batch, const Operand operand, u64 entry) {
    Integers integers;
    integers.start = address_in(operand, entry);
    integers.is_wide = batch.has_wide_integers;
    return integers;
}

FUNCTION i64 integer_at(const Integers integers, u32 index) {
    return integers.is_wide ? global_at(i64, integers.start)[index] : global_at(i32, integers.start)[index];
}

FUNCTION void set_integer(const Integers integers, u32 index, i32 value) {
    if (integers.is_wide) {
        global_at(i64, integers.start)[index] = value;
    } else {
        global_at(i32, integers.start)[index] = value;
    }
}

FUNCTION bool is_in_range(i64 pivot, u32 n) { return (u64)pivot - 1 < n; }

// Sets an entry's info. `failure` is 0, BAD_PIVOT, or the step of this task that has failed, counting from 1.
FUNCTION void report(const Batch batch, u64 entry, i32 failure) {
    const Integers info = integers_of(batch, batch.info, entry);
    if (batch.first == 0 || integer_at(info, 0) == 0) {
        set_integer(info, 0, failure > 0 ? failure + (i32)batch.first : failure);
    }
    if (failure == BAD_PIVOT) {
        post(u64, global_at(u64, batch.fault), 1);
    }
}

// Follows a row through one exchange.
FUNCTION u32 exchanged(u32 row, u32 first, u32 second) { return row == first ? second : row == second ? first : row; }

// The leading 32 bits of a number's size, which are ordered as sizes are. Those of a NaN are the greatest.
#if REAL_BYTES == 8
FUNCTION u32 leading_bits_of_real(real_t x) { return bits_of_f64(x) >> 32 & 0x7fffffff; }
#define LEADING_BITS_OF_INFINITY 0x7ff00000
#else
FUNCTION u32 leading_bits_of_real(real_t x) { return bits_of_f32(x) & 0x7fffffff; }
#define LEADING_BITS_OF_INFINITY 0x7f800000
#endif
FUNCTION u32 leading_bits(element_t x) { return leading_bits_of_real(PARTS == 1 ? x.part[0] : size_of(x)); }

// A quick test that few moderate numbers fail.
FUNCTION bool is_surely_moderate(element_t x) {
    const u32 least = leading_bits_of_real(2 * SMALLEST_MODERATE);
    return leading_bits(x) - least < leading_bits_of_real(LARGEST_MODERATE) - least;
}

// A number that is ready to divide others.
typedef struct {
    element_t value, inverse;
} Pivot;

FUNCTION Pivot pivot_of(element_t value) {
    Pivot pivot;
    pivot.value = value;
    pivot.inverse = inverse(value);
    return pivot;
}

COLD_FUNCTION element_t divide_rarely(element_t x, element_t d) { return divide(x, d); }

FUNCTION element_t over(element_t x, const Pivot pivot) {
    return is_moderate(pivot.value) ? times(x, pivot.inverse) : divide_rarely(x, pivot.value);
}
