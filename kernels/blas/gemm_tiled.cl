// Products of any size. A work-group computes one tile of TILE_M x TILE_N elements of one C.
//
// Panels of op(A) and op(B), TILE_K terms deep, pass through a ring of STAGES buffers in local memory, in the
// orientation in which they are stored; what lies outside the matrices is cleared. Each sub-group sums a block of the
// tile in registers, with the matrix instruction if USE_MATRIX is set. The sums then go through local memory, so that
// C is read and written with consecutive work-items on consecutive addresses.
//
// With a TRIANGLE, tiles and blocks outside it are left out. If B is A, a square tile on the diagonal needs only A's
// panels.
//
// With IN_RUNS, the sums go in runs as src/blas/problem/sums.rs says, and each work-item keeps a stack of PLACES
// earlier ones. If they are SLICED too, a work-group sums one slice, and leaves its tile in scratch for thin.cl to join.

#define GROUP_SIZE (BLOCKS_M * BLOCKS_N * SUB_GROUP_SIZE)
#define BLOCK_M (TILE_M / BLOCKS_M)
#define BLOCK_N (TILE_N / BLOCKS_N)

// A panel has "lines" (rows of op(A), columns of op(B)) and "terms". It is stored in runs along one of them. Pitches
// are in reals, and padded against bank conflicts.
#define A_RUNS_ALONG_TERMS TRANSPOSED_A
#define B_RUNS_ALONG_TERMS (!TRANSPOSED_B)
#define A_PANEL (PITCH_A * (A_RUNS_ALONG_TERMS ? TILE_M : TILE_K))
#define B_PANEL (PITCH_B * (B_RUNS_ALONG_TERMS ? TILE_N : TILE_K))
#define STAGE_REALS (A_PANEL + B_PANEL)

FUNCTION u32 a_offset(u32 row, u32 term) {
    return A_RUNS_ALONG_TERMS ? row * PITCH_A + term * PARTS : term * PITCH_A + row * PARTS;
}
FUNCTION u32 b_offset(u32 column, u32 term) {
    return B_RUNS_ALONG_TERMS ? column * PITCH_B + term * PARTS : term * PITCH_B + column * PARTS;
}

// Tells the compiler the range, which lets it fold the divisions below.
FUNCTION u32 item() { return local_id() % GROUP_SIZE; }

// Whether every column of a matrix starts and ends on a wide boundary.
FUNCTION bool is_wide(u64 address, u64 ld, u64 rows) {
    return address % WIDE_BYTES == 0 && ld % WIDE_REALS == 0 && rows * PARTS % WIDE_REALS == 0;
}

// The group moves columns of `run` reals in passes of whole columns, `width` reals to a work-item. These give the
// columns in a pass, and a work-item's place in it. The last work-items may be past its end, and then stay idle.
FUNCTION u32 pass_columns(u32 run, u32 width) { return GROUP_SIZE / (run / width); }
FUNCTION u32 pass_column(u32 run, u32 width) { return item() / (run / width); }
FUNCTION u32 pass_row(u32 run, u32 width) { return item() % (run / width) * width; }

// One operand's panels, as they are worked through.
typedef struct {
    // This work-item's first reals of the next panel.
    GLOBAL const real_t* next;
    u64 ld;
    u32 lines;
    bool wide;
} Panels;

FUNCTION u32 panel_run(u32 tile_lines, bool along_terms) { return (along_terms ? TILE_K : tile_lines) * PARTS; }

FUNCTION Panels panels_of(u64 address, u64 ld, u64 first_line, u32 lines, u32 tile_lines, u64 first_term, u64 k,
                          bool along_terms) {
    const u32 run = panel_run(tile_lines, along_terms);
    Panels made;
    made.wide = is_wide(address, ld, along_terms ? k : lines);
    const u32 column = made.wide ? pass_column(run, WIDE_REALS) : pass_column(run, 1);
    const u32 row = made.wide ? pass_row(run, WIDE_REALS) : pass_row(run, 1);
    const u64 corner = first_line * (along_terms ? ld : PARTS) + first_term * (along_terms ? PARTS : ld);
    made.next = (GLOBAL const real_t*)address + corner + column * ld + row;
    made.ld = ld;
    made.lines = lines;
    return made;
}

