// SOLVE: forward substitution. A work-group takes up to tile_n columns of each of its entries' Cs, and one work-item
// solves a column, PANEL rows at a time in registers.
//
// A's window holds panels of that many rows, column after column, so a work-item reads a panel's column 16 bytes at a
// time, and all who share an entry read the same address. Only the triangle is copied.
//
// More than tile_m unknowns go a tile at a time. The group first takes away what the tiles above contribute, reading
// their solutions back through B's window.
//
// In a LONG_SOLVE, C's window holds the sums of a run instead, and the right-hand sides wait in C itself. They come
// through B's window when their tile is solved.
//
// The diagonal is replaced by its inverses. Once a group meets an element that is not moderate, it solves its tiles on
// the diagonal a row at a time, and divides by such elements.

#define IN_RUNS (OPERATION == LONG_SOLVE)

typedef struct {
    wide_t piece[PANEL / WIDE_ELEMENTS];
} column_t;

FUNCTION element_t element_in(const column_t column, u32 i) {
    return column.piece[i / WIDE_ELEMENTS].element[i % WIDE_ELEMENTS];
}

// Where a panel starts in its entry's slot. With a `width` of 0, each is only as wide as the triangle.
FUNCTION u32 panel_start(u32 first_row, u32 width) {
    return width == 0 ? first_row * (first_row + PANEL) / 2 : first_row * width;
}

FUNCTION u32 panel_offset(u32 row, u32 column, u32 width) {
    return panel_start(row / PANEL * PANEL, width) + row % PANEL + column * PANEL;
}

// Starts the copy of the part of a tile of A that is on or below the diagonal.
FUNCTION void load_panels(const Window a, u32 entries, const Tile tile, u32 width) {
    const u32 places = a.along_rows ? tile.columns : tile.rows;
    const u32 lines = a.along_rows ? tile.rows : tile.columns;
    const i64 place_step = a.along_rows ? a.column_step : a.row_step;
    const i64 line_step = a.along_rows ? a.row_step : a.column_step;
    const Walk walk = walk_of(places, lines);
    const bool aligned = a.low_bits % ELEMENT_BYTES == 0;
    const bool whole = tile.row != tile.column;
    NO_UNROLL
    for (u32 place = walk.place; place < places; place += walk.places) {
        // Rows go upwards from the last, and columns to the right from the first, as far as the diagonal.
        const u32 end = whole ? lines : a.along_rows ? lines - place : place + 1;
        const u32 first_line = a.along_rows ? lines - 1 - walk.line : walk.line;
        const u64 offset =
            tile.row * a.row_step + tile.column * a.column_step + place * place_step + first_line * line_step;
        const i64 far_step = walk.lines * (a.along_rows ? -line_step : line_step);
        NO_UNROLL
        for (u32 entry = walk.entry; entry < entries; entry += walk.entries) {
            LOCAL element_t* panels = a.data + entry * a.slot;
            u64 far = a.addresses[entry] + offset;
            if (a.along_rows) {
                NO_UNROLL
                for (u32 at = walk.line; at < end; at += walk.lines, far += far_step) {
                    move_element(panels + panel_offset(lines - 1 - at, place, width), far, aligned, TO_LOCAL);
                }
            } else {
                _Pragma("unroll 2")
                for (u32 at = walk.line; at < end; at += walk.lines, far += far_step) {
                    move_element(panels + panel_offset(place, at, width), far, aligned, TO_LOCAL);
                }
            }
        }
    }
}

// Sets `needs_care` if it meets an element that is not moderate.
FUNCTION void invert_diagonal(const Window a, u32 entries, u32 rows, u32 width, LOCAL u32* needs_care) {
    const Divisor by_rows = divisor(rows);
    NO_UNROLL
    for (u32 at = local_id(); at < entries * rows; at += GROUP_SIZE) {
        const u32 entry = quotient(at, by_rows);
        const u32 row = at - entry * rows;
        LOCAL element_t* d = a.data + (entry * a.slot + panel_offset(row, row, width));
        if (!is_moderate(*d)) {
            fetch_or(needs_care, 1u);
        }
        *d = inverse(with_imaginary_sign(*d, a.imaginary_sign));
    }
}

