//! Streams, which are immediate command lists.
//!
//! Where the driver has no in-order lists, a barrier goes before each command.

use super::api::*;
use super::event::{Event, EventFence, Events, persevere};
use super::hardware::Hardware;
use super::module::LevelZeroKernel;
use crate::base::{Addr, Error, Result, Status, lock};
use crate::hal::{Fence, Grid, Kernel, KernelArg, Rows, Stream};
use std::any::Any;
use std::ptr::null_mut;
use std::sync::{Arc, Mutex};

const IDLE_LISTS: usize = 4;

struct List(Addr);

impl Drop for List {
    fn drop(&mut self) {
        // SAFETY: its stream waited for its work.
        let _ = unsafe { call!(zeCommandListDestroy(self.0.as_ptr())) };
    }
}

/// What the streams of one device in one context share.
pub struct Streams {
    context: Addr,
    hardware: &'static Hardware,
    /// A list is dear to make, and each call of a classic name takes a stream.
    idle: Mutex<Vec<List>>,
    events: Arc<Events>,
}

impl Streams {
    pub fn new(context: Addr, hardware: &'static Hardware) -> Self {
        Self { context, hardware, idle: Mutex::default(), events: Arc::new(Events::new(context, hardware.handle)) }
    }

    pub fn open(self: Arc<Self>) -> Result<LevelZeroStream> {
        let idle = lock(&self.idle).pop();
        Ok(LevelZeroStream { list: Some(idle.map_or_else(|| self.new_list(), Ok)?), shared: self })
    }

    fn new_list(&self) -> Result<List> {
        let description = structure!(
            ze_command_queue_desc_t,
            ZE_STRUCTURE_TYPE_COMMAND_QUEUE_DESC,
            ordinal: self.hardware.queue_group,
            flags: if self.hardware.in_order { ZE_COMMAND_QUEUE_FLAG_IN_ORDER } else { 0 },
            mode: ZE_COMMAND_QUEUE_MODE_ASYNCHRONOUS,
        );
        let (context, device, mut handle) = (self.context.as_ptr(), self.hardware.handle.as_ptr(), null_mut());
        // SAFETY: the context and the device are live, and `handle` is a valid place for the result.
        unsafe { call!(zeCommandListCreateImmediate(context, device, &description, &mut handle)) }?;
        Ok(List(Addr::of(handle)))
    }
}

/// `&mut self` is what keeps two threads from appending to the list at once.
pub struct LevelZeroStream {
    /// Present until the drop.
    list: Option<List>,
    shared: Arc<Streams>,
}

impl LevelZeroStream {
    /// The list, ready for a command that is to follow all the others.
    fn next(&mut self) -> Result<ze_command_list_handle_t> {
        let list = self.native().as_ptr();
        if !self.shared.hardware.in_order {
            // SAFETY: the list is live.
            unsafe { call!(zeCommandListAppendBarrier(list, null_mut(), 0, null_mut())) }?;
        }
        Ok(list)
    }

    /// A barrier, and its event. It follows `awaited` if there is one, and otherwise every earlier command.
    fn barrier(&mut self, awaited: Option<&Arc<Event>>) -> Result<Event> {
        let (list, mut handle) = (self.native().as_ptr(), awaited.map(|event| event.handle()));
        let waits = handle.as_mut().map_or(null_mut(), std::ptr::from_mut);
        // SAFETY: the list is live, and the events are its device's and are kept until the barrier has run.
        let append =
            |signal| unsafe { call!(zeCommandListAppendBarrier(list, signal, awaited.is_some().into(), waits)) };
        self.shared.events.issue(awaited, append)
    }
}

impl Drop for LevelZeroStream {
    fn drop(&mut self) {
        // If the wait fails the device is lost, and runs nothing more.
        let sound = self.wait().is_ok();
        let mut idle = lock(&self.shared.idle);
        if sound && idle.len() < IDLE_LISTS {
            idle.extend(self.list.take());
        }
    }
}

impl Stream for LevelZeroStream {
    fn copy(&mut self, dst: Addr, src: Addr, bytes: usize) -> Result<()> {
        if bytes == 0 {
            return Ok(());
        }
        // SAFETY: the trait's contract keeps both sides alive.
        unsafe {
            call!(zeCommandListAppendMemoryCopy(
                self.next()?,
                dst.as_ptr(),
                src.as_ptr(),
                bytes,
                null_mut(),
                0,
                null_mut()
            ))
        }
    }

    fn copy_rows(&mut self, copy: Rows) -> Result<()> {
        let Rows { dst, dst_pitch, src, src_pitch, width, rows } = copy;
        // A region's sizes have 32 bits, and its rows may not overlap.
        let fitting = u32::MAX as usize / dst_pitch.max(src_pitch).max(1);
        let band = if width == 0 || dst_pitch.min(src_pitch) < width { 1 } else { fitting.max(1) };
        (0..rows).step_by(band).try_for_each(|row| {
            let (dst, src, height) = (dst.plus(row * dst_pitch), src.plus(row * src_pitch), band.min(rows - row));
            if height == 1 {
                return self.copy(dst, src, width);
            }
            let region = ze_copy_region_t { width: width as u32, height: height as u32, ..Default::default() };
            // SAFETY: the trait's contract keeps both sides alive.
            unsafe {
                call!(zeCommandListAppendMemoryCopyRegion(
                    self.next()?,
                    dst.as_ptr(),
                    &region,
                    dst_pitch as u32,
                    0,
                    src.as_ptr(),
                    &region,
                    src_pitch as u32,
                    0,
                    null_mut(),
                    0,
                    null_mut(),
                ))
            }
        })
    }

    fn fill(&mut self, dst: Addr, pattern: &[u8], count: usize) -> Result<()> {
        let bytes = pattern.len() * count;
        let pattern = if pattern.iter().all(|&byte| byte == pattern[0]) { &pattern[..1] } else { pattern };
        let (from, size, longest) = (pattern.as_ptr().cast(), pattern.len(), self.shared.hardware.longest_pattern);
        if size > longest {
            let message = format!("{} fills with patterns of at most {longest} bytes", self.shared.hardware.name);
            return Err(Error::new(Status::Unsupported, message));
        }
        if bytes == 0 {
            return Ok(());
        }
        // SAFETY: the trait's contract keeps the destination alive, and the driver takes the pattern's value.
        unsafe {
            call!(zeCommandListAppendMemoryFill(
                self.next()?,
                dst.as_ptr(),
                from,
                size,
                bytes,
                null_mut(),
                0,
                null_mut()
            ))
        }
    }

    fn launch(&mut self, kernel: &dyn Kernel, grid: Grid, args: &[&dyn KernelArg]) -> Result<()> {
        let kernel: &LevelZeroKernel = (kernel as &dyn Any).downcast_ref().expect("a kernel of this device");
        // SAFETY: the list is of the kernel's device and context, and we have it to ourselves.
        unsafe { kernel.append_to(self.next()?, grid, args) }
    }

    fn fence(&mut self) -> Result<Arc<dyn Fence>> {
        Ok(Arc::new(EventFence(Arc::new(self.barrier(None)?))))
    }

    fn after(&mut self, fence: &dyn Fence) -> Result<()> {
        match (fence as &dyn Any).downcast_ref() {
            Some(EventFence(event)) if event.is_of(&self.shared.events) => self.barrier(Some(event)).map(drop),
            _ => fence.wait(),
        }
    }

    fn wait(&mut self) -> Result<()> {
        persevere(|| self.barrier(None)?.wait())
    }

    fn native(&self) -> Addr {
        self.list.as_ref().expect("not yet dropped").0
    }
}
