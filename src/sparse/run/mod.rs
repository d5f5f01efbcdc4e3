//! The matrix handle, and the operations on it.
//!
//! Arrays enter the library through the unsafe methods of [`Matrix`], whose callers promise that the arrays are as
//! described for as long as the handle refers to them. An operation on handles alone rests on that promise, and is
//! safe. One that also takes dense operands or buffers by address is unsafe only for their sake.
//!
//! Products with dense operands, solves, assembly, and the products, sums, transposes and sorts of CSR run near their arrays.
//! Everything else runs on the CPU, on copies of any arrays that it cannot reach.

mod add;
mod apply;
mod arrays;
mod assemble;
mod convert;
mod elements;
mod host;
mod input;
mod matrix;
mod memory;
mod operands;
mod product;
mod rearrange;

pub use add::{Summand, add, add_terms};
pub use apply::{
    NativeOperands, PlanRequest, ScalarAddresses, apply, apply_native, optimize, plan, triple_product_to_dense,
};
pub use assemble::{assemble, assemble_values};
pub use convert::{Target, convert, copy, from_dense, to_dense};
pub use elements::{diagonal, scale};
pub use host::{is_on_device, with_operands};
pub use input::Reading;
pub use matrix::{Claim, Drift, Hint, Matrix, Mirror, Place, Property, SortOrder, Structure, Term, read_matrix_market};
pub use memory::{AllocationPurpose, Allocator};
pub use product::{
    Buffer, Descriptor, Part, Settings, Step, Wanted, matmat, multiply, multiply_terms, multiply_terms_to_dense,
    multiply_to_dense, triple_product,
};
pub use rearrange::{order, order_coordinates, sort, transpose};
