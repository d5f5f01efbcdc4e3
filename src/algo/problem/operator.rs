//! Operators, and functions: operators whose types in one call have been checked.

use super::{Element, Type};
use invar_base::{Error, Result};
use std::ffi::c_void;
use std::hash::{Hash, Hasher};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Builtin {
    Identity,
    Negate,
    Abs,
    Square,
    Plus,
    Minus,
    Multiplies,
    Min,
    Max,
    BitAnd,
    BitOr,
    BitXor,
    LogicalAnd,
    LogicalOr,
    Less,
    Greater,
    LessEqual,
    GreaterEqual,
    EqualTo,
    NotEqualTo,
}

impl Builtin {
    pub fn is_unary(self) -> bool {
        matches!(self, Self::Identity | Self::Negate | Self::Abs | Self::Square)
    }

    pub fn is_comparison(self) -> bool {
        use Builtin::*;
        matches!(self, Less | Greater | LessEqual | GreaterEqual | EqualTo | NotEqualTo)
    }

    pub fn takes(self, operands: Type) -> bool {
        use Builtin::*;
        match self {
            Identity => true,
            Negate | Square | Plus | Minus | Multiplies | EqualTo | NotEqualTo => operands.is_number(),
            BitAnd | BitOr | BitXor | LogicalAnd | LogicalOr => operands.is_integer(),
            Abs | Min | Max | Less | Greater | LessEqual | GreaterEqual => operands.is_ordered(),
        }
    }
}

/// The callbacks of `invar_op_definition`, which states their contracts.
pub type Map = unsafe extern "C" fn(*const c_void, i64, *const c_void, i64, *const c_void, i64, *mut c_void);
pub type FoldRuns = unsafe extern "C" fn(*const c_void, i64, i64, *const c_void, *mut c_void);
pub type Scan = unsafe extern "C" fn(*const c_void, i64, *const c_void, *const c_void, *mut c_void, *mut c_void);
#[rustfmt::skip]
pub type Merge = unsafe extern "C" fn(
    *const c_void, i64, *const c_void, i64, *const c_void, *mut c_void, *const i64, *const i64, *mut i64,
);

/// A user's operator in the kernels' C subset.
#[derive(Hash)]
pub struct Source {
    pub declarations: String,
    /// The names of the types of the result, a, b and the state.
    pub types: [String; 4],
    pub body: String,
}

pub struct User {
    pub result_size: usize,
    pub a_size: usize,
    pub b_size: usize,
    pub state_size: usize,
    pub map: Option<Map>,
    pub fold: Option<FoldRuns>,
    pub scan: Option<Scan>,
    pub merge: Option<Merge>,
    pub source: Option<Source>,
    /// A hash of the source and the state's size.
    pub digest: u64,
}

pub enum Kind {
    Builtin(Builtin),
    /// A binary built-in whose second operand, of this type, is the state.
    Bound(Builtin, Type),
    User(Box<User>),
}

pub struct Operator {
    pub kind: Kind,
    pub state: Element,
}

impl Operator {
    pub const fn builtin(builtin: Builtin) -> Self {
        Self { kind: Kind::Builtin(builtin), state: Element::ZERO }
    }
}

/// A built-in converts its operands to `works_in`. A user's operator takes them as they are.
#[derive(Clone, Copy)]
pub struct Function<'a> {
    /// The argument's name, for messages.
    pub name: &'static str,
    pub operator: &'a Operator,
    pub a: Type,
    pub b: Option<Type>,
    pub result: Type,
    /// Whether it says yes or no, which `result` then holds as 1 or 0.
    pub is_test: bool,
    /// Whether a built-in comparison puts NaNs after every number.
    pub is_order: bool,
}

impl<'a> Function<'a> {
    pub fn transform(
        name: &'static str,
        operator: &'a Operator,
        a: Type,
        b: Option<Type>,
        result: Type,
    ) -> Result<Self> {
        Self { name, operator, a, b, result, is_test: false, is_order: false }.checked()
    }

