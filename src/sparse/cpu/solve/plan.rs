//! A plan for triangular solves: a layout, which depends only on the pattern, and its values.
//!
//! The rows of one level are independent, so they are summed as `sliced` does it. Threads keep the unknowns in the order in
//! which they are found, so that no two write the same cache line, and put them in y at the end.

use super::levels::{Sharing, schedule};
use super::lockstep::in_lockstep;
use super::pivots::Pivots;
use super::triangle::{Divisor, remainder};
use crate::cpu::apply::sliced::{Builder, Copying, Ending, Sliced, TimesVector};
use crate::cpu::apply::{Baseline, Vectors};
use crate::cpu::arrays::Array;
use crate::cpu::check::Checked;
use crate::cpu::compiled_for;
use crate::cpu::elements::product;
use crate::cpu::shares::for_each_share;
use crate::cpu::sources::{Expansion, SourcedRows, source_type};
use crate::problem::{Band, Budget, Form, Stored};
use invar_base::Result;
use invar_host::memory::HostBlock;
use invar_host::number::Element;
use invar_host::shares::boundary;
use invar_host::simd::Simd;
use invar_host::simd::register::Register;
use invar_host::{by_isa, isa, pool};
use std::ops::Range;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

/// The most that a plan keeps for a row, besides the inverse of its pivot.
const ROW_BYTES: usize = 32;

pub struct SolveLayout {
    /// The entries off the diagonal. For threads, each stage has a chunk for each, and columns are numbered by slot.
    sliced: Sliced,
    /// `None` for a diagonal of ones.
    pivots: Option<Pivots>,
    /// `None` if it was made for one thread.
    shared: Option<Sharing>,
}

impl SolveLayout {
    /// `None` for a matrix that is better solved as it is stored, or whose plan would not fit the budget. It must be square,
    /// and the form triangular or diagonal.
    pub fn new(matrix: &Checked, form: Form, budget: Budget) -> Result<Option<Self>> {
        let Band { lowest, highest } = form.how.band;
        assert!(matrix.rows == matrix.cols && (lowest >= 0 || highest <= 0));
        assert!(form.how.direct.is_some() != form.how.mirrored.is_some());
        let entry_bytes = matrix.index_type.size() + source_type(matrix).size() + matrix.value_type.size();
        let row_bytes = (matrix.shape().rows + 1).saturating_mul(ROW_BYTES + matrix.value_type.size());
        if form.blockwise || !budget.has(matrix.elements().saturating_mul(entry_bytes).saturating_add(row_bytes)) {
            return Ok(None);
        }
        let off_diagonal =
            if highest <= 0 { Band { highest: -1, ..Band::ALL } } else { Band { lowest: 1, ..Band::ALL } };
        let strict = Expansion::new(matrix, form.within(off_diagonal))?;
        if !Builder::suits(strict.pattern()) {
            return Ok(None);
        }
        let (builder, shared) = schedule(SourcedRows::expanded(&strict), form.is_lower())?;
        let names = shared.as_ref().map(|shared| &shared.slots[..]);
        // SAFETY: a shared schedule is one for renamed columns.
        let sliced = unsafe { builder.finish(Copying { backwards: !form.is_lower(), names }) }?;
        let pivots = (!form.is_unit()).then(|| Pivots::new(matrix, form)).transpose()?;
        Ok(Some(Self { sliced, pivots, shared }))
    }

    pub fn bytes(&self) -> usize {
        let slot_bytes = self.shared.as_ref().map_or(0, |shared| size_of_val(&*shared.slots));
        self.sliced.bytes() + self.pivots.as_ref().map_or(0, Pivots::bytes) + slot_bytes
    }
}

