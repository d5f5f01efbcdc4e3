//! Synchronous kernels on memory that the host can access.
