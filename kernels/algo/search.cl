// Each work-item searches the n sorted keys for one wanted key.

#define BOUND_LOWER 0
#define BOUND_UPPER 1
#define BOUND_IS_PRESENT 2

KERNEL(GROUP_SIZE)
void NAMED(search_keys)(GLOBAL const Key* keys, u64 n, GLOBAL const Key* wanted, u64 count, GLOBAL void* answers,
                        Constants constants) {
    const u64 at = (u64)group_id() * GROUP_SIZE + local_id();
    if (at >= count) {
        return;
    }
    const Key key = wanted[at];
    u64 low = 0, high = n;
    while (low < high) {
        const u64 middle = low + (high - low) / 2;
        if (BOUND == BOUND_UPPER ? !less(key, keys[middle], &constants) : less(keys[middle], key, &constants)) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    if (BOUND == BOUND_IS_PRESENT) {
        ((GLOBAL u8*)answers)[at] = low < n && !less(key, keys[low], &constants);
    } else {
        ((GLOBAL u64*)answers)[at] = low;
    }
}
