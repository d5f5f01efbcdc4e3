//! The built-in operators' arithmetic, and their loops over blocks.
//!
//! Each operator is written once, as a closure, and a [`Visitor`] makes a loop of it. Operators that ignore signs are
//! compiled only for unsigned integers.

use crate::problem::{Builtin, Function, Layout, Type};
use crate::view::{Array, ArrayMut};
use invar_base::Addr;
use invar_host::number::Number;
use invar_host::simd::Simd;
use invar_host::simd::portable::Portable;
use invar_host::{by_isa, isa};
use num_complex::{Complex, Complex32, Complex64};
use std::marker::PhantomData;
use std::ops::{BitAnd, BitOr, BitXor};

pub trait Ordered: Number + PartialOrd {
    const IS_REAL: bool = false;

    fn magnitude(self) -> Self {
        if self < Self::default() { self.negated() } else { self }
    }

    #[inline(always)]
    fn is_nan(self) -> bool {
        self.partial_cmp(&self).is_none()
    }
}

impl Ordered for i8 {}
impl Ordered for u8 {}
impl Ordered for i16 {}
impl Ordered for u16 {}
impl Ordered for i32 {}
impl Ordered for u32 {}
impl Ordered for i64 {}
impl Ordered for u64 {}

impl Ordered for f32 {
    const IS_REAL: bool = true;

    fn magnitude(self) -> Self {
        self.abs()
    }
}

impl Ordered for f64 {
    const IS_REAL: bool = true;

    fn magnitude(self) -> Self {
        self.abs()
    }
}

trait Bits: Ordered + From<bool> + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> {}

impl Bits for u8 {}
impl Bits for u16 {}
impl Bits for u32 {}
impl Bits for u64 {}

/// A number that can be made from the widest types, through which every conversion goes.
trait Converted: Copy {
    fn from_signed(value: i64) -> Self;
    fn from_unsigned(value: u64) -> Self;
    fn from_real(value: f64) -> Self;
}

macro_rules! converted {
    ($($number:ty),*) => {$(
        impl Converted for $number {
            fn from_signed(value: i64) -> Self { value as Self }
            fn from_unsigned(value: u64) -> Self { value as Self }
            fn from_real(value: f64) -> Self { value as Self }
        }
    )*};
}

converted!(i8, u8, i16, u16, i32, u32, i64, u64, f32, f64);

impl<T: Converted + Default> Converted for Complex<T> {
    fn from_signed(value: i64) -> Self {
        Self::new(T::from_signed(value), T::default())
    }
    fn from_unsigned(value: u64) -> Self {
        Self::new(T::from_unsigned(value), T::default())
    }
    fn from_real(value: f64) -> Self {
        Self::new(T::from_real(value), T::default())
    }
}

/// Calls a generic function with the unsigned integer of an integer type's size. `$rest` is a second generic argument.
macro_rules! for_unsigned {
    ($type:expr, $function:ident $arguments:tt $(, $rest:ty)?) => {
        match $type {
            Type::I8 | Type::U8 => $function::<u8, $($rest)?> $arguments,
            Type::I16 | Type::U16 => $function::<u16, $($rest)?> $arguments,
            Type::I32 | Type::U32 => $function::<u32, $($rest)?> $arguments,
            Type::I64 | Type::U64 => $function::<u64, $($rest)?> $arguments,
            _ => unreachable!("a function has a type that its operator takes"),
        }
    };
}

/// The same with any number's type, or the unsigned one for an integer.
macro_rules! for_number {
    ($type:expr, $function:ident $arguments:tt $(, $rest:ty)?) => {
        match $type {
            Type::F32 => $function::<f32, $($rest)?> $arguments,
            Type::F64 => $function::<f64, $($rest)?> $arguments,
            Type::ComplexF32 => $function::<Complex32, $($rest)?> $arguments,
            Type::ComplexF64 => $function::<Complex64, $($rest)?> $arguments,
            integer => for_unsigned!(integer, $function $arguments $(, $rest)?),
        }
    };
}

/// The same with an integer's or a real number's own type.
macro_rules! for_ordered {
    ($type:expr, $function:ident $arguments:tt $(, $rest:ty)?) => {
        match $type {
            Type::F32 => $function::<f32, $($rest)?> $arguments,
            Type::F64 => $function::<f64, $($rest)?> $arguments,
            Type::I8 => $function::<i8, $($rest)?> $arguments,
            Type::I16 => $function::<i16, $($rest)?> $arguments,
            Type::I32 => $function::<i32, $($rest)?> $arguments,
            Type::I64 => $function::<i64, $($rest)?> $arguments,
            unsigned => for_unsigned!(unsigned, $function $arguments $(, $rest)?),
        }
    };
}

