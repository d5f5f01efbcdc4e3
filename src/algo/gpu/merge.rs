//! Sorts by comparison: a network for each short segment or tile, and then merges of the tiles.

use super::radix::{self, Listed};
use super::sort::{Carver, KEYS, keyed};
use super::source::Variant;
use super::{fitting, grid};
use crate::problem::{Offsets, Sort, Type};
use invar_base::{Addr, Result};
use invar_runtime::gpu::{Capabilities, Channel, KernelArg, SUB_GROUP_SIZE};

const FILES: &[&str] =
    &[KEYS, include_str!("../../../kernels/algo/network.cl"), include_str!("../../../kernels/algo/merge.cl")];

const GROUP_SIZE: usize = 256;
/// What a work-item holds in registers, if four work-groups are to fit in a compute unit.
const HELD_BYTES: usize = 64;
const CLASSES: usize = 10;
const CLASSIFY_GROUP_SIZE: usize = 256;
/// The segments that a work-item classifies.
const CLASSIFIED: usize = 8;
const SPLIT_GROUP_SIZE: usize = 64;
const LONG_TILE_BYTES: usize = 24;
/// What the kernel declares besides its pool, at most.
const FIXED_LOCAL_BYTES: usize = 4 << 10;

/// Segments longer than this for each byte of the key are quicker to sort by radix than to merge.
const MERGED_PER_KEY_BYTE: usize = 2 << 10;
/// A radix sort with shorter tiles gets no segments.
const SHORTEST_RADIX_TILE: usize = 4 << 10;

/// The most tiles that segments can give the radix sort.
pub fn radix_room(n: usize) -> usize {
    n / SHORTEST_RADIX_TILE + n / (2 * MERGED_PER_KEY_BYTE) + 1
}

#[derive(Clone, Copy, Default)]
#[repr(C)]
struct Lists {
    first: [usize; CLASSES],
    count: [usize; CLASSES],
}

impl KernelArg for Lists {}

#[derive(Clone, Copy, Default)]
#[repr(C)]
struct Census {
    count: [usize; CLASSES],
    radix_tiles: usize,
    longest: usize,
    fault: usize,
}

#[derive(Clone, Copy)]
pub struct Shape {
    indexed: bool,
    group_size: usize,
    items: usize,
    /// At least the size of the kernel's Item.
    item_bytes: usize,
}

impl Shape {
    fn new(capabilities: &Capabilities, key: Type, indexed: bool) -> Self {
        let align = key.align().max(size_of::<u32>());
        let item_bytes = (key.size() + if indexed { size_of::<u32>() } else { 0 }).next_multiple_of(align);
        let slots = (capabilities.local_memory_bytes - FIXED_LOCAL_BYTES) / item_bytes * 32 / 33;
        let group_size = fitting(slots, 1, GROUP_SIZE);
        let held =
            if indexed { fitting(HELD_BYTES, item_bytes, 16).max(fitting(2 * HELD_BYTES, item_bytes, 4)) } else { 16 };
        let items = fitting(slots, group_size, held);
        Self { indexed, group_size, items, item_bytes }
    }

    /// Equal integers cannot be told apart, so only other keys need their places to stay in order.
    pub fn of(capabilities: &Capabilities, sort: &Sort) -> Self {
        let bare = sort.order.builtin().is_some() && sort.value.is_none() && (sort.key().is_integer() || !sort.stable);
        Self::new(capabilities, sort.key(), !bare)
    }

    /// Those that a sort of such keys may have.
    pub fn all(capabilities: &Capabilities, key: Type) -> impl Iterator<Item = Self> {
        [true, !key.is_ordered()].into_iter().map(move |indexed| Self::new(capabilities, key, indexed))
    }

    fn tile(&self) -> usize {
        self.group_size * self.items
    }

    /// A merge holds only keys, so each work-item can take more of them, and search for its start less often.
    fn merge_group_size(&self, sort: &Sort) -> usize {
        (self.tile() / fitting(HELD_BYTES, sort.key().size(), 16)).clamp(SUB_GROUP_SIZE, self.group_size)
    }

