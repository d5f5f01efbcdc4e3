//! The matrix handle.
//!
//! A call takes a snapshot of a handle's [`Contents`]. A change replaces them whole, unless it only writes values that no plan
//! has copied, and locks the handle's [`Writer`] for as long as it lasts. The contents are locked only for a moment, so calls
//! cannot deadlock, and the child of a `fork` always finds them whole.

mod analyses;
mod contents;
mod hints;
mod mirror;
mod plans;
mod properties;
mod read;
mod term;
mod update;

pub(super) use analyses::{Analysis, Entry, Topic};
pub(super) use contents::{Change, Contents, Version};
pub use hints::Hint;
pub use mirror::{Drift, Mirror};
pub(super) use plans::{PlanKey, Plans, Purpose, Slot};
pub use properties::{Claim, Property, SortOrder, Structure};
pub use read::read_matrix_market;
pub use term::Term;
pub use update::Place;

use super::assemble::Assembled;
use super::memory::OwnedArrays;
use super::product::{ProductState, Progress};
use crate::problem::{Csr, Format, Stored};
use hints::Hints;
use invar_base::{Exclusive, Published, Result};
use properties::Properties;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// A sparse matrix in any format. The default has no data.
///
/// Whoever gives it arrays makes *the storage promise*. While the handle refers to the arrays, and until the work that
/// is queued on them has completed:
///
/// - they are as long as their description and their offsets say, and nothing else writes them during a call;
/// - their indices stay in range, once a routine that checks them only on first use has done so;
/// - their pattern does not change between the requests of [`matmat`](super::matmat).
#[derive(Default)]
pub struct Matrix {
    contents: Published<Contents>,
    /// The box keeps it out of the frames that return a matrix.
    pub(super) writer: Exclusive<Box<Writer>>,
    properties: Published<Properties>,
    forbids_copies: AtomicBool,
}

/// What only the calls that change a matrix use. The child of a `fork` that interrupts one starts from the default.
#[derive(Default)]
pub(super) struct Writer {
    /// The product that the matrix is the result of.
    pub product: ProductState,
    /// The assembly that it is the result of.
    pub assembled: Option<Assembled>,
    pub hints: Hints,
}

impl Matrix {
    pub(super) fn holding(contents: Contents) -> Self {
        Self {
            contents: Published::new(contents),
            writer: Exclusive::default(),
            properties: Published::default(),
            forbids_copies: false.into(),
        }
    }

    /// A matrix on the caller's arrays.
    ///
    /// # Safety
    /// The storage promise holds for them.
    pub unsafe fn borrowing(stored: Stored) -> Result<Self> {
        // SAFETY: the contents inherit the storage promise.
        Ok(Self::holding(unsafe { Contents::borrowing(stored.checked()?, OwnedArrays::default()) }))
    }

    /// Gives a native handle the caller's arrays, and a new pattern. A product into it goes on if what that has written is still
    /// in place.
    ///
    /// # Safety
    /// The storage promise holds for the arrays.
    pub unsafe fn set_arrays(&self, stored: Stored) -> Result<()> {
        let stored = stored.declared()?;
        let csr = stored.csr();
        let is_csr = stored.format == Format::Rows && stored.block == 1;
        let mut writer = self.writer.lock();
        let old = self.contents.get();
        writer.product.progress.take_if(|progress| !is_csr || !progress.survives(&old.stored().csr(), &csr));
        writer.assembled = None;
        // The caller may be handing back arrays that the handle owns.
        let arrays = if old.arrays().holds_any(&csr.arrays()) { old.arrays().clone() } else { OwnedArrays::default() };
        // SAFETY: the contents inherit the storage promise.
        self.publish(unsafe { Contents::borrowing(stored, arrays) });
        Ok(())
    }

    /// The bytes that its plans and the analyses of its pattern keep now.
    pub fn plan_bytes(&self) -> usize {
        let contents = self.contents.get();
        contents.plans.bytes() + contents.analyses.bytes()
    }

    /// Frees those.
    pub fn drop_plans(&self) {
        let _writer = self.writer.lock();
        self.publish(self.contents.get().with_plans(Plans::default(), |_| false));
    }

    /// The description of its arrays.
    #[inline]
    pub fn stored(&self) -> Result<Stored> {
        self.contents.peek(|contents| contents.require_data("matrix").map(|()| *contents.stored()))
    }

    pub fn csr(&self) -> Result<Csr> {
        self.contents("matrix")?.csr("matrix")
    }

    /// The matrix as it is now. An error calls it `name`.
    #[inline]
    pub(super) fn contents(&self, name: &str) -> Result<Arc<Contents>> {
        let contents = self.contents.get();
        contents.require_data(name)?;
        Ok(contents)
    }

    pub(super) fn publish(&self, contents: Contents) {
        self.contents.set(contents);
    }

    /// Replaces the contents by what `change` makes of them.
    fn update(&self, change: impl FnOnce(&Contents) -> Contents) -> Result<()> {
        self.contents.update(|old| old.require_data("matrix").map(|()| change(old)))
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
        writer.assembled = None;
        self.publish(contents);
    }
}
