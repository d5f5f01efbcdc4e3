// A band times a vector, summed as src/blas/tasks/problem/order.rs says. The band is read once, whether its sums go ALONG_ROWS,
// DOWN_COLUMNS or both ways.
//
// A work-group of `band_sums` takes one stretch of one panel, which passes through local memory a tile at a time. Each of a
// tile's rows is one work-item's chain, and goes to scratch. The chains down the columns stay in registers to the end of the
// stretch. `band_outputs` then adds up each output's sums. An entry that has one work-group does that itself.

#define TILE_ROWS (TILE_BYTES / ELEMENT_BYTES)
#define LINE_ROWS (LINE_BYTES / ELEMENT_BYTES)
// The elements between a tile's columns. Lines of neighbouring columns fall on different banks.
#define PITCH (TILE_ROWS + LINE_ROWS)
// A work-item has one chain in each of its columns, which are this far apart.
#define COLUMNS_APART (GROUP_SIZE / LINE_ROWS)
#define OWN_COLUMNS (PANEL_COLUMNS / COLUMNS_APART)
// The sums that a work-item has on their way at once.
#define SUMS_IN_FLIGHT 16

typedef struct ALIGNED(WIDE_BYTES) {
    element_t a[PANEL_COLUMNS * PITCH];
    // The elements of x that go with the tile's columns, and with its rows.
    element_t across[PANEL_COLUMNS];
    element_t down[TILE_ROWS];
} Tile;

FUNCTION u64 panel_count(const Batch batch) { return (batch.columns + PANEL_COLUMNS - 1) / PANEL_COLUMNS; }

FUNCTION Range rows_of_panel(const Batch batch, u64 panel) {
    return rows_of(batch, panel * PANEL_COLUMNS, min((panel + 1) * PANEL_COLUMNS, batch.columns));
}

// An entry's scratch has `reach` sums along the rows for each panel, and then the sums down all the columns for each of a
// panel's `stretches`.
FUNCTION GLOBAL element_t* row_sums_of(const Batch batch, u64 entry) {
    return global_at(element_t, batch.scratch) + entry * batch.scratch_elements;
}
FUNCTION GLOBAL element_t* column_sums_of(const Batch batch, u64 entry) {
    return row_sums_of(batch, entry) + panel_count(batch) * batch.reach;
}

// Starts the copy of a tile that is wholly in the band, `bytes` at a time. Its columns are `step` bytes apart.
FUNCTION void load_whole(LOCAL Tile* tile, u64 corner, i64 step, u32 bytes) {
    const u32 per_column = TILE_BYTES / bytes;
    const u32 first = local_id() / per_column;
    const u32 offset = local_id() % per_column * bytes;
    u64 from = corner + first * step + offset;
    UNROLL
    for (u32 column = 0; column < PANEL_COLUMNS; column += GROUP_SIZE / per_column) {
        copy_to_local((LOCAL u8*)(tile->a + (first + column) * PITCH) + offset, global_at(const u8, from), bytes);
        from += GROUP_SIZE / per_column * step;
    }
}

// The same for any tile. What is outside the band is cleared.
FUNCTION void load_part(const Batch batch, LOCAL Tile* tile, u64 a, u64 top, u64 left) {
    const u32 per_column = TILE_BYTES / REAL_BYTES;
    const u32 real = local_id() % per_column;
    const u64 row = top + real / PARTS;
    const Range band = row < batch.rows ? columns_of(batch, row, row + 1) : range_within(0, 0, 0);
    for (u32 column = local_id() / per_column; column < PANEL_COLUMNS; column += GROUP_SIZE / per_column) {
        const bool is_used = left + column >= band.start && left + column < band.end;
        const u64 from = is_used ? element_address(batch, a, top, left + column) + real * REAL_BYTES : a;
        copy_or_clear_local((LOCAL real_t*)(tile->a + column * PITCH) + real, global_at(const u8, from), REAL_BYTES, is_used);
    }
}

// The chain of a tile's row, through the columns from `first` to `end`.
FUNCTION element_t row_chain(LOCAL const Tile* tile, u32 row, u32 first, u32 end, real_t sign) {
    element_t sum = zero();
    UNROLL
    for (u32 column = 0; column < PANEL_COLUMNS; column++) {
        if (column >= first && column < end) {
            sum = madd(with_imaginary_sign(tile->a[column * PITCH + row], sign), tile->across[column], sum);
        }
    }
    return sum;
}

