//! Reductions, summed as [`crate::problem::order`] says. A run's lanes are a *line* of registers, of which a *strip* goes through
//! the run's terms at once. Elements that are not adjacent, or need converting or scaling, go through scratch a run at a time.

#![allow(clippy::needless_range_loop, reason = "indices show the shape of a strip")]

use super::entry::Entry;
use super::{Tasks, aligned_scratch, extremes};
use crate::problem::order::{
    BLOCK_RUNS, BLOCK_TERMS, LANE_TERMS, LANES, RUN_TERMS, SCALED_DOWN, SCALED_UP, Squares, UNSCALED, power_of_two,
};
use crate::problem::{EXTRA, Goal, RESULT, Reduction, Task, X, Y};
use invar_base::{Addr, Result, Scalar};
use invar_blas::DOWN;
use invar_blas::sums::{TreeStep, tree_steps};
use invar_host::memory::Scratch;
use invar_host::number::{Element, Real};
use invar_host::pool;
use invar_host::simd::Simd;
use invar_host::simd::register::{Cover, Register, Whole};
use std::mem::MaybeUninit;
use std::ops::Range;

/// What a lane adds up. They are numbers so that they can be constant parameters.
const PRODUCTS: usize = 0;
const ABSOLUTE_VALUES: usize = 1;
const SQUARES: usize = 2;

/// The registers of a strip. Each addition waits for the one before it in its chain.
const STRIP: usize = 4;
/// The bytes of the longest line.
const LINE_BYTES: usize = LANES * 16;
const SLICES_PER_THREAD: usize = 4;

/// The reduction of some blocks.
#[derive(Clone, Copy)]
pub struct Partial {
    pub value: Scalar,
    /// The class of a sum of squares, or the position of an element.
    pub tag: u64,
}

/// A line of sums. Complex products have a second one, of each part of x times the other part of y.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Sums([[MaybeUninit<u8>; LINE_BYTES]; 2]);

impl Sums {
    const UNSET: Self = Self([[MaybeUninit::uninit(); LINE_BYTES]; 2]);

    #[inline(always)]
    fn at<R>(&mut self, line: usize, register: usize) -> *mut R {
        self.0[line].as_mut_ptr().cast::<R>().wrapping_add(register)
    }
}

fn reduction_of(task: &Task) -> Reduction {
    let Goal::Reduce(reduction) = task.goal else { unreachable!("only reductions come here") };
    reduction
}

/// Room for a run of each vector that may need it.
pub fn scratch_bytes(task: &Task, size: usize) -> usize {
    let run_bytes = task.m.min(RUN_TERMS).next_multiple_of(LANES) * size;
    let is_direct = |place| task.view(place).steps[DOWN] == 1 && !task.has(EXTRA);
    match reduction_of(task) {
        Reduction::Largest | Reduction::Smallest => 0,
        Reduction::Dot if is_direct(X) && is_direct(Y) => 0,
        Reduction::Dot | Reduction::WideDot => 2 * run_bytes,
        Reduction::AbsoluteSum if is_direct(X) => 0,
        Reduction::AbsoluteSum | Reduction::Norm => run_bytes,
    }
}

/// The elements of a vector, as the kernel can take them.
struct Terms<'a, T> {
    entry: &'a Entry<'a>,
    /// What each is multiplied by, if anything.
    scale: Option<T>,
    scratch: Addr,
}

