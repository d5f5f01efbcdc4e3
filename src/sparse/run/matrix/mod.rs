//! The matrix handle.
//!
//! A handle has [`Contents`], which a call takes a snapshot of and which any change replaces whole, and a [`Writer`],
//! which a call locks for as long as it changes the matrix. The contents are locked only for a moment, so calls cannot
//! deadlock, and the child of a `fork` always finds them whole.

mod contents;
mod hints;
mod mirror;
mod plans;
mod properties;
mod read;
mod term;
mod update;

pub(super) use contents::{Change, Contents, Version};
pub use hints::Hint;
pub use mirror::{Drift, Mirror};
pub(super) use plans::{Plan, Purpose};
pub use properties::{Claim, Property, SortOrder, Structure};
pub use read::read_matrix_market;
pub use term::Term;
pub use update::Place;

use super::memory::OwnedArrays;
use super::product::{ProductState, Progress};
use crate::problem::{Csr, Stored};
use hints::Hints;
use invar_base::{Error, Exclusive, Published, Result, Status};
use properties::Properties;
use std::sync::Arc;

/// A sparse matrix in any format. The default has no data.
///
/// Whoever gives it arrays makes *the storage promise*. While the handle refers to the arrays, and until the work that is
/// queued on them has completed:
///
/// - they are as long as their description and their offsets say, and nothing else writes them during a call;
/// - their indices stay in range, once a routine that checks them only on first use has done so;
/// - their pattern does not change between the requests of [`matmat`](super::matmat).
#[derive(Default)]
pub struct Matrix {
    contents: Published<Option<Arc<Contents>>>,
    /// The box keeps it out of the frames that return a matrix.
    pub(super) writer: Exclusive<Box<Writer>>,
    properties: Published<Properties>,
}

/// What only the calls that change a matrix use. The child of a `fork` that interrupts one starts from the default.
#[derive(Default)]
pub(super) struct Writer {
    /// The product that the matrix is the result of.
    pub product: ProductState,
    hints: Hints,
}

impl Matrix {
    pub(super) fn holding(contents: Contents) -> Self {
        let contents = Published::new(Some(Arc::new(contents)));
        Self { contents, writer: Exclusive::default(), properties: Published::default() }
    }

    /// A matrix on the caller's arrays.
    ///
    /// # Safety
    /// The storage promise holds for them.
    pub unsafe fn borrowing(stored: Stored) -> Result<Self> {
        // SAFETY: the contents inherit the storage promise.
        Ok(Self::holding(unsafe { Contents::borrowing(stored.checked()?, OwnedArrays::default()) }))
    }

    /// Gives the matrix the caller's arrays, and a new pattern. A product into it goes on if what that has written is
    /// still in place.
    ///
    /// # Safety
    /// The storage promise holds for the arrays.
    pub unsafe fn set_csr(&self, csr: Csr) -> Result<()> {
        let csr = csr.checked()?;
        let mut writer = self.writer.lock();
        let old = self.contents.peek(Option::clone);
        let goes_on =
            |progress: &Progress| old.as_ref().is_some_and(|old| progress.survives(&old.stored().csr(), &csr));
        writer.product.progress.take_if(|progress| !goes_on(progress));
        // The caller may be handing back arrays that the handle owns.
        let handed_back = old.iter().map(|old| old.arrays()).find(|owned| owned.holds_any(&csr.arrays()));
        // SAFETY: the contents inherit the storage promise.
        self.publish(unsafe { Contents::borrowing(Stored::from(&csr), handed_back.cloned().unwrap_or_default()) });
        Ok(())
    }

    /// The description of its arrays.
    #[inline]
    pub fn stored(&self) -> Result<Stored> {
        self.contents
            .peek(|contents| contents.as_ref().map(|contents| *contents.stored()))
            .ok_or_else(|| unset("matrix"))
    }

    pub fn csr(&self) -> Result<Csr> {
        self.contents("matrix")?.csr("matrix")
    }

    /// The matrix as it is now. An error calls it `name`.
    #[inline]
    pub(super) fn contents(&self, name: &str) -> Result<Arc<Contents>> {
        self.contents.peek(Option::clone).ok_or_else(|| unset(name))
    }

    pub(super) fn publish(&self, contents: Contents) {
        self.contents.set(Some(Arc::new(contents)));
    }

    /// Replaces the contents by what `change` makes of them.
    fn update(&self, change: impl FnOnce(&Contents) -> Contents) -> Result<()> {
        self.contents.update(|old| Ok(Some(Arc::new(change(old.as_ref().ok_or_else(|| unset("matrix"))?)))))
    }

    /// Notes that the arrays have been written in place.
    pub(super) fn note(&self, change: Change) -> Result<()> {
        self.update(|old| old.after(change))
    }

    /// Makes the matrix a new result, which `progress` may go on with.
    pub(super) fn replace(&self, contents: Contents, progress: Option<Box<Progress>>) {
        let mut writer = self.writer.lock();
        writer.product = ProductState::default();
        writer.product.progress = progress;
        self.publish(contents);
    }
}

#[cold]
fn unset(name: &str) -> Error {
    Error::new(Status::InvalidState, format_args!("{name} has no data: invar_sparse_set_csr is expected"))
}
