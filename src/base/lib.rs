//! The vocabulary that every crate shares. Nothing here knows an operation or a device.

mod addr;
mod allocator;
pub mod boundary;
mod cancellation;
mod dtype;
mod error;
mod footprint;
pub mod fork;
mod inherited;
pub mod launcher;
mod lazy;
pub mod libraries;
pub mod loader;
mod memory;
mod reserve;
pub mod settings;
mod stderr;
mod sync;
mod transpose;
mod vec;

pub use addr::Addr;
pub use allocator::HeapWithReserve;
pub use cancellation::Uncancellable;
pub use dtype::{DataType, Scalar};
pub use error::{Error, Result, Status, non_negative};
pub use footprint::{Access, Footprint, Operand, Repeat, RunBlock, Triangle};
pub use fork::{between_forks, undisturbed};
pub use inherited::{Exclusive, Published};
pub use lazy::{Lazy, start_once};
pub use memory::MemoryKind;
pub use stderr::print_line;
pub use sync::{Threads, lock};
pub use transpose::Transpose;
pub use vec::{try_aligned, try_filled, try_vec};

/// The configuration of a property test: the same `cases` on every run.
#[cfg(any(test, feature = "testing"))]
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
