//! Real or complex numbers in the lanes of registers, with the arithmetic of `invar_host::number`.

use invar_host::number::{Element, Real};
use invar_host::simd::{Lanes, Vector};
use num_complex::Complex;
use std::marker::PhantomData;

/// The most lanes in a register.
pub const MOST_LANES: usize = 16;

/// The rows that are finished one by one between updates, unless the side is fixed.
pub const BLOCK_ROWS: usize = 4;

/// The largest side that has a form of its own.
pub const LARGEST_FIXED_SIDE: usize = 6;

/// `$kernel::<F>` for the form of `$form` that suits square matrices of this side.
macro_rules! for_side {
    ($kernel:ident, $form:ident, $side:expr) => {
        match $side {
            2 if $form::HAS_FIXED_SIDES => $kernel::<$form::Fixed<2>>,
            3 if $form::HAS_FIXED_SIDES => $kernel::<$form::Fixed<3>>,
            4 if $form::HAS_FIXED_SIDES => $kernel::<$form::Fixed<4>>,
            5 if $form::HAS_FIXED_SIDES => $kernel::<$form::Fixed<5>>,
            6 if $form::HAS_FIXED_SIDES => $kernel::<$form::Fixed<6>>,
            _ => $kernel::<$form>,
        }
    };
}
pub(super) use for_side;

/// What a kernel is compiled for: a kind of register, real or complex elements, and the use of the lanes.
pub trait Form: Copy + 'static {
    type Real: Real;
    type Reals: Vector<Real = Self::Real>;
    const COMPLEX: bool;
    /// Whether it works on one matrix, with neighbours in a row in its lanes. Otherwise each lane has its own matrix.
    const ALONE: bool;
    /// Unless it is 0, every matrix is square and of this side, and a solve has one right-hand side. All is then inlined and
    /// unrolled, since the loops and calls would take longer than the arithmetic.
    const SIDE: usize;
    /// The same form for one side.
    type Fixed<const SIDE: usize>: Form<Real = Self::Real, Reals = Self::Reals>;

    const LANES: usize = Self::Reals::COUNT;
    const PARTS: usize = 1 + Self::COMPLEX as usize;
    const ELEMENT_BYTES: usize = Self::PARTS * size_of::<Self::Real>();
    /// The columns in a strip.
    const WIDTH: usize = if Self::ALONE { Self::LANES } else { 1 };
    /// The matrices that it works on at once.
    const ENTRIES: usize = if Self::ALONE { 1 } else { Self::LANES };
    /// AVX2 has 16 registers, and the other instruction sets 32.
    const HAS_MANY_REGISTERS: bool = size_of::<Self::Reals>() != 32;
    /// The rows that are finished one by one, between updates.
    const BLOCK: usize = if Self::SIDE == 0 { BLOCK_ROWS } else { Self::SIDE };
    /// The strips of so many rows that fit in the registers, beside their factors.
    const STRIPS_OF_BLOCK: usize = if Self::HAS_MANY_REGISTERS { 4 } else { 2 } / Self::PARTS;
    /// Whether it has forms of fixed sides. Complex arithmetic hides more of the loops' cost, and is twice the code.
    const HAS_FIXED_SIDES: bool = !Self::ALONE && !Self::COMPLEX && Self::LANES > 1;

    /// A side of a matrix, as a constant if it is one.
    #[inline(always)]
    fn side(given: usize) -> usize {
        if Self::SIDE == 0 { given } else { Self::SIDE }
    }

    /// Calls `body` in a function of its own, unless the side is fixed.
    #[inline(always)]
    fn apart<R>(body: impl FnOnce() -> R) -> R {
        if Self::SIDE == 0 { Self::Reals::outline(body) } else { body() }
    }
}

#[derive(Clone, Copy)]
pub struct FormOf<V, const COMPLEX: bool, const ALONE: bool, const SIDE: usize = 0>(PhantomData<V>);

impl<V: Vector + 'static, const COMPLEX: bool, const ALONE: bool, const SIDE: usize> Form
    for FormOf<V, COMPLEX, ALONE, SIDE>
{
    type Real = V::Real;
    type Reals = V;
    const COMPLEX: bool = COMPLEX;
    const ALONE: bool = ALONE;
    const SIDE: usize = SIDE;
    type Fixed<const FIXED: usize> = FormOf<V, COMPLEX, ALONE, FIXED>;
}

