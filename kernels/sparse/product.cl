// A product as the kernels see it, and the walk over the terms of one row.
//
// The walk takes A's entries a tile at a time, one for each member of the team, and numbers the terms that they make
// in the order in which they are summed. Members then take consecutive terms, so that long and short rows of B keep
// all of them equally busy.
//
// Where order does not matter (BUNDLED), the walk numbers bundles of DEPTH terms of one entry instead, which saves most
// of the seeking. A bundle's terms are evenly spaced, so that neighbouring lanes read neighbouring positions.
//
// Kernels are given a Panel, which describes the product and the range of its rows that the lists cover.

// The terms that a member has in flight.
#define DEPTH 4

// The fewest terms that are worth a group's part in a row.
#define SPLIT_TERMS 4096

// The multiplier of the hash of a column.
#define GOLDEN_RATIO 0x9e3779b9u

// What the survey has found out about one row.
typedef struct {
    // The columns that the row can reach are from..to.
    Index from;
    Index to;
    u32 terms;
    // The groups that may share the row's sums.
    u16 splits;
    // Whether the band cuts terms off.
    u16 clipped;
} Survey;
CHECK_SIZE(Survey, SURVEY_BYTES);

#define LONG_ROW 0xffffu

FUNCTION bool is_long(const Panel* panel, u32 row) {
    return panel->lengths == 0 || global_at(u16, panel->lengths)[row] == LONG_ROW;
}

// Two lists share each array, one from each end, since no row is in both.
FUNCTION GLOBAL u32* listed_row(const Panel* panel, u32 kind, u32 index) {
    const u32 from_start = kind % 2 == 0 ? index : panel->rows - 1 - index;
    return global_at(u32, panel->lists) + (u64)(kind / 2) * panel->rows + from_start;
}

// The rows that take a whole group, heaviest kind first.
FUNCTION u32 group_row(const Panel* panel, u32 index) {
    const u32 heavy = status_of(panel->report)->listed[HEAVY_ROWS];
    return index < heavy ? *listed_row(panel, HEAVY_ROWS, index) : *listed_row(panel, GROUP_ROWS, index - heavy);
}

// Hands out the numbers below `tasks`, and then one that is not to each group. The last of those resets the counter.
FUNCTION u32 next_task(Report report, u32 tasks, LOCAL u32* shared) {
    if (tasks == 0) {
        return 0;
    }
    if (local_id() == 0) {
        *shared = fetch_add(&status_of(report)->ticket, 1u);
        if (*shared == tasks + group_count() - 1) {
            status_of(report)->ticket = 0;
        }
    }
    group_sync();
    const u32 task = *shared;
    group_sync();
    return task;
}

// Whether C's arrays are too short for its entries.
FUNCTION bool lacks_room(const Panel* panel) {
    const i64 nnz = row_start(&panel->c, panel->c.rows);
    if (nnz > panel->c.nnz) {
        publish_fault(panel->report, fault_code(ROLE_C, FAULT_ROOM, nnz));
    }
    return nnz > panel->c.nnz;
}

FUNCTION bool ascends(const Panel* panel, u32 role) { return status_of(panel->report)->descents[role] == 0; }

// The part of a row of C in the columns from..from + width.
typedef struct {
    i64 row;
    Index from;
    Index width;
    // Whether enough of the row lies outside that it pays to search for the part inside.
    bool clipped;
} Piece;

// Narrows an ascending row to the piece. The two searches run side by side, to overlap their loads.
FUNCTION Span narrow(const CsrRecord* matrix, Span span, Piece piece) {
    const i64 too_short_to_search = 4;
    if (span.end - span.start <= too_short_to_search) {
        return span;
    }
    Index len = (Index)(span.end - span.start);
    Index start = 0;
    Index end = 0;
    while (len > 0) {
        const Index step = (len + 1) / 2;
        const Index at_start = column_at(matrix, span.start + start + step - 1);
        const Index at_end = column_at(matrix, span.start + end + step - 1);
        start += at_start < piece.from ? len - len / 2 : 0;
        end += at_end < piece.from + piece.width ? len - len / 2 : 0;
        len /= 2;
    }
    span.end = span.start + end;
    span.start += start;
    return span;
}

