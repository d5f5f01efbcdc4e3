//! Sorts by comparison: a network for each short segment or tile, and then merges of the tiles.
//!
//! Segments are first listed by *class*. One of class c fits in the registers of 2^c work-items, and the tiles of
//! longer ones make a last class of their own. The longest segments of numbers are left to the radix sort.

use super::passes::{MERGE_FILE, PassShape, SLOTS_PER_GAP, STAGED_FILE, Tiles};
use super::radix::{RadixShape, TileList};
use super::sort::{KEYS, LongTile, PairAddresses, SortJob, bytes_of_parts, keyed_variant};
use super::variant::{Template, Variant};
use super::{Arguments, KernelOffsets, fitting, grid};
use crate::problem::{Sort, Type, bad_segment};
use invar_base::{Addr, Result};
use invar_runtime::gpu::{Capabilities, SUB_GROUP_SIZE};
use invar_runtime::kernel_struct;

static MERGE: Template = Template {
    name: "merge",
    structs: || LongTile::declaration() + &Lists::declaration() + &Census::declaration(),
    files: &[KEYS, STAGED_FILE, MERGE_FILE, include_str!("../../../kernels/algo/network.cl")],
};

const MAX_GROUP_SIZE: usize = 256;
/// One for each power of two of work-items, and one for long segments.
const CLASSES: usize = MAX_GROUP_SIZE.ilog2() as usize + 2;
/// What a work-item holds in registers, if four work-groups are to fit in a compute unit.
const HELD_BYTES: usize = 64;
/// The most keys of one work-item.
const MOST_ITEMS: usize = 16;
/// To hold this many large keys, a work-item may take twice the registers.
const FEW_ITEMS: usize = 4;
const CLASSIFY_GROUP_SIZE: usize = 256;
/// The segments that a work-item classifies.
const CLASSIFIED: usize = 8;
/// The most local memory that a kernel declares besides its tile.
const FIXED_LOCAL_BYTES: usize = 4 << 10;

/// Segments longer than this for each byte of the key are quicker to sort by radix than to merge.
const MERGED_PER_KEY_BYTE: usize = 2 << 10;
/// A radix sort with shorter tiles gets no segments.
const SHORTEST_RADIX_TILE: usize = 4 << 10;

/// The most tiles that segments of `n` keys can give the radix sort: the whole ones, and a last one for each segment.
/// Those keys have at least two bytes.
pub fn most_radix_tiles(n: usize) -> usize {
    n / SHORTEST_RADIX_TILE + n / (2 * MERGED_PER_KEY_BYTE) + 1
}

kernel_struct! {
    /// For each class, where its list starts among the short segments' entries, and how many it holds or has room for.
    #[derive(Default)]
    struct Lists {
        first: [usize; CLASSES],
        count: [usize; CLASSES],
    }

    /// What `classify` finds.
    #[derive(Default)]
    struct Census {
        count: [usize; CLASSES],
        radix_tiles: usize,
        /// The length of the longest segment that needs merges, or 0.
        longest: usize,
        /// The number of a bad segment plus one, or 0.
        fault: usize,
    }
}

/// What the network and the merges are to sort.
#[derive(Default)]
struct Listing {
    lists: Lists,
    /// The short segments.
    entries: Addr,
    /// The tiles of long segments. If it is null, the whole array is one.
    long_tiles: Addr,
    /// The length of the longest of those.
    longest: usize,
}

#[derive(Clone, Copy)]
pub struct MergeShape {
    /// Whether each key carries its place through the network.
    is_indexed: bool,
    group_size: usize,
    /// The keys of one work-item.
    items: usize,
    /// At least the size of the kernel's `Item`.
    item_bytes: usize,
}

impl MergeShape {
    fn new(capabilities: &Capabilities, key: Type, is_indexed: bool) -> Self {
        let place_bytes = if is_indexed { size_of::<u32>() } else { 0 };
        let item_bytes = (key.size() + place_bytes).next_multiple_of(key.align().max(size_of::<u32>()));
        let slots_and_gaps = (capabilities.local_memory_bytes - FIXED_LOCAL_BYTES) / item_bytes;
        let slots = slots_and_gaps * SLOTS_PER_GAP / (SLOTS_PER_GAP + 1);
        let group_size = fitting(slots, 1, MAX_GROUP_SIZE);
        let most_items = if is_indexed {
            fitting(HELD_BYTES, item_bytes, MOST_ITEMS).max(fitting(2 * HELD_BYTES, item_bytes, FEW_ITEMS))
        } else {
            MOST_ITEMS
        };
        Self { is_indexed, group_size, items: fitting(slots, group_size, most_items), item_bytes }
    }

