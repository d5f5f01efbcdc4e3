// One task of src/lapack/problem/task.rs, with a team for each entry. The files before this one have the operations.
//
// With STAGED, the work-items first copy the matrices to local memory, in the order of global memory, and last
// copy them back. With FIXED_SHAPE the sizes are M and N.

#define IS_GIVEN_PIVOTS (PIVOTS && OPERATION != LU)
// The right-hand sides are then staged too, as further columns.
#define IS_LEAST_SQUARES (OPERATION == QR && SOLVES)
#define WRITES_MATRIX (OPERATION == LU || OPERATION == CHOLESKY || OPERATION == INVERT || OPERATION == QR)

#if STAGED
typedef struct {
    LOCAL element_t* pool;
    u32 m, n, pitch, entry_pitch;
    // Each entry's matrix in global memory, or 0 if it is not to be copied.
    LOCAL const u64* addresses;
} Stage;

// Where an element is in its matrix, in global and in local memory.
typedef struct {
    u64 bytes;
    u32 elements;
    bool is_copied;
} Offsets;

#if IS_ON_TRIANGLE
// Each line of the triangle is copied together with the one as far from the other end, since the two have n + 1 elements.
FUNCTION u32 copied_elements(const Stage stage) { return (stage.n + 1) / 2 * (stage.n + 1); }
#else
FUNCTION u32 copied_elements(const Stage stage) { return stage.m * stage.n; }
#endif

// `index` counts those, in the order of global memory within each line.
FUNCTION Offsets offsets_of(const Stage stage, u64 ld, u32 index) {
    const u32 inner = IS_ON_TRIANGLE ? stage.n + 1 : BY_ROWS ? stage.n : stage.m;
    u32 line = quotient(index, divisor(inner));
    u32 in_line = index - line * inner;
    Offsets offsets;
    offsets.is_copied = true;
#if IS_ON_TRIANGLE
    const u32 first_len = BY_ROWS ? line + 1 : stage.n - line;
    const bool is_second = in_line >= first_len;
    offsets.is_copied = !is_second || 2 * line + 1 != stage.n;
    in_line = BY_ROWS ? in_line - (is_second ? first_len : 0) : is_second ? in_line - 1 : in_line + line;
    line = is_second ? stage.n - 1 - line : line;
#endif
    offsets.bytes = line * ld + in_line * ELEMENT_BYTES;
    offsets.elements = BY_ROWS ? place_of(line, in_line, stage.pitch) : place_of(in_line, line, stage.pitch);
    return offsets;
}

FUNCTION void copy_element(const Stage stage, u32 entry, u64 start, const Offsets offsets, bool to_local) {
    if (!offsets.is_copied || (!to_local && start == 0)) {
        return;
    }
    LOCAL element_t* const element = stage.pool + entry * stage.entry_pitch + offsets.elements;
    GLOBAL real_t* const reals = global_at(real_t, start + offsets.bytes);
    assume_global(reals);
    const bool is_aligned = PARTS == 1 || start % ELEMENT_BYTES == 0;
    if (to_local && is_aligned) {
        copy_to_local(element, reals, ELEMENT_BYTES);
    } else if (to_local) {
        *element = element_of(reals[0], reals[PARTS - 1]);
    } else if (is_aligned) {
        *(GLOBAL element_t*)reals = *element;
    } else {
        store_element(reals, *element);
    }
}

// A crew is a sub-group or a larger team. It copies its own entries.
#define CREW (TEAM > SUB_GROUP_SIZE ? TEAM : SUB_GROUP_SIZE)
#define ENTRIES_OF_CREW (CREW / TEAM)

FUNCTION void crew_sync() {
#if TEAM > SUB_GROUP_SIZE
    group_sync();
#else
    sub_group_sync();
#endif
}

FUNCTION void transfer(const Stage stage, u64 ld, bool to_local) {
    const u32 elements = copied_elements(stage);
    const u32 first = local_id() / CREW * ENTRIES_OF_CREW;
#if TEAM == 1
    // Each matrix is too small to occupy the crew.
#if FIXED_SHAPE && !IS_LEAST_SQUARES
    UNROLL
#endif
    for (u32 turn = 0; turn < elements; turn++) {
        const u32 index = turn * CREW + local_id() % CREW;
        const u32 entry = quotient(index, divisor(elements));
        copy_element(stage, first + entry, stage.addresses[first + entry], offsets_of(stage, ld, index - entry * elements), to_local);
    }
#else
    u64 starts[ENTRIES_OF_CREW];
    UNROLL
    for (u32 entry = 0; entry < ENTRIES_OF_CREW; entry++) {
        starts[entry] = stage.addresses[first + entry];
    }
#if FIXED_SHAPE && OPERATION == CHOLESKY_SOLVE && M <= 32
    UNROLL
#endif
    for (u32 index = local_id() % CREW; index < elements; index += CREW) {
        const Offsets offsets = offsets_of(stage, ld, index);
        UNROLL
        for (u32 entry = 0; entry < ENTRIES_OF_CREW; entry++) {
            copy_element(stage, first + entry, starts[entry], offsets, to_local);
        }
    }
#endif
}

// The same, once each team has put its matrix's `address` in its `own` place among the stage's.
FUNCTION void transfer_from(const Stage stage, LOCAL u64* own, u64 address, u64 ld, bool to_local) {
    crew_sync();
    if (local_id() % TEAM == 0) {
        *own = address;
    }
    crew_sync();
    transfer(stage, ld, to_local);
}
#endif

