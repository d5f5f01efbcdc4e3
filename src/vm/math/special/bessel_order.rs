//! The Bessel functions J and Y of any integer order, in double precision, by recurrence in pairs.
//!
//! f(k+1) + f(k-1) = (2k/x) f(k) is stable upwards for Y, and for J while k < x. Otherwise J is recurred downwards from
//! far above the order (Miller's method), and scaled to J0 or J1. Time grows with the order, unless the result is out
//! of range, or x is so large that 2k/x plays no part.
//!
//! Where |x| is above the order, the bounds count in ulps of the result or of the envelope √(2/πx), whichever is
//! larger. In single precision, 2^-30 of the envelope takes its place.

use crate::bessel::{Bessel, J, Kind, Order0, Order1, Y};
use invar_vm_core::prelude::*;
use invar_vm_core::reduction::factors::Factors;

/// Below this, 2k/x could overflow. Every order above 1 is out of range long before.
const TINY: f64 = 1e-200;
/// Terms are scaled down beyond this, so that one more step cannot overflow.
const LARGE: f64 = two_to(200);
/// No higher order is recurred to. The result is then NaN.
const HIGHEST_ORDER: f64 = two_to(31);
/// From this many times the order's square on, the recurrence is f(k+1) = -f(k-1) to well within a rounding error.
const PERIODIC_FROM: f64 = two_to(70);
/// Where J is below e to this power it rounds to 0, and Y overflows.
const VANISHING: f64 = -760.0;
/// The same for results that are rounded to single precision.
const VANISHING_IN_SINGLE: f64 = -115.0;

/// Whether the lanes are a CPU's, which share their branches, and so gain from a test of them all. A GPU's are traced,
/// and cannot tell even an empty mask. What depends on this changes the time, and never the bits.
#[inline(always)]
fn share_branches<L: Lanes>() -> bool {
    !L::any(L::not(L::always()))
}

/// Two neighbouring terms, each times 2 to the minus `twos`. `current` is that of `order`.
#[derive(Clone, Copy)]
struct Terms<L, M> {
    order: V<L>,
    previous: Pair<L, M>,
    current: Pair<L, M>,
    twos: V<L>,
}

impl<L: Lanes, M: Mode> Terms<L, M> {
    #[inline(always)]
    fn to_array(self) -> [V<L>; 6] {
        [self.order, self.previous.hi, self.previous.lo, self.current.hi, self.current.lo, self.twos]
    }

    #[inline(always)]
    fn from_array([order, previous_hi, previous_lo, current_hi, current_lo, twos]: [V<L>; 6]) -> Self {
        Self { order, previous: Pair::new(previous_hi, previous_lo), current: Pair::new(current_hi, current_lo), twos }
    }

    #[inline(always)]
    fn select(mask: Mask<L>, yes: Self, no: Self) -> Self {
        Self {
            order: mask.select(yes.order, no.order),
            previous: Pair::select(mask, yes.previous, no.previous),
            current: Pair::select(mask, yes.current, no.current),
            twos: mask.select(yes.twos, no.twos),
        }
    }

    /// One step. The high parts never wait for the low ones, which gather the errors and are not normalized.
    #[inline(always)]
    fn advanced(self, two_over_x: Pair<L, M>, direction: V<L>) -> Self {
        let next = self.current.times(two_over_x.times_value(self.order)).plus(self.previous.negated());
        Self { order: self.order + direction, previous: self.current, current: next, ..self }
    }

    #[inline(always)]
    fn is_large(self) -> Mask<L> {
        self.current.hi.abs().gt(LARGE)
    }

    #[inline(always)]
    fn shrunk_if_large(self) -> Self {
        Self::from_array(unless(
            self.to_array(),
            self.is_large(),
            #[inline(always)]
            || self.shrunk(self.current.hi).to_array(),
        ))
    }

    /// Whether `order` has yet to reach `last`.
    #[inline(always)]
    fn is_short_of(self, last: V<L>, direction: V<L>) -> Mask<L> {
        ((last - self.order) * direction).gt(0.0)
    }

    /// Takes each lane's steps for [`Self::recur`]. All lanes run on unselected until a live one ends or must shrink,
    /// which keeps the selections out of the chain from term to term.
    #[inline(always)]
    fn recur_together(mut self, two_over_x: Pair<L, M>, direction: V<L>, last: V<L>, ceiling: V<L>) -> Self {
        loop {
            let live = self.is_short_of(last, direction) & self.twos.lt(ceiling);
            if !L::any(live.0) {
                return self;
            }
            let mut terms = self.advanced(two_over_x, direction);
            while !L::any((live & (terms.is_large() | terms.order.eq(last))).0) {
                terms = terms.advanced(two_over_x, direction);
            }
            self = Self::select(live, terms.shrunk_if_large(), self);
        }
    }

