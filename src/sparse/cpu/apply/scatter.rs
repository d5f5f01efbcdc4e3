//! Products straight from the caller's arrays, a stored entry at a time, for any format and form.
//!
//! An entry may give terms to any rows, which must get them in order. So one thread takes all the entries, and threads
//! share only the columns of the dense operands.

use super::blockwise::{scatter_blocks, scatter_transposed};
use super::direct::{BandTest, Vectors};
use super::scaling::{Scaling, times_alpha};
use crate::cpu::arrays::{Array, Index};
use crate::cpu::block::sized;
use crate::cpu::compiled_for;
use crate::cpu::entries::{Pattern, for_each_image, for_each_stored, for_each_used_row, ones};
use crate::cpu::scattered::{Extent, Lent, Scattered};
use crate::cpu::shares::threads_for;
use crate::problem::{Application, Form, Operator, Source};
use invar_base::Result;
use invar_host::hints::opaque_integer;
use invar_host::isa::{self, Isa};
use invar_host::memory::Scratch;
use invar_host::number::Element;
use invar_host::pool;
use std::convert::identity;

/// The sums of a small matrix are on the stack.
type Room = Scratch<u128, 64>;

/// Adds the terms of all the stored entries to sums of one column. The matrix is valid, and the sums and x are its operator's.
type Kernel<V> = unsafe fn(Isa, &Operator, &Scattered<V>, Array<V>);

/// The rows of Y, which get so many adjacent elements each.
#[derive(Clone, Copy)]
struct Results<V> {
    lines: Lent<V>,
    rows: usize,
    width: i64,
    scaling: Scaling<V>,
    /// Whether most rows have no terms.
    is_mostly_empty: bool,
}

impl<V: Element> Results<V> {
    fn new(operator: &Operator, job: &Application, lines: Lent<V>, width: usize) -> Self {
        let rows = operator.shape().rows;
        let is_mostly_empty = operator.stored.elements() < rows / 8 && !operator.form.is_unit();
        Self { lines, rows, width: width as i64, scaling: Scaling::new(job.alpha, job.beta), is_mostly_empty }
    }

    /// Y holds the sums while they grow, unless it must be read.
    fn lent(&self) -> Option<Lent<V>> {
        self.scaling.beta.is_none().then_some(self.lines)
    }

    #[inline(always)]
    unsafe fn finish_row(&self, sums: &Scattered<V>, row: i64) {
        for column in 0..self.width {
            // SAFETY: the row has so many sums, and as many elements of Y, which are this thread's.
            unsafe {
                self.scaling.store(self.lines.first.at(row * self.lines.pitch + column), sums.line(row).get(column))
            };
        }
    }

    /// Adds any ones of the diagonal, and finishes Y. `x` has as many elements in each row.
    ///
    /// # Safety
    /// The sums have all the terms of the operator's stored entries, and these rows of Y are this thread's.
    unsafe fn finish(self, isa: Isa, operator: &Operator, sums: &Scattered<V>, x: Lent<V>) {
        compiled_for(
            isa,
            #[inline(always)]
            // SAFETY: each row has a line of sums and one of Y, and those on the diagonal have one of X.
            move || unsafe {
                let Self { lines, rows, width, scaling, is_mostly_empty } = self;
                let sums = *sums;
                for row in ones(operator, 0..operator.stored.majors() as i64) {
                    add_line(&sums, row, width, Array::of(x.first.at(row * x.pitch)), V::ONE);
                }
                sums.gather_totals(rows);
                if is_mostly_empty && scaling.beta.is_none() && times_alpha(scaling.alpha, V::ZERO) == V::ZERO {
                    sums.for_each_used_row(
                        rows,
                        #[inline(always)]
                        |row| self.finish_row(&sums, row),
                    );
                } else if lines.pitch != width {
                    for row in 0..rows as i64 {
                        self.finish_row(&sums, row);
                    }
                } else if scaling.beta.is_none() {
                    for at in 0..rows as i64 * width {
                        lines.first.set(at, times_alpha(scaling.alpha, lines.first.get(at)));
                    }
                } else {
                    for at in 0..rows as i64 * width {
                        scaling.store(lines.first.at(at), sums.line(0).get(at));
                    }
                }
            },
        )
    }
}

