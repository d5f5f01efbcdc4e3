// Merges two sorted arrays if MERGES, and otherwise does a set operation on them.
//
// `cut_tiles` cuts their merge into tiles, unless those are few and find their own cuts. A work-group brings its tile's
// keys to local memory, where each work-item finds its own cut and takes about MERGED keys. Those that are kept pass
// through local memory again, so that neighbouring work-items write neighbouring places.

#define CUT(name) invar_global_##name
#define CUT_INDEX u64
#define CUT_MEMORY GLOBAL
#include "cuts.cl"

#define SLOTS (GROUP_SIZE * MERGED)

// The cut after each tile but the last.
KERNEL(CUT_GROUP_SIZE)
void NAMED(cut_tiles)(GLOBAL const Key* a, u64 a_length, GLOBAL const Key* b, u64 b_length, u32 tiles,
                      GLOBAL invar_global_point* cuts, Constants constants) {
    const u32 tile = group_id() * CUT_GROUP_SIZE + local_id();
    if (tile + 1 < tiles) {
        cuts[tile] = invar_global_cut(a, a_length, b, b_length, (u64)(tile + 1) * TILE, &constants);
    }
}

// Brings `a_count` keys of a, and then keys of b up to `count` in all. All the work-group calls it.
FUNCTION void stage_keys(LOCAL Key* staged, GLOBAL const Key* a, GLOBAL const Key* b, u32 a_count, u32 count) {
    UNROLL for (u32 j = 0; j < MERGED; j++) {
        const u32 slot = j * GROUP_SIZE + local_id();
        if (slot < count) {
            GLOBAL const Key* key = slot < a_count ? a + slot : b + (slot - a_count);
#if COPIES_KEYS
            copy_to_local(staged + slot, key, sizeof(Key));
#else
            staged[slot] = *key;
#endif
        }
    }
    close_copies();
    await_copies(0);
    group_sync();
}

FUNCTION void store_keys(GLOBAL Key* out, LOCAL const Key* staged, u32 count) {
    group_sync();
    UNROLL for (u32 j = 0; j < MERGED; j++) {
        const u32 slot = j * GROUP_SIZE + local_id();
        if (slot < count) {
            out[slot] = staged[slot];
        }
    }
}

#if !MERGES
#define CUT(name) invar_local_##name
#define CUT_INDEX u32
#define CUT_MEMORY LOCAL
#include "cuts.cl"

#include "counts.cl"

// The bits of `keeps`.
#define UNMATCHED_OF_A 1
#define UNMATCHED_OF_B 2
#define MATCHED_OF_A 4

// A cut may come one key early, and so give a work-item one more step.
#define STEPS (MERGED + 1)

// Walks from the slots `a` and `b` to their ends. Each step leaves a key in `held`, and its bit is returned if that key is
// kept. The slots at the ends may be read.
FUNCTION u32 sift_staged(LOCAL const Key* staged, u32 a, u32 a_end, u32 b, u32 b_end, u32 keeps, Key* held,
                         const Constants* constants) {
    u32 kept = 0;
    Key next_a = staged[a];
    Key next_b = staged[b];
    UNROLL for (u32 step = 0; step < STEPS; step++) {
        const bool has_a = a < a_end;
        const bool has_b = b < b_end;
        const bool passes_a = has_a && !(has_b && less(next_b, next_a, constants));
        const bool passes_b = has_b && !(passes_a && less(next_a, next_b, constants));
        const u32 kind = passes_a ? (passes_b ? MATCHED_OF_A : UNMATCHED_OF_A) : (passes_b ? UNMATCHED_OF_B : 0);
        held[step] = passes_a ? next_a : next_b;
        kept |= (keeps & kind ? 1u : 0u) << step;
        if (passes_a) {
            next_a = staged[++a];
        }
        if (passes_b) {
            next_b = staged[++b];
        }
    }
    return kept;
}
#endif

