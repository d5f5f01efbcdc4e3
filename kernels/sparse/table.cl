// Short rows, by hashing. One work-item walks a row's terms in order, and keeps its columns and sums in local memory,
// in order of arrival. A table of bytes finds a column's place among them. At the end, a column's position in C is the
// number of smaller ones.
//
// The work-items' arrays are interleaved, so that lanes do not meet on a bank, and none needs an atomic.

// The entries of A that are loaded together, and the terms of each.
#define AHEAD 4
#define WIDTH 4

// The columns that are ranked at a time, and the lanes that store one row.
#define RANKED 8
#define STORERS 4

// A sub-group that has given up all its rows leaves this many more sets of them untried.
#define REST 15

// Item i of a work-item's array is at i * SHORT_GROUP_SIZE. Places count from 1: place 0 marks a free slot, and
// its column is NO_INDEX.
typedef struct {
    LOCAL u8* places;
    LOCAL Index* columns;
#if PARTS > 0
    LOCAL Value* sums;
#endif
    // More than the limit if a column did not fit.
    u32 len;
    // The columns that are wanted, as B numbers them.
    Index from;
    Index width;
    // Makes the hash of the first column 0, so that the rows of a mesh all probe alike.
    u32 salt;
} Table;

FUNCTION Table make_table(LOCAL u8* pool, Limits limits) {
    Table table;
    table.places = pool + local_id();
    table.columns = (LOCAL Index*)(pool + SHORT_GROUP_SIZE * limits.slots) + local_id();
    table.columns[0] = NO_INDEX;
#if PARTS > 0
    table.sums = (LOCAL Value*)(pool + SHORT_GROUP_SIZE * (limits.slots + (limits.len + 1) * INDEX_BYTES)) + local_id();
#endif
    return table;
}

// The sub-group frees its tables together, 16 bytes at a time.
FUNCTION void clear_tables(LOCAL u8* pool, Limits limits) {
    const bytes16 blank = four_of(0);
    LOCAL u8* first = pool + local_id() - lane_id() + lane_id() % 2 * 16;
    sub_group_sync();
    NO_UNROLL
    for (u32 slot = lane_id() / 2; slot < limits.slots; slot += SUB_GROUP_SIZE / 2) {
        *(LOCAL bytes16*)(first + slot * SHORT_GROUP_SIZE) = blank;
    }
    sub_group_sync();
}

// An entry of A, and the positions of the row of B that it multiplies.
typedef struct {
    u32 start;
    u32 end;
#if PARTS > 0
    Value factor;
#endif
} Multiplier;

// A load under a condition would be waited for at once. So what does not exist is read from the first position of all.
FUNCTION Multiplier load_multiplier(const Panel* panel, i64 position, bool exists) {
    // B's offsets fit 32 bits, whatever their type.
    const u32 stride = panel->b.wide_offsets ? 8 : 4;
    const u64 offsets = panel->b.offsets + (u64)column_at(&panel->a, exists ? position : 0) * stride;
    Multiplier entry;
    entry.end = *global_at(u32, offsets + stride) - panel->b.base;
    entry.start = *global_at(u32, offsets + (exists ? 0 : stride)) - panel->b.base;
#if PARTS > 0
    entry.factor = value_at(&panel->a, exists ? position : 0);
#endif
    return entry;
}

typedef struct {
    Index columns[WIDTH];
#if PARTS > 0
    Value values[WIDTH];
#endif
} Run;

// The entry's next terms.
FUNCTION Run load_run(const CsrRecord* b, Multiplier entry) {
    Run run;
    UNROLL
    for (u32 i = 0; i < WIDTH; i++) {
        const u32 position = i < entry.end - entry.start ? entry.start + i : 0;
        run.columns[i] = global_at(Index, b->columns)[position];
#if PARTS > 0
        run.values[i] = global_at(Value, b->values)[position];
#endif
    }
    return run;
}

FUNCTION u32 hash(Index column) { return ((u32)column + (u32)((u64)column >> 32)) * GOLDEN_RATIO; }

FUNCTION u32 home_slot(const Table* table, Limits limits, Index column) {
    return mul_high_u32(hash(column) + table->salt, limits.slots);
}

