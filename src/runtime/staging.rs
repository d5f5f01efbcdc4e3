//! Gives an operation addresses that its device can use, copying the operands that it cannot reach.
//!
//! Inputs are read before the operation runs, and outputs are written back only after it has succeeded.

use super::planner::{StagingPlan, Transfer};
use super::transfer::{Direction, Part, extent, transfer};
use super::{Call, Device, Located, Place};
use crate::gpu::{Block, Channel, Harm};
use invar_base::{Addr, Footprint, Result, try_vec};
use invar_hal::Fence;
use invar_host::memory::Scratch;
use smallvec::SmallVec;
use std::collections::VecDeque;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

/// Pieces of output that may be on their way to the host while it does other work.
const RETURNING_PIECES: usize = 6;

/// An operand as the device sees it: the same counts, at this address and with these pitches.
#[derive(Clone, Copy, Debug, Default)]
pub struct View {
    pub addr: Addr,
    pub inner_pitch: usize,
    pub outer_pitch: usize,
}

impl View {
    #[inline]
    fn new(addr: Addr, footprint: Footprint) -> Self {
        Self { addr, inner_pitch: footprint.inner.pitch, outer_pitch: footprint.outer.pitch }
    }

    #[inline]
    pub(super) fn in_place(located: &Located) -> Self {
        Self::new(located.operand.addr, located.operand.footprint)
    }
}

struct Piece {
    block: Block,
    arrived: Arc<dyn Fence>,
    window: Range<usize>,
    parts: Rc<Vec<Part>>,
}

/// Output that is on its way from a GPU, oldest first.
#[derive(Default)]
pub(super) struct Returning(VecDeque<Piece>);

impl Returning {
    /// Unpacks pieces until at most `left` remain.
    pub fn drain(&mut self, call: &mut Call, left: usize) -> Result<()> {
        while self.0.len() > left {
            let piece = self.0.pop_front().expect("not empty");
            piece.arrived.wait()?;
            if let Some(channel) = call.channel() {
                channel.take_fault_with(Harm::SpoilsOutputs)?;
                if let Err(error) = channel.take_fault_with(Harm::SparesOutputs) {
                    call.fail_at_end(error);
                }
            }
            // SAFETY: the block holds the window, and the parts are the call's operands, which nothing queued uses.
            unsafe { transfer(Direction::Unpack, &piece.parts, piece.window, piece.block.addr()) }?;
        }
        Ok(())
    }

    fn fetch(&mut self, call: &mut Call, buffer: Addr, parts: Vec<Part>) -> Result<()> {
        let (extent, parts) = (extent(&parts), Rc::new(parts));
        for start in extent.clone().step_by(Channel::PIECE_BYTES) {
            self.drain(call, RETURNING_PIECES - 1)?;
            let channel = call.channel().expect("staged on a GPU");
            let window = start..extent.end.min(start + Channel::PIECE_BYTES);
            let mut block = channel.piece(window.len())?;
            // SAFETY: the window lies within the staging buffer, which is scratch, and the block is protected next.
            unsafe { channel.copy(block.addr(), buffer.plus(start), window.len()) }?;
            let arrived = channel.protect(&mut block)?;
            self.0.push_back(Piece { block, arrived, window, parts: Rc::clone(&parts) });
        }
        Ok(())
    }
}

impl Call<'_> {
    /// Runs `run` with a view of each operand, on the device that the call has been moved to.
    ///
    /// A staged operand is packed, and one with pitch 0 stays so. Empty operands keep their address. If an output is
    /// staged, this waits for the device. On a GPU, what `run` plans is issued when it returns.
    #[inline]
    pub fn stage<R>(&mut self, operands: &[Located], run: impl FnOnce(&mut Self, &[View]) -> Result<R>) -> Result<R> {
        let device = self.device();
        if !operands.iter().any(|located| located.needs_staging(device)) {
            let views: SmallVec<[View; 16]> = operands.iter().map(View::in_place).collect();
            return self.plan_and_issue(|call| run(call, &views));
        }
        let mut returning = Returning::default();
        let result = self.stage_without_waiting(operands, &mut returning, run)?;
        returning.drain(self, 0).map(|()| result)
    }

    /// Like `stage`, but the last pieces of output are left in `returning`.
    pub(super) fn stage_without_waiting<R>(
        &mut self,
        operands: &[Located],
        returning: &mut Returning,
        run: impl FnOnce(&mut Self, &[View]) -> Result<R>,
    ) -> Result<R> {
        let mut staged = self.stage_in(operands)?;
        let result = self.plan_and_issue(|call| run(call, &staged.views))?;
        let outbound = std::mem::take(&mut staged.outbound);
        if self.device() == Device::Cpu {
            let window = extent(&outbound);
            // SAFETY: the operation has finished with the buffer, which holds the window.
            unsafe { transfer(Direction::Unpack, &outbound, window.clone(), staged.buffer.plus(window.start)) }?;
        } else {
            returning.fetch(self, staged.buffer, outbound)?;
        }
        Ok(result)
    }

    fn stage_in(&mut self, operands: &[Located]) -> Result<Staged> {
        let device = self.device();
        let unreachable = || operands.iter().enumerate().filter(|(_, located)| located.needs_staging(device));
        if let Some(channel) = self.channel().filter(|_| unreachable().next().is_some()) {
            channel.refuse_capture("copy an operand that the GPU cannot use in place")?;
        }
        if unreachable().any(|(_, located)| located.place != Place::HEAP) {
            self.settle()?;
        }
        let plan = StagingPlan::new(operands.len(), unreachable().map(|(index, located)| (index, located.operand)))?;
        let parts = |transfers: &[Transfer]| -> Result<Vec<Part>> {
            let mut parts = try_vec(transfers.len())?;
            parts.extend(transfers.iter().map(|transfer| Part::new(transfer, &operands[transfer.operand])));
            Ok(parts)
        };
        let (inbound, outbound) = (parts(plan.inbound())?, parts(plan.outbound())?);
        if let Some(trace) = &mut self.trace {
            trace.staged_bytes +=
                plan.inbound().iter().chain(plan.outbound()).map(|transfer| transfer.range.len()).sum::<usize>();
        }

        // SAFETY: the parts are the call's operands. Any that queued work could be using were waited for above.
        let pack = |host: Addr, start: usize, bytes: usize| unsafe {
            transfer(Direction::Pack, &inbound, start..start + bytes, host)
        };
        let mut on_host = Scratch::default();
        let buffer = match self.channel() {
            Some(channel) => {
                let buffer = channel.scratch(plan.bytes())?;
                // SAFETY: the scratch is new, and holds the inbound parts.
                unsafe { channel.send(buffer, extent(&inbound).end, pack) }.map(|()| buffer)?
            }
            None => {
                on_host.clear_and_reserve(plan.bytes())?;
                let buffer = on_host.addr();
                pack(buffer, 0, extent(&inbound).end).map(|()| buffer)?
            }
        };
        let mut views = try_vec(operands.len())?;
        views.extend(operands.iter().zip(&plan.offsets).map(|(located, offset)| match *offset {
            Some(offset) => View::new(buffer.plus(offset), located.operand.footprint.packed()),
            None => View::in_place(located),
        }));
        Ok(Staged { buffer, views, outbound, _on_host: on_host })
    }
}

struct Staged {
    buffer: Addr,
    views: Vec<View>,
    outbound: Vec<Part>,
    /// The buffer's memory, if the device is the CPU.
    _on_host: Scratch<u8>,
}
