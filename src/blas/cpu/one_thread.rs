//! Products and solves on the calling thread, in scratch that the caller has. They cannot fail, so a family that takes many
//! steps can make sure of all its memory before it writes anything.

use super::gemm::Products;
use super::schedule::{Runner, Workspace};
use super::views::Views;
use crate::problem::{GemmGroup, ViewGroup};
use invar_base::DataType;
use invar_host::isa::Isa;

#[derive(Clone, Copy)]
pub struct OneThread {
    /// One that the CPU has.
    pub isa: Isa,
    pub dtype: DataType,
}

impl OneThread {
    pub fn scratch_to_multiply(self, group: &GemmGroup) -> usize {
        Products::new(self.isa, self.dtype).scratch_of(group, f64::INFINITY)
    }

    pub fn scratch_to_compute(self, group: &ViewGroup) -> usize {
        Views::new(self.isa, self.dtype).scratch_of(&group.work(), f64::INFINITY)
    }

    /// # Safety
    /// The group has work, is of this type and is accessible. The scratch has [`Self::scratch_to_multiply`] bytes.
    pub unsafe fn multiply(self, group: &GemmGroup, scratch: &mut Workspace) {
        // SAFETY: this thread takes all the units, with the scratch that they need.
        unsafe { Products::new(self.isa, self.dtype).run(group, f64::INFINITY, 0..usize::MAX, scratch) }
    }

    /// # Safety
    /// The same, with [`Self::scratch_to_compute`] bytes.
    pub unsafe fn compute(self, group: &ViewGroup, scratch: &mut Workspace) {
        // SAFETY: this thread takes all the units, with the scratch that they need.
        unsafe { Views::new(self.isa, self.dtype).run(&group.work(), f64::INFINITY, 0..usize::MAX, scratch) }
    }
}
