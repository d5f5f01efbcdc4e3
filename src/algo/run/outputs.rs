//! Outputs that are not staged like others: a returned value, and arrays whose length is found by the call.

use super::argument::Argument;
use crate::cpu::HeapRoom;
use crate::gpu::Destination;
use crate::problem::{Element, Layout};
use crate::view::{Array, ArrayMut};
use invar_base::{Addr, MemoryKind, Result};
use invar_runtime::{Call, Device, Executor, Place, memory};

/// The caller's place for a total, or for a few indices.
pub struct Returned<'a> {
    argument: Argument,
    place: Place,
    /// The value on its way, which starts as zeroes. It is borrowed because it is too large to move.
    value: &'a mut Element,
    /// Whether a kernel writes the caller's place itself.
    is_written_in_place: bool,
}

impl<'a> Returned<'a> {
    /// # Safety
    /// The argument keeps the contract of the `run` module.
    #[inline(always)]
    pub unsafe fn new(call: &mut Call, argument: Argument, value: &'a mut Element) -> Result<Self> {
        let place = call.locate(argument.operand())?.place;
        Ok(Self { argument, place, value, is_written_in_place: false })
    }

    /// Returns where the CPU is to leave it.
    #[inline(always)]
    pub fn on_host(&mut self) -> ArrayMut<'_> {
        self.is_written_in_place = false;
        ArrayMut::of_element(self.value, self.argument.len(), self.argument.layout())
    }

    /// Returns where the call's GPU, `device`, is to leave it.
    pub fn destination(&mut self, device: Device) -> Destination<'_> {
        if !self.place.is_reachable_from(device) {
            return self.through_host();
        }
        self.is_written_in_place = true;
        // SAFETY: the constructor's contract makes the place valid, and this GPU can reach it.
        Destination::InPlace(unsafe { self.argument.view_mut() })
    }

    /// The same for the count of some `outputs`, which the host needs if it is to copy them.
    pub fn destination_for(&mut self, device: Device, outputs: &[&Counted]) -> Destination<'_> {
        if outputs.iter().any(|output| output.buffer.is_some()) {
            self.through_host()
        } else {
            self.destination(device)
        }
    }

    fn through_host(&mut self) -> Destination<'_> {
        self.is_written_in_place = false;
        Destination::Host(self.value)
    }

    /// Its value as a count, which is 0 unless it has come to the host.
    pub fn count(&self) -> usize {
        Array::of_element(self.value, Layout::INDEX).get(0)
    }

    /// Stores the value at the caller's place, unless a kernel does. This may move the call to another device.
    #[inline(always)]
    pub fn deliver(self, call: &mut Call) -> Result<()> {
        if self.is_written_in_place {
            return Ok(());
        }
        let value = ArrayMut::of_element(self.value, self.argument.len(), self.argument.layout());
        if self.place.kind != MemoryKind::Heap {
            // SAFETY: the constructor's contract makes the place valid, and a copy from the heap reads its source at
            // once.
            return unsafe { memory::copy(call, self.argument.addr(), value.addr(), value.bytes()) };
        }
        // SAFETY: the place is valid, and the host can write heap memory once it has been located.
        unsafe { self.argument.view_mut() }.copy_from(*value);
        Ok(())
    }
}

/// An array that need only hold the elements that are written. If the device cannot reach it, they are collected in a
/// buffer with room for the most that there can be.
pub struct Counted {
    /// The array's first element, which is all of it that can be checked.
    pub first: Argument,
    most: usize,
    buffer: Option<Addr>,
    /// The buffer's memory, if the device is the CPU.
    host_room: Option<HeapRoom>,
}

impl Counted {
    pub fn new(name: &'static str, addr: Addr, most: usize, layout: Layout) -> Result<Self> {
        Ok(Self { first: Argument::output(name, addr, most.min(1), layout)?, most, buffer: None, host_room: None })
    }

    /// Chooses between the array and a buffer, for the call's device.
    pub fn open(&mut self, call: &mut Call) -> Result<()> {
        let addr = self.first.addr();
        let most_bytes = self.most.saturating_mul(self.first.layout().size());
        let region = call.region(addr)?;
        // The array may go on past registered memory, or past one mapping, where only the CPU can follow it.
        let ends_with_region = region.is_whole() && region.place.kind != MemoryKind::Pinned;
        let is_within_reach = ends_with_region || most_bytes <= region.bytes_from(addr) || call.device() == Device::Cpu;
        self.buffer = if is_within_reach && region.place.is_reachable_from(call.device()) {
            None
        } else if let Executor::Gpu(channel) = call.executor() {
            Some(channel.scratch(most_bytes)?)
        } else {
            Some(self.host_room.insert(HeapRoom::new(self.most, self.first.layout())?).array().addr())
        };
        Ok(())
    }

    /// Where the device that it was opened for is to write.
    pub fn addr(&self) -> Addr {
        self.buffer.unwrap_or(self.first.addr())
    }

    /// The array there, which is valid if `count` is the number of elements that the call gives it.
    pub fn with_len(&self, count: usize) -> Argument {
        self.first.moved_to(self.addr(), count)
    }

    /// Copies the elements from the buffer, if there is one.
    ///
    /// # Safety
    /// If there is one, `count` is the number of elements that the call has written to it.
    pub unsafe fn close(self, call: &mut Call, count: usize) -> Result<()> {
        let Some(buffer) = self.buffer else { return Ok(()) };
        // SAFETY: the caller's array holds that many, and the buffer lives until the copy is done.
        unsafe {
            memory::copy_out(call, self.first.name, self.first.addr(), buffer, count * self.first.layout().size())
        }
    }
}
