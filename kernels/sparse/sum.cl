// The values of C, given its sorted pattern.
//
// A team holds a chunk of a row in local memory, and each term finds its slot there in a table or by binary search.
// Terms are loaded and placed in parallel, but added in the order of a serial loop, with no atomics. Where rows of B
// are long and ascend, they are added in rounds, one entry of A at a time, since the columns of one row never meet.
// A sub-group takes such rows one by one, if they fill enough of its lanes.
// Otherwise the sub-groups take turns, and within each the lanes that want the same slot do.
//
// What is written is a sparse C, a dense C, or the map of each entry's terms that later passes replay.

#if WRITES_MAP
// A factor is a position, and a sum is where the entry's next pair of positions goes.
typedef u32 Factor;
typedef u32 Sum;

typedef MapTarget Target;

FUNCTION Factor factor_at(const CsrRecord* matrix, i64 position) { return (u32)position; }
FUNCTION Sum first_sum(const Target* target, i64 entry) {
    return target->pairs ? global_at(u32, target->starts)[entry] : 0;
}

FUNCTION Sum add_term(const Target* target, Factor a, Factor b, Sum sum) {
    if (target->pairs) {
        global_at(u64, target->pairs)[sum] = (u64)b << 32 | a;
    }
    return sum + 1;
}
#else
typedef Value Factor;
typedef Value Sum;

typedef struct {
    // For a dense C, in elements.
    i64 row_stride;
    i64 column_stride;
    Scalars scalars;
} Target;
CHECK_SIZE(Target, VALUES_TARGET_BYTES);

FUNCTION Factor factor_at(const CsrRecord* matrix, i64 position) { return value_at(matrix, position); }
FUNCTION Sum first_sum(const Target* target, i64 entry) { return zero(); }
FUNCTION Sum add_term(const Target* target, Factor a, Factor b, Sum sum) { return madd(a, b, sum); }
#endif

// Each team has its share of `room` for a chunk's sums and, after them, its columns or its table.
#define ROOM_PER_ITEM (SLOTS_PER_ITEM * (u32)(sizeof(Sum) + sizeof(Index)))
#define NOT_IN_TABLE 0xffffu

// A sub-group takes one entry of A at a time if that keeps so many lanes busy.
#define FEWEST_BUSY_LANES 14

typedef struct {
    bytes16 room[GROUP_SIZE * ROOM_PER_ITEM / 16];
    Tiles tiles;
    Factor factors[GROUP_SIZE];
} Storage;

typedef struct {
    Piece piece;
    u32 len;
    LOCAL Sum* sums;
    // Where the columns or the table start, in bytes of the group's room.
    u32 index;
    // Whether there is a table, with a u16 slot for each column of the piece.
    bool tabled;
} Chunk;

FUNCTION Chunk make_chunk(Team team, LOCAL Storage* storage, i64 row, Index from, Index width, u32 len) {
    const u32 sums_bytes = (len * (u32)sizeof(Sum) + INDEX_BYTES - 1) / INDEX_BYTES * INDEX_BYTES;
    Chunk chunk;
    chunk.piece.row = row;
    chunk.piece.from = from;
    chunk.piece.width = width;
    chunk.len = len;
    chunk.sums = (LOCAL Sum*)((LOCAL u8*)storage->room + team.first * ROOM_PER_ITEM);
    chunk.index = team.first * ROOM_PER_ITEM + sums_bytes;
    chunk.tabled = width <= (team.size * ROOM_PER_ITEM - sums_bytes) / 2;
    return chunk;
}

FUNCTION LOCAL Index* column_in(LOCAL Storage* storage, u32 bytes) {
    return (LOCAL Index*)((LOCAL u8*)storage->room + bytes);
}
FUNCTION LOCAL u16* table_of(LOCAL Storage* storage, const Chunk* chunk) {
    return (LOCAL u16*)column_in(storage, chunk->index);
}

