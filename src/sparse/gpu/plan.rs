//! The launches of each stage of a product.

use super::programs::{GROUP_SIZE, Source, entries_per_group};
use super::records::{List, Matrix, ProductRecord, Scalars, StatusRecord, ValuesTarget};
use super::short::Method;
use super::status::Scan;
use super::{Status, grid};
use crate::problem::{Carver, Csr, Dense, Fill, Product};
use invar_base::{Addr, Result, Scalar};
use invar_runtime::gpu::{Channel, Grid, KernelArg, SUB_GROUP_SIZE};

/// The fewest rows in a panel, whatever the budget, and the most that lists of 32-bit numbers can hold.
const MIN_PANEL: usize = 128;
const MAX_PANEL: usize = 1 << 30;

/// Splits that any panel has room for, besides one for each row. A row has at most `SPLITS_PER_ROW`.
const SPARE_SPLITS: usize = 1 << 14;
const SPLITS_PER_ROW: usize = 31;

#[derive(Clone, Copy)]
pub struct Plan {
    pub status: Status,
    /// Rows are surveyed this many at a time. With several panels, each pass surveys them again.
    panel: usize,
    split_capacity: usize,
    lengths: Addr,
    surveys: Addr,
    lists: Addr,
    splits: Addr,
    /// Whether short rows may have kernels of their own.
    has_short: bool,
    /// The status after the count, if the host has had to wait for it.
    seen: Option<StatusRecord>,
}

impl Plan {
    /// Takes room for a product of this shape, at most `budget` bytes together with `count_bytes` if it can.
    pub fn carve(carver: &mut Carver, product: &Product, budget: usize) -> Self {
        let with_panel = |carver: &mut Carver, panel: usize| {
            let split_capacity = (panel * SPLITS_PER_ROW).min(panel + SPARE_SPLITS.min(budget / 64));
            Self {
                status: Status::carve(carver),
                panel,
                split_capacity,
                lengths: carver.take(panel, size_of::<u16>()),
                surveys: carver.take(panel, 2 * product.a.index_type.size() + 8),
                lists: carver.take(panel, 2 * size_of::<u32>()),
                splits: carver.take(split_capacity, 2 * size_of::<u32>()),
                has_short: true,
                seen: None,
            }
        };
        let mut panel = product.a.rows.clamp(1, MAX_PANEL);
        loop {
            let mut trial = Carver::new(Addr::NULL);
            if with_panel(&mut trial, panel).count_bytes() + trial.used() <= budget || panel <= MIN_PANEL {
                return with_panel(carver, panel);
            }
            panel -= panel / 4;
        }
    }

    /// The scratch that [`Plan::count`] needs.
    pub fn count_bytes(&self) -> usize {
        Scan::bytes(self.panel).next_multiple_of(Carver::ALIGN)
    }

    fn panels(&self, product: &Product) -> usize {
        product.a.rows.div_ceil(self.panel).max(1)
    }

    fn short_rows(&self, channel: &Channel, product: &Product) -> Option<Method> {
        Method::choose(channel.capabilities(), product).filter(|_| self.has_short)
    }

    fn record(&self, channel: &mut Channel, product: &Product, c: Matrix, panel: usize) -> Result<ProductRecord> {
        let first_row = panel * self.panel;
        Ok(ProductRecord {
            first_row,
            rows: self.panel.min(product.a.rows - first_row) as u32,
            split_capacity: self.split_capacity as u32,
            lengths: self.short_rows(channel, product).map_or(Addr::NULL, |_| self.lengths),
            surveys: self.surveys,
            lists: self.lists,
            splits: self.splits,
            ..unlisted(channel, self.status, product, c)?
        })
    }

    /// Surveys the rows, if one panel holds them. The status has been cleared, and B and D checked for order.
    pub fn estimate(&self, channel: &mut Channel, product: &Product) -> Result<()> {
        let record = self.record(channel, product, Matrix::default(), 0)?;
        if self.panels(product) == 1 { self.survey(channel, product, &record) } else { Ok(()) }
    }

