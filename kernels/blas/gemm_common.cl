// What the gemm kernels share: the description of a batch, how a work-group finds its own, and the update of C.
//
// A batch is the products of one shape. A launch has one, passed by value, or with MANY_BATCHES an array of them.

#define A 0
#define B 1
#define C 2

// The stride of an operand whose address is that of a pointer array.
#define POINTER_ARRAY (~(u64)0)

#define AS_STORED 0
#define CONJUGATED 2

typedef struct ALIGNED(16) {
    u64 address[3];
    // In bytes.
    u64 stride[3];
    // In reals.
    u64 ld[3];
    u64 m, n, k, count;
    // The bits of each part.
    u64 alpha[2], beta[2];
    u32 first_group;
    u8 transpose[2];
    // For the small kernel: a group's entries, and the reals between columns and between matrices in local memory.
    u16 entries;
    u16 pitch[3];
    u16 slot[3];
} Batch;

#if MANY_BATCHES
#define BATCH_PARAMETERS GLOBAL const Batch* batches, GLOBAL const u32* first_groups, const u32 batch_count
#define MY_BATCH batches[find_batch(first_groups, batch_count)]

// The last batch that starts at or before this group. Each step divides the range by the sub-group's size.
FUNCTION u32 find_batch(GLOBAL const u32* first_groups, u32 count) {
    u32 first = 0;
    while (count > 1) {
        const u32 step = (count + SUB_GROUP_SIZE - 1) / SUB_GROUP_SIZE;
        const u32 probe = lane_id() * step;
        const u32 skipped = (count_ones(lanes_where(probe < count && first_groups[first + probe] <= group_id())) - 1) * step;
        first += skipped;
        count = min(step, count - skipped);
    }
    return first;
}
#else
#define BATCH_PARAMETERS const Batch only_batch
#define MY_BATCH only_batch
#endif

FUNCTION u64 matrix_address(u64 address, u64 stride, u64 entry) {
    return stride == POINTER_ARRAY ? ((GLOBAL const u64*)address)[entry] : address + entry * stride;
}

typedef struct {
    element_t alpha, beta;
    bool has_product, reads_c;
} Update;

FUNCTION Update update_of(const Batch batch) {
    Update update;
    update.alpha = element_of(real_of_bits(batch.alpha[0]), real_of_bits(batch.alpha[1]));
    update.beta = element_of(real_of_bits(batch.beta[0]), real_of_bits(batch.beta[1]));
    update.has_product = batch.k > 0;
    update.reads_c = !equals_real(update.beta, 0);
    return update;
}

// The new value of an element of C. `old` is ignored if beta is 0.
FUNCTION element_t updated(const Update update, element_t sum, element_t old) {
    const real_t minus_zero = -0.0f;
    element_t scaled = old;
    if (!update.reads_c) {
        scaled = element_of(0, 0);
    } else if (PARTS == 1 || !equals_real(update.beta, 1)) {
        scaled = madd(old, update.beta, element_of(minus_zero, minus_zero));
    }
    return update.has_product ? madd(sum, update.alpha, scaled) : scaled;
}
