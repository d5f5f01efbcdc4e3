//! Descriptions of reductions, scans and sorts. A problem has types, operators and sizes. Its arrays are passed beside
//! it, because staging may move them.

mod bins;
mod function;
mod operator;
pub mod order;
mod questions;
mod scratchpad;
mod types;

pub use bins::{EvenBins, MOST_BINS};
pub use function::Function;
pub use operator::{Builtin, Callbacks, Definition, Kind, MapCallback, MergeCallback, Operator, Source, User};
pub use questions::{Against, Bound, Criterion, Find, Keeps, Reply, Tested};
pub use scratchpad::{SCRATCH_ALIGNMENT, Scope, Scratchpad, SortScheme, Sorter};
pub use types::{Element, Layout, MAX_ELEMENT_BYTES, MAX_STATE_BYTES, Type};

use invar_base::{Error, Status};

/// An array of `segments + 1` offsets, which must rise from 0 to the number of elements.
#[derive(Clone, Copy)]
pub struct Offsets {
    pub segments: usize,
    /// `I32` or `I64`.
    pub element: Type,
}

/// The error for a segment whose offsets break the rules.
pub fn bad_segment(segment: usize) -> Error {
    let rule = "offsets must rise from 0 to n, in steps no longer than a scratchpad's length";
    Error::new(Status::InvalidData, format_args!("segment {segment} is out of range: {rule}"))
}

/// The error for the index at this position of a gather's or a scatter's map.
pub fn bad_index(position: usize) -> Error {
    Error::new(Status::InvalidData, format_args!("map[{position}] is out of range"))
}

/// The bins of a histogram.
pub enum Bins<'a> {
    /// They are for keys of this type.
    Even(Type, EvenBins),
    /// Each lies between two neighbouring boundaries, which are sorted by this order, and includes the first.
    Between(Function<'a>),
}

impl Bins<'_> {
    pub fn key(&self) -> Type {
        match self {
            Self::Even(key, _) => *key,
            Self::Between(order) => order.a(),
        }
    }
}

/// What divides a fold's elements into segments.
#[derive(Clone, Copy)]
pub enum Segments<'a> {
    /// The whole array is one segment.
    Whole,
    /// Each run of keys that this test finds equal is a segment.
    Keys(Function<'a>),
    /// If the scratchpad's execution scope is a group, a GPU gives each segment to one such group.
    Offsets(Offsets, Option<Scratchpad>),
}

/// What a fold writes. A user's `segments` callback knows these numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Output {
    /// One value for each segment.
    Totals = 0,
    /// For each element, the total of its segment up to and including it.
    Inclusive = 1,
    /// For each element, the total of what comes before it in its segment.
    Exclusive = 2,
}

/// A reduction or a scan of each segment of the `n` values `transform(x[i], y[i])`. The type of those values and of
/// their totals is the *accumulator*.
pub struct Fold<'a> {
    pub n: usize,
    pub transform: Function<'a>,
    pub combine: Function<'a>,
    pub segments: Segments<'a>,
    pub output: Output,
}

impl Fold<'_> {
    #[inline]
    pub(crate) fn accumulator(&self) -> Type {
        self.combine.result()
    }
}

/// The elements whose indices are wanted. `reduce.cl` knows these numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extremes {
    /// The first of the least.
    Min = 1,
    /// The first of the greatest.
    Max = 2,
    /// The first of the least and the last of the greatest, as in C++.
    Both = 3,
}

impl Extremes {
    pub(crate) fn index_count(self) -> usize {
        if self == Self::Both { 2 } else { 1 }
    }
}

/// A sort in place of `n` keys, or of each of their segments.
pub struct Sort<'a> {
    pub n: usize,
    pub order: Function<'a>,
    /// The type of the values that move with the keys, if there are any.
    pub value: Option<Type>,
    /// Whether equal keys must keep their order even if they have no values. With values, they always do.
    pub stable: bool,
    pub offsets: Option<Offsets>,
    pub scratchpad: Option<Scratchpad>,
}

impl<'a> Sort<'a> {
    /// A stable sort of a whole array of keys alone.
    pub(crate) fn stable(n: usize, order: Function<'a>) -> Self {
        Self { n, order, value: None, stable: true, offsets: None, scratchpad: None }
    }

    pub(crate) fn key(&self) -> Type {
        self.order.a()
    }

    pub(crate) fn value_layout(&self) -> Layout {
        self.value.map_or(Layout::NONE, Type::layout)
    }

    /// Whether the order is built in, so that the keys can be sorted by their bits.
    pub(crate) fn is_numeric(&self) -> bool {
        self.order.builtin().is_some()
    }
}
