// Counts the keys in each bin. If COUNTS_LOCALLY, each work-group first counts its tiles in local memory.

#define STEP (ROWS * ROW)
#define NO_BIN (~0u)

#if EVEN && KEY_FLOAT
FUNCTION X key_of_bits(u64 bits) {
    union {
        u64 bits;
        X key;
    } both;
    both.bits = bits;
    return both.key;
}
#elif EVEN
// The upper word of a product.
FUNCTION u64 upper_product(u64 a, u64 b) {
    const u64 a_low = (u32)a, a_high = a >> 32, b_low = (u32)b, b_high = b >> 32;
    const u64 first = a_high * b_low + (a_low * b_low >> 32);
    const u64 second = a_low * b_high + (u32)first;
    return a_high * b_high + (first >> 32) + (second >> 32);
}
#endif

// A key's bin, as src/algo/problem/bins.rs defines it, or a number that is not below `bins`.
FUNCTION u32 bin_of(X key, const EvenBins* even, GLOBAL const X* boundaries, u32 bins, const Constants* constants) {
#if EVEN && KEY_FLOAT
    const X low = key_of_bits(even->low);
    if (key >= low && key < key_of_bits(even->high)) {
        return min((u32)((key - low) * key_of_bits(even->scale)), bins - 1);
    }
    return NO_BIN;
#elif EVEN
    if (sizeof(X) < 8) {
        const u32 distance = ((u32)key - (u32)even->low) & (~0u >> (32 - 8 * sizeof(X)) % 32);
        const u32 bin = distance * (u32)even->whole + (u32)upper_product(distance, even->upper_fraction);
        return distance < (u32)even->range ? bin : NO_BIN;
    }
    const u64 distance = (u64)key - even->low;
    const u64 below = upper_product(distance, even->lower_fraction);
    const u32 carry = distance * even->upper_fraction + below < below;
    const u32 bin = (u32)distance * (u32)even->whole + (u32)upper_product(distance, even->upper_fraction) + carry;
    return distance < even->range ? bin : NO_BIN;
#else
    // This counts the boundaries that the key does not come before.
    u32 passed = 0;
    for (u32 left = bins + 1; left > 0; left /= 2) {
        const u32 next = passed + (left + 1) / 2;
        passed = less(key, boundaries[next - 1], constants) ? passed : next;
    }
    return passed - 1;
#endif
}

// `counts` starts as zeroes.
KERNEL_RESIDENT(GROUP_SIZE, RESIDENT)
void NAMED(count_keys)(GLOBAL const X* keys, u64 n, u32 aligned, EvenBins even, GLOBAL const X* boundaries, u32 bins,
                       GLOBAL u64* counts, Constants constants LOCAL_POOL_PARAMETER) {
#if COUNTS_LOCALLY
    LOCAL u32* own = (LOCAL u32*)LOCAL_POOL;
    for (u32 bin = local_id(); bin < bins; bin += GROUP_SIZE) {
        own[bin] = 0;
    }
    group_sync();
#endif
    const u64 stride = (u64)group_count() * SUB_GROUPS * STEP;
    for (u64 first = ((u64)group_id() * SUB_GROUPS + sub_group_id()) * STEP; first < n; first += stride) {
        const u32 count = (u32)min(n - first, (u64)STEP);
        Rows rows;
        load_rows(&rows, keys, keys, first, count, aligned);
        UNROLL for (u32 row = 0; row < ROWS; row++) {
            UNROLL for (u32 j = 0; j < VECTOR; j++) {
                if (row * ROW + lane_id() * VECTOR + j < count) {
                    const u32 bin = bin_of(rows.x[row].item[j], &even, boundaries, bins, &constants);
                    if (bin < bins) {
#if COUNTS_LOCALLY
                        fetch_add(own + bin, 1u);
#else
                        fetch_add(counts + bin, (u64)1);
#endif
                    }
                }
            }
        }
    }
#if COUNTS_LOCALLY
    group_sync();
    for (u32 bin = local_id(); bin < bins; bin += GROUP_SIZE) {
        if (own[bin] > 0) {
            fetch_add(counts + bin, (u64)own[bin]);
        }
    }
#endif
}
