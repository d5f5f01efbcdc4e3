// Scans, and the algorithms that are scans of marks: selection, and sums and scans of segments.
//
// A work-group takes one tile into local memory, where each work-item sums ITEMS consecutive values, and later scans
// them from their prefix. The tiles' sums are the leaves of a tree with 32 children to a node, and the tile that
// completes a node publishes it. So a tile's prefix is, for each digit of its number in base 32, the sum of that many
// nodes of one level. The levels are read side by side, no chain of waits is longer than the tree is high, and the
// order of the sums depends only on the length.
//
// Where work-groups may not wait for each other, the kernel runs twice, and `scan_level` fills the tree in between.

// MARKS: which elements are marked. Each starts a segment, or is selected.
#define MARK_FIRST 0
#define MARK_NEW_KEYS 1
#define MARK_FROM_BITMAP 2
#define MARK_BY_TEST 3
#define MARK_FROM_OFFSETS 4

// OUTPUT: what is written to `out`.
#define OUTPUT_NOTHING 0
#define OUTPUT_INCLUSIVE 1
#define OUTPUT_EXCLUSIVE 2
#define OUTPUT_TOTALS 3

// Whether marked keys are copied out, and counted.
#define SELECTS (OUTPUT == OUTPUT_NOTHING || (OUTPUT == OUTPUT_TOTALS && MARKS == MARK_NEW_KEYS))
// Whether totals are picked from an inclusive scan of the tile, by the segments' offsets.
#define PICKS_TOTALS (OUTPUT == OUTPUT_TOTALS && MARKS == MARK_FROM_OFFSETS)

// What is summed. `marks` counts the marked elements if they are selected, and otherwise says whether there is one. The
// value is the total since the last mark.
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

// The elements of a work-item, of a sub-group and of a work-group.
#define ITEMS (ROWS * VECTOR)
#define STEP (ROWS * ROW)
#define TILE (SUB_GROUPS * STEP)
// A tile's number in base 32.
#define DIGIT_BITS 5
#define LAST_DIGIT 31u
#define LEVELS 7

#define NODE_WORDS ((sizeof(Item) + 3) / 4)

typedef union {
    Item item;
    u32 word[NODE_WORDS];
} Words;

typedef PACK_OF(Acc) AccPack;

// The tree is stored level by level, from the leaves up.
FUNCTION GLOBAL u64* node_at(GLOBAL u64* tree, u32 tiles, u32 level, u32 index) {
    u64 before = index;
    for (u32 lower = 0; lower < level; lower++) {
        before += tiles >> (DIGIT_BITS * lower);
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
    }
    return items_reduce_lanes(words.item, count, constants);
}

