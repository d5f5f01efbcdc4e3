// Y = alpha M X + beta Y, from M's rows as they are.
//
// A work-group takes the rows between two cuts, and WIDTH columns. It copies their terms to local memory, and a team of
// LANES work-items then sums each run, with EACH columns in a lane. A segment is the part of one row that is in a batch:
// the whole row, or one piece of a long one. The sums of such pieces go to scratch, and `arrive` or `join_pieces` adds them up.

#define WIDTH (LANES * EACH)
#define TEAMS (TILE_GROUP_SIZE / LANES)
// The runs that follow a segment's first start at least RUN_TERMS apart, and so do the first runs of segments that have
// several. So each window of that many terms needs room for one sum of either kind.
#define WINDOWS (PIECE_TERMS / RUN_TERMS)
#define NO_OWNER 0xffff

// With one column, a work-item that copies a term fetches its element of x too.
#if WIDTH == 1
typedef Value Staged;
#else
typedef Index Staged;
#endif

typedef struct ALIGNED(LINE_ALIGNMENT) {
    Value at[EACH];
} Line;

typedef struct {
    // A sum reads a little past its last term.
    Value values[PADDED(PIECE_TERMS + IN_FLIGHT)];
    Staged staged[PADDED(PIECE_TERMS + IN_FLIGHT)];
    Line first_sums[WINDOWS][LANES];
    Line later_sums[WINDOWS][LANES];
    // Where each segment starts among the terms, and then where the last ends.
    u16 bounds[PIECE_TERMS + 2];
    // The segment whose first run has its sum in each window.
    u16 owners[WINDOWS];
} Shared;

typedef struct {
    i64 first_row;
    i64 first_term;
    u32 segments;
    u32 terms;
    bool starts_within_row;
    bool ends_within_row;
} Batch;

FUNCTION i64 slot_of_piece(i64 position, bool starts_row) { return position / PIECE_TERMS * 2 + starts_row; }

// The last segment that starts at or before a term.
FUNCTION u32 segment_of(LOCAL const Shared* shared, Batch batch, u32 term) {
    u32 segment = 0;
    for (u32 len = batch.segments; len > 1; len -= len / 2) {
        segment += shared->bounds[segment + len / 2] <= term ? len / 2 : 0;
    }
    return segment;
}

FUNCTION Term locate_term(const Tiles* job, LOCAL const Shared* shared, Batch batch, u32 term) {
#if SIDE == 1
    return term_of(&job->rows, 0, 0, batch.first_term + term);
#else
    const u32 segment = segment_of(shared, batch, term);
    const i64 earlier = segment == 0 ? batch.first_term - first_term(&job->rows, batch.first_row) : 0;
    return term_of(&job->rows, batch.first_row + segment, earlier + (term - shared->bounds[segment]), 0);
#endif
}

FUNCTION u16 bound_at(Batch batch, i64 position) { return (u16)least_i64(most_i64(position - batch.first_term, 0), batch.terms); }

FUNCTION void stage_bounds(const Tiles* job, LOCAL Shared* shared, Batch batch, i64 own_start) {
    shared->bounds[local_id()] = bound_at(batch, own_start);
    NO_UNROLL
    for (u32 segment = local_id() + TILE_GROUP_SIZE; segment <= batch.segments; segment += TILE_GROUP_SIZE) {
        shared->bounds[segment] = bound_at(batch, first_term(&job->rows, batch.first_row + segment));
    }
    if (local_id() < WINDOWS) {
        shared->owners[local_id()] = NO_OWNER;
    }
}

