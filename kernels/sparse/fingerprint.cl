// A 128-bit hash of several arrays. Each word is mixed with its place, and the results are added up in any order.

// A bijection in which each bit of the argument reaches every bit of the result.
FUNCTION u64 scramble(u64 bits) {
    bits = (bits ^ bits >> 30) * (u64)0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * (u64)0x94d049bb133111eb;
    return bits ^ bits >> 31;
}

KERNEL(GROUP_SIZE) void NAMED(fingerprint)(const Hashing job) {
    LOCAL_STORAGE u64 partials[SUB_GROUPS];
    const Team team = make_team(GROUP_SIZE, partials);
    u64 first = 0;
    u64 second = 0;
    UNROLL
    for (u32 array = 0; array < HASHED_ARRAYS; array++) {
        for (i64 at = global_id(); at < job.words[array]; at += global_count()) {
            const u64 word = global_at(u32, job.arrays[array])[at];
            const u64 place = scramble((u64)at * HASHED_ARRAYS + array + 1);
            first += scramble(place ^ word);
            second += scramble(~place + (word << 32));
        }
    }
    first = team_scan(team, first).total;
    second = team_scan(team, second).total;
    if (local_id() == 0) {
        fetch_add(global_at(u64, job.sums), first);
        fetch_add(global_at(u64, job.sums) + 1, second);
    }
}