    fn long_class(&self) -> usize {
        self.group_size.ilog2() as usize + 1
    }

    /// Room for the most segments that each class can have.
    fn room(&self, n: usize, segments: usize) -> Lists {
        let mut lists = Lists::default();
        for class in 0..self.long_class() {
            let shortest = if class == 0 { 2 } else { (self.items << (class - 1)) + 1 };
            lists.count[class] = segments.min(n / shortest);
            lists.first[class + 1] = lists.first[class].saturating_add(lists.count[class]);
        }
        lists.count[self.long_class()] = n / self.tile() * 2 + 1;
        lists
    }

    /// Room for the tiles of the long segments, whichever sort they are for.
    fn long_room(&self, n: usize) -> usize {
        self.room(n, 0).count[self.long_class()].saturating_add(radix_room(n))
    }

    /// A word for each tile of the long segments.
    pub fn split_bytes(&self, n: usize) -> usize {
        self.long_room(n).saturating_mul(size_of::<u64>())
    }

    /// The census, the short segments' entries, and the long ones' tiles.
    pub fn list_bytes(&self, n: usize, segments: usize) -> [usize; 3] {
        let entries = self.room(n, segments).first[self.long_class()];
        [
            size_of::<Census>(),
            entries.saturating_mul(size_of::<u64>()),
            self.long_room(n).saturating_mul(LONG_TILE_BYTES),
        ]
    }

    pub fn variant<'a>(&self, sort: &Sort<'a>) -> Variant<'a> {
        let word = Type::Unsigned(sort.value.map_or(1, Type::align).min(8) as u8);
        keyed(Variant::new("merge", FILES), sort)
            .with_type("ValueWord", word)
            .define("INDEXED", self.indexed)
            .define("GROUP_SIZE", self.group_size)
            .define("GROUP_BITS", self.long_class() - 1)
            .define("ITEMS", self.items)
            .define("ITEM_BITS", self.items.ilog2() as usize)
            .define("RESIDENT", if self.items * self.item_bytes <= HELD_BYTES { 4usize } else { 2 })
            .define("MERGE_GROUP_SIZE", self.merge_group_size(sort))
            .define("SPLIT_GROUP_SIZE", SPLIT_GROUP_SIZE)
            .define("CLASSIFIED", CLASSIFIED)
    }

    /// Sorts what `lists` holds. The longest segment has `longest` keys.
    fn run(&self, channel: &mut Channel, sort: &Sort, work: Work, carver: &mut Carver) -> Result<()> {
        let Work { arrays: [[keys, values], [spare_keys, spare_values]], lists, entries, long_tiles, longest } = work;
        let (variant, n, long) = (self.variant(sort), sort.n, self.long_class());
        let (sort_tiles, constants) = (variant.kernel(channel.gpu(), "sort_tiles"), variant.constants(None));
        let (split, merge) =
            (variant.kernel(channel.gpu(), "split_merges"), variant.kernel(channel.gpu(), "merge_tiles"));
        let merges = longest.div_ceil(self.tile()).next_power_of_two().ilog2();
        let [splits] = carver.take(channel, [if merges > 0 { self.split_bytes(n) } else { 0 }])?;

        let slots = self.tile() + self.tile() / 32;
        let short_groups: usize = (0..long).map(|class| lists.count[class].div_ceil(self.group_size >> class)).sum();
        let tiles = grid(lists.count[long] + short_groups, self.group_size, slots * self.item_bytes)?;
        unsafe {
            channel.launch(
                &sort_tiles,
                tiles,
                &[&keys, &values, &spare_keys, &spare_values, &n, &lists, &entries, &long_tiles, &constants],
            )
        }?;
        let tiles =
            grid(lists.count[long], self.merge_group_size(sort), slots * sort.key().size().max(size_of::<u32>()))?;
        let (count, splitters) =
            (tiles.groups as u32, grid(tiles.groups.div_ceil(SPLIT_GROUP_SIZE), SPLIT_GROUP_SIZE, 0)?);
        (0..merges).try_for_each(|pass| {
            unsafe {
                channel.launch(
                    &split,
                    splitters,
                    &[&keys, &spare_keys, &n, &long_tiles, &count, &pass, &splits, &constants],
                )
            }?;
            unsafe {
                channel.launch(
                    &merge,
                    tiles,
                    &[&keys, &values, &spare_keys, &spare_values, &n, &long_tiles, &pass, &splits, &constants],
                )
            }
        })
    }
}

