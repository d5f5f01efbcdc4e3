// A stable radix sort, least significant byte first, that reads and writes the keys once for each byte ("onesweep").
//
// `radix_count` counts every byte's digits beforehand. In `radix_pass` a work-group counts a tile's digits, publishes
// the counts, and sorts the tile into local memory. Then a work-item for each digit looks back through the earlier
// tiles' counts until it meets one that knows its own place, and the tile goes out in runs of equal digits.
//
// If SEGMENTED, the tiles are those of long segments, listed in order. A segment's totals are in the row of its first
// tile, where a look-back ends.
//
// Where work-groups may not wait for each other, each pass runs twice, and `radix_places` sums the counts in between.

#define PASSES sizeof(Key)
#define TILE (GROUP_SIZE * ITEMS)

// A tile's word for a digit is 0, or its count with COUNTED, or the place after its last such key with PLACED.
#if WIDE
typedef u64 Place;
#else
typedef u32 Place;
#endif
#define PLACED ((Place)1 << (8 * sizeof(Place) - 1))
#define COUNTED (PLACED >> 1)

// Values that copy_to_local can move pass through local memory. Of others, only their places in the tile do.
#if STAGES_VALUES
typedef Value Staged;
#else
typedef u16 Staged;
#endif

#define INVAR_NAME places
#define INVAR_T Place
#define INVAR_OP(a, b) ((a) + (b))
#include "invar/group/reduce.h"

FUNCTION u32 digit_of(Key key, u32 shift) { return (u32)(radix_of(key) >> shift) % DIGITS; }

// `totals` starts as zeroes. A work-group takes a listed tile, or else fewer than 2^32 keys of the whole array.
KERNEL(COUNT_GROUP_SIZE)
void NAMED(radix_count)(GLOBAL const Key* keys, u64 n, GLOBAL const LongTile* tiles, GLOBAL Place* totals) {
    LOCAL_STORAGE u32 counts[PASSES * DIGITS];
    for (u32 at = local_id(); at < PASSES * DIGITS; at += COUNT_GROUP_SIZE) {
        counts[at] = 0;
    }
    group_sync();
    const u64 step = COUNT_GROUP_SIZE * COUNT_ITEMS;
#if SEGMENTED
    const LongTile found = tiles[group_id()];
    const u64 begin = found.start + found.tile * TILE;
    const u64 end = min(begin + TILE, found.start + found.length);
    const u64 stride = step;
    totals += (group_id() - found.tile) * PASSES * DIGITS;
#else
    const u64 begin = group_id() * step;
    const u64 end = n;
    const u64 stride = group_count() * step;
#endif
    for (u64 first = begin; first < end; first += stride) {
        const u32 count = (u32)min(end - first, step);
        Key held[COUNT_ITEMS];
        UNROLL for (u32 j = 0; j < COUNT_ITEMS; j++) {
            if (j * COUNT_GROUP_SIZE + local_id() < count) {
                held[j] = (keys + first + local_id())[j * COUNT_GROUP_SIZE];
            }
        }
        UNROLL for (u32 j = 0; j < COUNT_ITEMS; j++) {
            if (j * COUNT_GROUP_SIZE + local_id() < count) {
                UNROLL for (u32 pass = 0; pass < PASSES; pass++) {
                    fetch_add(&counts[pass * DIGITS + digit_of(held[j], 8 * pass)], 1u);
                }
            }
        }
    }
    group_sync();
    for (u32 at = local_id(); at < PASSES * DIGITS; at += COUNT_GROUP_SIZE) {
        if (counts[at] > 0) {
            fetch_add(totals + at, (Place)counts[at]);
        }
    }
}

// A work-group for each digit turns the tiles' counts into places. The first tile has its own already.
KERNEL(DIGITS) void NAMED(radix_places)(GLOBAL Place* words, u32 tiles) {
    LOCAL_STORAGE Place partials[DIGITS / SUB_GROUP_SIZE];
    Place carry = 0;
    for (u32 first = 0; first < tiles; first += DIGITS) {
        const bool live = first + local_id() < tiles;
        const u64 at = (u64)(first + local_id()) * DIGITS + group_id();
        const Place count = live ? words[at] % COUNTED : 0;
        const places_prefixes found = places_scan_members(INVAR_SCOPE_WORK_GROUP, count, DIGITS, true, carry, partials);
        if (live) {
            words[at] = PLACED | found.inclusive;
        }
        carry = found.total;
    }
}

