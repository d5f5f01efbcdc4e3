//! Hints, and the plans that they allow.
//!
//! A plan holds a copy of the matrix, so a call that uses one misses the caller's later edits. A call may therefore use
//! a plan only where oneMKL misses such edits too. oneMKL 2026.2 does so in two cases, both after `optimize`:
//!
//! - most hints with no transpose make it copy CSR or BSR, and every routine then reads that copy;
//! - a few hints with a transpose make it keep the transpose for that very call, until the values are replaced.

use super::Matrix;
use super::plans::{PlanKey, Plans, Purpose};
use crate::problem::{Budget, DenseKinds, Descr, Format, Kind, Routine, Stored, Usage};
use invar_base::{Error, Result, Transpose};
use invar_runtime::Device;
use std::sync::atomic::Ordering::Relaxed;

/// A plan costs about this many calls without one.
const CALLS_FOR_A_PLAN: usize = 8;

/// The caller's announcement of calls to come.
#[derive(Clone, Copy)]
pub struct Hint {
    pub routine: Routine,
    pub descr: Descr,
    pub op: Transpose,
    /// Of the dense operands.
    pub columns: usize,
    pub calls: usize,
}

/// A hint that suits its matrix.
struct Expectation {
    usage: Usage,
    columns: usize,
    calls: usize,
}

impl Expectation {
    fn allows_any_plan(&self, stored: &Stored) -> bool {
        let copies = match self.usage.routine {
            Routine::Mv | Routine::Mm { .. } | Routine::Trsv => true,
            Routine::Dotmv => stored.block == 1,
            Routine::Trsm => stored.block > 1,
        };
        copies && stored.format == Format::Rows && self.usage.op == Transpose::None
    }

    fn allows_its_own_plan(&self, stored: &Stored) -> bool {
        let Usage { routine, op, kind, .. } = self.usage;
        let transposes = match routine {
            Routine::Mv | Routine::Dotmv | Routine::Mm { .. } => kind == Kind::General && op != Transpose::None,
            Routine::Trsv => kind == Kind::Triangular && op == Transpose::Transpose,
            Routine::Trsm => false,
        };
        transposes && stored.format == Format::Rows && stored.block == 1
    }

    /// The plan for these calls, if they would repay one.
    fn plan(&self, device: Device) -> Option<PlanKey> {
        let Usage { routine, kind, form, .. } = self.usage;
        let is_solvable =
            matches!(kind, Kind::Triangular | Kind::Diagonal) && (device == Device::Cpu || !form.blockwise);
        let pays = self.calls.saturating_mul(self.columns) >= CALLS_FOR_A_PLAN;
        (pays && (is_solvable || !routine.solves())).then_some(PlanKey { device, purpose: Purpose::of(routine), form })
    }
}

/// All that the caller has said about the use of a matrix.
#[derive(Default)]
pub struct Hints {
    given: Vec<Expectation>,
    /// Whether the whole array of values has been replaced, after which oneMKL keeps no transposes.
    pub values_replaced: bool,
}

impl Hints {
    /// Empty slots for the plans that the hints allow.
    pub fn allowed_plans(&self, stored: &Stored, device: Device) -> Plans {
        let for_any_call = self.given.iter().any(|hint| hint.allows_any_plan(stored));
        let is_allowed =
            |hint: &&Expectation| for_any_call || !self.values_replaced && hint.allows_its_own_plan(stored);
        let allowed = self.given.iter().filter(is_allowed);
        let mut plans = Plans::for_users((!for_any_call).then(|| allowed.clone().map(|hint| hint.usage).collect()));
        for hint in allowed {
            if let Some(key) = hint.plan(device) {
                plans.allow(
                    key,
                    DenseKinds::of(hint.usage.routine, hint.columns, stored.value_type),
                    Budget::UNLIMITED,
                );
            }
        }
        plans
    }
}

impl Matrix {
    /// Takes effect at [`optimize`](crate::optimize).
    pub fn hint(&self, Hint { routine, descr, op, columns, calls }: Hint) -> Result<()> {
        let stored = self.stored()?;
        let usage = Usage::new(&stored, routine, descr, op)?;
        if routine.solves() && descr.kind == Kind::General {
            return Err(Error::argument("descr.type", "is general, but a solve needs a triangle or a diagonal"));
        }
        if routine.solves() && !stored.shape().is_square() {
            return Err(Error::argument("A", "is not square, but a solve needs a square matrix"));
        }
        let given = &mut self.writer.lock().hints.given;
        match given.iter_mut().find(|earlier| earlier.usage == usage && earlier.columns == columns) {
            Some(earlier) => earlier.calls = earlier.calls.max(calls),
            None => given.push(Expectation { usage, columns, calls }),
        }
        Ok(())
    }

    /// Says whether the handle must do without copies of the matrix, and of its pattern.
    pub fn forbid_copies(&self, forbidden: bool) {
        self.forbids_copies.store(forbidden, Relaxed);
    }

    #[inline]
    pub(in crate::run) fn allows_copies(&self) -> bool {
        !self.forbids_copies.load(Relaxed)
    }
}
