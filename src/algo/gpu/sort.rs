//! Chooses a sort, and holds what the sorts share: their keys' order, and their scratch.

use super::source::Variant;
use super::{by_group, merge, radix};
use crate::problem::{Scope, Sort, Type};
use invar_base::{Addr, Result};
use invar_runtime::gpu::{Capabilities, Channel};

pub const KEYS: &str = include_str!("../../../kernels/algo/keys.cl");

const PART_ALIGNMENT: usize = 256;

/// Gives `keys.cl` what it needs.
pub fn keyed<'a>(variant: Variant<'a>, sort: &Sort<'a>) -> Variant<'a> {
    let (key, value, numeric) = (sort.key(), sort.value.unwrap_or(Type::FLAG), sort.order.builtin().is_some());
    let variant = variant
        .define("NUMERIC", numeric)
        .define("KEY_BYTES", key.size())
        .define("KEY_SIGNED", numeric && matches!(key, Type::Signed(_)))
        .define("KEY_FLOAT", numeric && matches!(key, Type::Real(_)))
        .define("DESCENDING", sort.is_descending())
        .define("HAS_VALUES", sort.value.is_some())
        .with_type("Value", value.opaque());
    if numeric {
        variant.with_type("Key", Type::Unsigned(key.size() as u8))
    } else {
        variant.with_type("Key", key).with_function("less", sort.order)
    }
}

/// The sizes of a second copy of the keys, and of the values.
pub fn spare_bytes(n: usize, key: Type, value: Option<Type>) -> [usize; 2] {
    [n.saturating_mul(key.size()), n.saturating_mul(value.map_or(0, Type::size))]
}

/// Deals out the caller's scratch, or else the pool's.
pub struct Carver(Option<Addr>);

impl Carver {
    /// Parts of no bytes are null.
    pub fn take<const N: usize>(&mut self, channel: &mut Channel, parts: [usize; N]) -> Result<[Addr; N]> {
        let mut addrs = [Addr::NULL; N];
        for (addr, bytes) in addrs.iter_mut().zip(parts).filter(|&(_, bytes)| bytes > 0) {
            *addr = match &mut self.0 {
                Some(next) => std::mem::replace(next, next.plus(bytes.next_multiple_of(PART_ALIGNMENT))),
                None => channel.scratch(bytes)?,
            };
        }
        Ok(addrs)
    }

    /// Room for a second copy of the keys and the values, if it is `needed`.
    pub fn take_spares(&mut self, channel: &mut Channel, sort: &Sort, needed: bool) -> Result<[Addr; 2]> {
        self.take(channel, spare_bytes(if needed { sort.n } else { 0 }, sort.key(), sort.value))
    }
}

/// The scratch that serves any sort by the whole device of at most `n` such keys, in at most this many `segments`.
pub fn sort_bytes(capabilities: &Capabilities, n: usize, segments: usize, key: Type, value: Option<Type>) -> usize {
    let total = |parts: &[usize]| {
        parts.iter().fold(0, |total: usize, part| total.saturating_add(part.saturating_add(PART_ALIGNMENT)))
    };
    let listed = (segments > 0).then(|| merge::radix_room(n));
    let radix = key.is_ordered().then(|| radix::Shape::new(capabilities, n, key, value));
    let by_radix = radix.map_or(0, |radix| radix.bytes(None).max(radix.bytes(listed)));
    let lists = merge::Shape::all(capabilities, key)
        .map(|shape| total(&[total(&shape.list_bytes(n, segments)), shape.split_bytes(n)]));
    let [keys, values] = spare_bytes(n, key, value);
    total(&[keys, values, by_radix, lists.fold(0, usize::max)])
}

/// `arrays` are the keys, the values and the offsets.
pub fn sort(channel: &mut Channel, sort: &Sort, arrays: [Addr; 3]) -> Result<()> {
    let [keys, values, _] = arrays;
    let mut carver = Carver(sort.scratchpad.map(|scratchpad| scratchpad.addr));
    match (sort.offsets, sort.scratchpad) {
        (Some(offsets), Some(scratchpad)) if scratchpad.execution != Scope::Device => {
            by_group::sort(channel, sort, offsets, &scratchpad, arrays)
        }
        (Some(offsets), _) => merge::sort_segments(channel, sort, offsets, arrays, &mut carver),
        (None, _) if sort.order.builtin().is_some() && !merge::is_one_tile(channel.capabilities(), sort) => {
            let shape = radix::Shape::new(channel.capabilities(), sort.n, sort.key(), sort.value);
            let (spares, [scratch]) =
                (carver.take_spares(channel, sort, true)?, carver.take(channel, [shape.bytes(None)])?);
            shape.sort(channel, sort, [[keys, values], spares], scratch, None)
        }
        (None, _) => merge::sort_whole(channel, sort, [keys, values], &mut carver),
    }
}
