//! What the plans of all the kernels share: the text before a kernel, and the encoding of its arguments.

use super::launch;
use super::slices::Slicing;
use crate::problem::{ACROSS, DOWN, Matrices, View};
use invar_base::{Addr, DataType, Scalar, Triangle};
use invar_batch::LateScalar;
use invar_runtime::kernel_struct;
use smallvec::SmallVec;

/// Of a GPU, in bytes.
pub const CACHE_LINE: usize = 128;

/// The rows and columns of a tile.
#[derive(Clone, Copy, Debug)]
pub struct Tile {
    pub rows: usize,
    pub columns: usize,
}

impl Tile {
    pub const fn new(rows: usize, columns: usize) -> Self {
        Self { rows, columns }
    }

    pub fn elements(self) -> usize {
        self.rows * self.columns
    }

    /// The tiles that cover a matrix of this size.
    #[inline]
    pub fn covering(self, rows: usize, columns: usize) -> usize {
        rows.div_ceil(self.rows) * columns.div_ceil(self.columns)
    }

    /// As much of it as a matrix of this size fills.
    pub fn within(self, rows: usize, columns: usize) -> Self {
        Self::new(self.rows.min(rows), self.columns.min(columns))
    }
}

/// How a launch is given its batches.
#[derive(Clone, Copy, PartialEq)]
pub enum Sharing {
    /// One, by value.
    OneBatch,
    /// An array of them in device memory.
    ManyBatches,
}

impl Sharing {
    pub fn of(groups: usize) -> Self {
        if groups == 1 { Self::OneBatch } else { Self::ManyBatches }
    }
}

/// The `#define`s of one build of a kernel.
pub struct Defines(pub SmallVec<[(&'static str, i64); 28]>);

impl Defines {
    /// Those of `number.cl`, `element.cl` and `batch.cl`, apart from `FIXED_SHAPE`.
    pub fn new(dtype: DataType, sharing: Sharing) -> Self {
        let mut defines = Self(SmallVec::new());
        defines.set("REAL_BYTES", dtype.real().size());
        defines.set("PARTS", parts(dtype));
        defines.set("ELEMENT_ALIGNMENT", dtype.size());
        defines.set("MANY_BATCHES", sharing == Sharing::ManyBatches);
        defines
    }

    #[inline]
    pub fn set(&mut self, name: &'static str, value: impl Into<usize>) {
        self.0.push((name, value.into() as i64));
    }
}

/// The label by which a profile tells a build from the others. Empty `details` are left out.
pub fn label(dtype: DataType, details: &[&str], sharing: Sharing) -> String {
    let many = if sharing == Sharing::ManyBatches { "many" } else { "" };
    let words = details.iter().chain([&many]).filter(|word| !word.is_empty());
    words.fold(dtype.letter().into(), |label, word| label + "_" + word)
}

/// The whole text of a program, from the declaration of its `Batch` and the `files` that follow `batch.cl`.
pub fn program_text(batch_declaration: String, files: &[&str]) -> String {
    [
        include_str!("../../../kernels/number.cl"),
        include_str!("../../../kernels/element.cl"),
        &Slicing::declaration(),
        &KernelView::declaration(),
        &launch::text(&batch_declaration),
        include_str!("../../../kernels/blas/batch.cl"),
        &files.concat(),
    ]
    .concat()
}

/// The reals in an element.
pub fn parts(dtype: DataType) -> usize {
    1 + usize::from(dtype.is_complex())
}

/// 0 for a whole matrix, and otherwise `UPPER` or `LOWER` in `batch.cl`.
pub fn triangle_code(triangle: Option<Triangle>) -> u8 {
    match triangle {
        None => 0,
        Some(Triangle::Upper) => 1,
        Some(Triangle::Lower) => 2,
    }
}

pub fn triangle_name(triangle: Option<Triangle>) -> &'static str {
    ["", "upper", "lower"][usize::from(triangle_code(triangle))]
}

/// The bits of the real part and of the imaginary one. The stand-in for a late scalar keeps all of its own.
#[inline(always)]
pub fn scalar_bits(dtype: DataType, value: Scalar) -> [u64; 2] {
    match dtype {
        DataType::F32 | DataType::C32 if LateScalar::of(value).is_none() => {
            [value.re, value.im].map(|part| (part as f32).to_bits().into())
        }
        DataType::F32 | DataType::C32 | DataType::F64 | DataType::C64 => [value.re, value.im].map(f64::to_bits),
    }
}

/// The first argument of `matrix_address` in `share.cl`.
#[inline(always)]
pub fn address_of(matrices: Matrices) -> Addr {
    matrices.start()
}

/// Its second argument.
#[inline(always)]
pub fn stride_bytes(dtype: DataType, matrices: Matrices) -> usize {
    launch::stride_bytes(matrices, dtype.size())
}

kernel_struct! {
    /// A [`View`], as a kernel reads it. Its distances are in bytes.
    #[derive(Default)]
    pub struct KernelView {
        address: Addr,
        stride: usize,
        first: isize,
        row_step: isize,
        column_step: isize,
    }
}

impl KernelView {
    #[inline(always)]
    pub fn new(dtype: DataType, view: &View) -> Self {
        let in_bytes = |elements: isize| elements.wrapping_mul(dtype.size() as isize);
        Self {
            address: address_of(view.matrices),
            stride: stride_bytes(dtype, view.matrices),
            first: in_bytes(view.first),
            row_step: in_bytes(view.steps[DOWN]),
            column_step: in_bytes(view.steps[ACROSS]),
        }
    }
}

/// Bit i is set if view i has the property.
#[inline(always)]
pub fn bit_for_each(views: &[View], has: impl Fn(&View) -> bool) -> u8 {
    views.iter().rev().fold(0, |bits, view| bits << 1 | u8::from(has(view)))
}
