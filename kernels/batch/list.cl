// Writes the address of each matrix of a nested batch to a table. The Listing is declared in src/batch/nested.rs.

KERNEL(GROUP_SIZE) void NAMED(list_matrices)(const Listing listing) {
    const u32 entry = group_id() * GROUP_SIZE + local_id();
    const u32 outer = entry / (u32)listing.inner_count;
    const u32 inner = entry - outer * (u32)listing.inner_count;
    if (outer < listing.outer_count) {
        global_at(u64, listing.table)[entry] = listing.first + outer * listing.outer_pitch + inner * listing.inner_pitch;
    }
}
