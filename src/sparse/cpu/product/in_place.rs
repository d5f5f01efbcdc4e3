//! A dense product that is summed where it lies: the result is cleared, and each term is added to its element.
//!
//! That costs nothing for an element with no terms, and needs no copy of most operands. Each element takes its terms in
//! the order that `problem::product` gives them, so the bits are those of the sparse product.

use crate::cpu::arrays::{Array, Index};
use crate::cpu::block::Blocks;
use crate::cpu::check::{Checked, check, check_ascent, check_csr, check_used_rows, three_array};
use crate::cpu::compiled_for;
use crate::cpu::convert::expand;
use crate::cpu::entries::{Pattern, for_each_stored, share};
use crate::cpu::heap::HeapMatrix;
use crate::cpu::shares::{coarse_threads_for, for_each_coarse_share, tasks_for};
use crate::problem::{Dense, Operator, Parts, Role, Shape, Source};
use invar_base::Result;
use invar_host::hints::opaque_integer;
use invar_host::isa::{self, Isa};
use invar_host::number::Element;
use invar_host::pool;
use std::ops::Range;

/// A result of this many bytes stays in the cache.
const CACHED_BYTES: usize = 256 << 10;
/// With more terms than this for each element, a larger result is not summed across its lines.
const MOST_STRIDED_TERMS: usize = 4;
/// Rows of the result are cleared about this many bytes at a time, just before they are summed.
const STRIP_BYTES: usize = 16 << 10;
/// Clearing this many elements costs as much as one term.
const ELEMENTS_PER_TERM: usize = 4;

/// Writes C = A B, and returns true, unless the product is better summed in a workspace. The factors are checked.
///
/// # Safety
/// The host can read the factors, whose forms are whole, and write C. Their shapes and types agree, and the factors'
/// offsets have their index type.
pub unsafe fn multiply_in_place(a: &Operator, b: &Operator, c: &Dense) -> Result<bool> {
    // SAFETY: the factors are checked before they are copied or multiplied.
    unsafe {
        let mut job = Job::checked(a, b, c)?;
        let Shape { rows, cols } = job.shape;
        let mean_run = job.second.stored.elements() / job.second.shape().rows.max(1);
        let terms = job.first.stored.elements().saturating_mul(mean_run.max(1));
        let elements = rows * cols;
        let is_cached = elements * a.stored.value_type.size() <= CACHED_BYTES;
        if !job.c.row_major && !is_cached && terms / MOST_STRIDED_TERMS > elements {
            return Ok(false);
        }
        let _second_copy = (!has_stored_rows(&job.second)).then(|| copy_rows(&mut job.second)).transpose()?;
        let is_shared = coarse_threads_for(terms)? > 1;
        let _first_copy = (is_shared && !has_stored_rows(&job.first)).then(|| copy_rows(&mut job.first)).transpose()?;
        let work = terms.saturating_add(elements / ELEMENTS_PER_TERM);
        if elements != 0 {
            typed!(a.stored.index_type, a.stored.value_type, run)(&job, work)?;
        }
    }
    Ok(true)
}

fn has_stored_rows(operator: &Operator) -> bool {
    operator.stored.is_compressed() && operator.form.how.direct.is_some()
}

/// Makes the operator refer to a copy of its rows, which is returned.
///
/// # Safety
/// The matrix is valid.
#[inline(never)]
unsafe fn copy_rows(operator: &mut Operator) -> Result<HeapMatrix> {
    // SAFETY: the matrix is valid.
    let copy = expand(&unsafe { Checked::assume(operator.stored) }, operator.form)?;
    *operator = Operator::plain(copy.stored);
    Ok(copy)
}

/// Each entry of `first` scales a row of `second`.
struct Job {
    first: Operator,
    second: Operator,
    /// Whether these are B^T and A^T, and the result is C^T.
    is_transposed: bool,
    c: Dense,
    shape: Shape,
}

