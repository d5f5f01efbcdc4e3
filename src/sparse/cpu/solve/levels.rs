//! A plan for triangular solves.
//!
//! A row's level is one more than the highest among the rows that it needs. The rows of one level are independent, so
//! they are summed as `sliced` does it, and the diagonal is applied as a reciprocal.
//!
//! Threads share the levels that outweigh the wait for each other. They keep the unknowns in the order in which they
//! are found, so that no two write the same cache line, and put them in y at the end. To save waits, a row that only
//! its neighbours hold back, like the later unknowns of a mesh node, joins their level, in a chain for one thread.

use super::lockstep::in_lockstep;
use crate::cpu::apply::sliced::{Builder, Columns, Copying, ROW_COST, Sliced};
use crate::cpu::apply::{Baseline, Vectors};
use crate::cpu::arrays::Array;
use crate::cpu::check::Checked;
use crate::cpu::convert::expand;
use crate::cpu::entries::for_each_entry;
use crate::cpu::shares::threads_for;
use crate::problem::{Band, Form, Parts};
use invar_base::{Result, try_filled, try_vec};
use invar_host::memory::HostBlock;
use invar_host::number::Element;
use invar_host::shares::{boundary, lengths_to_starts};
use invar_host::simd::Simd;
use invar_host::simd::register::Register;
use invar_host::{by_isa, isa, pool};
use std::ops::Range;

/// One thread counts levels within windows of rows of about this cost, so that x and y are read nearly in order.
const WINDOW: usize = 1 << 16;
/// What it costs, in entries, for threads to wait for each other.
const STAGE_COST: usize = 2000;
const LONGEST_CHAIN: usize = 6;
/// Threads must promise to be this much faster than one.
const LEAST_GAIN: f64 = 1.5;

/// It holds the values as they were.
pub struct SolvePlan {
    /// The entries off the diagonal. For threads, each stage has a chunk for each, and columns are numbered by slot.
    sliced: Sliced,
    /// For each slot.
    reciprocals: HostBlock,
    /// `None` if it was made for one thread.
    shared: Option<Sharing>,
}

struct Sharing {
    /// The threads that the plan was made for.
    parts: usize,
    /// The slot of each row.
    slots: Vec<u32>,
}

impl SolvePlan {
    /// `None` for a matrix that is better solved as it is stored. It must be square, and the form triangular or
    /// diagonal.
    pub fn new(matrix: &Checked, form: Form) -> Result<Option<Self>> {
        let Band { lowest, highest } = form.how.band;
        assert!(matrix.rows == matrix.cols && (lowest >= 0 || highest <= 0));
        assert!(form.how.direct.is_some() != form.how.mirrored.is_some());
        matrix.require(Parts::PatternAndValues)?;
        // SAFETY: the matrix is a triangular system with values, and this is their type.
        if form.blockwise { Ok(None) } else { unsafe { typed!(matrix.value_type, plan)(matrix, form) } }
    }

    pub(super) fn is_shared(&self) -> bool {
        self.shared.is_some()
    }

    /// # Safety
    /// The vectors are the operator's, and `V` its type.
    pub(super) unsafe fn solve<V: Element>(&self, alpha: V, vectors: Vectors<V>) -> Result<()> {
        let sweep = by_isa!(isa::selected()?, {
            avx2: sweep::<invar_host::simd::avx2::Ymm, V>,
            portable: sweep::<Baseline, V>,
        });
        let Some(Sharing { parts, slots }) = &self.shared else {
            // SAFETY: the vectors are the operator's, and one thread takes the chunks in order.
            unsafe { sweep(self, 0..self.sliced.chunks(), alpha, vectors) };
            return Ok(());
        };
        let room = HostBlock::new(slots.len() * size_of::<V>())?;
        let stages = self.sliced.chunks() / parts;
        let unknowns = Array::<V>::new(room.addr());
        // SAFETY: a chunk writes its own slots, and reads those of earlier stages or its own.
        let work = |stage, part| unsafe {
            let chunk = stage * parts + part;
            if stage < stages {
                return sweep(self, chunk..chunk + 1, alpha, Vectors { y: unknowns, ..vectors });
            }
            let [first, end] = [part, part + 1].map(|part| boundary(slots.len(), part, *parts));
            for (row, &slot) in (first as i64..).zip(&slots[first..end]) {
                vectors.y.set(row, unknowns.get(slot.into()));
            }
        };
        in_lockstep(pool::threads()?, *parts, stages + 1, &work)
    }
}