// For each of the first DIGITS work-items, the sum of the counts of those before it.
FUNCTION Place sum_of_lower_digits(Place count, LOCAL Place* partials) {
    Place sum = places_scan_lanes(count, SUB_GROUP_SIZE);
    if (lane_id() == SUB_GROUP_SIZE - 1) {
        partials[sub_group_id()] = sum;
    }
    group_sync();
    UNROLL for (u32 other = 0; other < DIGITS / SUB_GROUP_SIZE - 1; other++) {
        sum += other < sub_group_id() ? partials[other] : 0;
    }
    return sum - count;
}

// The place of a tile's first key with some digit, whose word in the first tile is at `words`. Reading several tiles
// at a time keeps up with the tiles that start meanwhile.
FUNCTION Place look_back(GLOBAL const Place* words, u32 tile) {
    Place place = 0;
    for (;;) {
        Place found[LOOK_BACK];
        UNROLL for (u32 j = 0; j < LOOK_BACK; j++) {
            found[j] = j < tile ? peek(Place, words + (u64)tile * DIGITS - (j + 1) * DIGITS) : 0;
        }
        UNROLL for (u32 j = 0; j < LOOK_BACK; j++) {
            if (found[j] == 0) {
                break;
            }
            place += found[j] % COUNTED;
            tile--;
            if (found[j] >= PLACED) {
                return place;
            }
        }
    }
}

// The lanes that have the same digit.
FUNCTION u32 lanes_alike(u32 digit) {
    u32 alike = ~0u;
    UNROLL for (u32 bit = 1; bit < DIGITS; bit *= 2) {
#ifdef native_lanes_with_bit
        alike &= native_lanes_with_bit(digit, bit);
#else
        alike &= lanes_where((digit & bit) != 0) ^ (digit & bit ? 0u : ~0u);
#endif
    }
    return alike;
}

// Writes one slot of the sorted tile to its place.
FUNCTION void send(u32 slot, LOCAL const Key* sorted, LOCAL const Staged* staged, LOCAL const Place* shifts, u32 shift,
                   GLOBAL const Value* tile_values, GLOBAL Key* keys_out, GLOBAL Value* values_out) {
    const Key key = sorted[slot];
    const Place to = shifts[digit_of(key, shift)] + slot;
    keys_out[to] = key;
#if STAGES_VALUES
    values_out[to] = staged[slot];
#elif HAS_VALUES
    values_out[to] = tile_values[staged[slot]];
#endif
}

