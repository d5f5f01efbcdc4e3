// The pattern of a copy in slices, for products with a vector. A slice is a row for each lane of a sub-group.
//
// The lanes go through their rows in steps. A step has a mask of the lanes that take a term, and those terms' values follow
// each other. A term's column is its row, plus the step's shift, plus a rest of 0, 2 or 4 bytes. A slice has no rests if
// its rows lie on no more diagonals than a run has terms, and each step then takes one of those.

#define NO_SHIFT 0x7fffffff

// One lane's way through its row.
typedef struct {
    i64 row;
    i64 start;
    i64 len;
    i64 taken;
} Walk;

FUNCTION Walk start_walk(const RowsRecord* rows, i64 slice) {
    Walk walk;
    walk.row = least_i64(slice * SUB_GROUP_SIZE + lane_id(), element_rows(rows));
    walk.start = first_term(rows, walk.row);
    walk.len = walk.row < element_rows(rows) ? first_term(rows, walk.row + 1) - walk.start : 0;
    walk.taken = 0;
    return walk;
}

FUNCTION i32 next_shift(const RowsRecord* rows, const Walk* walk) {
    if (walk->taken == walk->len) {
        return NO_SHIFT;
    }
    return (i32)((i64)column_of(rows, term_of(rows, walk->row, walk->taken, walk->start + walk->taken)) - walk->row);
}

FUNCTION i32 least_of_lanes(i32 value) {
    UNROLL
    for (u32 mask = 1; mask < SUB_GROUP_SIZE; mask *= 2) {
        const i32 other = from_lane_xor(value, mask);
        value = other < value ? other : value;
    }
    return value;
}

// The steps that the slice takes by diagonals, if they are at most `most`, and else more than that.
FUNCTION u32 count_diagonals(const RowsRecord* rows, Walk walk, u32 most) {
    u32 steps = 0;
    for (; steps <= most && any_lane(walk.taken < walk.len); steps++) {
        const i32 shift = next_shift(rows, &walk);
        const i32 least_shift = least_of_lanes(shift);
        walk.taken += shift == least_shift;
    }
    return steps;
}

FUNCTION u32 bytes_of_rests(const RowsRecord* rows, Walk walk, u32 steps) {
    bool is_far = false;
    for (u32 step = 0; step < steps; step++) {
        const i32 shift = next_shift(rows, &walk);
        const i32 least_shift = least_of_lanes(shift);
        is_far |= shift != NO_SHIFT && (u32)shift - (u32)least_shift > 0xffff;
        walk.taken += shift != NO_SHIFT;
    }
    return any_lane(is_far) ? 4 : 2;
}

// Finds each slice's steps and the size of its rests. The status gets the steps of all, the longest row and the widest rest.
KERNEL(GROUP_SIZE) void NAMED(survey_slices)(const RowsRecord rows, const Slices slices, const Report report) {
    GLOBAL Status* status = status_of(report);
    u64 all_steps = 0;
    u32 longest_of_all = 0;
    u32 widest_rest = 0;
    for (i64 slice = global_id() / SUB_GROUP_SIZE; slice < slices.count; slice += global_count() / SUB_GROUP_SIZE) {
        const Walk walk = start_walk(&rows, slice);
        const u32 longest = (u32)-least_of_lanes(-(i32)least_i64(walk.len, PIECE_TERMS + 1));
        longest_of_all = longest > longest_of_all ? longest : longest_of_all;
        if (longest > PIECE_TERMS) {
            break;
        }
        const u32 most_diagonals = least(longest + longest / 4, RUN_TERMS);
        const u32 diagonals = count_diagonals(&rows, walk, most_diagonals);
        const u32 rest_bytes = diagonals <= most_diagonals ? 0 : bytes_of_rests(&rows, walk, longest);
        const u32 steps = rest_bytes == 0 ? diagonals : longest;
        if (lane_id() == 0) {
            global_at(Slice, slices.heads)[slice].rest_bytes = (u16)rest_bytes;
            global_at(u32, slices.step_starts)[slice + 1] = steps;
        }
        all_steps += steps;
        widest_rest = rest_bytes > widest_rest ? rest_bytes : widest_rest;
    }
    if (lane_id() == 0) {
        fetch_add(&status->terms, all_steps);
        fetch_max(&status->longest_short, longest_of_all);
        fetch_max(&status->listed[0], widest_rest);
    }
}

KERNEL(GROUP_SIZE) void NAMED(describe_slices)(const RowsRecord rows, const Slices slices) {
    for (i64 slice = global_id() / SUB_GROUP_SIZE; slice < slices.count; slice += global_count() / SUB_GROUP_SIZE) {
        Walk walk = start_walk(&rows, slice);
        Slice head = global_at(Slice, slices.heads)[slice];
        head.first_term = from_lane(walk.start, 0);
        head.first_step = global_at(u32, slices.step_starts)[slice];
        head.steps = (u16)(global_at(u32, slices.step_starts)[slice + 1] - head.first_step);
        const u64 rests = slices.rests + head.first_term * slices.widest_rest;
        u32 written = 0;
        for (u32 nth = 0; nth < head.steps; nth++) {
            const i32 shift = next_shift(&rows, &walk);
            Step step;
            step.shift = least_of_lanes(shift);
            const bool takes = head.rest_bytes == 0 ? shift == step.shift : shift != NO_SHIFT;
            step.lanes = lanes_where(takes);
            const u32 at = written + lanes_below(step.lanes);
            if (takes && head.rest_bytes == 2) {
                global_at(u16, rests)[at] = (u16)((u32)shift - (u32)step.shift);
            } else if (takes && head.rest_bytes == 4) {
                global_at(u32, rests)[at] = (u32)shift - (u32)step.shift;
            }
            if (lane_id() == 0) {
                global_at(Step, slices.steps)[head.first_step + nth] = step;
            }
            written += count_ones(step.lanes);
            walk.taken += takes;
        }
        sub_group_sync();
        if (lane_id() == 0) {
            global_at(Slice, slices.heads)[slice] = head;
        }
    }
}
