//! BLAS and batched LAPACK. The exports are generated from the tables of routines, and all call [`Export::call`].

mod options;

#[rustfmt::skip]
mod blas;
#[rustfmt::skip]
mod lapack;

use super::handles::{Events, submit};
use super::queue::invar_queue;
use super::sparse::matrix::{index_type, invar_index_type};
use super::status::{INVAR_SUCCESS, invar_status};
use super::types::{data_type, invar_data_type};
use invar_base::boundary::catch_panic;
use invar_base::{Error, Result};
use invar_batch::row::Routine;
use invar_batch::{Argument, Arguments, Entries, Rules, Types, run_with_late_scalars};
use invar_blas::EntryPoint;
use invar_blas_tasks::short::Shortcut;
use invar_runtime::Queue;

/// What distinguishes one export from the others.
struct Export {
    name: &'static str,
    row: &'static Routine,
    run: EntryPoint,
    /// Whether the call has read its scalars when it returns, wherever they are.
    awaits_scalars: bool,
}

impl Export {
    /// `integers` is the type of pivots, `info` or positions, if the routine has them.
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
                let types = self.types(dtype, integers)?;
                let arguments = &mut Arguments { types, rules: Rules::Native, entries, list };
                if self.awaits_scalars {
                    (self.run)(call, arguments)
                } else {
                    run_with_late_scalars(call, self.row, arguments, self.run)
                }
            })
        }
    }

    /// The same, unless the shortcut takes the call.
    ///
    /// # Safety
    /// As for [`Self::call`]. The shortcut is the row's.
    #[inline(always)]
    #[allow(clippy::too_many_arguments, reason = "they are those of `call`")]
    unsafe fn call_after(
        &self,
        shortcut: Shortcut,
        queue: *mut invar_queue,
        dtype: invar_data_type,
        integers: Option<invar_index_type>,
        entries: Entries,
        list: &mut [Argument],
        events: Events,
    ) -> invar_status {
        let attempt = || {
            // With no GPU in use, all memory is heap and every queue is idle.
            let is_plain =
                !queue.is_null() && events.n_deps == 0 && events.event_out.is_null() && Queue::classic_is_plain();
            // SAFETY: both have this function's contract.
            is_plain.then(|| unsafe { shortcut(self.types(dtype, integers).ok()?, list) })?
        };
        match catch_panic(attempt) {
            Ok(Some(())) => INVAR_SUCCESS,
            // SAFETY: as above.
            _ => unsafe { self.call(queue, dtype, integers, entries, list, events) },
        }
    }

    #[inline(always)]
    fn types(&self, dtype: invar_data_type, integers: Option<invar_index_type>) -> Result<Types> {
        let data = data_type("dtype", dtype)?;
        if !self.row.types.bytes().any(|letter| letter == data.letter() as u8) {
            return Err(self.wrong_type(dtype));
        }
        let integer_bytes = integers.map_or(Ok(8), |code| index_type("index_type", code).map(|kind| kind.size()))?;
        Ok(Types { data, integer_bytes: integer_bytes as u8 })
    }

    #[cold]
    fn wrong_type(&self, dtype: invar_data_type) -> Error {
        let wanted = match self.row.types {
            "cz" => "a complex type",
            "sd" => "a real type",
            _ => "INVAR_F32",
        };
        Error::argument("dtype", format_args!("is {dtype}, but must be {wanted}"))
    }
}
