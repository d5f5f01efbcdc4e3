//! The radix sort of a whole array of numbers.

use super::sort::{Carver, KEYS, keyed, spare_bytes};
use super::source::Variant;
use super::{FIRST_HALF, SECOND_HALF, WHOLE, grid, knob};
use crate::base::{Addr, Result};
use crate::gpu::{Capabilities, Channel, SUB_GROUP_SIZE};
use crate::problem::algo::{Sort, Type};

const DIGITS: usize = 256;
const COUNT_GROUP_SIZE: usize = 512;
const COUNT_TILE: usize = COUNT_GROUP_SIZE * 8;
/// From this length on, places need 64 bits beside their two flags.
const WIDE_LENGTH: usize = (1 << 30) - (1 << 16);
/// A line for each pass's ticket.
const TICKET_BYTES: usize = 128;

pub struct Shape {
    n: usize,
    passes: usize,
    group_size: usize,
    items: usize,
    resident: usize,
    stages_values: bool,
    /// What one key takes in the pool of local memory.
    slot_bytes: usize,
}

impl Shape {
    pub fn new(capabilities: &Capabilities, n: usize, key: Type, value: Option<Type>) -> Self {
        let stages_values =
            value.is_some_and(|value| matches!(value.size(), 4 | 8 | 16) && value.align() == value.size());
        let slot_bytes =
            key.size() + value.map_or(0, |value| if stages_values { value.size() } else { size_of::<u16>() });
        let (group_size, items, resident) = if slot_bytes <= 4 {
            (knob("K_G4", 384), knob("K_I4", 20), knob("K_R4", 3))
        } else {
            let g = knob("K_G", 384);
            (g, (knob("K_B", 92) << 10) / (g * slot_bytes), knob("K_R", 2))
        };
        let counter_bytes = (group_size / SUB_GROUP_SIZE + 3) * DIGITS * size_of::<u32>();
        let items = items.min((capabilities.local_memory_bytes - counter_bytes) / (group_size * slot_bytes));
        Self { n, passes: key.size(), group_size, items, resident, stages_values, slot_bytes }
    }

    fn tiles(&self) -> usize {
        self.n.div_ceil(self.group_size * self.items)
    }

    /// The bytes of one word for each digit.
    fn row_bytes(&self) -> usize {
        DIGITS * if self.n >= WIDE_LENGTH { size_of::<u64>() } else { size_of::<u32>() }
    }

    /// The totals, the tickets, and two sets of the tiles' words.
    pub fn bytes(&self) -> usize {
        self.tiles()
            .saturating_mul(2 * self.row_bytes())
            .saturating_add(self.passes * (self.row_bytes() + TICKET_BYTES))
    }

    pub fn variant<'a>(&self, sort: &Sort<'a>) -> Variant<'a> {
        keyed(Variant::new("radix", &[KEYS, include_str!("../../../kernels/algo/radix.cl")]), sort)
            .define("GROUP_SIZE", self.group_size)
            .define("ITEMS", self.items)
            .define("RESIDENT", self.resident)
            .define("WIDE", self.n >= WIDE_LENGTH)
            .define("STAGES_VALUES", self.stages_values)
            .define("LOOK_BACK", knob("K_L", 4))
            .define("AHEAD", knob("K_RA", 0))
            .define("AHEAD_VALUES", knob("K_RV", 0))
    }
}

pub fn sort(channel: &mut Channel, sort: &Sort, arrays: [Addr; 2], carver: &mut Carver) -> Result<()> {
    let (n, gpu, capabilities) = (sort.n, channel.gpu(), channel.capabilities());
    let shape = Shape::new(capabilities, n, sort.key(), sort.value);
    let variant = shape.variant(sort);
    let (count, pass_kernel) = (variant.kernel(gpu, "radix_count")?, variant.kernel(gpu, "radix_pass")?);
    let tiles = grid(shape.tiles(), shape.group_size, shape.group_size * shape.items * shape.slot_bytes)?;
    let spare_bytes = spare_bytes(n, sort.key(), sort.value);
    let (mut from, mut to) = (arrays, carver.take(channel, spare_bytes)?);
    let [totals] = carver.take(channel, [shape.bytes()])?;
    let (row_bytes, words_bytes) = (shape.row_bytes(), tiles.groups * shape.row_bytes());
    let tickets = totals.plus(shape.passes * row_bytes);
    let words = tickets.plus(shape.passes * TICKET_BYTES);

    channel.stream().fill(totals, &[0], shape.bytes() - words_bytes)?;
    let counters = n.div_ceil(COUNT_TILE).min((4 * capabilities.compute_units).max(n >> 31));
    channel.launch(&count, grid(counters, COUNT_GROUP_SIZE, 0)?, &[&from[0], &n, &totals])?;
    for pass in 0..shape.passes {
        let (shift, totals, ticket) =
            (8 * pass as u32, totals.plus(pass * row_bytes), tickets.plus(pass * TICKET_BYTES));
        let (words, next_words) = (words.plus(pass % 2 * words_bytes), words.plus((pass + 1) % 2 * words_bytes));
        let launch = |channel: &mut Channel, phase: u32| {
            let ([keys, values], [keys_out, values_out]) = (&from, &to);
            channel.launch(
                &pass_kernel,
                tiles,
                &[keys, values, keys_out, values_out, &n, &shift, &phase, &totals, &ticket, &words, &next_words],
            )
        };
        if capabilities.forward_progress {
            launch(channel, WHOLE)?;
        } else {
            let places = variant.kernel(gpu, "radix_places")?;
            launch(channel, FIRST_HALF)?;
            channel.launch(&places, grid(DIGITS, DIGITS, 0)?, &[&words, &(tiles.groups as u32)])?;
            launch(channel, SECOND_HALF)?;
        }
        std::mem::swap(&mut from, &mut to);
    }
    for array in (0..2).filter(|&array| from[array] != arrays[array] && spare_bytes[array] > 0) {
        channel.stream().copy(arrays[array], from[array], spare_bytes[array])?;
    }
    Ok(())
}
