// Updates of rank one and two, and fillings: the work that writes each element of a matrix by itself.
//
// A work-group takes a tile of 2^rows_log rows, and a work-item IN_FLIGHT neighbours in one of them. So neighbouring work-items
// touch neighbouring elements, and one that mirrors a row reads a piece of a column.

// The values of OPERATION.
#define RANK_ONE 0
#define RANK_TWO 1
#define COPY 2
#define MIRROR 3
#define REAL_DIAGONAL 4

#if OPERATION <= RANK_TWO
FUNCTION void write_row(const Batch batch, u64 entry, u64 row, u64 first) {
    const Update scalars = update_of(batch, true);
    const Range band = columns_of(batch, row, row + 1);
    if (!scalars.has_product || first >= band.end || first + IN_FLIGHT <= band.start) {
        return;
    }
    const u64 a = view_address(batch.views[A], entry, 0, 0);
    u64 places[IN_FLIGHT];
    element_t sums[IN_FLIGHT];
    UNROLL
    for (u32 i = 0; i < IN_FLIGHT; i++) {
        // A column outside the band stands for the nearest inside it, and is not written.
        places[i] = element_address(batch, a, row, min(max(first + i, band.start), band.end - 1));
        sums[i] = element_at(places[i]);
    }
    UNROLL
    for (u32 rank = 0; rank <= OPERATION; rank++) {
        const Line down = line_of(batch.views[rank == 0 ? X : Y], entry);
        const Line across = line_of(batch.views[rank == 0 ? Y : X], entry);
        const element_t own = with_imaginary_sign(element_at(place_in(down, row)), imaginary_sign(batch.conjugates_rows));
        UNROLL
        for (u32 i = 0; i < IN_FLIGHT; i++) {
            const element_t stored = element_at(place_in(across, min(first + i, band.end - 1)));
            const element_t other = with_imaginary_sign(stored, imaginary_sign(batch.conjugates_columns));
            sums[i] = madd(own, times(other, rank == 0 ? scalars.alpha : scalars.beta), sums[i]);
        }
    }
    UNROLL
    for (u32 i = 0; i < IN_FLIGHT; i++) {
        if (first + i >= band.start && first + i < band.end) {
            set_element(places[i], batch.diagonal == REAL_PARTS && first + i == row ? real_part(sums[i]) : sums[i]);
        }
    }
}
#elif OPERATION == REAL_DIAGONAL
FUNCTION void write_row(const Batch batch, u64 entry, u64 row, u64 first) {
    const Update scalars = update_of(batch, true);
    if (scalars.has_product || !equals_real(scalars.beta, 1)) {
        global_at(real_t, view_address(batch.views[Y], entry, row, row))[PARTS - 1] = 0;
    }
}
#else
FUNCTION element_t filling(const Batch batch, u64 entry, u64 row, u64 column) {
    const bool is_mirrored = row != column && !in_band(batch, row, column);
    if (is_mirrored ? OPERATION == COPY : row == column && batch.diagonal == UNIT) {
        return element_of(is_mirrored ? 0 : 1, 0);
    }
    const element_t value = element_at(view_address(batch.views[A], entry, is_mirrored ? column : row, is_mirrored ? row : column));
    if (batch.diagonal != REAL_PARTS) {
        return value;
    }
    return row == column ? real_part(value) : with_imaginary_sign(value, imaginary_sign(is_mirrored));
}

FUNCTION void write_row(const Batch batch, u64 entry, u64 row, u64 first) {
    element_t values[IN_FLIGHT];
    UNROLL
    for (u32 i = 0; i < IN_FLIGHT; i++) {
        values[i] = filling(batch, entry, row, min(first + i, batch.columns - 1));
    }
    UNROLL
    for (u32 i = 0; i < IN_FLIGHT; i++) {
        if (first + i < batch.columns) {
            set_element(view_address(batch.views[Y], entry, row, first + i), values[i]);
        }
    }
}
#endif

KERNEL(GROUP_SIZE) void NAMED(rewrite)(BATCH_PARAMETERS) {
    if (is_closed(gate)) {
        return;
    }
    const Share share = MY_SHARE;
    const Batch batch = share.batch;
    const Part mine = part_of(batch, share.group, batch.parts);
    const u64 tiles_down = ((batch.rows - 1) >> batch.rows_log) + 1;
    const u64 tile_column = (mine.part | tiles_down) >> 32 == 0 ? (u32)mine.part / (u32)tiles_down : mine.part / tiles_down;
    const u64 row = ((mine.part - tile_column * tiles_down) << batch.rows_log) + (local_id() & ((1u << batch.rows_log) - 1));
    const u64 first = (tile_column * (GROUP_SIZE >> batch.rows_log) + (local_id() >> batch.rows_log)) * IN_FLIGHT;
    if (row < batch.rows && first < batch.columns) {
        write_row(batch, mine.entry, row, first);
    }
}
