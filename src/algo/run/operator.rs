//! Makes operators, whose states may be in any kind of memory, and lends the CPU's threads to users' loops.

use super::argument::read_value;
use crate::problem::{Definition, Element, Kind, Operator, Type, User};
use invar_base::{Addr, Error, Result, Uncancellable};
use invar_host::pool;
use invar_runtime::{Order, Queue, QueueOptions};

/// An operator whose state is a copy of the argument `name`.
///
/// # Safety
/// `addr` is null, or holds `bytes`.
unsafe fn with_state(kind: Kind, name: &'static str, addr: Addr, bytes: usize) -> Result<Operator> {
    let mut state = Element::ZERO;
    if bytes == 0 {
        return Ok(Operator { kind, state });
    }
    let queue = Queue::automatic(QueueOptions::default());
    // SAFETY: the contract is the same.
    queue.submit("invar_op", Order::default(), |call| unsafe { read_value(call, name, addr, bytes, &mut state) })?;
    Ok(Operator { kind, state })
}

/// Makes a user's operator. If `state` is null, its state is zeroes.
///
/// # Safety
/// The callbacks keep the contracts of `invar_op_definition`, and `state` is null or has the definition's size.
pub unsafe fn create_operator(definition: Definition, state: Addr) -> Result<Operator> {
    let bytes = if state.is_null() { 0 } else { definition.state_size };
    // SAFETY: the two halves of this function's contract are theirs.
    unsafe { with_state(Kind::User(Box::new(User::new(definition)?)), "state", state, bytes) }
}

/// Makes the unary operator `f(a) = builtin(a, value)`.
///
/// # Safety
/// `value` is null, or holds one value of `value_type`.
pub unsafe fn bind_operator(builtin: Option<&Operator>, value_type: Type, value: Addr) -> Result<Operator> {
    match builtin.map(|operator| &operator.kind) {
        Some(&Kind::Builtin(builtin)) if !builtin.is_unary() && builtin.takes(value_type) => {
            // SAFETY: the value has its type's size.
            unsafe { with_state(Kind::Bound(builtin, value_type), "value", value, value_type.size()) }
        }
        _ => {
            Err(Error::argument("builtin", format_args!("must be built in, and take two values of type {value_type}")))
        }
    }
}

/// Calls a user's `task` for each index below `tasks`, on all threads.
pub fn parallel_for(tasks: usize, task: &(dyn Fn(usize) + Sync)) -> Result<()> {
    // It may reach a cancellation point.
    let _uncancellable = Uncancellable::begin();
    pool::on_all_threads(tasks, task)
}
