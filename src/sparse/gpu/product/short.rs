//! Short rows: the method that suits a product, and its two launches.
//!
//! Only the operands' sizes are known here, so the choice goes by the mean row. A row that turns out to be past the
//! limits is left to the survey, and a poor choice costs only time.

use super::Panel;
use crate::gpu::programs::{SHORT_GROUP_SIZE, Variant};
use crate::gpu::records::Scalars;
use crate::problem::{Csr, Fill, Parts, Product};
use invar_base::Result;
use invar_runtime::gpu::{Capabilities, Channel, Grid, Kernel};
use invar_runtime::kernel_struct;

/// The entries of A that one work-item can merge.
pub const MERGE_WAYS: usize = 8;
const MERGE_TERMS: usize = 64;

/// A short row is a long chain of loads, which only this many rows for each compute unit can hide.
const ROWS_PER_UNIT: usize = 300;

/// With longer rows, the tables would leave room for too few work-items.
const TABLE_LEN: usize = 40;
const TABLE_TERMS: usize = 1024;

/// Rows are merged if the mean one has no more entries of A than this, and no more terms than that.
const MERGED_MEAN_ENTRIES: f64 = 6.0;
const MERGED_MEAN_TERMS: f64 = 32.0;

/// Lanes that walk rows of B of this mean length gain more from the cache than from company.
const LONG_MEAN_RUN: f64 = 5.0;

kernel_struct! {
    pub struct Limits {
        /// The most entries of A, terms, and entries of C in a short row.
        entries: u32,
        terms: u32,
        len: u32,
        /// Of each table.
        slots: u32,
    }
}

#[derive(Clone, Copy)]
enum Accumulator {
    /// A merge of B's rows, in registers.
    Merge,
    /// A hash table for each row. The tables take these percentages of a compute unit's local memory.
    Table { counting: u32, writing: u32 },
}

#[derive(Clone, Copy)]
pub struct Method {
    accumulator: Accumulator,
    entries: usize,
    terms: usize,
    len: usize,
}

/// For a table of at most `len` columns.
fn slots(len: usize) -> usize {
    (2 * len).next_multiple_of(16)
}

/// A group's tables, for rows of at most `len` entries of `entry_bytes`.
fn table_bytes(len: usize, entry_bytes: usize) -> usize {
    SHORT_GROUP_SIZE * (slots(len) + (len + 1) * entry_bytes)
}

fn entry_bytes(like: &Csr) -> usize {
    like.index_type.size() + like.value_type.size()
}

impl Method {
    /// Neither method knows of D, and both number B's entries in 32 bits.
    pub fn choose(device: &Capabilities, product: &Product) -> Option<Self> {
        let Product { a, b, .. } = product;
        let mean_row = |csr: &Csr| csr.nnz as f64 / csr.rows.max(1) as f64;
        let mean_entries = mean_row(a);
        let mean_terms = mean_entries * mean_row(b);
        let suits = a.rows >= ROWS_PER_UNIT * device.compute_units && mean_terms <= TABLE_TERMS as f64 / 2.0;
        if !suits || product.addend.is_some() || !(1..=i32::MAX as usize).contains(&b.nnz) {
            return None;
        }
        if mean_entries <= MERGED_MEAN_ENTRIES && mean_terms <= MERGED_MEAN_TERMS {
            return Some(Self {
                accumulator: Accumulator::Merge,
                entries: MERGE_WAYS,
                terms: MERGE_TERMS,
                len: MERGE_TERMS,
            });
        }
        let len = (1..=TABLE_LEN).rfind(|&len| table_bytes(len, entry_bytes(a)) <= device.local_memory_bytes)?;
        // A row that is much heavier than the others would hold up its sub-group.
        let entries = ((2.0 * mean_entries) as usize).max(16);
        let terms = ((3.0 * mean_terms) as usize).clamp(MERGE_TERMS, TABLE_TERMS);
        let accumulator = if mean_row(b) >= LONG_MEAN_RUN {
            Accumulator::Table { counting: 56, writing: 56 }
        } else {
            Accumulator::Table { counting: 100, writing: 84 }
        };
        Some(Self { accumulator, entries, terms, len })
    }

    fn counting_kernel(&self, channel: &Channel, like: &Csr) -> Kernel {
        match self.accumulator {
            Accumulator::Merge => Variant::Merge(Parts::Pattern).kernel(channel, like, "count_short"),
            Accumulator::Table { counting, .. } => {
                Variant::Table(Parts::Pattern).kernel(channel, like, "count_short").with_local_percent(counting)
            }
        }
    }

    fn writing_kernel(&self, channel: &Channel, like: &Csr, parts: Parts) -> Kernel {
        match self.accumulator {
            Accumulator::Merge => Variant::Merge(parts).kernel(channel, like, "write_short"),
            Accumulator::Table { writing, .. } => {
                Variant::Table(parts).kernel(channel, like, "write_short").with_local_percent(writing)
            }
        }
    }

    /// For rows of at most `len` entries of `entry_bytes`.
    fn grid(&self, channel: &Channel, rows: u32, len: usize, entry_bytes: usize) -> Grid {
        let (groups_per_unit, local_bytes) = match self.accumulator {
            Accumulator::Merge => (32, 0),
            Accumulator::Table { .. } => (64, table_bytes(len, entry_bytes)),
        };
        let groups =
            (rows as usize).div_ceil(SHORT_GROUP_SIZE).min(groups_per_unit * channel.capabilities().compute_units);
        Grid { groups, group_size: SHORT_GROUP_SIZE, local_bytes }
    }

    fn limits(&self, len: usize) -> Limits {
        Limits { entries: self.entries as u32, terms: self.terms as u32, len: len as u32, slots: slots(len) as u32 }
    }

    /// Leaves the length of each short row of the panel, and marks the others.
    ///
    /// # Safety
    /// The panel's patterns are on the device, and it has room for the lengths.
    pub unsafe fn count(&self, channel: &mut Channel, panel: &Panel, like: &Csr) -> Result<()> {
        let grid = self.grid(channel, panel.rows, self.len, like.index_type.size());
        // SAFETY: the grid has local memory for tables within these limits, past which the kernel gives a row up.
        unsafe { channel.launch(&self.counting_kernel(channel, like), grid, &[panel, &self.limits(self.len)]) }
    }

    /// Writes the short rows of C, the longest of which may be known.
    ///
    /// # Safety
    /// The panel has been counted, and the arrays that `what` concerns are on the device.
    pub unsafe fn write(
        &self,
        channel: &mut Channel,
        panel: &Panel,
        scalars: &Scalars,
        c: &Csr,
        longest: Option<usize>,
        what: Fill,
    ) -> Result<()> {
        let len = longest.unwrap_or(self.len);
        if len == 0 {
            return Ok(());
        }
        let kernel = self.writing_kernel(channel, c, what.parts());
        let grid = self.grid(channel, panel.rows, len, entry_bytes(c));
        let writes_columns = u32::from(what != Fill::Values);
        // SAFETY: the grid has local memory for the longest row that was counted as short.
        unsafe { channel.launch(&kernel, grid, &[panel, &self.limits(len), scalars, &writes_columns]) }
    }
}