impl Job {
    /// # Safety
    /// As for [`multiply_in_place`].
    unsafe fn checked(a: &Operator, b: &Operator, c: &Dense) -> Result<Self> {
        let shape = Shape { rows: a.shape().rows, cols: b.shape().cols };
        let mut job = Self { first: *a, second: *b, is_transposed: false, c: *c, shape };
        // SAFETY: the host can read the factors. A is checked before its columns are followed.
        unsafe {
            let have_compressed_columns =
                [a, b].iter().all(|factor| factor.stored.is_compressed() && !has_stored_rows(factor));
            // B's columns give the terms in the right order only if they ascend.
            if let Some(stored) = three_array(&b.stored).filter(|_| have_compressed_columns)
                && stored.require(Parts::Pattern).is_ok()
                && check_ascent(&stored.csr(), Role::B)?
            {
                let transposed = |factor: &Operator| Operator { form: factor.form.transposed(), ..*factor };
                let c = Dense { row_major: !c.row_major, ..*c };
                job = Self {
                    first: transposed(b),
                    second: transposed(a),
                    is_transposed: true,
                    c,
                    shape: shape.transposed(),
                };
            }
            let [first, second] =
                [&job.first, &job.second].map(|factor| three_array(&factor.stored).filter(|_| has_stored_rows(factor)));
            if let Some((first, second)) = first.zip(second).filter(|(first, second)| first.block == second.block) {
                first.require(Parts::PatternAndValues)?;
                second.require(Parts::PatternAndValues)?;
                if !job.is_transposed && !first.csr().shares_pattern_with(&second.csr()) {
                    check_csr(&first.csr(), Role::A)?;
                }
                let role = if job.is_transposed { Role::A } else { Role::B };
                check_used_rows(&first.csr(), &second.csr(), role)?;
                job.first.stored = first;
                job.second.stored = second;
                return Ok(job);
            }
            for factor in [&mut job.first, &mut job.second] {
                factor.stored = *check(&factor.stored)?;
                factor.stored.require(Parts::PatternAndValues)?;
            }
        }
        Ok(job)
    }
}

/// # Safety
/// The rows of the factors that have terms are valid, and those of `second` are stored ones. These are their types.
unsafe fn run<I: Index, V: Element>(job: &Job, work: usize) -> Result<()> {
    let isa = isa::selected()?;
    let first = &job.first.stored;
    let Shape { rows: lines, cols: line_len } = job.c.lines(job.shape);
    // SAFETY: the lines are C's. Each task clears and sums its own.
    unsafe {
        let clear = |lines: Range<i64>| {
            let values = Array::<V>::new(job.c.values);
            let ld = if lines.end > 1 { job.c.ld as i64 } else { line_len as i64 };
            if ld == line_len as i64 {
                return values.slice_mut(lines.start * ld..lines.end * ld).fill(V::ZERO);
            }
            lines.for_each(|line| values.slice_mut(line * ld..line * ld + line_len as i64).fill(V::ZERO));
        };
        let owns_rows = has_stored_rows(&job.first);
        let clears_as_it_goes = owns_rows && job.c.row_major;
        if !clears_as_it_goes {
            for_each_coarse_share(lines, lines * line_len / ELEMENTS_PER_TERM, &clear)?;
        }
        let threads = if owns_rows { coarse_threads_for(work)? } else { 1 };
        let tasks = tasks_for(work, threads);
        let side = first.block as i64;
        let strip = (STRIP_BYTES / (first.block * line_len * size_of::<V>())).max(1);
        pool::for_each(threads, tasks, |_, task| {
            let majors = share(first, task, tasks);
            if !clears_as_it_goes {
                return add_terms::<I, V>(isa, job, majors);
            }
            for start in majors.clone().step_by(strip) {
                let end = majors.end.min(start + strip as i64);
                clear(start * side..end * side);
                add_terms::<I, V>(isa, job, start..end);
            }
        });
    }
    Ok(())
}

/// # Safety
/// As for [`run`]. No other thread uses the rows of C that this share of `first` has terms for.
unsafe fn add_terms<I: Index, V: Element>(isa: Isa, job: &Job, majors: Range<i64>) {
    let Job { first, second, is_transposed, .. } = job;
    let has_single_entries = first.stored.is_compressed() && first.stored.block == 1 && second.stored.block == 1;
    let kernel = match (V::COMPLEX && *is_transposed, job.c.row_major) {
        _ if !has_single_entries || second.form.how.diagonal == Source::Conjugate => add_any_terms::<I, V>,
        (false, true) => add_rows_of_terms::<I, V, false, true>,
        (false, false) => add_rows_of_terms::<I, V, false, false>,
        (true, true) => add_rows_of_terms::<I, V, true, true>,
        (true, false) => add_rows_of_terms::<I, V, true, false>,
    };
    // SAFETY: the kernel was chosen for this job.
    unsafe { kernel(isa, job, majors) }
}

