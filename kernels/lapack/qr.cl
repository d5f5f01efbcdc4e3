// Householder QR. In each step, the team's members share out the columns that are left, WIDTH at a time, and each reflects
// its column alone. In a tall matrix, each run of rows has WIDTH members of its own, and their sums meet in local memory.

#define RUNS (TEAM / WIDTH)

// Rescaling, in src/lapack/problem/task.rs.
#if REAL_BYTES == 8
#define LEAST_TOTAL 0x1p-900
#define GREATEST_TOTAL 0x1p1000
#define SCALE_UP 0x1p600
#define SCALE_DOWN 0x1p-600
#else
#define LEAST_TOTAL 0x1p-70f
#define GREATEST_TOTAL 0x1p100f
#define SCALE_UP 0x1p90f
#define SCALE_DOWN 0x1p-80f
#endif

// Two sums: the parts of a number, or else a column's squares and its sizes.
typedef struct {
    real_t first, second;
} Sums;

// A member's rows in one step.
typedef struct {
    u32 start, end;
    // The runs that the matrix has, and room for each member's sums.
    u32 runs;
    LOCAL Sums* partial;
} Run;

// Adds up the runs of this member's column.
FUNCTION Sums joined(const Team* team, const Run run, Sums own) {
#if RUNS > 1
    run.partial[team->member] = own;
    team_sync();
    own = run.partial[team->member % WIDTH];
    for (u32 other = 1; other < run.runs; other++) {
        const Sums sums = run.partial[other * WIDTH + team->member % WIDTH];
        own.first += sums.first;
        own.second += sums.second;
    }
    team_sync();
#endif
    return own;
}

FUNCTION real_t with_squares(real_t sum, element_t x) {
    UNROLL
    for (u32 part = 0; part < PARTS; part++) {
        sum = fma(x.part[part], x.part[part], sum);
    }
    return sum;
}

FUNCTION Sums norms(const Team* team, const Matrix a, const Run run, u32 k, real_t factor) {
    Sums sums = {0, 0};
    for (u32 i = run.start; i < run.end; i++) {
        const element_t x = scaled(get(a, i, k), factor);
        sums.first = with_squares(sums.first, x);
        sums.second += size_of(x);
    }
    return joined(team, run, sums);
}

// Replaces column k by beta and v, and returns tau.
FUNCTION element_t make_reflector(const Team* team, const Matrix a, const Run run, u32 m, u32 k) {
    const element_t diagonal = get(a, k, k);
    const Sums sums = norms(team, a, run, k, 1);
    const bool is_done = (PARTS == 1 ? sums.second : sums.second + fabs(diagonal.part[PARTS - 1])) == 0;
    real_t total = with_squares(sums.first, diagonal);
    const real_t factor = total < LEAST_TOTAL ? SCALE_UP : total > GREATEST_TOTAL ? SCALE_DOWN : 1;
    const element_t alpha = scaled(diagonal, factor);
    if (factor != 1) {
        total = with_squares(norms(team, a, run, k, factor).first, alpha);
    }

    real_t beta = is_done ? 1 : copysign(sqrt(total), -alpha.part[0]);
    const element_t tau = element_of((beta - alpha.part[0]) / beta, -alpha.part[PARTS - 1] / beta);
    const element_t multiplier = inverse(is_done ? real_element(1) : element_of(alpha.part[0] - beta, alpha.part[PARTS - 1]));
    if (factor != 1) {
        beta /= factor;
    }
    team_sync();
    for (u32 i = k + 1 + team->member; i < m; i += TEAM) {
        put(a, i, k, times(scaled(get(a, i, k), factor), multiplier));
    }
    if (team->member == 0 && !is_done) {
        put(a, k, k, real_element(beta));
    }
    team_sync();
    return is_done ? real_element(0) : tau;
}

// The rows that are loaded at a time, since a store might otherwise hold back the next load.
#define ROWS_AT_ONCE 4

FUNCTION void subtract_reflector(const Matrix a, const Run run, u32 k, u32 column, element_t w) {
    u32 i = run.start;
    for (; i + ROWS_AT_ONCE <= run.end; i += ROWS_AT_ONCE) {
        element_t updated[ROWS_AT_ONCE];
        UNROLL
        for (u32 r = 0; r < ROWS_AT_ONCE; r++) {
            updated[r] = less(get(a, i + r, column), w, get(a, i + r, k));
        }
        UNROLL
        for (u32 r = 0; r < ROWS_AT_ONCE; r++) {
            put(a, i + r, column, updated[r]);
        }
    }
    NO_UNROLL
    for (; i < run.end; i++) {
        put(a, i, column, less(get(a, i, column), w, get(a, i, k)));
    }
}

