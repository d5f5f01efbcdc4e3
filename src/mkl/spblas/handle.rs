//! Handles as arguments.

use super::arguments::{MatrixDescr, operation, present};
use super::{Code, Entry, SUCCESS, read, twin};
use invar_base::{Addr, DataType, Error, Exclusive, Result, Status};
use invar_runtime::Call;
use invar_sparse::{Matrix, Term, missing};

/// What a `sparse_matrix_t` points to: the matrix that native handles hold too, and its twin in oneMKL.
#[repr(C)]
pub(super) struct Handle {
    /// Tells it from a handle that oneMKL made.
    mark: u64,
    /// The matrix's, which never changes. Asking the matrix would take a lock.
    value_type: DataType,
    pub matrix: Matrix,
    pub twin: Exclusive<twin::Slot>,
}

const MARK: u64 = u64::from_le_bytes(*b"InvarSpM");

/// A `sparse_matrix_t` that a routine is given.
#[derive(Clone, Copy, PartialEq)]
pub struct HandleArg(Addr);

impl HandleArg {
    /// # Safety
    /// The address is null, or a handle of Invar's or of oneMKL's that lives as long as the argument is used.
    #[inline]
    pub unsafe fn new(addr: Addr) -> Self {
        Self(addr)
    }

    /// Refuses a handle that is not Invar's, or whose value type is not the routine's. An error calls it `name`.
    #[inline]
    pub(super) fn get(&self, entry: &Entry, name: &'static str) -> Result<&Handle> {
        // SAFETY: oneMKL's handles also start with eight readable bytes.
        let handle = match unsafe { self.0.as_ptr::<u64>().as_ref() } {
            None => return Err(missing(name)),
            // SAFETY: it has our mark.
            Some(&MARK) => unsafe { &*self.0.as_ptr::<Handle>() },
            Some(_) => return Err(Error::new(Status::InvalidState, format_args!("{name} is not a handle of Invar's"))),
        };
        let found = handle.value_type;
        if entry.dtype.is_some_and(|wanted| wanted != found) {
            return Err(Error::argument(name, format_args!("has value type {}", found.letter())));
        }
        Ok(handle)
    }

    pub(super) fn matrix(&self, entry: &Entry, name: &'static str) -> Result<&Matrix> {
        self.get(entry, name).map(|handle| &handle.matrix)
    }

    /// Like [`Self::get`], for a routine that shows the indices to its caller or to oneMKL, at the width of its name.
    pub(super) fn of_same_width(&self, entry: &Entry, name: &'static str) -> Result<&Handle> {
        let handle = self.get(entry, name)?;
        match handle.matrix.stored()?.index_type {
            found if found == entry.index_type() => Ok(handle),
            found => Err(Error::argument(name, format_args!("has {}-bit indices, unlike this function", found.bits()))),
        }
    }

    pub(super) fn term(&self, entry: &Entry, name: &'static str, descr: MatrixDescr, op: i32) -> Result<Term> {
        self.matrix(entry, name)?.term(descr.parse()?, operation(op)?)
    }

    /// # Safety
    /// Nothing uses the handle afterwards.
    pub(super) unsafe fn destroy(self, entry: &Entry) -> Result<()> {
        self.get(entry, "A")?;
        // SAFETY: a handle with our mark came from `Box::into_raw`. The mark is wiped in case the memory is passed
        // again.
        unsafe {
            self.0.as_ptr::<u64>().write_volatile(0);
            drop(Box::from_raw(self.0.as_ptr::<Handle>()));
        }
        Ok(())
    }
}

/// The address of a `sparse_matrix_t` that a routine makes or continues.
#[derive(Clone, Copy)]
pub struct HandleSlot(Addr);

impl HandleSlot {
    /// # Safety
    /// The address is null or writable. If the routine is asked to continue a product, it holds a [`HandleArg`].
    #[inline]
    pub unsafe fn new(addr: Addr) -> Self {
        Self(addr)
    }

    /// The handle of a product that is being continued.
    pub(super) fn continued(self) -> HandleArg {
        // SAFETY: the slot is null or holds a handle.
        HandleArg(unsafe { read(self.0) })
    }

    /// Runs `body`, and if the call succeeds and has made a matrix, puts a handle for it here. An error calls this
    /// `name`.
    pub(super) fn fill(
        self,
        entry: &Entry,
        name: &str,
        body: &mut dyn FnMut(&mut Call) -> Result<Option<Matrix>>,
    ) -> Code {
        let mut made = None;
        let code = entry.run(&mut |call| {
            present(name, self.0)?;
            if let Some(matrix) = body(call)? {
                let value_type = matrix.stored()?.value_type;
                made = Some(Box::new(Handle { mark: MARK, value_type, matrix, twin: Exclusive::default() }));
            }
            Ok(())
        });
        if let Some(handle) = made.filter(|_| code == SUCCESS) {
            // SAFETY: the slot is not null, and so is writable.
            unsafe { self.0.as_ptr::<*mut Handle>().write(Box::into_raw(handle)) };
        }
        code
    }
}
