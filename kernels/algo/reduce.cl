// Reduces an array in one launch, in order, by a tree that depends only on its length.
//
// Each sub-group folds a contiguous share, row by row. A work-group leaves its sum in `partials` and takes a ticket,
// and the one with the last ticket folds those sums and writes the result. No work-group waits for another.

// Each kind of reduction defines an Item, `item_in` to make one of an element, `join` to combine two, and `finish` to
// turn the last one into the Outcome.
#ifdef EXTREMES
#define FIND_MIN 1
#define FIND_MAX 2
#define FIND_BOTH 3

#if EXTREMES == FIND_BOTH
typedef struct {
    X least, greatest;
    u64 least_at, greatest_at;
} Item;
FUNCTION Item item_in(const Rows* rows, u32 row, u32 j, u64 at, const Constants* constants) {
    const Item item = {rows->x[row].item[j], rows->x[row].item[j], at, at};
    return item;
}
// As in C++, the first of the least and the last of the greatest.
FUNCTION Item join(Item a, Item b, const Constants* constants) {
    if (less(b.least, a.least, constants)) {
        a.least = b.least;
        a.least_at = b.least_at;
    }
    if (!less(b.greatest, a.greatest, constants)) {
        a.greatest = b.greatest;
        a.greatest_at = b.greatest_at;
    }
    return a;
}
typedef struct {
    u64 least_at, greatest_at;
} Outcome;
FUNCTION Outcome finish(Item total, u32 has_init, const Constants* constants) {
    const Outcome outcome = {total.least_at, total.greatest_at};
    return outcome;
}
#else
typedef struct {
    X value;
    u64 at;
} Item;
FUNCTION Item item_in(const Rows* rows, u32 row, u32 j, u64 at, const Constants* constants) {
    const Item item = {rows->x[row].item[j], at};
    return item;
}
FUNCTION Item join(Item a, Item b, const Constants* constants) {
    if (EXTREMES == FIND_MIN ? less(b.value, a.value, constants) : less(a.value, b.value, constants)) {
        a = b;
    }
    return a;
}
typedef u64 Outcome;
FUNCTION Outcome finish(Item total, u32 has_init, const Constants* constants) { return total.at; }
#endif

#else
typedef Acc Item;
FUNCTION Item item_in(const Rows* rows, u32 row, u32 j, u64 at, const Constants* constants) {
    return value_in(rows, row, j, constants);
}
FUNCTION Item join(Item a, Item b, const Constants* constants) { return combine(a, b, constants); }
typedef Acc Outcome;
FUNCTION Outcome finish(Item total, u32 has_init, const Constants* constants) {
    return has_init ? combine(init_of(constants), total, constants) : total;
}
#endif

#define INVAR_NAME items
#define INVAR_T Item
#define INVAR_STATE Constants
#define INVAR_OP(a, b) join(a, b, state)
#include "invar/group/reduce.h"

// The elements that a sub-group loads at once.
#define STEP (ROWS * ROW)
// The sums of work-groups that a work-item loads at once.
#define PARTIALS (sizeof(Item) <= 8 ? 8 : 1)

// Adds the `count` elements from `first` on to `total`, which has a value if `started`.
FUNCTION Item fold_step(Item total, bool started, GLOBAL const X* x, GLOBAL const Y* y, u64 first, u32 count,
                        u32 aligned, const Constants* constants) {
    Rows rows;
    load_rows(&rows, x, y, first, count, aligned);
    UNROLL for (u32 row = 0; row < ROWS; row++) {
        const u32 lanes = (places_before(count, row * ROW, ROW) + VECTOR - 1) / VECTOR;
        if (lanes > 0) {
            const u32 mine = row * ROW + lane_id() * VECTOR;
            Item sum = total;
            UNROLL for (u32 j = 0; j < VECTOR; j++) {
                if (count == STEP || mine + j < count) {
                    const Item item = item_in(&rows, row, j, first + mine + j, constants);
                    sum = j == 0 ? item : join(sum, item, constants);
                }
            }
            sum = items_reduce_lanes(sum, lanes, constants);
            total = started || row > 0 ? join(total, sum, constants) : sum;
        }
    }
    return total;
}

