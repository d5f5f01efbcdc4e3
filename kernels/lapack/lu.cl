// LU, looking left by panels.
//
// A member keeps its rows where they are, and only notes the place that the pivots have given each. So it reads none of the
// matrix but its own rows. The pivot's row comes by shuffles, or to a larger team in a letter. The rows move once, at the end.

// The multipliers that are loaded at a time, to hide the wait for global memory.
#define AHEAD (ROWS == 1 && !STAGED ? 4 : 1)
#define MISSING (-1)

typedef struct {
    element_t item[WIDTH];
    element_t multiplier[AHEAD];
    // MISSING if the matrix has no such row.
    i32 place;
} Row;

// A row's elements move part by part. NVRTC would move a whole one as an integer, and then keep it in two sets of registers.
#define VALUE(element) element_of((element).part[0], (element).part[PARTS - 1])
#define SET(element, value)                                   \
    do {                                                      \
        const element_t to_be_set = value;                    \
        (element).part[PARTS - 1] = to_be_set.part[PARTS - 1]; \
        (element).part[0] = to_be_set.part[0];                \
    } while (0)

// With ROWS set to 0 there are too many rows for registers, and they are in scratch.
#if ROWS == 0
#define FOR_SLOTS(slot) for (u32 slot = 0; slot * TEAM < m; slot++)
#define ROW(slot) rows[(u64)(slot) * TEAM]
typedef GLOBAL Row* Rows;
#else
#define FOR_SLOTS(slot) UNROLL for (u32 slot = 0; slot < ROWS; slot++)
#define ROW(slot) rows[slot]
typedef Row* Rows;
#endif
#define FOR_COLUMNS(column, first) UNROLL for (u32 column = first; column < WIDTH; column++)

COLD_FUNCTION i32 best_place_rarely(Candidate own) { return best_of_lanes(own).place; }

FUNCTION Candidate best_of_rows(const Rows rows, u32 m, i32 k, u32 c) {
    Candidate best = candidate_of(0, NO_ROW);
    FOR_SLOTS(slot) {
        const real_t size = size_of(VALUE(ROW(slot).item[c]));
        const bool is_free = ROW(slot).place >= k;
        const Candidate candidate = candidate_of(is_free && size > 0 ? size : 0, is_free ? ROW(slot).place : NO_ROW);
        best = slot == 0 ? candidate : better(best, candidate);
    }
    return best;
}

#if TEAM > SUB_GROUP_SIZE
// The row whose place is k, from the panel's column `first` on.
typedef LOCAL const Letter* PivotRow;

FUNCTION PivotRow pivot_row(Team* team, const Rows rows, u32 m, i32 k, u32 first) {
    NEW_LETTER(letter, team);
    element_t items[WIDTH];
    bool is_own = ROWS == 1 && ROW(0).place == k;
    FOR_COLUMNS(c, first) { items[c] = VALUE(ROW(0).item[c]); }
    FOR_SLOTS(slot) {
        if (ROWS != 1 && ROW(slot).place == k) {
            is_own = true;
            FOR_COLUMNS(c, first) { items[c] = VALUE(ROW(slot).item[c]); }
        }
    }
    if (is_own) {
        FOR_COLUMNS(c, first) { letter->item[c] = items[c]; }
    }
    team_sync();
    return letter;
}

FUNCTION element_t item_of(const PivotRow letter, const Rows rows, u32 c) { return letter->item[c]; }

// Subtracts multiples of the pivot's row from those below it. Each row has its multiplier at `at`.
FUNCTION void eliminate(const PivotRow letter, Rows rows, u32 m, i32 k, u32 first, u32 at) {
    FOR_SLOTS(slot) {
        if (ROW(slot).place > k) {
            FOR_COLUMNS(c, first) { SET(ROW(slot).item[c], less(VALUE(ROW(slot).item[c]), letter->item[c], VALUE(ROW(slot).multiplier[at]))); }
        }
    }
}

FUNCTION i32 choose_pivot(Team* team, const Rows rows, u32 m, i32 k, u32 c) {
    return best_place(team, best_of_rows(rows, m, k, c));
}
#else
typedef struct {
    u32 lane;
    i32 place;
} PivotRow;

