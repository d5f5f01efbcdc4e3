//! Sparse BLAS under oneMKL's C and Fortran names.
//!
//! Each function is unsafe in one way: its arguments are valid as oneMKL documents them. Integers arrive as `i64`,
//! scalars by address, and a handle that is an input as its value.

#![allow(clippy::too_many_arguments, reason = "oneMKL's signatures")]

mod arguments;
mod compute;
mod export;
mod hints;
mod manage;
mod properties;
mod solvers;
mod twin;

pub use arguments::{MatrixDescr, read};
pub use compute::*;
pub use export::*;
pub use hints::*;
pub use manage::*;
pub use properties::*;
pub use solvers::*;

use crate::mkl::{Family, is_ilp64, run};
use arguments::present;
use invar_base::{Addr, DataType, Error, Exclusive, Published, Result, Scalar, Status};
use invar_runtime::Call;
use invar_sparse::problem::IndexType;
use invar_sparse::problem::spblas::missing;
use invar_sparse::run::spblas::Matrix;
use properties::Properties;

/// `sparse_status_t`.
pub type Code = i32;
const SUCCESS: Code = 0;
const NOT_INITIALIZED: Code = 1;
const ALLOC_FAILED: Code = 2;
const INVALID_VALUE: Code = 3;
const EXECUTION_FAILED: Code = 4;
const INTERNAL_ERROR: Code = 5;
const NOT_SUPPORTED: Code = 6;

/// What distinguishes one exported name from the others that share its function.
pub struct Entry {
    pub name: &'static str,
    /// `None` for a routine that takes any.
    pub dtype: Option<DataType>,
    pub wide: bool,
}

/// What a `sparse_matrix_t` points to.
#[repr(C)]
struct Handle {
    /// Tells it from a handle that oneMKL made.
    mark: u64,
    matrix: Matrix,
    twin: Exclusive<twin::Slot>,
    properties: Published<Properties>,
}

const MARK: u64 = u64::from_le_bytes(*b"InvarSpM");

impl Entry {
    /// An integer passed by value. A 32-bit one leaves the rest of its register or stack slot undefined.
    #[inline(never)]
    pub fn value(&self, slot: i64) -> i64 {
        if is_ilp64(self.wide) { slot } else { (slot as i32).into() }
    }

    /// An integer passed by reference.
    #[inline(never)]
    pub unsafe fn read(&self, addr: Addr) -> i64 {
        // SAFETY: the caller vouches for the address.
        unsafe { if is_ilp64(self.wide) { read(addr) } else { read::<i32>(addr).into() } }
    }

    fn index_type(&self) -> IndexType {
        if is_ilp64(self.wide) { IndexType::I64 } else { IndexType::I32 }
    }

    fn value_type(&self) -> DataType {
        self.dtype.expect("a typed routine")
    }

    unsafe fn scalar(&self, name: &str, addr: Addr) -> Result<Scalar> {
        // SAFETY: the caller vouches for the address.
        Ok(unsafe { self.value_type().read(present(name, addr)?, 0) })
    }

    unsafe fn handle<'a>(&self, name: &'static str, addr: Addr) -> Result<&'a Handle> {
        // SAFETY: the caller vouches that it is null or a handle, and oneMKL's also start with eight readable bytes.
        let handle = match unsafe { addr.as_ptr::<u64>().as_ref() } {
            None => return Err(missing(name)),
            // SAFETY: it has our mark.
            Some(&MARK) => unsafe { &*addr.as_ptr::<Handle>() },
            Some(_) => return Err(Error::new(Status::InvalidState, format_args!("{name} is not a handle of Invar's"))),
        };
        let found = handle.matrix.stored().value_type;
        match self.dtype {
            Some(wanted) if wanted != found => {
                Err(Error::argument(name, format_args!("has value type {}", found.letter())))
            }
            _ => Ok(handle),
        }
    }

    unsafe fn matrix<'a>(&self, name: &'static str, addr: Addr) -> Result<&'a Matrix> {
        // SAFETY: the caller's promise.
        unsafe { self.handle(name, addr) }.map(|handle| &handle.matrix)
    }

    /// Refuses a matrix whose indices are not this name's integers.
    fn check_width(&self, name: &'static str, matrix: &Matrix) -> Result<()> {
        match matrix.stored().index_type {
            found if found == self.index_type() => Ok(()),
            found => Err(Error::argument(name, format_args!("has {}-bit indices, unlike this function", found.bits()))),
        }
    }

    /// The message of an error is left for `invar_last_error`.
    #[inline(never)]
    fn run(&self, body: &mut dyn FnMut(&mut Call) -> Result<()>) -> Code {
        match run(Family::SparseBlas, self.name, body).map_err(|error| error.status()) {
            Ok(()) => SUCCESS,
            Err(Status::InvalidState) => NOT_INITIALIZED,
            Err(Status::OutOfMemory | Status::Overflow) => ALLOC_FAILED,
            Err(Status::InvalidArgument | Status::InvalidData) => INVALID_VALUE,
            Err(Status::Unsupported) => NOT_SUPPORTED,
            Err(Status::Internal) => INTERNAL_ERROR,
            Err(_) => EXECUTION_FAILED,
        }
    }

    /// Runs `body`, and if it makes a matrix, puts a handle for that in the argument `name`.
    unsafe fn make(
        &self,
        (name, slot): (&str, Addr),
        body: &mut dyn FnMut(&mut Call) -> Result<Option<Matrix>>,
    ) -> Code {
        let mut made = None;
        let code = self.run(&mut |call| present(name, slot).and_then(|_| body(call)).map(|result| made = result));
        if let Some(matrix) = made.filter(|_| code == SUCCESS) {
            let handle =
                Box::new(Handle { mark: MARK, matrix, twin: Exclusive::default(), properties: Published::default() });
            // SAFETY: the caller vouches for the slot.
            unsafe { slot.as_ptr::<*mut Handle>().write(Box::into_raw(handle)) };
        }
        code
    }
}
