//! What the pool needs from the process round it: sleeping, signals, the floating-point modes and OpenMP.

use std::ffi::{c_int, c_void};
use std::mem::MaybeUninit;
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicPtr, AtomicU32, AtomicU64, Ordering};
use std::time::{SystemTime, UNIX_EPOCH};

/// Sleeps until `wake`, unless `word` no longer holds `value`. It may also return for no reason.
pub fn sleep_while(word: &AtomicU32, value: u32) {
    let operation = libc::FUTEX_WAIT | libc::FUTEX_PRIVATE_FLAG;
    // SAFETY: the kernel only reads the word.
    unsafe { libc::syscall(libc::SYS_futex, word.as_ptr(), operation, value, null::<libc::timespec>()) };
}

pub fn wake(word: &AtomicU32) {
    // SAFETY: the kernel uses only the word's address.
    unsafe { libc::syscall(libc::SYS_futex, word.as_ptr(), libc::FUTEX_WAKE | libc::FUTEX_PRIVATE_FLAG, c_int::MAX) };
}

/// Starts a thread that takes no signals but its own faults, so that the host's signals reach the host's threads.
pub fn spawn(name: String, body: impl FnOnce() + Send + 'static) -> std::io::Result<()> {
    let mut blocked = MaybeUninit::uninit();
    let mut previous = MaybeUninit::uninit();
    // SAFETY: `sigfillset` initialises the set before the other calls read it.
    unsafe {
        libc::sigfillset(blocked.as_mut_ptr());
        for fault in [libc::SIGSEGV, libc::SIGBUS, libc::SIGFPE, libc::SIGILL, libc::SIGTRAP, libc::SIGPROF] {
            libc::sigdelset(blocked.as_mut_ptr(), fault);
        }
        libc::pthread_sigmask(libc::SIG_BLOCK, blocked.as_ptr(), previous.as_mut_ptr());
    }
    let thread = std::thread::Builder::new().name(name).spawn(body);
    // SAFETY: the first `pthread_sigmask` initialised `previous`.
    unsafe { libc::pthread_sigmask(libc::SIG_SETMASK, previous.as_ptr(), null_mut()) };
    thread.map(drop)
}

/// A thread's rounding mode, flush-to-zero modes and trap masks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FloatControl(pub(super) u32);

#[cfg(target_arch = "x86_64")]
impl FloatControl {
    pub fn get() -> Self {
        const STATUS_FLAGS: u32 = 0x3f;
        let mut word = 0;
        // SAFETY: the instruction writes the four bytes of `word`.
        unsafe { std::arch::asm!("stmxcsr [{}]", in(reg) &raw mut word, options(nostack, preserves_flags)) };
        Self(word & !STATUS_FLAGS)
    }

    pub fn set(self) {
        // SAFETY: the word came from this register, so its reserved bits are clear.
        unsafe { std::arch::asm!("ldmxcsr [{}]", in(reg) &raw const self.0, options(nostack)) };
    }
}

#[cfg(target_arch = "aarch64")]
impl FloatControl {
    pub fn get() -> Self {
        let word: u64;
        // SAFETY: reading the register has no effect.
        unsafe { std::arch::asm!("mrs {}, fpcr", out(reg) word, options(nostack, preserves_flags)) };
        Self(word as u32)
    }

    pub fn set(self) {
        // SAFETY: the word came from this register, whose upper half is reserved.
        unsafe { std::arch::asm!("msr fpcr, {}", in(reg) u64::from(self.0), options(nostack)) };
    }
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
unsafe extern "C" {
    safe fn fegetround() -> c_int;
    safe fn fesetround(mode: c_int) -> c_int;
}

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
impl FloatControl {
    pub fn get() -> Self {
        Self(fegetround() as u32)
    }

    pub fn set(self) {
        fesetround(self.0 as c_int);
    }
}

/// Whether the calling thread is in an active parallel region of the process's OpenMP runtime, if it has one.
pub fn in_openmp_region() -> bool {
    /// A runtime may be loaded at any time, but a failed search is too slow to repeat on every call.
    const SEARCH_PERIOD_MS: u128 = 16;
    static LAST_SEARCH: AtomicU64 = AtomicU64::new(u64::MAX);
    static FUNCTION: AtomicPtr<c_void> = AtomicPtr::new(null_mut());

    let mut function = FUNCTION.load(Ordering::Acquire);
    if function.is_null() {
        let now = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default();
        let period = (now.as_millis() / SEARCH_PERIOD_MS) as u64;
        if LAST_SEARCH.load(Ordering::Relaxed) == period {
            return false;
        }
        // SAFETY: the name is a C string. The loader keeps a library that `RTLD_DEFAULT` found while this one lives.
        function = unsafe { libc::dlsym(libc::RTLD_DEFAULT, c"omp_in_parallel".as_ptr()) };
        if function.is_null() {
            // SAFETY: this only clears the thread's loader error, which the host should not find.
            unsafe { libc::dlerror() };
            LAST_SEARCH.store(period, Ordering::Relaxed);
            return false;
        }
        FUNCTION.store(function, Ordering::Release);
    }
    // SAFETY: OpenMP gives the function this signature.
    unsafe { std::mem::transmute::<*mut c_void, extern "C" fn() -> c_int>(function)() != 0 }
}