// Copies STAGED terms for each work-item, from `first` on. Its loads all start before it waits for the first, since none is
// under a branch: in place of a term that the batch lacks, it takes the last again.
FUNCTION void stage_terms(const Tiles* job, LOCAL Shared* shared, Batch batch, u32 first, i64 first_column) {
    Index columns[STAGED];
    i64 places[STAGED];
    Value values[STAGED];
    UNROLL
    for (u32 nth = 0; nth < STAGED; nth++) {
        const Term term = locate_term(job, shared, batch, least(first + nth * TILE_GROUP_SIZE + local_id(), batch.terms - 1));
        columns[nth] = column_of(&job->rows, term);
        places[nth] = term.value;
    }
#if SOURCED
    UNROLL
    for (u32 nth = 0; nth < STAGED; nth++) {
        places[nth] = word_at(job->rows.sources, places[nth]);
    }
#endif
    UNROLL
    for (u32 nth = 0; nth < STAGED; nth++) {
        values[nth] = SOURCED ? recorded_value(&job->rows, places[nth]) : own_value(&job->rows, places[nth]);
    }
    Staged staged[STAGED];
    UNROLL
    for (u32 nth = 0; nth < STAGED; nth++) {
#if WIDTH == 1
        staged[nth] = *element_in(job->dense.x, columns[nth], first_column);
#else
        staged[nth] = columns[nth];
#endif
    }
    UNROLL
    for (u32 nth = 0; nth < STAGED; nth++) {
        const u32 at = PADDED(first + local_id()) + PADDED(nth * TILE_GROUP_SIZE);
        shared->values[at] = values[nth];
        shared->staged[at] = staged[nth];
    }
}

FUNCTION void stage(const Tiles* job, LOCAL Shared* shared, Batch batch, i64 first_column) {
    // A work-item's first bound arrives while it copies the terms, unless blocks need it for that.
    const i64 own_start = first_term(&job->rows, batch.first_row + least(local_id(), batch.segments));
#if SIDE > 1
    stage_bounds(job, shared, batch, own_start);
    group_sync();
#endif
    NO_UNROLL
    for (u32 first = 0; first < batch.terms; first += STAGED * TILE_GROUP_SIZE) {
        stage_terms(job, shared, batch, first, first_column);
    }
#if SIDE == 1
    stage_bounds(job, shared, batch, own_start);
#endif
    group_sync();
}

// A lane's elements of one row of a dense operand, from `column` on. Those past the last column are zeros.
FUNCTION Line load_line(const Tiles* job, Strided grid, i64 row, i64 column) {
#if WHOLE_LINES
    return *(GLOBAL const Line*)(global_at(Value, grid.first) + row * grid.row_step + column);
#else
    Line line;
    UNROLL
    for (u32 nth = 0; nth < EACH; nth++) {
        line.at[nth] = column + nth < job->dense.columns ? *element_in(grid, row, column + nth) : zero();
    }
    return line;
#endif
}

FUNCTION void store_line(const Tiles* job, Strided grid, i64 row, i64 column, Line line) {
#if WHOLE_LINES
    *(GLOBAL Line*)(global_at(Value, grid.first) + row * grid.row_step + column) = line;
#else
    UNROLL
    for (u32 nth = 0; nth < EACH; nth++) {
        if (column + nth < job->dense.columns) {
            *element_in(grid, row, column + nth) = line.at[nth];
        }
    }
#endif
}

FUNCTION Line zero_line() {
    Line line;
    UNROLL
    for (u32 nth = 0; nth < EACH; nth++) {
        line.at[nth] = zero();
    }
    return line;
}

FUNCTION Line sum_run(const Tiles* job, LOCAL const Shared* shared, u32 start, u32 end, i64 column) {
    Line sum = zero_line();
    NO_UNROLL
    for (u32 first = start; first < end; first += IN_FLIGHT) {
        // A step past the end adds zeros.
        Line lines[IN_FLIGHT];
        Value values[IN_FLIGHT];
        UNROLL
        for (u32 step = 0; step < IN_FLIGHT; step++) {
            const bool is_term = first + step < end;
            const Staged staged = shared->staged[PADDED(first + step)];
            const Value value = shared->values[PADDED(first + step)];
            values[step] = is_term ? value : zero();
#if WIDTH == 1
            lines[step].at[0] = is_term ? staged : zero();
#else
            lines[step] = is_term ? load_line(job, job->dense.x, staged, column) : zero_line();
#endif
        }
        UNROLL
        for (u32 step = 0; step < IN_FLIGHT; step++) {
            UNROLL
            for (u32 nth = 0; nth < EACH; nth++) {
                sum.at[nth] = madd(lines[step].at[nth], values[step], sum.at[nth]);
            }
        }
    }
    return sum;
}

