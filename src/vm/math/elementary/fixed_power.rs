//! Powers whose exponent is small and whole, or a common fraction. `Powx` takes them in place of its logarithm and exponential.
//!
//! They have the special values and the faults of the general power, and HA's accuracy in every mode. The exponents 0, 1,
//! 2, -1 and 1/2 are correctly rounded, the other whole ones all but so. -1/2 and 3/2 have the errors of
//! `InvSqrt` and `Pow3o2`.

use crate::pow::{POWER_FAULTS, power_anywhere};
use crate::root::{Cbrt, InvCbrt, InvSqrt, Pow2o3, Pow3o2, Sqrt, Thirds, inverse_cube_root, moderate};
use invar_vm_core::prelude::*;

/// The code for one exponent.
pub struct FixedPower {
    /// For singles it is rounded again.
    pub exponent: f64,
    single_bits: u32,
    /// Those of the double that equals the single.
    widened_bits: u64,
    pub single: &'static Variant,
    pub double: &'static Variant,
}

/// The commonest exponents come first.
pub static FIXED_POWERS: [FixedPower; 21] = [
    FixedPower::of::<Square>(2.0),
    FixedPower::of::<HalfPower<Sqrt>>(0.5),
    FixedPower::of::<Reciprocal>(-1.0),
    FixedPower::whole::<3>(),
    FixedPower::of::<HalfPower<InvSqrt>>(-0.5),
    FixedPower::whole::<4>(),
    FixedPower::whole::<-2>(),
    FixedPower::of::<Identity>(1.0),
    FixedPower::of::<One>(0.0),
    FixedPower::whole::<5>(),
    FixedPower::whole::<6>(),
    FixedPower::whole::<7>(),
    FixedPower::whole::<8>(),
    FixedPower::whole::<9>(),
    FixedPower::whole::<-3>(),
    FixedPower::whole::<-4>(),
    FixedPower::of::<HalfPower<Pow3o2>>(1.5),
    FixedPower::of::<FourthRoot>(0.25),
    FixedPower::thirds::<Cbrt>(),
    FixedPower::thirds::<Pow2o3>(),
    FixedPower::thirds::<InvCbrt>(),
];

/// The first bits of a fixed exponent's fraction may be any, and the next so many are all zeros or else alternate.
const FREE_BITS: u32 = 4;
const TESTED_BITS: u32 = 8;

/// Rules out most other exponents at once.
#[inline(always)]
const fn may_be_fixed(bits: u64, fraction_bits: u32) -> bool {
    const OF_A_THIRD: u8 = 0b0101_0101;
    matches!((bits >> (fraction_bits - FREE_BITS - TESTED_BITS)) as u8, 0 | OF_A_THIRD)
}

impl FixedPower {
    const fn of<F: Unary>(exponent: f64) -> Self {
        assert!(may_be_fixed(exponent.to_bits(), f64::FRACTION));
        Self {
            exponent,
            single_bits: (exponent as f32).to_bits(),
            widened_bits: (exponent as f32 as f64).to_bits(),
            single: Variant::single::<F, Ha, 1, 1>(),
            double: Variant::double::<F, Ha, 1, 1>(),
        }
    }

    const fn whole<const N: i32>() -> Self {
        Self::of::<WholePower<N>>(N as f64)
    }

    const fn thirds<P: Thirds>() -> Self {
        Self::of::<NearThirds<P>>(P::COUNT / 3.0)
    }

    /// The power whose exponent is the double with these bits, which may hold a single. Comparing numbers instead would
    /// depend on the caller's floating-point environment.
    #[inline]
    pub fn for_scalar(bits: u64, is_single: bool) -> Option<&'static Self> {
        if !may_be_fixed(bits, f64::FRACTION) {
            return None;
        }
        FIXED_POWERS.iter().find(|power| bits == if is_single { power.widened_bits } else { power.exponent.to_bits() })
    }

    /// The same for the bits of a single.
    #[inline]
    pub fn for_single(bits: u32) -> Option<&'static Self> {
        if !may_be_fixed(bits.into(), f32::FRACTION) {
            return None;
        }
        FIXED_POWERS.iter().find(|power| power.single_bits == bits)
    }
}

/// Even a NaN's power is 1, so no element may be left to the loop, which would keep the NaN.
struct One;

impl Unary for One {
    const FAULTS: Faults = Faults::NONE;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(_: V<L>) -> (V<L>, Mask<L>) {
        (V::of(1.0), Mask::always())
    }
}

struct Identity;

impl Unary for Identity {
    const FAULTS: Faults = Faults::NONE;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        (x, Mask::always())
    }
}

struct Square;

impl Unary for Square {
    const FAULTS: Faults = POWER_FAULTS;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let y = x * x;
        (y, y.lt(INFINITY))
    }
}

struct Reciprocal;