impl<T: Real> Terms<'_, T> {
    /// The address of adjacent copies of these elements, or of the elements themselves.
    #[inline(always)]
    unsafe fn fetch<E: Element<Real = T>>(&self, place: usize, terms: Range<usize>) -> *const u8 {
        let (line, task) = (self.entry.lines[place], self.entry.task);
        let widens = !E::COMPLEX && T::DOUBLE && task.goal == Goal::Reduce(Reduction::WideDot);
        let is_indexed = place == Y && task.has(EXTRA);
        if line.step == size_of::<E>() && !widens && !is_indexed && self.scale.is_none() {
            return line.at(terms.start);
        }
        let to = self.scratch.as_ptr::<E>().wrapping_add((place - X) * task.m.min(RUN_TERMS).next_multiple_of(LANES));
        // SAFETY: the terms are the vector's, and no more than a run, for which the scratch has room.
        unsafe {
            if widens && line.step == size_of::<f32>() {
                let from = line.at::<f32>(terms.start);
                (0..terms.len()).for_each(|index| {
                    to.add(index).cast::<T>().write(T::from_f64(from.add(index).read_unaligned().into()))
                });
            } else if widens {
                let widened = |term| T::from_f64(line.get::<f32>(term).into());
                terms.enumerate().for_each(|(index, term)| to.add(index).cast::<T>().write(widened(term)));
            } else if is_indexed {
                terms.enumerate().for_each(|(index, term)| to.add(index).write(line.get(self.entry.position(term))));
            } else {
                line.gather(terms.clone(), to);
                if let Some(scale) = self.scale {
                    let parts =
                        std::slice::from_raw_parts_mut(to.cast::<T>(), terms.len() * size_of::<E>() / size_of::<T>());
                    parts.iter_mut().for_each(|part| *part = *part * scale);
                }
            }
        }
        to.cast()
    }
}

/// Where the terms of a block come from.
#[derive(Clone, Copy)]
enum Source<'a, T> {
    /// The first elements of x and y.
    Adjacent([Addr; 2]),
    Fetched(&'a Terms<'a, T>),
}

/// Copies the last `rest` bytes of the `bytes` at `from` to the start of a line, and clears the others.
#[inline(always)]
unsafe fn pad_line<R: Register>(line: *mut R, registers: usize, from: *const u8, bytes: usize, rest: usize) {
    let zero = R::splat(0f32);
    let (whole, odd_bytes) = (rest / R::BYTES, rest % R::BYTES);
    // SAFETY: every read is within those bytes or the pair of registers, and `rest` is less than a line.
    unsafe {
        for i in 0..registers {
            line.add(i).write(if i < whole {
                Whole::<R>::load(from.add(bytes - rest + i * R::BYTES), 0)
            } else {
                zero
            });
        }
        if bytes >= R::BYTES {
            let shifted = [Whole::<R>::load(from.add(bytes - R::BYTES), 0), zero];
            line.add(whole).write(Whole::<R>::load(shifted.as_ptr().cast::<u8>().add(R::BYTES - odd_bytes), 0));
        } else {
            line.cast::<u8>().copy_from_nonoverlapping(from, bytes);
        }
    }
}

/// Adds `lines` lines, from these addresses on, to the sums of `strip` registers. If those are more than a line has, the others
/// take the same lines of the next run.
#[inline(always)]
unsafe fn add_lines<E: Element, R: Register, const KIND: usize>(
    sums: &mut [[R; STRIP]; 2],
    [x, y]: [*const u8; 2],
    lines: usize,
    strip: usize,
) {
    let line_bytes = LANES * size_of::<E>();
    let magnitude = R::splat(E::Real::from_f64(-0.0)).xor(R::splat(f32::from_bits(u32::MAX)));
    for line in 0..lines {
        for i in 0..strip {
            let offset = (line + i * R::BYTES / line_bytes * LANE_TERMS) * line_bytes + i * R::BYTES % line_bytes;
            // SAFETY: the strip lies within each of these lines.
            let x = unsafe { Whole::<R>::load(x.add(offset), 0) };
            match KIND {
                ABSOLUTE_VALUES => sums[0][i] = sums[0][i].add::<E::Real>(x.and(magnitude)),
                SQUARES => sums[0][i] = x.mul_add::<E::Real>(x, sums[0][i]),
                _ => {
                    // SAFETY: as above.
                    let y = unsafe { Whole::<R>::load(y.add(offset), 0) };
                    sums[0][i] = x.mul_add::<E::Real>(y, sums[0][i]);
                    if E::COMPLEX {
                        sums[1][i] = x.mul_add::<E::Real>(y.swap_pairs::<E::Real>(), sums[1][i]);
                    }
                }
            }
        }
    }
}

