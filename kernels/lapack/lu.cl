// LU, looking left by panels.
//
// A member keeps its rows where they are, and only notes the place that the pivots have given each. So it reads none of the
// matrix but its own rows, and the pivot's row comes in a letter. The rows move once, at the end.

// The multipliers that are loaded at a time, to hide the wait for global memory.
#define AHEAD (ROWS == 1 && !STAGED ? 4 : 1)
#define MISSING (-1)

typedef struct {
    element_t item[WIDTH];
    element_t multiplier[AHEAD];
    // MISSING if the matrix has no such row.
    i32 place;
} Row;

// With ROWS set to 0 there are too many rows for registers, and they are in scratch.
#if ROWS == 0
#define FOR_SLOTS(slot) for (u32 slot = 0; slot * TEAM < m; slot++)
#define ROW(slot) rows[(u64)(slot) * TEAM]
#else
#define FOR_SLOTS(slot) UNROLL for (u32 slot = 0; slot < ROWS; slot++)
#define ROW(slot) rows[slot]
#endif
#define FOR_COLUMNS(column, first) UNROLL for (u32 column = first; column < WIDTH; column++)

// Returns the first step whose pivot is zero, counting from 1, or else 0.
FUNCTION i32 factor_lu(Team* team, const Matrix a, const u32 m, const u32 n, u64 scratch) {
#if ROWS == 0
    GLOBAL Row* const rows = global_at(Row, scratch) + team->member;
#else
    Row rows[ROWS];
#endif
    FOR_SLOTS(slot) { ROW(slot).place = row_of(team, slot) < m ? (i32)row_of(team, slot) : MISSING; }
    const u32 steps = min(m, n);
    const u32 last_panel = ONE_PANEL ? 0 : (n - 1) / WIDTH * WIDTH;
    i32 failure = 0;

    NO_UNROLL
    for (u32 left = 0; left <= last_panel; left += WIDTH) {
        FOR_SLOTS(slot) {
            FOR_COLUMNS(c, 0) {
                const bool exists = ROW(slot).place != MISSING && left + c < n;
                ROW(slot).item[c] = exists ? get(a, row_of(team, slot), left + c) : real_element(0);
            }
        }

        // The updates from earlier panels.
        const u32 earlier = min(left, steps);
        NO_UNROLL
        for (u32 first = 0; first < earlier; first += AHEAD) {
            FOR_SLOTS(slot) {
                UNROLL
                for (u32 ahead = 0; ahead < AHEAD; ahead++) {
                    const bool is_below = ROW(slot).place > (i32)(first + ahead);
                    ROW(slot).multiplier[ahead] = is_below ? get(a, row_of(team, slot), first + ahead) : real_element(0);
                }
            }
            UNROLL
            for (u32 ahead = 0; ahead < AHEAD; ahead++) {
                const i32 k = first + ahead;
                NEW_LETTER(u, team);
                FOR_SLOTS(slot) {
                    if (ROW(slot).place == k) {
                        FOR_COLUMNS(c, 0) { u->item[c] = ROW(slot).item[c]; }
                    }
                }
                team_sync();
                FOR_SLOTS(slot) {
                    if (ROW(slot).place > k) {
                        FOR_COLUMNS(c, 0) { ROW(slot).item[c] = less(ROW(slot).item[c], u->item[c], ROW(slot).multiplier[ahead]); }
                    }
                }
            }
        }

        FOR_COLUMNS(c, 0) {
            const i32 k = left + c;
            if (k >= (i32)steps) {
                break;
            }
#if PIVOTS
            Candidate own = candidate_of(0, NO_ROW);
            FOR_SLOTS(slot) {
                const real_t size = size_of(ROW(slot).item[c]);
                const bool is_free = ROW(slot).place >= k;
                const Candidate candidate = candidate_of(is_free && size > 0 ? size : 0, is_free ? ROW(slot).place : NO_ROW);
                own = slot == 0 ? candidate : better(own, candidate);
            }
            const i32 chosen = best_place(team, own);
            FOR_SLOTS(slot) { ROW(slot).place = exchanged(ROW(slot).place, k, chosen); }
            if (team->member == 0) {
                team->pivots[k] = chosen;
            }
#endif
            NEW_LETTER(u, team);
            FOR_SLOTS(slot) {
                if (ROW(slot).place == k || (TEAM == 1 && slot == 0)) {
                    FOR_COLUMNS(d, c) { u->item[d] = ROW(slot).item[d]; }
                }
            }
            team_sync();
            const bool is_zero = equals_real(u->item[c], 0);
            failure = is_zero && failure == 0 ? k + 1 : failure;
            if (k + 1 < (i32)m) {
                const Pivot pivot = pivot_of(is_zero ? real_element(1) : u->item[c]);
                FOR_SLOTS(slot) {
                    if (ROW(slot).place > k) {
                        ROW(slot).item[c] = over(ROW(slot).item[c], pivot);
                    }
                }
                FOR_COLUMNS(d, c + 1) {
                    const element_t above = u->item[d];
                    FOR_SLOTS(slot) {
                        if (ROW(slot).place > k) {
                            ROW(slot).item[d] = less(ROW(slot).item[d], above, ROW(slot).item[c]);
                        }
                    }
                }
            }
        }

        FOR_SLOTS(slot) {
            const u32 row = left == last_panel ? (u32)ROW(slot).place : row_of(team, slot);
            FOR_COLUMNS(c, 0) {
                if (ROW(slot).place != MISSING && left + c < n) {
                    put(a, row, left + c, ROW(slot).item[c]);
                }
            }
        }
    }

    NO_UNROLL
    for (u32 left = 0; PIVOTS && left < last_panel; left += WIDTH) {
        FOR_SLOTS(slot) {
            const bool moves = ROW(slot).place != MISSING && ROW(slot).place != (i32)row_of(team, slot);
            FOR_COLUMNS(c, 0) { ROW(slot).item[c] = moves ? get(a, row_of(team, slot), left + c) : real_element(0); }
        }
        team_sync();
        FOR_SLOTS(slot) {
            if (ROW(slot).place != MISSING && ROW(slot).place != (i32)row_of(team, slot)) {
                FOR_COLUMNS(c, 0) { put(a, ROW(slot).place, left + c, ROW(slot).item[c]); }
            }
        }
    }
    team_sync();
    return failure;
}

FUNCTION void write_pivots(const Team* team, const Batch batch, u64 entry, u32 steps) {
    const Integers pivots = integers_of(batch, batch.list, entry);
    for (u32 k = team->member; k < steps; k += TEAM) {
        set_integer(pivots, batch.first + k, batch.first + team->pivots[k] + 1);
    }
}
