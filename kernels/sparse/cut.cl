// Cuts an operator's rows into tiles of about equal work, where a row and a term each count as one unit.
//
// A cut falls at the start of a row, or of one of a long row's pieces. Cut c is the first such place that has
// c CUT_UNITS units or more before it.

// The last row that has at most so many units before it, or else the first.
FUNCTION i64 row_at_unit(const RowsRecord* rows, i64 unit) {
    i64 row = 0;
    for (i64 len = element_rows(rows) + 1; len > 1; len -= len / 2) {
        const i64 middle = row + len / 2;
        row = first_term(rows, middle) + middle <= unit ? middle : row;
    }
    return row;
}

KERNEL(GROUP_SIZE) void NAMED(cut_rows)(const RowsRecord rows, const Tiling tiling, const Report report) {
    if (halted(report)) {
        return;
    }
    if (global_id() == 0) {
        status_of(report)->terms = first_term(&rows, element_rows(&rows));
    }
    for (i64 nth = global_id(); nth < tiling.cut_count; nth += global_count()) {
        Cut cut;
        cut.row = row_at_unit(&rows, nth * CUT_UNITS);
        cut.position = first_term(&rows, cut.row);
        cut.tail = 0;
        cut.is_within_row = 0;
        const i64 past_start = nth * CUT_UNITS - cut.position - cut.row;
        if (cut.row < element_rows(&rows) && past_start > 0) {
            const i64 len = first_term(&rows, cut.row + 1) - cut.position;
            const i64 pieces = (past_start + PIECE_TERMS - 1) / PIECE_TERMS;
            const i64 taken = least_i64(pieces * PIECE_TERMS, len);
            // Exactly one cut is the first past the start of a row.
            if (len > PIECE_TERMS && past_start <= CUT_UNITS) {
                global_at(i64, tiling.long_rows)[fetch_add(&status_of(report)->listed[0], 1u)] = cut.row;
                global_at(u32, tiling.arrivals)[cut.position / PIECE_TERMS] = 0;
                fetch_max(&status_of(report)->listed[1], (u32)((len + PIECE_TERMS - 1) / PIECE_TERMS));
            }
            cut.tail = (u32)(taken - (pieces - 1) * PIECE_TERMS);
            cut.is_within_row = taken < len;
            cut.position += taken;
            cut.row += !cut.is_within_row;
        }
        global_at(Cut, tiling.cuts)[nth] = cut;
    }
}
