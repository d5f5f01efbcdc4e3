//! A matrix behind a handle: its arrays, its hints, and the plans that they lead to.
//!
//! The caller may edit the arrays between calls, so nothing that is kept here describes their contents, except the
//! plans that `hints` allows.

use super::hints::{Hint, Hints, Licence};
use super::host::{checked, readable};
use super::staged::Staged;
use crate::cpu::spblas;
use crate::cpu::spblas::{Owned, ProductPlan, SolvePlan};
use crate::problem::spblas::{Form, Operator, Purpose, Stored, Usage};
use crate::run::{Handle, Memory};
use invar_base::{Addr, Exclusive, Published, Result, Status};
use invar_runtime::Call;
use once_cell::race::OnceBox;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

/// The length of a matrix whose indices have not been checked.
const UNCHECKED: usize = usize::MAX;

pub struct Matrix {
    contents: Published<Contents>,
    /// Locked for as long as a call writes the matrix. The box keeps it out of the frames that return a matrix.
    pub(super) owner: Exclusive<Box<Owner>>,
    /// Whether the matrix was created on the caller's arrays.
    pub(super) borrows: bool,
}

/// What the library has done to a matrix.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Change {
    /// It has written values in place.
    Values,
    /// It has replaced the whole array of values, or its contents.
    AllValues,
    /// It has written or moved any of the arrays.
    Pattern,
}

/// How often the library has changed a matrix. Every change counts as one of the values.
#[derive(Clone, Copy, Default)]
pub(super) struct Versions {
    pub pattern: u64,
    pub values: u64,
}

/// What a call sees. Any change to the matrix replaces it, and so its plans, which are made again when first needed.
pub(super) struct Contents {
    pub stored: Stored,
    pub versions: Versions,
    /// The length when the indices were checked. An edit may have changed it, so it serves only to share out work.
    checked_len: AtomicUsize,
    licence: Licence,
    /// At the place of the first plan of each form in the licence.
    products: Vec<OnceBox<Option<ProductPlan>>>,
    solves: Vec<OnceBox<Option<SolvePlan>>>,
}

#[derive(Default)]
pub(super) struct Owner {
    pub memory: Vec<Memory>,
    /// The native result whose arrays these are.
    pub _native: Option<Handle>,
    pub staged: Option<Box<Staged>>,
    /// The inner product of a triple one.
    pub inner: Option<Box<Matrix>>,
    /// Columns that are computed, but have not been asked for.
    pub hidden: Addr,
    pub hints: Hints,
}

impl Matrix {
    /// A matrix on arrays that `owner` keeps alive.
    pub(super) fn new(stored: Stored, owner: Owner) -> Self {
        let contents = Contents::new(stored, Versions::default(), Licence::default());
        Self { contents: Published::new(contents), owner: Exclusive::new(Box::new(owner)), borrows: false }
    }

    pub fn borrowing(stored: Stored) -> Self {
        Self { borrows: true, ..Self::new(stored, Owner::default()) }
    }

    pub(super) fn owning(Owned { stored, blocks }: Owned) -> Self {
        Self::new(stored, Owner { memory: blocks.into_iter().map(Memory::Host).collect(), ..Owner::default() })
    }

    pub(super) fn contents(&self) -> Arc<Contents> {
        self.contents.get()
    }

    pub fn stored(&self) -> Stored {
        self.contents.peek(|contents| contents.stored)
    }

    /// Notes a change, after which the matrix is `stored`. The caller holds the lock that `owner` came from.
    pub(super) fn changed(&self, owner: &mut Owner, stored: Stored, change: Change) {
        let old = self.contents();
        let versions = Versions {
            pattern: old.versions.pattern + u64::from(change == Change::Pattern),
            values: old.versions.values + 1,
        };
        let licence = if change == Change::AllValues { old.licence.after_new_values() } else { old.licence.clone() };
        owner.hints.values_replaced |= licence.plans.len() < old.licence.plans.len();
        let new = Contents::new(stored, versions, licence);
        if change != Change::Pattern {
            new.checked_len.store(old.checked_len.load(Relaxed), Relaxed);
        }
        self.contents.set(new);
    }

    /// Takes effect at [`Matrix::optimize`].
    pub fn hint(&self, hint: Hint) {
        self.owner.lock().hints.add(hint);
    }

    /// Says whether `optimize` must do without copies.
    pub fn set_lean(&self, lean: bool) {
        self.owner.lock().hints.lean = lean;
    }

