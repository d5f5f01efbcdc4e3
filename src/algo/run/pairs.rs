//! The sort that other families use among their own launches.

use crate::gpu;
use crate::problem::{Function, Sort, Type};
use crate::view::{Array, ArrayMut};
use invar_base::{Addr, Result};
use invar_runtime::gpu::Channel;

/// An array of unsigned integers in a GPU's memory.
#[derive(Clone, Copy)]
pub struct Unsigned {
    pub addr: Addr,
    /// Of one integer: 4 or 8.
    pub size: usize,
}

/// Plans a stable sort of `n` keys, in ascending order, which moves each value with its key.
///
/// # Safety
/// Both arrays are the call's memory, hold `n` integers and do not overlap.
pub unsafe fn sort_pairs(channel: &mut Channel, n: usize, keys: Unsigned, values: Unsigned) -> Result<()> {
    if n < 2 {
        return Ok(());
    }
    let order = Function::order(None, Type::unsigned(keys.size))?;
    let value = Some(Type::unsigned(values.size));
    let sort = Sort { n, order, value, stable: true, offsets: None, scratchpad: None };
    // SAFETY: the arrays are the call's, and hold that many integers.
    let [keys, values] =
        [keys, values].map(|array| unsafe { ArrayMut::new(array.addr, n, Type::unsigned(array.size).layout()) });
    gpu::sort(channel, &sort, keys, values, Array::absent(0), None)
}
