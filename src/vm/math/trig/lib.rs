//! The real trigonometric and hyperbolic functions and their inverses, and the complex `CIS` and `Arg`.
//!
//! `invar-vm-core` says how a function is written, and how to read the error bounds beside each.

pub mod circular;
pub mod hyperbolic;
pub mod inverse;