// Starts the copy of one panel, `width` reals at a time.
FUNCTION void load_by(LOCAL real_t* to, u32 tile_lines, u32 pitch, const Panels from, u32 terms, bool along_terms,
                      u32 width) {
    const u32 run = panel_run(tile_lines, along_terms);
    const u32 columns = along_terms ? tile_lines : TILE_K;
    const u32 step = pass_columns(run, width);
    const u32 column = pass_column(run, width);
    const u32 row = pass_row(run, width);
    const bool row_inside = row < (along_terms ? terms : from.lines) * PARTS;
    const i32 columns_inside = row_inside ? (i32)((along_terms ? from.lines : terms) - column) : 0;
    if (column >= step) {
        return;
    }
    GLOBAL const real_t* far = from.next;
    UNROLL
    for (u32 first = 0; first < columns; first += step) {
        if (first + step <= columns || first + column < columns) {
            copy_or_clear_local(to + (first + column) * pitch + row, far, width * REAL_BYTES,
                                (i32)first < columns_inside);
        }
        far += step * from.ld;
    }
}

FUNCTION void load_panel(LOCAL real_t* to, u32 tile_lines, u32 pitch, Panels* from, u32 terms, bool along_terms) {
    if (from->wide) {
        load_by(to, tile_lines, pitch, *from, terms, along_terms, WIDE_REALS);
    } else {
        load_by(to, tile_lines, pitch, *from, terms, along_terms, 1);
    }
    from->next += TILE_K * (along_terms ? PARTS : from->ld);
}

// Starts the copy of the next panels, if any terms are left, and closes the batch either way.
FUNCTION void load_stage(LOCAL real_t* stage, Panels* a, Panels* b, i64 terms_left, bool b_is_a) {
    if (terms_left > 0) {
        const u32 terms = (u32)min(terms_left, (i64)TILE_K);
        load_panel(stage, TILE_M, PITCH_A, a, terms, A_RUNS_ALONG_TERMS);
        if (!b_is_a) {
            load_panel(stage + A_PANEL, TILE_N, PITCH_B, b, terms, B_RUNS_ALONG_TERMS);
        }
    }
    close_copies();
}

// The sub-group's first row and column in the tile.
FUNCTION u32 block_row() { return item() / SUB_GROUP_SIZE % BLOCKS_M * BLOCK_M; }
FUNCTION u32 block_column() { return item() / SUB_GROUP_SIZE / BLOCKS_M * BLOCK_N; }

#if USE_MATRIX
// The instruction computes the transpose, 16 columns of C by 8 reals of their rows, so a lane's sums are pairs of
// adjacent reals. A complex product is a real one of twice the depth and height: b's parts are two terms, and a
// becomes the block (re, -im; im, re).
#define PIECES_M (BLOCK_M * PARTS / 8)
#define PIECES_N (BLOCK_N / 16)

typedef struct {
    double sum[PIECES_N][PIECES_M][4];
} Sums;

FUNCTION void add_products(Sums* sums, LOCAL const real_t* stage, bool b_is_a, bool conjugate_a, bool conjugate_b) {
    const u32 line = lane_id() / 4;
    const u32 term = lane_id() % 4 / PARTS;
    const u32 b_part = lane_id() % PARTS;
    const u32 a_part = line % PARTS ^ b_part;
    const u64 sign = (u64)((a_part & b_part) ^ (a_part & conjugate_a) ^ (b_part & conjugate_b)) << 63;
    LOCAL const real_t* a = stage + a_offset(block_row() + line / PARTS, term) + a_part;
    LOCAL const real_t* b = stage + (b_is_a ? 0 : A_PANEL) + b_offset(block_column() + line, term) + b_part;
    UNROLL
    for (u32 p = 0; p < TILE_K; p += 4 / PARTS) {
        double from_rows[PIECES_M];
        UNROLL
        for (u32 i = 0; i < PIECES_M; i++) {
            from_rows[i] = f64_of_bits(bits_of_f64(a[a_offset(i * 8 / PARTS, p)]) ^ sign);
        }
        UNROLL
        for (u32 j = 0; j < PIECES_N; j++) {
            const double left = b[b_offset(16 * j, p)];
            const double right = b[b_offset(16 * j + 8, p)];
            UNROLL
            for (u32 i = 0; i < PIECES_M; i++) {
                matrix_madd(sums->sum[j][i], left, right, from_rows[i]);
            }
        }
    }
}

