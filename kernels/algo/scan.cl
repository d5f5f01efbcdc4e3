// Scans, of a whole array or of segments, and the totals of segments, in the order of src/algo/problem/order.rs.
//
// A work-group takes one tile into local memory, where each work-item has one run. It sums the run, finds its carry from
// the nodes of the lanes, the sub-groups and the tiles before it, and then goes along the run again.

// MARKS: which elements are marked. Each starts a segment.
#define MARK_FIRST 0
#define MARK_NEW_KEYS 1
#define MARK_FROM_BITMAP 2
#define MARK_FROM_OFFSETS 3

// OUTPUT: what is written to `out`.
#define OUTPUT_TOTALS 0
#define OUTPUT_INCLUSIVE 1
#define OUTPUT_EXCLUSIVE 2

// Whether marked keys are copied out, and counted.
#define SELECTS (OUTPUT == OUTPUT_TOTALS && MARKS == MARK_NEW_KEYS)
// Whether totals are picked from an inclusive scan of the tile, by the segments' offsets.
#define PICKS_TOTALS (OUTPUT == OUTPUT_TOTALS && MARKS == MARK_FROM_OFFSETS)

// What is summed. `marks` counts the marked elements if they are selected, and otherwise says whether there is one. The
// value is the total since the last mark.
typedef struct {
    Acc value;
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
    if (b.marks == 0) {
        b.value = combine(a.value, b.value, constants);
    }
    b.marks = SELECTS ? a.marks + b.marks : a.marks | b.marks;
#endif
    return b;
}

#include "tiles.cl"

// A work-item has ITEMS elements, which are PACKS vectors. These are the elements of a sub-group and of a work-group.
#define PACKS (ITEMS / VECTOR)
#define STEP (SUB_GROUP_SIZE * ITEMS)
#define TILE (SUB_GROUPS * STEP)

typedef PACK_OF(Acc) AccPack;

// What comes before a run or a value, in its segment.
typedef struct {
    Acc value;
    bool exists;
    // The marks in the whole array so far, if they are counted.
    u64 marks;
} Carry;

FUNCTION Acc carried(const Carry* carry, Acc sum, const Constants* constants) {
    return carry->exists ? combine(carry->value, sum, constants) : sum;
}

FUNCTION void start_segment(Carry* carry, u32 has_init, const Constants* constants) {
    carry->value = init_of(constants);
    carry->exists = has_init;
}

// Adds the next node to a carry.
FUNCTION void extend(Carry* carry, Item node, u32 has_init, const Constants* constants) {
#if MARKS != MARK_FIRST
    if (node.marks != 0) {
        start_segment(carry, has_init, constants);
    }
    carry->marks += node.marks;
#endif
    carry->value = carried(carry, node.value, constants);
    carry->exists = true;
}

#if MARKS == MARK_NEW_KEYS || MARKS == MARK_FROM_BITMAP
FUNCTION bool is_marked(GLOBAL const Key* keys, u64 at, const Constants* constants) {
#if MARKS == MARK_NEW_KEYS
    return at == 0 || !test(keys[at - 1], keys[at], constants);
#else
    return at == 0 || ((keys[at / 32] >> (at % 32)) & 1);
#endif
}