    /// Recurs in `direction`, 1 or -1, as far as the order `last`, or until the terms have outgrown 2^`ceiling`. Both
    /// orders are whole, and if a lane has steps to take they are exact.
    #[inline(always)]
    fn recur(self, two_over_x: Pair<L, M>, direction: V<L>, last: V<L>, ceiling: V<L>) -> Self {
        let end = if share_branches::<L>() {
            self.recur_together(two_over_x, direction, last, ceiling)
        } else {
            Self::from_array(repeat(
                self.to_array(),
                #[inline(always)]
                |state| {
                    let terms = Self::from_array(state);
                    terms.is_short_of(last, direction) & terms.twos.lt(ceiling)
                },
                #[inline(always)]
                |state| Self::from_array(state).advanced(two_over_x, direction).shrunk_if_large().to_array(),
            ))
        };
        let previous = Pair::sum(end.previous.hi, end.previous.lo);
        let current = Pair::sum(end.current.hi, end.current.lo);
        Self { previous, current, ..end }.shrunk(current.hi.abs().max(1.0))
    }

    /// The same terms, over the power of two that brings `size` into `1..2`.
    #[inline(always)]
    fn shrunk(self, size: V<L>) -> Self {
        let power = size.abs().bits() & (u64::MAX << L::FRACTION);
        let factor = (Bits::of(2 * L::Real::encode(1.0)) - power).value();
        Self {
            previous: self.previous.times_exact(factor),
            current: self.current.times_exact(factor),
            twos: self.twos + (power - L::Real::encode(1.0)).exponent(),
            ..self
        }
    }
}

/// J of the order that the scalar gives, cut to an integer.
///
/// - `sJn`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^12 (0.50).
/// - `dJn`: HA < 1 ulp (0.60 found), LA < 4 (0.60), EP < 2^26 (0.60).
pub static JN: Variants = variants::<J, La>();

/// Y of the order that the scalar gives, cut to an integer.
///
/// - `sYn`: HA < 1 ulp (0.50 found), LA < 4 (0.50), EP < 2^12 (0.50).
/// - `dYn`: HA < 1 ulp (0.61 found), LA < 4 (0.61), EP < 2^26 (0.61).
pub static YN: Variants = variants::<Y, Ha>();

/// Doubles get HA's code in every mode, and singles are widened and get the code of `M`.
const fn variants<K: Kind, M: Mode>() -> Variants {
    Variants {
        single: [Variant::widened::<BesselOrder<K, f32>, M, 2, 1>(); 3],
        double: [Variant::double::<BesselOrder<K, f64>, Ha, 2, 1>(); 3],
    }
}

/// Results are stored as `T`.
struct BesselOrder<K, T>(PhantomData<(K, T)>);

impl<K: Kind, T: Real> BesselOrder<K, T> {
    /// The function's value near 0, for an order above 1.
    const AT_ORIGIN: f64 = if K::IS_Y { -INFINITY } else { 0.0 };

    /// Whether the stored result of each `live` lane is that at the origin, so that not even the orders 0 and 1 are
    /// needed. Neither `x` nor `order` is negative.
    #[inline(always)]
    fn all_vanish<L: Lanes>(x: V<L>, order: V<L>, live: Mask<L>) -> bool {
        let may_vanish = x.le(order) & order.within(2.0, HIGHEST_ORDER);
        let vanishing = if T::DOUBLE { VANISHING } else { VANISHING_IN_SINGLE };
        !L::any((live & !may_vanish).0) && !L::any((live & !log_bound(x, order).lt(vanishing)).0)
    }

    /// Recurs from `f0` and `f1`, the functions of orders 0 and 1 at a positive `x`. Lanes outside `live` take no time.
    ///
    /// A mode below HA is for single precision. Beside a zero even that needs pairs, but Miller's method meets none.
    #[inline(always)]
    fn from_first<L: Lanes, M: Mode>(x: V<L>, order: V<L>, [f0, f1]: [Pair<L, Ha>; 2], live: Mask<L>) -> V<L> {
        /// A term above 2 to this power overflows.
        const OUT_OF_RANGE: f64 = 1100.0;
        let two_over_x = Pair::<L, Ha>::of(2.0).over(Pair::of(x.clamp(TINY, 1e300))).normalized();
        let is_periodic = (order * order).lt(x * (1.0 / PERIODIC_FROM));
        let order = is_periodic.select(modulo_four(order), order);
        let oscillates = order.lt(x) | order.le(1.0);
        let upwards = if K::IS_Y { Mask::always() } else { oscillates };
        let vanishes = !oscillates & log_bound(x, order).lt(VANISHING);
        let out_of_reach = order.gt(HIGHEST_ORDER);
        let live = live & !vanishes & !out_of_reach;
        // Miller's error is about the square of J at the top over J at the order. This puts it below 2^-63, or 2^-34.
        let margin = if M::HIGH { x.sqrt().fma(3.8, 10.0) } else { x.sqrt().fma(2.6, 6.5) };
        let top = order + margin.floor();
        // Y1 may be huge already, and the first step must not overflow.
        let start = Terms {
            order: live.select(upwards.select(1.0, top), order),
            previous: Pair::select(upwards, f0.times_exact(two_to(-400)), Pair::of(0.0)),
            current: Pair::select(upwards, f1.times_exact(two_to(-400)), Pair::of(1.0)),
            twos: upwards.select(400.0, 0.0),
        };
        let wanted = start.recur(two_over_x, upwards.select(1.0, -1.0), order, upwards.select(OUT_OF_RANGE, INFINITY));
        let y = order.eq(0.0).select(f0.hi, wanted.current.hi.scaled(wanted.twos));
        let y = vanishes.select(Self::AT_ORIGIN, out_of_reach.select(NAN, y));
        if K::IS_Y {
            return y;
        }
        let downwards = live & !upwards;
        y.unless(
            downwards,
            #[inline(always)]
            || {
                // Miller's method goes on down to order 0, and takes its scale from the larger of J0 and J1.
                let last = downwards.select(0.0, INFINITY);
                let wanted = Terms::<L, M>::from_array(wanted.to_array());
                let [f0, f1] = [f0.in_mode::<M>(), f1.in_mode()];
                let end = wanted.recur(two_over_x.in_mode(), V::of(-1.0), last, V::of(INFINITY));
                let by_f0 = f0.hi.abs().gt(f1.hi.abs());
                let scale = Pair::select(by_f0, f0, f1).over(Pair::select(by_f0, end.current, end.previous));
                scale.times_rounded(wanted.current).scaled(wanted.twos - end.twos)
            },
        )
    }

