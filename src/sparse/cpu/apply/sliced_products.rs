//! Products from a plan's sliced copy, with vectors and with narrow row-major matrices.

use super::direct::Vectors;
use super::lanes::{Baseline, LANES};
use super::panels::{LineScaling, Registers, madd};
use super::scaling::Scaling;
use super::sliced::{Bundle, Ending, Sliced, Summer, TimesVector};
use crate::cpu::arrays::Array;
use crate::cpu::shares::{tasks_for, threads_for};
use crate::cpu::sums::{Runs, Summed, sum_terms};
use crate::problem::{Application, RUN_TERMS};
use invar_base::Result;
use invar_host::memory::HostBlock;
use invar_host::number::Element;
use invar_host::shares::boundary;
use invar_host::simd::Simd;
#[cfg(target_arch = "x86_64")]
use invar_host::simd::avx2::Ymm;
#[cfg(target_arch = "x86_64")]
use invar_host::simd::avx512::Zmm;
use invar_host::simd::register::{Cover, One, Register, Two, Whole, sign_mask};
use invar_host::{by_isa, isa, pool};
use std::ops::Range;

/// A copy, with the values that were gathered from its sources.
#[derive(Clone, Copy)]
pub struct SlicedMatrix<'a> {
    pub layout: &'a Sliced,
    pub values: &'a HostBlock,
}

/// # Safety
/// The copy is of the job's operator. The job is column-major, and its operands do not overlap.
pub unsafe fn multiply_vectors<V: Element>(matrix: SlicedMatrix, job: &Application) -> Result<()> {
    // Loads bound the kernel, so AVX-512 machines run the AVX2 copy too.
    let sweep = by_isa!(isa::selected()?, { avx2: sweep_vector::<Ymm, V>, portable: sweep_vector::<Baseline, V> });
    let work = matrix.layout.cost().saturating_mul(job.columns);
    let chunks = matrix.layout.chunks();
    let threads = threads_for(work)?;
    // With several columns, a thread finishes with one x before it starts on the next.
    let tasks = if job.columns > 1 { threads } else { tasks_for(work, threads) }.min(chunks);
    // The task has its own copy, since each reference that a thread follows is a miss in its cache.
    let job = *job;
    pool::for_each(threads, tasks, move |_, task| {
        let share = boundary(chunks, task, tasks)..boundary(chunks, task + 1, tasks);
        // SAFETY: the chunks' rows are disjoint.
        (0..job.columns).for_each(|column| unsafe { sweep(matrix, share.clone(), &job, column) });
    });
    Ok(())
}

#[derive(Clone, Copy)]
struct Products<V> {
    y: Array<V>,
    scaling: Scaling<V>,
}

impl<V: Element> Ending<V> for Products<V> {
    #[inline(always)]
    unsafe fn finish(self, _: usize, row: i64, sum: V) {
        // SAFETY: the row's element of y is this thread's.
        unsafe { self.scaling.store(self.y.at(row), sum) }
    }

    #[inline(always)]
    unsafe fn finish_adjacent(self, _: usize, first_row: i64, sums: [V; LANES]) {
        // SAFETY: the rows' elements of y are this thread's.
        unsafe { self.scaling.store_all(self.y.at(first_row), sums) }
    }
}

unsafe fn sweep_vector<R: Register, V: Element>(
    matrix: SlicedMatrix,
    chunks: Range<usize>,
    job: &Application,
    column: usize,
) {
    R::Simd::outline(
        #[inline(always)]
        || {
            let Vectors { x, y } = Vectors::<V>::new(job, column);
            let products = Products { y, scaling: Scaling::new(job.alpha, job.beta) };
            // SAFETY: x has an element for each column, and these rows of y are this thread's.
            unsafe { matrix.layout.sweep(matrix.values, chunks, TimesVector::<R, V, _>::new(x, products)) }
        },
    )
}

/// Computes these bytes of each row of one chunk, as far as one register covers them, and returns how many that is.
type LineKernel = unsafe fn(SlicedMatrix, usize, &Application, Range<usize>) -> usize;

/// # Safety
/// The copy is of the job's operator, and keeps its columns apart. The job is row-major, and its operands do not overlap.
pub unsafe fn multiply_lines<V: Element>(matrix: SlicedMatrix, job: &Application) -> Result<()> {
    let isa = isa::selected()?;
    let kernel_for = move |bytes: usize| -> LineKernel {
        by_isa!(isa, {
            avx512: if bytes >= Zmm::BYTES { sweep_lines::<Whole<Zmm>, V> } else { on_avx2::<V>(bytes) },
            avx2: on_avx2::<V>(bytes),
            portable: if bytes >= Baseline::BYTES { sweep_lines::<Whole<Baseline>, V> } else { for_part::<Baseline, V>(bytes) },
        })
    };
    let bytes = job.columns * size_of::<V>();
    let chunks = matrix.layout.chunks();
    let threads = threads_for(matrix.layout.cost().saturating_mul(bytes.div_ceil(32)))?;
    let tasks = tasks_for(matrix.layout.cost(), threads).min(chunks);
    let job = *job;
    pool::for_each(threads, tasks, move |_, task| {
        for chunk in boundary(chunks, task, tasks)..boundary(chunks, task + 1, tasks) {
            let mut done = 0;
            while done < bytes {
                // SAFETY: the kernel suits the bytes that are left, and the chunk's rows are this thread's.
                done += unsafe { kernel_for(bytes - done)(matrix, chunk, &job, done..bytes) };
            }
        }
    });
    Ok(())
}

