// The pattern of C, for rows that are not short: first each row's length, and later its sorted columns.
//
// A team collects the distinct columns of a piece of its row in local memory: in a bitmap if the piece is narrow, and
// else in a hash table, which it then sorts. A row that fits neither is swept in pieces, so no scratch grows with it.
// Groups first draw the rows that need a whole group, and then their sub-groups share out the light ones.

// One word for each lane covers this many columns. Neighbouring columns are in neighbouring words, so that the lanes
// that read a dense run of B do not queue for one word.
#define BLOCK_COLUMNS (32 * SUB_GROUP_SIZE)

// The slowest lane's probes decide, so a table is roomy if it can be.
#define SLOTS_PER_KEY 4

// An insertion that probes this often finds the table too full.
#define MAX_PROBES 96

#define MIXER 0x85ebca6bu

#define DID_NOT_FIT 0xffffffffu

// A team's bitmap or hash table.
typedef struct {
    LOCAL u32* words;
    LOCAL Index* keys;
    // Of the table: a power of two, or 0 if the bitmap is in use.
    u32 slots;
    // What this member added to the table, and whether it failed to.
    u32 added;
    bool failed;
} Set;

FUNCTION u32 bitmap_columns(Team team) { return team.size * WORDS_PER_ITEM * 32; }
FUNCTION u32 table_slots(Team team) { return team.size * WORDS_PER_ITEM * 4 / INDEX_BYTES; }

// Inserts those of `count` columns that lie in the piece. The first probes go out together, since most succeed.
FUNCTION void insert(Set* set, Piece piece, const Index* columns, u32 count) {
    if (set->slots == 0) {
        UNROLL
        for (u32 i = 0; i < count; i++) {
            const u32 bit = (u32)(columns[i] - piece.from);
            if (columns[i] - piece.from < piece.width) {
                fetch_or(&set->words[bit / BLOCK_COLUMNS * SUB_GROUP_SIZE + bit % SUB_GROUP_SIZE],
                         1u << (bit / SUB_GROUP_SIZE % 32));
            }
        }
        return;
    }
    u32 slots[DEPTH];
    Index found[DEPTH];
    UNROLL
    for (u32 i = 0; i < count; i++) {
        const Index offset = columns[i] - piece.from;
        slots[i] = mul_high_u32(((u32)offset ^ (u32)((u64)offset >> 32) * MIXER) * GOLDEN_RATIO, set->slots);
        found[i] = offset < piece.width ? compare_exchange(&set->keys[slots[i]], NO_INDEX, offset) : offset;
    }
    UNROLL
    for (u32 i = 0; i < count; i++) {
        const Index offset = columns[i] - piece.from;
        NO_UNROLL
        for (u32 step = 1; found[i] != offset && found[i] != NO_INDEX && !set->failed; step++) {
            slots[i] = (slots[i] + step) & (set->slots - 1);
            found[i] = compare_exchange(&set->keys[slots[i]], NO_INDEX, offset);
            set->failed = step == MAX_PROBES;
        }
        set->added += found[i] != offset;
    }
}

// Inserts the offset of each term of the piece. It syncs before the first.
FUNCTION void collect(Team team, LOCAL Tiles* tiles, const Panel* panel, Piece piece, Set* set) {
    const bool ascending = ascends(panel, ROLE_B);
    team_sync(team);
    for (Span rest = row_span(&panel->a, piece.row); rest.start < rest.end;) {
        Tile tile = load_tile(team, tiles, panel, take_entry(team, tiles, panel, &rest), piece, ascending);
        team_sync(team);
        for (u32 first = 0; first + team.rank - lane_id() < tile.terms; first += team.size) {
            Index columns[DEPTH];
            load_bundles(columns, team, &tile, &panel->b, first);
            insert(set, piece, columns, DEPTH);
        }
    }
    if (panel->united) {
        const Span span = addend_span(panel, piece);
        for (i64 position = span.start + team.rank; position < span.end; position += team.size) {
            const Index column = column_at(&panel->d, position);
            insert(set, piece, &column, 1);
        }
    }
    team_sync(team);
}

