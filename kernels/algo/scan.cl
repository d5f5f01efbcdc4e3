// Scans, and the algorithms that are scans of marks: selection, and sums and scans of segments.
//
// A work-group scans one tile in registers. The tiles' sums are the leaves of a tree with 32 children to a node, and
// the tile that completes a node publishes it. So a tile's prefix is, for each digit of its number in base 32, the sum
// of that many nodes of one level. The levels are read side by side, no chain of waits is longer than the tree is
// high, and the order of the sums depends only on the length.
//
// Where work-groups may not wait for each other, the kernel runs twice, and `scan_level` fills the tree in between.

// MARKS: which elements are marked. Each starts a segment, or is selected.
#define MARK_FIRST 0
#define MARK_NEW_KEYS 1
#define MARK_FROM_BITMAP 2
#define MARK_BY_TEST 3

// OUTPUT: what is written to `out`.
#define OUTPUT_NOTHING 0
#define OUTPUT_INCLUSIVE 1
#define OUTPUT_EXCLUSIVE 2
#define OUTPUT_TOTALS 3

// Whether marked keys are copied out, and counted.
#define SELECTS (OUTPUT == OUTPUT_NOTHING || OUTPUT == OUTPUT_TOTALS && MARKS == MARK_NEW_KEYS)

#define PHASE_WHOLE 0
#define PHASE_LEAVES 1
#define PHASE_OUTPUT 2

typedef struct {
#if OUTPUT != OUTPUT_NOTHING
    Acc value;
#endif
#if SELECTS
    u64 marks;
#elif MARKS != MARK_FIRST
    u32 marks;
#endif
} Item;

FUNCTION Item join(Item a, Item b, const Constants* constants) {
#if MARKS == MARK_FIRST
    b.value = combine(a.value, b.value, constants);
#else
#if OUTPUT != OUTPUT_NOTHING
    if (b.marks == 0) {
        b.value = combine(a.value, b.value, constants);
    }
#endif
    b.marks = SELECTS ? a.marks + b.marks : a.marks | b.marks;
#endif
    return b;
}

#define INVAR_NAME items
#define INVAR_T Item
#define INVAR_STATE Constants
#define INVAR_OP(a, b) join(a, b, state)
#include "invar/group/reduce.h"

#define SUB_GROUPS (GROUP_SIZE / SUB_GROUP_SIZE)
#define STEP (ROWS * ROW)
#define TILE (SUB_GROUPS * STEP)
#define DIGIT_BITS 5
#define LAST_DIGIT 31u
#define LEVELS 7

#define NODE_WORDS ((sizeof(Item) + 3) / 4)

typedef union {
    Item item;
    u32 word[NODE_WORDS];
} Words;

typedef PACK_OF(Acc) AccPack;

FUNCTION GLOBAL u64* node_at(GLOBAL u64* tree, u32 tiles, u32 level, u32 index) {
    u64 before = index;
    for (u32 lower = 0; lower < level; lower++) {
        before += tiles >> DIGIT_BITS * lower;
    }
    return tree + before * NODE_WORDS;
}

FUNCTION void publish(GLOBAL u64* node, Item sum) {
    Words words;
    words.word[NODE_WORDS - 1] = 0;
    words.item = sum;
    UNROLL for (u32 word = 0; word < NODE_WORDS; word++) {
        post(u64, node + word, PRESENT | words.word[word]);
    }
}

// The sum of `count` nodes, once they are all there.
FUNCTION Item gather(GLOBAL u64* nodes, u32 count, const Constants* constants) {
    Words words = {0};
    for (bool missing = lane_id() < count; missing;) {
        missing = false;
        UNROLL for (u32 word = 0; word < NODE_WORDS; word++) {
            const u64 found = peek(u64, nodes + lane_id() * NODE_WORDS + word);
            words.word[word] = (u32)found;
            missing |= found < PRESENT;
        }
#if PAUSE
        if (missing) __nanosleep(PAUSE);
#endif
    }
    return items_reduce_lanes(words.item, count, constants);
}

