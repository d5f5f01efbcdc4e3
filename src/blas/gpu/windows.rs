//! Cuts work on views into tiles, and lays them out in local memory as `window.cl` expects. The sizes were measured on
//! Hopper GPUs.

use super::common::{CACHE_LINE, Tile};
use super::launch::aligned_entries;
use crate::problem::{A, ACROSS, B, C, DOT_BYTES, DOWN, Operation, View, Work};
use std::ops::Range;

/// The sizes that a work-group may have.
pub const GROUP_SIZES: [usize; 3] = [32, 64, GROUP_SIZE];
const GROUP_SIZE: usize = 128;
/// The rows that `trsm.cl` solves at once.
pub const PANEL: usize = 8;

/// The local memory that a work-group fills with entries, for each kind of kernel.
const ELEMENTWISE_BYTES: usize = 14 << 10;
const APPLY_BYTES: usize = 28 << 10;
const SOLVE_BYTES: Range<usize> = 16 << 10..28 << 10;
/// The most that one entry may take before it is cut into tiles.
const TILE_BYTES: usize = 17 << 10;
const WHOLE_MIRRORED_BYTES: usize = 48 << 10;
const WHOLE_APPLY_BYTES: usize = 36 << 10;
const WHOLE_SOLVE_BYTES: usize = 56 << 10;

/// A transposed tile of more rows than this is padded. Its pitch is then odd, unless its lines are long enough that
/// moving them wide matters more.
const UNPADDED_ROWS: usize = 8;
const WIDE_FROM: usize = 40;
/// From this many unknowns, an odd pitch repays moving the smallest elements one at a time.
const ODD_FROM: usize = 24;

const WIDE_BYTES: usize = 16;
/// Lanes that are a multiple of this apart fall on few of local memory's banks.
const CONFLICT_BYTES: usize = 32;
/// An entry's three addresses, and the most that aligning the six parts of local memory adds.
const ADDRESS_BYTES: usize = 24;
pub const PADDING_BYTES: usize = 6 * WIDE_BYTES;

/// The elements between a window's lines, and between its entries.
#[derive(Clone, Copy, Default)]
pub struct Window {
    pub pitch: usize,
    pub slot: usize,
}

#[derive(Clone, Copy)]
pub struct Layout {
    pub tile: Tile,
    pub windows: [Window; 3],
    /// The work-groups that share an entry.
    pub parts: usize,
    /// The entries that suit one work-group.
    pub entries: usize,
    /// The local memory of each.
    pub entry_bytes: usize,
    pub mirrored: bool,
    pub group_size: usize,
}

pub struct Cutter {
    /// Bytes in an element.
    pub size: usize,
    /// The most local memory that entries may take.
    pub limit: usize,
}

/// The size of the fewest equal parts of `len` that have at most `most`, kept a multiple of 8 where it can be.
fn even_part(len: usize, most: usize) -> usize {
    let unit = if most >= 8 { 8 } else { 1 };
    if len <= most {
        return len;
    }
    let parts = len.div_ceil(most - most % unit);
    len.div_ceil(parts).next_multiple_of(unit)
}

impl Cutter {
    /// `None` if C overlaps A, and an entry is too large for one work-group to read before it writes.
    pub fn layout(&self, work: &Work) -> Option<Layout> {
        match work.operation {
            Operation::Apply | Operation::Dot => Some(self.apply(work)),
            Operation::Solve { .. } => Some(self.solve(work)),
            Operation::Accumulate => {
                Some(self.fill(Tile::new(1, 1), Default::default(), 1, GROUP_SIZE * ADDRESS_BYTES))
            }
            _ => self.elementwise(work),
        }
    }

