// Merges the sorted runs of long segments in pairs, between the caller's arrays and the spare ones.
//
// `split_merges` finds where the merge stands at the start of each tile of output. A work-group then brings its tile's
// inputs to local memory, where each work-item finds its own start and merges MERGED keys. Every search is clamped to
// its runs, so an inconsistent comparison cannot lead outside them.

// The merges that join a long segment's tiles. If their number is odd, the tiles are sorted into the spare arrays.
FUNCTION u32 merges_of(u64 length) { return 32 - leading_zeros((u32)((length - 1) / TILE)); }

// The two neighbouring runs, a and b, that a tile of output comes from.
typedef struct {
    u64 first, a_length, b_length;
    // How many of their keys go before the tile.
    u64 done;
    // Whether the segment is long enough for this merge, and whether its runs are in the spare arrays.
    bool is_needed, from_spare;
} Runs;

// Merge number `pass` joins runs of TILE << pass.
FUNCTION Runs runs_of(LongTile found, u32 pass) {
    const u64 width = (u64)TILE << pass;
    const u64 first_tile = (found.tile >> (pass + 1)) << (pass + 1);
    const u64 before = first_tile * TILE;
    const u64 both = min(found.length - before, 2 * width);
    const u64 a_length = min(both, width);
    const u32 merges = merges_of(found.length);
    const Runs runs = {found.start + before, a_length, both - a_length, found.tile * TILE - before,
                       pass < merges, (merges - pass) % 2 == 1};
    return runs;
}

// For each tile, how many of the keys before it come from the first run.
KERNEL(SPLIT_GROUP_SIZE)
void NAMED(split_merges)(GLOBAL const Key* keys, GLOBAL const Key* spare_keys, u64 n, GLOBAL const LongTile* long_tiles,
                         u32 tiles, u32 pass, GLOBAL u64* splits, Constants constants) {
    const u32 index = group_id() * SPLIT_GROUP_SIZE + local_id();
    if (index >= tiles) {
        return;
    }
    const Runs runs = runs_of(long_tile(long_tiles, index, n), pass);
    GLOBAL const Key* from = (runs.from_spare ? spare_keys : keys) + runs.first;
    u64 low = runs.done > runs.b_length ? runs.done - runs.b_length : 0;
    u64 high = min(runs.done, runs.a_length);
    while (runs.is_needed && low < high) {
        const u64 middle = low + (high - low) / 2;
        if (less(from[runs.a_length + runs.done - 1 - middle], from[middle], &constants)) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    splits[index] = low;
}

KERNEL_RESIDENT(MERGE_GROUP_SIZE, MERGE_RESIDENT)
void NAMED(merge_tiles)(GLOBAL Key* keys, GLOBAL Value* values, GLOBAL Key* spare_keys, GLOBAL Value* spare_values,
                        u64 n, GLOBAL const LongTile* long_tiles, u32 pass, GLOBAL const u64* splits,
                        Constants constants LOCAL_POOL_PARAMETER) {
    LOCAL Key* staged = (LOCAL Key*)LOCAL_POOL;
    const u64 a_first = splits[group_id()];
    const u64 next_split = splits[min(group_id() + 1, group_count() - 1)];
    const Runs runs = runs_of(long_tile(long_tiles, group_id(), n), pass);
    if (!runs.is_needed) {
        return;
    }
    const bool from_spare = runs.from_spare;
    const u64 first = runs.first, a_length = runs.a_length, done = runs.done;
    const u64 left = a_length + runs.b_length - done;
    const u64 a_end = left > TILE ? next_split : a_length;
    const u32 me = local_id();
    const u32 count = (u32)min(left, (u64)TILE);
    GLOBAL const Key* from = (from_spare ? spare_keys : keys) + first;
    const u32 a_count = (u32)min(max(a_end, a_first) - a_first, (u64)count);
    const u32 b_count = count - a_count;
    // Slot s of the tile's input is at a_first + s, or from a_count on at b_shift + s.
    const u64 b_shift = a_length + done - a_first - a_count;
    GLOBAL const Key* my_a = from + a_first + me;
    GLOBAL const Key* my_b = from + b_shift + me;
    Key held[MERGED];
#if COPIES_KEYS
    // Keys of one word skip the registers.
    UNROLL for (u32 j = 0; j < MERGED; j++) {
        const u32 slot = j * MERGE_GROUP_SIZE + me;
        if (slot < count) {
            GLOBAL const Key* key = (slot < a_count ? my_a : my_b) + j * MERGE_GROUP_SIZE;
            copy_to_local(staged + spaced(me) + spaced(j * MERGE_GROUP_SIZE), key, sizeof(Key));
        }
    }
    close_copies();
    await_copies(0);
#else
    UNROLL for (u32 j = 0; j < MERGED; j++) {
        const u32 slot = j * MERGE_GROUP_SIZE + me;
        if (slot < count) {
            held[j] = (slot < a_count ? my_a : my_b)[j * MERGE_GROUP_SIZE];
        }
    }
    UNROLL for (u32 j = 0; j < MERGED; j++) {
        if (j * MERGE_GROUP_SIZE + me < count) {
            staged[spaced(me) + spaced(j * MERGE_GROUP_SIZE)] = held[j];
        }
    }
#endif
    group_sync();

    const StagedRuns both = {0, a_count, count};
    u32 sources[MERGED];
    merge_staged(staged, both, min(me * MERGED, count), held, sources, &constants);

    // The keys pass through local memory again, so that neighbouring work-items write neighbouring places.
    group_sync();
    UNROLL for (u32 j = 0; j < MERGED; j++) {
        staged[spaced(me * MERGED) + j] = held[j];
    }
    group_sync();
    GLOBAL Key* to = (from_spare ? keys : spare_keys) + first + done + me;
    UNROLL for (u32 j = 0; j < MERGED; j++) {
        if (j * MERGE_GROUP_SIZE + me < count) {
            to[j * MERGE_GROUP_SIZE] = staged[spaced(me) + spaced(j * MERGE_GROUP_SIZE)];
        }
    }
#if HAS_VALUES
    LOCAL u32* staged_sources = (LOCAL u32*)LOCAL_POOL;
    group_sync();
    UNROLL for (u32 j = 0; j < MERGED; j++) {
        staged_sources[spaced(me * MERGED) + j] = sources[j];
    }
    group_sync();
    GLOBAL const Value* RESTRICT values_from = (from_spare ? spare_values : values) + first;
    GLOBAL Value* RESTRICT values_to = (from_spare ? values : spare_values) + first + done + me;
    UNROLL for (u32 j = 0; j < MERGED; j++) {
        if (j * MERGE_GROUP_SIZE + me < count) {
            const u32 slot = staged_sources[spaced(me) + spaced(j * MERGE_GROUP_SIZE)];
            values_to[j * MERGE_GROUP_SIZE] = values_from[(slot < a_count ? a_first : b_shift) + slot];
        }
    }
#endif
}
