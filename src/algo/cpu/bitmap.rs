//! From flags to the words of a bitmap, and from those words to a list of positions.

use crate::view::Array;
use invar_base::Result;
use invar_host::simd::Simd;
use invar_host::simd::portable::Portable;
use invar_host::{by_isa, isa};
use std::cell::Cell;
use std::mem::MaybeUninit;

pub const WORD_BITS: usize = u64::BITS as usize;
/// The words that are listed at once.
pub const LISTED_WORDS: usize = 8;
/// Up to this many bits a word on average, it is quicker to find them one by one. So many are found in one step.
const FEW_BITS: usize = 4;

/// The flags that make one word.
pub type WordOfFlags = [u8; WORD_BITS];

/// Room for the positions of some words' bits, and for the unused ones that the last step writes.
type Positions = MaybeUninit<[u32; LISTED_WORDS * WORD_BITS + 8]>;

/// The loops for this CPU.
#[derive(Clone, Copy)]
pub struct BitLoops {
    /// Counts the marked ones among the first `n` of some whole words of `flags`, and writes their bits to as many
    /// `words` as there are. A flag marks its element if it is zero or if it is not, as `zero_marks` says.
    pub pack: fn(flags: Array, n: usize, zero_marks: bool, words: &[Cell<u64>]) -> usize,
    /// Lists the bits that are set in at most [`LISTED_WORDS`].
    pub list: for<'p> fn(words: &[u64], &'p mut Positions) -> &'p [u32],
}

impl BitLoops {
    #[inline]
    pub fn new() -> Result<Self> {
        fn of<S: Simd>() -> BitLoops {
            BitLoops { pack: pack::<S>, list: list::<S> }
        }
        Ok(by_isa!(isa::selected()?, { avx2: of::<invar_host::simd::avx2::Avx2>(), portable: of::<Portable>() }))
    }
}

fn pack<S: Simd>(flags: Array, n: usize, zero_marks: bool, words: &[Cell<u64>]) -> usize {
    let flipped = if zero_marks { 0 } else { u64::MAX };
    S::outline(
        #[inline(always)]
        move || {
            let mut count = 0;
            for index in 0..flags.len() {
                let mut marked = S::equal_bytes(&flags.get::<WordOfFlags>(index), 0) ^ flipped;
                if index + 1 == flags.len() {
                    marked &= u64::MAX >> (flags.len() * WORD_BITS - n);
                }
                if let Some(word) = words.get(index) {
                    word.set(marked);
                }
                count += marked.count_ones() as usize;
            }
            count
        },
    )
}

/// For each byte, the positions of the bits that are set in it.
static SET_BITS: [[u32; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut cell = 0;
    while cell < 256 * 8 {
        let (byte, bit) = (cell / 8, cell % 8);
        if byte >> bit & 1 == 1 {
            let earlier: usize = byte & ((1 << bit) - 1);
            table[byte][earlier.count_ones() as usize] = bit as u32;
        }
        cell += 1;
    }
    table
};

/// Each step writes a fixed number of positions, of which the next step overwrites the unused. So there is seldom a
/// branch to mispredict.
fn list<'p, S: Simd>(words: &[u64], room: &'p mut Positions) -> &'p [u32] {
    assert!(words.len() <= LISTED_WORDS);
    let positions = room.as_mut_ptr().cast::<u32>();
    S::outline(
        #[inline(always)]
        move || {
            let all: usize = words.iter().map(|word| word.count_ones() as usize).sum();
            let mut count = 0;
            for (&word, first) in words.iter().zip((0..).step_by(WORD_BITS)) {
                if all <= FEW_BITS * words.len() {
                    let end = count + word.count_ones() as usize;
                    let mut left = word;
                    loop {
                        for place in count..count + FEW_BITS {
                            // SAFETY: `count` is at most the number of bits, and the room has 8 places more.
                            unsafe { positions.add(place).write(first + left.trailing_zeros()) };
                            left &= left.wrapping_sub(1);
                        }
                        count += FEW_BITS;
                        if left == 0 {
                            break;
                        }
                    }
                    count = end;
                } else {
                    for place in 0..8 {
                        let byte = (word >> (8 * place)) as u8;
                        let mut step = SET_BITS[usize::from(byte)];
                        for position in &mut step {
                            *position += first + 8 * place;
                        }
                        // SAFETY: `count` is at most the number of bits, and the room has 8 places more.
                        unsafe { positions.add(count).cast::<[u32; 8]>().write(step) };
                        count += byte.count_ones() as usize;
                    }
                }
            }
            // SAFETY: each of the first `count` places has been written.
            unsafe { std::slice::from_raw_parts(positions, count) }
        },
    )
}
