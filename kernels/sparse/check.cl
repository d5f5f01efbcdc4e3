// Validation of matrices, and the post of the status to the host.

// No load depends on an unchecked value, so offsets and columns are checked in one launch. Rows ascend if every
// descent falls between two rows: descents are added entry by entry, and those at row starts are taken away again.
FUNCTION void check_matrix(Team team, const CsrRecord* matrix, u32 role, bool ordered, Report report) {
    const i64 used = row_start(matrix, matrix->rows);
    if (global_id() == 0 && row_start(matrix, 0) != 0) {
        record_fault(report, fault_code(role, FAULT_FIRST_OFFSET, 0));
    }
    if (global_id() == 0 && used > matrix->nnz) {
        record_fault(report, fault_code(role, FAULT_LAST_OFFSET, 0));
    }
    const i64 nnz = most_i64(least_i64(used, matrix->nnz), 0);
    u64 descents = 0;
    u64 fault = ~(u64)0;
    for (i64 last = nnz - 1 - global_id(); last >= 0; last -= DEPTH * global_count()) {
        Index columns[DEPTH];
        Index before[DEPTH];
        UNROLL
        for (u32 i = 0; i < DEPTH; i++) {
            columns[i] = column_at(matrix, most_i64(last - i * global_count(), 0));
        }
        UNROLL
        for (u32 i = 0; i < DEPTH && ordered; i++) {
            before[i] = column_at(matrix, most_i64(last - i * global_count() - 1, 0));
        }
        UNROLL
        for (u32 i = 0; i < DEPTH; i++) {
            const i64 position = most_i64(last - i * global_count(), 0);
            fault = columns[i] >= (Index)matrix->cols ? fault_code(role, FAULT_COLUMN, position) : fault;
            descents += ordered && position > 0 && columns[i] <= before[i];
        }
    }
    for (i64 row = matrix->rows - 1 - global_id(); row >= 0; row -= global_count()) {
        const Span span = row_span(matrix, row);
        fault = span.end < span.start ? fault_code(role, FAULT_DECREASING, row) : fault;
        if (ordered && span.start > 0 && span.start < least_i64(span.end, nnz)) {
            descents -= column_at(matrix, span.start) <= column_at(matrix, span.start - 1);
        }
    }
    if (fault != ~(u64)0) {
        record_fault(report, fault);
    }
    if (ordered) {
        descents = team_scan(team, descents).total;
        if (local_id() == 0 && descents != 0) {
            fetch_add(&status_of(report)->descents[role], descents);
        }
    }
}

KERNEL(GROUP_SIZE) void NAMED(check)(const Check job) {
    LOCAL_STORAGE u64 partials[SUB_GROUPS];
    const Team team = make_team(GROUP_SIZE, partials);
    UNROLL
    for (u32 role = 0; role < 4; role++) {
        if (job.checked >> role & 1) {
            check_matrix(team, &job.matrix[role], role, job.ordered >> role & 1, job.report);
        }
    }
}

KERNEL(SUB_GROUP_SIZE) void NAMED(post_status)(const u64 status, const u64 mailbox) {
    if (local_id() < sizeof(Status) / sizeof(u64)) {
        global_at(u64, mailbox)[local_id()] = global_at(u64, status)[local_id()];
    }
}
