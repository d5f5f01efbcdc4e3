//! The real functions, a family to a module.

pub mod angle;
pub mod arithmetic;
pub mod bessel;
pub mod bessel_i;
pub mod bessel_order;
pub mod erf;
pub mod erf_inverse;
pub mod exp;
pub mod exp_integral;
pub mod gamma;
pub mod hyperbolic;
pub mod inverse_trig;
pub mod linear_fraction;
pub mod log;
pub mod pow;
pub mod remainder;
pub mod root;
pub mod trig;