// Folds the sums of the first `count` sub-groups, for the first work-item.
FUNCTION Item fold_sub_groups(Item sum, u32 count, LOCAL Item* sums, const Constants* constants) {
    if (lane_id() == 0 && sub_group_id() < count) {
        sums[sub_group_id()] = sum;
    }
    group_sync();
    if (local_id() == 0) {
        for (u32 next = 1; next < count; next++) {
            sum = join(sum, sums[next], constants);
        }
    }
    return sum;
}

// Whoever takes a later ticket sees what this work-item has written.
FUNCTION u32 take_ticket(GLOBAL u32* ticket) {
#ifdef native_ordered_increment
    return native_ordered_increment(ticket);
#else
    invar_device_fence();
    const u32 taken = fetch_add(ticket, 1u);
    invar_device_fence();
    return taken;
#endif
}

// If the host is watching, it gets the outcome as words that are PRESENT.
FUNCTION void deliver(GLOBAL void* result, u32 watched, Outcome outcome) {
    if (!watched) {
        *(GLOBAL Outcome*)result = outcome;
        return;
    }
    union {
        Outcome outcome;
        u32 word[(sizeof(Outcome) + 3) / 4];
    } words;
    words.word[(sizeof(Outcome) - 1) / 4] = 0;
    words.outcome = outcome;
    UNROLL for (u32 word = 0; word < (sizeof(Outcome) + 3) / 4; word++) {
        post(u64, (GLOBAL u64*)result + word, PRESENT | words.word[word]);
    }
}

// A sub-group's `share` is a multiple of STEP. `ticket` is 0 before and after. The host may be watching `result`.
KERNEL_RESIDENT(GROUP_SIZE, RESIDENT)
void NAMED(reduce)(GLOBAL const X* x, GLOBAL const Y* y, u64 n, u64 share, u32 aligned, u32 has_init,
                   GLOBAL Item* partials, GLOBAL u32* ticket, GLOBAL void* result, u32 watched, Constants constants) {
    LOCAL_STORAGE Item sums[SUB_GROUPS];
    LOCAL_STORAGE u32 is_last;
    const u64 group_first = (u64)group_id() * SUB_GROUPS * share;
    const u64 first = group_first + sub_group_id() * share;
    const u64 end = min(first + share, n);
    Item total = {0};
    u64 at = first;
    for (; at + STEP <= end; at += STEP) {
        total = fold_step(total, at > first, x, y, at, STEP, aligned, &constants);
    }
    if (at < end) {
        total = fold_step(total, at > first, x, y, at, (u32)(end - at), 0, &constants);
    }
    // The sub-groups that have any elements.
    u32 busy = 1;
    while (busy < SUB_GROUPS && group_first + busy * share < n) {
        busy++;
    }
    total = fold_sub_groups(total, busy, sums, &constants);

    const u32 groups = group_count();
    if (groups > 1) {
        if (local_id() == 0) {
            partials[group_id()] = total;
            is_last = take_ticket(ticket) == groups - 1;
        }
        group_sync();
        if (!is_last) {
            return;
        }
        // The first `members` work-items fold `each` consecutive sums, or what is left of them.
        const u32 each = (groups + GROUP_SIZE - 1) / GROUP_SIZE;
        const u32 members = (groups + each - 1) / each;
        const u32 mine = local_id() * each;
        const u32 count = places_before(groups, mine, each);
        for (u32 next = 0; next < count; next += PARTIALS) {
            Item held[PARTIALS];
            UNROLL for (u32 j = 0; j < PARTIALS; j++) {
                held[j] = partials[mine + min(next + j, count - 1)];
            }
            UNROLL for (u32 j = 0; j < PARTIALS; j++) {
                if (next + j < count) {
                    total = next + j == 0 ? held[j] : join(total, held[j], &constants);
                }
            }
        }
        total = items_reduce_lanes(total, places_before(members, local_id() - lane_id(), SUB_GROUP_SIZE), &constants);
        total = fold_sub_groups(total, (members + SUB_GROUP_SIZE - 1) / SUB_GROUP_SIZE, sums, &constants);
    }
    if (local_id() == 0) {
        if (groups > 1) {
            *ticket = 0;
        }
        deliver(result, watched, finish(total, has_init, &constants));
    }
}
