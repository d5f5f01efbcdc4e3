//! Cuts work on views into tiles, and lays them out in local memory as `window.cl` expects. The sizes were measured on
//! Hopper GPUs.

use super::launch::aligned_entries;
use crate::problem::{DOT_BYTES, Operation, View, Work};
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

const CACHE_LINE: usize = 128;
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
    pub tile: (usize, usize),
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
    if len <= most { len } else { len.div_ceil(len.div_ceil(most - most % unit)).next_multiple_of(unit) }
}

impl Cutter {
    /// `None` if C overlaps A, and an entry is too large for one work-group to read before it writes.
    pub fn layout(&self, work: &Work) -> Option<Layout> {
        match work.operation {
            Operation::Apply | Operation::Dot => Some(self.apply(work)),
            Operation::Solve { .. } => Some(self.solve(work)),
            Operation::Accumulate => Some(self.fill((1, 1), Default::default(), 1, GROUP_SIZE * ADDRESS_BYTES)),
            _ => self.elementwise(work),
        }
    }

    /// With as many entries as fit in `group_bytes`.
    fn fill(&self, tile: (usize, usize), windows: [Window; 3], parts: usize, group_bytes: usize) -> Layout {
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

    /// For a tile whose lines are `pitch(elements in one)` apart.
    fn window(view: &View, (rows, columns): (usize, usize), pitch: impl Fn(usize) -> usize) -> Window {
        let [rows, columns] = [(rows, 0), (columns, 1)].map(|(len, axis)| if view.steps[axis] == 0 { 1 } else { len });
        let (run, lines) = if view.runs_along_rows() { (columns, rows) } else { (rows, columns) };
        let pitch = if lines > 1 { pitch(run) } else { run };
        Window { pitch, slot: pitch * lines }
    }

    fn elementwise(&self, work: &Work) -> Option<Layout> {
        let inputs = work.operation.inputs();
        let cut = |tile: (usize, usize), mirrored: bool| {
            let window = |view: &View| match view.runs_along_rows() {
                true if tile.0 <= UNPADDED_ROWS => Self::window(view, tile, |run| run),
                true => Self::window(view, tile, |run| {
                    if run < WIDE_FROM || !(run * self.size).is_multiple_of(WIDE_BYTES) {
                        run | 1
                    } else {
                        self.spread(run)
                    }
                }),
                false => Self::window(view, tile, |run| run),
            };
            let [a, b] = [0, 1].map(|view| if inputs[view] { window(&work.views[view]) } else { Window::default() });
            let (down, across) = (work.m.div_ceil(tile.0), work.n.div_ceil(tile.1));
            let parts = if mirrored { down * (down + 1) / 2 } else { down * across };
            let mut layout =
                self.fill(tile, [a, if mirrored { a } else { b }, Window::default()], parts, ELEMENTWISE_BYTES);
            // The kernel's divisions are exact for few elements, whether or not they are in a window.
            layout.entries = layout.entries.min(aligned_entries(ELEMENTWISE_BYTES / (tile.0 * tile.1 * self.size)));
            Layout { mirrored, ..layout }
        };
        let whole_inputs = 1 + usize::from(work.operation == Operation::Add);
        let elements = TILE_BYTES / self.size / whole_inputs;
        if work.overlaps {
            let most = if work.is_mirrored() { WHOLE_MIRRORED_BYTES.min(self.limit) } else { self.limit };
            let whole = (work.m.saturating_mul(work.n) <= most / self.size).then(|| cut((work.m, work.n), false));
            return whole.filter(|layout| layout.entry_bytes <= self.limit).or_else(|| {
                // Tiles should meet between cache lines. If they cannot, the fewer edges the better.
                let side = elements.min(self.limit * 3 / 7 / self.size).isqrt();
                let aligned = (work.views[2].steps[1].unsigned_abs() * self.size).is_multiple_of(CACHE_LINE);
                let side = if aligned { side - side % (CACHE_LINE / self.size) } else { even_part(work.m, side) };
                work.is_mirrored().then(|| cut((side, side), true))
            });
        }
        let transposes = work.views[..2].iter().any(|view| view.runs_along_rows() && view.steps[0] != 0);
        let tallest = if transposes { (elements / work.n).max(elements.isqrt()) } else { elements };
        let rows = even_part(work.m, tallest);
        let columns = even_part(work.n, (elements / rows).max(1));
        // A line of one element is padded, or has its own factor, which can double the room.
        Some(cut((rows, columns), false))
            .filter(|layout| layout.entry_bytes <= self.limit)
            .or_else(|| Some(cut((even_part(rows, rows.div_ceil(2)), even_part(columns, columns.div_ceil(2))), false)))
    }

    fn apply(&self, work: &Work) -> Layout {
        let [a, x, _] = &work.views;
        let elements = WHOLE_APPLY_BYTES.min(self.limit * 2 / 3) / self.size;
        let rows = even_part(work.m, if a.runs_along_rows() { 32 } else { 64 }.max(elements / (work.n + 3)));
        let sums = if work.operation == Operation::Dot { DOT_BYTES / self.size } else { 1 };
        let terms = even_part(work.n, elements / (rows + 1)).next_multiple_of(sums).min(work.n);
        let mut a = Self::window(a, (rows, terms), |run| if a.runs_along_rows() { self.spread(run) } else { run });
        a.slot = if rows < 32 { self.spread(a.slot) } else { a.slot };
        let y = Window { pitch: rows, slot: if terms < work.n { (1 + sums) * rows } else { rows } };
        self.fill((rows, terms), [a, Self::window(x, (terms, 1), |run| run), y], work.m.div_ceil(rows), APPLY_BYTES)
    }

    fn solve(&self, work: &Work) -> Layout {
        // The widest elements would leave a compute unit too few groups, so they go in smaller tiles.
        let (c, is_widest) = (&work.views[2], self.size == WIDE_BYTES);
        let cut = |rows: usize, columns: usize| {
            let is_odd = rows >= ODD_FROM && self.size == 4;
            let pitch = |run| {
                if c.runs_along_rows() {
                    run
                } else if is_odd {
                    run | 1
                } else {
                    self.spread(run)
                }
            };
            let unknowns = Self::window(c, (rows, columns), pitch);
            let last_panel = (rows - 1) / PANEL * PANEL;
            let triangle = last_panel * (last_panel + PANEL) / 2 + rows * PANEL;
            let (slot, known) = if rows < work.m { (rows * rows, unknowns) } else { (triangle, Window::default()) };
            let windows = [Window { pitch: 0, slot: self.spread(slot) }, known, unknowns];
            let layout = self.fill((rows, columns), windows, work.n.div_ceil(columns), 0);
            // A work-item with no system to solve would only take up registers, and leave a scheduler idle.
            let fitting = |bytes: usize| (bytes.min(self.limit) / layout.entry_bytes).max(1);
            let at_once = (GROUP_SIZE / 2 / columns).clamp(1, fitting(SOLVE_BYTES.end));
            let group_size = (at_once * columns).next_power_of_two().clamp(GROUP_SIZES[0], GROUP_SIZE);
            // Tiny entries go in several rounds, which share the cost of starting a group.
            let rounds = (fitting(SOLVE_BYTES.start) / at_once).max(1);
            // Off the diagonal there is work for more.
            let group_size = if rows < work.m && !is_widest { GROUP_SIZE.min(2 * group_size) } else { group_size };
            Layout { entries: at_once * rounds, group_size, ..layout }
        };
        let limit = self.limit.min(if is_widest { WHOLE_SOLVE_BYTES * 4 / 5 } else { WHOLE_SOLVE_BYTES });
        let (widths, tiles): (&[_], &[_]) = if is_widest {
            (&[128, 64], &[(16, 64), (16, 32)])
        } else {
            (&[128, 64, 32], &[(32, 64), (32, 32), (16, 32)])
        };
        let whole = widths.iter().filter(|_| work.m <= GROUP_SIZE).map(|&most| (work.m, most));
        let in_tiles = tiles.iter().copied().filter(|&(rows, _)| rows < work.m);
        let mut choices = whole.chain(in_tiles).map(|(rows, most)| cut(rows, even_part(work.n, most)));
        choices.find(|layout| layout.entry_bytes <= limit).expect("the smallest fits in any device's local memory")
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
            assert!(layout.tile.0.min(layout.tile.1) > 0 && layout.entries * layout.tile.0 * layout.tile.1 < 1 << 15);
            assert!(!overlaps || layout.mirrored || layout.parts == 1);
            assert!(operation != Operation::Dot || layout.tile.1 == n || (layout.tile.1 * size).is_multiple_of(DOT_BYTES));
        }
    }
}
