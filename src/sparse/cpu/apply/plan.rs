//! What is prepared for many products with one operator: a layout, which depends only on the pattern, and its values.

use super::block_lines;
use super::sliced::{Builder, Columns, Copying, ROW_COST, Sliced};
use super::sliced_products::SlicedMatrix;
use crate::cpu::check::Checked;
use crate::cpu::shares::{tasks_for, threads_for};
use crate::cpu::sources::{Expansion, SourcedRows, TransposedBlocks, source_type};
use crate::problem::{Budget, DenseKinds, Form, Operator, Stored};
use invar_base::Result;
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
    narrow: Option<Sliced>,
    /// For vectors, in place of all those: the transpose of BSR, which needs no index for each element.
    blocks: Option<TransposedBlocks>,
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
        if form == Form::PLAIN.transposed() && block_lines::has_small_blocks(matrix) && !operands.matrices {
            return Ok(Self { blocks: Some(TransposedBlocks::new(matrix)?), ..layout });
        }
        let expansion = (!operator.is_stored_rows()).then(|| Expansion::new(matrix, form)).transpose()?;
        let rows = expansion.as_ref().map_or_else(|| SourcedRows::stored(matrix, form), SourcedRows::expanded);
        let is_small = Builder::suits(rows.pattern);
        if operands.vectors && is_small && budget.take(part_bytes) {
            layout.sliced = Some(slice(rows, Columns::Shared)?);
        }
        let keeps_rows =
            expansion.is_some() && (operands.matrices || layout.sliced.is_none()) && budget.take(part_bytes);
        if operands.narrow && is_small && budget.take(part_bytes) {
            layout.narrow = Some(slice(rows, Columns::Apart)?);
        }
        layout.rows = expansion.filter(|_| keeps_rows);
        Ok(layout)
    }

    pub fn bytes(&self) -> usize {
        let parts = [
            self.sliced.as_ref().map(Sliced::bytes),
            self.rows.as_ref().map(Expansion::bytes),
            self.narrow.as_ref().map(Sliced::bytes),
            self.blocks.as_ref().map(TransposedBlocks::bytes),
        ];
        parts.into_iter().flatten().sum()
    }
}

/// It holds the values as they were, for each part of its layout.
pub struct ApplyPlan {
    layout: Arc<ApplyLayout>,
    sliced_values: Option<HostBlock>,
    row_values: Option<HostBlock>,
    narrow_values: Option<HostBlock>,
    block_values: Option<HostBlock>,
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
                narrow_values: layout.narrow.as_ref().map(|narrow| narrow.sources.gather(stored)).transpose()?,
                block_values: layout.blocks.as_ref().map(|blocks| blocks.gather(stored)).transpose()?,
                layout,
            })
        }
    }

    /// Of its values.
    pub fn bytes(&self) -> usize {
        [&self.sliced_values, &self.row_values, &self.narrow_values, &self.block_values]
            .into_iter()
            .flatten()
            .map(HostBlock::bytes)
            .sum()
    }

    #[inline]
    pub(super) fn sliced(&self) -> Option<SlicedMatrix<'_>> {
        Some(SlicedMatrix { layout: self.layout.sliced.as_ref()?, values: self.sliced_values.as_ref()? })
    }

    /// The operator in CSR, with the types of `like`.
    #[inline]
    pub(super) fn rows(&self, like: &Stored) -> Option<Operator> {
        Some(self.layout.rows.as_ref()?.with_values(self.row_values.as_ref()?, like.value_type))
    }

    #[inline]
    pub(super) fn has_blocks(&self) -> bool {
        self.block_values.is_some()
    }

    #[inline]
    pub(super) fn has_rows(&self) -> bool {
        self.row_values.is_some()
    }

    #[inline]
    pub(super) fn narrow(&self) -> Option<SlicedMatrix<'_>> {
        Some(SlicedMatrix { layout: self.layout.narrow.as_ref()?, values: self.narrow_values.as_ref()? })
    }

    /// The operator in BSR, with the types of `like`.
    #[inline]
    pub(super) fn blocks(&self, like: &Stored) -> Option<Operator> {
        Some(self.layout.blocks.as_ref()?.with_values(self.block_values.as_ref()?, like))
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

fn slice(csr: SourcedRows, columns: Columns) -> Result<Sliced> {
    let mut builder = Builder::new(csr, columns)?;
    // SAFETY: each row is in one chunk, and no column is renamed.
    unsafe {
        for_each_chunk(csr.pattern, &mut |rows| builder.group(rows).and_then(|()| builder.end_chunk()))?;
        builder.finish(Copying { backwards: false, names: None })
    }
}
