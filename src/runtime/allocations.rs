//! Memory that the application asks us for. We remember each allocation, so that freeing anything else is an error.

use super::locate::Locator;
use super::{Device, Place};
use crate::gpu::{Gpu, Lease};
use invar_base::{Addr, Error, MemoryKind, Result, between_forks, lock, try_aligned};
use invar_hal::Epoch;
use std::collections::BTreeMap;
use std::sync::Mutex;

/// What the GPU drivers give, and a whole number of cache lines.
const HEAP_ALIGNMENT: usize = 256;

/// An allocation that is a GPU's.
struct OnGpu {
    gpu: &'static Gpu,
    kind: MemoryKind,
    epoch: Epoch,
    _lease: Lease,
}

static LIVE: Mutex<BTreeMap<Addr, Option<OnGpu>>> = Mutex::new(BTreeMap::new());

/// On the CPU every kind is heap memory. No bytes give a null address.
pub fn allocate(device: Device, kind: MemoryKind, bytes: usize) -> Result<Addr> {
    if bytes == 0 {
        return Ok(Addr::NULL);
    }
    let (addr, on_gpu) = match device {
        Device::Gpu(gpu) if kind != MemoryKind::Heap => {
            let on_gpu = OnGpu { gpu, kind, epoch: gpu.start()?, _lease: gpu.lease() };
            (gpu.allocate(kind, bytes)?, Some(on_gpu))
        }
        _ => (try_aligned(bytes, HEAP_ALIGNMENT)?, None),
    };
    // After a reset of the device, this may replace an allocation that the reset freed.
    let replaced = between_forks(|| lock(&LIVE).insert(addr, on_gpu));
    drop(replaced);
    Ok(addr)
}

/// # Safety
/// If it is a live allocation, nothing uses it any more.
pub unsafe fn free(addr: Addr) -> Result<()> {
    if addr.is_null() {
        return Ok(());
    }
    let removed = between_forks(|| lock(&LIVE).remove(&addr));
    let on_gpu = removed.ok_or_else(|| {
        Error::argument("pointer", format_args!("is {addr}, which is not a live allocation of Invar's"))
    })?;
    match &on_gpu {
        // A reset of the device has freed it, and the address may be another allocation's by now.
        Some(OnGpu { gpu, epoch, .. }) if !gpu.driver.is_in(*epoch) => Ok(()),
        // SAFETY: it came from this driver, and was live until now. The application has finished with it.
        Some(OnGpu { gpu, kind, .. }) => unsafe { gpu.driver.free(*kind, addr) },
        None => {
            // SAFETY: it came from `try_aligned`, and was live until now.
            unsafe { libc::free(addr.as_ptr()) };
            Ok(())
        }
    }
}

/// The place of any address. It starts no driver.
pub fn place_of(addr: Addr) -> Result<Place> {
    Ok(Locator::new(None, false).region(addr)?.place)
}
