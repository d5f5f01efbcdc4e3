//! The arguments of every routine but gemm: as an interface gives them, and then on the host, with the checks that
//! the routines share.

use super::arguments::{Form, Integers, ToHost, too_small};
use super::collect::collect;
use super::{Argument, BatchOperand, GemmGroup, Groups, Matrices, ViewGroup};
use invar_base::{Access, Addr, DataType, Error, Result, Threads};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Routine {
    Trsm,
    Gemv,
    Syrk,
    Dgmm,
    Axpy,
    Copy,
    Omatcopy,
    Imatcopy,
    Omatadd,
}

/// A call's arguments under their native names. A routine sets those that it has.
pub struct Arguments {
    pub dtype: DataType,
    pub strided: bool,
    /// Whether oneMKL's rules for an output's stride and a vector's length hold.
    pub classic: bool,
    pub layout: Integers,
    pub side: Integers,
    pub uplo: Integers,
    pub trans: Integers,
    pub transa: Integers,
    pub transb: Integers,
    pub diag: Integers,
    pub m: Integers,
    pub n: Integers,
    pub k: Integers,
    pub alpha: Addr,
    pub beta: Addr,
    pub a: Addr,
    pub lda: Integers,
    pub stride_a: Integers,
    pub b: Addr,
    pub ldb: Integers,
    pub stride_b: Integers,
    pub c: Addr,
    pub ldc: Integers,
    pub stride_c: Integers,
    pub x: Addr,
    pub incx: Integers,
    pub stride_x: Integers,
    pub y: Addr,
    pub incy: Integers,
    pub stride_y: Integers,
    pub group_count: Integers,
    pub group_size: Integers,
    pub batch_size: Integers,
}

impl Arguments {
    /// With none of the others set.
    #[inline]
    #[rustfmt::skip]
    pub const fn new(dtype: DataType, strided: bool, classic: bool) -> Self {
        const NONE: Integers = Integers::Value(0);
        const NULL: Addr = Addr::NULL;
        Self {
            dtype, strided, classic, layout: Integers::Letter(b'C'),
            side: NONE, uplo: NONE, trans: NONE, transa: NONE, transb: NONE, diag: NONE,
            m: NONE, n: NONE, k: NONE, alpha: NULL, beta: NULL,
            a: NULL, lda: NONE, stride_a: NONE, b: NULL, ldb: NONE, stride_b: NONE, c: NULL, ldc: NONE, stride_c: NONE,
            x: NULL, incx: NONE, stride_x: NONE, y: NULL, incy: NONE, stride_y: NONE,
            group_count: NONE, group_size: NONE, batch_size: NONE,
        }
    }
}

/// The output's place among the three operands.
pub(super) const OUTPUT: usize = 2;

/// One operand's arguments, and their names.
#[derive(Clone, Copy)]
struct Given {
    names: &'static [&'static str; 3],
    addr: Addr,
    /// Or the increment.
    ld: Integers,
    stride: Integers,
}

/// A call whose control arrays the host can read, for as long as this lives.
pub struct Signature<'a> {
    pub(super) routine: Routine,
    pub(super) arguments: &'a Arguments,
    pub(super) row_major: bool,
    given: [Given; 3],
    form: Form<3>,
    strides: [&'static str; 3],
    len: usize,
}

/// A group's place in its call.
#[derive(Clone, Copy)]
pub(super) struct Position {
    pub index: usize,
    /// Those of the groups before it.
    pub entries: usize,
}

