//! The built-in operators' arithmetic, and their loops over blocks. Operators that ignore signs are compiled only for
//! unsigned integers.

use crate::problem::{Builtin, Type};
use invar_base::Addr;
use invar_host::number::Number;
use num_complex::{Complex, Complex32, Complex64};
use std::ops::{BitAnd, BitOr, BitXor};

pub trait Ordered: Number + PartialOrd {
    fn magnitude(self) -> Self {
        if self < Self::default() { self.negated() } else { self }
    }

    #[inline(always)]
    fn is_nan(self) -> bool {
        self.partial_cmp(&self).is_none()
    }
}

pub trait Bits: Ordered + From<bool> + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> {}

/// The widest types, through which every conversion goes.
pub trait Converted: Copy {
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
impl Bits for u8 {}
impl Bits for u16 {}
impl Bits for u32 {}
impl Bits for u64 {}

/// Calls a generic function with the unsigned integer of a type's size.
macro_rules! for_size {
    ($type:expr, $function:ident $arguments:tt $(, $rest:ty)?) => {
        match $type.size() {
            1 => $function::<u8, $($rest)?> $arguments,
            2 => $function::<u16, $($rest)?> $arguments,
            4 => $function::<u32, $($rest)?> $arguments,
            _ => $function::<u64, $($rest)?> $arguments,
        }
    };
}

/// With a number's type, or the unsigned one for any integer.
macro_rules! for_number {
    ($type:expr, $function:ident $arguments:tt $(, $rest:ty)?) => {
        match $type {
            Type::Real(4) => $function::<f32, $($rest)?> $arguments,
            Type::Real(_) => $function::<f64, $($rest)?> $arguments,
            Type::Complex(8) => $function::<Complex32, $($rest)?> $arguments,
            Type::Complex(_) => $function::<Complex64, $($rest)?> $arguments,
            integer => for_size!(integer, $function $arguments $(, $rest)?),
        }
    };
}

/// With an integer's or a real number's own type.
macro_rules! for_ordered {
    ($type:expr, $function:ident $arguments:tt $(, $rest:ty)?) => {
        match $type {
            Type::Real(4) => $function::<f32, $($rest)?> $arguments,
            Type::Real(_) => $function::<f64, $($rest)?> $arguments,
            Type::Signed(1) => $function::<i8, $($rest)?> $arguments,
            Type::Signed(2) => $function::<i16, $($rest)?> $arguments,
            Type::Signed(4) => $function::<i32, $($rest)?> $arguments,
            Type::Signed(_) => $function::<i64, $($rest)?> $arguments,
            unsigned => for_size!(unsigned, $function $arguments $(, $rest)?),
        }
    };
}

/// A binary function with no state. A closure that captures nothing is one, and can be named again by its type alone.
pub trait Pure<T, R>: Fn(T, T) -> R + Copy + 'static {
    #[inline(always)]
    fn of(a: T, b: T) -> R {
        const { assert!(size_of::<Self>() == 0) };
        // SAFETY: the type has no bytes, and is `Copy`, and a value of it was shown to the `Visitor`.
        unsafe { std::mem::zeroed::<Self>()(a, b) }
    }
}

impl<T, R, F: Fn(T, T) -> R + Copy + 'static> Pure<T, R> for F {}

/// Makes something, such as a loop, of an operator.
pub trait Visitor: Copy {
    type Made;
    fn make<T: Number, F: Pure<T, T>>(self, operator: F) -> Self::Made;
}

/// Visits an associative built-in that takes this type.
pub fn associative<V: Visitor>(builtin: Builtin, operands: Type, visitor: V) -> V::Made {
    fn ring<T: Number, V: Visitor>(builtin: Builtin, visitor: V) -> V::Made {
        if builtin == Builtin::Plus { visitor.make(T::plus) } else { visitor.make(T::times) }
    }
    fn lattice<T: Ordered, V: Visitor>(builtin: Builtin, visitor: V) -> V::Made {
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
            _ => visitor.make(|a: T, b: T| T::from(a | b != T::default())),
        }
    }
    match builtin {
        Builtin::Plus | Builtin::Multiplies => for_number!(operands, ring(builtin, visitor), V),
        Builtin::Min | Builtin::Max => for_ordered!(operands, lattice(builtin, visitor), V),
        _ => for_size!(operands, logic(builtin, visitor), V),
    }
}

/// out[i] = f(a[i], b[i]) for each i below n. `out` overlaps neither.
pub type Loop = unsafe fn(n: usize, a: Addr, b: Addr, out: Addr);

