//! Scratch for the algorithms: buffers of up to a block, which always succeed, and longer arrays on the heap.

use super::BLOCK_BYTES;
use crate::problem::{Layout, MAX_ELEMENT_BYTES};
use crate::view::{ArrayMut, Room};
use invar_base::{Addr, Result};
use invar_host::memory::Scratch;
use std::cell::Cell;
use std::marker::PhantomData;
use std::mem::MaybeUninit;

/// The most room that a call takes on its caller's stack, which may be small.
pub const STACK_ROOM_BYTES: usize = BLOCK_BYTES / 2;
/// The most bytes of an array that is kept on the stack, beside that room.
const SHORT_ARRAY_BYTES: usize = 1024;

/// An array of arbitrary bytes that lasts for one call.
pub struct HeapRoom {
    _owner: Scratch<u8>,
    addr: Addr,
    len: usize,
    layout: Layout,
    /// It hands out views through a shared reference, so it must stay on one thread as they do.
    unshared: PhantomData<Cell<u8>>,
}

impl HeapRoom {
    pub fn new(len: usize, layout: Layout) -> Result<Self> {
        // Even an empty array gets an aligned address.
        let mut owner = Scratch::with_capacity(len.saturating_mul(layout.size()).max(1))?;
        Ok(Self { addr: owner.addr(), _owner: owner, len, layout, unshared: PhantomData })
    }

    #[inline]
    pub fn array(&self) -> ArrayMut<'_> {
        // SAFETY: we own a block of this many bytes, and only views reach it.
        unsafe { Room::of_fresh(self.addr, self.len * self.layout.size()) }.cast(self.len, self.layout)
    }
}

/// Calls `body` with an array of arbitrary bytes. A short one is on the stack, since allocating it would be a thirtieth
/// of a sum of a few tasks.
#[inline]
pub fn with_array<R>(len: usize, layout: Layout, body: impl FnOnce(ArrayMut) -> Result<R>) -> Result<R> {
    if len.saturating_mul(layout.size()) <= SHORT_ARRAY_BYTES {
        on_stack::<{ SHORT_ARRAY_BYTES / MAX_ELEMENT_BYTES }, _>(|room| body(room.cast(len, layout)))
    } else {
        body(HeapRoom::new(len, layout)?.array())
    }
}

/// Calls `body` with room for `bytes`, which are at most a block's. Filling more than the stack holds takes long enough
/// to hide an allocation.
#[inline]
pub fn with_buffer<R>(bytes: usize, body: impl FnOnce(Room) -> R) -> R {
    if bytes == 0 {
        return body(Room::absent(0));
    }
    if bytes <= STACK_ROOM_BYTES {
        return on_stack::<{ STACK_ROOM_BYTES / MAX_ELEMENT_BYTES }, R>(body);
    }
    match HeapRoom::new(bytes, Layout::BYTE) {
        Ok(room) => body(room.array()),
        // A task has no way to fail.
        Err(_) => with_block_on_stack(body),
    }
}

/// Calls `body` with room for a block. This is for the pool's threads, whose stacks are large enough.
pub fn with_block_on_stack<R>(body: impl FnOnce(Room) -> R) -> R {
    on_stack::<{ BLOCK_BYTES / MAX_ELEMENT_BYTES }, R>(body)
}

/// It is not inlined, so that the room is taken only by the calls that need it.
#[inline(never)]
fn on_stack<const ELEMENTS: usize, R>(body: impl FnOnce(Room) -> R) -> R {
    body(Room::of_uninit::<ELEMENTS>(&mut MaybeUninit::uninit()))
}

/// Declares a writable view of one value of this layout, on the stack.
macro_rules! let_value {
    ($name:ident: $layout:expr) => {
        let mut room = std::mem::MaybeUninit::uninit();
        let $name = $crate::view::Room::of_uninit::<1>(&mut room).cast(1, $layout);
    };
}

pub(super) use let_value;
