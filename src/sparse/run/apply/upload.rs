//! A copy of a matrix's arrays in a GPU's own memory, which all its plans there share.
//!
//! A native handle has one if its arrays are anywhere else. One of oneMKL's always has, since its plans must not see the caller's
//! later edits.

use super::on_gpu::{Work, fingerprint};
use crate::gpu::{Kept, OnDevice, Uses, channel_of};
use crate::problem::{Carver, Form, Interface};
use crate::run::arrays::{Arrays, moved_to};
use crate::run::matrix::{Analysis, Contents, PlanKey, Purpose, Topic};
use invar_base::{Addr, Operand, Result};
use invar_host::memory::Fingerprint;
use invar_runtime::gpu::Channel;
use invar_runtime::{Call, Device, memory};
use std::sync::Arc;

/// The offsets or the rows of the entries, and the columns.
struct UploadedPattern {
    memory: Arc<Kept>,
    starts: Addr,
    columns: Addr,
}

impl Analysis for UploadedPattern {
    fn bytes(&self) -> usize {
        self.memory.bytes()
    }
}

/// It holds the values as they were.
pub struct Upload {
    pattern: Arc<UploadedPattern>,
    values: Arc<Kept>,
    pub matrix: OnDevice,
    pub fingerprint: Option<Fingerprint>,
}

impl Upload {
    pub fn key(device: Device) -> PlanKey {
        PlanKey { device, purpose: Purpose::Upload, form: Form::PLAIN }
    }

    /// The size of the copy of these arrays.
    pub(super) fn bytes_for(arrays: &Arrays) -> usize {
        Carver::bytes_for(|carver| arrays.located.map(|array| carver.take(array.operand.footprint.run, 1)))
    }

    /// The call is on the GPU. A native handle's pattern is copied only once.
    pub(super) fn new(
        call: &mut Call,
        work: &mut Work,
        contents: &Contents,
        interface: Interface,
        arrays: &Arrays,
    ) -> Result<Self> {
        let [starts, columns, values] = arrays.located.map(|located| located.operand);
        let topic = Topic { key: Self::key(call.device()), fingerprint: None };
        let known = contents.analyses.find::<UploadedPattern>(topic).filter(|pattern| !pattern.memory.is_stale());
        // SAFETY: each array is copied to room for all of it.
        let copy =
            |call: &mut Call, to, from: Operand| unsafe { memory::copy(call, to, from.addr, from.footprint.run) };
        let pattern = match known {
            Some(pattern) => pattern,
            None => {
                let carve = |carver: &mut Carver| [starts, columns].map(|array| carver.take(array.footprint.run, 1));
                let (memory, [to_starts, to_columns]) = work.uses.allocate(channel_of(call), carve)?;
                copy(call, to_starts, starts)?;
                copy(call, to_columns, columns)?;
                let pattern = Arc::new(UploadedPattern { memory, starts: to_starts, columns: to_columns });
                if interface == Interface::Native {
                    work.keep(topic, &pattern);
                }
                pattern
            }
        };
        let (memory, to_values) =
            work.uses.allocate(channel_of(call), |carver| carver.take(values.footprint.run, 1))?;
        copy(call, to_values, values)?;
        let stored = moved_to(&arrays.stored, [pattern.starts, pattern.columns, to_values]);
        // SAFETY: the copy is on the device.
        let fingerprint = unsafe { fingerprint(channel_of(call), interface, &stored) }?;
        Ok(Self { pattern, values: memory, matrix: OnDevice { stored, is_checked: arrays.is_checked }, fingerprint })
    }

    /// Of the values.
    pub fn bytes(&self) -> usize {
        self.values.bytes()
    }

    pub fn is_stale(&self) -> bool {
        self.values.is_stale()
    }

    /// Adds it to the uses.
    pub(super) fn enter(&self, channel: &mut Channel, uses: &mut Uses) -> Result<()> {
        uses.add(channel, &self.pattern.memory)?;
        uses.add(channel, &self.values)
    }
}