// Counts a piece of a long row, whose sum has been stored. The work-item that brings the last one adds them all up.
FUNCTION void arrive(const Tiles* job, Scaling scaling, i64 row) {
    const i64 start = first_term(&job->rows, row);
    const u32 pieces = (u32)((first_term(&job->rows, row + 1) - start + PIECE_TERMS - 1) / PIECE_TERMS);
    GLOBAL u32* arrivals = global_at(u32, job->tiling.arrivals) + start / PIECE_TERMS;
    device_fence();
    if (fetch_add(arrivals, 1u) != pieces - 1) {
        return;
    }
    device_fence();
    *arrivals = 0;
    Value sum = zero();
    for (u32 piece = 0; piece < pieces; piece++) {
        GLOBAL const real_t* parts = element_in(job->pieces, slot_of_piece(start + piece * PIECE_TERMS, piece == 0), 0)->part;
        sum = plus(sum, element_of(real_of_bits(peek(Word, (GLOBAL Word*)parts)), real_of_bits(peek(Word, (GLOBAL Word*)parts + PARTS - 1))));
    }
    finish_at(scaling, element_in(job->dense.y, row, 0), sum);
}

FUNCTION void finish_segment(const Tiles* job, Scaling scaling, LOCAL const Shared* shared, Batch batch, u32 segment,
                             i64 column, Line sum) {
    const bool continues_row = segment == 0 && batch.starts_within_row;
    if (continues_row || (segment == batch.segments - 1 && batch.ends_within_row)) {
        store_line(job, job->pieces, slot_of_piece(batch.first_term + shared->bounds[segment], !continues_row), column, sum);
        if (WIDTH == 1 && job->joins_on_arrival) {
            arrive(job, scaling, batch.first_row + segment);
        }
        return;
    }
    const i64 row = batch.first_row + segment;
    const Line old = reads_y(scaling) ? load_line(job, job->dense.y, row, column) : zero_line();
    UNROLL
    for (u32 nth = 0; nth < EACH; nth++) {
        sum.at[nth] = finished(scaling, sum.at[nth], old.at[nth]);
    }
    store_line(job, job->dense.y, row, column, sum);
}

FUNCTION void multiply_batch(const Tiles* job, Scaling scaling, LOCAL Shared* shared, Batch batch, i64 first_column) {
    const u32 team = local_id() / LANES;
    const u32 lane = local_id() % LANES;
    const i64 column = first_column + lane * EACH;
    const bool has_columns = column < job->dense.columns;
    stage(job, shared, batch, first_column);

    // The items are the first run of each segment, and then the later run that may start in each window.
    const u32 windows = (batch.terms + RUN_TERMS - 1) / RUN_TERMS;
    for (u32 item = team; item < batch.segments + windows && has_columns; item += TEAMS) {
        const bool is_later = item >= batch.segments;
        const u32 window_start = (item - batch.segments) * RUN_TERMS;
        const u32 segment = is_later ? segment_of(shared, batch, window_start) : item;
        const u32 first = shared->bounds[segment];
        const u32 end = shared->bounds[segment + 1];
        const u32 start = is_later ? window_start + first % RUN_TERMS : first;
        if (is_later && (start == first || start >= end)) {
            continue;
        }
        const Line sum = sum_run(job, shared, start, least(start + RUN_TERMS, end), column);
        if (is_later) {
            shared->later_sums[start / RUN_TERMS][lane] = sum;
        } else if (end - start > RUN_TERMS) {
            shared->first_sums[start / RUN_TERMS][lane] = sum;
            if (lane == 0) {
                shared->owners[start / RUN_TERMS] = (u16)segment;
            }
        } else {
            finish_segment(job, scaling, shared, batch, segment, column, sum);
        }
    }
    group_sync();

    for (u32 window = team; window < windows && has_columns; window += TEAMS) {
        const u32 segment = shared->owners[window];
        if (segment == NO_OWNER) {
            continue;
        }
        const u32 later_runs = (shared->bounds[segment + 1] - shared->bounds[segment] - 1) / RUN_TERMS;
        Line sum = shared->first_sums[window][lane];
        for (u32 run = 1; run <= later_runs; run++) {
            const Line more = shared->later_sums[window + run][lane];
            UNROLL
            for (u32 nth = 0; nth < EACH; nth++) {
                sum.at[nth] = plus(sum.at[nth], more.at[nth]);
            }
        }
        finish_segment(job, scaling, shared, batch, segment, column, sum);
    }
}

