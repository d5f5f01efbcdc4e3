// Y = alpha M^-1 X, by the tasks that levels.cl lists. An item is one task in one column, and a sub-group does it.
//
// The unknowns are posted to an array of their own, which starts with every bit set. No result has such a part, so each
// word is its own flag. The lanes wait for the unknowns of all their terms side by side, and each then sums one run.
//
// Where work-groups make forward progress, items are taken by ticket. Elsewhere a launch has only items whose unknowns an
// earlier launch, or the same sub-group, has found.
//
// With LOCAL_UNKNOWNS, one work-group does a whole column, and its sub-groups take the tasks in turn. The values are then read
// through their sources, and the pivots are added up as they are needed.

#define UNKNOWN (~(Word)0)
#define SHARE (TASK_TERMS / SUB_GROUP_SIZE)
#define SOLVERS (TILE_GROUP_SIZE / SUB_GROUP_SIZE)

// The terms of one sub-group.
typedef struct {
    Value values[PADDED(TASK_TERMS)];
    Value unknowns[PADDED(TASK_TERMS)];
} Terms;

#if LOCAL_UNKNOWNS
// They follow all the sub-groups' terms.
FUNCTION LOCAL Word* unknown_at(const Solve* job, LOCAL Terms* terms, i64 row, i64 column) {
    return (LOCAL Word*)(terms - local_id() / SUB_GROUP_SIZE + SOLVERS) + (u32)row * PARTS;
}

FUNCTION Value term_value(const Solve* job, i64 position) { return recorded_value(&job->strict, word_at(job->strict.sources, position)); }
FUNCTION Value pivot_of(const Solve* job, i64 row) { return sum_of_duplicates(&job->diagonal, row, job->backwards); }
#else
FUNCTION GLOBAL Word* unknown_at(const Solve* job, LOCAL Terms* terms, i64 row, i64 column) {
    return global_at(Word, job->unknowns) + (row * job->dense.columns + column) * PARTS;
}

FUNCTION Value term_value(const Solve* job, i64 position) { return value_at(&job->strict.entries, position); }
FUNCTION Value pivot_of(const Solve* job, i64 row) { return global_at(Value, job->pivots)[row]; }
#endif

FUNCTION void post_unknown(const Solve* job, LOCAL Terms* terms, i64 row, i64 column, Value unknown) {
    UNROLL
    for (u32 part = 0; part < PARTS; part++) {
        // That one NaN is posted as another.
        const Word word = word_of(unknown.part[part]);
        post(Word, unknown_at(job, terms, row, column) + part, word == UNKNOWN ? UNKNOWN >> 1 : word);
    }
}

// Each lane has a run of `len` terms, of which the first is at `first`. It gets that run's sum.
FUNCTION Value sum_runs(const Solve* job, LOCAL Terms* terms, i64 column, i64 first, u32 len) {
    const u32 end = lane_scan(len);
    const u32 all = from_lane(end, SUB_GROUP_SIZE - 1);
    const i64 direction = job->backwards ? -1 : 1;
    const i64 origin = first - direction * (end - len);
    Index needed[SHARE];
    Value values[SHARE];
    u32 pending = 0;
    UNROLL
    for (u32 nth = 0; nth < SHARE; nth++) {
        if (nth * SUB_GROUP_SIZE < all) {
            const u32 at = nth * SUB_GROUP_SIZE + lane_id();
            u32 owner = 0;
            UNROLL
            for (u32 half_width = SUB_GROUP_SIZE / 2; half_width > 0; half_width /= 2) {
                const u32 their_end = from_lane(end, owner + half_width - 1);
                owner += their_end <= at ? half_width : 0;
            }
            const i64 position = from_lane(origin, owner) + direction * at;
            if (at < all) {
                needed[nth] = column_at(&job->strict.entries, position);
                values[nth] = term_value(job, position);
                pending |= 1u << nth;
            }
        }
    }
    UNROLL
    for (u32 nth = 0; nth < SHARE; nth++) {
        if (pending >> nth & 1) {
            terms->values[PADDED(nth * SUB_GROUP_SIZE + lane_id())] = values[nth];
        }
    }
    while (any_lane(pending != 0)) {
        Word words[SHARE][PARTS];
        UNROLL
        for (u32 nth = 0; nth < SHARE; nth++) {
            UNROLL
            for (u32 part = 0; part < PARTS; part++) {
                words[nth][part] = pending >> nth & 1 ? peek(Word, unknown_at(job, terms, needed[nth], column) + part) : UNKNOWN;
            }
        }
        UNROLL
        for (u32 nth = 0; nth < SHARE; nth++) {
            if (words[nth][0] != UNKNOWN && words[nth][PARTS - 1] != UNKNOWN) {
                const Value unknown = element_of(real_of_bits(words[nth][0]), real_of_bits(words[nth][PARTS - 1]));
                terms->unknowns[PADDED(nth * SUB_GROUP_SIZE + lane_id())] = unknown;
                pending ^= 1u << nth;
            }
        }
    }
    sub_group_sync();
    Value sum = zero();
    NO_UNROLL
    for (u32 next = end - len; next < end; next += SHARE) {
        Value unknowns[SHARE];
        UNROLL
        for (u32 nth = 0; nth < SHARE; nth++) {
            if (next + nth < end) {
                unknowns[nth] = terms->unknowns[PADDED(next + nth)];
                values[nth] = terms->values[PADDED(next + nth)];
            }
        }
        UNROLL
        for (u32 nth = 0; nth < SHARE; nth++) {
            if (next + nth < end) {
                sum = madd(unknowns[nth], values[nth], sum);
            }
        }
    }
    sub_group_sync();
    return sum;
}

