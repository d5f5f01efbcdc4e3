//! The calls that `libinvar_blas` passes on: BLAS's plain names, in C and in Fortran.
//!
//! A call comes as *words*: the row's parameters that the name has, in order, and then the address for a function's result. A
//! floating-point number is given by its address.

use super::blas::{COLUMN_MAJOR, Width};
use super::{Family, run, xerbla};
use invar_base::boundary::catch_panic;
use invar_base::loader::Object;
use invar_base::settings::{self, DeviceChoice, Warning};
use invar_base::{Addr, DataType, Lazy, libraries, print_line};
use invar_batch::row::{Kind, Parameter, Routine};
use invar_batch::{Argument, Arguments, Entries, EntryPoint, Rules, Types, run_with_late_scalars};
use invar_runtime::{Device, Place, Queue, allocations};
use libc::{c_char, c_void};
use smallvec::SmallVec;
use std::ffi::CStr;
use std::ptr::NonNull;

/// The most parameters in a row that has a plain name.
const MOST_PARAMETERS: usize = 20;
/// `INVAR_DEVICE=gpu` takes a heap call of level 3 if each element that crosses the bus serves so many multiply-adds.
const LARGE_REUSE: f64 = 160.0;

pub struct PlainRoutine {
    pub row: &'static Routine,
    pub run: EntryPoint,
}

/// The start of `route` in `src/shims/blas/route.h`.
#[repr(C)]
struct Route {
    name: *const c_char,
    routine: &'static PlainRoutine,
    behind: Option<NonNull<c_void>>,
    letter: u8,
    is_fortran: bool,
    is_wide: bool,
    behind_is_wide: bool,
}

/// # Safety
/// `row` is a C string.
pub unsafe fn find(routines: &'static [PlainRoutine], row: Addr) -> Addr {
    // SAFETY: the caller vouches for the string.
    let row = unsafe { CStr::from_ptr(row.as_ptr()) }.to_bytes();
    routines.iter().find(|routine| routine.row.name.as_bytes() == row).map_or(Addr::NULL, |routine| Addr::of(routine))
}

/// Keeps the library that has this routine loaded, and returns whether there is a routine.
///
/// # Safety
/// The address is null, or in a library that is loaded.
pub unsafe fn keep_library(routine: Addr) -> bool {
    NonNull::new(routine.as_ptr()).is_some_and(|routine| catch_panic(|| libraries::keep(routine)).is_ok())
}

/// Whether `INVAR_DENSE_BLAS` asks for Invar's own kernels even on the heap.
pub fn keeps_every_call() -> bool {
    static WARNING: Warning = Warning::new();
    static VALUE: Lazy<bool> = Lazy::new(|| {
        let value = std::env::var("INVAR_DENSE_BLAS").unwrap_or_default().trim().to_ascii_lowercase();
        if !["", "auto", "invar"].contains(&value.as_str()) {
            WARNING.give(&settings::invalid("INVAR_DENSE_BLAS", "auto or invar"));
        }
        value == "invar"
    });
    catch_panic(|| *VALUE).unwrap_or(false)
}

/// One call.
struct Words<'a> {
    route: &'a Route,
    words: *const i64,
    width: Width,
}