#[cfg(target_arch = "x86_64")]
fn on_avx2<V: Element>(bytes: usize) -> LineKernel {
    match bytes {
        32.. => sweep_lines::<Whole<Ymm>, V>,
        16.. => sweep_lines::<Two<Ymm, 16>, V>,
        _ => for_part::<Ymm, V>(bytes),
    }
}

/// For less than 16 bytes.
fn for_part<R: Register, V: Element>(bytes: usize) -> LineKernel {
    match bytes {
        4 if const { size_of::<V>() == 4 } => sweep_lines::<One<R, 4>, V>,
        _ if const { size_of::<V>() <= 8 } => sweep_lines::<Two<R, 8>, V>,
        _ => unreachable!("a line has a column"),
    }
}

unsafe fn sweep_lines<C: Cover, V: Element>(
    matrix: SlicedMatrix,
    chunk: usize,
    job: &Application,
    bytes: Range<usize>,
) -> usize {
    let taken = if C::PAIRED { bytes.len() } else { C::PIECE };
    <C::Register as Register>::Simd::outline(
        #[inline(always)]
        || {
            let summer = TimesLines::<C, V> {
                x: job.x.values.plus(bytes.start).as_ptr(),
                x_pitch: job.x.ld.wrapping_mul(size_of::<V>()),
                y: job.y.values.plus(bytes.start).as_ptr(),
                y_pitch: job.y.ld.wrapping_mul(size_of::<V>()),
                last: taken - C::PIECE,
                scaling: LineScaling::new(job.alpha, job.beta),
            };
            // SAFETY: X has a row for each column, and the chunk's rows of Y are this thread's.
            unsafe { matrix.layout.sweep(matrix.values, chunk..chunk + 1, &summer) }
        },
    );
    taken
}

/// Multiplies by as many columns of a row-major matrix as one register covers. The pitches are in bytes.
struct TimesLines<C: Cover, V: Element> {
    x: *const u8,
    x_pitch: usize,
    y: *mut u8,
    y_pitch: usize,
    /// Where the last piece of a row starts.
    last: usize,
    scaling: LineScaling<C::Register, V>,
}

impl<C: Cover, V: Element> TimesLines<C, V> {
    /// Adds one term to each of `N` interleaved rows.
    #[inline(always)]
    unsafe fn add_step<const N: usize>(&self, bundle: &Bundle<V>, step: usize, sums: &mut [C::Register; N]) {
        let times_i = sign_mask::<C::Register, V::Real>(true);
        for (at, sum) in (step * N..).zip(sums) {
            // SAFETY: the rows have this step, and each of their columns is a row of X.
            unsafe {
                let line = self.x.add(bundle.columns.add(at).read() as usize * self.x_pitch);
                *sum = madd::<_, V>(C::load(line, self.last), bundle.values.add(at).cast(), times_i, *sum);
            }
        }
    }

    #[inline(always)]
    unsafe fn sum_run(&self, bundle: &Bundle<V>, steps: Range<usize>) -> Registers<C::Register, V::Real, LANES> {
        let mut run = Registers::zero();
        for step in steps {
            Array::of(bundle.values.cast_mut()).prefetch_ahead_of((step * LANES) as i64);
            Array::of(bundle.columns.cast_mut()).prefetch_ahead_of((step * LANES) as i64);
            // SAFETY: the rows have this step.
            unsafe { self.add_step(bundle, step, &mut run.0) };
        }
        run
    }

    #[inline(always)]
    unsafe fn finish<const N: usize>(&self, bundle: &Bundle<V>, sums: [C::Register; N]) {
        for (lane, sum) in sums.into_iter().enumerate() {
            // SAFETY: the bundle has so many rows, and those of Y are this thread's.
            unsafe {
                let line = self.y.add(bundle.rows.add(lane).read() as usize * self.y_pitch);
                C::store(self.scaling.finished::<C>(sum, line, self.last), line, self.last);
            }
        }
    }
}

impl<C: Cover, V: Element> Summer<V> for &TimesLines<C, V> {
    #[inline(always)]
    unsafe fn sum_lanes(self, bundle: Bundle<V>) {
        // SAFETY: the runs have the rows' steps between them.
        unsafe {
            let mut sums = self.sum_run(&bundle, 0..bundle.len.min(RUN_TERMS));
            if bundle.len > RUN_TERMS {
                let mut runs = Runs::new();
                for first in (RUN_TERMS..bundle.len).step_by(RUN_TERMS) {
                    runs.push(sums);
                    sums = self.sum_run(&bundle, first..bundle.len.min(first + RUN_TERMS));
                }
                sums = runs.total(sums);
            }
            self.finish(&bundle, sums.0);
        }
    }

    #[inline(always)]
    unsafe fn sum_one(self, bundle: Bundle<V>) {
        // SAFETY: the row has so many steps.
        unsafe {
            let sum = sum_terms(
                0..bundle.len as i64,
                #[inline(always)]
                |step, run: &mut Registers<C::Register, V::Real, 1>| self.add_step(&bundle, step as usize, &mut run.0),
            );
            self.finish(&bundle, sum.0);
        }
    }
}
