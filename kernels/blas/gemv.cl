// APPLY: matrices times vectors. A work-group takes up to tile_m rows of each of its entries, and goes through their
// columns tile_n at a time. One work-item sums a row, in order. Between tiles the sums wait in C's window, after the
// old values.

KERNEL(GROUP_SIZE) void gemv(BATCH_PARAMETERS LOCAL_POOL_PARAMETER) {
    LOCAL_STORAGE u32 sub_group_bits[SUB_GROUPS];

    const Share share = MY_SHARE;
    const Batch batch = share.batch;
    const Update update = update_of(batch, true);
    const Windows all = windows_of(share, tiles_in(batch.m, batch.tile_m), LOCAL_POOL, sub_group_bits);
    const u64 first_row = all.part * batch.tile_m;
    const u32 rows = lines_from(first_row, batch.m, batch.tile_m);
    const Divisor by_rows = divisor(rows);
    if (update.reads_c) {
        move(all.c, all.entries, tile_at(first_row, 0, rows, 1), true);
    }

    NO_UNROLL
    for (u64 first_term = 0; first_term < batch.n; first_term += batch.tile_n) {
        const u32 terms = lines_from(first_term, batch.n, batch.tile_n);
        const bool is_last = first_term + terms == batch.n;
        move(all.a, all.entries, tile_at(first_row, first_term, rows, terms), true);
        move(all.b, all.entries, tile_at(first_term, 0, terms, 1), true);
        await_windows();
        NO_UNROLL
        for (u32 at = local_id(); at < all.entries * rows; at += GROUP_SIZE) {
            const u32 entry = quotient(at, by_rows);
            const u32 row = at - entry * rows;
            LOCAL const element_t* a = near_element(all.a, entry, row, 0);
            LOCAL const element_t* x = near_element(all.b, entry, 0, 0);
            LOCAL element_t* y = near_element(all.c, entry, row, 0);
            element_t sum = first_term == 0 ? element_of(0, 0) : y[batch.tile_m];
            _Pragma("unroll 4")
            for (u32 p = 0; p < terms; p++) {
                sum = madd(with_imaginary_sign(a[p * all.a.per_column], all.a.imaginary_sign), x[p], sum);
            }
            if (is_last) {
                store_element(far_element(all.c, entry, first_row + row, 0), updated(update, sum, *y));
            } else {
                y[batch.tile_m] = sum;
            }
        }
        if (!is_last) {
            group_sync();
        }
    }
}
