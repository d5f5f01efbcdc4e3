//! Locating and staging for every batched routine.
//!
//! What cannot run in place runs as strided series through `Call::stream_many`. Pointer arrays are cut into such
//! series, each as long as its pointers are evenly spaced and in one allocation.

use crate::problem::{Argument, BatchOperand, Group, Matrices};
use invar_base::{DataType, Operand, Result, try_vec};
use invar_runtime::{Call, Located, Needs, Place, View};

/// Runs groups whose memory the call's device can reach.
pub type Kernel<'a, G> = &'a dyn Fn(&mut Call, &[G]) -> Result<()>;

pub struct Batch<'a, G, const N: usize> {
    pub dtype: DataType,
    pub arguments: [Argument; N],
    pub kernel: Kernel<'a, G>,
}

impl<G: Group<N>, const N: usize> Batch<'_, G, N> {
    /// `groups` are one strided group, or groups whose pointers lie in order in `N` arrays.
    ///
    /// # Safety
    /// They describe valid memory.
    #[inline]
    pub unsafe fn run(&self, call: &mut Call, groups: &mut [G]) -> Result<()> {
        call.allow_capture();
        match groups {
            [] => Ok(()),
            [group] if matches!(group.operands()[0].matrices, Matrices::Strided { .. }) => {
                self.run_strided(call, group)
            }
            // SAFETY: the caller vouches for the memory.
            _ => unsafe { self.run_tables(call, groups) },
        }
    }

    pub(super) fn needs(&self) -> Needs {
        Needs::arithmetic(self.dtype)
    }

    /// What kernels need of every matrix's address.
    #[inline]
    pub(super) fn alignment(&self) -> usize {
        self.dtype.real().size()
    }

    /// The `count` matrices of a strided operand.
    #[inline(always)]
    fn checked(&self, operand: &BatchOperand, argument: &Argument, count: usize) -> Result<Operand> {
        let Matrices::Strided { base, stride } = operand.matrices else { unreachable!("one form a call") };
        operand.at(argument.name, self.dtype, base, count, stride)
    }

    fn run_strided(&self, call: &mut Call, group: &G) -> Result<()> {
        let operands = group.operands();
        let mut aligned = true;
        for (operand, argument) in operands.iter().zip(&self.arguments) {
            aligned &= self.checked(operand, argument, group.count())?.is_aligned(self.alignment());
        }
        if aligned && call.run_on_heap_alone()? {
            return (self.kernel)(call, std::slice::from_ref(group));
        }
        let located = try_array(|index| {
            let operand = self.checked(&operands[index], &self.arguments[index], group.count())?;
            let located = call.locate_elements(operand, self.alignment())?;
            Ok(Located { triangle: operands[index].triangle, ..located })
        })?;
        call.run_near(&located, self.needs())?;
        call.stream(group.count(), located, |call, items, views| {
            (self.kernel)(call, &[self.viewed(group, items.len(), views)])
        })
    }

    /// `count` entries of `group`, in these views.
    fn viewed(&self, group: &G, count: usize, views: [View; N]) -> G {
        let mut group = *group;
        group.set_count(count);
        let elements = |bytes: usize| bytes / self.dtype.size();
        for (index, view) in views.into_iter().enumerate() {
            let matrices = Matrices::Strided { base: view.addr, stride: elements(view.outer_pitch) };
            group.relocate(index, matrices, elements(view.inner_pitch));
        }
        group
    }

    /// Runs series of entries, each tagged with its group's position.
    pub(super) fn run_series(
        &self,
        call: &mut Call,
        groups: &[G],
        series: impl Iterator<Item = Result<(usize, usize, [Located; N])>>,
    ) -> Result<()> {
        call.stream_many(series, &mut |call, slices| {
            let mut staged = try_vec(slices.len())?;
            staged.extend(slices.iter().map(|slice| self.viewed(&groups[slice.tag], slice.items.len(), slice.views)));
            (self.kernel)(call, &staged)
        })
    }
}

/// The array of `item(0)`, `item(1)` and so on, unless one fails.
#[inline]
pub(super) fn try_array<const N: usize>(mut item: impl FnMut(usize) -> Result<Located>) -> Result<[Located; N]> {
    let mut items = [Located::new(Operand::nothing(), Place::HEAP); N];
    for (index, slot) in items.iter_mut().enumerate() {
        *slot = item(index)?;
    }
    Ok(items)
}
