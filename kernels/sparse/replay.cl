// The values of C from a stored map, which lists for each entry the positions in A and B of its terms, in order.
//
// A group takes a run of entries, cut so that all runs cost about the same. It streams their pairs, gathers the factors
// into local memory, and then each work-item adds up the terms of its own entries.

#define PAIRS (GROUP_SIZE * PAIRS_PER_ITEM)

// Where a run starts.
typedef struct ALIGNED(8) {
    u32 entry;
    u32 pair;
} Cut;

// A term costs 1 and an entry ENTRY_COST, which bounds the entries of a run.
KERNEL(GROUP_SIZE) void NAMED(cut_runs)(const Replay job, const u32 nnz, const u32 runs, const u32 cost) {
    GLOBAL const u32* starts = global_at(u32, job.starts);
    for (i64 run = global_id(); run <= runs; run += global_count()) {
        u32 entry = 0;
        for (u32 left = nnz; left > 0; left /= 2) {
            const u32 probe = entry + (left - 1) / 2;
            entry += starts[probe] + (i64)probe * ENTRY_COST < run * cost ? left - left / 2 : 0;
        }
        global_at(Cut, job.cuts)[run].entry = entry;
        global_at(Cut, job.cuts)[run].pair = starts[entry];
    }
}

KERNEL(GROUP_SIZE) void NAMED(replay)(const Replay job, const Scalars scalars) {
    LOCAL_STORAGE Value left[PAIRS];
    LOCAL_STORAGE Value right[PAIRS];
    GLOBAL const u32* starts = global_at(u32, job.starts);
    const Cut from = global_at(Cut, job.cuts)[group_id()];
    const Cut to = global_at(Cut, job.cuts)[group_id() + 1];
    const i64 first = from.entry;
    const i64 last = to.entry;
    const u32 end = to.pair;
    u32 next[ENTRIES_PER_ITEM];
    u32 ends[ENTRIES_PER_ITEM];
    Value sums[ENTRIES_PER_ITEM];
    UNROLL
    for (u32 i = 0; i < ENTRIES_PER_ITEM; i++) {
        const i64 entry = first + i * GROUP_SIZE + local_id();
        next[i] = starts[least_i64(entry, last)];
        ends[i] = starts[least_i64(entry + 1, last)];
        sums[i] = zero();
    }
    for (u32 start = from.pair; start < end; start += PAIRS) {
        const u32 len = least(PAIRS, end - start);
        u64 pairs[PAIRS_PER_ITEM];
        UNROLL
        for (u32 i = 0; i < PAIRS_PER_ITEM; i++) {
            pairs[i] = global_at(u64, job.pairs)[start + least(i * GROUP_SIZE + local_id(), len - 1)];
        }
        Value a[PAIRS_PER_ITEM];
        Value b[PAIRS_PER_ITEM];
        UNROLL
        for (u32 i = 0; i < PAIRS_PER_ITEM; i++) {
            a[i] = global_at(Value, job.a)[(u32)pairs[i]];
            b[i] = global_at(Value, job.b)[pairs[i] >> 32];
        }
        group_sync();
        UNROLL
        for (u32 i = 0; i < PAIRS_PER_ITEM; i++) {
            left[i * GROUP_SIZE + local_id()] = a[i];
            right[i * GROUP_SIZE + local_id()] = b[i];
        }
        group_sync();
        UNROLL
        for (u32 i = 0; i < ENTRIES_PER_ITEM; i++) {
            for (const u32 stop = least(ends[i], start + len); next[i] < stop; next[i]++) {
                sums[i] = madd(left[next[i] - start], right[next[i] - start], sums[i]);
            }
        }
    }
    UNROLL
    for (u32 i = 0; i < ENTRIES_PER_ITEM; i++) {
        const i64 entry = first + i * GROUP_SIZE + local_id();
        if (entry < last) {
            global_at(Value, job.c)[entry] = scaled(&scalars, sums[i]);
        }
    }
}