unsafe fn sweep<R: Register, V: Element>(
    plan: &SolvePlan,
    chunks: Range<usize>,
    alpha: V,
    Vectors { x, y }: Vectors<V>,
) {
    R::Simd::outline(
        #[inline(always)]
        move || {
            let reciprocals = Array::<V>::new(plan.reciprocals.addr());
            let by_slot = plan.is_shared();
            // SAFETY: a row reads only unknowns of earlier groups, and each slot has a reciprocal.
            unsafe {
                plan.sliced.sweep::<R, V>(
                    chunks,
                    y,
                    #[inline(always)]
                    |slot, row, sum| {
                        let unknown = (alpha * x.get(row) - sum) * reciprocals.get(slot as i64);
                        y.set(if by_slot { slot as i64 } else { row }, unknown)
                    },
                )
            }
        },
    )
}

/// # Safety
/// The matrix is a triangular system under the form, with values of type `V`.
unsafe fn plan<V: Element>(matrix: &Checked, form: Form) -> Result<Option<SolvePlan>> {
    let operator = matrix.under(form);
    let len = operator.shape().rows;
    let off_diagonal =
        if form.how.band.highest <= 0 { Band { highest: -1, ..Band::ALL } } else { Band { lowest: 1, ..Band::ALL } };
    let strict = expand(matrix, form.within(off_diagonal))?;
    if !Builder::suits(&strict) {
        return Ok(None);
    }
    let mut pivots = try_filled(V::ZERO, len)?;
    let add_to_pivot = |row: i64, column: i64, value: V| {
        if row == column {
            pivots[row as usize] = pivots[row as usize] + value;
        }
    };
    // SAFETY: the matrix is checked, and `V` is its type.
    unsafe { for_each_entry(&operator, 0..matrix.majors() as i64, add_to_pivot) };
    // A tiny or a huge pivot divides well, but its reciprocal overflows or loses digits.
    if pivots.iter().any(|&pivot| pivot != V::ZERO && !pivot.is_moderate()) {
        return Ok(None);
    }
    let (builder, shared) = schedule(&strict, form.is_lower())?;
    let names = shared.as_ref().map(|shared| &shared.slots[..]);
    // SAFETY: the copy has values of type `V`, and a shared schedule is one for renamed columns.
    let sliced = unsafe { builder.finish::<V>(Copying { conjugate: false, backwards: !form.is_lower(), names }) }?;
    let reciprocals = HostBlock::new(len * size_of::<V>())?;
    for (slot, &row) in (0..).zip(&sliced.rows) {
        // SAFETY: there are as many slots as rows.
        unsafe { Array::new(reciprocals.addr()).set(slot, V::ONE.divide(pivots[row as usize])) };
    }
    Ok(Some(SolvePlan { sliced, reciprocals, shared }))
}

#[derive(Clone, Copy, Default)]
struct Level {
    /// Where its rows end among those of all levels.
    end: usize,
    cost: usize,
}

/// The rows by level, and in each level by number.
struct Levels {
    rows: Vec<u32>,
    levels: Vec<Level>,
    /// The place of each row in its chain.
    links: Vec<u8>,
}

impl Levels {
    /// Every level of a window is above those of the windows before it.
    fn new(strict: &Checked, lower: bool, window: usize, longest_chain: usize) -> Result<Self> {
        let len = strict.rows;
        let mut level_of = try_filled(0u32, len)?;
        let mut levels = try_vec::<Level>(len)?;
        let mut links = try_filled(0u8, len)?;
        let mut floor = 0;
        let mut spent = 0;
        // The rows of the chain that the last row is in, and their level.
        let mut chain = 0;
        let mut chain_level = 0;
        for row in (0..len).map(|step| if lower { step } else { len - 1 - step }) {
            let mut level = floor;
            let mut follows = false;
            let mut cost = ROW_COST;
            for needed in strict.columns_of(row).map(|column| column as usize) {
                if needed.abs_diff(row) <= chain {
                    follows = true;
                } else {
                    level = level.max(level_of[needed] as usize + 1);
                }
                cost += 1;
            }
            let joins_chain = follows && level <= chain_level && chain < longest_chain;
            chain = if joins_chain { chain + 1 } else { 1 };
            if joins_chain {
                level = chain_level;
            } else if follows {
                level = level.max(chain_level + 1);
            }
            links[row] = chain as u8 - 1;
            chain_level = level;
            if level == levels.len() {
                levels.push(Level::default());
            }
            level_of[row] = level as u32;
            // Each end holds its level's length, then its start, and its end only once the rows are placed.
            levels[level].end += 1;
            levels[level].cost += cost;
            spent += cost;
            if spent >= window {
                floor = levels.len();
                spent = 0;
            }
        }
        lengths_to_starts(levels.iter_mut().map(|level| &mut level.end));
        let mut rows = try_filled(0, len)?;
        for (row, &level) in (0..).zip(&level_of) {
            rows[levels[level as usize].end] = row;
            levels[level as usize].end += 1;
        }
        Ok(Self { rows, levels, links })
    }

