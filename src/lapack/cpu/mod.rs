//! Batched LAPACK on the CPU.
//!
//! A kernel is written once over a `Form`. Small matrices go one to a lane, so that nothing crosses lanes and every size
//! fills the registers. A larger or a lone matrix has its rows across the lanes. Either is copied to a tile in scratch.
//!
//! Entries are *accessible* if the host can read their tables and inputs, and this thread alone may write their outputs. So
//! is this thread's scratch, and any part of either. Unless it says more, an `unsafe fn` here demands that the entries,
//! tiles and elements which it is given are accessible, and that the CPU has its form's instruction set.

/// The `&'static $kernels` for an instruction set and a type, from `$kernels::of::<Vector, COMPLEX>()`.
macro_rules! kernels_for {
    ($kernels:ident, $isa:expr, $dtype:expr) => {{
        use invar_base::DataType;
        use invar_host::simd::{self, Vector};
        fn of_type<Singles: Vector + 'static, Doubles: Vector + 'static>(dtype: DataType) -> &'static $kernels {
            match dtype {
                DataType::F32 => const { &$kernels::of::<Singles, false>() },
                DataType::F64 => const { &$kernels::of::<Doubles, false>() },
                DataType::C32 => const { &$kernels::of::<Singles, true>() },
                DataType::C64 => const { &$kernels::of::<Doubles, true>() },
            }
        }
        invar_host::by_isa!($isa, {
            avx512: of_type::<simd::avx512::F32x16, simd::avx512::F64x8>($dtype),
            avx2: of_type::<simd::avx2::F32x8, simd::avx2::F64x4>($dtype),
            neon: of_type::<simd::neon::F32x4, simd::neon::F64x2>($dtype),
            portable: of_type::<simd::portable::F32x1, simd::portable::F64x1>($dtype),
        })
    }};
}

mod cholesky;
mod chores;
mod column;
pub mod compact;
mod factor;
mod headroom;
mod integers;
mod number;
mod packs;
mod problems;
mod qr;
mod substitute;
mod tasks;
mod tile;
mod transfer;
mod update;

use crate::problem::{Problem, Task, bad_pivot};
use invar_base::{DataType, Result};
use invar_batch::OnHost;
use invar_batch::schedule::Schedule;
use invar_host::isa;
use problems::ProblemRunner;
use std::slice::from_ref;
use tasks::TaskRunner;

/// trsm is quicker for a few long columns, unless they suit `column`, and can share many columns among threads.
fn solves_itself(task: &Task, dtype: DataType) -> bool {
    task.right_sides <= 256 && (task.n <= 48 || task.right_sides >= 8 || column::can_solve(task, dtype))
}

/// If it runs out of memory, nothing has been written.
pub fn run(job: OnHost<Problem>) -> Result<()> {
    let isa = isa::selected()?;
    let tasks = TaskRunner::new(job.types(), isa);
    // The shortest calls are a single task, which is then made only once.
    if let [problem] = job.groups()
        && let Some(task) = problem.as_task(job.types().data, solves_itself)
    {
        // SAFETY: the job's entries are accessible, and the runner is for its types and for this CPU.
        let schedule = unsafe { Schedule::new(&tasks, from_ref(&task)) };
        schedule.run(schedule.threads()?)?;
    } else {
        // SAFETY: the same holds for these problems.
        unsafe { ProblemRunner::new(&tasks, isa).run_all(job.groups()) }?;
    }
    if tasks.has_met_bad_pivot() { Err(bad_pivot()) } else { Ok(()) }
}