// Transposes the 32 x 32 bits that a sub-group holds.
FUNCTION u32 transpose_bits(u32 word) {
    u32 low = 0x0000ffffu;
    UNROLL
    for (u32 distance = 16; distance > 0; distance /= 2) {
        const u32 other = from_lane_xor(word, distance);
        word = lane_id() & distance ? (word & ~low) | (other & ~low) >> distance
                                    : (word & low) | (other & low) << distance;
        low ^= low << (distance / 2);
    }
    return word;
}

// Writes the columns of one block of the bitmap, starting at `position`, and returns the position after them.
FUNCTION i64 write_block(const CsrRecord* c, u32 word, Index first_column, i64 position) {
    const u32 dense_word = 6;
    if (any_lane(count_ones(word) > dense_word)) {
        // 32 columns at a time, so that the stores are contiguous.
        for (u32 bit = 0; bit < 32; bit++) {
            const u32 present = lanes_where(word >> bit & 1);
            if (word >> bit & 1) {
                set_column(c, position + lanes_below(present), first_column + bit * SUB_GROUP_SIZE + lane_id());
            }
            position += count_ones(present);
        }
        return position;
    }
    word = transpose_bits(word);
    const u32 inclusive = lane_scan(count_ones(word));
    for (i64 mine = position + inclusive - count_ones(word); word != 0; word &= word - 1) {
        set_column(c, mine++, first_column + 32 * lane_id() + trailing_zeros(word));
    }
    return position + from_lane(inclusive, SUB_GROUP_SIZE - 1);
}

// Counts the bitmap, and writes it out if `writes`. Each sub-group takes a run of blocks.
FUNCTION u32 read_bitmap(Team team, const Set* set, const CsrRecord* c, Piece piece, bool writes, i64 position) {
    const u32 blocks = ((u32)piece.width + BLOCK_COLUMNS - 1) / BLOCK_COLUMNS;
    const u32 sub_groups = team.size / SUB_GROUP_SIZE;
    const u32 start = blocks * (team.rank / SUB_GROUP_SIZE) / sub_groups;
    const u32 end = blocks * (team.rank / SUB_GROUP_SIZE + 1) / sub_groups;
    u32 count = 0;
    for (u32 block = start; block < end; block++) {
        count += count_ones(set->words[block * SUB_GROUP_SIZE + lane_id()]);
    }
    const Sums sums = across_sub_groups(team, lane_sum(count));
    position += sums.before;
    for (u32 block = start; writes && block < end; block++) {
        const u32 word = set->words[block * SUB_GROUP_SIZE + lane_id()];
        if (any_lane(word != 0)) {
            position = write_block(c, word, piece.from + block * BLOCK_COLUMNS, position);
        }
    }
    return (u32)sums.total;
}

// A bitonic network over the sub-group.
FUNCTION Index sort_lanes(Index key) {
    UNROLL
    for (u32 run = 2; run <= SUB_GROUP_SIZE; run *= 2) {
        UNROLL
        for (u32 distance = run / 2; distance > 0; distance /= 2) {
            const Index other = from_lane_xor(key, distance == run / 2 ? run - 1 : distance);
            key = (other < key) == ((lane_id() & distance) == 0) ? other : key;
        }
    }
    return key;
}