// Where the column is, or now goes. Only counting can find no room for it.
FUNCTION u32 find_place(Table* table, Limits limits, Index column, u32 slot) {
    u32 place = table->places[slot * SHORT_GROUP_SIZE];
    // No short circuit, so that there is only one branch.
    while ((place != 0) & (table->columns[place * SHORT_GROUP_SIZE] != column)) {
        slot = slot + 1 == limits.slots ? 0 : slot + 1;
        place = table->places[slot * SHORT_GROUP_SIZE];
    }
    if (place == 0) {
        place = ++table->len;
        if (PARTS > 0 || place <= limits.len) {
            table->places[slot * SHORT_GROUP_SIZE] = (u8)place;
            table->columns[place * SHORT_GROUP_SIZE] = column;
#if PARTS > 0
            table->sums[place * SHORT_GROUP_SIZE] = zero();
#endif
        }
    }
    return place;
}

// The terms of a run never meet, and most find their column at the first probe. So they go through each step together.
FUNCTION void add_run(Table* table, Limits limits, const Run* run, Multiplier entry) {
    bool wanted[WIDTH];
    u32 slots[WIDTH];
    u32 places[WIDTH];
    Index found[WIDTH];
    UNROLL
    for (u32 i = 0; i < WIDTH; i++) {
        wanted[i] = (i < entry.end - entry.start) & (run->columns[i] - table->from < table->width);
        slots[i] = home_slot(table, limits, run->columns[i]);
        places[i] = table->places[slots[i] * SHORT_GROUP_SIZE];
        found[i] = table->columns[places[i] * SHORT_GROUP_SIZE];
    }
    UNROLL
    for (u32 i = 0; i < WIDTH; i++) {
        if (wanted[i] & (found[i] != run->columns[i])) {
            places[i] = find_place(table, limits, run->columns[i], slots[i]);
        }
    }
#if PARTS > 0
    Value sums[WIDTH];
    UNROLL
    for (u32 i = 0; i < WIDTH; i++) {
        sums[i] = table->sums[places[i] * SHORT_GROUP_SIZE];
    }
    UNROLL
    for (u32 i = 0; i < WIDTH; i++) {
        if (wanted[i]) {
            table->sums[places[i] * SHORT_GROUP_SIZE] = madd(entry.factor, run->values[i], sums[i]);
        }
    }
#endif
}

// Fills a cleared table from this `span` of A, and returns the number of terms. It stops once a limit is passed.
FUNCTION u32 fill_table(Table* table, const Panel* panel, Limits limits, i64 row, Span span) {
    const i64 from = least_i64(most_i64(row + panel->lowest, 0), panel->b.cols);
    table->from = (Index)from + panel->b.base;
    table->width = (Index)(most_i64(least_i64(row + panel->highest + 1, panel->b.cols), from) - from);
    table->len = 0;
    table->salt = 0;
    u32 terms = 0;
    for (i32 left = (i32)(span.end - span.start); any_lane(left > 0); left -= AHEAD) {
        Multiplier entries[AHEAD];
        UNROLL
        for (u32 i = 0; i < AHEAD; i++) {
            entries[i] = load_multiplier(panel, span.start + i, (i32)i < left);
        }
        span.start += AHEAD;
        Run runs[AHEAD];
        UNROLL
        for (u32 i = 0; i < AHEAD; i++) {
            terms += least(entries[i].end - entries[i].start, limits.terms + 1);
            runs[i] = load_run(&panel->b, entries[i]);
        }
        table->salt = table->len == 0 ? 0 - hash(runs[0].columns[0]) : table->salt;
        // This keeps the compiler from putting a load off until its use.
        sub_group_sync();
        UNROLL
        for (u32 i = 0; i < AHEAD; i++) {
            add_run(table, limits, &runs[i], entries[i]);
            NO_UNROLL
            while ((entries[i].start += WIDTH) < entries[i].end && terms <= limits.terms && table->len <= limits.len) {
                const Run run = load_run(&panel->b, entries[i]);
                add_run(table, limits, &run, entries[i]);
            }
            sub_group_sync();
        }
        left = terms > limits.terms || table->len > limits.len ? 0 : left;
    }
    return terms;
}