/// A binary function with no state. A closure that captures nothing is one, and can be named again by its type alone.
pub trait Pure<T, R>: Fn(T, T) -> R + Copy + 'static {
    #[inline(always)]
    fn of(a: T, b: T) -> R {
        const { assert!(size_of::<Self>() == 0) };
        // SAFETY: the type has no bytes and is `Copy`. A closure's type can be named only through a value of it.
        unsafe { std::mem::zeroed::<Self>()(a, b) }
    }
}

impl<T, R, F: Fn(T, T) -> R + Copy + 'static> Pure<T, R> for F {}

/// Makes something, such as a loop, of an operator.
pub trait Visitor: Sized {
    type Made;

    fn make<T: Number, F: Pure<T, T>>(self, operator: F) -> Self::Made;

    /// The same for an operator that picks one of its operands. `unless_nan` is quicker, and picks the same one unless
    /// the first is a NaN. Otherwise it never picks a NaN.
    fn make_picker<T: Ordered, F: Pure<T, T>, G: Pure<T, T>>(self, operator: F, _unless_nan: G) -> Self::Made {
        self.make(operator)
    }
}

/// Makes something of a comparison.
pub trait TestVisitor {
    type Made;

    fn make<T: Number, F: Pure<T, bool>>(self, test: F) -> Self::Made;
}

fn arithmetic<T: Number, V: Visitor>(builtin: Builtin, visitor: V) -> V::Made {
    if builtin == Builtin::Plus { visitor.make(T::plus) } else { visitor.make(T::times) }
}

/// Visits an associative built-in that takes this type.
fn associative<V: Visitor>(builtin: Builtin, operands: Type, visitor: V) -> V::Made {
    match builtin {
        Builtin::Plus | Builtin::Multiplies => for_number!(operands, arithmetic(builtin, visitor), V),
        _ => exact(builtin, operands, visitor),
    }
}

/// Visits an associative built-in that is exact on this type.
pub fn exact<V: Visitor>(builtin: Builtin, operands: Type, visitor: V) -> V::Made {
    fn min_or_max<T: Ordered, V: Visitor>(builtin: Builtin, visitor: V) -> V::Made {
        match builtin {
            Builtin::Min => visitor.make_picker(
                |a: T, b: T| if (b < a) | a.is_nan() { b } else { a },
                |a: T, b: T| if b < a { b } else { a },
            ),
            _ => visitor.make_picker(
                |a: T, b: T| if (b > a) | a.is_nan() { b } else { a },
                |a: T, b: T| if b > a { b } else { a },
            ),
        }
    }
    fn logic<T: Bits, V: Visitor>(builtin: Builtin, visitor: V) -> V::Made {
        match builtin {
            Builtin::BitAnd => visitor.make(T::bitand),
            Builtin::BitOr => visitor.make(T::bitor),
            Builtin::BitXor => visitor.make(T::bitxor),
            Builtin::LogicalAnd => visitor.make(|a: T, b: T| T::from((a != T::default()) & (b != T::default()))),
            Builtin::LogicalOr => visitor.make(|a: T, b: T| T::from(a | b != T::default())),
            _ => unreachable!("only an associative built-in is visited"),
        }
    }
    match builtin {
        Builtin::Plus | Builtin::Multiplies => for_unsigned!(operands, arithmetic(builtin, visitor), V),
        Builtin::Min | Builtin::Max => for_ordered!(operands, min_or_max(builtin, visitor), V),
        _ => for_unsigned!(operands, logic(builtin, visitor), V),
    }
}

/// Visits a built-in order on keys of this type.
pub fn order<V: TestVisitor>(builtin: Builtin, keys: Type, visitor: V) -> V::Made {
    fn nans_last<T: Ordered, V: TestVisitor>(builtin: Builtin, visitor: V) -> V::Made {
        match builtin {
            Builtin::Less => visitor.make(|a: T, b: T| (a < b) | (!a.is_nan() & b.is_nan())),
            _ => visitor.make(|a: T, b: T| (a > b) | (!a.is_nan() & b.is_nan())),
        }
    }
    for_ordered!(keys, nans_last(builtin, visitor), V)
}

/// Visits a built-in order on keys of this type, among which there is no NaN.
pub fn order_of_numbers<V: TestVisitor>(builtin: Builtin, keys: Type, visitor: V) -> V::Made {
    fn strict<T: Ordered, V: TestVisitor>(builtin: Builtin, visitor: V) -> V::Made {
        if builtin == Builtin::Less { visitor.make(|a: T, b| a < b) } else { visitor.make(|a: T, b| a > b) }
    }
    for_ordered!(keys, strict(builtin, visitor), V)
}

