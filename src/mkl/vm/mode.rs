//! oneMKL's mode word, and the mode that a thread starts with.

use super::Entry;
use invar_base::boundary::catch_panic;
use invar_base::settings::Warning;
use invar_base::{Lazy, settings};
use invar_vm::problem::{Accuracy, Function, Routine};

const LA: u32 = 1;
const HA: u32 = 2;
const EP: u32 = 3;

// What to do about a fault.
const IGNORE: u32 = 0x100;
pub const ERRNO: u32 = 0x200;
pub const STDERR: u32 = 0x400;
pub const EXCEPT: u32 = 0x800;
pub const CALLBACK: u32 = 0x1000;
const NOERR: u32 = 0x2000;
const DEFAULT_ERRORS: u32 = ERRNO | EXCEPT | CALLBACK;

// Whether to flush subnormals.
const FTZDAZ_ON: u32 = 0x28_0000;
const FTZDAZ_OFF: u32 = 0x14_0000;

const ACCURACY_FIELD: u32 = 0xf;
const ERRORS_FIELD: u32 = 0xff00;
const FTZDAZ_FIELD: u32 = 0x3c_0000;
/// Accuracy, errors and FTZ, then the fields for the x87 unit, threads and traps, which are only kept.
const FIELDS: [u32; 6] = [ACCURACY_FIELD, ERRORS_FIELD, FTZDAZ_FIELD, 0xf0, 0x3_0000, 0x0f00_0000];

/// A thread's mode, or a call's changes to it. A thread's always has an accuracy, so it is never 0.
#[derive(Clone, Copy)]
pub struct Mode(pub u32);

impl Mode {
    /// This mode, with each field that is not zero in `changes` replaced.
    #[inline]
    pub fn with(self, changes: u32) -> Self {
        if changes & !ACCURACY_FIELD == 0 {
            return if changes == 0 { self } else { Self(self.0 & !ACCURACY_FIELD | changes) };
        }
        let pick = |field: u32| if changes & field == 0 { self.0 & field } else { changes & field };
        Self(FIELDS.into_iter().fold(0, |mode, field| mode | pick(field)))
    }

    /// This mode, asking for a callback or not. As in oneMKL, an error mode of nothing else stays as it is.
    pub fn with_callback(self, has_callback: bool) -> Self {
        let other_actions = self.0 & ERRORS_FIELD & !CALLBACK;
        self.with(if has_callback { other_actions | CALLBACK } else { other_actions })
    }

    /// The mode that a thread starts with.
    #[cold]
    pub fn initial() -> Self {
        static CHANGES: Lazy<u32> = Lazy::new(changes_of_environment);
        Self(HA | DEFAULT_ERRORS).with(catch_panic(|| *CHANGES).unwrap_or(0))
    }

    #[inline]
    pub fn accuracy(self) -> Accuracy {
        match self.0 & ACCURACY_FIELD {
            LA => Accuracy::Low,
            EP => Accuracy::Enhanced,
            _ => Accuracy::High,
        }
    }

    #[inline]
    pub fn routine(self, Entry { function, dtype, .. }: Entry) -> Routine {
        // Packing moves bits, whatever the mode.
        let flush = self.0 & FTZDAZ_FIELD == FTZDAZ_ON && function != Function::Copy;
        Routine { function, dtype, accuracy: self.accuracy(), flush }
    }

    /// Whether it is quick to see that nothing is flushed or printed.
    #[inline(always)]
    pub fn is_plain(self) -> bool {
        self.0 & (STDERR | FTZDAZ_ON) == 0
    }

    /// The accuracy of a call with this mode of its own, on a thread that has the accuracy `usual`.
    #[inline(always)]
    pub fn accuracy_or(self, usual: Accuracy) -> Accuracy {
        if self.0 & ACCURACY_FIELD == 0 { usual } else { self.accuracy() }
    }

    pub fn sets_status(self) -> bool {
        self.0 & ERRORS_FIELD != NOERR
    }

    /// As in oneMKL, `IGNORE` and `NOERR` do not cancel an action that is given beside them.
    #[inline]
    pub fn asks_for(self, action: u32) -> bool {
        self.0 & action != 0
    }
}

/// What `MKL_VML_MODE` asks for. Words that are not known are skipped, with a warning.
fn changes_of_environment() -> u32 {
    const VARIABLE: &str = "MKL_VML_MODE";
    static WARNING: Warning = Warning::new();
    let bits = |word: &str| match word.strip_prefix("VML_").unwrap_or("?") {
        "LA" => LA,
        "HA" => HA,
        "EP" => EP,
        "FTZDAZ_ON" => FTZDAZ_ON,
        "FTZDAZ_OFF" => FTZDAZ_OFF,
        "FTZDAZ_CURRENT" => 0,
        "ERRMODE_IGNORE" => IGNORE,
        "ERRMODE_ERRNO" => ERRNO,
        "ERRMODE_STDERR" => STDERR,
        "ERRMODE_EXCEPT" => EXCEPT,
        "ERRMODE_CALLBACK" => CALLBACK,
        "ERRMODE_NOERR" => NOERR,
        "ERRMODE_DEFAULT" => DEFAULT_ERRORS,
        _ => {
            WARNING.give(&settings::invalid(VARIABLE, "modes such as VML_LA, with commas between them"));
            0
        }
    };
    let words = std::env::var(VARIABLE).unwrap_or_default().to_ascii_uppercase();
    words.split(',').map(str::trim).filter(|word| !word.is_empty()).fold(0, |changes, word| changes | bits(word))
}