/// The sums of one block, with its lanes added up: a pair of parts for each line.
#[inline(never)]
unsafe fn block_sums<E: Element, R: Register, const KIND: usize>(
    source: Source<E::Real>,
    block: Range<usize>,
) -> [[E::Real; 2]; 2] {
    R::Simd::outline(
        #[inline(always)]
        move || {
            let size = size_of::<E>();
            let registers = LANES * size / R::BYTES;
            let strip = STRIP.min(registers);
            let used_lines = if E::COMPLEX && KIND == PRODUCTS { 2 } else { 1 };
            let mut stack = [Sums::UNSET; BLOCK_RUNS.ilog2() as usize];
            let mut last_line = Sums::UNSET;
            let mut first = block.start;
            // SAFETY: each run lies within the block. The stack's places are written before they are read, and hold a line.
            unsafe {
                while first < block.end {
                    // Two runs go together if one has too few chains. They are neighbours in the tree.
                    let is_pair =
                        strip < STRIP && matches!(source, Source::Adjacent(_)) && block.end - first >= 2 * RUN_TERMS;
                    let run = first..block.end.min(first + if is_pair { 2 * RUN_TERMS } else { RUN_TERMS });
                    let earlier_runs = (first - block.start) / RUN_TERMS;
                    let height = earlier_runs.count_ones() as usize;
                    let completed = (earlier_runs >> u32::from(is_pair)).trailing_ones() as usize;
                    let place = if run.end == block.end { 0 } else { height - completed };
                    first = run.end;

                    let vectors = match source {
                        Source::Adjacent([x, y]) => {
                            [x.plus(run.start * size).as_ptr::<u8>().cast_const(), y.plus(run.start * size).as_ptr()]
                        }
                        Source::Fetched(terms) => {
                            let x = terms.fetch::<E>(X, run.clone());
                            [x, if KIND == PRODUCTS { terms.fetch::<E>(Y, run.clone()) } else { x }]
                        }
                    };
                    let (lines, rest) = (run.len() / LANES, run.len() % LANES);
                    if rest > 0 {
                        for vector in 0..if KIND == PRODUCTS { 2 } else { 1 } {
                            pad_line::<R>(
                                last_line.at(vector, 0),
                                registers,
                                vectors[vector],
                                run.len() * size,
                                rest * size,
                            );
                        }
                    }
                    for start in (0..registers).step_by(strip) {
                        let offset = start * R::BYTES;
                        let starts = [vectors[0].wrapping_add(offset), vectors[1].wrapping_add(offset)];
                        let mut sums = [[R::splat(0f32); STRIP]; 2];
                        if is_pair {
                            add_lines::<E, R, KIND>(&mut sums, starts, LANE_TERMS, STRIP);
                            for i in 0..strip {
                                sums[0][i] = sums[0][i].add::<E::Real>(sums[0][(i + strip) % STRIP]);
                            }
                        } else if lines == LANE_TERMS {
                            add_lines::<E, R, KIND>(&mut sums, starts, LANE_TERMS, strip);
                        } else {
                            add_lines::<E, R, KIND>(&mut sums, starts, lines, strip);
                            if rest > 0 {
                                add_lines::<E, R, KIND>(
                                    &mut sums,
                                    [last_line.at(0, offset), last_line.at(1, offset)],
                                    1,
                                    strip,
                                );
                            }
                        }
                        for line in 0..used_lines {
                            for waiting in (place..height).rev() {
                                for i in 0..strip {
                                    sums[line][i] =
                                        stack[waiting].at::<R>(line, start + i).read().add::<E::Real>(sums[line][i]);
                                }
                            }
                            for i in 0..strip {
                                stack[place].at::<R>(line, start + i).write(sums[line][i]);
                            }
                        }
                    }
                }
                let mut totals = [[<E::Real as Real>::ZERO; 2]; 2];
                for line in 0..used_lines {
                    totals[line] = add_halves::<E, R>(stack[0].at(line, 0), registers);
                }
                totals
            }
        },
    )
}

