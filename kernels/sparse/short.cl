// What the two methods for short rows share. Each has two kernels, which give each row to one work-item:
//
// `count_short` comes before the survey. It leaves each row's length in `lengths`, or LONG_ROW if it gives the row up.
// `write_short` writes the columns and the values together. With PARTS = 0 there are no values.

#if PARTS == 0
// An argument must be as long as the host's.
typedef struct {
    u64 unused[4];
} Scalars;
CHECK_SIZE(Scalars, SCALARS_BYTES);
#endif

// The short rows that a work-item has counted.
typedef struct {
    u64 terms;
    u32 longest;
    u32 given_up;
} Tally;

FUNCTION void note_row(Tally* tally, const Panel* panel, u32 row, u32 len, u32 terms) {
    global_at(u16, panel->lengths)[row] = (u16)len;
    tally->given_up += len == LONG_ROW;
    if (len != LONG_ROW) {
        tally->terms += terms;
        tally->longest = len > tally->longest ? len : tally->longest;
    }
}

FUNCTION void publish_tally(Tally tally, Report report) {
    for (u32 mask = 1; mask < SUB_GROUP_SIZE; mask *= 2) {
        const u32 longest = from_lane_xor(tally.longest, mask);
        tally.longest = longest > tally.longest ? longest : tally.longest;
        tally.terms += from_lane_xor(tally.terms, mask);
    }
    if (any_lane(tally.given_up != 0) && lane_id() == 0) {
        fetch_or(&status_of(report)->has_long_rows, 1u);
    }
    if (lane_id() == 0 && tally.longest != 0) {
        fetch_add(&status_of(report)->terms, tally.terms);
        fetch_max(&status_of(report)->longest_short, tally.longest);
    }
}

// The row that this group starts with, and the distance to its next.
FUNCTION u32 first_short_row() { return group_id() * SHORT_GROUP_SIZE; }
FUNCTION u32 short_row_step() { return group_count() * SHORT_GROUP_SIZE; }
