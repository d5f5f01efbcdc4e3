//! The blocks of BSR. Kernels are compiled for the sides 2 to 8, and with `N` = 0 for any.

use crate::cpu::arrays::Array;
use crate::problem::{Source, Stored};
use invar_host::hints::CACHE_LINE;
use invar_host::number::Element;

pub const LARGEST_COMPILED_SIDE: usize = 8;

/// The copy of a kernel for a side.
macro_rules! sized {
    ($side:expr, $kernel:ident) => {
        match $side {
            2 => $kernel::<V, 2>,
            3 => $kernel::<V, 3>,
            4 => $kernel::<V, 4>,
            5 => $kernel::<V, 5>,
            6 => $kernel::<V, 6>,
            7 => $kernel::<V, 7>,
            8 => $kernel::<V, 8>,
            _ => $kernel::<V, 0>,
        }
    };
}

pub(super) use sized;

/// The values of a matrix, with each block perhaps transposed or conjugated.
#[derive(Clone, Copy)]
pub struct Blocks<V, const N: usize> {
    pub values: Array<V>,
    pub side: i64,
    column_major: bool,
    conjugate: bool,
}

impl<V: Element, const N: usize> Blocks<V, N> {
    #[inline(always)]
    pub fn new(bsr: &Stored) -> Self {
        let column_major = bsr.column_major_blocks;
        Self { values: Array::new(bsr.values), side: bsr.block as i64, column_major, conjugate: false }
    }

    #[inline(always)]
    pub fn transposed(self) -> Self {
        Self { column_major: !self.column_major, ..self }
    }

    /// The same blocks, for a kernel that is compiled for the way in which they lie.
    #[inline(always)]
    pub fn lying(self, column_major: bool) -> Self {
        Self { column_major, ..self }
    }

    /// The blocks with the values that `source` makes of them.
    #[inline(always)]
    pub fn read_as(self, source: Source) -> Self {
        Self { conjugate: source == Source::Conjugate, ..self }
    }

    #[inline(always)]
    pub fn side(&self) -> i64 {
        if N == 0 { self.side } else { N as i64 }
    }

    #[inline(always)]
    pub fn at(&self, block: i64, i: i64, j: i64) -> *mut V {
        let side = self.side();
        let (row_step, column_step) = if self.column_major { (1, side) } else { (side, 1) };
        self.values.at(block * side * side + i * row_step + j * column_step)
    }

    #[inline(always)]
    pub unsafe fn get(&self, block: i64, i: i64, j: i64) -> V {
        // SAFETY: the matrix has this block, and the place is within it.
        unsafe { self.at(block, i, j).read() }.conjugate_if(self.conjugate)
    }

    /// For blocks that are read in turn.
    #[inline(always)]
    pub fn prefetch_ahead_of(&self, block: i64) {
        let first = block * (N * N) as i64;
        for element in (0..(N * N) as i64).step_by(CACHE_LINE / size_of::<V>()) {
            self.values.prefetch_ahead_of(first + element);
        }
    }

    /// Overwrites a block with one of another matrix.
    #[inline(always)]
    pub unsafe fn copy(&self, block: i64, from: &Self, origin: i64) {
        let side = self.side() as usize;
        // SAFETY: each matrix has its block, and this one is this thread's.
        unsafe {
            let elements = self.values.slice_mut(block * (side * side) as i64..(block + 1) * (side * side) as i64);
            let source = std::slice::from_raw_parts(from.at(origin, 0, 0), side * side);
            if self.column_major == from.column_major {
                elements.copy_from_slice(source);
            } else {
                for i in 0..side {
                    for j in 0..side {
                        elements[i * side + j] = source[j * side + i];
                    }
                }
            }
            if V::COMPLEX && from.conjugate {
                elements.iter_mut().for_each(|element| *element = element.conjugate());
            }
        }
    }
}
