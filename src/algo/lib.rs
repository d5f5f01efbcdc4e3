//! Reduce, scan, sort and the algorithms that are built on them.
//!
//! - `problem` holds validated descriptions of work. It does no I/O, and does not know where memory lives.
//! - `view` holds the arrays that a device has been proved able to use.
//! - `cpu` holds the synchronous kernels, and `gpu` the launch plans of those in `kernels/algo`. Both work on views.
//! - `run` has the entry points. Each checks its arrays, stages them through a `Call`, and makes their views.

mod cpu;
mod gpu;
mod problem;
mod run;
mod view;

pub use problem::{
    Callbacks, Definition, Extremes, Fold, Function, Offsets, Operator, Output, Scope, Scratchpad, Segments, Sort,
    SortScheme, Sorter, Source, Type,
};
pub use run::{
    FoldArrays, SearchArrays, SortArrays, Unsigned, attach, bind_operator, count_if, create_operator, extremes, fold,
    lower_bound, memory_required, select, sort, sort_pairs, transform,
};
