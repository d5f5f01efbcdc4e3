//! The part of the Level Zero API that Invar uses. `Loader::new` opens the loader and finds every function, or fails.
//!
//! The script `generate` writes `bindings.rs`.

#![allow(non_camel_case_types, non_snake_case, non_upper_case_globals, clippy::all)]

include!("bindings.rs");

/// From version 1.7 of the specification, which is later than the header.
pub const ZE_COMMAND_QUEUE_FLAG_IN_ORDER: ze_command_queue_flags_t = 2;
pub const ZE_API_VERSION_1_7: ze_api_version_t = 1 << 16 | 7;
