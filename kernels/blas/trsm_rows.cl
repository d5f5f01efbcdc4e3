// Forward substitution with a work-item for each row, for systems that are large or have few right-hand sides.
//
// A work-group takes one block of GROUP_SIZE rows, and COLUMNS columns of C. In a long system a block is one run, and there
// is a launch for each. Launch r takes the terms of block r - 1 away from all the later blocks, and then solves block r. A
// short system is one block.
//
// Terms go a CHUNK at a time, and the next chunk of A is on its way while one is used. Within a block, the sub-group that
// has a chunk's rows solves them one after another, and the later ones then take them away. Solutions pass through local
// memory. A row's sums no longer matter once it is solved.

typedef struct {
    element_t factor[CHUNK];
} Chunk;

// A term's solutions, for each of the group's columns.
typedef struct ALIGNED(COLUMNS * sizeof(element_t) < WIDE_BYTES ? sizeof(element_t) : WIDE_BYTES) {
    element_t of[COLUMNS];
} Solutions;

FUNCTION element_t element_at(u64 address) {
    GLOBAL const real_t* from = (GLOBAL const real_t*)address;
    assume_global(from);
    return element_of(from[0], from[PARTS - 1]);
}

// The chunk of a row's terms that starts at `first`. Those from `end` on are not read.
FUNCTION Chunk chunk_of(u64 row, i64 step, u32 first, u32 end) {
    Chunk made;
    UNROLL
    for (u32 i = 0; i < CHUNK; i++) {
        made.factor[i] = first + i < end ? element_at(row + (first + i) * step) : element_of(0, 0);
    }
    return made;
}

FUNCTION void take_away(element_t* sums, const Chunk chunk, LOCAL const Solutions* solutions, real_t sign) {
    UNROLL
    for (u32 i = 0; i < CHUNK; i++) {
        const Solutions known = solutions[i];
        UNROLL
        for (u32 j = 0; j < COLUMNS; j++) {
            sums[j] = less_product(sums[j], known.of[j], chunk.factor[i], sign);
        }
    }
}

COLD_FUNCTION element_t rare_quotient(element_t x, element_t pivot) { return divide(x, pivot); }

// What turns a row's sum into its solution.
typedef struct {
    element_t pivot, inverse;
    bool is_unit, is_moderate;
} Diagonal;

FUNCTION element_t solution_of(const Diagonal d, element_t x) {
    return d.is_unit ? x : d.is_moderate ? times(x, d.inverse) : rare_quotient(x, d.pivot);
}

// Asks for the first `count` of a row's terms. Whichever way A is stored, the work-items ask for each cache line about once.
#define LINE_ELEMENTS (128 / (PARTS * REAL_BYTES))
FUNCTION void prefetch_terms(u64 row, i64 step, u32 count) {
    for (u32 term = local_id() % LINE_ELEMENTS; term < count; term += LINE_ELEMENTS) {
        prefetch_global((GLOBAL const real_t*)(row + term * step));
    }
}

// Solves the rows of a chunk for one column, where no pivot is rare. Shuffles are quicker than local memory. Every lane acts
// as if its row were next, and the one whose turn it is keeps its solution. A `base` of -0 changes no sum.
FUNCTION element_t solved_by_shuffles(const Diagonal d, const Chunk chunk, u32 first, element_t base, element_t* sum,
                                      real_t sign) {
    element_t kept = base;
    UNROLL
    for (u32 i = 0; i < CHUNK; i++) {
        const element_t rest = plus(base, *sum);
        const element_t own = PARTS == 2 && d.is_unit ? rest : times(rest, d.inverse);
        const u32 lane = first % SUB_GROUP_SIZE + i;
        const real_t re = from_lane(own.part[0], lane);
        const real_t im = PARTS == 2 ? from_lane(own.part[PARTS - 1], lane) : 0;
        *sum = less_product(*sum, element_of(re, im), chunk.factor[i], sign);
        if (lane_id() == lane) {
            kept = own;
        }
    }
    return kept;
}

