// Reductions, summed as src/blas/tasks/problem/order.rs says.
//
// A work-item is a lane and a sub-group is a run, so a work-group takes a block at a time. It goes through a slice of
// `slice_blocks` of them. If an entry has several slices, the work-group that finishes last joins them.
//
// If the vectors are SHORT, they have one run, and each sub-group takes an entry of its own.

// The values of REDUCTION.
#define DOT 0
#define ABSOLUTE_SUM 1
#define NORM 2
#define LARGEST 3
#define SMALLEST 4

#define FINDS_POSITION (REDUCTION >= LARGEST)
#define RUN_TERMS (SUB_GROUP_SIZE * LANE_TERMS)
#define BLOCK_RUNS (GROUP_SIZE / SUB_GROUP_SIZE)
#define BLOCK_TERMS (BLOCK_RUNS * RUN_TERMS)
// A lane's chains: one for each part, or for each product of parts.
#define CHAINS (REDUCTION == DOT ? PARTS * PARTS : PARTS)
// Enough places for the stack of fewer than 2^32 blocks.
#define PLACES 32
// The slices that a work-item joins at once.
#define JOINED 8
// The upper half of each word of a result that the host watches for.
#define PRESENT ((u64)1 << 32)

// The classes of a sum of squares.
#define SCALED_UP 0
#define UNSCALED 1
#define SCALED_DOWN 2

// The reduction of some terms. The tag is the class of a sum of squares, or the position of an element.
typedef struct ALIGNED(16) {
    element_t value;
    u64 tag;
} Partial;

typedef struct {
    real_t chain[CHAINS];
} Sums;

typedef union {
    Sums sums[GROUP_SIZE];
    Partial partials[BLOCK_RUNS];
} Exchange;

FUNCTION real_t power_of_two(i32 exponent) {
#if REAL_BYTES == 8
    return f64_of_bits((u64)(1023 + exponent) << 52);
#else
    return f32_of_bits((u32)(127 + exponent) << 23);
#endif
}

FUNCTION Partial partial_of(real_t re, real_t im, u64 tag) {
    Partial made;
    made.value = element_of(re, im);
    made.tag = tag;
    return made;
}

// What changes nothing when it is joined.
FUNCTION Partial nothing() {
    const real_t infinity = f32_of_bits(0x7f800000);
    return FINDS_POSITION ? partial_of(REDUCTION == LARGEST ? -1 : infinity, 0, ~(u64)0) : partial_of(0, 0, 0);
}

FUNCTION bool is_better(real_t key, real_t best) {
    // A branch here would keep the loads before it from going together.
    return (best == best) & !(REDUCTION == LARGEST ? key <= best : key >= best);
}

FUNCTION real_t in_class(const Partial sum, u64 wanted) {
    const real_t down = power_of_two(-SCALE_EXPONENT);
    const real_t once = sum.tag < wanted ? sum.value.part[0] * down * down : sum.value.part[0];
    return sum.tag + 1 < wanted ? once * down * down : once;
}

// Its arguments may come in either order.
FUNCTION Partial joined(const Partial x, const Partial y) {
#if FINDS_POSITION
    const real_t x_key = x.value.part[0];
    const real_t y_key = y.value.part[0];
    const bool y_wins = is_better(y_key, x_key) | (!is_better(x_key, y_key) & (y.tag < x.tag));
    return partial_of(y_wins ? y_key : x_key, 0, y_wins ? y.tag : x.tag);
#elif REDUCTION == NORM
    const u64 higher = max(x.tag, y.tag);
    return partial_of(in_class(x, higher) + in_class(y, higher), 0, higher);
#else
    return partial_of(x.value.part[0] + y.value.part[0], x.value.part[PARTS - 1] + y.value.part[PARTS - 1], 0);
#endif
}

// Joins `len` partials, which is a power of two, in a tree of neighbours.
FUNCTION Partial tree_of(Partial* partials, u32 len) {
    UNROLL
    for (u32 apart = 1; apart < len; apart *= 2) {
        UNROLL
        for (u32 i = 0; i < len; i += 2 * apart) {
            partials[i] = joined(partials[i], partials[i + apart]);
        }
    }
    return partials[0];
}

