// Each work-item finds, by a binary search, how many of the n sorted keys come before one wanted key.

KERNEL(GROUP_SIZE)
void NAMED(lower_bound)(GLOBAL const Key* keys, u64 n, GLOBAL const Key* wanted, u64 count, GLOBAL u64* places,
                        Constants constants) {
    const u64 at = (u64)group_id() * GROUP_SIZE + local_id();
    if (at >= count) {
        return;
    }
    const Key key = wanted[at];
    u64 low = 0, high = n;
    while (low < high) {
        const u64 middle = low + (high - low) / 2;
        if (less(keys[middle], key, &constants)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    places[at] = low;
}
