//! Packing by indices or by a mask.
//!
//! The selector is read on the host, since it decides what the call touches. The call runs where the spread array is,
//! so that the gaps in that are never copied.

use crate::gpu;
use crate::problem::{Array, Pack, SKIPPED, Selection};
use invar_base::{Access, Addr, Error, Operand, Result, try_vec};
use invar_runtime::memory;
use invar_runtime::{Attempt, Call, Device, Executor, Located};

/// The places that a selector chooses, in order.
///
/// # Safety
/// The host can read the selector at `selector`.
unsafe fn places(pack: &Pack, selector: Addr) -> impl Iterator<Item = i64> + Clone {
    (0..pack.n).filter_map(move |i| {
        // SAFETY: the caller's promise.
        let value = unsafe {
            if pack.wide {
                selector.as_ptr::<i64>().add(i).read_unaligned()
            } else {
                selector.as_ptr::<i32>().add(i).read_unaligned().into()
            }
        };
        if pack.selection == Selection::Indices { Some(value) } else { (value != 0).then_some(i as i64) }
    })
}

/// Of the elements that go to one place, skips all but the last.
fn skip_overwritten(places: &mut [i64]) -> Result<()> {
    if places.is_sorted_by(|a, b| a < b) {
        return Ok(());
    }
    let mut order = try_vec(places.len())?;
    order.extend(places.iter().copied().zip(0usize..));
    order.sort_unstable();
    order.windows(2).filter(|pair| pair[0].0 == pair[1].0).for_each(|pair| places[pair[0].1] = SKIPPED);
    Ok(())
}

/// # Safety
/// The host can access the elements, of `SIZE` bytes each.
unsafe fn move_on_host<const SIZE: usize>(packed: Addr, spread: Addr, places: impl Iterator<Item = i64>, unpack: bool) {
    for (i, place) in places.enumerate() {
        // SAFETY: the caller's promise.
        unsafe {
            let (here, there) =
                (packed.as_ptr::<[u8; SIZE]>().add(i), spread.as_ptr::<[u8; SIZE]>().offset(place as isize));
            if unpack { *there = *here } else { *here = *there }
        }
    }
}

/// # Safety
/// The arrays hold the elements that the selector chooses.
pub unsafe fn pack(call: &mut Call, pack: &Pack) -> Result<()> {
    call.describe(format_args!("type={} n={}", pack.dtype.letter(), pack.n));
    let width = if pack.wide { 8 } else { 4 };
    let selector = Operand::array("selector", pack.selector, pack.n.saturating_mul(width), 1, Access::Read)?;
    call.accept_alignment(selector, width)?;
    // SAFETY: a control array stays readable until the call ends.
    let places = unsafe { places(pack, call.read_control("selector", pack.selector, pack.n, width)?) };
    let extremes = |(count, low, high): (usize, i64, i64), place: i64| (count + 1, low.min(place), high.max(place));
    let (count, low, high) = places.clone().fold((0, i64::MAX, 0), extremes);
    if count == 0 {
        return Ok(());
    }
    if low < 0 && !pack.signed {
        return Err(Error::argument("selector", format_args!("holds the index {low}, but none may be negative")));
    }
    // The spread array is taken to start at its lowest place, if that is below its pointer.
    let origin = low.min(0);
    let places = places.map(move |place| place.wrapping_sub(origin));
    let below = origin.unsigned_abs().saturating_mul(pack.dtype.size() as u64) as usize;
    let spread_at =
        |pointer: Addr| (Addr(pointer.0.saturating_sub(below)), (high.abs_diff(origin) as usize).saturating_add(1));
    let (from, to) = match pack.unpack {
        true => ((pack.source, count), spread_at(pack.target)),
        false => (spread_at(pack.source), (pack.target, count)),
    };
    let operand = |name, (first, n), access| Array { first, stride: 1 }.operand(name, n, pack.dtype, access);
    let align = pack.dtype.real().size();
    let source = call.locate_elements(operand("a", from, Access::Read)?, align)?;
    let target = call.locate_elements(operand("y", to, Access::Write)?, align)?;
    let (packed, mut spread) = if pack.unpack { (source, target) } else { (target, source) };

    // The host moves elements as bytes, and a kernel as 32-bit words.
    spread.misaligned = false;
    let is_remote = !spread.place.is_reachable_from(Device::Cpu);
    let suits_kernel = |gpu| spread.place.is_reachable_from(Device::Gpu(gpu)) && spread.operand.is_aligned(4);
    if let Some(gpu) = spread.place.owner.filter(|&gpu| is_remote && suits_kernel(gpu)) {
        call.run_on(Device::Gpu(gpu))?;
        let mut list = try_vec(count)?;
        list.extend(places.clone());
        match call.attempt(|call| move_on_gpu(call, pack, packed, spread.operand.addr, list))? {
            Attempt::Done(()) => return Ok(()),
            Attempt::Failed(error) => call.move_to_cpu_after(error)?,
        }
    }
    if is_remote && pack.unpack {
        // Staging would write the gaps too, which another thread may own.
        let size = pack.dtype.size();
        return places.enumerate().try_for_each(|(index, place)| {
            let (to, from) = (spread.operand.addr.plus(place as usize * size), packed.operand.addr.plus(index * size));
            // SAFETY: the caller vouches for both elements.
            unsafe { memory::copy(call, to, from, size) }
        });
    }
    call.run_on(Device::Cpu)?;
    call.stage(&[packed, spread], |_, views| {
        let (packed, spread) = (views[0].addr, views[1].addr);
        // SAFETY: the first view has `count` elements, and the second every place.
        unsafe {
            match pack.dtype.size() {
                4 => move_on_host::<4>(packed, spread, places, pack.unpack),
                8 => move_on_host::<8>(packed, spread, places, pack.unpack),
                _ => move_on_host::<16>(packed, spread, places, pack.unpack),
            }
        }
        Ok(())
    })
}

/// The call is on the GPU that has the `spread` array.
fn move_on_gpu(call: &mut Call, pack: &Pack, packed: Located, spread: Addr, mut places: Vec<i64>) -> Result<()> {
    if pack.unpack {
        skip_overwritten(&mut places)?;
    }
    call.stage(&[packed], |call, views| {
        let Executor::Gpu(channel) = call.executor() else { unreachable!("the call is on a GPU") };
        gpu::pack(channel, pack.dtype, views[0].addr, spread, &places, pack.unpack)?;
        // The queue may be bound to another device, whose later calls would not wait for this one.
        channel.wait()
    })
}
