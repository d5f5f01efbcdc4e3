//! Reduce, scan, sort and the algorithms that are built on them.
//!
//! - `problem` holds validated descriptions of work. It does no I/O, and does not know where memory lives.
//! - `view` holds the arrays that a device has been proved able to use.
//! - `cpu` holds the synchronous kernels, and `gpu` the launch plans of those in `kernels/algo`. Both work on views.
//! - `rank` builds `nth_element` and `partial_sort` from the steps of either.
//! - `run` has the entry points. Each checks its arrays, stages them through a `Call`, and makes their views.

mod cpu;
mod gpu;
mod problem;
mod rank;
mod run;
mod view;

pub use problem::{
    Bound, Callbacks, Criterion, Definition, Extremes, Find, Fold, Function, Keeps, Offsets, Operator, Output, Reply,
    Scope, Scratchpad, Segments, Sort, SortScheme, Sorter, Source, Tested, Type,
};
pub use run::{
    FoldArrays, Histogram, Mapping, SearchArrays, SelectArrays, SortArrays, SortedPair, Unsigned, adjacent_difference,
    attach, bind_operator, count_if, create_operator, extremes, find, fold, iota, memory_required, move_by_map,
    nth_element, parallel_for, partial_sort, partition, replace, reverse, search, select, sort, sort_pairs, transform,
};
