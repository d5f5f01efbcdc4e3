//! The slower route for a call whose GPU fails it, most often for want of memory.
//!
//! A step is run again only if it has written none of the caller's memory, and every device gives the same bits.

use super::{Call, Caller, Device};
use crate::gpu::Channel;
use invar_base::{Error, Result, Status};

/// How a step ended, if the call can go on.
pub enum Attempt<R> {
    Done(R),
    /// It failed on a GPU, and has written nothing.
    Failed(Error),
}

impl Call<'_> {
    /// Whether the CPU may do what the call's GPU cannot.
    pub(super) fn may_use_cpu(&self) -> bool {
        self.queue.device.is_none() || self.queue.options.cpu_fallback || self.caller != Caller::Native
    }

    /// Whether earlier steps on the call's GPU have written some of its outputs. To fail now would lose what they held.
    fn is_part_way(&self) -> bool {
        self.on_gpu.as_ref().is_some_and(|on_gpu| on_gpu.channel.writes() > 0)
    }

    /// Says that the operation would not work on another device than the one that it was given.
    pub fn forbid_fallback(&mut self) {
        self.must_stay = true;
    }

    /// Gives `error` back unless the CPU is to try. A native call has a status to report a failed compilation with,
    /// which is most likely a mistake in the caller's operator.
    fn check_fallback(&self, error: Error, may_use_cpu: bool) -> Result<Error> {
        let has_remedy =
            if self.caller == Caller::Native { error.status() == Status::OutOfMemory } else { !is_final(&error) };
        if has_remedy && may_use_cpu && !self.must_stay { Ok(error) } else { Err(error) }
    }

    /// Runs `step` on the call's device. The temporaries of a step that has `Failed` are given up.
    #[inline]
    pub fn attempt<R>(&mut self, step: impl FnOnce(&mut Self) -> Result<R>) -> Result<Attempt<R>> {
        self.channel().map_or(Ok(()), Channel::issue)?;
        let before = self.channel().map(|channel| (channel.writes(), channel.mark()));
        let error = match self.plan_and_issue(step) {
            Ok(result) => return Ok(Attempt::Done(result)),
            Err(error) => error,
        };
        match (self.channel(), before) {
            (Some(channel), Some((writes, mark))) if channel.writes() == writes && !is_final(&error) => {
                channel.release(mark).map(|()| Attempt::Failed(error))
            }
            _ => Err(error),
        }
    }

    /// Moves the rest of the call to the CPU, or else gives back the `error` that the GPU failed with.
    #[cold]
    pub fn move_to_cpu_after(&mut self, error: Error) -> Result<()> {
        let error = self.check_fallback(error, self.may_use_cpu())?;
        self.run_on(Device::Cpu).map_err(|_| error)
    }

    /// Runs one step on the CPU, or else gives back the `error` that the GPU failed it with. The call keeps its
    /// temporaries on that GPU, and returns to it.
    #[cold]
    pub(super) fn detour_after(&mut self, error: Error, step: &mut dyn FnMut(&mut Self) -> Result<()>) -> Result<()> {
        let error = self.check_fallback(error, self.may_use_cpu() || self.is_part_way())?;
        self.settle().map_err(|_| error)?;
        self.set_on_detour(true);
        let outcome = step(self);
        self.set_on_detour(false);
        outcome
    }

    fn set_on_detour(&mut self, on_detour: bool) {
        let on_gpu = self.on_gpu.as_mut().expect("only a GPU fails a step so");
        on_gpu.on_detour = on_detour;
        on_gpu.channel.note_write();
        if let Some(trace) = &mut self.trace {
            trace.fell_back = true;
        }
    }
}

/// Whether no other route could do better.
fn is_final(error: &Error) -> bool {
    !matches!(error.status(), Status::OutOfMemory | Status::CompileFailed | Status::Unavailable | Status::Unsupported)
}
