//! The Bessel functions J and Y of any integer order, in double precision, by recurrence in pairs.
//!
//! f(k+1) + f(k-1) = (2k/x) f(k) is stable upwards for Y, and for J while k < x. Otherwise J is recurred downwards from
//! far above the order (Miller's method), and scaled to J0 or J1. Time grows with the order.

use super::bessel::Bessel;
use super::log::Factors;
use crate::math::prelude::*;

/// Below this, 2k/x could overflow. Every order above 1 is out of range long before.
const TINY: f64 = 1e-200;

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
        Self::from_lanes(L::repeat(
            self.to_lanes(),
            #[inline(always)]
            |state| {
                let terms = Self::from_lanes(state);
                (((last - terms.order) * direction).gt(0.0) & terms.twos.lt(ceiling)).0
            },
            #[inline(always)]
            |state| {
                let Self { order, previous, current, twos } = Self::from_lanes(state);
                let next = current.times(two_over_x.times_value(order)).plus(previous.negated()).normalized();
                let size = next.hi.abs().max(1.0).bits() & (u64::MAX << L::FRACTION);
                let shrink = (Bits::of(2 * L::Real::encode(1.0)) - size).value();
                let twos = twos + (size - L::Real::encode(1.0)).exponent();
                Self {
                    order: order + direction,
                    previous: current.times_exact(shrink),
                    current: next.times_exact(shrink),
                    twos,
                }
                .to_lanes()
            },
        ))
    }
}

/// J, or with `Y` the function of the second kind. The second argument is the order, cut to an integer.
pub struct BesselOrder<const Y: bool>;

impl<const Y: bool> BesselOrder<Y> {
    /// From the functions of orders 0 and 1 at `x`, which is positive. Lanes outside `live` take no time.
    #[inline(always)]
    fn from_first<L: Lanes, M: Mode>(x: V<L>, order: V<L>, first: [Pair<L, M>; 2], live: Mask<L>) -> V<L> {
        const OUT_OF_RANGE: f64 = 1100.0;
        let two_over_x = Pair::<L, M>::of(2.0).over(Pair::of(x.clamp(TINY, 1e300))).normalized();
        let (one, ceiling) = (V::of(1.0), V::of(OUT_OF_RANGE));
        let upwards = if Y { live } else { live & (order.lt(x) | order.le(1.0)) };
        // Y1 may be huge already, and the first step must not overflow.
        let (previous, current) = (first[0].times_exact(two_to(-400)), first[1].times_exact(two_to(-400)));
        let start = Terms { order: one, previous, current, twos: V::of(400.0) };
        let end = start.recur(two_over_x, one, upwards.select(order, 0.0), ceiling);
        let y = order.eq(0.0).select(first[0].hi, end.current.hi.scaled(end.twos));
        if Y {
            return y;
        }
        // J(n) is below (e·x / 2n)^n.
        let vanishes = (Factors::<L, Ep>::of((x * 1.36 / order).max(TINY)).ln().value() * order).lt(-760.0);
        vanishes.select(0.0, y).unless(
            live & !upwards & !vanishes,
            #[inline(always)]
            || {
                let (live, endless) = (live & !upwards & !vanishes, V::of(INFINITY));
                let top = live.select(order + x.sqrt().fma(6.0, 16.0).floor(), 0.0);
                let start = Terms { order: top, previous: Pair::of(0.0), current: Pair::of(1.0), twos: V::of(0.0) };
                let wanted = start.recur(two_over_x, -one, order, endless);
                let end = wanted.recur(two_over_x, -one, V::of(0.0), endless);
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
        y.times_parity((order + L::ROUNDER).bits() & (negative.bits() >> L::SIGN))
    }
}

/// Orders beyond a 32-bit integer's are taken as its limit.
#[inline(always)]
fn whole<L: Lanes>(order: V<L>) -> V<L> {
    order.trunc().clamp(-two_to(31), two_to(31))
}

impl<const Y: bool> Binary for BesselOrder<Y> {
    const FAULTS: Faults = Faults::NONE;
    const INTERLEAVE: bool = false;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>, order: V<L>) -> (V<L>, Mask<L>) {
        let (size, order) = (if Y { x } else { x.abs() }, whole(order));
        let holds = size.within(TINY, two_to(29)) & order.eq(order);
        let first = [Bessel::<Y, 0>::pair::<L, M>(size).normalized(), Bessel::<Y, 1>::pair::<L, M>(size).normalized()];
        (Self::signed(Self::from_first(size, order.abs(), first, holds), x, order), holds)
    }

    fn rare<L: Lanes>(x: V<L>, order: V<L>) -> V<L> {
        let (size, order) = (x.abs(), whole(order));
        let low = order.eq(0.0).select(<Bessel<Y, 0> as Unary>::rare(size), <Bessel<Y, 1> as Unary>::rare(size));
        let extreme = order.abs().le(1.0).select(low, size.lt(1.0).select(if Y { -INFINITY } else { 0.0 }, 0.0));
        let live = size.within(TINY, L::MAX) & order.eq(order);
        let y = extreme.unless(live, || {
            Self::from_first(
                size,
                order.abs(),
                [Bessel::<Y, 0>::pair_anywhere(size), Bessel::<Y, 1>::pair_anywhere(size)],
                live,
            )
        });
        let y = Self::signed(y, x, order);
        let y = if Y { x.lt(0.0).select(NAN, x.eq(0.0).select(-INFINITY, y)) } else { y };
        (x.is_nan() | order.is_nan()).select(NAN, y)
    }
}
