//! The elements' arithmetic on registers.

use invar_base::Scalar;
use invar_host::number::{Element, Real};
use invar_host::simd::register::{Register, sign_mask};

/// One element in every lane. A real type never uses `im`.
#[derive(Clone, Copy)]
pub struct Factor<R> {
    pub re: R,
    pub im: R,
}

impl<R: Register> Factor<R> {
    #[inline(always)]
    pub fn new<E: Element>(value: Scalar) -> Self {
        Self { re: R::splat(E::Real::from_f64(value.re)), im: R::splat(E::Real::from_f64(value.im)) }
    }

    /// # Safety
    /// The host can read an element there.
    #[inline(always)]
    pub unsafe fn load<E: Element>(from: *const u8) -> Self {
        // SAFETY: the host can read the element, which has one real or two.
        unsafe {
            let re = R::splat(from.cast::<E::Real>().read_unaligned());
            Self { re, im: if E::COMPLEX { R::splat(from.cast::<E::Real>().add(1).read_unaligned()) } else { re } }
        }
    }

    /// A factor for each lane: the element that `lanes` has there.
    #[inline(always)]
    pub fn of_lanes<E: Element>(lanes: R) -> Self {
        let [re, im] = if E::COMPLEX { lanes.split_pairs::<E::Real>() } else { [lanes; 2] };
        Self { re, im }
    }

    /// A copy that is read from memory here. Otherwise the compiler keeps the factor in registers across the loops
    /// before this point, and spills their sums to make room.
    #[inline(always)]
    pub fn reload<E: Element>(&self) -> Self {
        // SAFETY: references are valid to read.
        unsafe {
            let re = std::ptr::read_volatile(&self.re);
            Self { re, im: if E::COMPLEX { std::ptr::read_volatile(&self.im) } else { re } }
        }
    }

    /// [`Element::madd`] on every lane: `lanes * self + addend`.
    #[inline(always)]
    pub fn madd<E: Element>(self, lanes: R, addend: R) -> R {
        let Self { re, im } = self;
        let partial = lanes.mul_add::<E::Real>(re, addend);
        if !E::COMPLEX {
            return partial;
        }
        lanes.rotate::<E::Real>(sign_mask::<R, E::Real>(true)).mul_add::<E::Real>(im, partial)
    }

    /// `lanes * self`.
    #[inline(always)]
    pub fn times<E: Element>(self, lanes: R) -> R {
        self.madd::<E>(lanes, R::splat(E::Real::from_f64(-0.0)))
    }
}
