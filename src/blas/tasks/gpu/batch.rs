//! A task as its kernels read it, and the programs that those are in.

use crate::problem::{Diagonal, OPERANDS, Storage, Task};
use invar_base::{Addr, DataType, Result, Triangle};
use invar_batch::Types;
use invar_batch::launch::{Batches, Build};
use invar_blas::kernel_parts::{Defines, KernelView, Sharing, label, program_text, scalar_bits};
use invar_runtime::gpu::{Channel, Program};
use invar_runtime::kernel_struct;

kernel_struct! {
    /// The fields that follow `base` are for the kernels that their comments name.
    #[derive(Default)]
    pub struct Batch {
        views: [KernelView; OPERANDS],
        m: usize,
        count: usize,
        alpha: [u64; 2],
        beta: [u64; 2],
        /// The band, and the diagonals that its storage has above the main one.
        rows: usize,
        columns: usize,
        lowest: isize,
        highest: isize,
        above: usize,
        base: usize,
        /// The work-groups of each entry.
        pub parts: usize,
        pub scratch: Addr,
        /// `reduce.cl`: the blocks in a slice, a zero for each entry, and where a lone result goes if it is no operand.
        pub slice_blocks: usize,
        pub tickets: Addr,
        pub landing: Addr,
        /// `product.cl`: the most rows and stretches of a panel, and the elements of each entry's scratch.
        pub reach: usize,
        pub stretches: usize,
        pub scratch_elements: usize,
        storage: u8,
        diagonal: u8,
        conjugates_rows: u8,
        conjugates_columns: u8,
        /// `reduce.cl`: the result's words of 32 bits, and whether the host watches for them.
        pub result_words: u8,
        pub is_watched: u8,
        /// `pairs.cl`, `product.cl` and `rewrite.cl`, in turn.
        pub is_sequential: u8,
        pub in_place: u8,
        pub rows_log: u64,
    }
}

/// Any type whose elements have so many bytes.
fn type_of_size(bytes: usize) -> DataType {
    match bytes {
        4 => DataType::F32,
        8 => DataType::F64,
        _ => DataType::C64,
    }
}

impl Batch {
    pub fn new(task: &Task, types: Types) -> Self {
        let view = |place| KernelView::new(type_of_size(task.element_bytes(place, types)), &task.view(place));
        let band = &task.band;
        let (storage, above) = match band.storage {
            Storage::Full => (0, 0),
            Storage::Diagonals { above } => (1, above),
            Storage::Packed(Triangle::Upper) => (2, 0),
            Storage::Packed(Triangle::Lower) => (3, 0),
        };
        Self {
            views: std::array::from_fn(view),
            m: task.m,
            count: task.count,
            alpha: scalar_bits(types.data, task.alpha),
            beta: scalar_bits(types.data, task.beta),
            rows: band.rows,
            columns: band.columns,
            lowest: band.lowest,
            highest: band.highest,
            above,
            base: task.base,
            storage,
            diagonal: match task.diagonal {
                Diagonal::InBand => 0,
                Diagonal::Stored => 1,
                Diagonal::Real => 2,
                Diagonal::Unit => 3,
            },
            conjugates_rows: task.conjugates_rows.into(),
            conjugates_columns: task.conjugates_columns.into(),
            ..Self::default()
        }
    }
}

/// One build of a source file.
pub struct Variant {
    pub name: &'static str,
    source: &'static str,
    dtype: DataType,
    /// What tells it from the file's other builds in a profile.
    detail: &'static str,
    group_size: usize,
    pub defines: Defines,
}

impl Variant {
    pub fn new(
        name: &'static str,
        source: &'static str,
        dtype: DataType,
        detail: &'static str,
        group_size: usize,
    ) -> Self {
        let mut defines = Defines::new(dtype, Sharing::OneBatch);
        defines.set("FIXED_SHAPE", false);
        defines.set("GROUP_SIZE", group_size);
        Self { name, source, dtype, detail, group_size, defines }
    }

    pub fn with_program<R>(&self, then: impl FnOnce(Program) -> R) -> R {
        then(Program {
            name: self.name,
            defines: &self.defines.0,
            label: &|| label(self.dtype, &[self.detail], Sharing::OneBatch),
            text: &|| {
                program_text(
                    Batch::declaration(),
                    &[include_str!("../../../../kernels/blas/tasks/task.cl"), self.source],
                )
            },
        })
    }

    /// Plans a launch of the kernel that has the variant's name.
    ///
    /// # Safety
    /// The batch was planned for this variant and so many work-groups, and describes only the call's memory.
    pub unsafe fn launch(&self, channel: &mut Channel, batch: Batch, work_groups: usize) -> Result<()> {
        // SAFETY: this function has the same contract.
        unsafe { self.build(channel, self.name, self.group_size).launch(channel, &Batches::One(batch), work_groups) }
    }

    pub fn build(&self, channel: &Channel, kernel: &'static str, group_size: usize) -> Build {
        Build { kernel: self.with_program(|program| channel.gpu().kernel(program, kernel)), group_size, local_bytes: 0 }
    }
}
