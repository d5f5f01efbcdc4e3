//! A plan for triangular solves.
//!
//! A row's level is one more than the highest among the rows that it needs. The rows of one level are independent, so
//! they are summed as `sliced` does it, and the diagonal is applied as a reciprocal.

use super::direct::Vectors;
use super::entries::{Pattern, for_each_entry};
use super::expand;
use super::number::Number;
use super::sliced::{Builder, ROW_COST, Sliced};
use crate::base::{Result, try_filled, try_vec};
use crate::cpu::isa;
use crate::cpu::memory::HostBlock;
use crate::cpu::simd::{Simd, portable::Portable};
use crate::cpu::sparse::arrays::Array;
use crate::problem::sparse::Band;
use crate::problem::spblas::{Operator, Stored};
use std::ops::Range;

/// Levels are counted within windows of rows of about this cost, so that x and y are still read nearly in order.
const WINDOW: usize = 1 << 16;

/// It holds the values as they were.
pub struct SolvePlan {
    /// The entries off the diagonal.
    sliced: Sliced,
    /// For each slot.
    reciprocals: HostBlock,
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

    /// # Safety
    /// The vectors are the operator's, and `V` its type.
    pub(super) unsafe fn solve<V: Number>(&self, alpha: V, vectors: Vectors<V>) -> Result<()> {
        let sweep = match isa::selected()?.kind() {
            #[cfg(target_arch = "x86_64")]
            crate::base::settings::IsaName::Avx2 | crate::base::settings::IsaName::Avx512 => {
                sweep::<crate::cpu::simd::avx2::Avx2, V>
            }
            _ => sweep::<Portable, V>,
        };
        // SAFETY: the caller's promise.
        unsafe { sweep(self, 0..self.sliced.chunks(), alpha, vectors) };
        Ok(())
    }
}

unsafe fn sweep<S: Simd, V: Number>(plan: &SolvePlan, chunks: Range<usize>, alpha: V, Vectors { x, y }: Vectors<V>) {
    S::outline(
        #[inline(always)]
        move || {
            let reciprocals = Array::<V>::new(plan.reciprocals.addr());
            // SAFETY: the caller's promise; a row reads only unknowns of earlier groups.
            unsafe {
                plan.sliced.sweep(
                    chunks,
                    y,
                    #[inline(always)]
                    |slot, row, sum| y.set(row, (alpha * x.get(row) - sum) * reciprocals.get(slot as i64)),
                )
            }
        },
    )
}

unsafe fn plan<V: Number>(operator: &Operator) -> Result<Option<SolvePlan>> {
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
        // A tiny pivot divides well, but its reciprocal overflows.
        if pivots.iter().any(|&pivot| pivot != V::ZERO && V::ONE.over(pivot).magnitude().is_infinite()) {
            return Ok(None);
        }
        let sliced = schedule(&strict.stored, form.is_lower())?.finish::<V>(false, !form.is_lower())?;
        let reciprocals = HostBlock::new(len * size_of::<V>())?;
        for (slot, &row) in (0..).zip(&sliced.rows) {
            Array::new(reciprocals.addr()).set(slot, V::ONE.over(pivots[row as usize]));
        }
        Ok(Some(SolvePlan { sliced, reciprocals }))
    }
}

unsafe fn schedule(strict: &Stored, lower: bool) -> Result<Builder<'_>> {
    let (pattern, len) = (Pattern::new(strict), strict.rows as u32);
    let (mut builder, mut levels, mut window) =
        (Builder::new(strict)?, try_filled(0u32, strict.rows)?, try_vec(strict.rows)?);
    // Every level of a window is above those of the windows before it.
    let (mut floor, mut top, mut cost) = (0, 0, 0);
    for step in 0..len {
        let row = if lower { step } else { len - 1 - step };
        // SAFETY: the caller vouches for the matrix, and each row joins one group.
        unsafe {
            let entries = pattern.row(row.into());
            cost += entries.clone().count() + ROW_COST;
            let level = entries.map(|at| levels[pattern.column(at) as usize] + 1).fold(floor, u32::max);
            (levels[row as usize], top) = (level, top.max(level));
            window.push(u64::from(level) << 32 | u64::from(row));
            if cost >= WINDOW || step + 1 == len {
                window.sort_unstable();
                for level in window.chunk_by(|one, other| one >> 32 == other >> 32) {
                    builder.group(level.iter().map(|&key| key as u32))?;
                }
                builder.end_chunk()?;
                window.clear();
                (floor, cost) = (top + 1, 0);
            }
        }
    }
    Ok(builder)
}