    /// Equal integers cannot be told apart, so only other keys need their places to stay in order.
    pub fn of(capabilities: &Capabilities, sort: &Sort) -> Self {
        let needs_no_places = sort.is_numeric() && sort.value.is_none() && (sort.key().is_integer() || !sort.stable);
        Self::new(capabilities, sort.key(), !needs_no_places)
    }

    /// Those that a sort of such keys may have.
    pub fn all(capabilities: &Capabilities, key: Type) -> impl Iterator<Item = Self> {
        let without_places = key.is_ordered().then(|| Self::new(capabilities, key, false));
        std::iter::once(Self::new(capabilities, key, true)).chain(without_places)
    }

    pub fn tile(&self) -> usize {
        self.group_size * self.items
    }

    /// A merge holds only keys, so each work-item can take more of them, and search for its start less often.
    fn passes(&self, sort: &Sort) -> PassShape {
        let merged = fitting(HELD_BYTES, sort.key().size(), MOST_ITEMS);
        let group_size = (self.tile() / merged).clamp(SUB_GROUP_SIZE, self.group_size);
        PassShape { tile: self.tile(), group_size, resident: 1, has_gaps: true }
    }

    fn long_class(&self) -> usize {
        self.group_size.ilog2() as usize + 1
    }

    /// Lists with room for the most that each class can have.
    fn room(&self, n: usize, segments: usize) -> Lists {
        let mut lists = Lists::default();
        for class in 0..self.long_class() {
            let shortest = if class == 0 { 2 } else { (self.items << (class - 1)) + 1 };
            lists.count[class] = segments.min(n / shortest);
            lists.first[class + 1] = lists.first[class].saturating_add(lists.count[class]);
        }
        lists.count[self.long_class()] = self.most_merged_tiles(n);
        lists
    }

    /// A long segment has at least one whole tile, and at most one that is not.
    fn most_merged_tiles(&self, n: usize) -> usize {
        n / self.tile() * 2 + 1
    }

    /// The list of long tiles has room for the merges' and then for the radix sort's.
    fn most_long_tiles(&self, n: usize) -> usize {
        self.most_merged_tiles(n).saturating_add(most_radix_tiles(n))
    }

    fn entries_bytes(&self, n: usize, segments: usize) -> usize {
        self.room(n, segments).first[self.long_class()].saturating_mul(size_of::<u64>())
    }

    fn long_tiles_bytes(&self, n: usize) -> usize {
        self.most_long_tiles(n).saturating_mul(size_of::<LongTile>())
    }

    fn splits_bytes(&self, n: usize) -> usize {
        PassShape::splits_bytes(self.most_long_tiles(n))
    }

    /// The most scratch that it takes, apart from the spares and the radix sort's.
    pub fn scratch_bytes(&self, n: usize, segments: usize) -> usize {
        let listing = bytes_of_parts(&[size_of::<Census>(), self.entries_bytes(n, segments), self.long_tiles_bytes(n)]);
        bytes_of_parts(&[listing, self.splits_bytes(n)])
    }

