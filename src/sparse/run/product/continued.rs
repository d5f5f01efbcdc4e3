//! A product in CSR whose arrays the library allocates stage by stage, and which may be repeated with new values.
//!
//! Each stage may be given new handles or refilled arrays, so versions prove nothing here. The product goes on only if
//! the operands' indices, and the result's, have the fingerprint that they had after the last stage. If not, it starts
//! again in the result's arrays.

use super::descriptor::Problem;
use super::engine::Engine;
use super::fingerprint::Patterns;
use super::progress::Progress;
use super::whole::multiply_whole;
use crate::cpu;
use crate::problem::{Csr, Parts, Role, Stage, Stored};
use crate::run::host::readable;
use crate::run::input::Residence;
use crate::run::matrix::Matrix;
use crate::run::memory::{Draft, Memory};
use invar_base::{Addr, Result};
use invar_host::memory::HostBlock;
use invar_runtime::{Call, Device};

/// How much of C a stage is to leave.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Offsets,
    Pattern,
    Values,
}

impl Wanted {
    /// What such a stage reads of the operands.
    pub(super) fn parts(self) -> Parts {
        if self == Self::Values { Parts::PatternAndValues } else { Parts::Pattern }
    }
}

/// What a stage has done to C.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Outcome {
    /// It has left the offsets and the columns untouched.
    KeptPattern,
    WrotePattern,
    /// It has computed nothing, since the caller has put C's rows in an order of its own, which a stage cannot keep.
    Declined,
}

/// What a matrix remembers of the product that it is the result of.
#[derive(Default)]
pub(in crate::run) struct ProductState {
    pub progress: Option<Box<Progress>>,
    /// Where the stages allocate C's arrays. `None` if C was not made by them.
    pub(super) home: Option<Device>,
    /// The patterns after the last stage, if that succeeded and they were read.
    patterns: Option<Box<Patterns>>,
    /// Whether C was computed whole, without these stages, and none has been run since.
    came_whole: bool,
    /// The inner product of a triple one.
    pub(super) inner: Option<Box<Matrix>>,
    /// Columns of BSR that have been computed, but not asked for.
    pub(super) hidden_columns: Addr,
}

/// One call's part of a product.
pub(super) struct Leg {
    pub problem: Problem,
    pub residence: Residence,
    pub wanted: Wanted,
}

impl ProductState {
    /// For a new result, whose arrays will be on `home`.
    pub(super) fn at(home: Device) -> Self {
        Self { home: Some(home), ..Self::default() }
    }

    /// For a result on the heap that has all its arrays, each in a block of its own.
    pub(super) fn of_whole_on_heap() -> Self {
        Self { came_whole: true, ..Self::at(Device::Cpu) }
    }

    /// Has the next stage start again in C's arrays, whatever they hold.
    pub(super) fn restart(&mut self) {
        self.progress = None;
        self.patterns = None;
        self.came_whole = false;
    }

    fn stage(&self) -> Stage {
        self.progress.as_ref().map_or(Stage::NotStarted, |progress| progress.stage())
    }

    /// Brings C as far as is wanted, and computes its values again if it has them.
    ///
    /// # Safety
    /// C has no arrays and the state is new, or else C is as this state's last stage left it, apart from what it holds.
    pub(super) unsafe fn advance(&mut self, call: &mut Call, leg: &Leg, c: &mut Draft) -> Result<Outcome> {
        // Few whole products are ever continued, so they are spared the fingerprint.
        let is_whole_product = leg.wanted == Wanted::Values && c.csr.offsets.is_null();
        let mut unchanged = None;
        if let Some(before) = self.patterns.take() {
            // SAFETY: the draft owns C's arrays.
            unchanged = Some(unsafe { Patterns::read(call, &leg.problem, &c.csr) }?).filter(|now| *now == before);
        }
        if unchanged.is_none() {
            let is_finished = self.came_whole || self.stage() == Stage::Finished;
            // SAFETY: the draft owns C's arrays.
            if is_finished && unsafe { has_unsorted_rows(call, &c.csr) }? {
                return self.make_room_for_values(call, leg.wanted, c).map(|()| Outcome::Declined);
            }
            self.restart();
        }
        let keeps_pattern = self.stage() == Stage::Finished;
        // SAFETY: the product starts afresh, or its patterns are what they were.
        unsafe { self.run_steps(call, leg, c) }?;
        if keeps_pattern {
            self.patterns = unchanged;
            return Ok(Outcome::KeptPattern);
        }
        if !is_whole_product {
            // SAFETY: the draft owns C's arrays.
            self.patterns = Some(unsafe { Patterns::read(call, &leg.problem, &c.csr) }?);
        }
        Ok(Outcome::WrotePattern)
    }

