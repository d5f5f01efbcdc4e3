// The dense kernels' elements. They are aligned to their size, which holds in local memory, but the caller's arrays are
// only aligned to a real_t.

#if REAL_BYTES == 8
#define real_of_bits(bits) f64_of_bits(bits)
#else
#define real_of_bits(bits) f32_of_bits((u32)(bits))
#endif

// The widest access.
#define WIDE_BYTES 16
#define WIDE_REALS (WIDE_BYTES / REAL_BYTES)
#define WIDE_ELEMENTS (WIDE_REALS / PARTS)

typedef struct ALIGNED(WIDE_BYTES) {
    element_t element[WIDE_ELEMENTS];
} wide_t;

FUNCTION bool equals_real(element_t x, real_t value) {
    return x.part[0] == value && (PARTS == 1 || x.part[PARTS - 1] == 0);
}

// `sign` is -1 to conjugate, and otherwise 1.
FUNCTION element_t with_imaginary_sign(element_t x, real_t sign) {
    return element_of(x.part[0], x.part[PARTS - 1] * sign);
}

FUNCTION element_t plus(element_t x, element_t y) {
    return element_of(x.part[0] + y.part[0], x.part[PARTS - 1] + y.part[PARTS - 1]);
}

FUNCTION element_t times(element_t x, element_t y) { return madd(x, y, element_of(-0.0f, -0.0f)); }

FUNCTION void store_element(GLOBAL real_t* to, element_t value) {
    to[PARTS - 1] = value.part[PARTS - 1];
    to[0] = value.part[0];
}
