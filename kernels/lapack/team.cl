// A team is the TEAM work-items that share an entry: a part of a sub-group, or else a whole work-group. Every team of a
// work-group takes the same branches round its barriers, even one that has no entry.
//
// With STAGED, the matrix is in local memory, by columns. Otherwise it stays where it is. Member t owns the rows t,
// t + TEAM and so on, ROWS of them, and keeps WIDTH columns of those in registers: a panel.

#define ENTRIES (GROUP_SIZE / TEAM)
#define SUB_GROUPS_IN_TEAM (TEAM / SUB_GROUP_SIZE)
#define NO_ROW 0x7fffffff
#define IS_ON_TRIANGLE (OPERATION == CHOLESKY || OPERATION == CHOLESKY_SOLVE)

#if STAGED
typedef struct {
    LOCAL element_t* start;
    u32 pitch;
} Matrix;

// A lower triangle is packed: each column lacks the places of the rows above the diagonal.
FUNCTION u32 place_of(u32 row, u32 column, u32 pitch) { return row + column * pitch - (IS_ON_TRIANGLE ? column * (column + 1) / 2 : 0); }

FUNCTION element_t get(const Matrix a, u32 row, u32 column) { return a.start[place_of(row, column, a.pitch)]; }
FUNCTION void put(const Matrix a, u32 row, u32 column, element_t value) { a.start[place_of(row, column, a.pitch)] = value; }
#else
typedef View Matrix;

FUNCTION element_t get(const Matrix a, u32 row, u32 column) { return load(a, row, column); }
FUNCTION void put(const Matrix a, u32 row, u32 column, element_t value) { store(a, row, column, value); }
#endif

// What some members write for all to read. It has an odd number of wide words, so that teams use different banks.
typedef struct ALIGNED(WIDE_BYTES) {
    element_t item[((WIDTH + WIDE_ELEMENTS - 1) / WIDE_ELEMENTS | 1) * WIDE_ELEMENTS];
} Letter;

// A row that may become the pivot's.
typedef struct {
    real_t size;
    i32 place;
} Candidate;

typedef struct {
    u32 member;
    // Two letters, which take turns. A barrier follows each writing, so nobody is still reading the older one.
    LOCAL Letter* letters;
    u32 turn;
    // The row that each step has exchanged with its own.
    LOCAL u32* pivots;
    // One for each sub-group.
    LOCAL Candidate* candidates;
} Team;

FUNCTION void team_sync() {
#if TEAM > SUB_GROUP_SIZE
    group_sync();
#elif TEAM > 1
    sub_group_sync();
#endif
}

FUNCTION u32 row_of(const Team* team, u32 slot) { return team->member + slot * TEAM; }

FUNCTION LOCAL Letter* next_letter(Team* team) {
    team->turn ^= ENTRIES;
    return team->letters + team->turn;
}

// Declares a pointer to a new letter. A team of one keeps it in registers.
#if TEAM == 1
#define NEW_LETTER(name, team) \
    Letter name##_itself;      \
    Letter* const name = &name##_itself
#else
#define NEW_LETTER(name, team) LOCAL Letter* const name = next_letter(team)
#endif

FUNCTION element_t from_member(Team* team, element_t value, u32 member) {
#if TEAM > SUB_GROUP_SIZE
    NEW_LETTER(letter, team);
    if (team->member == member) {
        letter->item[0] = value;
    }
    team_sync();
    return letter->item[0];
#else
    UNROLL
    for (u32 part = 0; TEAM > 1 && part < PARTS; part++) {
        value.part[part] = from_lane(value.part[part], lane_id() - team->member + member);
    }
    return value;
#endif
}

FUNCTION Candidate candidate_of(real_t size, i32 place) {
    Candidate candidate;
    candidate.size = size;
    candidate.place = place;
    return candidate;
}

// The greater, or in a tie the earlier. No size is negative or a NaN.
FUNCTION Candidate better(const Candidate a, const Candidate b) {
    const bool b_wins = (b.size > a.size) | ((b.size == a.size) & (b.place < a.place));
    return candidate_of(b_wins ? b.size : a.size, b_wins ? b.place : a.place);
}

FUNCTION Candidate best_of_lanes(Candidate own) {
#if defined(native_lane_max) && TEAM >= SUB_GROUP_SIZE
    // Such sizes are ordered as their bits are.
#if REAL_BYTES == 8
    const u64 bits = bits_of_f64(own.size);
    const u32 high = native_lane_max((u32)(bits >> 32));
    const u32 low = native_lane_max((u32)(bits >> 32) == high ? (u32)bits : 0);
    const u64 greatest = (u64)high << 32 | low;
#else
    const u32 bits = bits_of_f32(own.size);
    const u32 greatest = native_lane_max(bits);
#endif
    return candidate_of(real_of_bits(greatest), ~native_lane_max(bits == greatest ? ~(u32)own.place : 0));
#else
    UNROLL
    for (u32 distance = 1; distance < TEAM && distance < SUB_GROUP_SIZE; distance *= 2) {
        own = better(own, candidate_of(from_lane_xor(own.size, distance), from_lane_xor(own.place, distance)));
    }
    return own;
#endif
}

// The place of the best of the members' candidates. A barrier must come before the next call.
FUNCTION i32 best_place(Team* team, Candidate own) {
    own = best_of_lanes(own);
#if TEAM > SUB_GROUP_SIZE
    if (lane_id() == 0) {
        team->candidates[team->member / SUB_GROUP_SIZE] = own;
    }
    team_sync();
    own = team->candidates[lane_id() % SUB_GROUPS_IN_TEAM];
    own = SUB_GROUPS_IN_TEAM == 2 ? better(team->candidates[0], team->candidates[1]) : best_of_lanes(own);
#endif
    return own.place;
}

// The least of the members' numbers, which are not negative. It is a barrier too.
FUNCTION i32 least_of_team(Team* team, i32 own) {
    const i32 least = best_place(team, candidate_of(0, own));
    team_sync();
    return least;
}