/// Adds the second half of the elements in so many registers to the first, until one is left, and returns its parts.
///
/// # Safety
/// It may overwrite the registers.
#[inline(always)]
pub unsafe fn add_halves<E: Element, R: Register>(line: *mut R, mut registers: usize) -> [E::Real; 2] {
    let zero = <E::Real as Real>::ZERO;
    let mut parts = [zero; 4];
    // SAFETY: there are so many registers, and four parts hold a segment.
    unsafe {
        while registers > 1 {
            registers /= 2;
            for i in 0..registers {
                line.add(i).write(line.add(i).read().add::<E::Real>(line.add(i + registers).read()));
            }
        }
        line.read().fold::<E::Real>().store_one::<16>(parts.as_mut_ptr().cast());
    }
    let [first, second] =
        if E::Real::SINGLE { [parts[0] + parts[2], parts[1] + parts[3]] } else { [parts[0], parts[1]] };
    if E::COMPLEX { [first, second] } else { [first + second, zero] }
}

#[inline(always)]
fn partial_of<T: Real>(re: T, im: T, tag: u64) -> Partial {
    Partial { value: Scalar::new(re.to_f64(), im.to_f64()), tag }
}

#[inline(always)]
unsafe fn real_sum<E: Element, R: Register, const KIND: usize>(
    source: Source<E::Real>,
    block: Range<usize>,
) -> E::Real {
    // SAFETY: this function has the same contract.
    let [[first, second], _] = unsafe { block_sums::<E, R, KIND>(source, block) };
    first + second
}

/// A sum of squares has the class in which it must be summed again, unless that is [`UNSCALED`].
#[inline(always)]
unsafe fn unscaled_partial<E: Element, R: Register>(
    reduction: Reduction,
    conjugates: bool,
    source: Source<E::Real>,
    block: Range<usize>,
) -> Partial {
    let zero = <E::Real as Real>::ZERO;
    // SAFETY: the block lies within the vectors.
    unsafe {
        match reduction {
            Reduction::Dot | Reduction::WideDot => {
                let [[re_re, im_im], [re_im, im_re]] = block_sums::<E, R, PRODUCTS>(source, block);
                if conjugates {
                    partial_of(re_re + im_im, re_im - im_re, 0)
                } else {
                    partial_of(re_re - im_im, re_im + im_re, 0)
                }
            }
            Reduction::AbsoluteSum => partial_of(real_sum::<E, R, ABSOLUTE_VALUES>(source, block), zero, 0),
            Reduction::Norm => {
                let bounds = Squares::of(E::Real::SINGLE);
                let sum = real_sum::<E, R, SQUARES>(source, block);
                let class = match sum {
                    _ if sum > power_of_two(bounds.most) => SCALED_DOWN,
                    _ if sum < power_of_two(bounds.least) => SCALED_UP,
                    _ => UNSCALED,
                };
                partial_of(sum, zero, class)
            }
            Reduction::Largest | Reduction::Smallest => unreachable!("they have no blocks"),
        }
    }
}

#[inline(always)]
unsafe fn block_partial<E: Element, R: Register>(entry: &Entry, block: Range<usize>, scratch: Addr) -> Partial {
    let (task, reduction) = (entry.task, reduction_of(entry.task));
    let terms = &Terms { entry, scale: None, scratch };
    let [x, y] = [X, if reduction == Reduction::Dot { Y } else { X }].map(|place| entry.lines[place]);
    let is_adjacent =
        x.step == size_of::<E>() && y.step == x.step && reduction != Reduction::WideDot && !task.has(EXTRA);
    let source = if is_adjacent { Source::Adjacent([x.start, y.start]) } else { Source::Fetched(terms) };
    let zero = <E::Real as Real>::ZERO;
    // SAFETY: the block lies within the vectors, and `scratch_bytes` has allowed for each of these.
    unsafe {
        let partial = unscaled_partial::<E, R>(reduction, task.conjugates_rows, source, block.clone());
        if reduction != Reduction::Norm
            || partial.tag == UNSCALED
            || partial.value == Scalar::ZERO && real_sum::<E, R, ABSOLUTE_VALUES>(source, block.clone()) == zero
        {
            return partial;
        }
        let scale = Squares::of(E::Real::SINGLE).scale;
        let scaled =
            &Terms { scale: Some(power_of_two(if partial.tag == SCALED_UP { scale } else { -scale })), ..*terms };
        partial_of(real_sum::<E, R, SQUARES>(Source::Fetched(scaled), block), zero, partial.tag)
    }
}

