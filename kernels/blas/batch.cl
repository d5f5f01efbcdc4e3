// What the kernels share: how a work-group finds its batch, quick division, and the update of C.
//
// A batch is the entries of one shape. A launch has one, passed by value, or with MANY_BATCHES an array of them.

#define A 0
#define B 1
#define C 2

// The direction of a copy between global and local memory.
#define TO_LOCAL true
#define TO_GLOBAL false

// The triangles. 0 stands for the whole matrix.
#define UPPER 1
#define LOWER 2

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

// How far an address is past a wide boundary, in the byte of its operand.
FUNCTION u32 low_bits_of(u64 address, u32 operand) { return (u32)address % WIDE_BYTES << 8 * operand; }

// Every bit that any work-item of the group has. `shared_bits` has a word for each sub-group. It is a barrier too.
FUNCTION u32 bits_of_group(u32 bits, LOCAL u32* shared_bits, u32 sub_groups) {
    UNROLL
    for (u32 distance = 1; distance < SUB_GROUP_SIZE; distance *= 2) {
        bits |= from_lane_xor(bits, distance);
    }
    if (lane_id() == 0) {
        shared_bits[local_id() / SUB_GROUP_SIZE] = bits;
    }
    group_sync();
    UNROLL
    for (u32 i = 0; i < sub_groups; i++) {
        bits |= shared_bits[i];
    }
    return bits;
}

// How C follows from a sum and its old value.
typedef struct {
    element_t alpha, beta;
    bool has_product, reads_c;
} Update;

FUNCTION Update update_of(const Batch batch, bool has_product) {
    Update update;
    update.alpha = element_of(real_of_bits(batch.alpha[0]), real_of_bits(batch.alpha[1]));
    update.beta = element_of(real_of_bits(batch.beta[0]), real_of_bits(batch.beta[1]));
    update.has_product = has_product;
    update.reads_c = !equals_real(update.beta, 0);
    return update;
}

// The new value of an element of C. `old` is ignored if beta is 0.
FUNCTION element_t updated(const Update update, element_t sum, element_t old) {
    element_t scaled = old;
    if (!update.reads_c) {
        scaled = element_of(0, 0);
    } else if (PARTS == 1 || !equals_real(update.beta, 1)) {
        scaled = times(old, update.beta);
    }
    return update.has_product ? madd(sum, update.alpha, scaled) : scaled;
}
