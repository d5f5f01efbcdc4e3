//! Copies and fills, between any kinds of memory.

use crate::{Call, Device, Executor, Located, Needs, Place};
use invar_base::{Access, Addr, Error, Footprint, Operand, Repeat, Result};
use invar_host::memory;

/// `count` items of `size` bytes, which can be streamed.
fn items(name: &'static str, addr: Addr, count: usize, size: usize, access: Access) -> Operand {
    let footprint = Footprint { outer: Repeat { count, pitch: size }, ..Footprint::contiguous(size) };
    Operand { name, addr, footprint, access }
}

/// Heap memory alone never goes to a GPU, and device memory is moved by its owner.
fn choose_device(call: &mut Call, operands: &[Located]) -> Result<()> {
    call.allow_capture();
    let bound = call.bound_device();
    let owner = operands
        .iter()
        .find_map(|located| located.place.owner.filter(|_| !located.place.is_reachable_from(Device::Cpu)));
    match (bound, owner) {
        _ if operands.iter().all(|located| located.place == Place::HEAP) => call.run_on(Device::Cpu),
        (None, Some(owner)) => call.run_on(Device::Gpu(owner)),
        _ => call.run_near(operands, Needs::COPIES).map(|_| ()),
    }
}

/// # Safety
/// `dst` and `src` hold `bytes`, and stay valid as the lifetime rule demands.
pub unsafe fn copy(call: &mut Call, dst: Addr, src: Addr, bytes: usize) -> Result<()> {
    call.describe(format_args!("bytes={bytes}"));
    let to = items("dst", dst, bytes, 1, Access::Write).checked(1)?;
    let from = items("src", src, bytes, 1, Access::Read).checked(1)?;
    if bytes == 0 || dst == src {
        return Ok(());
    }
    if dst.0.abs_diff(src.0) < bytes {
        return Err(Error::argument("dst", "overlaps src"));
    }
    let operands = [call.locate(to)?, call.locate(from)?];
    choose_device(call, &operands)?;
    // SAFETY: the caller's promise.
    unsafe { copy_located(call, operands, bytes) }
}

/// Copies from one of the call's temporaries to the argument `name`. The call stays on its device, since leaving it
/// would give the temporaries back.
///
/// # Safety
/// As for [`copy`].
pub unsafe fn copy_out(call: &mut Call, name: &'static str, dst: Addr, src: Addr, bytes: usize) -> Result<()> {
    if bytes == 0 {
        return Ok(());
    }
    let to = call.locate(items(name, dst, bytes, 1, Access::Write).checked(1)?)?;
    let from = Located::new(items("scratch", src, bytes, 1, Access::Read), call.local_place());
    // SAFETY: the caller's promise.
    unsafe { copy_located(call, [to, from], bytes) }
}

unsafe fn copy_located(call: &mut Call, operands: [Located; 2], bytes: usize) -> Result<()> {
    call.stream(bytes, operands, |call, bytes, [dst, src]| match call.executor() {
        // SAFETY: the views are host memory of this many bytes, and do not overlap.
        Executor::Cpu => unsafe { memory::copy(dst.addr, src.addr, bytes.len()) },
        // SAFETY: the views are the call's staged operands, of this many bytes.
        Executor::Gpu(channel) => unsafe { channel.copy(dst.addr, src.addr, bytes.len()) },
    })
}

/// # Safety
/// `pattern` holds `size` bytes, and `dst` holds `count` of those and stays valid as the lifetime rule demands.
pub unsafe fn fill(call: &mut Call, dst: Addr, pattern: Addr, size: usize, count: usize) -> Result<()> {
    call.describe(format_args!("pattern_size={size} count={count}"));
    if ![1, 2, 4, 8, 16].contains(&size) {
        return Err(Error::argument("pattern_size", format_args!("is {size}, but must be 1, 2, 4, 8 or 16")));
    }
    let dst = items("dst", dst, count, size, Access::Write).checked(size.min(4))?;
    if count == 0 {
        return Ok(());
    }
    let mut copy = [0u8; 16];
    let pattern = call.read_control("pattern", pattern, 1, size)?;
    // SAFETY: the host can read `size` bytes there, which is at most 16.
    unsafe { copy.as_mut_ptr().copy_from_nonoverlapping(pattern.as_ptr(), size) };
    let dst = [call.locate(dst)?];
    choose_device(call, &dst)?;
    call.stream(count, dst, |call, items, [dst]| match call.executor() {
        // SAFETY: the view is host memory of this many items.
        Executor::Cpu => unsafe { memory::fill(dst.addr, &copy[..size], items.len()) },
        // SAFETY: the view is the call's staged operand, of this many aligned items.
        Executor::Gpu(channel) => unsafe { channel.fill(dst.addr, &copy[..size], items.len()) },
    })
}
