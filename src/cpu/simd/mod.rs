//! The instruction sets as types, with their vectors of `f32` and `f64`. Each family of kernels is written once over
//! the operations that it needs, which it defines beside itself, and picks a compiled copy by
//! [`Isa::kind`](super::isa::Isa::kind), outside its loops. Two rules hold for all such code:
//!
//! - An instruction set's types are used only on behalf of an `Isa` of that kind. This is what lets the methods be
//!   safe, and what each implementation's `unsafe` blocks rest on.
//! - Every function and closure between [`Simd::outline`] and a vector method is `#[inline(always)]`. One that is not
//!   is compiled without the instruction set: its results are right, but each operation becomes a call.

#[cfg(target_arch = "x86_64")]
pub mod avx2;
#[cfg(target_arch = "x86_64")]
pub mod avx512;
#[cfg(target_arch = "aarch64")]
pub mod neon;
pub mod portable;

/// An instruction set.
pub trait Simd: 'static {
    /// Calls `body`, an `#[inline(always)]` closure, in a function of its own that may use the instruction set.
    fn outline<R>(body: impl FnOnce() -> R) -> R;

    /// A bit for each byte that equals `wanted`, the first byte's lowest.
    #[inline(always)]
    fn equal_bytes(bytes: &[u8; 64], wanted: u8) -> u64 {
        /// Multiplying by it moves the low bit of each byte into the top byte.
        const GATHER: u64 = 0x0102_0408_1020_4080;
        let flags = bytes.map(|byte| u8::from(byte == wanted));
        let eights = flags.as_chunks().0.iter().rev();
        eights.fold(0, |bits, &eight| bits << 8 | u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56)
    }
}
