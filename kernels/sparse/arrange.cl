// A copy of a matrix with a view or a transpose applied.
//
// The entries of each new row are counted and then placed with atomics, in no order. Sorting each row by column and
// source then makes the result the same on every run. A source is a stored position and what to do with its value.

#define SIGN_BIT 0x80000000u

// A longer row is sorted by a whole group.
#define SUB_GROUP_ROW 512

// A row's length is counted one offset late, so that the scan leaves its start in the offset that must hold its end.
// Placing the entries then moves it there.
FUNCTION void place(const Arrange* job, i64 row, Index column, u64 source, bool counting) {
    const i64 counter = counting ? row + 2 : row + 1;
    if (counter > job->copy.rows) {
        return;
    }
    const i64 offset = job->copy.wide_offsets ? (i64)fetch_add(global_at(u64, job->copy.offsets) + counter, (u64)1)
                                              : (i64)fetch_add(global_at(u32, job->copy.offsets) + counter, 1u);
    if (!counting) {
        set_column(&job->copy, offset - job->copy.base, column);
        global_at(u64, job->sources)[offset - job->copy.base] = source;
    }
}

KERNEL(GROUP_SIZE) void NAMED(place_entries)(const Arrange job, const u32 counting) {
    if (halted(job.report)) {
        return;
    }
    const i64 nnz = row_start(&job.stored, job.stored.rows);
    for (i64 position = global_id(); position < nnz; position += global_count()) {
        const i64 row = row_of(&job.stored, position);
        const i64 column = column_at(&job.stored, position);
        const u64 source = (u64)position << SOURCE_BITS;
        if (column - row < job.lowest || column - row > job.highest) {
            continue;
        }
        if (row == column || job.direct != NOT_PLACED) {
            place(&job, row, (Index)column, source | (row == column ? job.diagonal : job.direct), counting);
        }
        if (row != column && job.mirrored != NOT_PLACED) {
            place(&job, column, (Index)row, source | job.mirrored, counting);
        }
    }
    for (i64 row = global_id(); job.diagonal == SOURCE_ONE && row < job.copy.rows; row += global_count()) {
        place(&job, row, (Index)row, SOURCE_ONE, counting);
    }
}

FUNCTION bool precedes(Index column, u64 source, Index other_column, u64 other_source) {
    return column < other_column || (column == other_column && source < other_source);
}

// A row that fits the lanes: each entry goes after those that precede it.
FUNCTION void sort_by_rank(const Arrange* job, Span span) {
    GLOBAL u64* sources = global_at(u64, job->sources) + span.start;
    const u32 len = (u32)(span.end - span.start);
    const Index column = lane_id() < len ? column_at(&job->copy, span.start + lane_id()) : 0;
    const u64 source = lane_id() < len ? sources[lane_id()] : 0;
    u32 rank = 0;
    for (u32 other = 0; other < len; other++) {
        const Index other_column = from_lane(column, other);
        rank += precedes(other_column, from_lane(source, other), column, source);
    }
    sub_group_sync();
    if (lane_id() < len) {
        set_column(&job->copy, span.start + rank, column);
        sources[rank] = source;
    }
}

// A bitonic network whose comparisons all point up, so that a length need not be a power of two.
FUNCTION void sort_by_network(Team team, const Arrange* job, Span span) {
    GLOBAL Index* columns = global_at(Index, job->copy.columns) + span.start;
    GLOBAL u64* sources = global_at(u64, job->sources) + span.start;
    const i64 len = span.end - span.start;
    for (i64 run = 1; run < len; run *= 2) {
        for (i64 distance = run; distance > 0; distance /= 2) {
            for (i64 pair = team.rank, low; (low = pair + (pair & -distance)) < len; pair += team.size) {
                const i64 high = low ^ (distance == run ? 2 * run - 1 : distance);
                if (high < len && precedes(columns[high], sources[high], columns[low], sources[low])) {
                    const Index column = columns[low];
                    const u64 source = sources[low];
                    columns[low] = columns[high];
                    sources[low] = sources[high];
                    columns[high] = column;
                    sources[high] = source;
                }
            }
            team_sync(team);
        }
    }
}

KERNEL(GROUP_SIZE) void NAMED(sort_rows)(const Arrange job) {
    LOCAL_STORAGE u64 partials[SUB_GROUPS];
    if (halted(job.report)) {
        return;
    }
    for (i64 first = (i64)group_id() * SUB_GROUPS; first < job.copy.rows; first += (i64)group_count() * SUB_GROUPS) {
        const i64 row = first + local_id() / SUB_GROUP_SIZE;
        const Span span = row_span(&job.copy, least_i64(row, job.copy.rows - 1));
        const i64 len = row < job.copy.rows ? span.end - span.start : 0;
        if (len > 1 && len <= SUB_GROUP_SIZE) {
            sort_by_rank(&job, span);
        } else if (len > 1 && len <= SUB_GROUP_ROW) {
            sort_by_network(make_team(SUB_GROUP_SIZE, partials), &job, span);
        }
        const Team group = make_team(GROUP_SIZE, partials);
        if (team_any(group, len > SUB_GROUP_ROW)) {
            for (i64 other = first; other < least_i64(first + SUB_GROUPS, job.copy.rows); other++) {
                const Span long_span = row_span(&job.copy, other);
                if (long_span.end - long_span.start > SUB_GROUP_ROW) {
                    sort_by_network(group, &job, long_span);
                }
            }
        }
    }
}

// Values move as 32-bit words, so this needs no arithmetic of their type. The top word of a part holds its sign.
KERNEL(GROUP_SIZE) void NAMED(gather_values)(const Arrange job, const u32 part_words, const u32 parts,
                                             const u32 top_of_one) {
    if (halted(job.report)) {
        return;
    }
    const u32 words = part_words * parts;
    const u32 shift = trailing_zeros(words);
    const i64 nnz = row_start(&job.copy, job.copy.rows);
    for (i64 at = global_id(); at < nnz << shift; at += global_count()) {
        const u64 source = global_at(u64, job.sources)[at >> shift];
        const u32 kind = (u32)source % (1 << SOURCE_BITS);
        const u32 word = (u32)at & (words - 1);
        u32 bits = word == part_words - 1 ? top_of_one : 0;
        if (kind != SOURCE_ONE) {
            bits = global_at(u32, job.stored.values)[(source >> SOURCE_BITS << shift) + word];
        }
        if (word >= part_words && kind != SOURCE_SAME) {
            // An imaginary part is negated, or else cleared.
            const u32 negated = word == words - 1 ? bits ^ SIGN_BIT : bits;
            bits = kind == SOURCE_CONJUGATE ? negated : 0;
        }
        global_at(u32, job.copy.values)[at] = bits;
    }
}

// Puts a sorted copy back in place of the stored entries. `value_words` is 0 for a pattern.
KERNEL(GROUP_SIZE) void NAMED(copy_back)(const Arrange job, const u32 value_words) {
    if (halted(job.report)) {
        return;
    }
    const i64 nnz = row_start(&job.copy, job.copy.rows);
    for (i64 position = global_id(); position < nnz; position += global_count()) {
        set_column(&job.stored, position, column_at(&job.copy, position));
    }
    for (i64 at = global_id(); at < nnz * value_words; at += global_count()) {
        global_at(u32, job.stored.values)[at] = global_at(u32, job.copy.values)[at];
    }
}
