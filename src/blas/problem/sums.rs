//! The order of every long sum. It depends only on the routine, the type and the entry's sizes, so all devices, thread
//! counts and batches give the same bits.
//!
//! A sum of at most [`LONGEST_CHAIN`] terms is one chain: `sum = +0;  for p { sum = madd(a[p], b[p], sum) }`. A longer
//! one is cut into *blocks* of consecutive terms, of which the last may be short.
//!
//! - In most products a block is one *run*: a chain of [`GemmShape::run_terms`] terms.
//! - In a [`Thin`] product, which has too few sums to fill a register or a sub-group, a block has a run for each of L
//!   [`lanes`], of [`THIN_RUN_TERMS`] terms. Term p belongs to run `p % L`. The second half of the runs is added to the
//!   first, until one is left.
//!
//! The blocks are then joined in a binary tree: each even one is added to the next, if there is a next, and so on with
//! the results. So any 2^i blocks that start at a multiple of 2^i, a *slice*, can be summed apart from the others, and
//! the slices are joined as blocks are. Code that takes the blocks in order keeps a stack, as [`tree_steps`] describes.
//!
//! A triangular solve of more than [`LONGEST_CHAIN`] unknowns has runs of [`solve_run_terms`], and adds each to the
//! right-hand side in turn, since a run's terms are known long before the next one's.

use super::{A, C, GemmGroup, GemmShape, Matrices, Operation, View, Work};
use invar_base::{DataType, Scalar, Transpose, Triangle};

pub const LONGEST_CHAIN: usize = 256;
pub const THIN_RUN_TERMS: usize = 64;
/// The bytes of the elements that go to different runs of a thin product.
pub const LANES_BYTES: usize = 64;
/// A C with no more rows and columns than this is thin, and so is any single row or column.
pub const THIN_SIDE: usize = 4;
/// A C with at least this many rows and columns is large.
const LARGE_SIDE: usize = 128;

/// The terms in a run of a solve, for a type whose real numbers have this many bytes.
#[inline]
pub const fn solve_run_terms(real_bytes: usize) -> usize {
    if real_bytes == 4 { 128 } else { 256 }
}

/// The runs in a block of a thin product, for elements of this many bytes.
#[inline]
pub const fn lanes(size: usize) -> usize {
    LANES_BYTES >> size.trailing_zeros()
}

/// What becomes of one block's sum.
#[derive(Clone, Copy, Debug)]
pub struct TreeStep {
    /// The place in the stack that receives it.
    pub place: usize,
    /// The sums that are first added to it. They wait from that place upwards, and the highest comes first.
    pub joins: usize,
}

/// The step of each block in turn. The last leaves the whole sum in place 0, and no place reaches [`tree_places`].
#[inline]
pub fn tree_steps(blocks: usize) -> impl Iterator<Item = TreeStep> {
    (0..blocks).map(move |block| {
        let waiting = block.count_ones() as usize;
        let joins = if block + 1 == blocks { waiting } else { block.trailing_ones() as usize };
        TreeStep { place: waiting - joins, joins }
    })
}

/// The places that the stack of so many blocks needs.
#[inline]
pub fn tree_places(blocks: usize) -> usize {
    blocks.max(2).ilog2() as usize
}

/// `count` products C = alpha A B + beta C whose sums are long and few: every long sum of gemv and axpy, and those of
/// gemm and syrk where C is thin. A C of one row is computed as its transpose, so `a` and `b` change places in `madd`.
#[derive(Clone, Copy, Debug)]
pub struct Thin {
    pub m: usize,
    /// At most 4. If it is more than 1, `m` is at most 4 too, and C's columns are contiguous.
    pub n: usize,
    pub k: usize,
    pub count: usize,
    pub alpha: Scalar,
    pub beta: Scalar,
    /// A's rows or its columns are contiguous, unless `m` is 1.
    pub views: [View; 3],
    /// If it is there, every element of B has this value, and B's view is not used.
    pub constant_b: Option<Scalar>,
    /// The only part of C that is used, if not all is.
    pub triangle: Option<Triangle>,
}

impl Thin {
    /// The terms in a block, for elements of this many bytes.
    #[inline]
    pub const fn block_terms(size: usize) -> usize {
        lanes(size) * THIN_RUN_TERMS
    }
}

