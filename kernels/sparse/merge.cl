// Short rows, by merging. One work-item merges the ascending rows of B in its registers, which gives the columns in
// order and each one's terms in A's order.
//
// A work-item's results are contiguous and its neighbour's are not, so they pass through local memory in batches.

#define BATCH 8

// Every way costs the same, used or not. So the number of ways is a constant in each function, and a sub-group takes
// the fewest that will do: one of these, or MERGE_WAYS.
#define FEW_WAYS 3
#define SOME_WAYS 5

typedef struct {
    // For each entry of A: the next position in B, how many remain, and the column there, as B numbers it.
    u32 position[MERGE_WAYS];
    u32 left[MERGE_WAYS];
    Index head[MERGE_WAYS];
#if PARTS > 0
    Value factor[MERGE_WAYS];
    Value sum;
#endif
    i64 row;
} Merge;

// For at most `ways` entries of A.
FUNCTION void start_merge(Merge* merge, u32 ways, const Panel* panel, i64 row, Span entries) {
    const u32 used = (u32)(entries.end - entries.start);
    merge->row = row;
    UNROLL
    for (u32 way = 0; way < ways; way++) {
        merge->head[way] = way < used ? column_at(&panel->a, entries.start + way) : 0;
#if PARTS > 0
        merge->factor[way] = way < used ? value_at(&panel->a, entries.start + way) : zero();
#endif
    }
    UNROLL
    for (u32 way = 0; way < ways; way++) {
        merge->position[way] = way < used ? (u32)row_start(&panel->b, merge->head[way]) : 0;
        merge->left[way] = way < used ? (u32)(row_start(&panel->b, merge->head[way] + 1) - merge->position[way]) : 0;
    }
    UNROLL
    for (u32 way = 0; way < ways; way++) {
        merge->head[way] =
            merge->left[way] != 0 ? global_at(Index, panel->b.columns)[merge->position[way]] : NO_INDEX;
    }
}

// Returns the row's next column in the band, or NO_INDEX, and leaves its sum.
FUNCTION Index next_column(Merge* merge, u32 ways, const Panel* panel) {
    for (;;) {
        Index column = merge->head[0];
        UNROLL
        for (u32 way = 1; way < ways; way++) {
            column = merge->head[way] < column ? merge->head[way] : column;
        }
        if (column == NO_INDEX || (i64)column - panel->b.base - merge->row > panel->highest) {
            return NO_INDEX;
        }
        // All loads come before the first sum, so that they overlap.
        bool taken[MERGE_WAYS];
#if PARTS > 0
        Value values[MERGE_WAYS];
#endif
        UNROLL
        for (u32 way = 0; way < ways; way++) {
            taken[way] = merge->head[way] == column;
#if PARTS > 0
            if (taken[way]) {
                values[way] = value_at(&panel->b, merge->position[way]);
            }
#endif
            merge->position[way] += taken[way];
            merge->left[way] -= taken[way];
            merge->head[way] = taken[way] ? NO_INDEX : merge->head[way];
            if (taken[way] && merge->left[way] != 0) {
                merge->head[way] = global_at(Index, panel->b.columns)[merge->position[way]];
            }
        }
#if PARTS > 0
        merge->sum = zero();
        UNROLL
        for (u32 way = 0; way < ways; way++) {
            if (taken[way]) {
                merge->sum = madd(merge->factor[way], values[way], merge->sum);
            }
        }
#endif
        column -= panel->b.base;
        if ((i64)column - merge->row >= panel->lowest) {
            return column;
        }
    }
}

#if PARTS == 0
FUNCTION void count_row(Tally* tally, u32 ways, const Panel* panel, u32 mine, Span entries, u32 most_terms) {
    Merge merge;
    start_merge(&merge, ways, panel, panel->first_row + mine, entries);
    u32 terms = 0;
    UNROLL
    for (u32 way = 0; way < ways; way++) {
        terms += least(merge.left[way], most_terms + 1);
    }
    u32 len = terms <= most_terms ? 0 : LONG_ROW;
    while (len != LONG_ROW && next_column(&merge, ways, panel) != NO_INDEX) {
        len++;
    }
    note_row(tally, panel, mine, len, terms);
}