// Leaves in `levels` the sum that each digit of `tile` stands for. The first sub-group takes the levels whose nodes
// this tile completes, and the others one level each.
FUNCTION void look_back(GLOBAL u64* tree, u32 tiles, u32 tile, Item sum, bool publishes, LOCAL Item* levels,
                        const Constants* constants) {
    const u32 completed = trailing_zeros(~tile) / DIGIT_BITS;
    const u32 first = sub_group_id() == 0 ? 0 : completed + sub_group_id();
    const u32 last = min(completed + sub_group_id(), LEVELS - 1u);
    for (u32 level = first; level <= last; level++) {
        const u32 index = tile >> DIGIT_BITS * level, digit = index & LAST_DIGIT;
        if (publishes && local_id() == 0) {
            publish(node_at(tree, tiles, level, index), sum);
        }
        if (digit > 0) {
            const Item before = gather(node_at(tree, tiles, level, index - digit), digit, constants);
            if (lane_id() == 0) {
                levels[level] = before;
            }
            if (level < completed) {
                sum = join(before, sum, constants);
            }
        }
    }
}

// A sub-group for each node of `level`.
KERNEL(SUB_GROUP_SIZE) void scan_level(GLOBAL u64* tree, u32 tiles, u32 level, Constants constants) {
    const Item sum = gather(node_at(tree, tiles, level - 1, group_id() << DIGIT_BITS), SUB_GROUP_SIZE, &constants);
    if (local_id() == 0) {
        publish(node_at(tree, tiles, level, group_id()), sum);
    }
}

FUNCTION bool is_marked(GLOBAL const Key* keys, u64 at, const Constants* constants) {
#if MARKS == MARK_FIRST
    return at == 0;
#elif MARKS == MARK_NEW_KEYS
    return at == 0 || !test(keys[at - 1], keys[at], constants);
#elif MARKS == MARK_FROM_BITMAP
    return at == 0 || (keys[at / 32] >> at % 32 & 1);
#else
    return test(keys[at], keys[at], constants);
#endif
}

// The arguments of `scan`.
typedef struct {
    GLOBAL const X* x;
    GLOBAL const Y* y;
    GLOBAL const Key* keys;
    GLOBAL Acc* out;
    GLOBAL Key* keys_out;
    GLOBAL u64* selected;
    GLOBAL const void* offsets;
    GLOBAL u64* tree;
    u64 segments, n;
    u32 wide, has_init, phase;
} ScanArguments;

