//! Registers as bytes, which can be moved in pieces, shuffled, and read as [`Lanes`] of either precision.
//!
//! They use no masks, which are slow to store through on some CPUs and absent on others. A column that does not
//! fill its registers is covered by pieces that overlap instead. Lanes that hold the same element compute the same
//! bits, so it does not matter which is stored last, and no lane ever computes on padding.

use super::{Lanes, Simd};
use crate::number::Real;
use std::marker::PhantomData;

/// Shuffles stay within segments of this many bytes.
pub const SEGMENT: usize = 16;

/// No address needs any alignment. The loads and stores are safe if the bytes that they name can be accessed.
#[allow(clippy::missing_safety_doc, reason = "it is the same for all")]
pub trait Register: Copy + 'static {
    type Simd: Simd;
    type Singles: Lanes<Real = f32>;
    type Doubles: Lanes<Real = f64>;
    const BYTES: usize = size_of::<Self>();

    fn singles(bytes: Self) -> Self::Singles;
    fn doubles(bytes: Self) -> Self::Doubles;
    fn from_singles(lanes: Self::Singles) -> Self;
    fn from_doubles(lanes: Self::Doubles) -> Self;

    fn splat<T: Real>(value: T) -> Self;

    /// Copies of a piece of 4, 8 or 16 bytes.
    unsafe fn load_one<const N: usize>(from: *const u8) -> Self;
    unsafe fn store_one<const N: usize>(self, to: *mut u8);

    /// Copies of two pieces in turn. Each is 8 bytes, or half the register.
    unsafe fn load_two<const N: usize>(first: *const u8, second: *const u8) -> Self;
    unsafe fn store_two<const N: usize>(self, first: *mut u8, second: *mut u8);

    /// The segments of the low half are `step` bytes apart from `low`, and those of the high half from `high`. A
    /// register of one segment reads only at `low`.
    unsafe fn load_segments(low: *const u8, high: *const u8, step: usize) -> Self;

    /// In each segment, `E`-sized pieces of `self` and `other` in turn: from the low halves, and from the high halves.
    fn interleave<E>(self, other: Self) -> [Self; 2];

    /// Exchanges lanes 0 and 1, 2 and 3, and so on.
    fn swap_pairs<T: Real>(self) -> Self;

    /// Lanes 0, 0, 2, 2 and so on, and lanes 1, 1, 3, 3.
    fn split_pairs<T: Real>(self) -> [Self; 2];

    #[inline(always)]
    fn xor(self, other: Self) -> Self {
        Self::from_singles(Lanes::xor(Self::singles(self), Self::singles(other)))
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self::from_singles(Lanes::and(Self::singles(self), Self::singles(other)))
    }

    /// Adds the second half to the first until one segment is left. The others are unspecified.
    #[inline(always)]
    fn fold<T: Real>(self) -> Self {
        self
    }

    #[inline(always)]
    fn add<T: Real>(self, other: Self) -> Self {
        if T::SINGLE {
            Self::from_singles(Lanes::add(Self::singles(self), Self::singles(other)))
        } else {
            Self::from_doubles(Lanes::add(Self::doubles(self), Self::doubles(other)))
        }
    }

    /// `self * factor + addend`, rounded once.
    #[inline(always)]
    fn mul_add<T: Real>(self, factor: Self, addend: Self) -> Self {
        if T::SINGLE {
            Self::from_singles(Lanes::fma(Self::singles(self), Self::singles(factor), Self::singles(addend)))
        } else {
            Self::from_doubles(Lanes::fma(Self::doubles(self), Self::doubles(factor), Self::doubles(addend)))
        }
    }

    /// `self - x * y`, rounded once.
    #[inline(always)]
    fn less_product<T: Real>(self, x: Self, y: Self) -> Self {
        x.xor(Self::splat(T::from_f64(-0.0))).mul_add::<T>(y, self)
    }

    /// Multiplies complex lanes by i if `signs` negates real parts, and by -i if it negates imaginary parts.
    #[inline(always)]
    fn rotate<T: Real>(self, signs: Self) -> Self {
        self.swap_pairs::<T>().xor(signs)
    }

    /// As `rotate`, where there may be no register to spare.
    #[inline(always)]
    fn rotate_in_place<T: Real>(self, signs: &Self) -> Self {
        self.rotate::<T>(*signs)
    }

    /// `self + x * y`, rounded once, for a sum that must stay in its register across a loop.
    #[inline(always)]
    fn accumulate<T: Real>(self, x: Self, y: Self) -> Self {
        x.mul_add::<T>(y, self)
    }
}

