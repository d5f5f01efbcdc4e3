// Work estimation: each row's terms and reach, and from them the list that it goes on.
//
// A group surveys `share` rows, with `lanes` work-items for each, and then lists them with one work-item for each.

// A row with more entries than this for each of its lanes waits for the whole sub-group.
#define LONG_PER_LANE 8

// A sub-group takes a row with this many terms, whatever they are.
#define LIGHT_TERMS 768

// It takes a heavier one if the rows of B that it meets are alike and short, as in a mesh, where most terms coincide.
#define MESH_TERMS 8192
#define MESH_ROW 128

#define HEAVY_TERMS 32768
#define MAX_SPLITS 32

// Tiles number their terms in 32 bits, and step past the last.
#define MAX_TERMS 0xffff0000u

typedef struct {
    Index first;
    Index last;
    u64 terms;
    // The longest row of B, saturated.
    u32 longest;
} Reach;

FUNCTION Reach join(Reach reach, Index first, Index last, u64 terms, u32 longest) {
    reach.first = first < reach.first ? first : reach.first;
    reach.last = last > reach.last ? last : reach.last;
    reach.terms += terms;
    reach.longest = longest > reach.longest ? longest : reach.longest;
    return reach;
}

// Takes in one row of B or D. If it does not ascend, it may reach any column.
FUNCTION Reach reach_row(Reach reach, const Matrix* matrix, Span span, bool ascending) {
    const bool known = ascending && span.end > span.start;
    const Index first = known ? column_at(matrix, span.start) : 0;
    const Index last = known ? column_at(matrix, span.end - 1) : (Index)matrix->cols - 1;
    const i64 len = span.end - span.start;
    return len == 0 ? reach : join(reach, first, last, len, (u32)least_i64(len, MAX_TERMS));
}

// Each run of `lanes` lanes surveys its own `entries` of A.
FUNCTION Reach reach_entries(const Product* product, Span entries, u32 lanes, bool ascending) {
    Reach reach;
    reach.first = NO_INDEX;
    reach.last = 0;
    reach.terms = 0;
    reach.longest = 0;
    for (i64 start = entries.start + (lane_id() & (lanes - 1)); start < entries.end; start += DEPTH * lanes) {
        Span spans[DEPTH];
        UNROLL
        for (u32 i = 0; i < DEPTH; i++) {
            const i64 position = start + i * lanes;
            spans[i] = row_span(&product->b, column_at(&product->a, position < entries.end ? position : start));
            spans[i].end = position < entries.end ? spans[i].end : spans[i].start;
        }
        UNROLL
        for (u32 i = 0; i < DEPTH; i++) {
            reach = reach_row(reach, &product->b, spans[i], ascending);
        }
    }
    for (u32 mask = 1; mask < lanes; mask *= 2) {
        const Index first = from_lane_xor(reach.first, mask);
        const Index last = from_lane_xor(reach.last, mask);
        const u64 terms = from_lane_xor(reach.terms, mask);
        reach = join(reach, first, last, terms, from_lane_xor(reach.longest, mask));
    }
    return reach;
}

// Fills in `reaches`, by row of the group's share.
FUNCTION void reach_rows(const Product* product, u32 first, u32 rows, u32 lanes, LOCAL Reach* reaches) {
    const bool ascending = ascends(product, ROLE_B);
    for (u32 start = 0; start < rows; start += GROUP_SIZE / lanes) {
        const u32 mine = start + local_id() / lanes;
        const bool leads = mine < rows && (lane_id() & (lanes - 1)) == 0;
        Span entries = row_span(&product->a, product->first_row + first + least(mine, rows - 1));
        const bool waits = entries.end - entries.start > LONG_PER_LANE * lanes;
        entries.end = waits || mine >= rows ? entries.start : entries.end;
        const Reach reach = reach_entries(product, entries, lanes, ascending);
        if (leads && !waits) {
            reaches[mine] = reach;
        }
        for (u32 waiting = lanes_where(leads && waits); waiting != 0; waiting &= waiting - 1) {
            const u32 row = from_lane(mine, trailing_zeros(waiting));
            const Span all = row_span(&product->a, product->first_row + first + row);
            const Reach whole = reach_entries(product, all, SUB_GROUP_SIZE, ascending);
            if (lane_id() == 0) {
                reaches[row] = whole;
            }
        }
    }
}