impl Unary for Reciprocal {
    const FAULTS: Faults = POWER_FAULTS;
    const FOURFOLD_SINGLE: bool = true;
    const FOURFOLD_DOUBLE: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(V(x): V<L>) -> (V<L>, Mask<L>) {
        let (y, holds) = L::lone_reciprocal(x);
        (V(y), Mask(holds) & V(y).is_finite())
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        1.0 / x
    }
}

/// The root `F`, except that a zero or an infinity counts as positive.
struct HalfPower<F>(PhantomData<F>);

impl<F: Unary> Unary for HalfPower<F> {
    const FAULTS: Faults = POWER_FAULTS;
    const FOURFOLD_SINGLE: bool = F::FOURFOLD_SINGLE;
    const QUIET: bool = F::QUIET;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let (y, holds) = F::main::<L, M>(x);
        (y.abs(), holds)
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        F::rare((x.eq(0.0) | x.is_infinite()).select(x.abs(), x))
    }
}

/// The first root's rounding error counts half, so the sum of the two is below 0.86 ulp.
struct FourthRoot;

impl Unary for FourthRoot {
    const FAULTS: Faults = POWER_FAULTS;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        let (root, holds) = <HalfPower<Sqrt> as Unary>::main::<L, M>(x);
        (root.lone_sqrt(), holds)
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        <HalfPower<Sqrt> as Unary>::rare(x).sqrt()
    }
}

/// The power whose exponent is the nearest number to so many thirds. That exceeds them by some e, so the power is that of the
/// cube root times 1 + e ln x. A logarithm that is read off the bits of x is good enough there.
struct NearThirds<P>(PhantomData<P>);

impl<P: Thirds> NearThirds<P> {
    #[inline(always)]
    fn exponent<L: Lanes>() -> f64 {
        by_type::<L, _>((P::COUNT / 3.0) as f32 as f64, P::COUNT / 3.0)
    }
}

impl<P: Thirds> Unary for NearThirds<P> {
    const FAULTS: Faults = POWER_FAULTS;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        // A single is a third of a unit in the last place above 1/3, and a double as much below it.
        let excess = P::COUNT / 3.0 * L::EPSILON * by_type::<L, _>(0.25, -0.25);
        // This is log2 x to within 1/2.
        let twos = (x.bits() - L::Real::encode(std::f64::consts::FRAC_1_SQRT_2)).exponent();
        let (r, d) = inverse_cube_root::<L, M>(x);
        let (lead, series) = P::terms::<L, M>(x, r, d);
        let small = d * series;
        let small = (twos * (excess * std::f64::consts::LN_2)).fma(small + 1.0, small);
        (lead.plus_small(lead.hi, small).value(), moderate(x))
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        let size = x.abs();
        let special = (x.lt(0.0) & x.is_finite()).select(NAN, P::special(size));
        special.unless(
            x.gt(0.0) & x.is_finite(),
            #[inline(always)]
            || power_anywhere(size, V::of(Self::exponent::<L>())),
        )
    }
}

/// x^N, by squaring and multiplying in pairs. N is at least 2 in magnitude.
struct WholePower<const N: i32>;

impl<const N: i32> WholePower<N> {
    /// x^|N|.
    #[inline(always)]
    fn product<L: Lanes>(x: V<L>) -> Pair<L, Ha> {
        let count = N.unsigned_abs();
        let mut power = Pair::of(x);
        for bit in (0..count.ilog2()).rev() {
            let square = Pair::product(power.hi, power.hi);
            let is_first = bit + 1 == count.ilog2();
            power = if is_first { square } else { square.plus_small(power.hi + power.hi, power.lo) };
            if count >> bit & 1 == 1 {
                power = power.times_value(x);
            }
        }
        power
    }

    /// x^N, given x^|N|.
    #[inline(always)]
    fn of_product<L: Lanes>(product: Pair<L, Ha>) -> Pair<L, Ha> {
        if N > 0 { product } else { Pair::of(1.0).over(product) }
    }
}

impl<const N: i32> Unary for WholePower<N> {
    const FAULTS: Faults = POWER_FAULTS;
    const QUIET: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>) {
        // From here up, what the low parts lose to underflow is of no account.
        let least = 256.0 * L::MIN_NORMAL;
        let product = Self::product(x);
        let y = Self::of_product(product).value();
        if N < 0 {
            return (y, product.hi.abs().within(least, 1.0 / least));
        }
        let holds = y.abs().within(least, L::MAX) | y.eq(0.0);
        // Adding the low part can lose a zero's sign.
        (if N % 2 == 0 { y } else { y.with_sign(x) }, holds)
    }

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        let size = x.abs();
        let special = if N > 0 { size } else { 1.0 / size };
        let y = special.unless(
            size.gt(0.0) & size.is_finite(),
            #[inline(always)]
            || {
                let (fraction, exponent) = size.decompose();
                Self::of_product(Self::product(fraction)).normalized().scaled(exponent * f64::from(N))
            },
        );
        if N % 2 == 0 { y } else { y.with_sign(x) }
    }
}
