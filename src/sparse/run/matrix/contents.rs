//! A matrix as one call sees it: its storage, its versions and its plans.
//!
//! An address never stands for contents, since the caller may edit or refill the arrays between calls. Nothing here
//! describes what the arrays hold, except the plans that the caller allows and the analyses of the pattern.

use super::analyses::Analyses;
use super::plans::{PlanKey, Plans};
use crate::cpu::{self, Checked, HeapMatrix};
use crate::problem::{Csr, Format, IndexType, Interface, Parts, Shape, Stored};
use crate::run::arrays::declared_on_host;
use crate::run::host::readable;
use crate::run::memory::OwnedArrays;
use invar_base::{DataType, Error, Result, Status};
use invar_runtime::Call;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicU64, AtomicUsize};

/// The length of a matrix whose indices have not been checked.
const UNCHECKED: usize = usize::MAX;

/// A number that no other pattern, or no other set of values, has in any handle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Version(u64);

impl Version {
    fn fresh() -> Self {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Self(NEXT.fetch_add(1, Relaxed))
    }
}

/// They change when the library writes the arrays, or is told of a change. Other edits leave them alone.
#[derive(Clone, Copy)]
pub struct Versions {
    pub pattern: Version,
    /// A new pattern has new values too.
    values: Version,
    edits: u64,
}

impl Versions {
    pub fn has_values_of(&self, other: &Self) -> bool {
        self.values == other.values && self.edits == other.edits
    }
}

/// What has happened to a matrix.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    /// Values have been written in place.
    Values,
    /// The whole array of values has been replaced, or all that it holds.
    AllValues,
    /// Any of the arrays may have been written or moved.
    Pattern,
}

/// Who chose a matrix's arrays.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    /// The handle has no data yet.
    Nobody,
    /// The library must not move them.
    Caller,
    Library,
}

/// Its existence proves the storage promise for its arrays. It keeps those that the library owns alive.
pub struct Contents {
    stored: Stored,
    arrays: OwnedArrays,
    origin: Origin,
    /// As they were when these contents were made.
    versions: Versions,
    /// How often values have been written in place since then, without new contents.
    edits: AtomicU64,
    /// The length when the indices were checked. An edit may have changed it, so it serves only to share out work.
    checked_len: AtomicUsize,
    pub plans: Plans,
    pub analyses: Analyses,
}

impl Default for Contents {
    fn default() -> Self {
        let nothing = Stored::outline(Shape::square(0), 0, IndexType::I32, DataType::F64);
        // SAFETY: there are no arrays.
        Self { origin: Origin::Nobody, ..unsafe { Self::new(nothing, OwnedArrays::default()) } }
    }
}

impl Contents {
    /// # Safety
    /// The storage promise holds for each array of `stored`, or else it is among `arrays` and as long as described.
    pub unsafe fn new(stored: Stored, arrays: OwnedArrays) -> Self {
        let version = Version::fresh();
        let versions = Versions { pattern: version, values: version, edits: 0 };
        Self {
            stored,
            arrays,
            origin: Origin::Library,
            versions,
            edits: AtomicU64::new(0),
            checked_len: UNCHECKED.into(),
            plans: Plans::default(),
            analyses: Analyses::default(),
        }
    }

    /// # Safety
    /// As for [`Self::new`].
    pub(super) unsafe fn borrowing(stored: Stored, arrays: OwnedArrays) -> Self {
        // SAFETY: the contracts are the same.
        Self { origin: Origin::Caller, ..unsafe { Self::new(stored, arrays) } }
    }

    pub fn owning<M>(matrix: HeapMatrix<M>) -> Self {
        let (stored, blocks) = matrix.into_parts();
        // SAFETY: the blocks are the matrix's arrays.
        unsafe { Self::new(stored, blocks.into_iter().collect()) }
    }

    /// The same storage after a change. Its plans are made again when they are first needed.
    pub fn after(&self, change: Change) -> Self {
        let values = Version::fresh();
        let keeps_pattern = change != Change::Pattern;
        Self {
            stored: self.stored,
            arrays: self.arrays.clone(),
            origin: self.origin,
            versions: Versions {
                pattern: if keeps_pattern { self.versions.pattern } else { values },
                values,
                edits: 0,
            },
            edits: AtomicU64::new(0),
            checked_len: if keeps_pattern { self.checked_len.load(Relaxed) } else { UNCHECKED }.into(),
            plans: self.plans.after(change),
            analyses: self.analyses.filtered(|_| keeps_pattern),
        }
    }

    /// The same matrix in other arrays.
    ///
    /// # Safety
    /// As for [`Self::new`]. Unless the change is one of the pattern, the indices are the same as before.
    pub unsafe fn moved(&self, change: Change, stored: Stored, arrays: OwnedArrays) -> Self {
        Self { stored, arrays, ..self.after(change) }
    }

    /// The same matrix with other plans, with only the analyses that it `keeps`, and with indices that will be checked again.
    pub fn with_plans(&self, plans: Plans, keeps: impl Fn(PlanKey) -> bool) -> Self {
        let edits = self.edits.load(Relaxed).into();
        let analyses = self.analyses.filtered(keeps);
        Self { arrays: self.arrays.clone(), edits, checked_len: UNCHECKED.into(), plans, analyses, ..*self }
    }

    pub fn versions(&self) -> Versions {
        Versions { edits: self.edits.load(Relaxed), ..self.versions }
    }

