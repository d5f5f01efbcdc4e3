//! Chooses a sort, and holds what the sorts share: their arrays, their scratch and their keys' order.

use super::blocks::BlockShape;
use super::merge::{self, MergeShape};
use super::radix::RadixShape;
use super::variant::{Template, Variant};
use super::{Array, ArrayMut, KernelOffsets, Room, by_group};
use crate::problem::{Builtin, Layout, Sort, Type};
use invar_base::{Addr, Result};
use invar_runtime::gpu::{Capabilities, Channel};
use invar_runtime::kernel_struct;

pub const KEYS: &str = include_str!("../../../kernels/algo/keys.cl");

/// Each part of the caller's scratch starts a multiple of this after the first.
const PART_ALIGNMENT: usize = 256;

kernel_struct! {
    /// One tile of a long segment. Only kernels read and write these.
    pub struct LongTile {
        /// The segment's first key, and its number of keys.
        start: u64,
        length: u64,
        /// The tile's number within the segment.
        tile: u64,
    }
}

/// A variant of a template that starts with `keys.cl`, with what that file needs.
pub fn keyed_variant<'a>(template: &'static Template, sort: &Sort<'a>) -> Variant<'a> {
    let key = sort.key();
    let is_numeric = sort.is_numeric();
    let is_descending = sort.order.builtin() == Some(Builtin::Greater);
    // Values are only moved, so all those of one layout share their kernels.
    let value = Type::Struct(sort.value.map_or(Layout::BYTE, Type::layout));
    let mut variant = Variant::new(template);
    variant.define("NUMERIC", is_numeric);
    variant.define("KEY_BYTES", key.size());
    variant.define("COPIES_KEYS", key.size() == key.align() && matches!(key.size(), 4 | 8));
    variant.define("KEY_SIGNED", is_numeric && key.is_signed_integer());
    variant.define("KEY_FLOAT", is_numeric && key.is_real());
    variant.define("DESCENDING", is_descending);
    variant.define("HAS_VALUES", sort.value.is_some());
    variant.add_type("Value", value);
    if sort.value.is_some() {
        variant.label_with("values");
        variant.label_with_type(value);
    }
    if is_numeric {
        variant.add_type("Key", Type::unsigned(key.size()));
        variant.label_with(if is_descending { "greater" } else { "less" });
        variant.label_with_type(key);
    } else {
        variant.add_type("Key", key);
        variant.add_function("less", sort.order);
    }
    variant
}

/// The addresses of some keys and their values. That of absent values is null.
#[derive(Clone, Copy, Default)]
pub struct PairAddresses {
    pub keys: Addr,
    pub values: Addr,
}

/// One sort on a GPU, with arrays that are known to hold its `n` keys and values.
pub struct SortJob<'j, 'q> {
    pub channel: &'j mut Channel<'q>,
    pub sort: &'j Sort<'j>,
    pairs: PairAddresses,
    spares: Option<PairAddresses>,
    /// What is left of the caller's scratch. With none, the pool's is used.
    scratch: Option<Room<'j>>,
}

impl SortJob<'_, '_> {
    pub fn pairs(&self) -> PairAddresses {
        self.pairs
    }

    /// Returns `bytes` of scratch that no other step of the job is given, or null for none.
    pub fn take_scratch(&mut self, bytes: usize) -> Result<Addr> {
        match &mut self.scratch {
            _ if bytes == 0 => Ok(Addr::NULL),
            None => self.channel.scratch(bytes),
            Some(rest) => {
                let part = rest.part(0..bytes);
                let used = bytes.next_multiple_of(PART_ALIGNMENT).min(rest.len());
                *rest = rest.part(used..rest.len());
                Ok(part.addr())
            }
        }
    }

    /// Returns room for a second copy of the keys and the values, which is the same each time.
    pub fn spares(&mut self) -> Result<PairAddresses> {
        if let Some(spares) = self.spares {
            return Ok(spares);
        }
        let keys = self.take_scratch(self.sort.n * self.sort.key().size())?;
        let values = self.take_scratch(self.sort.n * self.sort.value_layout().size())?;
        Ok(*self.spares.insert(PairAddresses { keys, values }))
    }
}

/// The scratch that parts of these sizes take together.
pub fn bytes_of_parts(parts: &[usize]) -> usize {
    parts.iter().map(|part| part.saturating_add(PART_ALIGNMENT)).fold(0, usize::saturating_add)
}

/// The scratch that serves any sort by the whole device of at most `n` such keys, in at most this many `segments`.
pub fn sort_bytes(capabilities: &Capabilities, n: usize, segments: usize, key: Type, value: Option<Type>) -> usize {
    let spare_keys = n.saturating_mul(key.size());
    let spare_values = n.saturating_mul(value.map_or(0, Type::size));
    let for_radix = key.is_ordered().then(|| {
        let shape = RadixShape::new(capabilities, n, key, value);
        let listed_tiles = (segments > 0).then(|| merge::most_radix_tiles(n));
        shape.scratch_bytes(None).max(shape.scratch_bytes(listed_tiles))
    });
    let for_merges = MergeShape::all(capabilities, key).map(|shape| shape.scratch_bytes(n, segments)).max();
    let for_blocks = [false, value.is_some()].map(|has_values| {
        BlockShape::new(capabilities, key, has_values).map(|shape| bytes_of_parts(&[shape.scratch_bytes(n)]))
    });
    let for_comparisons = for_blocks.into_iter().chain([for_merges]).flatten().max();
    bytes_of_parts(&[spare_keys, spare_values, for_radix.unwrap_or(0), for_comparisons.unwrap_or(0)])
}

/// Sorts `keys` and `values` in place. `offsets` is read if the sort has segments. `scratch` is the memory of the
/// sort's scratchpad, if it has one that this device can use.
pub fn sort(
    channel: &mut Channel,
    sort: &Sort,
    keys: ArrayMut,
    values: ArrayMut,
    offsets: Array,
    scratch: Option<Room>,
) -> Result<()> {
    let capabilities = channel.capabilities();
    let keys = keys.checked(sort.n, sort.key().layout());
    let values = values.checked(sort.n, sort.value_layout());
    let job = &mut SortJob { channel, sort, pairs: PairAddresses { keys, values }, spares: None, scratch };
    let by_merges = MergeShape::of(capabilities, sort);
    let Some(offsets) = sort.offsets.map(|described| KernelOffsets::new(described, offsets)) else {
        return match BlockShape::new(capabilities, sort.key(), sort.value.is_some()) {
            _ if sort.n <= by_merges.tile() => by_merges.sort_whole(job),
            _ if sort.is_numeric() => RadixShape::new(capabilities, sort.n, sort.key(), sort.value).sort_whole(job),
            Some(by_blocks) => by_blocks.sort_whole(job),
            None => by_merges.sort_whole(job),
        };
    };
    match &sort.scratchpad {
        Some(scratchpad) if scratchpad.is_by_groups() => by_group::sort(job, scratchpad, offsets),
        _ => by_merges.sort_segments(job, offsets),
    }
}
