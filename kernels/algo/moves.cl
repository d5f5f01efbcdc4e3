// Each work-item moves or makes ITEMS elements, which are a work-group's size apart. It loads them all before it stores
// any. `apply` is the move's function, if it has one.

#define MOVE_IOTA 0
#define MOVE_GATHER 1
#define MOVE_SCATTER 2
#define MOVE_SAMPLE 3
#define MOVE_REVERSE 4
#define MOVE_REPLACE 5
#define MOVE_DIFFERENCE 6

#define HAS_MAP (MOVE == MOVE_GATHER || MOVE == MOVE_SCATTER)
#if !HAS_MAP
typedef u32 Index;
#endif

FUNCTION X given_value(const Constants* constants) {
    union {
        RawElement raw;
        X value;
    } given;
    given.raw = constants->init;
    return given.value;
}

// The element that a sample takes from stretch `number`, as in src/algo/rank.rs.
FUNCTION u64 sampled_at(u64 number, u64 stride) {
    return number * stride + (number * number * (u64)0x9e3779b97f4a7c15 >> 32) % stride;
}

// There are `items` to do. An array that they reach by other indices than their own has this `length`.
KERNEL(GROUP_SIZE)
void NAMED(move_all)(GLOBAL const X* x, GLOBAL const Index* map, GLOBAL X* out, u64 items, u64 length, GLOBAL u64* fault,
                     Constants constants) {
    const u64 first = (u64)group_id() * (GROUP_SIZE * ITEMS) + local_id();
    const u32 count = first < items ? (u32)min((items - first + GROUP_SIZE - 1) / GROUP_SIZE, (u64)ITEMS) : 0u;
#if HAS_MAP
    Index indices[ITEMS];
    UNROLL for (u32 k = 0; k < ITEMS; k++) {
        indices[k] = k < count ? map[first + k * GROUP_SIZE] : 0;
    }
#endif
    X held[ITEMS];
#if MOVE == MOVE_REVERSE || MOVE == MOVE_DIFFERENCE
    X others[ITEMS];
#endif
    UNROLL for (u32 k = 0; k < ITEMS; k++) {
        const u64 at = first + k * GROUP_SIZE;
        if (k < count) {
#if MOVE == MOVE_IOTA
            held[k] = apply(at, given_value(&constants), &constants);
#elif MOVE == MOVE_GATHER
            // A negative index reads as too large.
            if ((u64)(i64)indices[k] < length) {
                held[k] = x[indices[k]];
            }
#elif MOVE == MOVE_SAMPLE
            held[k] = x[sampled_at(at, length / items)];
#else
            held[k] = x[at];
#endif
#if MOVE == MOVE_REVERSE
            others[k] = x[length - 1 - at];
#elif MOVE == MOVE_DIFFERENCE
            others[k] = x[at - (at > 0)];
#endif
        }
    }
    UNROLL for (u32 k = 0; k < ITEMS; k++) {
        const u64 at = first + k * GROUP_SIZE;
        if (k < count) {
#if HAS_MAP
            if ((u64)(i64)indices[k] < length) {
                out[MOVE == MOVE_GATHER ? at : (u64)indices[k]] = held[k];
            } else {
                *fault = at + 1;
            }
#elif MOVE == MOVE_REVERSE
            out[at] = others[k];
            out[length - 1 - at] = held[k];
#elif MOVE == MOVE_REPLACE
            const bool replaces = apply(held[k], held[k], &constants);
            if (replaces || out != x) {
                out[at] = replaces ? given_value(&constants) : held[k];
            }
#elif MOVE == MOVE_DIFFERENCE
            out[at] = at > 0 ? apply(held[k], others[k], &constants) : held[k];
#else
            out[at] = held[k];
#endif
        }
    }
}
