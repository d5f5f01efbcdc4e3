//! Packing: moving chosen elements of a *spread* array to or from consecutive elements of a *packed* one.

use invar_base::{Addr, DataType};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// From the spread array to the packed one.
    Pack,
    Unpack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    /// The selector lists the elements' places, from 0. Of several that are unpacked to one place, the last stays.
    Indices,
    /// The selector is not zero at the elements' places.
    Mask,
}

/// An array of signed integers that chooses places in the spread array.
#[derive(Clone, Copy, Debug)]
pub struct Selector {
    pub selection: Selection,
    pub first: Addr,
    pub len: usize,
    /// Whether the integers have 64 bits rather than 32.
    pub wide: bool,
    /// Whether an index may be negative, and so lead below the array's pointer.
    pub allows_negative: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Packing {
    pub dtype: DataType,
    pub direction: Direction,
    pub selector: Selector,
    pub source: Addr,
    pub target: Addr,
}
