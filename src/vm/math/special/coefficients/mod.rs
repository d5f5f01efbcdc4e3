//! Coefficients. `src/vm/math/derive/main.py` writes every module here.

#![allow(clippy::approx_constant, clippy::excessive_precision)]

#[rustfmt::skip]
pub mod bessel_i;
#[rustfmt::skip]
pub mod bessel_j;
#[rustfmt::skip]
pub mod bessel_y;
#[rustfmt::skip]
pub mod erf;
#[rustfmt::skip]
pub mod erf_inverse;
#[rustfmt::skip]
pub mod exp_integral;
#[rustfmt::skip]
pub mod gamma;

use invar_vm_core::table;