// `ticket` and `words` start as zeroes, and the pass leaves `next_words` so for the next one.
KERNEL_RESIDENT(GROUP_SIZE, RESIDENT)
void NAMED(radix_pass)(GLOBAL const Key* keys, GLOBAL const Value* values, GLOBAL Key* keys_out,
                       GLOBAL Value* values_out, u64 n, GLOBAL const LongTile* tiles, u32 shift, u32 phase,
                       GLOBAL const Place* totals, GLOBAL u32* ticket, GLOBAL Place* words,
                       GLOBAL Place* next_words LOCAL_POOL_PARAMETER) {
    LOCAL_STORAGE u32 counters[SUB_GROUPS * DIGITS];
    LOCAL_STORAGE Place shifts[DIGITS];
    LOCAL_STORAGE Place partials[2][SUB_GROUPS];
    LOCAL_STORAGE u32 drawn;
    LOCAL Key* sorted = (LOCAL Key*)LOCAL_POOL;
    LOCAL Staged* staged = (LOCAL Staged*)(sorted + TILE);
    const u32 me = local_id(), lane = lane_id();
    LOCAL u32* my_counters = counters + sub_group_id() * DIGITS;

    if (me == 0) {
        drawn = phase == PHASE_WHOLE ? fetch_add(ticket, 1u) : group_id();
    }
    UNROLL for (u32 digit = 0; digit < DIGITS; digit += SUB_GROUP_SIZE) {
        my_counters[digit + lane] = 0;
    }
    group_sync();
    // A sub-group takes consecutive rows of the tile, and `mine` is this lane's slot in its first row.
    const u32 tile = drawn;
    const u32 mine = (me - lane) * ITEMS + lane;
    const LongTile found = long_tile(SEGMENTED ? tiles : (GLOBAL const LongTile*)0, tile, n);
    const u64 first = found.start + found.tile * TILE;
    const u32 count = (u32)min(found.length - found.tile * TILE, (u64)TILE);
    const bool leads = found.tile == 0;

    // Each sub-group counts its digits. A segment's last tile is filled with keys that stay behind the real ones.
    Key held[ITEMS];
    if (count == TILE) {
        UNROLL for (u32 j = 0; j < ITEMS; j++) {
            held[j] = (keys + first + mine)[j * SUB_GROUP_SIZE];
        }
    } else {
        UNROLL for (u32 j = 0; j < ITEMS; j++) {
            held[j] = mine + j * SUB_GROUP_SIZE < count ? (keys + first + mine)[j * SUB_GROUP_SIZE] : LAST_KEY;
        }
    }
    UNROLL for (u32 j = 0; j < ITEMS; j++) {
        fetch_add(my_counters + digit_of(held[j], shift), 1u);
    }
    group_sync();

    // Work-item d publishes the tile's count of the digit d. A tile that leads its segment knows its places already.
    u32 in_tile = 0;
    GLOBAL Place* my_word = words + (u64)tile * DIGITS + me % DIGITS;
    if (me < DIGITS) {
        UNROLL for (u32 other = 0; other < SUB_GROUPS; other++) {
            in_tile += counters[other * DIGITS + me];
        }
    }
    Place place = 0;
    if (leads) {
        const Place total = me < DIGITS ? totals[(u64)tile * PASSES * DIGITS + me] : 0;
        place = (Place)first + sum_of_lower_digits(total, partials[0]);
    }
    if (me < DIGITS && phase != PHASE_AFTER_WAIT) {
        post(Place, my_word, (leads ? PLACED : COUNTED) | (place + in_tile));
    }
    if (phase == PHASE_BEFORE_WAIT) {
        return;
    }

    // Each sub-group's counters become the slots at which its keys start in the sorted tile.
    const u32 start = (u32)sum_of_lower_digits(in_tile, partials[1]);
    if (me < DIGITS) {
        u32 next = start;
        UNROLL for (u32 other = 0; other < SUB_GROUPS; other++) {
            const u32 counted = counters[other * DIGITS + me];
            counters[other * DIGITS + me] = next;
            next += counted;
        }
    }
    group_sync();

    // The compiler cannot tell that this is 0, and so spends no registers on remembering each key's radix and digit.
    const u32 zero = tile >> 31;
    const u32 lower_lanes = (1u << lane) - 1;
    // The lanes that share a digit take consecutive slots, and the last of them advances the counter.
    UNROLL for (u32 j = 0; j < ITEMS; j++) {
        const u32 digit = digit_of(KEY_FLOAT ? (Key)(held[j] + zero) : held[j], shift + zero);
        const u32 alike = lanes_alike(digit);
        const u32 slot = my_counters[digit] + count_ones(alike & lower_lanes);
        sub_group_sync();
        if (alike >> lane == 1) {
            my_counters[digit] = slot + 1;
        }
        sub_group_sync();
        sorted[slot] = held[j];
#if STAGES_VALUES
        if (mine + j * SUB_GROUP_SIZE < count) {
            copy_to_local(staged + slot, values + first + mine + j * SUB_GROUP_SIZE, sizeof(Value));
        }
#elif HAS_VALUES
        staged[slot] = (u16)(mine + j * SUB_GROUP_SIZE);
#endif
    }
    close_copies();

    // A digit's shift leads from its slots in the tile to its places in the output.
    if (me < DIGITS) {
        if (!leads) {
            place = look_back(words + me, tile);
            if (phase == PHASE_WHOLE) {
                post(Place, my_word, PLACED | (place + in_tile));
            }
        }
        shifts[me] = place - start;
        next_words[(u64)tile * DIGITS + me] = 0;
    }
    await_copies(0);
    group_sync();

    if (count == TILE) {
        UNROLL for (u32 j = 0; j < ITEMS; j++) {
            send(j * GROUP_SIZE + me, sorted, staged, shifts, shift, values + first, keys_out, values_out);
        }
    } else {
        for (u32 slot = me; slot < count; slot += GROUP_SIZE) {
            send(slot, sorted, staged, shifts, shift, values + first, keys_out, values_out);
        }
    }
}
