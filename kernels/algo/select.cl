// Copies the keys that a test selects, in order, and the others too if there is a place for them.
//
// A sub-group loads ITEMS rows of keys, with one key of each row in each lane, and lines them up in local memory while
// earlier tiles are counted. A tile writes only after all before it have read their keys, so the selected ones may
// overwrite the input.

#include "counts.cl"

// AGAINST: the test's other operand.
#define AGAINST_NOTHING 0
#define AGAINST_PREVIOUS 1
#define AGAINST_PIVOT 2
#define PIVOT_AGAINST 3

#define STEP (SUB_GROUP_SIZE * ITEMS)
#define TILE (SUB_GROUPS * STEP)

// Whether the test holds for `key`, which is at `place`. The array's first key is unlike the one before.
FUNCTION bool passes(Key key, GLOBAL const Key* place, bool is_first, GLOBAL const Key* pivot,
                     const Constants* constants) {
#if AGAINST == AGAINST_NOTHING
    return test(key, key, constants);
#elif AGAINST == AGAINST_PREVIOUS
    return !is_first && test(place[-1], key, constants);
#elif AGAINST == AGAINST_PIVOT
    return test(key, *pivot, constants);
#else
    return test(*pivot, key, constants);
#endif
}

// A sub-group's stores each start at a line of the cache, if the keys' size allows.
FUNCTION void store_line(GLOBAL Key* to, LOCAL const Key* line, u32 count) {
    const u32 skipped = (u32)((u64)to / sizeof(Key)) % SUB_GROUP_SIZE;
    _Pragma("unroll 4") for (u32 at = lane_id(); at < skipped + count; at += SUB_GROUP_SIZE) {
        if (at >= skipped) {
            to[at - skipped] = line[at - skipped];
        }
    }
}

// It selects the keys for which the test gives `answer`, and stores their number at whichever of `count` and
// `count_again` is not null. `ticket` and the tree start as zeroes.
KERNEL_RESIDENT(GROUP_SIZE, RESIDENT)
void NAMED(select_keys)(GLOBAL const Key* keys, u64 n, GLOBAL const Key* pivot, u32 answer, GLOBAL Key* selected,
                        GLOBAL Key* rejected, GLOBAL u64* count, GLOBAL u64* count_again, u32 phase, GLOBAL u32* ticket,
                        GLOBAL u64* tree, Constants constants LOCAL_POOL_PARAMETER) {
    LOCAL_STORAGE Item sums[SUB_GROUPS];
    LOCAL_STORAGE Item earlier_tiles[TILE_BITS];
    LOCAL_STORAGE u32 drawn;
    const u32 tile = draw_tile(ticket, phase, &drawn);
    const u32 lane = lane_id();
    const u64 first = (u64)tile * TILE + sub_group_id() * STEP;
    const u32 held = first < n ? (u32)min(n - first, (u64)STEP) : 0u;
    GLOBAL const Key* mine = keys + first + lane;

    Key rows[ITEMS];
    UNROLL for (u32 k = 0; k < ITEMS; k++) {
        if (k * SUB_GROUP_SIZE + lane < held) {
            rows[k] = mine[k * SUB_GROUP_SIZE];
        }
    }
    // A later tile is asked for now, so that memory stays busy while tiles wait.
    const u64 ahead = (u64)tile * TILE + AHEAD / sizeof(Key) / TILE * TILE;
    if (ahead + TILE <= n) {
        prefetch_range(keys + ahead, TILE * sizeof(Key), GROUP_SIZE);
    }
    // Bit k says whether this lane's key of row k is selected.
    u32 marks = 0;
    UNROLL for (u32 k = 0; k < ITEMS; k++) {
        if (k * SUB_GROUP_SIZE + lane < held) {
            const bool is_first = k == 0 && first + lane == 0;
            marks |= (u32)(passes(rows[k], mine + k * SUB_GROUP_SIZE, is_first, pivot, &constants) == answer) << k;
        }
    }
    u32 marked = count_ones(marks);
    UNROLL for (u32 mask = 1; mask < SUB_GROUP_SIZE; mask *= 2) {
        marked += from_lane_xor(marked, mask);
    }
    // The rejected keys follow the selected ones.
    LOCAL Key* line = (LOCAL Key*)LOCAL_POOL + sub_group_id() * STEP;
    u32 done = 0;
    UNROLL for (u32 k = 0; k < ITEMS; k++) {
        const bool is_marked = marks >> k & 1;
        const u32 row = lanes_where(is_marked);
        const u32 place = done + count_ones(row & ((1u << lane) - 1));
        if (is_marked || (PARTITIONS && k * SUB_GROUP_SIZE + lane < held)) {
            line[is_marked ? place : marked + k * SUB_GROUP_SIZE + lane - place] = rows[k];
        }
        done += count_ones(row);
    }
    if (lane == 0) {
        sums[sub_group_id()] = marked;
    }
    group_sync();
    if (!meet_tiles(tree, tile, phase, SUB_GROUPS, sums, earlier_tiles, &constants) || held == 0) {
        return;
    }

    const u64 before = outputs_before(tile, sums, earlier_tiles);
    if (first + held == n && lane == 0) {
        if (count) {
            *count = before + marked;
        }
        if (count_again) {
            *count_again = before + marked;
        }
    }
    store_line(selected + before, line, marked);
#if PARTITIONS
    store_line(rejected + (first - before), line + marked, held - marked);
#endif
}

#if PARTITIONS
// Puts the `rejected` keys after the `*count` selected ones, which makes n in all.
KERNEL(GROUP_SIZE)
void NAMED(append_rejected)(GLOBAL Key* RESTRICT keys, u64 n, GLOBAL const Key* RESTRICT rejected,
                            GLOBAL const u64* count) {
    const u64 selected = *count;
    const u64 first = (u64)group_id() * TILE + local_id();
    UNROLL for (u32 k = 0; k < ITEMS; k++) {
        const u64 at = first + k * GROUP_SIZE;
        if (selected + at < n) {
            keys[selected + at] = rejected[at];
        }
    }
}
#endif
