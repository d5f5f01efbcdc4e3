// The rows of an operator, element by element: stored CSR or BSR, or an expanded pattern with its sources.

FUNCTION i64 element_rows(const RowsRecord* rows) { return rows->entries.rows * SIDE; }

// Positions count the terms of all the rows in turn. In BSR they are not those of the values.
FUNCTION i64 first_term(const RowsRecord* rows, i64 row) {
    const i64 start = row_start(&rows->entries, row / SIDE);
    if (row % SIDE == 0) {
        return start * SIDE * SIDE;
    }
    const i64 blocks = row_start(&rows->entries, row / SIDE + 1) - start;
    return (start * SIDE + blocks * (row % SIDE)) * SIDE;
}

// Where a term's column and value are kept.
typedef struct {
    i64 entry;
    i64 value;
    u32 within_block;
} Term;

// Term `nth` of a row, which is at `position`.
FUNCTION Term term_of(const RowsRecord* rows, i64 row, i64 nth, i64 position) {
    Term term;
#if SIDE == 1
    term.entry = position;
    term.value = position;
    term.within_block = 0;
#else
    const u32 line = (u32)(row % SIDE);
    term.entry = row_start(&rows->entries, row / SIDE) + nth / SIDE;
    term.within_block = (u32)(nth % SIDE);
    const i64 in_block = rows->column_major ? (i64)term.within_block * SIDE + line : (i64)line * SIDE + term.within_block;
    term.value = term.entry * SIDE * SIDE + in_block;
#endif
    return term;
}

FUNCTION Index column_of(const RowsRecord* rows, Term term) {
    return (read_once(global_at(Index, rows->entries.columns) + term.entry) - rows->entries.base) * SIDE + term.within_block;
}

#if PARTS > 0
// The matrix passes through once, and must not drive x out of the caches.
FUNCTION Value streamed(GLOBAL const Value* value) {
    Value read;
    UNROLL
    for (u32 part = 0; part < PARTS; part++) {
        read.part[part] = read_once(&value->part[part]);
    }
    return read;
}

// It has no branch, so that several loads can be under way. A one reads the sources instead, since there may be no values.
FUNCTION Value recorded_value(const RowsRecord* rows, u64 source) {
    const u32 kind = (u32)source % (1 << SOURCE_BITS);
    const u64 place = rows->entries.values + (source >> SOURCE_BITS) * sizeof(Value);
    const Value value = *global_at(Value, kind == SOURCE_ONE ? rows->sources.first : place);
    const real_t imaginary = value.part[PARTS - 1];
    return element_of(kind == SOURCE_ONE ? 1 : value.part[0], kind == SOURCE_SAME ? imaginary : kind == SOURCE_CONJUGATE ? -imaginary : 0);
}

// For rows that have no sources.
FUNCTION Value own_value(const RowsRecord* rows, i64 position) {
    return with_imaginary_sign(streamed(global_at(Value, rows->entries.values) + position), rows->conjugates ? -1 : 1);
}

FUNCTION Value value_of(const RowsRecord* rows, i64 position) {
    return rows->sources.first != 0 ? recorded_value(rows, word_at(rows->sources, position)) : own_value(rows, position);
}

// Each row is the duplicates of one element.
FUNCTION Value sum_of_duplicates(const RowsRecord* rows, i64 row, bool backwards) {
    const Span span = row_span(&rows->entries, row);
    Value sum = zero();
    for (i64 nth = 0; nth < span.end - span.start; nth++) {
        sum = plus(sum, value_of(rows, backwards ? span.end - 1 - nth : span.start + nth));
    }
    return sum;
}
#endif
