//! The launches of each stage of a product.
//!
//! Short rows take two passes, with one work-item for each: one counts, and one writes columns and values. A survey
//! puts each other row on one of three lists, by its work: one for a sub-group, and two for a whole group. Three passes
//! then count those rows' entries, write their sorted columns, and sum their values. Accumulators live in local memory,
//! so scratch is a few words for each row, and under a tight limit for each row of a panel.
//!
//! The lists' lengths and any fault stay on the device, in the status record, so no stage has to wait for another.
//!
//! Each unsafe method needs the product that the launches were carved for, with that scratch and the arrays that the
//! step uses on the device. The steps come in order: `estimate`, then `count`, and then any of the others.

pub(super) mod replay;
pub(super) mod short;

pub use replay::Map;

use super::programs::{GROUP_SIZE, Variant, entries_per_group};
use super::records::{CsrRecord, Scalars, ValuesTarget};
use super::scan::Scan;
use super::status::{List, Report, Status};
use super::{StatusBuffer, grid, groups};
use crate::problem::{Carver, Csr, DenseResult, Fill, Product};
use invar_base::{Addr, Result, Scalar};
use invar_runtime::gpu::{Channel, Grid, SUB_GROUP_SIZE};
use invar_runtime::kernel_struct;
use short::Method;

/// The fewest rows in a panel, whatever the budget, and the most that lists of 32-bit numbers can hold.
const MIN_PANEL: usize = 128;
const MAX_PANEL: usize = 1 << 30;

/// Splits that any panel has room for, besides one for each row. A row has at most `SPLITS_PER_ROW`.
const SPARE_SPLITS: usize = 1 << 14;
const SPLITS_PER_ROW: usize = 31;
/// The spare splits take at most an eighth of the budget.
const BUDGET_PER_SPARE_SPLIT: usize = 8 * size_of::<Split>();

kernel_struct! {
    /// A product, and one panel of its rows.
    pub struct Panel {
        a: CsrRecord,
        b: CsrRecord,
        c: CsrRecord,
        d: CsrRecord,
        report: Report,
        /// The diagonals of C that are computed.
        lowest: i64,
        highest: i64,
        /// Whether D adds to the pattern, and to the values.
        united: u32,
        added: u32,
        /// The rows that the lists describe.
        first_row: i64,
        rows: u32,
        split_capacity: u32,
        /// A u16 for each row, or null if no row is short.
        lengths: Addr,
        surveys: Addr,
        lists: Addr,
        splits: Addr,
    }

    /// One more group's part in the sums of a long row.
    pub struct Split {
        row: u32,
        part: u32,
    }
}

/// The size of what a survey records for each row: two columns, and then 8 bytes. Kernels check it.
pub(super) fn survey_bytes(index_bytes: usize) -> usize {
    2 * index_bytes + 8
}

/// Where a product's scratch is, and what the host knows of it.
#[derive(Clone, Copy)]
pub struct ProductLaunches {
    pub status: StatusBuffer,
    /// Rows are surveyed this many at a time. With several panels, each pass surveys them again.
    panel_rows: usize,
    split_capacity: usize,
    lengths: Addr,
    surveys: Addr,
    lists: Addr,
    splits: Addr,
    /// Whether short rows may have kernels of their own.
    has_short: bool,
    /// The status after the survey, if the host has had to wait for it.
    seen: Option<Status>,
}

impl ProductLaunches {
    /// Takes room for a product of this shape, at most `budget` bytes together with `count_bytes` if it can.
    pub fn carve(carver: &mut Carver, product: &Product, budget: usize) -> Self {
        let spare_splits = SPARE_SPLITS.min(budget / BUDGET_PER_SPARE_SPLIT);
        let with_panel = |carver: &mut Carver, panel_rows: usize| {
            let split_capacity = (panel_rows * SPLITS_PER_ROW).min(panel_rows + spare_splits);
            Self {
                status: StatusBuffer::carve(carver),
                panel_rows,
                split_capacity,
                lengths: carver.take(panel_rows, size_of::<u16>()),
                surveys: carver.take(panel_rows, survey_bytes(product.a.index_type.size())),
                lists: carver.take(panel_rows, 2 * size_of::<u32>()),
                splits: carver.take(split_capacity, size_of::<Split>()),
                has_short: true,
                seen: None,
            }
        };
        let fits = |panel_rows| {
            let mut trial = Carver::new(Addr::NULL);
            with_panel(&mut trial, panel_rows).count_bytes() + trial.used() <= budget
        };
        let mut panel_rows = product.a.rows.clamp(1, MAX_PANEL);
        while panel_rows > MIN_PANEL && !fits(panel_rows) {
            panel_rows -= panel_rows / 4;
        }
        with_panel(carver, panel_rows)
    }

