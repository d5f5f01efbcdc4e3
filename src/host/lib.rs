//! What every family's CPU kernels share: numbers, instruction sets and SIMD, the thread pool, and host memory.

pub mod hints;
pub mod isa;
pub mod memory;
pub mod number;
pub mod pool;
pub mod shares;
pub mod simd;