// The slot of each of `count` columns, or NO_SLOT. The searches run side by side.
FUNCTION void find_slots(LOCAL Storage* storage, const Chunk* chunk, const Index* columns, u32* slots, u32 count) {
    if (WRITES_DENSE || chunk->tabled) {
        UNROLL
        for (u32 i = 0; i < count; i++) {
            const Index offset = columns[i] - chunk->piece.from;
            const u32 inside = offset < chunk->piece.width ? (u32)offset : 0;
            const u32 slot = WRITES_DENSE ? inside : table_of(storage, chunk)[inside];
            slots[i] = offset < chunk->piece.width && slot != NOT_IN_TABLE ? slot : NO_SLOT;
        }
        return;
    }
    u32 found[DEPTH];
    UNROLL
    for (u32 i = 0; i < count; i++) {
        found[i] = chunk->index;
    }
    NO_UNROLL
    for (u32 len = chunk->len; len > 1;) {
        // Long steps are odd, since powers of two would put every lane on one bank.
        const u32 step = len > SUB_GROUP_SIZE ? (len / 2 - 1) | 1 : len / 2;
        UNROLL
        for (u32 i = 0; i < count; i++) {
            const u32 probe = found[i] + step * INDEX_BYTES;
            found[i] = *column_in(storage, probe) <= columns[i] ? probe : found[i];
        }
        len -= step;
    }
    UNROLL
    for (u32 i = 0; i < count; i++) {
        slots[i] = *column_in(storage, found[i]) == columns[i] ? (found[i] - chunk->index) / INDEX_BYTES : NO_SLOT;
    }
}

// Adds one term for each of the first `members` members, lower ranks first where they meet.
FUNCTION void add_in_turn(Team team, const Target* target, const Chunk* chunk, u32 members, u32 slot, Factor a,
                          Factor b) {
    u32 peers = lanes_where(slot != NO_SLOT);
    NO_UNROLL
    for (u32 bit = 1; bit < chunk->len; bit *= 2) {
        const u32 set = lanes_where(slot & bit);
        peers &= slot & bit ? set : ~set;
    }
    const u32 my_turn = slot != NO_SLOT ? lanes_below(peers) : NO_SLOT;
    u32 turns = 0;
    while (any_lane(my_turn == turns)) {
        turns++;
    }
    team_sync(team);
    NO_UNROLL
    for (u32 first = 0; first < least(members, team.size); first += SUB_GROUP_SIZE) {
        NO_UNROLL
        for (u32 turn = first == team.rank - lane_id() ? 0 : turns; turn < turns; turn++) {
            if (turn == my_turn) {
                chunk->sums[slot] = add_term(target, a, b, chunk->sums[slot]);
            }
            sub_group_sync();
        }
        team_sync(team);
    }
}

// Adds one term for each member, entry by entry. The terms end at `end`, and `round` is the first one's entry.
FUNCTION void add_in_rounds(Team team, const Target* target, const Chunk* chunk, const Tile* tile, u32 end, u32* round,
                            u32 entry, u32 slot, Factor a, Factor b) {
    const u32 my_round = slot != NO_SLOT ? entry : NO_SLOT;
    LOCAL Sum* sum = chunk->sums + (slot != NO_SLOT ? slot : 0);
    if (team.size == SUB_GROUP_SIZE) {
        const u32 last = from_lane(entry, SUB_GROUP_SIZE - 1);
        NO_UNROLL
        for (u32 next = *round; next <= last; next++) {
            if (next == my_round) {
                *sum = add_term(target, a, b, *sum);
            }
            sub_group_sync();
        }
        *round = last;
        return;
    }
    for (u32 round_end = 0; round_end < end;) {
        round_end = tile->ends[*round];
        if (*round == my_round) {
            *sum = add_term(target, a, b, *sum);
        }
        // The terms of one entry never meet, so only its last round needs the barrier.
        if (round_end <= end) {
            group_sync();
            ++*round;
        }
    }
}

// Whether the rows of B in a sub-group's tile would keep most lanes busy if they went one at a time.
FUNCTION bool fills_lanes(const Tile* tile) {
    const u32 entry = lane_id();
    const u32 len = entry < tile->entries ? tile->ends[entry] - (entry > 0 ? tile->ends[entry - 1] : 0) : 0;
    const u32 steps = lane_sum((len + SUB_GROUP_SIZE - 1) / SUB_GROUP_SIZE);
    return steps <= tile->terms / FEWEST_BUSY_LANES;
}

