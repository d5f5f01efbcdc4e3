//! A shortcut for plain calls of level 1 on short vectors of adjacent elements, whose arithmetic takes less time than validating
//! and scheduling a batch does. The results have the same bits.
//!
//! Each routine here is a [`Shortcut`], under the name of its row. [`crate::table::WITH_SHORTCUTS`] lists them.

#![allow(clippy::missing_safety_doc, reason = "`Shortcut` states it once")]

use crate::cpu::{Kernels, Line, Map, Plain};
use crate::problem::{Pairing, Reduction};
use invar_base::{Addr, Scalar};
use invar_batch::{Argument, Types};
use invar_host::isa;

/// Computes a call, or returns `None` with nothing written if it is not a short one or has a bad argument.
///
/// # Safety
/// As for an entry point, where all memory is heap and no earlier work is unfinished.
pub type Shortcut = unsafe fn(Types, &[Argument]) -> Option<()>;

/// A longer vector is worth sharing among threads.
const MOST_BYTES: usize = 64 << 10;

struct Short {
    types: Types,
    kernels: &'static Kernels,
    n: usize,
}

impl Short {
    #[inline(always)]
    fn new(types: Types, n: Argument) -> Option<Self> {
        let n = usize::try_from(n.as_value()?)
            .ok()
            .filter(|&n| n > 0 && n <= MOST_BYTES && n * types.data.size() <= MOST_BYTES)?;
        Some(Self { types, kernels: Kernels::of(isa::selected().ok()?, types.data), n })
    }

    #[inline(always)]
    fn address(&self, argument: Argument) -> Option<Addr> {
        aligned(argument, self.types.data.real().size())
    }

    #[inline(always)]
    fn vector(&self, start: Argument, increment: Argument) -> Option<Line> {
        (increment.as_value()? == 1).then_some(Line { start: self.address(start)?, step: self.types.data.size() })
    }

    #[inline(always)]
    unsafe fn real(&self, argument: Argument, part: usize) -> Option<f64> {
        let addr = self.address(argument)?;
        let is_single = self.types.data.real().size() == size_of::<f32>();
        // SAFETY: the argument is a scalar that has this part.
        Some(unsafe {
            if is_single { addr.as_ptr::<f32>().add(part).read().into() } else { addr.as_ptr::<f64>().add(part).read() }
        })
    }

    #[inline(always)]
    unsafe fn scalar(&self, argument: Argument) -> Option<Scalar> {
        // SAFETY: a scalar has the parts of the call's type.
        unsafe {
            Some(Scalar::new(
                self.real(argument, 0)?,
                if self.types.data.is_complex() { self.real(argument, 1)? } else { 0.0 },
            ))
        }
    }

    /// A scalar of which no routine makes a special case.
    #[inline(always)]
    unsafe fn ordinary(&self, argument: Argument) -> Option<Scalar> {
        // SAFETY: this function has the same contract.
        unsafe { self.scalar(argument) }.filter(|&value| value != Scalar::ZERO && value != Scalar::ONE)
    }

    #[inline(always)]
    unsafe fn sum(&self, reduction: Reduction, conjugates: bool, [x, y]: [Line; 2], result: Argument) -> Option<()> {
        let vectors = Plain { reduction, conjugates, starts: [x.start, y.start], len: self.n };
        // SAFETY: the vectors have so many elements, and the result has the reduction's type.
        unsafe { (self.kernels.short_sum)(&vectors, self.address(result)?) }
    }

    #[inline(always)]
    unsafe fn map(&self, map: Map, [x, y]: [Line; 2]) -> Option<()> {
        // SAFETY: the vectors have so many elements.
        unsafe { (self.kernels.short_map)(&map, x.start, y.start, self.n) };
        Some(())
    }

    #[inline(always)]
    unsafe fn pair(&self, pairing: Pairing, scalars: [Scalar; 2], lines: [Line; 3]) -> Option<()> {
        // SAFETY: the vectors have so many elements.
        unsafe { (self.kernels.pairs)(pairing, &scalars, &lines, 0..self.n) };
        Some(())
    }
}

#[inline(always)]
fn aligned(argument: Argument, alignment: usize) -> Option<Addr> {
    // No vector that starts in the lower half of the addresses can run past their end.
    Some(argument.addr()).filter(|addr| addr.0 as isize > 0 && addr.0 & (alignment - 1) == 0)
}