    /// An associative operator on `values`.
    pub fn combine(name: &'static str, operator: &'a Operator, values: Type) -> Result<Self> {
        if matches!(operator.kind, Kind::Builtin(Builtin::Minus)) {
            return Err(Error::argument(name, "is Minus, which is not associative"));
        }
        Self::transform(name, operator, values, Some(values), values)
    }

    /// A predicate on one element, or on two.
    pub fn test(name: &'static str, operator: &'a Operator, elements: Type, binary: bool) -> Result<Self> {
        let b = binary.then_some(elements);
        Self { name, operator, a: elements, b, result: Type::FLAG, is_test: true, is_order: false }.checked()
    }

    /// A strict weak order.
    pub fn order(name: &'static str, operator: &'a Operator, keys: Type) -> Result<Self> {
        let order = Self { is_order: true, ..Self::test(name, operator, keys, true)? };
        match order.builtin() {
            None | Some(Builtin::Less | Builtin::Greater) => Ok(order),
            Some(other) => Err(Error::argument(name, format_args!("is {other:?}, but an order is Less or Greater"))),
        }
    }

    pub fn builtin(&self) -> Option<Builtin> {
        match self.operator.kind {
            Kind::Builtin(builtin) | Kind::Bound(builtin, _) => Some(builtin),
            Kind::User(_) => None,
        }
    }

    pub fn user(&self) -> Option<&'a User> {
        if let Kind::User(user) = &self.operator.kind { Some(user) } else { None }
    }

    pub fn is_bound(&self) -> bool {
        matches!(self.operator.kind, Kind::Bound(..))
    }

    /// Whether it leaves its operand's bytes as they are.
    pub fn is_identity(&self) -> bool {
        self.builtin() == Some(Builtin::Identity) && self.a == self.result
    }

    pub fn works_in(&self) -> Type {
        if self.is_test { self.a } else { self.result }
    }

    pub fn needs_fp64(&self) -> bool {
        self.a.needs_fp64() || self.b.is_some_and(Type::needs_fp64) || self.result.needs_fp64()
    }

    fn checked(self) -> Result<Self> {
        let complaint = match &self.operator.kind {
            Kind::User(user) => self.mismatch(user),
            &Kind::Builtin(builtin) => self.misuse(builtin, builtin.is_unary()),
            &Kind::Bound(_, bound) if bound != self.works_in() => {
                Some(format!("is bound to a value of type {bound}, but must work in {}", self.works_in()))
            }
            &Kind::Bound(builtin, _) => self.misuse(builtin, true),
        };
        complaint.map_or(Ok(self), |complaint| Err(Error::argument(self.name, complaint)))
    }

    fn mismatch(&self, user: &User) -> Option<String> {
        let has = (user.a_size, user.b_size, user.result_size);
        // The unused b of a unary operator is one byte.
        let needs = (self.a.size(), self.b.map_or(1, Type::size), self.result.size());
        (has != needs).then(|| format!("has (a, b, result) of {has:?} bytes, but this call needs {needs:?}"))
    }

    fn misuse(&self, builtin: Builtin, unary: bool) -> Option<String> {
        let works_in = self.works_in();
        let stranger = [Some(self.a), self.b].into_iter().flatten().find(|operand| !operand.converts_to(works_in));
        if unary != self.b.is_none() {
            Some(format!("is {builtin:?}, but must take {}", if unary { "two operands" } else { "one operand" }))
        } else if builtin.is_comparison() != self.is_test {
            Some(format!("is {builtin:?}, but must {}be a comparison", if self.is_test { "" } else { "not " }))
        } else if !builtin.takes(works_in) {
            Some(format!("is {builtin:?}, which does not take {works_in}"))
        } else {
            stranger.map(|operand| format!("cannot convert {operand} to {works_in}"))
        }
    }
}

/// Covers what decides the function's code, and so not its state.
impl Hash for Function<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let operator = (self.builtin(), self.is_bound(), self.user().map(|user| user.digest));
        (operator, self.a, self.b, self.result, self.is_test, self.is_order).hash(hasher);
    }
}
