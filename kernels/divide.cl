// The arithmetic of substitution. Inverses and quotients are rounded as src/host/number.rs lays down.

// madd(x, -a, r), where `a` has yet to get the sign of its imaginary part. The signs go to x, which is used many times.
FUNCTION element_t less_product(element_t r, element_t x, element_t a, real_t imaginary_sign) {
    r.part[0] = fma(-x.part[0], a.part[0], r.part[0]);
#if PARTS == 2
    r.part[1] = fma(-x.part[1], a.part[0], r.part[1]);
    r.part[0] = fma(x.part[1] * imaginary_sign, a.part[1], r.part[0]);
    r.part[1] = fma(-(x.part[0] * imaginary_sign), a.part[1], r.part[1]);
#endif
    return r;
}

FUNCTION element_t scaled_if(bool scales, element_t x, element_t alpha) { return scales ? times(x, alpha) : x; }

#if REAL_BYTES == 8
#define LARGEST_MODERATE 0x1p1000
#define SMALLEST_MODERATE 0x1p-1000
#else
#define LARGEST_MODERATE 0x1p100f
#define SMALLEST_MODERATE 0x1p-100f
#endif

FUNCTION real_t magnitude(element_t x) {
    return fabs(x.part[0]) >= fabs(x.part[PARTS - 1]) ? fabs(x.part[0]) : fabs(x.part[PARTS - 1]);
}

FUNCTION bool is_moderate(element_t x) { return magnitude(x) >= SMALLEST_MODERATE && magnitude(x) <= LARGEST_MODERATE; }

FUNCTION element_t inverse(element_t d) {
#if PARTS == 1
    return element_of(1 / d.part[0], 0);
#else
    const bool real_is_big = fabs(d.part[0]) >= fabs(d.part[1]);
    const real_t big = real_is_big ? d.part[0] : d.part[1];
    const real_t small = real_is_big ? d.part[1] : d.part[0];
    const real_t ratio = small / big;
    const real_t scale = 1 / fma(small, ratio, big);
    return real_is_big ? element_of(scale, -(ratio * scale)) : element_of(ratio * scale, -scale);
#endif
}

// A power of two that moves a number away from the ends of the range.
FUNCTION real_t rescaling(element_t x) {
    return magnitude(x) > LARGEST_MODERATE ? 0.5f : magnitude(x) < SMALLEST_MODERATE ? 0x1p64f : 1.0f;
}

FUNCTION element_t divide(element_t x, element_t d) {
#if PARTS == 1
    return element_of(x.part[0] / d.part[0], 0);
#else
    const real_t x_factor = rescaling(x);
    const real_t d_factor = rescaling(d);
    x = element_of(x.part[0] * x_factor, x.part[1] * x_factor);
    d = element_of(d.part[0] * d_factor, d.part[1] * d_factor);
    if (!(fabs(d.part[0]) >= fabs(d.part[1]))) {
        x = element_of(x.part[1], -x.part[0]);
        d = element_of(d.part[1], -d.part[0]);
    }
    const real_t ratio = d.part[1] / d.part[0];
    const real_t denominator = fma(d.part[1], ratio, d.part[0]);
    const real_t re = fma(x.part[1], ratio, x.part[0]) / denominator;
    const real_t im = fma(-x.part[0], ratio, x.part[1]) / denominator;
    const real_t factor = d_factor / x_factor;
    return element_of(re * factor, im * factor);
#endif
}
