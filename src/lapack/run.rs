//! The entry points: one for each row of the table. Each validates a call's groups, and hands them to `Batch`.
//!
//! All have the contract of [`invar_blas::EntryPoint`].

#![allow(clippy::missing_safety_doc, reason = "`EntryPoint` states it once")]

use crate::problem::Problem;
use crate::problem::routines::{self, in_places};
use crate::{cpu, gpu};
use invar_base::{Result, settings};
use invar_batch::{Arguments, Batch, Described, Groups, Job, Source, Types, Validator};
use invar_runtime::Call;

/// Gives each routine its name. They are not generic, so that they are compiled in this crate.
macro_rules! entry_points {
    ($($name:ident: $routine:ident,)*) => {$(
        pub unsafe fn $name(call: &mut Call, arguments: &mut Arguments) -> Result<()> {
            // SAFETY: both have the contract of an entry point.
            unsafe { validate_and_run::<routines::$routine, _>(call, arguments) }
        }
    )*};
}

entry_points! {
    getrf: Getrf,
    getrfnp: Getrfnp,
    getrs: Getrs,
    getrsnp: Getrsnp,
    getri: Getri,
    getrinp: Getrinp,
    getri_oop: GetriOop,
    gesv: Gesv,
    potrf: Potrf,
    potrs: Potrs,
    posv: Posv,
    geqrf: Geqrf,
    ormqr: Ormqr,
    orgqr: Orgqr,
    gels: Gels,
}

pub use {orgqr as ungqr, ormqr as unmqr};

#[inline(always)]
unsafe fn validate_and_run<R, const N: usize>(call: &mut Call, arguments: &mut Arguments) -> Result<()>
where
    R: Described<N, Group = Problem>,
{
    let types = arguments.types;
    // SAFETY: an entry point's arrays have an item for each group.
    let validator = unsafe { Validator::<R, N>::new(call, arguments) }?;
    let mut problems = Groups::default();
    validator.collect(&mut problems)?;
    // SAFETY: an entry point's memory is valid. The sources have the places of the problems' operands.
    unsafe { run(call, types, &in_places(R::ROW, validator.sources(), Source::ABSENT), &mut problems) }
}

/// # Safety
/// As for [`Batch::run`].
#[inline(never)]
unsafe fn run(call: &mut Call, types: Types, sources: &[Source; 4], problems: &mut [Problem]) -> Result<()> {
    if let Some(Problem { m, n, k, count, .. }) = problems.first().filter(|_| settings::verbose()) {
        let (letter, len) = (types.data.letter(), problems.len());
        call.describe(format_args!("type={letter} groups={len} m={m} n={n} k={k} count={count}"));
    }
    let kernel = |job: Job<Problem>| match job {
        Job::Cpu(job) => cpu::run(job),
        Job::Gpu(job) => gpu::run(job),
    };
    // SAFETY: this function has the same contract.
    unsafe { Batch::run(call, types, sources, problems, kernel) }
}
