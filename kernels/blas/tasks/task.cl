// What the kernels of tasks share. Their Batch is declared in src/blas/tasks/gpu/batch.rs, and src/blas/tasks/problem says
// what each of them computes.

// The places of the operands, after A.
#define X 1
#define Y 2
#define RESULT 3
#define EXTRA 4

// The values of `storage`.
#define FULL 0
#define DIAGONALS 1
#define PACKED_UPPER 2
#define PACKED_LOWER 3

// The values of `diagonal`.
#define IN_BAND 0
#define STORED 1
#define REAL_PARTS 2
#define UNIT 3

#define ELEMENT_BYTES (PARTS * REAL_BYTES)

// The elements of one entry's vector.
typedef struct {
    u64 start;
    i64 step;
} Line;

FUNCTION Line line_of(const KernelView view, u64 entry) {
    Line made;
    made.start = view_address(view, entry, 0, 0);
    made.step = view.row_step;
    return made;
}

FUNCTION u64 place_in(const Line line, u64 index) { return line.start + index * line.step; }

FUNCTION element_t element_at(u64 address) {
    GLOBAL const real_t* from = (GLOBAL const real_t*)address;
    assume_global(from);
    return element_of(from[0], from[PARTS - 1]);
}

FUNCTION void set_element(u64 address, element_t value) {
    GLOBAL real_t* to = (GLOBAL real_t*)address;
    assume_global(to);
    store_element(to, value);
}

FUNCTION element_t zero() { return element_of(0, 0); }
FUNCTION element_t real_part(element_t x) { return element_of(x.part[0], 0); }
FUNCTION real_t imaginary_sign(bool conjugates) { return conjugates ? -1 : 1; }

// The position in Y that an item of the indices names.
FUNCTION u64 position_in(const Batch batch, const Line indices, u64 item) {
    const u64 address = place_in(indices, item);
    return (indices.step == 4 ? *global_at(const i32, address) : *global_at(const i64, address)) - batch.base;
}

typedef struct {
    u64 start, end;
} Range;

FUNCTION Range range_within(i64 start, i64 end, u64 len) {
    Range made;
    made.start = min(max(start, (i64)0), (i64)len);
    made.end = min(max(end, (i64)0), (i64)len);
    return made;
}

// The rows in which any of these columns has an element of the band, and the columns in which any of these rows has.
FUNCTION Range rows_of(const Batch batch, u64 first, u64 end) {
    return range_within((i64)first + batch.lowest, (i64)end + batch.highest, batch.rows);
}
FUNCTION Range columns_of(const Batch batch, u64 first, u64 end) {
    return range_within((i64)first - batch.highest, (i64)end - batch.lowest, batch.columns);
}

// For an element of the matrix.
FUNCTION bool in_band(const Batch batch, u64 row, u64 column) {
    return (i64)(row - column) >= batch.lowest && (i64)(row - column) <= batch.highest;
}

// Where row 0 of a column is, or would be, in the A that is at `a`.
FUNCTION u64 column_address(const Batch batch, u64 a, u64 column) {
    const i64 step = batch.views[A].column_step;
    switch (batch.storage) {
    case FULL: return a + column * step;
    case DIAGONALS: return a + column * (step - ELEMENT_BYTES) + batch.above * ELEMENT_BYTES;
    case PACKED_UPPER: return a + column * (column + 1) / 2 * ELEMENT_BYTES;
    default: return a + column * (2 * batch.rows - column - 1) / 2 * ELEMENT_BYTES;
    }
}

FUNCTION u64 element_address(const Batch batch, u64 a, u64 row, u64 column) {
    return column_address(batch, a, column) + row * ELEMENT_BYTES;
}

// Which of its entry's `parts` a work-group takes.
typedef struct {
    u64 entry, part;
} Part;

FUNCTION Part part_of(const Batch batch, u64 number, u64 parts) {
    Part made;
    made.entry = batch.count == 1 ? 0 : number / parts;
    made.part = number - made.entry * parts;
    return made;
}