FUNCTION void store_sums(LOCAL real_t* tile, const Sums* sums) {
    LOCAL real_t* mine = tile + (block_column() + lane_id() / 4) * PITCH_C + block_row() * PARTS + lane_id() % 4 * 2;
    UNROLL
    for (u32 j = 0; j < PIECES_N; j++) {
        UNROLL
        for (u32 i = 0; i < PIECES_M; i++) {
            UNROLL
            for (u32 at = 0; at < 4; at++) {
                mine[(16 * j + at / 2 * 8) * PITCH_C + 8 * i + at % 2] = sums->sum[j][i][at];
            }
        }
    }
}
#else
// The lanes form a grid. A lane's lines come in runs that it reads at once, and the lanes' runs alternate.
#define LANES_M 8
#define LANES_N 4
#define ROWS (BLOCK_M / LANES_M)
#define COLUMNS (BLOCK_N / LANES_N)
#define RUN_OF(lines, along_terms) \
    ((along_terms) ? 1 : (lines) % WIDE_ELEMENTS == 0 ? WIDE_ELEMENTS : (lines) % 2 == 0 ? 2 : 1)
#define ROW_RUN RUN_OF(ROWS, A_RUNS_ALONG_TERMS)
#define COLUMN_RUN RUN_OF(COLUMNS, B_RUNS_ALONG_TERMS)

typedef struct {
    element_t sum[COLUMNS][ROWS];
} Sums;

FUNCTION u32 lane_row() { return block_row() + lane_id() % LANES_M * ROW_RUN; }
FUNCTION u32 lane_column() { return block_column() + lane_id() / LANES_M * COLUMN_RUN; }
FUNCTION u32 row_step(u32 i) { return i / ROW_RUN * ROW_RUN * LANES_M + i % ROW_RUN; }
FUNCTION u32 column_step(u32 j) { return j / COLUMN_RUN * COLUMN_RUN * LANES_N + j % COLUMN_RUN; }

FUNCTION void add_products(Sums* sums, LOCAL const real_t* stage, bool b_is_a, bool conjugate_a, bool conjugate_b) {
    LOCAL const real_t* a = stage + a_offset(lane_row(), 0);
    LOCAL const real_t* b = stage + (b_is_a ? 0 : A_PANEL) + b_offset(lane_column(), 0);
    const real_t a_sign = TRANSPOSED_A && conjugate_a ? -1 : 1;
    const real_t b_sign = TRANSPOSED_B && conjugate_b ? -1 : 1;
    UNROLL
    for (u32 p = 0; p < TILE_K; p++) {
        element_t from_rows[ROWS];
        UNROLL
        for (u32 i = 0; i < ROWS; i++) {
            from_rows[i] = with_imaginary_sign(*(LOCAL const element_t*)(a + a_offset(row_step(i), p)), a_sign);
        }
        UNROLL
        for (u32 j = 0; j < COLUMNS; j++) {
            const element_t from_column =
                with_imaginary_sign(*(LOCAL const element_t*)(b + b_offset(column_step(j), p)), b_sign);
            UNROLL
            for (u32 i = 0; i < ROWS; i++) {
                sums->sum[j][i] = madd(from_rows[i], from_column, sums->sum[j][i]);
            }
        }
    }
}

