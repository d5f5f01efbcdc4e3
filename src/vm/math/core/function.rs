//! What a function must define, and the rule that gives its status.

use crate::prelude::*;

/// What can go wrong with an element. Each fault is one bit, so a call's faults make a set.
pub mod fault {
    pub const DOMAIN: u32 = 1;
    pub const SINGULAR: u32 = 2;
    pub const OVERFLOW: u32 = 4;
    pub const UNDERFLOW: u32 = 8;
    pub const ALL: u32 = 15;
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

    /// These faults, with `fault` for every infinite result.
    pub const fn infinite(self, fault: u32) -> Self {
        Self { at_zero: fault, below_zero: fault, above_zero: fault, ..self }
    }

    /// The fault of one evaluation, as a number. `min_normal` is that of the type that the results were rounded to.
    #[inline(always)]
    fn of<L: Lanes>(self, arguments: &[V<L>], results: &[V<L>], min_normal: f64) -> V<L> {
        let [mut finite_arguments, mut ordered_arguments] = [Mask::always(); 2];
        for &x in arguments {
            finite_arguments = finite_arguments & x.is_finite();
            ordered_arguments = ordered_arguments & x.eq(x);
        }
        let [mut tiny_results, mut bounded_results, mut ordered_results] = [Mask::always(); 3];
        for &y in results {
            tiny_results = tiny_results & y.abs().lt(min_normal);
            bounded_results = bounded_results & !y.is_infinite();
            ordered_results = ordered_results & y.eq(y);
        }
        let first = arguments[0];
        let off_zero = first.lt(0.0).select(f64::from(self.below_zero), f64::from(self.above_zero));
        let if_infinite = first.eq(0.0).select(f64::from(self.at_zero), off_zero);
        let if_finite = (tiny_results & finite_arguments & !first.eq(0.0)).select(f64::from(self.tiny), 0.0);
        let is_invalid = ordered_arguments & !ordered_results;
        let has_blown_up = finite_arguments & !bounded_results;
        is_invalid.select(f64::from(self.nan), has_blown_up.select(if_infinite, if_finite))
    }
}

/// A function of `I` real numbers that gives `O`. A complex number counts as two.
///
/// The *main path*, `main`, runs on every element, and returns a mask of the lanes where its result holds. The other
/// elements are *rare*. The *rare path* gives their results, with HA's accuracy in every mode. Only a rare element can
/// have a fault. A function of one real argument must take a NaN to a NaN, with no fault.
pub trait Function<const I: usize, const O: usize>: 'static {
    const FAULTS: Faults;
    /// How many of the last arguments are the same for every element.
    const SCALARS: usize = 0;
    const COMPLEX_ARGUMENTS: bool = false;
    const COMPLEX_RESULT: bool = false;
    /// Whether a CPU should work on two registers at once. That hides latency, and doubles the code.
    const INTERLEAVE: bool = false;
    /// Whether AVX-512 should work on four registers of singles. That hides more latency, where there are registers for it.
    /// FMAs that stand in for the divider then take three registers while it takes one.
    const FOURFOLD_SINGLE: bool = false;
    /// The same for doubles.
    const FOURFOLD_DOUBLE: bool = false;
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
        let (y, _) = Self::main::<L, Ha>(x);
        y
    }

    /// An element's fault, given the `usual` one that [`Self::FAULTS`] finds.
    #[inline(always)]
    fn fault<L: Lanes>(_x: [V<L>; I], _y: [V<L>; O], usual: V<L>) -> V<L> {
        usual
    }
}

/// Runs a function's main path on elements that are stored as `T`.
#[inline(always)]
pub(crate) fn main_path<F: Function<I, O>, T: Real, L: Lanes, M: Mode, const I: usize, const O: usize>(
    x: [V<L>; I],
) -> ([V<L>; O], Mask<L>) {
    let (y, mut holds) = F::main::<L, M>(x);
    if T::DOUBLE != L::DOUBLE {
        // Narrowing can overflow or underflow.
        let size = if O == 1 { y[0].abs() } else { y[0].abs().max(y[O - 1].abs()) };
        holds = holds & size.within(T::MIN_NORMAL, T::MAX);
    }
    (y, holds)
}

