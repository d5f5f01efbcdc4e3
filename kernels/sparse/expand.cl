// The pattern of an operator in CSR, from a matrix in any format. Each entry records the source of its value.
//
// Every image of a stored element has a slot, and the ones of a unit diagonal follow those. A stable sort of the slots
// by row then leaves each row's entries in the order of the stored ones. A slot with no image sorts after all the rows.

KERNEL(GROUP_SIZE) void NAMED(check_coordinates)(const StoredRecord stored, const Report report) {
    u64 fault = ~(u64)0;
    for (i64 entry = stored.entries.nnz - 1 - global_id(); entry >= 0; entry -= global_count()) {
        const bool bad_row = row_of_coordinates(&stored, entry) >= (Index)stored.entries.rows;
        const bool bad_column = column_at(&stored.entries, entry) >= (Index)stored.entries.cols;
        if (bad_row || bad_column) {
            const u64 code = fault_code(ROLE_A, bad_column ? FAULT_COLUMN : FAULT_ROW, entry);
            fault = code < fault ? code : fault;
        }
    }
    if (fault != ~(u64)0) {
        record_fault(report, fault);
    }
}

FUNCTION u32 images_of(const Expand* job) { return job->direct != NOT_PLACED && job->mirrored != NOT_PLACED ? 2 : 1; }

KERNEL(GROUP_SIZE) void NAMED(list_images)(const Expand job) {
    const bool is_halted = halted(job.report);
    const Span used = used_entries(&job.stored);
    const u32 images = images_of(&job);
    const i64 first_one = job.elements * images;
    for (i64 slot = global_id(); slot < job.copy.nnz; slot += global_count()) {
        i64 row = job.copy.rows;
        i64 column = 0;
        const i64 position = slot / images;
        if (slot >= first_one) {
            row = slot - first_one;
            column = row;
        } else if (!is_halted && is_used(&job.stored, used, position)) {
            const Spot spot = spot_of(&job.stored, position);
            const i64 distance = job.blockwise ? spot.block_distance : spot.column - spot.row;
            const bool is_replaced = distance == 0 && job.diagonal == SOURCE_ONE;
            const bool is_mirrored = images == 2 ? slot % 2 == 1 : job.direct == NOT_PLACED;
            const bool is_repeated = images == 2 && is_mirrored && spot.row == spot.column;
            if (distance >= job.lowest && distance <= job.highest && !is_replaced && !is_repeated) {
                row = is_mirrored ? spot.column : spot.row;
                column = is_mirrored ? spot.row : spot.column;
                row += row == column ? job.diagonal_shift : 0;
            }
        }
        set_word(job.keys, slot, row);
        set_word(job.sources, slot, slot);
        global_at(Index, job.slot_columns)[slot] = (Index)column;
    }
}

// The sources hold the sorted slots when it starts.
KERNEL(GROUP_SIZE) void NAMED(finish_expansion)(const Expand job) {
    const u32 images = images_of(&job);
    for (i64 at = global_id(); at < job.copy.nnz; at += global_count()) {
        const i64 row = word_at(job.keys, at);
        if (row == job.copy.rows) {
            break;
        }
        const i64 slot = word_at(job.sources, at);
        const Index column = global_at(Index, job.slot_columns)[slot];
        const bool is_mirrored = images == 2 ? slot % 2 == 1 : job.direct == NOT_PLACED;
        const bool is_diagonal = row == (i64)column + job.diagonal_shift;
        const u32 source = is_diagonal ? job.diagonal : is_mirrored ? job.mirrored : job.direct;
        set_column(&job.copy, at, column);
        set_word(job.sources, at, (u64)(slot / images) << SOURCE_BITS | source);
    }
    for (i64 row = global_id(); row <= job.copy.rows; row += global_count()) {
        set_raw_offset(&job.copy, row, words_below(job.keys, job.copy.nnz, row));
    }
}