// The lanes of this team where the condition holds.
FUNCTION u32 members_where(const Team* team, bool condition) {
    return lanes_where(condition) & ~0u >> (SUB_GROUP_SIZE - TEAM) << (lane_id() - team->member);
}

FUNCTION PivotRow pivot_row(Team* team, const Rows rows, u32 m, i32 k, u32 first) {
    bool is_own = false;
    FOR_SLOTS(slot) { is_own |= ROW(slot).place == k; }
    PivotRow row;
    row.lane = TEAM == 1 ? 0 : SUB_GROUP_SIZE - 1 - leading_zeros(members_where(team, is_own));
    row.place = k;
    return row;
}

FUNCTION element_t item_of(const PivotRow row, const Rows rows, u32 c) {
    real_t parts[PARTS];
    UNROLL
    for (u32 part = 0; part < PARTS; part++) {
        FOR_SLOTS(slot) {
            const real_t own = ROW(slot).item[c].part[part];
            parts[part] = slot == 0 || ROW(slot).place == row.place ? own : parts[part];
        }
        parts[part] = TEAM == 1 ? parts[part] : from_lane(parts[part], row.lane);
    }
    return element_of(parts[0], parts[PARTS - 1]);
}

FUNCTION void eliminate(const PivotRow row, Rows rows, u32 m, i32 k, u32 first, u32 at) {
    FOR_COLUMNS(c, first) {
        const element_t above = item_of(row, rows, c);
        FOR_SLOTS(slot) {
            if (ROW(slot).place > k) {
                SET(ROW(slot).item[c], less(VALUE(ROW(slot).item[c]), above, VALUE(ROW(slot).multiplier[at])));
            }
        }
    }
}

// The leading 32 bits of the sizes nearly always decide, and take a third of the shuffles.
FUNCTION i32 choose_pivot(Team* team, const Rows rows, u32 m, i32 k, u32 c) {
#if TEAM == 1
    return best_of_rows(rows, m, k, c).place;
#else
    u32 keys[ROWS];
    u32 greatest = 0;
    FOR_SLOTS(slot) {
        keys[slot] = ROW(slot).place >= k ? leading_bits(VALUE(ROW(slot).item[c])) : 0;
        greatest = max(greatest, keys[slot]);
    }
#if defined(native_lane_max) && TEAM == SUB_GROUP_SIZE
    greatest = native_lane_max(greatest);
#else
    UNROLL
    for (u32 distance = 1; distance < TEAM; distance *= 2) {
        greatest = max(greatest, from_lane_xor(greatest, distance));
    }
#endif
    i32 place = ROW(0).place;
    u32 matches = 0;
    FOR_SLOTS(slot) {
        place = keys[slot] == greatest ? ROW(slot).place : place;
        matches += keys[slot] == greatest;
    }
    const u32 rivals = members_where(team, matches > 0);
    if (any_lane(matches > 1 || (rivals & (rivals - 1)) != 0 || greatest >= LEADING_BITS_OF_INFINITY)) {
        return best_place_rarely(best_of_rows(rows, m, k, c));
    }
    return from_lane(place, SUB_GROUP_SIZE - 1 - leading_zeros(rivals));
#endif
}
#endif

// A zero pivot divides nothing.
COLD_FUNCTION element_t over_any_pivot(element_t x, element_t pivot) {
    return over(x, pivot_of(equals_real(pivot, 0) ? real_element(1) : pivot));
}

// Makes column c of the panel a column of L, and returns whether the pivot is zero.
FUNCTION bool make_multipliers(Rows rows, u32 m, i32 k, u32 c, element_t pivot) {
    const bool is_usual = is_surely_moderate(pivot);
    if (k + 1 < (i32)m && is_usual) {
        const element_t reciprocal = inverse(pivot);
        FOR_SLOTS(slot) {
            if (ROW(slot).place > k) {
                SET(ROW(slot).item[c], times(VALUE(ROW(slot).item[c]), reciprocal));
            }
        }
    } else if (k + 1 < (i32)m) {
        FOR_SLOTS(slot) {
            if (ROW(slot).place > k) {
                SET(ROW(slot).item[c], over_any_pivot(VALUE(ROW(slot).item[c]), pivot));
            }
        }
    }
    FOR_SLOTS(slot) { SET(ROW(slot).multiplier[0], VALUE(ROW(slot).item[c])); }
    return !is_usual && equals_real(pivot, 0);
}