// Adds a sub-group's tile, whose rows of B ascend. The lanes take terms of one entry at a time, so they need neither seek
// their entries nor take turns.
FUNCTION void add_by_entries(Team team, LOCAL Storage* storage, const Panel* panel, const Target* target,
                             const Chunk* chunk, const Tile* tile) {
    u32 entry = 0;
    for (u32 first = 0; first < tile->terms;) {
        Index columns[DEPTH];
        Factor left[DEPTH];
        Factor right[DEPTH];
        bool exists[DEPTH];
        UNROLL
        for (u32 i = 0; i < DEPTH; i++) {
            const u32 end = tile->ends[entry];
            const i64 position = tile->origins[entry] + least(first + lane_id(), end - 1);
            exists[i] = first + lane_id() < end;
            columns[i] = column_at(&panel->b, position);
            left[i] = storage->factors[team.first + entry];
            right[i] = factor_at(&panel->b, position);
            first = least(first + SUB_GROUP_SIZE, end);
            entry += first == end && end < tile->terms;
        }
        u32 slots[DEPTH];
        find_slots(storage, chunk, columns, slots, DEPTH);
        UNROLL
        for (u32 i = 0; i < DEPTH; i++) {
            if (exists[i] & (slots[i] != NO_SLOT)) {
                chunk->sums[slots[i]] = add_term(target, left[i], right[i], chunk->sums[slots[i]]);
            }
            sub_group_sync();
        }
    }
}

FUNCTION void add_tile(Team team, LOCAL Storage* storage, const Panel* panel, const Target* target,
                       const Chunk* chunk, Tile* tile, bool ascending) {
    // With fewer terms than this for each entry, turns are quicker than rounds.
    const u32 terms_per_round = team.size == SUB_GROUP_SIZE ? 3 : 20;
    const bool in_rounds = ascending && (tile->entries <= 8 || tile->terms >= terms_per_round * tile->entries);
    u32 round = 0;
    for (u32 first = 0; first < tile->terms; first += DEPTH * team.size) {
        const Terms terms = load_terms(team, tile, &panel->b, first);
        Factor factors[DEPTH];
        UNROLL
        for (u32 i = 0; i < DEPTH; i++) {
            factors[i] = factor_at(&panel->b, terms.positions[i]);
        }
        u32 slots[DEPTH];
        find_slots(storage, chunk, terms.columns, slots, DEPTH);
        UNROLL
        for (u32 i = 0; i < DEPTH; i++) {
            const u32 start = first + i * team.size;
            if (start >= tile->terms) {
                break;
            }
            const Factor a = storage->factors[team.first + terms.entries[i]];
            if (in_rounds) {
                const u32 end = least(tile->terms, start + team.size);
                add_in_rounds(team, target, chunk, tile, end, &round, terms.entries[i], slots[i], a, factors[i]);
            } else {
                add_in_turn(team, target, chunk, tile->terms - start, slots[i], a, factors[i]);
            }
        }
    }
}

// Adds all the terms of a chunk whose index and first sums the team has stored. It syncs before and after.
FUNCTION void add_terms(Team team, LOCAL Storage* storage, const Panel* panel, const Target* target,
                        const Chunk* chunk) {
    const bool ascending = ascends(panel, ROLE_B);
    for (Span rest = row_span(&panel->a, chunk->piece.row); rest.start < rest.end;) {
        const i64 entry = take_entry(team, &storage->tiles, panel, &rest);
        const Factor a = factor_at(&panel->a, entry != NO_ENTRY ? entry : rest.end - 1);
        Tile tile = load_tile(team, &storage->tiles, panel, entry, chunk->piece, ascending);
        if (tile.mine != NO_SLOT) {
            storage->factors[team.first + tile.mine] = a;
        }
        team_sync(team);
        if (team.size == SUB_GROUP_SIZE && ascending && fills_lanes(&tile)) {
            add_by_entries(team, storage, panel, target, chunk, &tile);
        } else {
            add_tile(team, storage, panel, target, chunk, &tile, ascending);
        }
    }
    team_sync(team);
}

