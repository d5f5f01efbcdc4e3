//! Makes rotations. `kernels/blas/tasks/rotations.cl` takes the same steps, none of which is fused.

use super::entry::Entry;
use crate::problem::{A, EXTRA, Goal, RESULT, X, Y};
use invar_host::number::{Element, Real};
use num_complex::Complex;

/// rotmg keeps its weights between the square of this and the reciprocal of that.
const RESCALING: f64 = 4096.0;

fn abs<T: Real>(x: T) -> T {
    T::from_f64(x.to_f64().abs())
}

fn larger<T: Real>(x: T, y: T) -> T {
    if x >= y { x } else { y }
}

/// The length of (x, y), where neither is far from 1 unless it is small beside the other.
fn length<T: Real>(x: T, y: T) -> T {
    T::from_f64((x * x + y * y).to_f64().sqrt())
}

struct Rotation<T, E> {
    c: T,
    s: E,
    r: E,
}

fn real_rotation<T: Real>(a: T, b: T) -> Rotation<T, T> {
    let (zero, one) = (<T as Real>::ZERO, <T as Real>::ONE);
    if b == zero {
        return Rotation { c: one, s: zero, r: a };
    }
    let scale = larger(abs(a), abs(b));
    let leader = if abs(a) > abs(b) { a } else { b };
    let unsigned = length(a / scale, b / scale);
    let hypotenuse = if leader < zero { -unsigned } else { unsigned };
    let c = if a == zero { zero } else { a / scale / hypotenuse };
    Rotation { c, s: b / scale / hypotenuse, r: hypotenuse * scale }
}

/// The one number from which BLAS recovers c and s.
fn encoded<T: Real>(a: T, b: T, Rotation { c, s, .. }: &Rotation<T, T>) -> T {
    let (zero, one) = (<T as Real>::ZERO, <T as Real>::ONE);
    match () {
        () if b == zero || abs(a) > abs(b) => *s,
        () if *c == zero => one,
        () => one / *c,
    }
}

/// A number that is not 0, as `direction * length * scale`.
struct Polar<T> {
    direction: Complex<T>,
    length: T,
    scale: T,
}

fn polar<T: Real>(z: Complex<T>) -> Polar<T> {
    let scale = larger(abs(z.re), abs(z.im));
    let (re, im) = (z.re / scale, z.im / scale);
    let length = length(re, im);
    Polar { direction: Complex::new(re / length, im / length), length, scale }
}

fn complex_rotation<T: Real>(a: Complex<T>, b: Complex<T>) -> Rotation<T, Complex<T>> {
    let (zero, one) = (<T as Real>::ZERO, <T as Real>::ONE);
    let origin = Complex::new(zero, zero);
    if b == origin {
        return Rotation { c: one, s: origin, r: a };
    }
    let second = polar(b);
    if a == origin {
        return Rotation { c: zero, s: second.direction.conj(), r: Complex::new(second.length * second.scale, zero) };
    }
    let first = polar(a);
    let scale = larger(first.scale, second.scale);
    let (x, y) = (first.length * (first.scale / scale), second.length * (second.scale / scale));
    let hypotenuse = length(x, y);
    let s = first.direction * second.direction.conj() * (y / hypotenuse);
    Rotation { c: x / hypotenuse, s, r: first.direction * hypotenuse * scale }
}

/// rotmg's weights and first component, and its matrix as `[h11, h21, h12, h22]`. The flag says which of those are implied.
struct Modified<T> {
    d1: T,
    d2: T,
    x1: T,
    flag: i8,
    h: [T; 4],
}

/// `None` if there is nothing to clear.
fn modified_rotation<T: Real>(d1: T, d2: T, x1: T, y1: T) -> Option<Modified<T>> {
    let (zero, one) = (<T as Real>::ZERO, <T as Real>::ONE);
    let failed = Modified { d1: zero, d2: zero, x1: zero, flag: -1, h: [zero; 4] };
    if d1 < zero {
        return Some(failed);
    }
    let (p1, p2) = (d1 * x1, d2 * y1);
    if p2 == zero {
        return None;
    }
    let (q1, q2) = (p1 * x1, p2 * y1);
    let made = if abs(q1) > abs(q2) {
        let (h21, h12) = (-y1 / x1, p2 / p1);
        let u = one - h12 * h21;
        if u > zero {
            Modified { d1: d1 / u, d2: d2 / u, x1: x1 * u, flag: 0, h: [one, h21, h12, one] }
        } else {
            failed
        }
    } else if q2 < zero {
        failed
    } else {
        let (h11, h22) = (p1 / p2, x1 / y1);
        let u = one + h11 * h22;
        Modified { d1: d2 / u, d2: d1 / u, x1: y1 * u, flag: 1, h: [h11, -one, one, h22] }
    };
    Some(rescaled(made))
}

/// What the row of a weight is to be multiplied by, if the weight is finite, not 0 and out of range.
fn row_factor<T: Real>(weight: T) -> Option<T> {
    match weight.to_f64().abs() {
        size if size > 0.0 && size <= 1.0 / (RESCALING * RESCALING) => Some(T::from_f64(1.0 / RESCALING)),
        size if size >= RESCALING * RESCALING && size.is_finite() => Some(T::from_f64(RESCALING)),
        _ => None,
    }
}

fn rescaled<T: Real>(mut made: Modified<T>) -> Modified<T> {
    while let Some(factor) = row_factor(made.d1) {
        made.flag = -1;
        made.d1 = made.d1 / (factor * factor);
        made.x1 = made.x1 * factor;
        made.h[0] = made.h[0] * factor;
        made.h[2] = made.h[2] * factor;
    }
    while let Some(factor) = row_factor(made.d2) {
        made.flag = -1;
        made.d2 = made.d2 / (factor * factor);
        made.h[1] = made.h[1] * factor;
        made.h[3] = made.h[3] * factor;
    }
    made
}

pub unsafe fn kernel<E: Element>(entry: &Entry) {
    let [a, x, y, result, extra] = [A, X, Y, RESULT, EXTRA].map(|place| entry.lines[place]);
    // SAFETY: each operand has the number of the type that its row gives it, and `param` has five.
    unsafe {
        if entry.task.goal == Goal::ModifiedRotation {
            let Some(made) = modified_rotation::<E::Real>(a.get(0), x.get(0), y.get(0), extra.get(0)) else {
                return result.set(0, E::Real::from_f64(-2.0));
            };
            a.set(0, made.d1);
            x.set(0, made.d2);
            y.set(0, made.x1);
            result.set(0, E::Real::from_f64(made.flag.into()));
            for (index, element) in made.h.into_iter().enumerate() {
                let is_on_diagonal = index % 3 == 0;
                if made.flag < 0 || is_on_diagonal == (made.flag == 1) {
                    result.set(1 + index, element);
                }
            }
        } else if E::COMPLEX {
            let Rotation { c, s, r } = complex_rotation::<E::Real>(a.get(0), x.get(0));
            a.set(0, r);
            y.set(0, c);
            result.set(0, s);
        } else {
            let (first, second) = (a.get::<E::Real>(0), x.get(0));
            let rotation = real_rotation(first, second);
            a.set(0, rotation.r);
            x.set(0, encoded(first, second, &rotation));
            y.set(0, rotation.c);
            result.set(0, rotation.s);
        }
    }
}
