//! Locates and stages the operands of a validated call, and runs its kernel on the device that suits them.
//!
//! What cannot run in place runs as strided *series* of entries, through `Call::stream_many`.

use crate::{BatchOperand, Group, Job, LateScalar, Matrices, Source, Types};
use invar_base::{Addr, Operand, Result, Status};
use invar_host::memory::Scratch;
use invar_runtime::{Attempt, Call, Device, Located, Needs, Place, View};

/// The validated groups of one call, each with `N` operands.
pub struct Batch<'a, G, const N: usize> {
    types: Types,
    pub(crate) sources: &'a [Source; N],
    kernel: fn(Job<G>) -> Result<()>,
}

/// Consecutive entries of one group whose operands are evenly spaced, each within one allocation.
pub(crate) struct Series<const N: usize> {
    /// The group's position.
    pub group: usize,
    pub count: usize,
    pub operands: [Located; N],
}

impl<'a, G: Group<N>, const N: usize> Batch<'a, G, N> {
    #[inline(always)]
    pub(crate) fn new(types: Types, sources: &'a [Source; N], kernel: fn(Job<G>) -> Result<()>) -> Self {
        Self { types, sources, kernel }
    }

    /// Runs `kernel` on all the entries of `groups`, in one job or in several. It may fail with `InvalidData` only if it has
    /// computed every entry whose own data is sound, and the call then fails once all the others have been too.
    ///
    /// # Safety
    /// The groups come from one `Validator` with these types, and `sources` are its sources in the order of the groups'
    /// operands. The memory that they describe is valid for as long as the lifetime rule demands, and no entry's output
    /// shares an element with another entry.
    #[inline(always)]
    pub unsafe fn run(
        call: &mut Call,
        types: Types,
        sources: &[Source; N],
        groups: &mut [G],
        kernel: fn(Job<G>) -> Result<()>,
    ) -> Result<()> {
        call.allow_capture();
        let batch = Batch::new(types, sources, kernel);
        match groups {
            [] => Ok(()),
            [group] if !sources.iter().any(|source| source.is_table) => batch.run_strided(call, group),
            _ => batch.run_tables(call, groups),
        }
    }

    pub(crate) fn needs(&self) -> Needs {
        Needs::arithmetic(self.types.data)
    }

    /// # Safety
    /// The groups are this batch's or parts of them, and the device that the call is on can reach their operands.
    #[inline(always)]
    pub(crate) unsafe fn run_kernel(&self, call: &mut Call, groups: &[G]) -> Result<()> {
        // SAFETY: `run` was given validated groups, and they are now within the device's reach.
        match (self.kernel)(unsafe { Job::new(call, self.types, groups) }) {
            Err(error) if error.status() == Status::InvalidData => call.fail_at_end(error),
            outcome => outcome?,
        }
        Ok(())
    }

    /// All `count` matrices of operand `index`, which has no table.
    #[inline(always)]
    pub(crate) fn strided(&self, index: usize, operand: &BatchOperand, count: usize) -> Result<Operand> {
        let Matrices::Strided { base, stride } = operand.matrices else { unreachable!("its source is not a table") };
        self.sources[index].matrices(operand, base, count, stride)
    }

    #[inline(always)]
    fn run_strided(&self, call: &mut Call, group: &G) -> Result<()> {
        let mut is_plain = true;
        for (operand, source) in group.operands().iter().zip(self.sources) {
            is_plain &= operand.is_empty() || is_plainly_valid(operand, source, group.count());
        }
        if is_plain && call.run_on_heap_alone()? {
            // SAFETY: the call is on the CPU, and all memory is heap.
            return unsafe { self.run_kernel(call, std::slice::from_ref(group)) };
        }
        self.locate_and_stream(call, group)
    }

