//! Sparse BLAS on matrices of any format, in blocking calls.
//!
//! Products and sums of sparse matrices go to the native operations, and so run near their arrays. Everything else runs
//! on the CPU, on copies of any arrays that it cannot reach.
//!
//! Every operation here is unsafe in one way: the arrays of its matrices, and its dense operands, must be what they
//! were said to be.

mod apply;
mod convert;
mod factor;
mod hints;
mod host;
mod matrix;
mod mirror;
mod product;
mod staged;
mod update;

pub use apply::{apply, sandwich};
pub use convert::{Target, convert, copy, from_dense, to_dense};
pub use hints::Hint;
pub use host::{is_on_device, with_operands};
pub use matrix::Matrix;
pub use mirror::{Drift, Mirror};
pub use product::{Request, Wanted, add, multiply, multiply_to_dense, triple_product};
pub use update::{order, order_coordinates, set_values, update_all};
