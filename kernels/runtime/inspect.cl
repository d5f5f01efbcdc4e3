// Compares the pointers in up to four tables with a few address ranges.
//
// `found` starts zeroed. Its word r is set if a pointer is in range r. A pointer that is in no range, or is
// misaligned, is stored inverted in one of the SAMPLES words that follow, so that a null pointer shows too. Each table
// has its own share of those words, and spreads its groups over them. Such a pointer also closes the gate.

KERNEL(GROUP_SIZE) void NAMED(inspect)(const Inspection job, GLOBAL u64* found, const Gate gate) {
    u32 t = 0;
    u64 table = job.table[0];
    u64 len = job.len[0];
    u64 misaligned = job.misaligned[0];
    u64 first_group = 0;
    u64 end_group = job.end_group[0];
    UNROLL
    for (u32 next = 1; next < TABLES; next++) {
        if (group_id() >= job.end_group[next - 1]) {
            t = next;
            table = job.table[next];
            len = job.len[next];
            misaligned = job.misaligned[next];
            first_group = job.end_group[next - 1];
            end_group = job.end_group[next];
        }
    }
    const u64 group = group_id() - first_group;
    const u64 step = (end_group - first_group) * GROUP_SIZE * PER_ITEM;

    LOCAL_STORAGE u32 used[MAX_RANGES];
    LOCAL_STORAGE u64 stray;
    if (local_id() < MAX_RANGES) {
        used[local_id()] = 0;
    }
    if (local_id() == 0) {
        stray = 0;
    }
    group_sync();

    // The range that the last pointer was in is tried first.
    u64 start = 0;
    u64 bytes = 0;
    u64 outside = 0;
    for (u64 base = group * GROUP_SIZE * PER_ITEM + local_id(); base < len && outside == 0; base += step) {
        u64 pointers[PER_ITEM];
        UNROLL
        for (u32 i = 0; i < PER_ITEM; i++) {
            const u64 at = base + i * GROUP_SIZE;
            pointers[i] = ((GLOBAL const u64*)table)[at < len ? at : base];
        }
        UNROLL
        for (u32 i = 0; i < PER_ITEM; i++) {
            for (u32 r = 0; pointers[i] - start >= bytes && r < job.ranges; r++) {
                if (pointers[i] - job.start[r] < job.bytes[r]) {
                    start = job.start[r];
                    bytes = job.bytes[r];
                    fetch_or(&used[r], 1u);
                }
            }
            if (pointers[i] - start >= bytes || (pointers[i] & misaligned) != 0) {
                outside = pointers[i] == ~(u64)0 ? 1 : ~pointers[i];
            }
        }
    }
    if (outside != 0) {
        fetch_max(&stray, outside);
    }
    group_sync();

    if (local_id() < MAX_RANGES && used[local_id()] != 0) {
        found[local_id()] = 1;
    }
    if (local_id() == 0 && stray != 0) {
        found[MAX_RANGES + t * (SAMPLES / TABLES) + group % (SAMPLES / TABLES)] = stray;
        close_gate(gate);
    }
}
