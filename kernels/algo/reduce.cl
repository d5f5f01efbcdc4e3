// Reduces an array in one launch, by the tree of src/algo/problem/order.rs. Every share below is a power of two, and so
// is a node of that tree.
//
// Each sub-group folds a contiguous share, step by step. A work-group leaves its sum in `partials` and takes a ticket,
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

#include "outcome.cl"

#define INVAR_NAME items
#define INVAR_T Item
#define INVAR_STATE Constants
#define INVAR_OP(a, b) join(a, b, state)
#include "invar/group/reduce.h"

// The elements that a sub-group loads at once.
#define STEP (ROWS * ROW)
// The sums of work-groups that a work-item loads at once.
#define PARTIALS (sizeof(Item) <= 8 ? 8 : 1)

// The root of the first `count` of `most` items, which it overwrites. `most` is a constant.
FUNCTION Item root_of_items(Item* items, u32 count, u32 most, const Constants* constants) {
    UNROLL for (u32 distance = 1; distance < most; distance *= 2) {
        UNROLL for (u32 j = 0; j < most; j += 2 * distance) {
            if (j + distance < count) {
                items[j] = join(items[j], items[j + distance], constants);
            }
        }
    }
    return items[0];
}

// The root of the sub-group's first `count` lanes, for the first lane. At `most`, which is a constant, there are so many.
FUNCTION Item root_of_lanes(Item item, u32 count, u32 most, const Constants* constants) {
    UNROLL for (u32 distance = 1; distance < most; distance *= 2) {
        const Item later = items_shuffle(item, lane_id() + distance);
        if (lane_id() % (2 * distance) == 0 && lane_id() + distance < count) {
            item = join(item, later, constants);
        }
    }
    return item;
}

// A sub-group's steps so far make one node for each bit of their number, which the lane with that bit's position holds.
// This adds step `number`, whose sum the first lane has, and returns the lane's node.
FUNCTION Item add_step(Item node, u32 number, Item sum, const Constants* constants) {
    sum = items_shuffle(sum, 0);
    u32 level = 0;
    for (; number >> level & 1; level++) {
        sum = join(items_shuffle(node, level), sum, constants);
    }
    return lane_id() == level ? sum : node;
}

// The root of so many steps, at least one, for every lane.
FUNCTION Item root_of_steps(Item node, u32 steps, const Constants* constants) {
    Item sum = items_shuffle(node, trailing_zeros(steps));
    for (u32 left = steps & (steps - 1); left != 0; left &= left - 1) {
        sum = join(items_shuffle(node, trailing_zeros(left)), sum, constants);
    }
    return sum;
}

// The sum of the `count` elements from `first` on, for the first lane.
FUNCTION Item fold_step(GLOBAL const X* x, GLOBAL const Y* y, u64 first, u32 count, u32 aligned,
                        const Constants* constants) {
    Rows rows;
    load_rows(&rows, x, y, first, count, aligned);
    Item sums[ROWS] = {0};
    UNROLL for (u32 row = 0; row < ROWS; row++) {
        const u32 lanes = (places_before(count, row * ROW, ROW) + VECTOR - 1) / VECTOR;
        if (lanes > 0) {
            const u32 mine = row * ROW + lane_id() * VECTOR;
            const u32 held = count == STEP ? VECTOR : places_before(count, mine, VECTOR);
            Item items[VECTOR] = {0};
            UNROLL for (u32 j = 0; j < VECTOR; j++) {
                if (j < held) {
                    items[j] = item_in(&rows, row, j, first + mine + j, constants);
                }
            }
            sums[row] = root_of_lanes(root_of_items(items, held, VECTOR, constants), lanes, SUB_GROUP_SIZE, constants);
        }
    }
    return root_of_items(sums, lane_id() == 0 ? (count + ROW - 1) / ROW : 0, ROWS, constants);
}

// The root of the sums of the first `count` sub-groups, for the first work-item.
FUNCTION Item fold_sub_groups(Item sum, u32 count, LOCAL Item* sums, const Constants* constants) {
    if (lane_id() == 0 && sub_group_id() < count) {
        sums[sub_group_id()] = sum;
    }
    group_sync();
    if (sub_group_id() == 0) {
        sum = root_of_lanes(sums[min(lane_id(), count - 1)], count, SUB_GROUPS, constants);
    }
    return sum;
}

// The root of the sums of all `groups` work-groups, for the first work-item.
FUNCTION Item fold_partials(GLOBAL const Item* partials, u32 groups, LOCAL Item* sums, const Constants* constants) {
    const u32 step = SUB_GROUP_SIZE * PARTIALS;
    u32 share = step;
    while (share * SUB_GROUPS < groups) {
        share *= 2;
    }
    const u32 first = sub_group_id() * share;
    const u32 steps = (places_before(groups, first, share) + step - 1) / step;
    Item node = {0};
    for (u32 number = 0; number < steps; number++) {
        const u32 at = first + number * step;
        const u32 mine = at + lane_id() * PARTIALS;
        Item held[PARTIALS];
        UNROLL for (u32 j = 0; j < PARTIALS; j++) {
            held[j] = partials[min(mine + j, groups - 1)];
        }
        const Item sum = root_of_items(held, places_before(groups, mine, PARTIALS), PARTIALS, constants);
        const u32 lanes = (places_before(groups, at, step) + PARTIALS - 1) / PARTIALS;
        node = add_step(node, number, root_of_lanes(sum, lanes, SUB_GROUP_SIZE, constants), constants);
    }
    if (steps > 0) {
        node = root_of_steps(node, steps, constants);
    }
    return fold_sub_groups(node, (groups + share - 1) / share, sums, constants);
}

// A sub-group's `share` is STEP times a power of two. `ticket` is 0 before and after. The host may be watching `result`.
KERNEL_RESIDENT(GROUP_SIZE, RESIDENT)
void NAMED(reduce)(GLOBAL const X* x, GLOBAL const Y* y, u64 n, u64 share, u32 aligned, u32 has_init,
                   GLOBAL Item* partials, GLOBAL u32* ticket, GLOBAL void* result, u32 watched, Constants constants) {
    LOCAL_STORAGE Item sums[SUB_GROUPS];
    LOCAL_STORAGE u32 is_last;
    const u64 group_first = (u64)group_id() * SUB_GROUPS * share;
    const u64 first = group_first + sub_group_id() * share;
    const u64 end = min(first + share, n);
    Item total = {0};
    u32 steps = 0;
    u64 at = first;
    for (; at + STEP <= end; at += STEP) {
        total = add_step(total, steps++, fold_step(x, y, at, STEP, aligned, &constants), &constants);
    }
    if (at < end) {
        total = add_step(total, steps++, fold_step(x, y, at, (u32)(end - at), 0, &constants), &constants);
    }
    if (steps > 0) {
        total = root_of_steps(total, steps, &constants);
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
        total = fold_partials(partials, groups, sums, &constants);
    }
    if (local_id() == 0) {
        if (groups > 1) {
            *ticket = 0;
        }
        deliver(result, watched, finish(total, has_init, &constants));
    }
}