fn looped<T: Copy, R, F: Pure<T, R>>(_: F) -> Loop {
    unsafe fn run<T: Copy, R, F: Pure<T, R>>(n: usize, a: Addr, b: Addr, out: Addr) {
        // SAFETY: the caller vouches for the arrays.
        (0..n).for_each(|i| unsafe {
            out.as_ptr::<R>().add(i).write(F::of(*a.as_ptr::<T>().add(i), *b.as_ptr::<T>().add(i)))
        });
    }
    run::<T, R, F>
}

#[derive(Clone, Copy)]
struct Looped;

impl Visitor for Looped {
    type Made = Loop;
    fn make<T: Number, F: Pure<T, T>>(self, operator: F) -> Loop {
        looped(operator)
    }
}

/// The loop of a built-in other than the identity, and whether its operands are to be swapped.
pub fn elementwise(builtin: Builtin, operands: Type, is_order: bool) -> (Loop, bool) {
    use Builtin::*;
    fn signless<T: Number>(builtin: Builtin) -> Loop {
        match builtin {
            Negate => looped(|a: T, _| a.negated()),
            Minus => looped(T::minus),
            EqualTo => looped(|a: T, b| a == b),
            _ => looped(|a: T, b| a != b),
        }
    }
    fn signed<T: Ordered>(builtin: Builtin) -> Loop {
        match builtin {
            Abs => looped(|a: T, _| a.magnitude()),
            Less | Greater => looped(|a: T, b| a < b),
            _ => looped(|a: T, b| a <= b),
        }
    }
    fn nans_last<T: Ordered>(builtin: Builtin) -> Loop {
        match builtin {
            Less => looped(|a: T, b: T| (a < b) | !a.is_nan() & b.is_nan()),
            _ => looped(|a: T, b: T| (a > b) | !a.is_nan() & b.is_nan()),
        }
    }
    match (builtin, operands) {
        (_, Type::Real(4)) if is_order => (nans_last::<f32>(builtin), false),
        (_, Type::Real(_)) if is_order => (nans_last::<f64>(builtin), false),
        (Negate | Minus | EqualTo | NotEqualTo, _) => (for_number!(operands, signless(builtin)), false),
        (Abs | Less | LessEqual, _) => (for_ordered!(operands, signed(builtin)), false),
        (Greater | GreaterEqual, _) => (for_ordered!(operands, signed(builtin)), true),
        (Square, _) => (associative(Multiplies, operands, Looped), false),
        _ => (associative(builtin, operands, Looped), false),
    }
}

/// The one or two loops that convert a number: to the widest type of its kind unless it is that, and on from there.
pub fn conversion(from: Type, to: Type) -> (Option<Loop>, Loop) {
    fn from_widest<T: Converted>(from: Type) -> Loop {
        match from {
            Type::Signed(_) => looped(|a, _| T::from_signed(a)),
            Type::Unsigned(_) => looped(|a, _| T::from_unsigned(a)),
            _ => looped(|a, _| T::from_real(a)),
        }
    }
    let widening = match from {
        Type::Complex(8) => return (None, looped(|a: Complex32, _| Complex64::new(a.re.into(), a.im.into()))),
        Type::Complex(_) => return (None, looped(|a: Complex64, _| Complex32::new(a.re as f32, a.im as f32))),
        Type::Signed(1) => Some(looped(|a: i8, _| i64::from(a))),
        Type::Signed(2) => Some(looped(|a: i16, _| i64::from(a))),
        Type::Signed(4) => Some(looped(|a: i32, _| i64::from(a))),
        Type::Unsigned(1) => Some(looped(|a: u8, _| u64::from(a))),
        Type::Unsigned(2) => Some(looped(|a: u16, _| u64::from(a))),
        Type::Unsigned(4) => Some(looped(|a: u32, _| u64::from(a))),
        Type::Real(4) => Some(looped(|a: f32, _| f64::from(a))),
        _ => None,
    };
    match (widening, to) {
        (Some(widening), Type::Signed(8) | Type::Unsigned(8)) if from.is_integer() => (None, widening),
        (Some(widening), Type::Real(8)) if !from.is_integer() => (None, widening),
        (_, Type::Complex(8)) => (widening, from_widest::<Complex32>(from)),
        (_, Type::Complex(_)) => (widening, from_widest::<Complex64>(from)),
        _ => (widening, for_ordered!(to, from_widest(from))),
    }
}
