//! The order of the requests that make up a staged product.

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
    /// C's row offsets are written. `values` tells `compute` from `compute_structure`.
    Counted {
        values: bool,
    },
    /// C's columns are written, and the caller's scratch is forgotten.
    Finished,
}

impl Stage {
    /// Refuses a request that cannot come next, naming the one that can.
    pub fn admit(self, request: Request) -> Result<()> {
        use Request::*;
        let expected = match (self, request) {
            (_, WorkEstimationSize | WorkEstimation)
            | (
                Self::Estimated | Self::Counted { .. },
                ComputeSize | Compute | ComputeStructureSize | ComputeStructure,
            )
            | (Self::Counted { .. } | Self::Finished, Nnz)
            | (Self::Counted { values: true } | Self::Finished, Finalize)
            | (Self::Counted { values: false }, FinalizeStructure) => return Ok(()),
            // After the structure alone, oneMKL's sequence for the values starts again at compute.
            (Self::Finished, ComputeSize | Compute) => return Ok(()),
            (Self::NotStarted | Self::Finished, _) => WorkEstimation,
            (Self::Estimated, FinalizeStructure) => ComputeStructure,
            (Self::Estimated, _) => Compute,
            (Self::Counted { values: true }, _) => Finalize,
            (Self::Counted { values: false }, _) => FinalizeStructure,
        };
        let message = format_args!("request {} is out of order: {} is expected", request.name(), expected.name());
        Err(Error::new(Status::InvalidState, message))
    }
}
