// APPLY and DOT, where the sums are short. A work-group takes up to tile_m rows of each of its entries, and goes through
// their columns tile_n at a time, which is a multiple of SUMS. One work-item sums a row. Between tiles the sums wait in
// C's window, after the old values.

// The interleaved sums of a row.
#define SUMS (OPERATION == DOT ? DOT_BYTES / ELEMENT_BYTES : 1)

// The terms that are added at once, from rows that are contiguous.
#define STEP (OPERATION == DOT ? SUMS : WIDE_ELEMENTS)

// `width` is the elements in each read.
FUNCTION void add_steps(element_t* sums, LOCAL const element_t* a, LOCAL const element_t* x, u32 terms, real_t sign,
                        u32 width) {
    _Pragma("unroll 2")
    for (u32 first = 0; first < terms; first += STEP) {
        UNROLL
        for (u32 at = 0; at < STEP; at += width) {
            wide_t from_a, from_x;
            if (width > 1) {
                from_a = *(LOCAL const wide_t*)(a + first + at);
                from_x = *(LOCAL const wide_t*)(x + first + at);
            } else {
                from_a.element[0] = a[first + at];
                from_x.element[0] = x[first + at];
            }
            UNROLL
            for (u32 i = 0; i < width; i++) {
                sums[(at + i) % SUMS] =
                    madd(with_imaginary_sign(from_a.element[i], sign), from_x.element[i], sums[(at + i) % SUMS]);
            }
        }
    }
}

FUNCTION void add_terms(element_t* sums, const Windows all, u32 entry, u32 row, u32 terms) {
    LOCAL const element_t* a = near_element(all.a, entry, row, 0);
    LOCAL const element_t* x = near_element(all.b, entry, 0, 0);
    const real_t sign = all.a.imaginary_sign;
    const bool wide =
        WIDE_ELEMENTS > 1 && all.a.along_rows && (all.a.pitch | all.a.slot | all.b.slot) % WIDE_ELEMENTS == 0;
    const u32 done = wide || OPERATION == DOT ? terms / STEP * STEP : 0;
    if (wide) {
        add_steps(sums, a, x, done, sign, WIDE_ELEMENTS);
    } else if (OPERATION == DOT) {
        add_steps(sums, a, x, done, sign, 1);
    }
#if OPERATION == DOT
    // The terms that are left go to the last sums.
    if (done < terms) {
        UNROLL
        for (u32 i = 1; i < SUMS; i++) {
            const u32 p = terms + i - SUMS;
            if (terms + i >= done + SUMS) {
                sums[i] = madd(with_imaginary_sign(a[p], sign), x[p], sums[i]);
            }
        }
    }
#else
    _Pragma("unroll 4")
    for (u32 p = done; p < terms; p++) {
        sums[0] = madd(with_imaginary_sign(a[p * all.a.per_column], sign), x[p], sums[0]);
    }
#endif
}

// Adds the second half of the sums to the first, until one is left.
FUNCTION element_t total(element_t* sums) {
    UNROLL
    for (u32 apart = SUMS / 2; apart > 0; apart /= 2) {
        UNROLL
        for (u32 i = 0; i < SUMS / 2; i++) {
            if (i < apart) {
                sums[i] = plus(sums[i], sums[i + apart]);
            }
        }
    }
    return sums[0];
}

KERNEL_RESIDENT(GROUP_SIZE, RESIDENT) void NAMED(gemv)(BATCH_PARAMETERS LOCAL_POOL_PARAMETER) {
    LOCAL_STORAGE u32 sub_group_bits[SUB_GROUPS];

    if (is_closed(gate)) {
        return;
    }
    const Share share = MY_SHARE;
    const Batch batch = share.batch;
    const Update update = update_of(batch, true);
    const Windows all = windows_of(share, tiles_in(batch.m, batch.tile_m), LOCAL_POOL, sub_group_bits);
    const u64 first_row = all.part * batch.tile_m;
    const u32 rows = lines_from(first_row, batch.m, batch.tile_m);
    const Divisor by_rows = divisor(rows);
    if (update.reads_c) {
        move(all.c, all.entries, tile_at(first_row, 0, rows, 1), TO_LOCAL);
    }

    NO_UNROLL
    for (u64 first_term = 0; first_term < batch.n; first_term += batch.tile_n) {
        const u32 terms = lines_from(first_term, batch.n, batch.tile_n);
        const bool is_last = first_term + terms == batch.n;
        move(all.a, all.entries, tile_at(first_row, first_term, rows, terms), TO_LOCAL);
        move(all.b, all.entries, tile_at(first_term, 0, terms, 1), TO_LOCAL);
        await_windows();
        NO_UNROLL
        for (u32 at = local_id(); at < all.entries * rows; at += GROUP_SIZE) {
            const u32 entry = quotient(at, by_rows);
            const u32 row = at - entry * rows;
            LOCAL element_t* y = near_element(all.c, entry, row, 0);
            element_t sums[SUMS];
            UNROLL
            for (u32 i = 0; i < SUMS; i++) {
                sums[i] = first_term == 0 ? element_of(0, 0) : y[(i + 1) * batch.tile_m];
            }
            add_terms(sums, all, entry, row, terms);
            if (is_last) {
                store_element(far_element(all.c, entry, first_row + row, 0), updated(update, total(sums), *y));
                continue;
            }
            UNROLL
            for (u32 i = 0; i < SUMS; i++) {
                y[(i + 1) * batch.tile_m] = sums[i];
            }
        }
        if (!is_last) {
            group_sync();
        }
    }
}
