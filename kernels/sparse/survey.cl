// Work estimation for the rows that are not short: each one's terms and reach, and from them the list that it goes on.
//
// A group surveys `share` rows. Their entries are one range of A, of which each work-item takes a few at a time, so
// that the lengths of the rows do not matter. It then lists the rows, with one work-item for each.

// A sub-group takes a row with this many terms, whatever they are, and no more entries of A.
#define LIGHT_TERMS 768

// It takes a heavier one if the rows of B that it meets are alike and short, as in a mesh, where most terms coincide.
#define MESH_TERMS 8192
#define MESH_ROW 128

// The lists of rows come before that of the splits.
#define ROW_LISTS SPLITS
#define NOT_LISTED ROW_LISTS

// A row with more terms than this is taken first.
#define HEAVY_TERMS 32768
#define MAX_SPLITS 32

// Tiles number their terms in 32 bits, and step past the last.
#define MAX_TERMS 0xffff0000u

typedef struct {
    Index first;
    Index last;
    // Both are saturated, at more than MAX_TERMS.
    u32 terms;
    u32 longest;
} Reach;

FUNCTION Reach no_reach() {
    Reach reach;
    reach.first = NO_INDEX;
    reach.last = 0;
    reach.terms = 0;
    reach.longest = 0;
    return reach;
}

FUNCTION Reach join(Reach reach, Reach other) {
    reach.first = other.first < reach.first ? other.first : reach.first;
    reach.last = other.last > reach.last ? other.last : reach.last;
    reach.terms += least(other.terms, ~reach.terms);
    reach.longest = other.longest > reach.longest ? other.longest : reach.longest;
    return reach;
}

// One row of B or D. If it does not ascend, it may reach any column.
FUNCTION Reach reach_of(const CsrRecord* matrix, Span span, bool ascending) {
    const bool known = ascending && span.end > span.start;
    Reach reach;
    reach.first = known ? column_at(matrix, span.start) : 0;
    reach.last = known ? column_at(matrix, span.end - 1) : (Index)matrix->cols - 1;
    reach.terms = (u32)least_i64(span.end - span.start, NO_SLOT);
    reach.longest = reach.terms;
    return reach.terms == 0 ? no_reach() : reach;
}

// A sum that wraps saturates `longest` instead, which no other addition can undo.
FUNCTION void join_shared(LOCAL Reach* shared, Reach reach) {
    if (reach.terms != 0) {
        fetch_min(&shared->first, reach.first);
        fetch_max(&shared->last, reach.last);
        fetch_max(&shared->longest, fetch_add(&shared->terms, reach.terms) > ~reach.terms ? NO_SLOT : reach.longest);
    }
}

// The rows of a group. Those that are short count as having no entries.
typedef struct {
    // A row's entries are numbered below its end, and entry e is at position e + origin of A.
    i64 ends[GROUP_SIZE];
    i64 origins[GROUP_SIZE];
    Reach reaches[GROUP_SIZE];
} Rows;

FUNCTION void reach_rows(const Panel* panel, LOCAL Rows* rows, u32 share, i64 entries) {
    const bool ascending = ascends(panel, ROLE_B);
    for (i64 first = local_id() * DEPTH; first < entries; first += GROUP_SIZE * DEPTH) {
        u32 row = 0;
        for (u32 step = share / 2; step > 0; step /= 2) {
            row += rows->ends[row + step - 1] <= first ? step : 0;
        }
        u32 owners[DEPTH];
        i64 positions[DEPTH];
        UNROLL
        for (u32 i = 0; i < DEPTH; i++) {
            const i64 entry = least_i64(first + i, entries - 1);
            while (rows->ends[row] <= entry) {
                row++;
            }
            owners[i] = row;
            positions[i] = entry + rows->origins[row];
        }
        Span spans[DEPTH];
        UNROLL
        for (u32 i = 0; i < DEPTH; i++) {
            spans[i] = row_span(&panel->b, column_at(&panel->a, positions[i]));
            spans[i].end = first + i < entries ? spans[i].end : spans[i].start;
        }
        Reach reaches[DEPTH];
        UNROLL
        for (u32 i = 0; i < DEPTH; i++) {
            reaches[i] = reach_of(&panel->b, spans[i], ascending);
        }
        UNROLL
        for (u32 i = 0; i < DEPTH; i++) {
            if (i + 1 < DEPTH && owners[i] == owners[(i + 1) % DEPTH]) {
                reaches[(i + 1) % DEPTH] = join(reaches[(i + 1) % DEPTH], reaches[i]);
            } else {
                join_shared(&rows->reaches[owners[i]], reaches[i]);
            }
        }
    }
}

