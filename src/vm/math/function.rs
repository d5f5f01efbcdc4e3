//! What a function must define, and the rule that gives its status.

use super::{Lanes, Mask, V};
use crate::problem::{Accuracy, fault};

/// An accuracy mode, as a type.
pub trait Mode: Copy + 'static {
    const ACCURACY: Accuracy;
    const INDEX: usize = Self::ACCURACY as usize;
    const HIGH: bool = matches!(Self::ACCURACY, Accuracy::High);
    const ROUGH: bool = matches!(Self::ACCURACY, Accuracy::Enhanced);
}

/// Under 1 ulp.
#[derive(Clone, Copy)]
pub struct Ha;
/// At most 4 ulp.
#[derive(Clone, Copy)]
pub struct La;
/// 12 bits in single precision and 27 in double.
#[derive(Clone, Copy)]
pub struct Ep;

impl Mode for Ha {
    const ACCURACY: Accuracy = Accuracy::High;
}

impl Mode for La {
    const ACCURACY: Accuracy = Accuracy::Low;
}

impl Mode for Ep {
    const ACCURACY: Accuracy = Accuracy::Enhanced;
}

/// The [`fault`] that a function reports for each kind of result, or 0 for none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Faults {
    /// NaN, from arguments that are not.
    pub nan: u32,
    /// Infinity, from finite arguments of which the first is zero.
    pub at_zero: u32,
    /// Infinity, from finite arguments of which the first is negative.
    pub below_zero: u32,
    /// Infinity, from finite arguments of which the first is positive.
    pub above_zero: u32,
    /// Zero or a subnormal number, from finite arguments of which the first is not zero.
    pub tiny: u32,
}

impl Faults {
    pub const NONE: Self = Self { nan: 0, at_zero: 0, below_zero: 0, above_zero: 0, tiny: 0 };
    pub const DOMAIN: Self = Self { nan: fault::DOMAIN, ..Self::NONE };
    pub const POLES: Self = Self::DOMAIN.infinite(fault::SINGULAR);
    pub const OVERFLOW: Self = Self::DOMAIN.infinite(fault::OVERFLOW);
    pub const RANGE: Self = Self { tiny: fault::UNDERFLOW, ..Self::OVERFLOW };

    pub const fn infinite(self, fault: u32) -> Self {
        Self { at_zero: fault, below_zero: fault, above_zero: fault, ..self }
    }

    /// The fault of one evaluation, as a number. `min_normal` is that of the type that the results were rounded to.
    #[inline(always)]
    pub fn of<L: Lanes>(self, arguments: &[V<L>], results: &[V<L>], min_normal: f64) -> V<L> {
        let [mut finite, mut given, mut tiny, mut bounded, mut numbers] = [Mask::always(); 5];
        for &x in arguments {
            (finite, given) = (finite & x.is_finite(), given & x.eq(x));
        }
        for &y in results {
            (tiny, bounded, numbers) = (tiny & y.abs().lt(min_normal), bounded & !y.is_infinite(), numbers & y.eq(y));
        }
        let first = arguments[0];
        let not_zero = first.lt(0.0).select(f64::from(self.below_zero), f64::from(self.above_zero));
        let infinite = first.eq(0.0).select(f64::from(self.at_zero), not_zero);
        let fault = (tiny & finite & !first.eq(0.0)).select(f64::from(self.tiny), 0.0);
        (given & !numbers).select(f64::from(self.nan), (finite & !bounded).select(infinite, fault))
    }
}

