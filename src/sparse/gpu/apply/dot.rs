//! The dot product that follows a product with a vector.

use super::Program;
use crate::gpu::groups;
use crate::gpu::status::Report;
use crate::problem::{DOT_WIDTH, Stored};
use invar_base::{Addr, Result};
use invar_runtime::gpu::Channel;
use invar_runtime::kernel_struct;

/// The items under two levels of the tree.
const BUNDLE: usize = DOT_WIDTH * DOT_WIDTH;
/// The last launch has one work-group, which takes at most so many bundles.
pub const MOST_BUNDLES: usize = 4;

kernel_struct! {
    pub struct Dot {
        /// With no x, the items are sums of an earlier level.
        x: Addr,
        y: Addr,
        len: i64,
        /// One for each work-group.
        sums: Addr,
        report: Report,
        bundles: u32,
    }
}

/// x^H y, from the level of its tree that has been reached.
pub struct DotProduct {
    x: Addr,
    items: Addr,
    len: usize,
    result: Addr,
    /// Room for the sums of every further level.
    scratch: Addr,
    element_bytes: usize,
}

impl DotProduct {
    /// Takes its scratch, so that nothing can fail once y has been written.
    pub fn new(channel: &mut Channel, like: &Stored, [x, y]: [Addr; 2], len: usize, result: Addr) -> Result<Self> {
        let element_bytes = like.value_type.size();
        let scratch = channel.scratch(2 * len.div_ceil(DOT_WIDTH) * element_bytes)?;
        Ok(Self { x, items: y, len, result, scratch, element_bytes })
    }

    /// Where a kernel that has this x, and so many rows, is to write the first level. It is null if that kernel cannot.
    pub(super) fn take_first_level(&mut self, x: Addr, rows: usize) -> Addr {
        if self.x == x && self.len == rows { self.advance(DOT_WIDTH) } else { Addr::NULL }
    }

    /// Moves on to sums of so many items each, and returns their place.
    fn advance(&mut self, items: usize) -> Addr {
        self.x = Addr::NULL;
        self.items = self.scratch;
        self.len = self.len.div_ceil(items);
        self.scratch = self.scratch.plus(self.len * self.element_bytes);
        self.items
    }

    /// Sums the levels that are left.
    ///
    /// # Safety
    /// The vectors, the result and the report are on the device. `like` has the matrix's types.
    pub unsafe fn finish(mut self, channel: &mut Channel, like: &Stored, report: Report) -> Result<()> {
        let kernel = Program::Dot.kernel(channel, like, "sum_dot");
        loop {
            let bundles = self.len.div_ceil(BUNDLE);
            let job = Dot {
                x: self.x,
                y: self.items,
                len: self.len as i64,
                sums: self.result,
                report,
                bundles: bundles as u32,
            };
            // SAFETY: each launch reads the items of its level, and has room for a sum for each of its groups.
            unsafe {
                if bundles <= MOST_BUNDLES {
                    return channel.launch(&kernel, groups(1), &[&job]);
                }
                channel.launch(&kernel, groups(bundles), &[&Dot { sums: self.advance(BUNDLE), bundles: 1, ..job }])?;
            }
        }
    }
}