/// Visits a built-in comparison that takes this type, as C makes it.
fn comparison<V: TestVisitor>(builtin: Builtin, operands: Type, visitor: V) -> V::Made {
    fn equality<T: Number, V: TestVisitor>(builtin: Builtin, visitor: V) -> V::Made {
        if builtin == Builtin::EqualTo { visitor.make(|a: T, b| a == b) } else { visitor.make(|a: T, b| a != b) }
    }
    fn inequality<T: Ordered, V: TestVisitor>(builtin: Builtin, visitor: V) -> V::Made {
        match builtin {
            Builtin::Less => visitor.make(|a: T, b| a < b),
            Builtin::Greater => visitor.make(|a: T, b| a > b),
            Builtin::LessEqual => visitor.make(|a: T, b| a <= b),
            _ => visitor.make(|a: T, b| a >= b),
        }
    }
    match builtin {
        Builtin::EqualTo | Builtin::NotEqualTo => for_number!(operands, equality(builtin, visitor), V),
        _ => for_ordered!(operands, inequality(builtin, visitor), V),
    }
}

/// A compiled loop `out[i] = f(a[i], b[i])`, with the layouts that it was compiled for. A unary one ignores b.
#[derive(Clone, Copy)]
pub struct Loop {
    run: unsafe fn(n: usize, a: Addr, b: Addr, out: Addr),
    operand: Layout,
    result: Layout,
}

impl Loop {
    fn of<T: Number, R, F: Pure<T, R>>(_: F) -> Self {
        unsafe fn run<T: Number, R, F: Pure<T, R>>(n: usize, a: Addr, b: Addr, out: Addr) {
            // SAFETY: `apply` has checked that each array has n elements of its layout, and any bytes are a number.
            (0..n).for_each(|i| unsafe {
                out.as_ptr::<R>().add(i).write(F::of(*a.as_ptr::<T>().add(i), *b.as_ptr::<T>().add(i)))
            });
        }
        Self { run: run::<T, R, F>, operand: Layout::of::<T>(), result: Layout::of::<R>() }
    }

    /// It is quick only if `out` overlaps neither operand.
    #[inline(always)]
    pub fn apply(&self, a: Array, b: Array, out: ArrayMut) {
        let n = out.len();
        // SAFETY: the views are checked against the types that `run` was compiled for.
        unsafe { (self.run)(n, a.checked(n, self.operand), b.checked(n, self.operand), out.checked(n, self.result)) }
    }
}

struct MakeLoop;

impl Visitor for MakeLoop {
    type Made = Loop;

    fn make<T: Number, F: Pure<T, T>>(self, operator: F) -> Loop {
        Loop::of(operator)
    }
}

/// The loop of a built-in that computes a value, and is not the identity, on operands of this type.
pub fn elementwise(builtin: Builtin, operands: Type) -> Loop {
    fn signless<T: Number>(builtin: Builtin) -> Loop {
        if builtin == Builtin::Negate { Loop::of(|a: T, _| a.negated()) } else { Loop::of(T::minus) }
    }
    fn magnitude<T: Ordered>() -> Loop {
        Loop::of(|a: T, _| a.magnitude())
    }
    match builtin {
        Builtin::Negate | Builtin::Minus => for_number!(operands, signless(builtin)),
        Builtin::Abs => for_ordered!(operands, magnitude()),
        // A unary function is given its operand twice.
        Builtin::Square => associative(Builtin::Multiplies, operands, MakeLoop),
        _ => associative(builtin, operands, MakeLoop),
    }
}

/// The operand of a test that is one element, and stands for all.
#[derive(Clone, Copy)]
enum Single {
    Neither,
    A,
    B,
}

/// A compiled loop `flags[i] = test(a[i], b[i])`, with the layout that it was compiled for.
#[derive(Clone, Copy)]
pub struct TestLoop {
    run: unsafe fn(n: usize, a: Addr, b: Addr, Single, flags: Addr),
    operand: Layout,
}

impl TestLoop {
    /// The loop of `test`, which is `builtin`.
    pub fn new(builtin: Builtin, test: &Function) -> Self {
        let portable = || Self::for_isa::<Portable>(builtin, test);
        // A bad setting is for the calls that depend on the instruction set to report.
        let Ok(isa) = isa::selected() else { return portable() };
        by_isa!(isa, { avx2: Self::for_isa::<invar_host::simd::avx2::Avx2>(builtin, test), portable: portable() })
    }

    fn for_isa<S: Simd>(builtin: Builtin, test: &Function) -> Self {
        if test.is_order() {
            order(builtin, test.a(), MakeTestLoop::<S, true>(PhantomData))
        } else {
            comparison(builtin, test.a(), MakeTestLoop::<S, false>(PhantomData))
        }
    }