pub type Mask<F> = <<F as Form>::Reals as Lanes>::Mask;

#[inline(always)]
pub fn splat<V: Vector>(value: f64) -> V {
    V::constant(V::Real::encode(value))
}

#[inline(always)]
pub fn negated<V: Vector>(value: V) -> V {
    V::xor(value, V::constant(1 << V::SIGN))
}

#[inline(always)]
pub fn absolute<V: Vector>(value: V) -> V {
    V::and(value, V::constant((1 << V::SIGN) - 1))
}

/// Rows, pivots and `info` are plain integers in the lanes. This is one lane's.
#[inline(always)]
pub fn integer_in<V: Vector>(integers: &V, lane: usize) -> usize {
    assert!(lane < V::COUNT);
    // SAFETY: a vector is an array of lanes, whose low 32 bits come first.
    unsafe { std::ptr::from_ref(integers).cast::<V::Real>().add(lane).cast::<u32>().read() as usize }
}

#[inline(always)]
pub fn set_integer<V: Vector>(integers: &mut V, lane: usize, value: usize) {
    assert!(lane < V::COUNT);
    let at = std::ptr::from_mut(integers).cast::<V::Real>().wrapping_add(lane);
    // SAFETY: a vector is an array of lanes of that size.
    unsafe { if V::DOUBLE { at.cast::<u64>().write(value as u64) } else { at.cast::<u32>().write(value as u32) } }
}

/// Each lane's number, as an integer.
#[inline(always)]
pub fn lane_numbers<V: Vector>() -> V {
    const SINGLES: [u32; MOST_LANES] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15];
    const DOUBLES: [u64; MOST_LANES / 2] = [0, 1, 2, 3, 4, 5, 6, 7];
    let numbers: *const V = if V::DOUBLE { DOUBLES.as_ptr().cast() } else { SINGLES.as_ptr().cast() };
    // SAFETY: either array fills the widest register.
    unsafe { numbers.read_unaligned() }
}

/// The lanes that hold this integer.
#[inline(always)]
pub fn holding<V: Vector>(integers: V, value: usize) -> V::Mask {
    V::int_less(V::xor(integers, V::constant(value as u64)), V::constant(1))
}

/// A number in each lane. A real one ignores `im`.
#[derive(Clone, Copy)]
pub struct Number<F: Form> {
    pub re: F::Reals,
    pub im: F::Reals,
}

impl<F: Form> Number<F> {
    #[inline(always)]
    pub fn real(re: F::Reals) -> Self {
        Self { re, im: splat(0.0) }
    }

    #[inline(always)]
    pub fn of(value: f64) -> Self {
        Self::real(splat(value))
    }

    #[inline(always)]
    pub fn select(mask: Mask<F>, yes: Self, no: Self) -> Self {
        Self { re: Lanes::select(mask, yes.re, no.re), im: Lanes::select(mask, yes.im, no.im) }
    }

    #[inline(always)]
    pub fn negated(self) -> Self {
        Self { re: negated(self.re), im: negated(self.im) }
    }

    #[inline(always)]
    pub fn conjugate(self) -> Self {
        Self { re: self.re, im: negated(self.im) }
    }

    #[inline(always)]
    pub fn plus(self, other: Self) -> Self {
        Self { re: Lanes::add(self.re, other.re), im: Lanes::add(self.im, other.im) }
    }

    #[inline(always)]
    pub fn minus(self, other: Self) -> Self {
        Self { re: Lanes::sub(self.re, other.re), im: Lanes::sub(self.im, other.im) }
    }

    #[inline(always)]
    pub fn scaled(self, factor: F::Reals) -> Self {
        Self { re: Lanes::mul(self.re, factor), im: Lanes::mul(self.im, factor) }
    }

    /// `self * y + z`
    #[inline(always)]
    pub fn madd(self, y: Self, z: Self) -> Self {
        let re = Lanes::fma(self.re, y.re, z.re);
        if !F::COMPLEX {
            return Self::real(re);
        }
        let im = Lanes::fma(self.im, y.re, z.im);
        Self { re: Lanes::fma(negated(self.im), y.im, re), im: Lanes::fma(self.re, y.im, im) }
    }

    /// `self - x * a`
    #[inline(always)]
    pub fn less(self, x: Self, a: Self) -> Self {
        x.madd(a.negated(), self)
    }

