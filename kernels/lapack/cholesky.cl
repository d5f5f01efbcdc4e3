// Cholesky on the lower triangle, looking left by panels. Within a panel, each new column of L goes round in a letter.

// Returns the first step whose pivot is not positive, counting from 1, or else 0.
FUNCTION i32 factor_cholesky(Team* team, const Matrix a, const u32 n) {
    element_t panel[ROWS][WIDTH];
    i32 failure = 0;
    NO_UNROLL
    for (u32 left = 0; left < (ONE_PANEL ? 1 : n); left += WIDTH) {
        UNROLL
        for (u32 slot = 0; slot < ROWS; slot++) {
            const u32 row = row_of(team, slot);
            UNROLL
            for (u32 c = 0; c < WIDTH; c++) {
                panel[slot][c] = left + c <= row && row < n ? get(a, row, left + c) : real_element(0);
            }
            if (row < left || row >= n) {
                continue;
            }
            // The updates from earlier panels.
            NO_UNROLL
            for (u32 k = 0; k < left; k++) {
                const element_t own = get(a, row, k);
                if (left + WIDTH <= n) {
                    UNROLL
                    for (u32 c = 0; c < WIDTH; c++) {
                        panel[slot][c] = less_product(panel[slot][c], own, get(a, left + c, k), -1);
                    }
                } else {
                    UNROLL
                    for (u32 c = 0; c < WIDTH; c++) {
                        if (left + c < n) {
                            panel[slot][c] = less_product(panel[slot][c], own, get(a, left + c, k), -1);
                        }
                    }
                }
            }
        }

        UNROLL
        for (u32 c = 0; c < WIDTH; c++) {
            const u32 k = left + c;
            if (k >= n) {
                break;
            }
            element_t own_diagonal = panel[0][c];
            UNROLL
            for (u32 slot = 1; slot < ROWS; slot++) {
                own_diagonal = k / TEAM == slot ? panel[slot][c] : own_diagonal;
            }
            const real_t diagonal = from_member(team, own_diagonal, k % TEAM).part[0];
            const bool is_positive = diagonal > 0;
            failure = !is_positive && failure == 0 ? (i32)k + 1 : failure;
            const real_t root = sqrt(is_positive ? diagonal : (real_t)1);
            const real_t multiplier = is_positive ? 1 / root : 0;

            NEW_LETTER(column, team);
            UNROLL
            for (u32 slot = 0; slot < ROWS; slot++) {
                const u32 row = row_of(team, slot);
                panel[slot][c] = row == k ? real_element(is_positive ? root : diagonal) : scaled(panel[slot][c], multiplier);
                if (row - left < WIDTH) {
                    column->item[row - left] = panel[slot][c];
                }
                if (row >= k && row < n) {
                    put(a, row, k, panel[slot][c]);
                }
            }
            team_sync();
            UNROLL
            for (u32 d = c + 1; d < WIDTH; d++) {
                const element_t mirrored = column->item[d];
                UNROLL
                for (u32 slot = 0; slot < ROWS; slot++) {
                    // Only those slots whose rows can reach the diagonal.
                    if (ONE_PANEL ? (slot + 1) * TEAM > d : row_of(team, slot) >= left) {
                        panel[slot][d] = less_product(panel[slot][d], panel[slot][c], mirrored, -1);
                    }
                }
            }
        }
    }
    team_sync();
    return failure;
}