#if IS_GIVEN_PIVOTS
// Returns whether all the entry's pivots are in range. One that is not exchanges nothing.
FUNCTION bool read_pivots(Team* team, const Batch batch, u64 entry, u32 n) {
    const Integers pivots = integers_of(batch, batch.list, entry);
    bool are_in_range = true;
    UNROLL
    for (u32 slot = 0; slot < ROWS; slot++) {
        const u32 k = row_of(team, slot);
        if (k < n) {
            const i64 pivot = OPERATION == INVERT && k + 1 == n ? n : integer_at(pivots, k);
            are_in_range &= is_in_range(pivot, n);
            team->pivots[k] = is_in_range(pivot, n) ? (u32)pivot - 1 : k;
        }
    }
    return least_of_team(team, are_in_range);
}
#endif

KERNEL_RESIDENT(GROUP_SIZE, RESIDENT) void NAMED(lapack)(BATCH_PARAMETERS LOCAL_POOL_PARAMETER) {
    LOCAL_STORAGE Letter letters[TEAM > 1 && OPERATION != QR ? 2 * ENTRIES : 1];
    LOCAL_STORAGE u32 pivots[ENTRIES][PIVOTS ? MOST_STEPS | 1 : 1];
    LOCAL_STORAGE Candidate candidates[SUB_GROUPS_IN_TEAM + 1];
#if STAGED
    LOCAL_STORAGE u64 addresses[ENTRIES];
#endif
#if OPERATION == INVERT
    LOCAL_STORAGE element_t inverses[ENTRIES][MOST_STEPS | 1];
#elif OPERATION == QR
    LOCAL_STORAGE Sums partial[RUNS > 1 ? TEAM : 1];
#endif
    if (is_closed(gate)) {
        return;
    }
    const Share share = MY_SHARE;
    const Batch batch = share.batch;
    const u32 m = FIXED_SHAPE ? M : batch.m;
    const u32 n = FIXED_SHAPE ? N : batch.n;

    // A team past the last entry reads what that entry's team does, perhaps too late, and writes nothing.
    const u32 place = local_id() / TEAM;
    const bool is_live = share.group * ENTRIES + place < batch.count;
    const u64 entry = is_live ? share.group * ENTRIES + place : batch.count - 1;
    Team team;
    team.member = local_id() % TEAM;
    team.letters = letters + (TEAM > 1 && OPERATION != QR ? place : 0);
    team.turn = 0;
    team.pivots = pivots[place];
    team.candidates = candidates;

#if STAGED
    Stage stage;
    stage.pool = (LOCAL element_t*)LOCAL_POOL;
    stage.m = m;
    stage.n = n;
    stage.pitch = PITCH != 0 ? PITCH : batch.pitch;
    stage.entry_pitch = FIXED_SHAPE && !IS_LEAST_SQUARES ? ENTRY_PITCH : batch.entry_pitch;
    stage.addresses = addresses;
    transfer_from(stage, addresses + place, address_in(batch.a, entry), batch.a.ld, true);
#if IS_LEAST_SQUARES
    Stage right_sides = stage;
    right_sides.pool += n * stage.pitch;
    right_sides.n = batch.right_sides;
    transfer_from(right_sides, addresses + place, address_in(batch.b, entry), batch.b.ld, true);
#endif
    close_copies();
    Matrix a;
    a.start = stage.pool + place * stage.entry_pitch;
    a.pitch = stage.pitch;
#else
    Matrix a = view_at(address_in(batch.a, entry), batch.a.ld, BY_ROWS);
#endif

    i32 failure = 0;
#if IS_GIVEN_PIVOTS
    failure = read_pivots(&team, batch, entry, n) ? 0 : BAD_PIVOT;
#endif
#if STAGED
    await_copies(0);
    crew_sync();
#endif

#if OPERATION == LU
    failure = factor_lu(&team, a, m, n, batch.scratch + entry * batch.scratch_stride);
    if (PIVOTS && is_live) {
        write_pivots(&team, batch, entry, min(m, n));
    }
#elif OPERATION == CHOLESKY
    failure = factor_cholesky(&team, a, n);
#elif IS_LEAST_SQUARES
    failure = solve_least_squares(&team, a, m, n, n + batch.right_sides, batch.run_rows, partial);
#elif OPERATION == QR
    factor_qr(&team, a, m, n, n, batch.run_rows, partial, view_of(batch.list, entry), is_live);
#elif OPERATION == INVERT
    const i32 first_zero = check_diagonal(&team, a, n, inverses[place]);
    failure = failure != 0 ? failure : first_zero;
#if STAGED
    invert(&team, a, n, inverses[place]);
#else
    if (failure == 0) {
        const Matrix factors = a;
        a = view_at(address_in(batch.b, entry), batch.b.ld, BY_ROWS);
        for (u32 column = 0; a.start != factors.start && team.member < n && column < n; column++) {
            put(a, team.member, column, get(factors, team.member, column));
        }
        team_sync();
        invert(&team, a, n, inverses[place]);
    }
#endif
#endif

#if SOLVES && !IS_LEAST_SQUARES
    solve(&team, a, n, batch, entry, is_live && failure == 0);
#endif
    if (is_live && team.member == 0) {
        report(batch, entry, failure);
    }
#if STAGED && WRITES_MATRIX
    const Operand result = OPERATION == INVERT ? batch.b : batch.a;
    const bool is_written = is_live && (OPERATION != INVERT || failure == 0);
    transfer_from(stage, addresses + place, is_written ? address_in(result, entry) : 0, result.ld, false);
#endif
#if IS_LEAST_SQUARES
    transfer_from(right_sides, addresses + place, is_live && failure == 0 ? address_in(batch.b, entry) : 0, batch.b.ld, false);
#endif
}
