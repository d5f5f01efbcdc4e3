// Products small enough that a work-group holds several whole ones in local memory.
//
// The group copies its As, Bs and Cs in with consecutive work-items on consecutive addresses, 16 bytes each where it
// can. Each work-item then updates tiles of TILE_M x TILE_N elements of a C in place, and the group
// copies the Cs out. Several groups share a compute unit, so the copies of some hide the arithmetic of others.
//
// An A or a B that all the group's entries share is copied in only once.
//
// With FIXED_SHAPE, the FIXED_* constants stand in for the batch's fields, and all index arithmetic folds. Only then
// may a sum have several RUNS, of RUN_TERMS, whose stack has PLACES.
//
// With a TRIANGLE, B is A, and half the tiles are left out. A real product is symmetric bit for bit, so a tile's elements that
// fall in the other triangle serve for their mirror images. A complex one is not, and has tiles of adjacent lines.

#define SUB_GROUPS (GROUP_SIZE / SUB_GROUP_SIZE)

#if FIXED_SHAPE
#define SHAPE(field, constant) (constant)
#define TRANSPOSE(operand, constant) (constant)
#define SHARES(constant) (constant)
#else
#define SHAPE(field, constant) ((u32)batch.field)
#define TRANSPOSE(operand, constant) transpose_of(batch, operand)
#define SHARES(constant) false
#endif

// A long sum would take many seconds to compile with no loop.
#if !FIXED_SHAPE
#define UNROLL_TERMS _Pragma("unroll 2")
#elif FIXED_K <= 256
#define UNROLL_TERMS UNROLL
#else
#define UNROLL_TERMS _Pragma("unroll 8")
#endif

// Of a shorter column, the part outside the triangle mostly shares its memory transactions with the part inside.
#define SHORTEST_HALVED_BYTES 96
#define ADJACENT_LINES (TRIANGLE && PARTS == 2)

// One operand of the group's entries. All sizes are in reals.
typedef struct {
    LOCAL u64* addresses;
    LOCAL real_t* data;
    u32 run, columns, ld, pitch, slot;
    u32 route;
} Operand;

// The routes of a copy: a real at a time; whole aligned columns; or a matrix with no gaps as one run, which keeps its
// distance from a wide boundary in local memory so that all but its ends can move wide.
#define NARROW 0
#define WIDE_COLUMNS 1
#define ONE_RUN 2

FUNCTION Operand operand_of(u32 rows, u32 columns, bool transposed, u64 ld, u32 pitch, u32 slot) {
    Operand made;
    made.run = (transposed ? columns : rows) * PARTS;
    made.columns = transposed ? rows : columns;
    made.ld = (u32)ld;
    made.pitch = pitch;
    made.slot = slot;
    made.route = NARROW;
    return made;
}

FUNCTION u32 whole_wides(u32 reals) { return (reals + WIDE_REALS - 1) / WIDE_REALS * WIDE_REALS; }

// `low_bits` has every low bit that any of the operand's addresses has.
FUNCTION u32 route_of(const Operand x, u32 low_bits) {
    const bool whole = x.run % WIDE_REALS == 0;
    if (whole && x.ld % WIDE_REALS == 0 && low_bits == 0) {
        return WIDE_COLUMNS;
    }
    // A fixed shape with whole columns reads them wide, so they cannot be shifted.
    const bool may_shift = !(FIXED_SHAPE && whole) && low_bits % sizeof(element_t) == 0;
    const bool long_enough = x.run * x.columns >= SHORTEST_RUN_REALS;
    return may_shift && long_enough && x.ld == x.run && x.pitch == x.run ? ONE_RUN : NARROW;
}

// Beside the low bits of an operand's addresses, this says that they are not all the same.
#define DIFFERENT WIDE_BYTES

FUNCTION u32 bits_of_input(const Batch batch, u32 operand, u64 address, u64 first_entry) {
    const bool differs = address != matrix_address(batch.address[operand], batch.stride[operand], first_entry);
    return low_bits_of(address, operand) | (differs ? DIFFERENT : 0) << 8 * operand;
}

