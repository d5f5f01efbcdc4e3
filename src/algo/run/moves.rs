//! Algorithms that move or make one element for each index.

use super::argument::{Argument, read_value};
use super::device::on_device;
use crate::gpu::Move;
use crate::problem::{Builtin, Element, Function, Layout, Type};
use crate::{cpu, gpu};
use invar_base::{Access, Addr, Error, Result};
use invar_runtime::{Call, Executor};

/// `x[i] = init + i`. `init` may be null, for 0.
///
/// # Safety
/// The arrays keep the contract of the `run` module.
pub unsafe fn iota(call: &mut Call, n: usize, element: Type, x: Addr, init: Addr) -> Result<()> {
    call.describe(format_args!("n={n} type={element}"));
    if !element.is_ordered() {
        return Err(Error::argument("x_type", format_args!("is {element}, but must be an integer or a real number")));
    }
    let plus = Function::transform(Some(Builtin::Plus.operator()), Type::U64, Some(element), element)?;
    let x = Argument::output("x", x, n, element.layout())?;
    let mut first = Element::ZERO;
    if !init.is_null() {
        // SAFETY: it is one of the arrays that this function's contract covers.
        unsafe { read_value(call, "init", init, element.size(), &mut first) }?;
    }
    if n == 0 {
        return Ok(());
    }
    // SAFETY: `on_device` has staged the array for the executor.
    on_device(call, &[&plus], [&x], |call, [x]| unsafe {
        match call.executor() {
            Executor::Cpu => cpu::iota(element, &first, x.view_mut()),
            Executor::Gpu(channel) => gpu::iota(channel, plus, &first, x.view_mut()),
        }
    })
}

/// A gather or a scatter of `n` elements.
pub struct Mapping {
    pub n: usize,
    pub element: Type,
    /// `I32` or `I64`.
    pub index: Type,
    /// The length of the array that the map's indices lead into.
    pub length: usize,
    pub scatters: bool,
}

/// `out[i] = x[map[i]]`, or `out[map[i]] = x[i]`.
///
/// # Safety
/// The arrays keep the contract of the `run` module. A scatter's map has no index twice.
pub unsafe fn move_by_map(call: &mut Call, mapping: &Mapping, map: Addr, x: Addr, out: Addr) -> Result<()> {
    let &Mapping { n, element, index, length, scatters } = mapping;
    call.describe(format_args!("n={n} type={element} length={length}"));
    let layout = element.layout();
    let map = Argument::input("map", map, n, index.layout())?;
    let x = Argument::input("x", x, if scatters { n } else { length }, layout)?;
    // The places that a scatter leaves out keep their contents.
    let out = if scatters {
        Argument::new("out", out, length, layout, Access::ReadWrite)?
    } else {
        Argument::output("out", out, n, layout)?
    };
    out.check_apart(&[&x, &map])?;
    if n == 0 {
        return Ok(());
    }
    // SAFETY: `on_device` has staged the arrays for the executor, and a scatter's indices differ.
    on_device(call, &[], [&map, &x, &out], |call, [map, x, out]| unsafe {
        match call.executor() {
            Executor::Cpu if scatters => cpu::scatter(map.view(), x.view(), out.view_mut()),
            Executor::Cpu => cpu::gather(map.view(), x.view(), out.view_mut()),
            Executor::Gpu(channel) => {
                let kind = if scatters { Move::Scatter } else { Move::Gather };
                gpu::by_map(channel, kind, map.view(), x.view(), out.view_mut())
            }
        }
    })
}

/// An input, and an output of the same kind that may be that very array.
fn same_or_apart(n: usize, layout: Layout, x: Addr, out: Addr) -> Result<[Argument; 2]> {
    let x = Argument::input("x", x, n, layout)?;
    let out = Argument::output("out", out, n, layout)?;
    out.check_same_or_apart(&[&x])?;
    Ok([x, out])
}

/// `out[i] = x[n - 1 - i]`.
///
/// # Safety
/// The arrays keep the contract of the `run` module.
pub unsafe fn reverse(call: &mut Call, n: usize, element: Type, x: Addr, out: Addr) -> Result<()> {
    call.describe(format_args!("n={n} type={element}"));
    let arrays = same_or_apart(n, element.layout(), x, out)?;
    if n == 0 {
        return Ok(());
    }
    // SAFETY: `on_device` has staged the arrays for the executor.
    on_device(call, &[], arrays.each_ref(), |call, [x, out]| unsafe {
        match call.executor() {
            Executor::Cpu => cpu::reverse(x.view(), out.view_mut()),
            Executor::Gpu(channel) => gpu::reverse(channel, x.view(), out.view_mut()),
        }
    })
}

/// `out[i] = predicate(x[i]) ? *value : x[i]`.
///
/// # Safety
/// The arrays keep the contract of the `run` module.
pub unsafe fn replace(call: &mut Call, n: usize, predicate: Function, x: Addr, out: Addr, value: Addr) -> Result<()> {
    call.describe(format_args!("n={n} type={}", predicate.a()));
    let arrays = same_or_apart(n, predicate.a().layout(), x, out)?;
    let mut replacement = Element::ZERO;
    // SAFETY: it is one of the arrays that this function's contract covers.
    unsafe { read_value(call, "value", value, predicate.a().size(), &mut replacement) }?;
    if n == 0 {
        return Ok(());
    }
    // SAFETY: `on_device` has staged the arrays for the executor.
    on_device(call, &[&predicate], arrays.each_ref(), |call, [x, out]| unsafe {
        match call.executor() {
            Executor::Cpu => cpu::replace(&predicate, &replacement, x.view(), out.view_mut()),
            Executor::Gpu(channel) => gpu::replace(channel, predicate, &replacement, x.view(), out.view_mut()),
        }
    })
}

/// `out[i] = function(x[i], x[i - 1])`, and `out[0] = x[0]`.
///
/// # Safety
/// The arrays keep the contract of the `run` module.
pub unsafe fn adjacent_difference(call: &mut Call, n: usize, function: Function, x: Addr, out: Addr) -> Result<()> {
    call.describe(format_args!("n={n} type={}", function.a()));
    let x = Argument::input("x", x, n, function.a().layout())?;
    let out = Argument::output("out", out, n, x.layout())?;
    out.check_apart(&[&x])?;
    if n == 0 {
        return Ok(());
    }
    // SAFETY: `on_device` has staged the arrays for the executor.
    on_device(call, &[&function], [&x, &out], |call, [x, out]| unsafe {
        if let Executor::Gpu(channel) = call.executor() {
            return gpu::adjacent_difference(channel, function, x.view(), out.view_mut());
        }
        let (x, out) = (x.view(), out.view_mut());
        cpu::transform(&function, x.part(1..n), x.part(0..n - 1), out.part(1..n))?;
        out.at(0).copy_from(x.at(0));
        Ok(())
    })
}