// The same for those of the sub-group's lanes.
FUNCTION Partial joined_lanes(Partial mine) {
    UNROLL
    for (u32 apart = 1; apart < SUB_GROUP_SIZE; apart *= 2) {
        const real_t re = from_lane_xor(mine.value.part[0], apart);
        const real_t im = PARTS == 2 && REDUCTION == DOT ? from_lane_xor(mine.value.part[PARTS - 1], apart) : 0;
        mine = joined(mine, partial_of(re, im, REDUCTION >= NORM ? from_lane_xor(mine.tag, apart) : 0));
    }
    return mine;
}

// The same for those of the work-group's items. All must call it.
FUNCTION Partial joined_items(Partial mine, LOCAL Exchange* exchange) {
    mine = joined_lanes(mine);
    group_sync();
    if (lane_id() == 0) {
        exchange->partials[local_id() / SUB_GROUP_SIZE] = mine;
    }
    group_sync();
    Partial all[BLOCK_RUNS];
    UNROLL
    for (u32 run = 0; run < BLOCK_RUNS; run++) {
        all[run] = exchange->partials[run];
    }
    return tree_of(all, BLOCK_RUNS);
}

// Gives every work-item the block's sums. All must call it.
FUNCTION Sums sums_of_block(Sums sums, LOCAL Exchange* exchange) {
#if !SHORT
    group_sync();
    exchange->sums[local_id()] = sums;
    group_sync();
#endif
    UNROLL
    for (u32 i = 0; i < CHAINS; i++) {
#if !SHORT
        real_t runs[BLOCK_RUNS];
        UNROLL
        for (u32 run = 0; run < BLOCK_RUNS; run++) {
            runs[run] = exchange->sums[run * SUB_GROUP_SIZE + lane_id()].chain[i];
        }
        sums.chain[i] = ((runs[0] + runs[1]) + (runs[2] + runs[3])) + ((runs[4] + runs[5]) + (runs[6] + runs[7]));
#endif
        UNROLL
        for (u32 apart = SUB_GROUP_SIZE / 2; apart > 0; apart /= 2) {
            sums.chain[i] += from_lane_xor(sums.chain[i], apart);
        }
    }
    return sums;
}

FUNCTION element_t term_at(u64 address) {
#if WIDENS
    return element_of(*global_at(const float, address), 0);
#elif PARTS == 2 && ALIGNED_ELEMENTS
    GLOBAL const element_t* from = global_at(const element_t, address);
    assume_global(from);
    return *from;
#else
    return element_at(address);
#endif
}

typedef struct {
    Line x, y, indices;
} Vectors;

// A lane's terms, from element `first` on. Those from `count` on are 0.
FUNCTION void load_terms(element_t* terms, const Line line, u64 first, u32 count) {
    u64 address = place_in(line, first);
    if (count == LANE_TERMS) {
        UNROLL
        for (u32 i = 0; i < LANE_TERMS; i++) {
            terms[i] = term_at(address + i * SUB_GROUP_SIZE * line.step);
        }
        return;
    }
    UNROLL
    for (u32 i = 0; i < LANE_TERMS; i++) {
        terms[i] = i < count ? term_at(address) : zero();
        address += SUB_GROUP_SIZE * line.step;
    }
}

FUNCTION real_t sum_of_parts(const element_t* terms, real_t scale, LOCAL Exchange* exchange) {
    Sums sums = {0};
    UNROLL
    for (u32 i = 0; i < LANE_TERMS; i++) {
        UNROLL
        for (u32 j = 0; j < PARTS; j++) {
            const real_t part = terms[i].part[j] * scale;
            sums.chain[j] = REDUCTION == NORM ? fma(part, part, sums.chain[j]) : sums.chain[j] + fabs(part);
        }
    }
    sums = sums_of_block(sums, exchange);
    return PARTS == 1 ? sums.chain[0] : sums.chain[0] + sums.chain[PARTS - 1];
}