#if WRITES_DENSE
FUNCTION void sum_dense(Team team, LOCAL Storage* storage, const Panel* panel, const Target* target) {
    const i64 room = team.size * SLOTS_PER_ITEM;
    const i64 chunks = (panel->b.cols + room - 1) / room;
    for (i64 task = global_id() / team.size; task < panel->a.rows * chunks; task += global_count() / team.size) {
        const i64 row = task / chunks;
        const i64 from = most_i64(task % chunks * room, row + panel->lowest);
        const i64 to = least_i64(least_i64((task % chunks + 1) * room, panel->b.cols), row + panel->highest + 1);
        if (from >= to) {
            continue;
        }
        Chunk chunk = make_chunk(team, storage, row, (Index)from, (Index)(to - from), (u32)(to - from));
        chunk.piece.clipped = chunk.len < panel->b.cols;
        for (u32 slot = team.rank; slot < chunk.len; slot += team.size) {
            chunk.sums[slot] = zero();
        }
        add_terms(team, storage, panel, target, &chunk);
        for (u32 slot = team.rank; slot < chunk.len; slot += team.size) {
            GLOBAL Value* c =
                global_at(Value, panel->c.values) + row * target->row_stride + (from + slot) * target->column_stride;
            const Value sum = scaled(&target->scalars, chunk.sums[slot]);
            *c = panel->added ? madd(*c, beta_of(&target->scalars), sum) : sum;
        }
    }
}

KERNEL(GROUP_SIZE) void NAMED(sum_rows)(const Panel panel, const Target target) {
    LOCAL_STORAGE Storage storage;
    if (halted(panel.report)) {
        return;
    }
    if (panel.b.cols <= SUB_GROUP_SIZE * SLOTS_PER_ITEM) {
        sum_dense(make_team(SUB_GROUP_SIZE, storage.tiles.partials), &storage, &panel, &target);
    } else {
        sum_dense(make_team(GROUP_SIZE, storage.tiles.partials), &storage, &panel, &target);
    }
}
#else

FUNCTION void finish_chunk(Team team, LOCAL Storage* storage, const Panel* panel, const Target* target,
                           const Chunk* chunk, i64 start) {
#if WRITES_MAP
    for (u32 slot = team.rank; slot < chunk->len && !target->pairs; slot += team.size) {
        global_at(u32, target->starts)[start + slot + 1] = chunk->sums[slot];
    }
#else
    if (panel->added) {
        for (u32 slot = team.rank; slot < chunk->len; slot += team.size) {
            chunk->sums[slot] = scaled(&target->scalars, chunk->sums[slot]);
        }
        team_sync(team);
        for (Span rest = addend_span(panel, chunk->piece); rest.start < rest.end; rest.start += team.size) {
            const i64 position = least_i64(rest.start + team.rank, rest.end - 1);
            const Index column = rest.start + team.rank < rest.end ? column_at(&panel->d, position) : NO_INDEX;
            u32 slot;
            find_slots(storage, chunk, &column, &slot, 1);
            const u32 members = (u32)least_i64(team.size, rest.end - rest.start);
            add_in_turn(team, target, chunk, members, slot, value_at(&panel->d, position), beta_of(&target->scalars));
        }
    }
    for (u32 slot = team.rank; slot < chunk->len; slot += team.size) {
        const Value sum = chunk->sums[slot];
        global_at(Value, panel->c.values)[start + slot] = panel->added ? sum : scaled(&target->scalars, sum);
    }
#endif
}