    /// The function of the order's magnitude, at any `size` that is not negative.
    #[inline(always)]
    fn unsigned_anywhere<L: Lanes>(size: V<L>, order: V<L>) -> V<L> {
        let f0 = <Bessel<K, Order0> as Unary>::rare(size);
        let f1 = <Bessel<K, Order1> as Unary>::rare(size);
        let low_order = order.eq(0.0).select(f0, f1);
        let high_order = size.lt(1.0).select(Self::AT_ORIGIN, 0.0);
        let special = order.abs().le(1.0).select(low_order, high_order);
        let live = size.within(TINY, L::MAX) & order.eq(order);
        special.unless(
            live,
            #[inline(always)]
            || {
                let first = [Bessel::<K, Order0>::pair_anywhere(size), Bessel::<K, Order1>::pair_anywhere(size)];
                Self::from_first::<L, Ha>(size, order.abs(), first, live)
            },
        )
    }

    /// Negative orders, and for J negative arguments, change the sign of the odd orders.
    #[inline(always)]
    fn signed<L: Lanes>(y: V<L>, x: V<L>, order: V<L>) -> V<L> {
        let negative = if K::IS_Y { order } else { order.times_sign(x) };
        let parity = (modulo_four(order) + L::ROUNDER).bits();
        y.times_parity(parity & (negative.bits() >> L::SIGN))
    }
}

/// Cuts an order to an integer. An infinite one is taken as the largest finite one.
#[inline(always)]
fn whole<L: Lanes>(order: V<L>) -> V<L> {
    order.trunc().clamp(-L::MAX, L::MAX)
}

/// Exact for any integer.
#[inline(always)]
fn modulo_four<L: Lanes>(order: V<L>) -> V<L> {
    (order * 0.25).trunc().fma(-4.0, order)
}

/// A bound on ln J, for an order n that is at least x. With z = x / n, J is below (e z / 2)^n, and by Kapteyn's
/// inequality below exp(-n (1 - z²)^(3/2) / 3).
#[inline(always)]
fn log_bound<L: Lanes>(x: V<L>, order: V<L>) -> V<L> {
    let ratio = x / order;
    let far = Factors::<L, Ep>::of((ratio * 1.36).max(TINY)).ln().value();
    let shortfall = (order - x) / order * (ratio + 1.0);
    far.min(shortfall * shortfall.sqrt() * (-1.0 / 3.0)) * order
}

impl<K: Kind, T: Real> Binary for BesselOrder<K, T> {
    const FAULTS: Faults = Faults::NONE;
    const SCALARS: usize = 1;
    const INTERLEAVE: bool = false;
    const IDLE: f64 = 0.0;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>, order: V<L>) -> (V<L>, Mask<L>) {
        let size = if K::IS_Y { x } else { x.abs() };
        let order = whole(order);
        let holds = size.within(TINY, two_to(29)) & order.eq(order);
        if share_branches::<L>() && Self::all_vanish(size, order.abs(), holds) {
            return (Self::signed(V::of(Self::AT_ORIGIN), x, order), holds);
        }
        let f0 = Bessel::<K, Order0>::pair::<L, Ha>(size).normalized();
        let f1 = Bessel::<K, Order1>::pair::<L, Ha>(size).normalized();
        let y = Self::from_first::<L, M>(size, order.abs(), [f0, f1], holds);
        (Self::signed(y, x, order), holds)
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>, order: V<L>) -> V<L> {
        let size = x.abs();
        let order = whole(order);
        let y = if share_branches::<L>() && Self::all_vanish(size, order.abs(), size.eq(size)) {
            V::of(Self::AT_ORIGIN)
        } else {
            Self::unsigned_anywhere(size, order)
        };
        let y = Self::signed(y, x, order);
        let y = if K::IS_Y { x.lt(0.0).select(NAN, x.eq(0.0).select(-INFINITY, y)) } else { y };
        (x.is_nan() | order.is_nan()).select(NAN, y)
    }
}
