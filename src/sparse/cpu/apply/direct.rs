//! Products with vectors, where each row of the operator lies in one row of CSR or BSR. Each thread sums its own.

use super::blockwise;
use super::scaling::Scaling;
use crate::cpu::arrays::{Array, Index, Integers};
use crate::cpu::compiled_for;
use crate::cpu::entries::{Pattern, for_each_rows};
use crate::cpu::sources::{Expansion, recorded_value};
use crate::cpu::sums::{Sum, sum_terms, sum_terms_in_pairs};
use crate::problem::{Application, Band, Operator, Source, Stored};
use invar_base::Result;
use invar_host::isa::{self, Isa};
use invar_host::number::Element;
use std::ops::Range;

/// With this many rows for each entry, it is quicker to look for those that have any.
pub const ROWS_TO_SKIP: usize = 8;

/// So many columns share the loads of a row's entries, and the branch that ends it.
pub const COLUMNS_AT_ONCE: usize = 4;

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

/// Computes the elements of y that these stored rows give. The matrix is valid, and the caller owns those elements.
pub type RowKernel<V> = unsafe fn(Isa, &Operator, Range<i64>, Scaling<V>, Vectors<V>);

/// # Safety
/// The matrix is valid and compressed, and the form mirrors nothing. The job is column-major.
pub unsafe fn multiply<I: Index, V: Element>(operator: &Operator, job: &Application) -> Result<()> {
    let isa = isa::selected()?;
    let stored = &operator.stored;
    let kernel: RowKernel<V> = match operator.is_stored_rows() {
        _ if stored.block > 1 => blockwise::row_kernel(operator),
        true if stored.has_offsets() && stored.len < stored.rows / ROWS_TO_SKIP => sum_few_rows::<I, V>,
        #[cfg(target_arch = "x86_64")]
        true if super::masked::suits::<I, V>(isa) => super::masked::sum_rows::<I, V>,
        true => sum_rows::<I, V>,
        false => sum_band::<I, V>,
    };
    let takes_several = job.columns > 1 && operator.is_stored_rows() && stored.len >= stored.rows / ROWS_TO_SKIP;
    let scaling = Scaling::new(job.alpha, job.beta);
    // SAFETY: the kernel was chosen for the matrix and its form, and each share has its own rows of y.
    unsafe {
        for_each_rows(stored, job.columns, &|rows| {
            let mut done = 0;
            while takes_several && job.columns - done > 1 {
                let columns = done..job.columns.min(done + COLUMNS_AT_ONCE);
                done = columns.end;
                sum_columns::<I, V>(isa, operator, rows.clone(), job, columns);
            }
            (done..job.columns)
                .for_each(|column| kernel(isa, operator, rows.clone(), scaling, Vectors::new(job, column)));
        })
    }
}

/// Whole rows of CSR, and the vector that they multiply.
#[derive(Clone, Copy)]
pub struct Rows<I, V> {
    pub pattern: Pattern,
    pub columns: Array<I>,
    pub values: Array<V>,
    /// Numbered as the columns are stored.
    pub x: Array<V>,
    conjugate: bool,
}

impl<I: Index, V: Element> Rows<I, V> {
    #[inline(always)]
    pub fn new(Operator { stored, form }: &Operator, x: Array<V>) -> Self {
        Self {
            pattern: Pattern::new(stored),
            columns: Array::new(stored.columns),
            values: Array::new(stored.values),
            x: x.numbered_from(stored.base as i64),
            conjugate: form.how.diagonal == Source::Conjugate,
        }
    }

    /// Asks for the entries some way past this one.
    #[inline(always)]
    pub fn prefetch_ahead_of(&self, at: i64) {
        self.values.prefetch_ahead_of(at);
        self.columns.prefetch_ahead_of(at);
    }

    /// # Safety
    /// The matrix is valid and has this row, and x has an element for each column.
    #[inline(always)]
    pub unsafe fn sum(&self, row: i64) -> V {
        // SAFETY: the row's positions are those of entries.
        unsafe {
            let [sum] = sum_terms_in_pairs(
                self.pattern.row(row),
                #[inline(always)]
                |at| self.prefetch_ahead_of(at),
                #[inline(always)]
                |at, [sum]: &mut [V; 1]| {
                    let value = self.values.get(at).conjugate_if(self.conjugate);
                    *sum = self.x.get(self.columns.get(at).get()).madd(value, *sum);
                },
            );
            sum
        }
    }
}

unsafe fn sum_rows<I: Index, V: Element>(
    isa: Isa,
    csr: &Operator,
    rows: Range<i64>,
    scaling: Scaling<V>,
    vectors: Vectors<V>,
) {
    compiled_for(
        isa,
        #[inline(always)]
        move || {
            let matrix = Rows::<I, V>::new(csr, vectors.x);
            for row in rows {
                // SAFETY: the matrix has this row, whose element of y is this thread's.
                unsafe { scaling.store(vectors.y.at(row), matrix.sum(row)) };
            }
        },
    )
}