// Gives every work-item the partial of the block in which its own terms start at `first`. All must call it.
FUNCTION Partial block_partial(const Batch batch, const Vectors vectors, u64 first, LOCAL Exchange* exchange) {
    const u32 count = first < batch.m ? (u32)min((batch.m - first - 1) / SUB_GROUP_SIZE + 1, (u64)LANE_TERMS) : 0;
    element_t x[LANE_TERMS];
    load_terms(x, vectors.x, first, count);
#if REDUCTION == DOT
    element_t y[LANE_TERMS];
#if INDEXED
    UNROLL
    for (u32 i = 0; i < LANE_TERMS; i++) {
        const u64 item = first + i * SUB_GROUP_SIZE;
        y[i] = i < count ? term_at(place_in(vectors.y, position_in(batch, vectors.indices, item))) : zero();
    }
#else
    load_terms(y, vectors.y, first, count);
#endif
    Sums sums = {0};
    UNROLL
    for (u32 i = 0; i < LANE_TERMS; i++) {
        UNROLL
        for (u32 j = 0; j < CHAINS; j++) {
            sums.chain[j] = fma(x[i].part[j / PARTS], y[i].part[j % PARTS], sums.chain[j]);
        }
    }
    sums = sums_of_block(sums, exchange);
#if PARTS == 1
    return partial_of(sums.chain[0], 0, 0);
#else
    const real_t sign = imaginary_sign(batch.conjugates_rows);
    return partial_of(sums.chain[0] - sign * sums.chain[3], sums.chain[1] + sign * sums.chain[2], 0);
#endif
#elif FINDS_POSITION
    real_t best = 0;
    u32 winner = 0;
    UNROLL
    for (u32 i = 0; i < LANE_TERMS; i++) {
        const real_t key = PARTS == 1 ? fabs(x[i].part[0]) : fabs(x[i].part[0]) + fabs(x[i].part[PARTS - 1]);
        const bool wins = (i == 0) | ((i < count) & is_better(key, best));
        best = wins ? key : best;
        winner = wins ? i : winner;
    }
    // The work-group joins its items' only once, after the slice.
    return count == 0 ? nothing() : partial_of(best, 0, first + winner * SUB_GROUP_SIZE);
#else
    const real_t sum = sum_of_parts(x, 1, exchange);
    const bool is_large = sum > power_of_two(MOST_EXPONENT);
    if (REDUCTION == ABSOLUTE_SUM || !(is_large || sum < power_of_two(LEAST_EXPONENT))) {
        return partial_of(sum, 0, UNSCALED);
    }
    const real_t scale = power_of_two(is_large ? -SCALE_EXPONENT : SCALE_EXPONENT);
    return partial_of(sum_of_parts(x, scale, exchange), 0, is_large ? SCALED_DOWN : SCALED_UP);
#endif
}

FUNCTION u64 bits_of_real(real_t x) {
#if REAL_BYTES == 8
    return bits_of_f64(x);
#else
    return bits_of_f32(x);
#endif
}

// Writes the result as words of 32 bits, which a watching host gets one to a u64.
FUNCTION void deliver(const Batch batch, u64 entry, const Partial total) {
    u64 low = bits_of_real(total.value.part[0]);
    const u64 imaginary = bits_of_real(total.value.part[PARTS - 1]);
#if FINDS_POSITION
    low = batch.m == 0 ? 0 : total.tag + batch.base;
#elif REDUCTION == NORM
    low = bits_of_real(sqrt(total.value.part[0]) * power_of_two(((i32)total.tag - UNSCALED) * SCALE_EXPONENT));
#elif WIDENS
    low = batch.result_words == 1 ? bits_of_f32((float)(real_of_bits(batch.alpha[0]) + total.value.part[0])) : low;
#elif PARTS == 2 && REAL_BYTES == 4
    low |= imaginary << 32;
#endif
    const u64 result = batch.landing != 0 ? batch.landing : view_address(batch.views[RESULT], entry, 0, 0);
    UNROLL
    for (u32 i = 0; i < 4; i++) {
        const u32 word = (u32)((i < 2 ? low : imaginary) >> i % 2 * 32);
        if (i < batch.result_words && batch.is_watched) {
            post(u64, global_at(u64, result) + i, PRESENT | word);
        } else if (i < batch.result_words) {
            global_at(u32, result)[i] = word;
        }
    }
}

