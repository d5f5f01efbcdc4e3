// What the kernels share: the alignment of a group's operands, and the update of C.

#define A 0
#define B 1
#define C 2

// The direction of a copy between global and local memory.
#define TO_LOCAL true
#define TO_GLOBAL false

// The triangles. 0 stands for the whole matrix.
#define UPPER 1
#define LOWER 2

// The address of element (row, column) of an entry's view.
FUNCTION u64 view_address(const KernelView view, u64 entry, u64 row, u64 column) {
    const u64 matrix = matrix_address(view.address, view.stride, entry);
    return matrix + view.first + row * view.row_step + column * view.column_step;
}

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

// The stand-in for a scalar that is in memory, as src/batch/late.rs lays it out: its address, and then a mark with two flags.
#define LATE_MARK 0x7ff81a7e5ca1a400
#define LATE_REAL 1
#define LATE_CONJUGATED 2

FUNCTION bool is_late(u64 second_word) { return (second_word ^ LATE_MARK) <= (LATE_REAL | LATE_CONJUGATED); }

FUNCTION element_t scalar_of(u64 first_word, u64 second_word) {
    if (!is_late(second_word)) {
        return element_of(real_of_bits(first_word), real_of_bits(second_word));
    }
    GLOBAL const real_t* stored = global_at(const real_t, first_word);
    const real_t im = second_word & LATE_REAL ? 0 : stored[PARTS - 1];
    return element_of(stored[0], second_word & LATE_CONJUGATED ? -im : im);
}

// How C follows from a sum and its old value.
typedef struct {
    element_t alpha, beta;
    bool has_product, reads_c;
} Update;

FUNCTION Update update_of(const Batch batch, bool has_product) {
    Update update;
    update.alpha = scalar_of(batch.alpha[0], batch.alpha[1]);
    update.beta = scalar_of(batch.beta[0], batch.beta[1]);
    update.has_product = has_product && !equals_real(update.alpha, 0);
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
