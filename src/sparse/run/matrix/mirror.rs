//! A matrix at addresses that another library can keep: its own arrays, or else copies on the heap.

use super::Matrix;
use super::contents::Versions;
use crate::cpu::HeapMatrix;
use crate::problem::{Parts, Stored};
use crate::run::host::places;
use invar_base::{Addr, Result};
use invar_host::memory::{self, Fingerprint};
use invar_runtime::{Call, Device};

pub struct Mirror {
    stored: Stored,
    copy: Option<HeapMatrix<Stored>>,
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
    pub fn new(call: &mut Call, matrix: &Matrix) -> Result<Self> {
        let contents = matrix.contents("A")?;
        contents.with_checked(call, Parts::PatternAndValues, |_, on_host| {
            // SAFETY: a checked matrix is measured, and the host can read it.
            let copy =
                is_copied(contents.stored(), on_host).then(|| unsafe { HeapMatrix::copy_of(on_host) }).transpose()?;
            let stored = copy.as_ref().map_or(**on_host, |copy| **copy);
            Ok(Self { stored, copy, versions: contents.versions() })
        })
    }

    /// The arrays that the other library is given.
    pub fn stored(&self) -> &Stored {
        &self.stored
    }

    /// Makes the mirror show the matrix as it is now, unless the result is `Drift::Pattern`.
    pub fn catch_up(&mut self, call: &mut Call, matrix: &Matrix) -> Result<Drift> {
        let contents = matrix.contents("A")?;
        if contents.versions().pattern != self.versions.pattern {
            return Ok(Drift::Pattern);
        }
        let in_place = if contents.versions().has_values_of(&self.versions) { Drift::None } else { Drift::Values };
        self.versions = contents.versions();
        if self.copy.is_none() && contents.stored().values == self.stored.values {
            // Locating the arrays makes the call wait for earlier work on them.
            places(call, contents.stored())?;
            return call.run_on(Device::Cpu).map(|()| in_place);
        }
        contents.with_checked(call, Parts::PatternAndValues, |_, on_host| {
            if self.copy.is_none() {
                self.stored.values = on_host.values;
                let is_lasting = !is_copied(contents.stored(), on_host);
                return Ok(if is_lasting { Drift::MovedValues(on_host.values) } else { Drift::Pattern });
            }
            // SAFETY: both matrices are measured, and on the host.
            let same_indices =
                unsafe { Fingerprint::of(on_host.index_arrays())? == Fingerprint::of(self.stored.index_arrays())? };
            if !same_indices || on_host.values.is_null() != self.stored.values.is_null() {
                return Ok(Drift::Pattern);
            }
            if !on_host.values.is_null() {
                // SAFETY: with the same indices, the two have as many values.
                unsafe { memory::copy(self.stored.values, on_host.values, on_host.value_bytes()) }?;
            }
            Ok(in_place)
        })
    }
}
