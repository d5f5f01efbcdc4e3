//! Reductions, scans and selections.

use super::outputs::{Counted, Returned};
use super::{array, check_apart, inputs, offsets_array, on_device};
use crate::cpu;
use crate::gpu;
use crate::gpu::Destination;
use crate::problem::{Arrays, Element, Extremes, Fold, Function, Output, Segments, Type};
use invar_base::{Access, Addr, Operand, Result};
use invar_runtime::{Call, Executor};

/// The total of a whole array, into `out`, which is the argument `name`.
///
/// # Safety
/// See the module above.
pub unsafe fn reduce(call: &mut Call, fold: &Fold, arrays: Arrays, name: &'static str) -> Result<()> {
    call.describe(format_args!("n={} type={} accumulator={}", fold.n, fold.transform.a, fold.combine.result));
    let operands = inputs(fold.n, &fold.transform, arrays)?;
    let mut result = Returned::new(call, name, arrays.out, 1, fold.combine.result)?;
    if fold.n == 0 {
        *result.on_host() = *fold.init.unwrap_or(&Element::ZERO);
    } else {
        on_device(call, &[&fold.transform, &fold.combine], operands, |call, [x, y]| {
            let (arrays, device) = (Arrays { x, y, ..Arrays::default() }, call.device());
            match call.executor() {
                // SAFETY: the addresses are host memory of n elements.
                Executor::Cpu => unsafe { cpu::reduce(fold, arrays, result.on_host()) },
                Executor::Gpu(channel) => gpu::reduce(channel, fold, arrays, result.destination(device, false)),
            }
        })?;
    }
    // SAFETY: the caller vouches for the result.
    unsafe { result.deliver(call) }
}

/// # Safety
/// See the module above.
pub unsafe fn extremes(
    call: &mut Call,
    n: usize,
    order: Function,
    which: Extremes,
    x: Addr,
    index: Addr,
) -> Result<()> {
    call.describe(format_args!("n={n} type={}", order.a));
    let x = array("x", x, n, order.a, Access::Read)?;
    let mut result = Returned::new(call, "index", index, which.bytes() / Type::INDEX.size(), Type::INDEX)?;
    if n > 0 {
        on_device(call, &[&order], [x], |call, [x]| {
            let device = call.device();
            match call.executor() {
                // SAFETY: the address is host memory of n elements.
                Executor::Cpu => unsafe { cpu::extremes(n, &order, which, x, result.on_host()) },
                Executor::Gpu(channel) => gpu::extremes(channel, n, order, which, x, result.destination(device, false)),
            }
        })?;
    }
    // SAFETY: the caller vouches for the result.
    unsafe { result.deliver(call) }
}

/// Any fold but the total of a whole array. Totals by key store their number at `count`.
///
/// # Safety
/// See the module above.
pub unsafe fn fold(call: &mut Call, fold: &Fold, arrays: Arrays, count: Addr) -> Result<()> {
    let (n, values) = (fold.n, fold.combine.result);
    call.describe(format_args!("n={n} type={} accumulator={values}", fold.transform.a));
    let [x, y] = inputs(n, &fold.transform, arrays)?;
    let (marks, equal, len) = match fold.segments {
        Segments::Whole => (Operand::nothing(), &fold.combine, n),
        Segments::Keys(ref equal) => (array("keys", arrays.marks, n, equal.a, Access::Read)?, equal, n),
        Segments::Offsets(offsets) => {
            let len = if fold.output == Output::Totals { offsets.count } else { n };
            (offsets_array(arrays.marks, n, offsets)?, &fold.combine, len)
        }
    };
    let functions = [&fold.transform, &fold.combine, equal];
    if let (Segments::Keys(_), Output::Totals) = (fold.segments, fold.output) {
        // SAFETY: the caller vouches for the arrays.
        return unsafe { totals_by_key(call, fold, functions, [x, marks], arrays, count) };
    }
    let out = array("out", arrays.out, len, values, Access::Write)?;
    let (replaceable, others) =
        if fold.output == Output::Totals { (&[][..], [x, marks]) } else { (&[x, y][..], [marks; 2]) };
    check_apart(&out, replaceable, &others)?;
    if n == 0 && marks.footprint.is_empty() {
        return Ok(());
    }
    on_device(call, &functions, [x, y, marks, out], |call, [x, y, marks, out]| {
        let arrays = Arrays { x, y, marks, out, keys_out: Addr::NULL };
        match call.executor() {
            // SAFETY: the addresses are host memory of the lengths above.
            Executor::Cpu => unsafe { cpu::fold(fold, arrays) }.map(|_| ()),
            Executor::Gpu(channel) => gpu::fold(channel, fold, arrays, Destination::InPlace(Addr::NULL)),
        }
    })
}

