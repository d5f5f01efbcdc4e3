//! The radix sort of numbers: of a whole array, or of long segments.
//!
//! Its scratch holds, in order: each digit's totals, a ticket for each pass, and two sets of words, which have a row
//! for each tile. A pass publishes its tiles' counts in one set, and clears the other for the next pass.

use super::sort::{KEYS, LongTile, SortJob, keyed_variant};
use super::variant::{Template, Variant};
use super::{Arguments, Phase, grid};
use crate::problem::{Sort, Type};
use invar_base::{Addr, Result};
use invar_runtime::gpu::{Capabilities, Channel, SUB_GROUP_SIZE};

static RADIX: Template = Template {
    name: "radix",
    structs: LongTile::declaration,
    files: &[KEYS, include_str!("../../../kernels/algo/radix.cl")],
};

/// A pass sorts by one byte.
const DIGITS: usize = 1 << u8::BITS;
const GROUP_SIZE: usize = 256;
const COUNT_GROUP_SIZE: usize = 512;
/// The keys that a work-item counts at a time.
const COUNT_ITEMS: usize = 8;
/// The counting work-groups for each compute unit.
const COUNT_GROUPS_PER_UNIT: usize = 4;
/// A counting work-group has 32-bit counters, so there is at least one for each whole multiple of this.
const KEYS_PER_COUNT_GROUP: usize = 1 << 31;
/// From this length on, places need 64 bits beside their two flags.
const WIDE_LENGTH: usize = (1 << 30) - (1 << 16);
/// Each pass's ticket has a line of its own.
const TICKET_BYTES: usize = 128;
/// The most local memory that the kernel declares besides its tile.
const FIXED_LOCAL_BYTES: usize = (GROUP_SIZE / SUB_GROUP_SIZE + 3) * DIGITS * size_of::<u32>();
/// Long tiles write long runs, which is what the speed depends on. Two of this size fit in a compute unit.
const TILE_BYTES: usize = 100 << 10;
/// The tiles whose words a look-back reads at once.
const LOOK_BACK: usize = 4;

/// How many keys a work-item may hold in registers, if so many work-groups are to fit in a compute unit.
struct Occupancy {
    most_items: usize,
    resident: usize,
}

/// For slots of up to 4 bytes, and for larger ones.
const FOR_SMALL_SLOTS: Occupancy = Occupancy { most_items: 36, resident: 3 };
const FOR_LARGE_SLOTS: Occupancy = Occupancy { most_items: 50, resident: 2 };

pub struct RadixShape {
    n: usize,
    passes: usize,
    /// The keys of one work-item.
    items: usize,
    resident: usize,
    /// Whether values pass through local memory. If not, their places in the tile do.
    stages_values: bool,
    /// What one key takes in local memory.
    slot_bytes: usize,
}

/// A list of the `LongTile`s of long segments.
#[derive(Clone, Copy)]
pub struct TileList {
    pub addr: Addr,
    pub tiles: usize,
}

impl RadixShape {
    pub fn new(capabilities: &Capabilities, n: usize, key: Type, value: Option<Type>) -> Self {
        let stages_values =
            value.is_some_and(|value| matches!(value.size(), 4 | 8 | 16) && value.align() == value.size());
        let staged_bytes = value.map_or(0, |value| if stages_values { value.size() } else { size_of::<u16>() });
        let slot_bytes = key.size() + staged_bytes;
        let Occupancy { most_items, resident } = if slot_bytes <= 4 { FOR_SMALL_SLOTS } else { FOR_LARGE_SLOTS };
        let tile_bytes = TILE_BYTES.min(capabilities.local_memory_bytes - FIXED_LOCAL_BYTES);
        let items = (tile_bytes / (GROUP_SIZE * slot_bytes)).min(most_items);
        Self { n, passes: key.size(), items, resident, stages_values, slot_bytes }
    }

    pub fn tile(&self) -> usize {
        GROUP_SIZE * self.items
    }

    /// The bytes of one word for each digit.
    fn row_bytes(&self) -> usize {
        DIGITS * if self.n >= WIDE_LENGTH { size_of::<u64>() } else { size_of::<u32>() }
    }

    fn tiles(&self, listed_tiles: Option<usize>) -> usize {
        listed_tiles.unwrap_or(self.n.div_ceil(self.tile()))
    }

    /// A whole array has one row of totals for each pass. In a list, any tile may start a segment and need its own.
    fn totals_bytes(&self, listed_tiles: Option<usize>) -> usize {
        listed_tiles.unwrap_or(1).saturating_mul(self.passes * self.row_bytes())
    }

    pub fn scratch_bytes(&self, listed_tiles: Option<usize>) -> usize {
        let words_bytes = self.tiles(listed_tiles).saturating_mul(2 * self.row_bytes());
        words_bytes.saturating_add(self.totals_bytes(listed_tiles)).saturating_add(self.passes * TICKET_BYTES)
    }

