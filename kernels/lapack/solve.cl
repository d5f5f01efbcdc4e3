// Substitution, for one right-hand side at a time. Each unknown goes from its row's owner to the whole team, which then
// subtracts a column of the triangle.

// The columns that are loaded at a time, ahead of the chain of unknowns.
#define COLUMNS_AT_ONCE (TEAM < 4 ? TEAM : 4)

// Which triangle a sweep uses, and how.
typedef struct {
    bool is_lower, is_unit;
    // Whether the triangle is the transpose of the stored one.
    bool is_mirrored;
    real_t sign;
} Sweep;

FUNCTION Sweep sweep_of(bool is_lower, bool is_unit, bool is_mirrored, real_t sign) {
    Sweep sweep;
    sweep.is_lower = is_lower;
    sweep.is_unit = is_unit;
    sweep.is_mirrored = is_mirrored;
    sweep.sign = sign;
    return sweep;
}

FUNCTION bool follows(const Sweep sweep, u32 row, u32 k, u32 n) { return sweep.is_lower ? row > k && row < n : row < k && k < n; }

FUNCTION void substitute(Team* team, const Matrix a, const u32 n, element_t* x, const Sweep sweep) {
    UNROLL
    for (u32 turn = 0; turn < ROWS; turn++) {
        const u32 slot = sweep.is_lower ? turn : ROWS - 1 - turn;
        if (slot * TEAM >= n) {
            continue;
        }
        const u32 own_row = row_of(team, slot);
        const Pivot pivot = pivot_of(!sweep.is_unit && own_row < n ? signed_by(get(a, own_row, own_row), sweep.sign) : real_element(1));
        const u32 chunks = (min(n - slot * TEAM, (u32)TEAM) + COLUMNS_AT_ONCE - 1) / COLUMNS_AT_ONCE;
#if STAGED && FIXED_SHAPE
        UNROLL
#endif
        for (u32 chunk = 0; chunk < chunks; chunk++) {
            const u32 first = (sweep.is_lower ? chunk : chunks - 1 - chunk) * COLUMNS_AT_ONCE;
            element_t columns[COLUMNS_AT_ONCE][ROWS];
            UNROLL
            for (u32 c = 0; c < COLUMNS_AT_ONCE; c++) {
                UNROLL
                for (u32 later = turn; later < ROWS; later++) {
                    const u32 row = row_of(team, sweep.is_lower ? later : ROWS - 1 - later);
                    const u32 k = slot * TEAM + first + c;
                    columns[c][later] = !follows(sweep, row, k, n) ? real_element(0) : sweep.is_mirrored ? get(a, k, row) : get(a, row, k);
                }
            }
            UNROLL
            for (u32 step = 0; step < COLUMNS_AT_ONCE; step++) {
                const u32 c = sweep.is_lower ? step : COLUMNS_AT_ONCE - 1 - step;
                const element_t own = sweep.is_unit ? x[slot] : over(x[slot], pivot);
                const element_t known = from_member(team, own, first + c);
                UNROLL
                for (u32 later = turn; later < ROWS; later++) {
                    const u32 other = sweep.is_lower ? later : ROWS - 1 - later;
                    if (follows(sweep, row_of(team, other), slot * TEAM + first + c, n)) {
                        x[other] = less_product(x[other], known, columns[c][later], sweep.sign);
                    }
                }
            }
        }
        x[slot] = sweep.is_unit ? x[slot] : over(x[slot], pivot);
    }
}

// Solves for each column of B. An entry that is not `wanted` goes through the motions, and touches nothing of its own.
FUNCTION void solve(Team* team, const Matrix a, const u32 n, const Batch batch, u64 entry, bool is_wanted) {
    // The row of B that the pivots bring to each of this member's.
    u32 source[ROWS];
    UNROLL
    for (u32 slot = 0; slot < ROWS; slot++) {
        source[slot] = row_of(team, slot);
    }
    for (u32 k = n; PIVOTS && k-- > 0;) {
        const u32 other = team->pivots[k];
        UNROLL
        for (u32 slot = 0; slot < ROWS; slot++) {
            source[slot] = exchanged(source[slot], k, other);
        }
    }

    const bool is_cholesky = OPERATION == CHOLESKY || OPERATION == CHOLESKY_SOLVE;
    const bool is_transposed = OPERATION == TRANSPOSED_LU_SOLVE;
    const real_t sign = sign_of(batch.a);
    const View b = view_of(batch.b, entry);
    NO_UNROLL
    for (u32 column = 0; column < batch.right_sides; column++) {
        element_t x[ROWS];
        UNROLL
        for (u32 slot = 0; slot < ROWS; slot++) {
            const u32 row = row_of(team, slot);
            x[slot] = is_wanted && row < n ? load(b, is_transposed ? row : source[slot], column) : real_element(0);
        }
        substitute(team, a, n, x, sweep_of(true, !is_cholesky && !is_transposed, false, sign));
        substitute(team, a, n, x, sweep_of(false, is_transposed, is_cholesky, is_cholesky ? -sign : sign));
        team_sync();
        UNROLL
        for (u32 slot = 0; slot < ROWS; slot++) {
            const u32 row = row_of(team, slot);
            if (is_wanted && row < n) {
                store(b, is_transposed ? source[slot] : row, column, x[slot]);
            }
        }
    }
}
