//! The arguments of the reductions and the scans, which all become one kind of problem.

use super::convert::{NO_TYPE, checked_offsets, element_type, invar_index_type, optional_type};
use super::operator::{invar_op, operator};
use super::scratchpad::{checked_scratchpad, invar_scratchpad};
use crate::capi::handles::{Events, submit};
use crate::capi::queue::invar_queue;
use crate::capi::status::invar_status;
use crate::capi::types::invar_data_type;
use invar_algo::{Fold, FoldArrays, Function, Output, Segments};
use invar_base::{Addr, non_negative};
use std::ffi::c_void;

/// The arguments that divide a fold's elements into segments.
enum Division {
    Whole,
    Keys { key_type: invar_data_type, equal: *const invar_op },
    Offsets { segments: i64, offset_type: invar_index_type, scratchpad: *const invar_scratchpad },
}

pub(super) struct FoldArguments {
    n: i64,
    x_type: invar_data_type,
    y_type: invar_data_type,
    accumulator_type: invar_data_type,
    transform: *const invar_op,
    op: *const invar_op,
    division: Division,
    arrays: FoldArrays,
}

impl FoldArguments {
    /// A fold of a whole array, with no transform.
    #[inline(always)]
    pub(super) fn new(
        n: i64,
        x_type: invar_data_type,
        x: *const c_void,
        accumulator_type: invar_data_type,
        out: *mut c_void,
        init: *const c_void,
        op: *const invar_op,
    ) -> Self {
        let arrays = FoldArrays { x: Addr::of(x), out: Addr::of(out), init: Addr::of(init), ..FoldArrays::default() };
        let transform = std::ptr::null();
        Self { n, x_type, y_type: NO_TYPE, accumulator_type, transform, op, division: Division::Whole, arrays }
    }

    #[inline(always)]
    pub(super) fn transformed(self, y_type: invar_data_type, y: *const c_void, transform: *const invar_op) -> Self {
        Self { y_type, transform, arrays: FoldArrays { y: Addr::of(y), ..self.arrays }, ..self }
    }

    #[inline(always)]
    pub(super) fn by_keys(self, key_type: invar_data_type, keys: *const c_void, equal: *const invar_op) -> Self {
        let arrays = FoldArrays { keys_or_offsets: Addr::of(keys), ..self.arrays };
        Self { division: Division::Keys { key_type, equal }, arrays, ..self }
    }

    #[inline(always)]
    pub(super) fn with_keys_out(self, keys_out: *mut c_void, count: *mut i64) -> Self {
        Self { arrays: FoldArrays { keys_out: Addr::of(keys_out), count: Addr::of(count), ..self.arrays }, ..self }
    }

    #[inline(always)]
    pub(super) fn by_offsets(
        self,
        segments: i64,
        offset_type: invar_index_type,
        offsets: *const c_void,
        scratchpad: *const invar_scratchpad,
    ) -> Self {
        let arrays = FoldArrays { keys_or_offsets: Addr::of(offsets), ..self.arrays };
        Self { division: Division::Offsets { segments, offset_type, scratchpad }, arrays, ..self }
    }

    /// The body of the export `routine`.
    ///
    /// # Safety
    /// All the arguments keep the contract of `invar.h`.
    pub(super) unsafe fn submit(
        &self,
        routine: &str,
        output: Output,
        queue: *mut invar_queue,
        events: Events,
    ) -> invar_status {
        // SAFETY: that contract covers each handle and each array.
        unsafe {
            submit(routine, queue, events, |call, _| {
                let n = non_negative("n", self.n)?;
                let accumulator = element_type("accumulator_type", self.accumulator_type)?;
                let x = element_type("x_type", self.x_type)?;
                let y = optional_type("y_type", self.y_type)?;
                let transform = Function::transform(operator("transform", self.transform)?, x, y, accumulator)?;
                let combine = Function::combine(operator("op", self.op)?, accumulator)?;
                let segments = match self.division {
                    Division::Whole => Segments::Whole,
                    Division::Keys { key_type, equal } => {
                        let key = element_type("key_type", key_type)?;
                        Segments::Keys(Function::equality(operator("equal", equal)?, key)?)
                    }
                    Division::Offsets { segments, offset_type, scratchpad } => {
                        Segments::Offsets(checked_offsets(segments, offset_type)?, checked_scratchpad(scratchpad)?)
                    }
                };
                invar_algo::fold(call, &Fold { n, transform, combine, segments, output }, &self.arrays)
            })
        }
    }
}
