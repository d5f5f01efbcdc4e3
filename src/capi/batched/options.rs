//! The codes of the options of BLAS, which `invar_batch` decodes.

#![allow(dead_code, reason = "they are for the header")]

/// Which triangle of a matrix is used. The values are CBLAS's.
pub type invar_uplo = i32;
pub const INVAR_UPPER: invar_uplo = 121;
pub const INVAR_LOWER: invar_uplo = 122;

/// Whether a triangle's diagonal is taken to be all ones. The values are CBLAS's.
pub type invar_diag = i32;
pub const INVAR_NON_UNIT: invar_diag = 131;
pub const INVAR_UNIT: invar_diag = 132;

/// On which side of a product a triangular or diagonal matrix stands. The values are CBLAS's.
pub type invar_side = i32;
pub const INVAR_LEFT: invar_side = 141;
pub const INVAR_RIGHT: invar_side = 142;
