//! The order of the requests that make up a staged product.

use super::Parts;
use invar_base::{Error, Result, Status};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    WorkEstimationSize,
    WorkEstimation,
    ComputeStructureSize,
    ComputeStructure,
    FinalizeStructure,
    ComputeSize,
    Compute,
    Nnz,
    Finalize,
}

impl Request {
    pub fn name(self) -> &'static str {
        match self {
            Self::WorkEstimationSize => "get_work_estimation_buf_size",
            Self::WorkEstimation => "work_estimation",
            Self::ComputeStructureSize => "get_compute_structure_buf_size",
            Self::ComputeStructure => "compute_structure",
            Self::FinalizeStructure => "finalize_structure",
            Self::ComputeSize => "get_compute_buf_size",
            Self::Compute => "compute",
            Self::Nnz => "get_nnz",
            Self::Finalize => "finalize",
        }
    }
}

/// How far the product that a matrix is the result of has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    NotStarted,
    Estimated,
    /// C's row offsets are written. The parts tell `compute` from `compute_structure`.
    Counted(Parts),
    /// C's columns are written, and the caller's scratch is forgotten.
    Finished,
}

impl Stage {
    /// Refuses a request that cannot come next, naming the one that can.
    pub fn admit(self, request: Request) -> Result<()> {
        use Request::*;
        let expected = match (self, request) {
            (_, WorkEstimationSize | WorkEstimation)
            | (Self::Estimated | Self::Counted(_), ComputeSize | Compute | ComputeStructureSize | ComputeStructure)
            | (Self::Counted(_) | Self::Finished, Nnz)
            | (Self::Counted(Parts::PatternAndValues) | Self::Finished, Finalize)
            | (Self::Counted(Parts::Pattern), FinalizeStructure) => return Ok(()),
            // After the structure alone, oneMKL's sequence for the values starts again at compute.
            (Self::Finished, ComputeSize | Compute) => return Ok(()),
            (Self::NotStarted | Self::Finished, _) => WorkEstimation,
            (Self::Estimated, FinalizeStructure) => ComputeStructure,
            (Self::Estimated, _) => Compute,
            (Self::Counted(Parts::PatternAndValues), _) => Finalize,
            (Self::Counted(Parts::Pattern), _) => FinalizeStructure,
        };
        let message = format_args!("request {} is out of order: {} is expected", request.name(), expected.name());
        Err(Error::new(Status::InvalidState, message))
    }
}
