//! Long sums that several work-groups share. Each group sums one slice of the terms into scratch, and a second launch
//! joins the slices and updates C. [`crate::problem::sums`] says why that changes no bit.
//!
//! A product's output is a sequence of units. As many go at a time as have room for their slices' sums, and all the
//! products of a call use the same room in turn.

use super::launch::{Batches, Built};
use super::thin;
use crate::problem::Thin;
use invar_base::{Addr, DataType, Result, Status};
use invar_runtime::gpu::{Channel, KernelArg};

/// The most scratch, unless a single unit needs more. That is then under a hundredth of its part of A and B.
const ROOM_BYTES: usize = 128 << 20;

/// `Slicing` in `slicing.cl`.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Slicing {
    pub terms: usize,
    pub first_unit: usize,
    pub units: usize,
    pub sums: Addr,
}

/// A batch of a kernel that takes slices.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct WithSlicing<B> {
    pub batch: B,
    pub slicing: Slicing,
}

impl<B> KernelArg for WithSlicing<B> {}

/// A group of products that goes in slices.
pub struct Sliced<B> {
    /// The kernel that sums the slices, and its batch.
    pub built: Built,
    pub batch: B,
    pub product: Thin,
    pub slice_terms: usize,
    /// The tiles by which C's elements are numbered.
    pub tile: (usize, usize),
    /// The units in all, those of a work-group, and the elements of C in each.
    pub units: usize,
    pub group_units: usize,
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
    join: Built,
    room: Addr,
    room_bytes: usize,
}

impl<B: Copy> SlicedLaunches<B> {
    /// `None` if there are no groups. A device that is short of memory gets less room.
    pub fn new(channel: &mut Channel, dtype: DataType, groups: Vec<Sliced<B>>) -> Result<Option<Self>> {
        let needed = |room_bytes| {
            groups.iter().map(|group| group.units_at_once(dtype, room_bytes) * group.unit_bytes(dtype)).max()
        };
        let Some(least) = needed(0) else { return Ok(None) };
        let mut room_bytes = needed(ROOM_BYTES).unwrap_or(least);
        let join = thin::build(channel.gpu(), dtype, thin::Job::Join)?;
        loop {
            match channel.scratch(room_bytes) {
                Err(error) if error.status() == Status::OutOfMemory && room_bytes > least => {
                    room_bytes = least.max(room_bytes / 4);
                }
                room => return Ok(Some(Self { dtype, groups, join, room: room?, room_bytes })),
            }
        }
    }

    pub fn launch(&self, channel: &mut Channel) -> Result<()> {
        for group in &self.groups {
            let at_once = group.units_at_once(self.dtype, self.room_bytes);
            for first_unit in (0..group.units).step_by(at_once) {
                let units = at_once.min(group.units - first_unit);
                let slicing = Slicing { terms: group.slice_terms, first_unit, units, sums: self.room };
                let batch = Batches::One(WithSlicing { batch: group.batch, slicing });
                group.built.launch(channel, &batch, units.div_ceil(group.group_units) * group.slices())?;

                // To the joining kernel each slice is a term, and each element of C a unit.
                let slicing = Slicing {
                    terms: group.slices(),
                    first_unit: first_unit * group.unit_outputs,
                    units: units * group.unit_outputs,
                    sums: self.room,
                };
                let compute_units = channel.capabilities().compute_units;
                let (batch, work_groups) =
                    thin::joining(self.dtype, &group.product, group.tile, slicing, compute_units);
                self.join.launch(channel, &Batches::One(batch), work_groups)?;
            }
        }
        Ok(())
    }
}
