//! A plan for triangular solves.
//!
//! A row's level is one more than the highest among the rows that it needs. The rows of one level are independent, so
//! they are summed as `sliced` does it, and the diagonal is applied as a reciprocal.
//!
//! Threads share the levels that outweigh the wait for each other. They keep the unknowns in the order in which they
//! are found, so that no two write the same cache line, and put them in y at the end. To save waits, a row that only
//! its neighbours hold back, like the later unknowns of a mesh node, joins their level, in a chain for one thread.

use super::direct::Vectors;
use super::entries::{Pattern, for_each_entry};
use super::lanes::Baseline;
use super::lockstep::in_lockstep;
use super::sliced::{Builder, ROW_COST, Sliced};
use super::{expand, threads_for};
use crate::cpu::arrays::Array;
use crate::problem::Band;
use crate::problem::spblas::{Operator, Stored};
use invar_base::{Result, try_filled, try_vec};
use invar_host::by_isa;
use invar_host::memory::HostBlock;
use invar_host::number::Element;
use invar_host::shares::{boundary, lengths_to_starts};
use invar_host::simd::Simd;
use invar_host::simd::register::Register;
use invar_host::{isa, pool};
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
    /// The threads that it was made for, if there are several, and the slot of each row.
    shared: Shared,
}

impl SolvePlan {
    /// `None` for an operator that is better solved as it is stored.
    ///
    /// # Safety
    /// The module's contract. The operator is square, and of a triangular or diagonal form.
    pub unsafe fn new(operator: &Operator) -> Result<Option<Self>> {
        // SAFETY: the caller's promise.
        if operator.form.blockwise { Ok(None) } else { unsafe { typed!(operator.stored.value_type, plan)(operator) } }
    }

    pub(super) fn is_shared(&self) -> bool {
        self.shared.is_some()
    }

