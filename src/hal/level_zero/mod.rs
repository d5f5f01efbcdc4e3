//! Intel GPUs, through Level Zero.

mod ocloc;

#[cfg(test)]
pub use ocloc::offline_targets;