    /// With as many entries as fit in `group_bytes`.
    fn fill(&self, tile: Tile, windows: [Window; 3], parts: usize, group_bytes: usize) -> Layout {
        let entry_bytes = ADDRESS_BYTES + windows.iter().map(|window| window.slot).sum::<usize>() * self.size;
        let most = group_bytes.min(self.limit) / entry_bytes;
        // Four entries of any size fill whole wide pieces.
        let entries = if (4..8).contains(&most) { 4 } else { aligned_entries(most) };
        Layout { tile, windows, parts, entries, entry_bytes, mirrored: false, group_size: GROUP_SIZE }
    }

    /// Pads a run of elements so that such runs start in different banks, and stay aligned if they were.
    fn spread(&self, elements: usize) -> usize {
        elements + if (elements * self.size).is_multiple_of(CONFLICT_BYTES) { WIDE_BYTES / self.size } else { 0 }
    }

    /// For a tile whose lines are `pitch(elements in one)` apart. A view that repeats along an axis is held once.
    fn window(view: &View, tile: Tile, pitch: impl Fn(usize) -> usize) -> Window {
        let rows = if view.steps[DOWN] == 0 { 1 } else { tile.rows };
        let columns = if view.steps[ACROSS] == 0 { 1 } else { tile.columns };
        let (run, lines) = if view.runs_along_rows() { (columns, rows) } else { (rows, columns) };
        let pitch = if lines > 1 { pitch(run) } else { run };
        Window { pitch, slot: pitch * lines }
    }

    /// The window of an input of work that goes element by element.
    fn input_window(&self, work: &Work, input: usize, tile: Tile) -> Window {
        if !work.operation.reads(input) {
            return Window::default();
        }
        let view = &work.views[input];
        let is_padded = view.runs_along_rows() && tile.rows > UNPADDED_ROWS;
        Self::window(view, tile, |run| match is_padded {
            false => run,
            true if run >= WIDE_FROM && (run * self.size).is_multiple_of(WIDE_BYTES) => self.spread(run),
            true => run | 1,
        })
    }

    /// Such work in these tiles. If it is `mirrored`, a work-group takes a tile and its mirror image.
    fn in_tiles(&self, work: &Work, tile: Tile, mirrored: bool) -> Layout {
        let a = self.input_window(work, A, tile);
        let b = if mirrored { a } else { self.input_window(work, B, tile) };
        let down = work.m.div_ceil(tile.rows);
        let parts = if mirrored { down * (down + 1) / 2 } else { down * work.n.div_ceil(tile.columns) };
        let layout = self.fill(tile, [a, b, Window::default()], parts, ELEMENTWISE_BYTES);
        // The kernel's divisions are exact for few elements, whether or not they are in a window.
        let most_entries = aligned_entries(ELEMENTWISE_BYTES / (tile.elements() * self.size));
        Layout { mirrored, entries: layout.entries.min(most_entries), ..layout }
    }

    fn elementwise(&self, work: &Work) -> Option<Layout> {
        let whole_inputs = 1 + usize::from(work.operation == Operation::Add);
        let tile_elements = TILE_BYTES / self.size / whole_inputs;
        if work.overlaps {
            return self.in_place(work, tile_elements);
        }
        let transposes =
            [A, B].iter().any(|&input| work.views[input].runs_along_rows() && work.views[input].steps[DOWN] != 0);
        let tallest = if transposes { (tile_elements / work.n).max(tile_elements.isqrt()) } else { tile_elements };
        let rows = even_part(work.m, tallest);
        let columns = even_part(work.n, (tile_elements / rows).max(1));
        let layout = self.in_tiles(work, Tile::new(rows, columns), false);
        if layout.entry_bytes <= self.limit {
            return Some(layout);
        }
        // A line of one element is padded, or has its own factor, which can double the room.
        let halved = Tile::new(even_part(rows, rows.div_ceil(2)), even_part(columns, columns.div_ceil(2)));
        Some(self.in_tiles(work, halved, false))
    }

