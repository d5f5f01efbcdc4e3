//! The blocks of BSR, and their arithmetic. Kernels are compiled for the sides 2 to 4, and with `N` = 0 for any.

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

    /// A small block by rows. It is read at once, and turned in registers.
    #[inline(always)]
    pub unsafe fn small(&self, block: i64) -> [[V; N]; N] {
        // SAFETY: the matrix has this block, whose side is `N` unless that is 0.
        let mut small = turned(unsafe { self.at(block, 0, 0).cast::<[[V; N]; N]>().read() }, self.column_major);
        for element in small.as_flattened_mut() {
            *element = element.conjugate_if(self.conjugate);
        }
        small
    }

    /// Adds the product of a block of `left`, which is `small` if blocks are, and one of `right`.
    #[inline(always)]
    pub unsafe fn add_product(&self, to: i64, left: &Self, first: i64, small: &[[V; N]; N], right: &Self, second: i64) {
        // SAFETY: each matrix has its block, and no other thread uses `to`.
        unsafe {
            if N == 0 {
                for (i, k) in (0..self.side).flat_map(|i| (0..self.side).map(move |k| (i, k))) {
                    let factor = left.get(first, i, k);
                    for j in 0..self.side {
                        *self.at(to, i, j) = *self.at(to, i, j) + factor * right.get(second, k, j);
                    }
                }
                return;
            }
            let second = right.small(second);
            let place = self.at(to, 0, 0).cast::<[[V; N]; N]>();
            let mut sums = self.small(to);
            for (sums, factors) in sums.iter_mut().zip(small) {
                for (&factor, line) in factors.iter().zip(&second) {
                    for (sum, &element) in sums.iter_mut().zip(line) {
                        *sum = *sum + factor * element;
                    }
                }
            }
            place.write(turned(sums, self.column_major));
        }
    }

    /// Adds alpha times the block times x to y.
    #[inline(always)]
    pub unsafe fn apply(&self, block: i64, alpha: V, x: *const V, y: *mut V) {
        // SAFETY: the matrix has this block, and each vector a side's length.
        unsafe {
            let small = self.small(block);
            let factors = x.cast::<[V; N]>().read();
            for i in 0..self.side() as usize {
                let mut sum = V::ZERO;
                for j in 0..self.side() as usize {
                    let term =
                        if N == 0 { self.get(block, i as i64, j as i64) * *x.add(j) } else { small[i][j] * factors[j] };
                    sum = if j == 0 { term } else { sum + term };
                }
                *y.add(i) = *y.add(i) + alpha * sum;
            }
        }
    }
}

#[inline(always)]
fn turned<V: Element, const N: usize>(mut block: [[V; N]; N], wanted: bool) -> [[V; N]; N] {
    if wanted {
        for i in 0..N {
            for j in 0..i {
                (block[i][j], block[j][i]) = (block[j][i], block[i][j]);
            }
        }
    }
    block
}
