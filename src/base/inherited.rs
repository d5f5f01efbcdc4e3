//! Locks for state that the child of a `fork` may go on using.
//!
//! The child has only the thread that forked, so a lock that another thread held would stay held for ever. Each lock
//! here records which process took it, and a child takes over one that an ancestor holds. Nothing delays the fork.

use super::fork::{generation, wait_until};
use std::cell::UnsafeCell;
use std::convert::Infallible;
use std::mem;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::sync::atomic::AtomicU32;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

const FREE: u32 = 0;

/// A value that one thread uses at a time.
#[derive(Default)]
pub struct Exclusive<T> {
    /// One more than the generation of the process that holds the lock.
    holder: AtomicU32,
    value: UnsafeCell<T>,
}

// SAFETY: the value is reached only through a guard, of which a process has one at a time.
unsafe impl<T: Send> Sync for Exclusive<T> {}

pub struct Guard<'a, T> {
    holder: &'a AtomicU32,
    value: &'a mut T,
}

impl<T> Exclusive<T> {
    pub const fn new(value: T) -> Self {
        Self { holder: AtomicU32::new(FREE), value: UnsafeCell::new(value) }
    }

    /// A value that another thread held at a fork may be half changed. The child then starts from the default, and
    /// leaks the old value, so that any memory which that owns stays valid.
    #[inline]
    pub fn lock(&self) -> Guard<'_, T>
    where
        T: Default,
    {
        let (guard, was_abandoned) = self.acquire();
        if was_abandoned {
            mem::forget(mem::take(guard.value));
        }
        guard
    }

    /// Returns the guard, and whether the lock was taken from an ancestor.
    #[inline]
    fn acquire(&self) -> (Guard<'_, T>, bool) {
        let ours = generation() + 1;
        let earlier = loop {
            // A lock that this process holds is left as it is.
            let earlier = self.holder.swap(ours, Acquire);
            if earlier != ours {
                break earlier;
            }
            wait_while_held(&self.holder, ours);
        };
        // SAFETY: this thread has just taken the lock.
        let value = unsafe { &mut *self.value.get() };
        (Guard { holder: &self.holder, value }, earlier != FREE)
    }
}

/// Most locks are held for a few instructions, but some for a whole call.
#[cold]
fn wait_while_held(holder: &AtomicU32, ours: u32) {
    const SPINS: usize = 128;
    let is_free = || holder.load(Relaxed) != ours;
    for _ in 0..SPINS {
        if is_free() {
            return;
        }
        std::hint::spin_loop();
    }
    wait_until(is_free);
}

impl<T> Deref for Guard<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.value
    }
}

impl<T> DerefMut for Guard<'_, T> {
    fn deref_mut(&mut self) -> &mut T {
        self.value
    }
}

impl<T> Drop for Guard<'_, T> {
    #[inline]
    fn drop(&mut self) {
        self.holder.store(FREE, Release);
    }
}

/// A value that is only ever replaced whole, by one store. A child of a fork has either the old one or the new.
#[derive(Default)]
pub struct Published<T>(Exclusive<Arc<T>>);

impl<T> Published<T> {
    pub fn new(value: T) -> Self {
        Self(Exclusive::new(Arc::new(value)))
    }

    #[inline]
    pub fn get(&self) -> Arc<T> {
        Arc::clone(&self.0.acquire().0)
    }

    /// Returns what `look`, which must be brief, makes of the value.
    #[inline]
    pub fn peek<R>(&self, look: impl FnOnce(&T) -> R) -> R {
        look(&self.0.acquire().0)
    }

    pub fn set(&self, value: T) {
        let Ok(()) = self.update(|_| Ok::<_, Infallible>(value));
    }

    /// Replaces the value by what `change` makes of it, unless that fails.
    pub fn update<E>(&self, change: impl FnOnce(&T) -> Result<T, E>) -> Result<(), E> {
        let (guard, _) = self.0.acquire();
        let new = Arc::new(change(&guard)?);
        // A fork must not find the new value's address stored before the value itself.
        std::sync::atomic::fence(Release);
        let old = mem::replace(guard.value, new);
        drop(guard);
        drop(old);
        Ok(())
    }
}
