//! Element types.

use super::Addr;
use num_complex::{Complex32, Complex64};

/// A scalar of any floating-point element type. Every such value converts to it and back exactly.
pub type Scalar = Complex64;

/// The floating-point element types: BLAS's s, d, c and z.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum DataType {
    F32,
    F64,
    C32,
    C64,
}

impl DataType {
    /// Bytes in one element.
    #[inline]
    pub const fn size(self) -> usize {
        match self {
            Self::F32 => 4,
            Self::F64 | Self::C32 => 8,
            Self::C64 => 16,
        }
    }

    #[inline]
    pub const fn is_complex(self) -> bool {
        matches!(self, Self::C32 | Self::C64)
    }

    /// The type of one component. Its size is the alignment that C gives an element.
    #[inline]
    pub const fn real(self) -> Self {
        match self {
            Self::F32 | Self::C32 => Self::F32,
            Self::F64 | Self::C64 => Self::F64,
        }
    }

    /// BLAS's prefix.
    pub const fn letter(self) -> char {
        match self {
            Self::F32 => 's',
            Self::F64 => 'd',
            Self::C32 => 'c',
            Self::C64 => 'z',
        }
    }

    /// Reads element `index` of an array of this type.
    ///
    /// # Safety
    /// The host can read that element.
    #[inline(always)]
    pub unsafe fn read(self, array: Addr, index: usize) -> Scalar {
        let at = array.plus(index * self.size());
        // SAFETY: the caller vouches for the element.
        unsafe {
            match self {
                Self::F32 => Scalar::new(at.as_ptr::<f32>().read_unaligned().into(), 0.0),
                Self::F64 => Scalar::new(at.as_ptr::<f64>().read_unaligned(), 0.0),
                Self::C32 => {
                    let value = at.as_ptr::<Complex32>().read_unaligned();
                    Scalar::new(value.re.into(), value.im.into())
                }
                Self::C64 => at.as_ptr::<Scalar>().read_unaligned(),
            }
        }
    }
}