KERNEL(GROUP_SIZE) void NAMED(trsm_rows)(BATCH_PARAMETERS) {
    LOCAL_STORAGE Solutions solutions[GROUP_SIZE];

    if (is_closed(gate)) {
        return;
    }
    // The groups that solve a block take the longest, and so come first.
    const Share share = MY_SHARE;
    const Batch batch = share.batch;
    const u64 tiles = (batch.n + COLUMNS - 1) / COLUMNS;
    const u64 later_blocks = share.group / (tiles * batch.count);
    const u64 system = share.group - later_blocks * tiles * batch.count;
    const u64 entry = system / tiles;
    const u64 first_column = (system - entry * tiles) * COLUMNS;
    const u32 columns = (u32)min((u64)COLUMNS, batch.n - first_column);
    const u64 first_term = (u64)batch.block * GROUP_SIZE;
    const u64 row = first_term + later_blocks * GROUP_SIZE + local_id();
    const bool has_row = row < batch.m;
    const bool is_long = batch.m > LONGEST_CHAIN;
    const real_t sign = batch.conjugate >> A & 1 ? -1 : 1;

    const i64 step = batch.views[A].column_step;
    const i64 side_step = batch.views[C].column_step;
    const u64 a = view_address(batch.views[A], entry, row, first_term);
    const u64 c = view_address(batch.views[C], entry, 0, first_column);
    const u64 own = c + row * batch.views[C].row_step;

    if (URGENT && has_row) {
        prefetch_terms(a - GROUP_SIZE * step, step, batch.block > 0 ? GROUP_SIZE : 0);
        prefetch_terms(a, step, later_blocks == 0 ? local_id() + 1 : 0);
    }

    // A row's right-hand sides are scaled when they are first touched.
    const element_t alpha = update_of(batch, true).alpha;
    const bool scales = batch.block <= 1 && !equals_real(alpha, 1);
    element_t rests[COLUMNS], sums[COLUMNS];
    UNROLL
    for (u32 j = 0; j < COLUMNS; j++) {
        const element_t value = has_row && j < columns ? element_at(own + j * side_step) : element_of(0, 0);
        rests[j] = scaled_if(scales, value, alpha);
        sums[j] = is_long ? element_of(0, 0) : rests[j];
    }

    if (batch.block > 0) {
        const u64 earlier_terms = a - GROUP_SIZE * step;
        const u32 end = has_row ? GROUP_SIZE : 0;
        Chunk next = chunk_of(earlier_terms, step, 0, end);
        const u64 solved = c + (first_term - GROUP_SIZE + local_id()) * batch.views[C].row_step;
        UNROLL
        for (u32 j = 0; j < COLUMNS; j++) {
            solutions[local_id()].of[j] = j < columns ? element_at(solved + j * side_step) : element_of(0, 0);
        }
        group_sync();
        NO_UNROLL
        for (u32 first = 0; first < end; first += CHUNK) {
            const Chunk chunk = next;
            next = chunk_of(earlier_terms, step, first + CHUNK, end);
            take_away(sums, chunk, solutions + first, sign);
        }
        UNROLL
        for (u32 j = 0; j < COLUMNS; j++) {
            rests[j] = plus(rests[j], sums[j]);
            sums[j] = element_of(0, 0);
        }
        group_sync();
    }

    if (later_blocks == 0) {
        const u32 end = has_row ? local_id() : 0;
        Chunk next = chunk_of(a, step, 0, end);
        Diagonal diagonal;
        diagonal.is_unit = batch.unit_diagonal || !has_row;
        diagonal.pivot = diagonal.is_unit ? element_of(1, 0) : with_imaginary_sign(element_at(a + end * step), sign);
        diagonal.inverse = inverse(diagonal.pivot);
        diagonal.is_moderate = is_moderate(diagonal.pivot);
        const u32 rows = (u32)min((u64)GROUP_SIZE, batch.m - first_term);
        const bool shuffles = COLUMNS == 1 && !any_lane(!diagonal.is_moderate);
        NO_UNROLL
        for (u32 first = 0; first < rows; first += CHUNK) {
            const Chunk chunk = next;
            next = chunk_of(a, step, first + CHUNK, end);
            const bool solves = local_id() / SUB_GROUP_SIZE == first / SUB_GROUP_SIZE;
            if (solves && shuffles) {
                const element_t base = is_long ? rests[0] : element_of(-0.0f, -0.0f);
                const element_t solution = solved_by_shuffles(diagonal, chunk, first, base, sums, sign);
                if (local_id() - first < CHUNK) {
                    rests[0] = solution;
                    solutions[local_id()].of[0] = solution;
                }
            } else if (solves) {
                UNROLL
                for (u32 i = 0; i < CHUNK; i++) {
                    UNROLL
                    for (u32 j = 0; j < COLUMNS; j++) {
                        if (local_id() == first + i) {
                            rests[j] = solution_of(diagonal, is_long ? plus(rests[j], sums[j]) : sums[j]);
                            solutions[local_id()].of[j] = rests[j];
                        }
                    }
                    sub_group_sync();
                    const Solutions known = solutions[first + i];
                    UNROLL
                    for (u32 j = 0; j < COLUMNS; j++) {
                        sums[j] = less_product(sums[j], known.of[j], chunk.factor[i], sign);
                    }
                }
            }
            group_sync();
            if (local_id() / SUB_GROUP_SIZE > first / SUB_GROUP_SIZE) {
                take_away(sums, chunk, solutions + first, sign);
            }
        }
    }

    UNROLL
    for (u32 j = 0; j < COLUMNS; j++) {
        if (has_row && j < columns) {
            store_element((GLOBAL real_t*)(own + j * side_step), rests[j]);
        }
    }
}