    /// Where C overlaps A, a work-group takes whole entries, or else pairs of tiles of a square that is transposed.
    fn in_place(&self, work: &Work, tile_elements: usize) -> Option<Layout> {
        let most_bytes = if work.is_mirrored() { WHOLE_MIRRORED_BYTES.min(self.limit) } else { self.limit };
        if work.m.saturating_mul(work.n) <= most_bytes / self.size {
            let whole = self.in_tiles(work, Tile::new(work.m, work.n), false);
            if whole.entry_bytes <= self.limit {
                return Some(whole);
            }
        }
        if !work.is_mirrored() {
            return None;
        }
        // Two tiles and their padding must fit.
        let longest_side = tile_elements.min(self.limit * 3 / 7 / self.size).isqrt();
        // Tiles should meet between cache lines. If they cannot, the fewer edges the better.
        let is_aligned = (work.views[C].steps[ACROSS].unsigned_abs() * self.size).is_multiple_of(CACHE_LINE);
        let line_elements = CACHE_LINE / self.size;
        let side =
            if is_aligned { longest_side - longest_side % line_elements } else { even_part(work.m, longest_side) };
        Some(self.in_tiles(work, Tile::new(side, side), true))
    }

    /// A tile is some rows of A, and some of their terms.
    fn apply(&self, work: &Work) -> Layout {
        let [a, x, _] = &work.views;
        let elements = WHOLE_APPLY_BYTES.min(self.limit * 2 / 3) / self.size;
        let least_rows = if a.runs_along_rows() { 32 } else { 64 };
        let rows = even_part(work.m, least_rows.max(elements / (work.n + 3)));
        let sums = if work.operation == Operation::Dot { DOT_BYTES / self.size } else { 1 };
        let terms = even_part(work.n, elements / (rows + 1)).next_multiple_of(sums).min(work.n);
        let tile = Tile::new(rows, terms);

        let mut a_window = Self::window(a, tile, |run| if a.runs_along_rows() { self.spread(run) } else { run });
        if rows < 32 {
            // A sub-group then reads several entries at once.
            a_window.slot = self.spread(a_window.slot);
        }
        let x_window = Self::window(x, Tile::new(terms, 1), |run| run);
        // If the terms take several tiles, the unfinished sums wait behind y.
        let y_window = Window { pitch: rows, slot: if terms < work.n { (1 + sums) * rows } else { rows } };
        self.fill(tile, [a_window, x_window, y_window], work.m.div_ceil(rows), APPLY_BYTES)
    }

    /// The widest elements would leave a compute unit too few work-groups, so they go in smaller tiles.
    fn has_widest_elements(&self) -> bool {
        self.size == WIDE_BYTES
    }

    /// The first layout that fits: whole systems, as many as can be, and then ever smaller tiles.
    fn solve(&self, work: &Work) -> Layout {
        let (whole_widths, tiles, most_bytes): (&[_], &[_], _) = if self.has_widest_elements() {
            (&[128, 64], const { &[Tile::new(16, 64), Tile::new(16, 32)] }, WHOLE_SOLVE_BYTES * 4 / 5)
        } else {
            (&[128, 64, 32], const { &[Tile::new(32, 64), Tile::new(32, 32), Tile::new(16, 32)] }, WHOLE_SOLVE_BYTES)
        };
        let whole = whole_widths.iter().filter(|_| work.m <= GROUP_SIZE).map(|&width| Tile::new(work.m, width));
        let in_parts = tiles.iter().copied().filter(|tile| tile.rows < work.m);
        whole
            .chain(in_parts)
            .map(|largest| self.solve_in_tiles(work, Tile::new(largest.rows, even_part(work.n, largest.columns))))
            .find(|layout| layout.entry_bytes <= self.limit.min(most_bytes))
            .expect("the smallest fits in any device's local memory")
    }