    pub fn variant<'a>(&self, sort: &Sort<'a>) -> Variant<'a> {
        let mut variant = keyed_variant(&RADIX, sort);
        variant.define("DIGITS", DIGITS);
        variant.define("GROUP_SIZE", GROUP_SIZE);
        variant.define("COUNT_GROUP_SIZE", COUNT_GROUP_SIZE);
        variant.define("COUNT_ITEMS", COUNT_ITEMS);
        variant.define("ITEMS", self.items);
        variant.define("RESIDENT", self.resident);
        variant.define("WIDE", self.n >= WIDE_LENGTH);
        variant.define("SEGMENTED", sort.offsets.is_some());
        variant.define("STAGES_VALUES", self.stages_values);
        variant.define("LOOK_BACK", LOOK_BACK);
        variant
    }

    /// Has the kernels compiled with the steps that are planned now.
    pub(super) fn expect(&self, job: &mut SortJob) {
        let kernel = self.variant(job.sort).kernel(job.channel.gpu(), "radix_pass");
        job.channel.expect(kernel);
    }

    /// For a sort that has no segments.
    pub(super) fn sort_whole(&self, job: &mut SortJob) -> Result<()> {
        assert!(job.sort.offsets.is_none() && job.sort.n == self.n);
        // SAFETY: there is no list.
        unsafe { self.sort(job, None) }
    }

    /// # Safety
    /// The shape was made for the job. If that has segments, there is a `list`: it is the call's memory, and has all
    /// the tiles of some valid segments, in order. The device then has forward progress, and the number of passes is
    /// even.
    pub(super) unsafe fn sort(&self, job: &mut SortJob, list: Option<TileList>) -> Result<()> {
        let n = self.n;
        let listed_tiles = list.map(|list| list.tiles);
        let list = list.map_or(Addr::NULL, |list| list.addr);
        let tiles = self.tiles(listed_tiles);
        let tile_grid = grid(tiles, GROUP_SIZE, self.tile() * self.slot_bytes)?;

        let pairs = job.pairs();
        let spares = job.spares()?;
        let totals = job.take_scratch(self.scratch_bytes(listed_tiles))?;
        let tickets = totals.plus(self.totals_bytes(listed_tiles));
        let words_bytes = tiles * self.row_bytes();
        let words_of = |pass: usize| tickets.plus(self.passes * TICKET_BYTES + pass % 2 * words_bytes);

        let channel = &mut *job.channel;
        let capabilities = channel.capabilities();
        let variant = self.variant(job.sort);
        let count_kernel = variant.kernel(channel.gpu(), "radix_count");
        let pass_kernel = variant.kernel(channel.gpu(), "radix_pass");
        let most_count_groups = (COUNT_GROUPS_PER_UNIT * capabilities.compute_units).max(n / KEYS_PER_COUNT_GROUP);
        let count_groups = listed_tiles.unwrap_or(n.div_ceil(COUNT_GROUP_SIZE * COUNT_ITEMS).min(most_count_groups));
        let count_grid = grid(count_groups, COUNT_GROUP_SIZE, 0)?;
        // SAFETY: the fill ends before the scratch's second set of words. The kernel reads the keys, and writes the
        // totals.
        unsafe {
            channel.fill(totals, &[0], self.scratch_bytes(listed_tiles) - words_bytes)?;
            channel.launch(&count_kernel, count_grid, &[&pairs.keys, &n, &list, &totals])?;
        }

        for pass in 0..self.passes {
            let (from, to) = if pass % 2 == 0 { (pairs, spares) } else { (spares, pairs) };
            let launch = |channel: &mut Channel, phase: Phase| {
                #[rustfmt::skip]
                let arguments: Arguments = &[
                    &from.keys, &from.values, &to.keys, &to.values, &n, &list, &(u8::BITS * pass as u32), &phase,
                    &totals.plus(pass * self.row_bytes()), &tickets.plus(pass * TICKET_BYTES),
                    &words_of(pass), &words_of(pass + 1),
                ];
                // SAFETY: both sides hold n pairs, and each key goes to a place that was counted from those same keys.
                unsafe { channel.launch(&pass_kernel, tile_grid, arguments) }
            };
            if capabilities.forward_progress {
                launch(channel, Phase::Whole)?;
            } else {
                let places_kernel = variant.kernel(channel.gpu(), "radix_places");
                launch(channel, Phase::BeforeWait)?;
                // SAFETY: the kernel touches only this pass's words, which have a row for each tile.
                unsafe {
                    channel.launch(&places_kernel, grid(DIGITS, DIGITS, 0)?, &[&words_of(pass), &(tiles as u32)])
                }?;
                launch(channel, Phase::AfterWait)?;
            }
        }

        if self.passes % 2 == 1 {
            // SAFETY: both sides hold n pairs, and with no list every one of them has been moved to the spares.
            unsafe {
                channel.copy(pairs.keys, spares.keys, n * job.sort.key().size())?;
                if let Some(value) = job.sort.value {
                    channel.copy(pairs.values, spares.values, n * value.size())?;
                }
            }
        }
        Ok(())
    }
}