FUNCTION void store_sums(LOCAL real_t* tile, const Sums* sums) {
    LOCAL real_t* mine = tile + lane_column() * PITCH_C + lane_row() * PARTS;
    UNROLL
    for (u32 j = 0; j < COLUMNS; j++) {
        UNROLL
        for (u32 i = 0; i < ROWS; i++) {
            *(LOCAL element_t*)(mine + column_step(j) * PITCH_C + row_step(i) * PARTS) = sums->sum[j][i];
        }
    }
}
#endif

#if IN_RUNS
// The rows of tiles in a band.
#define BAND_TILES 16
#define SUMS_REALS (sizeof(Sums) / sizeof(real_t))

// Adds so many sums from the top of the stack, and returns the height that is left.
FUNCTION u32 join_sums(Sums* sums, const Sums* stack, u32 height, u32 joins) {
    NO_UNROLL
    for (; joins > 0; joins--) {
        const real_t* earlier_sums = (const real_t*)&stack[--height];
        UNROLL
        for (u32 i = 0; i < SUMS_REALS; i++) {
            ((real_t*)sums)[i] += earlier_sums[i];
        }
    }
    return height;
}

// Moves the sums of a run, which is not the last, to the stack.
FUNCTION void end_run(Sums* sums, Sums* stack, u32 run) {
    real_t* place = (real_t*)&stack[join_sums(sums, stack, count_ones(run), trailing_zeros(~run))];
    UNROLL
    for (u32 i = 0; i < SUMS_REALS; i++) {
        place[i] = ((real_t*)sums)[i];
        ((real_t*)sums)[i] = 0;
    }
}
#endif

// The tile's part of C: columns of `run` reals.
typedef struct {
    GLOBAL real_t* first;
    u64 ld;
    u32 run, columns;
    // The column in which the diagonal crosses the first row, or one as good if that is far away.
    i32 diagonal;
} Window;

// Whether any of these rows and columns of the window is in the triangle.
FUNCTION bool touches_triangle(const Window c, i32 row, i32 rows, i32 column, i32 columns) {
    return TRIANGLE == UPPER ? in_triangle(c.diagonal + row, column + columns - 1)
                             : in_triangle(c.diagonal + row + rows - 1, column);
}

// The reals of C that a work-item has on their way at once.
#define IN_FLIGHT 16

// A solve's sums have the opposite sign, except that a sum of 0 is positive in both.
FUNCTION element_t new_value(const Update update, element_t sum, element_t old) {
    return TAKES_AWAY ? plus(old, element_of(0 - sum.part[0], 0 - sum.part[PARTS - 1])) : updated(update, sum, old);
}

// Updates the window from the tile of sums, a wide_t or else one element at a time.
FUNCTION void update_by(const Window c, LOCAL const real_t* tile, const Update update, bool wide) {
    const u32 width = wide ? WIDE_REALS : PARTS;
    const u32 step = pass_columns(TILE_M * PARTS, width);
    const u32 column = pass_column(TILE_M * PARTS, width);
    const u32 row = pass_row(TILE_M * PARTS, width);
    if (row >= c.run || column >= step) {
        return;
    }
    GLOBAL real_t* far = c.first + column * c.ld + row;
    assume_global(far);
    LOCAL const real_t* near = tile + column * PITCH_C + row;
    NO_UNROLL
    for (i32 left = (i32)(c.columns - column); left > 0; left -= IN_FLIGHT / width * step) {
        wide_t old[IN_FLIGHT] = {0};
        GLOBAL const real_t* ahead = far;
        UNROLL
        for (u32 i = 0; i < IN_FLIGHT / width; i++) {
            const bool touches = touches_triangle(c, row / PARTS, width / PARTS, c.columns - left + i * step, 1);
            const bool needed = update.reads_c && (i32)(i * step) < left && touches;
            if (needed && wide) {
                old[i] = *(GLOBAL const wide_t*)ahead;
            } else if (needed) {
                old[i].element[0] = element_of(ahead[0], ahead[PARTS - 1]);
            }
            ahead += step * c.ld;
        }
        UNROLL
        for (u32 i = 0; i < IN_FLIGHT / width; i++) {
            const i32 top = c.diagonal + (i32)(row / PARTS);
            const i32 across = (i32)(c.columns + i * step) - left;
            if ((i32)(i * step) < left && wide) {
                wide_t values = *(LOCAL const wide_t*)near;
                const bool whole = in_triangle(top, across) && in_triangle(top + WIDE_ELEMENTS - 1, across);
                UNROLL
                for (u32 at = 0; at < WIDE_ELEMENTS; at++) {
                    values.element[at] = new_value(update, values.element[at], old[i].element[at]);
                    if (!whole && in_triangle(top + (i32)at, across)) {
                        store_element(far + at * PARTS, values.element[at]);
                    }
                }
                if (whole) {
                    *(GLOBAL wide_t*)far = values;
                }
            } else if ((i32)(i * step) < left && in_triangle(top, across)) {
                store_element(far, new_value(update, *(LOCAL const element_t*)near, old[i].element[0]));
            }
            far += step * c.ld;
            near += step * PITCH_C;
        }
    }
}

