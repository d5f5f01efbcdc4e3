//! The one SIMD layer: the instruction sets as types, their registers, and the arithmetic on them.
//!
//! - [`Lanes`] is the arithmetic, which is defined to the bit. [`V`] writes it with operators.
//! - A [`Vector`] is lanes of one precision with masked loads and stores, for loops over arrays.
//! - A [`Register`] is the same bytes with no precision, for kernels that move and shuffle the pieces of matrices.
//!
//! A kernel is written once over these. [`by_isa`](crate::by_isa) picks a compiled copy, outside the kernel's loops. Two
//! rules hold for all such code:
//!
//! - An instruction set's types are used only on behalf of an `Isa` of that kind. This is what lets the methods be
//!   safe, and what each implementation's `unsafe` blocks rest on.
//! - Every function and closure between [`Simd::outline`] and a vector method is `#[inline(always)]`. One that is not
//!   is compiled without the instruction set: its results are right, but each operation becomes a call.

/// Defines each method as one expression of intrinsics.
macro_rules! intrinsics {
    ($($name:ident($($argument:ident: $kind:ty),*) -> $output:ty = $body:expr;)*) => {$(
        #[inline(always)]
        #[allow(unused_unsafe)]
        fn $name($($argument: $kind),*) -> $output {
            // SAFETY: the CPU has the instruction set.
            unsafe { $body }
        }
    )*};
}

#[cfg(target_arch = "x86_64")]
pub mod avx2;
#[cfg(target_arch = "x86_64")]
pub mod avx512;
mod lanes;
#[cfg(target_arch = "aarch64")]
pub mod neon;
mod notation;
pub mod portable;
mod refined;
pub mod register;
mod table;
mod twice;
mod vector;

pub use lanes::Lanes;
pub use notation::{Bits, IntoLanes, Mask, V, by_type, two_to};
pub use register::Register;
pub use table::Table;
pub use twice::Twice;
pub use vector::Vector;

/// An instruction set.
pub trait Simd: 'static {
    /// Its widest register.
    type Register: Register;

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
