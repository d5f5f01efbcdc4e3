//! Long sums that several work-groups share. Each group sums one slice of the terms into scratch, and a second launch
//! joins the slices and updates C. [`crate::problem::sums`] says why that changes no bit.
//!
//! A product's output is a sequence of units. As many go at a time as have room for their slices' sums, and all the
//! products of a call use the same room in turn.

use super::common::Tile;
use super::launch::{Batches, Build};
use super::thin;
use crate::problem::Thin;
use invar_base::{Addr, DataType, Result, Status};
use invar_runtime::gpu::{Channel, KernelArg};
use invar_runtime::kernel_struct;

/// The most scratch, unless a single unit needs more. That is then under a hundredth of its part of A and B.
const ROOM_BYTES: usize = 128 << 20;

kernel_struct! {
    /// A launch's part of a batch whose sums are cut into slices.
    pub struct Slicing {
        /// The terms in each slice but the last.
        pub terms: usize,
        pub first_unit: usize,
        pub units: usize,
        /// The slices' sums: those of every unit for the first slice, and then those for the next.
        pub sums: Addr,
    }
}

/// The batch of a kernel that can sum slices.
pub trait Sliceable: KernelArg + Copy {
    fn with_slicing(self, slicing: Slicing) -> Batches<Self>;
}

/// A group of products that goes in slices.
pub struct Sliced<B> {
    /// The kernel that sums the slices, and its batch.
    pub build: Build,
    pub batch: B,
    pub product: Thin,
    pub slice_terms: usize,
    /// The tiles by which C's elements are numbered.
    pub tile: Tile,
    pub units: usize,
    /// The units that one work-group takes.
    pub group_units: usize,
    /// The elements of C in a unit.
    pub unit_outputs: usize,
}

impl<B> Sliced<B> {
    fn slices(&self) -> usize {
        self.product.k.div_ceil(self.slice_terms)
    }

    fn unit_bytes(&self, dtype: DataType) -> usize {
        self.slices().saturating_mul(self.unit_outputs * dtype.size())
    }

    fn units_at_once(&self, dtype: DataType, room_bytes: usize) -> usize {
        (room_bytes / self.unit_bytes(dtype)).clamp(1, self.units)
    }
}

/// A call's sliced groups, with all that they need to run.
pub struct SlicedLaunches<B> {
    dtype: DataType,
    groups: Vec<Sliced<B>>,
    join: Build,
    room: Addr,
    room_bytes: usize,
}

impl<B: Sliceable> SlicedLaunches<B> {
    /// `None` if there are no groups. A device that is short of memory gets less room.
    pub fn new(channel: &mut Channel, dtype: DataType, groups: Vec<Sliced<B>>) -> Result<Option<Self>> {
        let needed = |room_bytes| {
            groups.iter().map(|group| group.units_at_once(dtype, room_bytes) * group.unit_bytes(dtype)).max()
        };
        let Some(least) = needed(0) else { return Ok(None) };
        let mut room_bytes = needed(ROOM_BYTES).unwrap_or(least);
        let join = thin::build(channel.gpu(), dtype, thin::Role::Join);
        loop {
            match channel.scratch(room_bytes) {
                Err(error) if error.status() == Status::OutOfMemory && room_bytes > least => {
                    room_bytes = least.max(room_bytes / 4);
                }
                room => return Ok(Some(Self { dtype, groups, join, room: room?, room_bytes })),
            }
        }
    }

    /// # Safety
    /// The groups' products describe only the call's memory.
    pub unsafe fn launch(&self, channel: &mut Channel) -> Result<()> {
        let compute_units = channel.capabilities().compute_units;
        for group in &self.groups {
            let at_once = group.units_at_once(self.dtype, self.room_bytes);
            for first_unit in (0..group.units).step_by(at_once) {
                let units = at_once.min(group.units - first_unit);
                let slicing = Slicing { terms: group.slice_terms, first_unit, units, sums: self.room };
                let work_groups = units.div_ceil(group.group_units) * group.slices();
                // SAFETY: it reads the product's A and B, and the room holds the sums of so many units.
                unsafe { group.build.launch(channel, &group.batch.with_slicing(slicing), work_groups) }?;

                // To the joining kernel each slice is a term, and each element of C a unit.
                let slicing = Slicing {
                    terms: group.slices(),
                    first_unit: first_unit * group.unit_outputs,
                    units: units * group.unit_outputs,
                    sums: self.room,
                };
                let (batch, work_groups) =
                    thin::joining(self.dtype, &group.product, group.tile, slicing, compute_units);
                // SAFETY: it reads those sums, and updates the product's C.
                unsafe { self.join.launch(channel, &Batches::One(batch), work_groups) }?;
            }
        }
        Ok(())
    }
}