    /// `b` may be one element that stands for all, and with an order so may `a` instead. It is quick only if `flags`
    /// overlaps neither operand.
    #[inline(always)]
    pub fn apply(&self, a: Array, b: Array, flags: ArrayMut) {
        let n = flags.len();
        let (single, a_length, b_length) = match (a.len() == n, b.len() == n) {
            (true, true) => (Single::Neither, n, n),
            (true, false) => (Single::B, n, 1),
            (false, _) => (Single::A, 1, n),
        };
        let (a, b) = (a.checked(a_length, self.operand), b.checked(b_length, self.operand));
        // SAFETY: the views are checked against the types that `run` was compiled for, and it was chosen for this CPU.
        unsafe { (self.run)(n, a, b, single, flags.checked(n, Layout::BYTE)) }
    }
}

struct MakeTestLoop<S, const IS_ORDER: bool>(PhantomData<S>);

impl<S: Simd, const IS_ORDER: bool> MakeTestLoop<S, IS_ORDER> {
    /// # Safety
    /// Each array has `n` elements, or one if it is `single`, and the CPU has the instruction set.
    unsafe fn run<T: Number, F: Pure<T, bool>>(n: usize, a: Addr, b: Addr, single: Single, flags: Addr) {
        let (a, b, flags) = (a.as_ptr::<T>(), b.as_ptr::<T>(), flags.as_ptr::<bool>());
        S::outline(
            #[inline(always)]
            // SAFETY: every index is below its array's length, and any bytes are a number.
            move || unsafe {
                match single {
                    Single::Neither => {
                        for i in 0..n {
                            flags.add(i).write(F::of(*a.add(i), *b.add(i)));
                        }
                    }
                    Single::B => {
                        let b = *b;
                        for i in 0..n {
                            flags.add(i).write(F::of(*a.add(i), b));
                        }
                    }
                    Single::A => {
                        assert!(IS_ORDER);
                        let a = *a;
                        for i in 0..n {
                            flags.add(i).write(F::of(a, *b.add(i)));
                        }
                    }
                }
            },
        );
    }
}

impl<S: Simd, const IS_ORDER: bool> TestVisitor for MakeTestLoop<S, IS_ORDER> {
    type Made = TestLoop;

    fn make<T: Number, F: Pure<T, bool>>(self, _: F) -> TestLoop {
        TestLoop { run: Self::run::<T, F>, operand: Layout::of::<T>() }
    }
}

/// The loops that convert one type of number to another. Going through the widest types keeps their number small.
#[derive(Clone, Copy)]
pub struct Conversion {
    /// From the first type to the widest of its kind, if that is a step of its own.
    pub widen: Option<Loop>,
    pub finish: Loop,
}

/// `from` and `to` differ, and the one converts to the other.
pub fn conversion(from: Type, to: Type) -> Conversion {
    fn from_widest<T: Converted>(from: Type) -> Loop {
        match from {
            _ if from.is_real() => Loop::of(|a, _| T::from_real(a)),
            _ if from.is_signed_integer() => Loop::of(|a, _| T::from_signed(a)),
            _ => Loop::of(|a, _| T::from_unsigned(a)),
        }
    }
    let in_one_step = |finish| Conversion { widen: None, finish };
    let widen = match from {
        Type::I8 => Some(Loop::of(|a: i8, _| i64::from(a))),
        Type::I16 => Some(Loop::of(|a: i16, _| i64::from(a))),
        Type::I32 => Some(Loop::of(|a: i32, _| i64::from(a))),
        Type::U8 => Some(Loop::of(|a: u8, _| u64::from(a))),
        Type::U16 => Some(Loop::of(|a: u16, _| u64::from(a))),
        Type::U32 => Some(Loop::of(|a: u32, _| u64::from(a))),
        Type::F32 => Some(Loop::of(|a: f32, _| f64::from(a))),
        Type::I64 | Type::U64 | Type::F64 => None,
        Type::ComplexF32 => return in_one_step(Loop::of(|a: Complex32, _| Complex64::new(a.re.into(), a.im.into()))),
        Type::ComplexF64 => return in_one_step(Loop::of(|a: Complex64, _| Complex32::new(a.re as f32, a.im as f32))),
        Type::Struct(_) => unreachable!("a struct converts only to itself"),
    };
    match (widen, to) {
        (Some(widen), Type::I64 | Type::U64) if from.is_integer() => in_one_step(widen),
        (Some(widen), Type::F64) if from.is_real() => in_one_step(widen),
        (_, Type::ComplexF32) => Conversion { widen, finish: from_widest::<Complex32>(from) },
        (_, Type::ComplexF64) => Conversion { widen, finish: from_widest::<Complex64>(from) },
        _ => Conversion { widen, finish: for_ordered!(to, from_widest(from)) },
    }
}