// Leaves in `levels` the sum that each digit of `tile` stands for. The first sub-group takes the levels whose nodes
// this tile completes, and the others share the rest.
FUNCTION void look_back(GLOBAL u64* tree, u32 tiles, u32 tile, Item sum, bool publishes, LOCAL Item* levels,
                        const Constants* constants) {
    const u32 completed = trailing_zeros(~tile) / DIGIT_BITS;
    const bool leads = sub_group_id() == 0;
    const u32 last = leads ? completed : LEVELS - 1;
    for (u32 level = leads ? 0 : completed + sub_group_id(); level <= last; level += leads ? 1 : SUB_GROUPS - 1) {
        const u32 index = tile >> (DIGIT_BITS * level);
        const u32 digit = index & LAST_DIGIT;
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

// Each work-group, which is one sub-group, sums the children of one node of `level`.
KERNEL(SUB_GROUP_SIZE) void NAMED(scan_level)(GLOBAL u64* tree, u32 tiles, u32 level, Constants constants) {
    const Item sum = gather(node_at(tree, tiles, level - 1, group_id() << DIGIT_BITS), SUB_GROUP_SIZE, &constants);
    if (local_id() == 0) {
        publish(node_at(tree, tiles, level, group_id()), sum);
    }
}

#if MARKS != MARK_FROM_OFFSETS
FUNCTION bool is_marked(GLOBAL const Key* keys, u64 at, const Constants* constants) {
#if MARKS == MARK_FIRST
    return at == 0;
#elif MARKS == MARK_NEW_KEYS
    return at == 0 || !test(keys[at - 1], keys[at], constants);
#elif MARKS == MARK_FROM_BITMAP
    return at == 0 || ((keys[at / 32] >> (at % 32)) & 1);
#else
    return test(keys[at], keys[at], constants);
#endif
}

// Where the total of the segment that ends with element `at` goes. `through` is the scan up to that element,
// and the place is not before `earliest`.
FUNCTION u64 total_place(Item through, u64 at, u64 earliest, GLOBAL const void* offsets, u32 wide, u64 segments) {
#if SELECTS
    return through.marks - 1;
#else
    // The segment is likely to be soon after the one before, so the search widens from there.
    u64 low = earliest, reach = earliest == 0 ? segments : 2;
    for (; reach < segments - low && offset_at(offsets, wide, low + reach) <= at; reach *= 4) {
        low += reach;
    }
    u64 high = min(low + reach, segments) - 1;
    while (low < high) {
        const u64 middle = high - (high - low) / 2;
        if (offset_at(offsets, wide, middle) <= at) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
#endif
}

// Lane k gets the marks of the sub-group's k-th 32 elements.
FUNCTION u32 load_marks(GLOBAL const Key* keys, u64 first, u32 count, const Constants* constants) {
    bool marked[ITEMS];
    UNROLL for (u32 k = 0; k < ITEMS; k++) {
        const u32 at = k * SUB_GROUP_SIZE + lane_id();
        marked[k] = at < count && is_marked(keys, first + at, constants);
    }
    u32 words = 0;
    UNROLL for (u32 k = 0; k < ITEMS; k++) {
        const u32 word = lanes_where(marked[k]);
        words = lane_id() == k ? word : words;
    }
    return words;
}
#endif

// A work-item's values are PITCH bytes after those of the one before, which spreads them over the banks.
FUNCTION LOCAL AccPack* pack_at(LOCAL u8* share, u32 element) {
    return (LOCAL AccPack*)(share + element / ITEMS * PITCH + element % ITEMS * sizeof(Acc));
}

// The same place, for the lane's pack of a row.
FUNCTION LOCAL AccPack* pack_of_row(LOCAL u8* share, u32 row) {
    return pack_at((LOCAL u8*)pack_at(share, lane_id() * VECTOR), row * ROW);
}

#ifdef TRANSFORMS
FUNCTION void stage_values(LOCAL u8* share, GLOBAL const X* x, GLOBAL const Y* y, u64 first, u32 count, u32 aligned,
                           const Constants* constants) {
#if COPIES
    // Values that need no work skip the registers.
    if (aligned && count == STEP) {
        UNROLL for (u32 row = 0; row < ROWS; row++) {
            copy_to_local(pack_of_row(share, row), x + first + lane_id() * VECTOR + row * ROW, sizeof(AccPack));
        }
    } else {
        for (u32 at = lane_id(); at < count; at += SUB_GROUP_SIZE) {
            LOCAL Acc* to = pack_at(share, at - at % VECTOR)->item + at % VECTOR;
            if (ALIGNMENT >= 4 && ALIGNMENT == sizeof(Acc)) {
                copy_to_local(to, x + first + at, sizeof(Acc));
            } else {
                *to = x[first + at];
            }
        }
    }
    close_copies();
    await_copies(0);
#else
    Rows rows;
    load_rows(&rows, x, y, first, count, aligned);
    UNROLL for (u32 row = 0; row < ROWS; row++) {
        AccPack pack;
        UNROLL for (u32 j = 0; j < VECTOR; j++) {
            if (row * ROW + lane_id() * VECTOR + j < count) {
                pack.item[j] = value_in(&rows, row, j, constants);
            }
        }
        *pack_of_row(share, row) = pack;
    }
#endif
    sub_group_sync();
}

FUNCTION void store_values(LOCAL u8* share, GLOBAL Acc* out, u32 count, u32 aligned) {
    sub_group_sync();
    if (aligned && count == STEP) {
        UNROLL for (u32 row = 0; row < ROWS; row++) {
            *(GLOBAL AccPack*)(out + lane_id() * VECTOR + row * ROW) = *pack_of_row(share, row);
        }
    } else {
        for (u32 at = lane_id(); at < count; at += SUB_GROUP_SIZE) {
            out[at] = pack_at(share, at - at % VECTOR)->item[at % VECTOR];
        }
    }
}

#if PICKS_TOTALS
// Writes the totals of the segments that end in the tile, whose scan is at `scanned`, and of the empty ones in it.
FUNCTION void pick_totals(const TileSegments* tile, LOCAL u8* scanned, GLOBAL Acc* out, const Constants* constants) {
    for (u32 first = tile->first + local_id(); first < tile->end; first += SEGMENTS_AHEAD * GROUP_SIZE) {
        const Bounds bounds = load_bounds(tile, first);
        UNROLL for (u32 i = 0; i < SEGMENTS_AHEAD; i++) {
            const u32 segment = first + i * GROUP_SIZE;
            const u64 end = bounds.ends[i];
            if (segment < tile->end && (end > tile->from || end == 0) && end <= tile->to) {
                const u32 last = (u32)(end - 1 - tile->from);
                if (bounds.starts[i] >= end) {
                    out[segment] = init_of(constants);
                } else {
                    out[segment] = pack_at(scanned, last - last % VECTOR)->item[last % VECTOR];
                }
            }
        }
    }
}
#endif

// A marked value starts a segment, and so comes after init.
FUNCTION Item item_of(Acc value, bool marked, u32 has_init, const Constants* constants) {
    Item item;
    item.value = value;
    if (marked && has_init) {
        item.value = combine(init_of(constants), value, constants);
    }
#if MARKS != MARK_FIRST
    item.marks = marked;
#endif
    return item;
}
#endif

// `ticket` and the tree start as zeroes.
KERNEL_RESIDENT(GROUP_SIZE, RESIDENT)
void NAMED(scan)(GLOBAL const X* x, GLOBAL const Y* y, GLOBAL const Key* keys, GLOBAL Acc* out, GLOBAL Key* keys_out,
                 GLOBAL u64* selected, GLOBAL const void* offsets, u32 wide, u64 segments, u64 n, u32 aligned,
                 u32 has_init, u32 phase, GLOBAL u32* ticket, GLOBAL u64* tree, GLOBAL u64* fault,
                 Constants constants LOCAL_POOL_PARAMETER) {
    LOCAL_STORAGE Item sums[SUB_GROUPS];
    LOCAL_STORAGE Item levels[LEVELS];
    LOCAL_STORAGE u32 drawn;
#if MARKS == MARK_FROM_OFFSETS
    LOCAL_STORAGE StretchCounts stretches;
    LOCAL_STORAGE u32 starts[GROUP_SIZE];
    starts[local_id()] = 0;
    if (local_id() == 0) {
        stretches.before = 0;
        stretches.through = 0;
    }
#endif
    // Tickets give tiles to work-groups in the order in which they start, so a tile waits only for running ones.
    if (local_id() == 0) {
        drawn = phase == PHASE_WHOLE ? fetch_add(ticket, 1u) : group_id();
    }
    group_sync();
    const u32 tile = drawn;
    const u32 in_tile = (u32)min(n - (u64)tile * TILE, (u64)TILE);
    const u32 lane = lane_id();
    // The sub-group has `count` elements from `first` on, in its first `lanes`. This lane has `held` of them, and a bit
    // in `marks` for each.
    const u64 first = (u64)tile * TILE + sub_group_id() * STEP;
    const u32 count = places_before(in_tile, sub_group_id() * STEP, STEP);
    const u32 held = places_before(count, lane * ITEMS, ITEMS);
    const u32 lanes = (count + ITEMS - 1) / ITEMS;
#if MARKS == MARK_FIRST
    const u32 marks = first + lane == 0;
#elif MARKS == MARK_FROM_OFFSETS
    TileSegments nearby = {offsets, wide, (u32)segments, n, (u64)tile * TILE, (u64)tile * TILE + in_tile, 0, 0};
    find_stretches(&nearby, &stretches);
    mark_starts(&nearby, starts, fault);
    const u32 my_word = starts[local_id() * ITEMS / 32] | (first + lane == 0);
    const u32 marks = (my_word >> (lane * ITEMS % 32)) & (~0u >> (32 - ITEMS));
#else
    const u32 mark_words = load_marks(keys, first, count, &constants);
    const u32 my_word = from_lane(mark_words, lane * ITEMS / 32);
    const u32 marks = (my_word >> (lane * ITEMS % 32)) & (~0u >> (32 - ITEMS));
#endif

    // Each work-item sums its own elements, and each sub-group scans those sums.
    Item sum = {0};
#ifdef TRANSFORMS
    // A later tile is asked for now, so that memory stays busy while tiles wait, and slow loads hold up no others.
    const u64 ahead = (u64)tile * TILE + AHEAD / sizeof(X) / TILE * TILE;
    if (ahead + TILE <= n) {
        prefetch_range(x + ahead, TILE * sizeof(X), GROUP_SIZE);
    }
    LOCAL u8* share = LOCAL_POOL + sub_group_id() * SUB_GROUP_SIZE * PITCH;
    LOCAL AccPack* mine = (LOCAL AccPack*)(share + lane * PITCH);
    stage_values(share, x, y, first, count, aligned, &constants);
    UNROLL for (u32 row = 0; row < ROWS; row++) {
        const AccPack pack = mine[row];
        UNROLL for (u32 j = 0; j < VECTOR; j++) {
            const u32 k = row * VECTOR + j;
            if (k < held) {
                const Item item = item_of(pack.item[j], marks >> k & 1, has_init, &constants);
                sum = k == 0 ? item : join(sum, item, &constants);
            }
        }
    }
#else
    sum.marks = count_ones(marks);
#endif
    sum = items_scan_lanes(sum, lanes, &constants);
    if (lane + 1 == max(lanes, 1u)) {
        sums[sub_group_id()] = sum;
    }
    const Item lanes_before = items_shuffle(sum, lane - 1);
    group_sync();

    // The first sub-group scans the sub-groups' sums, and so finds the tile's.
    if (sub_group_id() == 0) {
        const u32 busy = (in_tile + STEP - 1) / STEP;
        sum = items_scan_lanes(sums[lane % SUB_GROUPS], busy, &constants);
        sub_group_sync();
        if (lane < SUB_GROUPS) {
            sums[lane] = sum;
        }
        sum = items_shuffle(sum, busy - 1);
    }
    if (phase == PHASE_BEFORE_WAIT) {
        if (local_id() == 0) {
            publish(node_at(tree, group_count(), 0, tile), sum);
        }
        return;
    }
    look_back(tree, group_count(), tile, sum, phase == PHASE_WHOLE, levels, &constants);
    group_sync();
    if (count == 0 && !PICKS_TOTALS) {
        return;
    }
    // The sum of all that comes before the sub-group.
    bool started = sub_group_id() > 0;
    sum = sums[started ? sub_group_id() - 1 : 0];
    for (u32 level = 0, digits = count > 0 ? tile : 0; digits > 0; level++, digits >>= DIGIT_BITS) {
        if (digits & LAST_DIGIT) {
            const Item earlier = levels[level];
            sum = started ? join(earlier, sum, &constants) : earlier;
            started = true;
        }
    }

#if SELECTS
    // The marked keys go out a row at a time, and the last sub-group stores their number.
    u64 place = started ? sum.marks : 0;
    UNROLL for (u32 k = 0; k < ITEMS; k++) {
        const u32 word = from_lane(mark_words, k);
        if (word >> lane & 1) {
            keys_out[place + count_ones(word & ((1u << lane) - 1))] = keys[first + k * SUB_GROUP_SIZE + lane];
        }
        place += count_ones(word);
    }
    if (first + count == n && lane == 0) {
        *selected = place;
    }
#endif

#ifdef TRANSFORMS
    // Each work-item scans its elements from the sum of all before them. A total is written when the next mark is met.
    if (lane > 0 && held > 0) {
        sum = started ? join(sum, lanes_before, &constants) : lanes_before;
        started = true;
    }
#if OUTPUT == OUTPUT_TOTALS && !PICKS_TOTALS
    u64 latest = 0;
#endif
    UNROLL for (u32 row = 0; row < ROWS; row++) {
        AccPack pack = mine[row];
        UNROLL for (u32 j = 0; j < VECTOR; j++) {
            const u32 k = row * VECTOR + j;
            const bool marked = marks >> k & 1;
            const bool follows = k > 0 || started;
            if (k < held) {
                const Item item = item_of(pack.item[j], marked, has_init, &constants);
                const Item before = sum;
                sum = follows ? join(before, item, &constants) : item;
#if OUTPUT == OUTPUT_INCLUSIVE || PICKS_TOTALS
                pack.item[j] = sum.value;
#elif OUTPUT == OUTPUT_EXCLUSIVE
                pack.item[j] = marked ? init_of(&constants) : before.value;
#else
                if (marked && follows) {
                    latest = total_place(before, first + lane * ITEMS + k - 1, latest, offsets, wide, segments);
                    out[latest] = before.value;
                }
#endif
            }
        }
#if OUTPUT != OUTPUT_TOTALS || PICKS_TOTALS
        mine[row] = pack;
#endif
    }
#if OUTPUT != OUTPUT_TOTALS
    store_values(share, out + first, count, aligned);
#elif PICKS_TOTALS
    group_sync();
    pick_totals(&nearby, LOCAL_POOL, out, &constants);
#else
    if (held > 0 && first + lane * ITEMS + held == n) {
        out[total_place(sum, n - 1, latest, offsets, wide, segments)] = sum.value;
    }
#endif
#endif
}

#if MARKS == MARK_FROM_BITMAP
// Sets the bit of each segment's first element, in a bitmap of zeroes, and gives empty segments their total.
KERNEL(GROUP_SIZE)
void NAMED(mark_segments)(GLOBAL const void* offsets, u32 wide, u64 segments, u64 n, GLOBAL u32* bitmap,
                          GLOBAL Acc* out, GLOBAL u64* fault, Constants constants) {
    const u64 segment = (u64)group_id() * GROUP_SIZE + local_id();
    if (segment >= segments) {
        return;
    }
    const u64 start = offset_at(offsets, wide, segment), end = offset_at(offsets, wide, segment + 1);
    if (!segment_is_valid(segment, segments, start, end, n)) {
        *fault = segment + 1;
    } else if (start < end) {
        fetch_or(bitmap + start / 32, 1u << (start % 32));
    } else if (OUTPUT == OUTPUT_TOTALS) {
        out[segment] = init_of(&constants);
    }
}
#endif
