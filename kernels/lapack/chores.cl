// The chores of src/lapack/problem/task.rs. A work-item takes elements of those that write a matrix. A sub-group takes
// EXCHANGED_COLUMNS columns of an exchange, or a whole entry of a check.

// Writes element `index` of the whole batch, where each entry's are in the order of B's memory.
FUNCTION void write_element(const Batch batch, u64 index) {
    const u64 elements = (u64)batch.m * batch.n;
    const u64 entry = index / elements;
    if (entry >= batch.count) {
        return;
    }
    const u32 inner = batch.b.is_transposed ? batch.n : batch.m;
    const u64 in_entry = index - entry * elements;
    const u32 line = in_entry / inner;
    const u32 in_line = in_entry - (u64)line * inner;
    const u32 row = batch.b.is_transposed ? line : in_line;
    const u32 column = batch.b.is_transposed ? in_line : line;
    const View b = view_of(batch.b, entry);

    if (batch.chore == ZERO || batch.chore == IDENTITY) {
        store(b, row, column, real_element(batch.chore == IDENTITY && row == column ? 1 : 0));
    } else if (batch.chore == REFLECTORS) {
        const element_t tau = signed_by(load(view_of(batch.list, entry), column, 0), sign_of(batch.list));
        const element_t v = row > column ? load(view_of(batch.a, entry), row, column) : real_element(row == column ? 1 : 0);
        store(b, row, column, v);
        store(b, row, batch.n + column, times(v, tau));
    } else if (batch.chore == FIND_HUGE) {
        if (size_of(load(b, row, column)) >= LEAST_HUGE_SIZE) {
            store(view_of(batch.a, entry), 0, 0, real_element(1));
        }
    } else if (batch.chore == SHRINK || batch.chore == GROW || batch.chore == GROW_UPPER) {
        const bool is_flagged = !equals_real(load(view_of(batch.a, entry), 0, 0), 0);
        if (is_flagged && (batch.chore != GROW_UPPER || row <= column)) {
            store(b, row, column, scaled(load(b, row, column), batch.chore == SHRINK ? 1 / HEADROOM : HEADROOM));
        }
    } else if (batch.chore == COPY_LOWER ? row >= column
                                         : batch.chore == COPY || integer_at(integers_of(batch, batch.info, entry), 0) == 0) {
        element_t value = load(view_of(batch.a, entry), row, column);
        if (PARTS == 2 && batch.a.is_conjugated != batch.b.is_conjugated) {
            value.part[PARTS - 1] = -value.part[PARTS - 1];
        }
        store(b, row, column, value);
    }
}

// A sub-group's pivots move at most two rows for each lane. Each lane finds where its two come from, and all move at once.
FUNCTION void exchange_rows(const Batch batch, u64 entry, u32 first_column) {
    if (integer_at(integers_of(batch, batch.info, entry), 0) == BAD_PIVOT) {
        return;
    }
    const View b = view_of(batch.b, entry);
    const Integers pivots = integers_of(batch, batch.list, entry);
    const bool goes_backwards = batch.chore == EXCHANGE_BACKWARDS;
    for (u32 done = 0; done < batch.m; done += SUB_GROUP_SIZE) {
        const u32 count = min(batch.m - done, (u32)SUB_GROUP_SIZE);
        const u32 turn = done + min(lane_id(), count - 1);
        u32 rows[2];
        rows[0] = batch.first + (goes_backwards ? batch.m - 1 - turn : turn);
        rows[1] = integer_at(pivots, rows[0]) - 1;
        u32 sources[2] = {rows[0], rows[1]};
        for (u32 lane = count; lane-- > 0;) {
            const u32 first = from_lane(rows[0], lane);
            const u32 second = from_lane(rows[1], lane);
            sources[0] = exchanged(sources[0], first, second);
            sources[1] = exchanged(sources[1], first, second);
        }

        element_t moved[EXCHANGED_COLUMNS][2];
        UNROLL
        for (u32 c = 0; c < EXCHANGED_COLUMNS; c++) {
            UNROLL
            for (u32 side = 0; side < 2; side++) {
                const bool moves = first_column + c < batch.n && sources[side] != rows[side];
                moved[c][side] = moves ? load(b, sources[side], first_column + c) : real_element(0);
            }
        }
        sub_group_sync();
        UNROLL
        for (u32 c = 0; c < EXCHANGED_COLUMNS; c++) {
            UNROLL
            for (u32 side = 0; side < 2; side++) {
                if (first_column + c < batch.n && sources[side] != rows[side]) {
                    store(b, rows[side], first_column + c, moved[c][side]);
                }
            }
        }
        sub_group_sync();
    }
}

