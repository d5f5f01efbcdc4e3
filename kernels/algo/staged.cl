// How a work-item merges its MERGED keys of two sorted runs that are in local memory.

// Unless each work-item has an odd number of keys, local memory has a gap after every 32 slots. Either way, neither rows
// nor columns meet in one bank.
FUNCTION u32 spaced(u32 slot) { return SPACED ? slot + slot / 32 : slot; }

// Two sorted runs in local memory. The first has the slots from `first` to `middle`, and the second those up to `end`.
typedef struct {
    u32 first, middle, end;
} StagedRuns;

// Skips the first `skipped` keys of the runs' merge, and gives the next MERGED with the slots that they come from. Those
// past the runs' end are arbitrary, and so many slots after it, and one more, may be read.
FUNCTION void merge_staged(LOCAL const Key* staged, StagedRuns runs, u32 skipped, Key* merged, u32* sources,
                           const Constants* constants) {
    // The slots of the next keys of the two runs, a and b, have a known sum.
    const u32 sum = runs.first + runs.middle + skipped;
    u32 a = max(runs.first + runs.end, sum) - runs.end;
    u32 high = min(runs.first + skipped, runs.middle);
    while (a < high) {
        const u32 tried = (a + high) / 2;
        if (less(staged[spaced(sum - 1 - tried)], staged[spaced(tried)], constants)) {
            high = tried;
        } else {
            a = tried + 1;
        }
    }
    u32 b = sum - a;
    Key next_a = staged[spaced(a)];
    Key next_b = staged[spaced(b)];
    UNROLL for (u32 j = 0; j < MERGED; j++) {
        const bool takes_b = b < runs.end && (a >= runs.middle || less(next_b, next_a, constants));
        merged[j] = takes_b ? next_b : next_a;
        sources[j] = takes_b ? b : a;
        const Key next = staged[spaced(sources[j] + 1)];
        if (takes_b) {
            b++;
            next_b = next;
        } else {
            a++;
            next_a = next;
        }
    }
}
