//! The native C interface. An export converts its arguments, calls one function and maps the result.
//!
//! The doc comments on public items become those of `include/invar.h`.

// The names are C's, and each export's doc comment states its contract.
#![allow(non_camel_case_types, clippy::missing_safety_doc, clippy::too_many_arguments)]

mod status;
mod types;

mod device;
mod queue;

mod event;
mod memory;

mod batched;
mod vm;

mod sparse;

mod algo;

mod binding;
mod handles;
