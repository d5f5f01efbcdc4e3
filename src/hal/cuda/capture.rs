//! Streams that the application is capturing into a graph, and the objects that a graph keeps alive.

use super::api::*;
use super::context::Context;
use invar_base::{Addr, Error, Result, Status, lock};
use std::ffi::c_void;
use std::ptr::null_mut;
use std::sync::Mutex;

/// What graphs have let go of. The driver's callback may make no CUDA call, so these are dropped later.
static RELEASED: Mutex<Vec<Box<dyn Send>>> = Mutex::new(Vec::new());

#[derive(Clone, Copy)]
pub struct Capture {
    /// Unique in the process.
    pub id: u64,
    graph: Addr,
}

/// The capture that `stream` is part of. It is an error if the stream can take no work until a capture has ended.
#[inline]
pub fn capture_of(context: &Context, stream: Addr) -> Result<Option<Capture>> {
    use CUstreamCaptureStatus::*;
    let (mut status, mut id, mut graph) = (CU_STREAM_CAPTURE_STATUS_NONE, 0, null_mut());
    let mut beside_capture = false;
    context.call("cuStreamGetCaptureInfo", || {
        // SAFETY: the stream is live, each result has a valid place, and the last two may be null.
        match unsafe {
            cuStreamGetCaptureInfo_v2(stream.as_ptr(), &mut status, &mut id, &mut graph, null_mut(), null_mut())
        } {
            CUresult::CUDA_ERROR_STREAM_CAPTURE_IMPLICIT => beside_capture = true,
            CUresult::CUDA_ERROR_NOT_SUPPORTED => {}
            result => return result,
        }
        CUresult::CUDA_SUCCESS
    })?;
    if beside_capture {
        let message = "the default stream cannot be used during the capture of a stream that synchronises with it";
        return Err(Error::new(Status::Unsupported, message));
    }
    match status {
        CU_STREAM_CAPTURE_STATUS_NONE => Ok(None),
        CU_STREAM_CAPTURE_STATUS_ACTIVE => Ok(Some(Capture { id, graph: Addr::of(graph) })),
        _ => Err(Error::new(Status::InvalidState, "the capture of the queue's stream has failed, and must be ended")),
    }
}

impl Capture {
    /// Keeps `object` until the graph, and every copy and instance of it, has been destroyed and has stopped running.
    /// After a failure it is kept for ever, since the graph may still be launched.
    pub fn keep(self, context: &Context, object: Box<dyn Send>) -> Result<()> {
        const NO_DESTRUCTOR_SYNC: u32 = 1;
        const MOVE_REFERENCE: u32 = 1;
        unsafe extern "C" fn release(object: *mut c_void) {
            // SAFETY: it is the box made below, and the driver calls this once.
            lock(&RELEASED).push(*unsafe { Box::from_raw(object.cast::<Box<dyn Send>>()) });
        }
        let (object, mut handle) = (Box::into_raw(Box::new(object)), null_mut());
        // SAFETY: `handle` is a valid place, the graph lives while it is captured, and the library is never unloaded.
        unsafe {
            context.call("cuUserObjectCreate", || {
                cuUserObjectCreate(&mut handle, object.cast(), release, 1, NO_DESTRUCTOR_SYNC)
            })?;
            context.call("cuGraphRetainUserObject", || {
                cuGraphRetainUserObject(self.graph.as_ptr(), handle, 1, MOVE_REFERENCE)
            })
        }
    }
}

/// Drops the objects of graphs that have gone.
pub fn drop_released() {
    let released = std::mem::take(&mut *lock(&RELEASED));
    drop(released);
}
