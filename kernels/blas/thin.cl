// Thin products, summed as src/blas/problem/sums.rs says; or with JOIN, the joining of any product's slices.
//
// The elements of all entries' Cs are numbered through, and a work-group takes a few of these outputs. Each output has
// a power of two of work-items, its parts. In a round each part sums one run, and the parts are then added up in local
// memory. So a round is a slice of its own, and the first part keeps the stack that joins the rounds.
//
// When joining, the terms are the slices' sums, and a run is a small tree of them.

#if JOIN
#define LANES 1
#define RUN_TERMS IN_FLIGHT
#else
#define LANES THIN_LANES
#define RUN_TERMS THIN_RUN_TERMS
#endif
#define BLOCK_TERMS (LANES * RUN_TERMS)

// Enough places for the stack of fewer than 2^32 rounds.
#define PLACES 32

typedef struct {
    u64 entry, row, column;
    bool is_used;
} Output;

// Outputs are numbered by entry, then by tile, and then down the tile's columns. A thin C is one tile.
FUNCTION Output output_of(const Batch batch, u64 number) {
    const u64 per_tile = batch.tile_m * batch.tile_n;
    const u64 tile = number / per_tile;
    const u64 within = number - tile * per_tile;
    Output made;
    made.entry = tile;
    made.column = batch.tile_n == 1 ? 0 : (u32)within / (u32)batch.tile_m;
    made.row = within - made.column * batch.tile_m;
    if (batch.tile_m < batch.m || batch.tile_n < batch.n) {
        const u64 tiles_m = (batch.m + batch.tile_m - 1) / batch.tile_m;
        const u64 tiles = tiles_m * ((batch.n + batch.tile_n - 1) / batch.tile_n);
        made.entry = tile / tiles;
        made.row += tile % tiles % tiles_m * batch.tile_m;
        made.column += tile % tiles / tiles_m * batch.tile_n;
    }
    const bool in_triangle =
        batch.triangle == UPPER ? made.row <= made.column : batch.triangle != LOWER || made.row >= made.column;
    made.is_used = made.row < batch.m && made.column < batch.n && in_triangle;
    return made;
}

// A term that is not there is 0, which changes no sum.
FUNCTION element_t element_or_zero(u64 address, bool is_there) {
    GLOBAL const real_t* from = (GLOBAL const real_t*)address;
    assume_global(from);
    return is_there ? element_of(from[0], from[PARTS - 1]) : element_of(0, 0);
}

#if JOIN
// `sums` is the address of the run's first term, and `step` the bytes to the next.
FUNCTION element_t joined_run(u64 sums, u64 step, u32 terms) {
    element_t sum[RUN_TERMS];
    UNROLL
    for (u32 i = 0; i < RUN_TERMS; i++) {
        sum[i] = element_or_zero(sums + i * step, i < terms);
    }
    UNROLL
    for (u32 apart = 1; apart < RUN_TERMS; apart *= 2) {
        UNROLL
        for (u32 i = 0; i < RUN_TERMS; i++) {
            if (i % (2 * apart) == 0) {
                sum[i] = plus(sum[i], sum[i + apart]);
            }
        }
    }
    return sum[0];
}
#else
// Adds up to IN_FLIGHT of a run's terms, and moves the addresses of their factors on.
FUNCTION element_t with_terms(const Batch batch, element_t sum, u64* a, u64* b, u32 terms) {
    const real_t a_sign = batch.conjugate >> A & 1 ? -1 : 1;
    const real_t b_sign = batch.conjugate >> B & 1 ? -1 : 1;
    element_t from_a[IN_FLIGHT], from_b[IN_FLIGHT];
    UNROLL
    for (u32 i = 0; i < IN_FLIGHT; i++) {
        from_a[i] = element_or_zero(*a, i < terms);
        from_b[i] = element_or_zero(*b, i < terms);
        *a += LANES * batch.views[A].column_step;
        *b += LANES * batch.views[B].row_step;
    }
    UNROLL
    for (u32 i = 0; i < IN_FLIGHT; i++) {
        sum = madd(with_imaginary_sign(from_a[i], a_sign), with_imaginary_sign(from_b[i], b_sign), sum);
    }
    return sum;
}

// `a` and `b` are the addresses of the first term's factors.
FUNCTION element_t summed_run(const Batch batch, u64 a, u64 b, u32 terms) {
    element_t sum = element_of(0, 0);
    if (batch.has_constant_b) {
        const element_t factor = element_of(real_of_bits(batch.constant_b[0]), real_of_bits(batch.constant_b[1]));
        NO_UNROLL
        for (; terms > 0; terms--, a += LANES * batch.views[A].column_step) {
            sum = madd(element_or_zero(a, true), factor, sum);
        }
        return sum;
    }
    NO_UNROLL
    for (i32 left = terms; left > 0; left -= IN_FLIGHT) {
        sum = with_terms(batch, sum, &a, &b, left);
    }
    return sum;
}
#endif

