//! Level-1 sparse BLAS: a compressed vector x, whose element i belongs at `indx[i]` in a full vector y.
//!
//! No argument gives y's length, so the host first reads the indices, and the operand is the part of y that they span.

use crate::problem::level_one::Indexed;
use crate::problem::{Goal, Indexing, RESULT, Reduction, Task, X, Y};
use crate::run::validate_and_run;
use invar_base::{Access, Addr, Error, Result};
use invar_batch::{Argument, Arguments, Entries, Rules, Types};
use invar_runtime::Call;
use std::ops::RangeInclusive;

#[derive(Clone, Copy, PartialEq)]
pub enum Operation {
    Axpyi,
    Doti,
    Dotci,
    Gthr,
    Gthrz,
    Sctr,
    Roti,
}

/// The arguments of one call. Those that the operation lacks are null.
#[derive(Clone, Copy)]
pub struct SparseVector {
    pub operation: Operation,
    pub types: Types,
    /// With a negative number there is nothing to do.
    pub nz: i64,
    pub x: Addr,
    pub indx: Addr,
    /// The index of y's first element.
    pub base: i64,
    pub y: Addr,
    /// axpyi's alpha, or roti's c and s.
    pub scalars: [Addr; 2],
    pub result: Addr,
}

/// The least and the greatest of some integers.
///
/// # Safety
/// The host can read `len` of them.
unsafe fn span<T: Copy + Ord + Into<i64>>(indices: Addr, len: usize) -> RangeInclusive<i64> {
    // SAFETY: the index is below `len`.
    let item = |index: usize| unsafe { indices.as_ptr::<T>().add(index).read_unaligned() };
    let (least, most) = (0..len).map(item).fold((item(0), item(0)), |(least, most), x| (least.min(x), most.max(x)));
    least.into()..=most.into()
}

impl SparseVector {
    /// # Safety
    /// x and `indx` have `nz` items, and y has each element that they name. The scalars and the result are elements.
    pub unsafe fn run(self, call: &mut Call) -> Result<()> {
        let Self { operation, types, x, indx, base, y, .. } = self;
        let len = self.nz.max(0) as usize;
        let indices = call.read_control("indx", indx, len, types.integer_bytes.into())?;
        // SAFETY: the host can read a control array until the call ends.
        let (least, most) = unsafe {
            match types.integer_bytes {
                _ if len == 0 => (base, base - 1),
                4 => span::<i32>(indices, len).into_inner(),
                _ => span::<i64>(indices, len).into_inner(),
            }
        };
        if least < base {
            return Err(Error::argument("indx", format_args!("holds {least}, but indices start at {base}")));
        }
        if len > 0 && y.is_null() {
            return Err(Error::null("y"));
        }

        let unused = [0f64; 2];
        let [alpha, beta] = [0, 1].map(|index| match (operation, index) {
            (Operation::Roti, _) | (Operation::Axpyi, 0) => Argument::address(self.scalars[index]),
            _ => Argument::address(Addr::of(&raw const unused)),
        });
        let spanned = y.plus(((least - base) as usize).wrapping_mul(types.data.size()));
        let [x, indx, y, result] = [x, indx, spanned, self.result].map(Argument::address);
        let [n, m, stride] = [len as i64, (most - least).saturating_add(1), 0].map(Argument::value);
        let list = &mut [n, m, alpha, beta, x, stride, indx, stride, y, stride, result];
        let entries = Entries::Strided { batch_size: Argument::value(1) };
        let difference = |task: &mut Task, _| {
            task.base = least as usize;
            operation.choose_goal(task);
        };
        // SAFETY: the list follows the row, and every index leads to the part of y that it describes.
        unsafe {
            validate_and_run::<Indexed, _>(
                call,
                &mut Arguments { types, rules: Rules::Plain, entries, list },
                &difference,
            )
        }
    }
}

impl Operation {
    fn choose_goal(self, task: &mut Task) {
        use Access::{Read, ReadWrite, Write};
        let (goal, x, y) = match self {
            Self::Doti | Self::Dotci => (Goal::Reduce(Reduction::Dot), Read, Read),
            Self::Axpyi => (Goal::Indexed(Indexing::Add), Read, ReadWrite),
            Self::Gthr => (Goal::Indexed(Indexing::Gather), Write, Read),
            Self::Gthrz => (Goal::Indexed(Indexing::GatherAndClear), Write, ReadWrite),
            Self::Sctr => (Goal::Indexed(Indexing::Scatter), Read, ReadWrite),
            Self::Roti => (Goal::Indexed(Indexing::Rotate), ReadWrite, ReadWrite),
        };
        task.goal = goal;
        task.conjugates_rows = self == Self::Dotci;
        task.operands[X].access = x;
        task.operands[Y].access = y;
        if matches!(goal, Goal::Indexed(_)) {
            task.ignore([RESULT]);
        }
    }
}
