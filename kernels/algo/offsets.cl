// How a work-group of a scan finds the segments of its tile among the caller's offsets, which nothing has checked.
//
// The segments are cut into a stretch for each work-item, which looks at where its stretch ends. The work-group then goes
// through the stretches that reach its tile. Whatever the offsets hold, every segment is in some tile's stretches.

// The segments whose offsets a work-item has on their way at once.
#define SEGMENTS_AHEAD 4

typedef struct {
    GLOBAL const void* offsets;
    u32 wide;
    u32 segments;
    u64 n;
    // The tile's elements.
    u64 from, to;
    // Segments that include all those which start or end in the tile.
    u32 first, end;
} TileSegments;

// The stretches that end before the tile, and those that end no later than it does. They start as zeroes.
typedef struct {
    u32 before, through;
} StretchCounts;

// All the work-group calls it.
FUNCTION void find_stretches(TileSegments* tile, LOCAL StretchCounts* counts) {
    const u32 stretch = (tile->segments + GROUP_SIZE - 1) / GROUP_SIZE;
    tile->first = 0;
    tile->end = tile->segments;
    if (stretch <= SEGMENTS_AHEAD) {
        return;
    }
    const u64 end = offset_at(tile->offsets, tile->wide, min((local_id() + 1) * stretch, tile->segments));
    const u32 before = count_ones(lanes_where(end < tile->from));
    const u32 through = count_ones(lanes_where(end <= tile->to || tile->to == tile->n));
    if (lane_id() == 0) {
        fetch_add(&counts->before, before);
        fetch_add(&counts->through, through);
    }
    group_sync();
    tile->first = counts->before * stretch;
    tile->end = min((counts->through + 1) * stretch, tile->segments);
}

typedef struct {
    u64 starts[SEGMENTS_AHEAD], ends[SEGMENTS_AHEAD];
} Bounds;

// Of segment `first`, and of those that follow a work-group's size apart. The tile's last stands in for any after it.
FUNCTION Bounds load_bounds(const TileSegments* tile, u32 first) {
    Bounds bounds;
    UNROLL for (u32 i = 0; i < SEGMENTS_AHEAD; i++) {
        const u32 segment = min(first + i * GROUP_SIZE, tile->end - 1);
        bounds.starts[i] = offset_at(tile->offsets, tile->wide, segment);
        bounds.ends[i] = offset_at(tile->offsets, tile->wide, segment + 1);
    }
    return bounds;
}

// Checks the tile's segments, and sets the bit of each one's first element among `words`, which start as zeroes.
FUNCTION void mark_starts(const TileSegments* tile, LOCAL u32* words, GLOBAL u64* fault) {
    for (u32 first = tile->first + local_id(); first < tile->end; first += SEGMENTS_AHEAD * GROUP_SIZE) {
        const Bounds bounds = load_bounds(tile, first);
        UNROLL for (u32 i = 0; i < SEGMENTS_AHEAD; i++) {
            const u32 segment = first + i * GROUP_SIZE;
            const u64 start = bounds.starts[i];
            if (segment >= tile->end) {
                break;
            }
            if (!segment_is_valid(segment, tile->segments, start, bounds.ends[i], tile->n)) {
                *fault = segment + 1;
            } else if (start >= tile->from && start < min(tile->to, bounds.ends[i])) {
                const u32 at = (u32)(start - tile->from);
                fetch_or(words + at / 32, 1u << (at % 32));
            }
        }
    }
    group_sync();
}
