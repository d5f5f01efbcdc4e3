//! Packing: moving chosen elements of one array to or from consecutive elements of another.

use invar_base::{Addr, DataType};

/// In a list of places, an element that is not moved. No array is this long.
pub const SKIPPED: i64 = i64::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Selection {
    /// The selector lists the elements' places, from 0. Of several that are unpacked to one place, the last stays.
    Indices,
    /// The selector is not zero at the elements' places.
    Mask,
}

#[derive(Clone, Copy, Debug)]
pub struct Pack {
    pub dtype: DataType,
    pub unpack: bool,
    pub selection: Selection,
    /// The selector's length.
    pub n: usize,
    pub selector: Addr,
    /// Whether the selector's integers have 64 bits rather than 32.
    pub wide: bool,
    /// Whether an index may be negative, and so lead below the array's pointer.
    pub signed: bool,
    pub source: Addr,
    pub target: Addr,
}