// Gives each output's first part the sum of its parts, which are `step` work-items apart. All must call it.
FUNCTION element_t sum_of_parts(element_t sum, LOCAL element_t* sums, u32 part, u32 parts, u32 step) {
    LOCAL element_t* mine = sums + local_id();
    *mine = sum;
    // The runs of a block are added by halves, and the blocks by neighbours.
    NO_UNROLL
    for (u32 joined = 1; joined < parts; joined *= 2) {
        const bool within_block = joined < LANES;
        const u32 apart = within_block ? LANES / 2 / joined : joined;
        const bool adds = within_block ? part % LANES < apart : (part & (2 * apart - 1)) == 0;
        group_sync();
        if (adds) {
            sum = plus(sum, mine[apart * step]);
            *mine = sum;
        }
    }
    return sum;
}

KERNEL_RESIDENT(GROUP_SIZE, RESIDENT) void NAMED(thin)(BATCH_PARAMETERS LOCAL_POOL_PARAMETER) {
    if (is_closed(gate)) {
        return;
    }
    const Share share = MY_SHARE;
    const Batch batch = share.batch;
    const Slicing slicing = batch.slicing;

    // Neighbouring work-items read neighbouring elements of A.
    const u32 parts = 1u << batch.parts_log;
    const u32 outputs_log = GROUP_SIZE_LOG - batch.parts_log;
    const u32 group_outputs = 1u << outputs_log;
    const u32 part = batch.along_terms ? local_id() & (parts - 1) : local_id() >> outputs_log;
    const u32 slot = batch.along_terms ? local_id() >> batch.parts_log : local_id() & (group_outputs - 1);

    const bool is_slice = !JOIN && slicing.sums != 0;
    const u64 groups_in_slice = (slicing.units + group_outputs - 1) >> outputs_log;
    const u64 slice = is_slice ? share.group / groups_in_slice : 0;
    const u64 number = ((share.group - slice * groups_in_slice) << outputs_log) + slot;
    const Output output = output_of(batch, slicing.first_unit + number);
    const bool is_used = number < slicing.units && output.is_used;
    const u64 first_term = slice * slicing.terms;
    const u64 slice_terms = min(batch.k - first_term, slicing.terms);
    const u32 rounds = (u32)((slice_terms - 1) / RUN_TERMS >> batch.parts_log) + 1;
    const u32 round_terms = parts * RUN_TERMS;
    const u32 part_start = part / LANES * BLOCK_TERMS + part % LANES;
    i64 terms_left = is_used ? slice_terms - part_start : 0;

    // The addresses of the next run's first term, and of the result if this work-item writes one.
    const u64 sums = slicing.sums + (slice * slicing.units + number) * sizeof(element_t);
#if JOIN
    const u64 sums_step = slicing.units * sizeof(element_t);
    u64 next = sums + part_start * sums_step;
#else
    u64 a = is_used ? view_address(batch.views[A], output.entry, output.row, first_term + part_start) : 0;
    u64 b = is_used ? view_address(batch.views[B], output.entry, first_term + part_start, output.column) : 0;
#endif
    u64 result = 0;
    if (is_used && part == 0) {
        result = is_slice ? sums : view_address(batch.views[C], output.entry, output.row, output.column);
    }

    element_t sum, stack[PLACES];
    NO_UNROLL
    for (u32 round = 0;; round++) {
        // The run takes every LANES-th of the terms that are left in its block.
        const u32 left_in_block = (u32)max(min(terms_left, (i64)BLOCK_TERMS), (i64)0);
        const u32 terms = (left_in_block + LANES - 1) / LANES;
        terms_left -= round_terms;
#if JOIN
        sum = joined_run(next, sums_step, terms);
        next += round_terms * sums_step;
#else
        sum = summed_run(batch, a, b, terms);
        a += round_terms * batch.views[A].column_step;
        b += round_terms * batch.views[B].row_step;
#endif
        sum = sum_of_parts(sum, (LOCAL element_t*)LOCAL_POOL, part, parts, batch.along_terms ? 1 : group_outputs);

        const bool is_last = round + 1 == rounds;
        if (result != 0) {
            u32 height = count_ones(round);
            NO_UNROLL
            for (u32 joins = is_last ? height : trailing_zeros(~round); joins > 0; joins--) {
                sum = plus(stack[--height], sum);
            }
            if (!is_last) {
                stack[height] = sum;
            }
        }
        if (is_last) {
            break;
        }
        group_sync();
    }

    if (result != 0) {
        const Update update = update_of(batch, true);
        store_element((GLOBAL real_t*)result,
                      is_slice ? sum : updated(update, sum, element_or_zero(result, update.reads_c)));
    }
}
