// Solves one run of a long system with many right-hand sides, once the terms of the earlier runs have been taken away.
//
// Both operands are in scratch. A's columns and C's rows are contiguous, and those rows are padded to whole sub-groups. A lane
// takes a column of C, and a sub-group takes STEP of the rows, whose sums stay in its registers. In each step one sub-group
// solves its rows, and the later ones then take those terms away.

#define STEPS (GROUP_SIZE / SUB_GROUP_SIZE)
#define ELEMENT_BYTES (PARTS * REAL_BYTES)

// STEP rows of A, term by term.
typedef struct ALIGNED(16) {
    element_t factor[STEP][STEP];
} Square;

typedef struct ALIGNED(16) {
    element_t of[STEP][SUB_GROUP_SIZE];
} Unknowns;

// src/blas/gpu/block_solve.rs knows its size.
typedef struct {
    Square below_diagonal[STEPS];
    Square on_diagonal;
    // The steps take turns with these. Each holds right-hand sides, and then their solutions.
    Unknowns unknowns[2];
    element_t pivots[STEPS * STEP], inverses[STEPS * STEP];
} Shared;

COLD_FUNCTION element_t rare_quotient(element_t x, element_t pivot) { return divide(x, pivot); }

FUNCTION GLOBAL const real_t* reals_at(u64 address) { return (GLOBAL const real_t*)address; }

// Starts the sub-group's copy of a square, of which only the first `rows` exist.
FUNCTION void fetch_square(LOCAL Square* to, u64 corner, i64 column_step, i32 rows, bool is_on_diagonal) {
    UNROLL
    for (u32 first = 0; first < STEP * STEP; first += SUB_GROUP_SIZE) {
        const u32 row = lane_id() % STEP;
        const u32 term = (first + lane_id()) / STEP;
        const bool exists = (i32)row < rows && (!is_on_diagonal || term < row);
        const u64 from = corner + term * column_step + row * ELEMENT_BYTES;
        copy_or_clear_local((LOCAL real_t*)&to->factor[term][row], reals_at(from), ELEMENT_BYTES, exists);
    }
}

KERNEL(GROUP_SIZE) void NAMED(trsm_block)(BATCH_PARAMETERS LOCAL_POOL_PARAMETER) {
    if (is_closed(gate)) {
        return;
    }
    LOCAL Shared* shared = (LOCAL Shared*)LOCAL_POOL;
    const Share share = MY_SHARE;
    const Batch batch = share.batch;
    const u64 tiles = (batch.n + SUB_GROUP_SIZE - 1) / SUB_GROUP_SIZE;
    const u64 entry = share.group / tiles;
    const u64 column = (share.group - entry * tiles) * SUB_GROUP_SIZE + lane_id();
    const u32 own_step = local_id() / SUB_GROUP_SIZE;
    const u32 first_row = own_step * STEP;
    const i32 rows = (i32)batch.m - (i32)first_row;
    const i64 term_step = batch.views[A].column_step;
    const i64 row_step = batch.views[C].row_step;
    const u64 a = view_address(batch.views[A], entry, first_row, 0);
    const u64 c = view_address(batch.views[C], entry, first_row, column);

    bool has_rare_pivot = false;
    if (lane_id() < STEP) {
        element_t pivot = element_of(1, 0);
        if (!batch.unit_diagonal && (i32)lane_id() < rows) {
            GLOBAL const real_t* stored = reals_at(a + (first_row + lane_id()) * term_step + lane_id() * ELEMENT_BYTES);
            pivot = element_of(stored[0], stored[PARTS - 1]);
        }
        shared->pivots[first_row + lane_id()] = pivot;
        shared->inverses[first_row + lane_id()] = inverse(pivot);
        has_rare_pivot = !is_moderate(pivot);
    }
    const u32 rare_pivots = lanes_where(has_rare_pivot);

    element_t sums[STEP];
    UNROLL
    for (u32 i = 0; i < STEP; i++) {
        sums[i] = element_of(0, 0);
    }
    NO_UNROLL
    for (u32 step = 0; step * STEP < batch.m; step++) {
        const bool solves = step == own_step;
        const bool is_waiting = step <= own_step && rows > 0;
        LOCAL Unknowns* unknowns = &shared->unknowns[step % 2];
        if (solves) {
            fetch_square(&shared->on_diagonal, a + first_row * term_step, term_step, rows, true);
            UNROLL
            for (u32 i = 0; i < STEP; i++) {
                LOCAL real_t* to = (LOCAL real_t*)&unknowns->of[i][lane_id()];
                copy_or_clear_local(to, reals_at(c + i * row_step), ELEMENT_BYTES, (i32)i < rows && column < batch.n);
            }
            close_copies();
        }
        if (is_waiting && step > 0) {
            LOCAL const Square* square = &shared->below_diagonal[own_step];
            UNROLL
            for (u32 term = 0; term < STEP; term++) {
                const element_t known = shared->unknowns[(step - 1) % 2].of[term][lane_id()];
                UNROLL
                for (u32 i = 0; i < STEP; i++) {
                    sums[i] = less_product(sums[i], known, square->factor[term][i], 1);
                }
            }
        }
        if (solves) {
            await_copies(0);
            sub_group_sync();
            UNROLL
            for (u32 i = 0; i < STEP; i++) {
                element_t solution = plus(unknowns->of[i][lane_id()], sums[i]);
                if (rare_pivots >> i & 1) {
                    solution = rare_quotient(solution, shared->pivots[first_row + i]);
                } else if (!batch.unit_diagonal) {
                    solution = times(solution, shared->inverses[first_row + i]);
                }
                unknowns->of[i][lane_id()] = solution;
                if ((i32)i < rows) {
                    store_element((GLOBAL real_t*)(c + i * row_step), solution);
                }
                UNROLL
                for (u32 later = i + 1; later < STEP; later++) {
                    sums[later] = less_product(sums[later], solution, shared->on_diagonal.factor[i][later], 1);
                }
            }
        } else if (is_waiting) {
            sub_group_sync();
            fetch_square(&shared->below_diagonal[own_step], a + step * STEP * term_step, term_step, rows, false);
            close_copies();
            await_copies(0);
        }
        group_sync();
    }
}
