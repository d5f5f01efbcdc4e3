//! The built-in operators' arithmetic, and their loops over blocks.
//!
//! Each operator is written once, as a closure, and a [`Visitor`] makes a loop of it. Operators that ignore signs are
//! compiled only for unsigned integers.

use crate::problem::{Builtin, Function, Layout, Type};
use crate::view::{Array, ArrayMut};
use invar_base::Addr;
use invar_host::number::Number;
use num_complex::{Complex, Complex32, Complex64};
use std::ops::{BitAnd, BitOr, BitXor};

trait Ordered: Number + PartialOrd {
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
    fn magnitude(self) -> Self {
        self.abs()
    }
}

impl Ordered for f64 {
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
pub trait Visitor {
    type Made;

    fn make<T: Number, F: Pure<T, T>>(self, operator: F) -> Self::Made;
}

/// Visits an associative built-in that takes this type.
pub fn associative<V: Visitor>(builtin: Builtin, operands: Type, visitor: V) -> V::Made {
    fn arithmetic<T: Number, V: Visitor>(builtin: Builtin, visitor: V) -> V::Made {
        if builtin == Builtin::Plus { visitor.make(T::plus) } else { visitor.make(T::times) }
    }
    fn min_or_max<T: Ordered, V: Visitor>(builtin: Builtin, visitor: V) -> V::Made {
        match builtin {
            Builtin::Min => visitor.make(|a: T, b: T| if (b < a) | a.is_nan() { b } else { a }),
            _ => visitor.make(|a: T, b: T| if (b > a) | a.is_nan() { b } else { a }),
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
        Builtin::Plus | Builtin::Multiplies => for_number!(operands, arithmetic(builtin, visitor), V),
        Builtin::Min | Builtin::Max => for_ordered!(operands, min_or_max(builtin, visitor), V),
        _ => for_unsigned!(operands, logic(builtin, visitor), V),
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

/// The loop of `function`, which is `builtin` and not the identity, on operands of the type that it works in.
pub fn elementwise(builtin: Builtin, function: &Function) -> Loop {
    use Builtin::*;
    fn signless<T: Number>(builtin: Builtin) -> Loop {
        match builtin {
            Negate => Loop::of(|a: T, _| a.negated()),
            Minus => Loop::of(T::minus),
            EqualTo => Loop::of(|a: T, b| a == b),
            _ => Loop::of(|a: T, b| a != b),
        }
    }
    fn signed<T: Ordered>(builtin: Builtin) -> Loop {
        match builtin {
            Abs => Loop::of(|a: T, _| a.magnitude()),
            Less => Loop::of(|a: T, b| a < b),
            Greater => Loop::of(|a: T, b| a > b),
            LessEqual => Loop::of(|a: T, b| a <= b),
            _ => Loop::of(|a: T, b| a >= b),
        }
    }
    fn nans_last<T: Ordered>(builtin: Builtin) -> Loop {
        match builtin {
            Less => Loop::of(|a: T, b: T| (a < b) | (!a.is_nan() & b.is_nan())),
            _ => Loop::of(|a: T, b: T| (a > b) | (!a.is_nan() & b.is_nan())),
        }
    }
    let operands = function.works_in();
    match builtin {
        _ if function.is_order() && operands == Type::F32 => nans_last::<f32>(builtin),
        _ if function.is_order() && operands == Type::F64 => nans_last::<f64>(builtin),
        Negate | Minus | EqualTo | NotEqualTo => for_number!(operands, signless(builtin)),
        Abs | Less | Greater | LessEqual | GreaterEqual => for_ordered!(operands, signed(builtin)),
        // A unary function is given its operand twice.
        Square => associative(Multiplies, operands, MakeLoop),
        _ => associative(builtin, operands, MakeLoop),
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
