//! Each thread's mode, status and callback, and what is done about an element's fault.

use crate::mkl::binding;
use invar_base::boundary::catch_panic;
use invar_base::settings;
use invar_base::settings::Warning;
use invar_base::{Addr, DataType, Lazy, Scalar, Uncancellable, print_line};
use invar_vm::problem::{Accuracy, Function, Outcome, Routine, fault};
use invar_vm::run::Incident;
use libc::{c_char, c_int};
use std::cell::Cell;
use std::hint::black_box;
use std::io::Write;

const LA: u32 = 1;
const HA: u32 = 2;
const EP: u32 = 3;
const IGNORE: u32 = 0x100;
const ERRNO: u32 = 0x200;
const STDERR: u32 = 0x400;
const EXCEPT: u32 = 0x800;
const CALLBACK: u32 = 0x1000;
const NOERR: u32 = 0x2000;
const DEFAULT_ERRORS: u32 = ERRNO | EXCEPT | CALLBACK;
const FTZDAZ_ON: u32 = 0x28_0000;
const FTZDAZ_OFF: u32 = 0x14_0000;

const ACCURACY_FIELD: u32 = 0xf;
const ERRORS_FIELD: u32 = 0xff00;
const FTZDAZ_FIELD: u32 = 0x3c_0000;
/// Accuracy, errors and FTZ, then the fields for the x87 unit, threads and traps, which are only kept.
const FIELDS: [u32; 6] = [ACCURACY_FIELD, ERRORS_FIELD, FTZDAZ_FIELD, 0xf0, 0x3_0000, 0x0f00_0000];

pub const BAD_SIZE: c_int = -1;
pub const BAD_MEMORY: c_int = -2;

/// oneMKL's mode word.
#[derive(Clone, Copy)]
struct Mode(u32);

impl Mode {
    /// With the fields that are not zero in `changes` replaced.
    #[inline]
    fn with(self, changes: u32) -> Self {
        if changes & !ACCURACY_FIELD == 0 {
            return if changes == 0 { self } else { Self(self.0 & !ACCURACY_FIELD | changes) };
        }
        Self(FIELDS.iter().fold(0, |mode, field| mode | if changes & field == 0 { self.0 } else { changes } & field))
    }

    /// The mode that a thread starts with.
    #[cold]
    fn initial() -> Self {
        static CHANGES: Lazy<u32> = Lazy::new(changes_of_environment);
        Self(HA | DEFAULT_ERRORS).with(catch_panic(|| *CHANGES).unwrap_or(0))
    }

    #[inline]
    fn routine(self, function: Function, dtype: DataType) -> Routine {
        let accuracy = match self.0 & ACCURACY_FIELD {
            LA => Accuracy::Low,
            EP => Accuracy::Enhanced,
            _ => Accuracy::High,
        };
        Routine { function, dtype, accuracy, flush: self.0 & FTZDAZ_FIELD == FTZDAZ_ON && function != Function::Copy }
    }

