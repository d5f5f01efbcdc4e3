// The schedule of a triangular solve.
//
// A row's level is one more than the highest among the rows that it needs. The rows are sorted by level, which gives each a
// slot, and a task is some adjacent slots of one level: one row of several runs, or as many shorter ones as a sub-group
// takes at once.

#define NO_LEVEL 0xffffffffu
// The entries that a lane looks at in one round.
#define LOOKS 4

// The entries of a row that have yet to give their levels. They are taken in the order in which they become known.
typedef struct {
    i64 next;
    i64 left;
} Needs;

// The level of the row that entry `nth` of those needs. There is no wait for one past the last.
FUNCTION u32 needed_level(const ScheduleRecord* job, Needs needs, i64 nth) {
    if (nth >= needs.left) {
        return 0;
    }
    const Index column = column_at(&job->strict, job->backwards ? needs.next - nth : needs.next + nth);
    return peek(u32, global_at(u32, job->levels) + column);
}

FUNCTION void pass_needs(const ScheduleRecord* job, Needs* needs, i64 count) {
    const i64 passed = least_i64(count, needs->left);
    needs->next += job->backwards ? -passed : passed;
    needs->left -= passed;
}

FUNCTION u32 most(u32 x, u32 y) { return x > y ? x : y; }

// The whole sub-group looks at the entries of one lane's row. It returns the highest of the levels that it has passed.
FUNCTION u32 help_lane(const ScheduleRecord* job, Needs* own, u32 helped) {
    Needs needs;
    needs.next = from_lane(own->next, helped);
    needs.left = from_lane(own->left, helped);
    u32 seen[LOOKS];
    UNROLL
    for (u32 look = 0; look < LOOKS; look++) {
        seen[look] = needed_level(job, needs, look * SUB_GROUP_SIZE + lane_id());
    }
    u32 passed = 0;
    u32 highest = 0;
    UNROLL
    for (u32 look = 0; look < LOOKS; look++) {
        const u32 unknown = lanes_where(seen[look] == NO_LEVEL);
        const u32 known = unknown == 0 ? SUB_GROUP_SIZE : trailing_zeros(unknown);
        passed += passed == look * SUB_GROUP_SIZE ? known : 0;
        highest = seen[look] == NO_LEVEL ? highest : most(highest, seen[look]);
    }
    UNROLL
    for (u32 mask = 1; mask < SUB_GROUP_SIZE; mask *= 2) {
        highest = most(highest, from_lane_xor(highest, mask));
    }
    if (lane_id() == helped) {
        pass_needs(job, own, passed);
    }
    return highest;
}

// Sub-groups take rows by ticket, in the order of the solve, so each waits only for rows that a running one has. That needs
// forward progress. The levels start as NO_LEVEL, and count from 1.
KERNEL(GROUP_SIZE) void NAMED(find_levels)(const ScheduleRecord job) {
    if (halted(job.report)) {
        return;
    }
    for (;;) {
        const u32 ticket = from_lane(lane_id() == 0 ? fetch_add(&status_of(job.report)->ticket, 1u) : 0, 0);
        const i64 step = (i64)ticket * SUB_GROUP_SIZE + lane_id();
        if (step - lane_id() >= job.strict.rows) {
            return;
        }
        bool is_open = step < job.strict.rows;
        const i64 row = !is_open ? 0 : job.backwards ? job.strict.rows - 1 - step : step;
        const Span span = row_span(&job.strict, row);
        Needs needs;
        needs.next = job.backwards ? span.end - 1 : span.start;
        needs.left = is_open ? span.end - span.start : 0;
        u32 highest = 0;
        while (any_lane(is_open)) {
            u32 seen[LOOKS];
            UNROLL
            for (u32 look = 0; look < LOOKS; look++) {
                seen[look] = needed_level(&job, needs, look);
            }
            u32 passed = 0;
            UNROLL
            for (u32 look = 0; look < LOOKS; look++) {
                passed += passed == look && seen[look] != NO_LEVEL;
                highest = seen[look] == NO_LEVEL ? highest : most(highest, seen[look]);
            }
            pass_needs(&job, &needs, passed);
            const u32 long_lanes = lanes_where(passed == LOOKS && needs.left > 4 * SUB_GROUP_SIZE);
            if (long_lanes != 0) {
                const u32 found = help_lane(&job, &needs, trailing_zeros(long_lanes));
                highest = lane_id() == trailing_zeros(long_lanes) ? most(highest, found) : highest;
            }
            if (is_open && needs.left == 0) {
                post(u32, global_at(u32, job.levels) + row, highest + 1);
                is_open = false;
            }
        }
    }
}

KERNEL(GROUP_SIZE) void NAMED(number_rows)(const ScheduleRecord job) {
    for (i64 row = global_id(); row < job.strict.rows; row += global_count()) {
        global_at(u32, job.slot_rows)[row] = (u32)row;
    }
}

FUNCTION i64 terms_in_slot(const ScheduleRecord* job, i64 slot) {
    const Span span = row_span(&job->strict, global_at(u32, job->slot_rows)[slot]);
    return span.end - span.start;
}

// Rows share a task if their first units of weight lie in the same TASK_WEIGHT. A row of several runs weighs nothing.
KERNEL(GROUP_SIZE) void NAMED(weigh_slots)(const ScheduleRecord job) {
    if (halted(job.report)) {
        return;
    }
    for (i64 slot = global_id(); slot < job.strict.rows; slot += global_count()) {
        const i64 terms = terms_in_slot(&job, slot);
        set_raw_offset(&job.weights, slot + 1, terms > RUN_TERMS ? 0 : most_i64(terms, TASK_WEIGHT / SUB_GROUP_SIZE));
    }
}

// The levels are by slot now, and the weights have been scanned.
KERNEL(GROUP_SIZE) void NAMED(mark_tasks)(const ScheduleRecord job) {
    if (halted(job.report)) {
        return;
    }
    GLOBAL const u32* levels = global_at(u32, job.levels);
    for (i64 slot = global_id(); slot < job.strict.rows; slot += global_count()) {
        bool starts_task = slot == 0;
        if (slot > 0) {
            const Span before = row_span(&job.weights, slot - 1);
            const Span own = row_span(&job.weights, slot);
            const bool is_beside_long_row = before.start == before.end || own.start == own.end;
            const bool is_full = before.start / TASK_WEIGHT != own.start / TASK_WEIGHT;
            starts_task = levels[slot] != levels[slot - 1] || is_beside_long_row || is_full;
        }
        set_raw_offset(&job.numbers, slot + 1, starts_task);
    }
}

// The status gets the numbers of tasks, of levels and of terms.
KERNEL(GROUP_SIZE) void NAMED(list_tasks)(const ScheduleRecord job) {
    if (halted(job.report)) {
        return;
    }
    for (i64 slot = global_id(); slot < job.strict.rows; slot += global_count()) {
        const Span tasks = row_span(&job.numbers, slot);
        const u32 level = global_at(u32, job.levels)[slot];
        if (tasks.end != tasks.start) {
            global_at(u32, job.task_starts)[tasks.start] = (u32)slot;
            if (job.task_levels != 0) {
                global_at(u32, job.task_levels)[tasks.start] = level;
            }
        }
        if (slot == job.strict.rows - 1) {
            global_at(u32, job.task_starts)[tasks.end] = (u32)job.strict.rows;
            status_of(job.report)->listed[0] = (u32)tasks.end;
            status_of(job.report)->listed[1] = level;
            status_of(job.report)->terms = row_start(&job.strict, job.strict.rows);
        }
    }
}
