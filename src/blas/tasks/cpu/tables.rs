//! The kernels for each type and instruction set.

use super::entry::{Entry, Line};
use super::product::Room;
use super::reduce::{Partial, Plain};
use super::short_map::{self, Map};
use super::{extremes, fill, pairs, product, reduce, rotations, solve, update};
use crate::problem::Pairing;
use invar_base::{Addr, DataType, Scalar};
use invar_host::isa::Isa;
use invar_host::number::Element;
use invar_host::simd::Register;
use invar_host::{by_isa, simd};
use num_complex::{Complex32, Complex64};
use std::ops::Range;

/// An address among a kernel's arguments is its scratch.
pub struct Kernels {
    pub reduce: unsafe fn(&Entry, Range<usize>, Addr) -> Partial,
    pub deliver: unsafe fn(&Entry, &mut [Partial]),
    pub find: unsafe fn(Line, Range<usize>, bool) -> Partial,
    /// These two take no scratch: their addresses are operands.
    pub short_sum: unsafe fn(&Plain, Addr) -> Option<()>,
    pub short_map: unsafe fn(&Map, Addr, Addr, usize),
    pub pairs: unsafe fn(Pairing, &[Scalar; 2], &[Line; 3], Range<usize>),
    pub indexed: unsafe fn(&Entry, Range<usize>),
    pub rotation: unsafe fn(&Entry),
    pub start_product: unsafe fn(&Entry, &Room, Addr),
    pub panel: unsafe fn(&Entry, &Room, usize, Addr),
    pub finish_product: unsafe fn(&Entry, &Room, Range<usize>, Addr),
    pub solve: unsafe fn(&Entry),
    pub update: unsafe fn(&Entry, Range<usize>, Addr),
    pub fill: unsafe fn(&Entry, Range<usize>),
}

impl Kernels {
    #[inline(always)]
    pub fn of(isa: Isa, dtype: DataType) -> &'static Self {
        match dtype {
            DataType::F32 => Self::typed::<f32>(isa),
            DataType::F64 => Self::typed::<f64>(isa),
            DataType::C32 => Self::typed::<Complex32>(isa),
            DataType::C64 => Self::typed::<Complex64>(isa),
        }
    }

    #[inline(always)]
    fn typed<E: Element>(isa: Isa) -> &'static Self {
        by_isa!(isa, {
            avx512: const { &Self::new::<E, simd::avx512::Zmm, simd::avx2::Ymm>() },
            avx2: const { &Self::new::<E, simd::avx2::Ymm, simd::avx2::Ymm>() },
            neon: const { &Self::new::<E, simd::neon::Quad, simd::neon::Quad>() },
            portable: const { &Self::new::<E, simd::portable::Plain, simd::portable::Plain>() },
        })
    }

    /// Kernels that gain nothing from the widest register `R` are compiled for the `Modest` one.
    const fn new<E: Element, R: Register, Modest: Register>() -> Self {
        Self {
            reduce: reduce::kernel::<E, R>,
            deliver: reduce::deliver::<E>,
            find: extremes::find::<E, R>,
            short_sum: reduce::short_sum::<E, R>,
            short_map: short_map::kernel::<E, R>,
            pairs: pairs::kernel::<E, R::Simd>,
            indexed: pairs::indexed::<E, Modest::Simd>,
            rotation: rotations::kernel::<E>,
            start_product: product::start::<E>,
            panel: product::panel::<E, R>,
            finish_product: product::finish::<E, Modest::Simd>,
            solve: solve::kernel::<E, Modest::Simd>,
            update: update::kernel::<E, R>,
            fill: fill::kernel::<E>,
        }
    }
}