/// Joins the partials of the blocks of some terms, of which there is at least one.
#[inline(always)]
fn joined_blocks<T: Real>(
    reduction: Reduction,
    terms: Range<usize>,
    mut partial_of_block: impl FnMut(Range<usize>) -> Partial,
) -> Partial {
    let mut stack = [MaybeUninit::<Partial>::uninit(); usize::BITS as usize];
    let mut partial = partial_of(<T as Real>::ZERO, <T as Real>::ZERO, 0);
    for (index, TreeStep { place, joins }) in tree_steps(terms.len().div_ceil(BLOCK_TERMS)).enumerate() {
        let first = terms.start + index * BLOCK_TERMS;
        partial = partial_of_block(first..terms.end.min(first + BLOCK_TERMS));
        for waiting in (place..place + joins).rev() {
            // SAFETY: the tree writes each place before it reads it.
            partial = joined::<T>(reduction, unsafe { stack[waiting].assume_init() }, partial);
        }
        stack[place].write(partial);
    }
    partial
}

/// A sum over vectors of adjacent elements.
pub struct Plain {
    pub reduction: Reduction,
    pub conjugates: bool,
    pub starts: [Addr; 2],
    pub len: usize,
}

/// Writes the result, unless it is a norm that needs scaling.
///
/// # Safety
/// The host can read the vectors, which are not empty, and write the result.
pub unsafe fn short_sum<E: Element, R: Register>(sum: &Plain, result: Addr) -> Option<()> {
    let mut needs_scaling = false;
    // SAFETY: the blocks are the vectors', and the result has the reduction's type.
    unsafe {
        let Partial { value, .. } = joined_blocks::<E::Real>(sum.reduction, 0..sum.len, |block| {
            let partial = unscaled_partial::<E, R>(sum.reduction, sum.conjugates, Source::Adjacent(sum.starts), block);
            needs_scaling |= partial.tag != UNSCALED;
            partial
        });
        match sum.reduction {
            Reduction::Norm if needs_scaling => return None,
            Reduction::Norm => result.as_ptr::<E::Real>().write(E::Real::from_f64(value.re.sqrt())),
            Reduction::AbsoluteSum => result.as_ptr::<E::Real>().write(E::Real::from_f64(value.re)),
            _ => result.as_ptr::<E>().write(E::from_scalar(value)),
        }
    }
    Some(())
}

fn joined<T: Real>(reduction: Reduction, earlier: Partial, later: Partial) -> Partial {
    let plus = |x: f64, y: f64| (T::from_f64(x) + T::from_f64(y)).to_f64();
    match reduction {
        Reduction::Largest | Reduction::Smallest => {
            let wins = extremes::is_better(reduction == Reduction::Largest, later.value.re, earlier.value.re);
            if wins { later } else { earlier }
        }
        Reduction::Norm => {
            let class = earlier.tag.max(later.tag);
            let down = power_of_two::<T>(-Squares::of(T::SINGLE).scale);
            let rescaled = |sum: Partial| (sum.tag..class).fold(T::from_f64(sum.value.re), |sum, _| sum * down * down);
            Partial { value: (rescaled(earlier) + rescaled(later)).to_f64().into(), tag: class }
        }
        Reduction::Dot | Reduction::WideDot | Reduction::AbsoluteSum => Partial {
            value: Scalar::new(plus(earlier.value.re, later.value.re), plus(earlier.value.im, later.value.im)),
            tag: 0,
        },
    }
}

