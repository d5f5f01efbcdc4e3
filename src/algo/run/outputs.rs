//! Outputs that are not staged like others: a returned value, and arrays whose length is found by the call.

use super::array;
use crate::gpu::Destination;
use crate::problem::{Element, Type};
use invar_base::{Access, Addr, MemoryKind, Operand, Result, try_vec};
use invar_runtime::memory;
use invar_runtime::{Call, Device, Executor, Located};

/// The caller's place for a value.
pub struct Returned {
    located: Located,
    /// The value, if it has come to the host.
    value: Element,
    on_host: bool,
}

impl Returned {
    pub fn new(call: &mut Call, name: &'static str, addr: Addr, len: usize, element: Type) -> Result<Self> {
        let located = call.locate(array(name, addr, len, element, Access::Write)?)?;
        Ok(Self { located, value: Element::ZERO, on_host: true })
    }

    /// Where the call's GPU is to leave it. It comes through the host if the host needs to know it.
    pub fn destination(&mut self, device: Device, host_needs_it: bool) -> Destination<'_> {
        self.on_host = host_needs_it || !self.located.place.is_reachable_from(device);
        if self.on_host { Destination::Host(&mut self.value) } else { Destination::InPlace(self.located.operand.addr) }
    }

    /// Where the CPU is to leave it.
    pub fn on_host(&mut self) -> &mut Element {
        self.on_host = true;
        &mut self.value
    }

    pub fn set_count(&mut self, count: usize) {
        self.on_host().0[..size_of::<usize>()].copy_from_slice(&count.to_ne_bytes());
    }

    pub fn count(&self) -> usize {
        usize::from_ne_bytes(*self.value.0.first_chunk().expect("an element holds a count"))
    }

    /// # Safety
    /// The place is valid as the lifetime rule demands.
    pub unsafe fn deliver(&self, call: &mut Call) -> Result<()> {
        let Operand { addr, footprint, .. } = self.located.operand;
        if !self.on_host {
            return Ok(());
        }
        if self.located.place.kind != MemoryKind::Heap {
            // SAFETY: the caller vouches for the place, and the value is as large.
            return unsafe { memory::copy(call, addr, Addr::of(&self.value), footprint.run) };
        }
        // SAFETY: as above, and the host can write heap memory at any time.
        unsafe { addr.as_ptr::<u8>().copy_from_nonoverlapping(self.value.0.as_ptr(), footprint.run) };
        Ok(())
    }
}

/// An array that need only hold the elements that are written. If the device cannot reach it, they are collected in a
/// buffer with room for the most that there can be.
pub struct Counted {
    /// Its first element.
    pub first: Operand,
    pub buffer: Option<Addr>,
    on_host: Vec<Element>,
}

impl Counted {
    pub fn new(name: &'static str, addr: Addr, most: usize, element: Type) -> Result<Self> {
        Ok(Self { first: array(name, addr, most.min(1), element, Access::Write)?, buffer: None, on_host: Vec::new() })
    }

    /// Where the call's device is to write at `most` so many elements.
    pub fn open(&mut self, call: &mut Call, most: usize) -> Result<Addr> {
        let (addr, bytes) = (self.first.addr, most.saturating_mul(self.first.footprint.run));
        let region = call.region(addr)?;
        // The array may go on past registered memory, or past one mapping.
        let whole = region.is_whole() && region.place.kind != MemoryKind::Pinned || bytes <= region.bytes_from(addr);
        self.buffer = None;
        if region.place.is_reachable_from(call.device()) && (whole || call.device() == Device::Cpu) {
            return Ok(addr);
        }
        let buffer = match call.executor() {
            Executor::Gpu(channel) => channel.scratch(bytes)?,
            Executor::Cpu => {
                self.on_host = try_vec(bytes.div_ceil(size_of::<Element>()))?;
                Addr::of(self.on_host.as_mut_ptr())
            }
        };
        Ok(*self.buffer.insert(buffer))
    }

    /// # Safety
    /// `count` elements have been written, and the array holds them.
    pub unsafe fn close(&self, call: &mut Call, count: usize) -> Result<()> {
        let Operand { name, addr, footprint, .. } = self.first;
        // SAFETY: the caller vouches for the array, and the buffer lives until the call's work is done.
        self.buffer
            .map_or(Ok(()), |buffer| unsafe { memory::copy_out(call, name, addr, buffer, count * footprint.run) })
    }
}