#if PARTS == 0
KERNEL(SHORT_GROUP_SIZE) void NAMED(count_short)(const Panel panel, const Limits limits LOCAL_POOL_PARAMETER) {
    if (halted(panel.report)) {
        return;
    }
    const bool ascending = ascends(&panel, ROLE_B);
    Table table = make_table(LOCAL_POOL, limits);
    Tally tally = {0, 0, 0};
    u32 resting = 0;
    for (u32 first = first_short_row(); first < panel.rows; first += short_row_step()) {
        const u32 mine = first + local_id();
        const i64 row = panel.first_row + least(mine, panel.rows - 1);
        Span entries = row_span(&panel.a, row);
        const bool tried = ascending && resting == 0 && entries.end - entries.start <= limits.entries;
        entries.end = tried && mine < panel.rows ? entries.end : entries.start;
        clear_tables(LOCAL_POOL, limits);
        const u32 terms = fill_table(&table, &panel, limits, row, entries);
        const bool fits = tried && terms <= limits.terms && table.len <= limits.len;
        if (mine < panel.rows) {
            note_row(&tally, &panel, mine, fits ? table.len : LONG_ROW, terms);
        }
        resting = resting > 0 ? resting - 1 : any_lane(fits) ? 0 : REST;
    }
    publish_tally(tally, panel.report);
}
#endif

// Overwrites the table of places with the places in order of column.
FUNCTION void rank_columns(const Table* table) {
    for (u32 first = 1; first <= table->len; first += RANKED) {
        Index mine[RANKED];
        u32 ranks[RANKED];
        UNROLL
        for (u32 i = 0; i < RANKED; i++) {
            mine[i] = table->columns[least(first + i, table->len) * SHORT_GROUP_SIZE];
            ranks[i] = 0;
        }
        for (u32 place = 1; place <= table->len; place++) {
            const Index other = table->columns[place * SHORT_GROUP_SIZE];
            UNROLL
            for (u32 i = 0; i < RANKED; i++) {
                // The sign of the difference, since no column has its top bit set.
                ranks[i] += (u32)((other - mine[i]) >> (8 * INDEX_BYTES - 1));
            }
        }
        UNROLL
        for (u32 i = 0; i < RANKED; i++) {
            table->places[ranks[i] * SHORT_GROUP_SIZE] = (u8)least(first + i, table->len);
        }
    }
}

KERNEL(SHORT_GROUP_SIZE) void NAMED(write_short)(const Panel panel, const Limits limits, const Scalars scalars,
                                                 const u32 writes_columns LOCAL_POOL_PARAMETER) {
    if (halted(panel.report) || lacks_room(&panel)) {
        return;
    }
    Table table = make_table(LOCAL_POOL, limits);
    for (u32 first = first_short_row(); first < panel.rows; first += short_row_step()) {
        const u32 mine = first + local_id();
        const i64 row = panel.first_row + least(mine, panel.rows - 1);
        const i64 start = row_start(&panel.c, row);
        Span entries = row_span(&panel.a, row);
        entries.end = mine < panel.rows && !is_long(&panel, mine) ? entries.end : entries.start;
        clear_tables(LOCAL_POOL, limits);
        fill_table(&table, &panel, limits, row, entries);
        rank_columns(&table);
        sub_group_sync();
        NO_UNROLL
        for (u32 owner = lane_id() / STORERS; owner < SUB_GROUP_SIZE; owner += SUB_GROUP_SIZE / STORERS) {
            const i32 away = (i32)owner - (i32)lane_id();
            const i64 position = from_lane(start, owner);
            const u32 len = from_lane(table.len, owner);
            NO_UNROLL
            for (u32 at = lane_id() % STORERS; at < len; at += STORERS) {
                const i32 place = table.places[(i32)at * SHORT_GROUP_SIZE + away] * SHORT_GROUP_SIZE + away;
                if (writes_columns) {
                    set_column(&panel.c, position + at, table.columns[place] - panel.b.base);
                }
#if PARTS > 0
                global_at(Value, panel.c.values)[position + at] = scaled(&scalars, table.sums[place]);
#endif
            }
        }
    }
}