/// The mask that, by exclusive or, negates the real parts of complex lanes, or else the imaginary parts.
#[inline(always)]
pub fn sign_mask<R: Register, T: Real>(real_parts: bool) -> R {
    let (minus, plus) = (T::from_f64(-0.0), T::from_f64(0.0));
    let segment = if real_parts { [minus, plus, minus, plus] } else { [plus, minus, plus, minus] };
    // SAFETY: four numbers fill at least a segment.
    unsafe { R::load_one::<SEGMENT>(segment.as_ptr().cast()) }
}

/// How one register covers some consecutive bytes of a column.
pub trait Cover: 'static {
    type Register: Register;
    /// Bytes in one piece.
    const PIECE: usize;
    /// Whether there is a second piece, `second` bytes after the first.
    const PAIRED: bool = false;

    /// # Safety
    /// The pieces can be read.
    unsafe fn load(from: *const u8, second: usize) -> Self::Register;

    /// # Safety
    /// The pieces can be written.
    unsafe fn store(lanes: Self::Register, to: *mut u8, second: usize);
}

/// Where register `i` of the `MV` that cover a column starts, if its last piece starts at `last`.
#[inline(always)]
pub fn offset<C: Cover, const MV: usize>(i: usize, last: usize) -> usize {
    if MV > 1 && i == MV - 1 { last } else { i * C::PIECE }
}

/// The longest column that so many registers cover. Two pieces that do not overlap are left to the next wider cover,
/// which loads them as one.
pub const fn most_bytes<C: Cover>(registers: usize) -> usize {
    if C::PAIRED { 2 * C::PIECE - 1 } else { registers * C::PIECE }
}

/// A full register.
pub struct Whole<R>(PhantomData<R>);

/// Exactly `N` bytes, repeated to fill the register.
pub struct One<R, const N: usize>(PhantomData<R>);

/// Between `N` and `2 * N` bytes, as the first `N` and the last `N`.
pub struct Two<R, const N: usize>(PhantomData<R>);

impl<R: Register> Cover for Whole<R> {
    type Register = R;
    const PIECE: usize = R::BYTES;

    #[inline(always)]
    unsafe fn load(from: *const u8, _: usize) -> R {
        // SAFETY: the caller vouches for the piece.
        unsafe { from.cast::<R>().read_unaligned() }
    }

    #[inline(always)]
    unsafe fn store(lanes: R, to: *mut u8, _: usize) {
        // SAFETY: the caller vouches for the piece.
        unsafe { to.cast::<R>().write_unaligned(lanes) }
    }
}

impl<R: Register, const N: usize> Cover for One<R, N> {
    type Register = R;
    const PIECE: usize = N;

    #[inline(always)]
    unsafe fn load(from: *const u8, _: usize) -> R {
        // SAFETY: the caller vouches for the piece.
        unsafe { R::load_one::<N>(from) }
    }

    #[inline(always)]
    unsafe fn store(lanes: R, to: *mut u8, _: usize) {
        // SAFETY: the caller vouches for the piece.
        unsafe { lanes.store_one::<N>(to) }
    }
}

impl<R: Register, const N: usize> Cover for Two<R, N> {
    type Register = R;
    const PIECE: usize = N;
    const PAIRED: bool = true;

    #[inline(always)]
    unsafe fn load(from: *const u8, second: usize) -> R {
        // SAFETY: the caller vouches for the pieces.
        unsafe { R::load_two::<N>(from, from.add(second)) }
    }

    #[inline(always)]
    unsafe fn store(lanes: R, to: *mut u8, second: usize) {
        // SAFETY: the caller vouches for the pieces.
        unsafe { lanes.store_two::<N>(to, to.add(second)) }
    }
}
