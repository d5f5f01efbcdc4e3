//! Bins of equal width, and the arithmetic by which every device finds a key's.

use super::{Element, Type};
use invar_base::{Error, Result};
use invar_runtime::kernel_struct;

/// The most bins of a histogram.
pub const MOST_BINS: usize = i32::MAX as usize - 1;

kernel_struct! {
    /// A real key from `low` up to `high` is in bin `(key - low) * scale`, computed in its own type and rounded down, or
    /// in the last if that is further. An integer's bin is exactly `(key - low) * count / range`, rounded down.
    #[derive(Default)]
    pub struct EvenBins {
        /// The bits of numbers of the keys' type. Integers have only a `low`.
        pub low: u64,
        pub high: u64,
        pub scale: u64,
        /// For integers, `high - low`.
        pub range: u64,
        /// The whole part of `count / range`, and the two words of its fraction, which is rounded up. For keys of up to
        /// 32 bits it has only the upper word. A product with it is then too large by less than `1 / range`.
        pub whole: u64,
        pub upper_fraction: u64,
        pub lower_fraction: u64,
    }
}

/// The first 8 bytes of a value whose other bytes are zeroes.
fn bits_of(value: &Element) -> u64 {
    u64::from_le_bytes(std::array::from_fn(|byte| value.bytes[byte]))
}

impl EvenBins {
    /// `count` bins of integer or real `keys`, of which there is at least one.
    pub fn new(keys: Type, low: &Element, high: &Element, count: usize) -> Result<Self> {
        let (low, high) = (bits_of(low), bits_of(high));
        let bins = match keys {
            Type::F32 => {
                let scale = count as f32 / (f32::from_bits(high as u32) - f32::from_bits(low as u32));
                (scale > 0.0 && scale.is_finite()).then(|| Self {
                    low,
                    high,
                    scale: scale.to_bits().into(),
                    ..Self::default()
                })
            }
            Type::F64 => {
                let scale = count as f64 / (f64::from_bits(high) - f64::from_bits(low));
                (scale > 0.0 && scale.is_finite()).then(|| Self {
                    low,
                    high,
                    scale: scale.to_bits(),
                    ..Self::default()
                })
            }
            _ => Self::of_integers(keys, low, high, count as u128),
        };
        bins.ok_or_else(|| Error::argument("high", "must be above low, by a finite width that the bins can divide"))
    }

    fn of_integers(keys: Type, low: u64, high: u64, count: u128) -> Option<Self> {
        // Flipping the sign bit puts signed integers in the order of unsigned ones.
        let sign = u64::from(keys.is_signed_integer()) << (8 * keys.size() - 1);
        let range = u128::from((high ^ sign).checked_sub(low ^ sign).filter(|&range| range > 0)?);
        let shifted = (count % range) << u64::BITS;
        let fraction = if keys.size() < size_of::<u64>() {
            shifted.div_ceil(range) << u64::BITS
        } else {
            ((shifted / range) << u64::BITS) + ((shifted % range) << u64::BITS).div_ceil(range)
        };
        Some(Self {
            low,
            range: range as u64,
            whole: (count / range) as u64,
            upper_fraction: (fraction >> u64::BITS) as u64,
            lower_fraction: fraction as u64,
            ..Self::default()
        })
    }
}
