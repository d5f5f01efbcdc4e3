//! oneMKL's compact format, in which a *pack* of matrices has each real of theirs side by side, as the lanes of a register.
//! These routines run on the CPU, and copy any operand that it cannot reach.

use crate::cpu;
use invar_base::{Access, Addr, DataType, Error, Footprint, Operand, Repeat, Result, Scalar, non_negative, try_vec};
use invar_batch::{Setting, too_small};
use invar_host::isa;
use invar_runtime::{Call, Device, Located};

/// The code of the format whose registers have 16 bytes. The next two have 32 and 64.
const NARROWEST_FORMAT: i64 = 181;
const NARROWEST_BYTES: usize = 16;

/// The code of the format that suits the instruction set.
pub fn best_format() -> Result<i32> {
    let bytes = invar_host::by_isa!(isa::selected()?, { avx512: 64, avx2: 32, portable: NARROWEST_BYTES });
    Ok(NARROWEST_FORMAT as i32 + (bytes / NARROWEST_BYTES).ilog2() as i32)
}

/// What all the operands of a call share.
#[derive(Clone, Copy)]
pub struct Format {
    pub(crate) dtype: DataType,
    pub(crate) is_row_major: bool,
    /// The matrices in a pack, and in all.
    pub(crate) lanes: usize,
    pub(crate) count: usize,
}

/// One operand in the compact format.
#[derive(Clone, Copy, Default)]
pub struct Packed {
    pub(crate) name: &'static str,
    pub(crate) addr: Addr,
    /// As it is stored: a row-major matrix is described as its transpose.
    pub(crate) rows: usize,
    pub(crate) columns: usize,
    pub(crate) ld: usize,
}

/// The operands are A and then any others. The last is written, and so is the A of QR.
#[derive(Clone, Copy)]
pub enum Routine {
    Gemm { transa: Setting, transb: Setting, alpha: Scalar, beta: Scalar },
    Trsm { side: Setting, uplo: Setting, trans: Setting, diag: Setting, alpha: Scalar },
    Lu,
    Invert,
    Cholesky { uplo: Setting },
    Qr,
}

/// One matrix that is not packed, where the host can reach it. Its leading dimension is in bytes.
#[derive(Clone, Copy)]
pub(crate) struct Plain {
    pub addr: Addr,
    pub pitch: usize,
}

impl Format {
    pub fn new(dtype: DataType, layout: Setting, format: i64, count: i64) -> Result<Self> {
        let doublings = format - NARROWEST_FORMAT;
        if !(0..3).contains(&doublings) {
            return Err(Error::argument(
                "format",
                format_args!("is {format}, but must be a compact format (181 to 183)"),
            ));
        }
        let lanes = (NARROWEST_BYTES << doublings) / dtype.real().size();
        Ok(Self { dtype, is_row_major: layout == Setting::RowMajor, lanes, count: non_negative("nm", count)? })
    }

    pub(crate) fn packs(&self) -> usize {
        self.count.div_ceil(self.lanes)
    }

    /// The bytes of so many elements of every matrix.
    pub fn bytes(&self, elements: usize) -> usize {
        elements.saturating_mul(self.packs()).saturating_mul(self.lanes * self.dtype.size())
    }