/// A function of `I` real numbers that gives `O`. A complex number counts as two.
///
/// `main` runs on every element and says where its result holds. `rare` then gives the others, for every mode. Only
/// they can have a fault. A function of one real argument takes a NaN to a NaN, with none.
pub trait Function<const I: usize, const O: usize>: 'static {
    const FAULTS: Faults;
    /// How many of the last arguments are the same for every element.
    const SCALARS: usize = 0;
    const COMPLEX_ARGUMENTS: bool = false;
    const COMPLEX_RESULT: bool = false;
    /// Whether a CPU should work on two registers at once. That hides latency, and doubles the code.
    const INTERLEAVE: bool = false;
    /// In single and in double precision, whether four should be interleaved where FMAs can stand in for the divider:
    /// they take three registers while it takes one.
    const FOURFOLD: [bool; 2] = [false; 2];
    /// Whether real and imaginary parts are treated alike and never meet, so that they need not be told apart.
    const COMPONENTWISE: bool = false;
    /// Whether a complex result is the argument with the signs of some components changed, whatever their values.
    const SIGNS_ONLY: bool = false;
    /// Whether the main path, where it holds, raises no floating-point flag but inexact and underflow.
    const QUIET: bool = false;
    /// An argument for lanes that have no element. It is not negative, costs little, and if `QUIET` raises no flag.
    const IDLE: f64 = 0.5;

    fn main<L: Lanes, M: Mode>(x: [V<L>; I]) -> ([V<L>; O], Mask<L>);

    #[inline(always)]
    fn rare<L: Lanes>(x: [V<L>; I]) -> [V<L>; O] {
        Self::main::<L, Ha>(x).0
    }

    /// An element's fault, given the `usual` one that [`Self::FAULTS`] finds.
    #[inline(always)]
    fn fault<L: Lanes>(_x: [V<L>; I], _y: [V<L>; O], usual: V<L>) -> V<L> {
        usual
    }
}

/// A [`Function`] of one real argument.
pub trait Unary: 'static {
    const FAULTS: Faults;
    const INTERLEAVE: bool = true;
    const FOURFOLD: [bool; 2] = [false; 2];
    const QUIET: bool = false;
    const IDLE: f64 = 0.5;

    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>);

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        Self::main::<L, Ha>(x).0
    }
}

/// A [`Function`] of two real arguments.
pub trait Binary: 'static {
    const FAULTS: Faults;
    const SCALARS: usize = 0;
    const INTERLEAVE: bool = true;
    const QUIET: bool = false;
    const IDLE: f64 = 0.5;

    fn main<L: Lanes, M: Mode>(a: V<L>, b: V<L>) -> (V<L>, Mask<L>);

    #[inline(always)]
    fn rare<L: Lanes>(a: V<L>, b: V<L>) -> V<L> {
        Self::main::<L, Ha>(a, b).0
    }

    #[inline(always)]
    fn fault<L: Lanes>(_a: V<L>, _b: V<L>, _y: V<L>, usual: V<L>) -> V<L> {
        usual
    }
}

impl<F: Unary> Function<1, 1> for F {
    const FAULTS: Faults = <F as Unary>::FAULTS;
    const INTERLEAVE: bool = <F as Unary>::INTERLEAVE;
    const FOURFOLD: [bool; 2] = <F as Unary>::FOURFOLD;
    const QUIET: bool = <F as Unary>::QUIET;
    const IDLE: f64 = <F as Unary>::IDLE;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>([x]: [V<L>; 1]) -> ([V<L>; 1], Mask<L>) {
        let (y, holds) = <F as Unary>::main::<L, M>(x);
        ([y], holds)
    }

    #[inline(always)]
    fn rare<L: Lanes>([x]: [V<L>; 1]) -> [V<L>; 1] {
        [<F as Unary>::rare(x)]
    }
}

impl<F: Binary> Function<2, 1> for F {
    const FAULTS: Faults = <F as Binary>::FAULTS;
    const INTERLEAVE: bool = <F as Binary>::INTERLEAVE;
    const SCALARS: usize = <F as Binary>::SCALARS;
    const QUIET: bool = <F as Binary>::QUIET;
    const IDLE: f64 = <F as Binary>::IDLE;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>([a, b]: [V<L>; 2]) -> ([V<L>; 1], Mask<L>) {
        let (y, holds) = <F as Binary>::main::<L, M>(a, b);
        ([y], holds)
    }

    #[inline(always)]
    fn rare<L: Lanes>([a, b]: [V<L>; 2]) -> [V<L>; 1] {
        [<F as Binary>::rare(a, b)]
    }

    #[inline(always)]
    fn fault<L: Lanes>([a, b]: [V<L>; 2], [y]: [V<L>; 1], usual: V<L>) -> V<L> {
        <F as Binary>::fault(a, b, y, usual)
    }
}