    fn survey(&self, channel: &mut Channel, product: &Product, record: &ProductRecord) -> Result<()> {
        if let Some(method) = self.short_rows(channel, product) {
            method.count(channel, record, &product.a)?;
        }
        let (a, rows, device) = (&product.a, record.rows as usize, channel.capabilities());
        // A full share makes the fewest atomics, and a small one spreads a small matrix over the device.
        let share = (rows / (8 * device.compute_units)).next_power_of_two().clamp(16, GROUP_SIZE);
        let grid = Grid { groups: rows.div_ceil(share), group_size: GROUP_SIZE, local_bytes: 0 };
        let [share, entries] = [share, entries_per_group(device, a)].map(|n| n as u32);
        unsafe { channel.launch(&Source::Plan.kernel(channel, a, "survey"), grid, &[record, &share, &entries]) }
    }

    /// Calls `pass` for each panel, with its lists ready.
    fn for_each_panel(
        &self,
        channel: &mut Channel,
        (product, c): (&Product, &Csr),
        mut pass: impl FnMut(&mut Channel, &ProductRecord, usize) -> Result<()>,
    ) -> Result<()> {
        let panels = self.panels(product);
        (0..panels).try_for_each(|panel| {
            let record = self.record(channel, product, c.into(), panel)?;
            if panels > 1 {
                self.status.clear_lists(channel)?;
                self.survey(channel, product, &record)?;
            }
            pass(channel, &record, panel)
        })
    }

    /// The status after the survey of this panel, if the host has seen it.
    fn seen(&self, record: &ProductRecord) -> Option<StatusRecord> {
        self.seen.filter(|_| record.rows as usize == record.matrices[0].rows)
    }

    /// The length of a list, or a bound on it.
    fn listed(&self, record: &ProductRecord, list: List) -> usize {
        match (self.seen(record), list) {
            (Some(seen), _) => seen.listed[list as usize] as usize,
            (None, List::Splits) => self.split_capacity,
            (None, _) => record.rows as usize,
        }
    }

    /// For the kernels that give a row to a sub-group or a group.
    fn team_grid(&self, channel: &Channel, record: &ProductRecord, source: Source) -> Grid {
        let groups: usize = [List::Heavy, List::Group, List::Splits].map(|list| self.listed(record, list)).iter().sum();
        let items = groups * GROUP_SIZE + self.listed(record, List::SubGroup) * SUB_GROUP_SIZE;
        Grid {
            groups: if items == 0 { 0 } else { grid(channel, items, source.resident()).groups },
            ..grid(channel, 0, 1)
        }
    }

    /// Writes C's row offsets. `scratch` is `count_bytes` of device memory.
    pub fn count(&self, channel: &mut Channel, product: &Product, c: &Csr, scratch: Addr) -> Result<()> {
        let kernel = Source::Pattern.kernel(channel, c, "count_rows");
        self.for_each_panel(channel, (product, c), |channel, record, panel| {
            // It also copies the lengths of the short rows.
            let groups = grid(channel, record.rows as usize * GROUP_SIZE, Source::Pattern.resident());
            unsafe { channel.launch(&kernel, groups, &[record]) }?;
            let rows = record.first_row..record.first_row + record.rows as usize;
            let capacity = if rows.end == c.rows { c.offset_type.capacity(c.base) } else { usize::MAX };
            let carry = [if panel == 0 { Addr::NULL } else { self.status.nnz(panel - 1) }, self.status.nnz(panel)];
            self.status.scan(channel, c, c.into(), Scan { rows, totals: scratch, carry, capacity })
        })
    }

    /// Where the count leaves nnz(C), in 64 bits.
    pub fn nnz_on_device(&self, product: &Product) -> Addr {
        self.status.nnz(self.panels(product) - 1)
    }

    /// Waits for the count, and returns nnz(C).
    pub fn nnz(&mut self, channel: &mut Channel, product: &Product) -> Result<usize> {
        let seen = self.seen.insert(self.status.read(channel, &product.a)?).nnz;
        Ok(seen[(self.panels(product) - 1) % 2])
    }

