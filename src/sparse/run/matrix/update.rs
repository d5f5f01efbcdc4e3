//! Giving a matrix new values for the same pattern.

use super::{Change, Matrix};
use crate::cpu;
use crate::problem::{Format, Parts, Stored, missing};
use crate::run::host::readable;
use invar_base::{Addr, Error, Result};
use invar_host::memory::Scratch;
use invar_runtime::{Call, memory};

/// The place of an element, counted from the matrix's base.
#[derive(Clone, Copy)]
pub struct Place {
    pub row: i64,
    pub column: i64,
}

impl Place {
    /// Its element's position in the values, if one is stored there.
    ///
    /// # Safety
    /// The pattern is valid, and the host can read it.
    #[inline]
    unsafe fn position_in(self, pattern: &Stored) -> Option<usize> {
        let from_zero = |index: i64, blocks: usize| {
            usize::try_from(index).ok()?.checked_sub(pattern.base).filter(|&at| at < blocks * pattern.block)
        };
        let Self { row, column } = self;
        let (major, minor) = if pattern.format == Format::Columns { (column, row) } else { (row, column) };
        // SAFETY: the pattern is valid and on the host, and the place is within it.
        unsafe { cpu::position_of(pattern, from_zero(major, pattern.rows)?, from_zero(minor, pattern.cols)?) }
    }
}

impl Matrix {
    /// Notes that the caller has changed the values in place.
    pub fn values_changed(&self) -> Result<()> {
        self.note(Change::Values)
    }

    /// Makes the matrix borrow another array of values.
    ///
    /// # Safety
    /// The storage promise holds for the array.
    pub unsafe fn set_values(&self, values: Addr) -> Result<()> {
        // SAFETY: the other arrays stay, and the storage promise holds for this one.
        self.update(|old| unsafe {
            old.moved(Change::AllValues, Stored { values, ..*old.stored() }, old.arrays().clone())
        })
    }

    /// Replaces the whole array of values. A matrix on the caller's arrays borrows the new one, and leaves the old one
    /// alone. A matrix that owns its arrays copies it.
    ///
    /// # Safety
    /// `values` is as long as the matrix's. If it is borrowed, the storage promise holds for it.
    pub unsafe fn replace_values(&self, call: &mut Call, values: Addr) -> Result<()> {
        let mut writer = self.writer.lock();
        let contents = self.contents("A")?;
        let offsets_only = Stored { columns: Addr::NULL, values: Addr::NULL, ..*contents.stored() };
        // SAFETY: these are the contents' offsets, and the host can read what `readable` gives.
        let len = unsafe { cpu::measure(&readable(call, &offsets_only)?) }?.len;
        if values.is_null() && len != 0 {
            return Err(missing("values"));
        }
        let measured = Stored { len, ..*contents.stored() };
        if !contents.borrows() {
            measured.require(Parts::PatternAndValues)?;
        }
        writer.hints.values_replaced |= contents.plans.end_with_the_values();
        if contents.borrows() {
            // SAFETY: the storage promise holds for an array that is borrowed.
            return unsafe { self.set_values(values) };
        }
        self.note(Change::AllValues)?;
        // SAFETY: both arrays have the matrix's values.
        unsafe { memory::copy(call, measured.values, values, measured.value_bytes()) }
    }

    /// Gives a stored element a new value, and returns true, if that needs no check, no search of COO and no new contents.
    /// Setting up a call would take several times as long.
    ///
    /// # Safety
    /// All memory is heap memory, and `value` is an element of the matrix's type.
    #[inline]
    pub unsafe fn try_set_element(&self, place: Place, value: Addr) -> bool {
        let _writer = self.writer.lock();
        self.contents.peek(|contents| {
            let stored = contents.stored();
            if !contents.is_checked() || !stored.is_compressed() || !stored.is_aligned() || stored.values.is_null() {
                return false;
            }
            // SAFETY: the matrix is valid and on the heap.
            let Some(position) = (unsafe { place.position_in(stored) }) else { return false };
            if !contents.absorb_edit() {
                return false;
            }
            let size = stored.value_type.size();
            // SAFETY: the position is in the matrix's values.
            unsafe { stored.values.plus(position * size).as_ptr::<u8>().copy_from(value.as_ptr(), size) };
            true
        })
    }

    /// Gives stored elements new values. If one of the places has no element, nothing is written.
    ///
    /// # Safety
    /// `values` has an element of the matrix's type for each place.
    pub unsafe fn set_elements(
        &self,
        call: &mut Call,
        places: impl ExactSizeIterator<Item = Place>,
        values: Addr,
    ) -> Result<()> {
        let _writer = self.writer.lock();
        let contents = self.contents("A")?;
        let pattern = contents.checked_once(call, Parts::Pattern)?;
        let target = contents.stored().values;
        Stored { values: target, ..pattern }.require(Parts::PatternAndValues)?;
        let mut positions = Scratch::<usize, 1>::with_capacity(places.len())?;
        for place @ Place { row, column } in places {
            let absent = || {
                let (shape, base) = (pattern.shape(), pattern.base);
                Error::argument(
                    "A",
                    format_args!("has no entry at ({row}, {column}); it is {shape}, counted from {base}"),
                )
            };
            // SAFETY: the pattern is valid and on the host.
            positions.push(unsafe { place.position_in(&pattern) }.ok_or_else(absent)?);
        }
        if !contents.absorb_edit() {
            self.note(Change::Values)?;
        }
        let size = pattern.value_type.size();
        let is_all_heap = call.run_on_heap_alone()?;
        for (nth, position) in positions.iter().enumerate() {
            let (to, from) = (target.plus(position * size), values.plus(nth * size));
            // SAFETY: the position is in the matrix's values, and there is a new value for each place.
            unsafe {
                if is_all_heap {
                    to.as_ptr::<u8>().copy_from(from.as_ptr(), size);
                } else {
                    memory::copy(call, to, from, size)?;
                }
            }
        }
        Ok(())
    }
}