/// # Safety
/// See the module above.
unsafe fn totals_by_key(
    call: &mut Call,
    fold: &Fold,
    functions: [&Function; 3],
    operands: [Operand; 2],
    arrays: Arrays,
    count: Addr,
) -> Result<()> {
    let mut keys_out = Counted::new("keys_out", arrays.keys_out, fold.n, functions[2].a)?;
    let mut out = Counted::new("out", arrays.out, fold.n, fold.combine.result)?;
    check_apart(&keys_out.first, &[], &operands)?;
    check_apart(&out.first, &[], &[operands[0], operands[1], keys_out.first])?;
    let mut count = Returned::new(call, "count", count, 1, Type::INDEX)?;
    if fold.n > 0 {
        on_device(call, &functions, operands, |call, [x, marks]| {
            let (out_at, keys_at) = (out.open(call, fold.n)?, keys_out.open(call, fold.n)?);
            let arrays = Arrays { x, y: Addr::NULL, marks, out: out_at, keys_out: keys_at };
            let (device, buffered) = (call.device(), out.buffer.is_some() || keys_out.buffer.is_some());
            match call.executor() {
                // SAFETY: the addresses are host memory that holds what is read and written.
                Executor::Cpu => unsafe { cpu::fold(fold, arrays) }.map(|found| count.set_count(found)),
                Executor::Gpu(channel) => gpu::fold(channel, fold, arrays, count.destination(device, buffered)),
            }
        })?;
    }
    // SAFETY: the caller vouches for the outputs.
    unsafe {
        keys_out.close(call, count.count())?;
        out.close(call, count.count())?;
        count.deliver(call)
    }
}

/// Copies the elements of `x` that pass a unary test, or that a binary one finds unlike the one before.
///
/// # Safety
/// See the module above.
pub unsafe fn select(call: &mut Call, n: usize, test: Function, x: Addr, out: Addr, count: Addr) -> Result<()> {
    call.describe(format_args!("n={n} type={}", test.a));
    let (x, mut out) = (array("x", x, n, test.a, Access::Read)?, Counted::new("out", out, n, test.a)?);
    if out.first.addr != x.addr {
        check_apart(&out.first, &[], &[x])?;
    }
    let mut count = Returned::new(call, "count", count, 1, Type::INDEX)?;
    if n > 0 {
        on_device(call, &[&test], [x], |call, [marks]| {
            let (arrays, device) = (Arrays { marks, keys_out: out.open(call, n)?, ..Arrays::default() }, call.device());
            match call.executor() {
                // SAFETY: the addresses are host memory that holds what is read and written.
                Executor::Cpu => unsafe { cpu::select(n, &test, arrays) }.map(|found| count.set_count(found)),
                Executor::Gpu(channel) => {
                    gpu::select(channel, n, test, arrays, count.destination(device, out.buffer.is_some()))
                }
            }
        })?;
    }
    // SAFETY: the caller vouches for the outputs.
    unsafe { out.close(call, count.count()).and_then(|()| count.deliver(call)) }
}
