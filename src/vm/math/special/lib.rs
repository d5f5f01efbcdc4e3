//! The error functions and their inverses, the gamma functions, the exponential integral and the Bessel functions.
//!
//! `invar-vm-core` says how a function is written, and how to read the error bounds beside each.

pub mod bessel;
pub mod bessel_i;
pub mod bessel_order;
mod coefficients;
pub mod erf;
pub mod erf_inverse;
pub mod exp_integral;
pub mod gamma;
