//! The CPU's kernels, by operation.
//!
//! A function that takes a [`Checked`] matrix is safe. One that takes a bare `Stored` or `Operator` is unsafe, and
//! unless it says otherwise needs the matrix to be *valid*: the host can access its arrays, its offsets and indices are
//! in range, and its `len` is right. The kernels for products with dense operands and for solves take `len` only as an
//! estimate, since their matrix may have been edited into another valid one after it was checked.

/// The copy of a generic function for a value type, and perhaps an index type or an instruction set.
macro_rules! typed {
    ($value_type:expr, $function:ident $(::<$($before:ty),+>)?) => {
        match $value_type {
            invar_base::DataType::F32 => $function::<$($($before,)+)? f32>,
            invar_base::DataType::F64 => $function::<$($($before,)+)? f64>,
            invar_base::DataType::C32 => $function::<$($($before,)+)? num_complex::Complex32>,
            invar_base::DataType::C64 => $function::<$($($before,)+)? num_complex::Complex64>,
        }
    };
    ($index_type:expr, $value_type:expr, $function:ident) => {
        match $index_type {
            $crate::problem::IndexType::I32 => typed!($value_type, $function::<i32>),
            $crate::problem::IndexType::I64 => typed!($value_type, $function::<i64>),
        }
    };
}

mod apply;
mod arrays;
mod block;
mod check;
mod combine;
mod convert;
mod elements;
mod entries;
mod heap;
mod merge;
mod pages;
mod product;
mod scattered;
mod shares;
mod solve;
mod sort;
mod sources;
mod sums;
mod update;
mod width;

pub use apply::{
    ApplyLayout, ApplyPlan, Prepared, Route, dot, gains_from_expansion, multiply, triple_product_to_dense,
};
pub use check::{
    Checked, RightFactor, check, check_ascent, check_csr, check_declared, check_right_factor, joined_offsets, measure,
    three_array,
};
pub use combine::{Combination, combine};
pub use convert::{
    Subset, arrange, copy_arranged, expand, from_dense, gather, restrict, restrict_columns, sorted_copy, to_bsr,
    to_coo, to_csc, to_csr, to_dense,
};
pub use elements::{Assembly, diagonal, scale};
pub use heap::HeapMatrix;
pub use merge::Merge;
pub use product::{Grown, Schedule, count, fill, fill_dense, in_one_pass, multiply_in_place, multiply_whole};
pub use solve::{SolveLayout, SolvePlan, solve, solve_unless_singular, solves_together};
pub use sort::{check_and_sort, sort_coordinates, sort_rows};
pub use sources::Expansion;
pub use update::{assign, first_differing_row, position_of};
pub use width::{could_be_wide_indices, could_be_wide_offsets};

use invar_host::by_isa;
use invar_host::isa::Isa;
use invar_host::simd::Simd;

/// Runs plain code, an `#[inline(always)]` closure, as the compiler vectorises it for the instruction set. These loops
/// are short or bound by memory, so AVX-512 machines run the AVX2 copy.
#[inline(always)]
fn compiled_for<R>(isa: Isa, body: impl FnOnce() -> R) -> R {
    by_isa!(isa, {
        avx2: invar_host::simd::avx2::Avx2::outline(body),
        portable: invar_host::simd::portable::Portable::outline(body),
    })
}