/// Reduces the elements `terms`, which are all of them, or a slice.
pub unsafe fn kernel<E: Element, R: Register>(entry: &Entry, terms: Range<usize>, scratch: Addr) -> Partial {
    let reduction = reduction_of(entry.task);
    if terms.is_empty() {
        return Partial { value: Scalar::ZERO, tag: 0 };
    }
    // SAFETY: the terms are the entry's.
    unsafe {
        if matches!(reduction, Reduction::Largest | Reduction::Smallest) {
            return extremes::find::<E, R>(entry.lines[X], terms, reduction == Reduction::Largest);
        }
        joined_blocks::<E::Real>(reduction, terms, |block| block_partial::<E, R>(entry, block, scratch))
    }
}

/// Joins the slices of an entry, and writes its result.
pub unsafe fn deliver<E: Element>(entry: &Entry, slices: &mut [Partial]) {
    let (task, reduction) = (entry.task, reduction_of(entry.task));
    let mut apart = 1;
    while apart < slices.len() {
        for slice in (0..slices.len() - apart).step_by(2 * apart) {
            slices[slice] = joined::<E::Real>(reduction, slices[slice], slices[slice + apart]);
        }
        apart *= 2;
    }
    let Partial { value, tag } = slices[0];
    let result = task.landing.unwrap_or(entry.lines[RESULT].start);
    let is_narrow = task.element_bytes(RESULT, entry.types) == 4;
    let real = E::Real::from_f64(value.re);
    // SAFETY: the result is of the type that the reduction's row gives it.
    unsafe {
        match reduction {
            Reduction::WideDot if is_narrow => {
                result.as_ptr::<f32>().write_unaligned((task.alpha.re + value.re) as f32)
            }
            Reduction::Dot | Reduction::WideDot => result.as_ptr::<E>().write_unaligned(E::from_scalar(value)),
            Reduction::AbsoluteSum => result.as_ptr::<E::Real>().write_unaligned(real),
            Reduction::Norm => {
                let exponent = (tag as i32 - UNSCALED as i32) * Squares::of(E::Real::SINGLE).scale;
                result.as_ptr::<E::Real>().write_unaligned(E::Real::from_f64(value.re.sqrt()) * power_of_two(exponent));
            }
            _ if is_narrow => result.as_ptr::<u32>().write_unaligned(tag as u32 + task.base as u32),
            _ => result.as_ptr::<u64>().write_unaligned(tag + task.base as u64),
        }
    }
}

/// Shares each entry's slices among the threads.
///
/// # Safety
/// The host can access the task.
#[inline(never)]
pub unsafe fn share_out(tasks: Tasks, task: &Task, threads: usize) -> Result<()> {
    let slice_terms = (task.m / (threads * SLICES_PER_THREAD)).max(BLOCK_TERMS);
    let slice_terms = 1 << slice_terms.ilog2();
    let slices = task.m.div_ceil(slice_terms).max(1);
    let mut partials = Scratch::<Partial, 128>::filled(Partial { value: Scalar::ZERO, tag: 0 }, slices)?;
    let each = scratch_bytes(task, tasks.size());
    let (scratch, _block) = aligned_scratch(threads * each)?;
    for index in 0..task.count {
        let room = partials.addr();
        // SAFETY: each slice has its own place among the partials, and each worker its own scratch.
        unsafe {
            let entry = &Entry::new(task, tasks.types, index);
            pool::for_each(threads, slices, |worker, slice| {
                let terms = slice * slice_terms..task.m.min((slice + 1) * slice_terms);
                room.as_ptr::<Partial>().add(slice).write((tasks.kernels.reduce)(
                    entry,
                    terms,
                    scratch.plus(worker * each),
                ));
            });
            (tasks.kernels.deliver)(entry, &mut partials);
        }
    }
    Ok(())
}
