//! The floating-point environment. Kernels run in the default one, whatever the caller has set, and leave no exception
//! flag behind but inexact and underflow. Any other may have come from a lane whose result is thrown away.

#[cfg(any(target_arch = "x86_64", target_arch = "aarch64"))]
use std::arch::asm;
#[cfg(target_arch = "x86_64")]
use {invar_base::Lazy, std::arch::x86_64::__cpuid};

/// The caller's environment. `leave` saves it and enters the default one, and `restore` puts it back.
#[must_use]
pub struct CallersEnvironment(Word);

#[cfg(target_arch = "x86_64")]
type Word = u32;

#[cfg(target_arch = "x86_64")]
impl CallersEnvironment {
    /// The exception flags in MXCSR.
    const FLAGS: Word = 0x3f;
    /// Inexact, underflow and denormal operand.
    const HARMLESS_FLAGS: Word = 0x32;
    const INEXACT: Word = 0x20;
    /// Every trap masked, rounding to nearest, subnormals kept.
    const DEFAULT: Word = 0x1f80;

    #[inline]
    fn read() -> Word {
        let mut word = 0;
        // SAFETY: stores MXCSR in a local.
        unsafe { asm!("stmxcsr [{}]", in(reg) &mut word, options(nostack, preserves_flags)) };
        word
    }

    #[inline]
    fn write(word: Word) {
        // SAFETY: sets the default environment, or the one that the caller came with.
        unsafe { asm!("ldmxcsr [{}]", in(reg) &word, options(nostack)) };
    }

    #[inline]
    pub fn leave() -> Self {
        let found = Self::read();
        if found & !Self::FLAGS != Self::DEFAULT {
            Self::write(Self::DEFAULT | found & Self::FLAGS);
        }
        Self(found)
    }

    #[inline]
    pub fn restore(self) {
        // On AMD's processors, writing the word is quicker than reading it to see whether it has changed. On Intel's it
        // is the other way round.
        static WRITES_ARE_QUICK: Lazy<bool> = Lazy::new(|| __cpuid(0).ebx.to_le_bytes() == *b"Auth");
        let writes_blindly = *WRITES_ARE_QUICK && self.0 & Self::INEXACT != 0;
        if writes_blindly || (Self::read() ^ self.0) & !Self::HARMLESS_FLAGS != 0 {
            Self::write(self.0);
        }
    }

    /// [`Self::restore`], after code that can have raised only harmless flags. Reading them is much of a short call.
    #[inline]
    pub fn restore_quietly(self) {
        if self.0 & !Self::FLAGS != Self::DEFAULT {
            self.restore();
        }
    }
}

#[cfg(target_arch = "aarch64")]
struct Word {
    control: u64,
    status: u64,
}

#[cfg(target_arch = "aarch64")]
impl CallersEnvironment {
    #[inline]
    pub fn leave() -> Self {
        let (control, status): (u64, u64);
        // SAFETY: reads both registers, and sets the default environment.
        unsafe {
            asm!("mrs {}, fpcr", "mrs {}, fpsr", out(reg) control, out(reg) status, options(nostack));
            if control != 0 {
                asm!("msr fpcr, xzr", options(nostack));
            }
        }
        Self(Word { control, status })
    }

    #[inline]
    pub fn restore(self) {
        let Word { control, status } = self.0;
        // SAFETY: sets the environment that the caller came with.
        unsafe {
            if control != 0 {
                asm!("msr fpcr, {}", in(reg) control, options(nostack));
            }
            asm!("msr fpsr, {}", in(reg) status, options(nostack));
        }
    }
}

#[cfg(not(target_arch = "x86_64"))]
impl CallersEnvironment {
    #[inline]
    pub fn restore_quietly(self) {
        self.restore();
    }
}

/// On other processors the caller must be in the default environment.
#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
type Word = ();

#[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
impl CallersEnvironment {
    pub fn leave() -> Self {
        Self(())
    }

    pub fn restore(self) {}
}
