// The values of a sparse product, and what follows their sums.

// Aligned only as its parts are, which is all that C promises.
typedef element_t Value;

// It holds two parts whatever the type, so that the host lays it out in one way.
typedef struct {
    real_t alpha[2];
    real_t beta[2];
#if REAL_BYTES == 4
    // An argument must be as long as the host's, which has room for doubles.
    real_t unused[4];
#endif
} Scalars;
CHECK_SIZE(Scalars, SCALARS_BYTES);

FUNCTION Value zero() { return element_of(0, 0); }
FUNCTION Value beta_of(const Scalars* scalars) { return element_of(scalars->beta[0], scalars->beta[1]); }
FUNCTION Value value_at(const CsrRecord* matrix, i64 position) { return global_at(Value, matrix->values)[position]; }

FUNCTION Value scaled(const Scalars* scalars, Value sum) {
    if (scalars->alpha[1] == 0 && scalars->alpha[0] == 1) {
        return sum;
    }
    if (scalars->alpha[1] == 0 && scalars->alpha[0] == 0) {
        return zero();
    }
    return madd(sum, element_of(scalars->alpha[0], scalars->alpha[1]), zero());
}