// Factors the first `n` columns, and reflects all of them. `taus` is written only if it `is_wanted`.
FUNCTION void factor_qr(const Team* team, const Matrix a, u32 m, u32 n, u32 columns, u32 run_rows, LOCAL Sums* partial,
                        const View taus, bool is_wanted) {
    const u32 own_run = team->member / WIDTH;
    Run run;
    run.end = RUNS == 1 ? m : min(m, (own_run + 1) * run_rows);
    run.runs = (m + run_rows - 1) / run_rows;
    run.partial = partial;
    for (u32 k = 0; k < min(m, n); k++) {
        run.start = max(k + 1, own_run * run_rows);
        const element_t tau = make_reflector(team, a, run, m, k);
        if (team->member == 0 && is_wanted) {
            store(taus, k, 0, tau);
        }
        for (u32 first = k + 1; first < columns; first += WIDTH) {
            const u32 column = first + team->member % WIDTH;
            const bool exists = column < columns;
            const element_t top = exists ? get(a, k, column) : real_element(0);
            element_t sum = real_element(0);
            for (u32 i = run.start; exists && i < run.end; i++) {
                sum = madd(get(a, i, column), signed_by(get(a, i, k), -1), sum);
            }
            Sums sums = {sum.part[0], PARTS == 1 ? 0 : sum.part[PARTS - 1]};
            sums = joined(team, run, sums);
            const element_t w = times(plus(top, element_of(sums.first, sums.second)), signed_by(tau, -1));
            if (exists) {
                if (own_run == 0) {
                    put(a, k, column, plus(top, negated(w)));
                }
                subtract_reflector(a, run, k, column, w);
            }
        }
        team_sync();
    }
}

// Finishes least squares, for the right-hand sides that follow the `n` columns of R. Returns the entry's info.
FUNCTION i32 divide_by_r(const Team* team, const Matrix a, u32 m, u32 n, u32 columns) {
    i32 failure = 0;
    for (u32 k = n; k > 0; k--) {
        failure = equals_real(get(a, k - 1, k - 1), 0) ? (i32)k : failure;
    }
    bool is_zero = failure == 1;
    for (u32 column = 1; is_zero && column < n; column++) {
        for (u32 row = 0; row <= column; row++) {
            is_zero &= equals_real(get(a, row, column), 0);
        }
    }
    for (u32 column = n + team->member; column < columns; column += TEAM) {
        for (u32 row = 0; is_zero && row < m; row++) {
            put(a, row, column, real_element(0));
        }
        for (u32 row = n; failure == 0 && row-- > 0;) {
            element_t x = get(a, row, column);
            for (u32 k = n - 1; k > row; k--) {
                x = less(x, get(a, k, column), get(a, row, k));
            }
            put(a, row, column, over(x, pivot_of(get(a, row, row))));
        }
    }
    return is_zero ? 0 : failure;
}

// Multiplies the first `m` rows of these columns, or only their part of the upper triangle. Each column has one member.
FUNCTION void scale_columns(const Team* team, const Matrix a, u32 m, u32 first, u32 end, bool is_upper, real_t factor) {
    for (u32 column = first + team->member; column < end; column += TEAM) {
        for (u32 row = 0; row < (is_upper ? min(m, column + 1) : m); row++) {
            put(a, row, column, scaled(get(a, row, column), factor));
        }
    }
}

// Divides these columns by HEADROOM if they have a huge element, and returns whether it has. A barrier must follow.
FUNCTION bool shrink_if_huge(Team* team, const Matrix a, u32 m, u32 first, u32 end) {
    bool has_huge = false;
    for (u32 column = first + team->member; column < end; column += TEAM) {
        for (u32 row = 0; row < m; row++) {
            has_huge |= size_of(get(a, row, column)) >= LEAST_HUGE_SIZE;
        }
    }
    const bool is_huge = least_of_team(team, has_huge ? 0 : 1) == 0;
    if (is_huge) {
        scale_columns(team, a, m, first, end, false, 1 / HEADROOM);
    }
    return is_huge;
}

// The right-hand sides follow A's `n` columns. Returns the entry's info.
FUNCTION i32 solve_least_squares(Team* team, const Matrix a, u32 m, u32 n, u32 columns, u32 run_rows, LOCAL Sums* partial) {
    const bool a_was_huge = shrink_if_huge(team, a, m, 0, n);
    const bool b_was_huge = shrink_if_huge(team, a, m, n, columns);
    team_sync();
    factor_qr(team, a, m, n, columns, run_rows, partial, view_at(0, 0, false), false);
    const i32 failure = divide_by_r(team, a, m, n, columns);
    team_sync();
    if (a_was_huge) {
        scale_columns(team, a, n, 0, n, true, HEADROOM);
        scale_columns(team, a, n, n, columns, false, 1 / HEADROOM);
    }
    if (b_was_huge) {
        scale_columns(team, a, m, n, columns, false, HEADROOM);
    }
    return failure;
}
