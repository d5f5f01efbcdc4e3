// The values of C, given its sorted pattern.
//
// A team holds a chunk of a row in local memory, and each term finds its slot there by binary search. Terms are loaded
// and placed in parallel, but added in rounds, one entry of A at a time. The columns in a row of B are distinct, so a
// round needs no atomics, and every sum is formed in the order of a serial loop. If B's rows do not ascend they may
// hold duplicates, and then the terms that want the same slot queue for it instead.
//
// TARGET chooses what is written: a sparse C, a dense C, or the map of each entry's terms that later passes replay.

#if TARGET == TARGET_MAP
// A factor is a position, and a sum is where the entry's next pair of positions goes.
typedef u32 Factor;
typedef u32 Sum;

typedef struct {
    // Entry e has the pairs starts[e]..starts[e + 1].
    u64 starts;
    // While it is 0, the pairs are only counted, into starts[e + 1].
    u64 pairs;
} Target;

FUNCTION Factor factor_at(const Matrix* matrix, i64 position) { return (u32)position; }
FUNCTION Sum first_sum(const Target* target, i64 entry) { return target->pairs ? global_at(u32, target->starts)[entry] : 0; }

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

FUNCTION Factor factor_at(const Matrix* matrix, i64 position) { return value_at(matrix, position); }
FUNCTION Sum first_sum(const Target* target, i64 entry) { return zero(); }
FUNCTION Sum add_term(const Target* target, Factor a, Factor b, Sum sum) { return madd(a, b, sum); }
#endif

typedef struct {
    Tiles tiles;
    Sum sums[GROUP_SIZE * SLOTS_PER_ITEM];
    Factor factors[GROUP_SIZE];
    Index columns[GROUP_SIZE * SLOTS_PER_ITEM];
    // The first member that waits for a slot of each residue, or NO_SLOT.
    u32 claims[GROUP_SIZE];
} Storage;

typedef struct {
    Piece piece;
    u32 len;
    // Where the team's share of the group's columns and sums starts.
    u32 first_slot;
    LOCAL Index* all_columns;
    LOCAL Index* columns;
    LOCAL Sum* sums;
} Chunk;

FUNCTION Chunk make_chunk(Team team, LOCAL Storage* storage, i64 row, u32 len) {
    Chunk chunk;
    chunk.piece.row = row;
    chunk.len = len;
    chunk.first_slot = team.first * SLOTS_PER_ITEM;
    chunk.all_columns = storage->columns;
    chunk.columns = storage->columns + chunk.first_slot;
    chunk.sums = storage->sums + chunk.first_slot;
    return chunk;
}

// The slot of each of `count` columns, or NO_SLOT. The searches run side by side.
FUNCTION void find_slots(const Chunk* chunk, const Index* columns, u32* slots, u32 count) {
    if (chunk->piece.width == chunk->len) {
        UNROLL
        for (u32 i = 0; i < count; i++) {
            slots[i] = columns[i] - chunk->piece.from < chunk->len ? (u32)(columns[i] - chunk->piece.from) : NO_SLOT;
        }
        return;
    }
    // Counting in bytes from the group's first column saves arithmetic in the kernel's hottest loop.
    LOCAL const u8* all = (LOCAL const u8*)chunk->all_columns;
    u32 found[DEPTH];
    UNROLL
    for (u32 i = 0; i < count; i++) {
        found[i] = chunk->first_slot * INDEX_BYTES;
    }
    NO_UNROLL
    for (u32 len = chunk->len; len > 1;) {
        // Long steps are odd, since powers of two would put every lane on one bank.
        const u32 step = len > SUB_GROUP_SIZE ? (len / 2 - 1) | 1 : len / 2;
        UNROLL
        for (u32 i = 0; i < count; i++) {
            const u32 probe = found[i] + step * INDEX_BYTES;
            found[i] = *(LOCAL const Index*)(all + probe) <= columns[i] ? probe : found[i];
        }
        len -= step;
    }
    UNROLL
    for (u32 i = 0; i < count; i++) {
        slots[i] = *(LOCAL const Index*)(all + found[i]) == columns[i] ? found[i] / INDEX_BYTES - chunk->first_slot : NO_SLOT;
    }
}

// Adds one term for each member, lower ranks first where they meet.
FUNCTION void add_in_turn(Team team, LOCAL Storage* storage, const Target* target, const Chunk* chunk, u32 slot,
                          Factor a, Factor b) {
    LOCAL u32* claim = storage->claims + team.first + slot % team.size;
    bool waiting = slot != NO_SLOT;
    while (team_any(team, waiting)) {
        if (waiting) {
            fetch_min(claim, team.rank);
        }
        team_sync(team);
        const bool first = waiting && *claim == team.rank;
        team_sync(team);
        if (first) {
            chunk->sums[slot] = add_term(target, a, b, chunk->sums[slot]);
            *claim = NO_SLOT;
            waiting = false;
        }
    }
}