    /// Notes that values are being written in place, and returns true, unless that takes new contents. The handle's
    /// writer must be locked.
    #[inline]
    pub(super) fn absorb_edit(&self) -> bool {
        self.edits.store(self.edits.load(Relaxed) + 1, Relaxed);
        self.plans.absorb_change()
    }

    /// Refuses the contents of a handle that has no data. The error calls it `name`.
    #[inline]
    pub(super) fn require_data(&self, name: &str) -> Result<()> {
        if self.origin != Origin::Nobody {
            return Ok(());
        }
        Err(Error::new(Status::InvalidState, format_args!("{name} has no data: invar_sparse_set_csr is expected")))
    }

    #[inline]
    pub fn stored(&self) -> &Stored {
        &self.stored
    }

    pub fn arrays(&self) -> &OwnedArrays {
        &self.arrays
    }

    pub fn borrows(&self) -> bool {
        self.origin == Origin::Caller
    }

    /// The storage as three-array CSR. An error calls the matrix `name`.
    pub fn csr(&self, name: &str) -> Result<Csr> {
        let stored = &self.stored;
        if stored.format == Format::Rows && stored.block == 1 && (stored.has_offsets() || stored.starts.is_null()) {
            return Ok(stored.csr());
        }
        Err(Error::new(
            Status::Unsupported,
            format_args!("{name} is not in CSR: invar_sparse_assemble makes a copy that is"),
        ))
    }

    /// The matrix at aligned addresses that the host can read until the call ends.
    #[inline(always)]
    pub fn readable(&self, call: &mut Call, parts: Parts) -> Result<Stored> {
        // SAFETY: the storage promise holds.
        unsafe { readable(call, &self.stored.restricted_to(parts)) }
    }

    /// Like [`Self::readable`], with its length. Only the offsets are checked.
    pub fn measured(&self, call: &mut Call, parts: Parts) -> Result<Stored> {
        let on_host = self.readable(call, parts)?;
        // SAFETY: the host can read the offsets.
        unsafe { cpu::measure(&on_host) }
    }

    /// Runs `body` on the matrix where the host can read it, after checking it as it is now.
    pub fn with_checked<R>(
        &self,
        call: &mut Call,
        parts: Parts,
        body: impl FnOnce(&mut Call, &Checked) -> Result<R>,
    ) -> Result<R> {
        let on_host = self.readable(call, parts)?;
        // SAFETY: the host can read the arrays until the call ends, and nothing else writes them meanwhile.
        let checked = unsafe { cpu::check(&on_host) }?;
        body(call, &checked)
    }

    /// Like [`Self::readable`], with valid indices and an estimate of its length. The indices are checked only the
    /// first time, which is all that the routines that are called in a loop can afford.
    #[inline(always)]
    pub fn checked_once(&self, call: &mut Call, parts: Parts) -> Result<Stored> {
        let mut on_host = self.readable(call, parts)?;
        on_host.len = self.checked_len.load(Relaxed);
        if on_host.len == UNCHECKED {
            // SAFETY: the host can read the arrays.
            on_host.len = unsafe { self.check_first_use(on_host) }?;
        }
        on_host.require(parts)?;
        Ok(on_host)
    }

    /// Returns the length, and keeps it.
    ///
    /// # Safety
    /// These are the contents' arrays, where the host can read them.
    #[cold]
    unsafe fn check_first_use(&self, on_host: Stored) -> Result<usize> {
        // SAFETY: the host can read the arrays.
        let len = unsafe { cpu::check(&Stored { len: self.stored.len, ..on_host }) }?.len;
        self.checked_len.store(len, Relaxed);
        Ok(len)
    }

    /// Like [`Self::checked_once`] with values, by the rules of either interface. A native handle's length is exact.
    #[inline(always)]
    pub fn valid_on_host(&self, call: &mut Call, interface: Interface) -> Result<Stored> {
        if interface == Interface::Classic {
            return self.checked_once(call, Parts::PatternAndValues);
        }
        let on_host = declared_on_host(call, &self.stored)?;
        if !self.is_checked() {
            // SAFETY: the host can read the arrays until the call ends.
            self.note_checked(unsafe { cpu::check_declared(&on_host) }?.len);
        }
        Ok(Stored { len: self.checked_len.load(Relaxed), ..on_host })
    }

    /// The matrix with its values, as it is now.
    ///
    /// # Safety
    /// The result is not used after the call has ended.
    pub unsafe fn checked_now(&self, call: &mut Call, interface: Interface) -> Result<Checked> {
        // SAFETY: the host can read the arrays until the call ends, and a native handle's pattern stays as it was checked.
        let matrix = unsafe {
            match interface {
                Interface::Native => Checked::assume(self.valid_on_host(call, interface)?),
                Interface::Classic => cpu::check(&self.readable(call, Parts::PatternAndValues)?)?,
            }
        };
        matrix.require(Parts::PatternAndValues)?;
        self.note_checked(matrix.len);
        Ok(matrix)
    }

    /// Notes that the indices have been found valid, with this length.
    pub fn note_checked(&self, len: usize) {
        self.checked_len.store(len, Relaxed);
    }

    /// Whether the indices have been found valid.
    #[inline]
    pub fn is_checked(&self) -> bool {
        self.checked_len.load(Relaxed) != UNCHECKED
    }

    /// The storage, with an estimate of its length if there is one.
    #[inline]
    pub fn estimated(&self) -> Stored {
        match self.checked_len.load(Relaxed) {
            UNCHECKED => self.stored,
            len => Stored { len, ..self.stored },
        }
    }
}