FUNCTION u32 kind_of(const Product* product, i64 row, Reach reach, bool may_merge) {
    const Span entries = row_span(&product->a, row);
    const u64 len = entries.end - entries.start;
    if (may_merge && (reach.terms == 0 || (len <= MERGE_WAYS && reach.terms <= MERGE_TERMS))) {
        return MERGED_ROWS;
    }
    const bool mesh = reach.terms <= MESH_TERMS && reach.longest <= MESH_ROW && reach.longest * len <= 2 * reach.terms;
    if (reach.terms <= LIGHT_TERMS || mesh) {
        return SUB_GROUP_ROWS;
    }
    return reach.terms > HEAVY_TERMS ? HEAVY_ROWS : GROUP_ROWS;
}

// Lists the other groups that share a row's sums, as far as there is room, and returns how many share them in all.
FUNCTION u32 split_row(const Product* product, u32 row, u32 terms, i64 width, u32 entries_per_group) {
    const u32 by_entries = (u32)least_i64(terms, width) / entries_per_group;
    const u32 by_terms = terms < SPLIT_TERMS ? 0 : terms / SPLIT_TERMS - 1;
    const u32 more = least(by_entries > by_terms ? by_entries : by_terms, MAX_SPLITS - 1);
    GLOBAL u32* listed = &status_of(product->report)->listed[SPLITS];
    if (more == 0 || fetch_add(listed, 0u) >= product->split_capacity) {
        return 1;
    }
    const u32 start = fetch_add(listed, more);
    u32 parts = 1;
    for (; parts <= more && start + parts <= product->split_capacity; parts++) {
        GLOBAL Split* split = global_at(Split, product->splits) + start + parts - 1;
        split->row = row;
        split->part = parts;
    }
    return parts;
}

KERNEL(GROUP_SIZE) void survey(const Product product, const u32 share, const u32 lanes, const u32 merges,
                               const u32 entries_per_group) {
    LOCAL_STORAGE Reach reaches[GROUP_SIZE];
    LOCAL_STORAGE u64 partials[SUB_GROUPS];
    LOCAL_STORAGE u32 starts[SPLITS];
    const Team team = make_team(GROUP_SIZE, partials);
    // Another group may record a fault while this one starts, so its members agree first.
    if (team_any(team, halted(product.report))) {
        return;
    }
    GLOBAL Status* status = status_of(product.report);
    const u32 first = group_id() * share;
    const u32 rows = least(share, product.rows - first);
    reach_rows(&product, first, rows, lanes, reaches);
    group_sync();

    const u32 mine = first + local_id();
    u32 kind = SPLITS;
    u64 terms = 0;
    if (local_id() < rows) {
        const i64 row = product.first_row + mine;
        Reach reach = reaches[local_id()];
        terms = reach.terms;
        if (product.united) {
            reach = reach_row(reach, &product.d, row_span(&product.d, row), ascends(&product, ROLE_D));
        }
        if (reach.terms > MAX_TERMS) {
            record_fault(product.report, fault_code(ROLE_A, FAULT_TERMS, row));
        }
        kind = kind_of(&product, row, reach, merges && ascends(&product, ROLE_B));
        if (kind != MERGED_ROWS) {
            const i64 from = reach.terms == 0 ? 0 : most_i64(reach.first, row + product.lowest);
            const i64 to = reach.terms == 0 ? 0 : most_i64(from, least_i64(reach.last, row + product.highest) + 1);
            Survey found;
            found.from = (Index)from;
            found.to = (Index)to;
            found.terms = (u32)reach.terms;
            found.clipped = found.from != reach.first || found.to != reach.last + 1;
            found.splits =
                kind == SUB_GROUP_ROWS ? 1 : split_row(&product, mine, found.terms, to - from, entries_per_group);
            global_at(Survey, product.surveys)[mine] = found;
        }
    }

    // One scan counts all four kinds, in 16 bits each, and keeps the rows of a list in order.
    const Sums places = team_scan(team, kind == SPLITS ? 0 : (u64)1 << 16 * kind);
    terms = team_scan(team, terms).total;
    if (local_id() < SPLITS) {
        const u32 count = (u16)(places.total >> 16 * local_id());
        starts[local_id()] = count == 0 ? 0 : fetch_add(&status->listed[local_id()], count);
    } else if (local_id() == SPLITS) {
        fetch_add(&status->terms, terms);
    }
    group_sync();
    if (kind != SPLITS) {
        *listed_row(&product, kind, starts[kind] + (u16)(places.before >> 16 * kind)) = mine;
    }
}