// What a work-item does to one panel of one column.
typedef struct {
    LOCAL const column_t* panel;
    // The panel's part of the column, and the solutions that its first `terms` columns multiply.
    LOCAL element_t* unknowns;
    LOCAL const element_t* known;
    // In a long system, the panel's right-hand sides.
    LOCAL const element_t* rests;
    u32 per_row, rows, terms;
    real_t imaginary_sign;
    // Whether the right-hand sides have yet to be multiplied by alpha.
    bool scales;
    // Whether the tile is on the diagonal. Any other only takes its products away.
    bool solves;
    bool unit_diagonal;
} Step;

FUNCTION void substitute(const Step x, element_t alpha) {
    element_t r[PANEL];
    UNROLL
    for (u32 i = 0; i < PANEL; i++) {
        r[i] = i < x.rows ? x.unknowns[i * x.per_row] : element_of(0, 0);
        r[i] = scaled_if(x.scales && !IN_RUNS, r[i], alpha);
    }
    NO_UNROLL
    for (u32 first = 0; first < x.terms; first += PANEL) {
        UNROLL
        for (u32 p = first; p < first + PANEL; p++) {
            const element_t known = x.known[p * x.per_row];
            const column_t column = x.panel[p];
            UNROLL
            for (u32 i = 0; i < PANEL; i++) {
                r[i] = less_product(r[i], known, element_in(column, i), x.imaginary_sign);
            }
        }
    }
    UNROLL
    for (u32 p = 0; p < PANEL; p++) {
        if (p >= x.rows) {
            break;
        }
        if (x.solves) {
            const column_t column = x.panel[x.terms + p];
            if (IN_RUNS) {
                r[p] = plus(scaled_if(x.scales, x.rests[p * x.per_row], alpha), r[p]);
            }
            r[p] = x.unit_diagonal ? r[p] : times(r[p], element_in(column, p));
            UNROLL
            for (u32 i = p + 1; i < PANEL; i++) {
                r[i] = less_product(r[i], r[p], element_in(column, i), x.imaginary_sign);
            }
        }
        x.unknowns[p * x.per_row] = r[p];
    }
}

// Solves one column of the tile on the diagonal, whose first row is `first_row` of all.
FUNCTION void substitute_carefully(const Windows all, u32 entry, u32 column, u64 first_row, u32 rows, u32 width,
                                   bool scales, element_t alpha) {
    NO_UNROLL
    for (u32 row = 0; row < rows; row++) {
        LOCAL element_t* unknown = near_element(all.c, entry, row, column);
        element_t r = scaled_if(scales && !IN_RUNS, *unknown, alpha);
        NO_UNROLL
        for (u32 p = 0; p < row; p++) {
            const element_t factor = all.a.data[entry * all.a.slot + panel_offset(row, p, width)];
            r = less_product(r, *near_element(all.c, entry, p, column), factor, all.a.imaginary_sign);
        }
        if (IN_RUNS) {
            r = plus(scaled_if(scales, *near_element(all.b, entry, row, column), alpha), r);
        }
        GLOBAL const real_t* far = far_element(all.a, entry, first_row + row, first_row + row);
        const element_t pivot = with_imaginary_sign(element_of(far[0], far[PARTS - 1]), all.a.imaginary_sign);
        LOCAL const element_t* inverted = &all.a.data[entry * all.a.slot + panel_offset(row, row, width)];
        *unknown = is_moderate(pivot) ? times(r, *inverted) : divide(r, pivot);
    }
}

// Clears the sums of a tile for the next run. If they hold one, it is first added to the right-hand sides.
FUNCTION void start_run(const Window c, u32 entries, const Tile tile, bool holds_run, bool scales, element_t alpha) {
    const u32 places = c.along_rows ? tile.columns : tile.rows;
    const u32 lines = c.along_rows ? tile.rows : tile.columns;
    const Divisor by_places = divisor(places);
    const Divisor by_lines = divisor(lines);
    NO_UNROLL
    for (u32 at = local_id(); at < entries * lines * places; at += GROUP_SIZE) {
        const u32 line_of_all = quotient(at, by_places);
        const u32 place = at - line_of_all * places;
        const u32 entry = quotient(line_of_all, by_lines);
        const u32 line = line_of_all - entry * lines;
        const u32 row = c.along_rows ? line : place;
        const u32 column = c.along_rows ? place : line;
        LOCAL element_t* sum = near_element(c, entry, row, column);
        if (holds_run) {
            GLOBAL real_t* rest = far_element(c, entry, tile.row + row, tile.column + column);
            store_element(rest, plus(scaled_if(scales, element_of(rest[0], rest[PARTS - 1]), alpha), *sum));
        }
        *sum = element_of(0, 0);
    }
    group_sync();
}

