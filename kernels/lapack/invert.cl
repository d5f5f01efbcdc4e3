// The inverse from LU's factors, in place. Each row of it is solved by its owner alone, a panel at a time. The inverse of U
// first replaces U from the left, and the result then replaces all from the right.

#define FOR_SLOTS(slot) UNROLL for (u32 slot = 0; slot < ROWS; slot++)
#define FOR_COLUMNS(column, first) UNROLL for (u32 column = first; column < WIDTH; column++)

FUNCTION u32 first_term_of(u32 row) { return row / INVERSE_BLOCK * INVERSE_BLOCK; }

// An element of the inverse of U, which shares its storage with L.
FUNCTION element_t in_upper_triangle(const Matrix a, u32 n, u32 row, u32 column) {
    return row <= column && column < n ? get(a, row, column) : real_element(0);
}

// `inverses` has those of the diagonal.
FUNCTION void invert_u(Team* team, const Matrix a, const u32 n, LOCAL const element_t* inverses) {
    NO_UNROLL
    for (u32 left = 0; left < (ONE_PANEL ? 1 : n); left += WIDTH) {
        element_t z[ROWS][WIDTH];
        FOR_SLOTS(slot) {
            const u32 row = row_of(team, slot);
            FOR_COLUMNS(c, 0) { z[slot][c] = real_element(row == left + c ? 1 : 0); }
        }
        NO_UNROLL
        for (u32 k = first_term_of(team->member / SUB_GROUP_SIZE * SUB_GROUP_SIZE); k < left; k++) {
            element_t known[ROWS];
            FOR_SLOTS(slot) { known[slot] = in_upper_triangle(a, n, row_of(team, slot), k); }
            FOR_COLUMNS(c, 0) {
                const element_t u = left + c < n ? get(a, k, left + c) : real_element(0);
                FOR_SLOTS(slot) {
                    if (k >= first_term_of(row_of(team, slot))) {
                        z[slot][c] = less(z[slot][c], known[slot], u);
                    }
                }
            }
        }
        FOR_COLUMNS(c, 0) {
            const u32 k = left + c;
            if (k >= n) {
                break;
            }
            Pivot pivot;
            pivot.value = get(a, k, k);
            pivot.inverse = inverses[k];
            FOR_SLOTS(slot) { z[slot][c] = k >= row_of(team, slot) ? over(z[slot][c], pivot) : real_element(0); }
            FOR_COLUMNS(d, c + 1) {
                const element_t u = left + d < n ? get(a, k, left + d) : real_element(0);
                FOR_SLOTS(slot) {
                    if (k >= first_term_of(row_of(team, slot))) {
                        z[slot][d] = less(z[slot][d], z[slot][c], u);
                    }
                }
            }
        }
        team_sync();
        FOR_SLOTS(slot) {
            FOR_COLUMNS(c, 0) {
                if (row_of(team, slot) <= left + c && left + c < n) {
                    put(a, row_of(team, slot), left + c, z[slot][c]);
                }
            }
        }
    }
}

FUNCTION void divide_by_l(Team* team, const Matrix a, const u32 n) {
    NO_UNROLL
    for (u32 panels = ONE_PANEL ? 1 : (n + WIDTH - 1) / WIDTH; panels > 0; panels--) {
        const u32 left = (panels - 1) * WIDTH;
        element_t x[ROWS][WIDTH];
        FOR_SLOTS(slot) {
            FOR_COLUMNS(c, 0) { x[slot][c] = in_upper_triangle(a, n, row_of(team, slot), left + c); }
        }
        NO_UNROLL
        for (u32 k = n - 1; !ONE_PANEL && k >= left + WIDTH; k--) {
            element_t known[ROWS];
            FOR_SLOTS(slot) { known[slot] = row_of(team, slot) < n ? get(a, row_of(team, slot), k) : real_element(0); }
            FOR_COLUMNS(c, 0) {
                const element_t l = get(a, k, left + c);
                FOR_SLOTS(slot) { x[slot][c] = less(x[slot][c], known[slot], l); }
            }
        }
        FOR_COLUMNS(turn, 0) {
            const u32 c = WIDTH - 1 - turn;
            if (left + c >= n) {
                continue;
            }
            UNROLL
            for (u32 d = 0; d < c; d++) {
                const element_t l = get(a, left + c, left + d);
                FOR_SLOTS(slot) { x[slot][d] = less(x[slot][d], x[slot][c], l); }
            }
        }
        team_sync();
        FOR_SLOTS(slot) {
            FOR_COLUMNS(c, 0) {
                if (row_of(team, slot) < n && left + c < n) {
                    put(a, row_of(team, slot), left + c, x[slot][c]);
                }
            }
        }
    }
}

// The position of the first zero on the diagonal, counting from 1, or else 0. It fills in the `inverses`.
FUNCTION i32 check_diagonal(Team* team, const Matrix a, const u32 n, LOCAL element_t* inverses) {
    i32 first_zero = NO_ROW;
    FOR_SLOTS(slot) {
        const u32 row = row_of(team, slot);
        if (row < n) {
            const element_t diagonal = get(a, row, row);
            inverses[row] = inverse(diagonal);
            first_zero = equals_real(diagonal, 0) ? min(first_zero, (i32)row + 1) : first_zero;
        }
    }
    first_zero = least_of_team(team, first_zero);
    return first_zero == NO_ROW ? 0 : first_zero;
}

FUNCTION void invert(Team* team, const Matrix a, const u32 n, LOCAL const element_t* inverses) {
    invert_u(team, a, n, inverses);
    divide_by_l(team, a, n);
    for (u32 k = n; PIVOTS && k-- > 0;) {
        const u32 other = team->pivots[k];
        FOR_SLOTS(slot) {
            const u32 row = row_of(team, slot);
            if (row < n) {
                const element_t kept = get(a, row, k);
                put(a, row, k, get(a, row, other));
                put(a, row, other, kept);
            }
        }
    }
}