// Adds one term for each member, entry by entry. The terms end at `end`, and `round` is the first one's entry.
FUNCTION void add_in_rounds(Team team, const Target* target, const Tile* tile, u32 end, u32* round, u32 entry,
                            LOCAL Sum* sum, bool exists, Factor a, Factor b) {
    const u32 my_round = exists ? entry : NO_SLOT;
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

FUNCTION void add_tile(Team team, LOCAL Storage* storage, const Product* product, const Target* target,
                       const Chunk* chunk, Tile* tile, bool ascending) {
    u32 round = 0;
    for (u32 first = 0; first < tile->terms; first += DEPTH * team.size) {
        const Terms terms = load_terms(team, tile, &product->b, first);
        Factor factors[DEPTH];
        UNROLL
        for (u32 i = 0; i < DEPTH; i++) {
            factors[i] = factor_at(&product->b, terms.positions[i]);
        }
        u32 slots[DEPTH];
        find_slots(chunk, terms.columns, slots, DEPTH);
        UNROLL
        for (u32 i = 0; i < DEPTH; i++) {
            if (first + i * team.size >= tile->terms) {
                break;
            }
            const Factor a = storage->factors[team.first + terms.entries[i]];
            const u32 end = least(tile->terms, first + (i + 1) * team.size);
            const bool exists = slots[i] != NO_SLOT;
            if (ascending) {
                add_in_rounds(team, target, tile, end, &round, terms.entries[i], chunk->sums + (exists ? slots[i] : 0), exists, a, factors[i]);
            } else {
                add_in_turn(team, storage, target, chunk, slots[i], a, factors[i]);
            }
        }
    }
}

// Adds all the terms of a chunk whose columns and first sums the team has stored. It syncs before and after.
FUNCTION void add_terms(Team team, LOCAL Storage* storage, const Product* product, const Target* target, const Chunk* chunk) {
    const bool ascending = ascends(product, ROLE_B);
    for (Span rest = row_span(&product->a, chunk->piece.row); rest.start < rest.end; rest.start += team.size) {
        const Factor a = factor_at(&product->a, least_i64(rest.start + team.rank, rest.end - 1));
        Tile tile = load_tile(team, &storage->tiles, product, rest, chunk->piece, ascending);
        if (tile.mine != NO_SLOT) {
            storage->factors[team.first + tile.mine] = a;
        }
        team_sync(team);
        add_tile(team, storage, product, target, chunk, &tile, ascending);
    }
    team_sync(team);
}

#if TARGET == TARGET_DENSE
FUNCTION void sum_dense(Team team, LOCAL Storage* storage, const Product* product, const Target* target) {
    const i64 room = team.size * SLOTS_PER_ITEM;
    const i64 chunks = (product->b.cols + room - 1) / room;
    for (i64 task = global_id() / team.size; task < product->a.rows * chunks; task += global_count() / team.size) {
        const i64 row = task / chunks;
        const i64 from = most_i64(task % chunks * room, row + product->lowest);
        const i64 to = least_i64(least_i64((task % chunks + 1) * room, product->b.cols), row + product->highest + 1);
        if (from >= to) {
            continue;
        }
        Chunk chunk = make_chunk(team, storage, row, (u32)(to - from));
        chunk.piece.from = (Index)from;
        chunk.piece.width = chunk.len;
        chunk.piece.clipped = chunk.len < product->b.cols;
        for (u32 slot = team.rank; slot < chunk.len; slot += team.size) {
            chunk.sums[slot] = zero();
        }
        add_terms(team, storage, product, target, &chunk);
        for (u32 slot = team.rank; slot < chunk.len; slot += team.size) {
            GLOBAL Value* c = global_at(Value, product->c.values) + row * target->row_stride + (from + slot) * target->column_stride;
            const Value sum = scaled(&target->scalars, chunk.sums[slot]);
            *c = product->added ? madd(*c, beta_of(&target->scalars), sum) : sum;
        }
    }
}

KERNEL(GROUP_SIZE) void sum_rows(const Product product, const Target target) {
    LOCAL_STORAGE Storage storage;
    if (halted(product.report)) {
        return;
    }
    storage.claims[local_id()] = NO_SLOT;
    if (product.b.cols <= SUB_GROUP_SIZE * SLOTS_PER_ITEM) {
        sum_dense(make_team(SUB_GROUP_SIZE, storage.tiles.partials), &storage, &product, &target);
    } else {
        sum_dense(make_team(GROUP_SIZE, storage.tiles.partials), &storage, &product, &target);
    }
}
#else

FUNCTION void finish_chunk(Team team, LOCAL Storage* storage, const Product* product, const Target* target,
                           const Chunk* chunk, i64 start) {
#if TARGET == TARGET_MAP
    for (u32 slot = team.rank; slot < chunk->len && !target->pairs; slot += team.size) {
        global_at(u32, target->starts)[start + slot + 1] = chunk->sums[slot];
    }
#else
    if (product->added) {
        for (u32 slot = team.rank; slot < chunk->len; slot += team.size) {
            chunk->sums[slot] = scaled(&target->scalars, chunk->sums[slot]);
        }
        for (Span rest = addend_span(product, chunk->piece); rest.start < rest.end; rest.start += team.size) {
            const i64 position = least_i64(rest.start + team.rank, rest.end - 1);
            const Index column = rest.start + team.rank < rest.end ? column_at(&product->d, position) : NO_INDEX;
            u32 slot;
            find_slots(chunk, &column, &slot, 1);
            add_in_turn(team, storage, target, chunk, slot, value_at(&product->d, position), beta_of(&target->scalars));
        }
    }
    for (u32 slot = team.rank; slot < chunk->len; slot += team.size) {
        const Value sum = chunk->sums[slot];
        global_at(Value, product->c.values)[start + slot] = product->added ? sum : scaled(&target->scalars, sum);
    }
#endif
}

// Cuts the row into equal chunks that fit, and sums those that fall to this one of its `parts`.
FUNCTION void sum_row(Team team, LOCAL Storage* storage, const Product* product, const Target* target, u32 listed,
                      u32 part, u32 parts) {
    const i64 row = product->first_row + listed;
    const Span entries = row_span(&product->c, row);
    const u32 len = (u32)(entries.end - entries.start);
    const u32 chunks = (len + team.size * SLOTS_PER_ITEM - 1) / (team.size * SLOTS_PER_ITEM);
    const u32 share = chunks <= 1 ? len : (len + chunks - 1) / chunks;
    for (u32 index = part; index < chunks && index * share < len; index += parts) {
        const i64 start = entries.start + index * share;
        Chunk chunk = make_chunk(team, storage, row, least(share, len - index * share));
        chunk.piece.from = column_at(&product->c, start);
        chunk.piece.width = column_at(&product->c, start + chunk.len - 1) - chunk.piece.from + 1;
        chunk.piece.clipped = chunks > 1;
        for (u32 slot = team.rank; slot < chunk.len; slot += team.size) {
            chunk.columns[slot] = column_at(&product->c, start + slot);
            chunk.sums[slot] = first_sum(target, start + slot);
        }
        add_terms(team, storage, product, target, &chunk);
        finish_chunk(team, storage, product, target, &chunk, start);
    }
}

KERNEL_RESIDENT(GROUP_SIZE, RESIDENT) void sum_rows(const Product product, const Target target) {
    LOCAL_STORAGE Storage storage;
    if (halted(product.report) || lacks_room(&product)) {
        return;
    }
    storage.claims[local_id()] = NO_SLOT;
    GLOBAL const u32* listed = status_of(product.report)->listed;
    const u32 heavy = listed[HEAVY_ROWS];
    const u32 splits = least(listed[SPLITS], product.split_capacity);
    const u32 tasks = heavy + splits + listed[GROUP_ROWS];
    const Team group = make_team(GROUP_SIZE, storage.tiles.partials);
    for (u32 task; (task = next_task(product.report, tasks, &storage.tiles.task)) < tasks;) {
        Split split;
        if (task - heavy < splits) {
            split = global_at(Split, product.splits)[task - heavy];
        } else {
            split.row = group_row(&product, task < heavy ? task : task - splits);
            split.part = 0;
        }
        sum_row(group, &storage, &product, &target, split.row, split.part, global_at(Survey, product.surveys)[split.row].splits);
    }
    const Team sub_group = make_team(SUB_GROUP_SIZE, storage.tiles.partials);
    const u32 light = listed[SUB_GROUP_ROWS];
    for (u32 task = (u32)global_id() / SUB_GROUP_SIZE; task < light; task += group_count() * SUB_GROUPS) {
        sum_row(sub_group, &storage, &product, &target, *listed_row(&product, SUB_GROUP_ROWS, task), 0, 1);
    }
}
#endif