    /// Gives the builder whole chains of one level: the first row of each, then the second, and so on.
    ///
    /// # Safety
    /// The builder's matrix has these rows, which ascend and have not been given before.
    unsafe fn append(&self, builder: &mut Builder, rows: &[u32]) -> Result<()> {
        let mut group = try_vec(rows.len())?;
        for link in 0..=rows.iter().map(|&row| self.links[row as usize]).max().unwrap_or(0) {
            group.clear();
            group.extend(rows.iter().filter(|&&row| self.links[row as usize] == link));
            // SAFETY: the rows are the builder's matrix's, and each link's ascend.
            unsafe { builder.group(group.iter().copied())? };
        }
        Ok(())
    }

    fn iter(&self) -> impl Iterator<Item = (&[u32], usize)> {
        let starts = [0].into_iter().chain(self.levels.iter().map(|level| level.end));
        starts.zip(&self.levels).map(|(start, &Level { end, cost })| (&self.rows[start..end], cost))
    }

    /// The time that `parts` threads would take, in entries.
    fn shared_cost(&self, parts: usize) -> usize {
        let level = |&Level { cost, .. }| cost.min(cost / parts + STAGE_COST);
        self.levels.iter().map(level).sum::<usize>() + ROW_COST * self.rows.len() / parts + 4 * STAGE_COST
    }
}

/// Puts the rows of a strict triangle in the order in which they are solved, for several threads if that pays.
fn schedule(strict: &Checked, lower: bool) -> Result<(Builder<'_>, Option<Sharing>)> {
    let cost = strict.len + ROW_COST * strict.rows;
    let parts = threads_for(cost)?;
    if parts > 1 {
        let whole = Levels::new(strict, lower, usize::MAX, LONGEST_CHAIN)?;
        if LEAST_GAIN * whole.shared_cost(parts) as f64 <= cost as f64 {
            // SAFETY: these are the matrix's levels.
            return unsafe { schedule_shared(strict, lower, &whole, parts) };
        }
    }
    let mut builder = Builder::new(strict, Columns::InOrder)?;
    for (rows, _) in Levels::new(strict, lower, WINDOW, 1)?.iter() {
        // SAFETY: each row is in one level, and each level's rows ascend.
        unsafe { builder.group(rows.iter().copied()) }?;
    }
    builder.end_chunk().map(|()| (builder, None))
}

/// A stage is one level that the parts share, or a series of levels for the first part alone.
///
/// # Safety
/// The levels are the matrix's.
unsafe fn schedule_shared<'a>(
    strict: &'a Checked,
    lower: bool,
    whole: &Levels,
    parts: usize,
) -> Result<(Builder<'a>, Option<Sharing>)> {
    let mut builder = Builder::new(strict, Columns::Renamed)?;
    let is_shared = |cost: usize| cost / parts + STAGE_COST < cost;
    let mut levels = whole.iter().peekable();
    // SAFETY: each row is in one level, and is given to the builder once.
    unsafe {
        while let Some((mut rows, cost)) = levels.next() {
            if !is_shared(cost) {
                whole.append(&mut builder, rows)?;
                if levels.peek().is_none_or(|&(_, next_cost)| is_shared(next_cost)) {
                    (0..parts).try_for_each(|_| builder.end_chunk())?;
                }
                continue;
            }
            let mut spent = 0;
            for part in 1..=parts {
                let mut taken = 0;
                // A chain runs towards higher rows in a lower triangle, and towards lower ones in an upper.
                let later_of_neighbours = |cut: usize| rows[if lower { cut } else { cut - 1 }] as usize;
                let splits_chain =
                    |cut: usize| 0 < cut && cut < rows.len() && whole.links[later_of_neighbours(cut)] != 0;
                while spent < boundary(cost, part, parts) || splits_chain(taken) {
                    spent += strict.row(rows[taken] as usize).count() + ROW_COST;
                    taken += 1;
                }
                whole.append(&mut builder, &rows[..taken])?;
                builder.end_chunk()?;
                rows = &rows[taken..];
            }
        }
    }
    let mut slots = try_filled(0, strict.rows)?;
    (0..).zip(&builder.rows).for_each(|(slot, &row)| slots[row as usize] = slot);
    Ok((builder, Some(Sharing { parts, slots })))
}
