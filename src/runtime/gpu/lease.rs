//! The use of a device that works in the application's context.
//!
//! The application may destroy its context once it has destroyed what it got from us. So every lane, block and
//! allocation holds a lease, and the end of the last one frees all that the device has kept for reuse.

use super::Gpu;
use invar_base::lock;

/// On a device in our own context it does nothing.
pub struct Lease(&'static Gpu);

impl Gpu {
    #[inline]
    pub fn lease(&'static self) -> Lease {
        if let Some(mut count) = self.leases.as_ref().map(lock) {
            *count += 1;
            if *count == 1 {
                self.driver.set_in_use(true);
            }
        }
        Lease(self)
    }
}

impl Drop for Lease {
    #[inline]
    fn drop(&mut self) {
        let gpu = self.0;
        let Some(mut count) = gpu.leases.as_ref().map(lock) else { return };
        *count -= 1;
        if *count == 0 {
            lock(&gpu.copy_stream).take();
            // A failure here is a lost device, whose memory has been freed all the same.
            let _ = gpu.trim();
            gpu.kernels.clear();
            gpu.driver.set_in_use(false);
        }
    }
}