// The entries of D that may lie in the piece.
FUNCTION Span addend_span(const Panel* panel, Piece piece) {
    const Span span = row_span(&panel->d, piece.row);
    return piece.clipped && ascends(panel, ROLE_D) ? narrow(&panel->d, span, piece) : span;
}

// A team's share of these arrays describes the entries of the tile that make terms.
typedef struct {
    // An entry's terms are numbered below this.
    u32 ends[GROUP_SIZE];
    // Term t of an entry uses position t + origin of B.
    i64 origins[GROUP_SIZE];
#if BUNDLED
    u32 lens[GROUP_SIZE];
#endif
    u64 partials[SUB_GROUPS];
    u32 task;
} Tiles;

typedef struct {
    LOCAL u32* ends;
    LOCAL i64* origins;
#if BUNDLED
    LOCAL u32* lens;
#endif
    u32 entries;
    u32 terms;
    // The place of this member's entry in the tile, or NO_SLOT.
    u32 mine;
    // No later than the entry of the sub-group's next term.
    u32 cursor;
} Tile;

#define NO_ENTRY ((i64)-1)

// The entries of A that a member sifts at once.
#define SIFTED 8

// As `take_entry`, for a whole group. It looks at several tiles' entries, and leaves out those whose row of B is empty.
FUNCTION i64 take_useful_entry(Team team, LOCAL Tiles* tiles, const Panel* panel, Span* rest) {
    const i64 start = rest->start;
    const u32 first = (team.rank - lane_id()) * SIFTED + lane_id();
    Index rows[SIFTED];
    UNROLL
    for (u32 i = 0; i < SIFTED; i++) {
        rows[i] = column_at(&panel->a, least_i64(start + first + i * SUB_GROUP_SIZE, rest->end - 1));
    }
    u32 useful = 0;
    UNROLL
    for (u32 i = 0; i < SIFTED; i++) {
        const bool has_terms = raw_offset(&panel->b, rows[i]) != raw_offset(&panel->b, (i64)rows[i] + 1);
        useful |= (u32)(has_terms & (start + first + i * SUB_GROUP_SIZE < rest->end)) << i;
    }
    // Its barrier also waits for the readers of the tile before, whose ends now give way to the useful entries.
    const Sums counts = across_sub_groups(team, lane_sum(count_ones(useful)));
    u32 before = (u32)counts.before;
    UNROLL
    for (u32 i = 0; i < SIFTED; i++) {
        const u32 lanes = lanes_where(useful >> i & 1);
        if (useful >> i & 1 && before + lanes_below(lanes) < team.size) {
            tiles->ends[before + lanes_below(lanes)] = first + i * SUB_GROUP_SIZE;
        }
        before += count_ones(lanes);
    }
    group_sync();
    rest->start += counts.total > team.size ? tiles->ends[team.size - 1] + 1 : team.size * SIFTED;
    return team.rank < counts.total ? start + tiles->ends[team.rank] : NO_ENTRY;
}

// Takes the next tile's entries of A from `rest`, and returns the position of this member's, or NO_ENTRY.
FUNCTION i64 take_entry(Team team, LOCAL Tiles* tiles, const Panel* panel, Span* rest) {
    const bool most_are_empty = 2 * panel->b.nnz < panel->b.rows;
    if (team.size > SUB_GROUP_SIZE && most_are_empty && rest->end - rest->start > team.size) {
        return take_useful_entry(team, tiles, panel, rest);
    }
    const i64 mine = rest->start + team.rank;
    rest->start += team.size;
    return mine < rest->end ? mine : NO_ENTRY;
}

