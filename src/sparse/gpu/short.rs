//! Short rows: the method that suits a product, and its two launches.
//!
//! Only the operands' sizes are known here, so the choice goes by the mean row. A row that turns out to be past the
//! limits is left to the survey, and a poor choice costs only time.

use super::programs::{SHORT_GROUP_SIZE, Source};
use super::records::{ProductRecord, Scalars};
use crate::problem::{Csr, Fill, Product};
use invar_base::Result;
use invar_runtime::gpu::{Capabilities, Channel, Grid, Kernel, KernelArg};

/// The entries of A that one work-item can merge.
pub const MERGE_WAYS: usize = 8;
const MERGE_TERMS: usize = 64;

/// A short row is a long chain of loads, which only this many rows for each compute unit can hide.
const ROWS_PER_UNIT: usize = 300;

/// With longer rows, the tables would leave room for too few work-items.
const TABLE_LEN: usize = 40;
const TABLE_TERMS: usize = 1024;

#[repr(C)]
#[derive(Clone, Copy)]
struct Limits {
    entries: u32,
    terms: u32,
    len: u32,
    slots: u32,
}

impl KernelArg for Limits {}

#[derive(Clone, Copy)]
pub struct Method {
    merges: bool,
    entries: usize,
    terms: usize,
    len: usize,
    /// The percentage of a compute unit's local memory for the tables, when counting and when writing. Lanes that walk
    /// long rows of B gain more from the cache than from company.
    local_shares: [u32; 2],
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
        let (a, b) = (&product.a, &product.b);
        let mean = |csr: &Csr| csr.nnz as f64 / csr.rows.max(1) as f64;
        let (entries, terms) = (mean(a), mean(a) * mean(b));
        let suits = a.rows >= ROWS_PER_UNIT * device.compute_units && terms <= TABLE_TERMS as f64 / 2.0;
        if !suits || product.addend.is_some() || !(1..=i32::MAX as usize).contains(&b.nnz) {
            return None;
        }
        if entries <= 6.0 && terms <= 32.0 {
            return Some(Self {
                merges: true,
                entries: MERGE_WAYS,
                terms: MERGE_TERMS,
                len: MERGE_TERMS,
                local_shares: [0; 2],
            });
        }
        let len = (1..=TABLE_LEN).rfind(|&len| table_bytes(len, entry_bytes(a)) <= device.local_memory_bytes)?;
        // A row that is much heavier than the others would hold up its sub-group.
        let (entries, terms) =
            (((2.0 * entries) as usize).max(16), ((3.0 * terms) as usize).clamp(MERGE_TERMS, TABLE_TERMS));
        let local_shares = if mean(b) >= 5.0 { [56, 56] } else { [100, 84] };
        Some(Self { merges: false, entries, terms, len, local_shares })
    }

    fn kernel(&self, channel: &mut Channel, like: &Csr, values: bool, (entry, share): (&'static str, u32)) -> Kernel {
        if self.merges {
            return Source::Merge { values }.kernel(channel, like, entry);
        }
        Source::Table { values }.kernel(channel, like, entry).with_local_percent(share)
    }

    /// For rows of at most `len` entries of `entry_bytes`.
    fn launch_shape(&self, channel: &Channel, rows: u32, len: usize, entry_bytes: usize) -> (Grid, Limits) {
        let per_unit = if self.merges { 32 } else { 64 };
        let grid = Grid {
            groups: (rows as usize).div_ceil(SHORT_GROUP_SIZE).min(per_unit * channel.capabilities().compute_units),
            group_size: SHORT_GROUP_SIZE,
            local_bytes: if self.merges { 0 } else { table_bytes(len, entry_bytes) },
        };
        let [entries, terms, len, slots] = [self.entries, self.terms, len, slots(len)].map(|n| n as u32);
        (grid, Limits { entries, terms, len, slots })
    }

    /// Leaves the length of each short row of the panel, and marks the others.
    pub fn count(&self, channel: &mut Channel, record: &ProductRecord, like: &Csr) -> Result<()> {
        let (grid, limits) = self.launch_shape(channel, record.rows, self.len, like.index_type.size());
        let kernel = self.kernel(channel, like, false, ("count_short", self.local_shares[0]));
        unsafe { channel.launch(&kernel, grid, &[record, &limits]) }
    }

    /// Writes the short rows of C, the longest of which may be known.
    pub fn write(
        &self,
        channel: &mut Channel,
        (record, scalars): (&ProductRecord, &Scalars),
        (c, longest): (&Csr, Option<usize>),
        what: Fill,
    ) -> Result<()> {
        if longest == Some(0) {
            return Ok(());
        }
        let (grid, limits) = self.launch_shape(channel, record.rows, longest.unwrap_or(self.len), entry_bytes(c));
        let kernel = self.kernel(channel, c, what != Fill::Pattern, ("write_short", self.local_shares[1]));
        unsafe { channel.launch(&kernel, grid, &[record, &limits, scalars, &u32::from(what != Fill::Values)]) }
    }
}