    #[inline(always)]
    pub fn times(self, y: Self) -> Self {
        self.madd(y, Self::of(0.0).negated())
    }

    /// The sum of the absolute values of its parts.
    #[inline(always)]
    pub fn size(self) -> F::Reals {
        if F::COMPLEX { Lanes::add(absolute(self.re), absolute(self.im)) } else { absolute(self.re) }
    }

    /// `sum` plus the squares of its parts.
    #[inline(always)]
    pub fn add_squares_to(self, sum: F::Reals) -> F::Reals {
        let sum = Lanes::fma(self.re, self.re, sum);
        if F::COMPLEX { Lanes::fma(self.im, self.im, sum) } else { sum }
    }

    #[inline(always)]
    pub fn is_zero(self) -> Mask<F> {
        Lanes::equal(self.size(), splat(0.0))
    }

    #[inline(always)]
    fn real_part_is_big(self) -> Mask<F> {
        Lanes::less_equal(absolute(self.im), absolute(self.re))
    }

    #[inline(always)]
    pub fn inverse(self) -> Self {
        if !F::COMPLEX {
            return Self::real(Lanes::div(splat(1.0), self.re));
        }
        let real_is_big = self.real_part_is_big();
        let big: F::Reals = Lanes::select(real_is_big, self.re, self.im);
        let small: F::Reals = Lanes::select(real_is_big, self.im, self.re);
        let ratio = Lanes::div(small, big);
        let scale = Lanes::div(splat(1.0), Lanes::fma(small, ratio, big));
        let lesser = Lanes::mul(ratio, scale);
        Self::select(real_is_big, Self { re: scale, im: lesser }, Self { re: lesser, im: scale }).conjugate()
    }
}

/// A number that is ready to divide others, as `over` does.
#[derive(Clone, Copy)]
pub struct Divisor<F: Form> {
    value: Number<F>,
    inverse: Number<F>,
    is_moderate: Mask<F>,
    all_are_moderate: bool,
}

impl<F: Form> Divisor<F> {
    #[inline(always)]
    pub fn new(value: Number<F>) -> Self {
        let larger = if F::COMPLEX { Lanes::select(value.real_part_is_big(), value.re, value.im) } else { value.re };
        let largest = F::Real::LARGEST_MODERATE;
        let is_moderate = Lanes::within(absolute(larger), 1.0 / largest, largest);
        Self { value, inverse: value.inverse(), is_moderate, all_are_moderate: F::Reals::all(is_moderate) }
    }

    #[inline(always)]
    pub fn one() -> Self {
        let one = Number::of(1.0);
        Self { value: one, inverse: one, is_moderate: F::Reals::always(), all_are_moderate: true }
    }

    #[inline(always)]
    pub fn divide(&self, x: Number<F>) -> Number<F> {
        self.divide_all([x])[0]
    }

    #[inline(always)]
    pub fn divide_all<const N: usize>(&self, numbers: [Number<F>; N]) -> [Number<F>; N] {
        let mut results = numbers;
        for result in &mut results {
            *result = result.times(self.inverse);
        }
        if !self.all_are_moderate {
            rarely();
            for (result, x) in results.iter_mut().zip(numbers) {
                let quotient =
                    if F::COMPLEX { quotients(x, self.value) } else { Number::real(Lanes::div(x.re, self.value.re)) };
                *result = Number::select(self.is_moderate, *result, quotient);
            }
        }
        results
    }
}

/// Marks a path that is to be laid out of line.
#[cold]
#[inline]
fn rarely() {}

/// `x / d` for complex numbers, lane by lane.
#[cold]
#[inline(never)]
fn quotients<F: Form>(mut x: Number<F>, d: Number<F>) -> Number<F> {
    for lane in 0..F::LANES {
        // SAFETY: a vector is an array of so many lanes.
        unsafe {
            let [x_re, x_im] = [&raw mut x.re, &raw mut x.im].map(|part| part.cast::<F::Real>().add(lane));
            let [d_re, d_im] = [&raw const d.re, &raw const d.im].map(|part| part.cast::<F::Real>().add(lane));
            let quotient = Complex::new(*x_re, *x_im).divide(Complex::new(*d_re, *d_im));
            *x_re = quotient.re;
            *x_im = quotient.im;
        }
    }
    x
}
