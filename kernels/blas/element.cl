// The element type and its arithmetic, from REAL_BYTES (4 or 8) and PARTS (1 for real, 2 for complex).

#if REAL_BYTES == 8
typedef double real_t;
#define real_of_bits(bits) f64_of_bits(bits)
#else
typedef float real_t;
#define real_of_bits(bits) f32_of_bits((u32)(bits))
#endif

// Aligned to its size, which holds in local memory. The caller's arrays are only aligned to a real_t.
typedef struct ALIGNED(REAL_BYTES * PARTS) {
    real_t part[PARTS];
} element_t;

// The widest access.
#define WIDE_BYTES 16
#define WIDE_REALS (WIDE_BYTES / REAL_BYTES)
#define WIDE_ELEMENTS (WIDE_REALS / PARTS)

typedef struct ALIGNED(WIDE_BYTES) {
    element_t element[WIDE_ELEMENTS];
} wide_t;

FUNCTION element_t element_of(real_t re, real_t im) {
    element_t made;
    made.part[PARTS - 1] = im;
    made.part[0] = re;
    return made;
}

FUNCTION bool equals_real(element_t x, real_t value) {
    return x.part[0] == value && (PARTS == 1 || x.part[PARTS - 1] == 0);
}

// `sign` is -1 to conjugate, and otherwise 1.
FUNCTION element_t with_imaginary_sign(element_t x, real_t sign) {
    return element_of(x.part[0], x.part[PARTS - 1] * sign);
}

// x y + z, rounded as src/problem/blas/gemm.rs lays down.
FUNCTION element_t madd(element_t x, element_t y, element_t z) {
    z.part[0] = fma(x.part[0], y.part[0], z.part[0]);
#if PARTS == 2
    z.part[1] = fma(x.part[1], y.part[0], z.part[1]);
    z.part[0] = fma(-x.part[1], y.part[1], z.part[0]);
    z.part[1] = fma(x.part[0], y.part[1], z.part[1]);
#endif
    return z;
}

FUNCTION element_t times(element_t x, element_t y) { return madd(x, y, element_of(-0.0f, -0.0f)); }

FUNCTION void store_element(GLOBAL real_t* to, element_t value) {
    to[PARTS - 1] = value.part[PARTS - 1];
    to[0] = value.part[0];
}
