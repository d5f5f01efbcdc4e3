//! What is prepared for many products with one operator: a layout, which depends only on the pattern, and its values.

use super::block_lines;
use super::panels::RowOrder;
use super::sliced::{Builder, Columns, Copying, ROW_COST, Sliced};
use crate::cpu::check::Checked;
use crate::cpu::entries::Pattern;
use crate::cpu::heap::HeapMatrix;
use crate::cpu::shares::{tasks_for, threads_for};
use crate::cpu::sources::{Expansion, SourcedRows, Sources, source_type};
use crate::problem::{Budget, DenseKinds, Form, Operator, Parts, Stored};
use invar_base::{Result, try_vec};
use invar_host::memory::HostBlock;
use invar_host::shares::boundary;
use std::ops::Range;
use std::sync::Arc;

/// The rows that are sorted together cost at most this, which keeps their part of y in the first cache.
const CHUNK: usize = 1 << 13;
/// The most that a copy keeps for a row: its number, and its series or its offset.
const ROW_BYTES: usize = 16;

#[derive(Default)]
pub struct ApplyLayout {
    /// For vectors.
    sliced: Option<Sliced>,
    /// For matrices, unless the operator's rows are the stored ones.
    rows: Option<Expansion>,
    /// For narrow row-major matrices.
    order: Option<RowOrder>,
}

impl ApplyLayout {
    /// It has those of its parts that fit the budget, with their values.
    pub fn new(matrix: &Checked, form: Form, operands: DenseKinds, mut budget: Budget) -> Result<Self> {
        let operator = matrix.under(form);
        let entry_bytes = matrix.index_type.size() + source_type(matrix).size() + matrix.value_type.size();
        let row_bytes = (operator.shape().rows + 1).saturating_mul(ROW_BYTES);
        let part_bytes = Expansion::most_entries(&operator).saturating_mul(entry_bytes).saturating_add(row_bytes);
        let mut layout = Self::default();
        let is_best_as_stored = block_lines::is_plain_and_small(&operator) && (!operands.matrices || operands.narrow);
        if is_best_as_stored || !budget.has(part_bytes) {
            return Ok(layout);
        }
        let expansion = (!operator.is_stored_rows()).then(|| Expansion::new(matrix, form)).transpose()?;
        let rows = expansion.as_ref().map_or_else(|| SourcedRows::stored(matrix, form), SourcedRows::expanded);
        let is_small = Builder::suits(rows.pattern);
        if operands.vectors && is_small && budget.take(part_bytes) {
            layout.sliced = Some(slice(rows)?);
        }
        let keeps_rows =
            expansion.is_some() && (operands.matrices || layout.sliced.is_none()) && budget.take(part_bytes);
        if operands.narrow && is_small && is_irregular(rows.pattern) && budget.take(part_bytes) {
            layout.order = Some(order(rows)?);
        }
        layout.rows = expansion.filter(|_| keeps_rows);
        Ok(layout)
    }

    pub fn bytes(&self) -> usize {
        let parts = [
            self.sliced.as_ref().map(Sliced::bytes),
            self.rows.as_ref().map(Expansion::bytes),
            self.order.as_ref().map(RowOrder::bytes),
        ];
        parts.into_iter().flatten().sum()
    }
}

/// It holds the values as they were, for each part of its layout.
pub struct ApplyPlan {
    layout: Arc<ApplyLayout>,
    sliced_values: Option<HostBlock>,
    row_values: Option<HostBlock>,
    ordered_values: Option<HostBlock>,
}

impl ApplyPlan {
    /// # Safety
    /// The layout was made from the pattern of this matrix, whose values the host can read.
    pub unsafe fn new(layout: Arc<ApplyLayout>, stored: &Stored) -> Result<Self> {
        // SAFETY: the sources of each part are of this matrix's elements.
        unsafe {
            Ok(Self {
                sliced_values: layout.sliced.as_ref().map(|sliced| sliced.sources.gather(stored)).transpose()?,
                row_values: layout.rows.as_ref().map(|rows| rows.gather(stored)).transpose()?,
                ordered_values: layout.order.as_ref().map(|order| order.sources.gather(stored)).transpose()?,
                layout,
            })
        }
    }

    /// Of its values.
    pub fn bytes(&self) -> usize {
        [&self.sliced_values, &self.row_values, &self.ordered_values].into_iter().flatten().map(HostBlock::bytes).sum()
    }

