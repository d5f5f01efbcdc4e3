//! Reductions, scans, sorts and selections. A problem has types and sizes; its arrays come beside it, as addresses that
//! the device can use.

mod operator;
mod scratchpad;
mod types;

pub use operator::{Builtin, FoldRuns, Function, Kind, Map, Merge, Operator, Scan, Source, User};
pub use scratchpad::{SCRATCH_ALIGNMENT, Scope, Scratchpad, Sorter};
pub use types::{Element, MAX_ELEMENT_BYTES, MAX_STATE_BYTES, Type};

use invar_base::{Addr, Error, Status};

/// `count + 1` offsets, which rise from 0 to the number of elements.
#[derive(Clone, Copy)]
pub struct Offsets {
    pub count: usize,
    /// Whether they have 64 bits, and not 32.
    pub wide: bool,
}

impl Offsets {
    pub fn bad(segment: usize) -> Error {
        let rule = "offsets must rise from 0 to n, in steps no longer than a scratchpad's length";
        Error::new(Status::InvalidData, format_args!("segment {segment} is out of range: {rule}"))
    }
}

#[derive(Clone, Copy)]
pub enum Segments<'a> {
    Whole,
    /// Runs of keys that this test finds equal.
    Keys(Function<'a>),
    Offsets(Offsets),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Output {
    /// One value for each segment.
    Totals,
    Inclusive,
    Exclusive,
}

/// A reduction or scan of each segment of transform(x, y).
#[derive(Clone, Copy)]
pub struct Fold<'a> {
    pub n: usize,
    pub transform: Function<'a>,
    pub combine: Function<'a>,
    /// It starts each segment. An exclusive scan has one.
    pub init: Option<&'a Element>,
    pub segments: Segments<'a>,
    pub output: Output,
    /// If it names a group, one of those takes each segment.
    pub scratchpad: Option<Scratchpad>,
}

/// The arrays of a fold or a selection. Those that it does not have are null.
#[derive(Clone, Copy, Default)]
pub struct Arrays {
    pub x: Addr,
    pub y: Addr,
    /// The keys or the offsets.
    pub marks: Addr,
    pub out: Addr,
    /// The first key of each segment, or the selected ones.
    pub keys_out: Addr,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extremes {
    Min = 1,
    Max = 2,
    Both = 3,
}

impl Extremes {
    pub fn bytes(self) -> usize {
        if self == Self::Both { 2 * size_of::<i64>() } else { size_of::<i64>() }
    }
}

#[derive(Clone, Copy)]
pub struct Sort<'a> {
    pub n: usize,
    pub order: Function<'a>,
    pub value: Option<Type>,
    pub stable: bool,
    pub offsets: Option<Offsets>,
    /// It is large enough, and its address is one that the device can use.
    pub scratchpad: Option<Scratchpad>,
}

impl Sort<'_> {
    pub fn key(&self) -> Type {
        self.order.a
    }

    pub fn is_descending(&self) -> bool {
        self.order.builtin() == Some(Builtin::Greater)
    }
}
