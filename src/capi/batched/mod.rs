//! Batched BLAS and LAPACK. The exports are generated from the tables of routines, and all call [`Export::call`].

mod options;

#[rustfmt::skip]
mod blas;
#[rustfmt::skip]
mod lapack;

use super::handles::{Events, submit};
use super::queue::invar_queue;
use super::sparse::matrix::{index_type, invar_index_type};
use super::status::invar_status;
use super::types::{data_type, invar_data_type};
use invar_base::Error;
use invar_batch::{Argument, Arguments, Entries, Rules, Types};
use invar_blas::EntryPoint;

/// What distinguishes one export from the others.
struct Export {
    name: &'static str,
    run: EntryPoint,
    is_complex_only: bool,
}

impl Export {
    /// `integers` is the type of pivots and `info`, if the routine has them.
    ///
    /// # Safety
    /// The queue and the events are as `submit` demands, and the other arguments as an [`EntryPoint`] does.
    #[inline(never)]
    unsafe fn call(
        &self,
        queue: *mut invar_queue,
        dtype: invar_data_type,
        integers: Option<invar_index_type>,
        entries: Entries,
        list: &mut [Argument],
        events: Events,
    ) -> invar_status {
        // SAFETY: this function's contract is that of the two which it calls.
        unsafe {
            submit(self.name, queue, events, |call, _| {
                let data = data_type("dtype", dtype)?;
                if self.is_complex_only && !data.is_complex() {
                    return Err(Error::argument("dtype", format_args!("is {dtype}, but must be a complex type")));
                }
                let integer_bytes =
                    integers.map_or(Ok(8), |code| index_type("index_type", code).map(|kind| kind.size()))?;
                let types = Types { data, integer_bytes: integer_bytes as u8 };
                (self.run)(call, &mut Arguments { types, rules: Rules::Native, entries, list })
            })
        }
    }
}