// The segment that has element `at`, which is not before `earliest`.
FUNCTION u64 segment_of(u64 at, u64 earliest, GLOBAL const void* offsets, u32 wide, u64 segments) {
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

FUNCTION void stage_values(LOCAL u8* share, GLOBAL const X* x, GLOBAL const Y* y, u64 first, u32 count, u32 aligned,
                           const Constants* constants) {
#if COPIES
    // Values that need no work skip the registers.
    if (aligned && count == STEP) {
        UNROLL for (u32 row = 0; row < PACKS; row++) {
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
    // The registers hold ROWS rows of the inputs at a time.
    NO_UNROLL for (u32 done = 0; done < PACKS; done += ROWS) {
        const u32 left = places_before(count, done * ROW, ROWS * ROW);
        Rows rows;
        load_rows(&rows, x, y, first + done * ROW, left, aligned);
        UNROLL for (u32 row = 0; row < ROWS; row++) {
            AccPack pack;
            UNROLL for (u32 j = 0; j < VECTOR; j++) {
                if (row * ROW + lane_id() * VECTOR + j < left) {
                    pack.item[j] = value_in(&rows, row, j, constants);
                }
            }
            *pack_of_row(share, done + row) = pack;
        }
    }
#endif
    sub_group_sync();
}

FUNCTION void store_values(LOCAL u8* share, GLOBAL Acc* out, u32 count, u32 aligned) {
    sub_group_sync();
    if (aligned && count == STEP) {
        UNROLL for (u32 row = 0; row < PACKS; row++) {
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

// `ticket` and the tree start as zeroes.
KERNEL_RESIDENT(GROUP_SIZE, RESIDENT)
void NAMED(scan)(GLOBAL const X* x, GLOBAL const Y* y, GLOBAL const Key* keys, GLOBAL Acc* out, GLOBAL Key* keys_out,
                 GLOBAL u64* selected, GLOBAL const void* offsets, u32 wide, u64 segments, u64 n, u32 aligned,
                 u32 has_init, u32 phase, GLOBAL u32* ticket, GLOBAL u64* tree, GLOBAL u64* fault,
                 Constants constants LOCAL_POOL_PARAMETER) {
    LOCAL_STORAGE Item sums[SUB_GROUPS];
    LOCAL_STORAGE Item earlier_tiles[TILE_BITS];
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
    const u32 tile = draw_tile(ticket, phase, &drawn);
    const u32 in_tile = (u32)min(n - (u64)tile * TILE, (u64)TILE);
    const u32 lane = lane_id();
    // The sub-group has `count` elements from `first` on. This lane has `held` of them, and a bit in `marks` for each.
    const u64 first = (u64)tile * TILE + sub_group_id() * STEP;
    const u32 count = places_before(in_tile, sub_group_id() * STEP, STEP);
    const u32 held = places_before(count, lane * ITEMS, ITEMS);
#if MARKS == MARK_FIRST
    const u32 marks = 0;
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
#if OUTPUT == OUTPUT_TOTALS && !PICKS_TOTALS
    // It also has a bit in `ends` for each element that is the last of its segment.
    const u64 next = first + lane * ITEMS + held;
    const bool ends_segment = held > 0 && (next == n || is_marked(keys, next, &constants));
    const u32 ends = marks >> 1 | (u32)ends_segment << ((held - 1) % 32);
#endif

    // A later tile is asked for now, so that memory stays busy while tiles wait, and slow loads hold up no others.
    const u64 ahead = (u64)tile * TILE + AHEAD / sizeof(X) / TILE * TILE;
    if (ahead + TILE <= n) {
        prefetch_range(x + ahead, TILE * sizeof(X), GROUP_SIZE);
    }
    LOCAL u8* share = LOCAL_POOL + sub_group_id() * SUB_GROUP_SIZE * PITCH;
    LOCAL AccPack* mine = (LOCAL AccPack*)(share + lane * PITCH);
    stage_values(share, x, y, first, count, aligned, &constants);

    // Each whole run's total is a leaf.
    Item node = {0};
    if (held == ITEMS) {
        UNROLL for (u32 row = 0; row < PACKS; row++) {
            const AccPack pack = mine[row];
            UNROLL for (u32 j = 0; j < VECTOR; j++) {
                const u32 k = row * VECTOR + j;
                node.value = k == 0 || marks >> k & 1 ? pack.item[j] : combine(node.value, pack.item[j], &constants);
            }
        }
    }
#if MARKS != MARK_FIRST
    node.marks = SELECTS ? count_ones(marks) : marks != 0;
#endif
    node = climb_lanes(node, count / ITEMS, SUB_GROUP_SIZE, &constants);
    if (lane == SUB_GROUP_SIZE - 1) {
        sums[sub_group_id()] = node;
    }
    group_sync();
    if (!meet_tiles(tree, tile, phase, in_tile / STEP, sums, earlier_tiles, &constants)) {
        return;
    }

    Carry carry;
    carry.marks = 0;
    start_segment(&carry, has_init, &constants);
    if (count > 0) {
        for (u32 left = tile; left != 0; left ^= 1u << highest_bit(left)) {
            extend(&carry, earlier_tiles[highest_bit(left)], has_init, &constants);
        }
        UNROLL for (u32 size = SUB_GROUPS / 2; size > 0; size /= 2) {
            if (sub_group_id() & size) {
                extend(&carry, sums[last_of_node(sub_group_id(), size)], has_init, &constants);
            }
        }
    }
#if SELECTS
    // The marked keys go out a row at a time, and the last sub-group stores their number.
    u64 place = carry.marks;
    UNROLL for (u32 k = 0; k < ITEMS; k++) {
        const u32 word = from_lane(mark_words, k);
        if (word >> lane & 1) {
            keys_out[place + count_ones(word & ((1u << lane) - 1))] = keys[first + k * SUB_GROUP_SIZE + lane];
        }
        place += count_ones(word);
    }
    if (count > 0 && first + count == n && lane == 0) {
        *selected = place;
    }
#endif
    UNROLL for (u32 size = SUB_GROUP_SIZE / 2; size > 0; size /= 2) {
        const Item earlier = items_shuffle(node, last_of_node(lane, size));
        if (lane & size && held > 0) {
            extend(&carry, earlier, has_init, &constants);
        }
    }

#if OUTPUT == OUTPUT_TOTALS && !PICKS_TOTALS && !SELECTS
    u64 segment = 0;
#endif
    Acc sum = carry.value;
    UNROLL for (u32 row = 0; row < PACKS; row++) {
        AccPack pack = mine[row];
        UNROLL for (u32 j = 0; j < VECTOR; j++) {
            const u32 k = row * VECTOR + j;
            const bool marked = marks >> k & 1;
            if (k < held) {
                if (marked) {
                    start_segment(&carry, has_init, &constants);
                }
                const Acc value = pack.item[j];
                const bool starts_chain = k == 0 || marked;
#if OUTPUT == OUTPUT_EXCLUSIVE
                pack.item[j] = starts_chain ? carry.value : combine(carry.value, sum, &constants);
#endif
                sum = starts_chain ? value : combine(sum, value, &constants);
#if OUTPUT == OUTPUT_INCLUSIVE || PICKS_TOTALS
                pack.item[j] = carried(&carry, sum, &constants);
#elif SELECTS
                if (ends >> k & 1) {
                    out[carry.marks + count_ones(marks << (31 - k)) - 1] = carried(&carry, sum, &constants);
                }
#elif OUTPUT == OUTPUT_TOTALS
                if (ends >> k & 1) {
                    segment = segment_of(first + lane * ITEMS + k, segment, offsets, wide, segments);
                    out[segment] = carried(&carry, sum, &constants);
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
