// How a work-group learns the sum of all the tiles before its own. The file that includes this defines an Item, and
// `join` to combine two.
//
// The tiles' sums are leaves of the tree of src/algo/problem/order.rs, in which those before a tile make one node for
// each bit of its number. Every fifth level of the tree is stored, and the tile that completes such a node publishes it.
// So for each digit of its number in base 32, a tile reads that many stored nodes of one level. The levels are read side
// by side, and no chain of waits is longer than there are levels.
//
// Where work-groups may not wait for each other, the kernel runs twice, and `sum_level` fills the tree in between.

#define INVAR_NAME items
#define INVAR_T Item
#define INVAR_STATE Constants
#define INVAR_OP(a, b) join(a, b, state)
#include "invar/group/reduce.h"

#define TILE_BITS 31
#define DIGIT_BITS 5
#define LAST_DIGIT 31u
#define LEVELS 7

#define NODE_WORDS ((sizeof(Item) + 3) / 4)

typedef union {
    Item item;
    u32 word[NODE_WORDS];
} Words;

// `bits` is not 0.
FUNCTION u32 highest_bit(u32 bits) { return 31 - leading_zeros(bits); }

// The last leaf of the node that the bit `size` of `number` stands for.
FUNCTION u32 last_of_node(u32 number, u32 size) { return (number & ~(size - 1)) - 1; }

// Gives each of the first `count` lanes the largest node that ends with its leaf. At `most`, which is a constant, there
// are so many.
FUNCTION Item climb_lanes(Item node, u32 count, u32 most, const Constants* constants) {
    UNROLL for (u32 size = 1; size < most; size *= 2) {
        const Item earlier = items_shuffle(node, lane_id() - size);
        if ((lane_id() + 1) % (2 * size) == 0 && lane_id() < count) {
            node = join(earlier, node, constants);
        }
    }
    return node;
}

// Tickets give tiles to work-groups in the order in which they start, so a tile waits only for running ones. All the
// work-group calls it.
FUNCTION u32 draw_tile(GLOBAL u32* ticket, u32 phase, LOCAL u32* drawn) {
    if (local_id() == 0) {
        *drawn = phase == PHASE_WHOLE ? fetch_add(ticket, 1u) : group_id();
    }
    group_sync();
    return *drawn;
}

// The tree is stored level by level, from the leaves up.
FUNCTION GLOBAL u64* node_at(GLOBAL u64* tree, u32 tiles, u32 level, u32 index) {
    u64 before = index;
    for (u32 lower = 0; lower < level; lower++) {
        before += tiles >> (DIGIT_BITS * lower);
    }
    return tree + before * NODE_WORDS;
}

FUNCTION void publish(GLOBAL u64* node, Item sum) {
    Words words;
    words.word[NODE_WORDS - 1] = 0;
    words.item = sum;
    UNROLL for (u32 word = 0; word < NODE_WORDS; word++) {
        post(u64, node + word, PRESENT | words.word[word]);
    }
}

// Gives each of the first `count` lanes one of the stored `nodes`, once that is there.
FUNCTION Item await_nodes(GLOBAL u64* nodes, u32 count) {
    Words words = {0};
    for (bool missing = lane_id() < count; missing;) {
        missing = false;
        UNROLL for (u32 word = 0; word < NODE_WORDS; word++) {
            const u64 found = peek(u64, nodes + lane_id() * NODE_WORDS + word);
            words.word[word] = (u32)found;
            missing |= found < PRESENT;
        }
    }
    return words.item;
}

// Leaves in `earlier` the node that each bit of `tile` stands for. The first sub-group, which has the tile's `sum`, takes
// the levels whose nodes this tile completes, and the others share the rest.
FUNCTION void look_back(GLOBAL u64* tree, u32 tile, Item sum, bool publishes, LOCAL Item* earlier,
                        const Constants* constants) {
    const u32 completed = publishes ? trailing_zeros(~tile) / DIGIT_BITS : 0;
    const bool leads = sub_group_id() == 0;
    const u32 last = leads ? completed : LEVELS - 1;
    for (u32 level = leads ? 0 : completed + sub_group_id(); level <= last; level += leads ? 1 : SUB_GROUPS - 1) {
        const u32 index = tile >> (DIGIT_BITS * level);
        const u32 digit = index & LAST_DIGIT;
        if (publishes && local_id() == 0) {
            publish(node_at(tree, group_count(), level, index), sum);
        }
        if (digit > 0) {
            const bool completes = level < completed;
            Item node = await_nodes(node_at(tree, group_count(), level, index - digit), digit);
            node = climb_lanes(lane_id() == digit ? sum : node, digit + completes, SUB_GROUP_SIZE, constants);
            const u32 bit = trailing_zeros(lane_id() + 1);
            if (lane_id() == last_of_node(digit, 1u << bit)) {
                earlier[DIGIT_BITS * level + bit] = node;
            }
            if (completes) {
                sum = items_shuffle(node, LAST_DIGIT);
            }
        }
    }
}

// Turns the `sums` of the first `whole` sub-groups into the nodes that end with them, and leaves in `earlier` the nodes
// of the tiles before. Returns false, with neither, if the kernel is to stop here. All the work-group calls it, after a
// barrier. Nobody needs the sum of the last tile, which may not be whole.
FUNCTION bool meet_tiles(GLOBAL u64* tree, u32 tile, u32 phase, u32 whole, LOCAL Item* sums, LOCAL Item* earlier,
                         const Constants* constants) {
    const bool is_needed = tile + 1 < group_count();
    Item sum = {0};
    if (sub_group_id() == 0) {
        sum = climb_lanes(sums[lane_id() % SUB_GROUPS], whole, SUB_GROUPS, constants);
        sub_group_sync();
        if (lane_id() < SUB_GROUPS) {
            sums[lane_id()] = sum;
        }
        sum = items_shuffle(sum, SUB_GROUPS - 1);
    }
    if (phase == PHASE_BEFORE_WAIT) {
        if (local_id() == 0 && is_needed) {
            publish(node_at(tree, group_count(), 0, tile), sum);
        }
        return false;
    }
    look_back(tree, tile, sum, phase == PHASE_WHOLE && is_needed, earlier, constants);
    group_sync();
    return true;
}

// Each work-group, which is one sub-group, sums the stored children of one node of `level`.
KERNEL(SUB_GROUP_SIZE) void NAMED(sum_level)(GLOBAL u64* tree, u32 tiles, u32 level, Constants constants) {
    const Item child = await_nodes(node_at(tree, tiles, level - 1, group_id() << DIGIT_BITS), SUB_GROUP_SIZE);
    const Item sum = climb_lanes(child, SUB_GROUP_SIZE, SUB_GROUP_SIZE, &constants);
    if (local_id() == LAST_DIGIT) {
        publish(node_at(tree, tiles, level, group_id()), sum);
    }
}
