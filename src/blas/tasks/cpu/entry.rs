//! One entry of a task, with the addresses of its operands.

use crate::problem::{A, EXTRA, OPERANDS, Task};
use invar_base::Addr;
use invar_batch::{Matrices, Types};
use invar_blas::{ACROSS, DOWN};
use std::ops::Range;

/// Elements that are `step` bytes apart. A negative step wraps round.
#[derive(Clone, Copy)]
pub struct Line {
    pub start: Addr,
    pub step: usize,
}

impl Line {
    #[inline(always)]
    pub fn at<T>(self, index: usize) -> *mut T {
        self.start.plus(index.wrapping_mul(self.step)).as_ptr()
    }

    /// # Safety
    /// The host can read that element.
    #[inline(always)]
    pub unsafe fn get<T>(self, index: usize) -> T {
        // SAFETY: the caller vouches for the element.
        unsafe { self.at::<T>(index).read_unaligned() }
    }

    /// # Safety
    /// This thread may write that element.
    #[inline(always)]
    pub unsafe fn set<T>(self, index: usize, value: T) {
        // SAFETY: the caller vouches for the element.
        unsafe { self.at::<T>(index).write_unaligned(value) }
    }

    /// Copies these elements to adjacent places.
    ///
    /// # Safety
    /// The host can read them, and write so many at `to`.
    #[inline(always)]
    pub unsafe fn gather<T>(self, elements: Range<usize>, to: *mut T) {
        // SAFETY: the caller vouches for both sides.
        unsafe {
            if self.step == size_of::<T>() {
                return to
                    .cast::<u8>()
                    .copy_from_nonoverlapping(self.at(elements.start), elements.len() * size_of::<T>());
            }
            elements.enumerate().for_each(|(place, index)| to.add(place).write_unaligned(self.get(index)));
        }
    }
}

pub struct Entry<'a> {
    pub task: &'a Task,
    pub types: Types,
    /// Each operand's first column.
    pub lines: [Line; OPERANDS],
    /// A's leading dimension.
    ld: usize,
}

// SAFETY: it holds only addresses, and each use of one is unsafe.
unsafe impl Sync for Entry<'_> {}

impl<'a> Entry<'a> {
    /// # Safety
    /// The task has this entry, and the host can read its tables.
    #[inline(always)]
    pub unsafe fn new(task: &'a Task, types: Types, index: usize) -> Self {
        let mut lines = [Line { start: Addr::NULL, step: 0 }; OPERANDS];
        for (place, line) in lines.iter_mut().enumerate() {
            if !task.uses(place) {
                continue;
            }
            let (view, size) = (task.view(place), task.element_bytes(place, types));
            let matrix = match view.matrices.skip(index, size) {
                Matrices::Strided { base, .. } => base,
                // SAFETY: the table has this entry.
                Matrices::Table(pointer) => unsafe { pointer.as_ptr::<Addr>().read_unaligned() },
            };
            let bytes = |elements: isize| (elements as usize).wrapping_mul(size);
            *line = Line { start: matrix.plus(bytes(view.first)), step: bytes(view.steps[DOWN]) };
        }
        Self { task, types, lines, ld: task.view(A).steps[ACROSS] as usize }
    }

    /// Where row 0 of one of A's columns is, or would be.
    #[inline(always)]
    pub fn column<E>(&self, column: usize) -> *mut E {
        self.lines[A].start.as_ptr::<E>().wrapping_add(self.task.band.column_start(column, self.ld))
    }

    /// The position in Y that an item of the indices names.
    ///
    /// # Safety
    /// There is such an item.
    #[inline(always)]
    pub unsafe fn position(&self, item: usize) -> usize {
        let indices = self.lines[EXTRA];
        // SAFETY: the caller vouches for the item.
        let index =
            unsafe { if indices.step == 4 { indices.get::<i32>(item).into() } else { indices.get::<i64>(item) } };
        index as usize - self.task.base
    }
}