impl Words<'_> {
    fn name(&self) -> &'static CStr {
        // SAFETY: a route's name is a string literal, in a library that is never unloaded.
        unsafe { CStr::from_ptr(self.route.name) }
    }

    #[inline(always)]
    fn is_given(&self, parameter: &Parameter) -> bool {
        match parameter.kind {
            Kind::Layout => !self.route.is_fortran,
            Kind::Stride => false,
            Kind::Size => parameter.name != "base",
            _ => true,
        }
    }

    /// The parameters that the name has, with their words.
    fn given(&self) -> impl Iterator<Item = (&'static Parameter, i64)> {
        let given = self.route.routine.row.parameters.iter().filter(|parameter| self.is_given(parameter));
        // SAFETY: there is a word for each of them.
        given.enumerate().map(|(index, parameter)| (parameter, unsafe { self.words.add(index).read() }))
    }

    fn is_all_on_heap(&self) -> bool {
        let is_address = |parameter: &Parameter| {
            self.route.is_fortran || matches!(parameter.kind, Kind::Scalar | Kind::RealScalar | Kind::Data)
        };
        let mut addresses =
            self.given().filter(|(parameter, _)| is_address(parameter)).map(|(_, word)| Addr(word as usize));
        // Fortran's many scalars are mostly on one page.
        let mut last_page = usize::MAX;
        addresses.all(|addr| {
            std::mem::replace(&mut last_page, addr.0 >> 12) == last_page
                || allocations::place_of(addr).is_ok_and(|place| place == Place::HEAP)
        })
    }

    /// The integers, with their names.
    ///
    /// # Safety
    /// All the arguments are on the heap.
    unsafe fn integers(&self) -> impl Iterator<Item = (&'static str, i64)> {
        let integers =
            self.given().filter(|(parameter, _)| matches!(parameter.kind, Kind::Size | Kind::Length | Kind::Step));
        // SAFETY: Fortran passes the address of an integer of the name's width.
        integers.map(|(parameter, word)| unsafe {
            let addr = Addr(word as usize);
            let value = match self.width {
                _ if !self.route.is_fortran => self.width.integer(word),
                Width::Lp64 => addr.as_ptr::<i32>().read_unaligned().into(),
                Width::Ilp64 => addr.as_ptr::<i64>().read_unaligned(),
            };
            (parameter.name, value)
        })
    }

    /// Whether it is of level 3, and has enough arithmetic to repay its trip to a GPU.
    ///
    /// # Safety
    /// As for [`Self::integers`].
    unsafe fn is_large(&self) -> bool {
        let row = self.route.routine.row;
        if !row.parameters.iter().any(|parameter| matches!(parameter.name, "ldb" | "ldc")) {
            return false;
        }
        // SAFETY: this function has the same contract.
        let size = |wanted| unsafe { self.integers() }.find(|&(name, _)| name == wanted).map(|(_, value)| value as f64);
        let n = size("n").unwrap_or(0.0);
        let m = size("m").unwrap_or(n);
        // A square A is at least as large as the shorter side.
        let k = size("k").unwrap_or(m.min(n));
        m.min(n).min(k) > 0.0 && m * n * k >= LARGE_REUSE * (m * n + m * k + n * k)
    }

    /// Whether the BLAS behind should have it.
    fn goes_behind(&self) -> bool {
        if !Queue::classic_is_plain() && !self.is_all_on_heap() {
            return false;
        }
        let narrows = self.route.is_wide && !self.route.behind_is_wide;
        let asks_for_gpu = matches!(settings::device(), Ok(Some(DeviceChoice::AnyGpu | DeviceChoice::Gpu(_))));
        // SAFETY: all the arguments are on the heap.
        unsafe {
            let is_too_wide = narrows && self.integers().any(|(_, value)| i32::try_from(value).is_err());
            !(is_too_wide || asks_for_gpu && self.is_large() && Device::default_gpu().is_ok())
        }
    }

    #[cold]
    fn trace(&self, behind: NonNull<c_void>) {
        let Some(library) = Object::holding(behind) else { return };
        // SAFETY: the library is loaded, since the call is about to go to it.
        let path = unsafe { library.path() }.to_string_lossy();
        print_line(format_args!(
            "invar: {} behind={}",
            self.name().to_string_lossy(),
            path.rsplit('/').next().unwrap_or_default()
        ));
    }

    #[inline(always)]
    fn argument(&self, parameter: &Parameter, word: i64) -> Argument {
        let addr = Addr(word as usize);
        match parameter.kind {
            Kind::Scalar | Kind::RealScalar | Kind::Data => Argument::address(addr),
            Kind::Layout | Kind::Choice(_) if self.route.is_fortran => Argument::letters(addr),
            Kind::Layout | Kind::Choice(_) => Argument::value((word as i32).into()),
            _ if self.route.is_fortran => self.width.array(addr),
            _ => self.width.value(word),
        }
    }

    /// # Safety
    /// The arguments are valid as BLAS documents them.
    unsafe fn compute(&self) {
        let &PlainRoutine { row, run: entry_point } = self.route.routine;
        let mut list = [Argument::ABSENT; MOST_PARAMETERS];
        let mut next = self.words;
        for (argument, parameter) in list.iter_mut().zip(row.parameters) {
            if self.is_given(parameter) {
                // SAFETY: there is a word for each parameter that is given.
                *argument = self.argument(parameter, unsafe { next.read() });
                next = next.wrapping_add(1);
            } else if parameter.kind == Kind::Layout {
                *argument = COLUMN_MAJOR;
            } else if parameter.kind == Kind::Size {
                // Fortran counts positions from 1.
                *argument = Argument::value(self.route.is_fortran.into());
            }
        }
        let data = match self.route.letter {
            b's' => DataType::F32,
            b'd' => DataType::F64,
            b'c' => DataType::C32,
            _ => DataType::C64,
        };
        let types = Types { data, integer_bytes: self.width.bytes() };
        let entries = Entries::Strided { batch_size: Argument::value(1) };
        let arguments = &mut Arguments { types, rules: Rules::Plain, entries, list: &mut list };
        // SAFETY: the name is ASCII. The list follows the row, and BLAS demands of the arguments all that an entry point does.
        let outcome = unsafe {
            let name = std::str::from_utf8_unchecked(self.name().to_bytes());
            run(Family::Blas, name, |call| run_with_late_scalars(call, row, arguments, entry_point))
        };
        if let Err(error) = outcome {
            let position = xerbla::info(
                error,
                &self.given().map(|(parameter, _)| parameter.name).collect::<SmallVec<[_; MOST_PARAMETERS]>>(),
            );
            xerbla::report_plain(self.name(), position);
        }
    }
}

/// Computes a call, or returns false if it is for the BLAS behind.
///
/// # Safety
/// The route is bound, and the words are those of a call by its name.
pub unsafe fn serve(route: Addr, words: Addr) -> bool {
    // SAFETY: a route that is bound no longer changes.
    let route = unsafe { &*route.as_ptr::<Route>() };
    let call = Words { route, words: words.as_ptr(), width: if route.is_wide { Width::Ilp64 } else { Width::Lp64 } };
    if let Some(behind) = route.behind
        && catch_panic(|| call.goes_behind()).unwrap_or(false)
    {
        if settings::verbose() {
            let _ = catch_panic(|| call.trace(behind));
        }
        return false;
    }
    // SAFETY: this function has the same contract.
    unsafe { call.compute() };
    true
}
