//! The steps that several families of functions share. Most reduce an argument to a table's row and a small offset.

pub mod angle;
pub mod direction;
pub mod exponent;
pub mod factors;
pub mod roots;
