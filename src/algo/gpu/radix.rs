//! The radix sort of numbers: of a whole array, or of long segments.

use super::sort::{KEYS, keyed, spare_bytes};
use super::source::Variant;
use super::{FIRST_HALF, SECOND_HALF, WHOLE, grid};
use crate::problem::{Sort, Type};
use invar_base::{Addr, Result};
use invar_runtime::gpu::{Capabilities, Channel, SUB_GROUP_SIZE};

const DIGITS: usize = 256;
const GROUP_SIZE: usize = 256;
const COUNT_GROUP_SIZE: usize = 512;
const COUNT_TILE: usize = COUNT_GROUP_SIZE * 8;
/// From this length on, places need 64 bits beside their two flags.
const WIDE_LENGTH: usize = (1 << 30) - (1 << 16);
/// A line for each pass's ticket.
const TICKET_BYTES: usize = 128;
/// What the kernel declares besides its pool, at most.
const FIXED_LOCAL_BYTES: usize = (GROUP_SIZE / SUB_GROUP_SIZE + 3) * DIGITS * size_of::<u32>();
/// Long tiles write long runs, which is what the speed depends on. Two of this size fit in a compute unit.
const TILE_BYTES: usize = 100 << 10;
/// The tiles whose words a look-back reads at once.
const LOOK_BACK: usize = 4;

pub struct Shape {
    n: usize,
    passes: usize,
    items: usize,
    resident: usize,
    stages_values: bool,
    /// What one key takes in the pool of local memory.
    slot_bytes: usize,
}

/// The listed tiles of long segments.
#[derive(Clone, Copy)]
pub struct Listed {
    pub addr: Addr,
    pub tiles: usize,
}

impl Shape {
    pub fn new(capabilities: &Capabilities, n: usize, key: Type, value: Option<Type>) -> Self {
        let stages_values =
            value.is_some_and(|value| matches!(value.size(), 4 | 8 | 16) && value.align() == value.size());
        let slot_bytes =
            key.size() + value.map_or(0, |value| if stages_values { value.size() } else { size_of::<u16>() });
        let (most, resident) = if slot_bytes <= 4 { (36, 3) } else { (50, 2) };
        let room = TILE_BYTES.min(capabilities.local_memory_bytes - FIXED_LOCAL_BYTES);
        Self {
            n,
            passes: key.size(),
            items: (room / (GROUP_SIZE * slot_bytes)).min(most),
            resident,
            stages_values,
            slot_bytes,
        }
    }

    pub fn tile(&self) -> usize {
        GROUP_SIZE * self.items
    }

    /// The bytes of one word for each digit.
    fn row_bytes(&self) -> usize {
        DIGITS * if self.n >= WIDE_LENGTH { size_of::<u64>() } else { size_of::<u32>() }
    }

    /// The tiles, and the bytes of their totals.
    fn tiles(&self, listed: Option<usize>) -> (usize, usize) {
        (
            listed.unwrap_or(self.n.div_ceil(self.tile())),
            listed.unwrap_or(1).saturating_mul(self.passes * self.row_bytes()),
        )
    }

    /// The totals, the tickets, and two sets of the tiles' words.
    pub fn bytes(&self, listed: Option<usize>) -> usize {
        let (tiles, totals_bytes) = self.tiles(listed);
        tiles
            .saturating_mul(2 * self.row_bytes())
            .saturating_add(totals_bytes)
            .saturating_add(self.passes * TICKET_BYTES)
    }

    pub fn variant<'a>(&self, sort: &Sort<'a>) -> Variant<'a> {
        keyed(Variant::new("radix", &[KEYS, include_str!("../../../kernels/algo/radix.cl")]), sort)
            .define("GROUP_SIZE", GROUP_SIZE)
            .define("ITEMS", self.items)
            .define("RESIDENT", self.resident)
            .define("WIDE", self.n >= WIDE_LENGTH)
            .define("SEGMENTED", sort.offsets.is_some())
            .define("STAGES_VALUES", self.stages_values)
            .define("LOOK_BACK", LOOK_BACK)
    }

    /// `arrays` and `spares` are keys and values, and `scratch` has `bytes`. Listed tiles need forward progress, and an
    /// even number of passes.
    pub fn sort(
        &self,
        channel: &mut Channel,
        sort: &Sort,
        [arrays, spares]: [[Addr; 2]; 2],
        scratch: Addr,
        listed: Option<Listed>,
    ) -> Result<()> {
        let (n, gpu, capabilities, variant) = (sort.n, channel.gpu(), channel.capabilities(), self.variant(sort));
        let (count, pass_kernel) = (variant.kernel(gpu, "radix_count"), variant.kernel(gpu, "radix_pass"));
        let (list, listed) = (listed.map_or(Addr::NULL, |listed| listed.addr), listed.map(|listed| listed.tiles));
        let (tiles, totals_bytes) = self.tiles(listed);
        let (tiles, words_bytes) = (grid(tiles, GROUP_SIZE, self.tile() * self.slot_bytes)?, tiles * self.row_bytes());
        let tickets = scratch.plus(totals_bytes);
        let words = tickets.plus(self.passes * TICKET_BYTES);

        unsafe { channel.fill(scratch, &[0], self.bytes(listed) - words_bytes) }?;
        let counters = listed.unwrap_or(n.div_ceil(COUNT_TILE).min((4 * capabilities.compute_units).max(n >> 31)));
        unsafe { channel.launch(&count, grid(counters, COUNT_GROUP_SIZE, 0)?, &[&arrays[0], &n, &list, &scratch]) }?;
        for pass in 0..self.passes {
            let (shift, totals, ticket) =
                (8 * pass as u32, scratch.plus(pass * self.row_bytes()), tickets.plus(pass * TICKET_BYTES));
            let (words, next_words) = (words.plus(pass % 2 * words_bytes), words.plus((pass + 1) % 2 * words_bytes));
            let ([keys, values], [keys_out, values_out]) =
                if pass % 2 == 0 { (&arrays, &spares) } else { (&spares, &arrays) };
            let launch = |channel: &mut Channel, phase: u32| unsafe {
                channel.launch(
                    &pass_kernel,
                    tiles,
                    &[
                        keys,
                        values,
                        keys_out,
                        values_out,
                        &n,
                        &list,
                        &shift,
                        &phase,
                        &totals,
                        &ticket,
                        &words,
                        &next_words,
                    ],
                )
            };
            if capabilities.forward_progress {
                launch(channel, WHOLE)?;
            } else {
                let places = variant.kernel(gpu, "radix_places");
                launch(channel, FIRST_HALF)?;
                unsafe { channel.launch(&places, grid(DIGITS, DIGITS, 0)?, &[&words, &(tiles.groups as u32)]) }?;
                launch(channel, SECOND_HALF)?;
            }
        }
        for (array, bytes) in spare_bytes(n, sort.key(), sort.value).into_iter().enumerate() {
            if self.passes % 2 == 1 && bytes > 0 {
                unsafe { channel.copy(arrays[array], spares[array], bytes) }?;
            }
        }
        Ok(())
    }
}
