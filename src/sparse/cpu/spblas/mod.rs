//! Sparse BLAS on the CPU, apart from the products of two sparse matrices.
//!
//! Every function here is unsafe in one way: the host can access the arrays that it is given, and a matrix among them
//! has been measured and has passed [`check`]. The exceptions are [`multiply`] and [`solve`], whose matrix may since
//! have been edited into another valid one. They take its length as an estimate, and check it again before they copy it.
//!
//! A matrix is applied straight from the caller's arrays (`direct`, `panels`, `substitute`), or from a plan that holds
//! a copy in a better order (`sliced`, `levels`).

/// The copy of a generic function for a value type, and perhaps an index type or an instruction set.
macro_rules! typed {
    ($value_type:expr, $function:ident $(::<$($before:ty),+>)?) => {
        match $value_type {
            invar_base::DataType::F32 => $function::<$($($before,)+)? f32>,
            invar_base::DataType::F64 => $function::<$($($before,)+)? f64>,
            invar_base::DataType::C32 => $function::<$($($before,)+)? num_complex::Complex32>,
            invar_base::DataType::C64 => $function::<$($($before,)+)? num_complex::Complex64>,
        }
    };
    ($index_type:expr, $value_type:expr, $function:ident) => {
        match $index_type {
            $crate::problem::IndexType::I32 => typed!($value_type, $function::<i32>),
            $crate::problem::IndexType::I64 => typed!($value_type, $function::<i64>),
        }
    };
}

mod add;
mod apply;
mod block;
mod blockwise;
mod combine;
mod convert;
mod dense;
mod direct;
mod eliminate;
mod entries;
mod lanes;
mod levels;
mod lockstep;
#[cfg(target_arch = "x86_64")]
mod masked;
mod number;
mod order;
mod owned;
mod panels;
mod sliced;
mod substitute;
mod transpose;
mod update;
mod width;

pub use add::Merge;
pub use apply::{ProductPlan, Route, multiply};
pub use combine::{Combination, Skeleton, combine};
pub use convert::{blocks, coordinates, expand, sorted};
pub use dense::{dot, from_dense, sandwich, to_dense};
pub use entries::{check, measure};
pub use levels::SolvePlan;
pub use order::{sort_coordinates, sort_rows};
pub use owned::Owned;
pub use panels::ORDERED_BYTES;
pub use substitute::{solve, solves_together};
pub use transpose::transpose;
pub use update::{assign, first_differing_row, position_of};
pub use width::{could_be_wide_indices, could_be_wide_offsets};

use invar_base::Result;
use invar_host::pool;
use invar_host::shares;
use invar_host::shares::boundary;
use std::ops::Range;

/// The least work, in entries, that is worth a thread.
const GRAIN: usize = 1 << 11;
/// A thread's share is cut into tasks of about this many entries, so that the others can help with it.
const TASK: usize = 1 << 14;
const MOST_TASKS_PER_THREAD: usize = 16;

/// The threads that `work` entries can keep busy.
fn threads_for(work: usize) -> Result<usize> {
    shares::threads_for(work, GRAIN)
}

fn tasks_for(work: usize, threads: usize) -> usize {
    if threads == 1 { 1 } else { threads * (work / threads / TASK).clamp(1, MOST_TASKS_PER_THREAD) }
}

/// Calls `body` on equal shares of `0..len`, which together are `work` entries.
fn for_each_share(len: usize, work: usize, body: &(dyn Fn(Range<i64>) + Sync)) -> Result<()> {
    let threads = threads_for(work)?;
    let tasks = tasks_for(work, threads);
    pool::for_each(threads, tasks, |_, task| {
        body(boundary(len, task, tasks) as i64..boundary(len, task + 1, tasks) as i64)
    });
    Ok(())
}
