//! Functions: operators with the types that one call gives them.

use super::{Builtin, Element, Kind, Layout, Operator, Type, User};
use invar_base::{Error, Result};
use std::hash::{Hash, Hasher};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Role {
    /// It computes a value.
    Value,
    /// It says yes or no, which its result holds as 1 or 0.
    Test,
    /// It is a test of whether `a` comes before `b`. A built-in one puts NaNs after every number.
    Order,
}

/// An operator that is known to take an `a`, and a `b` unless it is unary, and to give a `result`.
///
/// A built-in converts its operands to the type that it [works in](Self::works_in). A user's operator takes them as
/// they are. Each constructor takes `None` for the operator that a call uses by default.
#[derive(Clone, Copy)]
pub struct Function<'a> {
    /// The argument's name, for messages.
    name: &'static str,
    operator: &'a Operator,
    a: Type,
    b: Option<Type>,
    result: Type,
    role: Role,
}

impl<'a> Function<'a> {
    /// A function of each x, or of each x and y. The default is the identity, or the product.
    #[inline]
    pub fn transform(operator: Option<&'a Operator>, x: Type, y: Option<Type>, result: Type) -> Result<Self> {
        let operator = match operator {
            Some(operator) => operator,
            None if y.is_some() => Builtin::Multiplies.operator(),
            None if x.converts_to(result) => Builtin::Identity.operator(),
            None => return Err(Error::argument("x_type", format_args!("is {x}, which does not convert to {result}"))),
        };
        Self { name: "transform", operator, a: x, b: y, result, role: Role::Value }.checked()
    }

    /// A function of an element and the one before. The default is the difference.
    pub fn difference(operator: Option<&'a Operator>, elements: Type) -> Result<Self> {
        Self::transform(operator.or(Some(Builtin::Minus.operator())), elements, Some(elements), elements)
    }

    /// An associative operator on `values`. The default is the sum.
    #[inline]
    pub fn combine(operator: Option<&'a Operator>, values: Type) -> Result<Self> {
        let operator = operator.unwrap_or(Builtin::Plus.operator());
        if matches!(operator.kind, Kind::Builtin(Builtin::Minus)) {
            return Err(Error::argument("op", "is Minus, which is not associative"));
        }
        Self { name: "op", operator, a: values, b: Some(values), result: values, role: Role::Value }.checked()
    }

    /// A test of one element. There is no default.
    pub fn predicate(operator: Option<&'a Operator>, elements: Type) -> Result<Self> {
        let operator = operator.ok_or_else(|| Error::null("predicate"))?;
        Self { name: "predicate", operator, a: elements, b: None, result: Type::FLAG, role: Role::Test }.checked()
    }

    /// A test of whether two keys are equal. The default is `==`.
    pub fn equality(operator: Option<&'a Operator>, keys: Type) -> Result<Self> {
        let operator = operator.unwrap_or(Builtin::EqualTo.operator());
        Self { name: "equal", operator, a: keys, b: Some(keys), result: Type::FLAG, role: Role::Test }.checked()
    }

    /// A strict weak order. The default is `<`.
    pub fn order(operator: Option<&'a Operator>, keys: Type) -> Result<Self> {
        let operator = operator.unwrap_or(Builtin::Less.operator());
        let order = Self { name: "order", operator, a: keys, b: Some(keys), result: Type::FLAG, role: Role::Order };
        match order.checked()?.builtin() {
            None | Some(Builtin::Less | Builtin::Greater) => Ok(order),
            Some(other) => Err(Error::argument("order", format_args!("is {other:?}, but an order is Less or Greater"))),
        }
    }

    /// The same test, with its 1 or 0 widened to a count.
    pub(crate) fn counting(self) -> Self {
        assert!(self.is_test());
        Self { result: Type::I64, ..self }
    }