// Sorts the `len` keys of the table, which fill at most half its room, and writes them out. Runs of one key for each
// lane are sorted in registers, and then merged in pairs: a key moves up by the keys below it in the other run.
FUNCTION void write_table(Team team, const Set* set, u32 len, const CsrRecord* c, Piece piece, i64 position) {
    LOCAL Index* keys = set->keys;
    LOCAL Index* spare = set->keys + table_slots(team) / 2;
    u32 packed = 0;
    for (u32 slot = team.rank; slot < set->slots; slot += team.size) {
        const Index key = keys[slot];
        const u32 used = lanes_where(key != NO_INDEX);
        const Sums sums = across_sub_groups(team, count_ones(used));
        if (key != NO_INDEX) {
            keys[packed + (u32)sums.before + lanes_below(used)] = key;
        }
        packed += (u32)sums.total;
    }
    team_sync(team);
    for (u32 at = team.rank; at - lane_id() < len; at += team.size) {
        keys[at] = sort_lanes(at < len ? keys[at] : NO_INDEX);
    }
    for (u32 run = SUB_GROUP_SIZE; run < len; run *= 2) {
        team_sync(team);
        for (u32 at = team.rank; at < len; at += team.size) {
            const Index key = keys[at];
            const u32 other = (at ^ run) & ~(run - 1);
            u32 below = other;
            u32 left = other < len ? least(run, len - other) : 0;
            for (; left > 0; left /= 2) {
                below += keys[below + (left - 1) / 2] < key ? left - left / 2 : 0;
            }
            spare[(at & ~run) + below - other] = key;
        }
        LOCAL Index* merged = spare;
        spare = keys;
        keys = merged;
    }
    team_sync(team);
    for (u32 at = team.rank; at < len; at += team.size) {
        set_column(c, position + at, piece.from + keys[at]);
    }
}

// Returns the entries of a piece that has at most `bound`, or DID_NOT_FIT. If `writes`, they go to C at `position`.
FUNCTION u32 find_piece(Team team, LOCAL Tiles* tiles, LOCAL u32* words, const Panel* panel, Piece piece, u32 bound,
                        bool writes, i64 position) {
    // Reading this many columns of a bitmap costs about as much as hashing and sorting one entry.
    const u32 columns_per_entry = 128;
    const bool sparse = bound <= table_slots(team) / 8 && piece.width > bound * columns_per_entry && !piece.clipped;
    Set set;
    set.words = words;
    set.keys = (LOCAL Index*)words;
    set.slots = 0;
    set.added = 0;
    set.failed = false;
    u32 used_words = ((u32)piece.width + BLOCK_COLUMNS - 1) / BLOCK_COLUMNS * SUB_GROUP_SIZE;
    if (piece.width > bitmap_columns(team) || (sparse && team.size == SUB_GROUP_SIZE)) {
        const u32 wanted = SLOTS_PER_KEY * least(bound, table_slots(team) / SLOTS_PER_KEY);
        set.slots = wanted <= team.size ? team.size : 2u << (31 - leading_zeros(wanted - 1));
        used_words = set.slots * (INDEX_BYTES / 4);
    }
    team_sync(team);
    const bytes16 blank = four_of(set.slots == 0 ? 0 : ~0u);
    for (u32 at = team.rank; at < used_words / 4; at += team.size) {
        ((LOCAL bytes16*)words)[at] = blank;
    }
    collect(team, tiles, panel, piece, &set);
    if (set.slots == 0) {
        return read_bitmap(team, &set, &panel->c, piece, writes, position);
    }
    const u32 room = writes ? table_slots(team) / 2 : table_slots(team);
    const u32 len = (u32)across_sub_groups(team, lane_sum(set.failed ? room + 1 : set.added)).total;
    if (len > room) {
        return DID_NOT_FIT;
    }
    if (writes) {
        write_table(team, &set, len, &panel->c, piece, position);
    }
    return len;
}

// How wide a piece should be, for `entries` entries that are spread over `width` columns.
FUNCTION Index piece_width(Team team, Index width, u32 entries) {
    const u32 bitmaps_per_table = 4;
    const Index hashed = width / (entries / (table_slots(team) * 3 / 8) + 1);
    return hashed <= bitmaps_per_table * bitmap_columns(team) ? bitmap_columns(team) : hashed;
}

