//! Products with vectors, straight from the caller's arrays.
//!
//! Where rows of the operator are stored rows, each thread sums its own. Otherwise entries scatter into y, and each
//! thread but the first has a y of its own, which are then added up.

use super::blockwise;
use super::scaling::Scaling;
use crate::cpu::arrays::{Array, Index};
use crate::cpu::entries::{Pattern, for_each_image, for_each_rows, ones, share};
use crate::cpu::shares::{for_each_share, threads_for};
use crate::problem::{Application, Band, IndexType, Operator, Source};
use invar_base::Result;
use invar_host::memory::HostBlock;
use invar_host::number::Element;
use invar_host::{by_isa, isa, pool};
use std::ops::Range;

/// The vectors of one column of a job.
#[derive(Clone, Copy)]
pub struct Vectors<V> {
    pub x: Array<V>,
    pub y: Array<V>,
}

impl<V: Element> Vectors<V> {
    #[inline(always)]
    pub fn new(job: &Application, column: usize) -> Self {
        let [x, y] = [job.x, job.y].map(|grid| Array::new(grid.values.plus(column * grid.ld * size_of::<V>())));
        Self { x, y }
    }
}

/// # Safety
/// The matrix is valid. The job is column-major.
pub unsafe fn multiply<V: Element>(operator: &Operator, job: &Application) -> Result<()> {
    let stored = &operator.stored;
    let scaling = Scaling::<V>::new(job.alpha, job.beta);
    let narrow = stored.index_type == IndexType::I32;
    let side = stored.block as i64;
    let sum_rows = if narrow { row_kernel::<i32, V>()? } else { row_kernel::<i64, V>()? };
    let accumulate = match (stored.is_csr(), narrow) {
        (true, true) => accumulate_rows::<i32, V>,
        (true, false) => accumulate_rows::<i64, V>,
        _ if stored.is_compressed() => blockwise::accumulate::<V>,
        (_, true) => accumulate_coordinates::<i32, V>,
        (_, false) => accumulate_coordinates::<i64, V>,
    };
    let columns = || (0..job.columns).map(|column| Vectors::<V>::new(job, column));
    // SAFETY: each kernel was chosen for the matrix's format and types. A task writes its own rows of y, or its own y.
    unsafe {
        if stored.is_compressed() && operator.form.how.mirrored.is_none() {
            return for_each_rows(stored, job.columns, &|rows| {
                for vectors in columns() {
                    if operator.is_stored_rows() {
                        sum_rows(operator, rows.clone(), scaling, vectors);
                    } else {
                        scaling.prepare(vectors.y, rows.start * side..rows.end * side);
                        accumulate(operator, rows.clone(), scaling.alpha, vectors);
                    }
                }
            });
        }
        let len = operator.shape().rows;
        // Each further part clears and adds a y of its own, so it must have at least half as many entries as that.
        let affordable = 2 * stored.elements() / len.max(1);
        let parts = threads_for(stored.elements() / 2)?.min(affordable).min(stored.majors()).max(1);
        let block = (parts > 1).then(|| HostBlock::new((parts - 1) * len * size_of::<V>())).transpose()?;
        let extra = |part: usize| {
            Array::<V>::new(block.as_ref().expect("shared").addr().plus((part - 1) * len * size_of::<V>()))
        };
        for vectors in columns() {
            pool::for_each(parts, parts, |_, part| {
                let (y, first) = if part == 0 { (vectors.y, scaling) } else { (extra(part), Scaling::NONE) };
                first.prepare(y, 0..len as i64);
                accumulate(operator, share(stored, part, parts), scaling.alpha, Vectors { y, ..vectors });
            });
            if parts == 1 {
                continue;
            }
            for_each_share(len, (parts - 1) * len / 2, &|rows| {
                for more in (1..parts).map(extra) {
                    rows.clone().for_each(|row| vectors.y.set(row, vectors.y.get(row) + more.get(row)));
                }
            })?;
        }
    }
    Ok(())
}

type RowKernel<V> = unsafe fn(&Operator, Range<i64>, Scaling<V>, Vectors<V>);

fn row_kernel<I: Index, V: Element>() -> Result<RowKernel<V>> {
    Ok(by_isa!(isa::selected()?, {
        avx512: match const { !V::COMPLEX } && super::masked::gathers_quickly() {
            true => super::masked::sum_rows::<I, V>,
            false => sum_rows::<I, V>,
        },
        portable: sum_rows::<I, V>,
    }))
}

/// Two sums hide the latency of the additions.
unsafe fn sum_rows<I: Index, V: Element>(
    operator: &Operator,
    rows: Range<i64>,
    scaling: Scaling<V>,
    vectors: Vectors<V>,
) {
    let pattern = Pattern::known::<I>(&operator.stored);
    let values = Array::<V>::new(operator.stored.values);
    let conjugate = operator.form.how.diagonal == Source::Conjugate;
    let columns = Array::<I>::new(operator.stored.columns);
    let x = vectors.x.numbered_from(operator.stored.base as i64);
    // SAFETY: each column is an element of x, and these rows of y are this thread's.
    unsafe {
        let term = |at| values.get(at).conjugate_if(conjugate) * x.get(columns.get(at).get());
        for row in rows {
            let Range { start: mut at, end } = pattern.row(row);
            let mut sums = [V::ZERO; 2];
            while at + 4 <= end {
                sums = [sums[0] + (term(at) + term(at + 2)), sums[1] + (term(at + 1) + term(at + 3))];
                at += 4;
            }
            let last = (at..at + 3).take_while(|&at| at < end);
            scaling.store(vectors.y.at(row), last.map(term).fold(sums[0] + sums[1], V::add));
        }
    }
}

