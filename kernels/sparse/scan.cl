// The prefix sum that turns row lengths into offsets.
//
// Each group takes a share of the rows. The first kernel adds up each share, and the second scans the shares from those
// totals.

KERNEL(GROUP_SIZE) void NAMED(add_lengths)(const Scan job) {
    LOCAL_STORAGE u64 partials[SUB_GROUPS];
    if (halted(job.report)) {
        return;
    }
    const i64 end = least_i64(job.rows, (group_id() + 1) * job.share);
    u64 total = 0;
    for (i64 row = group_id() * job.share + local_id(); row < end; row += GROUP_SIZE) {
        total += raw_offset(&job.matrix, job.first_row + row + 1);
    }
    total = team_scan(make_team(GROUP_SIZE, partials), total).total;
    if (local_id() == 0) {
        global_at(u64, job.totals)[group_id()] = total;
    }
}

KERNEL(GROUP_SIZE) void NAMED(scan_lengths)(const Scan job) {
    LOCAL_STORAGE u64 partials[SUB_GROUPS];
    const Team team = make_team(GROUP_SIZE, partials);
    // The last group may record a fault while this one starts, so its members agree first.
    if (team_any(team, halted(job.report))) {
        return;
    }
    u64 running = local_id() == 0 && job.carry_in != 0 ? *global_at(u64, job.carry_in) : 0;
    for (u32 group = local_id(); group < group_id(); group += GROUP_SIZE) {
        running += global_at(u64, job.totals)[group];
    }
    running = team_scan(team, running).total;

    const i64 end = least_i64(job.rows, (group_id() + 1) * job.share);
    for (i64 start = group_id() * job.share; start < end; start += GROUP_SIZE * SCAN_DEPTH) {
        const i64 mine = start + local_id() * SCAN_DEPTH;
        u64 ends[SCAN_DEPTH];
        u64 total = 0;
        UNROLL
        for (u32 i = 0; i < SCAN_DEPTH; i++) {
            total += mine + i < end ? raw_offset(&job.matrix, job.first_row + mine + i + 1) : 0;
            ends[i] = total;
        }
        const Sums sums = team_scan(team, total);
        UNROLL
        for (u32 i = 0; i < SCAN_DEPTH; i++) {
            if (mine + i < end) {
                set_raw_offset(&job.matrix, job.first_row + mine + i + 1,
                               job.matrix.base + running + sums.before + ends[i]);
            }
        }
        running += sums.total;
    }

    if (local_id() == 0 && group_id() == group_count() - 1) {
        if (job.first_row == 0) {
            set_raw_offset(&job.matrix, 0, job.matrix.base);
        }
        if (job.carry_out != 0) {
            *global_at(u64, job.carry_out) = running;
        }
        if (running > job.capacity) {
            record_fault(job.report, fault_code(ROLE_C, FAULT_OVERFLOW, running));
            *global_at(u64, job.report.slot) = fault_code(ROLE_C, FAULT_OVERFLOW, running);
        }
    }
}
