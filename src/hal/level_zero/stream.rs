//! Streams, which are immediate command lists.
//!
//! Where the driver has no in-order lists, a barrier goes before each command.

use super::api::*;
use super::event::{Event, EventFence, Events, persevere};
use super::hardware::Hardware;
use super::module::LevelZeroKernel;
use crate::{Argument, Fence, Grid, Kernel, Reach, Rows, Stream};
use invar_base::{Addr, Error, Result, Status, lock};
use std::any::Any;
use std::ptr::null_mut;
use std::sync::{Arc, Mutex, MutexGuard};

const IDLE_LISTS: usize = 4;
/// What the destination of any longer pattern is aligned to.
const WORD_BYTES: usize = 4;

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
        Ok(LevelZeroStream {
            list: Some(idle.map_or_else(|| self.new_list(), Ok)?),
            appending: Mutex::default(),
            shared: self,
        })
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

pub struct LevelZeroStream {
    /// Present until the drop.
    list: Option<List>,
    /// Keeps two threads from appending to the list at once.
    appending: Mutex<()>,
    shared: Arc<Streams>,
}

/// The sole use of a list.
struct Appending<'a> {
    list: ze_command_list_handle_t,
    _alone: MutexGuard<'a, ()>,
}

impl LevelZeroStream {
    /// The list, ready for a command that is to follow all the others.
    fn next(&self) -> Result<Appending<'_>> {
        let next = Appending { list: self.native().as_ptr(), _alone: lock(&self.appending) };
        if !self.shared.hardware.in_order {
            // SAFETY: the list is live.
            unsafe { call!(zeCommandListAppendBarrier(next.list, null_mut(), 0, null_mut())) }?;
        }
        Ok(next)
    }

    /// Fills `bytes` at `dst`, both of which are multiples of the pattern's size.
    fn fill_aligned(&self, dst: Addr, pattern: &[u8], bytes: usize) -> Result<()> {
        if bytes == 0 {
            return Ok(());
        }
        let (dst, from, size) = (dst.as_ptr(), pattern.as_ptr().cast(), pattern.len());
        // SAFETY: the trait's contract keeps the destination alive, and the driver takes the pattern's value.
        unsafe {
            call!(zeCommandListAppendMemoryFill(self.next()?.list, dst, from, size, bytes, null_mut(), 0, null_mut()))
        }
    }

    /// A barrier, and its event. It follows `awaited` if there is one, and otherwise every earlier command.
    fn barrier(&self, awaited: Option<&Arc<Event>>) -> Result<Event> {
        let _alone = lock(&self.appending);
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
    unsafe fn copy(&self, dst: Addr, src: Addr, bytes: usize) -> Result<()> {
        if bytes == 0 {
            return Ok(());
        }
        // SAFETY: the trait's contract keeps both sides alive.
        unsafe {
            call!(zeCommandListAppendMemoryCopy(
                self.next()?.list,
                dst.as_ptr(),
                src.as_ptr(),
                bytes,
                null_mut(),
                0,
                null_mut()
            ))
        }
    }

    unsafe fn copy_rows(&self, copy: Rows) -> Result<()> {
        let Rows { dst, dst_pitch, src, src_pitch, width, rows } = copy;
        // A region's sizes have 32 bits, and its rows may not overlap.
        let fitting = u32::MAX as usize / dst_pitch.max(src_pitch).max(1);
        let band = if width == 0 || dst_pitch.min(src_pitch) < width { 1 } else { fitting.max(1) };
        (0..rows).step_by(band).try_for_each(|row| {
            let (dst, src, height) = (dst.plus(row * dst_pitch), src.plus(row * src_pitch), band.min(rows - row));
            if height == 1 {
                // SAFETY: it is one of the rows.
                return unsafe { self.copy(dst, src, width) };
            }
            let region = ze_copy_region_t { width: width as u32, height: height as u32, ..Default::default() };
            // SAFETY: the trait's contract keeps both sides alive.
            unsafe {
                call!(zeCommandListAppendMemoryCopyRegion(
                    self.next()?.list,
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

    unsafe fn fill(&self, dst: Addr, pattern: &[u8], count: usize) -> Result<()> {
        let bytes = pattern.len() * count;
        let pattern = if pattern.iter().all(|&byte| byte == pattern[0]) { &pattern[..1] } else { pattern };
        let (size, longest) = (pattern.len(), self.shared.hardware.longest_pattern);
        if size > longest {
            let message = format!("{} fills with patterns of at most {longest} bytes", self.shared.hardware.name);
            return Err(Error::new(Status::Unsupported, message));
        }
        let head = dst.0.next_multiple_of(size) - dst.0;
        if head == 0 || bytes == 0 {
            return self.fill_aligned(dst, pattern, bytes);
        }
        // Level Zero wants an address that is aligned to the pattern. So the pattern is turned to start at the first such
        // address, and the words before it and after the last whole turn are filled one by one.
        let mut turned = pattern.to_vec();
        turned.rotate_left(head);
        let body = head..bytes - (size - head);
        self.fill_aligned(dst.plus(head), &turned, body.len())?;
        let mut ends = (0..body.start).chain(body.end..bytes).step_by(WORD_BYTES);
        ends.try_for_each(|at| self.fill_aligned(dst.plus(at), &pattern[at % size..][..WORD_BYTES], WORD_BYTES))
    }

    unsafe fn launch(&self, kernel: &dyn Kernel, grid: Grid, reach: Reach, args: &[&Argument]) -> Result<()> {
        let kernel: &LevelZeroKernel = (kernel as &dyn Any).downcast_ref().expect("a kernel of this device");
        // SAFETY: the list is of the kernel's device and context, and we have it to ourselves.
        unsafe { kernel.append_to(self.next()?.list, grid, reach, args) }
    }

    fn fence(&self) -> Result<Arc<dyn Fence>> {
        Ok(Arc::new(EventFence(Arc::new(self.barrier(None)?))))
    }

    fn after(&self, fence: &dyn Fence) -> Result<()> {
        match (fence as &dyn Any).downcast_ref() {
            Some(EventFence(event)) if event.is_of(&self.shared.events) => self.barrier(Some(event)).map(drop),
            _ => fence.wait(),
        }
    }

    fn wait(&self) -> Result<()> {
        persevere(|| self.barrier(None)?.wait())
    }

    fn native(&self) -> Addr {
        self.list.as_ref().expect("not yet dropped").0
    }
}