/// Adds to y what these rows of CSR give.
unsafe fn accumulate_rows<I: Index, V: Element>(operator: &Operator, rows: Range<i64>, alpha: V, vectors: Vectors<V>) {
    let pattern = Pattern::known::<I>(&operator.stored);
    let values = Array::<V>::new(operator.stored.values);
    let Vectors { x, y } = vectors;
    let form = operator.form;
    let [direct, mirrored] = [form.how.direct, form.how.mirrored].map(|source| Some(source? == Source::Conjugate));
    // SAFETY: the form takes each row and column to elements of x and y, and what is written of y is this thread's.
    unsafe {
        let add = |row, term| y.set(row, y.get(row) + term);
        if let Some(conjugate) = mirrored.filter(|_| form.is_whole()) {
            for row in rows {
                let factor = alpha * x.get(row);
                pattern
                    .row(row)
                    .for_each(|at| add(pattern.column(at), values.get(at).conjugate_if(conjugate) * factor));
            }
            return;
        }
        match (direct, mirrored) {
            (Some(_), Some(_)) => accumulate_band::<I, V, true, true>(operator, rows.clone(), alpha, vectors),
            (Some(_), None) => accumulate_band::<I, V, true, false>(operator, rows.clone(), alpha, vectors),
            (None, _) => accumulate_band::<I, V, false, true>(operator, rows.clone(), alpha, vectors),
        }
        ones(operator, rows).for_each(|row| add(row, alpha * x.get(row)));
    }
}

/// The stored entries of a form that is not whole. The constants say which images those off the diagonal have.
#[inline(never)]
unsafe fn accumulate_band<I: Index, V: Element, const DIRECT: bool, const MIRRORED: bool>(
    &Operator { ref stored, form }: &Operator,
    rows: Range<i64>,
    alpha: V,
    Vectors { x, y }: Vectors<V>,
) {
    let pattern = Pattern::known::<I>(stored);
    let values = Array::<V>::new(stored.values);
    let conjugates_direct = form.how.direct == Some(Source::Conjugate);
    let conjugates_mirrored = form.how.mirrored == Some(Source::Conjugate);
    // An entry is in the band if its column is less than `width` past the band's first.
    let Band { lowest, highest } = form.how.band;
    let width = if lowest <= highest { highest.abs_diff(lowest) + 1 } else { 0 };
    for row in rows {
        // SAFETY: the form takes each row and column to elements of x and y, and what is written of y is this thread's.
        unsafe {
            let factor = if MIRRORED { alpha * x.get(row) } else { V::ZERO };
            let mut sum = V::ZERO;
            for at in pattern.row(row) {
                let column = pattern.column(at);
                if column.wrapping_sub(row + lowest) as u64 >= width {
                    continue;
                }
                let value = values.get(at);
                if column == row {
                    if !form.is_unit() {
                        sum = sum + form.how.diagonal.of(value) * x.get(row);
                    }
                    continue;
                }
                if DIRECT {
                    sum = sum + value.conjugate_if(conjugates_direct) * x.get(column);
                }
                if MIRRORED {
                    y.set(column, y.get(column) + value.conjugate_if(conjugates_mirrored) * factor);
                }
            }
            // Under a transpose, only a row that reaches the diagonal has an element of y.
            if DIRECT || row < stored.cols as i64 {
                y.set(row, y.get(row) + alpha * sum);
            }
        }
    }
}

/// Adds to y what these entries of COO give.
unsafe fn accumulate_coordinates<I: Index, V: Element>(
    operator: &Operator,
    entries: Range<i64>,
    alpha: V,
    vectors: Vectors<V>,
) {
    let Operator { stored, form } = *operator;
    let Vectors { x, y } = vectors;
    let values = Array::<V>::new(stored.values);
    let base = stored.base as i64;
    let [rows, columns] =
        if form.how.direct.is_some() { [stored.starts, stored.columns] } else { [stored.columns, stored.starts] }
            .map(Array::<I>::new);
    // SAFETY: the form takes each row and column to elements of x and y, and y is this thread's.
    unsafe {
        let add = |row, column, value: V| y.set(row, y.get(row) + alpha * value * x.get(column));
        if form.is_whole() {
            let conjugate = form.how.diagonal == Source::Conjugate;
            if alpha == V::ONE {
                return entries.for_each(|at| {
                    let sum = y.at(rows.get(at).get() - base);
                    *sum = *sum + values.get(at).conjugate_if(conjugate) * x.get(columns.get(at).get() - base);
                });
            }
            return entries.for_each(|at| {
                add(rows.get(at).get() - base, columns.get(at).get() - base, values.get(at).conjugate_if(conjugate))
            });
        }
        let [rows, columns] = [stored.starts, stored.columns].map(Array::<I>::new);
        for at in entries.clone() {
            for_each_image(&form, (rows.get(at).get() - base, columns.get(at).get() - base, 0), || values.get(at), add);
        }
        ones(operator, entries).for_each(|row| add(row, row, V::ONE));
    }
}
