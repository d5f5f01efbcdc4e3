// Sorts segments of up to TILE keys with a bitonic network, and the tiles of longer ones, for merge.cl.
//
// A segment of class c fits in ITEMS << c slots, which 2^c work-items hold in registers; a work-group takes as many
// segments of one class as fill its tile. Steps between work-items are shuffles, or go through local memory if they
// cross sub-groups. If INDEXED, each key carries its place, which breaks ties and then fetches the key and its value.

// The tiles of long segments are a class of their own, after the largest.
#define LONG_CLASS (GROUP_BITS + 1)
#define SUB_GROUP_BITS 5

// A short segment's entry has its start in the high bits, and its length in the low LENGTH_BITS.
#define LENGTH_BITS 16

// Adds a segment's tiles to a list. Only segments that overlap can overfill it.
FUNCTION void list_tiles(GLOBAL LongTile* list, GLOBAL u64* count, u64 room, u64 start, u64 length, u64 tile_length) {
    const u64 tiles = (length + tile_length - 1) / tile_length;
    const u64 first = fetch_add(count, tiles);
    for (u64 tile = 0; tile < tiles && first + tile < room; tile++) {
        const LongTile listed = {start, length, tile};
        list[first + tile] = listed;
    }
}

// Lists the segments that need sorting. Those longer than `longest_merged` are for the radix sort, whose tiles are
// listed after the room for the others. `census` starts as zeroes.
KERNEL(CLASSIFY_GROUP_SIZE)
void NAMED(classify)(GLOBAL const void* offsets, u32 wide, u64 segments, u64 n, Lists room, u64 longest_merged,
                     u64 radix_tile, u64 radix_room, GLOBAL u64* entries, GLOBAL LongTile* long_tiles,
                     GLOBAL Census* census) {
    LOCAL_STORAGE u32 counts[CLASSES];
    LOCAL_STORAGE u64 places[CLASSES], ends[CLASSES];
    const u32 me = local_id();
    if (me < CLASSES) {
        counts[me] = 0;
    }
    group_sync();
    // Each short segment gets a rank among the work-group's segments of its class. A `kind` of CLASSES is no class.
    u64 entry[CLASSIFIED];
    u32 kind[CLASSIFIED], rank[CLASSIFIED];
    UNROLL for (u32 j = 0; j < CLASSIFIED; j++) {
        const u64 segment = ((u64)group_id() * CLASSIFIED + j) * CLASSIFY_GROUP_SIZE + me;
        kind[j] = CLASSES;
        if (segment < segments) {
            const u64 start = offset_at(offsets, wide, segment), end = offset_at(offsets, wide, segment + 1);
            const u64 length = end - start;
            if (!segment_is_valid(segment, segments, start, end, n)) {
                census->fault = segment + 1;
            } else if (length > longest_merged) {
                GLOBAL LongTile* radix_tiles = long_tiles + room.count[LONG_CLASS];
                list_tiles(radix_tiles, &census->radix_tiles, radix_room, start, length, radix_tile);
            } else if (length > TILE) {
                list_tiles(long_tiles, &census->count[LONG_CLASS], room.count[LONG_CLASS], start, length, TILE);
                fetch_max(&census->longest, length);
            } else if (length > 1) {
                entry[j] = start << LENGTH_BITS | length;
                kind[j] = 32 - leading_zeros(((u32)length - 1) / ITEMS);
                rank[j] = fetch_add(&counts[kind[j]], 1u);
            }
        }
    }
    group_sync();
    // The work-group reserves its part of each class's list at once.
    UNROLL for (u32 each = 0; each < LONG_CLASS; each++) {
        if (me == each && counts[each] > 0) {
            places[each] = room.first[each] + fetch_add(&census->count[each], (u64)counts[each]);
            ends[each] = room.first[each] + room.count[each];
        }
    }
    group_sync();
    UNROLL for (u32 j = 0; j < CLASSIFIED; j++) {
        if (kind[j] < CLASSES && places[kind[j]] + rank[j] < ends[kind[j]]) {
            entries[places[kind[j]] + rank[j]] = entry[j];
        }
    }
}