    pub(crate) fn name(&self) -> &'static str {
        self.name
    }

    pub(crate) fn a(&self) -> Type {
        self.a
    }

    pub(crate) fn b(&self) -> Option<Type> {
        self.b
    }

    /// A unary function's b has no bytes.
    pub(crate) fn b_layout(&self) -> Layout {
        self.b.map_or(Layout::NONE, Type::layout)
    }

    pub(crate) fn result(&self) -> Type {
        self.result
    }

    pub(crate) fn state(&self) -> &'a Element {
        &self.operator.state
    }

    pub(crate) fn kind(&self) -> &'a Kind {
        &self.operator.kind
    }

    pub(crate) fn builtin(&self) -> Option<Builtin> {
        match self.operator.kind {
            Kind::Builtin(builtin) | Kind::Bound(builtin, _) => Some(builtin),
            Kind::User(_) => None,
        }
    }

    pub(crate) fn user(&self) -> Option<&'a User> {
        if let Kind::User(user) = self.kind() { Some(user) } else { None }
    }

    pub(crate) fn is_bound(&self) -> bool {
        matches!(self.operator.kind, Kind::Bound(..))
    }

    /// Whether it says yes or no. Every order does.
    #[inline]
    pub(crate) fn is_test(&self) -> bool {
        self.role != Role::Value
    }

    pub(crate) fn is_order(&self) -> bool {
        self.role == Role::Order
    }

    /// Whether it leaves its operand's bytes as they are.
    pub(crate) fn is_identity(&self) -> bool {
        self.builtin() == Some(Builtin::Identity) && self.a == self.result
    }

    /// The type that a built-in converts its operands to.
    #[inline]
    pub(crate) fn works_in(&self) -> Type {
        if self.is_test() { self.a } else { self.result }
    }

    pub(crate) fn needs_fp64(&self) -> bool {
        self.a.needs_fp64() || self.b.is_some_and(Type::needs_fp64) || self.result.needs_fp64()
    }

    #[inline]
    fn checked(self) -> Result<Self> {
        self.check().map(|()| self)
    }

    fn check(&self) -> Result<()> {
        match self.operator.kind {
            Kind::User(ref user) => self.check_sizes(user),
            Kind::Builtin(builtin) => self.check_builtin(builtin),
            Kind::Bound(builtin, bound) if bound == self.works_in() => self.check_builtin(builtin),
            Kind::Bound(_, bound) => {
                self.refuse(format_args!("is bound to a value of type {bound}, but must work in {}", self.works_in()))
            }
        }
    }

    fn check_sizes(&self, user: &User) -> Result<()> {
        let has = (user.a_size, user.b_size, user.result_size);
        // The unused b of a unary operator is one byte.
        let needs = (self.a.size(), self.b.map_or(1, Type::size), self.result.size());
        if has != needs {
            return self.refuse(format_args!("has (a, b, result) of {has:?} bytes, but this call needs {needs:?}"));
        }
        Ok(())
    }

    fn check_builtin(&self, builtin: Builtin) -> Result<()> {
        let works_in = self.works_in();
        let is_unary = builtin.is_unary() || self.is_bound();
        if is_unary != self.b.is_none() {
            let operands = if is_unary { "two operands" } else { "one operand" };
            return self.refuse(format_args!("is {builtin:?}, but must take {operands}"));
        }
        if builtin.is_comparison() != self.is_test() {
            let must = if self.is_test() { "must" } else { "must not" };
            return self.refuse(format_args!("is {builtin:?}, but {must} be a comparison"));
        }
        if !builtin.takes(works_in) {
            return self.refuse(format_args!("is {builtin:?}, which does not take {works_in}"));
        }
        for operand in [self.a, self.b.unwrap_or(self.a)] {
            if !operand.converts_to(works_in) {
                return self.refuse(format_args!("cannot convert {operand} to {works_in}"));
            }
        }
        Ok(())
    }

    #[cold]
    fn refuse(&self, complaint: std::fmt::Arguments) -> Result<()> {
        Err(Error::argument(self.name, complaint))
    }
}

/// Covers what decides the function's code, and so not its state.
impl Hash for Function<'_> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let operator = (self.builtin(), self.is_bound(), self.user().map(User::digest));
        (operator, self.a, self.b, self.result, self.role).hash(hasher);
    }
}