// Gives the panel the updates of so many columns before it.
FUNCTION void look_left(Team* team, const Matrix a, Rows rows, u32 m, u32 columns) {
    NO_UNROLL
    for (u32 first = 0; first < columns; first += AHEAD) {
        FOR_SLOTS(slot) {
            UNROLL
            for (u32 ahead = 0; ahead < AHEAD; ahead++) {
                const bool is_below = ROW(slot).place > (i32)(first + ahead);
                SET(ROW(slot).multiplier[ahead], is_below ? get(a, row_of(team, slot), first + ahead) : real_element(0));
            }
        }
        UNROLL
        for (u32 ahead = 0; ahead < AHEAD; ahead++) {
            eliminate(pivot_row(team, rows, m, first + ahead, 0), rows, m, first + ahead, 0, ahead);
        }
    }
}

// Takes the columns before the last panel to their rows' places.
FUNCTION void move_rows(const Team* team, const Matrix a, Rows rows, u32 m, u32 columns) {
    NO_UNROLL
    for (u32 left = 0; left < columns; left += WIDTH) {
        FOR_SLOTS(slot) {
            if (ROW(slot).place != MISSING && ROW(slot).place != (i32)row_of(team, slot)) {
                FOR_COLUMNS(c, 0) { SET(ROW(slot).item[c], get(a, row_of(team, slot), left + c)); }
            }
        }
        team_sync();
        FOR_SLOTS(slot) {
            if (ROW(slot).place != MISSING && ROW(slot).place != (i32)row_of(team, slot)) {
                FOR_COLUMNS(c, 0) { put(a, ROW(slot).place, left + c, VALUE(ROW(slot).item[c])); }
            }
        }
    }
}

// Returns the first step whose pivot is zero, counting from 1, or else 0.
FUNCTION i32 factor_lu(Team* team, const Matrix a, const u32 m, const u32 n, u64 scratch) {
#if ROWS == 0
    const Rows rows = global_at(Row, scratch) + team->member;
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
                SET(ROW(slot).item[c], exists ? get(a, row_of(team, slot), left + c) : real_element(0));
            }
        }
        look_left(team, a, rows, m, min(left, steps));

        FOR_COLUMNS(c, 0) {
            const i32 k = left + c;
            if (k >= (i32)steps) {
                break;
            }
            if (PIVOTS) {
                const i32 chosen = k + 1 == (i32)m ? k : choose_pivot(team, rows, m, k, c);
                FOR_SLOTS(slot) { ROW(slot).place = exchanged(ROW(slot).place, k, chosen); }
                if (team->member == 0) {
                    team->pivots[k] = chosen;
                }
            }
            const PivotRow row = pivot_row(team, rows, m, k, c);
            if (make_multipliers(rows, m, k, c, item_of(row, rows, c)) && failure == 0) {
                failure = k + 1;
            }
            eliminate(row, rows, m, k, c + 1, 0);
        }

        team_sync();
        FOR_SLOTS(slot) {
            const u32 row = left == last_panel ? (u32)ROW(slot).place : row_of(team, slot);
            FOR_COLUMNS(c, 0) {
                if (ROW(slot).place != MISSING && left + c < n) {
                    put(a, row, left + c, VALUE(ROW(slot).item[c]));
                }
            }
        }
    }
    move_rows(team, a, rows, m, PIVOTS ? last_panel : 0);
    team_sync();
    return failure;
}

FUNCTION void write_pivots(const Team* team, const Batch batch, u64 entry, u32 steps) {
    const Integers pivots = integers_of(batch, batch.list, entry);
    for (u32 k = team->member; k < steps; k += TEAM) {
        set_integer(pivots, batch.first + k, batch.first + team->pivots[k] + 1);
    }
}