// Every lane gets the sum of one row of several runs.
FUNCTION Value sum_long_row(const Solve* job, LOCAL Terms* terms, i64 column, Span span) {
    enum { RUNS = TASK_TERMS / RUN_TERMS };
    const i64 len = span.end - span.start;
    Value earlier_pieces = zero();
    Value piece = zero();
    for (i64 done = 0; done < len; done += TASK_TERMS) {
        if (done % PIECE_TERMS == 0) {
            earlier_pieces = plus(earlier_pieces, piece);
            piece = zero();
        }
        const i64 before = done + lane_id() * RUN_TERMS;
        const u32 own = lane_id() < RUNS ? (u32)most_i64(least_i64(len - before, RUN_TERMS), 0) : 0;
        const Value run = sum_runs(job, terms, column, job->backwards ? span.end - 1 - before : span.start + before, own);
        UNROLL
        for (u32 lane = 0; lane < RUNS; lane++) {
            piece = plus(piece, value_from_lane(run, lane));
        }
    }
    return plus(earlier_pieces, piece);
}

FUNCTION void solve_item(const Solve* job, LOCAL Terms* terms, Value alpha, u64 task, i64 column) {
    const u32 slot = global_at(u32, job->task_starts)[task] + lane_id();
    const bool has_row = slot < global_at(u32, job->task_starts)[task + 1];
    const i64 row = has_row ? global_at(u32, job->slot_rows)[slot] : 0;
    const Span span = row_span(&job->strict.entries, row);
    const Value pivot = job->is_unit ? element_of(1, 0) : pivot_of(job, row);
    const Value x = has_row ? *element_in(job->dense.x, row, column) : zero();

    // All that can be is done before the wait.
    const Value right_side = plus(times_alpha(alpha, x), zero());
    const Value reciprocal = inverse(pivot);
    Span first_span;
    first_span.start = from_lane(span.start, 0);
    first_span.end = from_lane(span.end, 0);
    Value sum;
    if (first_span.end - first_span.start > RUN_TERMS) {
        sum = sum_long_row(job, terms, column, first_span);
    } else {
        const u32 len = has_row ? (u32)(span.end - span.start) : 0;
        sum = sum_runs(job, terms, column, job->backwards ? span.end - 1 : span.start, len);
    }
    if (has_row) {
        Value unknown = plus(right_side, element_of(-sum.part[0], -sum.part[PARTS - 1]));
        if (!job->is_unit) {
            unknown = is_moderate(pivot) ? times(unknown, reciprocal) : divide(unknown, pivot);
        }
        post_unknown(job, terms, row, column, unknown);
        *element_in(job->dense.y, row, column) = unknown;
    }
    sub_group_sync();
}

#if LOCAL_UNKNOWNS
KERNEL(TILE_GROUP_SIZE) void NAMED(solve_column)(const Solve job, const Scalars scalars LOCAL_POOL_PARAMETER) {
    LOCAL_STORAGE u32 first_zero;
    LOCAL Terms* const terms = (LOCAL Terms*)LOCAL_POOL + local_id() / SUB_GROUP_SIZE;
    const u32 rows = (u32)job.strict.entries.rows;
    const Value alpha = alpha_of(&job.dense, &scalars);
    for (u32 word = local_id(); word < rows * PARTS; word += TILE_GROUP_SIZE) {
        unknown_at(&job, terms, 0, 0)[word] = UNKNOWN;
    }
    if (local_id() == 0) {
        first_zero = rows;
    }
    group_sync();
    for (u32 row = local_id(); job.refuses_zeros && !job.is_unit && row < rows; row += TILE_GROUP_SIZE) {
        if (equals_real(pivot_of(&job, row), 0)) {
            fetch_min(&first_zero, row);
        }
    }
    group_sync();
    if (first_zero < rows) {
        publish_fault(job.report, fault_code(ROLE_A, FAULT_PIVOT, first_zero + job.base));
        return;
    }
    for (u64 task = local_id() / SUB_GROUP_SIZE; task < job.end_item; task += SOLVERS) {
        solve_item(&job, terms, alpha, task, group_id());
    }
}
#else
KERNEL(TILE_GROUP_SIZE) void NAMED(solve_tasks)(const Solve job, const Scalars scalars) {
    LOCAL_STORAGE Terms all_terms[SOLVERS];
    if (halted(job.report) || (job.refuses_zeros && halted(job.zeros))) {
        return;
    }
    const u64 solver = (u64)group_id() * SOLVERS + local_id() / SUB_GROUP_SIZE;
    const Value alpha = alpha_of(&job.dense, &scalars);
    const bool by_ticket = job.ticket != 0;
    u64 end = job.end_item;
    u64 solvers = job.solvers;
    if (by_ticket) {
        // Sub-groups that wait far ahead of the level in hand would only slow it down.
        GLOBAL const Status* status = status_of(job.report);
        end = (u64)status->listed[0] * job.dense.columns;
        solvers += end * job.levels_ahead / status->listed[1];
    }
    if (solver >= solvers) {
        return;
    }
    for (u64 item = job.first_item + solver;; item += solvers) {
        if (by_ticket) {
            // The ticket starts with every bit set, as the unknowns do.
            item = from_lane(lane_id() == 0 ? fetch_add(global_at(u64, job.ticket), (u64)1) + 1 : 0, 0);
        }
        if (item >= end) {
            return;
        }
        const u64 task = job.dense.columns == 1 ? item : item / job.dense.columns;
        solve_item(&job, all_terms + local_id() / SUB_GROUP_SIZE, alpha, task, item - task * job.dense.columns);
    }
}
#endif
