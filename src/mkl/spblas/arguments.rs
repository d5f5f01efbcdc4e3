//! oneMKL's enumerations and its descriptor.

use invar_base::Transpose;
use invar_base::{Addr, Error, Result, Triangle, non_negative};
use invar_sparse::problem::spblas::{Descr, Grid, Kind, Operator, Routine, Usage, missing};
use invar_sparse::run::spblas::Matrix;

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
    // SAFETY: the caller's promise.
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

pub fn grid(values: Addr, layout: i32, (name, ld): (&'static str, i64)) -> Result<Grid> {
    Ok(Grid { values, row_major: is_row_major("layout", layout)?, ld: non_negative(name, ld)? })
}

pub fn positive(name: &'static str, value: i64) -> Result<usize> {
    let value = usize::try_from(value).ok().filter(|&value| value > 0).ok_or(value);
    value.map_err(|value| Error::argument(name, format_args!("is {value}, but must be positive")))
}

impl MatrixDescr {
    pub const GENERAL: Self = Self { kind: 20, mode: 0, diag: 0 };

    /// Fields that the type has no use for may hold anything.
    pub fn parse(self) -> Result<Descr> {
        use Kind::{Diagonal, General, Hermitian, Symmetric, Triangular};
        const FIRST_OF_BLOCKS: i32 = 25;
        let kinds = [General, Symmetric, Hermitian, Triangular, Diagonal, Triangular, Diagonal];
        let kind = choose("descr.type", self.kind, Self::GENERAL.kind, &kinds)?;
        let triangle = match kind {
            General => return Ok(Descr::GENERAL),
            Diagonal => None,
            _ => choose("descr.mode", self.mode, 40, &[Some(Triangle::Lower), Some(Triangle::Upper), None])?,
        };
        let unit = choose("descr.diag", self.diag, 50, &[false, true])?;
        Ok(Descr { kind, triangle, unit, blockwise: self.kind >= FIRST_OF_BLOCKS })
    }

    pub fn usage(self, routine: Routine, matrix: &Matrix, op: i32) -> Result<Usage> {
        let (descr, op) = (self.parse()?, operation(op)?);
        Ok(Usage { routine, op, kind: descr.kind, form: Operator::new(matrix.stored(), descr, op)?.form })
    }

    pub fn operator(self, matrix: &Matrix, op: i32) -> Result<Operator> {
        Operator::new(matrix.stored(), self.parse()?, operation(op)?)
    }
}
