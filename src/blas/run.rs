//! The entry points: one for each row of the table. Each validates a call's groups, and hands them to `Batch`.
//!
//! Those of the rows have the contract of [`EntryPoint`].

#![allow(clippy::missing_safety_doc, reason = "`EntryPoint` states it once")]

use crate::problem::routines::{
    Axpby, Axpy, CopyVectors, Dgmm, Gemm, GemmNested, Gemv, Imatcopy, Omatadd, Omatcopy, Omatcopy2, Scal, Syrk, Trsm,
    Trsv,
};
use crate::problem::{A, B, GemmGroup, ViewGroup};
use crate::{cpu, gpu};
use invar_base::{Result, settings};
use invar_batch::{Arguments, Batch, Described, Groups, Job, Source, Types, Validator};
use invar_runtime::Call;

pub use invar_batch::EntryPoint;

pub use gemm as gemm3m;

pub unsafe fn gemm(call: &mut Call, arguments: &mut Arguments) -> Result<()> {
    let types = arguments.types;
    // SAFETY: an entry point's arrays have an item for each group.
    let validator = unsafe { Validator::<Gemm, 3>::new(call, arguments) }?;
    let mut groups = Groups::default();
    validator.collect(&mut groups)?;
    let mut sources = validator.sources();
    if validator.is_row_major() {
        sources.swap(A, B);
    }
    if let Some(GemmGroup { shape, count, .. }) = group_to_describe(&groups) {
        let (m, n) = if validator.is_row_major() { (&shape.n, &shape.m) } else { (&shape.m, &shape.n) };
        let (letter, len) = (types.data.letter(), groups.len());
        call.describe(format_args!("type={letter} groups={len} m={m} n={n} k={} count={count}", shape.k));
    }
    // SAFETY: an entry point's memory is valid. The sources have changed places as the groups' operands have.
    unsafe { Batch::run(call, types, &sources, &mut groups, multiply) }
}

pub unsafe fn gemm_nested(call: &mut Call, arguments: &mut Arguments) -> Result<()> {
    let types = arguments.types;
    // SAFETY: an entry point's arrays have an item for each group.
    let validator = unsafe { Validator::<GemmNested, 3>::new(call, arguments) }?;
    let (group, inner) = validator.only_group()?;
    let mut sources = validator.sources();
    let (mut m, mut n) = (group.shape.m, group.shape.n);
    if validator.is_row_major() {
        sources.swap(A, B);
        std::mem::swap(&mut m, &mut n);
    }
    let (letter, k) = (types.data.letter(), group.shape.k);
    call.describe(format_args!("type={letter} m={m} n={n} k={k} count={}x{}", inner.count, group.count));
    // SAFETY: an entry point's memory is valid. The sources have changed places as the group's operands have.
    unsafe { Batch::run_nested(call, types, &sources, group, inner, multiply) }
}

pub unsafe fn syrk(call: &mut Call, arguments: &mut Arguments) -> Result<()> {
    let types = arguments.types;
    // SAFETY: an entry point's arrays have an item for each group.
    let validator = unsafe { Validator::<Syrk, 2>::new(call, arguments) }?;
    let mut groups = Groups::default();
    validator.collect(&mut groups)?;
    if let Some(GemmGroup { shape, count, .. }) = group_to_describe(&groups) {
        let (letter, len) = (types.data.letter(), groups.len());
        call.describe(format_args!("type={letter} groups={len} n={} k={} count={count}", shape.n, shape.k));
    }
    // SAFETY: an entry point's memory is valid.
    unsafe { Batch::run(call, types, &as_three(validator.sources()), &mut groups, multiply) }
}

/// Gives each of these routines its name. They are not generic, so that they are compiled in this crate.
macro_rules! entry_points_on_views {
    ($($name:ident: $routine:ty,)*) => {$(
        pub unsafe fn $name(call: &mut Call, arguments: &mut Arguments) -> Result<()> {
            // SAFETY: both have the contract of an entry point.
            unsafe { on_views::<$routine, _>(call, arguments) }
        }
    )*};
}

entry_points_on_views! {
    trsm: Trsm,
    gemv: Gemv,
    dgmm: Dgmm,
    axpy: Axpy,
    copy: CopyVectors,
    omatcopy: Omatcopy,
    imatcopy: Imatcopy,
    omatadd: Omatadd,
    trsv: Trsv,
    axpby: Axpby,
    scal: Scal,
    omatcopy2: Omatcopy2,
}

/// An [`EntryPoint`].
#[inline(always)]
unsafe fn on_views<R, const N: usize>(call: &mut Call, arguments: &mut Arguments) -> Result<()>
where
    R: Described<N, Group = ViewGroup>,
{
    let types = arguments.types;
    // SAFETY: an entry point's arrays have an item for each group.
    let validator = unsafe { Validator::<R, N>::new(call, arguments) }?;
    let mut groups = Groups::default();
    validator.collect(&mut groups)?;
    // SAFETY: an entry point's memory is valid.
    unsafe { run_views(call, types, &as_three(validator.sources()), &mut groups) }
}

/// # Safety
/// As for [`Batch::run`].
#[inline(never)]
unsafe fn run_views(call: &mut Call, types: Types, sources: &[Source; 3], groups: &mut [ViewGroup]) -> Result<()> {
    if let Some(ViewGroup { m, n, count, .. }) = group_to_describe(groups) {
        let (letter, len) = (types.data.letter(), groups.len());
        call.describe(format_args!("type={letter} groups={len} shape={m}x{n} count={count}"));
    }
    // SAFETY: this function has the same contract.
    unsafe { Batch::run(call, types, sources, groups, compute_views) }
}

/// The group whose sizes `INVAR_VERBOSE` prints. Without that setting, a small call must not pay to format them.
#[inline(always)]
fn group_to_describe<G>(groups: &[G]) -> Option<&G> {
    groups.first().filter(|_| settings::verbose())
}

/// The entry point for products whose operands another family has staged.
pub fn multiply(job: Job<GemmGroup>) -> Result<()> {
    match job {
        Job::Cpu(job) => cpu::gemm_batch(job),
        Job::Gpu(job) => gpu::gemm_batch(job),
    }
}

/// The same for the other routines.
pub fn compute_views(job: Job<ViewGroup>) -> Result<()> {
    match job {
        Job::Cpu(job) => cpu::view_batch(job),
        Job::Gpu(job) => gpu::view_batch(job),
    }
}

/// A row's sources in the order of a group's operands. A routine with only two has no B, and one with one no A either.
#[inline(always)]
fn as_three<const N: usize>(sources: [Source; N]) -> [Source; 3] {
    match sources[..] {
        [c] => [Source::ABSENT, Source::ABSENT, c],
        [a, c] => [a, Source::ABSENT, c],
        [a, b, c] => [a, b, c],
        _ => unreachable!("a BLAS routine has at most three operands"),
    }
}