/// # Safety
/// The matrix is valid. The job is column-major, and its operands are the operator's and do not overlap.
pub unsafe fn multiply_vectors<I: Index, V: Element>(operator: &Operator, job: &Application) -> Result<()> {
    let isa = isa::selected()?;
    let Operator { stored, form } = operator;
    let kernel: Kernel<V> = match (stored.is_compressed(), form.is_whole()) {
        _ if stored.block > 1 && *form == Form::PLAIN.transposed() => sized!(stored.block, scatter_transposed),
        _ if stored.block > 1 => sized!(stored.block, scatter_blocks),
        (false, _) => scatter_coordinates::<I, V>,
        (true, true) => scatter_rows::<I, V>,
        (true, false) if form.how.direct.is_some() => scatter_band::<I, V, true>,
        (true, false) => scatter_band::<I, V, false>,
    };
    // SAFETY: the matrix is valid.
    let extent = unsafe { Extent::new(operator, 1) };
    let room_bytes = extent.bytes::<V>(job.reads_y());
    let threads =
        if job.columns > 1 { threads_for(stored.elements().saturating_mul(job.columns))?.min(job.columns) } else { 1 };
    let mut memory = Room::default();
    memory.clear_and_reserve(room_bytes.saturating_mul(threads).div_ceil(size_of::<u128>()))?;
    let rooms = memory.addr();
    // SAFETY: the kernel was chosen for the matrix and its form. Each task has its own column, and each worker its own room.
    pool::for_each(threads, job.columns, |worker, column| unsafe {
        let Vectors { x, y } = Vectors::<V>::new(job, column);
        let results = Results::new(operator, job, Lent { first: y, pitch: 1 }, 1);
        let sums = Scattered::new(&extent, rooms.plus(worker * room_bytes), results.lent());
        kernel(isa, operator, &sums, x);
        results.finish(isa, operator, &sums, Lent { first: x, pitch: 1 });
    });
    Ok(())
}

/// For the whole transpose of CSR.
unsafe fn scatter_rows<I: Index, V: Element>(isa: Isa, csr: &Operator, sums: &Scattered<V>, x: Array<V>) {
    compiled_for(
        isa,
        #[inline(always)]
        // SAFETY: each row is an element of x, and each column a row of the sums.
        move || unsafe {
            let stored = csr.stored;
            let sums = *sums;
            let pattern = Pattern::with_columns::<I>(&stored);
            let values = Array::<V>::new(stored.values);
            let conjugate = csr.form.how.diagonal == Source::Conjugate;
            for_each_used_row(
                &stored,
                0..stored.rows as i64,
                #[inline(always)]
                |row| {
                    let factor = x.get(row);
                    for at in pattern.row(row) {
                        sums.add(pattern.column(at), factor, values.get(at).conjugate_if(conjugate));
                    }
                },
            );
        },
    )
}

/// For a band of CSR that is mirrored. With `DIRECT`, it also stays where it is.
unsafe fn scatter_band<I: Index, V: Element, const DIRECT: bool>(
    isa: Isa,
    csr: &Operator,
    sums: &Scattered<V>,
    x: Array<V>,
) {
    compiled_for(
        isa,
        #[inline(always)]
        // SAFETY: the form takes each row and column to an element of x and a row of the sums.
        move || unsafe {
            let Operator { stored, form } = *csr;
            let sums = *sums;
            let pattern = Pattern::with_columns::<I>(&stored);
            let values = Array::<V>::new(stored.values);
            let band = BandTest::new(form.how.band);
            let conjugates_direct = form.how.direct == Some(Source::Conjugate);
            let conjugates_mirrored = form.how.mirrored == Some(Source::Conjugate);
            for row in 0..stored.rows as i64 {
                let factor = x.get(row);
                // Only a square matrix has both images, and so a row of the sums for each of its own.
                let mut own = if DIRECT { Some(sums.open(row)) } else { None };
                for at in pattern.row(row) {
                    let column = pattern.column(at);
                    if !band.contains(row, column) {
                        continue;
                    }
                    let value = values.get(at);
                    if column != row {
                        if let Some(own) = &mut own {
                            sums.add_to_open(own, x.get(column), value.conjugate_if(conjugates_direct));
                        }
                        sums.add(column, factor, value.conjugate_if(conjugates_mirrored));
                    } else if !form.is_unit() {
                        let value = if V::COMPLEX { form.how.diagonal.of(value) } else { value };
                        match &mut own {
                            Some(own) => sums.add_to_open(own, factor, value),
                            None => sums.add(row, factor, value),
                        }
                    }
                }
                if let Some(own) = own {
                    sums.close(own);
                }
            }
        },
    )
}

