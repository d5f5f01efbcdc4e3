// The values of C from a stored map, which lists for each entry the positions in A and B of its terms, in order.
//
// A group takes a run of entries. It streams their pairs, gathers the factors into local memory, and then each
// work-item adds up the terms of its own entries.

#define PAIRS (GROUP_SIZE * PAIRS_PER_ITEM)

typedef struct {
    u64 a;
    u64 b;
    u64 c;
    u64 starts;
    u64 pairs;
    i64 nnz;
    // The entries of one group: at most GROUP_SIZE * ENTRIES_PER_ITEM.
    i64 share;
} Replay;

KERNEL(GROUP_SIZE) void replay(const Replay job, const Scalars scalars) {
    LOCAL_STORAGE Value left[PAIRS];
    LOCAL_STORAGE Value right[PAIRS];
    GLOBAL const u32* starts = global_at(u32, job.starts);
    const i64 first = group_id() * job.share;
    const i64 last = least_i64(job.nnz, first + job.share);
    const u32 end = starts[last];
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
    for (u32 start = starts[first]; start < end; start += PAIRS) {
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