// Chooses an input's route, and returns the number of its matrices that are to move. A shared one goes the narrow way,
// through the first cache. Wide copies pass that by, and all compute units would then queue for a few lines of the second.
FUNCTION u32 choose_route(Operand* x, u32 bits, u64 stride, u32 entries) {
    const bool is_shared = stride == 0 || (entries > 1 && !(bits & DIFFERENT));
    x->route = is_shared ? NARROW : route_of(*x, bits % WIDE_BYTES);
    x->slot = is_shared ? 0 : x->slot;
    return is_shared ? 1 : entries;
}

FUNCTION u32 reals_past_boundary(u64 address) { return (u32)address % WIDE_BYTES / REAL_BYTES; }

FUNCTION LOCAL element_t* local_matrix(const Operand x, u32 entry) {
    const u32 shift = x.route == ONE_RUN ? reals_past_boundary(x.addresses[entry]) : 0;
    return (LOCAL element_t*)(x.data + entry * x.slot + shift);
}

FUNCTION void move_piece(LOCAL real_t* near, GLOBAL real_t* far, u32 width, bool inward) {
    assume_global(far);
    if (inward) {
        copy_to_local(near, far, width * REAL_BYTES);
    } else if (width == WIDE_REALS) {
        *(GLOBAL wide_t*)far = *(LOCAL wide_t*)near;
    } else {
        *far = *near;
    }
}

// An operand's columns, cut into pieces of `width` reals and numbered through all its entries.
typedef struct {
    u32 width, per_column, per_entry;
    Divisor by_column, by_entry;
} Pieces;

FUNCTION Pieces pieces_of(const Operand x, u32 width) {
    const u32 per_column = x.run / width;
    const u32 per_entry = per_column * x.columns;
    const Pieces made = {width, per_column, per_entry, divisor(per_column), divisor(per_entry)};
    return made;
}

typedef struct {
    u32 entry, column, row;
} Place;

FUNCTION Place place_of(const Pieces pieces, u32 piece) {
    const u32 entry = quotient(piece, pieces.by_entry);
    const u32 within = piece - entry * pieces.per_entry;
    const u32 column = quotient(within, pieces.by_column);
    const Place made = {entry, column, (within - column * pieces.per_column) * pieces.width};
    return made;
}

FUNCTION void move_columns(const Operand x, u32 entries, u32 width, bool inward) {
    const Pieces pieces = pieces_of(x, width);
    _Pragma("unroll 2")
    for (u32 at = local_id(); at < entries * pieces.per_entry; at += GROUP_SIZE) {
        const Place place = place_of(pieces, at);
        GLOBAL real_t* far = (GLOBAL real_t*)x.addresses[place.entry] + (place.column * x.ld + place.row);
        move_piece(x.data + (place.entry * x.slot + place.column * x.pitch + place.row), far, width, inward);
    }
}

// The first loop moves the wide pieces of each matrix, and the second the reals at its two ends. Offsets count from the wide
// boundary at or before a matrix.
FUNCTION void move_runs(const Operand x, u32 entries, bool inward) {
    const u32 size = x.run * x.columns;
    const u32 per_entry = (size + WIDE_REALS - 1) / WIDE_REALS;
    const Divisor by_entry = divisor(per_entry);
    _Pragma("unroll 2")
    for (u32 at = local_id(); at < entries * per_entry; at += GROUP_SIZE) {
        const u32 entry = quotient(at, by_entry);
        const u64 address = x.addresses[entry];
        const u32 start = reals_past_boundary(address);
        const u32 offset = (at - entry * per_entry) * WIDE_REALS;
        if (offset >= start && offset + WIDE_REALS <= start + size) {
            move_piece(x.data + (entry * x.slot + offset), (GLOBAL real_t*)(address & -WIDE_BYTES) + offset, WIDE_REALS,
                       inward);
        }
    }
    NO_UNROLL
    for (u32 at = local_id(); at < entries * 2 * (WIDE_REALS - 1); at += GROUP_SIZE) {
        const u32 entry = at / (2 * (WIDE_REALS - 1));
        const u32 end_real = at % (2 * (WIDE_REALS - 1));
        const u64 address = x.addresses[entry];
        const u32 start = reals_past_boundary(address);
        const u32 head_end = min(whole_wides(start), start + size);
        const u32 tail_start = max((start + size) / WIDE_REALS * WIDE_REALS, head_end);
        const bool in_head = end_real < WIDE_REALS - 1;
        const u32 offset = in_head ? start + end_real : tail_start + end_real - (WIDE_REALS - 1);
        if (offset < (in_head ? head_end : start + size)) {
            move_piece(x.data + (entry * x.slot + offset), (GLOBAL real_t*)(address & -WIDE_BYTES) + offset, 1,
                       inward);
        }
    }
}

