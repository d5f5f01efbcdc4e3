//! An operator of either kind, applied to elements that need no conversion.

use super::numbers::{Loop, TestLoop, elementwise};
use crate::problem::{Builtin, Element, Function, Kind, Layout, MapCallback};
use crate::view::{Array, ArrayMut};
use invar_base::Addr;

#[derive(Clone, Copy)]
pub enum Operation<'a> {
    Identity,
    Builtin(Loop),
    Test(TestLoop),
    User(UserMap<'a>),
}

/// A user's `map` callback, with the layouts that `Function` has checked its sizes against.
#[derive(Clone, Copy)]
pub struct UserMap<'a> {
    callback: MapCallback,
    state: &'a Element,
    a: Layout,
    b: Layout,
    result: Layout,
}

impl<'a> Operation<'a> {
    /// What `function` does once a built-in's operands have the type that it works in. A test gives flags. A unary
    /// function is to be given its a as its b too, so that a user's finds the one byte that it reads there.
    #[inline(always)]
    pub fn new(function: &Function<'a>) -> Self {
        match *function.kind() {
            Kind::Builtin(Builtin::Identity) => Self::Identity,
            Kind::Builtin(builtin) | Kind::Bound(builtin, _) if function.is_test() => {
                Self::Test(TestLoop::new(builtin, function))
            }
            Kind::Builtin(builtin) | Kind::Bound(builtin, _) => {
                Self::Builtin(elementwise(builtin, function.works_in()))
            }
            Kind::User(ref user) => Self::User(UserMap {
                callback: user.callbacks.map.expect("only operators with a map come to the CPU"),
                state: function.state(),
                a: function.a().layout(),
                b: function.b().unwrap_or(function.a()).layout(),
                result: if function.is_test() { Layout::BYTE } else { function.result().layout() },
            }),
        }
    }

    /// `out[i] = f(a[i], b[i])`. With a user's operator or any order, `a` or `b` may also be one element that stands
    /// for all. With another built-in test, `b` may.
    #[inline(always)]
    pub fn apply(&self, a: Array, b: Array, out: ArrayMut) {
        match self {
            Self::Identity => out.copy_from(a),
            Self::Builtin(built_in) => built_in.apply(a, b, out),
            Self::Test(test) => test.apply(a, b, out),
            Self::User(map) => map.apply(a, b, out),
        }
    }

    /// What a binary test says of two elements.
    #[inline]
    pub fn holds(&self, a: Array, b: Array) -> bool {
        let mut flag = [0u8];
        self.apply(a, b, ArrayMut::of_slice(&mut flag));
        flag != [0]
    }
}

impl UserMap<'_> {
    #[inline(always)]
    fn apply(&self, a: Array, b: Array, out: ArrayMut) {
        let n = out.len();
        let with_step = |operand: Array, layout| {
            let step = operand.len() == n;
            (operand.checked(if step { n } else { 1 }, layout), i64::from(step))
        };
        let (a, a_step) = with_step(a, self.a);
        let (b, b_step) = with_step(b, self.b);
        let out = out.checked(n, self.result);
        let state = Addr::of(self.state).as_ptr();
        // SAFETY: a `User`'s callback touches only these elements, and the arrays have the sizes that it declared.
        unsafe { (self.callback)(state, n as i64, a.as_ptr(), a_step, b.as_ptr(), b_step, out.as_ptr()) }
    }
}
