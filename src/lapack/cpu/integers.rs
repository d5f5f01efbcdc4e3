//! The caller's pivots and `info`, which have 32 bits or 64.

use crate::problem::View;

#[derive(Clone, Copy)]
pub struct Integers {
    pub bytes: usize,
}

/// One entry's.
#[derive(Clone, Copy)]
pub struct List {
    start: *mut u8,
    is_wide: bool,
}

impl Integers {
    #[inline(always)]
    pub unsafe fn of(self, view: &View, entry: usize) -> List {
        // SAFETY: the entry is accessible.
        List { start: unsafe { view.address(entry, self.bytes) }.as_ptr(), is_wide: self.bytes == 8 }
    }
}

impl List {
    #[inline(always)]
    pub unsafe fn get(self, index: usize) -> i64 {
        // SAFETY: the item is accessible.
        unsafe {
            if self.is_wide {
                *self.start.cast::<i64>().add(index)
            } else {
                (*self.start.cast::<i32>().add(index)).into()
            }
        }
    }

    #[inline(always)]
    pub unsafe fn set(self, index: usize, value: i64) {
        // SAFETY: the item is accessible.
        unsafe {
            if self.is_wide {
                *self.start.cast::<i64>().add(index) = value;
            } else {
                *self.start.cast::<i32>().add(index) = value as i32;
            }
        }
    }
}
