//! The vocabulary that every layer shares. Nothing here knows an operation or a device.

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
mod memory;
mod reserve;
pub mod settings;
mod stderr;
mod sync;
mod vec;

pub use addr::Addr;
pub use allocator::release_heap;
pub use cancellation::Uncancellable;
pub use dtype::{DataType, Scalar};
pub use error::{Error, Result, Status, non_negative};
pub use footprint::{Access, Footprint, Operand, Repeat, Triangle};
pub use fork::{between_forks, undisturbed};
pub use inherited::{Exclusive, Published};
pub use lazy::{Lazy, start_once};
pub use memory::MemoryKind;
pub use stderr::print_line;
pub use sync::{Threads, lock};
pub use vec::{try_aligned, try_filled, try_vec};

/// The only work that is done when the library is loaded. It allocates nothing of ours, and reads no setting.
#[used]
#[unsafe(link_section = ".init_array")]
static AT_LOAD: extern "C" fn() = {
    extern "C" fn at_load() {
        fork::register_handlers();
        // Tests keep the hook that prints their failures.
        if !cfg!(test) {
            std::panic::set_hook(Box::new(boundary::note_panic));
        }
    }
    at_load
};

/// The configuration of a property test: the same `cases` on every run.
#[cfg(test)]
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    use proptest::test_runner::{Config, RngSeed};
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