// Stores the chunk's index and first sums. Its entries start at `start` in C.
FUNCTION void start_chunk(Team team, LOCAL Storage* storage, const CsrRecord* c, const Target* target,
                          const Chunk* chunk, i64 start) {
    // The chunk before was laid out differently, and others may still be reading it.
    team_sync(team);
    if (chunk->tabled && chunk->len < chunk->piece.width) {
        for (u32 pair = team.rank; 2 * pair < chunk->piece.width; pair += team.size) {
            ((LOCAL u32*)table_of(storage, chunk))[pair] = NOT_IN_TABLE << 16 | NOT_IN_TABLE;
        }
        team_sync(team);
    }
    for (u32 first = team.rank; first < chunk->len; first += DEPTH * team.size) {
        Index columns[DEPTH];
        UNROLL
        for (u32 i = 0; i < DEPTH; i++) {
            columns[i] = column_at(c, start + least(first + i * team.size, chunk->len - 1));
        }
        UNROLL
        for (u32 i = 0; i < DEPTH; i++) {
            const u32 slot = first + i * team.size;
            if (slot >= chunk->len) {
                break;
            }
            chunk->sums[slot] = first_sum(target, start + slot);
            if (!chunk->tabled) {
                column_in(storage, chunk->index)[slot] = columns[i];
            } else if (columns[i] - chunk->piece.from < chunk->piece.width) {
                table_of(storage, chunk)[columns[i] - chunk->piece.from] = (u16)slot;
            }
        }
    }
}

// Cuts the row into equal chunks that fit, `wanted` at least, and sums those that fall to this one of its `parts`.
FUNCTION void sum_row(Team team, LOCAL Storage* storage, const Panel* panel, const Target* target, u32 listed,
                      u32 part, u32 parts, u32 wanted) {
    const i64 row = panel->first_row + listed;
    const Span entries = row_span(&panel->c, row);
    const u32 len = (u32)(entries.end - entries.start);
    const u32 needed = (len + team.size * SLOTS_PER_ITEM - 1) / (team.size * SLOTS_PER_ITEM);
    const u32 chunks = needed > wanted ? needed : wanted;
    const u32 share = chunks <= 1 ? len : (len + chunks - 1) / chunks;
    for (u32 index = part; index < chunks && index * share < len; index += parts) {
        const i64 start = entries.start + index * share;
        const u32 count = least(share, len - index * share);
        const Index from = column_at(&panel->c, start);
        Chunk chunk = make_chunk(team, storage, row, from, column_at(&panel->c, start + count - 1) - from + 1, count);
        chunk.piece.clipped = chunks > 1;
        start_chunk(team, storage, &panel->c, target, &chunk, start);
        add_terms(team, storage, panel, target, &chunk);
        finish_chunk(team, storage, panel, target, &chunk, start);
    }
}

KERNEL_RESIDENT(GROUP_SIZE, RESIDENT) void NAMED(sum_rows)(const Panel panel, const Target target) {
    LOCAL_STORAGE Storage storage;
    if (halted(panel.report) || lacks_room(&panel)) {
        return;
    }
    GLOBAL const u32* listed = status_of(panel.report)->listed;
    const u32 heavy = listed[HEAVY_ROWS];
    const u32 splits = least(listed[SPLITS], panel.split_capacity);
    const u32 tasks = heavy + splits + listed[GROUP_ROWS];
    // A row that would keep its group long after the others have finished is cut finer than it has to be.
    const u32 fair_terms =
        (u32)least_i64(most_i64(SPLIT_TERMS, status_of(panel.report)->terms / (2 * group_count())), NO_SLOT);
    const Team group = make_team(GROUP_SIZE, storage.tiles.partials);
    for (u32 task; (task = next_task(panel.report, tasks, &storage.tiles.task)) < tasks;) {
        Split split;
        if (task - heavy < splits) {
            split = global_at(Split, panel.splits)[task - heavy];
        } else {
            split.row = group_row(&panel, task < heavy ? task : task - splits);
            split.part = 0;
        }
        const Survey row = global_at(Survey, panel.surveys)[split.row];
        sum_row(group, &storage, &panel, &target, split.row, split.part, row.splits,
                least(row.splits, row.terms / fair_terms));
    }
    const Team sub_group = make_team(SUB_GROUP_SIZE, storage.tiles.partials);
    const u32 light = listed[SUB_GROUP_ROWS];
    for (u32 task = (u32)global_id() / SUB_GROUP_SIZE; task < light; task += group_count() * SUB_GROUPS) {
        sum_row(sub_group, &storage, &panel, &target, *listed_row(&panel, SUB_GROUP_ROWS, task), 0, 1, 1);
    }
}
#endif
