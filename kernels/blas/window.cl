// A window holds one tile of a view in local memory, for each of a work-group's entries.
//
// A tile is stored in lines, along the axis that is nearer to contiguous in global memory, so it moves with consecutive
// work-items on consecutive addresses, 16 bytes each where it can. An axis whose step is 0 has one element, which
// serves for all. Several groups share a compute unit, so the copies of some hide the arithmetic of others.

#define SUB_GROUPS (GROUP_SIZE / SUB_GROUP_SIZE)
#define ELEMENT_BYTES (REAL_BYTES * PARTS)

typedef struct {
    // Of each entry's first element.
    LOCAL u64* addresses;
    // Every low bit that any of them has.
    u32 low_bits;
    u64 stride;
    i64 row_step, column_step;
    bool along_rows;
    // -1 if the view is conjugated, and otherwise 1.
    real_t imaginary_sign;
    LOCAL element_t* data;
    // In elements.
    u32 pitch, slot, per_row, per_column;
} Window;

typedef struct {
    u64 row, column;
    u32 rows, columns;
} Tile;

typedef struct {
    Window a, b, c;
    u32 entries;
    // The group's number among those that share its entries.
    u64 part;
} Windows;

FUNCTION Tile tile_at(u64 row, u64 column, u32 rows, u32 columns) {
    const Tile made = {row, column, rows, columns};
    return made;
}

FUNCTION u64 tiles_in(u64 lines, u32 tile_lines) {
    return lines <= tile_lines ? 1 : (lines + tile_lines - 1) / tile_lines;
}
FUNCTION u32 lines_from(u64 first, u64 lines, u32 tile_lines) { return (u32)min((u64)tile_lines, lines - first); }

// `room` is the local memory that is still free.
FUNCTION Window window_of(const Batch batch, u32 view, LOCAL u8** room) {
    Window made;
    made.addresses = (LOCAL u64*)*room;
    *room += (batch.entries * sizeof(u64) + WIDE_BYTES - 1) / WIDE_BYTES * WIDE_BYTES;
    made.data = (LOCAL element_t*)*room;
    *room += ((u32)batch.entries * batch.slot[view] * ELEMENT_BYTES + WIDE_BYTES - 1) / WIDE_BYTES * WIDE_BYTES;
    made.low_bits = 0;
    made.stride = batch.views[view].stride;
    made.row_step = batch.views[view].row_step;
    made.column_step = batch.views[view].column_step;
    made.along_rows = batch.along_rows >> view & 1;
    made.imaginary_sign = batch.conjugate >> view & 1 ? -1 : 1;
    made.pitch = batch.pitch[view];
    made.slot = batch.slot[view];
    made.per_row = made.row_step == 0 ? 0 : made.along_rows ? made.pitch : 1;
    made.per_column = made.column_step == 0 ? 0 : made.along_rows ? 1 : made.pitch;
    return made;
}

// Notes an entry's address in the window, and returns its low bits.
FUNCTION u32 find_entry(const Batch batch, u32 view, const Window x, u64 first, u32 entry) {
    const u64 address = view_address(batch.views[view], first + entry, 0, 0);
    x.addresses[entry] = address;
    return low_bits_of(address, view);
}

// Lays out the group's local memory and finds its entries, which `parts` groups share.
FUNCTION Windows windows_of(const Share share, u64 parts, LOCAL u8* room, LOCAL u32* shared_bits) {
    const Batch batch = share.batch;
    const u64 pack = parts == 1 ? share.group : share.group / parts;
    const u64 first = pack * batch.entries;
    Windows made;
    made.part = share.group - pack * parts;
    made.entries = lines_from(first, batch.count, batch.entries);
    made.a = window_of(batch, A, &room);
    made.b = window_of(batch, B, &room);
    made.c = window_of(batch, C, &room);
    u32 low_bits = 0;
    NO_UNROLL
    for (u32 entry = local_id(); entry < made.entries; entry += GROUP_SIZE) {
        low_bits |= find_entry(batch, A, made.a, first, entry);
        low_bits |= find_entry(batch, B, made.b, first, entry);
        low_bits |= find_entry(batch, C, made.c, first, entry);
    }
    low_bits = bits_of_group(low_bits, shared_bits, SUB_GROUPS);
    made.a.low_bits = (u8)(low_bits >> 8 * A);
    made.b.low_bits = (u8)(low_bits >> 8 * B);
    made.c.low_bits = (u8)(low_bits >> 8 * C);
    return made;
}

// Here and in the kernels, "near" is local memory and "far" is global memory.
FUNCTION LOCAL element_t* near_element(const Window x, u32 entry, u32 row, u32 column) {
    return x.data + (entry * x.slot + row * x.per_row + column * x.per_column);
}

FUNCTION GLOBAL real_t* far_element(const Window x, u32 entry, u64 row, u64 column) {
    GLOBAL real_t* far = (GLOBAL real_t*)(x.addresses[entry] + row * x.row_step + column * x.column_step);
    assume_global(far);
    return far;
}

FUNCTION void move_bytes(LOCAL u8* near, u64 address, u32 bytes, bool inward) {
    GLOBAL u8* far = (GLOBAL u8*)address;
    assume_global(far);
    if (inward) {
        copy_to_local(near, far, bytes);
    } else if (bytes == WIDE_BYTES) {
        *(GLOBAL wide_t*)far = *(LOCAL wide_t*)near;
    } else if (bytes == ELEMENT_BYTES) {
        *(GLOBAL element_t*)far = *(LOCAL element_t*)near;
    } else {
        *(GLOBAL real_t*)far = *(LOCAL real_t*)near;
    }
}

