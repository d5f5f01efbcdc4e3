//! What all batched routines share. Nothing here knows an operation.
//!
//! A *batch* is many *entries*, each of which is one problem with its own operands. A *group* is a run of entries with
//! the same sizes and options. A *strided* call has one group, whose operands lie a fixed number of elements apart. A
//! call *with groups* has any number, and finds each entry's operands through arrays of pointers, here called *tables*.
//!
//! A family describes each routine as a [`row::Routine`], and then a call takes three steps:
//!
//! 1. An interface lists the call's [`Arguments`] in the row's order.
//! 2. A [`Validator`] checks each group against the row, and the family's [`Described::group`] turns it into work.
//! 3. A [`Batch`] locates and stages the operands, and hands the family's kernel a [`Job`] for one device.
//!
//! A kernel shares its job out among threads with [`schedule`], or among work-groups with [`launch`].

mod arguments;
mod collect;
mod group;
mod job;
mod late;
pub mod launch;
mod nested;
mod options;
pub mod row;
pub mod schedule;
mod staging;
mod tables;
#[cfg(test)]
mod tests;
mod validate;

pub use arguments::{Argument, Arguments, Entries, Rules, Types, too_small};
pub use collect::Groups;
pub use group::{BatchOperand, Group, Matrices, Source};
pub use job::{Job, OnGpu, OnHost};
pub use late::{EntryPoint, LateScalar, run_with_late_scalars};
pub use nested::{Level, OutputLevel, check_levels};
pub use options::{Setting, layout_of, setting_of};
pub use staging::Batch;
pub use validate::{Checked, Described, Validator};
