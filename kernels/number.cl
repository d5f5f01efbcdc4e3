// A real or complex number, from REAL_BYTES (4 or 8), PARTS (1 for real, 2 for complex) and ELEMENT_ALIGNMENT.

#if REAL_BYTES == 8
typedef double real_t;
#else
typedef float real_t;
#endif

typedef struct ALIGNED(ELEMENT_ALIGNMENT) {
    real_t part[PARTS];
} element_t;

FUNCTION element_t element_of(real_t re, real_t im) {
    element_t made;
    made.part[PARTS - 1] = im;
    made.part[0] = re;
    return made;
}

// x y + z, rounded as src/blas/problem/gemm.rs lays down.
FUNCTION element_t madd(element_t x, element_t y, element_t z) {
    z.part[0] = fma(x.part[0], y.part[0], z.part[0]);
#if PARTS == 2
    z.part[1] = fma(x.part[1], y.part[0], z.part[1]);
    z.part[0] = fma(-x.part[1], y.part[1], z.part[0]);
    z.part[1] = fma(x.part[0], y.part[1], z.part[1]);
#endif
    return z;
}
