//! A group of work on views, as its kernels read it.

use super::common::{KernelView, bit_for_each, scalar_bits};
use crate::problem::{Operation, View, Work};
use invar_base::DataType;
use invar_runtime::kernel_struct;

kernel_struct! {
    /// A group of work on views. Each array of three has an item for each view.
    #[derive(Default)]
    pub struct Batch {
        /// A, B and C.
        views: [KernelView; 3],
        m: usize,
        n: usize,
        count: usize,
        alpha: [u64; 2],
        beta: [u64; 2],
        /// A work-group's entries, and the most rows and columns of each that it holds at once.
        pub entries: u16,
        pub tile_m: u16,
        pub tile_n: u16,
        /// The elements between lines, and between entries, in local memory.
        pub pitch: [u16; 3],
        pub slot: [u16; 3],
        /// These two have a bit for each view.
        along_rows: u8,
        conjugate: u8,
        unit_diagonal: u8,
        /// Whether square matrices are transposed in place, a tile and its mirror image at a time.
        pub mirrored: u8,
        /// For `trsm_rows.cl`, the block that the launch solves.
        pub block: u16,
    }
}

impl Batch {
    /// The work with these views, and as yet no layout in local memory.
    #[inline]
    pub fn new(dtype: DataType, work: &Work, views: &[View; 3]) -> Self {
        Self {
            views: views.each_ref().map(|view| KernelView::new(dtype, view)),
            m: work.m,
            n: work.n,
            count: work.count,
            alpha: scalar_bits(dtype, work.alpha),
            beta: scalar_bits(dtype, work.beta),
            along_rows: bit_for_each(views, View::runs_along_rows),
            conjugate: bit_for_each(views, |view| view.conjugate),
            unit_diagonal: (work.operation == Operation::Solve { unit: true }).into(),
            ..Self::default()
        }
    }
}
