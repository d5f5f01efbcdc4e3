//! A oneMKL handle on the same arrays as one of ours, for the routines that only oneMKL computes.
//!
//! Calls go to oneMKL's Fortran names. These take everything by reference, so one signature serves them all.

use super::arguments::{MatrixDescr, ROW_MAJOR};
use super::{Code, Entry, HandleArg, SUCCESS};
use crate::mkl::real;
use invar_base::{Access, Addr, Error, Operand, Result, Status, Uncancellable};
use invar_runtime::Call;
use invar_sparse::{Drift, Format, IndexType, Matrix, Mirror, Stored, is_on_device, with_operands};
use std::ffi::{CString, c_void};

const MOST_ARGUMENTS: usize = 11;
/// The caller of a C function removes its arguments, so one that takes fewer may be called as this.
type Function = unsafe extern "C" fn(Addr, Addr, Addr, Addr, Addr, Addr, Addr, Addr, Addr, Addr, Addr) -> Code;

#[derive(Clone, Copy, PartialEq)]
pub enum Argument {
    /// Or an enumeration, or a handle of oneMKL's. On these little-endian machines, it also serves as 32 bits.
    Integer(i64),
    Descr(MatrixDescr),
    /// Host memory.
    Address(Addr),
    /// A handle of ours.
    Handle(&'static str, HandleArg),
    /// In any kind of memory, with at most this many values.
    Values(&'static str, Addr, usize, Access),
}

use Argument::{Address, Descr, Handle, Integer, Values};

/// Calls a routine of oneMKL's.
///
/// # Safety
/// The arguments are the routine's, and are integers, descriptors and host addresses.
unsafe fn invoke(name: &str, arguments: &[Argument]) -> Result<Code> {
    let mkl = real::mkl().ok_or_else(not_loaded)?;
    let name = CString::new(name.to_ascii_uppercase()).expect("a name from the table");
    let function = mkl.symbol(&name).ok_or_else(|| unsupported("its version lacks the function"))?;
    let mut passed = [Addr::NULL; MOST_ARGUMENTS];
    for (slot, argument) in passed.iter_mut().zip(arguments) {
        *slot = match argument {
            Integer(value) => Addr::of(value),
            Descr(descr) => Addr::of(descr),
            Address(addr) => *addr,
            Handle(..) | Values(..) => unreachable!("these are resolved first"),
        };
    }
    let _uncancellable = Uncancellable::begin();
    let [a, b, c, d, e, f, g, h, i, j, k] = passed;
    // SAFETY: the arguments are the routine's, and each Fortran name takes only addresses.
    Ok(unsafe { std::mem::transmute::<*mut c_void, Function>(function.as_ptr())(a, b, c, d, e, f, g, h, i, j, k) })
}

struct Twin {
    handle: Addr,
    mirror: Mirror,
    /// Whether it holds the steps of a QR factorisation, which outlive a change of values.
    factored: bool,
}

impl Twin {
    /// The name of a routine for this matrix's integers, whatever oneMKL's plain names take.
    fn name(stored: &Stored, routine: &str) -> String {
        let wide = stored.index_type == IndexType::I64;
        format!("mkl_sparse_{routine}{}", if wide { "_64" } else { "" })
    }

    fn new(call: &mut Call, matrix: &Matrix) -> Result<Self> {
        let mirror = Mirror::new(call, matrix)?;
        let of = *mirror.stored();
        let mut handle = Addr::NULL;
        let [rows, cols, block, len] = [of.rows, of.cols, of.block, of.len].map(|size| Integer(size as i64));
        let layout = Integer(i64::from(ROW_MAJOR) + i64::from(of.column_major_blocks));
        let starts = Address(of.starts);
        let ends = Address(of.ends);
        let (format, middle) = match of.format {
            Format::Rows if of.block == 1 => ("csr", vec![rows, cols, starts, ends]),
            Format::Rows => ("bsr", vec![layout, rows, cols, block, starts, ends]),
            Format::Columns => ("csc", vec![cols, rows, starts, ends]),
            Format::Coordinates => ("coo", vec![rows, cols, len, starts]),
        };
        let first = [Address(Addr::of(&raw mut handle)), Integer(of.base as i64)];
        let arguments = [&first[..], &middle, &[Address(of.columns), Address(of.values)]].concat();
        let name = Self::name(&of, &format!("{}_create_{format}", of.value_type.letter()));
        // SAFETY: the mirror's arrays are on the host, and live as long as the twin.
        match unsafe { invoke(&name, &arguments)? } {
            SUCCESS => Ok(Self { handle, mirror, factored: false }),
            code => Err(Error::argument("A", format_args!("is refused by oneMKL, with status {code}"))),
        }
    }

    /// Brings the twin up to date with its matrix, or returns false if it must be made again.
    fn catch_up(&mut self, call: &mut Call, matrix: &Matrix) -> Result<bool> {
        match self.mirror.catch_up(call, matrix)? {
            Drift::None => Ok(true),
            Drift::Values => Ok(self.factored),
            Drift::MovedValues(values) if self.factored => {
                let of = self.mirror.stored();
                let name = Self::name(of, &format!("{}_update_values", of.value_type.letter()));
                let no_places = Address(Addr::NULL);
                let arguments = [self.as_argument(), Integer(0), no_places, no_places, Address(values)];
                // SAFETY: with no places, the routine takes a whole array of values, which the mirror now has.
                Ok(unsafe { invoke(&name, &arguments)? } == SUCCESS)
            }
            Drift::MovedValues(_) | Drift::Pattern => Ok(false),
        }
    }

    fn as_argument(&self) -> Argument {
        Integer(self.handle.0 as i64)
    }

    /// The policy decides whether oneMKL copies the matrix, and so whether it sees later edits.
    fn optimize(&self, memory_policy: Option<i32>) {
        if let Some(policy) = memory_policy {
            let name = Self::name(self.mirror.stored(), "set_memory_hint");
            // SAFETY: the routine takes a handle and a policy. Nothing is lost if it fails.
            let _ = unsafe { invoke(&name, &[self.as_argument(), Integer(policy.into())]) };
        }
        self.simple("optimize");
    }

    fn simple(&self, routine: &str) {
        // SAFETY: these routines take just a handle. Nothing is lost if one fails.
        let _ = unsafe { invoke(&Self::name(self.mirror.stored(), routine), &[self.as_argument()]) };
    }
}

impl Drop for Twin {
    fn drop(&mut self) {
        self.simple("destroy");
    }
}

/// A handle's twin, and what a new one must be told. oneMKL may keep copies, so a change to the matrix ends the twin.
#[derive(Default)]
pub struct Slot {
    twin: Option<Twin>,
    hints: Vec<GivenHint>,
    pub memory_policy: Option<i32>,
    optimized: bool,
}

/// A hint that oneMKL has accepted. Its arguments are integers, descriptors and the matrix.
#[derive(PartialEq)]
struct GivenHint {
    routine: &'static str,
    arguments: Vec<Argument>,
}

impl Slot {
    /// The twin, made or brought up to date.
    fn current(&mut self, call: &mut Call, matrix: &Matrix) -> Result<&mut Twin> {
        if let Some(mut twin) = self.twin.take()
            && twin.catch_up(call, matrix)?
        {
            return Ok(self.twin.insert(twin));
        }
        let twin = self.twin.insert(Twin::new(call, matrix)?);
        for hint in &self.hints {
            let resolve = |&argument| if let Handle(..) = argument { twin.as_argument() } else { argument };
            // SAFETY: the routine has taken these arguments before, with an earlier twin.
            unsafe { invoke(hint.routine, &hint.arguments.iter().map(resolve).collect::<Vec<_>>()) }?;
        }
        if self.optimized {
            twin.optimize(self.memory_policy);
        }
        Ok(twin)
    }

    /// Optimizes the twin, if it has been given hints.
    pub fn optimize(&mut self, call: &mut Call, matrix: &Matrix) -> Result<()> {
        if !self.hints.is_empty() {
            let policy = self.memory_policy;
            self.current(call, matrix)?.optimize(policy);
            self.optimized = true;
        }
        Ok(())
    }
}

/// Calls oneMKL's routine of the entry's name. `arguments` is given the description of the matrix `a`.
///
/// # Safety
/// They are the routine's arguments, and each address among them is what oneMKL documents.
pub unsafe fn forward(entry: &Entry, a: HandleArg, arguments: &dyn Fn(&Stored) -> Vec<Argument>) -> Code {
    let mut theirs = SUCCESS;
    let ours = entry.run(&mut |call| {
        let handle = a.get(entry, "A")?;
        let stored = handle.matrix.stored()?;
        real::mkl().ok_or_else(not_loaded)?;
        let given = arguments(&stored);
        let mut operands = Vec::new();
        let resolved = given.iter().map(|&argument| resolve(entry, call, argument, &mut operands));
        let mut passed = resolved.collect::<Result<Vec<_>>>()?;
        with_operands(call, &operands, stored.value_type, &mut |views| {
            let on_device = passed.iter_mut().filter(|argument| matches!(argument, Values(..)));
            on_device.zip(views).for_each(|(argument, view)| *argument = Address(view.addr));
            // SAFETY: these are the routine's arguments, with twins for handles, and every array is now on the host.
            theirs = unsafe { invoke(entry.name, &passed) }?;
            Ok(())
        })?;
        if theirs == SUCCESS && entry.name.to_ascii_lowercase().contains("_hint") {
            let hint = GivenHint { routine: entry.name, arguments: given };
            let hints = &mut handle.twin.lock().hints;
            if !hints.contains(&hint) {
                hints.push(hint);
            }
        }
        Ok(())
    });
    if ours == SUCCESS { theirs } else { ours }
}

/// The argument as oneMKL takes it. Values on a device stay as they are, and are added to the operands to be staged.
fn resolve(entry: &Entry, call: &mut Call, argument: Argument, operands: &mut Vec<Operand>) -> Result<Argument> {
    Ok(match argument {
        Handle(name, handle) => {
            let handle = handle.of_same_width(entry, name)?;
            let mut slot = handle.twin.lock();
            let twin = slot.current(call, &handle.matrix)?;
            twin.factored |= entry.name.to_ascii_lowercase().contains("_qr");
            twin.as_argument()
        }
        Values(name, addr, most, access) if is_on_device(call, addr)? => {
            let region = call.region(addr)?;
            let rest_of_region = region.start.plus(region.bytes).0 - addr.0;
            let bytes = most.saturating_mul(entry.value_type().size()).min(rest_of_region);
            operands.push(Operand::array(name, addr, bytes, 1, access)?);
            argument
        }
        Values(_, addr, ..) => Address(addr),
        Integer(_) | Descr(_) | Address(_) => argument,
    })
}

fn unsupported(reason: &str) -> Error {
    Error::new(Status::Unsupported, format_args!("only oneMKL computes this, and {reason}"))
}

fn not_loaded() -> Error {
    unsupported("the process has not loaded it")
}