FUNCTION u32 kind_of(u64 len, Reach reach) {
    const bool are_alike = reach.terms != 0 && reach.longest * len <= 2 * reach.terms;
    const bool mesh = reach.terms <= MESH_TERMS && reach.longest <= MESH_ROW && are_alike;
    if (reach.terms == 0 || (reach.terms <= LIGHT_TERMS && len <= LIGHT_TERMS) || mesh) {
        return SUB_GROUP_ROWS;
    }
    return reach.terms > HEAVY_TERMS ? HEAVY_ROWS : GROUP_ROWS;
}

// Lists the other groups that share a row's sums, as far as there is room, and returns how many share them in all.
FUNCTION u32 split_row(const Panel* panel, u32 row, u32 terms, i64 width, u32 entries_per_group) {
    const u32 by_entries = (u32)least_i64(terms, width) / entries_per_group;
    const u32 by_terms = terms < SPLIT_TERMS ? 0 : terms / SPLIT_TERMS - 1;
    const u32 more = least(by_entries > by_terms ? by_entries : by_terms, MAX_SPLITS - 1);
    GLOBAL u32* listed = &status_of(panel->report)->listed[SPLITS];
    if (more == 0 || fetch_add(listed, 0u) >= panel->split_capacity) {
        return 1;
    }
    const u32 start = fetch_add(listed, more);
    u32 parts = 1;
    for (; parts <= more && start + parts <= panel->split_capacity; parts++) {
        GLOBAL Split* split = global_at(Split, panel->splits) + start + parts - 1;
        split->row = row;
        split->part = parts;
    }
    return parts;
}

// `share` is a power of two.
KERNEL(GROUP_SIZE) void NAMED(survey)(const Panel panel, const u32 share, const u32 entries_per_group) {
    LOCAL_STORAGE Rows rows;
    LOCAL_STORAGE u64 partials[SUB_GROUPS];
    LOCAL_STORAGE u32 starts[ROW_LISTS];
    const Team team = make_team(GROUP_SIZE, partials);
    GLOBAL Status* status = status_of(panel.report);
    if (panel.lengths != 0 && !status->has_long_rows) {
        return;
    }
    const u32 mine = group_id() * share + local_id();
    const i64 row = panel.first_row + least(mine, panel.rows - 1);
    const bool surveyed = local_id() < share && mine < panel.rows && is_long(&panel, mine);
    Span entries = row_span(&panel.a, row);
    // Another group may record a fault while this one starts, so its members agree first.
    // The high word counts the votes to halt, and the low one those with rows to survey.
    const u64 vote = (u64)any_lane(halted(panel.report)) << 32 | any_lane(surveyed);
    const u64 votes = across_sub_groups(team, vote).total;
    if (votes == 0 || votes >> 32 != 0) {
        return;
    }
    entries.end = surveyed ? entries.end : entries.start;
    const Sums before = team_scan(team, entries.end - entries.start);
    rows.ends[local_id()] = before.before + entries.end - entries.start;
    rows.origins[local_id()] = entries.start - before.before;
    rows.reaches[local_id()] = no_reach();
    group_sync();
    reach_rows(&panel, &rows, share, before.total);
    group_sync();

    u32 kind = NOT_LISTED;
    u64 terms = 0;
    if (surveyed) {
        Reach reach = rows.reaches[local_id()];
        terms = reach.terms;
        if (panel.united) {
            reach = join(reach, reach_of(&panel.d, row_span(&panel.d, row), ascends(&panel, ROLE_D)));
        }
        if (reach.terms > MAX_TERMS || reach.longest > MAX_TERMS) {
            record_fault(panel.report, fault_code(ROLE_A, FAULT_TERMS, row));
        }
        kind = kind_of(entries.end - entries.start, reach);
        const i64 from = reach.terms == 0 ? 0 : most_i64(reach.first, row + panel.lowest);
        const i64 to = reach.terms == 0 ? 0 : most_i64(from, least_i64(reach.last, row + panel.highest) + 1);
        Survey found;
        found.from = (Index)from;
        found.to = (Index)to;
        found.terms = reach.terms;
        found.clipped = found.from != reach.first || found.to != reach.last + 1;
        found.splits =
            kind == SUB_GROUP_ROWS ? 1 : split_row(&panel, mine, found.terms, to - from, entries_per_group);
        global_at(Survey, panel.surveys)[mine] = found;
    }

    // One scan counts all three kinds, in 16 bits each, and keeps the rows of a list in order.
    const Sums places = team_scan(team, kind == NOT_LISTED ? 0 : (u64)1 << 16 * kind);
    terms = team_scan(team, terms).total;
    if (local_id() < ROW_LISTS) {
        const u32 count = (u16)(places.total >> 16 * local_id());
        starts[local_id()] = count == 0 ? 0 : fetch_add(&status->listed[local_id()], count);
    } else if (local_id() == ROW_LISTS) {
        fetch_add(&status->terms, terms);
    }
    group_sync();
    if (kind != NOT_LISTED) {
        *listed_row(&panel, kind, starts[kind] + (u16)(places.before >> 16 * kind)) = mine;
    }
}
