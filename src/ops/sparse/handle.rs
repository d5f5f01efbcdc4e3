//! A matrix handle: its arrays, and the product that it is the result of.

use super::matmat::Progress;
use super::memory::Memory;
use crate::base::{Addr, Error, Result, Status, lock};
use crate::problem::sparse::{Csr, Role, Stage};
use crate::runtime::Call;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

/// Tells one content of an array from every other, in any handle.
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
    pub values: Version,
    owned: Option<Arc<Mutex<Vec<Memory>>>>,
}

impl Matrix {
    pub fn new(csr: Csr, owned: Vec<Memory>) -> Self {
        let owned = (!owned.is_empty()).then(|| Arc::new(Mutex::new(owned)));
        Self { csr, pattern: Version::fresh(), values: Version::fresh(), owned }
    }

    /// Makes it safe to destroy the handle while the work that the call has queued is pending.
    pub fn used_by(&self, call: &mut Call) -> Result<()> {
        self.owned.iter().try_for_each(|owned| lock(owned).iter_mut().try_for_each(|memory| memory.used_by(call)))
    }
}

/// Calls lock `progress` for as long as they write the matrix, and `matrix` only for a moment, so they cannot deadlock.
#[derive(Default)]
pub struct Handle {
    pub(super) progress: Mutex<Option<Progress>>,
    matrix: Mutex<Option<Matrix>>,
}

impl Handle {
    pub(super) fn holding(matrix: Matrix) -> Self {
        Self { progress: Mutex::default(), matrix: Mutex::new(Some(matrix)) }
    }

    pub(super) fn matrix(&self, role: Role) -> Result<Matrix> {
        lock(&self.matrix).clone().ok_or_else(|| unset(role.name()))
    }

    pub fn csr(&self) -> Result<Csr> {
        lock(&self.matrix).as_ref().map(|matrix| matrix.csr).ok_or_else(|| unset("matrix"))
    }

    /// A product in progress goes on if what it has written is still in place.
    pub fn set_csr(&self, csr: Csr) {
        let (mut progress, mut matrix) = (lock(&self.progress), lock(&self.matrix));
        let old = matrix.take();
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
        let owned = old.and_then(|old| old.owned).filter(|owned| lock(owned).iter().any(mine));
        *matrix = Some(Matrix { owned, ..Matrix::new(csr, Vec::new()) });
    }

    /// Notes that the values have changed, and where they now are if they have moved.
    pub fn set_values(&self, values: Option<Addr>) -> Result<()> {
        let mut matrix = lock(&self.matrix);
        let matrix = matrix.as_mut().ok_or_else(|| unset("matrix"))?;
        matrix.csr.values = values.unwrap_or(matrix.csr.values);
        matrix.values = Version::fresh();
        Ok(())
    }

    /// Notes that the library has rewritten the pattern, and so the values too.
    pub(super) fn pattern_changed(&self) {
        if let Some(matrix) = &mut *lock(&self.matrix) {
            (matrix.pattern, matrix.values) = (Version::fresh(), Version::fresh());
        }
    }

    pub(super) fn replace(&self, matrix: Matrix, progress: Option<Progress>) {
        let mut locked = lock(&self.progress);
        (*locked, *lock(&self.matrix)) = (progress, Some(matrix));
    }
}

fn unset(name: &str) -> Error {
    Error::new(Status::InvalidState, format_args!("{name} has no data: invar_sparse_set_csr is expected"))
}