/// The inverse of each slot's pivot, unless one is not moderate.
///
/// # Safety
/// As for [`SolvePlan::new`]. `V` is the matrix's type.
unsafe fn invert<V: Element>(rows: &[u32], pivots: &Pivots, stored: &Stored) -> Result<Option<HostBlock>> {
    let isa = isa::selected()?;
    let block = HostBlock::new(rows.len() * size_of::<V>())?;
    let inverses = Array::<V>::new(block.addr());
    let are_moderate = AtomicBool::new(true);
    for_each_share(rows.len(), 2 * rows.len(), &|slots| {
        compiled_for(
            isa,
            #[inline(always)]
            || {
                for slot in slots {
                    // SAFETY: the pivots are this matrix's, and each share has its own slots.
                    unsafe {
                        match Divisor::new(pivots.get::<V>(stored, rows[slot as usize] as usize), false) {
                            Divisor::Inverse(inverse) => inverses.set(slot, inverse),
                            _ => are_moderate.store(false, Relaxed),
                        }
                    }
                }
            },
        )
    })?;
    Ok(are_moderate.into_inner().then_some(block))
}

/// It holds the values as they were. None of its pivots is 0.
pub struct SolvePlan {
    layout: Arc<SolveLayout>,
    values: HostBlock,
    /// Of the pivots, for each slot, unless the diagonal is ones.
    inverses: Option<HostBlock>,
}

impl SolvePlan {
    /// `None` if some pivot must be divided by.
    ///
    /// # Safety
    /// The layout was made from the pattern of this matrix, whose values the host can read.
    pub unsafe fn new(layout: Arc<SolveLayout>, stored: &Stored) -> Result<Option<Self>> {
        // SAFETY: the layout's sources are of this matrix's elements, and this is their type.
        unsafe {
            let inverses = match &layout.pivots {
                None => None,
                Some(pivots) => match typed!(stored.value_type, invert)(&layout.sliced.rows, pivots, stored)? {
                    None => return Ok(None),
                    inverses => inverses,
                },
            };
            Ok(Some(Self { values: layout.sliced.sources.gather(stored)?, inverses, layout }))
        }
    }

    /// Of its values.
    pub fn bytes(&self) -> usize {
        self.values.bytes() + self.inverses.as_ref().map_or(0, HostBlock::bytes)
    }

    pub(super) fn is_shared(&self) -> bool {
        self.layout.shared.is_some()
    }

    /// # Safety
    /// The vectors are the operator's, and `V` its type.
    pub(super) unsafe fn solve<V: Element>(&self, alpha: V, vectors: Vectors<V>) -> Result<()> {
        let sweep = by_isa!(isa::selected()?, {
            avx2: sweep::<invar_host::simd::avx2::Ymm, V>,
            portable: sweep::<Baseline, V>,
        });
        let chunks = self.layout.sliced.chunks();
        let Some(Sharing { parts, slots }) = &self.layout.shared else {
            // SAFETY: the vectors are the operator's, and one thread takes the chunks in order.
            unsafe { sweep(self, 0..chunks, alpha, vectors) };
            return Ok(());
        };
        let room = HostBlock::new(slots.len() * size_of::<V>())?;
        let stages = chunks / parts;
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

/// Turns each row's sum into its unknown.
#[derive(Clone, Copy)]
struct Unknowns<V> {
    alpha: V,
    vectors: Vectors<V>,
    inverses: Option<Array<V>>,
    /// Whether y is in the order of the slots.
    by_slot: bool,
}

impl<V: Element> Ending<V> for Unknowns<V> {
    #[inline(always)]
    unsafe fn finish(self, slot: usize, row: i64, sum: V) {
        // SAFETY: the row has an element in each vector, and each slot has an inverse.
        unsafe {
            let mut unknown = remainder(self.alpha, self.vectors.x.get(row), sum);
            if let Some(inverses) = self.inverses {
                unknown = product(unknown, inverses.get(slot as i64));
            }
            self.vectors.y.set(if self.by_slot { slot as i64 } else { row }, unknown)
        }
    }
}

unsafe fn sweep<R: Register, V: Element>(plan: &SolvePlan, chunks: Range<usize>, alpha: V, vectors: Vectors<V>) {
    R::Simd::outline(
        #[inline(always)]
        move || {
            let inverses = plan.inverses.as_ref().map(|inverses| Array::<V>::new(inverses.addr()));
            let unknowns = Unknowns { alpha, vectors, inverses, by_slot: plan.is_shared() };
            // SAFETY: a row reads only unknowns of earlier groups.
            unsafe { plan.layout.sliced.sweep(&plan.values, chunks, TimesVector::<R, V, _>::new(vectors.y, unknowns)) }
        },
    )
}
