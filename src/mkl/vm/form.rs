//! The flags that make up the form of one of oneMKL's names. The generator of the thunks includes this file too.

/// Everything is passed by reference.
pub const FORTRAN: u8 = 1;
/// The name ends in `_64`.
pub const WIDE: u8 = 2;
/// Each array is followed by its stride.
pub const STRIDED: u8 = 4;
/// The last argument is a mode.
pub const MODE: u8 = 8;
/// The name packs elements, and its function is `Copy`. Without either of the last two flags, its input has a stride.
pub const PACK: u8 = 16;
/// The name unpacks elements, in the same way. Its output then has the stride.
pub const UNPACK: u8 = 32;
pub const BY_INDICES: u8 = 64;
pub const BY_MASK: u8 = 128;
