//! Finds the first element whose *key*, |re| + |im|, is the largest or the smallest. A NaN beats every number.
//!
//! Adjacent elements go a stretch at a time, for the best key alone. Only the stretch that wins is then searched.

use super::entry::Line;
use super::reduce::Partial;
use invar_host::number::{Element, Real};
use invar_host::simd::register::{Cover, Register, Whole};
use invar_host::simd::{Lanes, Simd};
use std::ops::Range;

const STRETCH_BYTES: usize = 8 << 10;
/// The registers that keep a best key at once.
const STRIP: usize = 4;

#[inline(always)]
pub fn is_better(wants_largest: bool, key: f64, best: f64) -> bool {
    (if wants_largest { key > best } else { key < best }) || key.is_nan() && !best.is_nan()
}

/// # Safety
/// The line has this element.
#[inline(always)]
unsafe fn key_at<E: Element>(line: Line, index: usize) -> f64 {
    let parts = line.at::<E::Real>(index);
    // SAFETY: an element has one part or two.
    let absolute = |part: usize| E::Real::from_f64(unsafe { parts.add(part).read_unaligned() }.to_f64().abs());
    if E::COMPLEX { absolute(0) + absolute(1) } else { absolute(0) }.to_f64()
}

/// The keys of a register of elements. A complex one has its key in both its lanes.
///
/// # Safety
/// The line has so many adjacent elements from `index` on.
#[inline(always)]
unsafe fn keys_at<E: Element, R: Register>(line: Line, index: usize) -> R {
    let magnitude = R::splat(E::Real::from_f64(-0.0)).xor(R::splat(f32::from_bits(u32::MAX)));
    // SAFETY: the caller vouches for the elements.
    let parts = unsafe { Whole::<R>::load(line.start.as_ptr::<E>().add(index).cast(), 0) }.and(magnitude);
    if E::COMPLEX { parts.add::<E::Real>(parts.swap_pairs::<E::Real>()) } else { parts }
}

/// The better key in each lane, or anything if one is a NaN.
#[inline(always)]
fn better<T: Real, R: Register, const LARGEST: bool>(x: R, y: R) -> R {
    match (T::SINGLE, LARGEST) {
        (true, true) => R::from_singles(Lanes::max(R::singles(x), R::singles(y))),
        (true, false) => R::from_singles(Lanes::min(R::singles(x), R::singles(y))),
        (false, true) => R::from_doubles(Lanes::max(R::doubles(x), R::doubles(y))),
        (false, false) => R::from_doubles(Lanes::min(R::doubles(x), R::doubles(y))),
    }
}

#[inline(always)]
fn any_lane<T: Real, R: Register>(x: R, y: R, are_equal: bool) -> bool {
    #[inline(always)]
    fn any<L: Lanes>(x: L, y: L, are_equal: bool) -> bool {
        L::any(if are_equal { L::equal(x, y) } else { L::not(L::equal(x, y)) })
    }
    if T::SINGLE { any(R::singles(x), R::singles(y), are_equal) } else { any(R::doubles(x), R::doubles(y), are_equal) }
}

/// The best key among some adjacent elements, which fill at least a strip.
///
/// # Safety
/// The line has them.
#[inline(always)]
unsafe fn best_key<E: Element, R: Register, const LARGEST: bool>(line: Line, elements: Range<usize>) -> f64 {
    let lanes = R::BYTES / size_of::<E>();
    let last = elements.end - STRIP * lanes;
    // SAFETY: each strip lies within the elements, of which the last overlaps the one before it.
    unsafe {
        let mut best = [keys_at::<E, R>(line, last); STRIP];
        // A sum of keys is a NaN only if one of them is.
        let mut sums = [R::splat(0f32); STRIP];
        let mut first = elements.start;
        loop {
            for i in 0..STRIP {
                let keys = keys_at::<E, R>(line, first.min(last) + i * lanes);
                best[i] = better::<E::Real, R, LARGEST>(best[i], keys);
                sums[i] = sums[i].add::<E::Real>(keys);
            }
            if first >= last {
                break;
            }
            first += STRIP * lanes;
        }
        let sum = sums[0].add::<E::Real>(sums[1]).add::<E::Real>(sums[2].add::<E::Real>(sums[3]));
        if any_lane::<E::Real, R>(sum, sum, false) {
            return f64::NAN;
        }
        let both = better::<E::Real, R, LARGEST>;
        let best = both(both(best[0], best[1]), both(best[2], best[3]));
        let keys = std::slice::from_raw_parts((&raw const best).cast::<E::Real>(), R::BYTES / size_of::<E::Real>());
        keys.iter().fold(keys[0], |best, &key| if (key > best) == LARGEST { key } else { best }).to_f64()
    }
}

/// # Safety
/// The line has these elements, of which there is at least one.
pub unsafe fn find<E: Element, R: Register>(line: Line, elements: Range<usize>, wants_largest: bool) -> Partial {
    R::Simd::outline(
        #[inline(always)]
        // SAFETY: every index is one of the elements.
        move || unsafe {
            let lanes = R::BYTES / size_of::<E>();
            let mut position = elements.start;
            let mut best = key_at::<E>(line, position);
            if line.step != size_of::<E>() || elements.len() < STRIP * lanes {
                for index in elements {
                    let key = key_at::<E>(line, index);
                    if is_better(wants_largest, key, best) {
                        best = key;
                        position = index;
                    }
                }
                return Partial { value: best.into(), tag: position as u64 };
            }

            let stretch = STRETCH_BYTES / size_of::<E>();
            for first in elements.clone().step_by(stretch) {
                // A short last stretch reaches back into the one before it, whose keys cannot win again.
                let end = elements.end.min(first + stretch);
                let covered = first.min(end - STRIP * lanes)..end;
                let key = match wants_largest {
                    true => best_key::<E, R, true>(line, covered),
                    false => best_key::<E, R, false>(line, covered),
                };
                if is_better(wants_largest, key, best) {
                    best = key;
                    position = first;
                }
            }
            let wanted = R::splat(E::Real::from_f64(best));
            while !best.is_nan()
                && position + lanes <= elements.end
                && !any_lane::<E::Real, R>(keys_at::<E, R>(line, position), wanted, true)
            {
                position += lanes;
            }
            while position + 1 < elements.end && is_better(wants_largest, best, key_at::<E>(line, position)) {
                position += 1;
            }
            Partial { value: best.into(), tag: position as u64 }
        },
    )
}
