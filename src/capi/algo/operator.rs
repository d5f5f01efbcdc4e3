//! Operators.

use super::convert::element_type;
use crate::capi::handles::{borrow, give, release, store, struct_size};
use crate::capi::status::{export, invar_status};
use crate::capi::types::invar_data_type;
use invar_algo::problem::{Builtin, Element, Kind, MAX_ELEMENT_BYTES, MAX_STATE_BYTES, Operator, Source, User};
use invar_base::{Addr, Error, Result};
use invar_runtime::{Order, Queue, QueueOptions};
use std::ffi::{CStr, c_char, c_void};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// An operator, predicate or comparison. Built-in ones, such as INVAR_PLUS, are constants of invar/algorithms.h. The
/// caller destroys any other, as soon as the calls that were given it have returned. Any number may use it at once.
pub struct invar_op(Operator);

/// A user's function f(a, b), with a state. INVAR_OPERATOR makes one of these from one body. A unary function has a b
/// of one byte, which it ignores; a predicate or comparison has a result of one byte, which is 0 or 1.
///
/// The callbacks are for the CPU. Several threads call them at once, on arrays that are aligned for their types, and
/// they must return normally. The source is for GPUs: a call with an operator that has none runs on the CPU.
#[repr(C)]
pub struct invar_op_definition {
    /// sizeof(invar_op_definition).
    pub struct_size: usize,
    /// At most 256 bytes each.
    pub result_size: usize,
    pub a_size: usize,
    pub b_size: usize,
    /// At most 128 bytes.
    pub state_size: usize,
    /// out[i] = f(a[i * a_step], b[i * b_step]) for each i below n. Each step is 0 or 1, and `out` may be `a` or `b`.
    /// If it is NULL, the operator is for GPUs alone.
    pub map: Option<
        unsafe extern "C" fn(
            state: *const c_void,
            n: i64,
            a: *const c_void,
            a_step: i64,
            b: *const c_void,
            b_step: i64,
            out: *mut c_void,
        ),
    >,
    /// Optional, and makes a reduction quick. For each r below `runs`, sums[r] is the total, from left to right, of the
    /// n values from x[r * n] on. n is at least 1.
    pub fold:
        Option<unsafe extern "C" fn(state: *const c_void, runs: i64, n: i64, x: *const c_void, sums: *mut c_void)>,
    /// Optional, and makes a scan quick. With s[i] the total from left to right of x[0] to x[i], it sets *total to
    /// s[n - 1] and, unless `out` is NULL, out[i] to f(*carry, s[i]). n is at least 1, and `out` may be `x`.
    pub scan: Option<
        unsafe extern "C" fn(
            state: *const c_void,
            n: i64,
            x: *const c_void,
            carry: *const c_void,
            out: *mut c_void,
            total: *mut c_void,
        ),
    >,
    /// Optional, and makes a comparison quick. Merges a and b into `out`, taking from b only where f(b[j], a[i]).
    /// Unless `out_tags` is NULL, each element's tag moves with it.
    pub merge: Option<
        unsafe extern "C" fn(
            state: *const c_void,
            a_length: i64,
            a: *const c_void,
            b_length: i64,
            b: *const c_void,
            out: *mut c_void,
            a_tags: *const i64,
            b_tags: *const i64,
            out_tags: *mut i64,
        ),
    >,
    /// NULL, or the types and functions that the body needs. Operators of one call may have the same text.
    pub declarations: *const c_char,
    /// The names of the types.
    pub result_type: *const c_char,
    pub a_type: *const c_char,
    pub b_type: *const c_char,
    pub state_type: *const c_char,
    /// Statements that return the result, from `a`, `b` and `state`. If it is NULL, the operator is for the CPU alone.
    pub body: *const c_char,
}

/// The handle of each is its position here, plus one.
static BUILTINS: [Operator; 20] = {
    use Builtin::*;
    const fn of(builtin: Builtin) -> Operator {
        Operator::builtin(builtin)
    }
    [
        of(Identity),
        of(Negate),
        of(Abs),
        of(Square),
        of(Plus),
        of(Minus),
        of(Multiplies),
        of(Min),
        of(Max),
        of(BitAnd),
        of(BitOr),
        of(BitXor),
        of(LogicalAnd),
        of(LogicalOr),
        of(Less),
        of(Greater),
        of(LessEqual),
        of(GreaterEqual),
        of(EqualTo),
        of(NotEqualTo),
    ]
};

/// No object has an address below this.
const FIRST_ADDRESS: usize = 4096;

/// The operator `op`, or `default` if it is null.
///
/// # Safety
/// `op` is null, built in or live.
pub(super) unsafe fn operator_or<'a>(
    name: &'static str,
    op: *const invar_op,
    default: Builtin,
) -> Result<&'a Operator> {
    match op.addr() {
        0 => Ok(&BUILTINS[default as usize]),
        code @ 1..FIRST_ADDRESS => BUILTINS
            .get(code - 1)
            .ok_or_else(|| Error::argument(name, format_args!("is {code}, which is not an operator"))),
        // SAFETY: the caller vouches for the handle.
        _ => Ok(&unsafe { borrow(name, op) }?.0),
    }
}

