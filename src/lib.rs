//! Invar: batched BLAS and LAPACK, vector math, sparse matrices and algorithms for CPUs and GPUs, behind a C ABI.
//!
//! This crate is the shared library. Its exports only convert their arguments, and the crates in the folders beside it
//! do the work. `docs/architecture.md` follows a call through them.

mod capi;
mod mkl;

#[global_allocator]
static HEAP: invar_base::HeapWithReserve = invar_base::HeapWithReserve;

/// The only work that is done when the library is loaded. It allocates nothing, and reads no setting.
#[used]
#[unsafe(link_section = ".init_array")]
static AT_LOAD: extern "C" fn() = {
    extern "C" fn at_load() {
        invar_base::fork::register_handlers();
        // Tests keep the hook that prints their failures.
        if !cfg!(test) {
            std::panic::set_hook(Box::new(invar_base::boundary::note_panic));
        }
    }
    at_load
};