// Goes on with this work-item's chains down the columns. `lowest` and `highest` are the band's, counted within the tile.
FUNCTION void add_down(LOCAL const Tile* tile, element_t* sums, bool is_whole, i32 lowest, i32 highest, real_t sign) {
    UNROLL
    for (u32 line = 0; line < TILE_ROWS; line += LINE_ROWS) {
        const u32 row = line + local_id() % LINE_ROWS;
        const element_t x = tile->down[row];
        UNROLL
        for (u32 i = 0; i < OWN_COLUMNS; i++) {
            const u32 column = i * COLUMNS_APART + local_id() / LINE_ROWS;
            if (is_whole || ((i32)(row - column) >= lowest && (i32)(row - column) <= highest)) {
                sums[i] = madd(with_imaginary_sign(tile->a[column * PITCH + row], sign), x, sums[i]);
            }
        }
    }
}

FUNCTION i32 near_tile(i64 distance) { return (i32)min(max(distance, (i64)-2 * STRETCH_ROWS), (i64)2 * STRETCH_ROWS); }

FUNCTION void sum_stretch(const Batch batch, LOCAL Tile* tile, u64 entry, u64 panel, u64 stretch) {
    const Range rows = rows_of_panel(batch, panel);
    const u64 start = (rows.start / STRETCH_ROWS + stretch) * STRETCH_ROWS;
    const u64 end = min(start + STRETCH_ROWS, rows.end);
    if (max(start, rows.start) >= end) {
        return;
    }
    const u64 left = panel * PANEL_COLUMNS;
    const u32 columns = (u32)min((u64)PANEL_COLUMNS, batch.columns - left);
    const u64 a = view_address(batch.views[A], entry, 0, 0);
    const i64 step = batch.views[A].column_step;
    const Line x = line_of(batch.views[X], entry);
    if (ALONG_ROWS && local_id() < columns) {
        tile->across[local_id()] = element_at(place_in(x, left + local_id()));
    }
    element_t sums[OWN_COLUMNS] = {0};
    NO_UNROLL
    for (u64 top = max(start, rows.start / TILE_ROWS * TILE_ROWS); top < end; top += TILE_ROWS) {
        const i32 lowest = near_tile(batch.lowest - (i64)(top - left));
        const i32 highest = near_tile(batch.highest - (i64)(top - left));
        const bool is_whole =
            columns == PANEL_COLUMNS && top + TILE_ROWS <= batch.rows && lowest <= 1 - PANEL_COLUMNS && highest >= TILE_ROWS - 1;
        const u64 corner = a + left * step + top * ELEMENT_BYTES;
        if (!is_whole || batch.storage != FULL) {
            load_part(batch, tile, a, top, left);
        } else if ((corner | step) % WIDE_BYTES == 0) {
            load_whole(tile, corner, step, WIDE_BYTES);
        } else {
            load_whole(tile, corner, step, REAL_BYTES);
        }
        close_copies();
        if (DOWN_COLUMNS && local_id() < TILE_ROWS) {
            tile->down[local_id()] = top + local_id() < batch.rows ? element_at(place_in(x, top + local_id())) : zero();
        }
        await_copies(0);
        group_sync();

        // The sub-groups take turns at the rows, which are too few for all of them.
        const u32 row = (local_id() + (u32)(top / TILE_ROWS) * SUB_GROUP_SIZE) % GROUP_SIZE;
        if (ALONG_ROWS && row < TILE_ROWS && top + row >= rows.start && top + row < rows.end) {
            const real_t sign = imaginary_sign(batch.conjugates_rows);
            const u32 first = max((i32)row - highest, 0);
            const u32 last = min(max((i32)row - lowest + 1, 0), (i32)columns);
            const element_t sum = is_whole ? row_chain(tile, row, 0, PANEL_COLUMNS, sign) : row_chain(tile, row, first, last, sign);
            row_sums_of(batch, entry)[panel * batch.reach + top + row - rows.start] = sum;
        }
        if (DOWN_COLUMNS && is_whole) {
            add_down(tile, sums, true, 0, 0, imaginary_sign(batch.conjugates_columns));
        } else if (DOWN_COLUMNS) {
            add_down(tile, sums, false, lowest, highest, imaginary_sign(batch.conjugates_columns));
        }
        group_sync();
    }
#if DOWN_COLUMNS
    UNROLL
    for (u32 i = 0; i < OWN_COLUMNS; i++) {
        UNROLL
        for (u32 apart = LINE_ROWS / 2; apart > 0; apart /= 2) {
            UNROLL
            for (u32 j = 0; j < PARTS; j++) {
                sums[i].part[j] += from_lane_xor(sums[i].part[j], apart);
            }
        }
        const u32 column = i * COLUMNS_APART + local_id() / LINE_ROWS;
        if (local_id() % LINE_ROWS == 0 && column < columns) {
            column_sums_of(batch, entry)[stretch * batch.columns + left + column] = sums[i];
        }
    }
#endif
}