/// For up to [`COLUMNS_AT_ONCE`] columns of a column-major job. A spare sum repeats the last.
unsafe fn sum_columns<I: Index, V: Element>(
    isa: Isa,
    csr: &Operator,
    rows: Range<i64>,
    job: &Application,
    columns: Range<usize>,
) {
    compiled_for(
        isa,
        #[inline(always)]
        move || {
            let scaling = Scaling::<V>::new(job.alpha, job.beta);
            let vectors: [_; COLUMNS_AT_ONCE] =
                std::array::from_fn(|nth| Vectors::<V>::new(job, (columns.start + nth).min(columns.end - 1)));
            let matrix = Rows::<I, V>::new(csr, vectors[0].x);
            let factors = vectors.map(|vectors| vectors.x.numbered_from(csr.stored.base as i64));
            for row in rows {
                // SAFETY: the matrix has this row, whose elements of Y are this thread's.
                unsafe {
                    let sums = sum_terms(
                        matrix.pattern.row(row),
                        #[inline(always)]
                        |at, sums: &mut [V; COLUMNS_AT_ONCE]| {
                            let column = matrix.columns.get(at).get();
                            let value = matrix.values.get(at).conjugate_if(matrix.conjugate);
                            for (sum, x) in sums.iter_mut().zip(factors) {
                                *sum = x.get(column).madd(value, *sum);
                            }
                        },
                    );
                    for nth in 0..COLUMNS_AT_ONCE {
                        if nth < columns.len() {
                            scaling.store(vectors[nth].y.at(row), sums[nth]);
                        }
                    }
                }
            }
        },
    )
}

/// For a matrix with one array of offsets, most of whose rows are empty.
unsafe fn sum_few_rows<I: Index, V: Element>(
    isa: Isa,
    csr: &Operator,
    rows: Range<i64>,
    scaling: Scaling<V>,
    vectors: Vectors<V>,
) {
    compiled_for(
        isa,
        #[inline(always)]
        // SAFETY: the rows have offsets, which never decrease, and their elements of y are this thread's.
        move || unsafe {
            let matrix = Rows::<I, V>::new(csr, vectors.x);
            let mut done = rows.start;
            Integers::new(csr.stored.starts, csr.stored.offset_type).for_each_longer_than(
                0,
                rows.clone(),
                #[inline(always)]
                |row| {
                    scaling.store_nothing(vectors.y, done..row);
                    scaling.store(vectors.y.at(row), matrix.sum(row));
                    done = row + 1;
                },
            );
            scaling.store_nothing(vectors.y, done..rows.end);
        },
    )
}

/// Tells quickly whether an entry is in a band.
#[derive(Clone, Copy)]
pub struct BandTest {
    lowest: i64,
    width: u64,
}

impl BandTest {
    #[inline(always)]
    pub fn new(Band { lowest, highest }: Band) -> Self {
        Self { lowest, width: if lowest <= highest { highest.abs_diff(lowest) + 1 } else { 0 } }
    }

    #[inline(always)]
    pub fn contains(self, row: i64, column: i64) -> bool {
        (column.wrapping_sub(row + self.lowest) as u64) < self.width
    }
}

/// For a form that leaves some entries out, or changes the diagonal.
unsafe fn sum_band<I: Index, V: Element>(
    isa: Isa,
    csr: &Operator,
    rows: Range<i64>,
    scaling: Scaling<V>,
    vectors: Vectors<V>,
) {
    compiled_for(
        isa,
        #[inline(always)]
        move || {
            let Operator { stored, form } = *csr;
            let Vectors { x, y } = vectors;
            let pattern = Pattern::with_columns::<I>(&stored);
            let values = Array::<V>::new(stored.values);
            let band = BandTest::new(form.how.band);
            let conjugate = form.how.direct == Some(Source::Conjugate);
            let changes_diagonal = form.is_unit() || V::COMPLEX && form.how.diagonal == Source::RealPart;
            for row in rows {
                let mut sum = Sum::new();
                // SAFETY: each column is an element of x, and this element of y is this thread's.
                unsafe {
                    for at in pattern.row(row) {
                        let column = pattern.column(at);
                        if !band.contains(row, column) {
                            continue;
                        }
                        if !changes_diagonal || column != row {
                            sum.add(x.get(column), values.get(at).conjugate_if(conjugate));
                        } else if !form.is_unit() {
                            sum.add(x.get(column), values.get(at).real_part());
                        }
                    }
                    if form.is_unit() && row < stored.cols as i64 {
                        sum.add(x.get(row), V::ONE);
                    }
                    scaling.store(y.at(row), sum.total()[0]);
                }
            }
        },
    )
}

/// Multiplies by an expansion, whose values are read from the stored matrix.
///
/// # Safety
/// The expansion was made from the pattern of this matrix, whose values the host can read. The job is one vector.
pub unsafe fn multiply_expanded<I: Index, V: Element>(
    expansion: &Expansion,
    stored: &Stored,
    job: &Application,
) -> Result<()> {
    let isa = isa::selected()?;
    let csr = expansion.pattern();
    let sum_share = |rows: Range<i64>| {
        compiled_for(
            isa,
            #[inline(always)]
            // SAFETY: each entry has a source and an element of x, and these elements of y are this thread's.
            || unsafe {
                let pattern = Pattern::with_columns::<I>(csr);
                let sources = expansion.sources();
                let values = Array::<V>::new(stored.values);
                let scaling = Scaling::new(job.alpha, job.beta);
                let Vectors { x, y } = Vectors::<V>::new(job, 0);
                for row in rows {
                    let [sum] = sum_terms(
                        pattern.row(row),
                        #[inline(always)]
                        |at, [sum]: &mut [V; 1]| {
                            *sum = x.get(pattern.column(at)).madd(recorded_value(values, sources.get(at)), *sum)
                        },
                    );
                    scaling.store(y.at(row), sum);
                }
            },
        )
    };
    // SAFETY: the expansion is valid.
    unsafe { for_each_rows(csr, 1, &sum_share) }
}