KERNEL_RESIDENT(GROUP_SIZE, RESIDENT) void NAMED(trsm)(BATCH_PARAMETERS LOCAL_POOL_PARAMETER) {
    LOCAL_STORAGE u32 sub_group_bits[SUB_GROUPS];
    LOCAL_STORAGE u32 needs_care;
    if (local_id() == 0) {
        needs_care = 0;
    }

    if (is_closed(gate)) {
        return;
    }
    const Share share = MY_SHARE;
    const Batch batch = share.batch;
    const element_t alpha = update_of(batch, true).alpha;
    const Windows all = windows_of(share, tiles_in(batch.n, batch.tile_n), LOCAL_POOL, sub_group_bits);
    const u64 first_column = all.part * batch.tile_n;
    const u32 columns = lines_from(first_column, batch.n, batch.tile_n);
    const u32 systems = all.entries * columns;
    // The columns of each panel of A, or 0 if whole systems fit in a tile.
    const u32 width = batch.m > batch.tile_m ? batch.tile_m : 0;
    const Divisor by_columns = divisor(columns);
    const Divisor by_systems = divisor(systems);

    Step step;
    step.per_row = all.c.per_row;
    step.imaginary_sign = all.a.imaginary_sign;
    step.unit_diagonal = batch.unit_diagonal;
    NO_UNROLL
    for (u64 first_row = 0; first_row < batch.m; first_row += batch.tile_m) {
        const u32 rows = lines_from(first_row, batch.m, batch.tile_m);
        const u32 panels = (rows + PANEL - 1) / PANEL;
        const Tile tile = tile_at(first_row, first_column, rows, columns);
        if (!IN_RUNS) {
            move(all.c, all.entries, tile, TO_LOCAL);
        }
        NO_UNROLL
        for (u64 first_term = 0; first_term <= first_row; first_term += batch.tile_m) {
            step.solves = first_term == first_row;
            step.scales = (IN_RUNS ? first_term < RUN_TERMS : first_term == 0) && !equals_real(alpha, 1);
            if (IN_RUNS && first_term % RUN_TERMS == 0) {
                const bool holds_run = first_term > 0;
                const bool holds_first_run = first_term == RUN_TERMS;
                start_run(all.c, all.entries, tile, holds_run, holds_first_run && !equals_real(alpha, 1), alpha);
            }
            const u32 terms = step.solves ? rows : batch.tile_m;
            load_panels(all.a, all.entries, tile_at(first_row, first_term, rows, terms), width);
            if (!step.solves || IN_RUNS) {
                move(all.b, all.entries, tile_at(first_term, first_column, terms, columns), TO_LOCAL);
            }
            await_windows();
            if (step.solves && !step.unit_diagonal) {
                invert_diagonal(all.a, all.entries, rows, width, &needs_care);
                group_sync();
                if (needs_care) {
                    NO_UNROLL
                    for (u32 system = local_id(); system < systems; system += GROUP_SIZE) {
                        const u32 entry = quotient(system, by_columns);
                        substitute_carefully(all, entry, system - entry * columns, first_row, rows, width, step.scales,
                                             alpha);
                    }
                    group_sync();
                    break;
                }
            }

            // A column's panels depend on one another only on the diagonal. Elsewhere each has its own work-item.
            NO_UNROLL
            for (u32 at = local_id(); at < (step.solves ? 1 : panels) * systems; at += GROUP_SIZE) {
                const u32 first_panel = quotient(at, by_systems);
                const u32 system = at - first_panel * systems;
                const u32 entry = quotient(system, by_columns);
                LOCAL element_t* column = near_element(all.c, entry, 0, system - entry * columns);
                step.known = step.solves ? column : all.b.data + (column - all.c.data);
                NO_UNROLL
                for (u32 row = first_panel * PANEL; row < (step.solves ? rows : (first_panel + 1) * PANEL);
                     row += PANEL) {
                    step.panel = (LOCAL const column_t*)(all.a.data + (entry * all.a.slot + panel_start(row, width)));
                    step.unknowns = column + row * step.per_row;
                    step.rests = all.b.data + (step.unknowns - all.c.data);
                    step.rows = rows - row;
                    step.terms = step.solves ? row : terms;
                    substitute(step, alpha);
                }
            }
            group_sync();
        }
        move(all.c, all.entries, tile, TO_GLOBAL);
        if (width != 0) {
            group_sync();
        }
    }
}