impl GemmShape {
    #[inline]
    pub fn is_long(&self) -> bool {
        self.k > LONGEST_CHAIN
    }

    /// The terms in a run, if the sums are long and not thin. Single precision has few digits to lose, so its runs are
    /// short. In double precision a GPU's stack of sums is too large for its caches, so a run must repay a trip to
    /// memory.
    #[inline]
    pub fn run_terms(&self, dtype: DataType) -> usize {
        match dtype {
            DataType::F32 | DataType::C32 => 128,
            DataType::F64 | DataType::C64 if self.m.min(self.n) < LARGE_SIDE => 512,
            DataType::F64 | DataType::C64 => 1024,
        }
    }

    /// The runs in each sum, if they are not thin.
    #[inline]
    pub fn runs(&self, dtype: DataType) -> usize {
        if self.is_long() { self.k.div_ceil(self.run_terms(dtype)) } else { 1 }
    }

    #[inline]
    pub fn is_thin(&self) -> bool {
        self.is_long() && (self.m.min(self.n) == 1 || self.m.max(self.n) <= THIN_SIDE)
    }
}

impl GemmGroup {
    #[inline]
    pub fn thin(&self) -> Option<Thin> {
        self.shape.is_thin().then(|| self.on_views())
    }

    /// The group in the form of a [`Thin`], whatever its sizes. That is enough to join its slices and update C.
    #[inline(never)]
    pub fn on_views(&self) -> Thin {
        let shape = &self.shape;
        let view = |matrices: Matrices, transpose: Transpose, ld: usize| {
            let steps = if transpose == Transpose::None { [1, ld as isize] } else { [ld as isize, 1] };
            View { matrices, first: 0, steps, conjugate: transpose == Transpose::Conjugate }
        };
        let a = view(self.a, shape.transa, shape.lda);
        let b = view(self.b, shape.transb, shape.ldb);
        let c = view(self.c, Transpose::None, shape.ldc);
        let product = Thin {
            m: shape.m,
            n: shape.n,
            k: shape.k,
            count: self.count,
            alpha: shape.alpha,
            beta: shape.beta,
            views: [a, b, c],
            constant_b: None,
            triangle: shape.triangle,
        };
        if shape.m == 1 && shape.n > 1 {
            Thin { m: shape.n, n: 1, views: [b, a, c].map(View::transposed), ..product }
        } else {
            product
        }
    }
}

impl Work {
    #[inline]
    pub fn thin(&self) -> Option<Thin> {
        let Self { m, n, count, alpha, beta, views, .. } = *self;
        let product = || Thin { m, n: 1, k: n, count, alpha, beta, views, constant_b: None, triangle: None };
        match self.operation {
            Operation::Apply | Operation::Dot if n > LONGEST_CHAIN => Some(product()),
            Operation::Accumulate if m > LONGEST_CHAIN => Some(Thin {
                m: 1,
                k: m,
                alpha: Scalar::ONE,
                beta: Scalar::ONE,
                views: [views[A].transposed(), View::UNUSED, views[C]],
                constant_b: Some(alpha),
                ..product()
            }),
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The tree by its definition, as text.
    fn in_pairs(mut sums: Vec<String>) -> String {
        while sums.len() > 1 {
            sums = sums
                .chunks(2)
                .map(|pair| if let [x, y] = pair { format!("({x} {y})") } else { pair[0].clone() })
                .collect();
        }
        sums.remove(0)
    }

    #[test]
    fn the_stack_and_slices_of_any_power_of_two_give_the_tree() {
        for blocks in 1..70 {
            let leaves: Vec<_> = (0..blocks).map(|block| block.to_string()).collect();
            let mut stack = vec![String::new(); tree_places(blocks)];
            for (TreeStep { place, joins }, leaf) in tree_steps(blocks).zip(&leaves) {
                stack[place] = stack[place..place + joins].iter().rfold(leaf.clone(), |sum, x| format!("({x} {sum})"));
            }
            for slice in [1, 2, 4, 16] {
                assert_eq!(stack[0], in_pairs(leaves.chunks(slice).map(|part| in_pairs(part.to_vec())).collect()));
            }
        }
    }
}
