//! Reductions, scans, sorts and selections.
//!
//! Each export passes its arguments on under the contract that `invar.h` gives its caller: handles are null or live,
//! and arrays hold the stated number of elements of the stated types.

mod convert;
mod fold;
mod operator;

mod reduce;
mod scan;
mod select;

mod find;
mod moves;
mod search;
mod sets;

mod scratchpad;
mod sort;