    /// An operand of so many rows and columns. `leading` is its leading dimension, with that argument's name.
    pub fn matrix(
        &self,
        name: &'static str,
        addr: Addr,
        sizes: (usize, usize),
        leading: (&'static str, i64),
    ) -> Result<Packed> {
        let (rows, columns) = if self.is_row_major { (sizes.1, sizes.0) } else { sizes };
        match usize::try_from(leading.1) {
            Ok(ld) if ld >= rows => Ok(Packed { name, addr, rows, columns, ld }),
            _ => Err(too_small(leading.0, leading.1, rows)),
        }
    }

    pub fn list(&self, name: &'static str, addr: Addr, len: usize) -> Packed {
        Packed { name, addr, rows: len, columns: 1, ld: len }
    }

    fn locate(&self, call: &mut Call, packed: &Packed, access: Access) -> Result<Located> {
        let element_bytes = self.lanes * self.dtype.size();
        let lines = packed.columns.saturating_mul(self.packs());
        let elements = if lines == 0 || packed.rows == 0 {
            0
        } else {
            packed.ld.saturating_mul(lines - 1).saturating_add(packed.rows)
        };
        let footprint = Footprint::contiguous(elements.saturating_mul(element_bytes));
        let operand = Operand { name: packed.name, addr: packed.addr, footprint, access }.checked(1)?;
        call.locate_elements(operand, self.dtype.real().size())
    }

    /// # Safety
    /// The operands are valid, have the shapes that the routine demands, and none that it writes overlaps another.
    pub unsafe fn run<const N: usize>(&self, call: &mut Call, routine: Routine, operands: [Packed; N]) -> Result<()> {
        call.describe(format_args!("type={} count={}", self.dtype.letter(), self.count));
        let mut located = [Located::new(Operand::nothing(), invar_runtime::Place::HEAP); N];
        for (index, packed) in operands.iter().enumerate() {
            let is_written = index + 1 == N || matches!(routine, Routine::Qr);
            located[index] = self.locate(call, packed, if is_written { Access::ReadWrite } else { Access::Read })?;
        }
        if located[N - 1].operand.footprint.is_empty() {
            return Ok(());
        }
        call.run_on(Device::Cpu)?;
        call.stage(&located, |_, views| {
            let staged: [_; N] = std::array::from_fn(|index| Packed { addr: views[index].addr, ..operands[index] });
            // SAFETY: the host can reach the views.
            unsafe { cpu::compact::run(self, routine, &staged) }
        })
    }

    /// Copies the matrices that `table` points to into `packed`, or else out of it. `plain` has their leading dimension.
    ///
    /// # Safety
    /// The table has a valid pointer for each matrix, and no matrix that is written overlaps another operand.
    pub unsafe fn convert(&self, call: &mut Call, plain: Packed, packed: Packed, packs: bool) -> Result<()> {
        call.describe(format_args!("type={} count={}", self.dtype.letter(), self.count));
        if self.count == 0 || plain.rows == 0 || plain.columns == 0 {
            return Ok(());
        }
        let table = call.read_control(plain.name, plain.addr, self.count, size_of::<Addr>())?;
        let (size, alignment) = (self.dtype.size(), self.dtype.real().size());
        let pitch = plain.ld.saturating_mul(size);
        // SAFETY: the host can read the table until the call ends.
        let pointer = |entry: usize| unsafe { table.as_ptr::<Addr>().add(entry).read_unaligned() };
        let own = self.locate(call, &packed, if packs { Access::ReadWrite } else { Access::Read })?;
        let is_sound = |addr: Addr| !addr.is_null() && addr.0.is_multiple_of(alignment);
        if !own.misaligned && (0..self.count).map(pointer).all(is_sound) && call.run_on_heap_alone()? {
            // SAFETY: all memory is heap.
            return unsafe {
                cpu::compact::convert(self, &|entry| Plain { addr: pointer(entry), pitch }, packed, packs)
            };
        }

        let inner = Repeat { count: plain.columns, pitch };
        let footprint = Footprint { run: plain.rows * size, inner, outer: Repeat { count: 1, pitch: 0 } };
        let access = if packs { Access::Read } else { Access::Write };
        let mut located = try_vec(self.count + 1)?;
        for entry in 0..self.count {
            let operand = Operand { name: plain.name, addr: pointer(entry), footprint, access }.checked(1)?;
            located.push(call.locate_elements(operand, alignment)?);
        }
        located.push(own);
        call.run_on(Device::Cpu)?;
        call.stage(&located, |_, views| {
            let plain = |entry: usize| Plain { addr: views[entry].addr, pitch: views[entry].inner_pitch };
            // SAFETY: the host can reach the views.
            unsafe { cpu::compact::convert(self, &plain, Packed { addr: views[self.count].addr, ..packed }, packs) }
        })
    }
}
