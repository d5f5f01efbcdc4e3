//! A oneMKL handle on the same arrays as one of ours, for the routines that only oneMKL computes.
//!
//! Calls go to oneMKL's Fortran names. These take everything by reference, so one signature serves them all.

use super::arguments::{MatrixDescr, ROW_MAJOR};
use super::{Code, Entry, SUCCESS};
use crate::mkl::behind;
use invar_base::{Access, Addr, Error, Operand, Result, Status, Uncancellable};
use invar_runtime::Call;
use invar_sparse::problem::IndexType;
use invar_sparse::problem::spblas::{Format, Stored};
use invar_sparse::run::spblas::{Drift, Matrix, Mirror, is_on_device, with_operands};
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
    Handle(&'static str, Addr),
    /// In any kind of memory, with at most this many values.
    Values(&'static str, Addr, usize, Access),
}

use Argument::{Address, Descr, Handle, Integer, Values};

/// The first three kinds of argument are passed.
unsafe fn invoke(name: &str, arguments: &[Argument]) -> Result<Code> {
    let unsupported = |reason| Error::new(Status::Unsupported, format_args!("only oneMKL computes this, and {reason}"));
    let mkl = behind::mkl().ok_or_else(|| unsupported("the process has not loaded it"))?;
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
    // SAFETY: the caller vouches for the arguments, and each Fortran name takes only addresses.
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

    unsafe fn new(call: &mut Call, matrix: &Matrix) -> Result<Self> {
        // SAFETY: the caller's promise.
        let mirror = unsafe { Mirror::new(call, matrix)? };
        let (of, mut handle) = (mirror.stored, Addr::NULL);
        let [rows, cols, block, len] = [of.rows, of.cols, of.block, of.len].map(|size| Integer(size as i64));
        let layout = Integer(i64::from(ROW_MAJOR) + i64::from(of.column_major_blocks));
        let (starts, ends) = (Address(of.starts), Address(of.ends));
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
    unsafe fn catch_up(&mut self, call: &mut Call, matrix: &Matrix) -> Result<bool> {
        // SAFETY: the caller's promise.
        match unsafe { self.mirror.catch_up(call, matrix)? } {
            Drift::None => Ok(true),
            Drift::Values => Ok(self.factored),
            Drift::MovedValues(values) if self.factored => {
                let of = &self.mirror.stored;
                let name = Self::name(of, &format!("{}_update_values", of.value_type.letter()));
                let no_places = Address(Addr::NULL);
                let arguments = [Handle("A", Addr::NULL), Integer(0), no_places, no_places, Address(values)];
                // SAFETY: with no places, the routine takes a whole array of values, which the mirror now has.
                Ok(unsafe { self.tell(&name, &arguments)? } == SUCCESS)
            }
            Drift::MovedValues(_) | Drift::Pattern => Ok(false),
        }
    }

    /// Calls a routine whose arguments are integers, descriptors and this matrix.
    unsafe fn tell(&self, name: &str, arguments: &[Argument]) -> Result<Code> {
        let own =
            |&argument: &Argument| if let Handle(..) = argument { Integer(self.handle.0 as i64) } else { argument };
        // SAFETY: the caller's promise.
        unsafe { invoke(name, &arguments.iter().map(own).collect::<Vec<_>>()) }
    }

    /// The policy decides whether oneMKL copies the matrix, and so whether it sees later edits.
    fn optimize(&self, memory_policy: Option<i32>) {
        if let Some(policy) = memory_policy {
            let name = Self::name(&self.mirror.stored, "set_memory_hint");
            // SAFETY: the routine takes a handle and a policy. Nothing is lost if it fails.
            let _ = unsafe { self.tell(&name, &[Handle("A", Addr::NULL), Integer(policy.into())]) };
        }
        self.simple("optimize");
    }

    fn simple(&self, routine: &str) {
        // SAFETY: these routines take just a handle. Nothing is lost if one fails.
        let _ = unsafe { self.tell(&Self::name(&self.mirror.stored, routine), &[Handle("A", Addr::NULL)]) };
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
    hints: Vec<(&'static str, Vec<Argument>)>,
    pub memory_policy: Option<i32>,
    optimized: bool,
}

impl Slot {
    unsafe fn current(&mut self, call: &mut Call, matrix: &Matrix) -> Result<&mut Twin> {
        // SAFETY: the caller's promise; the hints are those that were given for this handle.
        unsafe {
            if let Some(mut twin) = self.twin.take() {
                self.twin = twin.catch_up(call, matrix)?.then_some(twin);
            }
            match &mut self.twin {
                Some(twin) => Ok(twin),
                empty => {
                    let twin = empty.insert(Twin::new(call, matrix)?);
                    self.hints.iter().try_for_each(|(name, arguments)| twin.tell(name, arguments).map(drop))?;
                    if self.optimized {
                        twin.optimize(self.memory_policy);
                    }
                    Ok(twin)
                }
            }
        }
    }

    /// Optimizes the twin, if it has been given hints.
    pub unsafe fn optimize(&mut self, call: &mut Call, matrix: &Matrix) -> Result<()> {
        if !self.hints.is_empty() {
            let policy = self.memory_policy;
            // SAFETY: the caller's promise.
            unsafe { self.current(call, matrix)?.optimize(policy) };
            self.optimized = true;
        }
        Ok(())
    }
}

/// Calls oneMKL's routine of the entry's name. `arguments` is given the description of the matrix `a`.
pub unsafe fn forward(entry: &Entry, a: Addr, arguments: &dyn Fn(&Stored) -> Vec<Argument>) -> Code {
    let mut code = SUCCESS;
    // SAFETY: the caller's promise. Each argument is on the host by the time that oneMKL is called.
    let ours = entry.run(&mut |call| unsafe {
        let (handle, is_hint) = (entry.handle("A", a)?, entry.name.to_ascii_lowercase().contains("_hint"));
        let given = arguments(&handle.matrix.stored());
        if behind::mkl().is_none() {
            return invoke(entry.name, &[]).map(drop);
        }
        let (mut passed, mut operands) = (given.clone(), Vec::new());
        for argument in &mut passed {
            match *argument {
                Handle(name, addr) => {
                    let handle = entry.handle(name, addr)?;
                    entry.check_width(name, &handle.matrix)?;
                    let mut slot = handle.twin.lock();
                    let twin = slot.current(call, &handle.matrix)?;
                    twin.factored |= entry.name.to_ascii_lowercase().contains("_qr");
                    *argument = Integer(twin.handle.0 as i64);
                }
                Values(name, addr, len, access) if is_on_device(call, addr)? => {
                    let (region, wanted) = (call.region(addr)?, len.saturating_mul(entry.value_type().size()));
                    operands.push(Operand::array(
                        name,
                        addr,
                        wanted.min(region.start.plus(region.bytes).0 - addr.0),
                        1,
                        access,
                    )?);
                }
                Values(_, addr, ..) => *argument = Address(addr),
                _ => {}
            }
        }
        with_operands(call, &operands, handle.matrix.stored().value_type, &mut |views| {
            let staged = passed.iter_mut().filter(|argument| matches!(argument, Values(..)));
            staged.zip(views).for_each(|(argument, view)| *argument = Address(view.addr));
            invoke(entry.name, &passed).map(|theirs| code = theirs)
        })?;
        let (hints, hint) = (&mut handle.twin.lock().hints, (entry.name, given));
        if is_hint && code == SUCCESS && !hints.contains(&hint) {
            hints.push(hint);
        }
        Ok(())
    });
    if ours == SUCCESS { code } else { ours }
}
