//! What all functions of vector math are built from.
//!
//! A function is written once, over [`Lanes`](prelude::Lanes). SIMD registers implement the lanes for the CPU, and
//! `trace` implements them by writing GPU source. Every operation is defined to the bit, and nothing is contracted or
//! reordered. So all devices give the same results, and a lane's result does not depend on its neighbours.
//!
//! This crate is nearly all generic, and generates little code. The functions are in the four crates beside it, where
//! each is a static [`Variants`]. That static makes its crate compile the function for every type, mode and instruction
//! set, so an edit to a function rebuilds only its own crate.
//!
//! # Error bounds
//!
//! The comment on each static has a line for each routine, in one of these forms:
//!
//! ```text
//! - `sAbs`, `dAbs`: exact.
//! - `sAdd`, `dAdd`: correctly rounded.
//! - `sLn`: HA < 1 ulp (0.53 found), LA < 4 (2.47), EP < 2^12 (8.4e+02).
//! ```
//!
//! The tests' bounds are generated from these lines, and `invar-codegen` checks that the largest errors found are those
//! of `docs/vm-table.md`. `docs/vm.md` says how an error is counted.

mod branch;
pub mod coefficients;
pub mod cpu;
mod function;
mod mode;
mod pair;
pub mod reduction;
pub mod table;
mod trace;
mod variant;

pub use function::fault;
pub use mode::Accuracy;
pub use variant::{Variant, Variants};

/// What every function's module needs.
pub mod prelude {
    pub use crate::branch::{repeat, unless};
    pub use crate::function::{
        Analytic, ArrayExponent, Binary, ExponentForm, Faults, Function, ScalarExponent, Unary, fault,
    };
    pub use crate::mode::{Ep, Ha, La, Mode};
    pub use crate::pair::Pair;
    pub use crate::variant::{Variant, Variants};
    pub use invar_host::number::Real;
    pub use invar_host::simd::{Bits, IntoLanes, Lanes, Mask, V, by_type, two_to};
    pub use std::marker::PhantomData;

    pub const INFINITY: f64 = f64::INFINITY;
    pub const NAN: f64 = f64::NAN;
}
