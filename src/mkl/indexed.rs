//! Level-1 sparse BLAS under oneMKL's C and Fortran names.

use super::blas::Width;
use super::{Family, real, run, xerbla};
use invar_base::boundary::catch_panic;
use invar_base::{Addr, DataType, Lazy};
use invar_batch::Types;
pub use invar_blas_tasks::indexed::Operation;
use invar_blas_tasks::indexed::SparseVector;
use std::ffi::c_void;
use std::mem::transmute;

/// What distinguishes one exported name from the others.
pub struct Routine {
    /// As the error handler is told it.
    pub name: &'static str,
    pub parameters: &'static [&'static str],
    pub operation: Operation,
    pub dtype: DataType,
    pub is_fortran: bool,
    /// Whether the name ends in `_64`.
    pub is_wide: bool,
}

/// Whether a real oneMKL in the process takes a complex result first, as Intel's compilers pass it. The length below is negative
/// if it is the first argument, and otherwise 0. Only in that case is the first overwritten.
fn onemkl_takes_result() -> bool {
    type Dot = unsafe extern "C" fn(*mut [i64; 2], &[i64; 2], &[i64; 2], &[i64; 2], &[i64; 2], &[i64; 2]);
    let Some(dot) = real::mkl().and_then(|mkl| mkl.symbol(c"zdotc_")) else { return false };
    let (mut first, zero) = ([-1; 2], [0; 2]);
    // SAFETY: in either convention it takes at most six addresses, and reads no element.
    unsafe { transmute::<*mut c_void, Dot>(dot.as_ptr())(&raw mut first, &zero, &zero, &zero, &zero, &zero) };
    first == zero
}

impl Routine {
    /// Runs the routine, and reports any error to the handler. The four addresses are those of `nz`, x, `indx` and y.
    ///
    /// # Safety
    /// The arguments are valid as oneMKL documents them.
    #[inline(never)]
    pub unsafe fn call(&self, [nz, x, indx, y]: [Addr; 4], scalars: [Addr; 2], result: Addr) {
        let width = Width::of(self.is_wide);
        let types = Types { data: self.dtype, integer_bytes: width.bytes() };
        // SAFETY: `nz` is an integer of that width, and oneMKL demands of the others all that the operation does.
        let outcome = run(Family::Blas, self.name, |call| unsafe {
            let nz = call.read_control("nz", nz, 1, width.bytes().into())?;
            let nz = match width {
                Width::Lp64 => nz.as_ptr::<i32>().read_unaligned().into(),
                Width::Ilp64 => nz.as_ptr::<i64>().read_unaligned(),
            };
            let base = self.is_fortran.into();
            SparseVector { operation: self.operation, types, nz, x, indx, base, y, scalars, result }.run(call)
        });
        if let Err(error) = outcome {
            xerbla::report(self.name, xerbla::info(error, self.parameters));
        }
    }

    /// For a dot product, whose type is `T`.
    ///
    /// # Safety
    /// As for [`Self::call`].
    pub unsafe fn returning<T: Default>(&self, vectors: [Addr; 4]) -> T {
        let mut result = T::default();
        // SAFETY: the result is an element.
        unsafe { self.call(vectors, [Addr::NULL; 2], Addr::of(&raw mut result)) };
        result
    }

    /// The same for a name whose callers follow the oneMKL behind it, or else gfortran.
    ///
    /// # Safety
    /// As for [`Self::call`], in that convention.
    pub unsafe fn giving_as_onemkl<T: Default>(&self, words: [Addr; 5]) -> T {
        static TAKES_RESULT: Lazy<bool> = Lazy::new(|| catch_panic(onemkl_takes_result).unwrap_or(false));
        let ([result, after_result @ ..], [vectors @ .., _]) = (words, words);
        // SAFETY: this function has the same contract.
        unsafe {
            if !*TAKES_RESULT {
                return self.returning(vectors);
            }
            self.call(after_result, [Addr::NULL; 2], result);
        }
        T::default()
    }
}
