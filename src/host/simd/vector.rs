//! Lanes that live in a register, with the masked loads and stores that a loop over arrays needs.

use super::Lanes;
use crate::number::Real;

/// Lanes in a register. A set of lanes is an integer with bit 0 for the first.
pub trait Vector: Lanes {
    const COUNT: usize;
    const ALL: u64 = u64::MAX >> (64 - Self::COUNT);

    /// Whether the divider is slow, and the instruction set has the estimates with which FMAs can stand in for it.
    const HAS_ESTIMATES: bool = false;

    /// 14 bits of 1 / `a`, and where that is a normal number.
    fn estimate_reciprocal(_a: Self) -> (Self, Self::Mask) {
        unreachable!("the instruction set has no estimates")
    }

    /// 14 bits of √`a` and of its reciprocal. It raises no flag: clearing one takes longer than a short call.
    fn estimate_roots(_a: Self) -> (Self, Self) {
        unreachable!("the instruction set has no estimates")
    }

    /// The smaller and the larger magnitude, for use with the estimates. A NaN may be passed over.
    fn magnitudes(_a: Self, _b: Self) -> (Self, Self) {
        unreachable!("the instruction set has no estimates")
    }

    /// The lanes where `mask` holds.
    fn set(mask: Self::Mask) -> u64;

    #[inline(always)]
    fn all(mask: Self::Mask) -> bool {
        Self::set(mask) == Self::ALL
    }

    /// Reads consecutive elements, which are of the lanes' type or else `f32`. Other lanes than `live` are zero.
    ///
    /// # Safety
    /// The elements for `live` can be read.
    unsafe fn read<T: Real>(from: *const T, live: u64) -> Self;

    /// Writes the lanes in `live`, rounded to `T`.
    ///
    /// # Safety
    /// The elements for `live` can be written.
    unsafe fn write<T: Real>(self, to: *mut T, live: u64);

    /// [`Self::write`], where `live` is the first few lanes or none.
    ///
    /// # Safety
    /// The same.
    #[inline(always)]
    unsafe fn write_first<T: Real>(self, to: *mut T, live: u64) {
        // SAFETY: the caller's promise.
        unsafe { self.write(to, live) }
    }

    /// The even and the odd lanes of `a` followed by `b`.
    fn unzip(a: Self, b: Self) -> [Self; 2];

    /// The inverse of [`Self::unzip`].
    fn zip(even: Self, odd: Self) -> [Self; 2];
}
