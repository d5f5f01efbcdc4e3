// The operations that work element by element, and ACCUMULATE.
//
// A work-group takes one tile of each of its entries. The inputs go through windows, where they may be transposed, and
// the results go straight to C. All of a tile is read before any of it is written.

#define READS_A (OPERATION != ZERO)
#define READS_B (OPERATION == ADD || OPERATION == MULTIPLY)

FUNCTION element_t scaled(element_t x, element_t factor) { return equals_real(factor, 1) ? x : times(x, factor); }

// The host has chosen another operation for a special scalar, unless that is read late.
FUNCTION element_t combined(const Update update, element_t a, element_t b) {
#if OPERATION == ZERO
    return element_of(0, 0);
#elif OPERATION == COPY
    return a;
#elif OPERATION == SCALE
    return scaled(a, update.alpha);
#elif OPERATION == MULTIPLY
    return times(a, b);
#else
    return update.has_product && !update.reads_c ? scaled(a, update.alpha) : updated(update, a, b);
#endif
}

// Reads an element, and conjugates it if the view says so. It flips only the sign bit, so that a copy keeps a NaN's bits.
FUNCTION element_t element_at(const Window x, LOCAL const element_t* near) {
    element_t value = *near;
#if PARTS == 2 && REAL_BYTES == 4
    value.part[1] = f32_of_bits(bits_of_f32(value.part[1]) ^ (u32)(x.imaginary_sign < 0) << 31);
#elif PARTS == 2
    value.part[1] = f64_of_bits(bits_of_f64(value.part[1]) ^ (u64)(x.imaginary_sign < 0) << 63);
#endif
    return value;
}

// Each work-item writes `width` adjacent elements of a column at a time.
FUNCTION void write_by(const Windows all, const Update update, const Tile tile, u32 width) {
    const u32 per_column = tile.rows / width;
    const u32 per_entry = per_column * tile.columns;
    const Divisor by_column = divisor(per_column);
    const Divisor by_team = divisor(min(per_entry, (u32)GROUP_SIZE));
    const u32 teams = quotient(GROUP_SIZE, by_team);
    const u32 team = quotient(local_id(), by_team);
    const u64 corner = tile.row * all.c.row_step + tile.column * all.c.column_step;
    const bool aligned = all.c.low_bits % ELEMENT_BYTES == 0;
    if (team >= teams) {
        return;
    }
    NO_UNROLL
    for (u32 at = local_id() - team * per_entry; at < per_entry; at += GROUP_SIZE) {
        const u32 column = quotient(at, by_column);
        const u32 row = (at - column * per_column) * width;
        const u64 offset =
            corner + column * all.c.column_step + row * (width > 1 ? (i64)ELEMENT_BYTES : all.c.row_step);
        LOCAL const element_t* a = near_element(all.a, team, row, column);
        LOCAL const element_t* b = near_element(all.b, team, row, column);
        NO_UNROLL
        for (u32 entry = team; entry < all.entries; entry += teams) {
            wide_t values;
            UNROLL
            for (u32 i = 0; i < width; i++) {
                const element_t from_a = READS_A ? element_at(all.a, a + i * all.a.per_row) : element_of(0, 0);
                const element_t from_b = READS_B ? element_at(all.b, b + i * all.b.per_row) : element_of(0, 0);
                values.element[i] = combined(update, from_a, from_b);
            }
            GLOBAL real_t* far = (GLOBAL real_t*)(all.c.addresses[entry] + offset);
            assume_global(far);
            if (width > 1) {
                *(GLOBAL wide_t*)far = values;
            } else if (PARTS == 1 || aligned) {
                *(GLOBAL element_t*)far = values.element[0];
            } else {
                store_element(far, values.element[0]);
            }
            a += teams * all.a.slot;
            b += teams * all.b.slot;
        }
    }
}

FUNCTION void write_tile(const Windows all, const Update update, const Tile tile) {
    const u32 low_bits = all.c.low_bits | (u32)all.c.column_step | ((u32)tile.row | tile.rows) * ELEMENT_BYTES;
    if (WIDE_ELEMENTS > 1 && all.c.row_step == ELEMENT_BYTES && low_bits % WIDE_BYTES == 0) {
        write_by(all, update, tile, WIDE_ELEMENTS);
    } else {
        write_by(all, update, tile, 1);
    }
}

FUNCTION void accumulate(const Windows all, element_t alpha, u64 terms) {
    for (u32 entry = local_id(); entry < all.entries; entry += GROUP_SIZE) {
        GLOBAL real_t* total = far_element(all.c, entry, 0, 0);
        element_t sum = element_of(total[0], total[PARTS - 1]);
        for (u64 p = 0; p < terms; p++) {
            GLOBAL const real_t* term = far_element(all.a, entry, p, 0);
            sum = madd(element_of(term[0], term[PARTS - 1]), alpha, sum);
        }
        store_element(total, sum);
    }
}

KERNEL_RESIDENT(GROUP_SIZE, RESIDENT) void NAMED(elementwise)(BATCH_PARAMETERS LOCAL_POOL_PARAMETER) {
    LOCAL_STORAGE u32 sub_group_bits[SUB_GROUPS];

    if (is_closed(gate)) {
        return;
    }
    const Share share = MY_SHARE;
    const Batch batch = share.batch;
    const Update update = update_of(batch, true);
    // With a late alpha, clearing follows a solve, and is wanted only if that is 0.
    if (OPERATION == ZERO && is_late(batch.alpha[1]) && update.has_product) {
        return;
    }
#if OPERATION == ACCUMULATE
    accumulate(windows_of(share, 1, LOCAL_POOL, sub_group_bits), update.alpha, batch.m);
#else
    // A mirrored tile is on or below the diagonal, and its image goes through B's window, which then shows A too.
    const bool mirrored = !READS_B && batch.mirrored;
    const u64 tiles_m = tiles_in(batch.m, batch.tile_m);
    const u64 tiles = mirrored ? tiles_m * (tiles_m + 1) / 2 : tiles_m * tiles_in(batch.n, batch.tile_n);
    Windows all = windows_of(share, tiles, LOCAL_POOL, sub_group_bits);
    const u64 per_column = tiles_m + mirrored;
    u64 tile_n = per_column == 1 ? all.part : all.part / per_column;
    u64 tile_m = all.part - tile_n * per_column;
    if (mirrored) {
        // The triangle is folded into a rectangle, whose columns each hold a long column and then a short one.
        const bool is_long = tile_m + tile_n < tiles_m;
        tile_m = is_long ? tile_m + tile_n : tile_m - 1;
        tile_n = is_long ? tile_n : tiles_m - 1 - tile_n;
    }
    const u64 row = tile_m * batch.tile_m;
    const u64 column = tile_n * batch.tile_n;
    const Tile tile =
        tile_at(row, column, lines_from(row, batch.m, batch.tile_m), lines_from(column, batch.n, batch.tile_n));
    const Tile mirror = tile_at(tile.column, tile.row, tile.columns, tile.rows);
    if (READS_A) {
        move(all.a, all.entries, tile, TO_LOCAL);
    }
    if (READS_B || (mirrored && row > column)) {
        move(all.b, all.entries, mirrored ? mirror : tile, TO_LOCAL);
    }
    await_windows();
    NO_UNROLL
    for (u32 pass = 0; pass <= (u32)(mirrored && row > column); pass++) {
        write_tile(all, update, pass == 0 ? tile : mirror);
        all.a.data = all.b.data;
    }
#endif
}
