//! What a family's kernels are given: groups, with the proof that one device may use all that they point to.

use crate::Types;
use invar_runtime::gpu::Channel;
use invar_runtime::{Call, Executor};

pub enum Job<'a, 'queue, G> {
    Cpu(OnHost<'a, G>),
    Gpu(OnGpu<'a, 'queue, G>),
}

/// Groups with work, whose tables and matrices the host can access until the kernel returns. The matrices are aligned,
/// and no entry's output shares an element with another entry.
pub struct OnHost<'a, G> {
    types: Types,
    groups: &'a [G],
}

/// Such groups, whose tables and matrices are the call's memory on the channel's GPU.
pub struct OnGpu<'a, 'queue, G> {
    types: Types,
    groups: &'a [G],
    channel: &'a mut Channel<'queue>,
}

impl<'a, 'queue, G> Job<'a, 'queue, G> {
    /// # Safety
    /// The groups have been validated for these types, and the device that the call is on can reach their operands.
    #[inline]
    pub(crate) unsafe fn new(call: &'a mut Call<'queue>, types: Types, groups: &'a [G]) -> Self {
        match call.executor() {
            Executor::Cpu => Self::Cpu(OnHost { types, groups }),
            Executor::Gpu(channel) => Self::Gpu(OnGpu { types, groups, channel }),
        }
    }
}

impl<'a, G> OnHost<'a, G> {
    /// For a family that hands a part of its own job to another.
    ///
    /// # Safety
    /// The groups are for these types, and are all that this type's comment says.
    #[inline]
    pub unsafe fn new(types: Types, groups: &'a [G]) -> Self {
        Self { types, groups }
    }

    #[inline]
    pub fn types(&self) -> Types {
        self.types
    }

    #[inline]
    pub fn groups(&self) -> &[G] {
        self.groups
    }
}

impl<'a, 'queue, G> OnGpu<'a, 'queue, G> {
    /// # Safety
    /// As for [`OnHost::new`].
    #[inline]
    pub unsafe fn new(channel: &'a mut Channel<'queue>, types: Types, groups: &'a [G]) -> Self {
        Self { types, groups, channel }
    }

    #[inline]
    pub fn into_parts(self) -> (&'a mut Channel<'queue>, Types, &'a [G]) {
        (self.channel, self.types, self.groups)
    }
}
