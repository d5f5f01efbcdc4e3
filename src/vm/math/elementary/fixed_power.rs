//! Powers whose exponent is small and whole, or a half. `Powx` takes them in place of its logarithm and exponential.
//!
//! They have the special values and the faults of the general power, and HA's accuracy in every mode. The exponents 0, 1,
//! 2, -1 and 1/2 are correctly rounded, the other whole ones all but so, and -1/2 has the error of `InvSqrt`.

use crate::pow::POWER_FAULTS;
use crate::root::{InvSqrt, Sqrt};
use invar_vm_core::prelude::*;

/// The code for one exponent.
pub struct FixedPower {
    pub exponent: f64,
    single_bits: u32,
    pub single: &'static Variant,
    pub double: &'static Variant,
}

/// The commonest exponents come first.
pub static FIXED_POWERS: [FixedPower; 16] = [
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
];

/// No fixed exponent has more significant bits than this after its first. That rules out most others at once.
const FRACTION_BITS: u32 = 3;

impl FixedPower {
    const fn of<F: Unary>(exponent: f64) -> Self {
        assert!(exponent.to_bits().trailing_zeros() >= f64::FRACTION - FRACTION_BITS);
        Self {
            exponent,
            single_bits: (exponent as f32).to_bits(),
            single: Variant::single::<F, Ha, 1, 1>(),
            double: Variant::double::<F, Ha, 1, 1>(),
        }
    }

    const fn whole<const N: i32>() -> Self {
        Self::of::<WholePower<N>>(N as f64)
    }

    /// The power whose exponent is the double with these bits. Comparing numbers instead would depend on the caller's
    /// floating-point environment.
    #[inline]
    pub fn for_double(bits: u64) -> Option<&'static Self> {
        if bits.trailing_zeros() < f64::FRACTION - FRACTION_BITS {
            return None;
        }
        FIXED_POWERS.iter().find(|power| power.exponent.to_bits() == bits)
    }

    /// The same for a single.
    #[inline]
    pub fn for_single(bits: u32) -> Option<&'static Self> {
        if bits.trailing_zeros() < f32::FRACTION - FRACTION_BITS {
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
