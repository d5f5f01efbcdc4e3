// What the algorithms' kernels share. After this file, src/algo/gpu/variant.rs puts the structs that the host shares,
// `Constants` among them, and then the call's types and functions. Each function is
// `R name(A a, B b, const Constants* constants)`, and a unary one ignores b.

#define LINE_BYTES 128
#define SUB_GROUPS (GROUP_SIZE / SUB_GROUP_SIZE)

// A kernel whose work-groups wait for each other runs as a whole. Where they may not wait, it runs twice: up to the
// wait, and then from there on.
#define PHASE_WHOLE 0
#define PHASE_BEFORE_WAIT 1
#define PHASE_AFTER_WAIT 2

// Users' operators may use these names.
#define int8_t i8
#define uint8_t u8
#define int16_t i16
#define uint16_t u16
#define int32_t i32
#define uint32_t u32
#define int64_t i64
#define uint64_t u64
#define INVAR_FUNCTION FUNCTION
typedef struct {
    char unused;
} invar_none;

// A pack is VECTOR elements, which move as one where an array is aligned to 16 bytes.
#define LOWEST_BIT(number) ((number) & (~(number) + 1))
#define PACK_OF(type) struct ALIGNED(LOWEST_BIT(sizeof(type) * VECTOR | 16)) { type item[VECTOR]; }

FUNCTION u32 sub_group_id() { return local_id() / SUB_GROUP_SIZE; }

// How many of the `most` places from `first` on come before `end`.
FUNCTION u32 places_before(u32 end, u32 first, u32 most) { return end > first ? min(end - first, most) : 0u; }

// Asks the cache for some bytes. All `size` work-items of the work-group call it.
FUNCTION void prefetch_range(GLOBAL const void* first, u32 bytes, u32 size) {
    for (u32 at = local_id() * LINE_BYTES; at < bytes; at += size * LINE_BYTES) {
        prefetch_global((GLOBAL const u8*)first + at);
    }
}

// A value that others wait for is stored as a u64 for each 32 bits, with this bit set. Each word then says by itself
// that it has arrived, so no fence is needed.
#define PRESENT ((u64)1 << 32)

// Offsets have 32 or 64 bits. A negative one reads as too large.
FUNCTION u64 offset_at(GLOBAL const void* offsets, u32 wide, u64 index) {
    return wide ? ((GLOBAL const u64*)offsets)[index] : (u64)(i64)((GLOBAL const i32*)offsets)[index];
}

FUNCTION bool segment_is_valid(u64 segment, u64 segments, u64 start, u64 end, u64 n) {
    return start <= end && end <= n && (segment > 0 || start == 0) && (segment + 1 < segments || end == n);
}
