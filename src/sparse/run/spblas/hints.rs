//! Hints, and the plans that they allow.
//!
//! A plan holds a copy of the matrix, so a call that uses one misses the caller's later edits. A call may therefore use
//! a plan only where oneMKL misses such edits too. oneMKL 2026.2 does so in two cases, both after `optimize`:
//!
//! - most hints with no transpose make it copy CSR or BSR, and every routine then reads that copy;
//! - a few hints with a transpose make it keep the transpose for that very call, until the values are replaced.

use crate::cpu::spblas::ORDERED_BYTES;
use crate::problem::spblas::{Form, Format, Kind, Purpose, Routine, Stored, Usage};
use invar_base::Transpose;

/// A plan costs about this many calls without one.
const CALLS_FOR_A_PLAN: usize = 8;

/// The caller's announcement of calls to come.
#[derive(Clone, Copy)]
pub struct Hint {
    pub usage: Usage,
    /// Of the dense operands.
    pub columns: usize,
    pub calls: usize,
}

impl Hint {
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

    /// What a plan for these calls must serve.
    fn purposes(&self, stored: &Stored) -> impl Iterator<Item = Purpose> + use<> {
        let Usage { routine, kind, .. } = self.usage;
        let multiplies = !routine.solves();
        let row_major = routine == Routine::Mm { row_major: true };
        let is_narrow = (2..=ORDERED_BYTES / stored.value_type.size()).contains(&self.columns);
        let pays = self.calls.saturating_mul(self.columns) >= CALLS_FOR_A_PLAN;
        let choices = [
            (Purpose::Solves, routine.solves() && matches!(kind, Kind::Triangular | Kind::Diagonal)),
            (Purpose::Vectors, multiplies && (!row_major || self.columns == 1)),
            (Purpose::Matrices, multiplies && self.columns > 1),
            (Purpose::Narrow, row_major && is_narrow),
        ];
        choices.into_iter().filter_map(move |(purpose, serves)| (serves && pays).then_some(purpose))
    }
}

/// All that the caller has said about a matrix.
#[derive(Default)]
pub(super) struct Hints {
    given: Vec<Hint>,
    /// Whether `optimize` must do without copies.
    pub lean: bool,
    /// Whether the whole array of values has been replaced, after which oneMKL keeps no transposes.
    pub values_replaced: bool,
}

/// The plans that a matrix may have, and the calls that may use them.
#[derive(Clone, Default)]
pub(super) struct Licence {
    pub plans: Vec<(Form, Purpose)>,
    /// `None` if any call may.
    users: Option<Vec<Usage>>,
}

impl Hints {
    pub fn add(&mut self, hint: Hint) {
        match self.given.iter_mut().find(|given| given.usage == hint.usage && given.columns == hint.columns) {
            Some(given) => given.calls = given.calls.max(hint.calls),
            None => self.given.push(hint),
        }
    }

    pub fn licence(&self, stored: &Stored) -> Licence {
        if self.lean {
            return Licence::default();
        }
        let for_any_call = self.given.iter().any(|hint| hint.allows_any_plan(stored));
        let is_allowed = |hint: &&Hint| for_any_call || !self.values_replaced && hint.allows_its_own_plan(stored);
        let allowed = self.given.iter().filter(is_allowed);
        let mut plans = Vec::new();
        for hint in allowed.clone() {
            for plan in hint.purposes(stored).map(|purpose| (hint.usage.form, purpose)) {
                if !plans.contains(&plan) {
                    plans.push(plan);
                }
            }
        }
        Licence { plans, users: (!for_any_call).then(|| allowed.map(|hint| hint.usage).collect()) }
    }
}

impl Licence {
    #[inline]
    pub fn covers(&self, usage: &Usage) -> bool {
        self.users.as_ref().is_none_or(|users| users.contains(usage))
    }

    /// What is left once the whole array of values has been replaced.
    pub fn after_new_values(&self) -> Self {
        if self.users.is_none() { self.clone() } else { Self::default() }
    }
}
