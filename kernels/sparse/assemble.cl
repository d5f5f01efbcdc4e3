// Sorted CSR with no duplicates, from the elements of a matrix in any format.
//
// An element's key is its place in the whole matrix, row by row. After a stable sort, each run of equal keys is one entry of
// the result. An unused element has the key that follows all places.

FUNCTION u64 unused_key(const Assemble* job) { return (u64)job->result.rows * job->result.cols; }

KERNEL(GROUP_SIZE) void NAMED(list_places)(const Assemble job) {
    const bool is_halted = halted(job.report);
    const Span used = used_entries(&job.stored);
    for (i64 position = global_id(); position < job.elements; position += global_count()) {
        u64 key = unused_key(&job);
        if (!is_halted && is_used(&job.stored, used, position)) {
            const Spot spot = spot_of(&job.stored, position);
            const u64 row = job.transposes ? spot.column : spot.row;
            key = row * job.result.cols + (job.transposes ? spot.row : spot.column);
        }
        set_word(job.keys, position, key);
        set_word(job.sources, position, (u64)position << SOURCE_BITS);
    }
}

// Gives each element that starts an entry the length 1, for a scan that numbers the entries.
KERNEL(GROUP_SIZE) void NAMED(mark_entries)(const Assemble job) {
    for (i64 at = global_id(); at < job.elements; at += global_count()) {
        const u64 key = word_at(job.keys, at);
        const bool starts_entry = key != unused_key(&job) && (at == 0 || word_at(job.keys, at - 1) != key);
        set_raw_offset(&job.numbers, at + 1, starts_entry);
    }
}

KERNEL(GROUP_SIZE) void NAMED(write_entries)(const Assemble job) {
    for (i64 at = global_id(); at < job.elements; at += global_count()) {
        const i64 entry = raw_offset(&job.numbers, at);
        if (raw_offset(&job.numbers, at + 1) != entry) {
            set_column(&job.result, entry, (Index)(word_at(job.keys, at) % job.result.cols));
            set_raw_offset(&job.duplicates, entry, at);
        }
    }
    for (i64 row = global_id(); row <= job.result.rows; row += global_count()) {
        const i64 before = words_below(job.keys, job.elements, (u64)row * job.result.cols);
        set_raw_offset(&job.result, row, raw_offset(&job.numbers, before) + job.result.base);
        if (row == job.result.rows) {
            set_raw_offset(&job.duplicates, job.result.nnz, before);
        }
    }
}