/// All is inlined, since copying its results from one function to the next would take longer than a small batch does.
impl<'a> Signature<'a> {
    /// # Safety
    /// `to_host` fails, or returns addresses that the host can read while the result lives.
    #[inline(always)]
    pub unsafe fn new(routine: Routine, x: &'a mut Arguments, to_host: &mut impl ToHost) -> Result<Self> {
        x.layout.bring("layout", 1, to_host)?;
        // SAFETY: it was just brought to the host.
        let row_major = unsafe { x.layout.is_row_major() }?;

        let none = Given { names: &[""; 3], addr: Addr::NULL, ld: Integers::Value(1), stride: Integers::Value(0) };
        let a = Given { names: &["a", "lda", "stride_a"], addr: x.a, ld: x.lda, stride: x.stride_a };
        let b = Given { names: &["b", "ldb", "stride_b"], addr: x.b, ld: x.ldb, stride: x.stride_b };
        let c = Given { names: &["c", "ldc", "stride_c"], addr: x.c, ld: x.ldc, stride: x.stride_c };
        let from = Given { names: &["x", "incx", "stride_x"], addr: x.x, ld: x.incx, stride: x.stride_x };
        let to = Given { names: &["y", "incy", "stride_y"], addr: x.y, ld: x.incy, stride: x.stride_y };
        let (mut given, scalars) = match routine {
            Routine::Trsm | Routine::Omatcopy => ([a, none, b], 1),
            Routine::Gemv => ([a, from, to], 2),
            Routine::Syrk => ([a, none, c], 2),
            Routine::Dgmm => ([a, from, c], 0),
            Routine::Axpy => ([from, none, to], 1),
            Routine::Copy => ([from, none, to], 0),
            Routine::Imatcopy => ([a, none, Given { names: &["a", "ldb", "stride_a"], ld: x.ldb, ..a }], 1),
            Routine::Omatadd => ([a, b, c], 2),
        };
        let mut form = if x.strided {
            Form::Strided {
                batch_size: x.batch_size,
                strides: [given[0].stride, given[1].stride, given[2].stride],
                whole_matrices: false,
            }
        } else {
            Form::Groups { group_count: x.group_count, group_size: x.group_size }
        };
        // SAFETY: the caller vouches for `to_host`.
        let len = unsafe { form.group_count(to_host) }?;

        x.side.bring("side", len, to_host)?;
        x.uplo.bring("uplo", len, to_host)?;
        x.trans.bring("trans", len, to_host)?;
        x.transa.bring("transa", len, to_host)?;
        x.transb.bring("transb", len, to_host)?;
        x.diag.bring("diag", len, to_host)?;
        x.m.bring("m", len, to_host)?;
        x.n.bring("n", len, to_host)?;
        x.k.bring("k", len, to_host)?;
        for (name, scalar) in [("alpha", &mut x.alpha), ("beta", &mut x.beta)].into_iter().take(scalars) {
            *scalar = to_host(name, *scalar, len, x.dtype.size())?;
        }
        for given in &mut given {
            given.ld.bring(given.names[1], len, to_host)?;
        }
        let strides = [given[0].names[2], given[1].names[2], given[2].names[2]];
        form.bring(strides, len, to_host)?;
        Ok(Self { routine, arguments: x, row_major, given, form, strides, len })
    }

    /// The argument behind each operand of the groups.
    #[inline(always)]
    pub fn operands(&self) -> [Argument; 3] {
        let argument = |operand: usize| Argument { name: self.given[operand].names[0], addr: self.given[operand].addr };
        [argument(0), argument(1), argument(2)]
    }

    /// Validates every group of a syrk, and adds those that have work to do to `groups`.
    pub fn products(&self, groups: &mut Groups<GemmGroup>, threads: Threads) -> Result<()> {
        // SAFETY: every array is on the host, with `len` items.
        unsafe {
            collect(groups, &self.form, self.len, threads, |index, entries| self.syrk(Position { index, entries }))
        }
    }

    /// The same for any other routine.
    #[inline(always)]
    pub fn views(&self, groups: &mut Groups<ViewGroup>, threads: Threads) -> Result<()> {
        // SAFETY: every array is on the host, with `len` items.
        unsafe {
            collect(groups, &self.form, self.len, threads, |index, entries| self.viewed(Position { index, entries }))
        }
    }

    /// Turns the sizes of a matrix as the caller sees it into those of its column-major storage.
    #[inline(always)]
    pub(super) fn stored(&self, rows: usize, columns: usize) -> (usize, usize) {
        if self.row_major { (columns, rows) } else { (rows, columns) }
    }

    /// # Safety
    /// Here and below, the call has a group at this position.
    #[inline(always)]
    pub(super) unsafe fn count(&self, at: Position) -> Result<usize> {
        // SAFETY: the form is on the host.
        unsafe { self.form.count(at.index, at.entries) }
    }

