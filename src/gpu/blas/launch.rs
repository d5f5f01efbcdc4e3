//! Launches a kernel over one batch, or over its share of many.

use super::batch::Batch;
use crate::base::{Addr, Result};
use crate::gpu::{Channel, Grid, Kernel, MAX_GROUPS};

/// Where a batch's work-groups start among those of its kernel: `Start` in `gemm_common.cl`.
#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Start {
    pub first_group: usize,
    pub batch: usize,
}

pub enum Batches {
    One(Batch),
    /// An array of `Batch` in device memory, and `count` `Start`s that pick from it.
    Many {
        batches: Addr,
        starts: Addr,
        count: usize,
    },
}

/// A compiled kernel, and what a work-group of it takes.
pub struct Built {
    pub kernel: Kernel,
    pub group_size: usize,
    pub local_bytes: usize,
}

impl Built {
    pub fn launch(&self, channel: &mut Channel, batches: &Batches, groups: usize) -> Result<()> {
        for earlier in (0..groups).step_by(MAX_GROUPS) {
            let grid = Grid {
                groups: MAX_GROUPS.min(groups - earlier),
                group_size: self.group_size,
                local_bytes: self.local_bytes,
            };
            match batches {
                Batches::One(batch) => channel.launch(&self.kernel, grid, &[batch, &earlier])?,
                Batches::Many { batches, starts, count } => {
                    channel.launch(&self.kernel, grid, &[batches, starts, count, &earlier])?
                }
            }
        }
        Ok(())
    }
}
