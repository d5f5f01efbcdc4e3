//! The order in which every device rounds the sums of a task. It depends only on the routine, the type and the sizes.
//!
//! # Reductions
//!
//! The elements are cut into *blocks* of [`BLOCK_TERMS`], and those into *runs* of [`RUN_TERMS`]. In a run, element p goes to
//! lane `p % LANES`, which is one chain from +0. The runs of a block are added lane by lane in the tree of
//! [`invar_blas::sums`], and then the second half of the lanes is added to the first, until one is left. The blocks are joined
//! in such a tree too.
//!
//! A complex lane keeps a chain for each product of parts, or for each part, and these are combined at the end of the block.
//!
//! A block's sum of squares is kept if it is between the bounds of [`Squares`]. Otherwise it is summed again, with each element
//! scaled by a power of two, and has another *class*. Of two sums that are joined, that of the lower class is rescaled.
//!
//! # Products with a band
//!
//! The columns are cut into *panels* of [`PANEL_COLUMNS`], and the rows into *stretches* of [`STRETCH_ROWS`].
//!
//! - A sum along a row has one chain of `madd(a, x, sum)` for each panel. The panels' sums are added to +0 in order.
//! - A sum down a column has, in each stretch, a chain for each of the L elements in [`LINE_BYTES`]. Row i goes to chain
//!   `i % L`. They are added by halves, and the stretches' sums are added to +0 in order.
//!
//! An output is the first sum plus the second, and then its term on the diagonal if that is outside the band.

use invar_host::number::Real;

pub const LANES: usize = 32;
pub const LANE_TERMS: usize = 16;
pub const RUN_TERMS: usize = LANES * LANE_TERMS;
pub const BLOCK_RUNS: usize = 8;
pub const BLOCK_TERMS: usize = BLOCK_RUNS * RUN_TERMS;

pub const PANEL_COLUMNS: usize = 64;
pub const STRETCH_ROWS: usize = 256;
pub const LINE_BYTES: usize = 64;

/// The powers of two that keep a sum of squares in range.
#[derive(Clone, Copy)]
pub struct Squares {
    /// A block's sum is kept between these. Below the first, terms may have underflowed, and above the second a tree of sums
    /// may overflow.
    pub least: i32,
    pub most: i32,
    /// The elements are multiplied or divided by this otherwise.
    pub scale: i32,
}

impl Squares {
    pub const fn of(is_single: bool) -> Self {
        if is_single { Self { least: -90, most: 80, scale: 85 } } else { Self { least: -900, most: 900, scale: 600 } }
    }
}

/// The classes of a sum of squares.
pub const SCALED_UP: u64 = 0;
pub const UNSCALED: u64 = 1;
pub const SCALED_DOWN: u64 = 2;

/// For an exponent of a normal number.
#[inline(always)]
pub fn power_of_two<T: Real>(exponent: i32) -> T {
    T::from_f64(invar_host::simd::two_to(exponent))
}
