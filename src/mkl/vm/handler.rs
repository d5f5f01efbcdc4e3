//! What oneMKL's names do about an element's fault: the callback, the message, the status, errno and the floating-point
//! flags.

use super::Entry;
use super::mode::{CALLBACK, ERRNO, EXCEPT, Mode, STDERR};
use super::thread::{self, set_errno, set_status, status_code};
use invar_base::{Addr, Scalar, Uncancellable, print_line};
use invar_vm::problem::{Outcome, Routine, fault};
use invar_vm::run::Incident;
use libc::{c_int, c_void};
use std::hint::black_box;
use std::io::Write;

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

type Callback = unsafe extern "C" fn(*mut Context) -> c_int;

/// A set of faults, and the last of them.
#[derive(Clone, Copy, Default)]
struct Faults {
    all: u32,
    last: u32,
}

/// Deals with the faults of one call.
pub struct Handler {
    mode: Mode,
    pub routine: Routine,
    callback: Addr,
    /// If elements are observed, the faults that the callback has not dealt with.
    unhandled: Option<Faults>,
}

impl Handler {
    /// `changes` is the call's own mode, or 0.
    pub fn new(changes: u32, entry: Entry) -> Self {
        let mode = thread::mode().with(changes);
        let callback = if mode.asks_for(CALLBACK) { thread::callback() } else { Addr::NULL };
        let observes = !callback.is_null() || mode.asks_for(STDERR);
        Self { mode, routine: mode.routine(entry), callback, unhandled: observes.then(Faults::default) }
    }

    /// Whether each element with a fault must be given to [`Self::observe`].
    #[inline]
    pub fn observes(&self) -> bool {
        self.unhandled.is_some()
    }

    pub fn sets_status(&self) -> bool {
        self.mode.sets_status()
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
        let letter = self.routine.dtype.letter();
        let name = self.routine.function.signature().name;
        let _ = write!(&mut context.name[..], "v{letter}{name}");
        context.name_len = name.len() as c_int + 2;
        if !self.callback.is_null() {
            let _uncancellable = Uncancellable::begin();
            // SAFETY: the application gave this address as such a function.
            let answer = unsafe { std::mem::transmute::<*mut c_void, Callback>(self.callback.as_ptr())(&mut context) };
            // Any answer but 0 says that the callback has dealt with the fault, and leaves the results as they are.
            if answer != 0 {
                return;
            }
            incident.results = [0, 1].map(|i| Scalar::new(context.results[i], context.imaginary_results[i]));
        }
        if self.mode.asks_for(STDERR) {
            let kind = match incident.fault {
                fault::DOMAIN => "a domain error",
                fault::SINGULAR => "a singularity",
                fault::OVERFLOW => "an overflow",
                _ => "an underflow",
            };
            print_line(format_args!("Invar: v{letter}{name} met {kind} at element {}", incident.index));
        }
        if let Some(unhandled) = &mut self.unhandled {
            unhandled.all |= incident.fault;
            unhandled.last = incident.fault;
        }
    }

    #[inline]
    pub fn finish(self, outcome: Outcome) {
        if outcome.all != 0 {
            self.report(outcome);
        }
    }

    /// Sets the status, errno and the floating-point flags, for a call that had faults.
    #[cold]
    fn report(self, outcome: Outcome) {
        if self.sets_status() {
            set_status(status_code(outcome.last_fault()));
        }
        let Faults { all, last } = self.unhandled.unwrap_or(Faults { all: outcome.all, last: outcome.last_fault() });
        if last != 0 && self.mode.asks_for(ERRNO) {
            set_errno(if last == fault::DOMAIN { libc::EDOM } else { libc::ERANGE });
        }
        if self.mode.asks_for(EXCEPT) {
            raise_flags(all);
        }
    }
}

/// Raises the floating-point flag of each fault in a set, by a division that has it. So a trap fires if it is enabled.
fn raise_flags(faults: u32) {
    let divisions = [
        (fault::DOMAIN, 0.0, 0.0),
        (fault::SINGULAR, 1.0, 0.0),
        (fault::OVERFLOW, f64::MAX, 0.5),
        (fault::UNDERFLOW, f64::MIN_POSITIVE, f64::MAX),
    ];
    for (fault, top, bottom) in divisions {
        if faults & fault != 0 {
            black_box(black_box(top) / black_box(bottom));
        }
    }
}