// An Item is what the network orders: a number's code, or its radix and its place in one word, or a struct of both. A
// slot that holds no `real` key is padding, which sorts last.
#if !INDEXED
#if KEY_BYTES == 8
typedef u64 Item;
#else
typedef u32 Item;
#endif
FUNCTION Item item_of(Key key, u32 place, bool real) { return real ? (Item)code_of(key) : ~(Item)0; }
#elif NUMERIC && KEY_BYTES <= 4
typedef u64 Item;
FUNCTION Item item_of(Key key, u32 place, bool real) { return (u64)(real ? radix_of(key) : ALL_BITS) << 32 | place; }
FUNCTION u32 place_of(Item item) { return (u32)item; }
#else
#define STRUCTURED
typedef struct {
    Key key;
    u32 place;
} Item;
// Padding has a place past every real one.
FUNCTION Item item_of(Key key, u32 place, bool real) {
#if NUMERIC
    key = real ? radix_of(key) : ALL_BITS;
#endif
    const Item item = {key, real ? place : place + TILE};
    return item;
}
FUNCTION u32 place_of(Item item) { return item.place; }
#endif

// `pick` gives the lesser of two items if `least`, or else the greater. `from_partner` gets the item of the lane whose
// number differs by `mask`.
#ifdef STRUCTURED
FUNCTION bool precedes(Item a, Item b, const Constants* constants) {
    const bool earlier = a.place < b.place;
#if NUMERIC
    return a.key < b.key || (a.key == b.key && earlier);
#else
    if (max(a.place, b.place) >= TILE) {
        return earlier;
    }
    // Both sides of an exchange ask the same question, so they agree even if the comparison is inconsistent.
    return less(earlier ? b.key : a.key, earlier ? a.key : b.key, constants) != earlier;
#endif
}
FUNCTION Item pick(Item mine, Item other, bool least, const Constants* constants) {
    return precedes(other, mine, constants) == least ? other : mine;
}
FUNCTION Item from_partner(Item item, u32 mask) {
    union {
        Item item;
        u32 word[sizeof(Item) / 4];
    } parts;
    parts.item = item;
    UNROLL for (u32 word = 0; word < sizeof(Item) / 4; word++) {
        parts.word[word] = from_lane_xor(parts.word[word], mask);
    }
    return parts.item;
}
#else
FUNCTION bool precedes(Item a, Item b, const Constants* constants) { return a < b; }
FUNCTION Item pick(Item mine, Item other, bool least, const Constants* constants) {
    if (sizeof(Item) == 4) {
        return least ? min(mine, other) : max(mine, other);
    }
    return (other < mine) == least ? other : mine;
}
FUNCTION Item from_partner(Item item, u32 mask) { return from_lane_xor(item, mask); }
#endif

// Orders each pair of a work-item's own slots that differ by `mask`.
FUNCTION void step_within(Item* items, u32 mask, const Constants* constants) {
    UNROLL for (u32 j = 0; j < ITEMS; j++) {
        if (j < (j ^ mask)) {
            const Item low = items[j], high = items[j ^ mask];
            const bool swap = precedes(high, low, constants);
            items[j] = swap ? high : low;
            items[j ^ mask] = swap ? low : high;
        }
    }
}

// Orders each slot against that of the work-item whose number differs by `mask`: the same slot, or the opposite one.
FUNCTION void step_across(Item* items, u32 mask, bool opposite, LOCAL Item* slots, const Constants* constants) {
    const u32 partner = local_id() ^ mask;
    const bool least = local_id() < partner;
    if (mask < SUB_GROUP_SIZE) {
        UNROLL for (u32 j = 0; j < (ITEMS + 1) / 2; j++) {
            const u32 k = ITEMS - 1 - j;
            const Item for_j = from_partner(items[opposite ? k : j], mask);
            const Item for_k = from_partner(items[opposite ? j : k], mask);
            items[j] = pick(items[j], for_j, least, constants);
            if (k != j) {
                items[k] = pick(items[k], for_k, least, constants);
            }
        }
        return;
    }
    group_sync();
    UNROLL for (u32 j = 0; j < ITEMS; j++) {
        slots[j * GROUP_SIZE + local_id()] = items[j];
    }
    group_sync();
    UNROLL for (u32 j = 0; j < ITEMS; j++) {
        items[j] = pick(items[j], slots[(opposite ? ITEMS - 1 - j : j) * GROUP_SIZE + partner], least, constants);
    }
}