    /// Takes the steps that the progress lacks.
    ///
    /// # Safety
    /// The draft owns C's arrays. If there is progress, the operands and C have the patterns that it last saw.
    pub(super) unsafe fn run_steps(&mut self, call: &mut Call, leg: &Leg, c: &mut Draft) -> Result<()> {
        let Leg { problem, residence, wanted } = leg;
        problem.check_result(&c.csr)?;
        if c.csr.offsets.is_null() {
            // A whole product is put where it runs, which is right unless the host must read a GPU's result.
            let runs_on_cpu = residence.is_near_host && !matches!(call.fixed_device()?, Some(Device::Gpu(_)));
            if *wanted == Wanted::Values && (self.home != Some(Device::Cpu) || runs_on_cpu) {
                problem.describe(call, "allocating");
                problem.choose_device(call)?;
                let (product, progress) = multiply_whole(call, problem, c.csr, None)?;
                *c = product;
                self.progress = Some(progress);
                return Ok(());
            }
            c.csr.offsets = c.arrays.add(self.allocate(call, c.csr.offset_bytes())?);
        }
        problem.describe(call, if *wanted == Wanted::Offsets { "compute" } else { "finalize" });
        // SAFETY: this function's contract puts the steps in sequence, and C is given room for the entries that are
        // counted.
        unsafe {
            let nnz = self.count(call, leg, &c.csr)?;
            if *wanted == Wanted::Offsets {
                return Ok(());
            }
            if c.csr.nnz != nnz {
                // The old arrays go first, so that a failure cannot leave them behind offsets that they do not fit.
                c.csr = Csr { nnz: 0, columns: Addr::NULL, values: Addr::NULL, ..c.csr };
                let mut resized = Csr { nnz, ..c.csr };
                resized.columns = c.arrays.add(self.allocate(call, resized.column_bytes())?);
                c.csr = resized;
                c.arrays.keep_only(&resized.arrays());
            }
            self.make_room_for_values(call, *wanted, c)?;
            let progress = self.progress.as_mut().expect("the product has been counted");
            progress.resume(call, problem)?;
            match (progress.stage(), wanted) {
                (Stage::Finished, Wanted::Values) => progress.recompute(call, problem, &c.csr),
                (Stage::Finished, _) => Ok(()),
                _ => progress.finish(call, problem, &c.csr, wanted.parts()),
            }
        }
    }

    /// Starts the product and writes C's offsets, as far as that has not been done. Returns nnz(C).
    ///
    /// # Safety
    /// As for [`Self::run_steps`], and C has room for its offsets.
    unsafe fn count(&mut self, call: &mut Call, Leg { problem, wanted, .. }: &Leg, c: &Csr) -> Result<usize> {
        let progress = match &mut self.progress {
            Some(progress) => progress,
            none => {
                let device = problem.choose_device(call)?;
                let scratch = Memory::new(call, Engine::bytes(problem, device))?;
                // SAFETY: the scratch is that large, and the product owns it.
                none.insert(unsafe { Progress::start(call, problem, scratch) }?)
            }
        };
        progress.resume(call, problem)?;
        // After the offsets alone, the next stage most often wants the values.
        let parts = if *wanted == Wanted::Pattern { Parts::Pattern } else { Parts::PatternAndValues };
        if ![Stage::Finished, Stage::Counted(parts)].contains(&progress.stage()) {
            let workspace = Memory::new(call, progress.workspace_bytes(problem, parts))?;
            progress.give_workspace(workspace);
            // SAFETY: the step is in sequence, and has its workspace.
            unsafe { progress.count(call, problem, c, parts) }?;
        }
        // SAFETY: the product has been counted.
        unsafe { progress.nnz(call, problem, c) }
    }

    /// Gives a counted C its array of values, if they are wanted and it has none.
    fn make_room_for_values(&self, call: &mut Call, wanted: Wanted, c: &mut Draft) -> Result<()> {
        if wanted == Wanted::Values && c.csr.values.is_null() && c.csr.nnz != 0 {
            c.csr.values = c.arrays.add(self.allocate(call, c.csr.value_bytes())?);
        }
        Ok(())
    }

    fn allocate(&self, call: &mut Call, bytes: usize) -> Result<Memory> {
        match self.home {
            _ if bytes == 0 => Ok(Memory::None),
            Some(gpu @ Device::Gpu(_)) => call.run_on(gpu).and_then(|()| Memory::new(call, bytes)),
            _ => HostBlock::new(bytes).map(Memory::Host),
        }
    }
}

/// Whether a matrix is valid, and has a row whose columns do not ascend.
///
/// # Safety
/// The storage promise holds for it.
#[inline(never)]
unsafe fn has_unsorted_rows(call: &mut Call, csr: &Csr) -> Result<bool> {
    // SAFETY: the host can read what `readable` gives.
    unsafe {
        let on_host = readable(call, &Stored::from(csr).restricted_to(Parts::Pattern))?;
        Ok(cpu::check_ascent(&on_host.csr(), Role::C).is_ok_and(|ascends| !ascends))
    }
}