/// # Safety
/// `value` holds `bytes`, at most an element's, in any kind of memory.
unsafe fn read_value(name: &'static str, value: *const c_void, bytes: usize) -> Result<Element> {
    let mut element = Element::ZERO;
    Queue::automatic(QueueOptions::default()).submit("invar_op", Order::default(), |call| {
        // SAFETY: the host can read a control array.
        element = unsafe { Element::read(call.read_control(name, Addr::of(value), 1, bytes)?, bytes) };
        Ok(())
    })?;
    Ok(element)
}

impl invar_op_definition {
    /// # Safety
    /// The texts are null, or end in 0.
    unsafe fn checked(&self) -> Result<User> {
        let &Self { result_size, a_size, b_size, state_size, map, fold, scan, merge, .. } = self;
        for (name, size) in [("result_size", result_size), ("a_size", a_size), ("b_size", b_size)] {
            if !(1..=MAX_ELEMENT_BYTES).contains(&size) {
                return Err(Error::argument(
                    name,
                    format_args!("is {size}, but must be from 1 to {MAX_ELEMENT_BYTES}"),
                ));
            }
        }
        if state_size > MAX_STATE_BYTES {
            return Err(Error::argument(
                "state_size",
                format_args!("is {state_size}, but must be at most {MAX_STATE_BYTES}"),
            ));
        }
        if map.is_none() && self.body.is_null() {
            return Err(Error::argument("definition", "has neither map nor body"));
        }
        let text = |name: &'static str, text: *const c_char| -> Result<String> {
            // SAFETY: the caller vouches for the text.
            let text = unsafe { borrow(name, text).map(|_| CStr::from_ptr(text)) }?.to_string_lossy();
            let mut copy = String::new();
            copy.try_reserve_exact(text.len())?;
            Ok(copy + &text)
        };
        let source = || -> Result<Source> {
            let (result, state) = (text("result_type", self.result_type)?, text("state_type", self.state_type)?);
            let types = [result, text("a_type", self.a_type)?, text("b_type", self.b_type)?, state];
            let declarations = if self.declarations.is_null() { c"".as_ptr() } else { self.declarations };
            Ok(Source { declarations: text("declarations", declarations)?, types, body: text("body", self.body)? })
        };
        let source = (!self.body.is_null()).then(source).transpose()?;
        let digest = BuildHasherDefault::<DefaultHasher>::default().hash_one((&source, state_size));
        Ok(User { result_size, a_size, b_size, state_size, map, fold, scan, merge, source, digest })
    }
}

/// Makes an operator, with copies of the definition and of `state`, which is zeroes if it is NULL. The source is
/// compiled by the first call that needs it, which gives INVAR_ERROR_COMPILE_FAILED and the compiler's log if it is
/// wrong.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_op_create(
    definition: *const invar_op_definition,
    state: *const c_void,
    op: *mut *mut invar_op,
) -> invar_status {
    // SAFETY: the caller vouches for the definition, the state and `op`.
    export("invar_op_create", || unsafe {
        struct_size("definition", definition, size_of::<invar_op_definition>())?;
        let user = borrow("definition", definition)?.checked()?;
        let state = read_value("state", state, if state.is_null() { 0 } else { user.state_size })?;
        store("op", op, || Ok(give(invar_op(Operator { kind: Kind::User(Box::new(user)), state }))))
    })
}

/// Makes the unary operator f(a) = builtin(a, *value), such as the predicate a < 5. `value_type` must be the type that
/// it works in: that of the elements for a comparison, and otherwise that of the result.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_op_bind(
    builtin: *const invar_op,
    value_type: invar_data_type,
    value: *const c_void,
    op: *mut *mut invar_op,
) -> invar_status {
    // SAFETY: the caller vouches for the operator, the value and `op`.
    export("invar_op_bind", || unsafe {
        let bound = element_type("value_type", value_type)?;
        let kind = match operator_or("builtin", builtin, Builtin::Identity)?.kind {
            Kind::Builtin(builtin) if !builtin.is_unary() && builtin.takes(bound) => Kind::Bound(builtin, bound),
            _ => {
                return Err(Error::argument(
                    "builtin",
                    format_args!("must be built in, and take two values of type {bound}"),
                ));
            }
        };
        let state = read_value("value", value, bound.size())?;
        store("op", op, || Ok(give(invar_op(Operator { kind, state }))))
    })
}

/// NULL and built-in operators are accepted.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn invar_op_destroy(op: *const invar_op) -> invar_status {
    export("invar_op_destroy", || {
        if op.addr() >= FIRST_ADDRESS {
            // SAFETY: the caller gives up the handle.
            unsafe { release(op.cast_mut()) };
        }
        Ok(())
    })
}
