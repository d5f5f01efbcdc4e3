//! The launch plan of `kernels/vm/pack.cl`.

use super::GROUP_SIZE;
use crate::problem::{Direction, Packing};
use invar_base::{Addr, Result, try_vec};
use invar_runtime::gpu::{Channel, Grid, MAX_GROUPS, Program};

/// In a list of places, an element that is not moved. No array is this long.
const SKIPPED: i64 = i64::MAX;

pub(super) const PROGRAM: Program = Program {
    name: "vm_pack",
    defines: &[("GROUP_SIZE", GROUP_SIZE as i64), ("SKIPPED", SKIPPED)],
    label: &String::new,
    text: &|| include_str!("../../../kernels/vm/pack.cl").into(),
};

/// Of the elements that go to one place, skips all but the last. Work-items would otherwise race for it.
fn skip_overwritten(places: &mut [i64]) -> Result<()> {
    if places.is_sorted_by(|a, b| a < b) {
        return Ok(());
    }
    let mut by_place = try_vec(places.len())?;
    by_place.extend(places.iter().copied().zip(0usize..));
    by_place.sort_unstable();
    for (&(place, element), &(next_place, _)) in by_place.iter().zip(&by_place[1..]) {
        if place == next_place {
            places[element] = SKIPPED;
        }
    }
    Ok(())
}

/// Plans to move each element `i` of `packed` from or to element `places[i]` of `spread`.
///
/// # Safety
/// Those elements are the call's memory, and are aligned to 4 bytes.
pub unsafe fn pack(
    channel: &mut Channel,
    packing: &Packing,
    packed: Addr,
    spread: Addr,
    places: &mut [i64],
) -> Result<()> {
    let unpacks = packing.direction == Direction::Unpack;
    if unpacks {
        skip_overwritten(places)?;
    }
    let kernel = channel.gpu().kernel(PROGRAM, "pack");
    let element_words = packing.dtype.size() / size_of::<u32>();
    let words = places.len() * element_words;
    let places = channel.upload(places)?;
    let grid = Grid { groups: words.div_ceil(GROUP_SIZE).min(MAX_GROUPS), group_size: GROUP_SIZE, local_bytes: 0 };
    // SAFETY: the arguments are those that the kernel declares. It touches only the list and the listed elements.
    unsafe {
        channel.launch(
            &kernel,
            grid,
            &[&packed, &spread, &places, &words, &(element_words as u32), &u32::from(unpacks)],
        )
    }
}
