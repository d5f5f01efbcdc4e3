// Finds the first index at which a test gives a wanted answer, in one launch that ends soon after that index.
//
// The work-groups take the tiles in rounds, one each. One that has a hit announces its round in the ticket's high bits,
// and none goes past an announced round. Each leaves its first hit in `partials` and takes a ticket, and the one with the
// last ticket finds the least of those. No work-group waits for another.

typedef u64 Outcome;

#include "outcome.cl"

#define TILE (GROUP_SIZE * ITEMS)
#define TICKET_MASK ((1u << TICKET_BITS) - 1)
// The high bits hold this less the round, so they are 0 until there is a hit. A later round than this is not announced.
#define LAST_ROUND (~0u >> TICKET_BITS)

// What a work-group can know of a tile, besides the position of its first hit.
#define NO_HIT (~0u)
#define TOO_LATE (NO_HIT - 1)
#define MISSING (~(u64)0)

FUNCTION void announce(GLOBAL u32* ticket, u32 round) {
    const u32 news = LAST_ROUND - min(round, LAST_ROUND);
    for (u32 seen = peek(u32, ticket); seen >> TICKET_BITS < news;) {
        const u32 expected = seen;
        seen = compare_exchange(ticket, expected, news << TICKET_BITS | (expected & TICKET_MASK));
        if (seen == expected) {
            return;
        }
    }
}

// The position of this work-item's first hit among the `count` elements of a tile.
FUNCTION u32 first_hit(GLOBAL const X* a, GLOBAL const X* b, u32 count, u32 answer, const Constants* constants) {
    X of_a[ITEMS];
#if BINARY
    X of_b[ITEMS];
#else
#define of_b of_a
#endif
    UNROLL for (u32 k = 0; k < ITEMS; k++) {
        if (count == TILE || k * GROUP_SIZE + local_id() < count) {
            of_a[k] = a[k * GROUP_SIZE + local_id()];
#if BINARY
            of_b[k] = b[k * GROUP_SIZE + local_id()];
#endif
        }
    }
    u32 hit = NO_HIT;
    UNROLL for (u32 k = ITEMS; k-- > 0;) {
        const u32 position = k * GROUP_SIZE + local_id();
        if ((count == TILE || position < count) && test(of_a[k], of_b[k], constants) == answer) {
            hit = position;
        }
    }
    return hit;
}

// The least of the work-group's values, for its first work-item.
FUNCTION u64 least_of_group(u64 value, LOCAL u64* values) {
    UNROLL for (u32 mask = 1; mask < SUB_GROUP_SIZE; mask *= 2) {
        value = min(value, (u64)from_lane_xor(value, mask));
    }
    if (lane_id() == 0) {
        values[sub_group_id()] = value;
    }
    group_sync();
    for (u32 next = 1; next < SUB_GROUPS; next++) {
        value = min(value, values[next]);
    }
    return value;
}

// The outcome is `if_found`, plus the index if it `adds_index`, or else `if_missing`. `ticket` is 0 before and after.
KERNEL_RESIDENT(GROUP_SIZE, RESIDENT)
void NAMED(find_first)(GLOBAL const X* a, GLOBAL const X* b, u64 n, u32 answer, u32 adds_index, u64 if_found,
                       u64 if_missing, GLOBAL u64* partials, GLOBAL u32* ticket, GLOBAL void* result, u32 watched,
                       Constants constants) {
    // Rounds take turns with two words, so that each needs only one barrier.
    LOCAL_STORAGE u32 hits[2];
    LOCAL_STORAGE u64 leasts[SUB_GROUPS];
    LOCAL_STORAGE u32 is_last;
    const u32 groups = group_count();
    if (local_id() < 2) {
        hits[local_id()] = NO_HIT;
    }
    group_sync();
    u64 found = MISSING;
    u32 round = 0;
    for (u64 first = (u64)group_id() * TILE; first < n; first += (u64)groups * TILE, round++) {
        const u32 news = local_id() == 0 && groups > 1 ? peek(u32, ticket) >> TICKET_BITS : 0u;
        u32 hit = n - first >= TILE ? first_hit(a + first, b + first, TILE, answer, &constants)
                                    : first_hit(a + first, b + first, (u32)(n - first), answer, &constants);
        if (news > 0 && LAST_ROUND - news <= round) {
            hit = min(hit, TOO_LATE);
        }
        if (hit != NO_HIT) {
            fetch_min(hits + round % 2, hit);
        }
        group_sync();
        hit = hits[round % 2];
        if (hit != NO_HIT) {
            found = hit == TOO_LATE ? MISSING : first + hit;
            break;
        }
    }

    if (groups > 1) {
        if (local_id() == 0) {
            if (found != MISSING && (u64)(round + 1) * groups * TILE < n) {
                announce(ticket, round);
            }
            partials[group_id()] = found;
            is_last = (take_ticket(ticket) & TICKET_MASK) == groups - 1;
        }
        group_sync();
        if (!is_last) {
            return;
        }
        for (u32 group = local_id(); group < groups; group += GROUP_SIZE) {
            found = min(found, partials[group]);
        }
        found = least_of_group(found, leasts);
    }
    if (local_id() == 0) {
        if (groups > 1) {
            *ticket = 0;
        }
        deliver(result, watched, found == MISSING ? if_missing : if_found + (adds_index ? found : 0));
    }
}