KERNEL(SHORT_GROUP_SIZE) void NAMED(count_short)(const Panel panel, const Limits limits) {
    if (halted(panel.report)) {
        return;
    }
    const bool ascending = ascends(&panel, ROLE_B);
    Tally tally = {0, 0, 0};
    for (u32 first = first_short_row(); first < panel.rows; first += short_row_step()) {
        const u32 mine = first + local_id();
        const Span entries = row_span(&panel.a, panel.first_row + least(mine, panel.rows - 1));
        const i64 used = entries.end - entries.start;
        const bool tried = ascending && used <= MERGE_WAYS;
        const bool few = !any_lane(tried && used > FEW_WAYS);
        const bool some = !any_lane(tried && used > SOME_WAYS);
        if (mine >= panel.rows) {
            continue;
        } else if (!tried) {
            note_row(&tally, &panel, mine, LONG_ROW, 0);
        } else if (few) {
            count_row(&tally, FEW_WAYS, &panel, mine, entries, limits.terms);
        } else if (some) {
            count_row(&tally, SOME_WAYS, &panel, mine, entries, limits.terms);
        } else {
            count_row(&tally, MERGE_WAYS, &panel, mine, entries, limits.terms);
        }
    }
    publish_tally(tally, panel.report);
}
#endif

// The padding keeps the lanes on different banks.
typedef struct {
    Index columns[SHORT_GROUP_SIZE][BATCH + 1];
#if PARTS > 0
    Value values[SHORT_GROUP_SIZE][BATCH + 1];
#endif
} Batches;

// Each lane of the sub-group merges these `entries` of A into that `result` in C.
FUNCTION void write_rows(LOCAL Batches* batches, u32 ways, const Panel* panel, i64 row, Span entries, Span result,
                         const Scalars* scalars, bool writes_columns) {
    const u32 first_item = local_id() - lane_id();
    Merge merge;
    start_merge(&merge, ways, panel, row, entries);
    while (any_lane(result.start < result.end)) {
        const u32 len = (u32)least_i64(BATCH, result.end - result.start);
        NO_UNROLL
        for (u32 at = 0; at < len; at++) {
            batches->columns[local_id()][at] = next_column(&merge, ways, panel);
#if PARTS > 0
            batches->values[local_id()][at] = scaled(scalars, merge.sum);
#endif
        }
        sub_group_sync();
        const u32 at = lane_id() % BATCH;
        for (u32 owner = lane_id() / BATCH; owner < SUB_GROUP_SIZE; owner += SUB_GROUP_SIZE / BATCH) {
            const i64 position = from_lane(result.start, owner) + at;
            if (at < from_lane(len, owner)) {
                if (writes_columns) {
                    set_column(&panel->c, position, batches->columns[first_item + owner][at]);
                }
#if PARTS > 0
                global_at(Value, panel->c.values)[position] = batches->values[first_item + owner][at];
#endif
            }
        }
        sub_group_sync();
        result.start += len;
    }
}

KERNEL_RESIDENT(SHORT_GROUP_SIZE, RESIDENT) void NAMED(write_short)(const Panel panel, const Limits limits,
                                                                    const Scalars scalars, const u32 writes_columns) {
    LOCAL_STORAGE Batches batches;
    if (halted(panel.report) || lacks_room(&panel)) {
        return;
    }
    for (u32 first = first_short_row(); first < panel.rows; first += short_row_step()) {
        const u32 mine = first + local_id();
        const i64 row = panel.first_row + least(mine, panel.rows - 1);
        Span entries = row_span(&panel.a, row);
        Span result = row_span(&panel.c, row);
        if (mine >= panel.rows || is_long(&panel, mine)) {
            entries.end = entries.start;
            result.end = result.start;
        }
        if (!any_lane(entries.end - entries.start > FEW_WAYS)) {
            write_rows(&batches, FEW_WAYS, &panel, row, entries, result, &scalars, writes_columns);
        } else if (!any_lane(entries.end - entries.start > SOME_WAYS)) {
            write_rows(&batches, SOME_WAYS, &panel, row, entries, result, &scalars, writes_columns);
        } else {
            write_rows(&batches, MERGE_WAYS, &panel, row, entries, result, &scalars, writes_columns);
        }
    }
}