// The entry's new info.
FUNCTION i32 check(const Batch batch, u64 entry) {
    const u32 used_pivots = batch.has_pivots ? batch.n - (batch.chore == CHECK_DIAGONAL) : 0;
    for (u32 first = 0; first < used_pivots; first += SUB_GROUP_SIZE) {
        const u32 k = first + lane_id();
        if (any_lane(k < used_pivots && !is_in_range(integer_at(integers_of(batch, batch.list, entry), k), batch.n))) {
            return BAD_PIVOT;
        }
    }
    for (u32 first = 0; batch.chore == CHECK_DIAGONAL && first < batch.n; first += SUB_GROUP_SIZE) {
        const u32 k = first + lane_id();
        const u32 zeros = lanes_where(k < batch.n && equals_real(load(view_of(batch.a, entry), k, k), 0));
        if (zeros != 0) {
            return first + trailing_zeros(zeros) + 1;
        }
    }
    return 0;
}

FUNCTION void clear_if_zero(const Batch batch, u64 entry) {
    if (integer_at(integers_of(batch, batch.info, entry), 0) != 1) {
        return;
    }
    for (u32 column = 0; column < batch.n; column++) {
        bool is_zero = true;
        for (u32 row = lane_id(); row <= column; row += SUB_GROUP_SIZE) {
            is_zero &= equals_real(load(view_of(batch.a, entry), row, column), 0);
        }
        if (any_lane(!is_zero)) {
            return;
        }
    }
    for (u32 column = 0; column < batch.right_sides; column++) {
        for (u32 row = lane_id(); row < batch.m; row += SUB_GROUP_SIZE) {
            store(view_of(batch.b, entry), row, column, real_element(0));
        }
    }
    if (lane_id() == 0) {
        report(batch, entry, 0);
    }
}

KERNEL(GROUP_SIZE) void NAMED(lapack_chore)(BATCH_PARAMETERS) {
    if (is_closed(gate)) {
        return;
    }
    const Share share = MY_SHARE;
    const Batch batch = share.batch;
    const u64 item = share.group * GROUP_SIZE + local_id();
    const u64 sub_group = item / SUB_GROUP_SIZE;
    if (batch.chore == EXCHANGE || batch.chore == EXCHANGE_BACKWARDS) {
        const u32 parts = (batch.n + EXCHANGED_COLUMNS - 1) / EXCHANGED_COLUMNS;
        if (sub_group / parts < batch.count) {
            exchange_rows(batch, sub_group / parts, sub_group % parts * EXCHANGED_COLUMNS);
        }
    } else if (batch.chore == CLEAR_INFO) {
        if (item < batch.count) {
            report(batch, item, 0);
        }
    } else if (batch.chore == CHECK_PIVOTS || batch.chore == CHECK_DIAGONAL) {
        const i32 failure = sub_group < batch.count ? check(batch, sub_group) : 0;
        if (sub_group < batch.count && lane_id() == 0) {
            report(batch, sub_group, failure);
        }
    } else if (batch.chore == CLEAR_IF_ZERO) {
        if (sub_group < batch.count) {
            clear_if_zero(batch, sub_group);
        }
    } else {
        NO_UNROLL
        for (u32 turn = 0; turn < ELEMENTS_OF_ITEM; turn++) {
            write_element(batch, (share.group * ELEMENTS_OF_ITEM + turn) * GROUP_SIZE + local_id());
        }
    }
}
