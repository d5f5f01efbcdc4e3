//! The vocabulary that every layer shares. Nothing here knows an operation or a device.

mod addr;
mod dtype;
mod error;
mod footprint;
pub mod settings;
mod vec;

pub use addr::Addr;
pub use dtype::{DataType, Scalar};
pub use error::{Error, Result, Status, non_negative};
pub use footprint::{Access, Footprint, Operand, Repeat};
pub use vec::{try_filled, try_vec};
