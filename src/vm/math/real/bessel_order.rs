//! The Bessel functions J and Y of any integer order, in double precision, by recurrence in pairs.
//!
//! f(k+1) + f(k-1) = (2k/x) f(k) is stable upwards for Y, and for J while k < x. Otherwise J is recurred downwards from
//! far above the order (Miller's method), and scaled to J0 or J1. Time grows with the order, unless the result is out of
//! range, or x is so large that 2k/x plays no part.

use super::bessel::Bessel;
use super::log::Factors;
use crate::math::prelude::*;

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
    fn to_lanes(self) -> [L; 6] {
        [self.order.0, self.previous.hi.0, self.previous.lo.0, self.current.hi.0, self.current.lo.0, self.twos.0]
    }

    #[inline(always)]
    fn from_lanes([order, a, b, c, d, twos]: [L; 6]) -> Self {
        Self { order: V(order), previous: Pair::new(V(a), V(b)), current: Pair::new(V(c), V(d)), twos: V(twos) }
    }

    /// Recurs in `direction`, 1 or -1, as far as the order `last`, or until the terms have outgrown 2^`ceiling`.
    #[inline(always)]
    fn recur(self, two_over_x: Pair<L, M>, direction: V<L>, last: V<L>, ceiling: V<L>) -> Self {
        let end = Self::from_lanes(L::repeat(
            self.to_lanes(),
            #[inline(always)]
            |state| {
                let terms = Self::from_lanes(state);
                (((last - terms.order) * direction).gt(0.0) & terms.twos.lt(ceiling)).0
            },
            #[inline(always)]
            |state| {
                // The high parts never wait for the low ones, which gather the errors and are not normalized.
                let Self { order, previous, current, twos } = Self::from_lanes(state);
                let next = current.times(two_over_x.times_value(order)).plus(previous.negated());
                let terms = Self { order: order + direction, previous: current, current: next, twos };
                L::when(
                    next.hi.abs().gt(LARGE).0,
                    #[inline(always)]
                    || terms.shrunk(next.hi).to_lanes(),
                    terms.to_lanes(),
                )
            },
        ));
        let (previous, current) =
            (Pair::sum(end.previous.hi, end.previous.lo), Pair::sum(end.current.hi, end.current.lo));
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

/// J, or with `Y` the function of the second kind. The second argument is the order, cut to an integer.
pub struct BesselOrder<const Y: bool>;

impl<const Y: bool> BesselOrder<Y> {
    /// From the functions of orders 0 and 1 at `x`, which is positive. Lanes outside `live` take no time.
    ///
    /// A mode below HA is for single precision. Beside a zero even that needs pairs, but Miller's method meets none.
    #[inline(always)]
    fn from_first<L: Lanes, M: Mode>(x: V<L>, order: V<L>, first: [Pair<L, Ha>; 2], live: Mask<L>) -> V<L> {
        const OUT_OF_RANGE: f64 = 1100.0;
        let two_over_x = Pair::<L, Ha>::of(2.0).over(Pair::of(x.clamp(TINY, 1e300))).normalized();
        let order = (order * order).lt(x * (1.0 / PERIODIC_FROM)).select(modulo_four(order), order);
        let oscillates = order.lt(x) | order.le(1.0);
        let upwards = if Y { Mask::always() } else { oscillates };
        let vanishes = !oscillates & log_bound(x, order).lt(VANISHING);
        let out_of_reach = order.gt(HIGHEST_ORDER);
        let live = live & !vanishes & !out_of_reach;
        // Miller's error is about the square of J at the top over J at the order. This puts it below 2^-63, or 2^-34.
        let top = order + if M::HIGH { x.sqrt().fma(3.8, 10.0) } else { x.sqrt().fma(2.6, 6.5) }.floor();
        // Y1 may be huge already, and the first step must not overflow.
        let start = Terms {
            order: live.select(upwards.select(1.0, top), order),
            previous: Pair::select(upwards, first[0].times_exact(two_to(-400)), Pair::of(0.0)),
            current: Pair::select(upwards, first[1].times_exact(two_to(-400)), Pair::of(1.0)),
            twos: upwards.select(400.0, 0.0),
        };
        let wanted = start.recur(two_over_x, upwards.select(1.0, -1.0), order, upwards.select(OUT_OF_RANGE, INFINITY));
        let y = order.eq(0.0).select(first[0].hi, wanted.current.hi.scaled(wanted.twos));
        let y = vanishes.select(if Y { -INFINITY } else { 0.0 }, out_of_reach.select(NAN, y));
        if Y {
            return y;
        }
        y.unless(
            live & !upwards,
            #[inline(always)]
            || {
                let last = (live & !upwards).select(0.0, INFINITY);
                let (wanted, first) =
                    (Terms::<L, M>::from_lanes(wanted.to_lanes()), [first[0].in_mode::<M>(), first[1].in_mode()]);
                let end = wanted.recur(two_over_x.in_mode(), V::of(-1.0), last, V::of(INFINITY));
                let by_first = first[0].hi.abs().gt(first[1].hi.abs());
                let scale =
                    Pair::select(by_first, first[0], first[1]).over(Pair::select(by_first, end.current, end.previous));
                scale.times_rounded(wanted.current).scaled(wanted.twos - end.twos)
            },
        )
    }

    /// Negative orders, and for J negative arguments, change the sign of the odd orders.
    #[inline(always)]
    fn signed<L: Lanes>(y: V<L>, x: V<L>, order: V<L>) -> V<L> {
        let negative = if Y { order } else { order.times_sign(x) };
        y.times_parity((modulo_four(order) + L::ROUNDER).bits() & (negative.bits() >> L::SIGN))
    }
}

/// An infinite order is taken as the largest finite one.
#[inline(always)]
fn whole<L: Lanes>(order: V<L>) -> V<L> {
    order.trunc().clamp(-L::MAX, L::MAX)
}

/// Exact for any integer.
#[inline(always)]
fn modulo_four<L: Lanes>(order: V<L>) -> V<L> {
    (order * 0.25).trunc().fma(-4.0, order)
}

/// A bound on ln J, for an order n that is at least x. With z = x / n, J is below (e z / 2)^n, and by Kapteyn's inequality
/// below exp(-n (1 - z²)^(3/2) / 3).
#[inline(always)]
fn log_bound<L: Lanes>(x: V<L>, order: V<L>) -> V<L> {
    let ratio = x / order;
    let far = Factors::<L, Ep>::of((ratio * 1.36).max(TINY)).ln().value();
    let shortfall = (order - x) / order * (ratio + 1.0);
    far.min(shortfall * shortfall.sqrt() * (-1.0 / 3.0)) * order
}

impl<const Y: bool> Binary for BesselOrder<Y> {
    const FAULTS: Faults = Faults::NONE;
    const SCALARS: usize = 1;
    const INTERLEAVE: bool = false;
    const IDLE: f64 = 0.0;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>, order: V<L>) -> (V<L>, Mask<L>) {
        let (size, order) = (if Y { x } else { x.abs() }, whole(order));
        let holds = size.within(TINY, two_to(29)) & order.eq(order);
        let first =
            [Bessel::<Y, 0>::pair::<L, Ha>(size).normalized(), Bessel::<Y, 1>::pair::<L, Ha>(size).normalized()];
        (Self::signed(Self::from_first::<L, M>(size, order.abs(), first, holds), x, order), holds)
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>, order: V<L>) -> V<L> {
        let (size, order) = (x.abs(), whole(order));
        let low = order.eq(0.0).select(<Bessel<Y, 0> as Unary>::rare(size), <Bessel<Y, 1> as Unary>::rare(size));
        let extreme = order.abs().le(1.0).select(low, size.lt(1.0).select(if Y { -INFINITY } else { 0.0 }, 0.0));
        let live = size.within(TINY, L::MAX) & order.eq(order);
        let y = extreme.unless(
            live,
            #[inline(always)]
            || {
                Self::from_first::<L, Ha>(
                    size,
                    order.abs(),
                    [Bessel::<Y, 0>::pair_anywhere(size), Bessel::<Y, 1>::pair_anywhere(size)],
                    live,
                )
            },
        );
        let y = Self::signed(y, x, order);
        let y = if Y { x.lt(0.0).select(NAN, x.eq(0.0).select(-INFINITY, y)) } else { y };
        (x.is_nan() | order.is_nan()).select(NAN, y)
    }
}
