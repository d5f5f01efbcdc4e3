// Gives each segment to one sub-group or work-group, as SCOPE says, which calls the group algorithms on it.

// The host launches work-groups of at most 512.
#define MOST_SUB_GROUPS 16

FUNCTION u64 first_segment() {
    return ((u64)group_id() * GROUP_SIZE + local_id()) / invar_size(SCOPE);
}

FUNCTION u64 segment_stride() { return (u64)group_count() * GROUP_SIZE / invar_size(SCOPE); }

#if SORTS
#define INVAR_NAME segment
#define INVAR_KEY Key
#define INVAR_STATE Constants
#define INVAR_COMPARE(a, b) less(a, b, state)
#if HAS_VALUES
#define INVAR_VALUE Value
#endif
#if NUMERIC
#define INVAR_RADIX(key) radix_of(key)
#endif
#include "invar/group/sort.h"

// The scratchpad's memory is `scratch` if its scope is the device, and otherwise the pool of local memory.
KERNEL(GROUP_SIZE)
void NAMED(sort_segments)(GLOBAL Key* keys, GLOBAL Value* values, GLOBAL const void* offsets, u32 wide, u64 segments,
                          u64 n, u64 length, u64 slices, u64 slice_bytes, u64 bytes, GLOBAL u8* scratch,
                          GLOBAL u64* fault, Constants constants LOCAL_POOL_PARAMETER) {
    invar_scratchpad pad = {SCOPE, MEMORY_SCOPE, SORTER, GROUP_SIZE,
                            (i64)length, (i64)slices, (i64)slice_bytes, (i64)bytes};
#if MEMORY_SCOPE == INVAR_SCOPE_DEVICE
    pad = invar_scratchpad_with(pad, scratch, bytes);
#else
    pad = invar_scratchpad_with(pad, LOCAL_POOL + local_id() / invar_size(MEMORY_SCOPE) * bytes, bytes);
#endif
    for (u64 segment = first_segment(); segment < segments; segment += segment_stride()) {
        const u64 start = offset_at(offsets, wide, segment), end = offset_at(offsets, wide, segment + 1);
        if (!segment_is_valid(segment, segments, start, end, n) || end - start > length) {
            *fault = segment + 1;
        } else {
#if HAS_VALUES
            segment_joint_sort(pad, keys + start, values + start, end - start, &constants);
#else
            segment_joint_sort(pad, keys + start, end - start, &constants);
#endif
        }
    }
}
#else
#define INVAR_NAME segment
#define INVAR_T Acc
#define INVAR_STATE Constants
#define INVAR_OP(a, b) combine(a, b, state)
#include "invar/group/reduce.h"

KERNEL(GROUP_SIZE)
void NAMED(fold_segments)(GLOBAL const Acc* x, GLOBAL Acc* out, GLOBAL const void* offsets, u32 wide, u64 segments,
                          u64 n, u32 totals, u32 exclusive, u32 has_init, GLOBAL u64* fault, Constants constants) {
    LOCAL_STORAGE Acc partials[MOST_SUB_GROUPS];
    union {
        RawElement raw;
        Acc value;
    } init;
    init.raw = constants.init;
    for (u64 segment = first_segment(); segment < segments; segment += segment_stride()) {
        const u64 start = offset_at(offsets, wide, segment), end = offset_at(offsets, wide, segment + 1);
        if (!segment_is_valid(segment, segments, start, end, n)) {
            *fault = segment + 1;
        } else {
            GLOBAL Acc* scanned = totals ? (GLOBAL Acc*)0 : out + start;
            const Acc total = segment_scan_range(SCOPE, x + start, end - start, scanned, exclusive, has_init,
                                                 init.value, partials, &constants);
            if (totals && invar_rank(SCOPE) == 0) {
                out[segment] = total;
            }
        }
    }
}
#endif
