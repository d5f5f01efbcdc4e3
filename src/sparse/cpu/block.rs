//! The blocks of BSR, and their arithmetic. Kernels are compiled for the sides 2 to 8, and with `N` = 0 for any.

#![allow(clippy::needless_range_loop, reason = "blocks are indexed both ways")]

use crate::cpu::arrays::Array;
use crate::problem::{Source, Stored};
use invar_host::number::Element;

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

    /// Adds the block times x to the sums, for a side of `N`. It does not conjugate the block.
    #[inline(always)]
    pub unsafe fn add_times(&self, block: i64, x: &[V; N], sums: &mut [V; N]) {
        // SAFETY: the matrix has this block, whose side is `N`.
        let lines = unsafe { &*self.at(block, 0, 0).cast::<[[V; N]; N]>() };
        if self.column_major {
            for j in 0..N {
                for i in 0..N {
                    sums[i] = sums[i] + lines[j][i] * x[j];
                }
            }
            return;
        }
        for i in 0..N {
            let mut sum = lines[i][0] * x[0];
            for j in 1..N {
                sum = sum + lines[i][j] * x[j];
            }
            sums[i] = sums[i] + sum;
        }
    }

    /// Adds alpha times the block times x to y.
    #[inline(always)]
    pub unsafe fn apply(&self, block: i64, alpha: V, x: *const V, y: *mut V) {
        // SAFETY: the matrix has this block, and each vector a side's length.
        unsafe {
            if N == 0 {
                for i in 0..self.side {
                    let terms = (0..self.side).map(|j| self.get(block, i, j) * *x.offset(j as isize));
                    *y.offset(i as isize) = *y.offset(i as isize) + alpha * terms.fold(V::ZERO, V::add);
                }
                return;
            }
            // Conjugating the vector before and after spares conjugating the block.
            let mut factors = x.cast::<[V; N]>().read();
            for factor in &mut factors {
                *factor = factor.conjugate_if(self.conjugate);
            }
            let mut sums = [V::ZERO; N];
            self.add_times(block, &factors, &mut sums);
            let old = y.cast::<[V; N]>().read();
            for i in 0..N {
                sums[i] = old[i] + alpha * sums[i].conjugate_if(self.conjugate);
            }
            y.cast::<[V; N]>().write(sums);
        }
    }
}
