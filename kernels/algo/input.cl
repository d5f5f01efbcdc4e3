// Loads ROWS rows of the inputs x and y for a sub-group. In each row a lane has VECTOR consecutive elements.

#define ROW (SUB_GROUP_SIZE * VECTOR)

typedef PACK_OF(X) XPack;
typedef PACK_OF(Y) YPack;

typedef struct {
    XPack x[ROWS];
    YPack y[ROWS];
} Rows;

// Only the first `count` elements exist. The same ones go to the same lanes whether or not the arrays are `aligned`,
// so the bits of a result do not depend on addresses.
FUNCTION void load_rows(Rows* rows, GLOBAL const X* x, GLOBAL const Y* y, u64 first, u32 count, u32 aligned) {
    const u32 mine = lane_id() * VECTOR;
    if (aligned && count == ROWS * ROW) {
        UNROLL for (u32 row = 0; row < ROWS; row++) {
            rows->x[row] = *(GLOBAL const XPack*)(x + first + mine + row * ROW);
#if BINARY
            rows->y[row] = *(GLOBAL const YPack*)(y + first + mine + row * ROW);
#endif
        }
        return;
    }
    UNROLL for (u32 row = 0; row < ROWS; row++) {
        UNROLL for (u32 j = 0; j < VECTOR; j++) {
            if (row * ROW + mine + j < count) {
                rows->x[row].item[j] = (x + first + mine)[row * ROW + j];
#if BINARY
                rows->y[row].item[j] = (y + first + mine)[row * ROW + j];
#endif
            }
        }
    }
}

#ifdef TRANSFORMS
// The transform of the lane's element j in a row.
FUNCTION Acc value_in(const Rows* rows, u32 row, u32 j, const Constants* constants) {
#if BINARY
    return transform(rows->x[row].item[j], rows->y[row].item[j], constants);
#else
    return transform(rows->x[row].item[j], rows->x[row].item[j], constants);
#endif
}

FUNCTION Acc init_of(const Constants* constants) {
    union {
        RawElement raw;
        Acc value;
    } init;
    init.raw = constants->init;
    return init.value;
}
#endif