FUNCTION element_t row_total(const Batch batch, u64 entry, u64 row) {
    const Range columns = columns_of(batch, row, row + 1);
    const u64 end = columns.start < columns.end ? (columns.end - 1) / PANEL_COLUMNS + 1 : 0;
    GLOBAL const element_t* all = row_sums_of(batch, entry);
    element_t total = zero();
    NO_UNROLL
    for (u64 first = columns.start / PANEL_COLUMNS; first < end; first += SUMS_IN_FLIGHT) {
        element_t sums[SUMS_IN_FLIGHT];
        UNROLL
        for (u32 i = 0; i < SUMS_IN_FLIGHT; i++) {
            const u64 panel = first + i;
            const u64 top = max((i64)(panel * PANEL_COLUMNS) + batch.lowest, (i64)0);
            sums[i] = panel < end ? all[panel * batch.reach + row - top] : zero();
        }
        UNROLL
        for (u32 i = 0; i < SUMS_IN_FLIGHT; i++) {
            total = plus(total, sums[i]);
        }
    }
    return total;
}

FUNCTION element_t column_total(const Batch batch, u64 entry, u64 column) {
    const Range rows = rows_of_panel(batch, column / PANEL_COLUMNS);
    const u64 stretches = rows.start < rows.end ? (rows.end - 1) / STRETCH_ROWS - rows.start / STRETCH_ROWS + 1 : 0;
    GLOBAL const element_t* own = column_sums_of(batch, entry) + column;
    element_t total = zero();
    NO_UNROLL
    for (u64 first = 0; first < stretches; first += SUMS_IN_FLIGHT) {
        element_t sums[SUMS_IN_FLIGHT];
        UNROLL
        for (u32 i = 0; i < SUMS_IN_FLIGHT; i++) {
            sums[i] = first + i < stretches ? own[(first + i) * batch.columns] : zero();
        }
        UNROLL
        for (u32 i = 0; i < SUMS_IN_FLIGHT; i++) {
            total = plus(total, sums[i]);
        }
    }
    return total;
}

FUNCTION void write_output(const Batch batch, u64 entry, u64 index) {
    element_t sum = plus(ALONG_ROWS ? row_total(batch, entry, index) : zero(), DOWN_COLUMNS ? column_total(batch, entry, index) : zero());
    if (batch.diagonal != IN_BAND) {
        const element_t x = element_at(view_address(batch.views[X], entry, index, 0));
        if (batch.diagonal == UNIT) {
            sum = plus(sum, x);
        } else {
            const element_t stored = element_at(element_address(batch, view_address(batch.views[A], entry, 0, 0), index, index));
            const real_t sign = imaginary_sign(batch.conjugates_rows);
            sum = madd(batch.diagonal == REAL_PARTS ? real_part(stored) : with_imaginary_sign(stored, sign), x, sum);
        }
    }
    if (batch.in_place) {
        set_element(view_address(batch.views[X], entry, index, 0), sum);
        return;
    }
    const Update update = update_of(batch, true);
    const u64 output = view_address(batch.views[Y], entry, index, 0);
    set_element(output, updated(update, sum, update.reads_c ? element_at(output) : zero()));
}

KERNEL_RESIDENT(GROUP_SIZE, RESIDENT) void NAMED(band_sums)(BATCH_PARAMETERS) {
    LOCAL_STORAGE Tile tile;

    if (is_closed(gate)) {
        return;
    }
    const Share share = MY_SHARE;
    const Batch batch = share.batch;
    const Part mine = part_of(batch, share.group, batch.parts);
    const u64 panel = batch.stretches == 1 ? mine.part : mine.part / batch.stretches;
    sum_stretch(batch, &tile, mine.entry, panel, mine.part - panel * batch.stretches);
    if (batch.parts == 1) {
        group_sync();
        for (u64 index = local_id(); index < batch.m; index += GROUP_SIZE) {
            write_output(batch, mine.entry, index);
        }
    }
}

KERNEL(OUTPUTS_GROUP_SIZE) void NAMED(band_outputs)(BATCH_PARAMETERS) {
    const Share share = MY_SHARE;
    const Batch batch = share.batch;
    const u64 number = share.group * OUTPUTS_GROUP_SIZE + local_id();
    if (!is_closed(gate) && number < batch.count * batch.m) {
        const Part mine = part_of(batch, number, batch.m);
        write_output(batch, mine.entry, mine.part);
    }
}
