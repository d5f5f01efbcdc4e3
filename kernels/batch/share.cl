// How a work-group finds its batch, and an entry its matrices and their elements.
//
// A batch is the entries of one shape. A launch has one, passed by value, or with MANY_BATCHES an array of them.

// The stride of an operand whose address is that of a pointer array.
#define POINTER_ARRAY (~(u64)0)

// A work-group's batch, and its number among that batch's groups.
typedef struct {
    Batch batch;
    u64 group;
} Share;

FUNCTION Share share_of(const Batch batch, u64 group) {
    Share made;
    made.batch = batch;
    made.group = group;
    return made;
}

// Every kernel must return at once if the `gate` is closed, since its pointer arrays may then lead anywhere.
// `earlier` counts the groups of earlier launches, when one grid cannot hold them all.
#if MANY_BATCHES
#define BATCH_PARAMETERS \
    const Gate gate, GLOBAL const Batch* batches, GLOBAL const Start* starts, const u64 count, const u64 earlier
#define MY_SHARE find_share(batches, starts, count, earlier + group_id())

// Finds the last batch that starts at or before this group. Each step divides the range by the sub-group's size.
FUNCTION Share find_share(GLOBAL const Batch* batches, GLOBAL const Start* starts, u64 count, u64 group) {
    while (count > 1) {
        const u64 step = (count + SUB_GROUP_SIZE - 1) / SUB_GROUP_SIZE;
        const u64 probe = lane_id() * step;
        const u64 skipped = (count_ones(lanes_where(probe < count && starts[probe].first_group <= group)) - 1) * step;
        starts += skipped;
        count = min(step, count - skipped);
    }
    return share_of(batches[starts->batch], group - starts->first_group);
}
#else
#define BATCH_PARAMETERS const Gate gate, const Batch only_batch, const u64 earlier
#define MY_SHARE share_of(only_batch, earlier + group_id())
#endif

FUNCTION u64 matrix_address(u64 address, u64 stride, u64 entry) {
    return stride == POINTER_ARRAY ? ((GLOBAL const u64*)address)[entry] : address + entry * stride;
}

// A number that is prepared for quick division. With a fixed shape it is a constant, which the compiler prepares.
typedef u32 Divisor;
#if FIXED_SHAPE
FUNCTION Divisor divisor(u32 value) { return value; }
FUNCTION u32 quotient(u32 value, Divisor by) { return value / by; }
#else
// 2^31 / value, a little too large. The quotient is exact for dividends and divisors below 2^15.
FUNCTION Divisor divisor(u32 value) { return (u32)(0x1.00001p31f / (float)value) + 1; }
FUNCTION u32 quotient(u32 value, Divisor by) { return mul_high_u32(2 * value, by); }
#endif
