//! The entry points: one for each row of the table. Each validates a call's groups, and hands them to `Batch`.
//!
//! All have the contract of [`invar_batch::EntryPoint`].

#![allow(clippy::missing_safety_doc, reason = "`EntryPoint` states it once")]

use crate::problem::level_one::{
    Asum, Dot, Dsdot, Iamax, Nrm2, Rot, RotComplex, Rotg, Rotm, Rotmg, ScalReal, Sdsdot, Swap,
};
use crate::problem::level_three::{Gemmt, Her2k, Herk, Symm, Syr2k, Trmm};
use crate::problem::level_two::{
    Gbmv, Ger, Her, Hpr, Sbmv, Spmv, Spr, Spr2, Symv, Syr, Syr2, Tbmv, Tpmv, Trmv, conjugated_update,
    hermitian_product, hermitian_update, solve,
};
use crate::problem::{Diagonal, Goal, OPERANDS, RESULT, Reduction, Task, places};
use crate::{cpu, gpu};
use invar_base::{Access, DataType, Error, Footprint, Operand, Result, settings};
use invar_batch::{Arguments, Batch, Described, Entries, Groups, Job, Source, Types, Validator};
use invar_runtime::{Call, Place};

/// What tells a routine from the one whose description it shares. It is also told whether the call is row major.
type Difference<'a> = &'a dyn Fn(&mut Task, bool);

/// Gives each routine its name. They are not generic, so that they are compiled in this crate.
macro_rules! entry_points {
    ($($name:ident: $routine:ident, $difference:expr;)*) => {$(
        pub unsafe fn $name(call: &mut Call, arguments: &mut Arguments) -> Result<()> {
            // SAFETY: both have the contract of an entry point.
            unsafe { validate_and_run::<$routine, _>(call, arguments, &$difference) }
        }
    )*};
}

fn as_described(_: &mut Task, _: bool) {}

entry_points! {
    asum: Asum, as_described;
    nrm2: Nrm2, as_described;
    iamax: Iamax, as_described;
    iamin: Iamax, |task, _| task.goal = Goal::Reduce(Reduction::Smallest);
    dot: Dot, as_described;
    dotc: Dot, |task, _| task.conjugates_rows = true;
    dsdot: Dsdot, as_described;
    sdsdot: Sdsdot, as_described;
    swap: Swap, as_described;
    scal_real: ScalReal, as_described;
    rot: Rot, as_described;
    rot_complex: RotComplex, as_described;
    rotm: Rotm, as_described;
    rotg: Rotg, as_described;
    rotmg: Rotmg, as_described;

    gbmv: Gbmv, as_described;
    symv: Symv, as_described;
    hemv: Symv, hermitian_product;
    sbmv: Sbmv, as_described;
    hbmv: Sbmv, hermitian_product;
    spmv: Spmv, as_described;
    hpmv: Spmv, hermitian_product;
    trmv: Trmv, as_described;
    tbmv: Tbmv, as_described;
    tpmv: Tpmv, as_described;
    tbsv: Tbmv, solve;
    tpsv: Tpmv, solve;
    ger: Ger, as_described;
    gerc: Ger, conjugated_update;
    syr: Syr, as_described;
    her: Her, hermitian_update;
    spr: Spr, as_described;
    hpr: Hpr, hermitian_update;
    syr2: Syr2, as_described;
    her2: Syr2, hermitian_update;
    spr2: Spr2, as_described;
    hpr2: Spr2, hermitian_update;

    gemmt: Gemmt, as_described;
    symm: Symm, as_described;
    hemm: Symm, |task, _| task.diagonal = Diagonal::Real;
    herk: Herk, as_described;
    syr2k: Syr2k, as_described;
    her2k: Her2k, as_described;
    trmm: Trmm, as_described;
}

/// An entry point.
#[inline(never)]
pub(crate) unsafe fn validate_and_run<R, const N: usize>(
    call: &mut Call,
    arguments: &mut Arguments,
    difference: Difference,
) -> Result<()>
where
    R: Described<N, Group = Task>,
{
    let (types, is_strided) = (arguments.types, matches!(arguments.entries, Entries::Strided { .. }));
    // SAFETY: an entry point's arrays have an item for each group.
    let validator = unsafe { Validator::<R, N>::new(call, arguments) }?;
    let mut tasks = Groups::default();
    validator.collect(&mut tasks)?;
    tasks.iter_mut().for_each(|task| difference(task, validator.is_row_major()));
    let mut sources = [Source::ABSENT; OPERANDS];
    for (source, place) in validator.sources().into_iter().zip(const { places::<N>(R::ROW) }) {
        sources[place] = source;
    }
    // SAFETY: an entry point's memory is valid. The sources have the places of the tasks' operands.
    unsafe { run(call, types, &sources, &mut tasks, is_strided) }
}

/// # Safety
/// As for [`Batch::run`].
#[inline(never)]
unsafe fn run(
    call: &mut Call,
    mut types: Types,
    sources: &[Source; OPERANDS],
    tasks: &mut [Task],
    is_strided: bool,
) -> Result<()> {
    if let Some(Task { m, band, count, .. }) = tasks.first().filter(|_| settings::verbose()) {
        let (letter, len) = (types.data.letter(), tasks.len());
        call.describe(format_args!(
            "type={letter} groups={len} shape={}x{} terms={m} count={count}",
            band.rows, band.columns
        ));
    }
    for task in &*tasks {
        match task.goal {
            Goal::Reduce(Reduction::WideDot) => types.data = DataType::F64,
            Goal::Reduce(Reduction::Largest | Reduction::Smallest) => check_position(task, types)?,
            _ => {}
        }
    }
    if let [task @ Task { goal: Goal::Reduce(_), count: 1, .. }] = tasks
        && is_strided
        && call.gpu_in_use()
    {
        land_on_heap(call, task, types)?;
    }
    let kernel = |job: Job<Task>| match job {
        Job::Cpu(job) => cpu::run(job),
        Job::Gpu(job) => gpu::run(job),
    };
    // SAFETY: this function has the same contract, and a landing is the result's own memory.
    unsafe { Batch::run(call, types, sources, tasks, kernel) }
}

#[inline(always)]
fn check_position(task: &Task, types: Types) -> Result<()> {
    if types.integer_bytes == 4 && task.m + task.base > 1 << 31 {
        return Err(Error::argument("n", format_args!("is {}, but the result has only 32 bits", task.m)));
    }
    Ok(())
}

/// If the result is on the heap, says that kernels are to deliver it there. That takes a GPU far less time than staging does.
fn land_on_heap(call: &mut Call, task: &mut Task, types: Types) -> Result<()> {
    let bytes = task.element_bytes(RESULT, types);
    let addr = task.operands[RESULT].matrices.start();
    let result =
        Operand { name: "result", addr, footprint: Footprint::contiguous(bytes), access: Access::Write }.checked(1)?;
    if result.is_aligned(bytes.min(types.data.real().size())) && call.locate_control(result, 1)?.place == Place::HEAP {
        task.landing = Some(addr);
        task.ignore([RESULT]);
    }
    Ok(())
}
