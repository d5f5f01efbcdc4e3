// Moves elements between a packed array and listed places in another. A work-item moves one 32-bit word at a
// time. An element whose place is SKIPPED is not moved.

KERNEL(GROUP_SIZE) void NAMED(pack)(GLOBAL u32* packed, GLOBAL u32* spread, const GLOBAL i64* places, u64 words,
                                    u32 element_words, u32 unpack) {
    const u64 step = (u64)group_count() * GROUP_SIZE;
    for (u64 word = (u64)group_id() * GROUP_SIZE + local_id(); word < words; word += step) {
        const i64 place = places[word / element_words];
        if (place == SKIPPED) {
            continue;
        }
        GLOBAL u32* const there = spread + place * element_words + word % element_words;
        if (unpack) {
            *there = packed[word];
        } else {
            packed[word] = *there;
        }
    }
}