// It writes no more than `most` keys, even if the arrays are not sorted. `ticket` and the tree start as zeroes.
KERNEL_RESIDENT(GROUP_SIZE, RESIDENT)
void NAMED(sift_tiles)(GLOBAL const Key* a, u64 a_length, GLOBAL const Key* b, u64 b_length,
                       GLOBAL const invar_global_point* cuts, u32 keeps, GLOBAL Key* out, u64 most, GLOBAL u64* count_out,
                       u32 phase, GLOBAL u32* ticket, GLOBAL u64* tree, Constants constants LOCAL_POOL_PARAMETER) {
    LOCAL Key* staged = (LOCAL Key*)LOCAL_POOL;
    LOCAL_STORAGE invar_global_point own_cuts[2];
#if MERGES
    const u32 tile = group_id();
    const u32 room = (u32)min(most - (u64)tile * TILE, (u64)TILE);
#else
    LOCAL_STORAGE Item sums[SUB_GROUPS];
    LOCAL_STORAGE Item earlier_tiles[TILE_BITS];
    LOCAL_STORAGE invar_local_point points[GROUP_SIZE + 1];
    LOCAL_STORAGE u32 drawn;
    const u32 tile = draw_tile(ticket, phase, &drawn);
    const u32 room = SLOTS;
#endif
    invar_global_point start = {0, 0};
    invar_global_point end = {a_length, b_length};
    if (!cuts && group_count() > 1) {
        if (lane_id() == 0 && sub_group_id() < 2) {
            const u64 both = min((u64)(tile + sub_group_id()) * TILE, a_length + b_length);
            own_cuts[sub_group_id()] = invar_global_cut(a, a_length, b, b_length, both, &constants);
        }
        group_sync();
    }
    if (tile > 0) {
        start = cuts ? cuts[tile - 1] : own_cuts[0];
    }
    if (tile + 1 < group_count()) {
        end = cuts ? cuts[tile] : own_cuts[1];
    }
    if (cuts && AHEAD > 0 && tile + AHEAD + 1 < group_count()) {
        // A later tile is asked for now, so that memory stays busy while this one is at work.
        const invar_global_point from = cuts[tile + AHEAD - 1], to = cuts[tile + AHEAD];
        prefetch_range(a + from.a, (u32)min(max(to.a, from.a) - from.a, (u64)SLOTS) * sizeof(Key), GROUP_SIZE);
        prefetch_range(b + from.b, (u32)min(max(to.b, from.b) - from.b, (u64)SLOTS) * sizeof(Key), GROUP_SIZE);
    }
    const u32 a_count = (u32)min(max(end.a, start.a) - start.a, (u64)room);
    const u32 b_count = (u32)min(max(end.b, start.b) - start.b, (u64)(room - a_count));
    const u32 count = a_count + b_count;
    const u32 skipped = min(local_id() * MERGED, count);
    stage_keys(staged, a + start.a, b + start.b, a_count, count);

#if MERGES
    const StagedRuns runs = {0, a_count, count};
    Key held[MERGED];
    u32 sources[MERGED];
    merge_staged(staged, runs, skipped, held, sources, &constants);
    group_sync();
    UNROLL for (u32 j = 0; j < MERGED; j++) {
        staged[local_id() * MERGED + j] = held[j];
    }
    store_keys(out + (u64)tile * TILE, staged, count);
#else
    const invar_local_point from = invar_local_cut(staged, a_count, staged + a_count, b_count, skipped, &constants);
    points[local_id()] = from;
    if (local_id() == 0) {
        points[GROUP_SIZE].a = a_count;
        points[GROUP_SIZE].b = b_count;
    }
    group_sync();
    const invar_local_point to = points[local_id() + 1];
    Key held[STEPS];
    const u32 kept = sift_staged(staged, from.a, to.a, a_count + from.b, a_count + to.b, keeps, held, &constants);

    u32 through_lane = count_ones(kept);
    UNROLL for (u32 distance = 1; distance < SUB_GROUP_SIZE; distance *= 2) {
        const u32 earlier = from_lane_below(through_lane, distance);
        through_lane += lane_id() >= distance ? earlier : 0;
    }
    if (lane_id() == SUB_GROUP_SIZE - 1) {
        sums[sub_group_id()] = through_lane;
    }
    group_sync();
    if (!meet_tiles(tree, tile, phase, SUB_GROUPS, sums, earlier_tiles, &constants)) {
        return;
    }
    const u32 before_sub_group = (u32)outputs_before(0, sums, earlier_tiles);
    u32 slot = before_sub_group + through_lane - count_ones(kept);
    UNROLL for (u32 step = 0; step < STEPS; step++) {
        if (kept >> step & 1 && slot < SLOTS) {
            staged[slot++] = held[step];
        }
    }
    const u64 first = min(outputs_before(tile, sums, earlier_tiles) - before_sub_group, most);
    const u64 written = min(sums[SUB_GROUPS - 1], most - first);
    store_keys(out + first, staged, (u32)written);
    if (tile + 1 == group_count() && local_id() == 0) {
        *count_out = first + written;
    }
#endif
}
