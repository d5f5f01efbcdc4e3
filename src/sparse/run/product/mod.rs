//! Products of two sparse matrices.
//!
//! Every product is a [`Problem`] on inputs in CSR. An `engine` plans it on one device and runs its passes, and a
//! [`Progress`] keeps their order. Three things drive that progress:
//!
//! - `whole` takes a product to its end in one call, and allocates the result;
//! - `requests` takes one step at a time, in the caller's arrays, and trusts the versions of the operands' patterns;
//! - `continued` allocates as it goes, and trusts only the `fingerprint` of the patterns.
//!
//! `formats` brings CSC and descriptors to the last of these, `blocks` takes BSR, and `dense` needs only an engine.
//! `on_heap` takes a short cut to the CPU's kernels.

mod blocks;
mod continued;
mod dense;
mod descriptor;
mod engine;
mod fingerprint;
mod formats;
mod on_heap;
mod progress;
mod requests;
mod unused;
mod whole;

pub(super) use blocks::in_blocks;
pub(super) use continued::ProductState;
pub use continued::Wanted;
pub use dense::{multiply_terms_to_dense, multiply_to_dense};
pub use descriptor::{Descriptor, Settings};
pub(super) use descriptor::{Problem, rounded};
pub(super) use formats::result_of;
pub use formats::{Part, Step, multiply_terms, triple_product};
pub(super) use progress::Progress;
pub use requests::{Buffer, matmat};
pub use whole::multiply;
pub(super) use whole::multiply_whole;