/// The fault of a rare element, whose results have been rounded to `T`.
#[inline(always)]
pub(crate) fn fault_of<F: Function<I, O>, T: Real, L: Lanes, const I: usize, const O: usize>(
    x: [V<L>; I],
    y: [V<L>; O],
) -> V<L> {
    F::fault(x, y, F::FAULTS.of(&x, &y, T::MIN_NORMAL))
}

/// A [`Function`] of one real argument.
pub trait Unary: 'static {
    const FAULTS: Faults;
    const INTERLEAVE: bool = true;
    const FOURFOLD_SINGLE: bool = false;
    const FOURFOLD_DOUBLE: bool = false;
    const QUIET: bool = false;
    const IDLE: f64 = 0.5;

    fn main<L: Lanes, M: Mode>(x: V<L>) -> (V<L>, Mask<L>);

    #[inline(always)]
    fn rare<L: Lanes>(x: V<L>) -> V<L> {
        let (y, _) = Self::main::<L, Ha>(x);
        y
    }
}

/// A [`Function`] of two real arguments.
pub trait Binary: 'static {
    const FAULTS: Faults;
    const SCALARS: usize = 0;
    const INTERLEAVE: bool = true;
    const FOURFOLD_SINGLE: bool = false;
    const FOURFOLD_DOUBLE: bool = false;
    const QUIET: bool = false;
    const IDLE: f64 = 0.5;

    fn main<L: Lanes, M: Mode>(a: V<L>, b: V<L>) -> (V<L>, Mask<L>);

    #[inline(always)]
    fn rare<L: Lanes>(a: V<L>, b: V<L>) -> V<L> {
        let (y, _) = Self::main::<L, Ha>(a, b);
        y
    }

    #[inline(always)]
    fn fault<L: Lanes>(_a: V<L>, _b: V<L>, _y: V<L>, usual: V<L>) -> V<L> {
        usual
    }
}

/// A [`Function`] of one complex argument, x + iy.
pub trait Analytic: 'static {
    const FAULTS: Faults = Faults::NONE;

    fn main<L: Lanes, M: Mode>(x: V<L>, y: V<L>) -> ([V<L>; 2], Mask<L>);

    fn rare<L: Lanes>(x: V<L>, y: V<L>) -> [V<L>; 2];
}

impl<F: Unary> Function<1, 1> for F {
    const FAULTS: Faults = <F as Unary>::FAULTS;
    const INTERLEAVE: bool = <F as Unary>::INTERLEAVE;
    const FOURFOLD_SINGLE: bool = <F as Unary>::FOURFOLD_SINGLE;
    const FOURFOLD_DOUBLE: bool = <F as Unary>::FOURFOLD_DOUBLE;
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
    const FOURFOLD_SINGLE: bool = <F as Binary>::FOURFOLD_SINGLE;
    const FOURFOLD_DOUBLE: bool = <F as Binary>::FOURFOLD_DOUBLE;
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

impl<F: Analytic> Function<2, 2> for F {
    const FAULTS: Faults = <F as Analytic>::FAULTS;
    const COMPLEX_ARGUMENTS: bool = true;
    const COMPLEX_RESULT: bool = true;

    #[inline(always)]
    fn main<L: Lanes, M: Mode>([x, y]: [V<L>; 2]) -> ([V<L>; 2], Mask<L>) {
        <F as Analytic>::main::<L, M>(x, y)
    }

    #[inline(always)]
    fn rare<L: Lanes>([x, y]: [V<L>; 2]) -> [V<L>; 2] {
        <F as Analytic>::rare(x, y)
    }
}

/// How a power is given its exponents.
pub trait ExponentForm: 'static {
    const IS_SCALAR: bool;
}

/// Each element has its own exponent, as in `Pow`.
pub struct ArrayExponent;

impl ExponentForm for ArrayExponent {
    const IS_SCALAR: bool = false;
}

/// One exponent serves every element, as in `Powx`.
pub struct ScalarExponent;

impl ExponentForm for ScalarExponent {
    const IS_SCALAR: bool = true;
}
