// Sorts each block of a whole array by merges in local memory, for merge.cl. A block is a power of two of its tiles.
//
// Each work-item sorts MERGED neighbouring keys in registers. In each round, twice as many work-items as before then merge
// two runs. With values, each key carries its place in the block, which at last fetches its value.

#define BLOCK (BLOCK_GROUP_SIZE * MERGED)

// Sorts the first `count` keys, and their places. It exchanges only neighbours, so equal keys keep their order.
FUNCTION void sort_held(Key* held, u32* places, u32 count, const Constants* constants) {
    NO_UNROLL for (u32 round = 0; round < (MERGED + 1) / 2; round++) {
        UNROLL for (u32 parity = 0; parity < 2; parity++) {
            UNROLL for (u32 j = parity; j + 1 < MERGED; j += 2) {
                const Key first = held[j];
                const Key second = held[j + 1];
                const bool swaps = j + 1 < count && less(second, first, constants);
                held[j] = swaps ? second : first;
                held[j + 1] = swaps ? first : second;
                const u32 first_place = places[j];
                places[j] = swaps ? places[j + 1] : first_place;
                places[j + 1] = swaps ? first_place : places[j + 1];
            }
        }
    }
}

// The outputs are the inputs, or are apart from them.
KERNEL_RESIDENT(BLOCK_GROUP_SIZE, RESIDENT)
void NAMED(sort_blocks)(GLOBAL const Key* keys, GLOBAL const Value* values, GLOBAL Key* keys_out,
                        GLOBAL Value* values_out, u64 n, Constants constants LOCAL_POOL_PARAMETER) {
    LOCAL Key* staged = (LOCAL Key*)LOCAL_POOL;
    LOCAL u16* staged_places = (LOCAL u16*)(LOCAL_POOL + PLACES_OFFSET);
    const u32 me = local_id();
    const u32 mine = me * MERGED;
    const u64 start = (u64)group_id() * BLOCK;
    const u32 count = (u32)min(n - start, (u64)BLOCK);
    const u32 my_count = places_before(count, mine, MERGED);

    // Neighbouring work-items read neighbouring keys, and then each takes its own from local memory.
    Key held[MERGED];
    u32 places[MERGED];
    UNROLL for (u32 j = 0; j < MERGED; j++) {
        held[j] = keys[start + min(j * BLOCK_GROUP_SIZE + me, count - 1)];
    }
    UNROLL for (u32 j = 0; j < MERGED; j++) {
        staged[j * BLOCK_GROUP_SIZE + me] = held[j];
    }
    group_sync();
    UNROLL for (u32 j = 0; j < MERGED; j++) {
        held[j] = staged[mine + j];
        places[j] = mine + j;
    }
    if (my_count > 1) {
        sort_held(held, places, my_count, &constants);
    }

    // The runs are those of `team` work-items each.
    NO_UNROLL for (u32 team = 1;; team *= 2) {
        UNROLL for (u32 j = 0; j < MERGED; j++) {
            staged[mine + j] = held[j];
            if (HAS_VALUES) {
                staged_places[mine + j] = (u16)places[j];
            }
        }
        group_sync();
        const u32 width = team * MERGED;
        if (width >= count) {
            break;
        }
        if (my_count > 0) {
            const u32 first = (me & ~(2 * team - 1)) * MERGED;
            const StagedRuns runs = {first, min(first + width, count), min(first + 2 * width, count)};
            merge_staged(staged, runs, mine - first, held, places, &constants);
            UNROLL for (u32 j = 0; HAS_VALUES && j < MERGED; j++) {
                places[j] = staged_places[places[j]];
            }
        }
        group_sync();
    }

    UNROLL for (u32 j = 0; j < MERGED; j++) {
        const u32 slot = j * BLOCK_GROUP_SIZE + me;
        if (slot < count) {
            keys_out[start + slot] = staged[slot];
        }
    }
#if HAS_VALUES
    // A value may be too large for the registers, so it moves a word at a time. Every work-item reads before any writes.
    NO_UNROLL for (u32 word = 0; word < sizeof(Value) / sizeof(ValueWord); word++) {
        ValueWord words[MERGED];
        UNROLL for (u32 j = 0; j < MERGED; j++) {
            const u32 source = min((u32)staged_places[j * BLOCK_GROUP_SIZE + me], count - 1);
            words[j] = ((GLOBAL const ValueWord*)(values + start + source))[word];
        }
        group_sync();
        UNROLL for (u32 j = 0; j < MERGED; j++) {
            const u32 slot = j * BLOCK_GROUP_SIZE + me;
            if (slot < count) {
                ((GLOBAL ValueWord*)(values_out + start + slot))[word] = words[j];
            }
        }
    }
#endif
}
