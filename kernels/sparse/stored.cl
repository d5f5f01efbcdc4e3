// The elements of a matrix in any format, by their positions in its values.

// What a kernel knows of the place of one element.
typedef struct {
    i64 row;
    i64 column;
    // Of its block: the column less the row.
    i64 block_distance;
} Spot;

FUNCTION bool has_coordinates(const StoredRecord* stored) { return stored->entry_rows != 0; }

// The entries or blocks before `start` and from `end` on belong to no row.
FUNCTION Span used_entries(const StoredRecord* stored) {
    Span used;
    used.start = has_coordinates(stored) ? 0 : row_start(&stored->entries, 0);
    used.end = has_coordinates(stored) ? stored->entries.nnz : row_start(&stored->entries, stored->entries.rows);
    return used;
}

FUNCTION bool is_used(const StoredRecord* stored, Span used, i64 position) {
    const i64 block_size = (i64)stored->side * stored->side;
    return position >= used.start * block_size && position < used.end * block_size;
}

FUNCTION Index row_of_coordinates(const StoredRecord* stored, i64 entry) {
    return global_at(Index, stored->entry_rows)[entry] - stored->entries.base;
}

// The position is in use.
FUNCTION Spot spot_of(const StoredRecord* stored, i64 position) {
    const i64 side = stored->side;
    const i64 entry = side == 1 ? position : position / (side * side);
    Spot spot;
    spot.row = has_coordinates(stored) ? (i64)row_of_coordinates(stored, entry) : row_of(&stored->entries, entry);
    spot.column = column_at(&stored->entries, entry);
    spot.block_distance = spot.column - spot.row;
    if (side > 1) {
        const i64 line = position / side - entry * side;
        const i64 within_line = position % side;
        spot.row = spot.row * side + (stored->column_major ? within_line : line);
        spot.column = spot.column * side + (stored->column_major ? line : within_line);
    }
    return spot;
}

FUNCTION u64 word_at(Words words, i64 index) {
    return words.is_wide ? global_at(u64, words.first)[index] : global_at(u32, words.first)[index];
}

FUNCTION void set_word(Words words, i64 index, u64 value) {
    if (words.is_wide) {
        global_at(u64, words.first)[index] = value;
    } else {
        global_at(u32, words.first)[index] = (u32)value;
    }
}

// How many of `count` ascending words are below `bound`.
FUNCTION i64 words_below(Words words, i64 count, u64 bound) {
    i64 low = 0;
    for (i64 high = count; low < high;) {
        const i64 middle = low + (high - low) / 2;
        if (word_at(words, middle) < bound) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}