    /// As in oneMKL, `IGNORE` and `NOERR` do not cancel an action that is given beside them.
    #[inline]
    fn asks_for(self, action: u32) -> bool {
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

struct Thread {
    /// Zero until first use.
    mode: Cell<u32>,
    status: Cell<c_int>,
    callback: Cell<Addr>,
}

thread_local! {
    static THREAD: Thread = const { Thread { mode: Cell::new(0), status: Cell::new(0), callback: Cell::new(Addr::NULL) } };
}

impl Thread {
    #[inline]
    fn mode(&self) -> Mode {
        if self.mode.get() == 0 {
            self.mode.set(Mode::initial().0);
        }
        Mode(self.mode.get())
    }
}

/// Here and below, the old value is returned.
pub fn set_mode(changes: u32) -> u32 {
    THREAD.with(|thread| thread.mode.replace(thread.mode().with(changes).0))
}

/// It includes what the thread's calls on bound queues have found, for which it waits.
pub fn status() -> c_int {
    if let Ok(Some(faults)) = catch_panic(binding::take_faults) {
        THREAD.with(|thread| thread.status.set(status_code(faults.last_fault())));
    }
    THREAD.with(|thread| thread.status.get())
}

pub fn set_status(new: c_int) -> c_int {
    let old = status();
    THREAD.with(|thread| thread.status.set(new));
    old
}

pub fn callback() -> Addr {
    THREAD.with(|thread| thread.callback.get())
}

/// The mode asks for the callback if there now is one. As in oneMKL, an error mode of nothing else stays as it is.
pub fn set_callback(callback: Addr) -> Addr {
    THREAD.with(|thread| {
        let mode = thread.mode();
        let other_actions = mode.0 & ERRORS_FIELD & !CALLBACK;
        let actions = if callback.is_null() { other_actions } else { other_actions | CALLBACK };
        thread.mode.set(mode.with(actions).0);
        thread.callback.replace(callback)
    })
}

/// A call's routine, if it is quick to see that nothing is flushed or observed. `changes` is the call's own mode, or 0.
#[inline(always)]
pub fn plain_routine(changes: u32, function: Function, dtype: DataType) -> Option<Routine> {
    let own = THREAD.with(|thread| if thread.callback.get().is_null() { thread.mode.get() } else { 0 });
    let accuracy = if changes & ACCURACY_FIELD == 0 { own } else { changes } & ACCURACY_FIELD;
    (own != 0 && (own | changes) & (STDERR | FTZDAZ_ON) == 0).then(|| Mode(accuracy).routine(function, dtype))
}

pub fn errno() -> c_int {
    // SAFETY: the C library gives each thread its own errno.
    unsafe { *libc::__errno_location() }
}

pub fn set_errno(value: c_int) {
    // SAFETY: the C library gives each thread its own errno.
    unsafe { *libc::__errno_location() = value };
}

/// oneMKL's code for one fault.
fn status_code(fault: u32) -> c_int {
    fault.trailing_zeros() as c_int + 1
}

/// oneMKL's `DefVmlErrorContext`.
#[repr(C)]
struct Context {
    code: c_int,
    index: c_int,
    arguments: [f64; 2],
    results: [f64; 2],
    name: [u8; 64],
    name_len: c_int,
    imaginary_arguments: [f64; 2],
    imaginary_results: [f64; 2],
}

/// Deals with the faults of one call.
pub struct Handler {
    mode: Mode,
    pub routine: Routine,
    callback: Addr,
    /// If elements are observed: the faults that the callback has not dealt with, and the last of them.
    left: Option<(u32, u32)>,
}

impl Handler {
    /// `changes` is the call's own mode, or 0.
    pub fn new(changes: u32, function: Function, dtype: DataType) -> Self {
        let (mode, callback) = THREAD.with(|thread| (thread.mode().with(changes), thread.callback.get()));
        let (routine, callback) =
            (mode.routine(function, dtype), if mode.asks_for(CALLBACK) { callback } else { Addr::NULL });
        Self { mode, routine, callback, left: (!callback.is_null() || mode.asks_for(STDERR)).then_some((0, 0)) }
    }

    #[inline]
    pub fn observes(&self) -> bool {
        self.left.is_some()
    }

    pub fn sets_status(&self) -> bool {
        self.mode.0 & ERRORS_FIELD != NOERR
    }

    pub fn observe(&mut self, incident: &mut Incident) {
        let mut context = Context {
            code: status_code(incident.fault),
            index: incident.index as c_int,
            arguments: incident.arguments.map(|value| value.re),
            results: incident.results.map(|value| value.re),
            name: [0; 64],
            name_len: 0,
            imaginary_arguments: incident.arguments.map(|value| value.im),
            imaginary_results: incident.results.map(|value| value.im),
        };
        let (letter, name) = (self.routine.dtype.letter(), self.routine.function.signature().name);
        let _ = write!(&mut context.name[..], "v{letter}{name}");
        context.name_len = name.len() as c_int + 2;
        if !self.callback.is_null() {
            type Callback = unsafe extern "C" fn(*mut Context) -> c_int;
            let _uncancellable = Uncancellable::begin();
            // SAFETY: the application gave this address as such a function.
            if unsafe { std::mem::transmute::<*mut c_char, Callback>(self.callback.as_ptr())(&mut context) } != 0 {
                return;
            }
            incident.results = [0, 1].map(|i| Scalar::new(context.results[i], context.imaginary_results[i]));
        }
        if self.mode.asks_for(STDERR) {
            let kind = ["a domain error", "a singularity", "an overflow", "an underflow"][context.code as usize - 1];
            print_line(format_args!("Invar: v{letter}{name} met {kind} at element {}", incident.index));
        }
        self.left = self.left.map(|(all, _)| (all | incident.fault, incident.fault));
    }

    #[inline]
    pub fn finish(self, outcome: Outcome) {
        if outcome.all != 0 {
            self.report(outcome.all, outcome.last_fault());
        }
    }

    /// Sets the status, errno and the floating-point flags, for a call that had these faults and this last one.
    #[cold]
    fn report(self, all: u32, last: u32) {
        if self.sets_status() {
            set_status(status_code(last));
        }
        let (all, last) = self.left.unwrap_or((all, last));
        if last != 0 && self.mode.asks_for(ERRNO) {
            set_errno(if last == fault::DOMAIN { libc::EDOM } else { libc::ERANGE });
        }
        let divisions = [
            (fault::DOMAIN, 0.0, 0.0),
            (fault::SINGULAR, 1.0, 0.0),
            (fault::OVERFLOW, f64::MAX, 0.5),
            (fault::UNDERFLOW, f64::MIN_POSITIVE, f64::MAX),
        ];
        for (_, top, bottom) in
            divisions.into_iter().filter(|(fault, ..)| all & fault != 0 && self.mode.asks_for(EXCEPT))
        {
            black_box(black_box(top) / black_box(bottom));
        }
    }
}