struct Work {
    /// The keys and values, and their spares if there are long segments.
    arrays: [[Addr; 2]; 2],
    lists: Lists,
    entries: Addr,
    long_tiles: Addr,
    longest: usize,
}

pub fn is_one_tile(capabilities: &Capabilities, sort: &Sort) -> bool {
    sort.n <= Shape::of(capabilities, sort).tile()
}

pub fn sort_whole(channel: &mut Channel, sort: &Sort, arrays: [Addr; 2], carver: &mut Carver) -> Result<()> {
    let (shape, mut lists) = (Shape::of(channel.capabilities(), sort), Lists::default());
    lists.count[shape.long_class()] = sort.n.div_ceil(shape.tile());
    let arrays = [arrays, carver.take_spares(channel, sort, sort.n > shape.tile())?];
    shape.run(
        channel,
        sort,
        Work { arrays, lists, entries: Addr::NULL, long_tiles: Addr::NULL, longest: sort.n },
        carver,
    )
}

/// Waits for the offsets to be checked and counted.
pub fn sort_segments(
    channel: &mut Channel,
    sort: &Sort,
    offsets: Offsets,
    arrays: [Addr; 3],
    carver: &mut Carver,
) -> Result<()> {
    channel.refuse_capture("wait for a sort's offsets to be read")?;
    let [keys, values, offsets_at] = arrays;
    let shape = Shape::of(channel.capabilities(), sort);
    let classify = shape.variant(sort).kernel(channel.gpu(), "classify");
    let (room, wide) = (shape.room(sort.n, offsets.count), u32::from(offsets.wide));
    let [census_at, entries, long_tiles] = carver.take(channel, shape.list_bytes(sort.n, offsets.count))?;
    let grid = grid(offsets.count.div_ceil(CLASSIFY_GROUP_SIZE * CLASSIFIED), CLASSIFY_GROUP_SIZE, 0)?;
    let radix = radix::Shape::new(channel.capabilities(), sort.n, sort.key(), sort.value);
    let by_radix = sort.order.builtin().is_some() && sort.key().size() > 1 && channel.capabilities().forward_progress;
    let longest_merged = if by_radix && radix.tile() >= SHORTEST_RADIX_TILE {
        sort.key().size() * MERGED_PER_KEY_BYTE
    } else {
        usize::MAX
    };
    unsafe { channel.fill(census_at, &[0], size_of::<Census>()) }?;
    unsafe {
        channel.launch(
            &classify,
            grid,
            &[
                &offsets_at,
                &wide,
                &offsets.count,
                &sort.n,
                &room,
                &longest_merged,
                &radix.tile(),
                &radix_room(sort.n),
                &entries,
                &long_tiles,
                &census_at,
            ],
        )
    }?;
    let mut census = [Census::default()];
    unsafe { channel.download(&mut census, census_at) }?;
    let [Census { count, radix_tiles, longest, fault }] = census;
    if fault > 0 {
        return Err(Offsets::bad(fault - 1));
    }
    let arrays = [[keys, values], carver.take_spares(channel, sort, longest > 0 || radix_tiles > 0)?];
    if radix_tiles > 0 {
        let [scratch] = carver.take(channel, [radix.bytes(Some(radix_tiles))])?;
        let addr = long_tiles.plus(room.count[shape.long_class()] * LONG_TILE_BYTES);
        radix.sort(channel, sort, arrays, scratch, Some(Listed { addr, tiles: radix_tiles }))?;
    }
    shape.run(channel, sort, Work { arrays, lists: Lists { count, ..room }, entries, long_tiles, longest }, carver)
}
