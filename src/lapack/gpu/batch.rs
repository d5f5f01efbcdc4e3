//! A task as the kernels receive it, and the text that they all start with.

use crate::problem::{Operation, Task, View, qr_run_rows};
use invar_base::{Addr, DataType};
use invar_batch::{Types, launch};
use invar_runtime::kernel_struct;

kernel_struct! {
    /// A [`View`], in bytes.
    pub struct Operand {
        address: Addr,
        stride: usize,
        first: usize,
        ld: usize,
        is_transposed: u32,
        is_conjugated: u32,
    }

    /// A [`Task`]. Its sizes fit, since a routine refuses larger ones.
    pub struct Batch {
        a: Operand,
        list: Operand,
        b: Operand,
        info: Operand,
        count: usize,
        /// Where a bad pivot is reported.
        pub fault: Addr,
        /// For the rows of a panel that is too tall for registers.
        pub scratch: Addr,
        pub scratch_stride: usize,
        m: u32,
        n: u32,
        right_sides: u32,
        first: u32,
        run_rows: u32,
        /// In local memory, the elements from one column to the next, and from one entry to the next.
        pub pitch: u32,
        pub entry_pitch: u32,
        chore: u8,
        has_pivots: u8,
        has_wide_integers: u8,
    }
}

impl Operand {
    fn new(view: &View, size: usize) -> Self {
        Self {
            address: view.matrices.start(),
            stride: launch::stride_bytes(view.matrices, size),
            first: view.first * size,
            ld: view.ld.wrapping_mul(size),
            is_transposed: view.is_transposed.into(),
            is_conjugated: view.is_conjugated.into(),
        }
    }
}

impl Batch {
    pub fn new(task: &Task, types: Types) -> Self {
        let (size, integer_bytes) = (types.data.size(), usize::from(types.integer_bytes));
        Self {
            a: Operand::new(&task.a, size),
            list: Operand::new(&task.list, if task.has_pivots { integer_bytes } else { size }),
            b: Operand::new(&task.b, size),
            info: Operand::new(&task.info, integer_bytes),
            count: task.count,
            fault: Addr::NULL,
            scratch: Addr::NULL,
            scratch_stride: 0,
            m: task.m as u32,
            n: task.n as u32,
            right_sides: task.right_sides as u32,
            first: task.first as u32,
            run_rows: qr_run_rows(task.m) as u32,
            pitch: 0,
            entry_pitch: 0,
            chore: if let Operation::Chore(chore) = task.operation { chore as u8 } else { 0 },
            has_pivots: task.has_pivots.into(),
            has_wide_integers: (integer_bytes == 8).into(),
        }
    }
}

/// The `#define`s that [`program_text`] needs, apart from `FIXED_SHAPE`.
pub fn common_defines(dtype: DataType, is_shared: bool) -> [(&'static str, usize); 4] {
    [
        ("REAL_BYTES", dtype.real().size()),
        ("PARTS", 1 + usize::from(dtype.is_complex())),
        ("ELEMENT_ALIGNMENT", dtype.size()),
        ("MANY_BATCHES", is_shared.into()),
    ]
}

/// The whole text of a program, from the `files` that follow `view.cl`.
pub fn program_text(files: &[&str]) -> String {
    [
        include_str!("../../../kernels/number.cl"),
        include_str!("../../../kernels/element.cl"),
        include_str!("../../../kernels/divide.cl"),
        &launch::text(&(Operand::declaration() + &Batch::declaration())),
        include_str!("../../../kernels/lapack/view.cl"),
        &files.concat(),
    ]
    .concat()
}
