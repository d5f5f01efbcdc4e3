//! Where the kernels of a product or a solve find the matrix, and the memory that they keep from call to call.

use crate::gpu::{self, OnDevice, Uses, channel_of};
use crate::problem::{Interface, Stored};
use crate::run::apply::plan::{Plan, unless_too_large};
use crate::run::apply::upload::Upload;
use crate::run::arrays::Arrays;
use crate::run::matrix::{Analysis, Contents, Entry, PlanKey, Slot, Topic};
use invar_base::{Access, Result};
use invar_host::memory::Fingerprint;
use invar_runtime::gpu::Channel;
use invar_runtime::{Call, Device, Located, View};
use std::sync::Arc;

/// The kept memory that some launches use, and the analyses that they make.
pub struct Work<'a> {
    pub uses: &'a mut Uses,
    made: &'a mut Vec<Entry>,
}

impl Work<'_> {
    /// Runs `body`. If it succeeds, the contents then keep its analyses.
    pub(super) fn scope<R>(
        call: &mut Call,
        contents: &Contents,
        body: impl FnOnce(&mut Call, &mut Work) -> Result<R>,
    ) -> Result<R> {
        let mut made = Vec::new();
        let outcome = Uses::scope(call, |call, uses| body(call, &mut Work { uses, made: &mut made }));
        let protected = contents.arrays().used_by(call);
        let result = outcome?;
        made.into_iter().for_each(|entry| contents.analyses.keep(entry));
        protected.map(|()| result)
    }

    pub fn keep<T: Analysis>(&mut self, topic: Topic, analysis: &Arc<T>) {
        self.made.push(Entry { topic, analysis: Arc::clone(analysis) as Arc<dyn Analysis> });
    }
}

/// It waits, unless the handle is native and so needs none.
///
/// # Safety
/// The matrix is on the device.
pub unsafe fn fingerprint(channel: &mut Channel, interface: Interface, stored: &Stored) -> Result<Option<Fingerprint>> {
    if interface == Interface::Native {
        return Ok(None);
    }
    let mut arrays: [_; gpu::HASHED_ARRAYS] = Default::default();
    arrays[0] =
        (stored.starts, if stored.is_compressed() { stored.csr().offset_bytes() } else { stored.index_bytes() });
    arrays[1] = (stored.columns, stored.index_bytes());
    // SAFETY: the arrays are on the device, and that long.
    unsafe { gpu::fingerprint(channel, &stored.csr(), arrays) }.map(|words| Some(Fingerprint(words)))
}

/// Where a call's kernels find the matrix.
#[allow(clippy::large_enum_variant, reason = "it lives for one call, which a box would slow")]
pub(super) enum Source<'a> {
    Caller(Arrays),
    Uploaded(&'a Upload),
}

impl<'a> Source<'a> {
    /// `None` if only the CPU can take the matrix. The call is on `device` afterwards.
    pub(super) fn new(
        call: &mut Call,
        device: Device,
        contents: &'a Contents,
        interface: Interface,
        may_upload: bool,
    ) -> Result<Option<Self>> {
        let slot = contents.plans.slot(Upload::key(device)).filter(|_| may_upload);
        let is_usable = |plan: Option<&'a Plan>| match plan {
            Some(Plan::Upload(upload)) if !upload.is_stale() => Some(Self::Uploaded(upload)),
            _ => None,
        };
        if let Some(uploaded) = is_usable(slot.and_then(Slot::get)) {
            return Ok(Some(uploaded));
        }
        let arrays = match interface {
            Interface::Native => Some(Arrays::declared(call, contents.stored(), Access::Read)?),
            Interface::Classic => Arrays::measured(call, contents)?,
        };
        let Some(arrays) = arrays else { return Ok(None) };
        call.run_on(device)?;
        let upload = |call: &mut Call| {
            Work::scope(call, contents, |call, work| Upload::new(call, work, contents, interface, &arrays))
        };
        let plan = slot
            .map_or(Ok(None), |slot| slot.get_or_make(|| unless_too_large(upload(call).map(Plan::Upload).map(Some))))?;
        Ok(Some(is_usable(plan).unwrap_or(Self::Caller(arrays))))
    }

    /// Runs `body` with the matrix on the device, and with views of these further operands.
    pub(super) fn stage<R>(
        &self,
        call: &mut Call,
        work: &mut Work,
        [x, y, dot]: [Located; 3],
        body: impl FnOnce(&mut Channel, &mut Work, OnDevice, &[View]) -> Result<R>,
    ) -> Result<R> {
        match self {
            Self::Caller(arrays) => {
                let [starts, columns, values] = arrays.located;
                call.stage(&[starts, columns, values, x, y, dot], |call, views| {
                    body(channel_of(call), work, arrays.on_device(views), &views[3..])
                })
            }
            Self::Uploaded(upload) => call.stage(&[x, y, dot], |call, views| {
                upload.enter(channel_of(call), work.uses)?;
                body(channel_of(call), work, upload.matrix, views)
            }),
        }
    }

    /// # Safety
    /// This is its matrix, as it has been staged.
    pub(super) unsafe fn topic(
        &self,
        channel: &mut Channel,
        interface: Interface,
        key: PlanKey,
        matrix: &OnDevice,
    ) -> Result<Topic> {
        let fingerprint = match self {
            // SAFETY: the matrix is on the device.
            Self::Caller(_) => unsafe { fingerprint(channel, interface, &matrix.stored) }?,
            Self::Uploaded(upload) => upload.fingerprint,
        };
        Ok(Topic { key, fingerprint })
    }
}
