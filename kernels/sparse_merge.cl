// Rows with a few entries and few terms. One work-item merges the ascending rows of B in its registers, which gives
// the columns in order and each one's terms in A's order. With PARTS = 0 there are no values.
//
// A work-item's results are contiguous and its neighbour's are not, so they pass through local memory in batches.

#define BATCH 8

typedef struct {
    // For each entry of A: the next position in B, how many remain, and the column there, as B numbers it.
    i64 position[MERGE_WAYS];
    u32 left[MERGE_WAYS];
    Index head[MERGE_WAYS];
#if PARTS > 0
    Value factor[MERGE_WAYS];
    Value sum;
#endif
    i64 row;
} Merge;

// A row with more entries than ways is listed here only if it has no terms.
FUNCTION void start_merge(Merge* merge, const Product* product, i64 row, bool exists) {
    const Span entries = row_span(&product->a, row);
    const u32 ways = exists && entries.end - entries.start <= MERGE_WAYS ? (u32)(entries.end - entries.start) : 0;
    merge->row = row;
    UNROLL
    for (u32 way = 0; way < MERGE_WAYS; way++) {
        merge->head[way] = way < ways ? column_at(&product->a, entries.start + way) : 0;
#if PARTS > 0
        merge->factor[way] = way < ways ? value_at(&product->a, entries.start + way) : zero();
#endif
    }
    UNROLL
    for (u32 way = 0; way < MERGE_WAYS; way++) {
        merge->position[way] = way < ways ? row_start(&product->b, merge->head[way]) : 0;
        merge->left[way] = way < ways ? (u32)(row_start(&product->b, merge->head[way] + 1) - merge->position[way]) : 0;
    }
    UNROLL
    for (u32 way = 0; way < MERGE_WAYS; way++) {
        merge->head[way] =
            merge->left[way] != 0 ? global_at(Index, product->b.columns)[merge->position[way]] : NO_INDEX;
    }
}

// Returns the row's next column in the band, or NO_INDEX, and leaves its sum.
FUNCTION Index next_column(Merge* merge, const Product* product) {
    for (;;) {
        Index column = merge->head[0];
        UNROLL
        for (u32 way = 1; way < MERGE_WAYS; way++) {
            column = merge->head[way] < column ? merge->head[way] : column;
        }
        if (column == NO_INDEX || (i64)column - product->b.base - merge->row > product->highest) {
            return NO_INDEX;
        }
        // All loads come before the first sum, so that they overlap.
        bool taken[MERGE_WAYS];
#if PARTS > 0
        Value values[MERGE_WAYS];
#endif
        UNROLL
        for (u32 way = 0; way < MERGE_WAYS; way++) {
            taken[way] = merge->head[way] == column;
#if PARTS > 0
            if (taken[way]) {
                values[way] = value_at(&product->b, merge->position[way]);
            }
#endif
            merge->position[way] += taken[way];
            merge->left[way] -= taken[way];
            merge->head[way] = taken[way] ? NO_INDEX : merge->head[way];
            if (taken[way] && merge->left[way] != 0) {
                merge->head[way] = global_at(Index, product->b.columns)[merge->position[way]];
            }
        }
#if PARTS > 0
        merge->sum = zero();
        UNROLL
        for (u32 way = 0; way < MERGE_WAYS; way++) {
            if (taken[way]) {
                merge->sum = madd(merge->factor[way], values[way], merge->sum);
            }
        }
#endif
        column -= product->b.base;
        if ((i64)column - merge->row >= product->lowest) {
            return column;
        }
    }
}

#if PARTS == 0
// An argument must be as long as the host's.
typedef struct {
    u64 unused[4];
} Scalars;

KERNEL(MERGE_GROUP_SIZE) void count_merged(const Product product) {
    if (halted(product.report)) {
        return;
    }
    const u32 rows = status_of(product.report)->listed[MERGED_ROWS];
    for (u32 task = group_id() * MERGE_GROUP_SIZE + local_id(); task < rows; task += group_count() * MERGE_GROUP_SIZE) {
        Merge merge;
        start_merge(&merge, &product, product.first_row + *listed_row(&product, MERGED_ROWS, task), true);
        u32 len = 0;
        while (next_column(&merge, &product) != NO_INDEX) {
            len++;
        }
        set_raw_offset(&product.c, merge.row + 1, len);
    }
}
#endif

KERNEL(MERGE_GROUP_SIZE) void write_merged(const Product product, const Scalars scalars, const u32 writes_columns) {
    // The padding keeps the lanes on different banks.
    LOCAL_STORAGE Index columns[MERGE_GROUP_SIZE][BATCH + 1];
#if PARTS > 0
    LOCAL_STORAGE Value values[MERGE_GROUP_SIZE][BATCH + 1];
#endif
    if (halted(product.report) || lacks_room(&product)) {
        return;
    }
    const u32 rows = status_of(product.report)->listed[MERGED_ROWS];
    const u32 first_item = local_id() - lane_id();
    for (u32 first = group_id() * MERGE_GROUP_SIZE + first_item; first < rows;
         first += group_count() * MERGE_GROUP_SIZE) {
        const bool exists = first + lane_id() < rows;
        const i64 row = product.first_row + *listed_row(&product, MERGED_ROWS, least(first + lane_id(), rows - 1));
        Span entries = row_span(&product.c, row);
        entries.end = exists ? entries.end : entries.start;
        Merge merge;
        start_merge(&merge, &product, row, exists);
        while (any_lane(entries.start < entries.end)) {
            const u32 len = (u32)least_i64(BATCH, entries.end - entries.start);
            NO_UNROLL
            for (u32 at = 0; at < len; at++) {
                columns[local_id()][at] = next_column(&merge, &product);
#if PARTS > 0
                values[local_id()][at] = merge.sum;
#endif
            }
            sub_group_sync();
            const u32 at = lane_id() % BATCH;
            for (u32 owner = lane_id() / BATCH; owner < SUB_GROUP_SIZE; owner += SUB_GROUP_SIZE / BATCH) {
                const i64 position = from_lane(entries.start, owner) + at;
                if (at < from_lane(len, owner)) {
                    if (writes_columns) {
                        set_column(&product.c, position, columns[first_item + owner][at]);
                    }
#if PARTS > 0
                    global_at(Value, product.c.values)[position] = scaled(&scalars, values[first_item + owner][at]);
#endif
                }
            }
            sub_group_sync();
            entries.start += len;
        }
    }
}