    /// An operand that the routine does not have.
    #[inline(always)]
    pub(super) fn absent(&self) -> BatchOperand {
        let matrices = self.form.nothing();
        BatchOperand { matrices, rows: 0, columns: 0, ld: 1, access: Access::Read, triangle: None }
    }

    /// A matrix that is stored with these rows and columns.
    #[inline(always)]
    pub(super) unsafe fn matrix(&self, operand: usize, at: Position, stored: (usize, usize)) -> Result<BatchOperand> {
        let Given { names, ld, .. } = self.given[operand];
        // SAFETY: the caller vouches for the position.
        unsafe {
            let ld = ld.leading(names[1], at.index, stored, self.arguments.dtype)?;
            let classic_stride = match self.routine {
                Routine::Trsm | Routine::Syrk => ld.saturating_mul(stored.1).max(1),
                Routine::Dgmm => ld.saturating_mul(stored.1),
                _ => 0,
            };
            self.placed(operand, at, stored, ld, classic_stride)
        }
    }

    /// A vector, and whether its first element is its last in memory. With the increment 0 it has one element.
    #[inline(always)]
    pub(super) unsafe fn vector(&self, operand: usize, at: Position, len: usize) -> Result<(BatchOperand, bool)> {
        let Given { names, ld, .. } = self.given[operand];
        let is_level_one = matches!(self.routine, Routine::Axpy | Routine::Copy);
        // SAFETY: the caller vouches for the position.
        let increment = unsafe { ld.get(at.index) };
        if increment == 0 && !is_level_one {
            return Err(Error::argument(names[1], "is 0, but must not be"));
        }
        let (len, ld) =
            if increment == 0 || len <= 1 { (len.min(1), 1) } else { (len, increment.unsigned_abs() as usize) };
        let span = ld.saturating_mul(len.saturating_sub(1)).saturating_add(len.min(1));
        if span.saturating_mul(self.arguments.dtype.size()) > isize::MAX as usize {
            let complaint = format_args!("is {increment}, which makes a vector larger than the address space");
            return Err(Error::argument(names[1], complaint));
        }
        // SAFETY: as above.
        Ok((unsafe { self.placed(operand, at, (1, len), ld, span.max(is_level_one.into())) }?, increment < 0))
    }

    /// An output is taken to be only written. Under oneMKL's names its stride is at least `classic_stride`.
    #[inline(always)]
    unsafe fn placed(
        &self,
        operand: usize,
        at: Position,
        (rows, columns): (usize, usize),
        ld: usize,
        classic_stride: usize,
    ) -> Result<BatchOperand> {
        let addr = self.given[operand].addr;
        // SAFETY: the form is on the host.
        let matrices = unsafe { self.form.input(operand, self.strides, addr, at.entries) }?;
        if let Matrices::Strided { stride, .. } = matrices
            && (operand == OUTPUT || self.routine == Routine::Imatcopy)
        {
            if self.arguments.classic && stride < classic_stride {
                return Err(too_small(self.strides[operand], stride, classic_stride));
            }
            // SAFETY: as above.
            unsafe { self.form.output(operand, self.strides, addr, at.entries, (rows, columns), ld) }?;
        }
        let access = if operand == OUTPUT { Access::Write } else { Access::Read };
        Ok(BatchOperand { matrices, rows, columns, ld, access, triangle: None })
    }

    /// Refuses imatcopy's matrices if they interleave differently before and after, so that an entry's result would
    /// land on another's input.
    pub(super) fn keep_apart(&self, before: &BatchOperand, after: &BatchOperand, count: usize) -> Result<()> {
        let Matrices::Strided { stride, .. } = before.matrices else { return Ok(()) };
        if count < 2 || before.is_empty() {
            return Ok(());
        }
        let span = |x: &BatchOperand| x.ld * (x.columns - 1) + x.rows;
        let (least, rows) = (span(before).max(span(after)), before.rows.max(after.rows));
        let side_by_side =
            before.ld == after.ld && stride >= rows && (count - 1).saturating_mul(stride) <= before.ld - rows;
        if stride < least && !side_by_side { Err(too_small(self.strides[0], stride, least)) } else { Ok(()) }
    }
}
