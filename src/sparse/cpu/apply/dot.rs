//! The dot product that follows a product with a vector.

use crate::cpu::arrays::Array;
use crate::cpu::shares::for_each_share;
use invar_base::{Addr, DataType, Result, try_filled};
use invar_host::number::Element;

/// The elements that one thread sums at a time, each in one of `LANES` sums.
const PIECE: usize = 1 << 12;
const LANES: usize = 8;

/// Writes the sum of conj(x) y to `result`. The order of the sum depends only on `len`.
///
/// # Safety
/// The host can read `len` elements of this type in each vector, and write one at `result`.
pub unsafe fn dot(dtype: DataType, len: usize, x: Addr, y: Addr, result: Addr) -> Result<()> {
    // SAFETY: this is the elements' type.
    unsafe { typed!(dtype, dot_as)(len, x, y, result) }
}

unsafe fn dot_as<V: Element>(len: usize, x: Addr, y: Addr, result: Addr) -> Result<()> {
    let mut sums = try_filled(V::ZERO, len.div_ceil(PIECE))?;
    let slots = Array::of(sums.as_mut_ptr());
    for_each_share(sums.len(), len / 2, &|pieces| {
        for piece in pieces {
            let start = piece * PIECE as i64;
            let range = start..(start + PIECE as i64).min(len as i64);
            // SAFETY: the range is within the vectors, and each piece has its own slot.
            unsafe { slots.set(piece, sum_piece(Array::new(x).slice(range.clone()), Array::new(y).slice(range))) };
        }
    })?;
    // SAFETY: the result has room for an element.
    unsafe { result.as_ptr::<V>().write(sums.into_iter().fold(V::ZERO, V::add)) };
    Ok(())
}

fn sum_piece<V: Element>(x: &[V], y: &[V]) -> V {
    let (x, x_rest) = x.as_chunks::<LANES>();
    let (y, y_rest) = y.as_chunks::<LANES>();
    let mut lanes = [V::ZERO; LANES];
    for (x, y) in x.iter().zip(y) {
        lanes = std::array::from_fn(|lane| lanes[lane] + x[lane].conjugate() * y[lane]);
    }
    let rest = x_rest.iter().zip(y_rest).map(|(x, &y)| x.conjugate() * y);
    lanes.into_iter().chain(rest).fold(V::ZERO, V::add)
}
