//! Sparse matrices behind handles, and the operations on them.
//!
//! Every operation here is unsafe in one way: the arrays that its handles borrow must be what they were said to be,
//! and stay valid as the lifetime rule demands.

mod allocating;
mod dense;
mod descriptor;
mod engine;
mod handle;
mod matmat;
mod memory;
mod merged;
mod operands;
mod patterns;
mod read;
mod rearrange;
pub mod spblas;

pub use allocating::{add, matmat_allocating};
pub use dense::matmat_dense;
pub use descriptor::{Added, Descriptor};
pub use handle::Handle;
pub use matmat::{Buffer, matmat};
pub use memory::{Allocator, Memory, Purpose};
pub use patterns::Patterns;
pub use read::read_matrix_market;
pub use rearrange::{sort, transpose};