    pub fn variant<'a>(&self, sort: &Sort<'a>) -> Variant<'a> {
        let mut variant = keyed_variant(&MERGE, sort);
        variant.add_type("ValueWord", Type::unsigned(sort.value_layout().align().min(size_of::<u64>())));
        variant.define("INDEXED", self.is_indexed);
        variant.define("GROUP_SIZE", self.group_size);
        variant.define("GROUP_BITS", self.group_size.ilog2() as usize);
        variant.define("ITEMS", self.items);
        variant.define("ITEM_BITS", self.items.ilog2() as usize);
        variant.define("RESIDENT", if self.items * self.item_bytes <= HELD_BYTES { 4usize } else { 2 });
        self.passes(sort).define(&mut variant);
        variant.define("CLASSES", CLASSES);
        variant.define("CLASSIFY_GROUP_SIZE", CLASSIFY_GROUP_SIZE);
        variant.define("CLASSIFIED", CLASSIFIED);
        variant
    }

    /// Sorts a whole array, as one long segment.
    pub(super) fn sort_whole(&self, job: &mut SortJob) -> Result<()> {
        let mut listing = Listing { longest: job.sort.n, ..Listing::default() };
        listing.lists.count[self.long_class()] = job.sort.n.div_ceil(self.tile());
        // SAFETY: the listing has the tiles of the job's array, and nothing else.
        unsafe { self.sort_listed(job, &self.variant(job.sort), &listing) }
    }

    /// Waits for the offsets to be checked and counted, and then sorts each segment.
    pub(super) fn sort_segments(&self, job: &mut SortJob, offsets: KernelOffsets) -> Result<()> {
        job.channel.refuse_capture("wait for a sort's offsets to be read")?;
        let sort = job.sort;
        let n = sort.n;
        let capabilities = job.channel.capabilities();
        let radix = RadixShape::new(capabilities, n, sort.key(), sort.value);
        let radix_takes_segments = sort.is_numeric()
            && sort.key().size() > 1
            && capabilities.forward_progress
            && radix.tile() >= SHORTEST_RADIX_TILE;
        let longest_merged = if radix_takes_segments { sort.key().size() * MERGED_PER_KEY_BYTE } else { usize::MAX };
        if n > longest_merged {
            // A compilation after the wait would also let in another thread's call, which may share the scratchpad.
            radix.expect(job);
        }

        let room = self.room(n, offsets.segments);
        let census_addr = job.take_scratch(size_of::<Census>())?;
        let entries = job.take_scratch(self.entries_bytes(n, offsets.segments))?;
        let long_tiles = job.take_scratch(self.long_tiles_bytes(n))?;
        let variant = self.variant(sort);
        let classify = variant.kernel(job.channel.gpu(), "classify");
        let grid = grid(offsets.segments.div_ceil(CLASSIFY_GROUP_SIZE * CLASSIFIED), CLASSIFY_GROUP_SIZE, 0)?;
        #[rustfmt::skip]
        let arguments: Arguments = &[
            &offsets.addr, &offsets.wide, &offsets.segments, &n,
            &room, &longest_merged, &radix.tile(), &most_radix_tiles(n), &entries, &long_tiles, &census_addr,
        ];
        let mut census = Census::default();
        // SAFETY: the kernel reads the offsets, and writes only the census and the lists, each within its room.
        unsafe {
            job.channel.fill(census_addr, &[0], size_of::<Census>())?;
            job.channel.launch_read_only(&classify, grid, arguments)?;
            job.channel.download(std::slice::from_mut(&mut census), census_addr)?;
        }
        if census.fault > 0 {
            return Err(bad_segment(census.fault - 1));
        }

        if census.radix_tiles > 0 {
            let addr = long_tiles.plus(self.most_merged_tiles(n) * size_of::<LongTile>());
            // SAFETY: no segment is bad, so `classify` has listed all their tiles. It gives the radix sort none unless
            // the device has forward progress and the key has 2, 4 or 8 bytes.
            unsafe { radix.sort(job, Some(TileList { addr, tiles: census.radix_tiles })) }?;
        }
        let lists = Lists { first: room.first, count: census.count };
        // SAFETY: no segment is bad, so the lists have had room for all that the census counts.
        unsafe { self.sort_listed(job, &variant, &Listing { lists, entries, long_tiles, longest: census.longest }) }
    }

    /// # Safety
    /// `variant` is this shape's for the job. The listing is the call's memory, and has valid segments of the job's
    /// arrays.
    unsafe fn sort_listed(&self, job: &mut SortJob, variant: &Variant, listing: &Listing) -> Result<()> {
        let &Listing { lists, entries, long_tiles, longest } = listing;
        let n = job.sort.n;
        let passes = self.passes(job.sort);
        let merges = passes.passes_for(longest);
        let pairs = job.pairs();
        let spares = if merges > 0 { job.spares()? } else { PairAddresses::default() };
        let splits = job.take_scratch(if merges > 0 { self.splits_bytes(n) } else { 0 })?;
        let constants = variant.constants(None);
        let gpu = job.channel.gpu();

        let slots = self.tile() + self.tile() / SLOTS_PER_GAP;
        let tiles = lists.count[self.long_class()];
        let groups_of_class = |class: usize| lists.count[class].div_ceil(self.group_size >> class);
        let short_groups: usize = (0..self.long_class()).map(groups_of_class).sum();
        let network_grid = grid(tiles + short_groups, self.group_size, slots * self.item_bytes)?;
        let arguments: Arguments =
            &[&pairs.keys, &pairs.values, &spares.keys, &spares.values, &n, &lists, &entries, &long_tiles, &constants];
        // SAFETY: the kernel keeps to the listed segments, and writes to the spares only for one that needs merges.
        unsafe { job.channel.launch(&variant.kernel(gpu, "sort_tiles"), network_grid, arguments) }?;

        // SAFETY: the variant and the tiles are as this function is given them, and there is a split for each tile.
        unsafe { passes.merge(job, variant, &Tiles { list: long_tiles, count: tiles }, splits, 0..merges) }
    }
}
