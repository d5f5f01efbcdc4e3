//! oneMKL's scalars, its enumerations and its descriptor.

use super::Entry;
use invar_base::{Addr, DataType, Error, Result, Scalar, Transpose, Triangle, non_negative};
use invar_sparse::{Dense, Descr, Kind, missing};

/// A scalar of the routine's type, in host memory.
#[derive(Clone, Copy)]
pub struct ScalarArg {
    addr: Addr,
    dtype: DataType,
}

impl ScalarArg {
    /// # Safety
    /// The address is null, or the host can read such a scalar there for as long as the argument is used.
    #[inline]
    pub unsafe fn new(entry: &Entry, addr: Addr) -> Self {
        Self { addr, dtype: entry.value_type() }
    }

    pub fn addr(self) -> Addr {
        self.addr
    }

    pub fn get(self, name: &str) -> Result<Scalar> {
        // SAFETY: an address that is not null holds the scalar.
        Ok(unsafe { self.dtype.read(present(name, self.addr)?, 0) })
    }
}

/// `struct matrix_descr`.
#[derive(Clone, Copy, Default, PartialEq)]
#[repr(C)]
pub struct MatrixDescr {
    kind: i32,
    mode: i32,
    diag: i32,
}

/// An argument that Fortran passes by reference. A null one is 0, which the routine then refuses.
///
/// # Safety
/// The address is null, or that of a `T`.
#[inline]
pub unsafe fn read<T: Copy + Default>(addr: Addr) -> T {
    // SAFETY: an address that is not null holds a `T`.
    unsafe { addr.as_ptr::<T>().as_ref() }.copied().unwrap_or_default()
}

/// Refuses a null argument that is needed.
pub fn present(name: &str, addr: Addr) -> Result<Addr> {
    if addr.is_null() { Err(missing(name)) } else { Ok(addr) }
}

/// The choice that a value of an enumeration stands for. Its values count up from `first`.
pub fn choose<T: Copy>(name: &'static str, value: i32, first: i32, choices: &[T]) -> Result<T> {
    let choice = usize::try_from(i64::from(value) - i64::from(first)).ok().and_then(|index| choices.get(index));
    let last = first + choices.len() as i32 - 1;
    choice.copied().ok_or_else(|| Error::argument(name, format_args!("is {value}, but must be from {first} to {last}")))
}

pub const NON_TRANSPOSE: i32 = 10;

pub fn operation(value: i32) -> Result<Transpose> {
    choose("operation", value, NON_TRANSPOSE, &[Transpose::None, Transpose::Transpose, Transpose::Conjugate])
}

pub fn base(value: i32) -> Result<usize> {
    choose("indexing", value, 0, &[0, 1])
}

pub const ROW_MAJOR: i32 = 101;

pub fn is_row_major(name: &'static str, value: i32) -> Result<bool> {
    choose(name, value, ROW_MAJOR, &[true, false])
}

/// A dense matrix whose leading dimension is the argument `ld_name`.
pub fn dense(values: Addr, layout: i32, ld_name: &'static str, ld: i64) -> Result<Dense> {
    Ok(Dense { values, row_major: is_row_major("layout", layout)?, ld: non_negative(ld_name, ld)? })
}

pub fn positive(name: &'static str, value: i64) -> Result<usize> {
    match usize::try_from(value) {
        Ok(value @ 1..) => Ok(value),
        _ => Err(Error::argument(name, format_args!("is {value}, but must be positive"))),
    }
}

impl MatrixDescr {
    pub const GENERAL: Self = Self { kind: 20, mode: 0, diag: 0 };

    /// Fields that the type has no use for may hold anything.
    pub fn parse(self) -> Result<Descr> {
        use Kind::{Diagonal, General, Hermitian, Symmetric, Triangular};
        const BLOCK_TRIANGULAR: i32 = 25;
        const FILL_MODE_LOWER: i32 = 40;
        const DIAG_NON_UNIT: i32 = 50;
        let kinds = [General, Symmetric, Hermitian, Triangular, Diagonal, Triangular, Diagonal];
        let kind = choose("descr.type", self.kind, Self::GENERAL.kind, &kinds)?;
        let triangle = match kind {
            General => return Ok(Descr::GENERAL),
            Diagonal => None,
            _ => {
                choose("descr.mode", self.mode, FILL_MODE_LOWER, &[Some(Triangle::Lower), Some(Triangle::Upper), None])?
            }
        };
        let unit = choose("descr.diag", self.diag, DIAG_NON_UNIT, &[false, true])?;
        Ok(Descr { kind, triangle, unit, blockwise: self.kind >= BLOCK_TRIANGULAR })
    }
}
