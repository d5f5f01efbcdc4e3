//! A matrix at addresses that another library can keep: its own arrays, or else copies on the heap.

use super::Matrix;
use super::host::{checked, places};
use super::matrix::Versions;
use crate::cpu::spblas::Owned;
use crate::problem::spblas::Stored;
use invar_base::{Addr, Result};
use invar_host::memory;
use invar_host::memory::Fingerprint;
use invar_runtime::{Call, Device};

pub struct Mirror {
    pub stored: Stored,
    copy: Option<Owned>,
    versions: Versions,
}

/// What has happened to a matrix that the other library cannot see by reading the mirror.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Drift {
    None,
    /// Invar has written values, of which the other library may hold copies.
    Values,
    /// The values are now at this address, which the other library must be told.
    MovedValues(Addr),
    /// The mirror is of no more use.
    Pattern,
}

/// Whether `on_host`, which is `original` as the host reads it, has any array at another address.
fn is_copied(original: &Stored, on_host: &Stored) -> bool {
    *on_host != Stored { len: on_host.len, ..*original }
}

impl Mirror {
    /// # Safety
    /// The module's contract.
    pub unsafe fn new(call: &mut Call, matrix: &Matrix) -> Result<Self> {
        let contents = matrix.contents();
        // SAFETY: the caller's promise.
        let stored = unsafe { checked(call, &contents.stored, true)? };
        // SAFETY: the host can read the matrix, which is measured.
        let copy = is_copied(&contents.stored, &stored).then(|| unsafe { Owned::copy_of(&stored) }).transpose()?;
        Ok(Self { stored: copy.as_ref().map_or(stored, |copy| copy.stored), copy, versions: contents.versions })
    }

    /// Makes the mirror show the matrix as it is now, unless the result is `Drift::Pattern`.
    ///
    /// # Safety
    /// The module's contract. The matrix is the mirror's.
    pub unsafe fn catch_up(&mut self, call: &mut Call, matrix: &Matrix) -> Result<Drift> {
        let contents = matrix.contents();
        let (now, before) = (contents.versions, std::mem::replace(&mut self.versions, contents.versions));
        if now.pattern != before.pattern {
            return Ok(Drift::Pattern);
        }
        let in_place = if now.values == before.values { Drift::None } else { Drift::Values };
        if self.copy.is_none() && contents.stored.values == self.stored.values {
            places(call, &contents.stored)?;
            return call.run_on(Device::Cpu).map(|()| in_place);
        }
        // SAFETY: the caller's promise.
        let on_host = unsafe { checked(call, &contents.stored, true)? };
        if self.copy.is_none() {
            self.stored.values = on_host.values;
            let is_lasting = !is_copied(&contents.stored, &on_host);
            return Ok(if is_lasting { Drift::MovedValues(on_host.values) } else { Drift::Pattern });
        }
        // SAFETY: both matrices are measured, and on the host. With the same indices, they have as many values.
        unsafe {
            if Fingerprint::of(on_host.index_arrays())? != Fingerprint::of(self.stored.index_arrays())?
                || on_host.values.is_null() != self.stored.values.is_null()
            {
                return Ok(Drift::Pattern);
            }
            if !on_host.values.is_null() {
                memory::copy(self.stored.values, on_host.values, on_host.elements() * on_host.value_type.size())?;
            }
        }
        Ok(in_place)
    }
}
