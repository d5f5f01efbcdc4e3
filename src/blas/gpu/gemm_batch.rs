//! A group of products, as `gemm_small.cl` and `gemm_tiled.cl` read it.

use super::common::{address_of, parts, program_text, scalar_bits, stride_bytes};
use super::launch::Batches;
use super::slices::{Sliceable, Slicing};
use crate::problem::GemmGroup;
use invar_base::{Addr, DataType, Transpose};
use invar_runtime::kernel_struct;

/// Where the small kernel keeps a work-group's matrices in local memory.
#[derive(Clone, Copy, Default)]
pub struct Packing {
    pub entries: u16,
    /// For each of A, B and C, the reals between its columns.
    pub pitch: [u16; 3],
    /// The reals between its matrices.
    pub slot: [u16; 3],
    /// For A and B, whether one slot serves all the entries. Only a specialised build can have that.
    pub is_shared: [bool; 2],
}

kernel_struct! {
    /// Each array of three has an item for A, B and C.
    pub struct Batch {
        address: [Addr; 3],
        /// In bytes.
        stride: [usize; 3],
        /// In reals.
        ld: [usize; 3],
        m: usize,
        n: usize,
        k: usize,
        count: usize,
        alpha: [u64; 2],
        beta: [u64; 2],
        /// Two bits for each of A and B, and then one that is set if B is A.
        transposes: u8,
        /// The base-2 logarithm of the terms in a run, if the sums are long.
        run_terms_log: u8,
        /// The [`Packing`].
        entries: u16,
        pitch: [u16; 3],
        slot: [u16; 3],
    }
}

/// The value of `transpose_of` in `gemm_batch.cl`.
pub fn transpose_code(transpose: Transpose) -> u8 {
    match transpose {
        Transpose::None => 0,
        Transpose::Transpose => 1,
        Transpose::Conjugate => 2,
    }
}

impl Batch {
    #[inline(always)]
    pub fn new(dtype: DataType, group: &GemmGroup, packing: Packing) -> Self {
        let shape = &group.shape;
        let operands = [group.a, group.b, group.c];
        Self {
            address: operands.map(address_of),
            stride: operands.map(|matrices| stride_bytes(dtype, matrices)),
            ld: [shape.lda, shape.ldb, shape.ldc].map(|ld| ld.wrapping_mul(parts(dtype))),
            m: shape.m,
            n: shape.n,
            k: shape.k,
            count: group.count,
            alpha: scalar_bits(dtype, shape.alpha),
            beta: scalar_bits(dtype, shape.beta),
            transposes: transpose_code(shape.transa)
                | transpose_code(shape.transb) << 2
                | u8::from(group.has_one_input()) << 4,
            run_terms_log: shape.run_terms(dtype).ilog2() as u8,
            entries: packing.entries,
            pitch: packing.pitch,
            slot: packing.slot,
        }
    }

    /// The whole text of a kernel that takes these batches.
    pub fn program_text(kernel: &str) -> String {
        program_text(Self::declaration(), &[include_str!("../../../kernels/blas/gemm_batch.cl"), kernel])
    }
}

impl Sliceable for Batch {
    fn with_slicing(self, slicing: Slicing) -> Batches<Self> {
        Batches::OneAnd(self, Box::new(slicing))
    }
}
