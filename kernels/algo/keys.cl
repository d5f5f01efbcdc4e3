// What the sorts share. If NUMERIC, a Key is a number's bits as an unsigned integer. Otherwise `less` is the user's
// comparison.

#if NUMERIC
#define KEY_BITS (8 * sizeof(Key))
#define TOP_BIT ((Key)((Key)1 << (KEY_BITS - 1)))
#define ALL_BITS ((Key) ~(Key)0)
#define INTEGER_FLIP ((Key)((KEY_SIGNED ? TOP_BIT : 0) ^ (DESCENDING ? ALL_BITS : 0)))
#define FLOAT_FLIP ((Key)(DESCENDING ? TOP_BIT : 0))
// How many NaNs there are of each sign.
#define NANS ((Key)(((u64)1 << (KEY_BITS == 32 ? 23 : 52)) - 1))

// An unsigned integer in the sort's order. The two zeroes are equal, and every NaN gives ALL_BITS.
FUNCTION Key radix_of(Key key) {
    if (KEY_FLOAT) {
        key ^= FLOAT_FLIP;
        return KEY_BITS == 32 ? (Key)invar_radix_f32_bits((u32)key) : (Key)invar_radix_f64_bits(key);
    }
    return key ^ INTEGER_FLIP;
}

// A key whose radix is ALL_BITS.
#define LAST_KEY ((Key)(KEY_FLOAT ? ALL_BITS : ALL_BITS ^ INTEGER_FLIP))

// A key's code is like its radix, but no two keys share one, so `key_of` can give the key back. Subtracting NANS wraps
// the negative NaNs round from the start of the order to its end.
FUNCTION Key code_of(Key key) {
    if (KEY_FLOAT) {
        key ^= FLOAT_FLIP;
        return (Key)((key ^ (key & TOP_BIT ? ALL_BITS : TOP_BIT)) - NANS);
    }
    return key ^ INTEGER_FLIP;
}

FUNCTION Key key_of(Key code) {
    if (KEY_FLOAT) {
        code += NANS;
        return code ^ (code & TOP_BIT ? TOP_BIT : ALL_BITS) ^ FLOAT_FLIP;
    }
    return code ^ INTEGER_FLIP;
}

FUNCTION bool less(Key a, Key b, const Constants* constants) { return radix_of(a) < radix_of(b); }
#endif

// The tile at `index` in a list. With no list, the whole array is one long segment.
FUNCTION LongTile long_tile(GLOBAL const LongTile* list, u32 index, u64 n) {
    const LongTile whole = {0, n, index};
    return list ? list[index] : whole;
}
