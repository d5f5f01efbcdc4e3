//! What the pool needs from the system: sleeping, threads, the floating-point modes and CPUs.

use invar_base::Uncancellable;
use std::ffi::{c_int, c_void};
use std::mem::MaybeUninit;
use std::ptr::{null, null_mut};
use std::sync::atomic::AtomicU32;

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
///
/// The standard library's threads would abort the process if the first were started when there is no memory.
pub fn spawn<F: FnOnce() + Send + 'static>(name: String, body: F) -> std::io::Result<()> {
    /// What a thread of the standard library's gets.
    const STACK_BYTES: usize = 2 << 20;

    extern "C" fn start<F: FnOnce()>(boxed: *mut c_void) -> *mut c_void {
        // SAFETY: `spawn` gave this thread the box, whose name ends in a 0.
        let (name, body) = *unsafe { Box::from_raw(boxed.cast::<(String, F)>()) };
        // SAFETY: as above.
        unsafe { libc::pthread_setname_np(libc::pthread_self(), name.as_ptr().cast()) };
        drop(std::panic::catch_unwind(std::panic::AssertUnwindSafe(body)));
        null_mut()
    }

    let boxed = Box::into_raw(Box::new((name + "\0", body)));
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
    let (mut thread, mut attributes) = (MaybeUninit::uninit(), MaybeUninit::uninit());
    // SAFETY: the attributes are initialised before they are used, and the first `pthread_sigmask` initialised
    // `previous`. The box is the new thread's, or else still ours.
    unsafe {
        libc::pthread_attr_init(attributes.as_mut_ptr());
        libc::pthread_attr_setdetachstate(attributes.as_mut_ptr(), libc::PTHREAD_CREATE_DETACHED);
        libc::pthread_attr_setstacksize(attributes.as_mut_ptr(), STACK_BYTES);
        let error = libc::pthread_create(thread.as_mut_ptr(), attributes.as_ptr(), start::<F>, boxed.cast());
        libc::pthread_attr_destroy(attributes.as_mut_ptr());
        libc::pthread_sigmask(libc::SIG_SETMASK, previous.as_ptr(), null_mut());
        if error != 0 {
            drop(Box::from_raw(boxed));
            return Err(std::io::Error::from_raw_os_error(error));
        }
    }
    Ok(())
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

/// The number of threads that the process has, unless it is the child of a `fork` or the system does not say.
pub fn threads_unless_forked() -> Option<usize> {
    // The fields of proc_pid_stat(5), counted from the one after the command's name.
    const FLAGS: usize = 6;
    const THREADS: usize = 17;

    let _uncancellable = Uncancellable::begin();
    let stat = std::fs::read("/proc/self/stat").ok()?;
    let fields = str::from_utf8(stat.rsplit(|&byte| byte == b')').next()?).ok()?;
    let field = |index| fields.split_whitespace().nth(index)?.parse::<usize>().ok();
    (field(FLAGS)? & libc::PF_FORKNOEXEC as usize == 0).then(|| field(THREADS))?
}

pub fn is_main_thread() -> bool {
    thread_local! {
        // SAFETY: the calls have no arguments, and cannot fail.
        static IS_MAIN: bool = unsafe { libc::syscall(libc::SYS_gettid) == libc::c_long::from(libc::getpid()) };
    }
    IS_MAIN.with(|&is_main| is_main)
}

/// Some CPUs that threads may run on.
#[derive(Clone, Copy)]
pub struct Cpus(libc::cpu_set_t);

impl Cpus {
    /// The set of these CPUs, if it is not empty.
    pub fn of(members: impl IntoIterator<Item = c_int>) -> Option<Self> {
        // SAFETY: all zeros is the empty set, and each member is within its size.
        unsafe {
            let mut cpus = Self(std::mem::zeroed());
            for member in members.into_iter().filter(|member| (0..libc::CPU_SETSIZE).contains(member)) {
                libc::CPU_SET(member as usize, &mut cpus.0);
            }
            Some(cpus).filter(|cpus| cpus.count() > 0)
        }
    }

    /// Those that the calling thread may run on.
    pub fn of_caller() -> Option<Self> {
        // SAFETY: all zeros is the empty set, and the size is the set's.
        unsafe {
            let mut own = Self(std::mem::zeroed());
            (libc::sched_getaffinity(0, size_of_val(&own.0), &mut own.0) == 0).then_some(own)
        }
    }

    /// How many CPUs the process's cpuset and quota allow, however its threads are bound.
    pub fn count_for_job() -> Option<usize> {
        let own = Self::of_caller()?;
        // The system grants its cpuset to a thread that asks for every CPU.
        Self::of(0..libc::CPU_SETSIZE)?.adopt();
        let count = std::thread::available_parallelism();
        own.adopt();
        count.ok().map(usize::from)
    }

    pub fn count(&self) -> usize {
        // SAFETY: the set is initialised.
        unsafe { libc::CPU_COUNT(&self.0) as usize }
    }

    /// Lets the calling thread run on these. If the system refuses, the thread keeps the mask that it has.
    pub fn adopt(&self) {
        // SAFETY: the size is the set's.
        unsafe { libc::sched_setaffinity(0, size_of_val(&self.0), &self.0) };
    }
}