    /// Waits for the survey, and returns the number of terms, if one panel holds all the rows.
    pub fn terms(&mut self, channel: &mut Channel, product: &Product) -> Result<Option<usize>> {
        let terms = self.seen.insert(self.status.read(channel, &product.a)?).terms;
        Ok((self.panels(product) == 1).then_some(terms))
    }

    /// Writes C's columns, its values or both.
    pub fn fill(&self, channel: &mut Channel, product: &Product, c: &Csr, what: Fill) -> Result<()> {
        let beta = product.addend.map_or(Scalar::ZERO, |addend| addend.beta);
        let target =
            ValuesTarget { row_stride: 0, column_stride: 0, scalars: Scalars::new(c.value_type, product.alpha, beta) };
        self.for_each_panel(channel, (product, c), |channel, record, _| {
            if let Some(method) = self.short_rows(channel, product) {
                let longest = self.seen(record).map(|seen| seen.longest_short as usize);
                method.write(channel, (record, &target.scalars), (c, longest), what)?;
            }
            let [pattern, values] =
                [Source::Pattern, Source::Values].map(|source| self.team_grid(channel, record, source));
            if what != Fill::Values && pattern.groups > 0 {
                unsafe { channel.launch(&Source::Pattern.kernel(channel, c, "write_columns"), pattern, &[record]) }?;
            }
            if what != Fill::Pattern && values.groups > 0 {
                unsafe { channel.launch(&Source::Values.kernel(channel, c, "sum_rows"), values, &[record, &target]) }?;
            }
            Ok(())
        })
    }

    /// Surveys the rows again, so that teams take them all.
    pub(super) fn list_all_rows(&mut self, channel: &mut Channel, product: &Product) -> Result<()> {
        (self.has_short, self.seen) = (false, None);
        self.status.clear_lists(channel)?;
        self.estimate(channel, product)
    }

    /// Runs the pass that makes a map.
    pub(super) fn map(&self, channel: &mut Channel, product: &Product, c: &Csr, target: &dyn KernelArg) -> Result<()> {
        self.for_each_panel(channel, (product, c), |channel, record, _| unsafe {
            channel.launch(
                &Source::Map.kernel(channel, c, "sum_rows"),
                self.team_grid(channel, record, Source::Map),
                &[record, target],
            )
        })
    }
}

/// A product with no panel or lists.
fn unlisted(channel: &mut Channel, status: Status, product: &Product, c: Matrix) -> Result<ProductRecord> {
    let d = product.addend.map(|addend| (&addend.d).into()).unwrap_or_default();
    Ok(ProductRecord {
        matrices: [(&product.a).into(), (&product.b).into(), c, d],
        report: status.report(channel)?,
        lowest: product.band.lowest,
        highest: product.band.highest,
        united: product.united().is_some().into(),
        added: product.added().is_some().into(),
        first_row: 0,
        rows: 0,
        split_capacity: 0,
        lengths: Addr::NULL,
        surveys: Addr::NULL,
        lists: Addr::NULL,
        splits: Addr::NULL,
    })
}

/// Writes a dense result. It needs no survey: every row takes the same chunks.
pub fn fill_dense(channel: &mut Channel, status: Status, product: &Product, c: &Dense) -> Result<()> {
    let record = unlisted(channel, status, product, Matrix { values: c.values, ..Matrix::default() })?;
    let record = ProductRecord { added: (c.beta != Scalar::ZERO).into(), ..record };
    let scalars = Scalars::new(product.a.value_type, product.alpha, c.beta);
    let target = ValuesTarget { row_stride: c.row_stride, column_stride: c.column_stride, scalars };
    let chunks = product.b.cols.div_ceil(entries_per_group(channel.capabilities(), &product.a));
    let grid =
        grid(channel, product.a.rows.saturating_mul(chunks).saturating_mul(GROUP_SIZE), 4 * Source::Dense.resident());
    unsafe { channel.launch(&Source::Dense.kernel(channel, &product.a, "sum_rows"), grid, &[&record, &target]) }
}