FUNCTION void find_row(Team team, LOCAL Tiles* tiles, LOCAL u32* words, const Panel* panel, u32 listed,
                       bool writes) {
    const Survey row = global_at(Survey, panel->surveys)[listed];
    Piece piece;
    piece.row = panel->first_row + listed;
    piece.from = row.from;
    Span entries;
    entries.start = 0;
    entries.end = row.terms;
    if (writes) {
        entries = row_span(&panel->c, piece.row);
    }
    const u32 bound = (u32)(entries.end - entries.start);
    // While counting, a sub-group hopes that its terms coincide.
    const bool whole =
        writes ? bound <= table_slots(team) / 2 : team.size == SUB_GROUP_SIZE || bound <= table_slots(team) * 3 / 4;
    Index width = whole ? row.to - row.from : piece_width(team, row.to - row.from, bound);
    while (piece.from < row.to && bound != 0) {
        piece.width = width < row.to - piece.from ? width : row.to - piece.from;
        piece.clipped = row.clipped || width < row.to - row.from || piece.from != row.from;
        const u32 len =
            find_piece(team, tiles, words + team.first * WORDS_PER_ITEM, panel, piece, bound, writes, entries.start);
        if (len == DID_NOT_FIT) {
            width =
                piece_width(team, piece.width, piece.clipped ? table_slots(team) / 2 : bound + table_slots(team) / 2);
            width = width < piece.width ? width : piece.width / 2;
        } else {
            entries.start += len;
            piece.from += piece.width;
            width = len < table_slots(team) / 16 ? 2 * piece.width : width;
        }
    }
    if (!writes && team.rank == 0) {
        set_raw_offset(&panel->c, piece.row + 1, entries.start);
    }
}

FUNCTION void find_rows(const Panel* panel, LOCAL Tiles* tiles, LOCAL u32* words, bool writes) {
    GLOBAL const u32* listed = status_of(panel->report)->listed;
    const u32 tasks = listed[HEAVY_ROWS] + listed[GROUP_ROWS];
    const Team group = make_team(GROUP_SIZE, tiles->partials);
    for (u32 task; (task = next_task(panel->report, tasks, &tiles->task)) < tasks;) {
        find_row(group, tiles, words, panel, group_row(panel, task), writes);
    }
    const Team sub_group = make_team(SUB_GROUP_SIZE, tiles->partials);
    const u32 light = listed[SUB_GROUP_ROWS];
    for (u32 task = (u32)global_id() / SUB_GROUP_SIZE; task < light; task += group_count() * SUB_GROUPS) {
        find_row(sub_group, tiles, words, panel, *listed_row(panel, SUB_GROUP_ROWS, task), writes);
    }
}

KERNEL_RESIDENT(GROUP_SIZE, RESIDENT) void NAMED(count_rows)(const Panel panel) {
    LOCAL_STORAGE Tiles tiles;
    LOCAL_STORAGE bytes16 words[GROUP_SIZE * WORDS_PER_ITEM / 4];
    if (halted(panel.report)) {
        return;
    }
    for (i64 row = global_id(); row < panel.rows; row += global_count()) {
        if (!is_long(&panel, (u32)row)) {
            set_raw_offset(&panel.c, panel.first_row + row + 1, global_at(u16, panel.lengths)[row]);
        }
    }
    find_rows(&panel, &tiles, (LOCAL u32*)words, false);
}

KERNEL_RESIDENT(GROUP_SIZE, RESIDENT) void NAMED(write_columns)(const Panel panel) {
    LOCAL_STORAGE Tiles tiles;
    LOCAL_STORAGE bytes16 words[GROUP_SIZE * WORDS_PER_ITEM / 4];
    if (!halted(panel.report) && !lacks_room(&panel)) {
        find_rows(&panel, &tiles, (LOCAL u32*)words, true);
    }
}