    /// The scratch that [`Self::count`] needs.
    pub fn count_bytes(&self) -> usize {
        Scan::bytes(self.panel_rows).next_multiple_of(Carver::ALIGN)
    }

    fn panels(&self, product: &Product) -> usize {
        product.a.rows.div_ceil(self.panel_rows).max(1)
    }

    fn short_rows(&self, channel: &Channel, product: &Product) -> Option<Method> {
        Method::choose(channel.capabilities(), product).filter(|_| self.has_short)
    }

    fn panel(&self, channel: &mut Channel, product: &Product, c: CsrRecord, number: usize) -> Result<Panel> {
        let first_row = number * self.panel_rows;
        Ok(Panel {
            a: (&product.a).into(),
            b: (&product.b).into(),
            c,
            d: product.addend.map(|addend| (&addend.d).into()).unwrap_or_default(),
            report: self.status.report(channel)?,
            lowest: product.band.lowest,
            highest: product.band.highest,
            united: product.united().is_some().into(),
            added: product.added().is_some().into(),
            first_row: first_row as i64,
            rows: self.panel_rows.min(product.a.rows - first_row) as u32,
            split_capacity: self.split_capacity as u32,
            lengths: self.short_rows(channel, product).map_or(Addr::NULL, |_| self.lengths),
            surveys: self.surveys,
            lists: self.lists,
            splits: self.splits,
        })
    }

    /// Surveys the rows, if one panel holds them.
    ///
    /// # Safety
    /// The status has been cleared, and the operands checked under it, B and D for their order too.
    pub unsafe fn estimate(&self, channel: &mut Channel, product: &Product) -> Result<()> {
        let panel = self.panel(channel, product, CsrRecord::default(), 0)?;
        // SAFETY: the patterns are checked, and the lists are empty.
        if self.panels(product) == 1 { unsafe { self.survey(channel, product, &panel) } } else { Ok(()) }
    }

    unsafe fn survey(&self, channel: &mut Channel, product: &Product, panel: &Panel) -> Result<()> {
        let device = channel.capabilities();
        let rows = panel.rows as usize;
        // A full share makes the fewest atomics, and a small one spreads a small matrix over the device.
        let share = (rows / (8 * device.compute_units)).next_power_of_two().clamp(16, GROUP_SIZE);
        let entries = entries_per_group(device, &product.a) as u32;
        let kernel = Variant::Plan.kernel(channel, &product.a, "survey");
        // SAFETY: the scratch has a length, a survey and a place on the lists for each row of the panel.
        unsafe {
            if let Some(method) = self.short_rows(channel, product) {
                method.count(channel, panel, &product.a)?;
            }
            channel.launch(&kernel, groups(rows.div_ceil(share)), &[panel, &(share as u32), &entries])
        }
    }

    /// Calls `pass` with each panel and its number, once its lists are ready.
    unsafe fn for_each_panel(
        &self,
        channel: &mut Channel,
        product: &Product,
        c: &Csr,
        mut pass: impl FnMut(&mut Channel, &Panel, usize) -> Result<()>,
    ) -> Result<()> {
        let panels = self.panels(product);
        for number in 0..panels {
            let panel = self.panel(channel, product, c.into(), number)?;
            if panels > 1 {
                // SAFETY: the estimate had the patterns checked, and the lists are emptied first.
                unsafe {
                    self.status.clear_survey(channel)?;
                    self.survey(channel, product, &panel)?;
                }
            }
            pass(channel, &panel, number)?;
        }
        Ok(())
    }

    /// The status after the survey of this panel, if the host has seen it.
    fn seen(&self, panel: &Panel) -> Option<Status> {
        self.seen.filter(|_| i64::from(panel.rows) == panel.a.rows)
    }

    /// The length of a list, or a bound on it.
    fn listed(&self, panel: &Panel, list: List) -> usize {
        match (self.seen(panel), list) {
            (Some(seen), _) => seen.listed[list as usize] as usize,
            (None, List::Splits) => self.split_capacity,
            (None, _) => panel.rows as usize,
        }
    }

    /// For the kernels that give a row to a sub-group or a group. It has no groups if no row is listed.
    fn team_grid(&self, channel: &Channel, panel: &Panel, variant: Variant) -> Grid {
        let for_groups: usize =
            [List::Heavy, List::Group, List::Splits].map(|list| self.listed(panel, list)).iter().sum();
        let items = for_groups * GROUP_SIZE + self.listed(panel, List::SubGroup) * SUB_GROUP_SIZE;
        if items == 0 { groups(0) } else { grid(channel, items, variant.resident()) }
    }