// On the way to local memory it moves every piece that touches the triangle. On the way back it moves only the triangle.
FUNCTION void move_triangles(const Operand x, u32 entries, u32 width, bool inward) {
    const Pieces pieces = pieces_of(x, width);
    _Pragma("unroll 2")
    for (u32 at = local_id(); at < entries * pieces.per_entry; at += GROUP_SIZE) {
        const Place place = place_of(pieces, at);
        const bool first_inside = in_triangle(place.row / PARTS, place.column);
        const bool last_inside = in_triangle((place.row + width - 1) / PARTS, place.column);
        GLOBAL real_t* far = (GLOBAL real_t*)x.addresses[place.entry] + (place.column * x.ld + place.row);
        LOCAL real_t* near = (LOCAL real_t*)local_matrix(x, place.entry) + (place.column * x.pitch + place.row);
        if (inward ? first_inside || last_inside : first_inside && last_inside) {
            move_piece(near, far, width, inward);
        } else if (first_inside || last_inside) {
            UNROLL
            for (u32 i = 0; i < width; i++) {
                if (in_triangle((place.row + i) / PARTS, place.column)) {
                    move_piece(near + i, far + i, 1, inward);
                }
            }
        }
    }
}

// Moves the operand's matrices into local memory, or out of it.
FUNCTION void move(const Operand x, u32 entries, bool inward) {
    if (x.route == WIDE_COLUMNS) {
        move_columns(x, entries, WIDE_REALS, inward);
    } else if (x.route == ONE_RUN) {
        move_runs(x, entries, inward);
    } else {
        move_columns(x, entries, 1, inward);
    }
}

FUNCTION void move_c(const Operand c, u32 entries, bool inward) {
    if (!TRIANGLE || (inward && c.route == ONE_RUN && c.run * REAL_BYTES < SHORTEST_HALVED_BYTES)) {
        move(c, entries, inward);
    } else if (c.route == WIDE_COLUMNS) {
        move_triangles(c, entries, WIDE_REALS, inward);
    } else {
        move_triangles(c, entries, 1, inward);
    }
}

// A tile's rows come in runs that are adjacent in local memory, and the runs of neighbouring tiles alternate. Runs
// past the edge repeat the last one.
FUNCTION u32 run_start(u32 tile, u32 tiles, u32 i, u32 run) {
    return ADJACENT_LINES ? tile * TILE_M + i / run * run : (tile + i / run * tiles) * run;
}
FUNCTION u32 line_of(u32 tile, u32 tiles, u32 i, u32 run) { return run_start(tile, tiles, i, run) + i % run; }
FUNCTION u32 line_within(u32 tile, u32 tiles, u32 i, u32 run, u32 lines) {
    return min(run_start(tile, tiles, i, run), lines - run) + i % run;
}

// Joins a tile's sums to the earlier runs', as src/blas/problem/sums.rs says. They go to the stack unless they are the last.
FUNCTION void end_run(element_t sums[TILE_N][TILE_M], element_t* stack, u32 run, bool is_last) {
    const u32 waiting = count_ones(run);
    const u32 place = is_last ? 0 : waiting - trailing_zeros(~run);
    UNROLL
    for (u32 at = 0; at < TILE_M * TILE_N; at++) {
        const u32 i = at % TILE_M;
        const u32 j = at / TILE_M;
        for (u32 height = waiting; height > place; height--) {
            sums[j][i] = plus(stack[(height - 1) * TILE_M * TILE_N + at], sums[j][i]);
        }
        if (!is_last) {
            stack[place * TILE_M * TILE_N + at] = sums[j][i];
            sums[j][i] = element_of(0, 0);
        }
    }
}

