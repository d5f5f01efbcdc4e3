//! Work on pairs of elements. The loops over adjacent ones are left to the compiler to turn into vector code.

use super::entry::{Entry, Line};
use crate::problem::{Goal, Indexing, Pairing, X, Y};
use invar_base::Scalar;
use invar_host::hints::CACHE_LINE;
use invar_host::number::{Element, Real};
use invar_host::simd::Simd;
use std::ops::Range;

/// A real 2 by 2 matrix.
#[derive(Clone, Copy)]
struct Plane<T> {
    h11: T,
    h12: T,
    h21: T,
    h22: T,
}

impl<T: Real> Plane<T> {
    #[inline(always)]
    fn rotation(cosine: Scalar, sine: Scalar) -> Self {
        let (c, s) = (T::from_f64(cosine.re), T::from_f64(sine.re));
        Self { h11: c, h12: s, h21: -s, h22: c }
    }

    /// From rotm's `param`, whose flag says which elements are stored. `None` stands for the identity.
    ///
    /// # Safety
    /// The line has five numbers.
    #[inline(always)]
    unsafe fn stored(param: Line) -> Option<Self> {
        // SAFETY: the caller vouches for them.
        let [flag, h11, h21, h12, h22] = unsafe { param.get::<[T; 5]>(0) };
        let one = <T as Real>::ONE;
        match flag.to_f64() {
            -2.0 => None,
            ..0.0 => Some(Self { h11, h12, h21, h22 }),
            0.0 => Some(Self { h11: one, h12, h21, h22: one }),
            _ => Some(Self { h11, h12: one, h21: -one, h22 }),
        }
    }

    #[inline(always)]
    fn apply(self, x: T, y: T) -> (T, T) {
        (self.h11.mul_add(x, self.h12 * y), self.h22.mul_add(y, self.h21 * x))
    }
}

/// Replaces each pair of `T`s, of which an element has `parts`.
#[inline(always)]
unsafe fn map_pairs<T: Copy>([x, y]: [Line; 2], elements: Range<usize>, parts: usize, map: impl Fn(T, T) -> (T, T)) {
    let map_adjacent = |x: *mut T, y: *mut T, places: Range<usize>| {
        for place in places {
            // SAFETY: the places are parts of the elements.
            unsafe {
                let (new_x, new_y) = map(x.add(place).read_unaligned(), y.add(place).read_unaligned());
                y.add(place).write_unaligned(new_y);
                x.add(place).write_unaligned(new_x);
            }
        }
    };
    if x.step == parts * size_of::<T>() && y.step == x.step {
        let (first, len) = (x.at::<T>(elements.start), elements.len() * parts);
        let unaligned = (first.addr().wrapping_neg() % CACHE_LINE / size_of::<T>()).min(len);
        map_adjacent(first, y.at(elements.start), 0..unaligned);
        map_adjacent(first, y.at(elements.start), unaligned..len);
    } else {
        for index in elements {
            map_adjacent(x.at(index), y.at(index), 0..parts);
        }
    }
}

/// The lines are x, y and rotm's `param`.
pub unsafe fn kernel<E: Element, S: Simd>(
    pairing: Pairing,
    scalars: &[Scalar; 2],
    lines: &[Line; 3],
    elements: Range<usize>,
) {
    let (&[alpha, beta], &[x, y, param]) = (scalars, lines);
    let lines = [x, y];
    let parts = size_of::<E>() / size_of::<E::Real>();
    S::outline(
        #[inline(always)]
        // SAFETY: the elements are the vectors', and `param` has five numbers.
        move || unsafe {
            let plane = match pairing {
                Pairing::Swap => return map_pairs::<E::Real>(lines, elements, parts, |x, y| (y, x)),
                Pairing::RealScale => return scale(lines[0], elements, parts, E::Real::from_f64(alpha.re)),
                Pairing::RotateByComplex => return rotate_by_complex::<E>(lines, elements, alpha, beta),
                Pairing::Rotate => Some(Plane::<E::Real>::rotation(alpha, beta)),
                Pairing::RotateByMatrix => Plane::stored(param),
            };
            if let Some(plane) = plane {
                map_pairs(
                    lines,
                    elements,
                    parts,
                    #[inline(always)]
                    |x, y| plane.apply(x, y),
                );
            }
        },
    );
}

#[inline(always)]
unsafe fn scale<T: Real>(x: Line, elements: Range<usize>, parts: usize, factor: T) {
    let is_adjacent = x.step == parts * size_of::<T>();
    let (runs, run_parts) = if is_adjacent { (1, elements.len() * parts) } else { (elements.len(), parts) };
    for run in 0..runs {
        let first = x.at::<T>(elements.start + run);
        for part in 0..run_parts {
            // SAFETY: it is a part of one of the elements.
            unsafe { first.add(part).write_unaligned(first.add(part).read_unaligned() * factor) };
        }
    }
}

#[inline(always)]
unsafe fn rotate_by_complex<E: Element>(lines: [Line; 2], elements: Range<usize>, cosine: Scalar, sine: Scalar) {
    if !E::COMPLEX {
        unreachable!("the routine is for complex types");
    }
    type Complex<E> = num_complex::Complex<<E as Element>::Real>;
    let c = E::Real::from_f64(cosine.re);
    let (s, minus_conjugate) = (Complex::<E>::from_scalar(sine), Complex::<E>::from_scalar(-sine.conj()));
    let no_addend = Complex::<E>::from_scalar(-Scalar::ZERO);
    // SAFETY: the caller's contract is the same.
    unsafe {
        map_pairs(
            lines,
            elements,
            1,
            #[inline(always)]
            |x: Complex<E>, y| {
                let (from_y, from_x) = (y.madd(s, no_addend), x.madd(minus_conjugate, no_addend));
                let new_x = Complex::<E>::new(c.mul_add(x.re, from_y.re), c.mul_add(x.im, from_y.im));
                (new_x, Complex::<E>::new(c.mul_add(y.re, from_x.re), c.mul_add(y.im, from_x.im)))
            },
        );
    }
}

/// The kernel of level-1 sparse BLAS, but for its dot products.
pub unsafe fn indexed<E: Element, S: Simd>(entry: &Entry, elements: Range<usize>) {
    let task = entry.task;
    let Goal::Indexed(indexing) = task.goal else { unreachable!("only indexed work comes here") };
    if indexing == Indexing::Add && task.alpha == Scalar::ZERO {
        return;
    }
    let (x, y) = (entry.lines[X], entry.lines[Y]);
    let (alpha, plane) = (E::from_scalar(task.alpha), Plane::<E::Real>::rotation(task.alpha, task.beta));
    S::outline(
        #[inline(always)]
        // SAFETY: the elements are x's, and the entry point has found y to span every index.
        move || unsafe {
            for index in elements {
                let position = entry.position(index);
                match indexing {
                    Indexing::Add => y.set(position, x.get::<E>(index).madd(alpha, y.get(position))),
                    Indexing::Scatter => y.set(position, x.get::<E>(index)),
                    Indexing::Gather => x.set(index, y.get::<E>(position)),
                    Indexing::GatherAndClear => {
                        x.set(index, y.get::<E>(position));
                        y.set(position, E::ZERO);
                    }
                    Indexing::Rotate => {
                        let (new_x, new_y) = plane.apply(x.get(index), y.get(position));
                        x.set(index, new_x);
                        y.set(position, new_y);
                    }
                }
            }
        },
    );
}