    /// # Safety
    /// The vectors are the operator's, and `V` its type.
    pub(super) unsafe fn solve<V: Element>(&self, alpha: V, vectors: Vectors<V>) -> Result<()> {
        let sweep = by_isa!(isa::selected()?, { avx2: sweep::<invar_host::simd::avx2::Ymm, V>, portable: sweep::<Baseline, V> });
        let Some((parts, slots)) = &self.shared else {
            // SAFETY: the caller's promise.
            unsafe { sweep(self, 0..self.sliced.chunks(), alpha, vectors) };
            return Ok(());
        };
        let (room, stages) = (HostBlock::new(slots.len() * size_of::<V>())?, self.sliced.chunks() / parts);
        let unknowns = Array::<V>::new(room.addr());
        // SAFETY: the caller's promise. A chunk writes its own slots, and reads those of earlier stages or its own.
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
            let (reciprocals, by_slot) = (Array::<V>::new(plan.reciprocals.addr()), plan.is_shared());
            // SAFETY: the caller's promise; a row reads only unknowns of earlier groups.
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

unsafe fn plan<V: Element>(operator: &Operator) -> Result<Option<SolvePlan>> {
    let (form, len) = (operator.form, operator.shape().0);
    let off_diagonal =
        if form.how.band.highest <= 0 { Band { highest: -1, ..Band::ALL } } else { Band { lowest: 1, ..Band::ALL } };
    // SAFETY: the caller's promise; the copy is valid, and has as many rows as there are reciprocals.
    unsafe {
        let strict = expand(&Operator { form: form.within(off_diagonal), ..*operator })?;
        if !Builder::suits(&strict.stored) {
            return Ok(None);
        }
        let mut pivots = try_filled(V::ZERO, len)?;
        for_each_entry(operator, 0..operator.stored.majors() as i64, |row, column, value: V| {
            if row == column {
                pivots[row as usize] = pivots[row as usize] + value;
            }
        });
        // A tiny or a huge pivot divides well, but its reciprocal overflows or loses digits.
        if pivots.iter().any(|&pivot| pivot != V::ZERO && !pivot.is_moderate()) {
            return Ok(None);
        }
        let (builder, shared) = schedule(&strict.stored, form.is_lower())?;
        let sliced = builder.finish::<V>(false, !form.is_lower(), shared.as_ref().map(|(_, slots)| &slots[..]))?;
        let reciprocals = HostBlock::new(len * size_of::<V>())?;
        for (slot, &row) in (0..).zip(&sliced.rows) {
            Array::new(reciprocals.addr()).set(slot, V::ONE.divide(pivots[row as usize]));
        }
        Ok(Some(SolvePlan { sliced, reciprocals, shared }))
    }
}

/// The rows by level, and in each level by number.
struct Levels {
    rows: Vec<u32>,
    /// The end of each level in `rows`, and its cost.
    levels: Vec<(usize, usize)>,
    /// The place of each row in its chain.
    links: Vec<u8>,
}

impl Levels {
    /// Every level of a window is above those of the windows before it.
    unsafe fn new(strict: &Stored, lower: bool, window: usize, longest_chain: usize) -> Result<Self> {
        let (pattern, len) = (Pattern::new(strict), strict.rows);
        let (mut level_of, mut levels) = (try_filled(0u32, len)?, try_vec::<(usize, usize)>(len)?);
        let (mut links, mut floor, mut spent) = (try_filled(0u8, len)?, 0, 0);
        // The rows of the chain that the last row is in, and their level.
        let (mut chain, mut chain_level) = (0, 0);
        for row in (0..len).map(|step| if lower { step } else { len - 1 - step }) {
            let (mut level, mut follows, mut cost) = (floor, false, ROW_COST);
            // SAFETY: the caller vouches for the matrix.
            for needed in unsafe { pattern.row(row as i64).map(|at| pattern.column(at) as usize) } {
                if needed.abs_diff(row) <= chain {
                    follows = true;
                } else {
                    level = level.max(level_of[needed] as usize + 1);
                }
                cost += 1;
            }
            (level, chain) = match follows {
                true if level <= chain_level && chain < longest_chain => (chain_level, chain + 1),
                true => (level.max(chain_level + 1), 1),
                false => (level, 1),
            };
            (links[row], chain_level) = (chain as u8 - 1, level);
            if level == levels.len() {
                levels.push((0, 0));
            }
            (level_of[row], levels[level], spent) =
                (level as u32, (levels[level].0 + 1, levels[level].1 + cost), spent + cost);
            if spent >= window {
                (floor, spent) = (levels.len(), 0);
            }
        }
        lengths_to_starts(levels.iter_mut().map(|level| &mut level.0));
        let mut rows = try_filled(0, len)?;
        for (row, &level) in (0..).zip(&level_of) {
            rows[levels[level as usize].0] = row;
            levels[level as usize].0 += 1;
        }
        Ok(Self { rows, levels, links })
    }

    /// Gives the builder whole chains of one level: the first row of each, then the second, and so on.
    unsafe fn append(&self, builder: &mut Builder, rows: &[u32]) -> Result<()> {
        let mut group = try_vec(rows.len())?;
        for link in 0..=rows.iter().map(|&row| self.links[row as usize]).max().unwrap_or(0) {
            group.clear();
            group.extend(rows.iter().filter(|&&row| self.links[row as usize] == link));
            // SAFETY: the caller's promise.
            unsafe { builder.group(group.iter().copied())? };
        }
        Ok(())
    }

    fn iter(&self) -> impl Iterator<Item = (&[u32], usize)> {
        let starts = [0].into_iter().chain(self.levels.iter().map(|level| level.0));
        starts.zip(&self.levels).map(|(start, &(end, cost))| (&self.rows[start..end], cost))
    }

    /// The time that `parts` threads would take, in entries.
    fn shared_cost(&self, parts: usize) -> usize {
        let level = |&(_, cost): &(usize, usize)| cost.min(cost / parts + STAGE_COST);
        self.levels.iter().map(level).sum::<usize>() + ROW_COST * self.rows.len() / parts + 4 * STAGE_COST
    }
}

type Shared = Option<(usize, Vec<u32>)>;

unsafe fn schedule(strict: &Stored, lower: bool) -> Result<(Builder<'_>, Shared)> {
    let cost = strict.len + ROW_COST * strict.rows;
    let parts = threads_for(cost)?;
    // SAFETY: the caller vouches for the matrix. Each row is in one level, and each level's rows ascend.
    unsafe {
        let whole = (parts > 1).then(|| Levels::new(strict, lower, usize::MAX, LONGEST_CHAIN)).transpose()?;
        if let Some(whole) = whole.filter(|whole| LEAST_GAIN * whole.shared_cost(parts) as f64 <= cost as f64) {
            return schedule_shared(strict, lower, &whole, parts);
        }
        let mut builder = Builder::new(strict, true)?;
        Levels::new(strict, lower, WINDOW, 1)?.iter().try_for_each(|(rows, _)| builder.group(rows.iter().copied()))?;
        builder.end_chunk().map(|()| (builder, None))
    }
}

/// A stage is one level that the parts share, or a series of levels for the first part alone.
unsafe fn schedule_shared<'a>(
    strict: &'a Stored,
    lower: bool,
    whole: &Levels,
    parts: usize,
) -> Result<(Builder<'a>, Shared)> {
    let (pattern, mut builder) = (Pattern::new(strict), Builder::new(strict, false)?);
    let is_shared = |cost: usize| cost / parts + STAGE_COST < cost;
    let mut levels = whole.iter().peekable();
    // SAFETY: the caller's promise.
    unsafe {
        while let Some((mut rows, cost)) = levels.next() {
            if !is_shared(cost) {
                whole.append(&mut builder, rows)?;
                if levels.peek().is_none_or(|next| is_shared(next.1)) {
                    (0..parts).try_for_each(|_| builder.end_chunk())?;
                }
                continue;
            }
            let mut spent = 0;
            for part in 1..=parts {
                let mut taken = 0;
                let splits_chain =
                    |at: usize| 0 < at && at < rows.len() && whole.links[rows[at - usize::from(!lower)] as usize] != 0;
                while spent < boundary(cost, part, parts) || splits_chain(taken) {
                    (spent, taken) = (spent + pattern.row(rows[taken].into()).count() + ROW_COST, taken + 1);
                }
                whole.append(&mut builder, &rows[..taken])?;
                builder.end_chunk()?;
                rows = &rows[taken..];
            }
        }
    }
    let mut slots = try_filled(0, strict.rows)?;
    (0..).zip(&builder.rows).for_each(|(slot, &row)| slots[row as usize] = slot);
    Ok((builder, Some((parts, slots))))
}
