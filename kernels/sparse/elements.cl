// Kernels that copy, add up or scale the values of a matrix.

KERNEL(GROUP_SIZE) void NAMED(copy_values)(const RowsRecord rows, const u64 copy, const Report report) {
    if (halted(report)) {
        return;
    }
    const i64 terms = row_start(&rows.entries, rows.entries.rows);
    for (i64 position = global_id(); position < terms; position += global_count()) {
        global_at(Value, copy)[position] = value_of(&rows, position);
    }
}

KERNEL(GROUP_SIZE) void NAMED(sum_duplicates)(const RowsRecord rows, const u64 sums, const Report report) {
    if (halted(report)) {
        return;
    }
    for (i64 row = global_id(); row < rows.entries.rows; row += global_count()) {
        global_at(Value, sums)[row] = sum_of_duplicates(&rows, row, false);
    }
}

// The second report gets the first row whose pivot is 0.
KERNEL(GROUP_SIZE) void NAMED(sum_pivots)(const RowsRecord rows, const u64 pivots, const u32 backwards, const u32 base,
                                          const Report report, const Report zeros) {
    if (halted(report)) {
        return;
    }
    for (i64 row = global_id(); row < rows.entries.rows; row += global_count()) {
        const Value pivot = sum_of_duplicates(&rows, row, backwards);
        global_at(Value, pivots)[row] = pivot;
        if (equals_real(pivot, 0)) {
            record_fault(zeros, fault_code(ROLE_A, FAULT_PIVOT, row + base));
        }
    }
}

// An entry is on the diagonal if the row that its column names holds it. For each row, this finds the first such entry and
// the last. The bounds start as zeros, so the first is kept inverted, and the last as the place after it.
KERNEL(GROUP_SIZE) void NAMED(find_diagonal)(const StoredRecord stored, const u64 bounds, const Report report) {
    if (halted(report)) {
        return;
    }
    const Span used = used_entries(&stored);
    for (i64 entry = used.start + global_id(); entry < used.end; entry += global_count()) {
        const i64 column = column_at(&stored.entries, entry);
        if (column < stored.entries.rows) {
            const Span span = row_span(&stored.entries, column);
            if (entry >= span.start && entry < span.end) {
                fetch_max(global_at(u64, bounds) + 2 * column, ~(u64)entry);
                fetch_max(global_at(u64, bounds) + 2 * column + 1, (u64)entry + 1);
            }
        }
    }
}

KERNEL(GROUP_SIZE) void NAMED(copy_diagonal)(const StoredRecord stored, const u64 bounds, const u64 diagonal,
                                             const Report report) {
    if (halted(report)) {
        return;
    }
    const i64 side = stored.side;
    const i64 len = least_i64(stored.entries.rows, stored.entries.cols) * side;
    for (i64 element = global_id(); element < len; element += global_count()) {
        const i64 row = element / side;
        const u64 first = ~global_at(u64, bounds)[2 * row];
        const u64 end = global_at(u64, bounds)[2 * row + 1];
        Value sum = zero();
        for (u64 entry = first; entry < end; entry++) {
            if ((i64)column_at(&stored.entries, entry) == row) {
                sum = plus(sum, value_at(&stored.entries, entry * side * side + element % side * (side + 1)));
            }
        }
        global_at(Value, diagonal)[element] = sum;
    }
}

// Either array of factors may be absent. Those that the matrix's user knows as the rows' come first.
KERNEL(GROUP_SIZE) void NAMED(scale_values)(const StoredRecord stored, const u64 left, const u64 right,
                                            const u32 transposes, const Report report) {
    if (halted(report)) {
        return;
    }
    const Span used = used_entries(&stored);
    const i64 block_size = (i64)stored.side * stored.side;
    for (i64 at = used.start * block_size + global_id(); at < used.end * block_size; at += global_count()) {
        const Spot spot = spot_of(&stored, at);
        Value value = value_at(&stored.entries, at);
        if (left != 0) {
            value = times(value, global_at(Value, left)[transposes ? spot.column : spot.row]);
        }
        if (right != 0) {
            value = times(value, global_at(Value, right)[transposes ? spot.row : spot.column]);
        }
        global_at(Value, stored.entries.values)[at] = value;
    }
}