// Sorts the slots of each 2^`bits` work-items.
FUNCTION void sort_slots(Item* items, u32 bits, LOCAL Item* slots, const Constants* constants) {
    UNROLL for (u32 run = 1; run <= ITEM_BITS; run++) {
        step_within(items, (1u << run) - 1, constants);
        UNROLL for (u32 rest = 2; rest <= ITEM_BITS; rest++) {
            if (rest <= run) {
                step_within(items, 1u << (run - rest), constants);
            }
        }
    }
    NO_UNROLL for (u32 run = 1; run <= bits; run++) {
        step_across(items, (1u << run) - 1, true, slots, constants);
        NO_UNROLL for (u32 mask = (1u << run) / 4; mask > 0; mask /= 2) {
            step_across(items, mask, false, slots, constants);
        }
        UNROLL for (u32 rest = 1; rest <= ITEM_BITS; rest++) {
            step_within(items, ITEMS >> rest, constants);
        }
    }
}

// The work-groups take the classes from the longest down.
KERNEL_RESIDENT(GROUP_SIZE, RESIDENT)
void NAMED(sort_tiles)(GLOBAL Key* keys, GLOBAL Value* values, GLOBAL Key* spare_keys, GLOBAL Value* spare_values,
                       u64 n, Lists lists, GLOBAL const u64* entries, GLOBAL const LongTile* long_tiles,
                       Constants constants LOCAL_POOL_PARAMETER) {
    LOCAL_STORAGE u64 starts[GROUP_SIZE];
    LOCAL_STORAGE u32 lengths[GROUP_SIZE];
    LOCAL Item* slots = (LOCAL Item*)LOCAL_POOL;
    const u32 me = local_id();
    GLOBAL Key* keys_out = keys;
    GLOBAL Value* values_out = values;
    // The work-group finds its class, `bits`, and the start and the length of each of its segments.
    u32 bits = GROUP_BITS;
    if (group_id() < lists.count[LONG_CLASS]) {
        const LongTile found = long_tile(long_tiles, group_id(), n);
        const u32 length = (u32)min(found.length - found.tile * TILE, (u64)TILE);
        bits = 32 - leading_zeros((length - 1) / ITEMS);
        starts[me] = found.start + found.tile * TILE;
        lengths[me] = me == 0 ? length : 0;
        if (merges_of(found.length) % 2 == 1) {
            keys_out = spare_keys;
            values_out = spare_values;
        }
    } else {
        // A work-group takes 2^`fewer` segments of a class. Its entries are the `left` from `first` on.
        u64 group = group_id() - lists.count[LONG_CLASS];
        u64 first = 0, left = 0;
        UNROLL for (u32 fewer = 0; fewer <= GROUP_BITS; fewer++) {
            const u64 listed = lists.count[GROUP_BITS - fewer];
            const u64 groups = (listed + (1u << fewer) - 1) >> fewer;
            if (group < groups) {
                bits = GROUP_BITS - fewer;
                first = lists.first[GROUP_BITS - fewer] + (group << fewer);
                left = min(listed - (group << fewer), (u64)1 << fewer);
            }
            group -= groups;
        }
        const u64 entry = me < left ? entries[first + me] : 0;
        starts[me] = entry >> LENGTH_BITS;
        lengths[me] = (u32)entry % (1u << LENGTH_BITS);
    }
    group_sync();

    // Consecutive lanes move consecutive slots, and a sub-group moves those that it sorts.
    const u32 slot_bits = bits + ITEM_BITS;
    const u32 place_mask = (1u << slot_bits) - 1;
    const u32 mine = (me - lane_id()) * ITEMS + lane_id();
    Item items[ITEMS];
    UNROLL for (u32 j = 0; j < ITEMS; j++) {
        const u32 slot = mine + j * SUB_GROUP_SIZE, segment = slot >> slot_bits, place = slot & place_mask;
        const bool real = place < lengths[segment];
        Key key = {0};
        if (real) {
            key = keys[starts[segment] + place];
        }
        items[j] = item_of(key, place, real);
    }
    // If the sub-group has only one segment, its slots may start in any order.
    if (bits < SUB_GROUP_BITS) {
        UNROLL for (u32 j = 0; j < ITEMS; j++) {
            slots[spaced(mine) + spaced(j * SUB_GROUP_SIZE)] = items[j];
        }
        sub_group_sync();
        UNROLL for (u32 j = 0; j < ITEMS; j++) {
            items[j] = slots[spaced(me * ITEMS) + j];
        }
    }
    sort_slots(items, bits, slots, &constants);
    group_sync();

#if !INDEXED
    UNROLL for (u32 j = 0; j < ITEMS; j++) {
        slots[spaced(me * ITEMS) + j] = items[j];
    }
    sub_group_sync();
    UNROLL for (u32 j = 0; j < ITEMS; j++) {
        const u32 slot = mine + j * SUB_GROUP_SIZE, segment = slot >> slot_bits, place = slot & place_mask;
        if (place < lengths[segment]) {
            keys_out[starts[segment] + place] = key_of((Key)slots[spaced(mine) + spaced(j * SUB_GROUP_SIZE)]);
        }
    }
#else
    LOCAL u32* sources = (LOCAL u32*)slots;
    UNROLL for (u32 j = 0; j < ITEMS; j++) {
        sources[spaced(me * ITEMS) + j] = place_of(items[j]);
    }
    sub_group_sync();
    // Every work-item reads before any writes, since the sort is in place.
    Key held[ITEMS];
    UNROLL for (u32 j = 0; j < ITEMS; j++) {
        const u32 slot = mine + j * SUB_GROUP_SIZE, segment = slot >> slot_bits;
        if ((slot & place_mask) < lengths[segment]) {
            const u32 source = min(sources[spaced(mine) + spaced(j * SUB_GROUP_SIZE)], lengths[segment] - 1);
            held[j] = keys[starts[segment] + source];
        }
    }
    group_sync();
    UNROLL for (u32 j = 0; j < ITEMS; j++) {
        const u32 slot = mine + j * SUB_GROUP_SIZE, segment = slot >> slot_bits;
        if ((slot & place_mask) < lengths[segment]) {
            keys_out[starts[segment] + (slot & place_mask)] = held[j];
        }
    }
#if HAS_VALUES
    // A value may be too large for the registers, so it moves a word at a time.
    NO_UNROLL for (u32 word = 0; word < sizeof(Value) / sizeof(ValueWord); word++) {
        ValueWord words[ITEMS];
        UNROLL for (u32 j = 0; j < ITEMS; j++) {
            const u32 slot = mine + j * SUB_GROUP_SIZE, segment = slot >> slot_bits;
            if ((slot & place_mask) < lengths[segment]) {
                const u32 source = min(sources[spaced(mine) + spaced(j * SUB_GROUP_SIZE)], lengths[segment] - 1);
                words[j] = ((GLOBAL const ValueWord*)(values + starts[segment] + source))[word];
            }
        }
        group_sync();
        UNROLL for (u32 j = 0; j < ITEMS; j++) {
            const u32 slot = mine + j * SUB_GROUP_SIZE, segment = slot >> slot_bits;
            if ((slot & place_mask) < lengths[segment]) {
                ((GLOBAL ValueWord*)(values_out + starts[segment] + (slot & place_mask)))[word] = words[j];
            }
        }
    }
#endif
#endif
}