unsafe fn scatter_coordinates<I: Index, V: Element>(isa: Isa, coo: &Operator, sums: &Scattered<V>, x: Array<V>) {
    compiled_for(
        isa,
        #[inline(always)]
        // SAFETY: the form takes each row and column to an element of x and a row of the sums.
        move || unsafe {
            let Operator { stored, form } = coo.with_own_coordinates();
            let sums = *sums;
            let values = Array::<V>::new(stored.values);
            let [rows, columns] = [stored.starts, stored.columns].map(Array::<I>::new);
            let base = stored.base as i64;
            if form.is_whole() {
                let conjugate = form.how.diagonal == Source::Conjugate;
                let x = x.numbered_from(base);
                for at in 0..stored.len as i64 {
                    sums.add(
                        rows.get(at).get() - base,
                        x.get(columns.get(at).get()),
                        values.get(at).conjugate_if(conjugate),
                    );
                }
                return;
            }
            for at in 0..stored.len as i64 {
                for_each_image(
                    &form,
                    (rows.get(at).get() - base, columns.get(at).get() - base, 0),
                    values.get(at),
                    #[inline(always)]
                    |row, column, value| sums.add(row, x.get(column), value),
                );
            }
        },
    )
}

/// Takes all the columns of row-major operands at once.
///
/// # Safety
/// The matrix is valid. The job's operands are the operator's, and do not overlap.
pub unsafe fn multiply_lines<V: Element>(operator: &Operator, job: &Application) -> Result<()> {
    let isa = isa::selected()?;
    let [x, y] = [job.x, job.y].map(|dense| Lent { first: Array::<V>::new(dense.values), pitch: dense.ld as i64 });
    let results = Results::new(operator, job, y, job.columns);
    // SAFETY: the matrix is valid, the sums have the room of their extent, and Y is the caller's.
    unsafe {
        let extent = Extent::new(operator, job.columns);
        let mut memory = Room::default();
        memory.clear_and_reserve(extent.bytes::<V>(job.reads_y()).div_ceil(size_of::<u128>()))?;
        let sums = Scattered::new(&extent, memory.addr(), results.lent());
        scatter_lines(isa, operator, &sums, x, results.width);
        results.finish(isa, operator, &sums, x);
    }
    Ok(())
}

unsafe fn scatter_lines<V: Element>(isa: Isa, operator: &Operator, sums: &Scattered<V>, x: Lent<V>, width: i64) {
    compiled_for(
        isa,
        #[inline(always)]
        // SAFETY: the form takes each stored element to rows of X and of the sums.
        move || unsafe {
            let Operator { stored, form } = *operator;
            let sums = *sums;
            let values = Array::<V>::new(stored.values);
            let is_whole = form.is_whole();
            let add = identity(
                #[inline(always)]
                |row: i64, column: i64, value: V| {
                    add_line(&sums, row, width, Array::of(x.first.at(column * x.pitch)), value)
                },
            );
            let add_element = identity(
                #[inline(always)]
                |row: i64, column: i64, position: i64, block_distance: i64| {
                    let value = values.get(position);
                    if !is_whole {
                        return for_each_image(&form, (row, column, block_distance), value, add);
                    }
                    let (row, column) = if form.how.direct.is_some() { (row, column) } else { (column, row) };
                    add(row, column, value.conjugate_if(form.how.diagonal == Source::Conjugate));
                },
            );
            if stored.is_compressed() && stored.len < stored.rows / 2 {
                for_each_used_row(
                    &stored,
                    0..stored.rows as i64,
                    #[inline(always)]
                    |row| for_each_stored(&stored, row..row + 1, add_element),
                );
            } else {
                for_each_stored(&stored, 0..stored.majors() as i64, add_element);
            }
        },
    )
}

/// Adds a value times a row of X, which is `width` adjacent elements, to a row of the sums.
#[inline(always)]
unsafe fn add_line<V: Element>(sums: &Scattered<V>, row: i64, width: i64, x: Array<V>, value: V) {
    const STEP: usize = 4;
    let runs = sums.line(row);
    let mut done = 0;
    // SAFETY: both rows have so many elements.
    unsafe {
        // Both loops are too short for the compiler's own vectorising or unrolling to pay.
        while done + STEP as i64 <= width {
            let factors = x.at(done).cast::<[V; STEP]>().read();
            let mut four = runs.at(done).cast::<[V; STEP]>().read();
            for lane in 0..STEP {
                four[lane] = factors[lane].madd(value, four[lane]);
            }
            runs.at(done).cast::<[V; STEP]>().write(four);
            done = opaque_integer(done + STEP as i64);
        }
        while done < width {
            runs.set(done, x.get(done).madd(value, runs.get(done)));
            done = opaque_integer(done + 1);
        }
        sums.count_term(row);
    }
}
