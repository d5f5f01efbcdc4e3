// What every sparse kernel shares: matrices, the status record, and teams. The structs that kernels take are declared
// in src/sparse/gpu, and the host puts them before this text.
//
// A team is the sub-group or the whole work-group that owns a row. Its size is a constant wherever a team is made, so
// each function below is compiled once for each size. All members of a team call them together.

#if INDEX_BYTES == 4
typedef u32 Index;
#else
typedef u64 Index;
#endif
#define NO_INDEX (~(Index)0)
#define NO_SLOT 0xffffffffu
#define SUB_GROUPS (GROUP_SIZE / SUB_GROUP_SIZE)

// For a struct that the host lays out too, but cannot declare. It does not compile unless the sizes agree.
#define CHECK_SIZE(type, bytes) typedef char invar_size_of_##type[sizeof(type) == (bytes) ? 1 : -1]

// Positions in a matrix's columns and values, counted from 0.
typedef struct {
    i64 start;
    i64 end;
} Span;

FUNCTION GLOBAL Status* status_of(Report report) { return global_at(Status, report.status); }

// Four is added to the role so that no code is 0.
FUNCTION u64 fault_code(u32 role, u32 kind, u64 place) {
    return (u64)(4 + role) << FAULT_ROLE_SHIFT | (u64)kind << FAULT_KIND_SHIFT | place;
}

FUNCTION void record_fault(Report report, u64 code) { fetch_max(&status_of(report)->fault, ~code); }

FUNCTION void publish_fault(Report report, u64 code) {
    if (group_id() == 0 && local_id() == 0) {
        *global_at(u64, report.slot) = code;
    }
}

// Whether an earlier kernel found a fault, after which no array can be trusted.
FUNCTION bool halted(Report report) {
    const u64 fault = status_of(report)->fault;
    if (fault != 0) {
        publish_fault(report, ~fault);
    }
    return fault != 0;
}

FUNCTION i64 raw_offset(const CsrRecord* matrix, i64 row) {
    return matrix->wide_offsets ? global_at(i64, matrix->offsets)[row] : global_at(i32, matrix->offsets)[row];
}

FUNCTION void set_raw_offset(const CsrRecord* matrix, i64 row, i64 value) {
    if (matrix->wide_offsets) {
        global_at(i64, matrix->offsets)[row] = value;
    } else {
        global_at(i32, matrix->offsets)[row] = (i32)value;
    }
}

FUNCTION i64 row_start(const CsrRecord* matrix, i64 row) { return raw_offset(matrix, row) - matrix->base; }

FUNCTION Span row_span(const CsrRecord* matrix, i64 row) {
    Span span;
    span.start = row_start(matrix, row);
    span.end = row_start(matrix, row + 1);
    return span;
}

// The last row that starts at or before `position`.
FUNCTION i64 row_of(const CsrRecord* matrix, i64 position) {
    i64 row = 0;
    for (i64 len = matrix->rows; len > 1; len -= len / 2) {
        row += row_start(matrix, row + len / 2) <= position ? len / 2 : 0;
    }
    return row;
}

// Columns count from 0 inside the kernels.
FUNCTION Index column_at(const CsrRecord* matrix, i64 position) {
    return global_at(Index, matrix->columns)[position] - matrix->base;
}

FUNCTION void set_column(const CsrRecord* matrix, i64 position, Index column) {
    global_at(Index, matrix->columns)[position] = column + matrix->base;
}

FUNCTION u32 least(u32 x, u32 y) { return x < y ? x : y; }
FUNCTION i64 least_i64(i64 x, i64 y) { return x < y ? x : y; }
FUNCTION i64 most_i64(i64 x, i64 y) { return x > y ? x : y; }
FUNCTION u32 lanes_below(u32 lanes) { return count_ones(lanes & ((1u << lane_id()) - 1)); }
FUNCTION i64 global_id() { return (i64)group_id() * GROUP_SIZE + local_id(); }
FUNCTION i64 global_count() { return (i64)group_count() * GROUP_SIZE; }

FUNCTION bytes16 four_of(u32 word) {
    const bytes16 words = {{word, word, word, word}};
    return words;
}

typedef struct {
    u32 size;
    u32 rank;
    // Where the team's share starts in a local array that has an item for each work-item.
    u32 first;
    // One for each sub-group.
    LOCAL u64* partials;
} Team;

FUNCTION Team make_team(u32 size, LOCAL u64* partials) {
    Team team;
    team.size = size;
    team.rank = local_id() % size;
    team.first = local_id() - team.rank;
    team.partials = partials;
    return team;
}

FUNCTION void team_sync(Team team) {
    if (team.size == SUB_GROUP_SIZE) {
        sub_group_sync();
    } else {
        group_sync();
    }
}

// Inclusive, over the sub-group.
FUNCTION u32 lane_scan(u32 value) {
    UNROLL
    for (u32 distance = 1; distance < SUB_GROUP_SIZE; distance *= 2) {
        const u32 below = from_lane_below(value, distance);
        value += lane_id() >= distance ? below : 0;
    }
    return value;
}

FUNCTION u32 lane_sum(u32 value) {
#ifdef native_lane_sum
    return native_lane_sum(value);
#else
    UNROLL
    for (u32 mask = 1; mask < SUB_GROUP_SIZE; mask *= 2) {
        value += from_lane_xor(value, mask);
    }
    return value;
#endif
}

typedef struct {
    u64 before;
    u64 total;
} Sums;

// Adds up a value that each sub-group of the team holds in all its lanes. It is also a barrier.
FUNCTION Sums across_sub_groups(Team team, u64 value) {
    Sums sums;
    sums.before = 0;
    sums.total = value;
    if (team.size == SUB_GROUP_SIZE) {
        sub_group_sync();
        return sums;
    }
    const u32 mine = local_id() / SUB_GROUP_SIZE;
    if (lane_id() == 0) {
        team.partials[mine] = value;
    }
    group_sync();
    sums.total = 0;
    UNROLL
    for (u32 other = 0; other < SUB_GROUPS; other++) {
        sums.before = other == mine ? sums.total : sums.before;
        sums.total += team.partials[other];
    }
    group_sync();
    return sums;
}

FUNCTION bool team_any(Team team, bool condition) { return across_sub_groups(team, any_lane(condition)).total != 0; }

// Exclusive, over the team.
FUNCTION Sums team_scan(Team team, u64 value) {
    u64 inclusive = value;
    UNROLL
    for (u32 distance = 1; distance < SUB_GROUP_SIZE; distance *= 2) {
        const u64 below = from_lane_below(inclusive, distance);
        inclusive += lane_id() >= distance ? below : 0;
    }
    Sums sums = across_sub_groups(team, from_lane(inclusive, SUB_GROUP_SIZE - 1));
    sums.before += inclusive - value;
    return sums;
}
