//! Descriptions of sparse matrices and of the work on them. Nothing here reads an array.

mod apply;
mod budget;
mod carver;
mod csr;
mod fault;
mod form;
mod index;
mod order;
mod product;
mod shape;
mod stage;
mod stored;
mod view;

pub use apply::{Application, Dense, DenseKinds, Factors, Interface, NARROW_BYTES, Routine, Usage};
pub use budget::Budget;
pub use carver::Carver;
pub use csr::Csr;
pub use fault::{Fault, Role, misfit, missing, overflow};
pub use form::{Descr, Form, Kind, Operator};
pub use index::IndexType;
pub use order::{DOT_WIDTH, PIECE_RUNS, PIECE_TERMS, RUN_TERMS};
pub use product::{Addend, DenseResult, Fill, Product, default_budget};
pub use shape::Shape;
pub use stage::{Request, Stage};
pub use stored::{Format, Parts, Stored};
pub use view::{Arranged, Arrangement, Band, MatrixView, Source};