KERNEL(GROUP_SIZE) void NAMED(gemm_small)(BATCH_PARAMETERS LOCAL_POOL_PARAMETER) {
    LOCAL_STORAGE u32 sub_group_bits[SUB_GROUPS];

    if (is_closed(gate)) {
        return;
    }
    const Share share = MY_SHARE;
    const Batch batch = share.batch;
    const Update update = update_of(batch, batch.k > 0);
    const u32 m = SHAPE(m, FIXED_M);
    const u32 n = SHAPE(n, FIXED_N);
    const u32 k = SHAPE(k, FIXED_K);
    const u32 transpose_a = TRANSPOSE(A, FIXED_TRANSPOSE_A);
    const u32 transpose_b = TRANSPOSE(B, FIXED_TRANSPOSE_B);
    const u32 capacity = SHAPE(entries, FIXED_ENTRIES);
    const u64 first = share.group * capacity;
    const u32 entries = (u32)min((u64)capacity, batch.count - first);

    Operand a = operand_of(m, k, transpose_a != AS_STORED, batch.ld[A], SHAPE(pitch[A], FIXED_PITCH_A),
                           SHAPE(slot[A], FIXED_SLOT_A));
    Operand b = operand_of(k, n, transpose_b != AS_STORED, batch.ld[B], SHAPE(pitch[B], FIXED_PITCH_B),
                           SHAPE(slot[B], FIXED_SLOT_B));
    Operand c = operand_of(m, n, false, batch.ld[C], SHAPE(pitch[C], FIXED_PITCH_C), SHAPE(slot[C], FIXED_SLOT_C));
    a.data = (LOCAL real_t*)LOCAL_POOL;
    b.data = a.data + (SHARES(FIXED_SHARES_A) ? 1 : capacity) * a.slot;
    c.data = b.data + (SHARES(FIXED_SHARES_B) ? 1 : capacity) * b.slot;
    a.addresses = (LOCAL u64*)(c.data + capacity * c.slot);
    b.addresses = a.addresses + capacity;
    c.addresses = b.addresses + capacity;

    // The low bits that any of an operand's addresses has, in a byte for each operand.
    u32 low_bits = 0;
    NO_UNROLL
    for (u32 entry = local_id(); entry < entries; entry += GROUP_SIZE) {
        const u64 at_a = k > 0 ? matrix_address(batch.address[A], batch.stride[A], first + entry) : 0;
        const u64 at_b = k > 0 && !TRIANGLE ? matrix_address(batch.address[B], batch.stride[B], first + entry) : 0;
        const u64 at_c = matrix_address(batch.address[C], batch.stride[C], first + entry);
        a.addresses[entry] = at_a;
        b.addresses[entry] = at_b;
        c.addresses[entry] = at_c;
        low_bits |= k > 0 ? bits_of_input(batch, A, at_a, first) : 0;
        low_bits |= k > 0 && !TRIANGLE ? bits_of_input(batch, B, at_b, first) : 0;
        low_bits |= low_bits_of(at_c, C);
    }
    low_bits = bits_of_group(low_bits, sub_group_bits, SUB_GROUPS);
    const u32 matrices_of_a = choose_route(&a, (u8)(low_bits >> 8 * A), batch.stride[A], entries);
    const u32 matrices_of_b = choose_route(&b, (u8)(low_bits >> 8 * B), batch.stride[B], entries);
    c.route = route_of(c, (u8)(low_bits >> 8 * C));
    if (TRIANGLE) {
        b = a;
    }

    if (k > 0) {
        move(a, matrices_of_a, TO_LOCAL);
        if (!TRIANGLE) {
            move(b, matrices_of_b, TO_LOCAL);
        }
    }
    if (update.reads_c) {
        move_c(c, entries, TO_LOCAL);
    }
    close_copies();
    await_copies(0);
    group_sync();

    // Steps through op(A) and op(B), in elements.
    const u32 a_per_row = transpose_a == AS_STORED ? 1 : a.pitch / PARTS;
    const u32 a_per_term = transpose_a == AS_STORED ? a.pitch / PARTS : 1;
    const u32 b_per_column = transpose_b == AS_STORED ? b.pitch / PARTS : 1;
    const u32 b_per_term = transpose_b == AS_STORED ? 1 : b.pitch / PARTS;
    const real_t a_sign = transpose_a == CONJUGATED ? -1 : 1;
    const real_t b_sign = transpose_b == CONJUGATED ? -1 : 1;
    const u32 tiles_m = (m + TILE_M - 1) / TILE_M;
    const u32 tiles_n = (n + TILE_N - 1) / TILE_N;
    // A triangle of tiles is folded into a rectangle, whose columns each hold a long column and then a short one.
    const u32 tiles = TRIANGLE ? tiles_m * (tiles_m + 1) / 2 : tiles_m * tiles_n;
    const u32 per_column = TRIANGLE ? tiles_m + 1 : tiles_m;
    const Divisor by_column = divisor(per_column);
    const Divisor by_tiles = divisor(tiles);
    NO_UNROLL
    for (u32 tile = local_id(); tile < entries * tiles; tile += GROUP_SIZE) {
        const u32 entry = quotient(tile, by_tiles);
        const u32 within = tile - entry * tiles;
        u32 tile_n = quotient(within, by_column);
        u32 tile_m = within - tile_n * per_column;
        if (TRIANGLE) {
            const bool is_long = tile_m + tile_n < tiles_m;
            const u32 earlier_line = is_long ? tile_n : tiles_m - 1 - tile_n;
            const u32 later_line = is_long ? tile_m + tile_n : tile_m - 1;
            tile_m = TRIANGLE == UPPER ? earlier_line : later_line;
            tile_n = TRIANGLE == UPPER ? later_line : earlier_line;
        }
        LOCAL const element_t* from_a = local_matrix(a, entry);
        LOCAL const element_t* from_b = local_matrix(b, entry);
        LOCAL element_t* to_c = local_matrix(c, entry);

        element_t sum[TILE_N][TILE_M];
        UNROLL
        for (u32 at = 0; at < TILE_M * TILE_N; at++) {
            sum[at / TILE_M][at % TILE_M] = element_of(0, 0);
        }
        element_t stack[PLACES * TILE_M * TILE_N];
        NO_UNROLL
        for (u32 run = 0; run < RUNS; run++) {
            const u32 end = run + 1 == RUNS ? k : (run + 1) * RUN_TERMS;
            UNROLL_TERMS
            for (u32 p = run * RUN_TERMS; p < end; p++) {
                element_t from_rows[TILE_M];
                UNROLL
                for (u32 i = 0; i < TILE_M; i++) {
                    const u32 row = line_within(tile_m, tiles_m, i, ROW_RUN, m);
                    from_rows[i] = with_imaginary_sign(from_a[row * a_per_row + p * a_per_term], a_sign);
                }
                UNROLL
                for (u32 j = 0; j < TILE_N; j++) {
                    const u32 column = line_within(tile_n, tiles_n, j, COLUMN_RUN, n);
                    const element_t from_column =
                        with_imaginary_sign(from_b[column * b_per_column + p * b_per_term], b_sign);
                    UNROLL
                    for (u32 i = 0; i < TILE_M; i++) {
                        sum[j][i] = madd(from_rows[i], from_column, sum[j][i]);
                    }
                }
            }
            end_run(sum, stack, run, run + 1 == RUNS);
        }

        // Update the tile of C in local memory.
        UNROLL
        for (u32 j = 0; j < TILE_N; j++) {
            UNROLL
            for (u32 first_i = 0; first_i < TILE_M; first_i += ROW_RUN) {
                const u32 row = line_of(tile_m, tiles_m, first_i, ROW_RUN);
                const u32 column = line_of(tile_n, tiles_n, j, COLUMN_RUN);
                if (row < m && column < n) {
                    LOCAL element_t* run = to_c + column * (c.pitch / PARTS) + row;
                    UNROLL
                    for (u32 i = 0; i < ROW_RUN; i++) {
                        const bool inside = in_triangle(row + i, column);
                        LOCAL element_t* at = inside ? run + i : to_c + (row + i) * (c.pitch / PARTS) + column;
                        if (inside || (!ADJACENT_LINES && tile_m != tile_n)) {
                            *at = updated(update, sum[j][first_i + i], *at);
                        }
                    }
                }
            }
        }
    }
    group_sync();
    move_c(c, entries, TO_GLOBAL);
}
