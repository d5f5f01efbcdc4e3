//! A matrix handle: its arrays, and the product that it is the result of.

use super::matmat::Progress;
use super::memory::Memory;
use crate::problem::{Csr, Role, Stage};
use invar_base::{Addr, Error, Exclusive, Published, Result, Status};
use invar_runtime::Call;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Tells one pattern from every other, in any handle. Values have no version, since each pass reads them afresh.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version(u64);

impl Version {
    pub fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Relaxed))
    }
}

/// A matrix as it was when a call began. It keeps arrays that the library owns alive.
#[derive(Clone)]
pub struct Matrix {
    pub csr: Csr,
    pub pattern: Version,
    owned: Option<Arc<Exclusive<Vec<Memory>>>>,
}

impl Matrix {
    pub fn new(csr: Csr, owned: Vec<Memory>) -> Self {
        let owned = (!owned.is_empty()).then(|| Arc::new(Exclusive::new(owned)));
        Self { csr, pattern: Version::fresh(), owned }
    }

    /// Makes it safe to destroy the handle while the work that the call has queued is pending.
    pub fn used_by(&self, call: &mut Call) -> Result<()> {
        self.owned.iter().try_for_each(|owned| owned.lock().iter_mut().try_for_each(|memory| memory.used_by(call)))
    }
}

/// Calls lock `progress` for as long as they write the matrix, and `matrix` only for a moment, so they cannot deadlock.
#[derive(Default)]
pub struct Handle {
    pub(super) progress: Exclusive<Option<Box<Progress>>>,
    matrix: Published<Option<Matrix>>,
}

impl Handle {
    pub(super) fn holding(matrix: Matrix) -> Self {
        Self { progress: Exclusive::default(), matrix: Published::new(Some(matrix)) }
    }

    pub(super) fn matrix(&self, role: Role) -> Result<Matrix> {
        self.matrix.peek(Option::clone).ok_or_else(|| unset(role.name()))
    }

    pub fn csr(&self) -> Result<Csr> {
        self.matrix.peek(|matrix| matrix.as_ref().map(|matrix| matrix.csr)).ok_or_else(|| unset("matrix"))
    }

    /// A product in progress goes on if what it has written is still in place.
    pub fn set_csr(&self, csr: Csr) {
        let mut progress = self.progress.lock();
        let old = self.matrix.peek(Option::clone);
        let goes_on = |old: &Csr, stage| {
            let same = Csr { nnz: csr.nnz, values: csr.values, ..*old };
            csr == match stage {
                Stage::NotStarted | Stage::Estimated => Csr { offsets: csr.offsets, columns: csr.columns, ..same },
                Stage::Counted { .. } => Csr { columns: csr.columns, ..same },
                Stage::Finished => Csr { nnz: old.nnz, ..same },
            }
        };
        progress.take_if(|progress| !old.as_ref().is_some_and(|old| goes_on(&old.csr, progress.stage)));
        // The caller may be handing back arrays that the handle owns.
        let mine = |memory: &Memory| [csr.offsets, csr.columns, csr.values].contains(&memory.addr());
        let owned = old.and_then(|old| old.owned).filter(|owned| owned.lock().iter().any(mine));
        self.matrix.set(Some(Matrix { owned, ..Matrix::new(csr, Vec::new()) }));
    }

    /// Gives the matrix another array of values.
    pub fn set_values(&self, values: Addr) -> Result<()> {
        self.change(|matrix| matrix.csr.values = values)
    }

    /// Moves the matrix to arrays that hold the same pattern, so that products of it can go on.
    pub fn relocate(&self, csr: Csr) -> Result<()> {
        self.change(|matrix| matrix.csr = csr)
    }

    /// Notes that the library has rewritten the pattern.
    pub(super) fn pattern_changed(&self) -> Result<()> {
        self.change(|matrix| matrix.pattern = Version::fresh())
    }

    fn change(&self, edit: impl FnOnce(&mut Matrix)) -> Result<()> {
        self.matrix.update(|old| {
            let mut matrix = old.clone().ok_or_else(|| unset("matrix"))?;
            edit(&mut matrix);
            Ok(Some(matrix))
        })
    }

    pub(super) fn replace(&self, matrix: Matrix, progress: Option<Progress>) {
        let mut locked = self.progress.lock();
        *locked = progress.map(Box::new);
        self.matrix.set(Some(matrix));
    }
}

fn unset(name: &str) -> Error {
    Error::new(Status::InvalidState, format_args!("{name} has no data: invar_sparse_set_csr is expected"))
}
