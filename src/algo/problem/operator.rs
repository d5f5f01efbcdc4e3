//! Operators: built-in ones, which take many types, and users', which come with callbacks and source.

use super::{Element, MAX_ELEMENT_BYTES, MAX_STATE_BYTES, Type};
use invar_base::{Error, Result};
use std::ffi::c_void;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// In the order of the constants in `invar/algorithms.h`.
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

/// Each is at its built-in's position.
#[rustfmt::skip]
static BUILTINS: [Operator; 20] = {
    use Builtin::*;
    const fn of(builtin: Builtin) -> Operator {
        Operator { kind: Kind::Builtin(builtin), state: Element::ZERO }
    }
    [
        of(Identity), of(Negate), of(Abs), of(Square),
        of(Plus), of(Minus), of(Multiplies), of(Min), of(Max),
        of(BitAnd), of(BitOr), of(BitXor), of(LogicalAnd), of(LogicalOr),
        of(Less), of(Greater), of(LessEqual), of(GreaterEqual), of(EqualTo), of(NotEqualTo),
    ]
};

impl Builtin {
    #[inline]
    pub fn operator(self) -> &'static Operator {
        &BUILTINS[self as usize]
    }

    #[inline]
    pub fn is_unary(self) -> bool {
        matches!(self, Self::Identity | Self::Negate | Self::Abs | Self::Square)
    }

    #[inline]
    pub fn is_comparison(self) -> bool {
        use Builtin::*;
        matches!(self, Less | Greater | LessEqual | GreaterEqual | EqualTo | NotEqualTo)
    }

    #[inline]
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

pub type MapCallback = unsafe extern "C" fn(*const c_void, i64, *const c_void, i64, *const c_void, i64, *mut c_void);
pub type FoldCallback = unsafe extern "C" fn(*const c_void, i64, i64, *const c_void, *mut c_void);
pub type ScanCallback =
    unsafe extern "C" fn(*const c_void, i64, *const c_void, *const c_void, *mut c_void, *mut c_void);
#[rustfmt::skip]
pub type MergeCallback = unsafe extern "C" fn(
    *const c_void, i64, *const c_void, i64, *const c_void, *mut c_void, *const i64, *const i64, *mut i64,
);
pub type OctetsCallback = unsafe extern "C" fn(*const c_void, i64, *const c_void, *mut c_void);
#[rustfmt::skip]
pub type SegmentsCallback = unsafe extern "C" fn(
    *const c_void, i32, i32, i64, *const c_void, usize, *const c_void, *const c_void, *mut c_void, *mut c_void,
);
pub type SiftCallback =
    unsafe extern "C" fn(*const c_void, i32, i64, *const c_void, i64, *const c_void, *mut i64, *mut c_void) -> i64;

/// A user's operator for the CPU. `invar_op_definition` names the parameters and states the contracts.
#[derive(Clone, Copy, Default)]
pub struct Callbacks {
    pub map: Option<MapCallback>,
    pub fold: Option<FoldCallback>,
    pub scan: Option<ScanCallback>,
    pub merge: Option<MergeCallback>,
    pub octets: Option<OctetsCallback>,
    pub segments: Option<SegmentsCallback>,
    pub sift: Option<SiftCallback>,
}

/// A user's operator for GPUs, in the kernels' C subset.
#[derive(Hash)]
pub struct Source {
    pub declarations: String,
    pub result_type: String,
    pub a_type: String,
    pub b_type: String,
    pub state_type: String,
    pub body: String,
}

/// A user's function `result = f(a, b, state)`.
pub struct Definition {
    pub result_size: usize,
    pub a_size: usize,
    pub b_size: usize,
    pub state_size: usize,
    pub callbacks: Callbacks,
    pub source: Option<Source>,
}

/// A definition whose sizes are in range, and whose callbacks can be trusted.
pub struct User {
    definition: Definition,
    digest: u64,
}

impl User {
    /// # Safety
    /// The callbacks keep the contracts of `invar_op_definition`, for elements of the definition's sizes.
    pub unsafe fn new(definition: Definition) -> Result<Self> {
        let Definition { result_size, a_size, b_size, state_size, .. } = definition;
        for (name, size) in [("result_size", result_size), ("a_size", a_size), ("b_size", b_size)] {
            if !(1..=MAX_ELEMENT_BYTES).contains(&size) {
                let complaint = format_args!("is {size}, but must be from 1 to {MAX_ELEMENT_BYTES}");
                return Err(Error::argument(name, complaint));
            }
        }
        if state_size > MAX_STATE_BYTES {
            let complaint = format_args!("is {state_size}, but must be at most {MAX_STATE_BYTES}");
            return Err(Error::argument("state_size", complaint));
        }
        if definition.callbacks.map.is_none() && definition.source.is_none() {
            return Err(Error::argument("definition", "has neither map nor body"));
        }
        let digest = BuildHasherDefault::<DefaultHasher>::default().hash_one((&definition.source, state_size));
        Ok(Self { definition, digest })
    }

    /// A hash of the source and the state's size, by which kernels are cached and labelled.
    pub fn digest(&self) -> u64 {
        self.digest
    }
}

impl std::ops::Deref for User {
    type Target = Definition;

    fn deref(&self) -> &Definition {
        &self.definition
    }
}

pub enum Kind {
    Builtin(Builtin),
    /// A binary built-in whose second operand, of this type, is the state.
    Bound(Builtin, Type),
    User(Box<User>),
}

pub struct Operator {
    pub(crate) kind: Kind,
    pub(crate) state: Element,
}

impl Operator {
    /// The built-in operator at this position, from 0, among the constants of `invar/algorithms.h`.
    #[inline]
    pub fn builtin(position: usize) -> Option<&'static Self> {
        BUILTINS.get(position)
    }
}

#[test]
fn each_built_in_is_at_its_own_position() {
    for (position, operator) in BUILTINS.iter().enumerate() {
        assert!(matches!(operator.kind, Kind::Builtin(builtin) if builtin as usize == position));
    }
}
