// Solves with a banded or packed triangle. A work-group takes an entry. Every work-item finds the next unknown, and then takes
// it from some of those that follow it.

KERNEL(GROUP_SIZE) void NAMED(band_solve)(BATCH_PARAMETERS) {
    if (is_closed(gate)) {
        return;
    }
    const Share share = MY_SHARE;
    const Batch batch = share.batch;
    const u64 a = view_address(batch.views[A], share.group, 0, 0);
    const Line x = line_of(batch.views[X], share.group);
    const real_t sign = imaginary_sign(batch.conjugates_rows);
    const bool goes_forwards = (batch.lowest > 0) != IS_TRANSPOSED;
    NO_UNROLL
    for (u64 turn = 0; turn < batch.m; turn++) {
        const u64 solved = goes_forwards ? turn : batch.m - 1 - turn;
        element_t unknown = element_at(place_in(x, solved));
        if (batch.diagonal != UNIT) {
            const element_t pivot = with_imaginary_sign(element_at(element_address(batch, a, solved, solved)), sign);
            unknown = is_moderate(pivot) ? times(unknown, inverse(pivot)) : divide(unknown, pivot);
        }
        const Range others = IS_TRANSPOSED ? columns_of(batch, solved, solved + 1) : rows_of(batch, solved, solved + 1);
        for (u64 later = others.start + local_id(); later < others.end; later += GROUP_SIZE) {
            const u64 factor = IS_TRANSPOSED ? element_address(batch, a, solved, later) : element_address(batch, a, later, solved);
            const u64 rest = place_in(x, later);
            set_element(rest, less_product(element_at(rest), unknown, element_at(factor), sign));
        }
        group_sync();
        if (local_id() == 0) {
            set_element(place_in(x, solved), unknown);
        }
    }
}
