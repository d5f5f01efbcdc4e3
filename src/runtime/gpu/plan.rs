//! The launches, copies and fills that a call has decided on, and has not yet given to the driver.
//!
//! A call first plans, and then issues. All of a plan's kernels are compiled before its first step is issued, so a
//! missing compiler or a lack of memory fails the call while the caller's memory is still untouched.

use super::kernels::Unit;
use super::{Gpu, Grid, Kernel, KernelArg, Reach};
use invar_base::{Addr, Result, try_vec};
use invar_hal::{Argument, Stream};
use smallvec::SmallVec;
use std::mem::MaybeUninit;

/// The longest pattern of a fill.
const PATTERN_BYTES: usize = 16;

/// Whether a kernel may write the caller's memory.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effect {
    Writes,
    /// It touches nothing if the channel's gate is closed.
    WritesUnlessGated,
    OnlyReads,
}

struct Launch {
    kernel: Kernel,
    grid: Grid,
    effect: Effect,
    /// The arguments, one after another.
    arguments: Vec<MaybeUninit<u8>>,
    argument_sizes: SmallVec<[u16; 16]>,
}

enum Step {
    Launch(Launch),
    Copy { dst: Addr, src: Addr, bytes: usize },
    Fill { dst: Addr, pattern: SmallVec<[u8; PATTERN_BYTES]>, count: usize },
}

#[derive(Default)]
pub(super) struct LaunchPlan {
    steps: Vec<Step>,
    /// Kernels that are compiled with those of the steps, for a later plan.
    expected: Vec<Kernel>,
}

impl LaunchPlan {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    fn push(&mut self, step: Step) -> Result<()> {
        self.steps.try_reserve(1)?;
        self.steps.push(step);
        Ok(())
    }

    pub fn launch(&mut self, kernel: &Kernel, grid: Grid, effect: Effect, args: &[&dyn KernelArg]) -> Result<()> {
        let argument_sizes = args.iter().map(|&arg| size_of_val(arg) as u16).collect();
        let mut arguments = try_vec(args.iter().map(|&arg| size_of_val(arg)).sum())?;
        for &arg in args {
            // SAFETY: any value may be read as that many bytes which need not be initialised.
            arguments
                .extend_from_slice(unsafe { std::slice::from_raw_parts((&raw const *arg).cast(), size_of_val(arg)) });
        }
        self.push(Step::Launch(Launch { kernel: kernel.clone(), grid, effect, arguments, argument_sizes }))
    }

    pub fn expect(&mut self, kernel: Kernel) {
        if !kernel.unit.is_loaded() {
            self.expected.push(kernel);
        }
    }

    pub fn copy(&mut self, dst: Addr, src: Addr, bytes: usize) -> Result<()> {
        self.push(Step::Copy { dst, src, bytes })
    }

    pub fn fill(&mut self, dst: Addr, pattern: &[u8], count: usize) -> Result<()> {
        self.push(Step::Fill { dst, pattern: SmallVec::from_slice(pattern), count })
    }

    fn launches(&self) -> impl Iterator<Item = &Launch> {
        self.steps.iter().filter_map(|step| if let Step::Launch(launch) = step { Some(launch) } else { None })
    }

    pub fn is_all_gated(&self) -> bool {
        self.launches().filter(|launch| launch.effect == Effect::WritesUnlessGated).count() == self.steps.len()
    }

    /// The programs that must be loaded first, each once.
    pub fn missing_units(&self) -> Vec<&Unit> {
        let mut missing: Vec<&Unit> = Vec::new();
        let kernels = self.launches().map(|launch| &launch.kernel).chain(&self.expected);
        for unit in kernels.map(|kernel| &*kernel.unit).filter(|unit| !unit.is_loaded()) {
            if !missing.iter().any(|&known| std::ptr::eq(known, unit)) {
                missing.push(unit);
            }
        }
        missing
    }

    /// Gives the steps to the driver, and adds to `writes` for each launch that may write the caller's memory. No unit is
    /// missing.
    ///
    /// # Safety
    /// What `Stream` asks of each step holds, and `stream` is one of `gpu`'s.
    pub unsafe fn issue(&self, gpu: &Gpu, stream: &dyn Stream, reach: Reach, writes: &mut usize) -> Result<()> {
        // A driver may need memory for a kernel's handle, so the later ones are got before anything is launched.
        self.launches().skip(1).try_for_each(|launch| launch.kernel.handle(gpu).map(drop))?;
        for step in &self.steps {
            // SAFETY: this function's contract is the steps'.
            unsafe {
                match step {
                    Step::Launch(launch) => {
                        launch.issue(gpu, stream, reach)?;
                        *writes += usize::from(launch.effect != Effect::OnlyReads);
                    }
                    &Step::Copy { dst, src, bytes } => stream.copy(dst, src, bytes)?,
                    Step::Fill { dst, pattern, count } => stream.fill(*dst, pattern, *count)?,
                }
            }
        }
        Ok(())
    }
}

impl Launch {
    unsafe fn issue(&self, gpu: &Gpu, stream: &dyn Stream, reach: Reach) -> Result<()> {
        let handle = self.kernel.handle(gpu)?;
        if let Some(percent) = self.kernel.local_percent {
            stream.share_local_memory(&*handle, percent)?;
        }
        let mut rest = &self.arguments[..];
        let next = |&size: &u16| rest.split_off(..usize::from(size)).expect("the sizes add up to the bytes");
        let args: SmallVec<[&Argument; 16]> = self.argument_sizes.iter().map(next).collect();
        // SAFETY: these are the arguments that the launch was planned with.
        unsafe { stream.launch(&*handle, self.grid, reach, &args) }
    }
}