// Joins the slices that are at `slices`. Each work-item takes as many neighbours as are needed, up to 4 JOINED.
FUNCTION Partial joined_slices(GLOBAL const Partial* slices, u32 count, LOCAL Exchange* exchange) {
    const u32 turns = count > GROUP_SIZE * JOINED ? 4 : 1;
    Partial half_done = nothing();
    Partial total = nothing();
    NO_UNROLL
    for (u32 turn = 0; turn < turns; turn++) {
        const u32 first = (local_id() * turns + turn) * JOINED;
        Partial some[JOINED];
        UNROLL
        for (u32 i = 0; i < JOINED; i++) {
            some[i] = nothing();
            if (first + i < count) {
                some[i] = slices[first + i];
            }
        }
        if (turn == 2) {
            half_done = total;
            total = nothing();
        }
        total = joined(total, tree_of(some, JOINED));
    }
    return joined_items(joined(half_done, total), exchange);
}

KERNEL(GROUP_SIZE) void NAMED(reduce)(BATCH_PARAMETERS) {
    LOCAL_STORAGE Exchange exchange;
    LOCAL_STORAGE u32 is_last;

    if (is_closed(gate)) {
        return;
    }
    const Share share = MY_SHARE;
    const Batch batch = share.batch;
    const u32 run = local_id() / SUB_GROUP_SIZE;
    const Part mine = SHORT ? part_of(batch, share.group * BLOCK_RUNS + run, 1) : part_of(batch, share.group, batch.parts);
    if (SHORT && share.group * BLOCK_RUNS + run >= batch.count) {
        return;
    }
    Vectors vectors = {0};
    if (batch.m > 0) {
        vectors.x = line_of(batch.views[X], mine.entry);
        vectors.y = line_of(batch.views[REDUCTION == DOT ? Y : X], mine.entry);
        vectors.indices = line_of(batch.views[INDEXED ? EXTRA : X], mine.entry);
    }
#if SHORT
    Partial total = block_partial(batch, vectors, lane_id(), &exchange);
    total = FINDS_POSITION ? joined_lanes(total) : total;
    if (lane_id() == 0) {
        deliver(batch, mine.entry, total);
    }
#else
    const u64 start = mine.part * batch.slice_blocks * BLOCK_TERMS;
    const u32 blocks = (u32)min((batch.m - start - 1) / BLOCK_TERMS + 1, batch.slice_blocks);
    Partial total = nothing();
    Partial stack[PLACES];
    NO_UNROLL
    for (u32 block = 0; block < blocks; block++) {
        const u64 first = start + (u64)block * BLOCK_TERMS + run * RUN_TERMS + lane_id();
        const Partial partial = block_partial(batch, vectors, first, &exchange);
        total = FINDS_POSITION ? joined(total, partial) : partial;
        if (!FINDS_POSITION && local_id() == 0 && blocks > 1) {
            u32 height = count_ones(block);
            NO_UNROLL
            for (u32 joins = block + 1 == blocks ? height : trailing_zeros(~block); joins > 0; joins--) {
                total = joined(stack[--height], total);
            }
            stack[height] = total;
        }
    }
    total = FINDS_POSITION ? joined_items(total, &exchange) : total;

    if (batch.parts > 1) {
        GLOBAL Partial* slices = global_at(Partial, batch.scratch) + mine.entry * batch.parts;
        GLOBAL u32* ticket = global_at(u32, batch.tickets) + mine.entry;
        if (local_id() == 0) {
            slices[mine.part] = total;
            device_fence();
            is_last = fetch_add(ticket, 1u) + 1 == batch.parts;
        }
        group_sync();
        if (!is_last) {
            return;
        }
        if (local_id() == 0) {
            *ticket = 0;
        }
        device_fence();
        total = joined_slices(slices, (u32)batch.parts, &exchange);
    }
    if (local_id() == 0) {
        deliver(batch, mine.entry, total);
    }
#endif
}