/// [`add_terms`] for two compressed factors with no blocks, of which the second is not conjugated.
unsafe fn add_rows_of_terms<I: Index, V: Element, const TRANSPOSED: bool, const ROW_MAJOR: bool>(
    isa: Isa,
    job: &Job,
    majors: Range<i64>,
) {
    compiled_for(
        isa,
        #[inline(always)]
        // SAFETY: the entries of `first` name valid rows of `second`, whose columns are C's.
        move || unsafe {
            let Job { first, second, c, .. } = *job;
            let (row_step, column_step) = if ROW_MAJOR { (c.ld as i64, 1) } else { (1, c.ld as i64) };
            let has_stored_rows = first.form.how.direct.is_some();
            let conjugates = first.form.how.diagonal == Source::Conjugate;
            let left = Pattern::known::<I>(&first.stored);
            let factors = Array::<V>::new(first.stored.values);
            let right = Pattern::known::<I>(&second.stored);
            let columns = Array::<I>::new(second.stored.columns);
            let values = Array::<V>::new(second.stored.values);
            let result = Array::<V>::new(c.values).numbered_from(second.stored.base as i64 * column_step);
            for major in majors {
                for position in left.row(major) {
                    let minor = left.column(position);
                    let (row, inner) = if has_stored_rows { (major, minor) } else { (minor, major) };
                    let factor = factors.get(position).conjugate_if(conjugates);
                    let sums = Array::of(result.at(row * row_step));
                    let Range { start: mut at, end } = right.row(inner);
                    // The rows are mostly too short for the compiler's own unrolling to pay.
                    while at + 2 <= end {
                        let places = [at, at + 1].map(|at| sums.at(columns.get(at).get() * column_step));
                        let terms = [values.get(at), values.get(at + 1)];
                        add_term(places[0], factor, terms[0], TRANSPOSED);
                        add_term(places[1], factor, terms[1], TRANSPOSED);
                        at = opaque_integer(at + 2);
                    }
                    if at < end {
                        add_term(sums.at(columns.get(at).get() * column_step), factor, values.get(at), TRANSPOSED);
                    }
                }
            }
        },
    )
}

/// [`add_terms`] for any factors.
unsafe fn add_any_terms<I: Index, V: Element>(isa: Isa, job: &Job, majors: Range<i64>) {
    compiled_for(
        isa,
        #[inline(always)]
        || {
            let Job { first, second, is_transposed, c, .. } = *job;
            let (row_step, column_step) = if c.row_major { (c.ld as i64, 1) } else { (1, c.ld as i64) };
            let conjugates_first = first.form.how.diagonal == Source::Conjugate;
            let rows = Pattern::known::<I>(&second.stored);
            let blocks = Blocks::<V, 0>::new(&second.stored).read_as(second.form.how.diagonal);
            // SAFETY: the entries of `first` name valid rows of `second`, whose columns are C's.
            unsafe {
                for_each_stored(
                    &first.stored,
                    majors,
                    #[inline(always)]
                    |row, column, position, _| {
                        let (row, inner) = if first.form.how.direct.is_some() { (row, column) } else { (column, row) };
                        let factor = Array::<V>::new(first.stored.values).get(position).conjugate_if(conjugates_first);
                        let sums = Array::of(Array::<V>::new(c.values).at(row * row_step));
                        let (block_row, line) = (inner / blocks.side, inner % blocks.side);
                        for block in rows.row(block_row) {
                            let start = rows.column(block) * blocks.side;
                            for j in 0..blocks.side {
                                add_term(
                                    sums.at((start + j) * column_step),
                                    factor,
                                    blocks.get(block, line, j),
                                    is_transposed,
                                );
                            }
                        }
                    },
                );
            }
        },
    )
}

/// A complex product is rounded differently if its factors change places, so A's always comes first.
///
/// # Safety
/// The sum is this thread's.
#[inline(always)]
unsafe fn add_term<V: Element>(sum: *mut V, first: V, second: V, is_transposed: bool) {
    // SAFETY: the sum is this thread's.
    unsafe { *sum = if V::COMPLEX && is_transposed { second.madd(first, *sum) } else { first.madd(second, *sum) } };
}
