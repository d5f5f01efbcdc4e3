//! Coefficients. `src/vm/math/derive/main.py` writes every module here.

#![allow(clippy::approx_constant, clippy::excessive_precision)]

#[rustfmt::skip]
pub mod constants;
#[rustfmt::skip]
pub mod exp;
#[rustfmt::skip]
pub mod inverse;
#[rustfmt::skip]
pub mod log;
#[rustfmt::skip]
pub mod roots;
#[rustfmt::skip]
pub mod trig;

use crate::table;
