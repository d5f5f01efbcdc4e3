//! Batched BLAS on a GPU.

use super::Channel;
use crate::base::{DataType, Error, Result, Status};
use crate::problem::blas::GemmGroup;

pub fn gemm_batch(_: &mut Channel, _: DataType, _: &[GemmGroup]) -> Result<()> {
    Err(Error::new(Status::Unsupported, "gemm_batch has no GPU kernel"))
}
