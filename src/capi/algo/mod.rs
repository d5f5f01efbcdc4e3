//! Reductions, scans, sorts and selections.

mod convert;
mod operator;

mod reduce;
mod scan;
mod select;

mod scratchpad;
mod sort;
