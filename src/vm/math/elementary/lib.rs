//! Real arithmetic, rounding, roots, exponentials, logarithms and powers, and the complex modulus.
//!
//! `invar-vm-core` says how a function is written, and how to read the error bounds beside each.

pub mod arithmetic;
mod base;
pub mod exp;
pub mod fixed_power;
pub mod linear_fraction;
pub mod log;
pub mod pow;
pub mod remainder;
pub mod root;
