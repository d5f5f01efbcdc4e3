//! Arrays that last for one call.

use super::HostBlock;
use invar_base::{Addr, Result};
use std::mem::MaybeUninit;
use std::ops::{Deref, DerefMut};

/// `malloc` would give an array of this size back to the system, so that each call took a page fault for every page of it.
/// That costs more than filling it.
const KEPT_FROM_BYTES: usize = 64 << 10;

/// A vector of plain data whose capacity is given before it is filled. Up to `INLINE` items need no allocation, and a large
/// array is a block that is kept for the next call.
pub struct Scratch<T: Copy, const INLINE: usize = 0> {
    inline: [MaybeUninit<T>; INLINE],
    block: Option<HostBlock>,
    capacity: usize,
    len: usize,
}

impl<T: Copy, const INLINE: usize> Default for Scratch<T, INLINE> {
    #[inline]
    fn default() -> Self {
        Self { inline: [const { MaybeUninit::uninit() }; INLINE], block: None, capacity: INLINE, len: 0 }
    }
}

impl<T: Copy, const INLINE: usize> Scratch<T, INLINE> {
    #[inline]
    pub fn with_capacity(capacity: usize) -> Result<Self> {
        let mut scratch = Self::default();
        scratch.clear_and_reserve(capacity).map(|()| scratch)
    }

    /// `len` copies of `value`.
    pub fn filled(value: T, len: usize) -> Result<Self> {
        let mut scratch = Self::with_capacity(len)?;
        let first = scratch.as_mut_ptr();
        // SAFETY: the capacity is at least `len`.
        (0..len).for_each(|index| unsafe { first.add(index).write(value) });
        scratch.len = len;
        Ok(scratch)
    }

    #[inline]
    pub fn clear_and_reserve(&mut self, capacity: usize) -> Result<()> {
        const { assert!(align_of::<T>() <= HostBlock::ALIGNMENT) };
        self.len = 0;
        if capacity > self.capacity {
            let bytes = capacity.saturating_mul(size_of::<T>());
            self.block =
                Some(HostBlock::new(if bytes < KEPT_FROM_BYTES { bytes } else { bytes.max(HostBlock::LARGE) })?);
            self.capacity = capacity;
        }
        Ok(())
    }

    /// The start of the whole capacity.
    #[inline]
    pub fn as_mut_ptr(&mut self) -> *mut T {
        self.block.as_ref().map_or(self.inline.as_mut_ptr().cast(), |block| block.addr().as_ptr())
    }

    #[inline]
    pub fn addr(&mut self) -> Addr {
        Addr::of(self.as_mut_ptr())
    }

    /// # Panics
    /// If it is full.
    #[inline]
    pub fn push(&mut self, item: T) {
        assert!(self.len < self.capacity, "scratch is full");
        // SAFETY: the place is within the capacity.
        unsafe { self.as_mut_ptr().add(self.len).write(item) };
        self.len += 1;
    }

    /// # Safety
    /// The first `len` items are within the capacity, and have been written.
    #[inline]
    pub unsafe fn set_len(&mut self, len: usize) {
        self.len = len;
    }
}

impl<T: Copy, const INLINE: usize> Extend<T> for Scratch<T, INLINE> {
    #[inline]
    fn extend<I: IntoIterator<Item = T>>(&mut self, items: I) {
        items.into_iter().for_each(|item| self.push(item));
    }
}

impl<T: Copy, const INLINE: usize> Deref for Scratch<T, INLINE> {
    type Target = [T];

    #[inline]
    fn deref(&self) -> &[T] {
        let first =
            self.block.as_ref().map_or(self.inline.as_ptr().cast(), |block| block.addr().as_ptr::<T>().cast_const());
        // SAFETY: the first `len` items have been written.
        unsafe { std::slice::from_raw_parts(first, self.len) }
    }
}

impl<T: Copy, const INLINE: usize> DerefMut for Scratch<T, INLINE> {
    #[inline]
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: the first `len` items have been written.
        unsafe { std::slice::from_raw_parts_mut(self.as_mut_ptr(), self.len) }
    }
}

#[test]
fn it_holds_its_items_inline_on_the_heap_and_in_a_kept_block() {
    let mut scratch = Scratch::<u64, 4>::default();
    for len in [0, 4, 5, 20_000, 3, 400_000] {
        scratch.clear_and_reserve(len).unwrap();
        scratch.extend(0..len as u64);
        scratch.reverse();
        assert!(scratch.iter().copied().eq((0..len as u64).rev()));
    }
    assert!(scratch.clear_and_reserve(usize::MAX / 4).is_err());
}
