//! `mkl_free_buffers` and its relatives. They give back Invar's idle memory, and then that of a oneMKL behind it.

use super::real;
use invar_base::Uncancellable;
use invar_base::boundary::guard;
use invar_runtime::trim_all;
use std::ffi::{CStr, c_void};

/// `name` is the spelling that was called. One of oneMKL's spellings may call another, which is then ours too.
pub fn free(name: &'static CStr) {
    let _uncancellable = Uncancellable::begin();
    // There is no status to return, and a GPU that fails here fails its next call too.
    let _ = guard("mkl_free_buffers", || {
        let outcome = trim_all();
        if let Some(theirs) = real::mkl().and_then(|mkl| mkl.symbol(name)) {
            // SAFETY: none of these functions takes an argument or returns a value.
            unsafe { std::mem::transmute::<*mut c_void, extern "C" fn()>(theirs.as_ptr())() };
        }
        outcome
    });
}
