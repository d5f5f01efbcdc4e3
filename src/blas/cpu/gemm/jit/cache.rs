//! The kernels that have been generated. They last as long as the process, and their number is limited.
//!
//! Nothing here waits, so a `fork` cannot leave a lock held. Threads that come together may each generate a kernel, and all
//! but one then drop theirs.

use super::emit::emit;
use super::{Arguments, Signature};
use invar_base::{Addr, settings};
use once_cell::race::OnceBox;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};

const SLOTS: usize = 1024;
/// A kernel is in one of so many slots, from the one that its signature gives.
const PROBES: usize = 8;
/// Generating a kernel takes a tenth of the time of so many multiplications of registers.
const REPAYING_STEPS: usize = 1 << 20;

/// Machine code, in pages of its own that are never writable and executable at once.
pub struct Kernel {
    signature: Signature,
    pages: Addr,
    bytes: usize,
}

impl Kernel {
    /// `None` if the system has no memory for it, or forbids running it. The latter sets [`IS_FORBIDDEN`].
    fn generate(signature: &Signature) -> Option<Self> {
        let code = emit(signature)?;
        let kind = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS;
        // SAFETY: the mapping is new and as long as the code, and the kernel owns it from the start.
        unsafe {
            let pages = libc::mmap(std::ptr::null_mut(), code.len(), libc::PROT_READ | libc::PROT_WRITE, kind, -1, 0);
            if pages == libc::MAP_FAILED {
                return None;
            }
            let kernel = Self { signature: *signature, pages: Addr::of(pages), bytes: code.len() };
            pages.cast::<u8>().copy_from_nonoverlapping(code.as_ptr(), code.len());
            if libc::mprotect(pages, code.len(), libc::PROT_READ | libc::PROT_EXEC) != 0 {
                IS_FORBIDDEN.store(std::io::Error::last_os_error().raw_os_error() != Some(libc::ENOMEM), Relaxed);
                return None;
            }
            Some(kernel)
        }
    }

    /// # Safety
    /// The arguments are of at least one product of the kernel's signature. The host can access their operands, and no
    /// other thread their C. The CPU has the signature's instruction set.
    #[inline]
    pub unsafe fn run(&self, arguments: &Arguments) {
        // SAFETY: the pages hold a function of this type.
        unsafe { std::mem::transmute::<*mut u8, unsafe extern "sysv64" fn(&Arguments)>(self.pages.as_ptr())(arguments) }
    }
}

impl Drop for Kernel {
    fn drop(&mut self) {
        // SAFETY: the mapping is this kernel's own.
        unsafe { libc::munmap(self.pages.as_ptr(), self.bytes) };
    }
}

struct Slot {
    kernel: OnceBox<Kernel>,
    /// The steps of the products that have found the slot empty. Calls that come together may be counted as one.
    steps: AtomicUsize,
}

static TABLE: [Slot; SLOTS] = [const { Slot { kernel: OnceBox::new(), steps: AtomicUsize::new(0) } }; SLOTS];
/// Once the system has refused to run generated code, no more attempts are made.
static IS_FORBIDDEN: AtomicBool = AtomicBool::new(false);

/// The kernel for products that take so many `steps`. It is generated once such products have taken enough to repay that.
#[inline]
pub fn kernel_for(signature: &Signature, steps: usize) -> Option<&'static Kernel> {
    let first = signature.digest();
    for slot in (0..PROBES).map(|probe| &TABLE[(first + probe) % SLOTS]) {
        match slot.kernel.get() {
            Some(kernel) if kernel.signature == *signature => return Some(kernel),
            Some(_) => {}
            None => return slot.fill_if_repaid(signature, steps),
        }
    }
    None
}

impl Slot {
    #[inline(never)]
    fn fill_if_repaid(&self, signature: &Signature, steps: usize) -> Option<&Kernel> {
        if IS_FORBIDDEN.load(Relaxed) || !settings::jit() {
            return None;
        }
        let steps = self.steps.load(Relaxed).saturating_add(steps);
        self.steps.store(steps, Relaxed);
        if steps < REPAYING_STEPS {
            return None;
        }
        // If there is no memory now, the next attempt must be repaid anew.
        self.steps.store(0, Relaxed);
        let made = self.kernel.get_or_try_init(|| Kernel::generate(signature).map(Box::new).ok_or(()));
        made.ok().filter(|kernel| kernel.signature == *signature)
    }
}
