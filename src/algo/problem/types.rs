//! The types of an algorithm's elements.

use invar_base::{Error, Result};
use num_complex::{Complex32, Complex64};
use std::fmt;

/// The most bytes in a user's struct.
pub const MAX_ELEMENT_BYTES: usize = 256;
const MAX_ALIGNMENT: usize = 16;
/// The most bytes in an operator's state.
pub const MAX_STATE_BYTES: usize = 128;

/// An element's size and alignment, which is all that the algorithms need to move it. The size is a multiple of the
/// alignment, and that is a power of two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(align(4))]
pub struct Layout {
    size: u16,
    align: u16,
}

impl Layout {
    /// The elements of an array that a call does not have, such as the values of a sort of keys alone.
    pub const NONE: Self = Self::of::<()>();
    pub const BYTE: Self = Self::of::<u8>();
    pub const INDEX: Self = Self::of::<i64>();

    #[inline]
    pub const fn of<T>() -> Self {
        const { assert!(size_of::<T>() <= MAX_ELEMENT_BYTES && align_of::<T>() <= MAX_ALIGNMENT) };
        Self { size: size_of::<T>() as u16, align: align_of::<T>() as u16 }
    }

    #[inline]
    pub fn size(self) -> usize {
        self.size.into()
    }

    #[inline]
    pub fn align(self) -> usize {
        self.align.into()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    I8,
    U8,
    I16,
    U16,
    I32,
    U32,
    I64,
    U64,
    F32,
    F64,
    ComplexF32,
    ComplexF64,
    /// Plain data, which only a user's operator can look into.
    Struct(Layout),
}

impl Type {
    /// What a test gives: 0 or 1.
    pub(crate) const FLAG: Self = Self::U8;

    /// The type of a user's struct, which the argument `name` describes.
    pub fn of_struct(name: &'static str, size: usize, align: usize) -> Result<Self> {
        let complaint = if size == 0 || !align.is_power_of_two() || !size.is_multiple_of(align) {
            "which is not a data type"
        } else if size > MAX_ELEMENT_BYTES || align > MAX_ALIGNMENT {
            "but the most are 256 and 16"
        } else {
            return Ok(Self::Struct(Layout { size: size as u16, align: align as u16 }));
        };
        Err(Error::argument(name, format_args!("has size {size} and alignment {align}, {complaint}")))
    }

    /// The unsigned integer of 1, 2, 4 or 8 bytes.
    pub(crate) fn unsigned(size: usize) -> Self {
        match size {
            1 => Self::U8,
            2 => Self::U16,
            4 => Self::U32,
            8 => Self::U64,
            _ => unreachable!("no integer has {size} bytes"),
        }
    }

    #[inline]
    pub(crate) fn layout(self) -> Layout {
        match self {
            Self::I8 | Self::U8 => Layout::of::<u8>(),
            Self::I16 | Self::U16 => Layout::of::<u16>(),
            Self::I32 | Self::U32 | Self::F32 => Layout::of::<u32>(),
            Self::I64 | Self::U64 | Self::F64 => Layout::of::<u64>(),
            Self::ComplexF32 => Layout::of::<Complex32>(),
            Self::ComplexF64 => Layout::of::<Complex64>(),
            Self::Struct(layout) => layout,
        }
    }

    #[inline]
    pub(crate) fn size(self) -> usize {
        self.layout().size()
    }

    pub(crate) fn align(self) -> usize {
        self.layout().align()
    }

    #[inline]
    pub(crate) fn is_signed_integer(self) -> bool {
        matches!(self, Self::I8 | Self::I16 | Self::I32 | Self::I64)
    }

    #[inline]
    pub(crate) fn is_integer(self) -> bool {
        self.is_signed_integer() || matches!(self, Self::U8 | Self::U16 | Self::U32 | Self::U64)
    }

    #[inline]
    pub(crate) fn is_real(self) -> bool {
        matches!(self, Self::F32 | Self::F64)
    }

    #[inline]
    pub(crate) fn is_complex(self) -> bool {
        matches!(self, Self::ComplexF32 | Self::ComplexF64)
    }

    #[inline]
    pub(crate) fn is_ordered(self) -> bool {
        self.is_integer() || self.is_real()
    }

    #[inline]
    pub(crate) fn is_number(self) -> bool {
        !matches!(self, Self::Struct(_))
    }

    pub(crate) fn needs_fp64(self) -> bool {
        matches!(self, Self::F64 | Self::ComplexF64)
    }

    /// Numbers convert as in C, except from complex to real. A struct converts only to itself.
    #[inline]
    pub(crate) fn converts_to(self, to: Self) -> bool {
        self == to || (self.is_ordered() && to.is_number()) || (self.is_complex() && to.is_complex())
    }
}

/// The name in messages, in kernels' sources and in their labels. It has only letters, digits and underscores.
impl fmt::Display for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bits = 8 * self.size();
        match self {
            Self::I8 | Self::I16 | Self::I32 | Self::I64 => write!(formatter, "i{bits}"),
            Self::U8 | Self::U16 | Self::U32 | Self::U64 => write!(formatter, "u{bits}"),
            Self::F32 | Self::F64 => write!(formatter, "f{bits}"),
            Self::ComplexF32 | Self::ComplexF64 => write!(formatter, "complex_f{}", bits / 2),
            Self::Struct(Layout { size, align }) => write!(formatter, "struct_{size}_{align}"),
        }
    }
}

/// Room for one value of any type, aligned for it.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Element {
    pub bytes: [u8; MAX_ELEMENT_BYTES],
}

impl Element {
    pub const ZERO: Self = Self { bytes: [0; MAX_ELEMENT_BYTES] };
}