    #[inline(never)]
    fn locate_and_stream(&self, call: &mut Call, group: &G) -> Result<()> {
        let operands = group.operands();
        // A null or oversized operand is refused before any other is located, which may mean a wait.
        let unlocated: [_; N] =
            try_array(|index| Ok(Located::new(self.strided(index, &operands[index], group.count())?, Place::HEAP)))?;
        let located = try_array(|index| {
            let located = call.locate_elements(unlocated[index].operand, self.sources[index].alignment())?;
            Ok(Located { triangle: operands[index].triangle, ..located })
        })?;
        call.run_near(&located, self.needs())?;
        if group.scalars().into_iter().any(|scalar| LateScalar::of(scalar).is_some()) {
            return self.run_where_scalars_are(call, group, &located);
        }
        call.stream(group.count(), located, |call, entries, views| {
            // SAFETY: `stream` gives views that the call's device can reach.
            unsafe { self.run_kernel(call, &[self.in_views(group, entries.len(), views)]) }
        })
    }

    /// Runs all the entries at once on the call's GPU, or else none. The CPU could not finish what the GPU had begun.
    #[inline(never)]
    fn run_where_scalars_are(&self, call: &mut Call, group: &G, located: &[Located; N]) -> Result<()> {
        let device = call.device();
        for scalar in group.scalars().into_iter().filter_map(LateScalar::of) {
            if device == Device::Cpu || !call.region(scalar.addr)?.place.is_reachable_from(device) {
                return Err(LateScalar::refusal());
            }
        }
        let attempt = call.attempt(|call| {
            call.stage(located, |call, views| {
                let staged = self.in_views(group, group.count(), std::array::from_fn(|index| views[index]));
                // SAFETY: `stage` gives views that the call's device can reach, as it can the scalars.
                unsafe { self.run_kernel(call, &[staged]) }
            })
        })?;
        if matches!(attempt, Attempt::Done(())) { Ok(()) } else { Err(LateScalar::refusal()) }
    }

    /// `count` entries of `group`, whose operands are in these views.
    fn in_views(&self, group: &G, count: usize, views: [View; N]) -> G {
        let mut group = *group;
        group.set_count(count);
        for (index, view) in views.into_iter().enumerate() {
            let elements = |bytes: usize| bytes / self.sources[index].size();
            let matrices = Matrices::Strided { base: view.addr, stride: elements(view.outer_pitch) };
            group.relocate(index, matrices, elements(view.inner_pitch));
        }
        group
    }

    pub(crate) fn run_series(
        &self,
        call: &mut Call,
        groups: &[G],
        series: impl Iterator<Item = Result<Series<N>>>,
    ) -> Result<()> {
        let tagged = series.map(|series| series.map(|Series { group, count, operands }| (group, count, operands)));
        call.stream_many(tagged, &mut |call, slices| {
            let mut staged = Scratch::<G>::with_capacity(slices.len())?;
            staged.extend(slices.iter().map(|slice| self.in_views(&groups[slice.tag], slice.items.len(), slice.views)));
            // SAFETY: `stream_many` gives views that the call's device can reach.
            unsafe { self.run_kernel(call, &staged) }
        })
    }
}

/// A quick test that strided matrices are aligned, not null, and far too small to pass the end of the address space. Those
/// that fail it get the exact checks.
#[inline(always)]
fn is_plainly_valid(operand: &BatchOperand, source: &Source, count: usize) -> bool {
    const MODEST: usize = 1 << 28;
    let Matrices::Strided { base, stride } = operand.matrices else { return false };
    (operand.rows | operand.columns | operand.ld | stride | count) < MODEST
        && is_plain_address(base, source.alignment())
}

/// Whether it is aligned, not null, and in the lower half of the address space.
#[inline(always)]
pub(crate) fn is_plain_address(addr: Addr, alignment: usize) -> bool {
    addr.0 as isize > 0 && addr.0 & (alignment - 1) == 0
}

/// The array of `item(0)`, `item(1)` and so on, unless one fails.
#[inline]
pub(crate) fn try_array<const N: usize>(mut item: impl FnMut(usize) -> Result<Located>) -> Result<[Located; N]> {
    let mut items = [Located::new(Operand::nothing(), Place::HEAP); N];
    for (index, slot) in items.iter_mut().enumerate() {
        *slot = item(index)?;
    }
    Ok(items)
}