    /// Writes C's row offsets.
    ///
    /// # Safety
    /// See the module. `scratch` is `count_bytes` on the device.
    pub unsafe fn count(&self, channel: &mut Channel, product: &Product, c: &Csr, scratch: Addr) -> Result<()> {
        let kernel = Variant::Pattern.kernel(channel, c, "count_rows");
        // SAFETY: each panel writes the offsets after its own rows, and the scratch holds the totals of a panel's scan.
        unsafe {
            self.for_each_panel(channel, product, c, |channel, panel, number| {
                let first_row = panel.first_row as usize;
                let rows = first_row..first_row + panel.rows as usize;
                // The grid covers every row, since the kernel also copies the lengths of the short ones.
                channel.launch(
                    &kernel,
                    grid(channel, rows.len() * GROUP_SIZE, Variant::Pattern.resident()),
                    &[panel],
                )?;
                let mut scan = Scan::new(panel.report, panel.c, rows.clone(), scratch);
                if number > 0 {
                    scan.carry_in = self.status.nnz(number - 1);
                }
                scan.carry_out = self.status.nnz(number);
                if rows.end == c.rows {
                    scan.capacity = c.offset_type.capacity(c.base);
                }
                scan.launch(channel, c)
            })
        }
    }

    /// Where the count leaves nnz(C), in 64 bits.
    pub fn nnz_on_device(&self, product: &Product) -> Addr {
        self.status.nnz(self.panels(product) - 1)
    }

    /// Waits for the steps so far, and returns the status.
    unsafe fn wait_for_status(&mut self, channel: &mut Channel, like: &Csr) -> Result<Status> {
        // SAFETY: the status is in the product's scratch.
        Ok(*self.seen.insert(unsafe { self.status.read(channel, like) }?))
    }

    /// Waits for the count, and returns nnz(C).
    ///
    /// # Safety
    /// The scratch is on the device.
    pub unsafe fn nnz(&mut self, channel: &mut Channel, product: &Product) -> Result<usize> {
        // SAFETY: the status is in the scratch.
        let status = unsafe { self.wait_for_status(channel, &product.a) }?;
        Ok(status.nnz[(self.panels(product) - 1) % 2])
    }

    /// Writes C's columns, its values or both.
    ///
    /// # Safety
    /// See the module. C has the offsets that a count of this product gives.
    pub unsafe fn fill(&self, channel: &mut Channel, product: &Product, c: &Csr, what: Fill) -> Result<()> {
        let beta = product.addend.map_or(Scalar::ZERO, |addend| addend.beta);
        let scalars = Scalars::new(c.value_type, product.alpha, beta);
        let target = ValuesTarget { row_stride: 0, column_stride: 0, scalars };
        // SAFETY: the kernels write within C's offsets, and do nothing if its arrays are shorter than those say.
        unsafe {
            self.for_each_panel(channel, product, c, |channel, panel, _| {
                if let Some(method) = self.short_rows(channel, product) {
                    let longest = self.seen(panel).map(|seen| seen.longest_short as usize);
                    method.write(channel, panel, &scalars, c, longest, what)?;
                }
                let [pattern, values] =
                    [Variant::Pattern, Variant::Values].map(|kind| self.team_grid(channel, panel, kind));
                if what != Fill::Values && pattern.groups > 0 {
                    channel.launch(&Variant::Pattern.kernel(channel, c, "write_columns"), pattern, &[panel])?;
                }
                if what != Fill::Pattern && values.groups > 0 {
                    channel.launch(&Variant::Values.kernel(channel, c, "sum_rows"), values, &[panel, &target])?;
                }
                Ok(())
            })
        }
    }

    /// Writes a dense result. It needs no count and reads no list, since every row takes the same chunks.
    ///
    /// # Safety
    /// See the module. The result is on the device, and has the product's shape.
    pub unsafe fn fill_dense(&self, channel: &mut Channel, product: &Product, c: &DenseResult) -> Result<()> {
        let mut panel = self.panel(channel, product, CsrRecord { values: c.values, ..CsrRecord::default() }, 0)?;
        panel.added = (c.beta != Scalar::ZERO).into();
        let scalars = Scalars::new(product.a.value_type, product.alpha, c.beta);
        let target = ValuesTarget { row_stride: c.row_stride, column_stride: c.column_stride, scalars };
        let chunks_per_row = product.b.cols.div_ceil(entries_per_group(channel.capabilities(), &product.a));
        let items = product.a.rows.saturating_mul(chunks_per_row).saturating_mul(GROUP_SIZE);
        let grid = grid(channel, items, 4 * Variant::Dense.resident());
        // SAFETY: the kernel writes only elements of the result, at these strides.
        unsafe { channel.launch(&Variant::Dense.kernel(channel, &product.a, "sum_rows"), grid, &[&panel, &target]) }
    }
}
