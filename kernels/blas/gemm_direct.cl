// Products whose sums are one short chain. Nothing goes through local memory, and no work-item waits for another.
//
// The work-items are numbered down a C's rows, then across its columns, and then through the entries, so that none is idle
// whatever the shape. Each sums TILE_M x TILE_N elements that are spread evenly over its C. Neighbouring work-items then
// have neighbouring elements, and the first cache serves the factors that they share.

FUNCTION element_t element_at(GLOBAL const real_t* from) { return element_of(from[0], from[PARTS - 1]); }

// One operand's lines, which are rows of op(A) or columns of op(B). Offsets and steps are in reals.
typedef struct {
    GLOBAL const real_t* next;
    u32 per_line, per_term;
    real_t sign;
} Factors;

FUNCTION Factors factors_of(const Batch batch, u32 operand, u32 entry) {
    const bool along_terms = (transpose_of(batch, operand) == AS_STORED) == (operand == B);
    Factors made;
    made.next = (GLOBAL const real_t*)matrix_address(batch.address[operand], batch.stride[operand], entry);
    made.per_line = along_terms ? (u32)batch.ld[operand] : PARTS;
    made.per_term = along_terms ? PARTS : (u32)batch.ld[operand];
    made.sign = transpose_of(batch, operand) == CONJUGATED ? -1 : 1;
    return made;
}

FUNCTION element_t factor_in(const Factors x, u32 line) {
    assume_global(x.next);
    return with_imaginary_sign(element_at(x.next + line * x.per_line), x.sign);
}

KERNEL(GROUP_SIZE) void NAMED(gemm_direct)(BATCH_PARAMETERS) {
    if (is_closed(gate)) {
        return;
    }
    const Share share = MY_SHARE;
    const Batch batch = share.batch;
    const u32 m = (u32)batch.m;
    const u32 n = (u32)batch.n;
    const u32 tiles_m = (m + TILE_M - 1) / TILE_M;
    const u32 tiles_n = (n + TILE_N - 1) / TILE_N;
    const u32 tile = (u32)share.group * GROUP_SIZE + local_id();
    const u32 tile_column = tile / tiles_m;
    const u32 entry = tile_column / tiles_n;
    const u32 first_row = tile - tile_column * tiles_m;
    const u32 first_column = tile_column - entry * tiles_n;
    if (entry >= batch.count) {
        return;
    }

    // A line past the edge repeats the last one, and is not stored.
    u32 rows[TILE_M], columns[TILE_N];
    UNROLL
    for (u32 i = 0; i < TILE_M; i++) {
        rows[i] = min(first_row + i * tiles_m, m - 1);
    }
    UNROLL
    for (u32 j = 0; j < TILE_N; j++) {
        columns[j] = min(first_column + j * tiles_n, n - 1);
    }
    const Update update = update_of(batch, true);
    GLOBAL real_t* c = (GLOBAL real_t*)matrix_address(batch.address[C], batch.stride[C], entry);
    assume_global(c);
    const u32 ldc = (u32)batch.ld[C];
    bool is_own[TILE_N][TILE_M];
    element_t old[TILE_N][TILE_M], sum[TILE_N][TILE_M];
    UNROLL
    for (u32 at = 0; at < TILE_M * TILE_N; at++) {
        const u32 i = at % TILE_M;
        const u32 j = at / TILE_M;
        is_own[j][i] = first_row + i * tiles_m < m && first_column + j * tiles_n < n;
        sum[j][i] = element_of(0, 0);
        old[j][i] = is_own[j][i] && update.reads_c ? element_at(c + (columns[j] * ldc + rows[i] * PARTS)) : sum[j][i];
    }

    Factors a = factors_of(batch, A, entry);
    Factors b = factors_of(batch, B, entry);
    _Pragma("unroll 4")
    for (u32 p = 0; p < (u32)batch.k; p++) {
        element_t from_rows[TILE_M];
        UNROLL
        for (u32 i = 0; i < TILE_M; i++) {
            from_rows[i] = factor_in(a, rows[i]);
        }
        UNROLL
        for (u32 j = 0; j < TILE_N; j++) {
            const element_t from_column = factor_in(b, columns[j]);
            UNROLL
            for (u32 i = 0; i < TILE_M; i++) {
                sum[j][i] = madd(from_rows[i], from_column, sum[j][i]);
            }
        }
        a.next += a.per_term;
        b.next += b.per_term;
    }

    UNROLL
    for (u32 at = 0; at < TILE_M * TILE_N; at++) {
        const u32 i = at % TILE_M;
        const u32 j = at / TILE_M;
        if (is_own[j][i]) {
            store_element(c + (columns[j] * ldc + rows[i] * PARTS), updated(update, sum[j][i], old[j][i]));
        }
    }
}