// A complex element that is aligned only to its parts moves in two.
FUNCTION void move_element(LOCAL element_t* near, u64 address, bool aligned, bool inward) {
    if (PARTS == 1 || aligned) {
        move_bytes((LOCAL u8*)near, address, ELEMENT_BYTES, inward);
    } else {
        move_bytes((LOCAL u8*)near, address, REAL_BYTES, inward);
        move_bytes((LOCAL u8*)near + REAL_BYTES, address + REAL_BYTES, REAL_BYTES, inward);
    }
}

// A tile as it lies in global memory. Offsets and steps are in bytes.
typedef struct {
    u32 entries, lines, run;
    u64 offset;
    i64 element_step, line_step;
} Lines;

// How a group goes through the places of some lines of each entry: a work-item's first of each, and its steps. It takes
// as many whole lines and entries at once as it can. A work-item that is left over starts past every entry.
typedef struct {
    u32 place, line, entry;
    u32 places, lines, entries;
} Walk;

#define PAST_EVERY_ENTRY (1 << 16)

FUNCTION Walk walk_of(u32 places, u32 lines) {
    Walk made;
    made.places = min(places, (u32)GROUP_SIZE);
    const Divisor by_places = divisor(made.places);
    const u32 all_lines = quotient(GROUP_SIZE, by_places);
    const u32 line = quotient(local_id(), by_places);
    made.lines = min(lines, all_lines);
    const Divisor by_lines = divisor(made.lines);
    made.entries = quotient(all_lines, by_lines);
    made.entry = quotient(line, by_lines);
    made.place = local_id() - line * made.places;
    made.line = line - made.entry * made.lines;
    made.entry = made.entry < made.entries ? made.entry : PAST_EVERY_ENTRY;
    return made;
}

FUNCTION void move_piece(LOCAL element_t* near, u64 far, u32 width, bool aligned, bool inward) {
    if (width > 1) {
        move_bytes((LOCAL u8*)near, far, WIDE_BYTES, inward);
    } else {
        move_element(near, far, aligned, inward);
    }
}

// The innermost loop only adds to two addresses. It goes along long lines, across short ones, or through tiny entries.
FUNCTION void move_lines(const Window x, const Lines all, u32 width, bool inward) {
    const u32 places = all.run / width;
    const Walk walk = walk_of(places, all.lines);
    const bool aligned = x.low_bits % ELEMENT_BYTES == 0;
    const u64 offset = all.offset + walk.line * all.line_step + walk.place * width * all.element_step;
    LOCAL element_t* mine = x.data + (walk.line * x.pitch + walk.place * width);
    if (places * all.lines <= GROUP_SIZE) {
        NO_UNROLL
        for (u32 entry = walk.entry; entry < all.entries; entry += walk.entries) {
            move_piece(mine + entry * x.slot, x.addresses[entry] + offset, width, aligned, inward);
        }
        return;
    }
    const bool along = places > GROUP_SIZE;
    const u32 first = along ? walk.place : walk.line;
    const u32 end = along ? places : all.lines;
    const u32 stride = along ? GROUP_SIZE : walk.lines;
    const u32 near_step = stride * (along ? width : x.pitch);
    const i64 far_step = along ? near_step * all.element_step : stride * all.line_step;
    NO_UNROLL
    for (u32 entry = walk.entry; entry < all.entries; entry++) {
        NO_UNROLL
        for (u32 line = 0; line < (along ? all.lines : 1); line++) {
            LOCAL element_t* near = mine + (entry * x.slot + line * x.pitch);
            u64 far = x.addresses[entry] + offset + line * all.line_step;
            _Pragma("unroll 2")
            for (u32 at = first; at < end; at += stride) {
                move_piece(near, far, width, aligned, inward);
                near += near_step;
                far += far_step;
            }
        }
    }
}

// Starts to copy a tile into the window, or writes it back.
FUNCTION void move(const Window x, u32 entries, const Tile tile, bool inward) {
    Lines all;
    all.entries = entries;
    all.offset = tile.row * x.row_step + tile.column * x.column_step;
    all.element_step = x.along_rows ? x.column_step : x.row_step;
    all.line_step = x.along_rows ? x.row_step : x.column_step;
    all.run = all.element_step == 0 ? 1 : x.along_rows ? tile.columns : tile.rows;
    all.lines = all.line_step == 0 ? 1 : x.along_rows ? tile.rows : tile.columns;

    // Lines, and then entries, that follow one another with no gap in either memory move as one.
    const bool contiguous = all.element_step == ELEMENT_BYTES;
    u32 low_bits = x.low_bits;
    if (contiguous && x.pitch == all.run && all.line_step == all.run * ELEMENT_BYTES) {
        all.run *= all.lines;
        all.lines = 1;
    }
    if (contiguous && all.lines == 1 && x.slot == all.run && x.stride == all.run * ELEMENT_BYTES) {
        all.run *= entries;
        all.entries = 1;
        low_bits = (u32)x.addresses[0];
    }

    // Wide pieces need every start and every length, in both memories, on a wide boundary.
    low_bits |= (u32)all.offset | all.run * ELEMENT_BYTES;
    low_bits |= all.lines > 1 ? (u32)all.line_step | x.pitch * ELEMENT_BYTES : 0;
    low_bits |= all.entries > 1 ? x.slot * ELEMENT_BYTES : 0;
    if (WIDE_ELEMENTS > 1 && contiguous && low_bits % WIDE_BYTES == 0) {
        move_lines(x, all, WIDE_ELEMENTS, inward);
    } else {
        move_lines(x, all, 1, inward);
    }
}

FUNCTION void await_windows() {
    close_copies();
    await_copies(0);
    group_sync();
}