/// Defines shortcuts. Each names its row's parameters, and has a `Short` of its `n`.
macro_rules! shortcuts {
    ($($name:ident($call:ident, $($parameter:pat),*) $body:block)*) => {$(
        pub unsafe fn $name(types: Types, list: &[Argument]) -> Option<()> {
            let &[n, $($parameter),*] = list else { return None };
            let $call = Short::new(types, n)?;
            // SAFETY: the arguments are valid, and on the heap.
            unsafe { $body }
        }
    )*};
}

shortcuts! {
    asum(call, x, incx, _, result) { call.sum(Reduction::AbsoluteSum, false, [call.vector(x, incx)?; 2], result) }
    nrm2(call, x, incx, _, result) { call.sum(Reduction::Norm, false, [call.vector(x, incx)?; 2], result) }
    dot(call, x, incx, _, y, incy, _, result) {
        call.sum(Reduction::Dot, false, [call.vector(x, incx)?, call.vector(y, incy)?], result)
    }
    dotc(call, x, incx, _, y, incy, _, result) {
        call.sum(Reduction::Dot, true, [call.vector(x, incx)?, call.vector(y, incy)?], result)
    }
    iamax(call, x, incx, _, result, base) { find(&call, call.vector(x, incx)?, true, result, base) }
    iamin(call, x, incx, _, result, base) { find(&call, call.vector(x, incx)?, false, result, base) }

    axpy(call, alpha, x, incx, _, y, incy, _) {
        let alpha = call.scalar(alpha).filter(|&alpha| alpha != Scalar::ZERO)?;
        call.map(Map::Add(alpha), [call.vector(x, incx)?, call.vector(y, incy)?])
    }
    axpby(call, alpha, x, incx, _, beta, y, incy, _) {
        let alpha = call.scalar(alpha).filter(|&alpha| alpha != Scalar::ZERO)?;
        call.map(Map::Combine(alpha, call.ordinary(beta)?), [call.vector(x, incx)?, call.vector(y, incy)?])
    }
    scal(call, alpha, x, incx, _) { call.map(Map::Scale(call.ordinary(alpha)?), [call.vector(x, incx)?; 2]) }
    copy(call, x, incx, _, y, incy, _) {
        let (x, y) = (call.vector(x, incx)?, call.vector(y, incy)?);
        y.at::<u8>(0).copy_from(x.at(0), call.n * x.step);
        Some(())
    }

    scal_real(call, alpha, x, incx, _) {
        let alpha = call.real(alpha, 0).filter(|&alpha| alpha != 1.0)?;
        call.pair(Pairing::RealScale, [alpha.into(); 2], [call.vector(x, incx)?; 3])
    }
    swap(call, x, incx, _, y, incy, _) {
        let (x, y) = (call.vector(x, incx)?, call.vector(y, incy)?);
        call.pair(Pairing::Swap, [Scalar::ONE; 2], [x, y, y])
    }
    rot(call, x, incx, _, y, incy, _, c, s) {
        let (x, y) = (call.vector(x, incx)?, call.vector(y, incy)?);
        call.pair(Pairing::Rotate, [call.real(c, 0)?.into(), call.real(s, 0)?.into()], [x, y, y])
    }
    rot_complex(call, x, incx, _, y, incy, _, c, s) {
        let (x, y) = (call.vector(x, incx)?, call.vector(y, incy)?);
        call.pair(Pairing::RotateByComplex, [call.real(c, 0)?.into(), call.scalar(s)?], [x, y, y])
    }
    rotm(call, x, incx, _, y, incy, _, param, _) {
        let (x, y) = (call.vector(x, incx)?, call.vector(y, incy)?);
        call.pair(Pairing::RotateByMatrix, [Scalar::ONE; 2], [x, y, Line { start: call.address(param)?, ..x }])
    }
}

#[inline(always)]
unsafe fn find(call: &Short, x: Line, wants_largest: bool, result: Argument, base: Argument) -> Option<()> {
    let base = base.as_value().filter(|base| (0..=1).contains(base))?;
    let result = aligned(result, call.types.integer_bytes.into())?;
    // SAFETY: the vector has so many elements, and the result is an integer of the call's size.
    unsafe {
        let position = (call.kernels.find)(x, 0..call.n, wants_largest).tag + base as u64;
        if call.types.integer_bytes == 4 {
            result.as_ptr::<u32>().write(position as u32)
        } else {
            result.as_ptr::<u64>().write(position)
        }
    }
    Some(())
}