    #[inline]
    pub(super) fn sliced(&self) -> Option<(&Sliced, &HostBlock)> {
        self.layout.sliced.as_ref().zip(self.sliced_values.as_ref())
    }

    /// The operator in CSR, with the types of `like`.
    #[inline]
    pub(super) fn rows(&self, like: &Stored) -> Option<Operator> {
        Some(self.layout.rows.as_ref()?.with_values(self.row_values.as_ref()?, like.value_type))
    }

    #[inline]
    pub(super) fn has_rows(&self) -> bool {
        self.row_values.is_some()
    }

    #[inline]
    pub(super) fn order(&self) -> Option<(&RowOrder, &HostBlock)> {
        self.layout.order.as_ref().zip(self.ordered_values.as_ref())
    }
}

/// Cuts the rows into chunks of equal cost, which the threads can share equally.
fn for_each_chunk(csr: &Checked, visit: &mut dyn FnMut(Range<u32>) -> Result<()>) -> Result<()> {
    let cost_of = |row| csr.row(row).count() + ROW_COST;
    let cost = (0..csr.rows).map(cost_of).sum::<usize>();
    let chunks = cost.div_ceil(CHUNK).next_multiple_of(tasks_for(cost, threads_for(cost)?));
    let mut row = 0;
    let mut spent = 0;
    for chunk in 1..=chunks {
        let first = row;
        let allowed = boundary(cost, chunk, chunks);
        // A row goes to the chunk that its middle falls in.
        while row < csr.rows && spent + cost_of(row) / 2 < allowed {
            spent += cost_of(row);
            row += 1;
        }
        visit(first as u32..row as u32)?;
    }
    Ok(())
}

fn slice(csr: SourcedRows) -> Result<Sliced> {
    let mut builder = Builder::new(csr, Columns::InOrder)?;
    // SAFETY: each row is in one chunk, and no column is renamed.
    unsafe {
        for_each_chunk(csr.pattern, &mut |rows| builder.group(rows).and_then(|()| builder.end_chunk()))?;
        builder.finish(Copying { backwards: false, names: None })
    }
}

/// Whether the rows' lengths are so hard to foresee that sorting them repays the loss of their order in X. The
/// branch predictor is modelled by the length that last followed the same two.
fn is_irregular(csr: &Checked) -> bool {
    const ENTRIES_PER_SURPRISE: usize = 20;
    const SIDE: usize = 32;
    let mut followers = vec![[0; SIDE]; SIDE];
    let mut before_last = 0;
    let mut last = 0;
    let mut surprises = 0;
    for len in (0..csr.rows).map(|row| csr.row(row).count()) {
        let predicted = std::mem::replace(&mut followers[before_last % SIDE][last % SIDE], len);
        surprises += usize::from(predicted != len);
        before_last = last;
        last = len;
    }
    ENTRIES_PER_SURPRISE * surprises > csr.len + ROW_COST * csr.rows
}

fn order(source: SourcedRows) -> Result<RowOrder> {
    let csr = source.pattern;
    let len_of = |row: u32| csr.row(row as usize).count();
    let mut rows = try_vec(csr.rows)?;
    let mut starts = vec![0];
    for_each_chunk(csr, &mut |chunk| {
        rows.extend(chunk.clone());
        rows[chunk.start as usize..].sort_unstable_by_key(|&row| (len_of(row), row));
        starts.try_reserve(1)?;
        starts.push(chunk.end);
        Ok(())
    })?;
    let mut places = try_vec(csr.rows)?;
    places.extend(rows.iter().map(|&row| len_of(row)));
    let copy = HeapMatrix::with_rows(**csr, &mut places, Parts::Pattern)?;
    let sources = Sources::new(copy.len, source.source_type)?;
    let [from, to] = [&**csr, &*copy].map(Pattern::new);
    for (&row, &place) in rows.iter().zip(&places) {
        for (place, at) in (place as i64..).zip(csr.row(row as usize)) {
            // SAFETY: the copy has room for the row at its place.
            unsafe {
                to.set_column(place, from.column(at));
                sources.integers().set(place, source.source(at));
            }
        }
    }
    // SAFETY: each row is in one chunk, so all have been copied.
    Ok(RowOrder { pattern: unsafe { copy.filled() }, sources, rows, starts })
}
