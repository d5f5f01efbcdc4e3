// How a work-group learns where its outputs start, when each tile has its own number of them.

typedef u64 Item;
FUNCTION Item join(Item a, Item b, const Constants* constants) { return a + b; }

#include "tiles.cl"

// The outputs of all that comes before this sub-group, from what `meet_tiles` has left.
FUNCTION u64 outputs_before(u32 tile, LOCAL const Item* sums, LOCAL const Item* earlier_tiles) {
    u64 before = 0;
    for (u32 left = tile; left != 0; left &= left - 1) {
        before += earlier_tiles[trailing_zeros(left)];
    }
    for (u32 left = sub_group_id(); left != 0; left &= left - 1) {
        before += sums[left - 1];
    }
    return before;
}
