//! Sparse BLAS under oneMKL's C and Fortran names.
//!
//! These functions only convert. A generated thunk passes them integers as `i64`, and wraps handles and scalars in
//! types that hold the proof that they are what oneMKL documents. A function is unsafe if it takes any other address,
//! which must be what oneMKL documents too.

#![allow(clippy::too_many_arguments, reason = "oneMKL's signatures")]

mod arguments;
mod compute;
mod export;
mod handle;
mod hints;
mod manage;
mod properties;
mod solvers;
mod twin;

pub use arguments::{MatrixDescr, ScalarArg, read};
pub use compute::*;
pub use export::*;
pub use handle::{HandleArg, HandleSlot};
pub use hints::*;
pub use manage::*;
pub use properties::*;
pub use solvers::*;

use crate::mkl::{Family, is_ilp64, run};
use invar_base::{Addr, DataType, Result, Status};
use invar_runtime::Call;
use invar_sparse::IndexType;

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

impl Entry {
    /// An integer passed by value. A 32-bit one leaves the rest of its register or stack slot undefined.
    #[inline(never)]
    pub fn value(&self, slot: i64) -> i64 {
        if is_ilp64(self.wide) { slot } else { (slot as i32).into() }
    }

    /// An integer passed by reference.
    ///
    /// # Safety
    /// The address is null, or that of one of this name's integers.
    #[inline(never)]
    pub unsafe fn read(&self, addr: Addr) -> i64 {
        // SAFETY: the integer is read at its own width.
        unsafe { if is_ilp64(self.wide) { read(addr) } else { read::<i32>(addr).into() } }
    }

    fn index_type(&self) -> IndexType {
        if is_ilp64(self.wide) { IndexType::I64 } else { IndexType::I32 }
    }

    #[inline]
    fn value_type(&self) -> DataType {
        self.dtype.expect("a typed routine")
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
}
