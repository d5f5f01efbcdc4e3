// The dense operands of a product or a solve, and the last step of a product. src/sparse/problem/order.rs lays down all
// the rounding.

// The bits of a real, as work-groups post them to each other.
#if REAL_BYTES == 8
typedef u64 Word;
#define word_of(real) bits_of_f64(real)
#else
typedef u32 Word;
#define word_of(real) bits_of_f32(real)
#endif

FUNCTION Value alpha_of(const Operands* dense, const Scalars* scalars) {
    return dense->alpha != 0 ? *global_at(Value, dense->alpha) : element_of(scalars->alpha[0], scalars->alpha[1]);
}

typedef struct {
    Value alpha;
    Value beta;
} Scaling;

FUNCTION Scaling scaling_of(const Operands* dense, const Scalars* scalars) {
    Scaling scaling;
    scaling.alpha = alpha_of(dense, scalars);
    scaling.beta = dense->beta != 0 ? *global_at(Value, dense->beta) : beta_of(scalars);
    return scaling;
}

FUNCTION GLOBAL Value* element_in(Strided grid, i64 row, i64 column) {
    return global_at(Value, grid.first) + row * grid.row_step + column * grid.column_step;
}

FUNCTION Value times_alpha(Value alpha, Value sum) {
    const Value settled = PARTS == 1 ? sum : plus(sum, zero());
    return PARTS == 2 && equals_real(alpha, 1) ? settled : madd(settled, alpha, zero());
}

FUNCTION bool reads_y(Scaling scaling) { return !equals_real(scaling.beta, 0); }

// `old` counts only if y is read.
FUNCTION Value finished(Scaling scaling, Value sum, Value old) {
    const Value product = equals_real(scaling.alpha, 0) ? zero() : times_alpha(scaling.alpha, sum);
    if (!reads_y(scaling)) {
        return product;
    }
    return PARTS == 2 && equals_real(scaling.beta, 1) ? plus(old, product) : madd(old, scaling.beta, product);
}

FUNCTION Value finish_at(Scaling scaling, GLOBAL Value* y, Value sum) {
    const Value result = finished(scaling, sum, reads_y(scaling) ? *y : zero());
    *y = result;
    return result;
}

FUNCTION Value value_from_lane(Value value, u32 lane) {
    UNROLL
    for (u32 part = 0; part < PARTS; part++) {
        value.part[part] = from_lane(value.part[part], lane);
    }
    return value;
}

// One level of a dot product's tree. Every lane gets the sum.
FUNCTION Value halved_sum(Value value) {
    UNROLL
    for (u32 half_width = SUB_GROUP_SIZE / 2; half_width > 0; half_width /= 2) {
        value = plus(value, value_from_lane(value, lane_id() ^ half_width));
    }
    return value;
}

FUNCTION Value dot_term(Value x, Value y) { return madd(y, with_imaginary_sign(x, -1), zero()); }

// Local arrays of terms skip one item after each run, so that work-items at the starts of runs use different banks.
#define PADDED(terms) ((terms) + (terms) / RUN_TERMS)