// Describes the entries that the members have taken. The team must sync before it uses the tile.
FUNCTION Tile load_tile(Team team, LOCAL Tiles* tiles, const Panel* panel, i64 entry, Piece piece, bool ascending) {
    Span span;
    span.start = 0;
    span.end = 0;
    if (entry != NO_ENTRY) {
        span = row_span(&panel->b, column_at(&panel->a, entry));
        if (piece.clipped && ascending) {
            span = narrow(&panel->b, span, piece);
        }
    }
    const u32 len = (u32)(BUNDLED ? (span.end - span.start + DEPTH - 1) / DEPTH : span.end - span.start);
    const u32 busy = lanes_where(len != 0);
    const u32 inclusive = lane_scan(len);
    const u32 terms = lane_sum(len);
    // Its barrier also waits for the readers of the tile before.
    const Sums sums = across_sub_groups(team, (u64)count_ones(busy) << 32 | terms);

    Tile tile;
    tile.ends = tiles->ends + team.first;
    tile.origins = tiles->origins + team.first;
#if BUNDLED
    tile.lens = tiles->lens + team.first;
#endif
    tile.entries = (u32)(sums.total >> 32);
    tile.terms = (u32)sums.total;
    tile.mine = len != 0 ? (u32)(sums.before >> 32) + lanes_below(busy) : NO_SLOT;
    tile.cursor = 0;
    if (len != 0) {
        const u32 end = (u32)sums.before + inclusive;
        tile.ends[tile.mine] = end;
        tile.origins[tile.mine] = span.start + len - end;
#if BUNDLED
        tile.lens[tile.mine] = (u32)(span.end - span.start);
#endif
    }
    return tile;
}

// A term for each member, at each depth.
typedef struct {
    // Its entry in the tile, and its column and position in B. Past the last term, the column is NO_INDEX.
    u32 entries[DEPTH];
    Index columns[DEPTH];
    i64 positions[DEPTH];
} Terms;

// How many terms past `first` the entry that this lane looks at ends. Lane 0 looks at the cursor's.
FUNCTION u32 distance_to_end(const Tile* tile, u32 first) {
    const u32 entry = tile->cursor + lane_id();
    const u32 end = tile->ends[least(entry, tile->entries - 1)];
    return entry >= tile->entries ? NO_SLOT : end > first ? end - first : 0;
}

// The entry of the term `first` + lane. Each lane looks at one entry, and marks the term with which it ends.
FUNCTION u32 seek(Team team, Tile* tile, u32 first) {
    for (u32 passed = SUB_GROUP_SIZE; team.size > SUB_GROUP_SIZE && passed == SUB_GROUP_SIZE;) {
        passed = count_ones(lanes_where(distance_to_end(tile, first) == 0));
        tile->cursor += passed;
    }
    const u32 distance = distance_to_end(tile, first);
    const u32 last_terms = lane_sum(distance <= SUB_GROUP_SIZE ? 1u << (distance - 1) : 0);
    const u32 entry = tile->cursor + lanes_below(last_terms);
    tile->cursor += count_ones(last_terms);
    return least(entry, tile->entries - 1);
}

#if BUNDLED
// Loads the columns of the team's bundles from `first` on. Those past an entry's last are NO_INDEX.
FUNCTION void load_bundles(Index* columns, Team team, Tile* tile, const CsrRecord* b, u32 first) {
    const u32 bundle = least(first + team.rank, tile->terms - 1);
    const u32 entry = seek(team, tile, first + team.rank - lane_id());
    const u32 len = tile->lens[entry];
    const u32 bundles = (len + DEPTH - 1) / DEPTH;
    // How many of the entry's terms lie from this bundle's first on.
    const u32 left = first + team.rank < tile->terms ? len - bundles + tile->ends[entry] - bundle : 0;
    GLOBAL const Index* stored = global_at(Index, b->columns) + tile->origins[entry] + bundle;
    UNROLL
    for (u32 i = 0; i < DEPTH; i++) {
        columns[i] = stored[i * bundles < left ? i * bundles : 0];
    }
    UNROLL
    for (u32 i = 0; i < DEPTH; i++) {
        columns[i] = (columns[i] - b->base) | (i * bundles < left ? 0 : NO_INDEX);
    }
}
#endif

// Loads the team's terms from `first` on. The loads come last and under no branch, so that they overlap.
FUNCTION Terms load_terms(Team team, Tile* tile, const CsrRecord* b, u32 first) {
    Terms terms;
    UNROLL
    for (u32 i = 0; i < DEPTH; i++) {
        const u32 term = first + i * team.size + team.rank;
        terms.entries[i] = term - lane_id() < tile->terms ? seek(team, tile, term - lane_id()) : tile->entries - 1;
        terms.positions[i] = tile->origins[terms.entries[i]] + least(term, tile->terms - 1);
    }
    UNROLL
    for (u32 i = 0; i < DEPTH; i++) {
        const Index column = column_at(b, terms.positions[i]);
        terms.columns[i] = column | (first + i * team.size + team.rank < tile->terms ? 0 : NO_INDEX);
    }
    return terms;
}
