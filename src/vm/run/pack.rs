//! Packing by indices or by a mask.
//!
//! The selector is read on the host, since it decides what the call touches. The call runs where the spread array is,
//! so that the gaps in that are never copied.

use crate::gpu;
use crate::problem::{Array, Direction, Packing, Selection, Selector};
use invar_base::{Access, Addr, DataType, Error, Operand, Result, try_vec};
use invar_runtime::{Attempt, Call, Device, Executor, Located, memory};

/// Checks a selector, and returns the places that it chooses, in order.
///
/// # Safety
/// The selector holds its integers. They do not change, and the call does not end, while the result is in use.
unsafe fn read_places(call: &mut Call, selector: Selector) -> Result<impl Iterator<Item = i64> + Clone + use<>> {
    let width = if selector.wide { size_of::<i64>() } else { size_of::<i32>() };
    let operand = Operand::array("selector", selector.first, selector.len.saturating_mul(width), 1, Access::Read)?;
    call.accept_alignment(operand, width)?;
    let first = call.read_control("selector", selector.first, selector.len, width)?;
    Ok((0..selector.len).filter_map(move |i| {
        // SAFETY: the host can read a control array until the call ends, and `i` is within it.
        let value = unsafe {
            if selector.wide {
                first.as_ptr::<i64>().add(i).read_unaligned()
            } else {
                first.as_ptr::<i32>().add(i).read_unaligned().into()
            }
        };
        match selector.selection {
            Selection::Indices => Some(value),
            Selection::Mask => (value != 0).then_some(i as i64),
        }
    }))
}

/// How many places there are, and the smallest range that holds them all and the place 0.
struct Extent {
    count: usize,
    low: i64,
    high: i64,
}

impl Extent {
    fn of(places: impl Iterator<Item = i64>) -> Self {
        places.fold(Self { count: 0, low: 0, high: 0 }, |extent, place| Self {
            count: extent.count + 1,
            low: extent.low.min(place),
            high: extent.high.max(place),
        })
    }
}

/// Returns the packed array and the spread one. The spread array starts at the extent's lowest place.
fn locate(call: &mut Call, packing: &Packing, extent: &Extent) -> Result<[Located; 2]> {
    let dtype = packing.dtype;
    let bytes_below = extent.low.unsigned_abs().saturating_mul(dtype.size() as u64) as usize;
    let span = (extent.high.abs_diff(extent.low) as usize).saturating_add(1);
    let lowest = |pointer: Addr| Addr(pointer.0.saturating_sub(bytes_below));
    let mut locate = |name, first, n, access| {
        let operand = Array { first, stride: 1 }.operand(name, n, dtype, access)?;
        call.locate_elements(operand, dtype.real().size())
    };
    match packing.direction {
        Direction::Pack => {
            let spread = locate("a", lowest(packing.source), span, Access::Read)?;
            let packed = locate("y", packing.target, extent.count, Access::Write)?;
            Ok([packed, spread])
        }
        Direction::Unpack => {
            let packed = locate("a", packing.source, extent.count, Access::Read)?;
            let spread = locate("y", lowest(packing.target), span, Access::Write)?;
            Ok([packed, spread])
        }
    }
}

/// # Safety
/// The selector holds its integers, and the arrays hold the elements that it chooses.
pub unsafe fn pack(call: &mut Call, packing: &Packing) -> Result<()> {
    let Packing { dtype, direction, selector, .. } = *packing;
    call.describe(format_args!("type={} n={}", dtype.letter(), selector.len));
    // SAFETY: the selector is an input of this call, which outlasts the places.
    let places = unsafe { read_places(call, selector) }?;
    let extent = Extent::of(places.clone());
    let Extent { count, low, .. } = extent;
    if count == 0 {
        return Ok(());
    }
    if low < 0 && !selector.allows_negative {
        return Err(Error::argument("selector", format_args!("holds the index {low}, but none may be negative")));
    }
    let [packed, mut spread] = locate(call, packing, &extent)?;
    let places = places.map(move |place| place.wrapping_sub(low));

    // The spread array needs no staging to align it: the host moves elements as bytes, and a kernel as 32-bit words.
    spread.misaligned = false;
    let is_remote = !spread.place.is_reachable_from(Device::Cpu);
    let suits_kernel = |gpu| spread.place.is_reachable_from(Device::Gpu(gpu)) && spread.operand.is_aligned(4);
    if let Some(gpu) = spread.place.owner.filter(|&gpu| is_remote && suits_kernel(gpu)) {
        call.run_on(Device::Gpu(gpu))?;
        let mut list = try_vec(count)?;
        list.extend(places.clone());
        let attempt = call.attempt(|call| {
            call.stage(&[packed], |call, views| {
                let Executor::Gpu(channel) = call.executor() else { unreachable!("the call is on a GPU") };
                // SAFETY: the view has an element for each place, and this GPU can use the spread array where it is.
                unsafe { gpu::pack(channel, packing, views[0].addr, spread.operand.addr, &mut list) }?;
                // The queue may be bound to another device, whose later calls would not wait for this one.
                channel.wait()
            })
        });
        match attempt? {
            Attempt::Done(()) => return Ok(()),
            Attempt::Failed(error) => call.move_to_cpu_after(error)?,
        }
    }
    if is_remote && direction == Direction::Unpack {
        // Staging would write the gaps too, which another thread may own. So each element is copied on its own.
        for (index, place) in places.enumerate() {
            let from = packed.operand.addr.plus(index * dtype.size());
            let to = spread.operand.addr.plus(place as usize * dtype.size());
            // SAFETY: the selector chooses both elements.
            unsafe { memory::copy(call, to, from, dtype.size()) }?;
        }
        return Ok(());
    }
    call.run_on(Device::Cpu)?;
    call.stage(&[packed, spread], |_, views| {
        let [packed, spread] = [views[0].addr, views[1].addr];
        // SAFETY: the views are host memory. The first has an element for each place, and the second spans them all.
        unsafe {
            match dtype {
                DataType::F32 => move_on_host::<4>(packed, spread, places, direction),
                DataType::F64 | DataType::C32 => move_on_host::<8>(packed, spread, places, direction),
                DataType::C64 => move_on_host::<16>(packed, spread, places, direction),
            }
        }
        Ok(())
    })
}

/// # Safety
/// The host can access an element of `packed` for each place, and the elements of `spread` at the places. Each has
/// `SIZE` bytes.
unsafe fn move_on_host<const SIZE: usize>(
    packed: Addr,
    spread: Addr,
    places: impl Iterator<Item = i64>,
    direction: Direction,
) {
    for (i, place) in places.enumerate() {
        // SAFETY: these are two such elements, and bytes need no alignment.
        unsafe {
            let in_packed = packed.as_ptr::<[u8; SIZE]>().add(i);
            let in_spread = spread.as_ptr::<[u8; SIZE]>().offset(place as isize);
            match direction {
                Direction::Pack => *in_packed = *in_spread,
                Direction::Unpack => *in_spread = *in_packed,
            }
        }
    }
}
