//! Each vector math function, written once over [`Lanes`].
//!
//! SIMD registers implement the lanes for the CPU, and [`trace`] implements them by writing GPU source. Every operation
//! is defined to the bit and nothing is contracted or reordered, so all back ends give the same results, and a lane's
//! result does not depend on its neighbours.

mod catalog;
mod coefficients;
mod complex;
mod function;
mod pair;
mod real;
mod table;
pub mod trace;
mod variant;

pub use catalog::choose;
pub use function::{Function, Mode};
pub use invar_host::number::Real;
use invar_host::simd::{Bits, IntoLanes, Table};
pub use invar_host::simd::{Lanes, Mask, V};
use pair::Pair;
pub use variant::{Backend, fault, main};

/// What every function's module needs.
mod prelude {
    pub use super::function::{Binary, Ep, Faults, Function, Ha, La, Mode, Unary};
    pub use super::pair::Pair;
    pub use crate::problem::fault;
    pub use invar_host::number::Real;
    pub use invar_host::simd::{Bits, IntoLanes, Lanes, Mask, V, by_type, two_to};
    pub use std::marker::PhantomData;

    pub const INFINITY: f64 = f64::INFINITY;
    pub const NAN: f64 = f64::NAN;
}