KERNEL_RESIDENT(TILE_GROUP_SIZE, RESIDENT) void NAMED(multiply_tiles)(const Tiles job, const Scalars scalars) {
    LOCAL_STORAGE Shared shared;
    const i64 first_cut = (i64)(group_id() / job.slabs) * job.cuts_per_tile;
    const i64 first_column = (i64)(group_id() % job.slabs) * WIDTH;
    const Cut from = global_at(Cut, job.tiling.cuts)[first_cut];
    const Cut to = global_at(Cut, job.tiling.cuts)[least_i64(first_cut + job.cuts_per_tile, job.tiling.cut_count - 1)];
    const Scaling scaling = scaling_of(&job.dense, &scalars);
    if (halted(job.report) || (from.row == to.row && from.position == to.position)) {
        return;
    }
    Batch batch;
    batch.first_row = from.row;
    batch.first_term = from.position;
    batch.segments = (u32)(to.row + to.is_within_row - from.row);
    batch.terms = (u32)(to.position - from.position);
    batch.starts_within_row = from.is_within_row;

    // If the terms do not all fit, the last segment is a batch of its own.
    const bool leaves_tail = batch.terms > PIECE_TERMS;
    batch.segments -= leaves_tail;
    batch.terms -= leaves_tail ? to.tail : 0;
    batch.ends_within_row = to.is_within_row && !leaves_tail;
    NO_UNROLL
    for (bool is_last = !leaves_tail;; is_last = true) {
        multiply_batch(&job, scaling, &shared, batch, first_column);
        if (is_last) {
            break;
        }
        group_sync();
        batch.first_row += batch.segments;
        batch.first_term += batch.terms;
        batch.segments = 1;
        batch.terms = to.tail;
        batch.starts_within_row = false;
        batch.ends_within_row = to.is_within_row;
    }
}

// Of a row that starts at `start`. Past its last piece it is zero.
FUNCTION Value piece_sum(const Tiles* job, i64 start, i64 piece, i64 pieces, i64 column) {
    return piece < pieces ? *element_in(job->pieces, slot_of_piece(start + piece * PIECE_TERMS, piece == 0), column) : zero();
}

// A sub-group adds up the pieces of one long row, in one column.
KERNEL(GROUP_SIZE) void NAMED(join_pieces)(const Tiles job, const Scalars scalars) {
    if (halted(job.report)) {
        return;
    }
    const Scaling scaling = scaling_of(&job.dense, &scalars);
    const i64 items = status_of(job.report)->listed[0] * job.dense.columns;
    for (i64 item = global_id() / SUB_GROUP_SIZE; item < items; item += global_count() / SUB_GROUP_SIZE) {
        const i64 row = global_at(i64, job.tiling.long_rows)[item / job.dense.columns];
        const i64 column = item % job.dense.columns;
        const i64 start = first_term(&job.rows, row);
        const i64 pieces = (first_term(&job.rows, row + 1) - start + PIECE_TERMS - 1) / PIECE_TERMS;
        Value sum = zero();
        Value next = piece_sum(&job, start, lane_id(), pieces, column);
        for (i64 first = 0; first < pieces; first += SUB_GROUP_SIZE) {
            const Value mine = next;
            next = piece_sum(&job, start, first + SUB_GROUP_SIZE + lane_id(), pieces, column);
            UNROLL
            for (u32 lane = 0; lane < SUB_GROUP_SIZE; lane++) {
                sum = plus(sum, value_from_lane(mine, lane));
            }
        }
        if (lane_id() == 0) {
            finish_at(scaling, element_in(job.dense.y, row, column), sum);
        }
    }
}