// Where the total of the segment that ends with element `at` goes. `through` is the scan up to that element.
FUNCTION u64 total_place(Item through, u64 at, ScanArguments given) {
#if SELECTS
    return through.marks - 1;
#else
    u64 low = 0, high = given.segments - 1;
    while (low < high) {
        const u64 middle = high - (high - low) / 2;
        if (offset_at(given.offsets, given.wide, middle) <= at) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
#endif
}

FUNCTION void scan_tile(ScanArguments given, u32 tile, u32 in_tile, u32 aligned, LOCAL Item* sums, LOCAL Item* levels,
                        const Constants* constants) {
    const u32 lane = lane_id(), mine = lane * VECTOR;
    const u64 first = (u64)tile * TILE + sub_group_id() * STEP;
    const u32 count = in_tile == TILE ? STEP : places_before(in_tile, sub_group_id() * STEP, STEP);

    Rows rows;
#if OUTPUT != OUTPUT_NOTHING
    load_rows(&rows, given.x, given.y, first, count, aligned);
#endif
    u64 marks = 0;
#if MARKS == MARK_FIRST
    marks = first + mine == 0;
#else
    UNROLL for (u32 k = 0; k < ROWS * VECTOR; k++) {
        const u32 at = k / VECTOR * ROW + mine + k % VECTOR;
        marks |= (u64)(at < count && is_marked(given.keys, first + at, constants)) << k;
    }
#endif

    // The scan of the sub-group's share.
    Item items[ROWS][VECTOR];
    Item total = {0};
    UNROLL for (u32 row = 0; row < ROWS; row++) {
        const u32 lanes = (places_before(count, row * ROW, ROW) + VECTOR - 1) / VECTOR;
        Item sum = total;
        UNROLL for (u32 j = 0; j < VECTOR; j++) {
            if (row * ROW + mine + j < count) {
                const bool marked = marks >> (row * VECTOR + j) & 1;
                Item item;
#if OUTPUT != OUTPUT_NOTHING
                item.value = value_in(&rows, row, j, constants);
                if (marked && given.has_init) {
                    item.value = combine(init_of(constants), item.value, constants);
                }
#endif
#if MARKS != MARK_FIRST
                item.marks = marked;
#endif
                sum = j == 0 ? item : join(sum, item, constants);
            }
            items[row][j] = sum;
        }
        if (row > 0 && lane == 0 && lanes > 0) {
            sum = join(total, sum, constants);
        }
        sum = items_scan_lanes(sum, lanes, constants);
        Item before = items_shuffle(sum, lane - 1);
        if (lane == 0) {
            before = total;
        }
        UNROLL for (u32 j = 0; j + 1 < VECTOR; j++) {
            if ((row > 0 || lane > 0) && row * ROW + mine + j < count) {
                items[row][j] = join(before, items[row][j], constants);
            }
        }
        items[row][VECTOR - 1] = sum;
        if (lanes > 0) {
            total = items_shuffle(sum, lanes - 1);
        }
    }
    if (lane == 0) {
        sums[sub_group_id()] = total;
    }
    group_sync();

    const u32 busy = (in_tile + STEP - 1) / STEP;
    const Item running = items_scan_lanes(sums[lane % SUB_GROUPS], busy, constants);
    const Item tile_sum = items_shuffle(running, busy - 1);
    Item prefix = items_shuffle(running, sub_group_id() - 1);
    if (given.phase == PHASE_LEAVES) {
        if (local_id() == 0) {
            publish(node_at(given.tree, group_count(), 0, tile), tile_sum);
        }
        return;
    }
    look_back(given.tree, group_count(), tile, tile_sum, given.phase == PHASE_WHOLE, levels, constants);
    group_sync();
    if (count == 0) {
        return;
    }
    bool has_prefix = sub_group_id() > 0;
    for (u32 level = 0, digits = tile; digits > 0; level++, digits >>= DIGIT_BITS) {
        if (digits & LAST_DIGIT) {
            const Item earlier = levels[level];
            prefix = has_prefix ? join(earlier, prefix, constants) : earlier;
            has_prefix = true;
        }
    }

    Item row_before = prefix;
    UNROLL for (u32 row = 0; row < ROWS; row++) {
        UNROLL for (u32 j = 0; j < VECTOR; j++) {
            if (has_prefix && row * ROW + mine + j < count) {
                items[row][j] = join(prefix, items[row][j], constants);
            }
        }
#if OUTPUT == OUTPUT_EXCLUSIVE || OUTPUT == OUTPUT_TOTALS
        Item before = items_shuffle(lane == SUB_GROUP_SIZE - 1 ? row_before : items[row][VECTOR - 1], lane - 1);
        row_before = items[row][VECTOR - 1];
#endif
        AccPack pack;
        UNROLL for (u32 j = 0; j < VECTOR; j++) {
            const Item item = items[row][j];
            const bool marked = marks >> (row * VECTOR + j) & 1;
            const u64 at = first + row * ROW + mine + j;
#if OUTPUT == OUTPUT_INCLUSIVE
            pack.item[j] = item.value;
#elif OUTPUT == OUTPUT_EXCLUSIVE
            pack.item[j] = marked ? init_of(constants) : before.value;
            before = item;
#elif OUTPUT == OUTPUT_TOTALS
            if (marked && at > 0) {
                given.out[total_place(before, at - 1, given)] = before.value;
            }
            if (at == given.n - 1) {
                given.out[total_place(item, at, given)] = item.value;
            }
            before = item;
#endif
#if SELECTS
            if (marked) {
                given.keys_out[item.marks - 1] = given.keys[at];
            }
            if (at == given.n - 1) {
                *given.selected = item.marks;
            }
#endif
        }
#if OUTPUT == OUTPUT_INCLUSIVE || OUTPUT == OUTPUT_EXCLUSIVE
        if (aligned && count == STEP) {
            *(GLOBAL AccPack*)(given.out + first + mine + row * ROW) = pack;
        } else {
            UNROLL for (u32 j = 0; j < VECTOR; j++) {
                if (row * ROW + mine + j < count) {
                    (given.out + first + mine)[row * ROW + j] = pack.item[j];
                }
            }
        }
#endif
    }
}

// `ticket` and the tree start as zeroes.
KERNEL_RESIDENT(GROUP_SIZE, RESIDENT)
void scan(GLOBAL const X* x, GLOBAL const Y* y, GLOBAL const Key* keys, GLOBAL Acc* out, GLOBAL Key* keys_out,
          GLOBAL u64* selected, GLOBAL const void* offsets, u32 wide, u64 segments, u64 n, u32 aligned, u32 has_init,
          u32 phase, GLOBAL u32* ticket, GLOBAL u64* tree, Constants constants) {
    LOCAL_STORAGE Item sums[SUB_GROUPS];
    LOCAL_STORAGE Item levels[LEVELS];
    LOCAL_STORAGE u32 drawn;
    // Tickets give tiles to work-groups in the order in which they start, so a tile waits only for running ones.
    if (local_id() == 0) {
        drawn = phase == PHASE_WHOLE ? fetch_add(ticket, 1u) : group_id();
    }
    group_sync();
    const ScanArguments given = {x, y, keys, out, keys_out, selected, offsets, tree, segments, n, wide, has_init, phase};
    const u32 tile = drawn, in_tile = (u32)min(n - (u64)tile * TILE, (u64)TILE);
#if OUTPUT != OUTPUT_NOTHING && AHEAD
    // Memory stays busy while tiles wait, and no tile holds up the others for long by its own loads.
    const u64 ahead = (u64)tile * TILE + AHEAD / sizeof(X) / TILE * TILE;
    if (ahead + TILE <= n) {
        prefetch_range(x + ahead, TILE * sizeof(X), GROUP_SIZE);
    }
#endif
    // A plain scan keeps up with memory only in a copy that has no guards.
    if (MARKS == MARK_FIRST && in_tile == TILE && aligned) {
        scan_tile(given, tile, TILE, true, sums, levels, &constants);
    } else {
        scan_tile(given, tile, in_tile, MARKS != MARK_FIRST && aligned, sums, levels, &constants);
    }
}

#if MARKS == MARK_FROM_BITMAP
// Sets the bit of each segment's first element, in a bitmap of zeroes, and gives empty segments their total.
KERNEL(GROUP_SIZE)
void mark_segments(GLOBAL const void* offsets, u32 wide, u64 segments, u64 n, GLOBAL u32* bitmap, GLOBAL Acc* out,
                   GLOBAL u64* fault, Constants constants) {
    const u64 segment = (u64)group_id() * GROUP_SIZE + local_id();
    if (segment >= segments) {
        return;
    }
    const u64 start = offset_at(offsets, wide, segment), end = offset_at(offsets, wide, segment + 1);
    if (!segment_is_valid(segment, segments, start, end, n)) {
        *fault = segment + 1;
    } else if (start < end) {
        fetch_or(bitmap + start / 32, 1u << start % 32);
    } else if (OUTPUT == OUTPUT_TOTALS) {
        out[segment] = init_of(&constants);
    }
}
#endif
