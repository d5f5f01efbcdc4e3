// out = transform(x, y). Each sub-group takes ROWS rows.

typedef PACK_OF(Acc) AccPack;

KERNEL(GROUP_SIZE)
void NAMED(transform_all)(GLOBAL const X* x, GLOBAL const Y* y, GLOBAL Acc* out, u64 n, u32 aligned,
                          Constants constants) {
    const u64 first = ((u64)group_id() * SUB_GROUPS + sub_group_id()) * (ROWS * ROW);
    const u32 count = first < n ? (u32)min(n - first, (u64)(ROWS * ROW)) : 0u;
    Rows rows;
    load_rows(&rows, x, y, first, count, aligned);
    UNROLL for (u32 row = 0; row < ROWS; row++) {
        const u32 mine = row * ROW + lane_id() * VECTOR;
        if (aligned && count == ROWS * ROW) {
            AccPack pack;
            UNROLL for (u32 j = 0; j < VECTOR; j++) {
                pack.item[j] = value_in(&rows, row, j, &constants);
            }
            *(GLOBAL AccPack*)(out + first + mine) = pack;
        } else {
            UNROLL for (u32 j = 0; j < VECTOR; j++) {
                if (mine + j < count) {
                    out[first + mine + j] = value_in(&rows, row, j, &constants);
                }
            }
        }
    }
}