    /// A tile is some unknowns of some systems.
    fn solve_in_tiles(&self, work: &Work, tile: Tile) -> Layout {
        let Tile { rows, columns } = tile;
        let c = &work.views[C];
        let has_odd_pitch = rows >= ODD_FROM && self.size == 4;
        let unknowns = Self::window(c, tile, |run| match c.runs_along_rows() {
            true => run,
            false if has_odd_pitch => run | 1,
            false => self.spread(run),
        });
        // Whole systems need only A's triangle, in panels. Parts also need the squares beside it, and the solved unknowns.
        let is_whole = rows >= work.m;
        let last_panel = (rows - 1) / PANEL * PANEL;
        let a_elements = if is_whole { last_panel * (last_panel + PANEL) / 2 + rows * PANEL } else { rows * rows };
        let solved = if is_whole { Window::default() } else { unknowns };
        let windows = [Window { pitch: 0, slot: self.spread(a_elements) }, solved, unknowns];
        let layout = self.fill(tile, windows, work.n.div_ceil(columns), 0);

        // A work-item with no system to solve would only take up registers, and leave a scheduler idle.
        let fitting = |bytes: usize| (bytes.min(self.limit) / layout.entry_bytes).max(1);
        let at_once = (GROUP_SIZE / 2 / columns).clamp(1, fitting(SOLVE_BYTES.end));
        let mut group_size = (at_once * columns).next_power_of_two().clamp(GROUP_SIZES[0], GROUP_SIZE);
        if !is_whole && !self.has_widest_elements() {
            // Off the diagonal there is work for more.
            group_size = GROUP_SIZE.min(2 * group_size);
        }
        // Tiny entries go in several rounds, which share the cost of starting a group.
        let rounds = (fitting(SOLVE_BYTES.start) / at_once).max(1);
        Layout { entries: at_once * rounds, group_size, ..layout }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use invar_base::{Addr, Scalar};
    use proptest::prelude::*;

    const OPERATIONS: [Operation; 7] = {
        use Operation::*;
        [Zero, Scale, Add, Multiply, Apply, Dot, Solve { unit: false }]
    };

    fn side() -> impl Strategy<Value = usize> {
        prop_oneof![1usize..10, 1usize..140, 1usize..30_000]
    }

    proptest! {
        #![proptest_config(invar_base::seeded(20_000))]

        #[test]
        fn any_work_fits_in_local_memory_and_in_the_kernels_integers(
            operation in prop::sample::select(&OPERATIONS[..]), m in side(), n in side(), square: bool,
            transposed: [bool; 3], overlaps: bool, size in prop::sample::select(&[4usize, 8, 16][..]), small: bool,
        ) {
            let n = if square { m } else { n };
            let view = |rows, columns, transposed: bool| match transposed {
                true => View { steps: [1, 0].map(|axis| View::dense(Addr::NULL, columns, rows).steps[axis]), ..View::UNUSED },
                false => View::dense(Addr::NULL, rows, columns),
            };
            let views = match operation {
                Operation::Apply => [view(m, n, transposed[0]), view(n, 1, false), view(m, 1, false)],
                Operation::Dot => [view(m, n, true), view(n, 1, false), view(m, 1, false)],
                Operation::Solve { .. } => [view(m, m, transposed[0]), View::UNUSED, view(m, n, transposed[2])],
                _ => [view(m, n, transposed[0]), view(m, n, transposed[1]), view(m, n, false)],
            };
            let overlaps = overlaps && operation == Operation::Scale;
            let work = Work { operation, m, n, count: 1, alpha: Scalar::ONE, beta: Scalar::ONE, views, overlaps };
            let cutter = Cutter { size, limit: if small { 31 << 10 } else { 96 << 10 } };
            let Some(layout) = cutter.layout(&work) else {
                assert!(overlaps && !work.is_mirrored());
                return Ok(());
            };
            assert!(layout.entries * layout.entry_bytes <= cutter.limit);
            assert!(layout.tile.rows.min(layout.tile.columns) > 0 && layout.entries * layout.tile.rows * layout.tile.columns < 1 << 15);
            assert!(!overlaps || layout.mirrored || layout.parts == 1);
            assert!(operation != Operation::Dot || layout.tile.columns == n || (layout.tile.columns * size).is_multiple_of(DOT_BYTES));
        }
    }
}
