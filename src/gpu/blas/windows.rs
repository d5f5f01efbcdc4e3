//! Cuts work on views into tiles, and lays them out in local memory as `window.cl` expects. The sizes were measured on
//! Hopper GPUs.

use super::launch::aligned_entries;
use crate::problem::blas::{Operation, View, Work};

pub const GROUP_SIZE: usize = 128;
/// The rows that `trsm.cl` solves at once.
pub const PANEL: usize = 8;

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
            Operation::Apply => Some(self.apply(work)),
            Operation::Solve { .. } => Some(self.solve(work)),
            Operation::Accumulate => Some(self.fill((1, 1), Default::default(), 1, GROUP_SIZE * ADDRESS_BYTES)),
            _ => self.elementwise(work),
        }
    }

    /// With as many entries as fit in `group_bytes`.
    fn fill(&self, tile: (usize, usize), windows: [Window; 3], parts: usize, group_bytes: usize) -> Layout {
        let entry_bytes = ADDRESS_BYTES + windows.iter().map(|window| window.slot).sum::<usize>() * self.size;
        let entries = aligned_entries(group_bytes.min(self.limit) / entry_bytes);
        Layout { tile, windows, parts, entries, entry_bytes, mirrored: false }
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
        let (inputs, group_bytes) = (work.operation.inputs(), 18 << 10);
        let cut = |tile: (usize, usize), mirrored: bool| {
            let window = |view: &View| match view.runs_along_rows() {
                true if tile.0 <= 8 => Self::window(view, tile, |run| run),
                true => Self::window(view, tile, |run| run | 1),
                false => Self::window(view, tile, |run| run),
            };
            let [a, b] = [0, 1].map(|view| if inputs[view] { window(&work.views[view]) } else { Window::default() });
            let parts = work.m.div_ceil(tile.0) * work.n.div_ceil(tile.1);
            let mut layout = self.fill(tile, [a, if mirrored { a } else { b }, Window::default()], parts, group_bytes);
            // The kernel's divisions are exact for few elements, whether or not they are in a window.
            layout.entries = layout.entries.min(aligned_entries(group_bytes / (tile.0 * tile.1 * self.size)));
            Layout { mirrored, ..layout }
        };
        let whole_inputs = 1 + usize::from(work.operation == Operation::Add);
        let elements = (group_bytes - (1 << 10)) / self.size / whole_inputs;
        if work.overlaps {
            let most = if work.is_mirrored() { 2 * elements } else { self.limit * 7 / 8 / self.size };
            if work.m.saturating_mul(work.n) <= most {
                return Some(cut((work.m, work.n), false)).filter(|layout| layout.entry_bytes <= self.limit);
            }
            let side = even_part(work.m, elements.isqrt());
            return work.is_mirrored().then(|| cut((side, side), true));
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
        let ([a, x, _], group_bytes) = (&work.views, 18 << 10);
        let elements = (36 << 10).min(self.limit * 2 / 3) / self.size;
        let rows = even_part(work.m, if a.runs_along_rows() { 32 } else { 64 }.max(elements / (work.n + 3)));
        let terms = even_part(work.n, elements / (rows + 1));
        let mut a = Self::window(a, (rows, terms), |run| if a.runs_along_rows() { self.spread(run) } else { run });
        a.slot = if rows < 32 { self.spread(a.slot) } else { a.slot };
        let y = Window { pitch: rows, slot: if terms < work.n { 2 * rows } else { rows } };
        self.fill((rows, terms), [a, Self::window(x, (terms, 1), |run| run), y], work.m.div_ceil(rows), group_bytes)
    }

    fn solve(&self, work: &Work) -> Layout {
        let c = &work.views[2];
        let cut = |rows: usize, columns: usize| {
            let is_odd = rows >= 24;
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
            self.fill((rows, columns), windows, work.n.div_ceil(columns), 28 << 10)
        };
        let limit = self.limit.min(56 << 10);
        let whole = (work.m <= 128).then(|| [128, 64, 32].map(|most| cut(work.m, even_part(work.n, most))));
        let in_tiles = [(32, 64), (32, 32), (16, 32)].into_iter().filter(|&(rows, _)| rows < work.m);
        let mut choices =
            whole.into_iter().flatten().chain(in_tiles.map(|(rows, most)| cut(rows, even_part(work.n, most))));
        choices.find(|layout| layout.entry_bytes <= limit).expect("the smallest fits in any device's local memory")
    }
}
