//! The entry points: vector math on any kinds of memory.

mod compute;
mod ledger;
mod pack;

pub use crate::cpu::{Incident, Observer, run_contiguous, run_strided};
pub use compute::compute;
pub use ledger::Ledger;
pub use pack::pack;
