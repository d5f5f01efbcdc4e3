//! The types of an algorithm's elements.

/// The most bytes in a user's struct, and in an operator's state.
pub const MAX_ELEMENT_BYTES: usize = 256;
pub const MAX_STATE_BYTES: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    /// Each has its size in bytes. That of a complex number covers both parts.
    Signed(u8),
    Unsigned(u8),
    Real(u8),
    Complex(u8),
    Struct {
        size: u16,
        align: u16,
    },
}

impl Type {
    /// What a predicate gives: 0 or 1.
    pub const FLAG: Self = Self::Unsigned(1);
    pub const INDEX: Self = Self::Signed(8);

    pub fn size(self) -> usize {
        match self {
            Self::Signed(size) | Self::Unsigned(size) | Self::Real(size) | Self::Complex(size) => size.into(),
            Self::Struct { size, .. } => size.into(),
        }
    }

    pub fn align(self) -> usize {
        match self {
            Self::Complex(_) => self.size() / 2,
            Self::Struct { align, .. } => align.into(),
            _ => self.size(),
        }
    }

    pub fn is_integer(self) -> bool {
        matches!(self, Self::Signed(_) | Self::Unsigned(_))
    }

    pub fn is_ordered(self) -> bool {
        self.is_integer() || matches!(self, Self::Real(_))
    }

    pub fn is_number(self) -> bool {
        !matches!(self, Self::Struct { .. })
    }

    pub fn needs_fp64(self) -> bool {
        matches!(self, Self::Real(8) | Self::Complex(16))
    }

    /// Numbers convert as in C, except from complex to real. A struct converts only to itself.
    pub fn converts_to(self, to: Self) -> bool {
        self == to || self.is_ordered() && to.is_number() || matches!((self, to), (Self::Complex(_), Self::Complex(_)))
    }

    /// The type of elements that are only moved.
    pub fn opaque(self) -> Self {
        Self::Struct { size: self.size() as u16, align: self.align() as u16 }
    }
}

impl std::fmt::Display for Type {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let bits = 8 * self.size();
        match self {
            Self::Signed(_) => write!(f, "i{bits}"),
            Self::Unsigned(_) => write!(f, "u{bits}"),
            Self::Real(_) => write!(f, "f{bits}"),
            Self::Complex(_) => write!(f, "complex_f{}", bits / 2),
            Self::Struct { size, align } => write!(f, "struct_{size}_{align}"),
        }
    }
}

/// Room for one value of any type, aligned for it.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Element(pub [u8; MAX_ELEMENT_BYTES]);

impl Element {
    pub const ZERO: Self = Self([0; MAX_ELEMENT_BYTES]);

    /// # Safety
    /// The host can read `bytes` at `from`, and they fit.
    pub unsafe fn read(from: invar_base::Addr, bytes: usize) -> Self {
        let mut element = Self::ZERO;
        if bytes > 0 {
            // SAFETY: the caller vouches for the source, and the slice has this length.
            unsafe { element.0[..bytes].as_mut_ptr().copy_from_nonoverlapping(from.as_ptr(), bytes) };
        }
        element
    }
}