// Asks for the window's cache lines ahead of their use.
#define LINE_REALS (128 / REAL_BYTES)
FUNCTION void prefetch_window(const Window c) {
    const u32 per_column = (TILE_M * PARTS + LINE_REALS - 1) / LINE_REALS;
    for (u32 at = item(); at < per_column * c.columns; at += GROUP_SIZE) {
        const u32 row = min(at % per_column * LINE_REALS, c.run - 1);
        if (touches_triangle(c, row / PARTS, 1, at / per_column, 1)) {
            prefetch_global(c.first + at / per_column * c.ld + row);
        }
    }
}

// With SLICED, a work-group sums one slice of one unit, which is a tile of a C.
#if SLICED
#define SLICING_PARAMETER , const Slicing slicing
#else
#define SLICING_PARAMETER
#endif

KERNEL_RESIDENT(GROUP_SIZE, RESIDENT) void NAMED(gemm_tiled)(BATCH_PARAMETERS SLICING_PARAMETER LOCAL_POOL_PARAMETER) {
    if (is_closed(gate)) {
        return;
    }
    const Share share = MY_SHARE;
    const Batch batch = share.batch;
    const u64 tiles_m = (batch.m + TILE_M - 1) / TILE_M;
    const u64 tiles_n = (batch.n + TILE_N - 1) / TILE_N;
    const u64 tiles = tiles_m * tiles_n;
#if SLICED
    const u64 unit = slicing.first_unit + share.group % slicing.units;
    const u64 first_term = share.group / slicing.units * slicing.terms;
    const u64 k = min(slicing.terms, batch.k - first_term);
#else
    const u64 unit = share.group;
    const u64 first_term = 0;
    const u64 k = batch.k;
#endif
    const u64 entry = unit / tiles;
    const u64 tile = unit % tiles;
#if IN_RUNS && !SLICED
    // Tiles go a band of rows at a time. Those that run together then share more panels, and leave cache for the stacks.
    const u64 band = tile / (BAND_TILES * tiles_n);
    const u64 in_band = tile - band * BAND_TILES * tiles_n;
    const u64 band_tiles = min((u64)BAND_TILES, tiles_m - band * BAND_TILES);
    const u64 first_row = (band * BAND_TILES + in_band % band_tiles) * TILE_M;
    const u64 first_column = in_band / band_tiles * TILE_N;
#else
    const u64 first_row = tile % tiles_m * TILE_M;
    const u64 first_column = tile / tiles_m * TILE_N;
#endif
    const u32 rows = (u32)min((u64)TILE_M, batch.m - first_row);
    const u32 columns = (u32)min((u64)TILE_N, batch.n - first_column);

    const u64 at_a = k > 0 ? matrix_address(batch.address[A], batch.stride[A], entry) : 0;
    const u64 at_b = k > 0 ? matrix_address(batch.address[B], batch.stride[B], entry) : 0;
    GLOBAL real_t* at_c = (GLOBAL real_t*)matrix_address(batch.address[C], batch.stride[C], entry);
    Panels a = panels_of(at_a, batch.ld[A], first_row, rows, TILE_M, first_term, k, A_RUNS_ALONG_TERMS);
    Panels b = panels_of(at_b, batch.ld[B], first_column, columns, TILE_N, first_term, k, B_RUNS_ALONG_TERMS);
    const i32 diagonal = (i32)max(min((i64)(first_row - first_column), (i64)TILE_N), (i64)-TILE_M);
    const Window c =
        {at_c + first_column * batch.ld[C] + first_row * PARTS, batch.ld[C], rows * PARTS, columns, diagonal};
    if (!touches_triangle(c, 0, TILE_M, 0, TILE_N)) {
        return;
    }
    const Update update = update_of(batch, k > 0);

    const bool b_is_a = TRIANGLE && TILE_M == TILE_N && first_row == first_column && has_one_input(batch);
    LOCAL real_t* ring = (LOCAL real_t*)LOCAL_POOL;
    NO_UNROLL
    for (u32 stage = 0; stage < STAGES - 1; stage++) {
        load_stage(ring + stage * STAGE_REALS, &a, &b, (i64)k - stage * TILE_K, b_is_a);
    }

    Sums sums = {0};
#if IN_RUNS
    Sums stack[PLACES];
#endif
    const bool has_block = block_row() < rows && block_column() < columns &&
                           touches_triangle(c, block_row(), BLOCK_M, block_column(), BLOCK_N);
    u32 stage = 0;
    NO_UNROLL
    for (i64 terms_left = k; terms_left > 0; terms_left -= TILE_K) {
        await_copies(STAGES - 2);
        group_sync();
        const u32 spent = stage == 0 ? STAGES - 1 : stage - 1;
        load_stage(ring + spent * STAGE_REALS, &a, &b, terms_left - (STAGES - 1) * TILE_K, b_is_a);
        // Any earlier, and C would leave the cache again before its use.
        if (PREFETCH && !SLICED && terms_left <= TILE_K && update.reads_c) {
            prefetch_window(c);
        }
        if (has_block) {
            const bool conjugate_a = transpose_of(batch, A) == CONJUGATED;
            const bool conjugate_b = transpose_of(batch, B) == CONJUGATED;
            add_products(&sums, ring + stage * STAGE_REALS, b_is_a, conjugate_a, conjugate_b);
        }
#if IN_RUNS
        const u32 terms_done = (u32)k - (u32)terms_left + TILE_K;
        if (has_block && (terms_done & ((1u << batch.run_terms_log) - 1)) == 0 && terms_left > TILE_K) {
            end_run(&sums, stack, (terms_done >> batch.run_terms_log) - 1);
        }
#endif
        stage = stage == STAGES - 1 ? 0 : stage + 1;
    }

#if IN_RUNS
    const u32 waiting = has_block ? count_ones(((u32)k - 1) >> batch.run_terms_log) : 0;
    join_sums(&sums, stack, waiting, waiting);
#endif

    group_sync();
    store_sums(ring, &sums);
    group_sync();
#if SLICED
    // A tile in scratch is no larger than C.
    const u32 kept_rows = (u32)min((u64)TILE_M, batch.m);
    const u32 kept_reals = kept_rows * PARTS * (u32)min((u64)TILE_N, batch.n);
    GLOBAL real_t* kept = (GLOBAL real_t*)slicing.sums + share.group * kept_reals;
    const Divisor by_column = divisor(kept_rows * PARTS);
    for (u32 at = item(); at < kept_reals; at += GROUP_SIZE) {
        const u32 column = quotient(at, by_column);
        kept[at] = ring[column * PITCH_C + at - column * kept_rows * PARTS];
    }
#else
    if (is_wide((u64)c.first, c.ld, rows)) {
        update_by(c, ring, update, true);
    } else {
        update_by(c, ring, update, false);
    }
#endif
}
