// Work on pairs of elements of X and Y. The pairs of all entries are numbered through, and a work-item takes IN_FLIGHT of them.
// If a vector is one number, a work-item takes all of an entry's pairs in order instead.

// The values of PAIRING. From ADD on, Y is indexed.
#define SWAP 0
#define REAL_SCALE 1
#define ROTATE 2
#define ROTATE_BY_MATRIX 3
#define ROTATE_BY_COMPLEX 4
#define ADD 5
#define GATHER 6
#define GATHER_AND_CLEAR 7
#define SCATTER 8
#define ROTATE_INDEXED 9

#define READS_X (PAIRING != GATHER && PAIRING != GATHER_AND_CLEAR)
#define READS_Y (PAIRING != REAL_SCALE && PAIRING != SCATTER)
#define WRITES_X (PAIRING != ADD && PAIRING != SCATTER)
#define WRITES_Y (PAIRING != REAL_SCALE && PAIRING != GATHER)

typedef struct {
    u64 at_x, at_y;
    element_t x, y;
} Pair;

FUNCTION Pair pair_at(const Batch batch, u64 entry, u64 index) {
    const u64 position = PAIRING >= ADD ? position_in(batch, line_of(batch.views[EXTRA], entry), index) : index;
    Pair made;
    made.at_x = view_address(batch.views[X], entry, index, 0);
    made.at_y = PAIRING == REAL_SCALE ? 0 : view_address(batch.views[Y], entry, position, 0);
    made.x = READS_X ? element_at(made.at_x) : zero();
    made.y = READS_Y ? element_at(made.at_y) : zero();
    return made;
}

// fma(own, x, other), in each part.
FUNCTION element_t mixed(real_t own, element_t x, element_t other) {
    return element_of(fma(own, x.part[0], other.part[0]), fma(own, x.part[PARTS - 1], other.part[PARTS - 1]));
}

FUNCTION element_t stretched(real_t factor, element_t x) { return element_of(factor * x.part[0], factor * x.part[PARTS - 1]); }

FUNCTION void write_pair(const Batch batch, const Update scalars, u64 entry, const Pair pair) {
    const real_t alpha = scalars.alpha.part[0];
    const real_t beta = scalars.beta.part[0];
    element_t x = pair.y;
    element_t y = pair.x;
#if PAIRING == REAL_SCALE
    x = stretched(alpha, pair.x);
#elif PAIRING == ROTATE || PAIRING == ROTATE_INDEXED
    x = mixed(alpha, pair.x, stretched(beta, pair.y));
    y = mixed(alpha, pair.y, stretched(-beta, pair.x));
#elif PAIRING == ROTATE_BY_MATRIX
    GLOBAL const real_t* param = global_at(const real_t, view_address(batch.views[RESULT], entry, 0, 0));
    const real_t flag = param[0];
    if (flag == -2) {
        return;
    }
    const bool has_corners = flag <= 0;
    x = mixed(flag == 0 ? 1 : param[1], pair.x, stretched(has_corners ? param[3] : 1, pair.y));
    y = mixed(flag == 0 ? 1 : param[4], pair.y, stretched(has_corners ? param[2] : -1, pair.x));
#elif PAIRING == ROTATE_BY_COMPLEX
    x = mixed(alpha, pair.x, times(pair.y, scalars.beta));
    y = mixed(alpha, pair.y, times(pair.x, element_of(-beta, scalars.beta.part[PARTS - 1])));
#elif PAIRING == ADD
    y = scalars.has_product ? madd(pair.x, scalars.alpha, pair.y) : pair.y;
#endif
    if (WRITES_Y) {
        set_element(pair.at_y, y);
    }
    if (WRITES_X) {
        set_element(pair.at_x, x);
    }
}

KERNEL(GROUP_SIZE) void NAMED(pairs)(BATCH_PARAMETERS) {
    if (is_closed(gate)) {
        return;
    }
    const Share share = MY_SHARE;
    const Batch batch = share.batch;
    const Update scalars = update_of(batch, true);
    if (batch.is_sequential) {
        const u64 entry = share.group * GROUP_SIZE + local_id();
        NO_UNROLL
        for (u64 index = 0; index < batch.m && entry < batch.count; index++) {
            write_pair(batch, scalars, entry, pair_at(batch, entry, index));
        }
        return;
    }
    const u64 first = share.group * (GROUP_SIZE * IN_FLIGHT) + local_id();
    const u64 total = batch.m * batch.count;
    Pair pairs[IN_FLIGHT];
    u64 entries[IN_FLIGHT];
    UNROLL
    for (u32 i = 0; i < IN_FLIGHT; i++) {
        if (first + i * GROUP_SIZE < total) {
            const Part mine = part_of(batch, first + i * GROUP_SIZE, batch.m);
            entries[i] = mine.entry;
            pairs[i] = pair_at(batch, mine.entry, mine.part);
        }
    }
    UNROLL
    for (u32 i = 0; i < IN_FLIGHT; i++) {
        if (first + i * GROUP_SIZE < total) {
            write_pair(batch, scalars, entries[i], pairs[i]);
        }
    }
}
