//! Coefficients. `../derive/main.py` writes every module here.

#![allow(clippy::approx_constant, clippy::excessive_precision)]

#[rustfmt::skip]
pub mod bessel_i;
#[rustfmt::skip]
pub mod bessel_j;
#[rustfmt::skip]
pub mod bessel_y;
#[rustfmt::skip]
pub mod constants;
#[rustfmt::skip]
pub mod erf;
#[rustfmt::skip]
pub mod erf_inverse;
#[rustfmt::skip]
pub mod exp;
#[rustfmt::skip]
pub mod exp_integral;
#[rustfmt::skip]
pub mod gamma;
#[rustfmt::skip]
pub mod inverse;
#[rustfmt::skip]
pub mod log;
#[rustfmt::skip]
pub mod roots;
#[rustfmt::skip]
pub mod trig;
