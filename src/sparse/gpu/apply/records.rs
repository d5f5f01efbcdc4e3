//! The structs that several of these kernels take.

use crate::gpu::records::{CsrRecord, Scalars};
use crate::problem::{Application, Dense, IndexType, Source, Stored};
use invar_base::{Addr, DataType};
use invar_runtime::kernel_struct;

kernel_struct! {
    /// An array of unsigned integers, of 32 or 64 bits.
    #[derive(Default)]
    pub struct Words {
        pub first: Addr,
        pub is_wide: u32,
    }

    /// A matrix in any format.
    pub struct StoredRecord {
        /// It counts blocks. In COO it has no offsets.
        entries: CsrRecord,
        /// In COO, the row of each entry. In any other format it is null.
        entry_rows: Addr,
        side: u32,
        column_major: u32,
    }

    /// The rows of an operator. Their side is a constant of the kernel.
    pub struct RowsRecord {
        pub entries: CsrRecord,
        /// Unless this is null, it says where in the values each entry's is.
        pub sources: Words,
        pub conjugates: u32,
        pub column_major: u32,
    }

    /// A dense matrix, with its steps in elements.
    #[derive(Default)]
    pub struct Strided {
        pub first: Addr,
        pub row_step: i64,
        pub column_step: i64,
    }

    pub struct Operands {
        pub x: Strided,
        pub y: Strided,
        pub columns: i64,
        /// Where the kernel reads each scalar, or null if it is given its value.
        alpha: Addr,
        beta: Addr,
    }
}

impl Words {
    pub fn new(first: Addr, width: IndexType) -> Self {
        Self { first, is_wide: (width == IndexType::I64).into() }
    }

    pub fn for_sort(self) -> invar_algo::Unsigned {
        invar_algo::Unsigned {
            addr: self.first,
            size: if self.is_wide != 0 { size_of::<u64>() } else { size_of::<u32>() },
        }
    }
}

impl From<&Stored> for StoredRecord {
    fn from(stored: &Stored) -> Self {
        // COO with no entries may have no arrays.
        let entry_rows = if stored.starts.is_null() { Addr::of(std::ptr::dangling::<u64>()) } else { stored.starts };
        Self {
            entries: (&stored.csr()).into(),
            entry_rows: if stored.is_compressed() { Addr::NULL } else { entry_rows },
            side: stored.block as u32,
            column_major: stored.column_major_blocks.into(),
        }
    }
}

impl RowsRecord {
    /// The stored rows, whose values are all read in this way.
    pub fn stored(stored: &Stored, source: Source) -> Self {
        Self {
            entries: (&stored.csr()).into(),
            sources: Words::default(),
            conjugates: (source == Source::Conjugate).into(),
            column_major: stored.column_major_blocks.into(),
        }
    }

    /// The same rows, with a copy of their values in their own order.
    pub fn with_values(self, values: Addr) -> Self {
        Self { entries: CsrRecord { values, ..self.entries }, sources: Words::default(), ..self }
    }

    /// A pattern in CSR, whose values are found among these by their sources.
    pub fn sourced(pattern: CsrRecord, sources: Words, values: Addr) -> Self {
        Self { entries: CsrRecord { values, ..pattern }, sources, conjugates: 0, column_major: 0 }
    }
}

impl Strided {
    fn new(dense: &Dense, first_column: usize, dtype: DataType) -> Self {
        // A vector has no leading dimension.
        let ld = if dense.ld == usize::MAX { 0 } else { dense.ld };
        let (row_step, column_step) = if dense.row_major { (ld, 1) } else { (1, ld) };
        let first = dense.values.plus(first_column * column_step * dtype.size());
        Self { first, row_step: row_step as i64, column_step: column_step as i64 }
    }
}

/// A job whose operands are on the device.
#[derive(Clone, Copy)]
pub struct GpuJob {
    pub job: Application,
    pub value_type: DataType,
    /// Where kernels read each scalar, or null if the job has its value.
    pub alpha: Addr,
    pub beta: Addr,
}

impl GpuJob {
    pub(super) fn scalars(&self) -> Scalars {
        Scalars::new(self.value_type, self.job.alpha, self.job.beta)
    }

    /// The job's columns, at most so many at a time.
    pub(super) fn panels(&self, most: usize) -> impl Iterator<Item = Operands> {
        let Self { job, value_type, alpha, beta } = *self;
        (0..job.columns).step_by(most).map(move |first| Operands {
            x: Strided::new(&job.x, first, value_type),
            y: Strided::new(&job.y, first, value_type),
            columns: most.min(job.columns - first) as i64,
            alpha,
            beta,
        })
    }
}