    /// Makes the plans that the hints allow, from the arrays as they are now. A pattern is planned for once it has
    /// values.
    ///
    /// # Safety
    /// The module's contract.
    pub unsafe fn optimize(&self, call: &mut Call) -> Result<()> {
        let owner = self.owner.lock();
        let (stored, versions) = self.contents.peek(|contents| (contents.stored, contents.versions));
        let contents = Contents::new(stored, versions, owner.hints.licence(&stored));
        for &(form, purpose) in contents.licence.plans.iter().filter(|_| !stored.values.is_null()) {
            // SAFETY: the caller's promise.
            unsafe {
                match purpose {
                    Purpose::Solves => contents.solve_plan(call, form).map(drop)?,
                    _ => contents.product_plan(call, form).map(drop)?,
                }
            }
        }
        self.contents.set(contents);
        Ok(())
    }
}

impl Contents {
    fn new(stored: Stored, versions: Versions, licence: Licence) -> Self {
        let products = licence.plans.iter().map(|_| OnceBox::new()).collect();
        let solves = licence.plans.iter().map(|_| OnceBox::new()).collect();
        Self { stored, versions, checked_len: AtomicUsize::new(UNCHECKED), licence, products, solves }
    }

    fn checked_len(&self) -> Option<usize> {
        Some(self.checked_len.load(Relaxed)).filter(|&len| len != UNCHECKED)
    }

    /// With an estimate of its length, if there is one.
    pub fn estimated(&self) -> Stored {
        Stored { len: self.checked_len().unwrap_or(self.stored.len), ..self.stored }
    }

    /// The matrix where the host can read it, with an estimate of its length. Its indices are checked only the first
    /// time, which is all that the routines that are called in a loop can afford.
    ///
    /// # Safety
    /// The module's contract.
    pub unsafe fn on_host(&self, call: &mut Call, values: bool) -> Result<Stored> {
        // SAFETY: the caller's promise, and the host can read what `readable` gives.
        let stored = unsafe {
            let stored = readable(call, &self.stored, values)?;
            match self.checked_len() {
                Some(len) => Stored { len, ..stored },
                None => spblas::check(&stored).inspect(|stored| self.checked_len.store(stored.len, Relaxed))?,
            }
        };
        stored.require_arrays(values).map(|()| stored)
    }

    /// Whether this call may read a plan in place of the arrays.
    pub fn may_use_a_plan(&self, usage: &Usage) -> bool {
        self.licence.covers(usage)
    }

    /// # Safety
    /// The module's contract.
    pub unsafe fn product_plan(&self, call: &mut Call, form: Form) -> Result<Option<&ProductPlan>> {
        let plans = &self.licence.plans;
        let first = plans.iter().position(|&(planned, purpose)| planned == form && purpose != Purpose::Solves);
        let Some(slot) = first.map(|first| &self.products[first]) else { return Ok(None) };
        // SAFETY: the caller's promise; the operator is checked, and on the host.
        unsafe {
            self.planned(call, slot, form, |operator| {
                ProductPlan::new(operator, |purpose| plans.contains(&(form, purpose))).map(Some)
            })
        }
    }

    /// # Safety
    /// The module's contract.
    pub unsafe fn solve_plan(&self, call: &mut Call, form: Form) -> Result<Option<&SolvePlan>> {
        let first = self.licence.plans.iter().position(|&plan| plan == (form, Purpose::Solves));
        let Some(slot) = first.map(|first| &self.solves[first]) else { return Ok(None) };
        // SAFETY: the caller's promise; the operator is checked, and on the host.
        unsafe { self.planned(call, slot, form, |operator| SolvePlan::new(operator)) }
    }

    /// A plan that is too large is done without.
    unsafe fn planned<'a, P>(
        &self,
        call: &mut Call,
        slot: &'a OnceBox<Option<P>>,
        form: Form,
        make: impl FnOnce(&Operator) -> Result<Option<P>>,
    ) -> Result<Option<&'a P>> {
        let plan = slot.get_or_try_init(|| {
            // SAFETY: the caller's promise.
            let stored = unsafe { checked(call, &self.stored, true)? };
            stored.require_arrays(true)?;
            self.checked_len.store(stored.len, Relaxed);
            match make(&Operator { stored, form }) {
                Err(error) if matches!(error.status(), Status::OutOfMemory | Status::Overflow) => Ok(Box::new(None)),
                outcome => outcome.map(Box::new),
            }
        });
        plan.map(Option::as_ref)
    }
}
